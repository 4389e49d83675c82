"""Listing, cancelling and moving the member's own bookings."""

from dataclasses import replace

from reservo.engine.events import Json
from reservo.language.when import is_time_word
from reservo.scripted.booking import book, wording
from reservo.scripted.booking.follow import placed
from reservo.scripted.booking.slots import arguments, each_day, gaps, matching, settled, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.clauses import VERBS
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.moves import ways_to_cut
from reservo.scripted.reading.request import Request
from reservo.scripted.script import Call, Script, use
from reservo.scripted.voice import bullets, escape, paragraphs, suggestions

ORDER = ("earlier", "earliest", "later", "latest")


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
    everything = request.plural
    found: list[Details] = []
    for which in parts:
        if which.number and any(which.number in slot.ids for slot in slots):
            which = replace(which, ids=(which.number,))
        elif which.number or which.place:
            shown = (
                talk.choices if talk.choices and talk.choices[0].ids and not which.dated else slots
            )
            picked = matching(shown, replace(which, place=which.place or which.number or 0))
            which = Details(ids=picked[0].ids if picked else (0,))
        if (
            not which
            and request.has(*ORDER)
            and not request.has("move", "change")
            and not talk.held
        ):
            which = matching(slots, Details(place=1 if request.has(*ORDER[:2]) else -1))[0]
        if which.size in ("cheapest", "biggest") and not which.rooms:
            pick = min if which.size == "cheapest" else max
            seats = talk.context.get("seats", {})
            which = replace(which, rooms=(pick((b["room"] for b in held), key=seats.get),))
        if which.size == "other":
            found += [slot for slot in matching(slots, which) if slot.ids[0] not in talk.held]
        elif which.ids or which.rooms or which.dated or everything or request.ruled_out:
            found += matching(slots, which)
        else:
            under_way = tuple(b["booking_id"] for b in held if b.get("under_way"))
            stays = request.has("extend", "more", "one_more_hour", "finish")
            found += matching(slots, Details(ids=talk.held or (under_way if stays else ())))
    for out in (out for out in request.ruled_out if out != Details(size="other")):
        out = replace(out, ids=out.ids or ((out.number,) if out.number else ()))
        found = [slot for slot in found if slot not in matching(slots, out)]
    return [booking for booking, slot in zip(held, slots, strict=True) if slot in found]


def notice(talk: Talk, request: Request) -> Script[None]:
    """In "don't cancel Friday's, move it", the first half says which booking "it" is."""
    named = [part for part in (*request.parts, *request.ruled_out) if part]
    if named and not request.has("book") and not talk.card:
        held = yield from bookings(talk, request)
        if not isinstance(held, Answer):
            talk.subject = meant(talk, held, named, replace(request, ruled_out=()))


def list_mine(talk: Talk, request: Request) -> Script[Answer]:
    everyone = request.of_everyone and not request.has("mine")
    if everyone and not talk.context.get("staff"):
        return Answer(talk.say("refused_staff_only"))
    held = yield from bookings(talk, request, everyone)
    if isinstance(held, Answer):
        return held
    parts = list(request.parts)
    found = meant(talk, held, parts, request) if any(parts) or request.ruled_out else held
    unread = _unread(request, found)
    heading = talk.say("your_bookings" if found or unread else "none_but_these")
    whose = person(talk, request)
    if everyone or whose == "*":
        heading = talk.say("everyones_bookings" if found else "nobodys_but_these")
    elif whose:
        heading = talk.say("bookings_of", name=escape(whose))
    if talk.draft.intent != "book" or (talk.draft.proposed and not talk.card):
        talk.start("list")
        talk.subject = found if len(found) == 1 else []
    talk.choices = [slot_of(booking) for booking in found or held]
    count = next(
        r.output.get("count", 0) for r in talk.turn.results if r.name == "list_my_bookings"
    )
    more = talk.say("more_bookings", count=count) if count > len(held) else ""
    shown = paragraphs(heading, wording.listed(talk, found or held), more)
    if unread:
        offers = suggestions([talk.say("try_cancel"), talk.say("try_move")])
        return Answer(paragraphs(talk.say("not_followed", words=escape(unread)), shown, offers))
    return Answer(shown)


