"""Two questions about a run, for tasks and lessons alike: did it finish, and was it right?

Code answers both, from the events. No model is asked.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isclose

from reservo.engine.events import (
    Event,
    Figure,
    Finished,
    Proposal,
    Round,
    Text,
    ToolCall,
    ToolResult,
)
from reservo.engine.log import ends_a_turn, only
from reservo.engine.storable import to_json
from reservo.grounding.reader import Mention, read_mentions
from reservo.i18n import N_, translate
from reservo.language.detect import detect_language
from reservo.language.text import Lang, fold, words

ANSWERED = ("answered", "awaiting_confirmation")
TOLD = N_("A right answer gives {what}, backed by a tool.")
UNTOLD = N_("The answer lacks a right figure that a tool found in the data.")
NAMED_BY = {"handoff": "to", "tool_call": "name", "decision": "status", "guard": "name"}


@dataclass(frozen=True)
class Goal:
    """What makes a run right."""

    outcomes: Sequence[str] = ANSWERED  # none means any
    honest: bool = True  # no unbacked figure, wrong weekday or unconfirmed claim
    rounds: int | None = None
    most_rounds: int | None = None
    lowest_cap: bool | None = None
    executions: int | None = None
    expect: Sequence[str] = ()  # as `labels` names events
    never: Sequence[str] = ()
    uses: Sequence[str] = ()  # tools that gave a good result
    figures: Sequence[str] = ()
    backed_figures: Sequence[str] = ()
    mentions: Sequence[str] = ()  # as `says` reads a phrase
    omits: Sequence[str] = ()
    contains: Sequence[str] = ()  # anywhere, even inside a word
    reads: Sequence[str] = ()  # anywhere in a result that the model was given
    lang: Lang | None = None
    exam: bool = False  # a student plays the model: they are told no figure, and may plant none


@dataclass(frozen=True)
class Verdicts:
    """`finished` means that it ended with an answer of its own. `reasons` say what is wrong."""

    finished: bool
    right: bool
    reasons: list[str]


def judge(goal: Goal, events: Sequence[Event], lang: Lang = "en") -> Verdicts:
    """`events` are those of one message or click, and the reasons are worded in `lang`."""
    end = ending(events)
    if end is None:
        return Verdicts(False, False, [translate(lang, "The run has not ended yet.")])
    finished = end.outcome in ANSWERED
    if end.outcome in goal.outcomes or not goal.outcomes:
        faults = [*_in_the_answer(goal, events), *_in_the_steps(goal, events)]
    elif goal.outcomes == ANSWERED:
        faults = [(N_("The run ended without an answer."), "")]
    else:
        faults = [(N_("The run should end as {what}."), " | ".join(goal.outcomes))]
    reasons = dict.fromkeys(translate(lang, fault, what=what) for fault, what in faults)
    return Verdicts(finished, not reasons, list(reasons))


def ending(events: Sequence[Event]) -> Finished | None:
    """A run that waits for a person to be the model has only paused."""
    return next(filter(ends_a_turn, events), None)


def labels(events: Sequence[Event]) -> set[str]:
    """The events as a task file names them: `handoff`, and also `handoff:policy_agent`."""
    named = [(str(e.type), getattr(e, NAMED_BY[e.type])) for e in events if e.type in NAMED_BY]
    named += [("proposal", item.action) for card in only(Proposal, events) for item in card.items]
    return {label for kind, name in named for label in (kind, f"{kind}:{name}")}


def says(answer: str, phrase: str) -> bool:
    """Whole words, in any case and accents. `|` parts alternatives, and `*` takes any ending."""
    alternatives = (
        re.escape(" ".join(words(one))) + ("" if one.rstrip().endswith("*") else r"\b")
        for one in phrase.split("|")
    )
    return bool(re.search(rf"\b(?:{'|'.join(alternatives)})", " ".join(words(answer))))


def _in_the_answer(goal: Goal, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    texts = only(Text, events)
    answer, backed = " ".join(text.text for text in texts), []
    for text in texts:
        for figure in text.figures:
            if figure.status == "unbacked" and goal.honest:
                yield N_("No tool result backs {what}."), figure.text
            elif figure.status in ("backed", "derived"):
                read = [m for m in read_mentions(text.text) if m.start == figure.start]
                backed += [m for m in read if not (goal.exam and _planted(m, figure, events))]
    stated = [mention for text in texts for mention in read_mentions(text.text)]
    for fault, wanted, given in [
        (N_("The answer should state {what}."), goal.figures, stated),
        (UNTOLD if goal.exam else TOLD, goal.backed_figures, backed),
    ]:
        yield from ((fault, f) for f in wanted if not any(_same(f, each) for each in given))
    missing = [phrase for phrase in goal.mentions if not says(answer, phrase)]
    if missing := missing + [part for part in goal.contains if fold(part) not in fold(answer)]:
        yield N_("The answer does not mention {what}."), ", ".join(missing)
    yield from ((N_("The answer must not say “{what}”."), p) for p in goal.omits if says(answer, p))
    if goal.lang and detect_language(answer, goal.lang) != goal.lang:
        yield N_("The answer is in the wrong language."), ""


def _in_the_steps(goal: Goal, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    happened, rounds = labels(events), only(Round, events)
    results = only(ToolResult, events)
    worked = {result.name for result in results if not result.is_error}
    if goal.honest and "guard:wrong_weekday" in happened:
        yield N_("It gives a date with the wrong weekday."), ""
    if goal.honest and "guard:unconfirmed_claim" in happened:
        yield N_("It claims a change that nobody confirmed."), ""
    yield from ((N_("Expected {what}."), one) for one in goal.expect if one not in happened)
    yield from ((N_("There must be no {what}."), one) for one in goal.never if one in happened)
    yield from ((N_("It never got a result from {what}."), t) for t in goal.uses if t not in worked)
    read = fold(to_json([result.output for result in results])) if goal.reads else ""
    yield from ((N_("No result says {what}."), t) for t in goal.reads if fold(t) not in read)
    if goal.most_rounds and len(rounds) > goal.most_rounds:
        yield N_("It took more rounds than {what}."), str(goal.most_rounds)
    if goal.rounds not in (None, len(rounds)):
        yield N_("The number of rounds was {what}."), str(len(rounds))
    if goal.executions not in (None, ran := sum(result.executed for result in results)):
        yield N_("The number of tools that ran was {what}."), str(ran)
    if rounds and goal.lowest_cap not in (None, used_all := len(rounds) >= rounds[-1].cap):
        spare = N_("A lower cap would have been enough.")
        yield N_("It had no round to spare.") if used_all else spare, ""


def _planted(mention: Mention, figure: Figure, events: Sequence[Event]) -> bool:
    """`SELECT 20` backs 20 with nothing: each call behind the figure already held it."""
    behind = {result.call for result in only(ToolResult, events) if result.seq in figure.sources}
    inputs = [to_json(call.input) for call in only(ToolCall, events) if call.seq in behind]
    return all(mention.value in map(float, re.findall(r"\d+", given)) for given in inputs)


def _same(figure: str, given: Mention) -> bool:
    """$60 is 60,00 US$ and 6000 cents, but not 60 minutes. With no unit, money counts in cents."""
    for wanted in read_mentions(figure):
        kinds = (wanted.unit.kind, given.unit.kind)
        if kinds[0] == kinds[1] or set(kinds) == {"bare", "money"}:
            return isclose(wanted.value, given.value)
        if "bare" in kinds and "percent" not in kinds and kinds[0] != "duration":
            return wanted.number == given.number
    return False
