"""A message as a row of pieces, such as COUNT NOUN:bookings EXCEPT FILTER:room."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from reservo.language.tokens import Token
from reservo.yamlfile import read_bundled

OPPOSITE = {"=": "<>", ">": "<=", ">=": "<", "<": ">=", "<=": ">"}

_NAME = re.compile(r"([A-Z_]+)(?::([a-z_<>=]+(?:\|[a-z_]+)*))?")
_CODES: dict[str, int] = defaultdict(count(1).__next__)


class Filter(NamedTuple):
    """A condition: `field` is one of those in terms.yaml, and `op` is SQL's."""

    field: str
    op: str
    values: tuple[Any, ...]
    negated: bool = False


class Piece(NamedTuple):
    kind: str
    value: Any = ""
    tokens: tuple[Token, ...] = ()
    other: Any = None  # what else it may mean


class Pieces(list[Piece]):
    """Searched with regular expressions in which each KIND or KIND:value matches one piece."""

    def find(self, pattern: str) -> "Pieces":
        return Pieces(p for match in self._matches(pattern) for p in self[slice(*match.span())])

    def fits(self, patterns: Iterable[str]) -> bool:
        return any(map(self._matches, patterns))

    def take(self, pattern: str) -> "Pieces":
        found = self.find(pattern)
        self.rewrite(pattern, lambda *_: [])
        return found

    def rewrite(self, pattern: str, build: Callable[..., Iterable[Piece] | None]) -> None:
        """`build` gets a match and its brackets, and returns what replaces it, or None."""
        for match in reversed(self._matches(pattern)):
            built = build(*(Pieces(self[start:end]) for start, end in match.regs))
            if built is not None:
                self[match.start() : match.end()] = list(built)

    def _matches(self, pattern: str) -> list[re.Match[str]]:
        text = "".join(_letter(p.kind, getattr(p.value, "field", p.value)) for p in self)
        return list(_compiled(pattern).finditer(text))

    @property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(dict.fromkeys(token for piece in self for token in piece.tokens))

    @property
    def values(self) -> list[Any]:
        return [piece.value for piece in self]


@cache
def data(name: str) -> Any:
    return read_bundled(Path(__file__).with_name(f"{name}.yaml"))


def _letter(kind: str, value: object, shift: int = 0) -> str:
    """Each piece is searched as one character, and each kind has a block of 1024 of them."""
    place = _CODES[value] if isinstance(value, str) else shift
    return chr(0x10000 + 1024 * _CODES[kind] + place)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def letters(name: re.Match[str]) -> str:
        if members := data("grammar")["classes"].get(name[0]):
            return f"(?:{_NAME.sub(letters, members)})"
        if name[2]:
            return f"[{''.join(_letter(name[1], value) for value in name[2].split('|'))}]"
        return f"[{_letter(name[1], None)}-{_letter(name[1], None, 1023)}]"

    return re.compile(_NAME.sub(letters, pattern), re.VERBOSE)
