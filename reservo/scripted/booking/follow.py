"""What is open has first claim: on a message with no verb, a bare number and a correction."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from reservo.scripted.booking.slots import clock, matching
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.clauses import Clause
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.request import Request, read_request

NOT_BOOKED_YET = ("rooms", "quote", "find", "book")
MOST_SLOTS, MOST_WEEKS = 8, 13


def intent_of(talk: Talk, clause: Clause, stated: str) -> str:
    """What to do. `stated` is what the words or the guess gave, or "details"."""
    request, last = read_request(clause), talk.draft.intent
    said = request.said
    if stated == "move" and last in NOT_BOOKED_YET and not (talk.card or request.has("mine", "id")):
        unbooked = not request.has("booking", "meeting") and not talk.held
        return "book" if unbooked and last == "book" else stated  # "cámbiala a las 5"
    if clause.verb == "undo" and talk.done == "no_show" and not (said or talk.card):
        return "undo_no_show"
    if stated == "give_up" and _offers_another_time(clause):
        return "move"
    own = not talk.is_open and _about_a_booking(clause, request)
    if own and stated in ("book", "find", "list", "rooms", "details"):
        return own
    if stated in ("book", "find") and last == "move" and not (clause.ours or request.has("free")):
        return "move"  # "vale, resérvala"
    if stated == "book" and not clause.verb and talk.asked == "which":
        return last  # "the Friday booking"
    if stated in ("book", "find") and request.has("instead") and not clause.verb:
        stated = "details" if talk.is_open else stated
    if stated == "book" and not clause.verb and request.has("mine") and request.has("booking"):
        return "book" if last == "book" else "move"  # "I need my booking at 3"
    if stated == "list" and talk.asked == "which" and not clause.asks:
        return last
    if stated in ("book", "list", "rooms") and not clause.verb and (said.shift or said.stretch):
        stated = "details"
    if stated == "quote" and not said and (talk.card or talk.held) and talk.draft.intent != "quote":
        return "status"
    return _implied(talk, clause, request) if stated == "details" else stated


def _offers_another_time(clause: Clause) -> bool:
    """As in "I can't make Friday, let's do Thursday"."""
    later = [at for at, kind in enumerate(clause.kinds) if kind == "instead"][-1:]
    after_the_verb = bool(later) and "give_up" in clause.kinds[: later[0]]
    return after_the_verb and Clause(clause.spans[later[0] :], clause.setting).details.dated


def _about_a_booking(clause: Clause, request: Request) -> str:
    """With nothing open, some words make sense only of a booking that the member has."""
    said, mine = request.said, clause.owned
    if (
        request.has("same")
        and (mine or said.days)
        and (clause.verb == "book" or mine or request.has("but"))
    ):
        return "repeat"
    if clause.verb:
        return ""
    if said.shift or said.stretch or (said.size == "bigger" and (said.dated or mine)):
        return "move"
    if (
        mine
        and not request.has("what", "show", "have", "asks")
        and (said.lengths or said.end or request.has("instead", "earlier", "later"))
    ):
        return "move"
    if mine and clause.asks and not request.has("may", "free", "want"):
        return "list"
    cannot = request.ruled_out and all(
        out.days or out.rooms or out.ids for out in request.ruled_out
    )
    return "cancel" if cannot and not said and not request.has("instead") else ""


def _implied(talk: Talk, clause: Clause, request: Request) -> str:
    said, last = request.said, talk.draft.intent
    wonders = request.has("what_about", "asks") or clause.kinds[0] == "and" or clause.asks
    changes = request.has("instead") or said.shift or said.stretch or request.ruled_out
    priced = said.lengths or said.tiers
    if talk.card and not talk.draft.proposed and not talk.asked and not wonders:
        return str(talk.card[0]["action"])
    if last in ("quote", "rooms"):
        if said.dated or request.has("want", "yes"):
            return "find" if wonders and not request.has("may") else "book"
        return "quote" if priced or last == "quote" else "book" if said.room else "rooms"
    if last == "find":
        picks = said.starts or said.rooms or said.place or said.size or said.number or said.lengths
        return "book" if picks and (not wonders or request.has("may")) else "find"
    if last == "cancel" and (said.lengths or said.people or said.shift or said.stretch):
        return "book" if said.rooms or said.people else "move"
    if last in ("book", "move", "cancel"):
        return last
    if talk.held and (request.has("same", "also") or clause.kinds[0] == "and") and not changes:
        return "list" if last == "list" and not request.has("same") else "book"
    whole = said.dated and (said.people or (said.rooms and said.starts and said.days))
    if (talk.held and last != "list" and not whole) or (
        changes
        and (talk.held or not whole)
        and (talk.held or said.shift or said.stretch or any(r.dated for r in request.ruled_out))
    ):
        return "move"
    if last == "list" and not (whole or priced):
        return "list"
    if said.dated:
        return "book" if (said.rooms or said.people or said.starts) and not wonders else "find"
    return "quote" if priced else "rooms" if said.rooms or said.people or said.size else ""


def placed(talk: Talk, said: Details, request: Request) -> Details:
    """Give a choice or a bare number the meaning that the last answer left open."""
    if choice := _choice(talk, said, request):
        return amended(choice, replace(said, place=0, number=None, size=""))
    number, asked = said.number, talk.asked
    if (
        said == Details(lengths=said.lengths)
        and asked != "length"
        and (verb := _unknown_verb(request))
    ):
        return replace(said, lengths=(), left=(*said.left, verb))
    if said.people and asked == "length" and said == Details(people=said.people):
        bare = any(s.kind == "people" and s.text.startswith(("for", "para")) for s in request.spans)
        if bare and not request.has("heads") and len(request.spans[0].tokens) == 2:
            said, number = replace(said, people=0), said.people  # "for 2"
    if said.place:
        return replace(
            said, left=(*said.left, *(s.typed for s in request.spans if s.kind == "place"))
        )
    if number is None:
        return said
    if said.unknown[1:] or (said.has("more") and not said.has("price")):
        return replace(said, number=None, left=(*said.left, str(number)))
    slot, rest = talk.draft.slots[0], replace(said, number=None)
    if asked == "times" and slot.days:
        step = timedelta(slot.every)
        dates = tuple(slot.days[0] + step * n for n in range(min(number, MOST_WEEKS + 1)))
        return replace(rest, dates=dates, left=(), unclear=frozenset())
    if asked == "people":
        return replace(rest, people=number)
    counts_hours = asked == "length" or talk.draft.intent == "quote" or request.has("price")
    plural = any(span.text == "que sean" for span in request.spans)
    if (counts_hours or plural) and not said.lengths and number <= 24:
        return replace(rest, lengths=(number * 60,))
    if (
        number <= 24
        and not said.starts
        and asked not in ("day", "which_day")
        and (
            talk.is_open
            or said.days
            or request.has("move", "change", "postpone", "earlier", "later", "instead")
        )
    ):
        hours = (number, number + 12) if number < 12 else (number,)
        return replace(rest, starts=tuple(clock(hour * 60) for hour in hours))
    if asked in ("day", "which_day") and number <= 31 and not said.days:
        days = (talk.turn.now.date() + timedelta(n) for n in range(62))
        return replace(rest, days=(next(day for day in days if day.day == number),))
    return replace(rest, left=(*said.left, str(number)))


def _unknown_verb(request: Request) -> str:
    """In "nudge it an hour" and "empújala una hora", the hour may not be the new length."""
    for span, following in pairwise(request.spans):
        if span.kind == "word" and (following.kind == "it" or span.text.endswith(("ala", "ela"))):
            return span.typed
    return ""


def _choice(talk: Talk, said: Details, request: Request) -> Details | None:
    choices = talk.choices
    if not choices:
        return None
    numbered = said.number and said.number <= len(choices) and talk.asked in ("choice", "which")
    place = said.place or (said.number if numbered else 0)
    if not said and talk.asked == "which_day":
        this = any(span.text in ("this", "este", "this one") for span in request.spans)
        place = 1 if this else 0
    if not said and request.has("earlier", "later", "earliest", "latest"):
        by_time = sorted(choices, key=lambda choice: (choice.days, choice.starts))
        return by_time[0 if request.has("earlier", "earliest") else -1]
    others = [choice for choice in choices if choice.rooms != talk.draft.slots[0].rooms]
    if said.size == "other" and (len(choices) == 1 or (len(others) == 1 and not said.dated)):
        return (others or choices)[0]
    return next(iter(matching(choices, Details(place=place))), None) if place else None
