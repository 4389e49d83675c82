"""Merging a request with the dialogue so far. Nothing is kept: the last turns are read again."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from reservo.engine.events import Json
from reservo.scripted.booking.ask import Ask, Which
from reservo.scripted.booking.draft import Draft, amended, settled, when_of
from reservo.scripted.booking.intent_cues import IT, PRICE
from reservo.scripted.booking.intents import ABOUT_A_BOOKING, ABOUT_A_ROOM, Intent
from reservo.scripted.booking.memory import Memory
from reservo.scripted.booking.parts import parts_of
from reservo.scripted.booking.short_answers import as_an_answer
from reservo.scripted.booking.understand import understand
from reservo.scripted.cues import Cue
from reservo.scripted.handoffs import ENTRY
from reservo.scripted.names import Names
from reservo.scripted.script import Rules
from reservo.scripted.view import Turn, View

TURNS_REMEMBERED = 10
NOT_BOOKED_YET = ("quote", "find", "book")

_ANY_ROOM = Cue(r"""
    (una|otra|alguna|cualquier|a|another|any) (\w+ )?(sala|room), ^(sala|room) (para|for)
    salas, rooms, que hay, whats
""")
_WHAT_ABOUT = Cue(r"^(y|and|what about|how about)")
_THE_SAME = Cue(r"igual, l[ao] mism[ao], same, again, otra vez")
_MINE = Cue(r"mi, my, la del?")
_INSTEAD = Cue(r"mejor, instead, actually, make it, mas (tarde|temprano), later, earlier")


def recall(view: View, specialists: Mapping[str, Rules]) -> Memory:
    """Where the dialogue stood when the current message came."""
    memory = Memory()
    for turn in reversed(list(islice(view.turns(), 1, TURNS_REMEMBERED + 1))):
        _catch_up(memory, turn)
        for part in parts_of(turn, specialists):
            if part.agent == ENTRY and turn.context:
                merge(memory, read(part.text, turn), turn.context)
        memory.learn(turn.results)
    _catch_up(memory, view.turn)
    return memory


def read(text: str, turn: Turn) -> Ask:
    pending = turn.context.get("pending", {}).get("action", "book")
    return understand(text, Names.of(turn.context), turn.now, turn.lang, pending)


def merge(memory: Memory, ask: Ask, context: Json) -> Intent | None:
    """Update the draft with a request. Returns what to do, or None if it is not about the draft."""
    if ask.small_talk and "pending" not in context:
        return None  # "ok, gracias" closes a quote, and does not accept it
    if ask.consent == "yes" and "pending" in context and not _awaits_a_yes(memory.draft):
        memory.propose(context["pending"])
    ask = as_an_answer(ask, memory)
    intent = _stated_intent(ask, memory.draft) or _implied_intent(ask, memory)
    if intent is None:
        return None
    old = _carried_over(memory, ask, intent)
    rooms, preference = ask.rooms or old.rooms, ask.preference or old.preference
    if not ask.rooms and (ask.preference or _ANY_ROOM(ask.text) or "room" in ask.unclear):
        rooms = ()
    when = amended(old.when, ask.when)
    if "day" in ask.unclear and not ask.when.days:
        when = replace(when, days=())
    if "time" in ask.unclear and not ask.when.starts:
        when = replace(when, starts=())
    memory.draft = Draft(
        intent=intent,
        rooms=rooms,
        tiers=() if "tier" in ask.unclear else ask.tiers or old.tiers,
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


def _awaits_a_yes(draft: Draft) -> bool:
    """Whether a yes is about the draft, and not about a proposal that was left open earlier."""
    return draft.proposed or (draft.intent in ("quote", "find") and not draft.gaps)


def _stated_intent(ask: Ask, draft: Draft) -> Intent | None:
    """The verb that was used, unless it plainly speaks of the draft."""
    unbooked = draft.intent in NOT_BOOKED_YET and not (ask.which.number or _MINE(ask.text))
    if ask.intent == "move" and unbooked:
        return draft.intent  # "cámbiala a las 5"
    if ask.intent == "book" and draft.intent == "move" and IT(ask.text):
        return "move"  # "vale, resérvala"
    return "find" if ask.intent == "rooms" and ask.when.days else ask.intent


def _implied_intent(ask: Ask, memory: Memory) -> Intent | None:
    """What a yes, or details with no verb, must be for."""
    last, when = memory.draft.intent, ask.when
    dated, priced = when.days or when.starts, when.lengths or ask.tiers
    if not ask.has_details:
        if ask.consent != "yes" or last in ("rooms", "list"):
            return None
        return "book" if last in NOT_BOOKED_YET else last
    if PRICE(ask.text) or (last == "rooms" and priced and not dated):
        return "quote"
    if last in ("quote", "rooms") and dated:
        return "book" if memory.draft.rooms or ask.rooms else "find"
    if last == "find" and when.starts and not _WHAT_ABOUT(ask.text):
        return "book"
    new_request = last in ("list", "cancel") and (
        ask.people or (ask.rooms and (when.starts or priced))
    )
    if last and not new_request:
        return last
    if memory.booking_id and _THE_SAME(ask.text):
        return "book"
    if memory.booking_id and _INSTEAD(ask.text):
        return "move"
    if ask.rooms or ask.people:
        return "book" if dated else "quote" if priced else "rooms"
    return "find" if when.days and when.starts and when.lengths else None


def _carried_over(memory: Memory, ask: Ask, intent: Intent | None) -> Draft:
    """What of the old draft still holds."""
    draft, when = memory.draft, ask.when
    if intent in ABOUT_A_BOOKING:
        another = ask.intent and ask.which not in (Which(), draft.which)
        goes_on = intent == "move" or draft.proposed or not ask.intent
        if intent == draft.intent and goes_on and not another:
            return draft
        refers = IT(ask.text) or not ask.intent
        return Draft(which=Which(memory.booking_id if refers else None))
    if _THE_SAME(ask.text) and draft.intent is None and memory.booking_id and memory.priced:
        room, held = memory.priced[0]["room"], when_of(memory.priced[0])
        return Draft(rooms=(room,), when=held if when.weeks else replace(held, days=()))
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
