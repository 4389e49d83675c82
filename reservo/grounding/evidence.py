"""Collects the numbers that a conversation has established: in its results and its decisions, and
in what the system told the model."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.events import (
    Decision,
    Event,
    Item,
    Json,
    Proposal,
    Round,
    Text,
    ToolCall,
    ToolResult,
)
from reservo.engine.log import only
from reservo.grounding.columns import column_unit
from reservo.grounding.derive import total
from reservo.grounding.facts import Fact
from reservo.grounding.reader import read_mentions
from reservo.grounding.told import context_of, moment, records
from reservo.grounding.units import BARE, COUNT, DAYS, MINUTES, PERCENT, unit_of_key

# Two times of one record, whose distance it gives: "free until 24 hours before".
_SPANS = (
    ("now", "expires_at"),
    ("now", "free_until"),
    ("now", "start"),
    ("free_until", "start"),
    ("from", "to"),
    ("opens", "closes"),
)
_LISTS = {"options": "rooms", "alternatives": "rooms"}
_KEY_AND_NUMBER = re.compile(r'"(\w+)": (\d{1,9}(?:\.\d+)?)')


def gather(events: Sequence[Event]) -> list[Fact]:
    """Every fact in `events`: results and decisions, newest first, and then the context."""
    inputs = {event.seq: event.input for event in events if type(event) is ToolCall}
    found: list[list[Fact]] = []
    told: list[Fact] = []
    context: Json = {}
    now = None
    newest = {event.name: event.seq for event in events if type(event) is ToolResult}
    decided = max((e.seq for e in events if type(e) is Decision and e.status == "done"), default=0)
    for event in events:
        if given := context_of(event):
            context, now = given, moment(given.get("now"))
        elif type(event) is Round and context:  # the trace shows a context inside its round
            told, context = [*facts_in(context, event.seq), *told], {}
        else:
            facts = list(_in_event(event, inputs, now))
            if type(event) is ToolResult and event.seq < decided < newest[event.name]:
                facts = [fact for fact in facts if fact.unit != COUNT]  # it was counted again
            found.append(facts)
    facts = [fact for facts in reversed(found) for fact in facts]
    if any(fact.key == "options" for fact in facts):  # "three rooms" may then mean the free ones
        told = [fact._replace(cue="all") if fact.key == "rooms" else fact for fact in told]
    return facts + told


def refusals(events: Sequence[Event]) -> Iterator[Fact]:
    """The limits in errors, such as "at most 8 hours". Their amounts may be echoes of the model's
    own, so only lengths and counts are looked for among these."""
    for event in events:
        if type(event) is ToolResult and event.is_error:
            yield from facts_in(event.output, event.seq)
            for record in records(event.output):
                for key, number in _KEY_AND_NUMBER.findall(str(record.get("error"))):
                    yield from facts_in(float(number), event.seq, key)
        elif type(event) is Decision and event.status == "failed":
            yield from facts_in(event.details, event.seq)


def instructions(events: Sequence[Event]) -> Iterator[Fact]:
    """The limits in prompts and in tools' schemas. Their amounts are only examples."""
    for event in only(Round, events):
        if prompt := event.prompt:
            texts = [prompt.system, *(tool.get("description") for tool in prompt.tools)]
            yield from (f for text in texts for f in facts_in(text, event.seq) if f.unit != BARE)
            yield from _in_schemas(prompt.tools, event.seq)


def facts_in(
    value: Any, seq: int, key: str = "", room: str = "", now: datetime | None = None
) -> Iterator[Fact]:
    """The numbers in JSON data: under a key that names their unit, or written in a string."""
    if isinstance(value, dict):
        room = str(value.get("room") or room)
        yield from _spans(value, seq, now)
        for name, item in value.items():
            if key == "seats":  # the context gives them by room
                yield from facts_in(item, seq, key, name)
            elif name == "terms" and value.get("action") == "cancel" and not value.get("fee_cents"):
                for fact in facts_in(item, seq, name, room, now):  # this cancellation is free
                    yield fact._replace(cue="later") if "late" in fact.key else fact
            else:
                yield from facts_in(item, seq, name, room, now)
    elif isinstance(value, list):
        for size in {len(value), *_tallies(value)}:
            yield Fact(size, COUNT, seq, key, counts=_LISTS.get(key, key))
        inside = [fact for item in value for fact in facts_in(item, seq, key, room, now)]
        yield from inside
        yield from _between_stretches(value, seq)
        if key not in ("options", "alternatives", "rooms", "tiers"):  # one picks among those
            yield from _totals(inside)
    elif (unit := unit_of_key(key)) is None:
        return
    elif isinstance(value, str):
        for mention in read_mentions(value):
            yield Fact(mention.number, mention.unit, seq, per_hour=mention.per_hour)
    elif _is_number(value):
        yield Fact(abs(value), unit, seq, key, room, _is_a_rate(key))


