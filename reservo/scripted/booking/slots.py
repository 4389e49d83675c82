"""Arithmetic on wanted slots: settling their readings, and matching them with bookings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from reservo.engine.events import Json
from reservo.language.formats import duration
from reservo.scripted.reading.details import DAY, Details

MOST_SLOTS, MOST_WEEKS = 8, 13


def slot_of(item: Json) -> Details:
    """A booking, a proposal or an alternative, as if the member had described it."""
    start = datetime.fromisoformat(item["start"])
    return Details(
        rooms=(item["room"],),
        days=(start.date(),),
        starts=(start.time(),),
        lengths=(round(item["hours"] * 60),),
        ids=(item["booking_id"],) if item.get("booking_id") else (),
        person=item.get("member") or item.get("terms", {}).get("member", ""),
    )


def quoted(quote: Json) -> Details:
    return Details(rooms=(quote["room"],), lengths=(round(float(quote["hours"]) * 60),))


def without_doubts(slot: Details, person: str = "") -> Details:
    """As it is remembered, once the member has been told what was not placed."""
    return replace(slot, left=(), zone=False, unclear=frozenset(), person=person)


def arguments(slot: Details) -> Json:
    """The time of a slot with no gaps, as the tools take it."""
    start = datetime.combine(slot.days[0], slot.starts[0]).isoformat(timespec="minutes")
    return {"start": start} | ({"hours": in_hours(slot.lengths[0])} if slot.lengths else {})


def in_hours(minutes: int) -> float:
    return minutes // 60 if minutes % 60 == 0 else round(minutes / 60, 2)


def gaps(slot: Details) -> list[str]:
    """What to ask before there is a slot. The length may yet settle morning or evening."""
    if len(slot.days) > 1:
        return ["which_day"]
    given = {"day": slot.days, "start": slot.starts, "length": slot.lengths or slot.end}
    if missing := [gap for gap, value in given.items() if not value]:
        return missing
    doubts = {"which_start": slot.starts[1:], "length": slot.lengths[1:], "times": slot.every}
    return [gap for gap, doubt in doubts.items() if doubt][:1]


def settled(slot: Details, context: Json, near: Details) -> Details:
    """Work out what is relative, and drop the readings that make less sense than another."""
    if slot.between and near.days and near.days[0] < slot.between[0]:  # "same time next week"
        first = slot.between[0]
        a_month = (slot.between[1] - first).days > 7
        day = first + timedelta(
            near.days[0].day - 1 if a_month else (near.days[0] - first).days % 7
        )
        slot = replace(slot, days=(day,), between=None) if day <= slot.between[1] else slot
    slot = _likeliest(slot, context, near)
    if slot.shift and len(slot.starts) == len(slot.days) == 1:
        slot = _shifted(slot, near)
    if slot.stretch and slot.lengths:
        slot = replace(slot, lengths=(slot.lengths[0] + slot.stretch,), stretch=0)
    if slot.end and slot.starts:
        turn = DAY if slot.end.hour > 12 else DAY // 2  # "until 5" is in either half of the day
        lengths = {start: (minute(slot.end) - minute(start)) % turn for start in slot.starts}
        least = min(lengths.values())
        starts = tuple(start for start in lengths if lengths[start] == least)
        slot = _likeliest(replace(slot, starts=starts, lengths=(least,), end=None), context, near)
    return slot


def _shifted(slot: Details, near: Details) -> Details:
    """In "an hour earlier, so at 9" the amount only repeats the hour, and has to agree with it."""
    by, start = timedelta(minutes=slot.shift), datetime.combine(slot.days[0], slot.starts[0])
    if abs(slot.shift) >= DAY and near.days and slot.days != near.days:
        agrees = start.date() - by in near.days
    elif abs(slot.shift) < DAY and slot.starts[0] not in near.starts:
        agrees = (start - by).time() in near.starts
    else:
        return replace(slot, days=((start + by).date(),), starts=((start + by).time(),), shift=0)
    lost = () if agrees else (duration(abs(slot.shift) / 60),)
    return replace(slot, shift=0, left=slot.left + lost)


def _likeliest(slot: Details, context: Json, near: Details) -> Details:
    now = datetime.fromisoformat(context["now"])
    closes = minute(context.get("closes", "24:00"))
    length, starts = (slot.lengths or (30,))[0], slot.starts
    first, last = slot.window or (time.min, time.max)
    are_rivals = len({minute(start) % (DAY // 2) for start in starts}) > 1  # two hours were named
    earlier = () if are_rivals else near.starts
    for sensible in (
        lambda start: is_open(start, context),
        lambda start: first <= start < last,
        lambda start: any(datetime.combine(day, start) >= now for day in slot.days),
        lambda start: any(abs(minute(start) - minute(s)) <= DAY // 6 for s in earlier),
        lambda start: minute(start) + max(length, 60) < closes,
    ):
        starts = tuple(filter(sensible, starts)) or starts
    if not any(is_open(start, context) for start in starts):
        starts = starts[:1]
    latest = max(starts, default=time.max)
    days = tuple(day for day in slot.days if datetime.combine(day, latest) >= now) or slot.days[:1]
    if slot.every:
        days = tuple(sorted(days))[:1]
    elif near.ids and now.date() in days:  # on a Tuesday, "move Monday's to Tuesday"
        days = (min(days, key=lambda day: abs(day - near.days[0])),)
    return replace(slot, days=tuple(sorted(days)), starts=tuple(sorted(starts)))


def is_open(start: time, context: Json) -> bool:
    opens, closes = context.get("opens", "00:00"), context.get("closes", "24:00")
    return minute(opens) <= minute(start) < minute(closes)


def each_day(slot: Details) -> list[Details]:
    """A slot for each of "Thursday and Friday", or of a series."""
    steps = (timedelta(n * (slot.every or 7)) for n in range(min(slot.times, MOST_WEEKS + 1)))
    dates = slot.dates or [day + step for step in steps for day in sorted(slot.days)[:1]]
    return [replace(slot, days=(day,), dates=(), every=0, times=0) for day in dates] or [slot]


def matching(slots: Sequence[Details], which: Details) -> list[Details]:
    """The bookings or choices that a description fits."""
    first_day, last_day = which.between or (date.min, date.max)
    first, last = which.window or (time.min, time.max)

    def shares(ours: Sequence[object], wanted: Sequence[object]) -> bool:
        return not wanted or any(value in wanted for value in ours)

    def weekly(days: tuple[date, ...]) -> Sequence[object]:
        """ "Mondays" fits every Monday."""
        return [day.weekday() for day in days] if which.every == 7 else days

    found = [
        slot
        for slot in slots
        if shares(slot.ids, which.ids)
        and shares(slot.rooms, which.rooms)
        and shares(weekly(slot.days), weekly(which.days + which.dates))
        and shares(slot.starts, which.starts)
        and all(first_day <= day <= last_day for day in slot.days)
        and all(first <= start < last for start in slot.starts)
    ]
    return found[which.place - (which.place > 0) :][:1] if which.place else found


def minute(clock: time | str) -> int:
    hour, minutes = str(clock).split(":")[:2]
    return int(hour) * 60 + int(minutes)


def clock(minutes: int) -> time:
    return time(*divmod(minutes % DAY, 60))
