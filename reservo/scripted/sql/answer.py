"""Read the question, find the members that it names, query, and answer; or ask back."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import islice

from reservo.engine.model import Reply
from reservo.language.text import words
from reservo.scripted.script import Call, Script, say, scripted, use
from reservo.scripted.sql import query
from reservo.scripted.sql.claiming import SIGNS, asks_for_figures
from reservo.scripted.sql.grammar import follow, read_question
from reservo.scripted.sql.message import is_about_me, read_pieces
from reservo.scripted.sql.pieces import piece
from reservo.scripted.sql.question import Question
from reservo.scripted.sql.typed import run_correcting, typed_sql
from reservo.scripted.sql.wording import Wording
from reservo.scripted.view import Result, Turn, View
from reservo.scripted.voice import escape, paragraphs, suggestions

LONGEST_CHAIN = 5
MOST_NAMES = 6


@scripted
def reply(view: View) -> Script[Reply]:
    says = Wording(view.voice, {})
    if statement := typed_sql(view.question):
        return say((yield from _as_typed(says, statement)))
    if read_pieces(view.turn).find("TABLES"):
        tables = (yield from use("list_tables")).output.get("tables", [])
        return say(says("tables", view.voice.join(map(escape, tables))))

    chain = list(_chain(view))
    unknown = [
        re.sub(r"'s$|(?<=\w\w\w)s$", "", t.text)
        for turn in chain
        for t in read_pieces(turn).find("UNKNOWN").tokens
    ]
    if any(is_about_me(read_pieces(turn)) for turn in chain):
        unknown.append(" ".join(words(view.context.get("member", ""))))
    if names := [w for w in dict.fromkeys(unknown) if len(w) > 1 and w[0].isalpha()][:MOST_NAMES]:
        found = yield from use("run_sql", query=query.find_members(names))
        if found.failed:
            return say(_failure(says, found))
        says = Wording(view.voice, dict(found.output["rows"]))

    pieces = reduce(follow, (read_pieces(turn, says.members) for turn in reversed(chain)))
    q, other = read_question(pieces), read_question(pieces, otherwise=True)
    for status in ("cancelled", "no_show"):
        if piece(f"FILTER:{status}").value in q.filters:
            says = replace(says, kind=f"{status} ")
    if not q.is_whole:
        return say(_ask_back(view, says, q))
    readings = [other, q] if other != q and other.is_whole else [q]
    results = yield [Call("run_sql", {"query": query.compose(r, says)}) for r in readings]
    if failed := next((result for result in results if result.failed), None):
        return say(_failure(says, failed))
    rows, other_rows = results[-1].output["rows"], results[0].output["rows"]
    answer = _joined(says.answer(q, rows), says.counted(q), *_caveats(says, results[-1]))
    also = says("otherwise", says.answer(other, other_rows)) if other_rows != rows else ""
    return say(paragraphs(answer, also))


def _chain(view: View) -> Iterator[Turn]:
    """The question being asked and those that it follows up, newest first."""
    for turn in islice(view.turns(), LONGEST_CHAIN):
        if typed_sql(turn.question):
            return
        yield turn
        if not read_pieces(turn).fits(SIGNS["follow_up"]):
            return


def _ask_back(view: View, says: Wording, q: Question) -> str:
    typed = {
        t.start: view.question[t.start : t.end]
        for t in read_pieces(view.turn).tokens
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
        for text in (understood, says("number of", understood[0].lower() + understood[1:])):
            again = replace(view.turn, question=text)
            read = read_question(read_pieces(again, says.members))
            if read == q and read.is_whole and asks_for_figures(again):
                readings.insert(0, text)
                break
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
