"""Rules for days: "2026-03-05", "el 5 de marzo", "next Friday", "in two weeks"."""

from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from reservo.language.when.grammar import DAY, NUMBER, Context, Rules, Unreadable
from reservo.language.when.vocabulary import MONTH, MONTHS, PERIOD, WEEKDAY, WEEKDAYS

rules = Rules("day")

_WEEK = timedelta(weeks=1)
_STEPS = {"last": -1, "this": 0, "next": 1, "coming": 1}
_STEP = "(?:last|this|next|coming)"
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_AMOUNT = r"(\d{1,3}|a|the) (day|week|fortnight|month|year)"
_ORDINAL = "(?: th| place)"
_YEAR = rf"(?: (?:of |of the |- |/ )?((?:19|20)\d\d|{_STEP} year))?"
_NOT_A_TIME = r"(?! (?:am|pm|oclock|h|hour|minute|day|week|and half|and quarter)\b)"
_NOT_AN_HOUR = rf"(?! (?:(?:to|a|-|until) \d\d?|\d\d [ap]m|past|{PERIOD})\b)"
_WEEK_NAMED = rf"(?:the )?(?:({_STEP}) week|week ({_STEP}))"
_MONTH_NAMED = rf"(?:the )?({_STEP} month|month {_STEP}|month)"


@dataclass(frozen=True)
class Day:
    dates: tuple[date, ...]  # the likeliest first


def _day(*dates: date) -> Day:
    return Day(tuple(dict.fromkeys(dates)))


# Dates in figures


@rules(
    r"(\d{4})[/.](\d\d?)[/.](\d\d?)",
    r"(20\d\d)([01]\d)([0-3]\d)",
    rf"(20\d\d) (?:[-/] )?({MONTH}) (?:[-/] )?({NUMBER})(?: th)?",
    r"(\d{4}) - (\d\d?) - (\d\d?)(?: t)?",
)
def year_first(_: Context, year: str, month: str, day: str) -> Day:
    number = MONTHS.index(month) + 1 if month in MONTHS else int(month)
    return _day(date(int(year), number, int(day)))


@rules(rf"(?<!at )(?<!a )(?<!to )(?:the )?({NUMBER}) of the ({NUMBER})(?! th| of {MONTH}){_YEAR}")
def day_of_numbered_month(context: Context, day: str, month: str, year: str | None) -> Day | None:
    return _day(_date(context, int(day), int(month), year)) if int(month) <= 12 else None


@rules(
    rf"({NUMBER})/({NUMBER})(?:/(\d{{4}}|\d\d))?(?! (?:of )?(?:a )?(?:hour|h)\b)(?<!24/7)",
    rf"({NUMBER})\.({NUMBER})\.(\d{{4}}|\d\d)",
    rf"({NUMBER}) - ({NUMBER}) - (\d{{4}}|\d\d)",
)
def in_figures(context: Context, first: str, second: str, year: str | None = None) -> Day:
    return _day(_date(context, *_day_and_month(context, int(first), int(second)), year))


# Dates in words


@rules(
    rf"(?:the )?(last|\d{_ORDINAL}) ({WEEKDAY}|day) (?:of|in) ({MONTH}){_YEAR}",
    rf"(?:the )?(last|\d{_ORDINAL}) ({WEEKDAY}|day) (?:of|in) {_MONTH_NAMED}()",
)
def nth_of_month(context: Context, nth: str, kind: str, month: str, year: str | None) -> Day:
    def within(first: date) -> date:
        days = [first.replace(day=n + 1) for n in range(monthrange(first.year, first.month)[1])]
        days = [day for day in days if kind in ("day", WEEKDAYS[day.weekday()])]
        place = len(days) if nth == "last" else int(nth[0])
        if not 1 <= place <= len(days):
            raise ValueError("the month has no such day")
        return days[place - 1]

    if month not in MONTHS:
        return _day(within(_first_of(context, month)))
    first = date(_year(context, year) if year else context.today.year, MONTHS.index(month) + 1, 1)
    passed = not year and within(first) < context.today
    return _day(within(_add_months(first, 12 * passed)))


@rules(
    rf"(?<!at )(?:the )?(?:day )?({NUMBER}){_ORDINAL}? (?:day )?(?:of |- |/ )?({MONTH})"
    rf"(?! {NUMBER}(?: th|$)){_YEAR}"
)
def day_then_month(context: Context, day: str, month: str, year: str | None) -> Day:
    return _day(_date(context, int(day), MONTHS.index(month) + 1, year))


