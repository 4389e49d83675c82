"""Proposing to cancel one booking or several."""

from dataclasses import replace

from reservo.scripted.booking import book, own, wording
from reservo.scripted.booking.slots import matching, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details
from reservo.scripted.reading.request import Request
from reservo.scripted.script import Call, Script
from reservo.scripted.voice import paragraphs, suggestions

SPARES = ("not", "except", "keep", "instead", "but")
IFS = ("if", "si")


def cancel(talk: Talk, request: Request) -> Script[Answer]:
    if answer := (yield from _drop_unbooked(talk, request)):
        return answer
    parts, waive = list(request.parts), request.has("waive")
    doubt = wording.doubts(talk, [replace(part, left=request.left, zone=False) for part in parts])
    if request.has("keep") and not (doubt or request.ruled_out or talk.card):
        doubt = talk.say("keep_which")
    adds = (request.has("also") or request.goes_on) and not request.ruled_out
    if_free = request.has("if_free")
    by_number = all(part.ids and part == Details(ids=part.ids) for part in parts)
    if by_number and _is_plain(request) and not (doubt or request.ruled_out or adds or if_free):
        return (yield from propose(talk, [n for part in parts for n in part.ids], waive))
    held = yield from own.bookings(talk, request)
    if isinstance(held, Answer):
        return held
    found = own.meant(talk, held, parts, request)
    on_card = [booking for booking in held if slot_of(booking) in talk.on_card("cancel").slots]
    if on_card[1:] and request.ruled_out and not request.said:  # "keep Monday's too"
        found = [booking for booking in found if booking in on_card]
    named = sum(max(1, len(part.dates), len(part.ids)) for part in parts)
    picks = request.has("any_room", "more", "less") and not request.has("all", "both")
    several = (request.plural and not picks) or (request.ruled_out and on_card)
    days = request.story.days
    told = own.meant(talk, held, [Details(days=days)], request) if days else []
    is_torn = any(booking not in found for booking in told)
    orders = request.has("cancel", "drop", "give_up", "other") or on_card
    spares = request.has(*SPARES) and orders
    is_torn |= bool(request.ruled_out) and not spares  # "I can live without the second"
    if if_free and (costly := [booking for booking in found if booking.get("cancel_fee_cents")]):
        doubt = " ".join(wording.at_stake(talk, booking, True) for booking in costly)
    objects = found == on_card and request.has("not") and request.unknown
    if objects or (doubt and request.has("except")):  # what was found may be what to keep
        found = held
    if found and not doubt and (is_torn or not _is_plain(request)):
        doubt = talk.say("unsure_to_cancel")
    if doubt or not found or (len(found) > named and not several):
        talk.start("cancel")
        return own.which_one(talk, "cancel", found, held, doubt)
    numbers = [b["booking_id"] for b in held if b in found or (adds and b in on_card)]
    return (yield from propose(talk, numbers, waive))


def _is_plain(request: Request) -> bool:
    """Whether it asks to cancel and nothing else: no second thought, and no other time."""
    said, if_free = request.said, request.has("if_free")
    other_times = said.end or said.shift or (said.dated and request.has("before", "after", "later"))
    opens = request.spans[0].kind == "asks" or (request.spans[0].kind in IFS and not if_free)
    asks = opens or (request.has("asks") and "?" in request.text)
    asks |= request.has("same") and not request.has("cancel", "drop")  # "do the same with it"
    rivals = {day.weekday() for day in said.days}, {start.hour % 12 for start in said.starts}
    wavers = request.has("wavers", "or") or asks or other_times or max(map(len, rivals)) > 1
    return request.is_firm and not wavers


def _drop_unbooked(talk: Talk, request: Request) -> Script[Answer | None]:
    """What is only on a card, or still being asked about, is no booking to cancel."""
    card = talk.on_card("book")
    if card.slots[1:] and request.has("not") and not request.has("cancel", "drop", "keep"):
        return (yield from book.book(talk, request))  # "not Monday's" is what to leave out
    if card.intent and not request.has("all", "bookings"):
        dropped = [slot for part in request.parts for slot in matching(card.slots, part)]
        rest = [slot for slot in card.slots if slot not in dropped]
        if not rest:
            talk.draft, talk.asked, talk.choices = card, "", []
            if request.left or request.unknown or request.said.number:
                return wording.what_to_change(talk)
            return Answer(paragraphs(talk.say("only_a_card"), suggestions([talk.say("say_drop")])))
        if len(rest) < len(card.slots):
            return (yield from book.propose(talk, rest))
    named = request.said or talk.held or request.has("mine", "booking", "bookings")
    if talk.draft.intent == "book" and not (talk.draft.proposed or named):
        talk.start("")
        return Answer(talk.say("dropped"))
    return None


def propose(talk: Talk, numbers: list[int], waive: bool = False) -> Script[Answer]:
    talk.start("cancel", *(Details(ids=(number,)) for number in numbers))
    extra = {"waive_fee": True} if waive else {}
    results = yield [Call("cancel_booking", {"booking_id": n} | extra) for n in numbers]
    return wording.outcome(talk, results)
