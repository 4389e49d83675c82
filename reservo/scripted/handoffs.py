"""What crosses a handoff, and what every specialist does with it."""

import re

from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.model import Reply
from reservo.scripted.script import Call, call, say
from reservo.scripted.view import View
from reservo.scripted.voice import Phrase, escape, paragraphs

ENTRY = "booking_agent"
LONGEST_FACTS = 2000

STILL_TO_ANSWER = Phrase("Falta responder: {rest}", "Still to answer: {rest}")
HANDING_BACK = Phrase("Queda otra pregunta, que no es mía.", "One question is left, and not mine.")
ASK_AGAIN = Phrase(
    "Pídeme esto en otro mensaje: «{rest}»", "Ask me this in a new message: “{rest}”"
)
_REST = re.compile(r"^(?:Falta responder|Still to answer): ", flags=re.MULTILINE)


def hand_off(
    view: View,
    to: str,
    reason: Phrase,
    question: str,
    facts: str = "",
    rest: str = "",
    saying: str = "",
) -> Reply:
    """`rest` is what the receiver should hand back once it has answered."""
    pending = view.voice(STILL_TO_ANSWER, rest=rest)[: LONGEST_FACTS - 2] if rest else ""
    package = {
        "reason": view.voice(reason),
        "question": question,
        "facts": paragraphs(facts[:LONGEST_FACTS], pending),
    }
    return call(view, [Call(HANDOFF_PREFIX + to, package)], saying)


def complete(view: View, reply: Reply) -> Reply:
    """Open a specialist's answer with the facts it was given, and hand back what is not its own."""
    if reply.stop_reason != "end_turn":
        return reply
    facts, *rest = _REST.split(view.turn.facts, maxsplit=1)
    answer = paragraphs(facts.strip(), *(block.get("text", "") for block in reply.content))
    if not rest:
        return say(answer)
    if HANDOFF_PREFIX + ENTRY not in view.tools:
        return say(paragraphs(answer, view.voice(ASK_AGAIN, rest=escape(rest[0]))))
    return hand_off(view, ENTRY, HANDING_BACK, rest[0], saying=answer)
