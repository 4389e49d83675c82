"""Proposing a booking like one that stands."""

from dataclasses import replace
from datetime import timedelta

from reservo.scripted.booking import book, moving, own
from reservo.scripted.booking.slots import each_day, settled, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import amended
from reservo.scripted.reading.request import Request
from reservo.scripted.script import Script


def repeat(talk: Talk, request: Request) -> Script[Answer]:
    """ "The same as Friday, but on Thursday", or "an hour right after my Friday booking"."""
    if talk.decided and talk.done == "move" and request.which and not request.said:
        return (yield from moving.move(talk, request))
    if not (request.which or talk.held) and (talk.card or talk.draft.intent):
        return (yield from book.book(talk, request))
    held = yield from own.bookings(talk, request)
    if isinstance(held, Answer):
        return held
    if len(found := own.meant(talk, held, [request.which], request)) != 1:
        return (yield from book.book(talk, request))
    old, said = replace(slot_of(found[0]), ids=()), request.said
    if request.has("after", "before") and not (said.dated or said.shift):
        length = (said.lengths or old.lengths)[0]
        said = replace(said, shift=old.lengths[0] if request.has("after") else -length)
    elif said.between and request.shapes >= {"number", "WEEK", "NEXT"}:  # "the next three weeks"
        weeks = ((said.between[1] - said.between[0]).days + 1) // 7
        said = replace(said, between=None, days=(old.days[0] + timedelta(7),), times=weeks)
    elif said.every and not said.dated:  # "make it weekly"
        said = replace(said, days=(old.days[0] + timedelta(said.every),))
    elif not (said.dated or said.shift or said.rooms):
        old = replace(old, days=())
    slots = [settled(day, talk.context, old) for day in each_day(amended(old, said))]
    at_once = (slots[0].days, slots[0].starts) == (old.days, old.starts) and not request.has("same")
    return (yield from book.propose(talk, slots, request.is_firm and not at_once))
