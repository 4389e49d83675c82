"""A bottom-up grammar: each rule replaces the words it matches with a symbol for their value.

    "tomorrow from 3 to 4 pm"  ->  "DAY0 from 3 to CLOCK1"  ->  "DAY0 SPAN2"

Later rules match the symbols of earlier ones, so the order of the rules is their priority.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, partial
from typing import Any, Literal, TypeVar

from reservo.language.text import Lang

Part = Literal["day", "time"]

NUMBER = r"\d{1,2}"
DAY = r"DAY\d+"
CLOCK = r"CLOCK\d+"
LENGTH = r"LENGTH\d+"


@dataclass(frozen=True)
class Context:
    now: datetime
    lang: Lang

    @property
    def today(self) -> date:
        return self.now.date()


@dataclass(frozen=True)
class Unreadable:
    """Words shaped like a day or a time that name no single real one."""

    part: Part


# Takes the context and the pattern's groups, a symbol arriving as its value. It returns a value,
# a tuple of values, or None to leave the words alone. It raises ValueError if they are impossible.
Builder = Callable[..., object]
B = TypeVar("B", bound=Builder)


class Rules(list[tuple[str, Builder, Part]]):
    """An ordered list of rules. `@rules(pattern, ...)` adds one for each pattern."""

    def __init__(self, part: Part) -> None:
        self.part = part

    def __call__(self, *patterns: str) -> Callable[[B], B]:
        def add(build: B) -> B:
            self.extend((pattern, build, self.part) for pattern in patterns)
            return build

        return add


@cache
def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)", re.ASCII)


def parse(text: str, grammar: Iterable[Rules], context: Context) -> list[Any]:
    """The values left once every rule has run, in the order of the text."""
    values: dict[str, object] = {}

    def name(value: object) -> str:
        symbol = f"{type(value).__name__.upper()}{len(values)}"
        values[symbol] = value
        return symbol

    def reduce(build: Builder, part: Part, match: re.Match[str]) -> str:
        try:
            value = build(context, *(values.get(group, group) for group in match.groups()))
        except (ValueError, OverflowError):
            value = Unreadable(part)
        if value is None:
            return match[0]
        return " ".join(map(name, value)) if isinstance(value, tuple) else name(value)

    for rules in grammar:
        for pattern, build, part in rules:
            text = whole_words(pattern).sub(partial(reduce, build, part), text)
    return [values[word] for word in text.split() if word in values]
