"""Two separate questions about a run: did it finish, and was it right?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isclose

from reservo.engine.events import Event, Finished, Guard, Text, ToolResult
from reservo.engine.log import only
from reservo.grounding.reader import Mention, read_mentions
from reservo.i18n import N_, translate
from reservo.language.text import fold
from reservo.lessons.schema import LessonRun
from reservo.lessons.terminal import first_run

ANSWERED = ("answered", "awaiting_confirmation")


@dataclass(frozen=True)
class Verdicts:
    """`finished` means that it ended with an answer of its own. `reasons` say what is wrong."""

    finished: bool
    right: bool
    reasons: list[str]


def judge(run: LessonRun, events: Sequence[Event]) -> Verdicts:
    events = first_run(events)
    endings = only(Finished, events)
    if not endings:
        return Verdicts(False, False, [translate(run.lang, "The run has not ended yet.")])
    if endings[0].outcome not in ANSWERED:
        return Verdicts(False, False, [translate(run.lang, "The run ended without an answer.")])
    reasons = [translate(run.lang, fault, what=what) for fault, what in _faults(run, events)]
    return Verdicts(True, not reasons, list(dict.fromkeys(reasons)))


def _faults(run: LessonRun, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    expect, texts = run.lesson.expect, only(Text, events)
    figures = [(figure, text) for text in texts for figure in text.figures]
    for figure, _ in figures:
        if figure.status == "unbacked":
            yield N_("No tool result backs {what}."), figure.text
    if any(guard.name == "unconfirmed_claim" for guard in only(Guard, events)):
        yield N_("It claims a change that nobody confirmed."), ""

    supported = [
        mention
        for figure, text in figures
        for mention in read_mentions(text.text)
        if mention.start == figure.start and figure.status in ("backed", "derived")
    ]
    for expected in map(str, expect.figures):
        if not any(_same(want, got) for want in read_mentions(expected) for got in supported):
            yield N_("A right answer gives {what}, backed by a tool."), expected

    said = fold(" ".join(text.text for text in texts))
    if missing := [m.get(run.lang) for m in expect.mentions if fold(m.get(run.lang)) not in said]:
        yield N_("The answer does not mention {what}."), ", ".join(missing)

    worked = {result.name for result in only(ToolResult, events) if not result.is_error}
    for tool in expect.uses:
        if tool not in worked:
            yield N_("It never got a result from {what}."), tool


def _same(expected: Mention, given: Mention) -> bool:
    """$60.00 is 6000 cents. A number with no unit can stand for anything but a percentage."""
    kinds = {expected.unit.kind, given.unit.kind}
    comparable = len(kinds) == 1 or ("bare" in kinds and "percent" not in kinds)
    return comparable and isclose(expected.value, given.value)
