"""A classifier is a table: for each feature, how much it speaks for or against each answer."""

import math
from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache
from pathlib import Path

FOLDER = Path(__file__).with_name("tables")
ALWAYS = "*"  # the feature that everything has. Its row names every answer.

Ranking = list[tuple[str, float]]


def rank(table: str, features: list[str]) -> Ranking:
    """Every answer with its probability, best first. The more features, the less each counts."""
    scores, share = Counter[str](), 1 / math.sqrt(len(features))
    for feature in features:
        for answer, weight in _row(table, feature):
            scores[answer] += weight
    return ranking({answer: math.exp(score * share) for answer, score in scores.items()})


def ranking(odds: dict[str, float]) -> Ranking:
    total = sum(odds.values())
    return sorted(((answer, odd / total) for answer, odd in odds.items()), key=lambda p: -p[1])


@lru_cache(maxsize=16384)
def _row(table: str, feature: str) -> list[tuple[str, int]]:
    """The lines are sorted, so one is found by halving, with no need to load them all."""
    text, wanted = _text(table), f"{feature}\t".encode()

    def line_at(place: int) -> bytes:
        return text[text.rfind(b"\n", 0, place) + 1 : text.find(b"\n", place)]

    line = line_at(bisect_left(range(len(text) - 1), wanted, key=line_at))
    cells = line.removeprefix(wanted).decode().split() if line.startswith(wanted) else []
    return list(zip(cells[::2], map(int, cells[1::2]), strict=True))


@cache
def _text(table: str) -> bytes:
    return (FOLDER / f"{table}.tsv").read_bytes()
