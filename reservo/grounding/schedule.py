"""Holds an answer's days, times and booking numbers to those that the conversation has given."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from reservo.engine.events import Decision, Event, Json, ToolCall, ToolResult, UserMessage
from reservo.engine.log import last_turn, only, open_proposal
from reservo.engine.storable import to_json
from reservo.grounding.days import HALF_A_DAY, Clock, Day, read_days, read_times
from reservo.grounding.masks import masked, plain
from reservo.grounding.passage import Passage, Span, clause_of
from reservo.grounding.told import moment
from reservo.language.text import Lang
from reservo.language.tokens import tokenise
from reservo.language.when import Reading, find_when
from reservo.pausing import pausing

_BOOKING = re.compile(
    r"(?:#|la |n\.?º |\b(?:reserva|booking) (?:numero |number |is |es la )?)[*_]*(\d{2,9})"
)
_THEN_AT = re.compile(r"[ ,*(·:]*(?:(?:at|a|al|de|from) )?\**")
_FREE_UNTIL = re.compile(
    r"(?:gratis|gratuita|for free|cancel\w* [^,;]*(?:free|no \w+|sin \w+)|free (?:to )?cancel\w*)"
    r"(?: of charge)?[*_]* (?:until|hasta|before|antes)\b(?:(?! and | y )[^;()]){0,40}$"
)
_OPENING = re.compile(
    r"\b(?:we(?:'re| are)? (?:open|close)|opens|closes|opening|closing|hours are|is open|abr[ei]"
    r"|abierto|cierra|cerramos|atendemos|horario (?:es|de at))|^\W*(?:open|horario)"
)
_NO_SLOT = ("now", "opens", "closes", "expires_at", "free_until")
_OF_TERMS = re.compile(
    r"cancell?a[ct]ion|fee|charge|cargo|cobr|expir|venc|caduc|deadline|limite|plazo|ends|termin|\|"
    r"|opens|opening|clos|abr[ei]|cierr|cerr|until|till|hasta|after|despues|before|antes|\bby\b"
    r"|through|up to|partir|pasadas"
)
_ALL_DAY = re.compile(
    r"\b0?[5-9](?::\d\d)?(?: ?a\.?m\.?)?(?: ?- ?| (?:to|and|until) | [ay] (?:las )?)"
    r"(?:2\d|(?:[89]|1[01])(?::\d\d)? ?p)"
)
_BUSY = re.compile(r"(?<!be )(?:booked|taken|busy|ocupada|reservada) (?:from|de) [\d: ato]*$")
_AN_END = re.compile(r"\b(?:end|until|till|finish|free|out|hasta|termin|acab|fin|libre|sal[ie])")
_AN_EDGE = re.compile("until|till|from|hasta|desde|partir")
_OR = re.compile(r"\b(?:or|o|instead|rather|prefer|prefier\w+|other|another|otr[ao]|also)\b")
_CORRECTS = re.compile(r"\b(?:you (?:said|wrote|asked)|dijiste|escribiste|no (?:hay|existe))\b")


class Moment(NamedTuple):
    """Where a day or a time was given. With no `room` or `day`, it goes with any. Its `key`
    is that of the result: "start", "free_until", "opens"."""

    room: str = ""
    day: date | None = None
    key: str = ""


def wrong_weekdays(answer: str, events: Sequence[Event], today: date) -> dict[str, date | None]:
    """Each phrase such as "Friday, March 4" whose parts cannot be the same day, with its date."""
    if not any(day.is_impossible for day in read_days(answer, today)):
        return {}
    given = " ".join(to_json(result.output) for result in only(ToolResult, events))
    moments = map(moment, re.findall(r"\d{4}-\d\d-\d\d", given))
    known = frozenset(when.date() for when in moments if when)
    return {
        answer[day.start : day.end].replace("*", ""): min(
            day.dates or (), key=lambda one: abs(one - today), default=None
        )
        for day in read_days(answer, today, known)
        if day.is_impossible
        and not _CORRECTS.search(masked(answer).prose, max(0, day.start - 30), day.start)
    }


def unknown_references(passage: Passage, events: Sequence[Event], context: Json) -> list[Span]:
    """Rows and pages may be about any period, so an answer that reports them is left alone."""
    turn, now = last_turn(events), moment(context.get("now"))
    if any(result.name in ("run_sql", "web_search") for result in only(ToolResult, turn)):
        return []
    ids = [
        Span(*match.span(1))
        for _, start, end in masked(passage.original).stretches
        if (match := _BOOKING.fullmatch(passage.text, start, end))
    ]
    days = read_days(passage.original, now.date()) if now else []
    times = read_times(passage.original) if now else []
    if not (ids or days or times):
        return []
    # Most answers repeat only what this turn gave, and the earlier turns need not be read.
    for window in (turn, events) if len(turn) < len(events) else (events,):
        known = Known(window, context, passage)
        unknown = [span for span in ids if int(passage.text[slice(*span)]) not in known.ids]
        doubts = list(known.unknown_times(times, days))
        unknown_days = list(known.unknown_days(days))
        if known.has_slots and not (unknown or doubts or unknown_days):
            break
    doubts += unknown_days if known.has_slots else []
    return [*unknown, *filter(known.holds, pausing(doubts))]


class Known:
    """The days, times and booking numbers that some events have given."""

    def __init__(self, events: Sequence[Event], context: Json, passage: Passage) -> None:
        self.events, self.context, self.passage = events, context, passage
        self.now = moment(context.get("now")) or datetime.min
        self.ids: set[int] = set()
        self.dated: set[Moment] = set()
        self.clocks: dict[int, set[Moment]] = defaultdict(set)
        self.stretches: list[tuple[str, int, int]] = []
        self.has_slots = self.has_deadlines = False
        self.has_a_card = bool(open_proposal(events))
        self._read(context, "")
        for event in events:
            if type(event) is ToolCall and isinstance(given := event.input, dict):
                # What was asked for may be repeated, even if it was refused.
                had_slots = self.has_slots
                self._read({key: given.get(key) for key in ("room", "start", "hours")}, "")
                self.has_slots = had_slots
            elif type(event) is ToolResult:
                self._read(event.output, "")
            elif type(event) is Decision:
                self._read(event.model_dump(include={"booking_id", "details", "items"}), "")
        for question in only(UserMessage, events):
            self._read_text(question.text)

    def has(self, n: int) -> bool:
        """Whether a number could be one of them, written with nothing to say which."""
        is_an_hour = any(self.clocks.get(60 * n + later) for later in (0, HALF_A_DAY))
        is_a_day = any(given.day and given.day.day == n for given in self.dated)
        return self.has_slots and (n in self.ids or is_an_hour or is_a_day)

    def unknown_days(self, days: Sequence[Day]) -> Iterator[Span]:
        """Only those that are clearly a booking's: "tomorrow" alone may be about anything."""
        for day in pausing(day for day in days if not day.is_impossible):
            span = Span(day.start, day.end)
            before, after = self.passage.around(span)
            is_dated = re.search(r"\d| book", self.passage.text[day.start : day.end] + after[:10])
            rooms = self.passage.rooms_meant(before, after)
            given = (m for m in self.dated if m.day and day.could_be(m.day))
            if (is_dated or rooms or _FREE_UNTIL.search(before)) and not self._fits(span, given):
                yield span

    def unknown_times(
        self, times: Sequence[tuple[int, list[Clock]]], days: Sequence[Day]
    ) -> Iterator[Span]:
        """A time that follows a day must have been given for that day, and not as an end."""
        text = self.passage.text
        ending = {day.end: day for day in days if not day.is_impossible}
        for start, clocks in pausing(times):
            near = (ending[end] for end in range(start - 9, start + 1) if end in ending)
            day = next((d for d in near if _THEN_AT.fullmatch(text, d.end, start)), None)
            ends = (
                len(clocks) > 1 or not day or _AN_END.search(text, max(0, start - 60), start + 40)
            )
            for clock in clocks:
                span = Span(clock.start, clock.end)
                given = (m for minutes in clock.minutes for m in self.clocks.get(minutes, ()))
                given = (m for m in given if not (day and m.day) or day.could_be(m.day))
                given = (m for m in given if ends or m.key != "end")
                if not self._fits(span, given) and not self._is_free(span, clocks):
                    yield span

    def holds(self, span: Span) -> bool:
        """Whether it is asserted. Until there is a slot to get wrong, only opening hours can be."""
        before, after = self.passage.around(span)
        nearby = self.passage.text[max(0, span.start - 18) : span.end + 18]
        clause = clause_of(before, after)[0] + after[:16]
        if not (self.has_slots or _OPENING.search(clause) or _ALL_DAY.search(nearby)):
            return False
        if not self.has_slots or _FREE_UNTIL.search(before):  # a rule, even within an offer
            supposed = self.passage.is_an_example(span)
        else:  # beside an open card, a question only restates the card
            restates = self.has_a_card and after.endswith("?") and not _OR.search(before + after)
            supposed = self.passage.only_supposes(span) and not restates
        return not (supposed or self._may_repeat_the_member)

    @cached_property
    def _may_repeat_the_member(self) -> bool:
        """A time that no call has taken up yet, such as "next week", can be put in many ways."""
        called = max((call.seq for call in only(ToolCall, self.events)), default=0)
        lang: Lang = "en" if self.context.get("language") == "en" else "es"
        for text in [q.text for q in only(UserMessage, self.events) if q.seq > called][-3:]:
            found = find_when(tokenise(text[:1000], lang), self.now, lang)
            known_days = [(Reading(given.day, day_stated=True),) for given in self.dated]
            if (found.claimed or found.unread) and found.readings not in known_days:
                return True
        return False

    def _fits(self, span: Span, given: Iterable[Moment]) -> bool:
        before, after = self.passage.around(span)
        rooms = self.passage.rooms_meant(before, after)
        given = (m for m in given if not (m.room and rooms) or m.room in rooms)
        if self.has_deadlines and _FREE_UNTIL.search(before):
            return any(m.key == "free_until" for m in given)
        is_a_slot = rooms and self.has_slots and not _OF_TERMS.search(before + after)
        return any(not is_a_slot or m.key not in _NO_SLOT for m in given)

    def _is_free(self, span: Span, clocks: list[Clock]) -> bool:
        """Any time within a free stretch may be offered, but not given as the stretch's end."""
        before, after = self.passage.around(span)
        rooms = self.passage.rooms_meant(before, after)
        is_an_edge = len(clocks) == 1 and _AN_EDGE.search(before[-14:])
        return not (is_an_edge or _BUSY.search(before)) and any(
            all(any(first <= minutes <= last for minutes in clock.minutes) for clock in clocks)
            for room, first, last in self.stretches
            if not rooms or room in rooms
        )

    def _read(self, value: Any, room: str, key: str = "") -> None:
        if isinstance(value, dict):
            room = plain(str(value.get("room") or room))
            if "from" in value and (first := moment(value["from"])):
                last = moment(value.get("to")) or first
                self.stretches.append((room, _of_day(first), _of_day(last)))
            self.has_deadlines |= "free_until" in value
            if "hours" in value and (start := moment(value.get("start"))):
                with suppress(TypeError, ValueError, OverflowError):
                    self._add(start + timedelta(hours=value["hours"]), room)
            for name, item in value.items():
                self._read(item, room, name)
        elif isinstance(value, list):
            for item in value:
                self._read(item, room, key)
        elif key.endswith("id") and isinstance(value, int):
            self.ids.add(value)
        elif when := moment(value):
            self.has_slots |= key in ("start", "day")
            self._add(when, room, key)
        elif isinstance(value, str) and " " in value:
            self._read_text(value)

    def _read_text(self, text: str) -> None:
        self.ids.update(map(int, re.findall(r"\d{1,9}", text)))
        for _, clocks in read_times(text):
            for clock in clocks:  # once a slot has settled "at 10", it is no longer 10 at night
                slots = [m for m in clock.minutes if any(given.room for given in self.clocks[m])]
                for minutes in slots or clock.minutes:
                    self.clocks[minutes].add(Moment())
        today = self.now.date()
        for day in read_days(text, today) if today != date.min else ():
            week = (today + timedelta(ahead) for ahead in range(7))
            self.dated.update(Moment(day=d) for d in day.dates or filter(day.could_be, week))

    def _add(self, when: datetime, room: str, key: str = "end") -> None:
        given = Moment(room, when.date() if when.date() != date.min else None, key)
        self.clocks[_of_day(when)].add(given)
        self.dated.add(given)


def _of_day(when: datetime) -> int:
    return 60 * when.hour + when.minute
