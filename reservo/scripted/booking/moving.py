"""Proposing to move or end a booking."""

from dataclasses import replace
from itertools import pairwise

from reservo.engine.events import Json
from reservo.scripted.booking import book, cancelling, own, wording
from reservo.scripted.booking.follow import STARTS, changes_nothing, placed
from reservo.scripted.booking.slots import (
    arguments,
    gaps,
    matching,
    settled,
    slot_of,
    without_doubts,
)
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details, amended, as_end
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.spans import Span
from reservo.scripted.reading.vocabulary import mentions
from reservo.scripted.script import Call, Script
from reservo.scripted.voice import paragraphs


def move(talk: Talk, request: Request) -> Script[Answer]:
    draft, which, where = talk.draft, request.which, request.said
    if request.parts[1:]:  # two moves that were not cut apart
        where = replace(where, left=tuple(s.typed for s in request.spans if s.is_detail)[-2:])
    sought = _sought(talk, request)
    points = request.says("there") or mentions(request.text, "there")  # unlike "is there"
    if sought and (points or not where):
        where = amended(sought, where)  # "move Friday's there"
    elif _is_not_booked_yet(talk, request):
        return (yield from book.book(talk, request)) if where else wording.what_to_change(talk)
    elif talk.state == "cancelled" and where and not (which or request.has("mine", "other")):
        return (yield from book.book(talk, replace(request, label="repeat")))  # "it" has gone
    held = yield from own.bookings(talk, request)
    if isinstance(held, Answer):
        return held
    if talk.on_card("book").intent and not _is_theirs(talk, held, request):  # it corrects that card
        wanted = replace(request, parts=(amended(which, where),), which=Details())
        return (yield from book.book(talk, wanted))
    asked_where = draft.intent == "move" and talk.asked in ("start", "choice")
    if asked_where and not _is_theirs(talk, held, request):
        which, where = Details(), amended(which, where)  # it answers "to when?"
    found, where = _named(talk, held, request, which, where)
    if found[1:] and sought and not request.plural:  # "mine" is the one of that day, or room
        alike = (Details(days=sought.days), Details(rooms=sought.rooms))
        fitting = (own.meant(talk, found, [each], request) for each in alike if each)
        found = next((some for some in fitting if len(some) == 1), found)
    same = talk.asked == "which" or not found or slot_of(found[0]).ids == draft.slots[0].ids
    goes_on = draft.intent == "move" and same and talk.decided != "declined"
    earlier = draft.slots if goes_on else (Details(),)
    if where.stretch and request.has("instead", "not"):  # in place of the card's, not on top of it
        earlier = tuple(replace(slot, lengths=()) for slot in earlier)
    if goes_on and where.shift and request.has("not") and where.shift != talk.change.shift:
        where = replace(where, shift=where.shift - talk.change.shift)
    where = _as_its_end(talk, placed(talk, where, request), request, goes_on)
    where = replace(amended(earlier[0], where), ids=(), person="")
    if not found or (found[1:] and not (request.plural or earlier[1:])):
        talk.start("move", replace(where, left=()))
        return own.which_one(talk, "move", found, held, wording.doubts(talk, [where]))
    return (yield from _move(talk, found, where, request))


def _sought(talk: Talk, request: Request) -> Details:
    """The slot that was just looked for, or asked for before "I mean instead of my 10am"."""
    draft, is_another = talk.draft, request.which or request.has("mine")
    was_sought = draft.intent == "find" or (draft.intent == "book" and is_another)
    if not was_sought or request.has("more", "extend"):
        return Details()
    slot = without_doubts(draft.slots[0])
    return replace(slot, window=None) if len(slot.days) == 1 else Details()


def _as_its_end(talk: Talk, where: Details, request: Request, goes_on: bool) -> Details:
    """An hour by itself is the end in "extend it to 1pm", and after "extend it until 6"."""
    is_an_hour = where.starts and where == Details(starts=where.starts)
    if not is_an_hour or request.has("move") or request.says(*STARTS):
        return where
    if request.has("extend") or (goes_on and talk.change.end):
        return replace(where, starts=(), end=as_end(where))
    of_its_length = goes_on and (talk.change.stretch or talk.change.lengths)
    is_bare = of_its_length and not request.shapes & {"AM", "PM", "clock"}
    return replace(where, left=(request.text,)) if is_bare and not request.has("at") else where


def _is_theirs(talk: Talk, held: list[Json], request: Request) -> bool:
    """Whether it speaks of a booking that stands."""
    if request.which.ids or request.has("mine", "booking"):
        return True
    return bool(own.meant(talk, held, [_surest(request.which)], request))


def _named(
    talk: Talk, held: list[Json], request: Request, which: Details, where: Details
) -> tuple[list[Json], Details]:
    """The bookings to move, and where to."""
    draft = talk.draft
    if which and not where and (talk.refused or request.has("same", "instead", "other")):
        where = talk.change  # "I meant Monday's", "the same with Monday's"
    if not which and talk.asked == "which" and len(talk.choices) == 1:
        which = Details(ids=talk.choices[0].ids)  # the one that it has just shown
    elif not (which or talk.held) and request.ruled_out:  # "Monday instead of Friday"
        which = request.ruled_out[0]
    elif draft.intent == "move" and draft.proposed and matching(draft.slots, which):
        which = Details()  # it speaks of the card's slot
    which = replace(which, ids=which.ids + where.ids)
    if where.place and talk.asked != "choice":  # "my next booking"
        which, where = replace(which, place=where.place), replace(where, place=0)
    plain = request if request.has("all") else replace(request, ruled_out=())
    found = own.meant(talk, held, [which], plain)
    if not found:  # an hour that it does not have may be the story's
        found = own.meant(talk, held, [_surest(which)], plain)
        if found and which.ids and (which.days or which.rooms):  # or these say where to
            lost = (*which.rooms, *map(talk.voice.day, which.days))
            where = replace(amended(which, where), left=(*where.left, *lost))
        elif which.starts and (request.has("to") if where.starts else where.days):  # or the new one
            where = replace(where, starts=where.starts or which.starts)
            where = replace(where, left=(*where.left, f"{which.starts[0]:%H:%M}"))
    if found[1:] and not (which or request.plural):
        return _by_its_day(talk, found, request, where)
    return found, where


