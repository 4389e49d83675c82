"""Gives each figure of an answer its status: backed, derived, stated or unbacked."""

import re
from collections.abc import Iterable, Iterator, Sequence

from reservo.engine.events import Decision, Event, Figure, Round, Text, ToolResult, UserMessage
from reservo.engine.log import only
from reservo.grounding.derive import Derivation, derivations, shares
from reservo.grounding.evidence import Fact, facts_in, gather
from reservo.grounding.masks import clock_spans
from reservo.grounding.reader import Mention, read_mentions
from reservo.grounding.units import BARE, Kind

# What else may stand behind a figure of each kind. Money and percentages take nothing else.
_ALSO_FITS: dict[Kind, tuple[Kind, ...]] = {
    "count": ("bare",),
    "people": ("count", "bare"),
    "duration": ("bare",),
}
_EXAMPLE = re.compile(r"(?:\b(?:ejemplo|ej\.|example|e\.g\.|such as)|[«“]|(?<!\w)\"\w)[^.\n»”\"]*$")
_QUESTION = re.compile(r"(?:[^.!¿\n]|\.\d){0,200}\?")
_IN_WORDS = {
    30: re.compile(r"media hora|half an hour", re.IGNORECASE),
    60: re.compile(r"\b(?:una hora|(?:an|one) hour)", re.IGNORECASE),
    90: re.compile(r"hora y media|hour and a half", re.IGNORECASE),
}


def trace_figures(answer: Text, events: Sequence[Event]) -> list[Figure]:
    mentions = read_mentions(answer.text)
    if not mentions:
        return []
    facts = gather(events)
    backing = {m: _first_match(m, (f for f in facts if not f.formula)) for m in mentions}
    missing = [mention for mention in mentions if not backing[mention]]
    questions = only(UserMessage, events)[::-1] if missing else []
    said = [fact for question in questions for fact in facts_in(question.text, question.seq)]
    stated = {mention: _first_match(mention, said) for mention in missing}
    workings = _workings(backing, stated, facts, questions[0].seq if questions else 0)

    figures = []
    for mention in mentions:
        start, end = mention.start, mention.end
        figure = Figure(text=answer.text[start:end], status="unbacked", start=start, end=end)
        if fact := backing[mention]:
            figure.status, figure.sources = "backed", [fact.seq]
        elif fact := stated[mention]:
            figure.status, figure.sources = "stated", [fact.seq]
        elif working := next((w for w in workings if _explains(w, mention)), None):
            figure.status, figure.formula = "derived", working.formula
            figure.sources = sorted({operand.seq for operand in working.operands})
        elif fact := _first_match(mention, (total for total in facts if total.formula)):
            figure.status, figure.sources, figure.formula = "derived", [fact.seq], fact.formula
        elif _asserts_nothing(mention, answer.text, events):
            continue
        figures.append(figure)
    return figures


def _first_match(mention: Mention, facts: Iterable[Fact]) -> Fact | None:
    kind = mention.unit.kind
    others = _ALSO_FITS.get(kind, ())
    written, size, step = mention.number, mention.unit.size, 10.0**-mention.decimals
    for fact in facts:
        if fact.unit.kind == kind:
            readings: tuple[float, ...] = (fact.value / size,)
        elif kind == "bare":
            is_money = fact.unit.kind == "money"
            readings = (fact.value, fact.value / 100) if is_money else (fact.number,)
        elif fact.unit.kind in others:
            readings = (fact.number,)
        else:
            continue
        # A whole number must be quoted exactly; a fraction, or "3 mil", may be rounded.
        slack = step / 2 if fact.number % 1 or step > 1 else 0
        for reading in readings:
            if abs(reading - written) <= slack + 1e-9:
                return fact
    return None


def _workings(
    backing: dict[Mention, Fact | None],
    stated: dict[Mention, Fact | None],
    facts: Sequence[Fact],
    since: int,
) -> list[Derivation]:
    if not any(mention.unit.kind in ("money", "bare") for mention in stated):
        return []
    mentioned = [fact for fact in backing.values() if fact]
    # The hours are the member's to choose, so theirs may multiply a backed rate.
    mentioned += [fact for fact in stated.values() if fact and fact.unit.kind == "duration"]
    workings = derivations(mentioned, facts, since)
    # An amount that follows from an invented percentage is invented, whatever else adds up to it.
    invented = [Fact(m.number, m.unit, 0) for m in stated if m.unit.kind == "percent"]
    amounts = {fact for w in workings for fact in w.operands if fact.unit.kind == "money"}
    tainted = {round(share.cents) for share in shares(invented[:12], list(amounts))}
    return [working for working in workings if round(working.cents) not in tainted]


def _explains(working: Derivation, mention: Mention) -> bool:
    if working.per_hour and not mention.per_hour:
        return False
    if mention.unit.kind == "money":
        return abs(working.cents - mention.value) < 1
    if mention.unit == BARE:  # "30.00" or "3000" can be an amount; "30" is more likely a count
        cents = mention.number * 100 if mention.decimals == 2 else mention.number
        return cents >= 100 and abs(working.cents - cents) < 1
    return False


def _asserts_nothing(mention: Mention, answer: str, events: Sequence[Event]) -> bool:
    """A duration or a party's size that is offered, given as an example or merely repeated."""
    if mention.unit.kind not in ("duration", "people"):
        return False
    if _QUESTION.match(answer, mention.end):
        return True
    if _EXAMPLE.search(answer, max(0, mention.start - 120), mention.start + 1):
        return True
    texts = [answer, *(question.text for question in only(UserMessage, events)[-3:])]
    if mention.unit.kind == "duration":
        worded = _IN_WORDS.get(round(mention.value))
        if any(mention.value in clock_spans(t) or (worded and worded.search(t)) for t in texts):
            return True
    return _first_match(mention, (f for f in _rules(events) if f.unit != BARE)) is not None


def _rules(events: Sequence[Event]) -> Iterator[Fact]:
    """Limits that reach an agent in its prompt or in a refusal, such as "at most 8 hours"."""
    for event in events:
        if type(event) is ToolResult and event.is_error:
            yield from facts_in(event.output, event.seq)
        elif type(event) is Decision and event.status == "failed":
            yield from facts_in(event.details, event.seq)
        elif type(event) is Round and event.prompt:
            yield from facts_in(event.prompt.system, event.seq)
