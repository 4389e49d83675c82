"""Read the question, find the members that it names, query, and answer; or ask back."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import islice

from reservo.engine.model import Reply
from reservo.language.detect import detect_language
from reservo.language.text import words
from reservo.language.tokens import tokenise
from reservo.scripted.script import Script, say, scripted, use
from reservo.scripted.sql import query
from reservo.scripted.sql.conditions import read_conditions
from reservo.scripted.sql.grammar import follow, read_question
from reservo.scripted.sql.pieces import Filter, Piece, Pieces, data
from reservo.scripted.sql.question import Question
from reservo.scripted.sql.typed import run_correcting, typed_sql
from reservo.scripted.sql.wording import Wording
from reservo.scripted.sql.words import look_up, names_in, piece, spelt_out
from reservo.scripted.view import Result, Turn, View
from reservo.scripted.voice import escape, paragraphs, suggestions

LONGEST_CHAIN = 5
MOST_WORDS = 45  # what follows them is not understood, so a long message costs no more
MOST_NAMES = 6
PAST_ENDINGS = ("ed", "ado", "ada", "ados", "adas", "ó", "aron")


@lru_cache(maxsize=256)  # every round asks again
def claims(message: str) -> bool:
    if typed_sql(message):
        return True
    known = look_up(tokenise(message[: 20 * MOST_WORDS], "es")[:MOST_WORDS], {})
    if known.find("OTHER") or not known.find(data("grammar")["worth_reading"]):
        return False
    pieces = _pieces(_alone(message))
    if _fits(pieces, "not_claimed"):
        return False
    if _fits(pieces, "asks") or {*words(message)} & {*spelt_out(data("grammar")["asking_words"])}:
        return True

    # The space's names are not known here. A capital letter, or where a word stands, tells of one.
    name = [Piece("FILTER", Filter("room", "IN", (n,))) for n in range(MOST_WORDS)]
    pieces.rewrite(data("grammar")["place_of_a_name"], lambda _: [name.pop()])
    pieces.rewrite(
        "UNKNOWN{1,2}", lambda run: None if message[run.tokens[0].start].islower() else [name.pop()]
    )
    pieces.take("ME")
    q = read_question(pieces)
    return _fits(pieces, "may_ask") and q.is_sound and not q.unplaced


def asks_for_figures(turn: Turn) -> bool:
    """Whether only the records can answer it."""
    return bool(typed_sql(turn.question)) or surveys(turn)


def surveys(turn: Turn) -> bool:
    """Whether it measures what is on record, which no policy or price list can answer.

    Rules speak of what one may do, and of "a booking". Records speak of who did, of what was
    done, and of how many bookings. A word or two may be unknown, if no policy has them.
    """
    pieces, grammar = _pieces(turn), data("grammar")
    records, unknown = pieces.find(grammar["records"]), pieces.find("UNKNOWN").tokens
    if not (records and pieces.find(grammar["measuring"])) or pieces.find("OTHER|ME|TOO_LONG"):
        return False
    in_policies = {word for found in turn.context.get("policies", {}).values() for word in found}
    ours = records.find("BOOKED|NOUN|FILTER") and in_policies.isdisjoint(t.text for t in unknown)
    if unknown[2:] or (unknown and not ours):
        return False
    typed = [turn.question[token.start : token.end].lower() for token in records.tokens]
    others = {token.text for token in pieces.tokens if token not in records.tokens}
    done = any(word.endswith(PAST_ENDINGS) for word in typed) or others & {
        *spelt_out(grammar["past"])
    }
    who = pieces.find("WHICH NOUN:members") and (pieces.find("MOST|LEAST|NOT") or not unknown)
    many = any(token.text.endswith("s") for token in records.find("NOUN:bookings").tokens)
    narrowed = not unknown and pieces.find("FILTER|AMOUNT") and pieces.find("MEASURE")
    counted = (many and (pieces.find("COUNT") or narrowed)) or (
        pieces.find("GROUP") and not unknown
    )
    any_one = {"booking", "reservation", "reserva"} & {*typed} and not pieces.find("MOST|LEAST")
    return bool(who or counted or (done and not any_one))


@lru_cache(maxsize=256)
def follows_up(message: str) -> bool:
    """As in "¿y por sala?" or "and in February?"."""
    pieces = _pieces(_alone(message))
    return _fits(pieces, "follow_up") and not pieces.find("OTHER|(?:UNKNOWN .*){3}|^ AND* BOOKED")


@scripted
def reply(view: View) -> Script[Reply]:
    says = Wording(view.voice, {})
    if statement := typed_sql(view.question):
        return say((yield from _as_typed(says, statement)))
    if _pieces(view.turn).find("TABLES"):
        tables = (yield from use("list_tables")).output.get("tables", [])
        return say(says("tables", view.voice.join(map(escape, tables))))

    chain = list(_chain(view))
    unknown = [
        t.text.removesuffix("'s") for turn in chain for t in _pieces(turn).find("UNKNOWN").tokens
    ]
    if any(_is_about_me(_pieces(turn)) for turn in chain):
        unknown.append(" ".join(words(view.context.get("member", ""))))
    if names := [w for w in dict.fromkeys(unknown) if len(w) > 1 and w[0].isalpha()][:MOST_NAMES]:
        found = yield from use("run_sql", query=query.find_members(names))
        if found.failed:
            return say(_failure(says, found))
        says = Wording(view.voice, dict(found.output["rows"]))

    q = read_question(reduce(follow, (_pieces(turn, says.members) for turn in reversed(chain))))
    for status in ("cancelled", "no_show"):
        if piece(f"FILTER:{status}").value in q.filters:
            says = replace(says, kind=f"{status} ")
    if q.unplaced or not q.is_sound:
        return say(_ask_back(view, says, q))
    result = yield from use("run_sql", query=query.compose(q, says))
    if result.failed:
        return say(_failure(says, result))
    return say(
        _joined(says.answer(q, result.output["rows"]), says.counted(q), *_caveats(says, result))
    )


def _pieces(turn: Turn, members: Mapping[int, str] | None = None) -> Pieces:
    text = re.sub(r"(?<=week|onth|year)['’]s\b", "  ", turn.question[: 20 * MOST_WORDS])
    tokens = tokenise(text, turn.lang)
    pieces = look_up(tokens[:MOST_WORDS], names_in(turn.context, members or {}))
    read_conditions(pieces, turn.now, turn.lang)
    if tokens[MOST_WORDS:] or len(turn.question) > 20 * MOST_WORDS:
        pieces.append(Piece("TOO_LONG", "", tuple(tokens[MOST_WORDS - 1 :][:5])))
    if members is not None:
        me = tuple(n for n, name in members.items() if name == turn.context.get("member"))
        mine = [Piece("FILTER", Filter("member", "IN", me))] if _is_about_me(pieces) else []
        pieces.rewrite("ME", lambda _: mine if me or not mine else None)
    return pieces


def _alone(message: str) -> Turn:
    return Turn({"language": detect_language(message, "es")}, re.sub("[§¤]", "X", message))


def _is_about_me(pieces: Pieces) -> bool:
    """Whereas "my bookings" are the asker's own, "my revenue" and "my members" are the space's."""
    return bool(pieces.find("ME") and not pieces.find("MEASURE:revenue|total|lost|NOUN:members"))


def _fits(pieces: Pieces, patterns: str) -> bool:
    return any(pieces.find(pattern) for pattern in data("grammar")[patterns])


def _chain(view: View) -> Iterator[Turn]:
    """The question being asked and those that it follows up, newest first."""
    for turn in islice(view.turns(), LONGEST_CHAIN):
        if typed_sql(turn.question):
            return
        yield turn
        if not _fits(_pieces(turn), "follow_up"):
            return


def _ask_back(view: View, says: Wording, q: Question) -> str:
    typed = {
        t.start: view.question[t.start : t.end]
        for t in _pieces(view.turn).tokens
        if t in q.unplaced.tokens
    }
    quoted = escape(" ".join(typed[start] for start in sorted(typed)).replace("`", "")[:80])
    quoted = f"`{quoted}`" if re.search(r"\d", quoted) else quoted  # not a figure of ours
    is_name = q.unplaced.find("UNKNOWN") and quoted.istitle()
    said = [says("unknown" if is_name else "unplaced", quoted) if quoted else says("no measure")]
    readings = says("examples").split("|")
    if q.is_sound:
        understood = says.restated(q)
        said.append(says("understood", understood[0].lower() + understood[1:]))
        again = read_question(_pieces(replace(view.turn, question=understood), says.members))
        if claims(understood) and again == q and not again.unplaced:
            readings.insert(0, understood)
    return paragraphs(_joined(*said, says("which")), suggestions(readings))


def _as_typed(says: Wording, statement: str) -> Script[str]:
    result, correction = yield from run_correcting(statement)
    corrected = says("corrected", *correction) if correction else ""
    if result.failed:
        return _joined(corrected, _failure(says, result))
    match result.output["rows"], result.output["columns"]:
        case [[int() | float() as value]], [name]:
            headline = says(
                "one value",
                says.voice.money(round(value))
                if name.endswith(("_cents", "_cents)")) and "count" not in name.lower()
                else value,
            )
        case rows, _:
            headline = says("rows" if rows else "no rows")
    return _joined(corrected, headline, *_caveats(says, result))


def _caveats(says: Wording, result: Result) -> list[str]:
    return [says(key) for key in ("truncated", "scope") if result.output.get(key)]


def _failure(says: Wording, result: Result) -> str:
    error = " ".join(result.error.replace("`", "'").split()).rstrip(".")
    return says("failed", error) if error else says("too large")


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
