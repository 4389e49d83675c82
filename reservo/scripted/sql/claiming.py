"""Whether a message is sql_agent's. A doubtful one is: it then gets its figure or a question."""

from datetime import date
from functools import lru_cache

from reservo.engine.events import Json
from reservo.language.detect import detect_language
from reservo.language.tables import spelt_out
from reservo.language.text import words
from reservo.scripted.sql.conditions import tense
from reservo.scripted.sql.grammar import RULES, read_question
from reservo.scripted.sql.message import guess_members, read_pieces
from reservo.scripted.sql.pieces import Pieces, data
from reservo.scripted.sql.typed import typed_sql
from reservo.scripted.view import Turn

SIGNS = data("claiming")
MOST_UNKNOWN = 2

Names = tuple[str, ...]


def asks_for_figures(turn: Turn) -> bool:
    """Whether only the records can answer it, and not a policy, a price list or an agenda."""
    found = turn.context.get("policies", {}).values()
    rooms, tiers = (tuple(turn.context.get(key, ())) for key in ("rooms", "tiers"))
    in_policies = frozenset(word for policy in found for word in policy)
    return _asks(turn.question, turn.now.date(), rooms, tiers, in_policies)


def reads_whole(turn: Turn) -> bool:
    """Whether it is one question in which every word has a place, so that it must not be cut."""
    pieces = sketch(turn.question, turn.context)
    return read_question(pieces).is_whole and not pieces.find(". AND (?:TALLY|WHICH|LIST|WHEN)")


def claims(message: str) -> bool:
    return asks_for_figures(Turn({}, message))


@lru_cache(maxsize=256)
def follows_up(message: str) -> bool:
    """As in "¿y por sala?" or "and in February?"."""
    pieces = sketch(message, {})
    return pieces.fits(RULES["leans_back"]) and not pieces.fits(SIGNS["no_follow_up"])


@lru_cache(maxsize=256)  # every round asks again
def _asks(
    message: str, today: date, rooms: Names, tiers: Names, in_policies: frozenset[str]
) -> bool:
    if typed_sql(message):
        return True
    pieces = sketch(message, {"now": str(today), "rooms": rooms, "tiers": tiers})
    pieces.take("^ AND")
    ends = [period.values[1] for period in pieces.find("FILTER:period").values if period.values[1:]]
    is_past = tense(message) == "past" or any(end < today for end in ends)
    if _says(message, "telling_words") and not pieces.find("UNKNOWN{4}"):
        return True
    if pieces.fits(SIGNS["theirs"]) or (pieces.find("RULE") and not is_past):
        return False
    unknown = [token.text for token in pieces.find("UNKNOWN").tokens]
    few = len(unknown) <= MOST_UNKNOWN
    return (
        pieces.fits(SIGNS["asks"])
        or (_says(message, "plurals") and pieces.fits(SIGNS["asks_of_many"]))
        or (few and is_past and pieces.fits(SIGNS["asks_of_the_past"]))
        or (few and in_policies.isdisjoint(unknown) and pieces.fits(SIGNS["asks_if_no_policy"]))
        or (not unknown and pieces.fits(SIGNS["asks_if_all_is_known"]))
    )


def _says(message: str, listed: str) -> bool:
    return not set(words(message)).isdisjoint(spelt_out(SIGNS[listed]))


def sketch(message: str, context: Json) -> Pieces:
    """The pieces, as far as they can be read before any member has been looked up."""
    turn = Turn({"language": detect_language(message, "es"), **context}, message)
    return guess_members(read_pieces(turn), message)
