"""Whether a slot can be had, and what is nearest when it cannot."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Protocol

from reservo.coworking.model import STEP, Booking, Refusal, Room, Slot, Space, clock

DAYS_SEARCHED = 7


class Diary(Protocol):
    """Who holds which room: as stored, or as it would be after a card."""

    @property
    def space(self) -> Space: ...

    def between(self, start: datetime, end: datetime) -> list[Booking]: ...


def slot_at(space: Space, room: Room, wall_time: datetime, hours: float) -> Slot:
    starts_at = space.instant(wall_time)
    if space.local(starts_at).replace(tzinfo=None) != wall_time:
        raise Refusal("no_such_time")  # the clocks skip it
    return Slot(room, starts_at, starts_at + space.length(hours))


def check_day(space: Space, day: date, now: datetime) -> None:
    if day < space.local(now).date():
        raise Refusal("past")
    if day > last_day(space, now):
        raise Refusal("too_far", max_days=space.max_days_ahead)
    if str(day.isoweekday()) not in space.open_days:
        raise Refusal("closed_day")


def check_rules(space: Space, slot: Slot, now: datetime) -> None:
    start = space.local(slot.starts_at)
    opens, closes = space.opening(start.date())
    if slot.starts_at < now:
        raise Refusal("past")
    check_day(space, start.date(), now)
    if slot.starts_at < opens or slot.ends_at > closes:
        raise Refusal("closed", opens=clock(space.opens_minute), closes=clock(space.closes_minute))
    if start.minute % 30:
        raise Refusal("off_step", step_minutes=30)


def last_day(space: Space, now: datetime) -> date:
    return space.local(now).date() + timedelta(days=space.max_days_ahead)


def free_slots(
    diary: Diary,
    rooms: Sequence[Room],
    day: date,
    length: timedelta,
    now: datetime,
    ignoring: int = 0,
) -> Iterator[Slot]:
    start, closes = diary.space.opening(day)
    if day > last_day(diary.space, now):
        return
    held = _held(diary, start, closes, ignoring)
    while start + length <= closes:
        if start >= now:
            slots = (Slot(room, start, start + length) for room in rooms)
            yield from (slot for slot in slots if not any(map(slot.overlaps, held)))
        start += STEP


def free_stretches(diary: Diary, room: Room, day: date, now: datetime) -> list[Slot]:
    stretches: list[Slot] = []
    for slot in free_slots(diary, [room], day, STEP, now):
        joins = stretches and stretches[-1].ends_at == slot.starts_at
        stretches.append(Slot(room, stretches.pop().starts_at, slot.ends_at) if joins else slot)
    return stretches


def alternatives(
    diary: Diary, wanted: Slot, people: int, now: datetime, ignoring: int = 0
) -> list[Slot]:
    """Up to three: another room at that time, and the nearest times before and after.

    A room smaller than the one asked for comes last.
    """
    space, length = diary.space, wanted.ends_at - wanted.starts_at
    rooms = [room for room in space.rooms if room.seats >= people]
    if not rooms:
        return []
    seats = max(people, wanted.room.seats)
    rooms.sort(key=lambda room: (room != wanted.room, room.seats < seats, abs(room.seats - seats)))
    room = rooms[0]
    asked = space.local(wanted.starts_at)
    first = min(max(asked.date(), space.local(now).date()), last_day(space, now))
    direction = -1 if first == last_day(space, now) else 1
    for offset in range(DAYS_SEARCHED):
        day = first + timedelta(days=offset * direction)
        target = space.instant(datetime.combine(day, asked.time()))
        free = list(free_slots(diary, rooms, day, length, now, ignoring))
        same_time = [slot for slot in free if slot.starts_at == target]
        in_room = [slot for slot in free if slot.room == room] or free
        before = [slot for slot in in_room if slot.starts_at < target][-1:]
        after = [slot for slot in in_room if slot.starts_at > target][:1]
        found = same_time[:1] + before + after
        if ignoring:  # where the booking already is, is nowhere to move it to
            found = [s for s in found if s not in _held(diary, s.starts_at, s.ends_at, 0)]
        if found:
            return sorted(found, key=lambda s: (s.room.seats < seats, abs(s.starts_at - target)))
    return []


def _held(diary: Diary, start: datetime, end: datetime, ignoring: int) -> list[Slot]:
    return [b.slot for b in diary.between(start, end) if not ignoring or b.id != ignoring]
