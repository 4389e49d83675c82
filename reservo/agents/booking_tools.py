"""booking_agent's tools. None of them writes: those that would, return a proposal."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import Field

from reservo.agents.booking_actions import offers, propose, refused, unavailable, whose
from reservo.agents.booking_captions import finding, owing
from reservo.agents.desk import Desk
from reservo.coworking import availability, bookings, statement
from reservo.coworking.changes import Change, member_named, plan_together
from reservo.coworking.model import LOCAL, Booking, Member, Refusal, Room, Slot, clock
from reservo.coworking.store import SpaceStore
from reservo.engine import ToolError, tool
from reservo.engine.events import Json, Proposal, ToolCall, ToolResult
from reservo.engine.log import last_turn, only
from reservo.engine.results import pending_items
from reservo.engine.storable import to_json
from reservo.engine.tools import traced
from reservo.i18n import N_

MOST_LISTED = 30
MOST_WEEKS = 13

RoomName = Annotated[str, Field(description="A room's name, as the context gives it.")]
Start = Annotated[str, Field(description="Local time, YYYY-MM-DDTHH:MM.")]
Hours = Annotated[float, Field(description="Length in hours, in steps of 0.5.")]
BookingId = Annotated[int, Field(description="From list_my_bookings.")]
Whose = Annotated[str | None, Field(description="Staff only: a member's name, or * for everyone.")]


@traced(N_("Looks up the rooms"), finding)
@tool
def list_rooms(desk: Desk) -> Json:
    """The rooms with their seats and hourly rate before discounts, the tiers and opening hours."""
    space = desk.space
    return {
        "rooms": [_room(room) for room in space.rooms],
        "tiers": [{"tier": name, "discount_percent": off} for name, off in space.tiers.items()],
        "opens": clock(space.opens_minute),
        "closes": clock(space.closes_minute),
        "max_hours": space.max_hours,
    }


@traced(
    N_("Asks the price of {room}, {tier}, {hours} h"),
    lambda quote, _: _("{cents} cents", cents=quote["price_cents"]),
)
@tool
def get_quote(desk: Desk, room: RoomName, tier: str, hours: Hours) -> Json:
    """The price in cents of a room for some hours at a tier. It needs no date and books nothing."""
    space = desk.space
    try:
        price = space.price(space.room(room), space.tier(tier), hours)
    except Refusal as refusal:
        raise ToolError(f"{refusal.reason}: {to_json(refusal.facts)}") from None
    return {"price_cents": price}


@traced(N_("Checks what is free on {start}"), finding)
@tool
def check_availability(
    desk: Desk,
    start: Annotated[str, Field(description="Local YYYY-MM-DDTHH:MM, or YYYY-MM-DD for a day.")],
    hours: Hours = 1,
    people: Annotated[int, Field(ge=1)] = 1,
    room: str | None = None,
) -> Json:
    """The free rooms that seat `people` at that time, cheapest first, at the member's price; or
    why there is none, with alternatives. Given only a date, each room's free stretches that day."""
    space, moment, slots = desk.space, _wall_time(start, day_is_enough=True), []
    with desk.store() as store:
        try:
            rooms = [space.room(room)] if room else space.rooms
            fitting = [r for r in rooms if r.seats >= people] or [max(rooms, key=lambda r: r.seats)]
            if len(start) > len("YYYY-MM-DD"):
                slots = [availability.slot_at(space, r, moment, hours) for r in fitting]
            if fitting[0].seats < people:
                raise Refusal("too_many_people", room=fitting[0].name, seats=fitting[0].seats)
            if not slots:
                return _whole_day(desk, store, fitting, moment.date())
            free = _free(desk, store, slots)
            return {"status": "available", "options": offers(desk, free, desk.member)}
        except Refusal as refusal:
            others = availability.alternatives(store, slots[0], people, desk.now) if slots else []
            return unavailable(refusal) | {"alternatives": offers(desk, others, desk.member)}


