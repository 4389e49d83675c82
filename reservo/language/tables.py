"""Vocabulary kept in YAML files, as lines of `meaning: spelling, another spelling`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

Table = dict[tuple[str, ...], str]  # the words of a spelling, and what they mean

_MOST_WORDS = 7


def entries(line: str) -> list[str]:
    return [entry.strip() for entry in line.split(",")]


def spellings(lines: Mapping[str, str]) -> Table:
    """In a spelling, "a|b" is either word, "a|" is that word or none, and COMMA is a comma."""
    return {
        tuple(filter(None, words)): meaning
        for meaning, line in lines.items()
        for spelling in entries(line)
        for words in product(*(word.split("|") for word in spelling.replace("COMMA", ",").split()))
    }


def longest_entries(words: Sequence[str], table: Table) -> Iterator[tuple[str | None, int, int]]:
    """Cut the words into the longest spellings there are: each one's meaning, start and end."""
    start = 0
    while start < len(words):
        ends = range(min(start + _MOST_WORDS, len(words)), start, -1)
        end = next((end for end in ends if tuple(words[start:end]) in table), start + 1)
        yield table.get(tuple(words[start:end])), start, end
        start = end
