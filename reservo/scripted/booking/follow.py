"""What is open has first claim: on a message with no verb, a bare number and a correction."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from reservo.engine.events import Json
from reservo.language.text import words
from reservo.scripted.booking.slots import clock, matching, slot_of
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.clauses import VERBS, Clause
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.request import Request, read_request

NOT_BOOKED_YET = ("rooms", "quote", "find", "book")
STARTS = ("start", "beginning", "empiece", "inicio")
ENDS = ("end", "ends", "finish", "finishes", "termine", "terminar", "terminara", "acabe")
MOST_SLOTS, MOST_WEEKS = 8, 13


def intent_of(talk: Talk, clause: Clause, stated: str) -> str:
    """What to do. `stated` is what the words or the guess gave, or "details"."""
    request, last = read_request(clause), talk.draft.intent
    if clause.verb == "undo" and talk.done == "no_show":
        return "undo_no_show"
    if stated == "give_up" and request.has("less"):  # "I won't need it that long"
        return "move"
    if stated == "give_up" and "instead" in clause.kinds[clause.kinds.index("give_up") :]:
        return "move" if request.said.dated else stated  # "I can't make Friday, let's do Monday"
    if stated == "move" and last == "book" and not (talk.card or talk.held or clause.owned):
        return "book"  # "cámbiala a las 5", of what is not booked yet
    if stated == "quote" and last != "quote" and not request.said and (talk.card or talk.held):
        return "status"
    if stated not in ("book", "find", "list", "rooms", "details"):
        return stated
    if not talk.is_open and (own := _about_a_booking(clause, request)):
        return own
    answers = talk.asked == "which" and not clause.asks
    corrects = talk.is_open and request.said and stated != "list" and request.has("instead")
    if stated == "details" or (not clause.verb and (answers or corrects)):
        return _implied(talk, clause, request)
    return stated


def _about_a_booking(clause: Clause, request: Request) -> str:
    """With nothing open, some words make sense only of a booking that the member has."""
    said, has = request.said, request.has
    if has("same") and not has("instead") and (clause.owned or (said.days and clause.verb)):
        return "repeat"
    if clause.verb or has("what", "show", "have", "asks"):
        return ""
    changed = said.lengths or said.end or has("want", "instead", "earlier", "later")
    if said.shift or said.stretch or (clause.owned and changed):
        return "move"
    cannot = request.ruled_out and all(out.days or out.rooms for out in request.ruled_out)
    return "cancel" if cannot and not (said or has("instead")) else ""


def _implied(talk: Talk, clause: Clause, request: Request) -> str:
    """Details with no verb go on with the last request, or take it to its next step."""
    said, last = request.said, talk.draft.intent
    wonders = (clause.asks or clause.kinds[0] == "and") and not request.has("may")
    priced, again = bool(said.lengths or said.tiers), request.has("same", "also")
    if request.has("free") and said.dated:
        return "find"
    if last in ("book", "move") or (last == "cancel" and not (said.lengths or said.shift)):
        return last
    if talk.card and last != "cancel" and not (talk.asked or wonders):
        return str(talk.card[0]["action"])
    if last == "find":
        return "book" if {*said.given()} - {"days", "window"} and not wonders else "find"
    if last in ("quote", "rooms") and not said.dated:
        chooses = (request.has("want", "yes") or (said.room and last == "rooms")) and not wonders
        return "book" if chooses else "quote" if priced else last
    whole = said.dated and (said.people or (said.rooms and said.starts and said.days))
    if last == "list" and not (whole or priced or again or request.has("instead")):
        return "list"
    if talk.held and not whole:
        return "book" if again and not request.has("instead") else "move"
    if said.dated:
        exact = said.rooms or said.people or said.starts or last in ("quote", "rooms")
        return "book" if exact and not wonders else "find"
    return "quote" if priced else "rooms" if said.rooms or said.people or said.size else ""


def changes_nothing(talk: Talk, request: Request, action: str, slots: list[Details]) -> bool:
    """An objection that leaves the card as it is was not understood: "oh no, too early"."""
    objects = request.has("not", "instead") or (request.said.unknown and not request.has("yes"))
    told = [(slot.rooms, slot.days, slot.starts, slot.lengths) for slot in slots]
    shown = [(s.rooms, s.days, s.starts, s.lengths) for s in talk.on_card(action).slots]
    return bool(talk.card and objects and not request.said.people) and told == shown


def placed(talk: Talk, said: Details, request: Request) -> Details:
    """Give a choice or a bare number the meaning that the last answer left open."""
    if choice := _choice(talk, said, request):
        return amended(choice, replace(said, place=0, number=None, size=""))
    said = replace(said, days=_near_the_card(talk, said))
    lost = [span.typed for span in request.spans if span.kind == "place"]
    if said == Details(lengths=said.lengths) and talk.asked != "length":
        lost += _unknown_verbs(request)
    starts_anew = said.shift or (said.starts and not (said.lengths or said.end))
    if (starts_anew and request.says(*ENDS)) or (said.stretch and request.says(*STARTS)):
        lost += [span.typed for span in request.spans if span.text in (*ENDS, *STARTS)]
    if said.number and (meaning := _meaning(talk, said.number, said, request)):
        return replace(said, number=None, **meaning)
    lost += [str(said.number)] if said.number else []
    return replace(said, number=None, left=(*said.left, *lost))


def _near_the_card(talk: Talk, said: Details) -> tuple[date, ...]:
    """Beside a card for a later week, "Thursday" may be the one of that week."""
    today, typed = talk.turn.now.date(), words(talk.turn.question)
    if len(said.days) != 1 or not talk.card or {"this", "este"} & {*typed}:
        return said.days
    day, on_card = said.days[0], [slot_of(item).days[0] for item in talk.card]
    if (day - today).days > 7 or words(talk.voice.day(day))[0] not in typed or day in on_card:
        return said.days
    alike = tuple(other for other in on_card if other.weekday() == day.weekday())
    if len(alike) == 1 or (on_card[0] - today).days <= 7:
        return alike[:1] or said.days
    return day, on_card[0] + timedelta(day.weekday() - on_card[0].weekday())


def _meaning(talk: Talk, number: int, said: Details, request: Request) -> Json:
    """What a bare number is a number of, if that is clear."""
    asked, slot = talk.asked, talk.draft.slots[0]
    unread = request.said.unknown[bool(asked) :]  # an answer to a question may have one odd word
    if unread or said.has("more") or (said.lengths and talk.card):
        return {}
    if asked == "times" and slot.days:
        steps = (timedelta(slot.every * n) for n in range(min(number, MOST_WEEKS + 1)))
        return {"dates": tuple(slot.days[0] + step for step in steps), "left": ()}
    if asked == "people":
        return {"people": number}
    if asked in ("day", "which_day") and number <= 31:
        days = (talk.turn.now.date() + timedelta(n) for n in range(62))
        return {"days": (next(day for day in days if day.day == number),)}
    counts_hours = asked == "length" or talk.draft.intent == "quote" or request.has("price")
    if number <= 24 and not said.lengths and (counts_hours or request.says("que sean", "q sean")):
        return {"lengths": (number * 60,)}
    if number <= 24 and not said.starts and (talk.is_open or said.days or request.has(*VERBS)):
        hours = (number, number + 12) if number < 12 else (number,)
        return {"starts": tuple(clock(hour * 60) for hour in hours)}
    return {}


def _unknown_verbs(request: Request) -> list[str]:
    """In "nudge it an hour" and "empújala una hora", the hour may not be the new length."""
    pairs = ((span, then) for span, then in pairwise(request.spans) if span.kind == "word")
    return [s.typed for s, then in pairs if then.kind == "it" or s.text.endswith(("ala", "ela"))]


def _choice(talk: Talk, said: Details, request: Request) -> Details | None:
    choices, place = talk.choices, said.place
    if said.number and said.number <= len(choices) and talk.asked in ("choice", "which"):
        place = said.number
    elif not said and request.has("earlier", "later", "earliest", "latest"):
        choices = sorted(choices, key=lambda choice: (choice.days, choice.starts))
        place = 1 if request.has("earlier", "earliest") else -1
    elif (not said and request.has("it") and len(choices) == 1) or (
        not said and talk.asked == "which_day" and request.says("this", "este", "this one")
    ):
        place = 1
    return next(iter(matching(choices, Details(place=place))), None) if place else None