@traced(N_("Prepares a booking of {room}, {start}"), finding)
@tool
def book_room(
    desk: Desk,
    room: RoomName,
    start: Start,
    hours: Hours,
    member: Annotated[str | None, Field(description="Staff only: who it is for.")] = None,
    weeks: Annotated[int, Field(ge=1, le=MOST_WEEKS, description="To repeat it weekly.")] = 1,
) -> Proposal | Json:
    """Propose a booking at the member's own tier. "pending" means that a card awaits their
    confirmation and nothing is booked yet. "unavailable" gives the reason and alternatives."""
    result = _propose(desk, _changes("book", start, weeks, room=room, hours=hours, member=member))
    if isinstance(result, Proposal) and _tier_last_quoted(desk) not in (None, result.terms["tier"]):
        for item in (result, result.items[0]):
            item.terms["quoted_tier"] = _tier_last_quoted(desk)
    return result


@traced(N_("Looks up the member's bookings"), finding)
@tool
def list_my_bookings(desk: Desk, member: Whose = None) -> Json:
    """The member's upcoming bookings, soonest first, with what cancelling each would cost now,
    and until when that is free."""
    with desk.store() as store:
        try:
            upcoming = store.upcoming(_one_or_all(desk, store, member), desk.now)
        except Refusal as refusal:
            return unavailable(refusal)
        listed = [
            _listed(desk, store, booking)
            | {"price_cents": booking.price_cents, "cancel_fee_cents": booking.cancel_fee(desk.now)}
            | {"free_until": f"{desk.space.local(booking.free_until):{LOCAL}}"}
            | ({"under_way": True} if booking.is_under_way(desk.now) else {})
            for booking in upcoming[:MOST_LISTED]
        ]
    return {"count": len(upcoming), "bookings": listed}


@traced(N_("Prepares to move booking #{booking_id}"), finding)
@tool
def move_booking(
    desk: Desk,
    booking_id: BookingId,
    start: str | None = None,
    room: str | None = None,
    hours: float | None = None,
) -> Proposal | Json:
    """Propose moving a booking. Its start, room and length stay unless given. One under way
    takes only `hours`, its new total length: 0 ends it now, with no refund."""
    return _propose(desk, _changes("move", start, booking_id=booking_id, room=room, hours=hours))


@traced(N_("Prepares to cancel booking #{booking_id}"), finding)
@tool
def cancel_booking(desk: Desk, booking_id: BookingId, waive_fee: bool = False) -> Proposal | Json:
    """Propose cancelling a booking. Do not call it to find out what cancelling would cost.
    Only staff may waive the fee."""
    return _propose(desk, _changes("cancel", booking_id=booking_id, waive_fee=waive_fee))


@traced(N_("Prepares to correct booking #{booking_id}"), finding)
@tool
def correct_booking(
    desk: Desk, booking_id: int, fix: Literal["waive_fee", "no_show", "undo_no_show"]
) -> Proposal | Json:
    """Staff only. Propose waiving a fee already charged, or marking or undoing a no-show."""
    return _propose(desk, _changes(fix, booking_id=booking_id))


@traced(N_("Looks up what is owed"), owing)
@tool
def get_statement(desk: Desk, month: str | None = None, member: Whose = None) -> Json:
    """What the member owes for a month (YYYY-MM, or this one): prices plus fees, with a line
    for each booking, past or to come."""
    first = statement.read_month(month or f"{desk.space.local(desk.now):%Y-%m}")
    if first is None:
        raise ToolError("month must be like 2030-01.")
    with desk.store() as store:
        try:
            who = _one_or_all(desk, store, member)
        except Refusal as refusal:
            return unavailable(refusal)
        charged = statement.lines(store, first, who)
        lines = [
            _listed(desk, store, b)
            | {"status": b.status, "price_cents": b.charged_cents, "fee_cents": b.fee_cents}
            | {"total_cents": b.owed_cents}
            for b in charged[:MOST_LISTED]
        ]
    return {
        "month": f"{first:%Y-%m}",
        "member": who.name if who else "*",
        "totals": [vars(total) for total in statement.totals(charged)],
        "count": len(charged),
        "lines": lines,
    }


PROPOSING = {
    book_room.name: (book_room, "book"),
    move_booking.name: (move_booking, "move"),
    cancel_booking.name: (cancel_booking, "cancel"),
    correct_booking.name: (correct_booking, ""),
}


