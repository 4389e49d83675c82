"""Putting slots and tool results into words."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time

from reservo.engine.events import Json
from reservo.language.formats import duration
from reservo.scripted.booking.slots import clock, gaps, minute, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details
from reservo.scripted.view import Result
from reservo.scripted.voice import bullets, escape, numbered, paragraphs, phrases, suggestions


def outcome(talk: Talk, results: list[Result], *notes: str) -> Answer:
    """The answer to calls that each either proposed something or were refused."""
    made = [r for r in results if not r.failed and r.output.get("status") == "pending"]
    refusals = dict.fromkeys(refusal(talk, r) for r in results if r not in made)
    items = [item for result in made for item in result.output.get("items") or [result.output]]
    if not items:
        return Answer(paragraphs(*notes, *refusals))
    talk.draft, talk.subject = replace(talk.draft, proposed=True), items
    talk.asked, talk.choices = "", []
    talk.proposed += items
    action, terms = items[0]["action"], items[0].get("terms", {})
    lines = [on_card(talk, item) for item in items]
    shown = f"\n\n{bullets(lines)}" if items[1:] else f" {lines[0]}"
    text = talk.say(f"proposed_{action}") + shown
    if quoted := terms.get("quoted_tier"):
        text += " " + talk.say("own_tier", tier=escape(terms["tier"]), quoted=escape(quoted))
    weeks = {date.fromisoformat(week["start"][:10]): week for week in terms.get("skipped", [])}
    skipped = (left_out(talk, talk.voice.day(day), week) for day, week in weeks.items())
    whole = paragraphs(*notes, *refusals, *skipped, text)
    return Answer(whole, whole if action == "book" else "")


def left_out(talk: Talk, slot: str, why: Json) -> str:
    return talk.say("left_out", slot=slot, why=reason(talk, talk.context | why))


def on_card(talk: Talk, item: Json) -> str:
    """An item of a card, with the fee that confirming it brings."""
    line, fee = priced(talk, item), item.get("fee_cents", 0)
    if item["action"] == "waive_fee":
        return priced(talk, item | {"price_cents": item["terms"]["waived_cents"]})
    if item["action"] == "cancel":
        return _with_cost(talk, item, fee)
    return f"{line} {talk.say('with_fee', fee=money(talk, fee, item))}" if fee else line


def at_stake(talk: Talk, item: Json, cancelling: bool) -> str:
    """A quote, a card's item or a booking, with what cancelling it now would cost, if asked."""
    fee = item.get("fee_cents" if item.get("action") == "cancel" else "cancel_fee_cents")
    if (terms := item.get("terms")) and item["action"] == "book":
        fee = 0 if terms["free_until"] else terms["late_cancel_cents"]
    if not cancelling or fee is None:
        return priced(talk, item)
    if fee or "free_until" not in item:
        return _with_cost(talk, item, fee)
    day, hour = item["free_until"].split("T")
    deadline = talk.say("free_until", day=talk.voice.day(date.fromisoformat(day)), at=hour)
    return f"{_with_cost(talk, item, fee)} {deadline}"


def _with_cost(talk: Talk, item: Json, fee: int) -> str:
    cost = talk.say("costs", fee=money(talk, fee, item)) if fee else talk.say("is_free")
    return f"{priced(talk, item)} {talk.say('cancelling_now', cost=cost)}"


def money(talk: Talk, cents: int, item: Json) -> str:
    """In the currency that the booking was made in."""
    return talk.voice.money(cents, (item.get("terms") or item).get("currency"))


def refusal(talk: Talk, result: Result) -> str:
    if result.failed:
        return talk.say("failed", error=escape(result.error))
    text = reason(talk, result.output)
    if others := result.output.get("alternatives"):
        return options(talk, f"{text} {talk.say('alternatives')}", others)
    if result.output.get("reason") == "too_many_people":
        talk.asked = "people"
        return f"{text} {talk.say('how_many')}"
    return text


def reason(talk: Talk, output: Json) -> str:
    facts = {key: escape(value) for key, value in output.items()}
    name = f"refused_{output.get('reason')}"
    text = talk.say(name if name in phrases() else "refused", **facts)
    if "members" in output:
        talk.asked, talk.choices = "choice", [Details(person=name) for name in output["members"]]
        talk.namesakes = output["members"]
        return paragraphs(text, numbered(map(escape, output["members"])))
    if output.get("reason") == "bad_length" and "max_hours" in output:
        talk.asked = "length"
        return f"{text} {talk.say('longest', **facts)}"
    return text


def options(talk: Talk, heading: str, offers: list[Json]) -> str:
    talk.asked, talk.choices = "choice", [slot_of(offer) for offer in offers]
    told = ((talk.voice.slot(o), money(talk, o["price_cents"], o), o["seats"]) for o in offers)
    lines = (talk.say("option", slot=slot, price=price, seats=seats) for slot, price, seats in told)
    return paragraphs(heading, numbered(lines), talk.say("which_option"))


def priced(talk: Talk, item: Json) -> str:
    """A quote, a proposal or a booking, with its price."""
    price, hours = money(talk, item["price_cents"], item), duration(float(item["hours"]))
    if "start" not in item:
        room, tier = escape(item["room"]), escape(item["tier"])
        return talk.say("quote", room=room, hours=hours, tier=tier, price=price)
    end = clock(minute(item["start"][-5:]) + round(item["hours"] * 60))
    number = f"**#{item['booking_id']}** " if item.get("booking_id") else ""
    whose = f" ({escape(name)})" if (name := slot_of(item).person) else ""
    return f"{number}{talk.voice.slot(item | {'end': f'{end:%H:%M}'})}{whose}: {price}."


