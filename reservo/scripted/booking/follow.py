"""What is open has first claim on a choice, a bare number and a correction."""

import math
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from reservo.engine.events import Json
from reservo.language.text import word_set, words
from reservo.scripted.booking.slots import clock, matching, minute, slot_of
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.vocabulary import VERBS

NOT_BOOKED_YET = ("rooms", "quote", "find", "book")
STARTS = ("start", "beginning", "front", "empiece", "inicio", "principio", "comienzo")
ENDS = word_set("""end ends ending finish finishes finishing wrap wraps termine terminar acabe
    acabar salida salir culmine concluya finalice""")
HALVES = {"number", "and", "HALF", "a"}


def changes_nothing(talk: Talk, request: Request, action: str, slots: list[Details]) -> bool:
    """A correction that leaves the card as it is was not understood: "oh no, too early"."""
    unused = (request.unknown or request.said.window) and not request.has("yes")
    objects = unused or request.has("not", "instead", "but", "before", "after")
    objects = objects or talk.objects or bool(request.ruled_out or request.story)
    counts = [span for span in request.spans if span.kind == "people"]
    is_bare = any(not span.tokens[1:] for span in counts)  # "just 2" may be hours
    return bool(is_bare or (objects and not counts)) and is_the_card(talk, action, slots)


def is_the_card(talk: Talk, action: str, slots: list[Details]) -> bool:
    told, shown = (
        [(s.rooms, s.days, s.starts, s.lengths, talk.other(s.person)) for s in each]
        for each in (slots, talk.on_card(action).slots)
    )
    return bool(talk.card) and told == shown


def placed(talk: Talk, said: Details, request: Request) -> Details:
    """Give a choice or a bare number the meaning that the last answer left open."""
    if choice := _choice(talk, said, request):
        return amended(choice, replace(said, place=0, number=None, size=""))
    numbers = [span.value for span in request.spans if span.kind == "number" and span.value]
    if talk.asked == "times" and len(numbers) == 1 and not (said.dated or said.lengths):
        weeks_each = "WEEK" in request.shapes and talk.draft.slots[0].every // 7
        return Details(times=math.ceil(numbers[0] / (weeks_each or 1)))
    if talk.asked == "length" and said.starts and request.shapes <= HALVES:  # "2 y media"
        said = Details(lengths=(minute(min(said.starts)),))
    said = replace(said, days=_of_that_week(talk, said))
    is_adrift = said.place and len(talk.draft.slots) < max(said.place, 2)
    lost = [span.typed for span in request.spans if span.kind == "place" and is_adrift]
    if said == Details(lengths=said.lengths) and talk.asked != "length":
        lost += _unknown_verbs(request)
    sooner = said.stretch > 0 and request.has("earlier", "before")
    if said.stretch and not (said.starts or said.shift) and (sooner or request.says(*STARTS)):
        said = replace(said, shift=-said.stretch)  # the end stays
    elif (said.shift or said.starts) and not (said.lengths or said.end or said.same_end):
        ends = [span.typed for span in request.spans if {*span.text.split()} & ENDS]
        if ends and request.has("keep", "same"):  # "leave the finish where it is"
            said, ends = replace(said, same_end=True), []
        lost += ends
    if said.number and (meaning := _meaning(talk, said.number, said, request)):
        return replace(said, number=None, **meaning)
    lost += [str(said.number)] if said.number else []
    return replace(said, number=None, left=(*said.left, *lost))


def _of_that_week(talk: Talk, said: Details) -> tuple[date, ...]:
    """After "next week", or beside a card for a later week, "Thursday" may be that week's."""
    today, typed = talk.turn.now.date(), words(talk.turn.question)
    if len(said.days) != 1 or {"this", "este"} & {*typed}:
        return said.days
    day, on_card = said.days[0], [slot_of(item).days[0] for item in talk.card]
    if (day - today).days > 7 or words(talk.voice.day(day))[0] not in typed or day in on_card:
        return said.days
    if run := talk.draft.slots[0].between:
        return (max(day, run[0] + timedelta((day - run[0]).days % 7)),)
    if not on_card:
        return said.days
    alike = tuple(other for other in on_card if other.weekday() == day.weekday())
    if len(alike) == 1 or (on_card[0] - today).days <= 7:
        return alike[:1] or said.days
    return tuple(sorted({day, on_card[0] + timedelta(day.weekday() - on_card[0].weekday())}))


def _meaning(talk: Talk, number: int, said: Details, request: Request) -> Json:
    """What a bare number is a number of, if that is clear."""
    asked, slot = talk.asked, talk.draft.slots[0]
    unread = request.unknown[talk.is_open :]  # a reply may have one odd word
    leads = (first.kind for first, then in pairwise(request.spans) if then.value == number)
    if (
        (unread and {"to", "at", "instead"}.isdisjoint(leads))
        or request.has("more")
        or (said.lengths and talk.card)
    ):
        return {}
    counts_days = request.shapes & {"WEEK", "TIMES", "DAY", "MONTH"} and said.unclear
    if slot.days and counts_days and "WEEK" in request.shapes:
        return {"times": number, "left": (), "unclear": frozenset()}
    if counts_days:
        return {}
    if asked == "people":
        return {"people": number}
    wrong = {out.number for out in request.ruled_out}  # "not 19, 18"
    for_a_day = wrong & {day.day for day in slot.days}
    for_a_length = wrong & {length / 60 for length in slot.lengths}
    if for_a_day and for_a_length:
        return {}
    if number <= 31 and (asked in ("day", "which_day") or for_a_day):
        days = (talk.turn.now.date() + timedelta(n) for n in range(62))
        return {"days": (next(day for day in days if day.day == number),)}
    counts_hours = asked == "length" or talk.draft.intent == "quote" or request.has("price")
    if number <= 24 and not said.lengths and (counts_hours or for_a_length):
        return {"lengths": (number * 60,)}
    if number <= 24 and not said.starts and (talk.is_open or said.days or request.has(*VERBS)):
        hours = (number, number + 12) if number < 12 else (number,)
        return {"starts": tuple(clock(hour * 60) for hour in hours)}
    return {}


def _unknown_verbs(request: Request) -> list[str]:
    """In "nudge it an hour" and "empújala una hora", the hour may not be the new length."""
    pairs = ((span, then) for span, then in pairwise(request.spans) if span.kind == "word")
    return [s.typed for s, then in pairs if then.kind == "it" or s.text.endswith(("ala", "ela"))]


def _are_rooms(talk: Talk, choices: list[Details]) -> bool:
    return talk.draft.intent in ("quote", "find") and len({choice.room for choice in choices}) > 1


def _choice(talk: Talk, said: Details, request: Request) -> Details | None:
    choices, place = talk.choices, said.place if talk.choices[1:] or not request.unknown else 0
    if said.number and said.number <= len(choices) and talk.asked in ("choice", "which"):
        place = said.number
    elif said.size in ("cheapest", "biggest", "bigger") and _are_rooms(talk, choices):
        choices = sorted(choices, key=lambda choice: talk.context["seats"].get(choice.room, 0))
        place = 1 if said.size == "cheapest" else -1
    elif not said and request.has("earlier", "later", "earliest", "latest"):
        choices = sorted(choices, key=lambda choice: (choice.days, choice.starts))
        place = 1 if request.has("earlier", "earliest") else -1
    elif (not said and request.has("it") and len(choices) == 1) or (
        not said and talk.asked == "which_day" and request.says("this", "este", "this one")
    ):
        place = 1
    return next(iter(matching(choices, Details(place=place))), None) if place else None
