"""Answering a question about bookings that stand, or about the card."""

from dataclasses import replace

from reservo.engine.events import Json
from reservo.scripted.booking import own, wording
from reservo.scripted.booking.slots import slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details
from reservo.scripted.reading.request import Request
from reservo.scripted.script import Script
from reservo.scripted.voice import bullets, escape, paragraphs


def show(talk: Talk, request: Request) -> Script[Answer]:
    if not request.has("except") and request.ruled_out and not request.said:
        request = replace(request, parts=request.ruled_out, ruled_out=())  # "I won't drop Monday's"
    if talk.card and _is_of_the_card(request):
        return Answer(on_the_card(talk, request))
    everyone = _is_of_everyone(talk, request)
    if everyone and not talk.context.get("staff"):
        return Answer(talk.say("refused_staff_only"))
    held = yield from own.bookings(talk, request, everyone)
    if isinstance(held, Answer):
        return held
    whose, named = "*" if everyone else own.person(talk, request), any(request.parts)
    named |= bool(request.ruled_out)
    it = bool(talk.held) and not (named or request.plural or request.has("have", "booked", "who"))
    found = own.meant(talk, held, list(request.parts), request) if named or it else held
    if talk.card and not (found or whose or request.has("mine", "have")):
        return Answer(on_the_card(talk, request))
    whose = whose or (slot_of(found[0]).person if found else "")
    asker = {"member": talk.context["member"]} if whose == "*" else {}
    listed = wording.listed(talk, [asker | booking for booking in found or held])
    heading = _heading(talk, request, whose, bool(found), it)
    _remember(talk, request, found, held, it, everyone)
    return Answer(paragraphs(heading, listed, *_notes(talk, request, whose, found, held)))


def _is_of_the_card(request: Request) -> bool:
    has_others = request.has("have") and not request.says("la", "it")
    has_others |= any(p.rooms or p.dated or p.ids or p.place or p.person for p in request.parts)
    return not (has_others or request.plural or request.ruled_out)


def _is_of_everyone(talk: Talk, request: Request) -> bool:
    goes_on = request.goes_on and talk.draft.slots[0].person == "*"  # "and tomorrow?"
    of_a_day = request.said.dated and (goes_on or request.has("all", "bookings"))
    is_nobodys = talk.context.get("staff") and not (request.has("have") or request.said.person)
    return bool(request.of_everyone or (of_a_day and is_nobodys)) and not request.has("mine")


def _heading(talk: Talk, request: Request, whose: str, found: bool, it: bool) -> str:
    if request.left and (not found or request.has("compare", "money")):
        return f"{wording.doubts(talk, request.parts)} {talk.say('all_of_them')}"
    if whose == "*":
        return talk.say("everyones_bookings" if found else "nobodys_but_these")
    if whose:
        return talk.say("bookings_of", name=escape(whose))
    heading = talk.say("none_but_these" if not found else "it_stands" if it else "your_bookings")
    news = {"cancelled": "was_cancelled", "declined": "still_open"}.get(talk.state)
    return f"{talk.say(news)} {heading}" if news else heading  # "did that go through?"


def _remember(
    talk: Talk, request: Request, found: list[Json], held: list[Json], it: bool, everyone: bool
) -> None:
    shown = talk.choices if request.said.place or it else []  # "the second" still means theirs
    goes_on = talk.draft.intent == "book" or talk.asked == "which"
    if not goes_on or (talk.draft.proposed and not talk.card):
        talk.start("list", Details(days=() if found else request.said.days, person="*" * everyone))
        talk.subject = found if len(found) == 1 else []
    talk.choices = shown or [slot_of(booking) for booking in found or held]


def _notes(
    talk: Talk, request: Request, whose: str, found: list[Json], held: list[Json]
) -> list[str]:
    count = next(r.output.get("count", 0) for r in talk.turn.results if "bookings" in r.output)
    if count > len(held) and not request.said.ids:
        return [talk.say("more_bookings", count=count)]
    adds_up = request.has("price") or "HOUR" in request.shapes
    has_a_past = whose.strip("*") and not (request.said.dated or request.said.ids or adds_up)
    total = wording.total(talk, found) if adds_up else ""
    return [total, own.offer_the_past(talk, whose) if has_a_past else ""]


def on_the_card(talk: Talk, request: Request) -> str:
    lines = bullets(wording.on_card(talk, item) for item in talk.card)
    olds = (item | old for item in talk.card if (old := item.get("terms", {}).get("previous")))
    before = (talk.say("as_it_stands", booking=wording.priced(talk, old)) for old in olds)
    is_new = {item["action"] for item in talk.card} == {"book"}
    name = escape(slot_of(talk.card[0]).person or talk.context.get("member", ""))
    asks_whose = request.of_everyone or request.says("name", "nombre")
    whose = talk.say("for_whom", name=name) if asks_whose else ""
    total = wording.total(talk, talk.card) if is_new else ""
    return paragraphs(talk.say("not_yet"), lines, *before, total, whose)