def _changes(action: str, start: str | None = None, weeks: int = 1, **rest: Any) -> list[Change]:
    if start is None:
        return [Change(action, **rest)]
    first = _wall_time(start)
    return [
        Change(action, start=first + timedelta(weeks=n), week=n + 1 if weeks > 1 else 0, **rest)
        for n in range(weeks)
    ]


def _asked_this_turn(desk: Desk) -> list[Change]:
    """All that is going on the card. A round's calls run at once, so each reads the others'."""
    turn, asked = last_turn(list(desk.events)), []
    failed = {result.call for result in only(ToolResult, turn) if not pending_items([result])}
    for call in only(ToolCall, turn):
        if call.name in PROPOSING and call.seq not in failed:
            called, action = PROPOSING[call.name]
            with suppress(ToolError):
                arguments = called.validate(call.input)
                asked += _changes(arguments.pop("fix", action), **arguments)
    return asked


def _propose(desk: Desk, asked: list[Change]) -> Proposal | Json:
    """Of a series, the weeks that can be had are proposed, and the rest are `skipped`."""
    together = _asked_this_turn(desk)
    together += [change for change in asked if change not in together]
    with desk.store() as store:
        card, refusals = plan_together(store, desk.member, together, desk.now)
        if asked[0] not in card.planned and asked[0] not in refusals:  # a later call replaces it
            card, refusals = plan_together(store, desk.member, [*together, *asked], desk.now)
        items = [propose(desk, card, change) for change in asked if change in card.planned]
        if not items:
            return refused(desk, card, asked[0], refusals[asked[0]])
    if skipped := [
        {"start": f"{c.start:{LOCAL}}", "weekday": f"{c.start:%A}", "reason": refusals[c].reason}
        for c in asked
        if c in refusals
    ]:
        items[0].terms["skipped"] = skipped
    return Proposal(**vars(items[0]), items=items)


def _one_or_all(desk: Desk, store: SpaceStore, name: str | None) -> Member | None:
    return None if name == "*" and desk.member.is_staff else member_named(store, desk.member, name)


def _listed(desk: Desk, store: SpaceStore, booking: Booking) -> Json:
    slot = bookings.describe_slot(desk.space, booking.slot)
    owner = whose(desk, store, booking.member_id)
    return {"booking_id": booking.id, **owner, **slot, "currency": booking.currency}


def _tier_last_quoted(desk: Desk) -> str | None:
    quotes = [call.input for call in only(ToolCall, desk.events) if call.name == "get_quote"]
    named = str(quotes[-1].get("tier")) if quotes and isinstance(quotes[-1], dict) else ""
    return next((tier for tier in desk.space.tiers if tier.casefold() == named.casefold()), None)


def _free(desk: Desk, store: SpaceStore, slots: list[Slot]) -> list[Slot]:
    availability.check_rules(desk.space, slots[0], desk.now)
    held = [booking.slot for booking in store.between(slots[0].starts_at, slots[0].ends_at)]
    if free := [slot for slot in slots if not any(map(slot.overlaps, held))]:
        return free
    raise Refusal("taken")


def _whole_day(desk: Desk, store: SpaceStore, rooms: list[Room], day: date) -> Json:
    space = desk.space
    availability.check_day(space, day, desk.now)

    def stretches(room: Room) -> list[Json]:
        return [
            {
                "from": f"{space.local(s.starts_at):%H:%M}",
                "to": f"{space.local(s.ends_at):%H:%M}".replace("00:00", "24:00"),
            }
            for s in availability.free_stretches(store, room, day, desk.now)
        ]

    listed = [_room(room) | {"free": stretches(room)} for room in rooms]
    return {"status": "day", "day": day.isoformat(), "weekday": f"{day:%A}", "rooms": listed}


def _room(room: Room) -> Json:
    return {"room": room.name, "seats": room.seats, "rate_cents": room.rate_cents}


def _wall_time(text: str, day_is_enough: bool = False) -> datetime:
    shape = re.fullmatch(r"[12]\d{3}-\d\d-\d\d([T ]\d\d:\d\d(:00)?)?", text)
    if shape and (shape[1] or day_is_enough):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    raise ToolError("start must be a real local time with no zone, like 2030-01-31T09:30.")