def _in_event(event: Event, inputs: dict[int, Any], now: datetime | None) -> Iterator[Fact]:
    if type(event) is ToolResult:
        if not event.is_error and not event.name.startswith(HANDOFF_PREFIX):
            yield from _in_result(event, inputs.get(event.call), now)
    elif type(event) is Proposal and len(event.items) > 1:
        yield from (f for f in _in_items(event.items, event.seq) if f.formula or f.unit == COUNT)
    elif type(event) is Decision and event.status == "done":
        yield from _in_items(event.items, event.seq)
        if not event.items:
            yield from facts_in(event.details, event.seq)
    elif type(event) is Decision and "alternatives" in event.details:
        yield from facts_in(event.details["alternatives"], event.seq, "alternatives")
    elif type(event) is Text:
        for citation in event.citations:
            yield from facts_in(citation.quote, event.seq)


def _in_items(items: list[Item], seq: int) -> Iterator[Fact]:
    """Each action is added up by itself: a cancelled booking's price is no part of a total."""
    yield Fact(len(items), COUNT, seq, "bookings", counts="bookings")
    for action in dict.fromkeys(item.action for item in items):
        yield from facts_in(
            [item.model_dump() for item in items if item.action == action], seq, "bookings"
        )


def _in_result(result: ToolResult, given: Any, now: datetime | None) -> Iterator[Fact]:
    output, seq = result.output, result.seq
    given = given if isinstance(given, dict) else {}
    if isinstance(output, dict) and {"columns", "rows"} <= output.keys():
        yield from _in_table(output, str(given.get("query", "")), seq)
    elif isinstance(output, dict):
        # A tool that echoes the model's words does not vouch for them.
        echoes = [item for item in given.values() if isinstance(item, str)]
        own = {k: v for k, v in output.items() if v not in echoes or k in ("room", "start")}
        yield from facts_in(own, seq, room=str(given.get("room") or ""), now=now)
        given = {key: value for key, value in given.items() if key not in own}
    else:
        yield from facts_in(output, seq)
    for fact in facts_in(given, seq):
        if fact.unit.kind in ("duration", "people"):
            yield fact._replace(room="")


def _in_table(table: Json, query: str, seq: int) -> Iterator[Fact]:
    rows = table["rows"]
    is_one_total = len(rows) == 1 and all(map(_is_number, rows[0]))
    if not is_one_total:
        yield Fact(len(rows), COUNT, seq)
    labels = [next((cell for cell in row if isinstance(cell, str)), "") for row in rows]
    for column, cells in zip(table["columns"], zip(*rows, strict=False), strict=False):
        unit = column_unit(column, query)
        if unit is None:
            continue
        numbers = [
            Fact(cell, unit, seq, column, label, _is_a_rate(column), is_a_cell=True)
            for cell, label in zip(cells, labels, strict=True)
            if _is_number(cell)
        ]
        yield from (fact._replace(number=abs(fact.number)) for fact in dict.fromkeys(numbers))
        for text in dict.fromkeys(cell for cell in cells if isinstance(cell, str)):
            if text not in query:
                for fact in facts_in(text, seq):
                    yield fact._replace(unit=unit) if fact.unit == BARE else fact
        if not table.get("truncated"):
            yield from _totals(numbers)


def _in_schemas(tools: list[Json], seq: int) -> Iterator[Fact]:
    """A parameter's name gives the unit: `hours`, "in steps of 0.5"."""
    for schema in records(tools):
        for name, part in schema.items():
            if isinstance(part, dict) and (unit := unit_of_key(name)):
                for fact in facts_in(part.get("description"), seq):
                    yield fact._replace(unit=unit, key=name) if fact.unit == BARE else fact


def _spans(record: Json, seq: int, now: datetime | None) -> Iterator[Fact]:
    terms = record.get("terms")
    times = record | terms if isinstance(terms, dict) else record
    for first, last in _SPANS:
        if last in times:
            start, end = now if first == "now" else moment(times.get(first)), moment(times[last])
            if start and end and end > start:
                key = "stretch" if first == "from" else f"{first} to {last}"
                yield Fact((end - start).total_seconds() / 60, MINUTES, seq, key)
                if first == "now" and (days := (end.date() - start.date()).days):
                    yield Fact(days, DAYS, seq, key)


def _between_stretches(items: list[Any], seq: int) -> Iterator[Fact]:
    """Of a room's free stretches: each gap, and the time that they come to."""
    stretches = [item for item in items if isinstance(item, dict) and {"from", "to"} <= item.keys()]
    for one, following in pairwise(stretches):
        yield from _spans({"from": one["to"], "to": following["from"]}, seq, None)
    if len(lengths := [fact for one in stretches for fact in _spans(one, seq, None)]) > 1:
        yield total(lengths)


def _totals(facts: list[Fact]) -> Iterator[Fact]:
    columns = defaultdict(list)
    for fact in facts:
        if fact.key and not fact.formula and fact.unit not in (PERCENT, MINUTES, DAYS):
            columns[fact.key].append(fact)
    return (total(column) for column in columns.values() if len(column) > 1)


def _tallies(items: list[Any]) -> list[int]:
    """How many items share a status or a flag: two rooms free, one booking cancelled."""
    states = Counter(
        (key, str(value))
        for item in items
        if isinstance(item, dict)
        for key, value in item.items()
        if isinstance(value, bool | list) or key == "status"
    )
    return list(states.values())


def _is_a_rate(key: str) -> bool:
    return "cents" in key and ("hour" in key or "rate" in key)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)
