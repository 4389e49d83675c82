"""Proposing one booking or several."""

from dataclasses import replace
from datetime import timedelta

from reservo.engine.events import Json
from reservo.scripted.booking import rooms, wording
from reservo.scripted.booking.follow import changes_nothing, is_the_card
from reservo.scripted.booking.merge import wanted
from reservo.scripted.booking.slots import (
    MOST_SLOTS,
    MOST_WEEKS,
    arguments,
    gaps,
    is_open,
    without_doubts,
)
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.vocabulary import is_first_name
from reservo.scripted.script import Call, Script
from reservo.scripted.view import Result
from reservo.scripted.voice import escape, paragraphs


def book(talk: Talk, request: Request) -> Script[Answer]:
    slots = wanted(talk, request, "book")
    if changes_nothing(talk, request, "book", slots):
        return wording.what_to_change(talk)
    if request.has("earliest", "latest") and not slots[0].starts:
        return (yield from rooms.find(talk, request))
    return (yield from propose(talk, slots, request.is_firm))


def propose(talk: Talk, slots: list[Details], is_firm: bool = True) -> Script[Answer]:
    doubt, whose = wording.doubts(talk, slots), talk.other(slots[0].person)
    person = whose if talk.context.get("staff") else ""
    cleared = [without_doubts(slot, person) for slot in slots]
    weekly = _is_weekly(cleared)
    most = MOST_WEEKS if weekly else MOST_SLOTS
    talk.start("book", *cleared[:most])
    if unfinished := [slot for slot in slots if gaps(slot)]:
        return Answer(paragraphs(doubt, (yield from _ask_for_more(talk, unfinished[0]))))
    if not is_firm or whose != person or any(slot.left or slot.zone for slot in slots):
        return wording.stop(talk, doubt, "book", slots)
    notes, slots = [doubt, talk.say("too_many_slots") if slots[most:] else ""], cleared[:most]

    if (slots[1:] and not weekly) or slots[0].people or not slots[0].room:
        checks = yield [rooms.check(slot) for slot in slots]
        if not slots[1:] and not _picks_itself(slots[0], checks[0]):
            return Answer(paragraphs(doubt, rooms.offer(talk, slots[0], checks[0])))
        cheaper = slots[0].size == "cheapest"
        slots, remarks = _in_free_rooms(talk, slots, checks)
        if cheaper and is_the_card(talk, "book", slots):
            return Answer(paragraphs(talk.say("none_cheaper"), wording.what_to_change(talk).text))
        notes += remarks
        if not slots:
            return Answer(paragraphs(*notes, talk.say("another_time")))
        talk.start("book", *slots)
    extra: Json = {"member": person} if person else {}
    if weekly:
        slots, extra = slots[:1], extra | {"weeks": len(slots)}
    results = yield [Call("book_room", {"room": s.room} | arguments(s) | extra) for s in slots]
    if results[0].output.get("reason") != "unknown_member":
        return wording.outcome(talk, results, *notes)
    own = [replace(slot, person="") for slot in talk.draft.slots]
    if not is_first_name(person):  # "for Acme" said what it is for
        return (yield from propose(talk, own))
    talk.start("book", *own)
    return wording.stop(talk, talk.say("no_member", name=escape(person)), "book", own)


def _is_weekly(slots: list[Details]) -> bool:
    """Such a series takes one call, and its card shows the weeks that clash."""
    first = slots[0]
    if gaps(first) or not first.room or first.people or not slots[1:]:
        return False
    weeks = (first.days[0] + timedelta(weeks=n) for n in range(len(slots)))
    return slots == [replace(first, days=(day,)) for day in weeks]


def _picks_itself(slot: Details, check: Result) -> bool:
    """With nothing to choose a room by, the member chooses."""
    narrowed = slot.people or slot.size or slot.rooms or slot.avoid
    return bool(narrowed and rooms.suitable(check.output.get("options", []), slot))


def _in_free_rooms(
    talk: Talk, slots: list[Details], checks: list[Result]
) -> tuple[list[Details], list[str]]:
    placed, remarks = [], []
    for slot, check in zip(slots, checks, strict=True):
        if free := rooms.suitable(check.output.get("options", []), slot):
            placed.append(replace(slot, rooms=(free[0]["room"],), size=""))
        else:
            why = {"reason": "taken"} | check.output
            remarks.append(wording.left_out(talk, wording.described(talk, slot), why))
    if placed and not slots[0].rooms and slots[0].size not in ("medium", "biggest"):
        remarks.append(talk.say("cheapest_fit"))
    return placed, remarks


def _ask_for_more(talk: Talk, slot: Details) -> Script[str]:
    """Ask for what is missing, next to whatever helps to answer."""
    shown = ""
    if slot.starts and not any(is_open(start, talk.context) for start in slot.starts):
        slot, shown = replace(slot, starts=()), talk.say("refused_closed", **talk.context)
        talk.start("book", slot)
    elif len(slot.days) == 1:
        (found,) = yield [rooms.check(slot, whole_day=len(slot.starts) != 1)]
        if found.failed or "reason" in found.output:
            return wording.refusal(talk, found)
        if not slot.starts and len(talk.draft.slots) == 1:
            shown = wording.free_hours(talk, found.output, slot)
    else:
        shown = yield from rooms.rates(talk, slot)
        if not talk.choices:  # no room will do
            return shown
        shown = "" if slot.room or slot.days else shown
    question = wording.question(talk, slot)
    told = "; ".join(filter(None, (wording.described(talk, s) for s in talk.draft.slots)))
    if told and not shown:
        return f"{talk.say('so_far', details=told)} {question}"
    return paragraphs(shown, question)
