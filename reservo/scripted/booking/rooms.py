"""Describing, quoting and finding rooms. Nothing here proposes."""

from dataclasses import replace
from datetime import time, timedelta
from itertools import product

from reservo.engine.events import Json
from reservo.scripted.booking import own, wording
from reservo.scripted.booking.follow import placed
from reservo.scripted.booking.merge import wanted
from reservo.scripted.booking.slots import (
    arguments,
    clock,
    gaps,
    in_hours,
    minute,
    quoted,
    settled,
    slot_of,
)
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.vocabulary import mentions
from reservo.scripted.script import MOST_CALLS, Call, Script, use
from reservo.scripted.view import Result
from reservo.scripted.voice import escape, paragraphs, suggestions

MOST_DAYS = 7
QUOTED = ("rooms", "tiers", "lengths")


def describe(talk: Talk, request: Request) -> Script[Answer]:
    """A question on the rooms leaves a booking in progress as it was."""
    is_theirs = request.has("mine", "have", "booked") and request.said.days and not talk.card
    if is_theirs:  # "will we fit in Friday's?"
        yield from own.notice(talk, request)
    said, last = request.said, talk.draft.slots[0]
    last = replace(last, rooms=last.rooms or tuple(item["room"] for item in talk.subject[:1]))
    rooms = tuple(room for part in request.parts for room in part.rooms)
    any_room = request.has("rooms", "advice") or (request.has("what") and not request.has("seats"))
    another = said.size or any_room or (said.people and request.has("room"))
    its = not rooms and (is_theirs or not another)
    said = replace(said, size="") if request.has("cheapest") and request.has("biggest") else said
    people = said.people or said.number or (last.people if request.has("advice") else 0)
    asked = replace(said, rooms=last.rooms if its else rooms, people=people)
    if request.has("except") and rooms:
        asked = replace(asked, rooms=(), avoid=rooms)
    answer = yield from rates(talk, asked)
    if talk.draft.intent != "book":
        talk.start("rooms", amended(last, asked) if talk.draft.intent == "find" else asked)
    if request.has("advice"):
        talk.asked = talk.asked if people else "people"
        return Answer(paragraphs(answer, talk.say("advice" if people else "advice_people")))
    return Answer(answer)


def rates(talk: Talk, asked: Details) -> Script[str]:
    listed = yield from use("list_rooms")
    if listed.failed or not listed.output["rooms"]:
        return wording.refusal(talk, listed) if listed.failed else talk.say("no_rooms")
    every = listed.output["rooms"]
    if not (rooms := suitable(every, asked)):
        largest = max(suitable(every, Details(rooms=asked.rooms)), key=lambda room: room["seats"])
        others = suitable(every, Details(people=asked.people))
        too_small = wording.reason(talk, largest | {"reason": "too_many_people"})
        return paragraphs(too_small, wording.room_list(talk, others) if others else "")
    talk.choices = [Details(rooms=(room["room"],)) for room in rooms]
    discounts = (
        talk.say("discount", tier=escape(tier["tier"]), percent=tier["discount_percent"])
        for tier in listed.output["tiers"]
        if tier["discount_percent"]
    )
    return paragraphs(wording.room_list(talk, rooms), " ".join(discounts))


