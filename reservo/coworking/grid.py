"""One day of a space, as half-hour rows with a cell for each room."""

from dataclasses import dataclass
from datetime import date, datetime
from math import ceil

from reservo.coworking.availability import last_day
from reservo.coworking.model import STEP, Booking, Room, Slot
from reservo.coworking.store import SpaceStore


@dataclass(frozen=True)
class Cell:
    """A booking that spans `rows`, or a slot that can be asked for, or neither."""

    booking: Booking | None = None
    rows: int = 1
    offer: Slot | None = None


def day_grid(store: SpaceStore, day: date, now: datetime) -> dict[datetime, list[Cell]]:
    """Cells by the instant at which their row starts. A cell that another spans is left out."""
    opens, closes = store.space.opening(day)
    held = store.between(opens, closes)

    def holder(room: Room, start: datetime) -> Booking | None:
        return next((b for b in held if b.slot.overlaps(Slot(room, start, start + STEP))), None)

    def cell(room: Room, start: datetime) -> Cell | None:
        if booking := holder(room, start):
            if start > opens and holder(room, start - STEP) is booking:
                return None
            return Cell(booking, rows=ceil((min(booking.slot.ends_at, closes) - start) / STEP))
        if start < now or day > last_day(store.space, now):
            return Cell()
        hour_is_free = start + STEP < closes and not holder(room, start + STEP)
        return Cell(offer=Slot(room, start, start + STEP * (2 if hour_is_free else 1)))

    starts = [opens + STEP * row for row in range((closes - opens) // STEP)]
    rooms = store.space.rooms
    return {start: [c for room in rooms if (c := cell(room, start))] for start in starts}
