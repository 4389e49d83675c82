"""From one message to its pieces."""

import re
from collections.abc import Mapping

from reservo.language.text import words
from reservo.language.tokens import tokenise
from reservo.language.when import is_time_word
from reservo.scripted.sql.conditions import read_conditions
from reservo.scripted.sql.pieces import Filter, Piece, Pieces, data
from reservo.scripted.sql.words import look_up, names_in
from reservo.scripted.view import Turn

RULES, UNNAMED = data("grammar"), data("grammar")["unnamed"]
MOST_WORDS = 60  # what follows them is not understood, so a long message costs no more
MOST_CHARACTERS = 600
MOST_CLAUSES = 10
MOST_NAMES = 6

_UNREAD, _CLAUSE, _REMARK = (re.compile(RULES[n]) for n in ("unread", "clause", "remark"))
_DENIED = re.compile(r"(?i)(\b(?:no|not)\b[^.?!,]*)[.!](?= )")  # a "no" ends with its sentence
_ENDING = re.compile(r"'s$|(?<=\w\w\w)s$")


def read_pieces(turn: Turn, members: Mapping[int, str] | None = None) -> Pieces:
    """Until the `members` have been looked up, their names are UNKNOWN and the asker is ME."""
    text = _UNREAD.sub(lambda found: " " * len(found[0]), turn.question[:MOST_CHARACTERS])
    text, members = _DENIED.sub(r"\1,", re.sub("!=|<>", "no", text)), members or {}
    pieces = _read(_without_asides(text, turn, members), turn, members)
    unnamed = (re.search(said, text) and not pieces.find(who) for who, said in UNNAMED.items())
    pieces += [Piece("THOSE", "it")] * bool(pieces.find("TALLY|MEASURE") and any(unnamed))
    pieces += [Piece("TOO_LONG", "", pieces.tokens[-5:])] * (len(turn.question) > MOST_CHARACTERS)
    if me := tuple(n for n, name in members.items() if name == turn.context.get("member")):
        pieces.rewrite("RIVAL:me", lambda _: [Piece("RIVAL", Filter("member", "IN", me))])
        pieces.rewrite("ASKER", lambda _: [Piece("FILTER", Filter("member", "IN", me))])
    return pieces


def possible_names(turn: Turn, pieces: Pieces) -> list[str]:
    """What to look for among the members: the asker if they say "my", and every unknown word.
    Those of an aside or a lead-in count too, or "Luis: the total hours" would lose its Luis."""
    said = look_up(tokenise(turn.question, turn.lang)[:MOST_WORDS], names_in(turn.context, {}))
    dropped = [t for t in said.find("UNKNOWN").tokens if t.text[2:] and not is_time_word(t.text)]
    names = [" ".join(words(turn.context.get("member", "")))] * bool(pieces.find("ASKER"))
    names += [_ENDING.sub("", t.text) for t in (*pieces.find("UNKNOWN").tokens, *dropped)]
    return [name for name in dict.fromkeys(names) if name[1:] and name[0].isalpha()][:MOST_NAMES]


def guess_members(pieces: Pieces, text: str) -> Pieces:
    """Take an unknown word with a capital for a member. The first word needs a verb after it."""

    def as_member(word: Pieces) -> list[Piece] | None:
        typed = text[word.tokens[0].start : word.tokens[-1].end].removesuffix("'s")
        someone = Piece("FILTER", Filter("member", "IN", (typed,)), word.tokens)
        return [someone] if typed.istitle() and "'" not in typed else None

    pieces.rewrite("MAYBE_NAME", as_member)
    return pieces


def _read(text: str, turn: Turn, members: Mapping[int, str]) -> Pieces:
    tokens = tokenise(text, turn.lang)
    pieces = look_up(tokens[:MOST_WORDS], names_in(turn.context, members))
    for n, word in enumerate(pieces):
        named = (n and text[word.tokens[0].start].isupper()) or is_time_word(word.tokens[0].text)
        if word[:2] == ("UNKNOWN", "") and named:
            pieces[n] = word._replace(value="name")  # no rule may drop it before it is read
    # A story beside the question sets no condition: "The owner comes on Friday. How many…?"
    spans = [range(*c.span()) for c in _CLAUSE.finditer(text) if c[0] != text and "?" not in c[0]]
    clauses = (Pieces(p for p in pieces if p.tokens[0].start in s) for s in spans[:MOST_CLAUSES])
    told = {t for c in clauses if c.fits(RULES["story"]) and pieces.find("ASKS") for t in c.tokens}
    read_conditions(pieces, turn)
    pieces.rewrite("TOLD", lambda p: [Piece("STORY", "", p.tokens)] if told & {*p.tokens} else None)
    return Pieces(pieces + [Piece("TOO_LONG", "", (token,)) for token in tokens[MOST_WORDS:][:5]])


def _without_asides(text: str, turn: Turn, members: Mapping[int, str]) -> str:
    """Blank out what only says why one asks: "I may close on Sundays. What do Sundays earn?".

    That is a statement before the question, or a clause about something else. It is kept if it has
    anything that could change the figure and that the rest of the message does not settle.
    """
    clauses = list(_CLAUSE.finditer(text))[:MOST_CLAUSES]
    if not clauses[1:] or len(text.split()) > MOST_WORDS:
        return text
    read = [guess_members(_read(clause[0], turn, members), clause[0]) for clause in clauses]
    matters = [{sign for sign in RULES["matters"] if pieces.find(sign)} for pieces in read]
    for n, (clause, pieces) in enumerate(zip(clauses, read, strict=True)):
        leads = _REMARK.match(text, clause.start()) and any(matters[n + 1 :])
        settled = matters[n] <= set().union(*matters[:n], *matters[n + 1 :])
        topical = re.search(RULES["scene"], clause[0]) or pieces.fits(RULES["topic"])
        chatty = pieces.find("CHATTER") and not topical
        if settled and chatty and (leads or pieces.fits(RULES["aside"])):
            text = text[: clause.start()].ljust(clause.end()) + text[clause.end() :]
            matters[n] = set()
    return text
