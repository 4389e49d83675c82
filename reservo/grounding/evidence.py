"""Collects the numbers that a conversation has established: its results and its decisions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.events import Decision, Event, Text, ToolCall, ToolResult
from reservo.grounding.columns import column_unit
from reservo.grounding.reader import read_mentions
from reservo.grounding.units import BARE, COUNT, Unit, unit_of_key

MAX_TERMS_SHOWN = 6


class Fact(NamedTuple):
    """A number in the event `seq`. One with a `formula` is a column's total."""

    number: float
    unit: Unit
    seq: int
    per_hour: bool = False
    formula: str = ""

    @property
    def value(self) -> float:
        return self.number * self.unit.size


def gather(events: Sequence[Event]) -> list[Fact]:
    """Every fact in `events`, newest first."""
    inputs = {event.seq: event.input for event in events if type(event) is ToolCall}
    facts: list[Fact] = []
    for event in reversed(events):
        if type(event) is ToolResult:
            if not event.is_error and not event.name.startswith(HANDOFF_PREFIX):
                facts += _in_result(event, inputs.get(event.call))
        elif type(event) is Decision and event.status == "done":
            facts += facts_in(event.details, event.seq)
        elif type(event) is Text:
            for citation in event.citations:
                facts += facts_in(citation.quote, event.seq)
    return facts


def facts_in(value: Any, seq: int, key: str = "") -> Iterator[Fact]:
    """The numbers in JSON data: under a key that names their unit, or written in a string."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from facts_in(item, seq, name)
    elif isinstance(value, list):
        for size in {len(value), *_tallies(value)}:
            yield Fact(size, COUNT, seq)
        for item in value:
            yield from facts_in(item, seq, key)
    elif (unit := unit_of_key(key)) is None:
        return
    elif isinstance(value, str):
        for mention in read_mentions(value):
            yield Fact(mention.number, mention.unit, seq, mention.per_hour)
    elif _is_number(value):
        yield Fact(abs(value), unit, seq, "hour" in key or "rate" in key)


def _in_result(result: ToolResult, given: Any) -> Iterator[Fact]:
    output = result.output
    given = given if isinstance(given, dict) else {}
    if isinstance(output, dict) and {"columns", "rows"} <= output.keys():
        yield from _in_table(output, str(given.get("query", "")), result.seq)
    elif isinstance(output, dict):
        # A tool that echoes the model's words does not vouch for them.
        echoes = [item for item in given.values() if isinstance(item, str)]
        yield from facts_in({k: v for k, v in output.items() if v not in echoes}, result.seq)
    else:
        yield from facts_in(output, result.seq)
    for fact in facts_in(given, result.seq):
        if fact.unit.kind in ("duration", "people"):
            yield fact


def _in_table(table: dict[str, Any], query: str, seq: int) -> Iterator[Fact]:
    rows = table["rows"]
    is_one_total = len(rows) == 1 and all(map(_is_number, rows[0]))
    if not is_one_total:
        yield Fact(len(rows), COUNT, seq)
    for column, cells in zip(table["columns"], zip(*rows, strict=False), strict=False):
        unit = column_unit(column, query)
        if unit is None:
            continue
        numbers = [cell for cell in cells if _is_number(cell)]
        for number in dict.fromkeys(numbers):
            yield Fact(abs(number), unit, seq, "hour" in column or "rate" in column)
        for text in dict.fromkeys(cell for cell in cells if isinstance(cell, str)):
            if text not in query:
                for fact in facts_in(text, seq):
                    yield fact._replace(unit=unit) if fact.unit == BARE else fact
        if len(numbers) > 1 and unit.kind != "percent" and not table.get("truncated"):
            short = len(numbers) <= MAX_TERMS_SHOWN
            formula = " + ".join(map(str, numbers)) if short else f"Σ {column}"
            yield Fact(sum(numbers), unit, seq, formula=formula)


def _tallies(items: list[Any]) -> list[int]:
    """How many items share a status or a flag: two rooms free, one booking cancelled."""
    states = Counter(
        (key, value)
        for item in items
        if isinstance(item, dict)
        for key, value in item.items()
        if isinstance(value, bool) or (key == "status" and isinstance(value, str))
    )
    return list(states.values())


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)
