"""The bookings that the member has: which of them a request means."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from reservo.engine.events import Json
from reservo.scripted.booking import wording
from reservo.scripted.booking.slots import arguments, matching, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.vocabulary import VERBS
from reservo.scripted.script import Script, use
from reservo.scripted.voice import escape, paragraphs, suggestions


def bookings(talk: Talk, request: Request, everyone: bool = False) -> Script[list[Json] | Answer]:
    """The bookings of whoever is spoken of, or the answer if there are none."""
    whose, staff = "*" if everyone else person(talk, request), talk.context.get("staff")
    owned = (then for first, then in pairwise(request.spans) if first.text in ("his", "her"))
    if not whose and request.has(*VERBS) and any(not span.is_unknown for span in owned):
        return Answer(talk.say("whose"))
    if whose and not staff:
        offer = suggestions([talk.say("try_mine")])
        return Answer(paragraphs(talk.say("person", name=escape(whose)), offer))
    listed = yield from use("list_my_bookings", **({"member": whose} if whose else {}))
    if "bookings" not in listed.output:
        return Answer(wording.refusal(talk, listed))
    numbers = {number for part in (*request.parts, request.which) for number in part.ids}
    if staff and numbers - {booking["booking_id"] for booking in listed.output["bookings"]}:
        everyones = yield from use("list_my_bookings", member="*")
        named = [b for b in everyones.output.get("bookings", []) if b["booking_id"] in numbers]
        if named:
            return named
    held = listed.output["bookings"]
    those = request.has("both") and any(choice.ids for choice in talk.choices)
    if request.has(*VERBS) and (whose == "*" or those):  # only those just shown
        held = [booking for booking in held if slot_of(booking) in talk.choices]
    elif talk.decided == "done" and talk.subject[1:] and request.has("both", "place"):
        made = [(item["room"], item["start"]) for item in talk.subject]  # or just confirmed
        held = [booking for booking in held if (booking["room"], booking["start"]) in made]
    none = talk.say("no_bookings_of", name=escape(whose)) if whose else talk.say("no_bookings")
    none = talk.say("nobody_booked") if whose == "*" else none
    offer = whose.strip("*") and offer_the_past(talk, whose)
    return held or Answer(paragraphs(none, offer or suggestions([talk.say("try_book")])))


def person(talk: Talk, request: Request) -> str:
    """Another member, named now or owning the bookings that the talk is about. "*" is several."""
    named = [part.person for part in (*request.parts, request.which)]
    for_me = request.says("for me", "para mi") and not request.has(*VERBS)
    if not (for_me or request.has("mine", "have")):
        choices = [choice for choice in talk.choices if choice.rooms]
        named += ["*"] if len({choice.person for choice in choices}) > 1 else []
        owned = [*choices, *(slot_of(item) for item in talk.subject if "start" in item)]
        named += [slot.person for slot in owned]
    return talk.other(next(filter(None, named), ""))


def meant(talk: Talk, held: list[Json], parts: list[Details], request: Request) -> list[Json]:
    """The bookings that a request points at. With no description, those last spoken of."""
    held = _series(held) if request.has("series") else held
    slots = [slot_of(booking) for booking in held]
    found = [slot for which in parts for slot in _pointed_at(talk, slots, which, request)]
    for out in request.ruled_out:
        if out != Details(size="other"):
            found = [slot for slot in found if slot not in _pointed_at(talk, slots, out, request)]
    return [booking for booking, slot in zip(held, slots, strict=True) if slot in found]


def _series(held: list[Json]) -> list[Json]:
    """The bookings that share a room, a weekday and an hour, if only one set does."""
    sets = defaultdict[object, list[Json]](list)
    for booking in held:
        slot = slot_of(booking)
        sets[slot.rooms, slot.days[0].weekday(), slot.starts].append(booking)
    series = [bookings for bookings in sets.values() if bookings[1:]]
    return series[0] if len(series) == 1 else []


def _pointed_at(
    talk: Talk, slots: list[Details], which: Details, request: Request
) -> list[Details]:
    if which.number and (numbered := matching(slots, replace(which, ids=(which.number,)))):
        return numbered
    if request.has("newest"):
        return [] if which.place else sorted(slots, key=lambda slot: slot.ids)[-1:]
    place = which.place or (which.number or 0) * bool(talk.choices)
    if not (which or talk.held) and talk.asked == "which":
        place = 1 if request.has("earlier", "earliest") else -request.has("later", "latest")
    if place:
        shown = [choice for choice in talk.choices if choice.ids and not which.dated]
        return [
            slot for slot in matching(shown or slots, replace(which, place=place)) if slot in slots
        ]
    if which.size == "other" and which.dated and not talk.held:
        return []  # "not Friday's, the other" or "the other Friday one": the member will say
    if which.size == "other":
        return [slot for slot in matching(slots, which) if slot.ids[0] not in talk.held]
    if which.size and which.has("cheapest", "biggest") and not which.rooms:
        by_size = sorted((slot.rooms[0] for slot in slots), key=talk.context.get("seats", {}).get)
        which = replace(which, rooms=(by_size[0 if which.size == "cheapest" else -1],))
    if which.ids or which.rooms or which.dated or request.plural or request.ruled_out:
        any_week = replace(which, every=7) if _names_no_week(which, request) else which
        return matching(slots, which) or matching(slots, any_week)
    stays = request.has("extend", "more", "one_more_hour", "finish") and not talk.held
    under_way = [s for s in slots if stays and arguments(s)["start"] <= talk.context["now"]]
    return under_way or (matching(slots, Details(ids=talk.held)) if talk.held else slots)


def _names_no_week(which: Details, request: Request) -> bool:
    """Then "my Thursday booking" may be any week's."""
    dated = any(span.value == day.day for span in request.spans for day in which.days)
    return "WEEKDAY" in request.shapes and not (dated or request.says("this", "este", "next"))


def notice(talk: Talk, request: Request) -> Script[None]:
    """Take "it" to be the booking in "don't cancel Friday's" or "what if I miss Friday's?"."""
    said = request.said
    described = Details(rooms=said.rooms, days=said.days + said.dates, place=said.place)
    named = Details(ids=said.ids) or described
    if not (named or talk.held or said.person):
        return
    held = yield from bookings(talk, request)
    if isinstance(held, list) and (found := meant(talk, held, [named], request)):
        talk.start("list")
        talk.subject = found


def offer_the_past(talk: Talk, whose: str) -> str:
    return paragraphs(talk.say("past_too"), suggestions([talk.say("try_past", name=whose)]))


def which_one(talk: Talk, intent: str, found: list[Json], held: list[Json], doubt: str) -> Answer:
    shown = found or held
    talk.asked, talk.choices, talk.subject = "which", [slot_of(booking) for booking in shown], []
    asking = "cancel_this" if intent == "cancel" and not shown[1:] else f"which_to_{intent}"
    heading = (doubt, "" if found else talk.say("none_matches"), talk.say(asking))
    readings = [(intent, b) for b in shown] + [("move", b) for b in shown if not shown[1:]]
    ways = [talk.say(f"say_{to}_number", number=b["booking_id"]) for to, b in readings]
    offers = suggestions(ways if found or intent == "cancel" else [*ways[:2], talk.say("try_book")])
    return Answer(paragraphs(" ".join(filter(None, heading)), wording.listed(talk, shown), offers))
