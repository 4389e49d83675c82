"""Turn typed text into comparable words: no case, no accents, small typos forgiven."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Literal

from Stemmer import Stemmer

from reservo.yamlfile import read_bundled

Lang = Literal["es", "en"]

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_PLAIN_SIGNS = str.maketrans("’‘`´–—−“”", "''''---\"\"")
_INVISIBLE = {"Mn", "Cf"}  # Unicode's accents and zero-width characters
_UNUSUAL = re.compile(r"[^\x00-\x7f]+|`")
_LONGEST_FOLD = 4  # one ligature unfolds into 18 letters, and would multiply every reader's work
_SHORTEST_TO_MEND = 5
_SAME_SOUND = str.maketrans("bzc", "vss", "h")
_STEMMERS = {"es": "spanish", "en": "english"}


def word_set(text: str) -> frozenset[str]:
    """A vocabulary written as one string of words separated by spaces."""
    return frozenset(text.split())


_LISTS = read_bundled(Path(__file__).with_name("words.yaml"))
WORDS = {name: word_set(text) for name, text in _LISTS.items()}


def fold(text: str) -> str:
    """Lower case with no accents or typographic variants: "¿Mañana?" becomes "¿manana?"."""
    return _UNUSUAL.sub(lambda match: "".join(map(_fold_character, match[0])), text).lower()


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    decomposed = unicodedata.normalize("NFKD", character.translate(_PLAIN_SIGNS)).casefold()
    visible = "".join(c for c in decomposed if unicodedata.category(c) not in _INVISIBLE)
    return visible.translate(_PLAIN_SIGNS) if len(visible) <= _LONGEST_FOLD else character


def words(text: str) -> list[str]:
    """The folded words of a text. "don't" and "3h" are one word each; "10:30" is two."""
    return _WORD.findall(fold(text))


def stems(text: str, lang: Lang) -> list[str]:
    """The stems to search by. Words are folded first, so accents never change a stem."""
    return [_stem(word, lang) for word in words(text) if word not in WORDS[f"stop {lang}"]]


@lru_cache(maxsize=4096)
def _stem(word: str, lang: Lang) -> str:
    # A stemmer keeps its position in the word, so threads cannot share one.
    return str(Stemmer(_STEMMERS[lang]).stemWord(word))


def by_ear(word: str) -> str:
    """What spellings that sound alike share: "biernes" and "viernes", "orass" and "horas"."""
    return re.sub(r"(.)\1+", r"\1", word.translate(_SAME_SOUND))


def closest(word: str, vocabulary: Iterable[str]) -> str | None:
    """The entry that a folded word is, or the only entry that it misspells by one slip.

    Short words and first letters are never mended: there, one slip usually makes another real
    word ("sala" and "sale", "night" and "right").
    """
    near = set()
    for entry in vocabulary:
        if entry == word:
            return entry
        long_enough = min(len(word), len(entry)) >= _SHORTEST_TO_MEND
        if long_enough and entry[0] == word[0] and _one_slip_apart(word, entry):
            near.add(entry)
    return near.pop() if len(near) == 1 else None


def _one_slip_apart(a: str, b: str) -> bool:
    """Whether one letter is added, missing or wrong, or two neighbours are swapped."""
    if abs(len(a) - len(b)) > 1:
        return False
    same = 0
    while same < min(len(a), len(b)) and a[same] == b[same]:
        same += 1
    a, b = a[same:], b[same:]
    swapped = a[:2] == b[:2][::-1] and a[2:] == b[2:]
    return a[1:] == b or a == b[1:] or a[1:] == b[1:] or swapped
