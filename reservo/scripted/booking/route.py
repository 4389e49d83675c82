"""Cutting a message into requests, each labelled with what it asks for or who answers it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from itertools import dropwhile, groupby, pairwise

from reservo.pausing import pausing
from reservo.scripted import learned, policy, sql
from reservo.scripted.booking.label import SMALL_TALK, SQL, label_of
from reservo.scripted.booking.talk import Talk
from reservo.scripted.booking.votes import FIRM
from reservo.scripted.learned.guessing import JOINTS
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.request import Request, read_request
from reservo.scripted.reading.slips import without_slips
from reservo.scripted.reading.spans import Spans
from reservo.scripted.reading.vocabulary import VERBS, mentions
from reservo.scripted.script import Rules
from reservo.scripted.sql.typed import typed_sql

LONGEST_READ = 1500  # characters; the phrase too_long says so
QUOTED = 80  # characters that are read of a longer message
HALF_A_YEAR = 180  # in March, "February" is read as the next one
CERTAIN = 0.95
NOUNS = ("booking", "bookings", "room", "room_name", "all", "it")


def route(talk: Talk, specialists: Mapping[str, Rules]) -> list[Request]:
    message, state = talk.turn.question, talk.state
    if not (message[learned.LONGEST_GUESS :] or typed_sql(message)):
        message = without_slips(message, talk.setting)
        talk.turn = replace(talk.turn, question=message)
    spans = read_spans(message[: QUOTED if message[LONGEST_READ:] else None], talk.setting)

    def read(piece: Spans, text: str, label: str) -> Request:
        label, sure = (label, 1.0) if label else label_of(talk, piece, text)
        request = read_request(label, sure, text, piece, state, talk.setting)
        return replace(request, label=SQL) if _is_of_the_records(talk, request) else request

    if label := _as_a_whole(talk, spans, specialists) if spans else "chat":
        return [read(spans, message, label)]
    pieces = (part for cut in learned.cut(spans, state) for part in _claims(talk, cut, specialists))
    texts = {piece: _typed(talk, piece) for piece in pieces}
    requests = [
        read(piece, text, _claimant(text, specialists)) for piece, text in pausing(texts.items())
    ]
    return [read(spans, message, "")] if requests[1:] and _are_one(talk, requests) else requests


def _is_of_the_records(talk: Talk, request: Request) -> bool:
    """The member's list has only their own, and only what is to come."""
    if request.label != "mine":
        return False
    said, has, says = request.said, request.has, request.says
    days = (*said.days, *(day for day in said.between or () if day != date.max))
    is_past = (
        (days and not 0 <= (max(days) - talk.turn.now.date()).days < HALF_A_YEAR)
        or (says("was", "fue") and request.shapes & {"LAST", "place"})
        or (says("never", "nunca") and has("what"))
        or (says("past", "pasadas") and has("bookings") and not said.starts)
    )
    is_anyones = not has("mine", "have") or request.of_everyone or says("mias")
    is_narrowed = said.rooms or said.window or said.every or request.ruled_out or said.days[1:]
    is_a_search = is_anyones and (is_narrowed or says("how many", "cuantas")) and len(days) != 1
    may_be = (is_a_search or mentions(request.text, "ever")) and not talk.is_open
    return bool(is_past or (may_be and sql.reads_whole(replace(talk.turn, question=request.text))))


def _are_one(talk: Talk, requests: list[Request]) -> bool:
    """A part with no verb or room is the story, and a part left out of a figure would change it."""
    labels = {request.label for request in requests}
    firm = {request.label for request in requests if request.sure >= FIRM}
    if SQL in labels and firm <= {SQL, *SMALL_TALK}:
        return True
    if SQL in labels and sql.reads_whole(talk.turn):
        return True
    actions = [request for request in requests if request.label in VERBS.values()]
    if actions[1:] and not all(r.said or r.which or r.has(*NOUNS) for r in actions):
        return True
    plain = (*VERBS, *NOUNS, "want", "have")
    vague = (r for r in requests if r.label in (*VERBS.values(), "mine") and not r.has(*plain))
    doubted = (r for r in vague if r.sure < CERTAIN or r.unknown[1:])
    return any(r.unknown or not (r.which or talk.is_open) for r in doubted)


def _as_a_whole(talk: Talk, spans: Spans, specialists: Mapping[str, Rules]) -> str:
    message = talk.turn.question
    if talk.objects:  # only another proposal of its kind can follow, or giving the booking up
        label, action = label_of(talk, spans, message)[0], talk.card[0]["action"]
        gives_up = (action, label) == ("move", "cancel") and any(s.kind == "cancel" for s in spans)
        return label if gives_up or label == action != "cancel" else "object"
    if typed_sql(message):
        return SQL
    if message[LONGEST_READ:]:
        return _claimant(message[:LONGEST_READ], specialists) or "too_long"
    if talk.draft.intent == "statement" and _follows_a_statement(spans):
        return "statement"
    # The specialist that answered last has first claim on "and in March?".
    rules = specialists.get(talk.answered_by)
    if rules and rules.follows_up and not talk.turn.sender and rules.follows_up(message):
        return talk.answered_by
    return ""


def _follows_a_statement(spans: Spans) -> bool:
    """As in "and in February?", "what about Luis?" and "¿y el próximo?"."""
    named = [span.shape for span in spans if span.is_detail or span.kind == "word"]
    monthly = {"MONTH", "NEXT", "LAST", "THIS", "person"}
    return spans[0].kind in ("and", "what_about", "comma") and bool(named) and {*named} <= monthly


def _claimant(text: str, specialists: Mapping[str, Rules]) -> str:
    """The web and a student's own agents go by their own rules, ahead of any guess."""
    others = (name for name, rules in specialists.items() if rules not in (policy.RULES, sql.RULES))
    return next((name for name in others if specialists[name].claims(text)), "")


def _claims(talk: Talk, spans: Spans, specialists: Mapping[str, Rules]) -> Iterator[Spans]:
    """The classifier knows no student's agent, so the sentences that one claims are cut out."""
    ends = [at + 1 for at, span in enumerate(spans[:-1]) if span.text == "?"]
    sentences = (spans[a:b] for a, b in pairwise([0, *ends, len(spans)]))
    for _, run in groupby(sentences, lambda s: _claimant(_typed(talk, s), specialists)):
        yield sum(run, ())


def _typed(talk: Talk, spans: Spans) -> str:
    """Without the "and also" that joins it to the request before."""
    joined = spans[0].tokens[0].start > 0
    own = [*dropwhile(lambda s: joined and s.kind in JOINTS and s.text != "¿", spans)] or spans
    return talk.turn.question[own[0].tokens[0].start : own[-1].tokens[-1].end].strip(" ,\n")
