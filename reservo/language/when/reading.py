"""One way to understand what a message says about time."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

Period = Literal["morning", "afternoon", "evening"]


@dataclass(frozen=True)
class Reading:
    """Local wall time. What the message leaves out is None, so that turns can be merged."""

    day: date | None = None
    start: time | None = None
    end: time | None = None  # alone after "until 6"
    minutes: int | None = None
    day_stated: bool = False  # False when `day` is only the next time the clock shows `start`
    period: Period | None = None  # "por la mañana", when no hour was given
    shift: int | None = None  # minutes in "an hour later"; `start` counts them from now

    def __str__(self) -> str:
        if self.day and self.start:
            start = datetime.combine(self.day, self.start)
            moments = [start, start + timedelta(minutes=self.minutes)] if self.minutes else [start]
            return "/".join(moment.isoformat(timespec="minutes") for moment in moments)
        if self.start:
            return f"{self.start:%H:%M}"
        return str(self.day or self.minutes or self.period or f"/{self.end:%H:%M}")
