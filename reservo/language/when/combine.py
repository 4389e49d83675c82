"""Join the days, times and lengths found in a message into readings."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice, product
from typing import Any, TypeVar

from reservo.language.text import Lang
from reservo.language.when import clock, dates, days, lengths
from reservo.language.when.clock import MIDNIGHT, Clock
from reservo.language.when.dates import Day
from reservo.language.when.grammar import Context, Part, Unreadable, parse
from reservo.language.when.lengths import Delay, Length, PartOfDay, Span, Until
from reservo.language.when.reading import Period, Reading
from reservo.language.when.vocabulary import normalise

T = TypeVar("T")
Slot = tuple[int, int | None]  # a start in minutes after midnight, and a length

_MOST_READINGS = 8


def read_when(text: str, now: datetime, lang: Lang) -> list[Reading]:
    """The plausible readings of a message, best first. `now` is taken as local wall time."""
    now = now.replace(second=0, microsecond=0, tzinfo=None)
    readings: list[Reading] = []
    with suppress(OverflowError):  # the calendar ends with the year 9999
        readings += islice(_readings(_values(text, now, lang), now), _MOST_READINGS)
    return list(dict.fromkeys(readings))


def unreadable(text: str, now: datetime, lang: Lang) -> set[Part]:
    """The parts to ask about: impossible ("31 de febrero", "25:00") or too vague ("next week")."""
    return {value.part for value in _all(Unreadable, _values(text, now, lang))}


def _values(text: str, now: datetime, lang: Lang) -> list[Any]:
    grammar = (dates.rules, days.rules, clock.rules, lengths.rules)
    return parse(normalise(text, lang), grammar, Context(now, lang))


def _all(kind: type[T], values: list[Any]) -> list[T]:
    """The distinct values of one kind."""
    return list(dict.fromkeys(value for value in values if isinstance(value, kind)))


def _or_none(items: list[T]) -> list[T | None]:
    return [*items] or [None]


def _readings(values: list[Any], now: datetime) -> Iterator[Reading]:
    stated = list(dict.fromkeys(day for value in _all(Day, values) for day in value.dates))
    period = next((part.name for part in _all(PartOfDay, values)), None)
    durations = _or_none([length.minutes for length in _all(Length, values)])
    slots = list(islice(_slots(values, period, durations), _MOST_READINGS))
    delays = _all(Delay, values)

    if slots and stated:
        yield from _on_stated_days(stated, slots, now)
    elif slots:
        for start, minutes in slots:
            reading = _at(now.date(), start, minutes)
            if Unreadable("day") in values:
                yield replace(reading, day=None)
            else:
                yield (
                    _at(now.date(), start + MIDNIGHT, minutes) if _passed(reading, now) else reading
                )
    elif delays and not stated:
        for delay, minutes in product(delays, durations):
            reading = _at(now.date(), now.hour * 60 + now.minute + delay.minutes, minutes)
            shift = delay.minutes if delay.is_shift else None
            yield replace(reading, day_stated=not delay.is_shift, shift=shift)
    else:
        ends = [_time(end) for until in _all(Until, values) for end in until.end.options(period)]
        shift = next((delay.minutes for delay in delays if delay.is_shift), None)
        for day, end, minutes in product(_or_none(stated), _or_none(ends), durations):
            if day or end or minutes or period:
                yield Reading(day, None, end, minutes, day is not None, period, shift)


def _slots(values: list[Any], period: Period | None, durations: list[int | None]) -> Iterator[Slot]:
    starts, ends = _all(Clock, values), [until.end for until in _all(Until, values)]
    spans = _all(Span, values)
    if starts and ends:  # "at 3 tomorrow, until 5"
        with suppress(ValueError):
            spans.append(Span(starts[-1], ends[0]))
            starts.pop()
    for span in spans:
        yield from span.slots(period)
    if not spans:  # "2 hours until 6"
        for end, length in product(ends, filter(None, durations)):
            yield from ((option - length, length) for option in end.options(period))
    for start, minutes in product(starts, durations):
        yield from ((option, minutes) for option in start.options(period))


def _on_stated_days(stated: list[date], slots: list[Slot], now: datetime) -> list[Reading]:
    """Every day with every time, those that have passed last."""
    pairs = product(stated[:_MOST_READINGS], slots)
    readings = [replace(_at(day, *slot), day_stated=True) for day, slot in pairs]
    return sorted(readings, key=lambda reading: _passed(reading, now))


def _at(day: date, start: int, minutes: int | None) -> Reading:
    day += timedelta(days=start // MIDNIGHT)
    if not minutes:
        return Reading(day, _time(start))
    end = datetime.combine(day, _time(start)) + timedelta(minutes=minutes)
    return Reading(day, _time(start), end.time(), minutes)


def _time(minutes: int) -> time:
    return time(*divmod(minutes % MIDNIGHT, 60))


def _passed(reading: Reading, now: datetime) -> bool:
    return datetime.combine(reading.day or now.date(), reading.start or time.max) < now
