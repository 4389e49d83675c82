"""Cutting a message into parts, each with someone to answer it."""

from collections.abc import Mapping
from itertools import dropwhile
from typing import NamedTuple

from reservo.pausing import pausing
from reservo.scripted.booking.accounts import POLICY, SQL, WEB, in_policies
from reservo.scripted.booking.desk import follows_statement
from reservo.scripted.booking.owner import OWN, claimant, is_a_figure, owner
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.clauses import JOINTS, Clause, read_clauses
from reservo.scripted.reading.details import typed
from reservo.scripted.reading.intent import stated
from reservo.scripted.reading.vocabulary import mentions
from reservo.scripted.script import Rules
from reservo.scripted.sql import reads_whole
from reservo.scripted.sql.typed import typed_sql

LONGEST_READ = 1500  # characters; the phrase too_long says so
UNPLACED = ("", "out_of_scope")
ONLY_REMARKS = (*UNPLACED, "details", "manners", "refuse")
CHANGES = ("cancel", "give_up", "move")
# Neighbouring clauses that are one request, and whose it is.
PAIRS = {
    ("find", "book"): "book",
    ("book", "find"): "book",
    ("cancel", "waive_fee"): "cancel",
    ("no_show", "undo_no_show"): "undo_no_show",
    ("undo_no_show", "cancel"): "undo_no_show",
}


class Part(NamedTuple):
    """`to` is an agent's name, an intent, "about", "manners", or "" if the member must be asked."""

    to: str
    clause: Clause
    text: str


def route(talk: Talk, specialists: Mapping[str, Rules]) -> list[Part]:
    message = talk.turn.question
    clauses = read_clauses(message[:LONGEST_READ], talk.setting)
    whole = sum(clauses[1:], clauses[0])
    if not whole.spans:
        return [Part("", whole, message)]
    if to := _before_cutting(talk, whole, clauses, specialists):
        return [Part(to, whole, message)]
    texts = {clause: _text(clause, message) for clause in clauses}
    parts = [Part(owner(talk, c, text, specialists), c, text) for c, text in pausing(texts.items())]
    if agent := _followed_up(talk, whole, {part.to for part in parts}, specialists):
        return [Part(agent, whole, message)]
    requests = [part for part in parts if part.to == SQL or _is_a_request(part)]
    apart = [p for p in requests if p.to != SQL or is_a_figure(talk, p.clause, p.text)]
    in_one = SQL in specialists and is_a_figure(talk, whole, message)
    in_one = in_one and (not apart[1:] or reads_whole(talk.turn))
    if in_one or {part.to for part in requests} == {SQL}:
        return [Part(SQL, whole, message)]  # a clause left out would change the figure
    parts = _grouped(talk, parts)
    owners = {part.to for part in parts} - {"manners"}
    if owners & {*CHANGES, "book"} and any(not p.to and p.clause.details.dated for p in parts):
        return [Part("", whole, message)]  # the times in it may be meant for the card
    if clauses[1:] and owners and owners <= {*UNPLACED}:
        return [Part(owner(talk, whole, message, specialists), whole, message)]
    return parts


def _before_cutting(
    talk: Talk, whole: Clause, clauses: tuple[Clause, ...], specialists: Mapping[str, Rules]
) -> str:
    message = talk.turn.question
    if SQL in specialists and typed_sql(message):
        return SQL
    if message[LONGEST_READ:]:
        return claimant(message[:LONGEST_READ], specialists) or "too_long"
    if follows_statement(talk, whole):
        return "statement"
    if {*whole.details.given()} - {"size"} or whole.verb not in ("", "drop") or "?" in message:
        return ""
    if talk.is_open and not whole.ours and mentions(message, "retracts"):
        return "refuse"  # the rest says why
    answers = talk.card and whole.has("yes", "not", "instead") and not whole.details
    polite = whole.has("wait") or (answers and not any(clause.asks for clause in clauses))
    return "manners" if polite and not whole.verb else ""


def _text(clause: Clause, message: str) -> str:
    """As typed, without the "and also" that joins it to the clause before."""
    joined = clause.spans[0].tokens[0].start > 0
    spans = tuple(dropwhile(lambda s: joined and s.kind in JOINTS and s.text != "¿", clause.spans))
    return typed(spans or clause.spans, message)


