"""Merging a request with the dialogue so far. Nothing is kept: the last turns are read again."""

from dataclasses import replace
from datetime import time
from itertools import islice

from reservo.engine.events import Json
from reservo.scripted.booking.draft import Draft, amended, settled, when_of
from reservo.scripted.booking.intents import IT, Intent, asks_price
from reservo.scripted.booking.memory import Memory
from reservo.scripted.booking.names import Names
from reservo.scripted.booking.parts import Claims, split
from reservo.scripted.booking.understand import LAST, Ask, When, Which, understand
from reservo.scripted.cues import Cue
from reservo.scripted.handoffs import ENTRY
from reservo.scripted.view import Turn, View

TURNS_REMEMBERED = 10
ABOUT_A_ROOM = ("quote", "find", "book", "rooms")
ABOUT_A_BOOKING = ("move", "cancel")

_ANY_ROOM = Cue(r"(una|otra|alguna|a|another|any) (\w+ )?(sala|room), salas, rooms, que hay, whats")
_MINE = Cue(r"mi, my, la del?")
_INSTEAD = Cue(r"mejor, instead, actually, make it, mas (tarde|temprano), later, earlier")
_THE_EARLIER = Cue(r"este, esta semana, hoy, this, coming, ^(la |de la )?manana$, a ?m, temprano")
_THE_LATER = Cue(r"siguiente, proxim[oa], que viene, otr[oa], next, following, other, p ?m, tarde")


def recall(view: View, claims: Claims) -> Memory:
    """Where the dialogue stood when the current message came."""
    memory = Memory()
    for turn in reversed(list(islice(view.turns(), 1, TURNS_REMEMBERED + 1))):
        _catch_up(memory, turn)
        for part in split(turn.question, Names.of(turn.context), claims):
            if part.agent == ENTRY and turn.context:
                merge(memory, read(part.text, turn), turn.context)
        memory.learn(turn.results)
    _catch_up(memory, view.turn)
    return memory


def read(text: str, turn: Turn) -> Ask:
    return understand(text, Names.of(turn.context), turn.now, turn.lang)


def merge(memory: Memory, ask: Ask, context: Json) -> Intent | None:
    """Update the draft with a request. Returns what to do, or None if it is not about the draft."""
    ask = _as_an_answer(ask, memory)
    intent = _intent(ask, memory, context)
    if intent not in (*ABOUT_A_ROOM, *ABOUT_A_BOOKING, "list"):
        return None
    old = _carried_over(memory, ask, intent)
    rooms, preference = ask.rooms or old.rooms, ask.preference or old.preference
    if not ask.rooms and (ask.preference or _ANY_ROOM(ask.text)):
        rooms = ()
    when = amended(old.when, ask.when)
    if "day" in ask.unclear and not ask.when.days:
        when = replace(when, days=())
    if "time" in ask.unclear and not ask.when.starts:
        when = replace(when, starts=())
    memory.draft = Draft(
        intent=intent,
        rooms=rooms,
        tiers=ask.tiers or old.tiers,
        when=settled(when, context),
        people=ask.people or old.people,
        preference=preference,
        which=ask.which if ask.which != Which() else old.which,
        proposed=old.proposed,
    )
    return intent


def _catch_up(memory: Memory, turn: Turn) -> None:
    for news in turn.context.get("news", []):
        memory.hear(news)
    if memory.draft.intent is None and "pending" in turn.context:
        memory.propose(turn.context["pending"])


def _intent(ask: Ask, memory: Memory, context: Json) -> Intent | None:
    draft = memory.draft
    unbooked = draft.intent in ("quote", "find", "book")
    if ask.intent == "move" and unbooked and ask.which.number is None and not _MINE(ask.text):
        return draft.intent  # "cámbiala a las 5", of something not booked yet
    if ask.intent == "book" and draft.intent == "move" and "una" not in ask.text.split():
        return "move" if not (ask.rooms or _ANY_ROOM(ask.text)) else "book"
    if ask.intent == "rooms" and ask.when.days:
        return "find"
    if ask.intent:
        return ask.intent
    if ask.consent == "yes" and not ask.has_details:
        return "book" if unbooked else draft.intent if draft.intent in ABOUT_A_BOOKING else None
    if not ask.has_details:
        return None
    dated = ask.when.days or ask.when.starts
    if asks_price(ask.text):
        return "quote"
    if draft.intent in ("quote", "rooms") and dated:
        return "book" if draft.rooms or ask.rooms else "find"
    if draft.intent == "rooms" and (ask.when.lengths or ask.tiers):
        return "quote"
    if draft.intent and not (draft.intent in ("list", "cancel") and ask.rooms and ask.when.starts):
        return draft.intent
    if memory.booking_id and _INSTEAD(ask.text):
        return "move"
    if ask.rooms or ask.people:
        return "book" if dated else "quote" if ask.when.lengths or ask.tiers else "rooms"
    return "find" if ask.when.days and ask.when.starts and ask.when.lengths else None


