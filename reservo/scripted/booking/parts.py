"""Cutting a message into its requests, each with the agent that should answer it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from reservo.scripted.booking.intents import read_intent
from reservo.scripted.cues import Cue, aligned, plain, typed_sql
from reservo.scripted.handoffs import ENTRY
from reservo.scripted.names import Names, mask
from reservo.scripted.script import Rules
from reservo.scripted.view import Turn

MOST_PIECES = 12

Claims = tuple[tuple[str, Callable[[str], bool]], ...]

_OPENS_A_REQUEST = Cue(r"""
    que (?!sea|tenga|quepa)\w+, cuant[oa]s?, quien, who, cual(es)?, como, donde, a que hora
    si (no|cancel\w+|llego)
    puedo, se puede, hay, tienen, dime, cotiza\w*, reserva(me|la)?, cancela(la)?, mueve(la)?
    busca\w*
    muestra\w*, what'?s?, how, which, where, if (i|we), (can|could|do|may) (i|we|you)
    (is|are) (there|\w+ allowed)
    tell me, quote, book, cancel, move, search, show, list, google, (la )?politicas?
    (las )?normas, explica\w*, (quiero|queria|quisiera) saber, (the )?\w+ policy
""")
_ASIDE = Cue(r"""
    otra (cosa|pregunta|duda), ademas, tambien, por cierto, de paso, luego
    also, by the way, btw, then, (one more|another) (thing|question)
""")
_SENTENCE_END = r"(?:(?<=[?!;\n])|(?<=\.)(?<![ap]\.m\.)(?<!\bno\.)(?=\s)|(?<=\s)(?=¿))"
_NO_LEAD_IN = r"(?<!dime)(?<!saber)(?<!\bme)(?<!know)(?<!\by)(?<!and)"
_BREAK = re.compile(
    rf"{_SENTENCE_END}\s*(?:(?:y |and )?{_ASIDE}\b[,:]?\s*)?"
    rf"|(?:,? (?:y|and|pero|but)|,) (?:{_ASIDE}[,:]? )?(?=¿?{_OPENS_A_REQUEST}\b)"
    rf"|,? (?:y|and) {_ASIDE}[,:]? "
    rf"|{_NO_LEAD_IN} (?=que pasa si|what happens if|what if)"
)
_ANOTHER_ROOM = re.compile(r",? (?:y|and) (?=(?:la |el |the )?§+[^§]*\d)")
_CONDITION = Cue(r"^(y |and )?(si (?!pero|por favor|dale|reserva|cancela\b)|if )\w+")


class Part(NamedTuple):
    agent: str
    text: str


def parts_of(turn: Turn, specialists: Mapping[str, Rules]) -> tuple[Part, ...]:
    message, names = unicodedata.normalize("NFC", turn.question), Names.of(turn.context)
    parts = _split(message, names, tuple((name, r.claims) for name, r in specialists.items()))
    last_speaker = (turn.context.get("news") or [{}])[-1].get("answered_by", "")
    rules = specialists.get(last_speaker)
    unclaimed = not turn.sender and [part.agent for part in parts] == [ENTRY]
    if unclaimed and rules and rules.follows_up and rules.follows_up(mask(message, names).text):
        return (Part(last_speaker, message),)
    return parts


@lru_cache(maxsize=1024)
def _split(message: str, names: Names, claims: Claims) -> tuple[Part, ...]:
    masked = mask(message, names).text

    def owner(text: str) -> str | None:
        claimed = next((agent for agent, claim in claims if claim(text)), None)
        return claimed or (ENTRY if read_intent(plain(text)) else None)

    if typed_sql(message) and (agent := owner(message)):
        return (Part(agent, message),)

    # A piece that asks for nothing by itself ("mañana a las 5") belongs with its neighbour.
    spans: list[tuple[str | None, int, int]] = []
    for start, end in _pieces(masked):
        agent = owner(masked[start:end])
        last, last_start, last_end = spans[-1] if spans else (None, 0, 0)
        has_room = "§" in masked[start:end]
        if agent is None and has_room and last != ENTRY:
            agent = ENTRY
        if spans and (not agent or not last or _is_condition(masked[last_start:last_end])):
            start = spans.pop()[1]
            agent = last if last and not agent else owner(masked[start:end]) or agent
        spans.append((agent, start, end))
    parts = (
        Part(agent or ENTRY, message[start:end].strip(" ,\n"))
        for agent, *span in spans
        for start, end in _each_booking(masked, *span)
    )
    return tuple(parts) or (Part(ENTRY, message),)


def _each_booking(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Two requests may share a verb: "reserva Focus a las 10 y Studio a las 3"."""
    joint = _ANOTHER_ROOM.search(aligned(text), start, end)
    first = text[start : joint.start()] if joint else ""
    if joint and re.search(r"§.*\d", first) and read_intent(plain(first)) == "book":
        return [(start, joint.start()), (joint.end(), end)]
    return [(start, end)]


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in islice(_BREAK.finditer(aligned(text)), MOST_PIECES):
        if plain(text[start : gap.start()]):
            yield start, gap.start()
            start = gap.end()
    if plain(text[start:]):
        yield start, len(text)


def _is_condition(text: str) -> bool:
    """The first half of "Si no llego, ¿cuánto pago?"."""
    return bool(_CONDITION(plain(text))) and not text.rstrip().endswith(("?", "."))
