"""Merging a request for a room with the one before it."""

from dataclasses import replace
from datetime import time
from itertools import dropwhile

from reservo.engine.events import Json
from reservo.scripted.booking.follow import NOT_BOOKED_YET, placed
from reservo.scripted.booking.slots import clock, each_day, gaps, matching, minute, settled, slot_of
from reservo.scripted.booking.talk import Draft, Talk
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.vocabulary import mentions

Slots = list[Details]

_REPLACED = ("days", "starts", "lengths")
SAME_SLOT = ("own_price", "full_price", "earliest", "latest", "same", "room_name", "price", "free")


def wanted(talk: Talk, request: Request, intent: str) -> list[Details]:
    """The slots of a request for a room, with whatever still holds of the last one."""
    parts = _shared([placed(talk, part, request) for part in request.parts])
    which, *ruled_out = (
        placed(talk, out, request) if out.days else out
        for out in (request.which, *request.ruled_out)
    )
    olds = _still_holds(talk, request, parts[0], intent)
    olds = olds[:1] if parts[0].times else olds  # a series starts again from its first
    kept, olds = _singled_out(olds, parts[0], which, ruled_out)
    if talk.asked and (unfinished := [old for old in olds if gaps(old)]):  # it answers for these
        kept, olds = kept + [old for old in olds if old not in unfinished], unfinished
    if intent == "book" and talk.card and _adds_a_slot(request) and parts[0].dated:
        kept += olds
    slots = [
        settled(_ruled_out(talk, request, ruled_out, day), talk.context, old)
        for old in olds
        for part in parts
        for day in each_day(_now(talk, request, _resized(talk, old, amended(old, part), part)))
    ]
    dated = [slot for slot in slots if slot.days or slot.unclear]
    slots = list(dict.fromkeys(kept + (dated if dated or (kept and ruled_out) else slots)))
    slots.sort(key=lambda slot: (slot.days, slot.starts) if kept else ())
    is_repeated = intent != "book" and Draft(intent, tuple(slots)) == talk.draft
    asks_more = request.has(*SAME_SLOT) or mentions(request.text, "how_long")
    if is_repeated and not asks_more:  # a change went unnoticed
        return [replace(slot, left=(request.text,)) for slot in slots]
    return slots


def _adds_a_slot(request: Request) -> bool:
    """Unlike "Thursday, and also two hours", which adds a change."""
    after = [*dropwhile(lambda span: span.kind != "also", request.spans)]
    shapes = {span.shape for span in after if span.is_detail}
    return bool(after) and not ("HOUR" in shapes and shapes <= {"number", "HOUR", "HALF"})


def _singled_out(
    olds: Slots, said: Details, which: Details, ruled_out: Slots
) -> tuple[Slots, Slots]:
    """Of several slots, those that a correction leaves alone, and those that it is about.
    A place, a day or a room points at some: "the second at 4", "the Studio on Friday"."""
    pointers = [
        Details(place=which.place or said.place),
        Details(days=which.days, rooms=which.rooms),
        Details(days=said.days),
        *(Details(days=out.days) for out in ruled_out),
        Details(rooms=said.rooms if said != Details(rooms=said.rooms) else ()),
    ]
    for pointer in filter(None, pointers if olds[1:] else []):
        if picked := matching(olds, pointer):
            only = said in (pointer, Details()) and not any(map(gaps, picked))  # "only Friday"
            only &= not ruled_out or bool(said)
            return [old for old in olds if not only and old not in picked], picked
    return [], olds


def _shared(parts: list[Details]) -> list[Details]:
    """In "Focus and Studio at 10", what one part says holds for the others unless they differ."""
    for n in range(1, len(parts)):
        parts[n] = amended(parts[n - 1], parts[n])
    return [*(amended(parts[-1], part) for part in parts[:-1]), parts[-1]]


