"""Giving "2", "the second one" or "pm" the meaning it has after what was just asked."""

from dataclasses import replace
from datetime import time

from reservo.engine.events import Json
from reservo.scripted.booking.ask import LAST, Ask, When, Which
from reservo.scripted.booking.draft import Draft, amended, when_of
from reservo.scripted.booking.intents import ABOUT_A_BOOKING, Intent
from reservo.scripted.booking.memory import Memory
from reservo.scripted.cues import Cue

_THE_EARLIER = Cue(r"""
    este, esta semana, hoy, this, coming, ^(la |de la )?manana$, a ?m, temprano, earlier
""")
_THE_LATER = Cue(r"""
    siguiente, proxim[oa], que viene, otr[oa], next, following, other, p ?m, tarde, later
""")
_SO_MANY_HOURS = Cue(r"sean, seran, serian")  # the plural of "que sean 2" is the hours'
_AN_ITEM = Cue(r"(?<!\ba )(la|opcion|option|numero|number) \d+")


def as_an_answer(ask: Ask, memory: Memory) -> Ask:
    draft, choices = memory.draft, memory.choices
    if ask.intent in ("quote", "find", "rooms", "list"):
        return ask
    if choices and "booking_id" in choices[0]:
        return _as_a_booking(ask, draft, [booking["booking_id"] for booking in choices])
    if ask.intent in ABOUT_A_BOOKING:
        return ask
    if choices and "start" in choices[0]:
        return _as_a_slot(ask, draft, choices)
    if when := _between_two(ask, draft) or _as_a_time(ask, draft):
        return Ask(ask.text, when=when)
    if room := _picked(ask, choices):
        return replace(ask, rooms=(room["room"],), number=None, place=None)
    return ask


def _picked(ask: Ask, choices: list[Json]) -> Json | None:
    place = ask.place or (ask.number if not ask.intent or _AN_ITEM(ask.text) else None)
    if not place or ask.when.days or not choices or place > len(choices):
        return None
    return choices[LAST if place == LAST else place - 1]


def _as_a_slot(ask: Ask, draft: Draft, slots: list[Json]) -> Ask:
    """One of the numbered options, by its place, its price, its room or its time."""
    alike = [
        slot
        for slot in slots
        if ask.rooms in ((), (slot["room"],))
        and when_of(slot).starts[0] in (ask.when.starts or when_of(slot).starts)
    ]
    slot = _picked(ask, slots)
    if not slot and ask.preference == "cheapest":
        slot = min(slots, key=lambda slot: slot["price_cents"])
    chooses = ask.rooms or ask.when.starts or ask.consent == "yes"
    if not slot and chooses and len(alike) == 1 and not (ask.when.days or ask.people):
        slot = alike[0]
    if not slot:
        return ask
    intent: Intent | None = None if draft.intent == "move" else "book"
    when = amended(when_of(slot), replace(ask.when, starts=()))
    return Ask(ask.text, intent, (slot["room"],), when=when)


def _as_a_booking(ask: Ask, draft: Draft, numbers: list[int]) -> Ask:
    """After "which one?", a room or a day describes the booking and not where it should go."""
    asked = draft.intent in ABOUT_A_BOOKING and not ask.intent
    which = ask.which
    if asked and which == Which():
        number = None if ask.when.days else ask.number
        which = Which(number, next(iter(ask.rooms), None), ask.when, ask.place)
    place = which.place if which.number in numbers else which.place or which.number
    if place and place <= len(numbers) and "#" not in ask.text and not which.when.days:
        which = Which(numbers[LAST if place == LAST else place - 1])
    return Ask(ask.text, which=which) if asked and ask.has_details else replace(ask, which=which)


def _between_two(ask: Ask, draft: Draft) -> When | None:
    """The reply to "which Friday?" or "08:00 or 20:00?"."""
    days, starts = draft.when.days, draft.when.starts
    asked_start = len(starts) > 1 and (draft.gaps == ["which_start"] or draft.intent == "move")
    if ask.when.starts or len(ask.text.split()) > 6 or not (len(days) > 1 or asked_start):
        return None
    if numbered := tuple(day for day in days if day.day == ask.number):
        return When(days=numbered)
    place = ask.place or (ask.number if ask.number in (1, 2) else None)
    if not place and (not ask.when.days or ask.text == "manana" or set(ask.when.days) == set(days)):
        place = 1 if _THE_EARLIER(ask.text) else LAST if _THE_LATER(ask.text) else None
    if not place:
        return None
    index = 0 if place == 1 else LAST
    return When(days=(days[index],)) if len(days) > 1 else When(starts=(starts[index],))


def _as_a_time(ask: Ask, draft: Draft) -> When | None:
    """A bare number is the hour if that is what is missing, or else the length."""
    gaps, number = draft.gaps, ask.number
    wants_length = gaps == ["length"] or (draft.intent == "quote" and "length" in gaps)
    if wants_length and ask.text == f"for {ask.people}":
        number = ask.people
    if number is None or ask.when.days or ask.rooms or ask.intent or _AN_ITEM(ask.text):
        return None
    if _SO_MANY_HOURS(ask.text):
        return When(lengths=(number * 60,))
    wants_start = gaps[:1] in (["start"], ["which_start"]) or draft.intent == "move"
    corrects = draft.proposed and ask.text != str(number)  # "can we do 3 instead?"
    if (wants_start or corrects) and draft.intent != "quote" and number < 24:
        hours = [number, number + 12] if number < 12 else [number]
        return When(starts=tuple(time(hour) for hour in hours))
    return When(lengths=(number * 60,)) if wants_length else None
