"""Run the rules of grammar.txt, which explains their notation."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from reservo.language.text import Lang
from reservo.language.tokens import Token
from reservo.pausing import pausing

Part = Literal["day", "time"]
# A builder takes the context and the named matches. It returns a value, a list of values, a string
# of other words, or None to leave the phrases alone. It raises ValueError if they are impossible.
Builders = Mapping[str, tuple[Callable[..., object], Part]]

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_SOURCE = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
_CLASSES = dict(re.findall(r"^(\w+) = (.+)", _SOURCE, re.MULTILINE)) | {
    "N": " ".join(f"{n} {n:02}" for n in range(100)),
    "HOUR": " ".join(f"{n} {n:02}" for n in range(25)),
    "MM": " ".join(f"{n:02}" for n in range(60)),
    "WEEKDAY": " ".join(WEEKDAYS),
    "MONTH": " ".join(MONTHS),
}
_RULES = re.findall(r"^([^#\n]+) -> (.+)", _SOURCE, re.MULTILINE)
# One letter for each word, so that `re` can do the matching.
_WORDS = dict.fromkeys(re.findall(r"\w+", " ".join([*_CLASSES.values(), _SOURCE])))
_LETTERS = {word: chr(0x100 + place) for place, word in enumerate(_WORDS)}


class Number(int):
    figures: str  # "05" or "5"
    spelled: bool  # it was typed as "five"


class Phrase(NamedTuple):
    word: str  # what patterns match
    value: Any  # what builders are given
    tokens: tuple[Token, ...]


class Context(NamedTuple):
    now: datetime
    today: date
    lang: Lang
    prefer_past: bool
    day_first: bool  # in a date in figures
    repeats: bool  # "every" was said, so "6 weeks from Monday" is how long and from when


def members(name: str) -> frozenset[str]:
    """The words of a class. A word is a class of one."""
    if name not in _CLASSES:
        return frozenset([name])
    return frozenset(word for member in _CLASSES[name].split() for word in members(member))


def word_phrase(word: str, tokens: tuple[Token, ...] = ()) -> Phrase:
    """A word's value is itself, its number, or what follows its "=" sign."""
    if not word.isdigit():
        return Phrase(word.partition("=")[0], word.rpartition("=")[2], tokens)
    number = Number(word)
    number.figures, number.spelled = word, not any(t.text[:1].isdigit() for t in tokens)
    long = "YEAR" if len(word) == 4 and 1900 <= number < 2100 else "BIG"
    return Phrase(word if len(word) <= 2 else long, number, tokens)


def parse(phrases: list[Phrase], context: Context, builders: Builders) -> list[Phrase]:
    line = _spell(phrases)
    for pattern, action in _rules():
        found = [
            (m, _reduce(action, m, phrases, context, builders)) for m in pattern.finditer(line)
        ]
        for match, reduced in reversed(found):
            phrases[match.start() : match.end()] = reduced
        line = _spell(phrases) if found else line
    return phrases


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    return [(_compile(pattern), action) for pattern, action in pausing(_RULES)]


def _compile(pattern: str) -> re.Pattern[str]:
    pattern = re.sub(r"(\w+)=(\w+)", r"\1=(\2)", pattern)
    pattern = re.sub(r"\b\w+\b(?![=,}])", lambda name: _any_of(name[0]), pattern)
    return re.compile(re.sub(r"(\w+)=\(", r"(?P<\1>", pattern), re.VERBOSE)


@cache
def _any_of(name: str) -> str:
    """The letters of a class. Neighbours are written as a range, which compiles much faster."""
    codes = sorted(ord(_LETTERS[word]) for word in members(name))
    firsts = [code for code in codes if code - 1 not in codes]
    lasts = [code for code in codes if code + 1 not in codes]
    return f"[{''.join(f'{a:c}-{b:c}' for a, b in zip(firsts, lasts, strict=True))}]"


def _spell(phrases: list[Phrase]) -> str:
    return "".join(_LETTERS.get(phrase.word, "?") for phrase in phrases)


def _reduce(
    action: str, match: re.Match[str], phrases: list[Phrase], context: Context, builders: Builders
) -> list[Phrase]:
    matched = phrases[match.start() : match.end()]
    tokens = tuple(token for phrase in matched for token in phrase.tokens)
    named = {key: phrases[match.start(key)].value for key in match.groupdict() if match[key]}
    if action.startswith('"'):
        return [word_phrase(word, tokens) for word in action.strip('"').format(**named).split()]
    build, part = builders[action]
    try:
        built = build(context, **named)
    except (ValueError, OverflowError):
        return [Phrase("UNREADABLE", part, tokens)]
    if built is None:
        return matched
    if isinstance(built, str):
        return [word_phrase(word, tokens) for word in built.split()]
    values = built if isinstance(built, list) else [built]
    return [Phrase(type(value).__name__.upper(), value, tokens) for value in values]