@rules(rf"({MONTH}) (?:the |- |/ )?({NUMBER}){_ORDINAL}?{_NOT_A_TIME}{_YEAR}")
def month_then_day(context: Context, month: str, day: str, year: str | None) -> Day:
    return _day(_date(context, int(day), MONTHS.index(month) + 1, year))


@rules(rf"(?:the )?(?:day )?({NUMBER}){_ORDINAL}? (?:day )?of {_MONTH_NAMED}")
def day_of_named_month(context: Context, day: str, month: str) -> Day:
    return _day(_first_of(context, month).replace(day=int(day)))


@rules(rf"{_MONTH_NAMED} (?:on )?(?:the )?({NUMBER}){_ORDINAL}")
def named_month_then_day(context: Context, month: str, day: str) -> Day:
    return _day(_first_of(context, month).replace(day=int(day)))


@rules(
    rf"(?<!from )(?<!of )(?<!at )(?<!since )({NUMBER}) - ({NUMBER})(?! (?:am|pm|oclock|h|hour)\b)"
)
def dashed(context: Context, first: str, second: str) -> Day | None:
    """A pair like "10-12" is a range of hours; only one that cannot be is a date, like "17-2"."""
    start, end = int(first), int(second)
    hours = end - start if end > start else end + 12 - start
    if (0 < hours <= 10 and end <= 24 and not second.startswith("0")) or min(start, end) > 12:
        return None
    return _day(_date(context, *_day_and_month(context, start, end), None))


# Weekdays


@rules(
    rf"({WEEKDAY}) (?:the )?(?:day )?({NUMBER}){_NOT_A_TIME}{_NOT_AN_HOUR}",
    rf"({WEEKDAY}) (?:the )?(?:day )?({NUMBER}){_ORDINAL}",
)
def weekday_and_number(context: Context, weekday: str, number: str) -> Day:
    """The next Monday that is a 21st. If the next 21st is no Monday, either may be the mistake."""
    dates = list(_days_numbered(context.today, int(number)))
    matching = [day for day in dates if WEEKDAYS[day.weekday()] == weekday]
    return _day(*matching[:1], dates[0])


@rules(rf"({WEEKDAY}) (?:- |of )?({DAY})")
def weekday_and_date(context: Context, weekday: str, day: Day) -> Day:
    """A weekday that disagrees with its date is a second reading."""
    agrees = WEEKDAYS[day.dates[0].weekday()] == weekday
    return day if agrees else _day(*day.dates, _coming(context.today, weekday))


@rules(rf"({WEEKDAY}) (?:(?:of|in) )?{_WEEK_NAMED}")
def weekday_of_week(context: Context, weekday: str, before: str | None, after: str | None) -> Day:
    return _day(_in_week(context.today, weekday, _STEPS[before or after or "this"]))


@rules(rf"{_WEEK_NAMED} (?:(?:on|the) )?({WEEKDAY})")
def week_then_weekday(context: Context, before: str | None, after: str | None, weekday: str) -> Day:
    return _day(_in_week(context.today, weekday, _STEPS[before or after or "this"]))


@rules(
    rf"in ({NUMBER}) ({WEEKDAY})",
    rf"({NUMBER}|a) ({WEEKDAY}) (?:from (?:now|today)|later)",
)
def counted_weekdays(context: Context, count: str, weekday: str) -> Day:
    return _day(_coming(context.today, weekday) + (_count(count) - 1) * _WEEK)


@rules(rf"({WEEKDAY}) in ({NUMBER}|a) week")
def weekday_in_weeks(context: Context, weekday: str, count: str) -> Day:
    return _day(_in_week(context.today, weekday, _count(count)))


@rules(rf"in ({NUMBER}|a) week (?:on|the) ({WEEKDAY})")
def in_weeks_on_weekday(context: Context, count: str, weekday: str) -> Day:
    return _day(_in_week(context.today, weekday, _count(count)))


@rules(rf"({WEEKDAY}) after next")
def weekday_after_next(context: Context, weekday: str) -> Day:
    return _day(_coming(context.today, weekday) + _WEEK, _in_week(context.today, weekday, 2))


