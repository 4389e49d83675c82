"""Describing, quoting, finding and booking rooms."""

from dataclasses import replace
from itertools import product

from reservo.engine.events import Json
from reservo.scripted.booking import phrases, wording
from reservo.scripted.booking.ask import Ask
from reservo.scripted.booking.draft import Draft, in_hours, settled
from reservo.scripted.booking.wording import Answer
from reservo.scripted.cues import Cue
from reservo.scripted.script import MOST_CALLS, Call, Script, use
from reservo.scripted.view import Result, View
from reservo.scripted.voice import bullets, escape, paragraphs

_SIDE_BY_SIDE = Cue(r"§ ([a-z]+ ){0,2}§, ¤ (y|e|o|and|or|vs) ([a-z]+ )?¤")


def describe(view: View, draft: Draft, ask: Ask) -> Script[Answer]:
    voice = view.voice
    listed = yield from use("list_rooms")
    if listed.failed or not listed.output["rooms"]:
        return wording.outcome(voice, listed) if listed.failed else Answer(voice(phrases.NO_ROOMS))
    rooms = _suitable(listed.output["rooms"], draft)
    if not rooms:
        return Answer(_too_small(view, listed.output["rooms"]))
    discounts = [
        voice(phrases.DISCOUNT, tier=escape(tier["tier"]), percent=tier["discount_percent"])
        for tier in listed.output["tiers"]
        if tier["discount_percent"]
    ]
    return Answer(paragraphs(wording.room_list(voice, rooms), " ".join(discounts)))


def quote(view: View, draft: Draft, ask: Ask) -> Script[Answer]:
    voice, rooms = view.voice, draft.rooms
    if not draft.when.lengths:
        rates = yield from describe(view, draft, ask)
        return Answer(paragraphs(rates.text, voice(phrases.QUOTE_HOW_LONG)))
    if not rooms:
        listed = yield from use("list_rooms")
        rooms = tuple(room["room"] for room in _suitable(listed.output.get("rooms", []), draft))
        if not rooms:
            return (yield from describe(view, draft, ask))

    tiers = draft.tiers or (view.context["tier"],)
    results = yield [
        Call("get_quote", {"room": room, "tier": tier, "hours": in_hours(minutes)})
        for room, tier, minutes in _combinations(rooms, tiers, draft.when.lengths, ask)
    ]
    lines = [wording.priced(voice, r.input | r.output) for r in results if not r.failed]
    facts = bullets(lines) if len(lines) > 1 else "".join(lines)
    if failed := next((result for result in results if result.failed), None):
        return Answer(paragraphs(facts, (yield from _no_quote(view, failed))))
    offer = phrases.OFFER_TO_BOOK if draft.gaps or not draft.room else phrases.SHALL_I_BOOK
    return Answer(paragraphs(facts, voice(offer)), facts)


def find(view: View, draft: Draft, ask: Ask) -> Script[Answer]:
    voice, when = view.voice, draft.when
    if not when.days and "day" not in ask.unclear:
        when = settled(replace(when, days=(view.turn.now.date(),)), view.context)
    if len(when.days) != 1:
        return (yield from _ask_for_more(view, draft))
    draft = replace(draft, when=when)
    if len(when.starts) != 1:
        day = yield from _availability(draft, when.days[0].isoformat())
        if day.output.get("status") != "day":
            return wording.outcome(voice, day)
        hours = wording.free_hours(voice, day.output, when.period)
        return Answer(paragraphs(hours, voice(phrases.TO_BOOK)))
    found = yield from _availability(draft, draft.start, hours=draft.hours)
    return _offer(view, found)


def book(view: View, draft: Draft, ask: Ask) -> Script[Answer]:
    voice, room, note = view.voice, draft.room, ""
    if draft.gaps:
        return (yield from _ask_for_more(view, draft))
    if draft.people or not room:
        found = yield from _availability(draft, draft.start, hours=draft.hours)
        free = found.output.get("options")
        if not free or not (draft.people or draft.preference):
            return _offer(view, found)
        if draft.preference == "biggest":
            room = max(free, key=lambda option: option["seats"])["room"]
        elif not room:
            room, note = free[0]["room"], voice(phrases.CHEAPEST_FIT)
    result = yield from use("book_room", room=room, start=draft.start, hours=draft.hours)
    return wording.outcome(voice, result, note)


