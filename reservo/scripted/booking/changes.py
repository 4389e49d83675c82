"""Listing, cancelling and moving the member's own bookings."""

from dataclasses import replace
from itertools import dropwhile

from reservo.engine.events import Json
from reservo.scripted.booking import book, wording
from reservo.scripted.booking.follow import changes_nothing, placed
from reservo.scripted.booking.slots import (
    arguments,
    each_day,
    gaps,
    matching,
    settled,
    slot_of,
    without_doubts,
)
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.clauses import VERBS
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.moves import ways_to_cut
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.vocabulary import mentions
from reservo.scripted.script import Call, Script, use
from reservo.scripted.voice import bullets, escape, paragraphs, suggestions


def bookings(talk: Talk, request: Request, everyone: bool = False) -> Script[list[Json] | Answer]:
    """The bookings of whoever is spoken of, or the answer if there are none."""
    whose, staff = "*" if everyone else person(talk, request), talk.context.get("staff")
    if whose and not staff:
        offer = suggestions([talk.say("try_my_bookings")])
        return Answer(paragraphs(talk.say("person", name=escape(whose)), offer))
    listed = yield from use("list_my_bookings", **({"member": whose} if whose else {}))
    if "bookings" not in listed.output:
        return Answer(wording.refusal(talk, listed))
    numbers = {number for part in request.parts for number in part.ids}
    if staff and numbers - {booking["booking_id"] for booking in listed.output["bookings"]}:
        everyones = yield from use("list_my_bookings", member="*")
        named = [b for b in everyones.output.get("bookings", []) if b["booking_id"] in numbers]
        if named:
            return named
    held = listed.output["bookings"]
    those = request.has("both") and any(choice.ids for choice in talk.choices)
    if request.has(*VERBS) and (whose == "*" or those):  # only those just shown
        held = [booking for booking in held if slot_of(booking) in talk.choices]
    none = talk.say("no_bookings_of", name=escape(whose)) if whose else talk.say("no_bookings")
    none = talk.say("nobody_booked") if whose == "*" else none
    return held or Answer(paragraphs(none, suggestions([talk.say("try_book")])))


def person(talk: Talk, request: Request) -> str:
    """Another member, named now or owning the bookings that the talk is about. "*" is several."""
    named = [part.person for part in request.parts]
    for_me = request.says("for me", "para mi") and not request.has(*VERBS)
    if not (for_me or request.has("mine", "have")):
        choices = [choice for choice in talk.choices if choice.rooms]
        named += ["*"] if len({choice.person for choice in choices}) > 1 else []
        owned = [*choices, *(slot_of(item) for item in talk.subject if "start" in item)]
        named += [slot.person for slot in owned]
    return talk.other(next(filter(None, named), ""))


def meant(talk: Talk, held: list[Json], parts: list[Details], request: Request) -> list[Json]:
    """The bookings that a request points at. With no description, those last spoken of."""
    slots = [slot_of(booking) for booking in held]
    found = [slot for which in parts for slot in _pointed_at(talk, slots, which, request)]
    for out in request.ruled_out:
        if out != Details(size="other"):
            found = [slot for slot in found if slot not in _pointed_at(talk, slots, out, request)]
    return [booking for booking, slot in zip(held, slots, strict=True) if slot in found]


def _pointed_at(
    talk: Talk, slots: list[Details], which: Details, request: Request
) -> list[Details]:
    if which.number and (numbered := matching(slots, replace(which, ids=(which.number,)))):
        return numbered
    place = which.place or which.number or 0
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
    if which.size in ("cheapest", "biggest") and not which.rooms:
        by_size = sorted((slot.rooms[0] for slot in slots), key=talk.context.get("seats", {}).get)
        which = replace(which, rooms=(by_size[0 if which.size == "cheapest" else -1],))
    if which.ids or which.rooms or which.dated or request.plural or request.ruled_out:
        return matching(slots, which)
    stays = request.has("extend", "more", "one_more_hour", "finish") and not talk.held
    under_way = [s for s in slots if stays and arguments(s)["start"] <= talk.context["now"]]
    return under_way or matching(slots, Details(ids=talk.held))


