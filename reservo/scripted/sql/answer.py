"""Read the question, find the members that it names, query, and answer; or ask back."""

import re
from dataclasses import replace
from itertools import islice, takewhile

from reservo.engine.model import Reply
from reservo.scripted.script import Call, Script, say, scripted, use
from reservo.scripted.sql import query
from reservo.scripted.sql.claiming import claims
from reservo.scripted.sql.grammar import RULES, read_question, readings
from reservo.scripted.sql.message import possible_names, read_pieces
from reservo.scripted.sql.pieces import Pieces
from reservo.scripted.sql.question import Question
from reservo.scripted.sql.typed import answer_typed, typed_sql
from reservo.scripted.sql.wording import Wording, sentences
from reservo.scripted.view import Turn, View
from reservo.scripted.voice import escape, paragraphs, suggestions

LONGEST_CHAIN = 5


@scripted
def reply(view: View) -> Script[Reply]:
    says = Wording(view.voice, {})
    if statement := typed_sql(view.question):
        return say((yield from answer_typed(statement, says)))
    chain = _chain(view)
    if chain[-1][1].find("TABLES"):
        tables = (yield from use("list_tables")).output.get("tables", [])
        return say(says("tables", view.voice.join(map(escape, tables))))

    if names := [name for turn, pieces in chain for name in possible_names(turn, pieces)]:
        found = yield from use("run_sql", query=query.find_members(names))
        if found.failed:
            return say(says.failure(found))
        says = Wording(view.voice, dict(found.output["rows"]))
    messages = [read_pieces(t, says.members) if says.members else pieces for t, pieces in chain]

    q, *other = readings(messages)
    says = replace(says, kind=q.kind)
    if not q.is_whole:
        return say(_ask_back(view.turn, messages[-1], q, says))
    results = yield [Call("run_sql", {"query": query.compose(r, says)}) for r in (*other, q)]
    if failed := next((result for result in results if result.failed), None):
        return say(says.failure(failed))
    rows, other_rows = results[-1].output["rows"], results[0].output["rows"]
    notes = says.total(q, results[-1]), says.counted(q), says.caveats(results[-1])
    answer = sentences(says.answer(q, rows), *notes)
    differ = other if other_rows and other_rows != rows else []
    also = (replace(says, kind=r.kind).answer(r, other_rows) for r in differ)
    return say(paragraphs(answer, *(says("otherwise", text) for text in also)))


def _chain(view: View) -> list[tuple[Turn, Pieces]]:
    """The question being asked, after those that it follows up, and those that the first may."""
    chain: list[tuple[Turn, Pieces]] = []
    has_guessed = False
    for turn in takewhile(lambda t: not typed_sql(t.question), islice(view.turns(), LONGEST_CHAIN)):
        chain.insert(0, (turn, pieces := read_pieces(turn)))
        if pieces.fits(RULES["leans_back"]):
            continue
        if has_guessed or not pieces.fits(RULES["may_lean_back"]):
            break
        has_guessed = True
    return chain


def _ask_back(turn: Turn, message: Pieces, q: Question, says: Wording) -> str:
    stray = sorted({(t.start, t.end) for t in q.unplaced.tokens if t in message.tokens})
    quoted = " ".join(turn.question[start:end] for start, end in stray)
    quoted = escape(quoted.replace("`", "")[:80])
    quoted = f"`{quoted}`" if re.search(r"\d", quoted) else quoted  # not a figure of ours
    opens = stray and not re.search(r"\w[^.!?]*$", turn.question[: stray[0][0]])  # a sentence
    is_name = q.unplaced.find("UNKNOWN") and quoted.istitle() and not opens
    said = [says("unknown" if is_name else "unplaced", quoted) if quoted else says("no measure")]
    offered = says("examples").split("|")
    if q.is_sound:
        understood = says.restated(q)
        lowered = understood[0].lower() + understood[1:]
        said.append(says("understood", lowered))
        offers = (replace(turn, question=t) for t in (understood, says("number of", lowered)))
        offered[:0] = [offer.question for offer in offers if _means(offer, q, says)][:1]
    return paragraphs(sentences(*said, says("which")), suggestions(offered))


def _means(offer: Turn, q: Question, says: Wording) -> bool:
    """A reading is offered only if a click on it would come back here as the same question."""
    read = read_question(read_pieces(offer, says.members))
    return read == q and read.is_whole and claims(offer.question)