def _by_its_day(
    talk: Talk, held: list[Json], request: Request, where: Details
) -> tuple[list[Json], Details]:
    """With no booking named, the story's day names one, or a day that nothing leads to."""
    leads = any(a.kind in ("to", "for") and b.of_time for a, b in pairwise(_telling(request)))
    if talk.asked == "which" and not leads:
        named, rest = where, Details()
    elif request.story.days or leads:
        named, rest = Details(days=request.story.days), where
    else:
        named, rest = Details(days=where.days), replace(where, days=())
    found = own.meant(talk, held, [named], request) if named else []
    return (found, rest) if len(found) == 1 else (held, where)


def _telling(request: Request) -> list[Span]:
    return [span for span in request.spans if span.kind != "filler" or span.is_detail]


def _surest(which: Details) -> Details:
    return Details(ids=which.ids) or Details(days=which.days, rooms=which.rooms) or which


def _is_not_booked_yet(talk: Talk, request: Request) -> bool:
    """ "Move it to 5" may be about the booking that is being put together."""
    preparing = (
        talk.draft if talk.draft.intent == "book" and not talk.held else talk.on_card("book")
    )
    mine = request.has("mine") and request.has("booking", "meeting") and not talk.card
    asked_which = (talk.draft.intent, talk.asked) == ("move", "which")
    slots = [slot for slot in preparing.slots if preparing.intent and not (mine or asked_which)]
    return bool(matching(slots, _surest(request.which)))


def _move(talk: Talk, found: list[Json], where: Details, request: Request) -> Script[Answer]:
    olds = [slot_of(booking) for booking in found]
    on_card = {slot.ids: slot for slot in talk.on_card("move").slots}
    slots = [
        _seated(talk, settled(amended(old, where), talk.context, on_card.get(old.ids, old)), old)
        for old in olds
    ]
    doubt = wording.doubts(talk, [replace(slot, person="") for slot in slots])
    talk.start("move", *(replace(without_doubts(where), ids=old.ids) for old in olds))
    talk.subject, talk.change = found, request.said or talk.change
    if not where or not slots[0].room:
        longer = request.has("extend", "shorten", "more")
        talk.asked = "stretch" if longer else "start"
        asking = talk.say("stretch_how_much" if longer else "move_where")
        return Answer(paragraphs(doubt, wording.listed(talk, found), asking))
    if unfinished := [slot for slot in slots if gaps(slot)]:
        return Answer(paragraphs(doubt, wording.question(talk, unfinished[0])))
    if changes_nothing(talk, request, "move", slots):
        return wording.what_to_change(talk)
    if doubt or not request.is_firm or request.has("wavers") or _belies(request, olds, slots):
        talk.start("move", *map(without_doubts, slots))
        return wording.stop(talk, doubt, "move", slots)
    others = [slot for ids, slot in on_card.items() if ids not in [old.ids for old in olds]]
    return (yield from propose(talk, others * (len(on_card) > 1) + slots))


def _belies(request: Request, olds: list[Details], slots: list[Details]) -> bool:
    """Whether "cut it to 3" has made it longer, or "extend it" no longer."""
    old, new = olds[0].lengths, slots[0].lengths
    return (request.has("shorten") and new > old) or (request.has("extend") and new <= old)


def _seated(talk: Talk, slot: Details, old: Details) -> Details:
    """A head count, or "a bigger one", chooses the room when none was named."""
    seats, now = talk.context.get("seats", {}), old.rooms[0]
    least = seats.get(now, 0) + 1 if slot.size == "bigger" else slot.people
    fitting = sorted((room for room in seats if seats[room] >= least), key=seats.get)
    if slot.rooms and (slot.rooms != old.rooms or now in fitting or not least):
        return slot
    fitting = [] if slot.size in ("other", "medium") else fitting
    return replace(slot, rooms=tuple(fitting[-1:] if slot.size == "biggest" else fitting[:1]))


def finish(talk: Talk, request: Request) -> Script[Answer]:
    """End a booking that is under way. One that has not started is cancelled."""
    held = yield from own.bookings(talk, request)
    if isinstance(held, Answer):
        return held
    if request.said.starts or request.said.end or request.said.shift or request.said.stretch:
        return (yield from move(talk, request))
    found = [b for b in own.meant(talk, held, [request.said], request) if b.get("under_way")]
    if len(found) != 1 or request.left or request.ruled_out:
        return (yield from cancelling.cancel(talk, request))
    talk.start("")
    results = yield [Call("move_booking", {"booking_id": found[0]["booking_id"], "hours": 0})]
    return wording.outcome(talk, results)


def propose(talk: Talk, slots: list[Details]) -> Script[Answer]:
    results = yield [
        Call("move_booking", {"booking_id": slot.ids[0], "room": slot.room} | arguments(slot))
        for slot in slots
    ]
    talk.draft = replace(talk.draft, intent="move", slots=tuple(slots))
    return wording.outcome(talk, results)
