"""Explore, query, correct a mistake, and give the headline. The page draws the rows."""

import re
from datetime import date
from difflib import get_close_matches
from typing import Any

from reservo.engine.model import Reply
from reservo.language.formats import long_date, month_name
from reservo.scripted.cues import plain, typed_sql
from reservo.scripted.script import Call, Script, say, scripted, use
from reservo.scripted.sql import phrases, query
from reservo.scripted.sql.question import TABLES, Question, read_question
from reservo.scripted.view import Result, View
from reservo.scripted.voice import Voice, escape

MOST_NAMED = 4

_UNKNOWN = re.compile(r"no such (column|table): (?:\w+\.)?(\w+)")
_SYNONYMS = {
    "total": "price",
    "amount": "price",
    "precio": "price",
    "reservas": "bookings",
    "salas": "rooms",
    "miembros": "members",
    "users": "members",
}


@scripted
def reply(view: View) -> Script[Reply]:
    if statement := typed_sql(view.question):
        sentences = yield from _as_typed(view.voice, statement)
    elif TABLES(plain(view.question)):
        listed = yield from use("list_tables")
        names = view.voice.join(map(escape, listed.output.get("tables", [])))
        sentences = [view.voice(phrases.TABLES, names=names)]
    else:
        sentences = yield from _composed(view.voice, read_question(view.turns()))
    return say(" ".join(filter(None, sentences)))


def _as_typed(voice: Voice, statement: str) -> Script[list[str]]:
    result, correction = yield from _run(voice, statement)
    if result.failed:
        return [correction, _failure(voice, result)]
    rows, headline = result.output["rows"], voice(phrases.ROWS)
    if not rows:
        headline = voice(phrases.NO_ROWS)
    elif len(rows) == len(rows[0]) == 1 and isinstance(rows[0][0], int | float):
        headline = voice(phrases.ONE_VALUE, value=rows[0][0])
    return [correction, headline, *_caveats(voice, result)]


def _composed(voice: Voice, question: Question) -> Script[list[str]]:
    yield [Call("describe_table", {"table": table}) for table in query.tables(question)]
    members: dict[int, str] = {}
    if question.name:
        found = yield from use("run_sql", query=query.find_members(question.name))
        if found.failed:
            return [_failure(voice, found)]
        members = dict(found.output["rows"])
        if not members:
            name = escape(" ".join(question.name).title())
            return [voice(phrases.NO_SUCH_MEMBER, name=name), *_caveats(voice, found)]

    statement = query.compose(question, list(members), voice(phrases.WEEKDAYS).split())
    result, correction = yield from _run(voice, statement)
    if result.failed:
        return [_failure(voice, result)]
    filters = _filters(voice, question, list(members.values()))
    headline = _headline(voice, question, result.output["rows"], filters)
    some = any(row[-1] for row in result.output["rows"]) or not question.group
    said = question.metric == "members" or (some and _status_in_words(question))
    counted = "" if said else voice(phrases.COUNTED[question.status])
    return [correction, headline, counted, *_caveats(voice, result)]


def _run(voice: Voice, statement: str) -> Script[tuple[Result, str]]:
    """If a column or a table does not exist, look at those that do and try the nearest once."""
    result = yield from use("run_sql", query=statement)
    unknown = _UNKNOWN.search(result.error)
    if not unknown:
        return result, ""
    kind, wrong = unknown.groups()
    if kind == "table":
        names = (yield from use("list_tables")).output.get("tables", [])
    else:
        tables = dict.fromkeys(re.findall(r"(?:from|join)\s+\W?(\w+)", statement.lower()))
        described = yield [Call("describe_table", {"table": table}) for table in tables]
        names = [name for table in described for name in table.output.get("columns", [])]
    meant = _SYNONYMS.get(wrong.lower(), wrong.lower())
    nearest = [n for n in names if n.startswith(meant)] or get_close_matches(meant, names, 1, 0.75)
    if not nearest or nearest[0] == wrong:
        return result, ""
    retried = yield from use("run_sql", query=re.sub(rf"(?<!')\b{wrong}\b", nearest[0], statement))
    return retried, voice(phrases.CORRECTED, error=result.error, name=nearest[0])


def _headline(voice: Voice, question: Question, rows: list[list[Any]], filters: str) -> str:
    is_share = question.metric == "cancelled_percent"  # where 0 is an answer
    nobody_leads = question.group and not is_share and not any(row[-1] for row in rows)
    if nobody_leads or not rows or rows[0][-1] is None:
        return voice(phrases.NO_MATCH, filters=filters)
    figure = rows[0][-1]
    value = _value(voice, _status_in_words(question) or question.metric, figure)
    if len(rows[0]) == 1:
        return voice(phrases.TOTALS[question.metric], value=value, filters=filters)
    leaders = [escape(name) for name, other in rows if other == figure]
    if question.group == "month":
        leaders = [month_name(date.fromisoformat(f"{month}-01"), voice.lang) for month in leaders]
    names = (
        voice.join(leaders) if len(leaders) <= MOST_NAMED else ", ".join(leaders[:MOST_NAMED]) + "…"
    )
    value = voice(phrases.TIED, value=value) if len(leaders) > 1 else value
    phrase = phrases.LOWEST if question.ascending else phrases.HIGHEST
    return voice(phrase, names=names, value=value, filters=filters)


def _status_in_words(question: Question) -> str | None:
    """A count can name its status by itself: "20 reservas confirmadas"."""
    return question.status if question.metric == "bookings" and question.status != "any" else None


def _value(voice: Voice, metric: str, figure: float) -> str:
    if metric.endswith("_cents"):
        return voice.money(round(figure))
    one, several = phrases.UNITS[metric.removeprefix("average_")]
    return voice(one if figure == 1 else several, n=f"{figure:.12g}")


def _filters(voice: Voice, question: Question, members: list[str]) -> str:
    named = {
        phrases.OF_MEMBERS: members,
        phrases.IN_ROOMS: question.rooms,
        phrases.ON_TIERS: question.tiers,
    }
    text = "".join(
        voice(phrase, names=voice.join(map(escape, names)))
        for phrase, names in named.items()
        if names
    )
    if not question.period or question.metric == "members":
        return text
    if month := question.period.whole_month:
        return text + voice(phrases.IN_MONTH, month=month_name(month, voice.lang))
    first, last = (long_date(day, voice.lang) if day else None for day in question.period)
    closed = phrases.ON_DAY if first == last else phrases.BETWEEN
    phrase = closed if first and last else phrases.SINCE if first else phrases.UNTIL
    return text + voice(phrase, first=first, last=last)


def _caveats(voice: Voice, result: Result) -> list[str]:
    notes = {"truncated": phrases.TRUNCATED, "scope": phrases.OWN_ONLY}
    return [voice(phrase) for key, phrase in notes.items() if result.output.get(key)]


def _failure(voice: Voice, result: Result) -> str:
    if not result.error:
        return voice(phrases.TOO_LARGE)
    return voice(
        phrases.QUERY_FAILED, error=" ".join(result.error.replace("`", "'").split()).rstrip(".")
    )
