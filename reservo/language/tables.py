"""Vocabulary kept in YAML files, as lines of `meaning: spelling, another spelling`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TypeVar

from reservo.language.text import fold

T = TypeVar("T")

_CHOICE = re.compile(r"\(([^()]+)\)")
_MOST_WORDS = 8


def spelt_out(line: str) -> Iterator[str]:
    """The line "sala(s|), room" gives salas, sala and room, folded. COMMA stands for a comma."""
    for spelling in line.split(","):
        parts = _CHOICE.split(fold(spelling.replace("COMMA", ",")))
        choices = product(*(part.split("|") for part in parts))
        yield from (" ".join("".join(choice).split()) for choice in choices)


def spellings(lines: Mapping[str, str]) -> dict[str, str]:
    return {spelling: meaning for meaning, line in lines.items() for spelling in spelt_out(line)}


def longest_entries(
    words: Sequence[str], table: Mapping[str, T]
) -> Iterator[tuple[T | None, int, int]]:
    """Cut the words into the longest spellings there are: each one's meaning, start and end."""
    start = 0
    while start < len(words):
        ends = range(min(start + _MOST_WORDS, len(words)), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in table), start + 1)
        yield table.get(" ".join(words[start:end])), start, end
        start = end