def notice(talk: Talk, request: Request) -> Script[None]:
    """Take "it" to be the booking in "don't cancel Friday's" or "what if I miss Friday's?"."""
    named = [part for part in (*request.parts, *request.ruled_out) if part] or [Details()]
    held = yield from bookings(talk, request)
    if isinstance(held, list) and (
        found := meant(talk, held, named, replace(request, ruled_out=()))
    ):
        talk.start("list")
        talk.subject = found


def list_mine(talk: Talk, request: Request) -> Script[Answer]:
    everyone = request.of_everyone and not request.has("mine")
    if everyone and not talk.context.get("staff"):
        return Answer(talk.say("refused_staff_only"))
    held = yield from bookings(talk, request, everyone)
    if isinstance(held, Answer):
        return held
    parts, whose = list(request.parts), "*" if everyone else person(talk, request)
    found = meant(talk, held, parts, request) if any(parts) or request.ruled_out else held
    heading = talk.say("your_bookings" if found else "none_but_these")
    if whose == "*":
        heading = talk.say("everyones_bookings" if found else "nobodys_but_these")
    elif whose:
        heading = talk.say("bookings_of", name=escape(whose))
    if request.left and (not found or request.has("compare", "money")):
        heading = f"{wording.doubts(talk, parts)} {talk.say('all_of_them')}"
    if talk.draft.intent != "book" or (talk.draft.proposed and not talk.card):
        talk.start("list")
        talk.subject = found if len(found) == 1 else []
    talk.choices = [slot_of(booking) for booking in found or held]
    count = next(r.output.get("count", 0) for r in talk.turn.results if "bookings" in r.output)
    more = talk.say("more_bookings", count=count) if count > len(held) else ""
    return Answer(paragraphs(heading, wording.listed(talk, found or held), more))


def status(talk: Talk, request: Request) -> Script[Answer]:
    if talk.card and not request.said:
        lines = bullets(wording.on_card(talk, item) for item in talk.card)
        return Answer(paragraphs(talk.say("not_yet"), lines))
    held = yield from bookings(talk, request)
    if isinstance(held, Answer):
        return held
    if talk.held and (found := meant(talk, held, [request.said], request)):
        return Answer(paragraphs(talk.say("it_stands"), wording.listed(talk, found)))
    return (yield from list_mine(talk, request))


def cancel(talk: Talk, request: Request) -> Script[Answer]:
    goes_on = talk.draft.intent == "cancel"
    if request.ruled_out and request.has("aside") and not (goes_on or request.has(*VERBS)):
        request = replace(request, parts=request.ruled_out, ruled_out=())  # "I can't do Monday"
    if answer := (yield from _drop_unbooked(talk, request)):
        return answer
    parts, waive = list(request.parts), request.has("waive")
    doubt = wording.doubts(talk, [replace(part, left=request.left, zone=False) for part in parts])
    doubt = doubt or (talk.say("keep_which") if request.has("keep") else "")
    adds = request.has("also") or request.spans[0].kind == "and"
    by_number = all(part.ids and part == Details(ids=part.ids) for part in parts)
    if by_number and _is_plain(request, goes_on) and not (doubt or request.ruled_out or adds):
        return (yield from propose_cancelling(talk, [n for part in parts for n in part.ids], waive))
    held = yield from bookings(talk, request)
    if isinstance(held, Answer):
        return held
    found = meant(talk, held, parts, request)
    on_card = [booking for booking in held if slot_of(booking) in talk.on_card("cancel").slots]
    if on_card[1:] and request.ruled_out and not request.said:  # "keep Monday's too"
        found = [booking for booking in found if booking in on_card]
    named = sum(max(1, len(part.dates), len(part.ids)) for part in parts)
    several = request.plural or request.has("except", "keep") or (on_card and request.ruled_out)
    if found and not (doubt or _is_plain(request, goes_on)):
        doubt = talk.say("unsure_to_cancel")
    if doubt or not found or (len(found) > named and not several):
        talk.start("cancel")
        return which_one(talk, "cancel", found, held, doubt)
    numbers = [b["booking_id"] for b in held if b in found or (adds and b in on_card)]
    return (yield from propose_cancelling(talk, numbers, waive))


