"""The rooms, times, people and bookings that some spans name, and what they leave over."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import groupby
from typing import Any

from reservo.language.text import word_set
from reservo.language.tokens import Token, tokenise
from reservo.language.when import Found, find_when
from reservo.scripted.reading.spans import DAYS, SIZES, Setting, Span, Spans
from reservo.scripted.reading.vocabulary import entries

Window = tuple[time, time]

DAY = 24 * 60
PERIODS = {
    "morning": (time.min, time(12)),
    "afternoon": (time(12), time.max),
    "evening": (time(17), time.max),
    "am": (time.min, time(12)),
    "pm": (time(12), time(23, 59)),  # `amended` tells it from the afternoon
}
DAYS_LATER = {"next_day": 1, "previous_day": -1, "next_week": 7}
# The reader of times has first claim on these kinds.
SHARED = word_set("word number ordinal filler so to for at and or comma all what opening closing")
SCALES = {"double": 2, "halve": 0.5}


@dataclass(frozen=True)
class Details:
    """Several `days` or `starts` are readings to choose from. Several `dates` are all meant."""

    rooms: tuple[str, ...] = ()
    tiers: tuple[str, ...] = ()
    size: str = ""  # one of SIZES
    people: int = 0
    days: tuple[date, ...] = ()
    dates: tuple[date, ...] = ()
    between: tuple[date, date] | None = None  # "next week"
    every: int = 0  # days from one to the next, in a series whose days are not known yet
    times: int = 0  # in that series
    starts: tuple[time, ...] = ()
    window: Window | None = None  # "in the morning", "after 3"
    lengths: tuple[int, ...] = ()  # minutes
    end: time | None = None
    shift: int = 0  # minutes later than it was
    stretch: int = 0  # minutes longer than it was
    scale: float = 0  # times as long as it was
    same_end: bool = False
    unclear: frozenset[str] = frozenset()  # "day", "time", "room", "tier": to ask for again
    ids: tuple[int, ...] = ()
    place: int = 0  # in a list, from 1; -1 is the last
    number: int | None = None  # by itself: what is open says what it means
    person: str = ""
    avoid: tuple[str, ...] = ()  # rooms
    # About the words, rather than what they name:
    kinds: frozenset[str] = field(default=frozenset(), compare=False)
    left: tuple[str, ...] = field(default=(), compare=False)  # as typed
    zone: bool = field(default=False, compare=False)

    def __bool__(self) -> bool:
        return bool(self.given())

    def given(self) -> dict[str, Any]:
        return {name: value for name in _NAMED if (value := getattr(self, name))}

    def has(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    @property
    def dated(self) -> bool:
        return bool(self.days or self.dates or self.between or self.starts or self.window)

    @property
    def room(self) -> str | None:
        return self.rooms[0] if len(self.rooms) == 1 else None


_NAMED = [each.name for each in fields(Details) if each.compare]


@lru_cache(maxsize=2048)
def read_details(spans: Spans, setting: Setting) -> Details:
    found, tokens = _find_when(spans, setting)
    claimed = {token.start for token in found.claimed}
    unread = {token.start for token in found.unread}
    rest = [s for s in spans if not any(token.start in claimed for token in s.tokens)]

    def values(*kinds: str) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(span.value for span in rest if span.kind in kinds))

    kinds = frozenset(span.kind for span in rest)
    numbers = [span for span in rest if span.kind == "number" and span.value]
    unclear = {*found.unclear} | {part for part in ("room", "tier") if f"no_{part}" in kinds}
    stated = {
        "day": any(r.day_stated for r in found.readings),
        "time": any(r.start for r in found.readings),
    }
    unclear |= {part for part in stated if f"another_{part}" in kinds and not stated[part]}
    by_seats = any(s.kind == "people" and s.text.endswith(("seater", "seat")) for s in rest)
    least_will_do = by_seats or "any_room" in kinds
    details = Details(
        rooms=values("room_name"),
        tiers=values("tier_name"),
        size=next((size for size in SIZES if size in kinds), "cheapest" * least_will_do),
        people=(values("people") or (0,))[-1],
        unclear=frozenset(unclear),
        ids=values("id"),
        place=(values("place") or (0,))[0],
        number=numbers[0].value if len(numbers) == 1 else None,
        person=(values("person") or ("",))[0],
        scale=next((SCALES[kind] for kind in SCALES if kind in kinds), 0),
        same_end="same_end" in kinds,
        kinds=kinds,
        zone=bool(found.zone),
    )
    details = _with_times(details, found, tokens, setting.now.date())
    if days := sum(days for kind, days in DAYS_LATER.items() if kind in kinds):
        details = replace(details, shift=days * DAY)
    if found.repeat and found.repeat.every > 1 and not _names_a_day(spans):
        every, times = found.repeat.every, found.repeat.times or 0  # "make that weekly"
        details = replace(details, days=(), dates=(), every=every, times=times)
    if _by_weekday(spans):
        details = replace(details, every=7)
    if details.number and (details.starts and details.lengths):
        details = replace(details, number=None)
    placed = numbers if details.number else []
    left = [s for s in rest if s.kind in ("number", "ordinal", "one_more_hour")]
    left += [span for span in rest if span.shape == "HALF"]
    left += [span for span in rest if any(token.start in unread for token in span.tokens)]
    left += [s for s in rest if s.kind == "people"] if len(values("people")) > 1 else []
    if (named := [span.text for span in spans if span.is_detail]) in (["am"], ["pm"]):
        return Details(window=PERIODS[named[0]])
    runs = groupby(spans, key=lambda span: span in left and span not in placed)
    return replace(
        details, left=tuple(" ".join(s.typed for s in run) for lost, run in runs if lost)
    )


def _names_a_day(spans: Spans) -> bool:
    return any(span.shape.endswith(DAYS) or span.text in ("th", "el", "del") for span in spans)


def _by_weekday(spans: Spans) -> bool:
    """ "My Monday bookings" are those of every Monday."""
    triples = zip(spans, spans[1:], spans[2:], strict=False)
    named = (
        day.text for a, day, b in triples if a.kind in ("mine", "all") and b.kind == "bookings"
    )
    return any(word.endswith("day") and word != "today" for word in named)


def _find_when(spans: Spans, setting: Setting) -> tuple[Found, list[Token]]:
    """Another kind of span breaks a phrase about time, except for the "more" in "2 more hours".
    So does the "to" of "move it to 5", which would make that an end."""
    pricing = any(span.kind == "price" for span in spans)
    tokens: list[Token] = []
    gaps = 0
    for at, span in enumerate(spans):
        leads = span.kind == "to" and not any(s.is_detail for s in spans[max(at - 2, 0) : at])
        if span.kind not in SHARED or (leads and not _is_article(spans[at + 1 : at + 2])):
            gaps += span.kind != "more"
            continue
        for token in _by_the_clock(span, setting):
            hours = pricing and token.text == "h" and not _follows_at(tokens)  # not ten o'clock
            text = "horas" if hours else token.text.replace("week's", "week")
            tokens.append(replace(token, index=len(tokens) + gaps, text=text))
    return find_when(tokens, setting.now, setting.lang), tokens


def _is_article(spans: Spans) -> bool:
    return any(span.text in ("la", "las", "eso") for span in spans)


def _by_the_clock(span: Span, setting: Setting) -> Iterable[Token]:
    """The reader of times does not know the space, so "until closing" becomes "until 22:00"."""
    hours = {"opening": f"from {setting.opens}", "closing": f"until {setting.closes}"}
    if span.kind not in hours:
        return span.tokens
    return (replace(span.tokens[0], text=token.text) for token in tokenise(hours[span.kind], "en"))


def _follows_at(tokens: list[Token]) -> bool:
    return len(tokens) > 1 and tokens[-2].text in ("las", "a", "at")


def _with_times(details: Details, found: Found, tokens: list[Token], today: date) -> Details:
    readings, run = found.readings, found.dates
    days = tuple(dict.fromkeys(r.day for r in readings if r.day and r.day_stated))
    starts = tuple(dict.fromkeys(r.start for r in readings if r.start and not r.shift))
    written = {token.text for token in tokens}
    a_range = any(r.end for r in readings) and written.isdisjoint(entries()["units"])
    if a_range and days and today not in days:  # "8 to 9" is a working hour
        starts = tuple(start for start in starts if 8 <= start.hour < 12) or starts
    first = readings[0] if readings else None
    several = found.days if len(found.days) > 1 else ()
    spread = run and run.first != run.last and not days and not several
    endless = found.repeat and not several
    return replace(
        details,
        days=() if several else days,
        dates=several,
        between=(run.first or date.min, run.last or date.max) if run and spread else None,
        every=found.repeat.every if found.repeat and endless else 0,
        starts=tuple(s for s in starts if f"{s:%H:%M}" in written)[:1] or starts,
        lengths=tuple(dict.fromkeys(r.minutes for r in readings if r.minutes)),
        end=min((r.end for r in readings if r.end and not r.start), default=None),
        window=PERIODS[first.period] if first and first.period else None,
        shift=first.shift or 0 if first else 0,
    )


def amount(spans: Spans, setting: Setting) -> int:
    """The minutes of "half an hour", "two days" or a bare "2". Zero if it is none of these."""
    shapes, details = {span.shape for span in spans}, read_details(spans, setting)
    count = next((span.value for span in spans if span.kind == "number" and span.value), 1)
    if shapes & {"DAY", "WEEK"}:
        return 0 if "HOUR" in shapes else count * DAY * (7 if "WEEK" in shapes else 1)
    if minutes := abs(details.shift) or sum(details.lengths[:1]):
        return minutes + 60 * ("one_more_hour" in shapes)
    is_bare = not details.dated and shapes & {"number", "one_more_hour", "HOUR"}
    return 30 if "HALF" in shapes else count * (60 if count < 10 else 1) if is_bare else 0


def as_end(details: Details) -> time | None:
    """The one hour that these name, in working hours if it could be either half of the day."""
    hours = details.starts or ((details.end,) if details.end else ())
    if not hours and details.number and details.number < 24:
        hours = (time(details.number), time((details.number + 12) % 24))
    return min(hours, key=lambda hour: abs(hour.hour - 13.4), default=None)


def amended(old: Details, new: Details) -> Details:
    """`new`, with what it leaves out taken from `old`."""
    if new.end and new.lengths and not new.starts:  # "two hours, ending at 6"
        start = (new.end.hour * 60 + new.end.minute - new.lengths[0]) % (DAY // 2)
        starts = tuple(time(start // 60 + half, start % 60) for half in (0, 12))
        new = replace(new, starts=starts, end=None)
    stale: dict[str, Any] = {"unclear": frozenset(), "place": 0, "number": None}
    if new.days or new.dates or new.between or "day" in new.unclear:
        stale |= {"days": (), "dates": (), "between": None, "shift": 0}
    if new.dates:
        stale["every"] = 0
    if new.starts[1:] and old.window:  # "in the morning", and then "at 8"
        within = tuple(s for s in new.starts if max(old.window[0], time(7)) <= s < old.window[1])
        new = replace(new, starts=within or new.starts)
    if new.starts or "time" in new.unclear:
        stale |= {"starts": (), "window": None, "shift": 0}
    elif new.window:
        either = {s.replace(hour=(s.hour + h) % 24) for s in old.starts for h in (0, 12)}
        fitting = (s for s in sorted(either) if new.window[0] <= s < new.window[1])
        late = 8 if new.window == PERIODS["afternoon"] else 9  # 21:00 is no afternoon
        stale["starts"] = tuple(s for s in fitting if s in old.starts or 7 <= s.hour % 12 <= late)
    if new.lengths or new.end:
        stale |= {"lengths": (), "end": None, "stretch": 0}
    if new.rooms or new.size or new.avoid or "room" in new.unclear:
        stale |= {"rooms": (), "size": "", "avoid": ()}
    if "tier" in new.unclear:
        stale["tiers"] = ()
    if new.scale and old.lengths:
        new = replace(new, lengths=(round(old.lengths[0] * new.scale),), scale=0)
    if new.same_end and old.starts and old.lengths:
        end = datetime.combine(date.min, old.starts[0]) + timedelta(minutes=old.lengths[0])
        new, stale["lengths"] = replace(new, end=new.end or end.time(), same_end=False), ()
    kept = replace(old, **stale)
    sums: dict[str, Any] = {"shift": kept.shift + new.shift, "stretch": kept.stretch + new.stretch}
    words: dict[str, Any] = {name: getattr(new, name) for name in ("kinds", "left", "zone")}
    return replace(kept, **new.given() | sums | words)
