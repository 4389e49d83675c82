"""Rules for times of day: "15:30", "a las tres y cuarto", "ten past five pm", "noon"."""

from dataclasses import dataclass, replace

from reservo.language.when.grammar import CLOCK, DAY, NUMBER, Context, Rules
from reservo.language.when.vocabulary import PERIOD

rules = Rules("time")

HOUR = rf"(?:{CLOCK}|{NUMBER})"
NOON = 12 * 60
MIDNIGHT = 24 * 60
_FRACTIONS = {"half": 30, "quarter": 15, "3 quarter": 45}
_NOT_A_LENGTH = r"(?! (?:of )?(?:a )?(?:hour|h|minute|day)\b)"
_BEFORE = "(?:to|until|before|for at|for the)"
_LONGEST_BOOKING = 8  # hours: "8h" is a length, "9h" a time of day
_FIRST_MORNING_HOUR = 8  # "at 8" is likelier the morning, "at 7" the evening


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0  # negative in "a quarter to"
    half: str | None = None  # "am", "pm", a period of the day, or "24h"

    def __post_init__(self) -> None:
        if self.hour * 60 + self.minute > MIDNIGHT or self.minute > 59:
            raise ValueError("no such time")

    def options(self, period: str | None = None) -> list[int]:
        """The minutes after midnight that this may mean, the likeliest first."""
        half, hour = self.half or period, self.hour
        am, pm = hour % 12, hour % 12 + 12
        if half == "24h" or not 1 <= hour <= 12:
            hours = [hour]
        elif half == "evening" and am <= 3:
            hours = [am + 24]  # the small hours belong to the evening before
        elif half is None:
            hours = [12] if hour == 12 else [am, pm] if hour >= _FIRST_MORNING_HOUR else [pm, am]
        else:
            hours = [am if half == "am" else hour if half == "morning" else pm]
        return [hour * 60 + self.minute for hour in hours]


def as_clock(hour: Clock | str) -> Clock:
    if isinstance(hour, Clock):
        return hour
    return Clock(int(hour), half="24h" if hour.startswith("0") else None)


def _minutes(words: str) -> int:
    return _FRACTIONS.get(words) or int(words.replace(" ", ""))


@rules("(?:(?<!from )(15|20|25) to |12 )?(noon|midnight)")
def named(_: Context, minutes_to: str | None, name: str) -> Clock:
    return Clock(12 if name == "noon" else 24, -int(minutes_to or 0), "24h")


@rules("this time oclock")
def same_as_now(context: Context) -> Clock:
    return Clock(context.now.hour, context.now.minute, "24h")


@rules(
    rf"(?<=for )({NUMBER}):(\d\d){_NOT_A_LENGTH}",
    rf"(?<!for )({NUMBER}):(\d\d)(?::\d\d)?(?: h| hour)?",
    rf"({NUMBER})\.(\d\d){_NOT_A_LENGTH}",
    r"(\d\d)\.(\d\d) (?:h|hour)",
    rf"at ({NUMBER})(\d\d)(?: h| hour)?",
    rf"(?:at )?({NUMBER})(\d\d)(?= [ap]m| oclock)",
)
def in_figures(_: Context, hour: str, minute: str) -> Clock:
    return replace(as_clock(hour), minute=int(minute))


@rules(rf"(?:(at|for|in) )?({NUMBER}) h(?: (\d\d){_NOT_A_LENGTH})?(?! (?:before|after|later|ago))")
def with_an_h(_: Context, before: str | None, hour: str, minute: str | None) -> Clock | None:
    if before != "at" and (before or not _LONGEST_BOOKING < int(hour) < 24):
        return None
    clock = replace(as_clock(hour), minute=int(minute or 0))
    return clock if clock.hour < _FIRST_MORNING_HOUR else replace(clock, half="24h")


@rules(rf"(?:(?<=\d a )|(?<=\d to ))({NUMBER}) hour")
def end_in_hours(_: Context, hour: str) -> Clock | None:
    """In "de 10 a 12 horas" the word is no unit, but in "de 2 a 3 horas" it is."""
    return as_clock(hour) if int(hour) > _LONGEST_BOOKING else None


