"""Loads `vocabulary.yaml`, and looks phrases up in it."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from reservo.language.tables import spelt_out
from reservo.language.text import by_ear, closest, fold, words
from reservo.pausing import pausing
from reservo.yamlfile import read_bundled

LISTS = ("units", "months", "retracts", "slip", "how_long", "ever", "there", "mended", "not_slips")
# Each kind of verb, and the request that it mostly makes.
VERBS = {
    "book": "book",
    **dict.fromkeys(("cancel", "drop", "undo", "finish", "give_up"), "cancel"),
    **dict.fromkeys(("move", "change", "postpone", "advance", "extend", "shorten"), "move"),
}
LONGEST_PHRASE = 8
# "apártemela" is "apartar"
_WITH_PRONOUNS = re.compile(r"(\w{4,}?)(?:a|e|ar|en)(?:(?:me|nos|se)(?:l[ao]s?)?|l[aoe]s?)")


@cache
def entries() -> dict[str, frozenset[str]]:
    written = read_bundled(Path(__file__).with_suffix(".yaml"))
    return {kind: frozenset(spelt_out(phrases)) for kind, phrases in pausing(written.items())}


@cache
def kinds() -> dict[str, str]:
    listed = ((kind, phrases) for kind, phrases in entries().items() if kind not in LISTS)
    return {phrase: kind for kind, phrases in listed for phrase in phrases}


def longest(said: Sequence[str], table: Mapping[str, str]) -> tuple[str, int]:
    """The table's entry for the most words from the start, and how many those are."""
    for size in range(len(said), 0, -1):
        if entry := table.get(" ".join(said[:size])):
            return entry, size
    return "", 0


def is_first_name(name: str) -> bool:
    return fold(name).split()[0].removesuffix("'s") in entries()["first_name"]


def mentions(text: str, kind: str) -> bool:
    said = f" {' '.join(words(text))} "
    return any(f" {phrase} " in said for phrase in entries()[kind])


def starts_with(said: Sequence[str], kind: str) -> bool:
    return any(" ".join(said[:size]) in entries()[kind] for size in (1, 2, 3))


@lru_cache(maxsize=4096)
def spelling(word: str) -> str:
    """A word as the vocabulary writes it, with a slip mended."""
    word = word.replace("'", "")
    if word in kinds() or word in entries()["not_slips"]:
        return word
    if (verb := _WITH_PRONOUNS.fullmatch(word)) and f"{verb[1]}ar" in kinds():
        return f"{verb[1]}ar"
    return _by_sound().get(by_ear(word)) or closest(word, entries()["mended"]) or word


@cache
def _by_sound() -> dict[str, str]:
    return {by_ear(word): word for word in sorted(entries()["mended"])}
