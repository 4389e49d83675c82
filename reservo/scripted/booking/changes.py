"""Listing, moving and cancelling the member's own bookings."""

from dataclasses import replace

from reservo.engine.events import Json
from reservo.scripted.booking import phrases, wording
from reservo.scripted.booking.ask import Ask, When, Which
from reservo.scripted.booking.draft import Draft, amended, matching, settled, when_of
from reservo.scripted.booking.intent_cues import EVERY_ONE
from reservo.scripted.booking.wording import Answer
from reservo.scripted.script import Script, use
from reservo.scripted.view import View
from reservo.scripted.voice import paragraphs


def list_mine(view: View, draft: Draft, ask: Ask) -> Script[Answer]:
    voice = view.voice
    listed = yield from use("list_my_bookings")
    if listed.failed:
        return wording.outcome(voice, listed)
    bookings, count = listed.output["bookings"], listed.output["count"]
    if not bookings:
        return Answer(voice(phrases.NO_BOOKINGS))
    found = matching(bookings, Which(room=draft.room, when=draft.when))
    heading = voice(phrases.YOUR_BOOKINGS)
    heading = heading if found else f"{voice(phrases.NONE_MATCHES)} {heading}"
    more = voice(phrases.MORE_BOOKINGS, count=count) if count > len(bookings) else ""
    return Answer(paragraphs(heading, wording.booking_list(voice, found or bookings), more))


def cancel(view: View, draft: Draft, ask: Ask) -> Script[Answer]:
    number, note = draft.which.number, ""
    if number is None:
        if EVERY_ONE(ask.text):
            draft = replace(draft, which=replace(draft.which, place=1))
            note = view.voice(phrases.ONE_BY_ONE)
        booking = yield from _pick(view, draft)
        if isinstance(booking, Answer):
            return booking
        number = booking["booking_id"]
    result = yield from use("cancel_booking", booking_id=number)
    return wording.outcome(view.voice, result, note)


def move(view: View, draft: Draft, ask: Ask) -> Script[Answer]:
    voice, number = view.voice, draft.which.number
    if number is None or draft.gaps:
        booking = yield from _pick(view, draft)
        if isinstance(booking, Answer):
            return booking
        number = booking["booking_id"]
        if "day" in ask.unclear or (draft.when == When() and not draft.room):
            return Answer(voice(phrases.MOVE_WHERE, booking_id=number, slot=voice.slot(booking)))
        when = settled(amended(when_of(booking), draft.when), view.context)
        draft = replace(draft, when=when)
        if draft.gaps:
            return Answer(wording.question(voice, draft))
    target = {"start": draft.start, "hours": draft.hours} | (
        {"room": draft.room} if draft.room else {}
    )
    return wording.outcome(voice, (yield from use("move_booking", booking_id=number, **target)))


def _pick(view: View, draft: Draft) -> Script[Json | Answer]:
    """The one booking that the draft describes, or else the question to ask."""
    voice = view.voice
    listed = yield from use("list_my_bookings")
    if listed.failed:
        return wording.outcome(voice, listed)
    bookings = listed.output["bookings"]
    found = matching(bookings, draft.which)
    if len(found) == 1:
        return found[0]
    if not bookings:
        return Answer(voice(phrases.NO_BOOKINGS))
    question = voice(phrases.WHICH_BOOKING[str(draft.intent)])
    heading = question if found else f"{voice(phrases.NONE_MATCHES)} {question}"
    return Answer(paragraphs(heading, wording.booking_list(voice, found or bookings)))
