"""Translate tokens of either language into the one small vocabulary that the grammar reads.

"El miércoles a las tres de la tarde" becomes "el wednesday a las 3 of afternoon".
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from reservo.language.numbers import ORDINALS
from reservo.language.tables import longest_entries, spellings, spelt_out
from reservo.language.text import Lang, by_ear, closest
from reservo.language.tokens import Token
from reservo.language.when.grammar import Phrase, members, word_phrase
from reservo.yamlfile import read_bundled

_DATA = read_bundled(Path(__file__).with_suffix(".yaml"))
_SUFFIXES = spellings(_DATA["suffixes"])
_MENDED, _NOT_TYPOS = set(spelt_out(_DATA["mended"])), set(spelt_out(_DATA["not typos"]))
_BY_SOUND = {by_ear(word): word for word in sorted(_MENDED)}
_OWN_SPELLING = "a on la las los el mar tarde past oh time hace th t o by"
_TABLE = {word: word for word in [*_DATA["words"], *_OWN_SPELLING.split()] if word.isalpha()}
_TABLE |= spellings(_DATA["words"])
_TABLE |= {words: f"zone={name}" for words, name in spellings(_DATA["zones"]).items()}
_TABLE |= {words: f"city={name}" for words, name in spellings(_DATA["places"]).items()}
_TABLES = {lang: _TABLE | spellings(_DATA[f"words in {lang}"]) for lang in ("es", "en")}
_INSIDE_FIGURES = str.maketrans({":": " colon ", "/": " slash ", ".": " dot ", ",": " dot "})
TIMELY = members("TIMELY")
_SKIPPED = frozenset(",.()\"'*")


def translate(tokens: Sequence[Token], lang: Lang) -> list[Phrase]:
    """One phrase for each word of the grammar. A "gap" stands at each end, and for lost tokens."""
    phrases = [word_phrase("gap")]
    for run in _unbroken(tokens):
        texts = [_mended(token.text) for token in run]
        for words, start, end in longest_entries(texts, _TABLES[lang]):
            if end == start + 1:
                words = _suffix(run, start) or words or _unlisted(run[start])
            phrases += [word_phrase(word, tuple(run[start:end])) for word in (words or "").split()]
        phrases.append(word_phrase("gap"))
    return phrases


def is_time_word(word: str) -> bool:
    """Whether a folded word speaks of days, times or lengths, as "jueves" and "next" do."""
    return bool(time_word(word))


@lru_cache(maxsize=4096)
def time_word(word: str) -> str:
    """What it says of them, alike for every weekday and for every month. Empty if nothing."""
    words = [word_phrase(each).word for each in _TABLES["en"].get(_mended(word), "").split()]
    classes = (next((c for c in ("WEEKDAY", "MONTH") if w in members(c)), w) for w in words)
    return " ".join(classes) if TIMELY.intersection(words) else ""


def _unbroken(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for end in range(1, len(tokens) + 1):
        if end == len(tokens) or tokens[end].index != tokens[end - 1].index + 1:
            yield tokens[start:end]
            start = end


def _suffix(run: Sequence[Token], place: int) -> str | None:
    """The "a" of "9a" is a suffix, and that of "9a11" is not."""
    token = run[place]
    after_figure = place and run[place - 1].end == token.start and run[place - 1].text.isdigit()
    before_figure = any(t.start == token.end and t.number for t in run[place + 1 : place + 2])
    return _SUFFIXES.get(token.text) if after_figure and not before_figure else None


def _unlisted(token: Token) -> str:
    if re.fullmatch(r"\.?[0-9][0-9:/.,]*", token.text):
        return re.sub(r"^\.", "0.", token.text).translate(_INSIDE_FIGURES)
    if token.text in ORDINALS:
        # "The second" is more often a place in a list than a day of the month.
        number = ORDINALS[token.text]
        return f"{number} {'place' if number <= 5 else 'th'}"
    if token.number is not None:
        return "one" if token.text == "one" else str(token.number)
    return "" if token.text in _SKIPPED else "_"


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    if word in _TABLE or word in _NOT_TYPOS:
        return word
    if word.endswith("'s") and word.removesuffix("'s") in _MENDED:
        return word.removesuffix("'s")
    if alike := _BY_SOUND.get(by_ear(word)):
        return alike
    meant = closest(word, _MENDED) or word
    # In a short word, one wrong letter usually makes another real word: "todas", "sabido".
    wrong_key = len(word) == len(meant) < 8 and sorted(word) != sorted(meant)
    return word if wrong_key else meant
