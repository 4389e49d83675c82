"""What crosses a handoff, and what every specialist does with it."""

import re
from typing import NamedTuple

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.model import Reply
from reservo.scripted.script import Call, call, say
from reservo.scripted.view import View
from reservo.scripted.voice import Phrase, escape, paragraphs, phrases

ENTRY = "booking_agent"
LONGEST_FACTS = 2000

_REST = re.compile(r"^(?:Falta responder|Still to answer): ", flags=re.MULTILINE)
_RAW = re.compile(r"^price_cents: .*$", flags=re.MULTILINE)  # for the trace, and not the chat
_CLOSING = re.compile(r"^(?:Termina con|End with): ", flags=re.MULTILINE)


class Package(NamedTuple):
    """Once it has answered, the receiver hands back `rest`, or else ends with `closing`."""

    question: str
    facts: str = ""
    rest: str = ""
    closing: str = ""


def hand_off(view: View, to: str, reason: Phrase, package: Package, saying: str) -> Reply:
    question, facts, rest, closing = package
    pending = view.voice.say("still_to_answer", rest=rest)[: LONGEST_FACTS - 2] if rest else ""
    pending = pending or (closing and view.voice.say("end_with", closing=closing))
    quotes = [r for r in view.turn.results if r.name == "get_quote" and not r.failed]
    raw = [f"price_cents: {quote.output.get('price_cents')}" for quote in quotes if facts]
    sent = {
        "reason": view.voice(reason),
        "question": question,
        "facts": paragraphs("\n".join([facts, *raw])[:LONGEST_FACTS], pending),
    }
    return call(view, [Call(HANDOFF_PREFIX + to, sent)], saying)


def complete(view: View, reply: Reply) -> Reply:
    """Open a specialist's answer with the facts it was given, and hand back what is not its own."""
    if reply.stop_reason != "end_turn":
        return reply
    facts, *rest = _REST.split(view.turn.facts, maxsplit=1)
    facts, *closing = _CLOSING.split(facts, maxsplit=1)
    texts = (block.get("text", "") for block in reply.content)
    answer = paragraphs(_RAW.sub("", facts).strip(), *texts, *closing)
    if not rest:
        return say(answer)
    if HANDOFF_PREFIX + ENTRY not in view.tools:
        return say(paragraphs(answer, view.voice.say("ask_again", rest=escape(rest[0]))))
    return hand_off(view, ENTRY, phrases()["handing_back"], Package(rest[0]), answer)