def _is_plain(request: Request, goes_on: bool) -> bool:
    """Whether it asks to cancel and nothing else: no second thought, and no other time."""
    said, has = request.said, request.has
    cannot_come = has("aside") and not (said.unknown or request.says("find"))
    after_the_verb = dropwhile(lambda span: span.kind not in VERBS, request.spans)
    retracts = mentions(" ".join(span.text for span in list(after_the_verb)[1:]), "retracts")
    other_times = said.end or said.shift or (said.dated and has("before", "after", "later"))
    rivals = {day.weekday() for day in said.days}, {start.hour % 12 for start in said.starts}
    wavers = has("wavers", "or", "asks") or retracts or other_times or max(map(len, rivals)) > 1
    return (goes_on or has(*VERBS) or cannot_come) and not wavers


def _drop_unbooked(talk: Talk, request: Request) -> Script[Answer | None]:
    """What is only on a card, or still being asked about, is no booking to cancel."""
    card = talk.on_card("book")
    if card.intent and not request.has("all", "bookings"):
        rest = [s for s in card.slots if not any(matching([s], part) for part in request.parts)]
        if not rest:
            talk.draft, talk.asked, talk.choices = card, "", []
            if request.left or request.said.unknown or request.said.number:
                return wording.what_to_change(talk)
            return Answer(paragraphs(talk.say("only_a_card"), suggestions([talk.say("say_drop")])))
        if len(rest) < len(card.slots):
            return (yield from book.propose(talk, rest))
    named = request.said or talk.held or request.has("mine", "booking", "bookings")
    if talk.draft.intent == "book" and not (talk.draft.proposed or named):
        talk.start("")
        return Answer(talk.say("dropped"))
    return None


def propose_cancelling(talk: Talk, numbers: list[int], waive: bool = False) -> Script[Answer]:
    talk.start("cancel", *(Details(ids=(number,)) for number in numbers))
    extra = {"waive_fee": True} if waive else {}
    results = yield [Call("cancel_booking", {"booking_id": n} | extra) for n in numbers]
    return wording.outcome(talk, results)


def which_one(talk: Talk, intent: str, found: list[Json], held: list[Json], doubt: str) -> Answer:
    shown = found or held
    talk.asked, talk.choices, talk.subject = "which", [slot_of(booking) for booking in shown], []
    asking = "cancel_this" if intent == "cancel" and not shown[1:] else f"which_to_{intent}"
    heading = (doubt, "" if found else talk.say("none_matches"), talk.say(asking))
    readings = [(intent, b) for b in shown] + [("move", b) for b in shown if not shown[1:]]
    offers = suggestions(talk.say(f"say_{to}_number", number=b["booking_id"]) for to, b in readings)
    return Answer(paragraphs(" ".join(filter(None, heading)), wording.listed(talk, shown), offers))


def move(talk: Talk, request: Request) -> Script[Answer]:
    draft, ways, card = talk.draft, _ways(talk, request), talk.on_card("book")
    if card.intent and (draft.intent, talk.asked) != ("move", "which"):  # it may be the card
        for which, where in ways[:1] if ways[0][0] else ways:
            if where and matching(card.slots, which):
                talk.draft, talk.asked = draft if draft.proposed else card, ""
                where = replace(where, days=where.days or which.days) if card.slots[1:] else where
                return (yield from book.book(talk, replace(request, parts=(where,))))
        if not any(which for which, _ in ways):
            talk.draft, talk.asked = card, "start"
            return wording.what_to_change(talk)
    held = yield from bookings(talk, request)
    if isinstance(held, Answer):
        return held
    plain = request if request.has("all") else replace(request, ruled_out=())
    matches = ((meant(talk, held, [which], plain), where) for which, where in ways)
    found, where = next((match for match in matches if match[0]), ([], ways[0][1]))
    same = talk.asked == "which" or not found or slot_of(found[0]).ids == draft.slots[0].ids
    earlier = draft.slots if draft.intent == "move" and same else (Details(),)
    where = replace(amended(earlier[0], placed(talk, where, request)), ids=(), person="")
    if not found or (found[1:] and not (request.plural or earlier[1:])):
        talk.start("move", replace(where, left=()))
        return which_one(talk, "move", found, held, wording.doubts(talk, [where]))
    return (yield from _move(talk, found, where, request))