def suitable(rooms: list[Json], slot: Details) -> list[Json]:
    """Of rooms or offers, cheapest first, those that a slot allows."""
    named = [room for name in slot.rooms for room in rooms if room["room"] == name]
    allowed = [r for r in (named if slot.rooms else rooms) if r["room"] not in slot.avoid]
    fitting = [room for room in allowed if room["seats"] >= slot.people]
    if slot.size == "medium":
        return sorted(fitting, key=lambda room: room["seats"])[len(fitting) // 2 :][:1]
    if slot.size == "biggest":
        return sorted(fitting, key=lambda room: room["seats"])[-1:]
    return fitting[:1] if slot.size == "cheapest" else fitting


def quote(talk: Talk, request: Request) -> Script[Answer]:
    if request.which or request.said.ids:  # "what would Friday's cost in the Studio?"
        which = replace(request.which, ids=request.which.ids + request.said.ids)
        yield from own.notice(talk, replace(request, parts=(which,)))
    theirs, slots = talk.subject, wanted(talk, request, "quote")
    parts = [placed(talk, part, request) for part in request.parts]
    if not all(part.rooms and part.lengths for part in parts):  # "Focus y Studio, basic y pro"
        each: Json = {n: tuple({v: v for s in slots for v in getattr(s, n)}) for n in QUOTED}
        slots = [replace(slots[-1], **each)]
    if rivals := tuple(r for out in request.ruled_out for r in out.rooms if request.has("except")):
        slots = [replace(slot, rooms=slot.rooms + rivals * bool(slot.rooms)) for slot in slots]
    if talk.draft.intent == "book" and talk.asked and not slots[0].lengths:
        return Answer((yield from rates(talk, slots[0])))  # the booking goes on
    if whose := "" if request.said.tiers else talk.other(request.said.person):
        slots = [replace(slot, tiers=talk.setting.tiers, person="") for slot in slots]
    if request.has("own_price"):
        slots = [replace(slot, tiers=()) for slot in slots]
    if request.has("full_price"):
        tiers = (yield from use("list_rooms")).output.get("tiers", [])
        plain = tuple(tier["tier"] for tier in tiers if not tier["discount_percent"])
        slots = [replace(slot, tiers=plain[:1]) for slot in slots]
    earlier = talk.choices if talk.draft.intent == "quote" and talk.asked == "yes" else []
    talk.start("quote", *slots)
    doubt = wording.doubts(talk, slots) or (whose and talk.say("each_tier", name=escape(whose)))
    if not slots[0].lengths:
        shown = yield from rates(talk, slots[0])
        talk.asked = "length"
        return Answer(paragraphs(doubt, shown, talk.say("quote_how_long")))
    if not slots[0].rooms:
        listed = yield from use("list_rooms")
        names = tuple(room["room"] for room in suitable(listed.output.get("rooms", []), slots[0]))
        if not names:
            return Answer((yield from rates(talk, slots[0])))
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


def _offer_to_move(talk: Talk, request: Request, slot: Details) -> str:
    if replace(slot, tiers=()) not in (slot_of(item) for item in talk.subject if "start" in item):
        talk.asked = "yes"
        return paragraphs(
            talk.say("shall_i_move"), suggestions([wording.command(talk, "move", slot)])
        )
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
    shown = yield from rates(talk, Details(rooms=tuple(item["room"] for item in talk.subject)))
    how = talk.say("how_priced", currency=talk.voice.currency)
    return Answer(paragraphs(how, shown, wording.listed(talk, talk.subject)))


def find(talk: Talk, request: Request) -> Script[Answer]:
    """While a move waits for its new time, this looks at that booking's day."""
    move, asked = talk.draft, talk.asked
    if move.intent != "move" or not asked or len(talk.subject) != 1:
        return (yield from _find(talk, request))
    talk.start("find", Details(days=slot_of(talk.subject[0]).days))
    answer = yield from _find(talk, request)
    if not talk.asked:
        talk.draft, talk.asked = move, asked
    return answer


def _find(talk: Talk, request: Request) -> Script[Answer]:
    slots, today = wanted(talk, request, "find"), talk.turn.now.date()
    if slots[0].between:
        first, last = max(slots[0].between[0], today), slots[0].between[1]
        days = [first + timedelta(n) for n in range(min(MOST_DAYS, (last - first).days + 1))]
        slots = [replace(slots[0], days=(day,), between=None) for day in days] or slots
    elif not slots[0].days and "day" not in slots[0].unclear:
        days = [*request.which.days, today][:1]  # "after Friday's booking"
        slots = [settled(replace(s, days=(days[0],)), talk.context, Details()) for s in slots]
    if mentions(request.text, "how_long"):  # the free hours from then on
        since = (min(slot.starts, default=time.min) for slot in slots)
        slots = [
            replace(slot, starts=(), lengths=(), window=(start, time.max), left=())
            for slot, start in zip(slots, since, strict=True)
        ]
    talk.start("find", *(slots if len(slots) == 1 else [replace(slots[0], days=())]))
    doubt, slots = wording.doubts(talk, slots), slots[:MOST_CALLS]
    if len(slots[0].days) != 1:
        return Answer(paragraphs(doubt, wording.question(talk, slots[0])))
    results = yield [check(slot, whole_day=len(slot.starts) != 1) for slot in slots]
    answers = [_found(talk, request, *each) for each in zip(slots, results, strict=True)]
    if len(slots) > 1 or not talk.asked:
        talk.choices, talk.asked = [], ""
        answers.append(talk.say("to_book"))
    return Answer(paragraphs(doubt, *dict.fromkeys(answers)))


def check(slot: Details, whole_day: bool = False) -> Call:
    when = {"start": slot.days[0].isoformat()} if whole_day else arguments(slot)
    limits = {"people": slot.people, "room": slot.room}
    return Call("check_availability", when | {key: value for key, value in limits.items() if value})


def _found(talk: Talk, request: Request, slot: Details, result: Result) -> str:
    if result.output.get("status") != "day":
        return offer(talk, slot, result)
    rooms = suitable(result.output["rooms"], slot)
    hours = wording.free_hours(talk, result.output | {"rooms": rooms}, slot)
    length = (slot.lengths or (60,))[0]
    late = request.has("latest")
    edges = [
        (minute(end) - length if late else minute(start), room["room"])
        for room in rooms
        for start, end in wording.stretches(room, replace(slot, lengths=(length,)))
    ]
    if not edges or not (late or request.has("earliest")):
        return hours
    start, room = (max if late else min)(edges, key=lambda edge: edge[0])
    best = replace(slot, rooms=(room,), starts=(clock(start),), lengths=(length,))
    talk.asked, talk.choices = "yes", [best]
    asking = talk.say(
        "latest" if late else "earliest", room=escape(room), start=f"{clock(start):%H:%M}"
    )
    return paragraphs(hours, asking, suggestions([wording.command(talk, "book", best)]))


def offer(talk: Talk, slot: Details, found: Result) -> str:
    """The rooms that are free at a time, to choose from."""
    if "options" not in found.output:
        return wording.refusal(talk, found)
    free = suitable(found.output["options"], slot)
    heading = talk.say("free_then" if free else "only_others")
    shown = wording.options(talk, heading, free or found.output["options"])
    if len(free) != 1:
        return shown
    talk.asked = "yes"
    return f"{talk.say('free_one', slot=wording.priced(talk, free[0]))} {talk.say('shall_i_book')}"
