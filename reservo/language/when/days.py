"""Rules for days found from today: "el viernes", "next Monday", "the 21st", "in two weeks"."""

from collections.abc import Iterator
from datetime import date, timedelta

from reservo.language.when.dates import NOT_A_TIME, ORDINAL, STEP, STEPS, Day, add_months, one_of
from reservo.language.when.grammar import DAY, NUMBER, Context, Rules, Unreadable
from reservo.language.when.vocabulary import MONTH, PERIOD, WEEKDAY, WEEKDAYS

rules = Rules("day")

_WEEK = timedelta(weeks=1)
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_AMOUNT = r"(\d{1,3}|a|the) (day|week|fortnight|month|year)"
_NOT_AN_HOUR = rf"(?! (?:(?:to|a|-|until) \d\d?|\d\d [ap]m|past|{PERIOD})\b)"
_LINK = rf"(?:of|in|on|the|a|from|after|before|{STEP}|\d+(?: th| place)?)"
_WEEK_NAMED = rf"(?:the )?(?:({STEP}) week|week ({STEP}))"


# Weekdays


@rules(rf"(?:the )?(?:(\d){ORDINAL} )?({WEEKDAY}) after ({DAY})")
def weekday_after_a_date(_: Context, count: str | None, weekday: str, day: Day) -> Day:
    return one_of(_coming(day.dates[0], weekday) + (_count(count or "a") - 1) * _WEEK)


@rules(
    rf"({WEEKDAY}) (?:the )?(?:day )?({NUMBER}){NOT_A_TIME}{_NOT_AN_HOUR}",
    rf"({WEEKDAY}) (?:the )?(?:day )?({NUMBER}){ORDINAL}",
)
def weekday_and_number(context: Context, weekday: str, number: str) -> Day:
    """The next Monday that is a 21st. If the next 21st is no Monday, either may be the mistake."""
    dates = list(_days_numbered(context.today, int(number)))
    matching = [day for day in dates if WEEKDAYS[day.weekday()] == weekday]
    return one_of(*matching[:1], dates[0])


@rules(rf"({WEEKDAY}) (?:- |of )?({DAY})")
def weekday_and_date(context: Context, weekday: str, day: Day) -> Day:
    """A weekday that disagrees with its date is a second reading."""
    agrees = WEEKDAYS[day.dates[0].weekday()] == weekday
    return day if agrees else one_of(*day.dates, _coming(context.today, weekday))


@rules(rf"({WEEKDAY}) (?:of |in )?(?:the )?week after next")
def weekday_of_week_after_next(context: Context, weekday: str) -> Day:
    return one_of(_in_week(context.today, weekday, 2))


@rules(rf"({WEEKDAY}) (?:(?:of|in) )?{_WEEK_NAMED}")
def weekday_of_week(context: Context, weekday: str, before: str | None, after: str | None) -> Day:
    return one_of(_in_week(context.today, weekday, STEPS[before or after or "this"]))


@rules(rf"{_WEEK_NAMED} (?:(?:on|the) )?({WEEKDAY})")
def week_then_weekday(context: Context, before: str | None, after: str | None, weekday: str) -> Day:
    return one_of(_in_week(context.today, weekday, STEPS[before or after or "this"]))


@rules(
    rf"in ({NUMBER}) ({WEEKDAY})",
    rf"(?:the )?({NUMBER}|a){ORDINAL}? ({WEEKDAY}) (?:(?:from|since) (?:now|today)|later)",
)
def counted_weekdays(context: Context, count: str, weekday: str) -> Day:
    return one_of(_coming(context.today, weekday) + (_count(count) - 1) * _WEEK)


@rules(
    rf"({WEEKDAY}) (?:in )?({NUMBER}|a) week (?:(?:from|since) (?:now|today)|later)",
    rf"({WEEKDAY}) in ({NUMBER}|a) week",
)
def weekday_in_weeks(context: Context, weekday: str, count: str) -> Day:
    return one_of(_in_week(context.today, weekday, _count(count)))


@rules(rf"in ({NUMBER}|a) week (?:on|the) ({WEEKDAY})")
def in_weeks_on_weekday(context: Context, count: str, weekday: str) -> Day:
    return one_of(_in_week(context.today, weekday, _count(count)))


@rules(rf"({WEEKDAY}) after next")
def weekday_after_next(context: Context, weekday: str) -> Day:
    return one_of(_coming(context.today, weekday) + _WEEK, _in_week(context.today, weekday, 2))


