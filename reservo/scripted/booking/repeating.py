"""Proposing a booking like one that stands."""

from dataclasses import replace
from datetime import timedelta

from reservo.language.text import words
from reservo.scripted.booking import book, moving, own
from reservo.scripted.booking.follow import ENDS, STARTS
from reservo.scripted.booking.slots import each_day, settled, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import DAY, amended
from reservo.scripted.reading.request import Request
from reservo.scripted.script import Script


def repeat(talk: Talk, request: Request) -> Script[Answer]:
    """ "The same as Friday, but on Thursday", or "an hour right after my Friday booking"."""
    if talk.decided and talk.done == "move" and request.which and not request.said:
        return (yield from moving.move(talk, request))
    is_unbooked = talk.card or talk.draft.intent or talk.state == "cancelled"
    if is_unbooked and not (request.which or talk.held):
        return (yield from book.book(talk, request))
    held = yield from own.bookings(talk, request)
    if isinstance(held, Answer):
        return held
    if len(found := own.meant(talk, held, [request.which], request)) != 1:
        return (yield from book.book(talk, request))
    old, said = replace(slot_of(found[0]), ids=()), request.said
    if request.has("one_more_hour"):
        said = replace(said, lengths=(60,), stretch=0, left=())
    said_words = {*words(request.text)}
    from_its_end = bool(ENDS & said_words)
    if from_its_end and not said_words.isdisjoint(("starts", "begins", "empieza", *STARTS)):
        said = replace(said, left=(request.text,))  # "so that it ends as Friday's starts"
    after = request.has("after") or from_its_end
    is_beside = (after or request.has("before")) and abs(said.shift) < DAY and not said.dated
    if is_beside and (from_its_end or not said.shift):
        lengths = said.lengths or ((60,) if request.says("hour", "hora") else old.lengths)
        said = replace(said, shift=said.shift + (old.lengths[0] if after else -lengths[0]))
        said = said if said.end else replace(said, lengths=lengths)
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
