"""Rules for stretches of time: "hora y media", "in 20 minutes", "de 10 a 12", "until 6"."""

from dataclasses import dataclass
from fractions import Fraction

from reservo.language.when.clock import HOUR, MIDNIGHT, NOON, Clock, as_clock
from reservo.language.when.dates import Day
from reservo.language.when.grammar import CLOCK, DAY, LENGTH, NUMBER, Context, Rules
from reservo.language.when.reading import Period
from reservo.language.when.vocabulary import PERIOD

rules = Rules("time")

_AMOUNT = r"\d{1,4}(?:\.\d{1,3})?|\d/[1-9]"
_FRACTION = r"half|(?:[13] )?quarter|\d/[1-9]"
_NAMED = {"a": "1", "half": "1/2", "quarter": "1/4", "1 quarter": "1/4", "3 quarter": "3/4"}
_HOURS = "(?:hour|h)"
_TO = "(?:to|a|-|until)(?: the| at)?"
_EXTRA_MINUTES = rf"{NUMBER}(?= minute)|[1-5][05](?! {_TO} )"


@dataclass(frozen=True)
class Length:
    minutes: int

    def __post_init__(self) -> None:
        if self.minutes <= 0:
            raise ValueError("no time at all")


@dataclass(frozen=True)
class Delay:
    """A moment counted from now or, when it is a shift, from one that the caller may know."""

    minutes: int
    is_shift: bool = False


@dataclass(frozen=True)
class Span:
    start: Clock
    end: Clock

    def __post_init__(self) -> None:
        if not self.slots(None):
            raise ValueError("it ends before it starts")

    def slots(self, period: Period | None) -> list[tuple[int, int]]:
        """Each start and length that this may mean, the likeliest first."""
        ends = self.end.options() + (self.end.options("am") if self.end.hour == 12 else [])
        slots = [
            (start, min((end - start - 1) % MIDNIGHT + 1 for end in ends))
            for start in self.start.options(period)
        ]
        by_day = [(start, length) for start, length in slots if start + length < MIDNIGHT]
        short = [(start, length) for start, length in slots if length <= NOON]
        return [slot for slot in by_day if slot in short] or short or by_day


@dataclass(frozen=True)
class Until:
    end: Clock


@dataclass(frozen=True)
class PartOfDay:
    name: Period


def _amount(words: str | None) -> Fraction:
    return Fraction(_NAMED.get(words, words)) if words else Fraction()


@rules(rf"(?:({_AMOUNT}|a) )?{_HOURS} and (?:a )?({_FRACTION})")
def hours_then_fraction(_: Context, hours: str | None, fraction: str) -> Length:
    return Length(round(60 * (_amount(hours or "1") + _amount(fraction))))


@rules(rf"(?:(\d\d?) (?:and |(?=\d/)))?(?:a )?({_FRACTION}) (?:of )?(?:a |1 )?{_HOURS}")
def fraction_of_hours(_: Context, hours: str | None, fraction: str) -> Length:
    return Length(round(60 * (_amount(hours) + _amount(fraction))))


@rules(
    rf"({_AMOUNT}|a) (?:more )?{_HOURS}(?: (?:and )?({_EXTRA_MINUTES})(?: minute)?)?",
    rf"(\d):(\d\d) {_HOURS}",
)
def hours_and_minutes(_: Context, hours: str, minutes: str | None) -> Length:
    return Length(round(60 * _amount(hours)) + int(minutes or 0))


@rules(r"(\d{1,4}) minute")
def only_minutes(_: Context, minutes: str) -> Length:
    return Length(int(minutes))


@rules(rf"(?<!for )(?:at )?({LENGTH}) (after|past|before) (?:at )?({CLOCK})")
def from_a_time(_: Context, length: Length, way: str, clock: Clock) -> Clock:
    minutes = clock.options()[0] + length.minutes * (-1 if way == "before" else 1)
    return Clock(*divmod(minutes % MIDNIGHT, 60), "24h")


@rules(rf"for ({NUMBER}) day")
def whole_days(_: Context, days: str) -> Length:
    return Length(int(days) * 24 * 60)


@rules(
    rf"(?<!for )({LENGTH}) from now",
    rf"(?:in|^after) (?:about )?({LENGTH})(?: (?:from|since) now)?",
)
def from_now(_: Context, length: Length) -> Delay:
    return Delay(length.minutes)


@rules(rf"({NUMBER}) day (?:and )?(DELAY\d+)")
def days_further(_: Context, days: str, delay: Delay) -> Delay:
    return Delay(int(days) * MIDNIGHT + delay.minutes)


@rules(
    rf"({LENGTH}) ago",
    rf"hace ({LENGTH})",
)
def ago(_: Context, length: Length) -> Delay:
    return Delay(-length.minutes)


@rules(rf"({LENGTH}) (later|after|earlier|before)(?! (?:at |the )?[A-Z])")
def shifted(_: Context, length: Length, way: str) -> Delay:
    return Delay(length.minutes if way in ("later", "after") else -length.minutes, is_shift=True)


@rules(
    r"(?:right|free|available|libres?|disponibles?|from|since) now|now mismo|ahorita",
    rf"^(?:for )?now$|a (?:room|sala) (?:for )?now|(?<= )(?<!and )now(?= (?:for )?{LENGTH})",
)
def now(_: Context) -> Delay:
    return Delay(0)


@rules(
    rf"({NUMBER}) (?:to|a|-|until) ({HOUR})",
    rf"({CLOCK}) {_TO} ({HOUR})",
    rf"(?:from|of|since) ({HOUR}) {_TO} ({HOUR})",
)
def span(_: Context, start: Clock | str, end: Clock | str) -> Span:
    return Span(as_clock(start), as_clock(end))


@rules(rf"(?:from|of) (?:at )?({HOUR}) (?:of |on )?(?:the )?({DAY}) {_TO} ({HOUR})")
def span_around_day(_: Context, start: Clock | str, day: Day, end: Clock | str) -> tuple[Day, Span]:
    return day, Span(as_clock(start), as_clock(end))


@rules(rf"({DAY}) (?:at )?({CLOCK}) {_TO} ({DAY}) (?:at )?({CLOCK})")
def span_repeating_day(
    _: Context, day: Day, start: Clock, last_day: Day, end: Clock
) -> tuple[Day, Span] | None:
    return (day, Span(start, end)) if day == last_day else None


@rules(rf"(?:from|since) (?:{DAY} )?{CLOCK} {_TO} {DAY} {CLOCK}|SPAN\d+ (?:and )?[1-5][05]")
def half_understood(_: Context) -> Span:
    raise ValueError("a range over two days, or with minutes left over")


@rules(rf"(?:until|ending|ends|terminando(?: a)?)(?: the| at)? ({HOUR})")
def until(_: Context, end: Clock | str) -> Until:
    return Until(as_clock(end))


@rules(rf"(?:from|since) ({NUMBER})")
def start_only(_: Context, hour: str) -> Clock:
    return as_clock(hour)


@rules(f"({PERIOD})")
def part_of_day(_: Context, name: Period) -> PartOfDay:
    return PartOfDay(name)
