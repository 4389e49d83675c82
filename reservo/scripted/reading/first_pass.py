"""Cutting a message into spans, each by its own words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from reservo.language.numbers import ordinal
from reservo.language.text import closest
from reservo.language.tokens import Token, tokenise
from reservo.language.when import is_time_word
from reservo.scripted.reading import vocabulary
from reservo.scripted.reading.spans import Setting, Span
from reservo.scripted.reading.vocabulary import LONGEST_PHRASE

_SIGNS = dict.fromkeys(".?!;", "stop") | dict.fromkeys(",:()—¿¡", "comma") | {"#": "hash"}
_MONEY = ("$", "€", "£", "usd", "dollars", "bucks", "dolares", "euros", "pesos", "%")
_BULLET = re.compile(r"(?m)(?:^\d\.|^[-*•]|(?<!\S)\d\)) (?=[^\W\d])")
# What comes along with a pasted email: its headers, quoting and telephone numbers.
_PASTED = re.compile(
    r"(?im)^(?:(?:sent|enviado|subject|asunto|fwd?|rv):.*|.*(?:wrote|escribió):)(?=\n)|^>+"
    r"|\b\d{3} \d{3} \d{3,4}\b"
)
_ARTICLE = re.compile(r"^(?:el|la|los|las|the|sala|room|plan) (?=[a-z]{4})")


def first_pass(message: str, setting: Setting) -> Iterator[Span]:
    plain = _PASTED.sub(lambda found: " " * len(found[0]), message)
    tokens = tokenise(_BULLET.sub(lambda found: "&".ljust(len(found[0])), plain), setting.lang)
    words = [vocabulary.spelling(token.text) for token in tokens]
    at = 0
    while at < len(tokens):
        kind, size = vocabulary.longest(words[at : at + LONGEST_PHRASE], vocabulary.kinds())
        name, name_size = _name_at(tokens, at, setting)
        value: object = None
        if name and name_size >= size:
            kind = "room_name" if name in setting.rooms else "tier_name"
            size, value = name_size, name
        elif not kind or (size == 1 and tokens[at].number is not None):
            (kind, value), size = _unlisted(tokens[at]), 1
        first, last = tokens[at], tokens[at + size - 1]
        if at and "\n" in message[tokens[at - 1].end : first.start]:
            yield Span("stop", (replace(first, text=".", end=first.start, number=None),), "")
        yield Span(kind, tuple(tokens[at : at + size]), message[first.start : last.end], value)
        at += size


def _unlisted(token: Token) -> tuple[str, int | None]:
    if token.number is not None or token.text[:1].isdigit():
        return "number", token.number
    if token.text in _MONEY:
        return "money", None
    if place := ordinal(token.text):
        return "ordinal", place
    return _SIGNS.get(token.text, "word" if token.text[:1].isalpha() else "filler"), None


def _name_at(tokens: list[Token], at: int, setting: Setting) -> tuple[str, int]:
    """A room's or tier's name, so that "Sala 2" or "Mayo" is never read as a number or a date."""
    names = _spellings(setting.rooms + setting.tiers)
    words = [token.text.removesuffix("'s") for token in tokens[at : at + LONGEST_PHRASE]]
    name, size = vocabulary.longest(words, names)
    if not name and "".join(words[:2]) in names:  # "board room"
        name, size = names["".join(words[:2])], 2
    if not name and words[0] not in vocabulary.kinds() and not is_time_word(words[0]):
        name, size = names.get(closest(words[0], names) or _abbreviated(words[0], names), ""), 1
    counts = words[size - 1].isdigit() and vocabulary.starts_with(words[size:], "units")
    dates = at > 1 and tokens[at - 2].number and tokens[at - 1].text == "de"
    return ("", 0) if counts or (dates and is_time_word(words[0])) else (name, size)


def _abbreviated(word: str, names: Iterable[str]) -> str:
    """ "boardrm" is the Boardroom with its last vowels left out."""
    short = (name for name in names if word == name[:5] + re.sub("[aeiou]", "", name[5:]))
    return next(short, "")


@lru_cache(maxsize=64)
def _spellings(names: tuple[str, ...]) -> dict[str, str]:
    """A name whole, without its article, as "estudio", or by a word that only it has."""
    whole = {" ".join(token.text for token in tokenise(name, "es")): name for name in names}
    words = [word for spelt in whole for word in spelt.split()]
    short: dict[str, str] = {}
    for spelt, name in whole.items():
        own = [w for w in spelt.split()[:1] if len(w) > 3 and words.count(w) == 1]
        others = [_ARTICLE.sub("", spelt), *own, re.sub("^s(?=[tpc])", "es", spelt)]
        short |= {other: name for other in others if vocabulary.kinds().get(other, "and") == "and"}
    return short | whole
