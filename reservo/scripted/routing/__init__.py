"""Guesses what a message is for: naive Bayes, counted from the sentences in examples/.

Each file there is a label. To teach it a way of asking, add a line.
"""

import math
import re
from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, pairwise
from pathlib import Path

from reservo.engine.events import Json
from reservo.language.text import words
from reservo.pausing import pausing

HERE = Path(__file__).parent
ROOT = 5  # letters of a word that count: "invitado" and "invitar" are one, in any language
MOST_WORDS = 80
STRANGE = "?"
OURS = {"ROOM", "BOOKING", "BOOK"}
SMOOTHING = 0.02  # every label has this share of each feature's overall rate
POLICY_VOTE = 2.0

_YES = re.compile(r"\b[sS][íÍ]\b")  # without its accent it would be "if"


def guess(text: str, context: Json) -> list[tuple[str, float]]:
    """Every label with a confidence, best first. The confidences add up to 1.

    From the context it takes the rooms' names, and the words that the space's policies have.
    """
    theirs = frozenset[str]().union(*context.get("policies", {}).values())
    return _ranked(text, tuple(context.get("rooms", ())), theirs)


def is_usual(word: str, label: str) -> bool:
    """Whether the examples of a label have this word, or another with its root."""
    return word[:ROOT] in _counts()[0].get(label, ())


@cache
def examples() -> dict[str, list[list[str]]]:
    """The words of each sentence, by label."""
    files = pausing(sorted(HERE.glob("examples/*.txt")))
    return {file.stem: [*map(_words, file.read_text("utf-8").splitlines())] for file in files}


@lru_cache(maxsize=512)
def _ranked(text: str, names: tuple[str, ...], theirs: frozenset[str]) -> list[tuple[str, float]]:
    said = _words(text)[:MOST_WORDS]
    rooms = {word for name in names for word in words(name) if len(word) > 3}
    keywords = {word for word in theirs.intersection(said) if not _kind(word)}
    strange = {word for word in said if _token(word) == STRANGE}
    # The examples cannot know this space's own words, so each stands as one that they do know.
    stand_ins = dict.fromkeys(keywords & strange, "wifi") | dict.fromkeys(rooms, "room")
    scores = _scores(_features([stand_ins.get(word, word) for word in said]))
    scores["policy"] += POLICY_VOTE / (1 + len(strange - stand_ins.keys())) if keywords else 0
    total = sum(map(math.exp, scores.values()))
    return sorted(
        ((label, math.exp(s) / total) for label, s in scores.items()), key=lambda p: -p[1]
    )


def _scores(features: list[str]) -> dict[str, float]:
    """How much more often each label has these features than all the examples do, in logs.

    Features overlap, so each counts for less the more of them there are.
    """
    counts, sizes = _counts()
    scores, everything = dict.fromkeys(counts, 0.0), sum(sizes.values())
    for feature in features:
        if overall := sum(own[feature] for own in counts.values()) / everything:
            for label, own in counts.items():
                scores[label] += math.log(own[feature] / sizes[label] / overall + SMOOTHING)
    return {label: score / math.sqrt(len(features)) for label, score in scores.items()}


@cache
def _counts() -> tuple[dict[str, Counter[str]], dict[str, int]]:
    counts = {
        label: Counter(feature for said in pausing(sentences) for feature in _features(said))
        for label, sentences in examples().items()
    }
    return counts, {label: own.total() for label, own in counts.items()}


def _words(text: str) -> list[str]:
    return words(_YES.sub("yes", text))


def _features(said: list[str]) -> list[str]:
    """Words, neighbours and kinds that occur together. Strange words hint at another subject."""
    tokens = list(map(_token, said))
    kinds = sorted(set(filter(str.isupper, tokens)))
    roots = [w[:ROOT] for w, t in zip(said, tokens, strict=True) if t not in ("DAY", "NUMBER")]
    features = {
        *tokens,
        *roots,
        *map(" ".join, pairwise(["^", *tokens, "$"])),
        *map("&".join, combinations(kinds, 2)),
        f"strange words: {min(tokens.count(STRANGE), 3)}",
        f"about rooms: {not OURS.isdisjoint(kinds)}",
    }
    return sorted(features) + kinds  # a kind counts twice


@lru_cache(maxsize=8192)
def _token(word: str) -> str:
    return _kind(word) or (word[:ROOT] if word[:ROOT] in _familiar() else STRANGE)


@cache
def _familiar() -> set[str]:
    """The roots that talk about the space has used more than once."""
    ours = (said for label, all_ in examples().items() if label != "out_of_scope" for said in all_)
    counts = Counter(word[:ROOT] for said in ours for word in said)
    return {root for root, count in counts.items() if count > 1}


def _kind(word: str) -> str:
    kinds = _synonyms()
    begun = (kinds.get(word[:size] + "*") for size in range(1, len(word[:12]) + 1))
    return kinds.get(word) or next(filter(None, begun), "")


@cache
def _synonyms() -> dict[str, str]:
    lines = (HERE / "synonyms.txt").read_text("utf-8").splitlines()
    rows = (line.split(":") for line in lines if not line.startswith("#"))
    return {word: kind for kind, listed in rows for word in listed.split()}