@rules(
    rf"(?<!for )({NUMBER}) hour(?= of (?:the )?(?:next )?{DAY} {PERIOD})",
    rf"at ({NUMBER}) hour",
)
def in_hours(_: Context, hour: str) -> Clock:
    return as_clock(hour)


@rules(
    rf"(?:at )?(half) ({NUMBER}){_NOT_A_LENGTH}",
    rf"(?<!for )({NUMBER}) minute from ({HOUR})",
    rf"(?:at )?(?:a )?(half|quarter|{NUMBER})(?: minute)? (?:past|after) (?:at )?({HOUR})",
)
def past_the_hour(_: Context, minutes: str, hour: Clock | str) -> Clock:
    return replace(as_clock(hour), minute=as_clock(hour).minute + _minutes(minutes))


@rules(
    rf"(?<!for )(?:at )?({NUMBER}) minute {_BEFORE} ({HOUR})",
    rf"(?:at )?(?:a |1 )?(quarter) (?:{_BEFORE}|of) ({HOUR})",
    rf"(?:at )?(5|10) for at ({HOUR})",
    r"(?<!from )(?<!of )(?:at )?(15|20|25) (?:to|until|for at) (\d|1[0-2])",
)
def to_the_hour(_: Context, minutes: str, hour: Clock | str) -> Clock:
    return replace(as_clock(hour), minute=-_minutes(minutes))


@rules(rf"(?:at )?({HOUR}) minus (?:a |1 )?(quarter|{NUMBER})(?: minute)?")
def hour_minus(_: Context, hour: Clock | str, minutes: str) -> Clock:
    return replace(as_clock(hour), minute=-_minutes(minutes))


@rules(
    rf"at ({HOUR}) and (3 quarter)",
    rf"(?<!for )(?:at )?({HOUR}) and (half|quarter){_NOT_A_LENGTH}",
    rf"(?<!for )({NUMBER}) (?:and )?([1-5]\d)(?= (?:of )?{DAY} {PERIOD})",
    rf"({NUMBER}) and ([1-5]\d)(?= [ap]m| {PERIOD})",
    rf"^({NUMBER}) (?:and )?([1-5][05])$",
    rf"(?:(?<=from )|(?<=to )|(?<=until ))({NUMBER}) (15|30|45)(?! th){_NOT_A_LENGTH}",
    rf"at ({HOUR}) (?:and|con) ({NUMBER})(?: minute)?{_NOT_A_LENGTH}",
    rf"at ({HOUR}) (?:oh )?(0 \d|[0-5]\d|(?<=oh )\d){_NOT_A_LENGTH}",
    rf"({NUMBER}) (0 \d|[0-5]\d)(?= [ap]m| oclock| {PERIOD})",
)
def hour_and_minutes(_: Context, hour: Clock | str, minutes: str) -> Clock:
    return replace(as_clock(hour), minute=_minutes(minutes))


@rules(rf"({HOUR})(?: oclock)? (am|pm|24h)")
def with_half(_: Context, hour: Clock | str, half: str) -> Clock:
    clock = as_clock(hour)
    if half == "am" and clock.hour > 12:
        raise ValueError("not a morning hour")
    return replace(clock, half=half)


@rules(rf"({HOUR})(?: oclock)? ({PERIOD})")
def with_period(_: Context, hour: Clock | str, period: str) -> Clock:
    clock = as_clock(hour)
    return clock if clock.half in ("am", "pm") else replace(clock, half=period)


@rules(
    rf"(?:at|by|after|before) ({NUMBER}){_NOT_A_LENGTH}",
    rf"({HOUR}) (?:oclock|ish|- ish)",
    rf"it to ({NUMBER})$",
    rf"(?<!hour )({NUMBER})(?= (?:of |on )?(?:the )?{DAY} {PERIOD})",
)
def bare_hour(_: Context, hour: Clock | str) -> Clock:
    return as_clock(hour)


@rules(rf"({DAY})(?: ({PERIOD}))? ({NUMBER})(?=$| for)")
def hour_after_day(_: Context, day: object, period: str | None, hour: str) -> tuple[object, Clock]:
    clock = as_clock(hour)
    return day, replace(clock, half=clock.half or period)


@rules(r"\d{1,3}:\d{1,3}")
def malformed(_: Context) -> Clock:
    raise ValueError("not hours and minutes")
