"""Two rewrites that keep SQLite from giving a plausible wrong answer. Neither is a defence.

- SQLite reads "total" as a string when there is no such column, so SUM("total") is 0.
  In backticks it can only be a name.
- 'now' is the machine's time in UTC, but the copy holds local times and a lesson's clock is
  fixed. Inside a date function it becomes the parameter :now.
"""

import re
from dataclasses import dataclass

DATE_FUNCTIONS = {"date", "time", "datetime", "julianday", "unixepoch", "strftime", "timediff"}

_TOKEN = re.compile(
    r"""
      --[^\n]* | /\*.*?(?:\*/|\Z)           # comments
    | '(?:[^']|'')*'?                       # a string
    | `[^`]*`? | \[[^\]]*\]?                # names that are already strict
    | "(?P<name>(?:[^"]|"")*+)"
    | (?P<function>\w*+)\s*+\(
    | \w+ | \s+ | .
    """,
    re.VERBOSE | re.DOTALL,
)


@dataclass(frozen=True)
class Rewritten:
    sql: str
    originals: dict[str, str]

    def restore(self, text: str) -> str:
        """Put the author's spelling back in a column heading or an error that quotes the query."""
        for replacement, original in self.originals.items():
            text = text.replace(replacement, original)
        return text


def rewrite(sql: str) -> Rewritten:
    pieces: list[str] = []
    originals: dict[str, str] = {}
    in_date_call = [False]  # one entry for each open parenthesis
    for token in _TOKEN.finditer(sql):
        piece = token[0]
        if token["function"] is not None:
            in_date_call.append(in_date_call[-1] or token["function"].lower() in DATE_FUNCTIONS)
        elif piece == ")" and len(in_date_call) > 1:
            in_date_call.pop()
        elif token["name"] is not None:
            piece = "`" + token["name"].replace('""', '"').replace("`", "``") + "`"
        elif piece.lower() == "'now'" and in_date_call[-1]:
            piece = " :now "
        if piece != token[0]:
            originals[piece] = token[0]
        pieces.append(piece)
    return Rewritten("".join(pieces), originals)
