"""The front desk's business: what a member owes, and putting a fee or a no-show right."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from reservo.engine.events import Json
from reservo.language.formats import month_name
from reservo.language.text import words
from reservo.scripted.booking import cancelling, wording
from reservo.scripted.booking.slots import matching, slot_of
from reservo.scripted.booking.talk import Answer, Talk
from reservo.scripted.reading.details import Details, amended
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.spans import PAUSES
from reservo.scripted.reading.vocabulary import kinds
from reservo.scripted.script import Call, Script, use
from reservo.scripted.voice import bullets, escape, paragraphs, suggestions

FIXES = ("waive_fee", "no_show", "undo_no_show")
STEPS = dict.fromkeys(("next", "proximo", "siguiente", "viene"), 1) | dict.fromkeys(
    ("last", "previous", "anterior", "pasado"), -1
)


def statement(talk: Talk, request: Request) -> Script[Answer]:
    said = request.said
    if request.left or request.ruled_out:
        asking = talk.say("statement_whole"), suggestions([talk.say("try_statement")])
        return Answer(paragraphs(*asking))
    earlier = talk.draft.slots[0] if talk.draft.intent == "statement" else Details()
    if request.goes_on and not request.has("mine", "own_price"):
        said = amended(earlier, said)  # "and Luis?", "and in February?"
    inside = (then for first, then in pairwise(request.spans) if first.kind not in PAUSES)
    surnames = (s.typed.removesuffix("'s") for s in inside if s.is_unknown and s.typed[0].isupper())
    whose = "*" if request.of_everyone else talk.other(said.person or next(surnames, ""))
    everyone, month = whose == "*", _month(talk, said)
    if (step := _step(request)) and earlier.between:
        month = f"{earlier.between[0] + timedelta(days=31 if step > 0 else -1):%Y-%m}"
    asked = {"month": month, "member": whose}
    result = yield from use("get_statement", **{key: v for key, v in asked.items() if v})
    if "totals" not in result.output:
        return Answer(wording.refusal(talk, result))
    first_day = date.fromisoformat(f"{month}-01")
    is_on_a_card = talk.on_card("book").intent and not talk.asked  # which keeps it for later
    if not talk.is_open or is_on_a_card or talk.draft.intent in ("list", "statement"):
        talk.start("statement", Details(person=whose, between=(first_day, first_day)))
    found = result.output
    name = talk.say("all_members") if everyone else escape(found["member"])
    totals = (f"**{wording.money(talk, t['total_cents'], t)}**" for t in found["totals"])
    total = talk.voice.join(totals) or talk.say("nothing_owed")
    named = month_name(first_day, talk.turn.lang)
    heading = talk.say("statement", name=name, month=named, total=total)
    more = (
        talk.say("more_lines", count=found["count"]) if found["count"] > len(found["lines"]) else ""
    )
    return Answer(paragraphs(heading, bullets(_line(talk, line) for line in found["lines"]), more))


def correct(fix: str, talk: Talk, request: Request) -> Script[Answer]:
    said = request.said
    numbers = [number for part in request.parts for number in part.ids]
    if request.left or request.ruled_out or not talk.context.get("staff"):
        why = wording.doubts(talk, request.parts) if talk.context.get("staff") else ""
        return Answer(
            f"{why} {talk.say('which_to_correct')}" if why else talk.say("refused_staff_only")
        )
    if fix == "waive_fee" and not said and (card := talk.on_card("cancel")).intent:
        on_card = [slot.ids[0] for slot in card.slots]
        return (yield from cancelling.propose(talk, on_card, waive=True))
    if not numbers:
        result = yield from use(
            "get_statement",
            month=_month(talk, said),
            member=talk.other(said.person) or said.person or "*",
        )
        if "lines" not in result.output:
            return Answer(wording.refusal(talk, result))
        lines = [line for line in result.output["lines"] if _applies(talk, fix, line)]
        days = said.days + tuple(day - timedelta(7) for day in said.days)  # "Monday" is past
        found = [line for line in lines if matching([slot_of(line)], replace(said, days=days))]
        if len(found) != 1:
            offers = (talk.say(f"say_{fix}", number=line["booking_id"]) for line in found[::-1])
            asking = talk.say("which_to_correct" if found else "none_to_correct")
            return Answer(paragraphs(asking, wording.listed(talk, found), suggestions(offers)))
        numbers = [found[0]["booking_id"]]
    talk.start("")
    results = yield [Call("correct_booking", {"booking_id": n, "fix": fix}) for n in numbers]
    return wording.outcome(talk, results)


def _applies(talk: Talk, fix: str, line: Json) -> bool:
    if fix == "no_show":
        return bool(line["status"] == "confirmed" and line["start"] <= talk.context["now"])
    return bool(line["fee_cents"] if fix == "waive_fee" else line["status"] == "no_show")


def _step(request: Request) -> int:
    """Months from the last statement, when no month is named."""
    steps = (STEPS.get(word, 0) for span in request.spans for word in span.text.split())
    return 0 if request.said else sum(steps)


def singled_out(talk: Talk) -> str:
    """Of the members who share a name, the one whom a message little more than names."""
    small = ("filler", "for", "to", "yes", "courtesy")
    typed = {word for word in words(talk.turn.question) if kinds().get(word) not in small}
    named = [name for name in talk.namesakes if typed <= {*words(name)}]
    return named[0] if len(named) == 1 and not "".join(typed).isdigit() else ""


def _month(talk: Talk, said: Details) -> str:
    """A month named alone is the nearest one, though the reader of times looks ahead."""
    today = talk.turn.now.date()
    first = next((day for day in said.between or said.days if day != date.min), today)
    if said.days and first > today:
        first = today
    return f"{first.year - ((first - today).days > 180)}-{first:%m}"


def _line(talk: Talk, line: Json) -> str:
    text = wording.priced(talk, line | {"price_cents": line["total_cents"]})
    return text if line["status"] == "confirmed" else f"{text} {talk.say('fee_' + line['status'])}"