def _still_holds(talk: Talk, request: Request, said: Details, intent: str) -> Slots:
    draft, card, has = talk.draft, talk.on_card("book"), request.has
    aside = not (draft.proposed and draft.intent == "book")  # a side question came after the card
    if intent == "book" and card.intent and aside and not (talk.asked or has("book")):
        draft = card
    if draft.intent not in NOT_BOOKED_YET:
        again = has("same", "also", "instead") or request.goes_on or request.label == "repeat"
        what_if = talk.card or said.stretch or request.which or said.ids or has("it")
        again |= intent == "quote" and bool(what_if)
        last = [slot_of(item) for item in talk.subject if "start" in item]
        last += talk.reverse.slots if talk.state == "cancelled" else ()
        free_day = Details(days=draft.slots[0].days * (draft.intent == "list"))
        ids = talk.held * (intent == "quote" and not talk.card)  # a yes then changes that booking
        return [replace(slot, ids=ids[:1]) for slot in last[:1] if again] or [free_day]
    whole = said.days and said.starts and said.lengths and (said.rooms or said.people)
    any_room = has("room", "rooms") and not (said.rooms or has("same", "instead"))
    if (whole or (any_room and draft.proposed and not talk.card)) and not has("also"):
        return [Details()]
    if intent == "book" and talk.asked == "yes" and not (said or draft.slots[0].lengths):
        return [amended(draft.slots[0], (*talk.choices, Details())[0])]
    if intent == "find" and mentions(request.text, "how_long"):
        return [replace(old, lengths=()) for old in draft.slots]
    if intent == "find" and request.says(
        "when", "what time", "cuando", "a que hora", "desde que hora"
    ):
        return [replace(old, starts=(), lengths=()) for old in draft.slots]
    which_room = any_room or (has("what") and draft.intent != "book") or request.ruled_out
    if intent == "find" and not said.rooms and which_room:
        return [replace(old, rooms=()) for old in draft.slots]
    return list(draft.slots)


def _resized(talk: Talk, old: Details, slot: Details, said: Details) -> Details:
    """A room that was chosen earlier gives way to a head count, or to "a bigger one"."""
    seats = talk.context.get("seats", {})
    if said.size == "other" and said.days:  # "another one on Friday"
        return replace(slot, size="", rooms=slot.rooms or old.rooms)
    if said.size in ("bigger", "other") and old.room:
        least = seats.get(old.room, 0) + 1 if said.size == "bigger" else 0
        avoid = tuple(room for room in seats if seats[room] < least or room == old.room)
        return replace(slot, size="", avoid=avoid)
    if said.size in ("bigger", "biggest", "medium") and seats and not (said.rooms or slot.avoid):
        place = len(seats) // 2 if said.size == "medium" else -1
        return replace(slot, size="", rooms=(sorted(seats, key=seats.get)[place],))  # free or not
    outgrown = not said.rooms and slot.room and slot.people > seats.get(slot.room, slot.people)
    return replace(slot, rooms=()) if outgrown else slot


def _now(talk: Talk, request: Request, slot: Details) -> Details:
    """To someone asking at 09:10, "now" means the next half hour."""
    now = talk.turn.now
    at_once = request.has("now") and not (slot.starts or slot.days or slot.dates)
    if at_once or (slot.days, slot.starts) == ((now.date(),), (now.time(),)):
        start = clock(minute(now.time()) + -now.minute % 30)
        return replace(slot, days=(now.date(),), starts=(start,))
    if request.has("earlier", "later") and not request.said and not talk.choices:
        return replace(slot, starts=())
    return slot


def _ruled_out(talk: Talk, request: Request, ruled_out: Slots, slot: Details) -> Details:
    """What a negation names cannot stand, whether it was said now or earlier."""
    seats = talk.context.get("seats", {})
    by_size = tuple(sorted(seats, key=seats.get))
    replaced: Json = {name: () for name in _REPLACED if getattr(request.said, name)}
    for out in () if request.said.shift else ruled_out:
        out = replace(out, **replaced)
        rooms = out.rooms + {"cheapest": by_size[:1], "biggest": by_size[-1:]}.get(out.size, ())
        first, last = out.window or (time.max, time.min)
        slot = replace(
            slot,
            rooms=tuple(room for room in slot.rooms if room not in rooms),
            avoid=slot.avoid + rooms,
            days=tuple(day for day in slot.days if day not in out.days + out.dates),
            starts=tuple(s for s in slot.starts if not (s in out.starts or first <= s < last)),
            lengths=() if out.end else tuple(n for n in slot.lengths if n not in out.lengths),
        )
        unusable = {*out.given()} - {*request.said.given()} & {
            "people",
            "place",
            "between",
            "person",
            "tiers",
        }
        is_both = {*out.rooms} & {*request.said.rooms}  # wanted, and ruled out
        if unusable or is_both or (out.number and not request.said):
            slot = replace(slot, left=tuple(s.typed for s in request.spans if s.is_detail))
    return slot
