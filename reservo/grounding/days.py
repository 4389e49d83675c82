"""Reads the days and the times of day that a text names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import NamedTuple

from reservo.grounding.masks import DAY, MERIDIEM, MONTH, NO_UNIT, WEEKDAY, masked, plain
from reservo.language.numbers import CARDINALS, ORDINALS
from reservo.pausing import pausing

HALF_A_DAY = 12 * 60

_WEEKDAYS = ("lun mon", "mar tue", "mie wed", "jue thu", "vie fri", "sab sat", "dom sun")
_MONTHS = (
    *("ene jan", "feb", "mar", "abr apr", "may", "jun"),
    *("jul", "ago aug", "sep set", "oct", "nov", "dic dec"),
)
_FROM_TODAY = {"hoy": 0, "today": 0, "manana": 1, "tomorrow": 1, "pasado manana": 2}
_FROM_TODAY |= {"day after tomorrow": 2, "ayer": -1, "yesterday": -1}
_ANY_DAY = re.compile(
    "|".join([*" ".join((*_WEEKDAYS, *_MONTHS)).split(), *_FROM_TODAY, r"\d(?:[/-]\d|[snrt])|dia "])
)
_DAY_WORDS = {
    word: n for word, n in (CARDINALS | ORDINALS).items() if not word.endswith(("a", "un"))
}
_SELDOM_A_DAY = re.compile(r"(?!hoy)[a-z]{3}\.?|\d/\d\d?|\d\d/\d")  # by itself: "sat", "1/4"
_BESIDE = re.compile(r"[ ,(*]{1,5}(?:the |el |dia )?")
_IS = re.compile(r"[ *]{1,3}(?:\(|(?:is|falls on|es|cae(?: en)?) (?:a |un )?)\**")

_HOUR = "|".join(word for word, n in CARDINALS.items() if 1 <= n <= 12 and word != "un")
_SPOKEN = rf"(?:half past )?(?:{_HOUR})(?: y media| y cuarto|[ -]thirty)?"
_IN_WORDS = re.compile(
    rf"\b(?:(?:(?:a|desde|hasta) (?:las|la(?= una))|at|until|till) {_SPOKEN}"
    rf"|(?:de|from) {_SPOKEN} (?:a|to) {_SPOKEN}|from {_SPOKEN}(?= in the))"
    r"(?=[.,;:!?)*]|$| (?:de la|del?|en|por|para|y|o|hoy|manana|o'clock|[ap]m|on|in|for|to\w*)\b)"
    r"|\b(?:noon|midday|mediodia|midnight|medianoche)\b"
)
_A_CLOCK = re.compile(
    rf"(?:(?P<hour>\d\d?)(?:[:.H](?P<minute>[0-5]\d))?(?::\d\d)?|\b(?P<noon>noon|mid[dn]\w+"
    rf"|medi[oa][dn]\w+)|\b(?P<past>half past )?(?P<word>{_HOUR})\b(?:(?P<half> y media|[ -]thirty)"
    rf"|(?P<quarter> y cuarto))?)"
    r"(?:(?P<am> ?a\.? ?m\b| in the morning| de la manana)|(?P<pm> ?p\.? ?m\b| de la (?:tarde"
    r"|noche)))?"
)
_SURELY_A_TIME = re.compile(
    rf":\d\d|H|{MERIDIEM}|\b(?:las?|at|until|noon|midday|mediodia)\b|(?<!\d)(?:[7-9]|1\d)\D+\d"
)
_LATE = re.compile(r"p\.? ?m\b|tarde|noche|evening|night")


class Day(NamedTuple):
    """A phrase such as "tomorrow, Friday 5 March", and every date that all its parts may mean.
    A weekday by itself has no `dates`."""

    start: int
    end: int
    weekday: int | None = None
    dates: frozenset[date] | None = None

    def could_be(self, day: date) -> bool:
        return self.weekday in (None, day.weekday()) and (self.dates is None or day in self.dates)

    @property
    def is_impossible(self) -> bool:
        return self.dates is not None and not any(map(self.could_be, self.dates))


class Clock(NamedTuple):
    """`minutes` after midnight: "at 4" has two readings."""

    start: int
    end: int
    minutes: tuple[int, ...]


@lru_cache(maxsize=256)
def read_days(text: str, today: date, known: frozenset[date] = frozenset()) -> list[Day]:
    """With no year or month, a date is a near one or one of the `known`."""
    if not _ANY_DAY.search(plain(text)):
        return []
    prose, days, last = masked(text).prose, list[Day](), ""
    for match in pausing(_part_of_a_day().finditer(prose)):
        kind = "near" if match["near"] else "weekday" if match["weekday"] else "date"
        dates = frozenset(_dates(match, today, known)) or None
        weekday = _weekday_number(match["weekday"]) if match["weekday"] else None
        if dates is None and weekday is None:
            continue
        gap = (prose, days[-1].end if days else 0, match.start())
        narrows = (last, kind) in (("near", "weekday"), ("near", "date"), ("weekday", "date"))
        explains = kind == "weekday" and days and days[-1].weekday is None and _IS.fullmatch(*gap)
        if explains or (narrows and _BESIDE.fullmatch(*gap)):
            day = days.pop()
            dates = dates & day.dates if dates and day.dates is not None else dates or day.dates
            weekday = day.weekday if weekday is None else weekday
            days.append(Day(day.start, match.end(), weekday, dates))
        else:
            days.append(Day(*match.span(), weekday, dates))
        last = "date" if match["alone"] else kind
    return [day for day in days if not _SELDOM_A_DAY.fullmatch(prose, day.start, day.end)]


@lru_cache(maxsize=256)
def read_times(text: str) -> list[tuple[int, list[Clock]]]:
    """Where each time or range of times begins, and its ends."""
    prose, _, stretches = masked(text)
    spans = [(a, b) for kind, a, b in stretches if kind == "time"]
    spans = [span for span in spans if _SURELY_A_TIME.search(prose, *span)]
    spans += [match.span() for match in _IN_WORDS.finditer(prose)]
    found, reached = [], 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= reached:
            clocks = (m for m in _A_CLOCK.finditer(prose, start, end + 16) if m.start() < end)
            found.append((start, [Clock(*m.span(), _minutes(m)) for m in clocks]))
            reached = end
    return found


def _weekday_number(name: str) -> int:
    return next(number for number, names in enumerate(_WEEKDAYS) if name[:3] in names)


@cache
def _part_of_a_day() -> re.Pattern[str]:
    nth = r"(?:st|nd|rd|th)?\b"
    a_range = r" ?(?:-|al? |to |until |till |hasta ) ?(?:\d|noon|midday|medio)"
    only_a_day = rf"{NO_UNIT}(?!/|{MERIDIEM}|{a_range}| (?:de |of )?{MONTH})"
    return re.compile(
        rf"\b(?:(?<!la )(?<!esta )(?<!from )(?P<near>{'|'.join(_FROM_TODAY)})\b"
        rf"|(?P<weekday>{WEEKDAY})\b(?:(?<=\b\w{{3}})\.)?"
        rf"(?:{_BESIDE.pattern}(?P<alone>{DAY}){nth}{only_a_day})?"
        rf"|(?<=on the |el dia )(?P<nth>{DAY}){nth}(?! floor){only_a_day}"
        rf"|(?:(?P<day>{DAY}|(?:twenty-)?[a-z]+(?= (?:de|of) )){nth} +(?:de "
        rf"|of )?(?P<month>{MONTH})|(?P<month2>{MONTH})\.? (?P<day2>{DAY}){nth}{NO_UNIT})"
        r"(?:(?:,| del?)? (?P<year>[12]\d{3})\b)?"
        r"|(?P<iso>20\d\d-\d\d-\d\d)|(?P<slashed>\d\d?/\d\d?)(?:/(?P<year2>20\d\d))?\b)"
    )


def _dates(part: re.Match[str], today: date, known: frozenset[date]) -> Iterator[date]:
    year, pairs = part["year"] or part["year2"], []
    if part["near"]:
        yield today + timedelta(_FROM_TODAY[part["near"]])
    elif number := part["alone"] or part["nth"]:
        near = (today + timedelta(ahead) for ahead in range(-7, 31))
        yield from (day for day in (*near, *known) if day.day == int(number))
    elif part["iso"]:
        year, pairs = part["iso"][:4], [(int(part["iso"][5:7]), int(part["iso"][8:]))]
    elif part["slashed"]:
        first, second = map(int, part["slashed"].split("/"))
        pairs = [(first, second), (second, first)]
    elif name := part["month"] or part["month2"]:
        month = next(number for number, names in enumerate(_MONTHS, 1) if name[:3] in names)
        words = (part["day"] or part["day2"]).split("-")
        pairs = [(month, sum(int(w) if w.isdigit() else _DAY_WORDS.get(w, 99) for w in words))]
    for month, day in pairs:
        for candidate in [int(year)] if year else range(today.year - 1, today.year + 2):
            with suppress(ValueError):
                meant = date(candidate, month, day)
                if year or meant in known or -183 <= (meant - today).days <= 275:
                    yield meant


def _minutes(clock: re.Match[str]) -> tuple[int, ...]:
    if clock["noon"]:
        return (0 if clock["noon"] in ("midnight", "medianoche") else HALF_A_DAY,)
    hour = int(clock["hour"] or CARDINALS[clock["word"]])
    minute = int(
        clock["minute"] or (30 if clock["half"] or clock["past"] else 15 if clock["quarter"] else 0)
    )
    morning = 60 * (hour % 12) + minute
    if hour <= 12 and (clock["am"] or clock["pm"]):
        return (morning + HALF_A_DAY * bool(clock["pm"]),)
    late = _LATE.search(clock.string, clock.end(), clock.end() + 24)
    if hour > 12 or clock[0].startswith("0") or (clock["minute"] and hour > 6 and not late):
        return (60 * (hour % 24) + minute,)
    return morning, morning + HALF_A_DAY
