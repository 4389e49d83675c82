"""Tell Spanish from English in a short chat message."""

import re

from reservo.language.text import WORDS, Lang, words

_SPANISH, _ENGLISH = WORDS["only es"], WORDS["only en"]
_SPANISH_SHAPE = re.compile(
    r"(reserv|cancel|confirm|cotiz|anul|apart)(o|a|[ae]r|[ae]mos|as|ame|(a|ar|ame)l[ao]s?)"
    r"|.{2,}(cion|ciones|mente|dad|ando|iendo|ad[ao]s?|[aei]r(me|l[ao]s?))"
)
_ENGLISH_SHAPE = re.compile(r".{2,}(ing|tions?|ly|ght|ould)|.+'(s|t|d|m|ll|re|ve)|(th|wh|sh).+")
# SQL is written in English by speakers of either language.
_SQL = re.compile(r"\b(SELECT|DROP TABLE|DELETE FROM|INSERT INTO)\b.*|^select .+ from .*", re.S)
_NAME = re.compile(r"\b[A-ZÁÉÍÓÚÑ]\w+")  # "Peña" is written so in either language
_ENOUGH = 1000  # characters
_SPANISH_SIGNS = frozenset("¿¡ñáéíóú")


def detect_language(text: str, default: Lang) -> Lang:
    """The language with more telling words in the text; `default` on a tie."""
    text = _SQL.sub("", text[:_ENOUGH])
    lead = sum(_vote(word) for word in words(text))
    if not _SPANISH_SIGNS.isdisjoint(_NAME.sub("", text).lower()):
        lead += 1
    if lead == 0:
        return default
    return "es" if lead > 0 else "en"


def _vote(word: str) -> int:
    if word in _SPANISH or word in _ENGLISH:
        return 1 if word in _SPANISH else -1
    return bool(_SPANISH_SHAPE.fullmatch(word)) - bool(_ENGLISH_SHAPE.fullmatch(word))
