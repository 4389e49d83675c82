"""Cutting a message into parts, each with someone to answer it."""

from collections.abc import Mapping
from itertools import dropwhile
from typing import NamedTuple

from reservo.scripted.booking.desk import follows_statement
from reservo.scripted.booking.owner import (
    OWN,
    POLICY,
    SQL,
    WEB,
    asks_what_it_costs,
    claimant,
    names_a_policy,
    owner,
)
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.clauses import JOINTS, Clause, read_clauses
from reservo.scripted.reading.details import typed
from reservo.scripted.reading.vocabulary import mentions
from reservo.scripted.script import Rules
from reservo.scripted.sql import asks_for_figures
from reservo.scripted.sql.typed import typed_sql

LONGEST_READ = 1500  # characters
UNPLACED = ("", "out_of_scope")
ONLY_TELL = (*UNPLACED, POLICY, SQL, "list", "quote", "rooms", "details", "manners")
CHANGES = ("cancel", "give_up", "move")
PAIRS = {
    frozenset(("find", "book")): "book",
    frozenset(("no_show", "undo_no_show")): "undo_no_show",
}


class Part(NamedTuple):
    """`to` is an agent's name, an intent, "about", "manners", or "" if nothing was recognised."""

    to: str
    clause: Clause
    text: str


def route(talk: Talk, specialists: Mapping[str, Rules]) -> list[Part]:
    message = talk.turn.question
    clauses = read_clauses(message[:LONGEST_READ], talk.setting)
    whole = Part("", sum(clauses[1:], clauses[0]), message)
    if not whole.clause.spans:
        return [whole]
    if SQL in specialists and typed_sql(message):
        return [whole._replace(to=SQL)]
    if message[LONGEST_READ:]:
        return [whole._replace(to=claimant(message[:LONGEST_READ], specialists) or "too_long")]
    if follows_statement(talk, whole.clause):
        return [whole._replace(to="statement")]
    bare = not (whole.clause.details or whole.clause.verb or "?" in message)
    if bare and whole.clause.details.has("wait"):
        return [whole._replace(to="manners")]
    if bare and talk.is_open and mentions(message, "retracts"):
        return [whole._replace(to="refuse")]  # the rest is the reason
    texts = (_text(clause, message) for clause in clauses)
    parts = [
        Part(owner(talk, c, t, specialists), c, t) for c, t in zip(clauses, texts, strict=True)
    ]
    if agent := _followed_up(talk, whole, parts, specialists):
        return [whole._replace(to=agent)]
    asides = (p for p in parts if p.to != SQL)
    if any(p.to == SQL for p in parts) and not any(_is_a_request(p) for p in asides):
        return [whole._replace(to=SQL)]  # a clause left out would change the figure
    if SQL in specialists and all(map(_gives_way, parts)) and asks_for_figures(talk.turn):
        return [whole._replace(to=SQL)]
    parts = _grouped(talk, parts)
    if [part.to for part in parts] == [""] and clauses[1:]:
        return [whole._replace(to=owner(talk, whole.clause, message, specialists))]
    return parts


def _text(clause: Clause, message: str) -> str:
    """As typed, without the "and also" that joins it to the clause before."""
    joined = clause.spans[0].tokens[0].start > 0
    spans = tuple(dropwhile(lambda s: joined and s.kind in JOINTS and s.text != "¿", clause.spans))
    return typed(spans or clause.spans, message)


def _is_a_request(part: Part) -> bool:
    clause = part.clause
    if part.to in ("", "details", "manners", "refuse", "out_of_scope"):
        return False
    return part.to == WEB or clause.asks or bool(clause.verb) or clause.details.has("price", "want")


def _gives_way(part: Part) -> bool:
    """To a question about the records. An order, a supposition or a "may I" does not."""
    said = part.clause.details
    only_tells = part.to in ONLY_TELL or (
        part.to == "book" and said.has("how") and not part.clause.verb
    )
    return only_tells and not said.has("if", "may")


