"""The stretch of days that a question about figures covers."""

import re
from calendar import monthrange
from datetime import date, datetime, timedelta
from typing import NamedTuple

from reservo.language.text import Lang
from reservo.language.when import read_when
from reservo.language.when.dates import add_months
from reservo.language.when.vocabulary import MONTH, MONTHS, normalise

DAY = timedelta(days=1)
MOST_DAYS = 3650
EARLIEST, LATEST = date(2000, 1, 1), date(2099, 12, 31)
_STEPS = {"last": -1, "past": -1, "this": 0, "next": 1}
_RANGE = re.compile(r"\b(?:from|of|since) (.+?) (?:to|a|until) (.+)")
_DAY_ALONE = re.compile(rf"^(?!.*(?:{MONTH}|month)).*\bthe (?:day )?\d\d?(?: th)?(?: \?)?$")
_DAYS_IN = {"day": 1, "week": 7, "month": 30}


class Period(NamedTuple):
    """Both days are included. None leaves that end open."""

    first: date | None
    last: date | None

    @property
    def whole_month(self) -> date | None:
        first = self.first
        if not first or first.day != 1:
            return None
        length = monthrange(first.year, first.month)[1]
        return first if self.last == first.replace(day=length) else None


def read_period(message: str, now: datetime, lang: Lang) -> Period | None:
    text = normalise(message, lang)
    if ends := _RANGE.search(text):
        month = re.search(rf"\b{MONTH}\b.*", ends[2])
        shares_month = month and re.search(r"\d( th)?$", ends[1]) and not re.search(MONTH, ends[1])
        start = (
            f"{ends[1]} of {month[0]}" if month and shares_month else ends[1]
        )  # "del 1 al 3 de…"
        first, last = _one_period(start, now, lang), _one_period(ends[2], now, lang)
        if first and last:
            return Period(first.first, last.last)
    return _one_period(text, now, lang)


def _one_period(text: str, now: datetime, lang: Lang) -> Period | None:
    today = now.date()
    if found := re.search(
        r"\b(last|past|ultim[oa]s|next|proxim[oa]s) (\d{1,3}) (day|week|month)", text
    ):
        length = DAY * (min(int(found[2]) * _DAYS_IN[found[3]], MOST_DAYS) - 1)
        ahead = found[1].startswith(("next", "prox"))
        return Period(today, today + length) if ahead else Period(today - length, today)
    if found := re.search(r"\b(last|past|this|next) (week|month|year)\b", text):
        return _calendar(today, found[2], _STEPS[found[1]])
    if found := re.search(r"\b(week|month|year) (last|this|next)\b", text):
        return _calendar(today, found[1], _STEPS[found[2]])

    days = sorted({r.day for r in read_when(text, now, lang)[:1] if r.day and r.day_stated})
    year = re.search(r"\b20\d\d\b", text)
    if days and EARLIEST <= days[0] <= LATEST:
        # With no year, the reader looks ahead; figures are more often about what has happened.
        far = not year and days[0] - today > 183 * DAY
        day = add_months(days[0], -12) if far else days[0]
        if _DAY_ALONE.search(text) and day.month != today.month:
            day = add_months(day, -1)
        until, since = re.search(r"\b(until|before)\b", text), re.search(r"\bsince\b", text)
        return Period(None if until else day, None if since else day)
    if found := re.search(rf"\b{MONTH}\b", text):
        first = date(int(year[0]) if year else today.year, MONTHS.index(found[0]) + 1, 1)
        far = not year and first - today > 92 * DAY
        return _calendar(first, "month", -12 if far else 0)
    if year:
        return _calendar(date(int(year[0]), 1, 1), "year", 0)
    if re.search(r"\b(futur\w+|coming|proximas)\b", text):
        return Period(today, None)
    return Period(None, today - DAY) if re.search(r"\b(pasadas|past)\b", text) else None


def _calendar(day: date, unit: str, step: int) -> Period:
    if unit == "week":
        monday = day + timedelta(days=-day.weekday(), weeks=step)
        return Period(monday, monday + 6 * DAY)
    months = 12 if unit == "year" else 1
    first = add_months(day.replace(month=1 if unit == "year" else day.month, day=1), step * months)
    return Period(first, add_months(first, months) - DAY)