def _ways(talk: Talk, request: Request) -> list[tuple[Details, Details]]:
    """The readings of a move, as (which booking, where to)."""
    ways = list(ways_to_cut(request))
    readable = [way for way in ways if not (way[1].left or way[1].unclear or way[1].dates)]
    one_day = [way for way in readable if len({day.weekday() for day in way[0].days}) < 2]
    ways = one_day or readable or ways[:1]
    another = request.has("move", "change", "id", "mine", "booking") or (
        request.spans[0].kind == "and" and all(ways[0])
    )
    if talk.draft.intent == "move" and not another:
        answers = talk.asked == "which"
        ways = [*ways, (request.said, Details())] if answers else [(Details(), request.said)]
    named = all(ways[0]) or request.has("all") or any(which.ids for which, _ in ways)
    if request.ruled_out and not named:  # "Monday instead of Friday"
        return [(request.ruled_out[0], ways[0][1] or request.said)]
    return ways


def _move(talk: Talk, found: list[Json], where: Details, request: Request) -> Script[Answer]:
    olds, doubt = [slot_of(booking) for booking in found], wording.doubts(talk, [where])
    slots = [_seated(talk, settled(amended(old, where), talk.context, old), old) for old in olds]
    talk.start("move", *(replace(without_doubts(where), ids=old.ids) for old in olds))
    talk.subject = found
    if not where or not slots[0].room:
        longer = request.has("extend", "shorten", "more")
        talk.asked = "stretch" if longer else "start"
        asking = talk.say("stretch_how_much" if longer else "move_where")
        return Answer(paragraphs(doubt, wording.listed(talk, found), asking))
    if gaps(slots[0]):
        return Answer(paragraphs(doubt, wording.question(talk, slots[0])))
    if doubt:
        return wording.stop(talk, doubt, "move", slots)
    if changes_nothing(talk, request, "move", slots):
        return wording.what_to_change(talk)
    return (yield from propose_moving(talk, slots))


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
    held = yield from bookings(talk, request)
    if isinstance(held, Answer):
        return held
    if request.said.starts or request.said.end or request.said.shift or request.said.stretch:
        return (yield from move(talk, request))
    found = [b for b in meant(talk, held, [request.said], request) if b.get("under_way")]
    if len(found) != 1 or request.left or request.ruled_out:
        return (yield from cancel(talk, request))
    talk.start("")
    results = yield [Call("move_booking", {"booking_id": found[0]["booking_id"], "hours": 0})]
    return wording.outcome(talk, results)


def repeat(talk: Talk, request: Request) -> Script[Answer]:
    """ "The same as Friday, but on Thursday"."""
    held = yield from bookings(talk, request)
    if isinstance(held, Answer):
        return held
    for which, where in ways_to_cut(request):
        if where and len(found := meant(talk, held, [which], request)) == 1:
            old = replace(slot_of(found[0]), ids=())
            slots = [settled(day, talk.context, old) for day in each_day(amended(old, where))]
            return (yield from book.propose(talk, slots))
    return (yield from book.book(talk, request))


def propose_moving(talk: Talk, slots: list[Details]) -> Script[Answer]:
    results = yield [
        Call("move_booking", {"booking_id": slot.ids[0], "room": slot.room} | arguments(slot))
        for slot in slots
    ]
    talk.draft = replace(talk.draft, intent="move", slots=tuple(slots))
    return wording.outcome(talk, results)
