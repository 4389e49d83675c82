"""Rules for calendar dates: "2026-03-05", "5/3", "el 5 de marzo", "first Monday of May"."""

from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from reservo.language.when.grammar import NUMBER, Context, Rules
from reservo.language.when.vocabulary import MONTH, MONTHS, WEEKDAY, WEEKDAYS

rules = Rules("day")

STEPS = {"last": -1, "this": 0, "next": 1, "coming": 1}
STEP = "(?:last|this|next|coming)"
ORDINAL = "(?: th| place)"
_YEAR = rf"(?: (?:of |of the |- |/ )?((?:19|20)\d\d|{STEP} year))?"
NOT_A_TIME = r"(?! (?:am|pm|oclock|noon|midnight|h|hour|minute|day|week|and (?:half|quarter))\b)"
_MONTH_NAMED = rf"(?:the )?({STEP} month|month {STEP}|month)"


@dataclass(frozen=True)
class Day:
    dates: tuple[date, ...]  # the likeliest first


def one_of(*dates: date) -> Day:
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
    return one_of(date(int(year), number, int(day)))


@rules(rf"(?<!at )(?<!a )(?<!to )(?:the )?({NUMBER}) of the ({NUMBER})(?! th| of {MONTH}){_YEAR}")
def day_of_numbered_month(context: Context, day: str, month: str, year: str | None) -> Day | None:
    return one_of(_date(context, int(day), int(month), year)) if int(month) <= 12 else None


@rules(
    rf"({NUMBER})/({NUMBER})(?:/(\d{{4}}|\d\d))?(?! (?:of )?(?:a )?(?:hour|h)\b)",
    rf"({NUMBER})\.({NUMBER})\.(\d{{4}}|\d\d)",
    rf"({NUMBER}) - ({NUMBER}) - (\d{{4}}|\d\d)",
    rf"({NUMBER}) ({NUMBER}) (20\d\d)",
)
def in_figures(context: Context, first: str, second: str, year: str | None = None) -> Day:
    return one_of(_date(context, *_day_and_month(context, int(first), int(second)), year))


# Dates in words


@rules(
    rf"(?:the )?(last|\d{ORDINAL}) ({WEEKDAY}|day) (?:of|in) ({MONTH}){_YEAR}",
    rf"(?:the )?(last|\d{ORDINAL}) ({WEEKDAY}|day) (?:of|in) {_MONTH_NAMED}()",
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
        return one_of(within(_first_of(context, month)))
    first = date(_year(context, year) if year else context.today.year, MONTHS.index(month) + 1, 1)
    passed = not year and within(first) < context.today
    return one_of(within(add_months(first, 12 * passed)))


@rules(rf"({STEP} year) (?:on )?({MONTH}) (?:the )?({NUMBER}){ORDINAL}?")
def year_then_date(context: Context, year: str, month: str, day: str) -> Day:
    return day_then_month(context, day, month, year)


@rules(
    rf"({NUMBER}) [-/] ({MONTH}) [-/] (\d\d)",
    rf"^(?:the )?({NUMBER}){ORDINAL}? (?:of )?({MONTH}) (?:of the |of )?(2[4-9]|[3-9]\d)$",
    rf"(?<!at )(?:the )?(?:day )?({NUMBER}){ORDINAL}? (?:day )?(?:of |- |/ )?({MONTH})"
    rf"(?! {NUMBER}(?: th|$)){_YEAR}",
)
def day_then_month(context: Context, day: str, month: str, year: str | None) -> Day:
    return one_of(_date(context, int(day), MONTHS.index(month) + 1, year))


@rules(rf"({MONTH}) (?:the |- |/ )?({NUMBER}){ORDINAL}?{NOT_A_TIME}{_YEAR}")
def month_then_day(context: Context, month: str, day: str, year: str | None) -> Day:
    return one_of(_date(context, int(day), MONTHS.index(month) + 1, year))


@rules(
    rf"(?:the )?(?:day )?({NUMBER}){ORDINAL}? (?:day )?of {_MONTH_NAMED}",
    rf"(?:the )?({NUMBER}){ORDINAL} ({STEP} month)",
)
def day_of_named_month(context: Context, day: str, month: str) -> Day:
    return one_of(_first_of(context, month).replace(day=int(day)))


@rules(rf"{_MONTH_NAMED} (?:on )?the ({NUMBER}){ORDINAL}?")
def named_month_then_day(context: Context, month: str, day: str) -> Day:
    return one_of(_first_of(context, month).replace(day=int(day)))


@rules(
    rf"(?<!from )(?<!of )(?<!at )(?<!since )({NUMBER}) - ({NUMBER})(?! (?:am|pm|oclock|h|hour)\b)"
)
def dashed(context: Context, first: str, second: str) -> Day | None:
    """A pair like "10-12" is a range of hours; only one that cannot be is a date, like "17-2"."""
    start, end = int(first), int(second)
    hours = end - start if end > start else end + 12 - start
    padded = second.startswith("0") and not first.startswith("0")
    if (0 < hours <= 10 and end <= 24 and not padded) or min(start, end) > 12:
        return None
    return one_of(_date(context, *_day_and_month(context, start, end), None))


def _day_and_month(context: Context, first: int, second: int) -> tuple[int, int]:
    """Month first in English and day first in Spanish, unless only the other order is a date."""
    month, day = (first, second) if context.lang == "en" else (second, first)
    return (month, day) if month > 12 else (day, month)


def _year(context: Context, year: str) -> int:
    if not year.isdigit():
        return context.today.year + STEPS[year.split()[0]]
    if len(year) == 2:
        return int(year) + (2000 if int(year) < 70 else 1900)
    return int(year)


def _date(context: Context, day: int, month: int, year: str | None) -> date:
    """With no year, the next such date, which for 29 February may be eight years away."""
    if year:
        return date(_year(context, year), month, day)
    for ahead in range(9):
        with suppress(ValueError):
            if (found := date(context.today.year + ahead, month, day)) >= context.today:
                return found
    raise ValueError("no year has this date")


def _first_of(context: Context, month: str) -> date:
    step = sum(STEPS.get(word, 0) for word in month.split())
    return add_months(context.today.replace(day=1), step)


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
