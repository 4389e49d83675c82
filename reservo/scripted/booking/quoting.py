"""Pricing a room, or a change to a booking. Nothing here proposes."""

from dataclasses import replace
from itertools import product

from reservo.engine.events import Json
from reservo.scripted.booking import own, rooms, wording
from reservo.scripted.booking.follow import placed
from reservo.scripted.booking.merge import wanted
from reservo.scripted.booking.slots import gaps, in_hours, quoted, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details
from reservo.scripted.reading.request import Request
from reservo.scripted.script import MOST_CALLS, Call, Script, use
from reservo.scripted.view import Result
from reservo.scripted.voice import escape, paragraphs, suggestions

QUOTED = ("rooms", "tiers", "lengths")


def quote(talk: Talk, request: Request) -> Script[Answer]:
    if request.which or request.said.ids:  # "what would Friday's cost in the Studio?"
        which = replace(request.which, ids=request.which.ids + request.said.ids)
        yield from own.notice(talk, replace(request, parts=(which,)))
    theirs, whose = talk.subject, "" if request.said.tiers else talk.other(request.said.person)
    slots = yield from _on_its_tiers(talk, request, _to_price(talk, request), whose)
    if talk.draft.intent == "book" and talk.asked and not slots[0].lengths:
        return Answer((yield from rooms.rates(talk, slots[0])))  # the booking goes on
    earlier = talk.choices if talk.draft.intent == "quote" and talk.asked == "yes" else []
    talk.start("quote", *slots)
    doubt = wording.doubts(talk, slots) or (whose and talk.say("each_tier", name=escape(whose)))
    if not slots[0].lengths:
        shown = yield from rooms.rates(talk, slots[0])
        talk.asked = "length"
        return Answer(paragraphs(doubt, shown, talk.say("quote_how_long")))
    if not slots[0].rooms:
        every = (yield from use("list_rooms")).output.get("rooms", [])
        names = tuple(room["room"] for room in rooms.suitable(every, slots[0]))
        if not names:
            return Answer((yield from rooms.rates(talk, slots[0])))
        slots = [replace(slots[0], rooms=names)]
    asked = [
        Call("get_quote", {"room": room, "tier": tier, "hours": in_hours(minutes)})
        for s in slots
        for room, tier, minutes in product(s.rooms, s.tiers or (talk.context["tier"],), s.lengths)
    ]
    asked = [call for n, call in enumerate(asked) if call not in asked[:n]]
    results = yield asked[:MOST_CALLS]
    talk.subject = [result.input | result.output for result in results if not result.failed]
    talk.choices = earlier * (len(asked) == 1) + [quoted(quote) for quote in talk.subject]
    series = wording.total(talk, talk.subject * len(slots)) if len(asked) == 1 else ""
    facts = paragraphs(doubt, wording.listed(talk, talk.subject), series)
    if failed := next((result for result in results if result.failed), None):
        return Answer(paragraphs(facts, (yield from _no_quote(talk, failed))))
    ready = len(asked) == 1 and not gaps(slots[0])
    if talk.card or whose:
        return Answer(facts, facts)
    if ready and slots[0].ids:
        talk.subject = theirs
        return Answer(paragraphs(facts, _offer_to_move(talk, request, slots[0])), facts)
    talk.asked = "yes"
    return Answer(paragraphs(facts, talk.say("shall_i_book" if ready else "offer_to_book")), facts)


def _to_price(talk: Talk, request: Request) -> list[Details]:
    slots = wanted(talk, request, "quote")
    parts = [placed(talk, part, request) for part in request.parts]
    if not all(part.rooms and part.lengths for part in parts):  # "Focus y Studio, basic y pro"
        each: Json = {n: tuple({v: v for s in slots for v in getattr(s, n)}) for n in QUOTED}
        slots = [replace(slots[-1], **each)]
    rivals = tuple(r for out in request.ruled_out for r in out.rooms if request.has("except"))
    return [replace(slot, rooms=slot.rooms + rivals * bool(slot.rooms)) for slot in slots]


def _on_its_tiers(
    talk: Talk, request: Request, slots: list[Details], whose: str
) -> Script[list[Details]]:
    if request.has("full_price"):
        listed = (yield from use("list_rooms")).output.get("tiers", [])
        tiers = tuple(tier["tier"] for tier in listed if not tier["discount_percent"])[:1]
    elif request.has("own_price") or whose:
        tiers = () if request.has("own_price") else talk.setting.tiers
    else:
        return slots
    return [replace(slot, tiers=tiers, person="") for slot in slots]


def _offer_to_move(talk: Talk, request: Request, slot: Details) -> str:
    if replace(slot, tiers=()) not in (slot_of(item) for item in talk.subject if "start" in item):
        talk.asked = "yes"
        change = wording.command(talk, "move", slot)
        return paragraphs(talk.say("shall_i_move"), suggestions([change]))
    is_a_change = request.has("if", "si") and request.unknown and not slot.tiers
    return talk.say("left_over", words=escape(" … ".join(request.unknown))) if is_a_change else ""


def _no_quote(talk: Talk, failed: Result) -> Script[str]:
    """An error is no evidence, so the longest booking is looked up before it is stated."""
    if not failed.error.startswith("bad_length"):
        return wording.refusal(talk, failed)
    listed = yield from use("list_rooms")
    limit = {key: value for key, value in listed.output.items() if key == "max_hours"}
    return wording.reason(talk, {"reason": "bad_length"} | limit)


def explain(talk: Talk, request: Request) -> Script[Answer]:
    """Where the last price came from: the room's rate, and the tier's discount."""
    priced = Details(rooms=tuple(item["room"] for item in talk.subject))
    shown = yield from rooms.rates(talk, priced)
    how = talk.say("how_priced", currency=talk.voice.currency)
    return Answer(paragraphs(how, shown, wording.listed(talk, talk.subject)))