@rules(rf"(?:(this next|this coming|(?:this )?past|{STEP}) )?({WEEKDAY})(?: (next|last))?")
def weekday(context: Context, before: str | None, name: str, after: str | None) -> Day:
    today, which = context.today, before or after
    coming = _coming(today, name)
    if which == "next":
        return one_of(_in_week(today, name, 1), coming)
    if which in ("last", "past", "this past"):
        return one_of(_coming(today - timedelta(days=8), name))
    if WEEKDAYS[today.weekday()] == name and which in (None, "this"):
        return one_of(today) if which else one_of(today, coming)
    return one_of(coming)


# Days counted from another day


@rules("(yesterday|today|tomorrow)")
def named_day(context: Context, name: str) -> Day:
    return one_of(context.today + timedelta(("yesterday", "today", "tomorrow").index(name) - 1))


@rules(
    rf"(?:on the ({NUMBER}) place|({NUMBER}) th)(?! day| week)",
    rf"(?:on|day) ({NUMBER})(?: th)?(?! place){NOT_A_TIME}",
    rf"(?:on )?the (?:day )?({NUMBER})(?: th)?(?! place){NOT_A_TIME}",
)
def day_of_month(context: Context, number: str | None, other: str | None = None) -> Day:
    return one_of(next(_days_numbered(context.today, int(number or other or 0))))


@rules(rf"(?<!for )(?:in )?(?:{_AMOUNT}|(?<!\d )day) (from|since|after|before) (?:the )?({DAY})")
def from_a_day(_: Context, count: str | None, unit: str | None, way: str, day: Day) -> Day:
    amount = _count(count or "a") * (-1 if way == "before" else 1)
    return one_of(*(_add(start, amount, unit or "day") for start in day.dates))


@rules(rf"(?<!for )(a|\d) week (?:on )?({DAY})")
def weeks_on(context: Context, count: str, day: Day) -> Day:
    """The British "a week on Friday"."""
    return from_a_day(context, count, "week", "from", day)


@rules(
    rf"(?:in )?{_AMOUNT} (?:(?:from|since) now|later|after)",
    rf"in (?!the){_AMOUNT}(?! business)",
)
def ahead(context: Context, count: str, unit: str) -> Day:
    return one_of(_add(context.today, _count(count), unit))


@rules(
    rf"{_AMOUNT} ago",
    rf"hace {_AMOUNT}",
)
def ago(context: Context, count: str, unit: str) -> Day:
    return one_of(_add(context.today, -_count(count), unit))


@rules(rf"(?<!for ){_AMOUNT} and ({DAY})")
def further_ahead(context: Context, count: str, unit: str, day: Day) -> Day:
    return from_a_day(context, count, unit, "from", day)


@rules(rf"({DAY}) and (\d\d?) (day|week)")
def and_further(context: Context, day: Day, count: str, unit: str) -> Day:
    return from_a_day(context, count, unit, "from", day)


@rules(r"next day|day next")
def next_day(context: Context) -> Day:
    return one_of(context.today + timedelta(days=1))


@rules(
    # Calendar words left over beside a day would have changed it, had they been understood.
    rf"{DAY} (?:{_LINK} ){{0,4}}(?:week|month|year|(?!may){MONTH}|(?:19|20)\d\d)",
    rf"(?:week|month|year|{MONTH}) (?:{_LINK} ){{0,3}}{DAY}",
    rf"{DAY} (?:after|before) (?:the )?(?:{DAY}|that|easter|pascua|thanksgiving|holidays?)",
    rf"\d+ (?:business day|day business)(?: (?:from|since|after) (?:now|{DAY}))?",
    rf"(?:next|coming) (?:week|month)|(?:week|month) (?:after )?next|weekend|(?:in|next) {MONTH}",
)
def no_single_day(_: Context) -> Unreadable:
    return Unreadable("day")


def _count(word: str) -> int:
    return int(word) if word.isdigit() else 1


def _days_numbered(today: date, number: int) -> Iterator[date]:
    if not 1 <= number <= 31:
        raise ValueError("no month has this day")
    for months in range(24):
        day = add_months(today.replace(day=1), months) + timedelta(days=number - 1)
        if day.day == number and day >= today:
            yield day


def _coming(today: date, weekday: str) -> date:
    return today + timedelta(days=(WEEKDAYS.index(weekday) - today.weekday() - 1) % 7 + 1)


def _in_week(today: date, weekday: str, weeks: int) -> date:
    return today + timedelta(days=WEEKDAYS.index(weekday) - today.weekday(), weeks=weeks)


def _add(day: date, count: int, unit: str) -> date:
    if unit in _DAYS_IN:
        return day + timedelta(days=count * _DAYS_IN[unit])
    return add_months(day, count * (12 if unit == "year" else 1))