def _is_a_request(part: Part) -> bool:
    clause = part.clause
    asks = part.to == WEB or clause.asks or clause.verb or clause.has("price", "want")
    return bool(asks) and part.to not in ONLY_REMARKS


def _followed_up(
    talk: Talk, whole: Clause, owners: set[str], specialists: Mapping[str, Rules]
) -> str:
    """The specialist that answered last has first claim on "and in March?"."""
    agent = (talk.context.get("news") or [{}])[-1].get("answered_by", "")
    rules = specialists.get(agent)
    books = bool(whole.details) or talk.is_open  # not "sepáralas por plan"
    orders = whole.verb and (books or whole.verb != "book")
    if not rules or not rules.follows_up or talk.turn.sender or orders:
        return ""
    goes_on = "details" in owners and (talk.card or talk.asked) and not whole.asks
    rivals = {*specialists, "status", *["book"] * books}
    taken = owners & rivals - {agent, POLICY} or whole.has("mine", "have")
    free = not (goes_on or taken or stated(whole) == "policy")
    return agent if free and rules.follows_up(talk.turn.question) else ""


def _grouped(talk: Talk, parts: list[Part]) -> list[Part]:
    """A clause that asks for nothing by itself belongs with its neighbour."""
    telling = ("not", "instead", "now", "human")
    parts = [p for p in parts if p.to != "manners" or p.clause.has(*telling)] or parts
    groups = parts[:1]
    for part in pausing(parts[1:]):
        if (to := _together(talk, groups[-1], part)) is None:
            groups.append(part)
        else:
            both = groups[-1].clause + part.clause
            groups[-1] = Part(to, both, _text(both, talk.turn.question))
    return groups


def _together(talk: Talk, first: Part, second: Part) -> str | None:
    """Who answers two neighbouring parts as one, if anyone does."""
    one, two, before, after = first.to, second.to, first.clause, second.clause
    if one == two:
        topics = all(c.asks and c.has("word", "rules", "may") for c in (before, after))
        bookings = before.owned and (after.owned or after.has("pronoun"))
        return None if (one == POLICY and topics) or (one == "move" and bookings) else one
    if _is_an_aside(talk, first, second):
        return two
    if _is_an_aside(talk, second, first):
        return one
    if not (before.asks or before.has("show")) and (to := _after_a_statement(first, second)):
        return to
    if one == "details" and (two in OWN or not talk.is_open):
        return two
    adds_to_it = two in ("details", "give_up") and one in OWN and one != "refuse"
    return one if adds_to_it else PAIRS.get((one, two))


def _after_a_statement(first: Part, second: Part) -> str:
    """ "I have Focus on Friday" and "I can't make Friday" say what the next part is about."""
    one, two, after = first.to, second.to, second.clause
    if one in ("cancel", "book") and not first.clause.verb:
        return two if two == "move" or (one, two) == ("book", "give_up") else ""
    if one not in ("give_up", "list"):
        return ""
    another_time = one == "give_up" and two in ("find", "book") and not after.verb
    if another_time or (two == "details" and after.details):
        return "move"
    about_it = one == "list" or after.has("charge", "price", "if")
    return two if two in CHANGES or (two == POLICY and about_it) else ""


def _is_an_aside(talk: Talk, part: Part, main: Part) -> bool:
    """A remark, a courtesy, or a question that adds nothing: "..., ¿se puede?"."""
    clause = part.clause
    if not clause.details and clause.details.kinds <= {"may", "money", "filler", "stop", "comma"}:
        return True
    if not (part.to or clause.details or clause.details.unknown[1:]):
        return True  # "..., how does that work?"
    if part.to == "manners":
        return main.to in OWN
    unfinished = clause.has("what") and not part.text.endswith((".", "!"))
    covered = part.to == POLICY and in_policies(talk)
    asks = clause.asks and ("?" in part.text or unfinished or covered)
    guessed = part.to in (*UNPLACED, POLICY, "about", *OWN) and part.to != "details"
    worded = stated(clause) and (clause.ours or clause.verb or not clause.details.unknown)
    requests = main.to not in (*UNPLACED, "manners") and (main.to in OWN or main.clause.asks)
    return guessed and requests and not asks and not (worded and part.to not in UNPLACED)
