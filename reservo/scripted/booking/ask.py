"""What one request says, as data."""

from dataclasses import dataclass
from datetime import date, time
from typing import Literal

from reservo.language.consent import Consent
from reservo.language.when.reading import Period
from reservo.scripted.booking.intents import Intent

Preference = Literal["cheapest", "biggest"]
LAST = -1


@dataclass(frozen=True)
class When:
    """More than one day or start means that the words allow each of them."""

    days: tuple[date, ...] = ()
    starts: tuple[time, ...] = ()
    lengths: tuple[int, ...] = ()  # minutes
    end: time | None = None
    period: Period | None = None
    shift: int = 0  # minutes later than it was
    stretch: int = 0  # minutes longer than it was
    weeks: int = 0  # weeks later than it was


@dataclass(frozen=True)
class Which:
    """What singles out one of the member's bookings."""

    number: int | None = None
    room: str | None = None
    when: When = When()
    place: int | None = None


@dataclass(frozen=True)
class Ask:
    text: str
    intent: Intent | None = None
    rooms: tuple[str, ...] = ()
    tiers: tuple[str, ...] = ()
    when: When = When()
    unclear: frozenset[str] = frozenset()  # a day, time, room, tier or series that cannot be
    people: int | None = None
    preference: Preference | None = None
    which: Which = Which()
    number: int | None = None  # a number by itself, whose meaning depends on what was asked
    place: int | None = None  # "the second one"
    consent: Consent | None = None
    small_talk: str | None = None
    off_topic: bool = False

    @property
    def has_details(self) -> bool:
        named = self.rooms or self.tiers or self.people or self.preference or self.unclear
        picked = self.number is not None or self.place or self.which != Which()
        return bool(named or picked or self.when != When())
