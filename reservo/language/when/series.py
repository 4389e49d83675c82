"""What the rules for several days build: "Thursday and Friday", "every Monday for four weeks"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from reservo.language.when.days import Dates, Day, Shape, add, around, one_of
from reservo.language.when.grammar import Context

_MOST_REPEATS = 366


@dataclass(frozen=True)
class Days:
    dates: tuple[date, ...]  # all of them are meant


@dataclass(frozen=True)
class Repeat:
    every: int  # days from one to the next
    times: int | None = None  # "for four weeks", "three times"
    until: date | None = None


@dataclass(frozen=True)
class Stretch:
    """How long a repetition goes on."""

    days: int = 0
    times: int = 0


def repeat(context: Context, count: int = 1, unit: str = "week") -> Repeat | None:
    return Repeat(stretch(context, unit, count).days) if count else None


def stretch(context: Context, unit: str, count: int = 1) -> Stretch:
    if unit == "times":
        return Stretch(times=count)
    return Stretch(days=(add(context.today, count, unit) - context.today).days)


def listed(context: Context, first: Day | Days, every: Repeat | None = None, **rest: Day) -> Days:
    """People list days in order, so "next Thursday and Friday" are in one week."""
    dates = [first.date] if isinstance(first, Day) else [*first.dates]
    for day in rest.values():
        shape = None if context.prefer_past or every else day.shape
        dates.append(shape.seek(dates[-1]) if shape else day.date)
    return Days(tuple(dict.fromkeys(dates)))


def from_to(
    context: Context, first: Day | Dates, last: Day | Dates, time: object = None
) -> Dates | Days:
    """With a time, as in "Monday to Friday at 10", each of the days is meant."""
    start, end = _ends(first)[0], _ends(last)[1]
    early, late = (edge.shape if isinstance(edge, Day) else None for edge in (first, last))
    if late and (context.prefer_past or late.weekday or start <= end or not early):
        end = late.seek(start)
    elif early and start > end:
        start = early.seek(end, -1)
    if start > end:
        raise ValueError("it ends before it starts")
    return Days(tuple(Shape().within(Dates(start, end)))) if time else Dates(start, end)


def week_of(_: Context, day: Day) -> Dates:
    return around(day.date, "week")


def open_ended(context: Context, way: str, edge: Day | Dates) -> Dates:
    """Only the English "since Monday" looks back: "desde el lunes" may as well be the next."""
    looks_back = way == "since" and context.lang == "en" and not context.repeats
    if looks_back and isinstance(edge, Day) and edge.shape:
        edge = one_of(edge.shape.seek(context.today, -1))
    first, last = _ends(edge)
    starts = {"since": first, "after": last + timedelta(1)}
    ends = {"until": last, "before": first - timedelta(1)}
    return Dates(starts.get(way), ends.get(way))


def series_from(context: Context, first: Day) -> Dates | None:
    return Dates(first.date, None) if context.repeats else None


def repeated_days(repeat: Repeat, firsts: Sequence[date], start: date) -> tuple[date, ...]:
    """Every day of a repetition that ends. Weekdays that come before `start` wait for it."""
    firsts = [day + timedelta(7 * max(0, -((day - start).days // 7))) for day in firsts] or [start]
    count = repeat.times or (_MOST_REPEATS if repeat.until else 0)
    if count > _MOST_REPEATS:
        raise ValueError("too many to list")
    days = sorted(day + timedelta(n * repeat.every) for day in firsts for n in range(count))
    return tuple(day for day in days if day <= (repeat.until or date.max))


def _ends(value: Day | Dates) -> tuple[date, date]:
    first, last = (value.date, value.date) if isinstance(value, Day) else value
    if not (first and last):
        raise ValueError("it has an open end")
    return first, last
