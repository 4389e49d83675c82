"""What the grammar can say about whose question a message is. The classifier has the main say."""

from reservo.scripted.learned import guess
from reservo.scripted.sql.grammar import RULES, read_question
from reservo.scripted.sql.message import guess_members, read_pieces
from reservo.scripted.view import Turn

LONGEST_FIGURE = 400  # characters


def claims(message: str) -> bool:
    return guess(message) == "data"


def leans_back(turn: Turn) -> bool:
    """Whether it asks for more of whatever was shown last: "how many hours is that?"."""
    return not turn.question[LONGEST_FIGURE:] and read_pieces(turn).fits(RULES["leans_back"])


def reads_whole(turn: Turn) -> bool:
    """Whether it is one question in which every word has a place, before members are looked up."""
    if turn.question[LONGEST_FIGURE:]:
        return False
    pieces = guess_members(read_pieces(turn), turn.question)
    return read_question(pieces).is_whole and not pieces.find(". AND (?:TALLY|WHICH|LIST|WHEN)")
