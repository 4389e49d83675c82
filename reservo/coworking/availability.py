"""Whether a slot can be had, and what is nearest when it cannot."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from reservo.coworking.model import STEP, Refusal, Room, Slot, Space, clock
from reservo.coworking.store import SpaceStore

DAYS_SEARCHED = 7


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


def check_free(store: SpaceStore, slot: Slot, now: datetime, ignoring: int = 0) -> None:
    check_rules(store.space, slot, now)
    if any(slot.overlaps(held) for held in _held(store, slot.starts_at, slot.ends_at, ignoring)):
        raise Refusal("taken")


def last_day(space: Space, now: datetime) -> date:
    return space.local(now).date() + timedelta(days=space.max_days_ahead)


def free_slots(
    store: SpaceStore,
    rooms: Sequence[Room],
    day: date,
    length: timedelta,
    now: datetime,
    ignoring: int = 0,
) -> Iterator[Slot]:
    start, closes = store.space.opening(day)
    if day > last_day(store.space, now):
        return
    held = _held(store, start, closes, ignoring)
    while start + length <= closes:
        if start >= now:
            slots = (Slot(room, start, start + length) for room in rooms)
            yield from (slot for slot in slots if not any(map(slot.overlaps, held)))
        start += STEP


def free_stretches(store: SpaceStore, room: Room, day: date, now: datetime) -> list[Slot]:
    stretches: list[Slot] = []
    for slot in free_slots(store, [room], day, STEP, now):
        joins = stretches and stretches[-1].ends_at == slot.starts_at
        stretches.append(Slot(room, stretches.pop().starts_at, slot.ends_at) if joins else slot)
    return stretches


def alternatives(
    store: SpaceStore, wanted: Slot, people: int, now: datetime, ignoring: int = 0
) -> list[Slot]:
    """Up to three: another room at that time, and the nearest times before and after."""
    space, length = store.space, wanted.ends_at - wanted.starts_at
    rooms = [room for room in space.rooms if room.seats >= people]
    if not rooms:
        return []
    room = wanted.room if wanted.room in rooms else rooms[0]
    asked = space.local(wanted.starts_at)
    first = min(max(asked.date(), space.local(now).date()), last_day(space, now))
    direction = -1 if first == last_day(space, now) else 1
    for offset in range(DAYS_SEARCHED):
        day = first + timedelta(days=offset * direction)
        target = space.instant(datetime.combine(day, asked.time()))
        free = list(free_slots(store, rooms, day, length, now, ignoring))
        same_time = [slot for slot in free if slot.starts_at == target]
        same_time.sort(key=lambda slot: (slot.room != room, slot.room.seats < room.seats))
        in_room = [slot for slot in free if slot.room == room] or free
        before = [slot for slot in in_room if slot.starts_at < target][-1:]
        after = [slot for slot in in_room if slot.starts_at > target][:1]
        if found := same_time[:1] + before + after:
            return sorted(found, key=lambda slot: abs(slot.starts_at - target))
    return []


def _held(store: SpaceStore, start: datetime, end: datetime, ignoring: int) -> list[Slot]:
    return [booking.slot for booking in store.between(start, end) if booking.id != ignoring]
