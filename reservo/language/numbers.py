"""Numbers written as words, in Spanish and English."""

import re
from collections.abc import Sequence
from pathlib import Path

from reservo.language.tables import spellings
from reservo.language.text import Lang
from reservo.yamlfile import read_bundled

_DATA = read_bundled(Path(__file__).with_suffix(".yaml"))
CARDINALS = {word: int(number) for word, number in spellings(_DATA["cardinals"]).items()}
ORDINALS = {word: int(number) for word, number in spellings(_DATA["ordinals"]).items()}
_ORDINAL_IN_DIGITS = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th|o|a|er|[rdtmvn][oa])")
_OTHER_MEANING: dict[Lang, str] = {"es": "ten", "en": "once"}


def ordinal(word: str) -> int | None:
    """The position that a folded word names: "segunda", "second", "2nd" and "2da" give 2."""
    match = _ORDINAL_IN_DIGITS.fullmatch(word)
    return int(match[1]) if match else ORDINALS.get(word)


def number_at(words: Sequence[str], place: int, lang: Lang) -> tuple[int | None, int]:
    """The whole number that starts at this folded word, if any, and how many words it takes."""
    word, *ahead = words[place : place + 3]
    if word.isascii() and word.isdigit():
        return int(word), 1
    if word not in CARDINALS or word in ("un", "una", _OTHER_MEANING[lang]):
        return None, 1
    value, joined = CARDINALS[word], ahead[:1] in (["y"], ["-"])
    units = CARDINALS.get("".join(ahead[joined : joined + 1]), 0)
    if value in range(20, 100, 10) and 0 < units < 10:
        return value + units, 2 + joined
    return value, 1