def _carried_over(memory: Memory, ask: Ask, intent: Intent | None) -> Draft:
    """What of the old draft still holds."""
    draft, when = memory.draft, ask.when
    if intent in ABOUT_A_BOOKING:
        another = ask.intent and ask.which not in (Which(), draft.which)
        if intent == draft.intent and not another:
            return draft
        listed_one = draft.intent == "list" and len(memory.choices) == 1
        number = memory.choices[0].get("booking_id") if listed_one else memory.booking_id
        refers = IT(ask.text) or not ask.intent
        return Draft(which=Which(number if refers else None))
    if intent == "list" or draft.intent not in ABOUT_A_ROOM:
        return Draft()
    whole = ask.intent and when.days and when.starts and when.lengths and (ask.rooms or ask.people)
    afresh = ask.intent == "book" and draft.proposed and _ANY_ROOM(ask.text)
    if whole or afresh or ask.intent == "rooms":
        return Draft()
    if ask.intent == "find" and when.days and not when.starts:
        return Draft(rooms=draft.rooms, people=draft.people)
    if ask.intent == "quote" and ask.rooms and when.lengths:
        return Draft(when=draft.when)
    return draft


def _as_an_answer(ask: Ask, memory: Memory) -> Ask:
    """Give "2", "the second one" or "pm" the meaning it has after what was just asked."""
    draft, choices = memory.draft, memory.choices
    if ask.intent in ("quote", "find", "rooms", "list"):
        return ask
    if draft.intent in (*ABOUT_A_BOOKING, "list") and choices and "booking_id" in choices[0]:
        if not (ask.intent or draft.which.number or draft.intent == "list"):
            return _as_a_booking(ask, choices)
    if ask.intent in ABOUT_A_BOOKING:
        return ask
    slots = [choice for choice in choices if "start" in choice and "booking_id" not in choice]
    gap = next(iter(draft.gaps), None) if draft.intent in ("book", "move", "find") else None
    if draft.intent == "move" and gap == "day" and len(draft.when.starts) > 1:
        gap = "which_start"
    if draft.intent == "quote" and not draft.when.lengths:
        gap = "length"
    if not slots and (answer := _fill(gap, ask, draft.when)):
        return Ask(ask.text, when=answer)
    if choice := _chosen(ask, slots or choices):
        intent: Intent | None = "book" if slots and draft.intent != "move" else ask.intent
        when = amended(when_of(choice), ask.when) if slots else ask.when
        return Ask(ask.text, intent, (choice["room"],), ask.tiers, when, people=ask.people)
    return ask


def _fill(gap: str | None, ask: Ask, when: When) -> When | None:
    if gap in ("which_day", "which_start"):
        place = ask.place or (ask.number if ask.number in (1, 2) else None)
        if (
            not place
            and ask.when.starts == ()
            and (gap == "which_start" or not ask.when.days or len(ask.text.split()) < 3)
        ):
            place = 1 if _THE_EARLIER(ask.text) else LAST if _THE_LATER(ask.text) else None
        if place and gap == "which_day":
            return When(days=(when.days[0 if place == 1 else LAST],))
        if place:
            return When(starts=(when.starts[0 if place == 1 else LAST],))
    number = ask.number
    if gap == "length" and ask.text in (f"for {ask.people}", f"para {ask.people}"):
        number = ask.people
    if number is None or ask.text.startswith(("la ", "opcion", "option")):
        return None
    if gap == "which_day":
        return When(days=tuple(day for day in when.days if day.day == number) or ask.when.days)
    if gap == "length" and not ask.when.days:
        return When(lengths=(number * 60,))
    if gap in ("start", "which_start") and number < 24 and not ask.when.days:
        hours = [number, number + 12] if number < 12 else [number]
        return When(starts=tuple(time(hour) for hour in hours))
    return None


def _chosen(ask: Ask, choices: list[Json]) -> Json | None:
    place = ask.place or ask.number
    if place and not ask.when.days and place <= len(choices):
        return choices[LAST if place == LAST else place - 1]
    if not choices or "start" not in choices[0] or "booking_id" in choices[0]:
        return None
    if ask.preference == "cheapest":
        return min(choices, key=lambda choice: choice["price_cents"])
    if ask.consent == "yes" and len(choices) == 1:
        return choices[0]
    named = [choice for choice in choices if ask.rooms == (choice["room"],)]
    return named[0] if len(named) == 1 and ask.when == When() else None


def _as_a_booking(ask: Ask, bookings: list[Json]) -> Ask:
    """After "which one?", a room or a day describes the booking and not where it goes."""
    numbers = [booking["booking_id"] for booking in bookings]
    place = ask.place or (ask.number if ask.number not in numbers else None)
    if place and not ask.when.days and place <= len(numbers):
        return Ask(ask.text, which=Which(numbers[LAST if place == LAST else place - 1]))
    if number := ask.which.number or (None if ask.when.days else ask.number):
        return Ask(ask.text, which=Which(number))
    if not ask.has_details:
        return ask
    return Ask(ask.text, which=Which(None, next(iter(ask.rooms), None), ask.when))
