"""What the rules for one day, or one calendar period, build."""

from dataclasses import replace
from datetime import date, timedelta

from reservo.language.when.days import Dates, Day, Shape, add, around, one_of
from reservo.language.when.grammar import MONTHS, Context, Number

_STEPS = {"last": -1, "past": -1, "this": 0, "next": 1, "coming": 1, "after": 2}
_BACKWARDS = ("before", "ago", "hace", "last", "past", "earlier")


def long_number(_: Context, thousands: int = 0, hundreds: int = 0, rest: int = 0) -> str:
    return str((1000 * thousands + 100 * hundreds or 100) + rest)


def long_ordinal(_: Context, tens: int, ones: int = 4) -> str:
    return f"{tens + ones} th"


def date_run_together(_: Context, figure: Number) -> str | None:
    text = figure.figures
    return f"{text[:4]} dash {text[4:6]} dash {text[6:]}" if len(text) == 8 else None


def calendar_day(
    context: Context, number: int, month: int | str | None = None, year: int | None = None
) -> Day:
    month = MONTHS.index(month) + 1 if isinstance(month, str) else month
    day = date(2000, 1 if month is None else month, number)  # a leap year has every day there is
    if year is None:
        return Shape(number=number, month=MONTHS[month - 1] if month else None).nearest(context)
    return one_of(day.replace(year=year + (0 if year > 99 else 2000 if year < 70 else 1900)))


def in_figures(context: Context, first: int, second: int, year: int | None = None) -> Day:
    """In the message's order, unless only the other order is a date."""
    month, number = (second, first) if context.day_first else (first, second)
    month, number = (number, month) if month > 12 else (month, number)
    return calendar_day(context, number, month, year)


def dashed(context: Context, first: Number, second: Number) -> Day | None:
    """A pair like "10-12" is a range of hours; only one that cannot be is a date, like "17-2"."""
    hours = second - first if second > first else second + 12 - first
    padded = second.figures.startswith("0") and not first.figures.startswith("0")
    is_range = 0 < hours <= 10 and second <= 24 and (first <= 12 or second > first) and not padded
    is_time = is_range or min(first, second) > 12 or first.spelled
    return None if is_time else in_figures(context, first, second)


def named_day(context: Context, name: str) -> Day:
    return one_of(context.today + timedelta(("yesterday", "today", "tomorrow").index(name) - 1))


def counted_run(context: Context, way: str, count: int, unit: str) -> Dates:
    """The last 7 days and the next 7 days both include today."""
    sign = -1 if way in _BACKWARDS else 1
    return Dates(*sorted([context.today, add(context.today, sign * count, unit) - timedelta(sign)]))


def named_run(context: Context, unit: str, step: str = "this") -> Dates:
    return around(add(context.today, _STEPS[step], unit.replace("weekend", "week")), unit)


def whole_year(_: Context, year: int) -> Dates:
    return around(date(year, 1, 1), "year")


def named_month(context: Context, month: str, step: str = "", year: Dates | None = None) -> Dates:
    firsts, this = Shape(number=1, month=month), context.today.replace(day=1)
    if year or step == "this":
        return around(_only(firsts.within(year or around(this, "year"))), "month")
    way = -1 if step in _BACKWARDS or (context.prefer_past and not step) else 1
    return around(firsts.seek(this + timedelta(way if step else 0), way), "month")


def nth_of_run(_: Context, run: Dates, count: int = 0, weekday: str | None = None) -> Day:
    return one_of(_only(Shape(weekday).within(run)[count - 1 :][:1]))


def counted_weekday(
    context: Context, weekday: str, count: int = 1, start: Day | None = None
) -> Day:
    first = Shape(weekday).seek((start.date if start else context.today) + timedelta(1))
    return one_of(add(first, count - 1, "week"))


def weekday_in_weeks(
    context: Context, weekday: str, count: int = 1, start: Day | None = None
) -> Day:
    week = around(add(start.date if start else context.today, count, "week"), "week")
    return one_of(*Shape(weekday).within(week))


def named_weekday(context: Context, weekday: str, step: str = "") -> Day:
    shape, today = Shape(weekday), context.today
    coming = shape.seek(today + timedelta(1))
    if step == "after":
        return one_of(add(coming, 1, "week"), weekday_in_weeks(context, weekday, 2).date)
    if step == "next":
        return one_of(weekday_in_weeks(context, weekday).date, coming)
    if step in (*_BACKWARDS, "coming"):
        return one_of(coming if step == "coming" else shape.seek(today - timedelta(1), -1))
    if shape.fits(today) and not step:
        return Day((today, add(today, -1 if context.prefer_past else 1, "week")), shape)
    return shape.nearest(context)


def day_of_a_list(_: Context, day: Day, run: Dates) -> Day | None:
    """Each day borrows the week or year that ends the list: "Monday and Tuesday next week"."""
    days = day.shape.within(run) if day.shape else []
    return one_of(*days) if len(days) == 1 else None


def day_within_run(_: Context, day: Day, run: Dates) -> Day:
    return one_of(_only([found for found in Shape().within(run) if day.may_be(found)]))


def stepped_date(context: Context, day: Day, step: str) -> Day | None:
    context = context._replace(prefer_past=step in _BACKWARDS)
    return day.shape.nearest(context) if day.shape else None


def said_twice(context: Context, first: Day, second: Day) -> Day | None:
    """As in "Friday the 5th". When the two disagree, either may be the mistake."""
    for day in (*second.dates, *first.dates):
        if first.may_be(day) and second.may_be(day):
            return one_of(day)
    weekday = first.shape and first.shape.weekday
    if weekday and second.shape and not second.shape.month:
        both = replace(second.shape, weekday=weekday).nearest(context)
        return None if second.shape.weekday else one_of(both.date, second.date)
    return one_of(second.date, first.date) if weekday else None


def counted_from(
    context: Context, unit: str, count: int = 1, way: str = "after", day: Day | None = None
) -> Day | None:
    if context.repeats and way in ("from", "since"):
        return None
    starts = day.dates if day else [context.today]
    return one_of(*(add(start, _signed(count, way), unit) for start in starts))


def shifted_day(context: Context, unit: str, way: str, count: int = 1) -> Day:
    day = one_of(add(context.today, _signed(count, way), unit))
    return replace(day, shift=(day.date - context.today).days)


def corrected(_: Context, meant: object) -> object:
    return meant


def _only(days: list[date]) -> date:
    if len(days) != 1:
        raise ValueError("no such day, or more than one")
    return days[0]


def _signed(count: int, way: str) -> int:
    return -count if way in _BACKWARDS else count