@rules(rf"(?:(this next|this coming|(?:this )?past|{_STEP}) )?({WEEKDAY})(?: (next|last))?")
def weekday(context: Context, before: str | None, name: str, after: str | None) -> Day:
    today, which = context.today, before or after
    coming = _coming(today, name)
    if which == "next":
        return _day(_in_week(today, name, 1), coming)
    if which in ("last", "past", "this past"):
        return _day(_coming(today - timedelta(days=8), name))
    if WEEKDAYS[today.weekday()] == name and which in (None, "this"):
        return _day(today) if which else _day(today, coming)
    return _day(coming)


# Days counted from another day


@rules("(yesterday|today|tomorrow)")
def named_day(context: Context, name: str) -> Day:
    return _day(context.today + timedelta(("yesterday", "today", "tomorrow").index(name) - 1))


@rules(
    rf"(?:on the ({NUMBER}) place|({NUMBER}) th)(?! day| week)",
    rf"(?:on|day) ({NUMBER})(?: th)?(?! place){_NOT_A_TIME}",
    rf"(?:on )?the (?:day )?({NUMBER})(?: th)?(?! place){_NOT_A_TIME}",
)
def day_of_month(context: Context, number: str | None, other: str | None = None) -> Day:
    return _day(next(_days_numbered(context.today, int(number or other or 0))))


@rules(rf"(?<!for )(?:in )?(?:{_AMOUNT}|(?<!\d )day) (from|since|after|before) (?:the )?({DAY})")
def from_a_day(_: Context, count: str | None, unit: str | None, way: str, day: Day) -> Day:
    amount = _count(count or "a") * (-1 if way == "before" else 1)
    return _day(*(_add(start, amount, unit or "day") for start in day.dates))


@rules(
    rf"(?:in )?{_AMOUNT} (?:(?:from|since) now|later|after)",
    rf"in (?!the){_AMOUNT}",
)
def ahead(context: Context, count: str, unit: str) -> Day:
    return _day(_add(context.today, _count(count), unit))


@rules(
    rf"{_AMOUNT} ago",
    rf"hace {_AMOUNT}",
)
def ago(context: Context, count: str, unit: str) -> Day:
    return _day(_add(context.today, -_count(count), unit))


@rules(r"next day|day next")
def next_day(context: Context) -> Day:
    return _day(context.today + timedelta(days=1))


@rules(
    rf"(?:next|coming) (?:week|month)|(?:week|month) (?:after )?next|weekend|(?:in|next) {MONTH}"
)
def no_single_day(_: Context) -> Unreadable:
    return Unreadable("day")


def _count(word: str) -> int:
    return int(word) if word.isdigit() else 1


def _day_and_month(context: Context, first: int, second: int) -> tuple[int, int]:
    """Month first in English and day first in Spanish, unless only the other order is a date."""
    month, day = (first, second) if context.lang == "en" else (second, first)
    return (month, day) if month > 12 else (day, month)


def _year(context: Context, year: str) -> int:
    if not year.isdigit():
        return context.today.year + _STEPS[year.split()[0]]
    return int(year) + (2000 if len(year) == 2 else 0)


def _date(context: Context, day: int, month: int, year: str | None) -> date:
    """With no year, the next such date, which for 29 February may be eight years away."""
    if year:
        return date(_year(context, year), month, day)
    for ahead in range(9):
        with suppress(ValueError):
            if (found := date(context.today.year + ahead, month, day)) >= context.today:
                return found
    raise ValueError("no year has this date")


def _days_numbered(today: date, number: int) -> Iterator[date]:
    if not 1 <= number <= 31:
        raise ValueError("no month has this day")
    for months in range(24):
        day = _add_months(today.replace(day=1), months) + timedelta(days=number - 1)
        if day.day == number and day >= today:
            yield day


def _first_of(context: Context, month: str) -> date:
    step = sum(_STEPS.get(word, 0) for word in month.split())
    return _add_months(context.today.replace(day=1), step)


def _coming(today: date, weekday: str) -> date:
    return today + timedelta(days=(WEEKDAYS.index(weekday) - today.weekday() - 1) % 7 + 1)


def _in_week(today: date, weekday: str, weeks: int) -> date:
    return today + timedelta(days=WEEKDAYS.index(weekday) - today.weekday(), weeks=weeks)


def _add(day: date, count: int, unit: str) -> date:
    if unit in _DAYS_IN:
        return day + timedelta(days=count * _DAYS_IN[unit])
    return _add_months(day, count * (12 if unit == "year" else 1))


def _add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
