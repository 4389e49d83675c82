"""A message as a row of pieces, such as COUNT NOUN:bookings EXCEPT FILTER:room."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from reservo.language.tokens import Token
from reservo.pausing import pauser
from reservo.yamlfile import read_bundled

OPPOSITE = {"=": "<>", ">": "<=", ">=": "<", "<": ">=", "<=": ">"}

_NAME = re.compile(r"([A-Z_]+)(?::([a-z_<>=]+(?:\|[a-z_]+)*))?")
_CODES: dict[str, int] = defaultdict(count(1).__next__)
_pause_if_due = pauser()  # one for all, since a question is many short searches


class Filter(NamedTuple):
    """A condition: `field` is one of those in terms.yaml, and `op` is SQL's."""

    field: str
    op: str
    values: tuple[Any, ...]
    negated: bool = False
    bare: bool = False  # money that was typed with no currency, and is said back so

    @property
    def opposite(self) -> "Filter":
        return self._replace(negated=not self.negated)


class Piece(NamedTuple):
    kind: str
    value: Any = ""
    tokens: tuple[Token, ...] = ()
    other: Any = None  # what else it may mean


class Pieces(list[Piece]):
    """Searched with the patterns that grammar.yaml explains."""

    def find(self, pattern: str) -> "Pieces":
        matches = _compiled(pattern).finditer(self._letters())
        return Pieces(p for match in matches for p in self[slice(*match.span())])

    def take(self, pattern: str) -> "Pieces":
        found = self.find(pattern)
        self.rewrite(pattern, lambda *_: [])
        return found

    def rewrite(self, pattern: str, build: Callable[..., Iterable[Piece] | None]) -> None:
        """`build` gets a match and its brackets, and returns what replaces it, or None."""
        for match in reversed(list(_compiled(pattern).finditer(self._letters()))):
            built = build(*(Pieces(self[start:end]) for start, end in match.regs))
            if built is not None:
                self[match.start() : match.end()] = list(built)

    def fits(self, rules: Mapping[str, str]) -> bool:
        letters = self._letters()
        return any(_fits(rule, letters) for rule in rules.values())

    def apply(self, rules: Mapping[str, str]) -> None:
        letters = self._letters()
        for rule in rules.values():
            if _fits(rule, letters):
                pattern, result, _ = _parsed(rule)
                self.rewrite(pattern, partial(_build, result))
                letters = self._letters()

    def _letters(self) -> str:
        _pause_if_due()
        return "".join(_letter(p.kind, getattr(p.value, "field", p.value)) for p in self)

    @property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(dict.fromkeys(token for piece in self for token in piece.tokens))

    @property
    def values(self) -> list[Any]:
        return [piece.value for piece in self]


@cache
def data(name: str) -> Any:
    return read_bundled(Path(__file__).with_name(f"{name}.yaml"))


def piece(name: str) -> Piece:
    """What the data files write as KIND, KIND:value or, with two meanings, KIND:value/other."""
    kind, _, value = name.partition(":")
    if "/" in value:
        likely, other = (piece(f"{kind}:{meaning}") for meaning in value.split("/"))
        return likely._replace(other=other.value)
    if kind in ("FILTER", "AMOUNT"):
        field, op, *values = data("terms")["filters"][value]
        return Piece(kind, Filter(field, op, tuple(values)))
    return Piece(kind, float(value) if value[:1].isdigit() else value)


@cache
def _parsed(rule: str) -> tuple[str, str, list[tuple[str, str]]]:
    """Its pattern, its result, and what must be found ("if") or not ("unless") for it to fit."""
    head, *rest = re.split(r" (if|unless) ", rule)
    pattern, _, result = head.partition(" =>")
    return pattern, result, [("if", pattern), *zip(rest[::2], rest[1::2], strict=True)]


def _fits(rule: str, letters: str) -> bool:
    return all(bool(_compiled(t).search(letters)) == (word == "if") for word, t in _parsed(rule)[2])


def _build(result: str, *matched: Pieces) -> Iterator[Piece]:
    for name in result.split():
        if name.startswith("$"):
            yield from (p._replace(kind=name[3:] or p.kind) for p in matched[int(name[1])])
        else:
            yield piece(name)._replace(tokens=matched[0].tokens)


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
