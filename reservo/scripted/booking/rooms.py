"""Describing and finding rooms. Nothing here proposes."""

from dataclasses import replace
from datetime import time, timedelta

from reservo.engine.events import Json
from reservo.scripted.booking import own, wording
from reservo.scripted.booking.merge import wanted
from reservo.scripted.booking.slots import (
    arguments,
    clock,
    minute,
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
        day = (*request.which.days, today)[:1]  # "after Friday's booking"
        slots = [settled(replace(slot, days=day), talk.context, Details()) for slot in slots]
    if slots[0].starts and mentions(request.text, "how_long"):  # the free hours from then on
        window = (min(slots[0].starts), time.max)
        slots = [replace(slot, starts=(), lengths=(), window=window) for slot in slots]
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
    if rooms and slot.room and slot.window and mentions(request.text, "how_long"):
        return paragraphs(hours, _until_when(talk, rooms[0], slot))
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


def _until_when(talk: Talk, room: Json, slot: Details) -> str:
    """The first free stretch from the hour that was named, which a yes then books."""
    for start, end in wording.stretches(room, slot)[:1]:
        stay = Details(starts=(clock(minute(start)),), lengths=(minute(end) - minute(start),))
        talk.asked, talk.choices = "yes", [stay]
        return talk.say("free_from_to", start=start, end=end)
    return ""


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