def _unread(request: Request, found: list[Json]) -> str:
    """What may be an unknown verb. And to say "no such booking", the sentence has to be read."""
    unknown = [s for s in request.spans if s.kind == "word" and not is_time_word(s.text)]
    if request.spans[0] in unknown and not request.has("show", "what", "have"):
        return request.spans[0].typed
    left = request.left or [span.typed for span in unknown if unknown[1:]]
    return "" if found and not request.has("compare", "money") else " … ".join(left[:6])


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
    if (
        request.ruled_out
        and not request.has(*VERBS, "keep", "except")
        and talk.draft.intent != "cancel"
    ):
        request = replace(request, parts=request.ruled_out, ruled_out=())  # "I can't do Monday"
    parts, unbooked, waive = list(request.parts), talk.on_card("book"), request.has("waive")
    described = any(part.ids or part.rooms or part.dated for part in parts)
    if unbooked.intent and not request.has("all", "bookings"):
        rest = [s for s in unbooked.slots if not any(matching([s], part) for part in parts)]
        if len(rest) < len(unbooked.slots):  # it is about the card, which is no booking yet
            if rest:
                return (yield from book.propose(talk, rest))
            talk.draft, talk.asked, talk.choices = unbooked, "", []
            return Answer(talk.say("only_a_card"))
    if talk.draft.intent == "book" and not (
        talk.draft.proposed or described or talk.held or request.has("mine", "booking", "bookings")
    ):
        talk.start("")
        return Answer(talk.say("dropped"))
    doubt = wording.doubts(talk, [replace(part, left=request.left, zone=False) for part in parts])
    if all(part == Details(ids=part.ids) and part.ids for part in parts) and not (
        doubt or request.ruled_out or request.has("also")
    ):
        return (yield from propose_cancelling(talk, [n for part in parts for n in part.ids], waive))
    held = yield from bookings(talk, request)
    if isinstance(held, Answer):
        return held
    found = meant(talk, held, parts, request)
    on_card = [b for b in held if slot_of(b) in talk.on_card("cancel").slots]
    if on_card and (request.has("also") or request.spans[0].kind == "and"):
        found = [booking for booking in held if booking in found or booking in on_card]
    elif on_card[1:] and request.ruled_out and not described:
        found = [booking for booking in found if booking in on_card]
    several = (
        request.plural or request.has("also", "except", "keep") or (on_card and request.ruled_out)
    )
    named = sum(max(1, len(part.dates), len(part.ids)) for part in parts) + len(on_card) * (
        request.spans[0].kind == "and"
    )
    doubt = doubt or (talk.say("keep_which") if request.has("keep") else "")
    guessed = not request.has(*VERBS, "aside") and talk.draft.intent != "cancel"
    if doubt or guessed or not found or (len(found) > named and not several):
        talk.start("cancel")
        return which_one(talk, "cancel", found, held, doubt)
    return (
        yield from propose_cancelling(talk, [booking["booking_id"] for booking in found], waive)
    )


def propose_cancelling(talk: Talk, numbers: list[int], waive: bool = False) -> Script[Answer]:
    talk.start("cancel", *(Details(ids=(number,)) for number in numbers))
    extra = {"waive_fee": True} if waive else {}
    results = yield [Call("cancel_booking", {"booking_id": n} | extra) for n in numbers]
    return wording.outcome(talk, results)


def which_one(talk: Talk, intent: str, found: list[Json], held: list[Json], doubt: str) -> Answer:
    shown = found or held
    talk.asked, talk.choices, talk.subject = "which", [slot_of(booking) for booking in shown], []
    heading = (doubt, "" if found else talk.say("none_matches"), talk.say(f"which_to_{intent}"))
    offers = (talk.say(f"say_{intent}_number", number=booking["booking_id"]) for booking in shown)
    return Answer(
        paragraphs(
            " ".join(filter(None, heading)), wording.listed(talk, shown), suggestions(offers)
        )
    )


