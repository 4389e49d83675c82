"""Putting tool results into words."""

from datetime import date, datetime
from typing import NamedTuple

from reservo.engine.events import Json
from reservo.language.formats import duration
from reservo.scripted.booking import phrases
from reservo.scripted.booking.draft import PERIODS, Draft
from reservo.scripted.script import FAILED
from reservo.scripted.view import Result
from reservo.scripted.voice import Voice, bullets, escape, numbered, paragraphs


class Answer(NamedTuple):
    """If a specialist answers next, it is given `facts`, when there are any, in place of `text`."""

    text: str
    facts: str = ""
    proposes: bool = False


def outcome(voice: Voice, result: Result, note: str = "") -> Answer:
    """The answer to a call that either proposed something or was refused."""
    output = result.output
    if result.failed:
        return Answer(voice(FAILED, error=escape(result.error)))
    if output.get("status") != "pending":
        return Answer(refusal(voice, output))
    values = output | {"room": escape(output["room"]), "cost": cost(voice, output["fee_cents"])}
    notes = [voice(phrases.PROPOSED[output["action"]], **values), note]
    if quoted := output["terms"].get("quoted_tier"):
        tier = escape(output["terms"]["tier"])
        notes.append(voice(phrases.OWN_TIER, tier=tier, quoted=escape(quoted)))
    facts = voice(phrases.AWAITING, slot=priced(voice, output | {"booking_id": None}))
    return Answer(" ".join(filter(None, notes)), facts, proposes=True)


def refusal(voice: Voice, output: Json) -> str:
    reason = output.get("reason", "")
    facts = {key: escape(value) for key, value in output.items()}
    text = voice(phrases.REFUSALS.get(reason, phrases.REFUSED), **facts)
    if "max_hours" in output:
        text += " " + voice(phrases.LONGEST, **facts)
    if others := output.get("alternatives"):
        return paragraphs(f"{text} {voice(phrases.ALTERNATIVES)}", options(voice, others))
    return text


def options(voice: Voice, slots: list[Json]) -> str:
    return numbered(
        voice(
            phrases.OPTION,
            slot=voice.slot(s),
            price=voice.money(s["price_cents"]),
            seats=s["seats"],
        )
        for s in slots
    )


def priced(voice: Voice, item: Json) -> str:
    """A quote, a proposal or a booking, with its price in cents for a specialist to work on."""
    room, hours, price = (
        escape(item["room"]),
        duration(float(item["hours"])),
        voice.cents(item["price_cents"]),
    )
    if "start" not in item:
        return voice(phrases.QUOTE, room=room, hours=hours, tier=escape(item["tier"]), price=price)
    start = datetime.fromisoformat(item["start"])
    day, clock = voice.day(start.date()), f"{start:%H:%M}"
    slot = voice(phrases.PRICED_SLOT, room=room, day=day, start=clock, hours=hours, price=price)
    if item.get("booking_id"):
        return voice(phrases.YOUR_BOOKING, booking_id=item["booking_id"], slot=slot)
    return slot


def cost(voice: Voice, fee_cents: int) -> str:
    return voice(phrases.COSTS, fee=voice.money(fee_cents)) if fee_cents else voice(phrases.IS_FREE)


def room_list(voice: Voice, rooms: list[Json]) -> str:
    lines = [
        voice(
            phrases.ROOM,
            room=escape(r["room"]),
            seats=r["seats"],
            rate=voice.money(r["rate_cents"]),
        )
        for r in rooms
    ]
    if len(lines) < 2:
        return f"{lines[0]}." if lines else voice(phrases.NO_ROOMS)
    return paragraphs(voice(phrases.ROOMS), bullets(lines))


def free_hours(voice: Voice, output: Json, period: str | None) -> str:
    """Each room's gaps, within the part of the day that was asked about."""
    first, last = (f"{t:%H:%M}" for t in PERIODS[period]) if period else ("00:00", "24:00")

    def line(room: Json) -> str:
        gaps = ((max(gap["from"], first), min(gap["to"], last)) for gap in room["free"])
        free = ", ".join(f"{start}–{end}" for start, end in gaps if start < end)
        free = free or voice(phrases.NOTHING_FREE)
        return voice(phrases.DAY_ROOM, room=escape(room["room"]), seats=room["seats"], free=free)

    heading = voice(phrases.DAY, day=voice.day(date.fromisoformat(output["day"])))
    return paragraphs(heading, bullets(map(line, output["rooms"])))


def booking_list(voice: Voice, bookings: list[Json]) -> str:
    return bullets(
        voice(phrases.BOOKING, **b, slot=voice.slot(b), price=voice.money(b["price_cents"]))
        for b in bookings
    )


def question(voice: Voice, draft: Draft) -> str:
    """Ask for what the draft lacks."""
    days, starts = draft.when.days, draft.when.starts
    if draft.gaps == ["which_day"]:
        return voice(phrases.WHICH_DAY, first=voice.day(days[0]), last=voice.day(days[-1]))
    if draft.gaps == ["which_start"]:
        return voice(phrases.WHICH_START, first=f"{starts[0]:%H:%M}", last=f"{starts[-1]:%H:%M}")
    asked = voice.join(voice(phrases.GAPS[gap]) for gap in draft.gaps)
    return voice(phrases.QUESTION, asked=asked.capitalize())


def so_far(voice: Voice, draft: Draft) -> str:
    """Repeat what is settled, so that the member sees what was understood."""
    days, starts = draft.when.days, draft.when.starts
    details = [
        escape(draft.room) if draft.room else "",
        voice.day(days[0]) if len(days) == 1 else "",
        voice(phrases.AT, start=f"{starts[0]:%H:%M}") if len(starts) == 1 else "",
    ]
    return voice(phrases.SO_FAR, details=", ".join(filter(None, details))) if any(details) else ""
