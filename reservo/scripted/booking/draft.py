"""The request being put together over one or more turns."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Literal

from reservo.engine.events import Json
from reservo.scripted.booking.ask import LAST, Preference, When, Which
from reservo.scripted.booking.intents import Intent

Gap = Literal["day", "which_day", "start", "length", "which_start"]

PERIODS = {
    "morning": (time.min, time(12)),
    "afternoon": (time(12), time.max),
    "evening": (time(17), time.max),
}


@dataclass(frozen=True)
class Draft:
    intent: Intent | None = None
    rooms: tuple[str, ...] = ()
    tiers: tuple[str, ...] = ()
    when: When = field(default_factory=When)
    people: int | None = None
    preference: Preference | None = None
    which: Which = field(default_factory=Which)
    proposed: bool = False

    @property
    def room(self) -> str | None:
        return self.rooms[0] if len(set(self.rooms)) == 1 else None

    @property
    def start(self) -> str:
        moment = datetime.combine(self.when.days[0], self.when.starts[0])
        return moment.isoformat(timespec="minutes")

    @property
    def hours(self) -> float | None:
        return in_hours(self.when.lengths[0]) if self.when.lengths else None

    @property
    def gaps(self) -> list[Gap]:
        """What to ask before there is a slot. The length may yet settle morning or evening."""
        when = self.when
        if len(when.days) > 1:
            return ["which_day"]
        given: dict[Gap, object] = {
            "day": when.days,
            "start": when.starts,
            "length": when.lengths or when.end,
        }
        missing = [gap for gap, value in given.items() if not value]
        return missing or (["which_start"] if len(when.starts) > 1 else [])


def in_hours(minutes: int) -> float:
    return minutes // 60 if minutes % 60 == 0 else round(minutes / 60, 2)


def when_of(slot: Json) -> When:
    """The time of a booking, a proposal or an alternative."""
    start = datetime.fromisoformat(slot["start"])
    return When((start.date(),), (start.time(),), (round(slot["hours"] * 60),))


def amended(old: When, new: When) -> When:
    """`new`, with what it leaves out taken from `old`."""
    starts = new.starts or old.starts
    if new.period and not new.starts:
        starts = tuple(start for start in starts if in_period(start, new.period))
    when = When(
        days=new.days or old.days,
        starts=starts,
        lengths=new.lengths or old.lengths,
        end=new.end or (None if new.lengths else old.end),
        period=new.period or old.period,
        shift=old.shift + new.shift,
        stretch=old.stretch + new.stretch,
        weeks=0 if new.days else old.weeks + new.weeks,
    )
    if when.weeks and when.days:
        days = tuple(day + timedelta(weeks=when.weeks) for day in when.days)
        when = replace(when, days=days, weeks=0)
    if when.shift and when.starts:
        when = replace(when, starts=tuple(_plus(s, when.shift) for s in when.starts), shift=0)
    if when.stretch and when.lengths:
        when = replace(when, lengths=(when.lengths[0] + when.stretch,), stretch=0)
    if when.end and when.starts:
        lengths = {start: (_minutes(when.end) - _minutes(start)) % 720 for start in when.starts}
        when = replace(when, lengths=(min(lengths.values()),), end=None)
    return when


def settled(when: When, context: Json) -> When:
    """Drop the readings that are past or outside opening hours, as long as one is left."""
    now = datetime.fromisoformat(context["now"])
    opens, closes = (_minutes(context.get(key, "00:00")) for key in ("opens", "closes"))
    length = when.lengths[0] if when.lengths else 30
    starts, days = when.starts, when.days

    def ahead(day: date, start: time) -> bool:
        return datetime.combine(day, start) >= now

    if len(starts) > 1:
        open_then = tuple(s for s in starts if opens <= _minutes(s) < closes) or starts[:1]
        starts = tuple(s for s in open_then if _minutes(s) + length <= closes) or open_then
        starts = tuple(s for s in starts if any(ahead(day, s) for day in days)) or starts
        starts = tuple(s for s in starts if when.period and in_period(s, when.period)) or starts
    days = tuple(d for d in days if any(ahead(d, s) for s in starts or [time.max])) or days[:1]
    return replace(when, days=tuple(sorted(days)), starts=tuple(sorted(starts)))


def matching(bookings: list[Json], which: Which) -> list[Json]:
    def fits(booking: Json) -> bool:
        held, wanted = when_of(booking), which.when
        return (
            which.number in (None, booking["booking_id"])
            and which.room in (None, booking["room"])
            and held.days[0] in (wanted.days or held.days)
            and held.starts[0] in (wanted.starts or held.starts)
            and (not wanted.period or in_period(held.starts[0], wanted.period))
        )

    found = list(filter(fits, bookings))
    if which.place:
        return found[LAST:] if which.place == LAST else found[which.place - 1 : which.place]
    return found


def in_period(start: time, period: str) -> bool:
    first, last = PERIODS[period]
    return first <= start < last


def _minutes(clock: time | str) -> int:
    hour, minute = str(clock).split(":")[:2]
    return int(hour) * 60 + int(minute)


def _plus(start: time, minutes: int) -> time:
    return (datetime.combine(date(2000, 1, 1), start) + timedelta(minutes=minutes % 1440)).time()