def listed(talk: Talk, items: list[Json]) -> str:
    lines = [priced(talk, item) for item in items]
    return bullets(lines) if len(lines) > 1 else "".join(lines)


def total(talk: Talk, items: list[Json]) -> str:
    if not items[1:] or len({item.get("currency") for item in items}) > 1:
        return ""
    cents = sum(item["price_cents"] for item in items)
    hours = sum(float(item["hours"]) for item in items)
    return talk.say("in_all", hours=duration(hours), total=money(talk, cents, items[0]))


def room_list(talk: Talk, rooms: list[Json]) -> str:
    rates = ((escape(r["room"]), r["seats"], money(talk, r["rate_cents"], r)) for r in rooms)
    lines = [talk.say("room", room=room, seats=seats, rate=rate) for room, seats, rate in rates]
    return paragraphs(talk.say("rooms"), bullets(lines)) if lines[1:] else f"{lines[0]}."


def free_hours(talk: Talk, output: Json, wanted: Details) -> str:
    """Each room's gaps, within the part of the day that was asked about."""

    def line(room: Json) -> str:
        free = ", ".join(f"{start}–{end}" for start, end in stretches(room, wanted))
        name, seats = escape(room["room"]), room["seats"]
        return talk.say("day_room", room=name, seats=seats, free=free or talk.say("nothing_free"))

    rooms = [room for room in output["rooms"] if room["room"] not in wanted.avoid]
    heading = talk.say("free_on", day=talk.voice.day(date.fromisoformat(output["day"])))
    return paragraphs(heading, bullets(map(line, rooms)))


def stretches(room: Json, wanted: Details) -> list[tuple[str, str]]:
    """A room's gaps that are long enough, cut to the hours wanted."""
    window = wanted.window or (time.min, time.max)
    first, last = ("24:00" if edge == time.max else f"{edge:%H:%M}" for edge in window)
    cut = ((max(gap["from"], first), min(gap["to"], last)) for gap in room["free"])
    least = (wanted.lengths or (1,))[0]
    return [(start, end) for start, end in cut if minute(end) - minute(start) >= least]


def question(talk: Talk, slot: Details) -> str:
    """Ask for what a slot lacks. Two readings of a day or an hour are offered to click."""
    missing = gaps(slot)
    talk.asked = "start" if "start" in missing else missing[0]
    if missing == ["which_day"]:
        talk.choices = [Details(days=(day,)) for day in slot.days]
        readings = [talk.voice.day(day) for day in slot.days]
    elif missing == ["which_start"]:
        talk.choices = [Details(starts=(start,)) for start in slot.starts]
        readings = [f"{start:%H:%M}" for start in slot.starts]
    else:
        asked = talk.voice.join(talk.say(f"gap_{gap}") for gap in missing)
        return talk.say("question", asked=asked[0].upper() + asked[1:])
    asking = talk.say(missing[0], first=readings[0], last=readings[-1])
    return paragraphs(asking, suggestions(readings))


def described(talk: Talk, slot: Details) -> str:
    day = talk.voice.day(slot.days[0]) if len(slot.days) == 1 else ""
    start = talk.say("at", start=f"{slot.starts[0]:%H:%M}") if len(slot.starts) == 1 else ""
    return escape(", ".join(filter(None, (slot.room, day, start))))


def command(talk: Talk, intent: str, slot: Details) -> str:
    """A whole slot as a message that the member can send."""
    start = datetime.combine(slot.days[0], slot.starts[0])
    return talk.say(
        f"say_{intent}",
        number=(slot.ids or (0,))[0],
        room=slot.room or talk.say("a_room"),
        day=talk.voice.day(start.date()),
        start=f"{start:%H:%M}",
        end=f"{clock(minute(start.time()) + (slot.lengths or (60,))[0]):%H:%M}",
    )


def doubts(talk: Talk, slots: Iterable[Details]) -> str:
    """What a request held that could change its meaning, and that no recogniser placed."""
    notes = []
    for slot in slots:
        if slot.left and not slot.unclear & {"day", "time"}:
            notes.append(talk.say("left_over", words=escape(" … ".join(slot.left[:6]))))
        if slot.zone:
            notes.append(talk.say("zone"))
        if talk.other(slot.person) and not talk.context.get("staff"):
            notes.append(talk.say("person", name=escape(slot.person)))
        notes += [talk.say(f"unclear_{part}") for part in sorted(slot.unclear)]
    return " ".join(dict.fromkeys(notes))


def what_to_change(talk: Talk) -> Answer:
    """Of the card. If it is still open, the answer may be that it should go."""
    if talk.refused:
        talk.asked = "change"
        return Answer(talk.say("change_declined"))
    talk.asked = ""
    return Answer(paragraphs(talk.say("change_what"), suggestions([talk.say("say_drop")])))


def stop(talk: Talk, doubt: str, intent: str, slots: list[Details]) -> Answer:
    """Propose nothing: say what was not placed, and offer the reading without it."""
    talk.asked = "yes"
    offers = suggestions(command(talk, intent, slot) for slot in slots)
    asking = f"{doubt} {talk.say('did_you_mean')}" if doubt else talk.say("is_this_it")
    return Answer(paragraphs(asking, offers))
