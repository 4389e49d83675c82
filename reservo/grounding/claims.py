"""Finds where an answer says that a booking was made, cancelled or moved, and nothing was."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from reservo.engine.events import Decision, Event, Proposal, ToolResult, UserMessage
from reservo.engine.log import only
from reservo.engine.plain import to_json

# For each action: its first-person past in Spanish, and its participles in both languages.
_VERBS = {
    "book": (
        "reservé|agendé|aparté|(?:confirmé|hice|creé) (?:tu|la|su) reserva",
        "(?:reservad|agendad|apartad|confirmad)[oa]s?(?! que)|booked|reserved|confirmed(?! that)",
    ),
    "cancel": ("cancelé|anulé", "(?:cancelad|anulad)[oa]s?|cancell?ed"),
    "move": (
        "moví|reprogramé|reagendé|(?:cambié|pasé) (?:tu|la|su) reserva",
        "(?:movid|reprogramad|reagendad)[oa]s?|moved|rescheduled",
    ),
}
# Everyday verbs, which make a claim only when a booking is their subject.
_SAID_OF_A_BOOKING = {
    "book": "hecha|creada|realizada|registrada|made|created",
    "cancel": "eliminada|borrada|deleted|removed",
    "move": "cambiada|modificada|actualizada|changed|updated",
}
_REFLEXIVE = {"book": "reservó", "cancel": "canceló|anuló", "move": "movió|reprogramó"}
_A_BOOKING = r"(?:reserva|booking|reservation)(?: #?\d+)?"
# What follows a verb with no subject: "Booked Focus for tomorrow", but not "Booked hours for May".
_ITS_OBJECT = (
    r"(?:(?:your?|it|tu|booking|the \w+|la \w+)\b|#"
    r"|(?!(?:hours|bookings|reservations|rooms|slots|times?|out|up|solid) )"
    r"\w+ (?:for|on|at|from|to|today|tomorrow|para|el|hoy|mañana)\b)"
)
_ADVERB = r"(?:(?:ya|now|just|already|successfully|all|gone ahead and) )?"
_I_DID = r"he|hemos|(?:i|we)(?:'ve| have)?"
_BECAME = r"qued(?:a|an|ó|aron)|han? (?:sido|quedado)|se ha|fue|(?:has|have) been|was|is now"
_IS = r"están?|tienes|is|are|it's|you're"

_SENTENCE = re.compile(r"(?:[^.!?;\n¿]|\.(?=\w))+[.!?]?|¿[^?\n]*\??")
_HEDGE = re.compile(
    r"\b(?:si|cuando|una vez|en cuanto|hasta que|apenas|al (?:confirmar|pulsar|aceptar)|tras"
    r"|después de|confirma[rs]?|confirmes|confírmal[ao]|pulsa|if|when|once|until|unless|after"
    r"|as soon as|confirm|click|press)\b(?! (?:necesitas|quieres|you need|you want))"
)
_NEGATION = re.compile(r"\b(?:no|nada|ningun\w+|nunca|ni|not|nothing|never|none)\b|n't")
_OTHERS = re.compile(
    r"\b(?:\d+ (?:\w+ )?(?:reservas|bookings|veces|times|were|are|have|están|han)|más|most|least"
    r"|otr[oa] (?:persona|miembro)|someone|another member)\b|%"
)
_OWN = re.compile(r"\b(?:tu|su|your|you're|tienes|reserva|para ti|for you)\b")
_DONE_WORD = r"(?:listo|hecho|perfecto|done|all set)"
_DONE = re.compile(rf"\W*{_DONE_WORD}\b")
_NUMBER = re.compile(r"(?:#|\b(?:reserva|booking) )(\d{1,9})\b")
_ROOM = re.compile(r"(?i:reservé|reservado|booked|reserved) (?:la sala |la |the )?([A-Z]\w+)")


class Claim(NamedTuple):
    """`tense` is "did" ("reservé"), "became" ("quedó reservada") or "is" ("está confirmada")."""

    action: str
    tense: str
    sentence: str


def unconfirmed_actions(answer: str, events: Sequence[Event]) -> list[str]:
    claims = (claim for claim in _claims(answer) if not _is_founded(claim, events))
    return list(dict.fromkeys(claim.action for claim in claims))


@cache
def _pattern(action: str) -> re.Pattern[str]:
    past, participle = _VERBS[action]
    return re.compile(
        rf"\b(?P<did>{past}|(?:{_I_DID}) {_ADVERB}(?:{participle}))\b"
        rf"|\b(?P<became>(?:{_BECAME}) {_ADVERB}(?:{participle})|se (?:{_REFLEXIVE[action]})"
        rf"|{_A_BOOKING} {_ADVERB}(?:{_BECAME}|está) (?:{_SAID_OF_A_BOOKING[action]}))\b"
        rf"|\b(?P<is>(?:{_IS}|ya tienes \w+) {_ADVERB}(?:{participle}))\b"
        rf"|^\W*{_DONE_WORD}\W+(?:(?!not? |\w+r[áí]a? )\w+ )?(?:{participle})\b"
        rf"|^\W*(?:{_A_BOOKING} )?(?:{participle})"
        r"(?:\W*$|: (?!\d)| (?:con éxito|successfully)\b)"
        rf"|^\W*(?!confirm)(?:{participle}) {_ITS_OBJECT}"
    )


def _claims(answer: str) -> Iterator[Claim]:
    for sentence in _SENTENCE.findall(answer.replace("*", "").replace("’", "'")):
        lowered = sentence.lower().strip()
        if lowered.endswith("?") and "," not in lowered:
            continue
        for action in _VERBS:
            match = _pattern(action).search(lowered)
            if match and _is_asserted(action, match):
                yield Claim(action, match.lastgroup or "is", sentence)


def _is_asserted(action: str, match: re.Match[str]) -> bool:
    sentence, before = match.string, match.string[: match.start()]
    clause = re.split(r"[,:]| pero | but ", before)[-1]
    asks = sentence.startswith("¿") or (
        sentence.endswith("?") and "," not in sentence[match.end() :]
    )
    if asks or _NEGATION.search(clause):
        return False
    if match.lastgroup == "did":
        return not _HEDGE.search(clause)
    # A condition after "and" belongs to the next statement, not to this one.
    after = re.split(r" y | and ", sentence[match.end() :])[0]
    if _HEDGE.search(f"{before} {after}") or _OTHERS.search(f"{before}{match[0]}"):
        return False
    if match.lastgroup is None or action != "book" or _DONE.match(sentence):
        return True
    # "Studio está reservada" only says that the room is taken.
    rest = re.split(r",| pero | but ", sentence[match.start() :])[0]
    return bool(_OWN.search(clause + rest)) or match[0].startswith("qued") or "confirm" in match[0]


def _is_founded(claim: Claim, events: Sequence[Event]) -> bool:
    decisions = {decision.proposal: decision for decision in only(Decision, events)}
    proposals = [p for p in only(Proposal, events) if p.action == claim.action]
    done = [p for p in proposals if p.seq in decisions and decisions[p.seq].status == "done"]
    numbers = {int(number) for number in _NUMBER.findall(claim.sentence)}
    if numbers & {decisions[p.seq].booking_id or p.booking_id for p in done}:
        return True
    # After a proposal that is pending or came to nothing, a claim is about that one,
    # unless it names another booking.
    unmet = proposals[-1] if proposals and proposals[-1] not in done else None
    if unmet and _could_mean(claim, unmet) and numbers <= {unmet.booking_id}:
        return unmet.seq in decisions and _describes_a_lookup(claim, events, after=unmet.seq)
    if not numbers and any(_could_mean(claim, proposal) for proposal in done):
        return True
    return _describes_a_lookup(claim, events, after=0)


def _could_mean(claim: Claim, proposal: Proposal) -> bool:
    """False when the sentence names another room or another time than the proposal's."""
    room = _ROOM.search(claim.sentence)
    if room and room[1].lower() not in proposal.room.lower():
        return False
    hours = {int(hour) % 12 for hour in re.findall(r"\b(\d\d?):\d\d", claim.sentence)}
    start = re.search(r"(\d\d):", proposal.start)
    return not hours or not start or int(start[1]) % 12 in hours


def _describes_a_lookup(claim: Claim, events: Sequence[Event], after: int) -> bool:
    """Whether it reports what was read (bookings, statistics, a policy), not a new change."""
    if claim.tense == "did" or _DONE.match(claim.sentence.lower()):
        return False
    asked = max((question.seq for question in only(UserMessage, events)), default=0)
    for result in only(ToolResult, events):
        if result.is_error or result.seq < after:
            continue
        if result.name in ("run_sql", "search_docs", "web_search") and result.seq > asked:
            return True
        lists_some = result.name == "list_my_bookings" and '"room"' in to_json(result.output)
        if lists_some and (claim.action, claim.tense) == ("book", "is"):
            return True
    return False
