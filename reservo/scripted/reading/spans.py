"""A span is a name, a known phrase, a number or an unknown word. A message is a row of them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from reservo.language.text import Lang
from reservo.language.tokens import Token
from reservo.language.when import time_word
from reservo.scripted.reading import vocabulary

ROOT = 5  # letters of a word that count: "invitado" and "invitar" are one, in any language
MOST_HOURS = 8  # a higher number by itself is no length
PAUSES = ("stop", "comma")
BREAKS = (*PAUSES, "so", "reason", "but")
SIZES = ("cheapest", "medium", "biggest", "bigger", "other")
NAMES = ("room_name", "tier_name", "number", "people", "id", "person", "no_room", "no_tier")
DETAILS = (*NAMES, *SIZES, "any_room", "place", "ordinal", "one_more_hour", "opening", "closing")
DAYS = ("WEEKDAY", "TODAY", "TOMORROW", "MONTH", "date")
CLOCKS = ("number", "clock", "AM", "PM", "HALF", "NOON")
SORTS = {
    "day": DAYS,
    "length": ("HOUR", "H", "MINUTE", "WEEK"),
    "time": CLOCKS,
    "room": ("room_name", *SIZES),
}

_SUFFIXES = ("st", "nd", "rd", "th", "ish")
_LINKS = {"an", "of", "de", "del", "la", "in", "the", "y", "and", *_SUFFIXES}
_AFTER_A_NUMBER = "HOUR H MINUTE AM PM OCLOCK DAY WEEK MONTH HALF MORNING TARDE AFTERNOON EVENING"
_GOES_ON = {
    **dict.fromkeys(("clock", "ordinal"), f"{_AFTER_A_NUMBER} NOON number"),
    **dict.fromkeys(("HALF", "QUARTER"), "HOUR PAST"),
    **dict.fromkeys(("WEEKDAY", "TOMORROW"), "MORNING AFTERNOON EVENING"),
    "number": f"{_AFTER_A_NUMBER} NOON number ordinal",
    **{"HOUR": "HALF", "PAST": "number", "MONTH": "number", "NEXT": "WEEKDAY WEEK"},
}
_TO = ("to", "a", "a las", "-", "through", "until", "hasta las")
_SMALL = ("filler", "at", "to", "for", "and", "instead", "courtesy", "also", "may", "all", *PAUSES)
_OPEN_KINDS = ("word", "filler", "at", "to", "for", "stop", "comma")


@dataclass(frozen=True)
class Setting:
    """What a reading depends on, besides the message."""

    rooms: tuple[str, ...] = ()
    tiers: tuple[str, ...] = ()
    lang: Lang = "es"
    now: datetime = datetime.min
    opens: str = "00:00"
    closes: str = "24:00"


@dataclass(frozen=True, eq=False)
class Span:
    kind: str
    tokens: tuple[Token, ...]
    typed: str
    value: Any = None

    @cached_property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @cached_property
    def of_time(self) -> str:
        timely = self.kind in ("word", "filler") and not self.tokens[1:]
        return time_word(self.text).upper() if timely else ""

    @cached_property
    def is_detail(self) -> bool:
        return self.kind in DETAILS or bool(self.of_time)

    @property
    def is_unknown(self) -> bool:
        return self.kind == "word" and not self.is_detail and self.text not in _SUFFIXES

    @cached_property
    def shape(self) -> str:
        """What it has in common with the spans that could take its place."""
        if self.kind == "number" and not self.text.isalnum():
            return "date" if "/" in self.text else "clock"
        return self.of_time or (self.text[:ROOT] if self.kind in _OPEN_KINDS else self.kind)

    @cached_property
    def words(self) -> list[str]:
        if self.of_time or self.kind in NAMES:
            return [self.shape, *["'s"] * self.text.endswith("'s")]
        return [word[:ROOT] for word in self.text.split()] or ["?"]


Spans = tuple[Span, ...]
# What the next few spans make together: its kind, how many they are, and its value.
Claim = tuple[str, int, object] | None


def mentions_in(spans: Spans) -> list[range]:
    """The places of each detail, however many words it takes: "6th of April", "3 to 5pm"."""
    found: list[range] = []
    may_move = any(vocabulary.VERBS.get(span.kind) == "move" for span in spans)  # "from 3 to 5"
    for at in (at for at, span in enumerate(spans) if span.is_detail):
        between = [span.text for span in spans[found[-1].stop : at]] if found else ["."]
        last = spans[found[-1][-1]].shape if found else ""
        goes_on = spans[at].shape in _GOES_ON.get(last, "").split() and {*between} <= _LINKS
        goes_on &= not (between and spans[at].kind == "number" and last != "PAST")
        ranges = " ".join(between) in _TO and last in CLOCKS and spans[at].shape in CLOCKS
        dates = last == "WEEKDAY" and {*between} <= {"the"} and _is_a_date(spans[at:])
        if goes_on or dates or (ranges and not may_move):
            found[-1] = range(found[-1].start, at + 1)
        else:
            found.append(range(at, at + 1))
    return found


def sort_of(spans: Spans, places: range) -> str:
    shapes = {spans[at].shape for at in places}
    return next((sort for sort, own in SORTS.items() if shapes.intersection(own)), "other")


def _is_a_date(spans: Spans) -> bool:
    """After a weekday, the 10 of "the 10th" or "10 a las 4", and not of "10 to 4" or "10am"."""
    after = " ".join(span.text for span in spans[1:3])
    starts_a_time = any(s.kind in ("to", "and") or s.is_detail for s in spans[1:2])
    return spans[0].shape == "number" and (after == "a las" or not starts_a_time)


def is_bare(spans: Spans) -> bool:
    """Whether it is details and nothing else, as in "and Friday at 5"."""
    return all(span.is_detail or span.kind in _SMALL or span.text in _SUFFIXES for span in spans)


def phrase_around(spans: Spans, at: int) -> tuple[int, int]:
    """Where the stretch with no pause in it starts and ends."""
    start = next((n + 1 for n in reversed(range(at)) if spans[n].kind in BREAKS), 0)
    return start, next((n for n in range(at, len(spans)) if spans[n].kind in BREAKS), len(spans))