def move(talk: Talk, request: Request) -> Script[Answer]:
    draft, ways = talk.draft, list(ways_to_cut(request))
    readable = [
        way
        for way in ways
        if not (way[1].left or way[1].unclear or way[1].days[2:] or way[1].dates)
    ]
    readable = [
        way for way in readable if len({day.weekday() for day in way[0].days}) < 2
    ] or readable
    ways = readable or ways[:1]
    if draft.intent == "move" and not request.has("move", "change", "id", "mine", "booking"):
        answers = talk.asked == "which"
        ways = [
            *(ways if answers else []),
            (request.said, Details()) if answers else (Details(), request.said),
        ]
    if (unbooked := talk.on_card("book")).intent and (draft.intent, talk.asked) != (
        "move",
        "which",
    ):
        for which, where in ways[:1] if ways[0][0] else ways:
            if where and matching(unbooked.slots, which):
                talk.draft, talk.asked = draft if draft.proposed else unbooked, ""
                where = (
                    replace(where, days=where.days or which.days) if unbooked.slots[1:] else where
                )
                return (yield from book.book(talk, replace(request, parts=(where,))))
        if not any(way[0] for way in ways):
            talk.draft, talk.asked = unbooked, "start"
            return Answer(talk.say("change_what"))
    held = yield from bookings(talk, request)
    if isinstance(held, Answer):
        return held

    plain = replace(request, ruled_out=())
    before = [
        amended(out, Details()) for out in request.ruled_out[:1]
    ]  # "Monday instead of Friday"
    if before and not request.has("all") and not any(w.ids for w, _ in ways):
        ways, plain = (
            [(before[0], ways[0][1] or request.said)] if not (ways[0][0] and ways[0][1]) else ways,
            plain,
        )
    elif before:
        plain = request if request.has("all") else plain
    matches = ((meant(talk, held, [which], plain), which, where) for which, where in ways)
    found, which, where = next((m for m in matches if m[0]), ([], *ways[0]))
    where = placed(talk, where, request)
    goes_on = draft.intent == "move" and (
        talk.asked == "which" or not found or slot_of(found[0]).ids == draft.slots[0].ids
    )
    earlier = draft.slots[0] if goes_on else Details()
    where = replace(amended(earlier, replace(where, ids=())), person="")
    if not found or (found[1:] and not request.plural and not (goes_on and draft.slots[1:])):
        talk.start("move", replace(where, left=(), person=""))
        return which_one(talk, "move", found, held, wording.doubts(talk, [where]))
    return (yield from _move(talk, found, where, request))


def _move(talk: Talk, found: list[Json], where: Details, request: Request) -> Script[Answer]:
    olds, doubt = [slot_of(booking) for booking in found], wording.doubts(talk, [where])
    seats = talk.context.get("seats", {})
    slots = []
    for old in olds:
        slot = settled(amended(old, replace(where, ids=())), talk.context, old)
        least = seats.get(old.room, 0) + 1 if where.size == "bigger" else where.people
        fitting = sorted((room for room in seats if seats[room] >= least), key=seats.get)
        if not where.rooms and (old.room not in fitting or where.size in ("cheapest", "biggest")):
            slot = replace(
                slot, rooms=tuple(fitting[-1:] if where.size == "biggest" else fitting[:1])
            )
        slots.append(slot)
    cleared = replace(where, left=(), zone=False, person="", unclear=frozenset())
    talk.start("move", *(replace(cleared, ids=old.ids) for old in olds))
    talk.subject = found
    if replace(where, ids=()) == Details() or not slots[0].room:
        longer = request.has("extend", "shorten", "more")
        talk.asked = "stretch" if longer else "start"
        asking = talk.say("stretch_how_much" if longer else "move_where")
        return Answer(paragraphs(doubt, wording.listed(talk, found), asking))
    if gaps(slots[0]):
        return Answer(paragraphs(doubt, wording.question(talk, slots[0])))
    if doubt:
        return wording.stop(talk, doubt, "move", slots)
    return (yield from propose_moving(talk, slots))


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