def _ask_for_more(view: View, draft: Draft) -> Script[Answer]:
    """Ask for what is missing, next to whatever helps to answer."""
    voice, days = view.voice, draft.when.days
    if len(days) == 1:
        result = yield from _availability(draft, days[0].isoformat())
        if result.output.get("status") != "day":
            return wording.outcome(voice, result)
        hours = wording.free_hours(voice, result.output, draft.when.period)
        shown = "" if draft.when.starts else hours
    else:
        result = yield from use("list_rooms")
        every = result.output.get("rooms", [])
        rooms = _suitable(every, draft)
        if every and not rooms:
            return Answer(_too_small(view, [r for r in every if r["room"] in draft.rooms] or every))
        shown = "" if draft.room or days else wording.room_list(voice, rooms)
    question = wording.question(voice, draft)
    return Answer(
        paragraphs(shown, question)
        if shown
        else f"{wording.so_far(voice, draft)} {question}".strip()
    )


def _availability(draft: Draft, start: str, hours: float | None = None) -> Script[Result]:
    wanted = {"start": start, "hours": hours, "people": draft.people, "room": draft.room}
    given = {key: value for key, value in wanted.items() if value is not None}
    return (yield from use("check_availability", **given))


def _offer(view: View, found: Result) -> Answer:
    voice, free = view.voice, found.output.get("options")
    if not free:
        return wording.outcome(voice, found)
    if len(free) == 1:
        slot, price = voice.slot(free[0]), voice.money(free[0]["price_cents"])
        return Answer(
            f"{voice(phrases.FREE_ONE, slot=slot, price=price)} {voice(phrases.SHALL_I_BOOK)}"
        )
    return Answer(
        paragraphs(
            voice(phrases.FREE_THEN), wording.options(voice, free), voice(phrases.WHICH_ROOM)
        )
    )


def _suitable(rooms: list[Json], draft: Draft) -> list[Json]:
    named = [room for room in rooms if room["room"] in draft.rooms] or rooms
    fitting = [room for room in named if room["seats"] >= (draft.people or 1)]
    if draft.preference == "biggest":
        return sorted(fitting, key=lambda room: room["seats"])[-1:]
    return fitting[:1] if draft.preference else fitting


def _too_small(view: View, rooms: list[Json]) -> str:
    largest = max(rooms, key=lambda room: room["seats"])
    return wording.refusal(view.voice, largest | {"reason": "too_many_people"})


def _combinations(
    rooms: tuple[str, ...], tiers: tuple[str, ...], lengths: tuple[int, ...], ask: Ask
) -> list[tuple[str, str, int]]:
    """Pair up "Focus 3h y Studio 2h", but cross "Focus y Studio, basic y pro"."""
    count = max(len(rooms), len(tiers), len(lengths))
    wanted = list(product(rooms, tiers, lengths))
    if {len(rooms), len(tiers), len(lengths)} <= {1, count} and not _SIDE_BY_SIDE(ask.text):
        wanted = [
            (rooms[n % len(rooms)], tiers[n % len(tiers)], lengths[n % len(lengths)])
            for n in range(count)
        ]
    return list(dict.fromkeys(wanted))[:MOST_CALLS]


def _no_quote(view: View, failed: Result) -> Script[str]:
    """An error is no evidence, so the longest booking is looked up before it is stated."""
    reason = failed.error.partition(":")[0]
    if reason not in phrases.REFUSALS:
        return wording.outcome(view.voice, failed).text
    listed = yield from use("list_rooms")
    limit = {key: value for key, value in listed.output.items() if key == "max_hours"}
    return wording.refusal(
        view.voice, {"reason": reason} | (limit if reason == "bad_length" else {})
    )
