"""One turn of booking_agent: its own part first, then a handoff for whatever is left."""

from collections.abc import Mapping
from itertools import zip_longest

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.model import Reply
from reservo.scripted.booking import changes, phrases, rooms, wording
from reservo.scripted.booking.ask import Ask, Which
from reservo.scripted.booking.dialogue import merge, read, recall
from reservo.scripted.booking.draft import Draft, matching
from reservo.scripted.booking.memory import Memory
from reservo.scripted.booking.parts import Part, parts_of
from reservo.scripted.booking.understand import details
from reservo.scripted.booking.wording import Answer
from reservo.scripted.cues import BOOKING, Cue, plain
from reservo.scripted.handoffs import ASK_AGAIN, ENTRY, hand_off
from reservo.scripted.names import Names
from reservo.scripted.policy_cues import CANCELLING, CHARGED
from reservo.scripted.script import Rules, Script, play, say, use
from reservo.scripted.view import View
from reservo.scripted.voice import bullets, escape, paragraphs

ACTIONS = {
    "rooms": rooms.describe,
    "quote": rooms.quote,
    "find": rooms.find,
    "book": rooms.book,
    "list": changes.list_mine,
    "move": changes.move,
    "cancel": changes.cancel,
}
MOST_SPECIALISTS = 2  # a third would pass the run's limits on rounds and handoffs
MOST_PRICED = 3

_OWN_BOOKING = Cue(rf"(mi|mis|my) (\w+ )?{BOOKING}, #, {BOOKING} (\d+|del?), la del?")


def reply(view: View, specialists: Mapping[str, Rules]) -> Reply:
    return play(_turn(view, specialists), view)


def _turn(view: View, specialists: Mapping[str, Rules]) -> Script[Reply]:
    memory, parts = recall(view, specialists), parts_of(view.turn, specialists)

    answers = yield from _own_part(view, memory, [p.text for p in parts if p.agent == ENTRY])
    theirs = [part for part in parts if part.agent != ENTRY]
    if not theirs:
        return say(paragraphs(*(answer.text for answer in answers)))
    if not any(answer.facts for answer in answers):
        facts = yield from _prices_at_stake(view, memory, theirs)
        answers.append(Answer("", facts))
    return _pass_on(view, specialists, theirs, answers)


def _own_part(view: View, memory: Memory, requests: list[str]) -> Script[list[Answer]]:
    answers: list[Answer] = []
    asks = [read(request, view.turn) for request in requests]
    for request, ask, following in zip_longest(requests, asks, asks[1:]):
        writes = ask.intent in ("book", "move", "cancel") or (not ask.intent and ask.when.starts)
        if writes and any(answer.proposes for answer in answers):
            answers.append(Answer(view.voice(phrases.ONE_AT_A_TIME, rest=escape(request))))
        elif following and _only_leads_up(ask, following):
            merge(memory, ask, view.context)
        else:
            answer = yield from _answer(view, memory, ask)
            is_quote = answer.facts and not answer.proposes
            answers.append(answer._replace(text=answer.facts) if is_quote and following else answer)
    return list(dict.fromkeys(answers))


def _only_leads_up(ask: Ask, following: Ask) -> bool:
    """As in "Necesito una sala para 5. Resérvala mañana", which is one request and not two."""
    separate = (ask.when.starts and following.when.starts) or (ask.rooms and following.rooms)
    return {ask.intent, following.intent} <= {"find", "book"} and not separate


def _answer(view: View, memory: Memory, ask: Ask) -> Script[Answer]:
    voice = view.voice
    if ask.consent == "no" and ("pending" in view.context or not ask.intent):
        return Answer(
            voice(phrases.USE_THE_CARD if "pending" in view.context else phrases.ANYTHING_ELSE)
        )
    if intent := merge(memory, ask, view.context):
        answer = yield from ACTIONS[intent](view, memory.draft, ask)
        doubts = [voice(phrases.UNCLEAR[part]) for part in sorted(ask.unclear) if intent != "list"]
        return answer._replace(text=paragraphs(*doubts, answer.text))
    if ask.small_talk:
        return Answer(
            voice(phrases.SMALL_TALK[ask.small_talk], tier=escape(view.context.get("tier")))
        )
    if ask.consent:
        return Answer(voice(phrases.ANYTHING_ELSE))
    if memory.draft.intent == "book" and memory.draft.gaps and len(ask.text.split()) <= 2:
        return Answer(f"{voice(phrases.PARDON)} {wording.question(voice, memory.draft)}")
    return Answer(voice(phrases.OFF_TOPIC if ask.off_topic else phrases.NOT_UNDERSTOOD))


def _prices_at_stake(view: View, memory: Memory, theirs: list[Part]) -> Script[str]:
    """For a question about a charge, the quote or the booking that it would apply to."""
    questions = (part.text for part in theirs if part.agent == "policy_agent")
    question = next((text for text in questions if CHARGED(plain(text))), None)
    if question is None:
        return ""
    voice, items = view.voice, memory.priced
    ask = details(question, Names.of(view.context), view.turn.now, view.turn.lang)
    if ask.rooms and ask.when.lengths:
        draft = Draft(rooms=ask.rooms, tiers=ask.tiers, when=ask.when)
        return (yield from rooms.quote(view, draft, ask)).facts
    if _OWN_BOOKING(ask.text) and (ask.which != Which() or not items):
        listed = yield from use("list_my_bookings")
        items = matching(listed.output.get("bookings", []), ask.which)[:MOST_PRICED]
    lines = []
    for item in items:
        lines.append(wording.priced(voice, item))
        if "cancel_fee_cents" in item and CANCELLING(ask.text):
            cost = wording.cost(voice, item["cancel_fee_cents"])
            lines[-1] += " " + voice(phrases.CANCELLING_NOW, cost=cost)
    return bullets(lines) if len(lines) > 1 else "".join(lines)


def _pass_on(
    view: View, specialists: Mapping[str, Rules], theirs: list[Part], answers: list[Answer]
) -> Reply:
    """Hand off to the first specialist. One that cannot hand back has to go last."""
    agents = sorted(dict.fromkeys(p.agent for p in theirs), key=lambda a: specialists[a].isolated)
    question, *others = ("\n".join(p.text for p in theirs if p.agent == agent) for agent in agents)
    rules = specialists[agents[0]]
    takes_facts = not rules.isolated and HANDOFF_PREFIX + agents[0] in view.tools
    facts = [answer.facts for answer in answers if takes_facts]
    said = [answer.text for answer in answers if not (takes_facts and answer.facts)]
    said += [view.voice(ASK_AGAIN, rest=escape(text)) for text in others[MOST_SPECIALISTS - 1 :]]
    rest = "\n".join(others[: MOST_SPECIALISTS - 1])
    return hand_off(
        view, agents[0], rules.reason, question, paragraphs(*facts), rest, paragraphs(*said)
    )
