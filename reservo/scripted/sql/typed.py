"""Running SQL that the member typed, and correcting a wrong name once."""

import re
from difflib import get_close_matches

from reservo.scripted.script import Call, Script, use
from reservo.scripted.sql.pieces import data
from reservo.scripted.sql.wording import Wording, sentences
from reservo.scripted.view import Result

_STATEMENT = re.compile(
    r"""\b(?: select\s (?:.{1,1000}?\sfrom\s+\W?(?!the\b|my\b)\w | \s*(?:[\d*'(]|\w+\())
      | with\s+(?:recursive\s+)?\w+\s*(?:\([^)]{0,200}\)\s*)?as\s*\(
      | insert\s+(?:or\s+\w+\s+)?into\s | pragma\s+\w | attach\s+(?:database|')
      | delete\s+from\s+(?!the\b|my\b)\w | update\s+\w+\s+set\s
      | (?:drop|create|alter)\s+(?:table|view|index|trigger)\b(?!\s+for\b) | ^vacuum\s*(?:;|$) )""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_UNKNOWN = re.compile(r"no such (column|table): (?:\w+\.)?(\w+)")


def typed_sql(message: str) -> str | None:
    """The statement in a message like "ejecuta SELECT * FROM rooms"."""
    statement = _STATEMENT.search(message)
    return message[statement.start() :].split("```")[0].strip("` \n") if statement else None


def answer_typed(statement: str, says: Wording) -> Script[str]:
    result, correction = yield from _run_correcting(statement)
    corrected = says("corrected", *correction) if correction else ""
    if result.failed:
        return sentences(corrected, says.failure(result))
    match result.output["rows"], result.output["columns"]:
        case [[int() | float() as value]], [name]:
            is_money = name.endswith(("_cents", "_cents)")) and "count" not in name.lower()
            headline = says("one value", says.voice.money(round(value)) if is_money else value)
        case rows, _:
            headline = says("rows" if rows else "no rows")
    return sentences(corrected, headline, says.caveats(result))


def _run_correcting(statement: str) -> Script[tuple[Result, tuple[str, ...]]]:
    """The result, and the first error with the name that replaced the wrong one, if one did."""
    result = yield from use("run_sql", query=statement)
    if not (unknown := _UNKNOWN.search(result.error)):
        return result, ()
    kind, wrong = unknown.groups()
    if kind == "table":
        names = (yield from use("list_tables")).output.get("tables", [])
    else:
        tables = dict.fromkeys(re.findall(r"(?:from|join)\s+\W?(\w+)", statement.lower()))
        described = yield [Call("describe_table", {"table": table}) for table in tables]
        names = [name for table in described for name in table.output.get("columns", [])]
    meant = data("terms")["synonyms"].get(wrong.lower(), wrong.lower())
    nearest = [n for n in names if n.startswith(meant)] or get_close_matches(meant, names, 1, 0.75)
    if not nearest or nearest[0] == wrong:
        return result, ()
    retried = yield from use("run_sql", query=re.sub(rf"(?<!')\b{wrong}\b", nearest[0], statement))
    return retried, (result.error, nearest[0])