def _followed_up(
    talk: Talk, whole: Part, parts: list[Part], specialists: Mapping[str, Rules]
) -> str:
    """The specialist that answered last has first claim on "and in March?"."""
    agent = (talk.context.get("news") or [{}])[-1].get("answered_by", "")
    rules = specialists.get(agent)
    if not rules or not rules.follows_up or talk.turn.sender or whole.clause.verb:
        return ""
    owners = {part.to for part in parts}
    goes_on = "details" in owners and (talk.card or talk.asked) and not whole.clause.asks
    taken = owners & {*specialists, "status", "list", "book"} - {agent, POLICY} or (
        POLICY in owners and agent != POLICY and whole.clause.intent
    )
    return agent if not goes_on and not taken and rules.follows_up(whole.text) else ""


def _grouped(talk: Talk, parts: list[Part]) -> list[Part]:
    """A clause that asks for nothing by itself belongs with its neighbour."""
    if any(part.to != "manners" for part in parts):
        accepts = talk.asked == "yes" and not any(part.to in OWN for part in parts)
        parts = [
            p
            for p in parts
            if p.to != "manners"
            or p.clause.details.has("not", "instead", "now", "human")
            or (accepts and p.clause.details.has("yes"))
        ]
    groups = parts[:1]
    for part in parts[1:]:
        last = groups[-1]
        if (to := _together(talk, last, part)) is None:
            groups.append(part)
        else:
            both = last.clause + part.clause
            groups[-1] = Part(to, both, _text(both, talk.turn.question))
    return groups


def _together(talk: Talk, first: Part, second: Part) -> str | None:
    """Who answers two neighbouring parts as one, if anyone does."""
    one, two, before, after = first.to, second.to, first.clause, second.clause
    if one == two == POLICY and before.asks and after.asks:
        return one if before.details.has("if") and not after.details.unknown else None
    if one == two == "move":
        return None if before.owned and (after.owned or after.details.has("pronoun")) else one
    if one == "undo_no_show" and after.verb == "undo":
        return one
    if one == two or (one, two) == ("cancel", "waive_fee"):
        return one
    if one in CHANGES and two in (POLICY, "quote") and asks_what_it_costs(after):
        return one  # the proposal says what it costs
    if _is_an_aside(talk, first, second):
        return two
    if _is_an_aside(talk, second, first):
        return one
    if one in ("give_up", "list") and not (before.asks or before.details.has("show")):
        return _after_a_statement(first, second)
    if one == "details" and (two in OWN or not (talk.is_open or before.details.lengths)):
        return two
    if (
        two == "give_up"
        and one in ("book", "find")
        and before.details.has("mine")
        and not before.verb
    ):
        return two
    if two in ("details", "give_up") and one in OWN and one != "refuse":
        return one
    return PAIRS.get(frozenset((one, two)))


def _is_an_aside(talk: Talk, part: Part, main: Part) -> bool:
    """A remark, a courtesy, or a question that adds nothing: "..., ¿se puede?"."""
    clause, said = part.clause, part.clause.details
    if not said and said.kinds <= {"may", "filler", "stop", "comma"}:
        return True
    if part.to == "manners":
        return main.to in OWN
    asks = clause.asks and ("?" in part.text or names_a_policy(talk, clause))
    guessed = part.to in (*UNPLACED, POLICY, "about", *OWN) and part.to != "details"
    guessed |= part.to == SQL and bool(main.clause.verb) and not said.has("statistic", "bookings")
    requests = main.to not in (*UNPLACED, "manners") and (main.to in OWN or main.clause.asks)
    return guessed and requests and not asks and not (clause.intent and clause.sure)


def _after_a_statement(first: Part, second: Part) -> str | None:
    """ "I have Focus on Friday" and "I can't make Friday" say what the next part is about."""
    gives_up, two = first.to == "give_up", second.to
    if two == "book" and not (
        gives_up or first.clause.details.has("booking", "bookings", "room_name")
    ):
        return two  # "I have a meeting on Tuesday and need a room"
    if two == "details" or (gives_up and two in ("find", "book") and not second.clause.verb):
        return "move"
    about_it = not gives_up or second.clause.details.has("charge", "price", "if")
    return two if two in CHANGES or (two == POLICY and about_it) else None
