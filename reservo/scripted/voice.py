"""Writing in the member's language."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from reservo.engine.events import Json
from reservo.language import formats
from reservo.language.text import Lang
from reservo.yamlfile import read_bundled

MOST_SUGGESTIONS = 3

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&]|^[#+-]")
_SAID_WITH_I = re.compile(r"(?i)\W*h?[ií](?![ae])")  # "horas e ingresos"


class Phrase(NamedTuple):
    es: str
    en: str


AND = Phrase(" y ", " and ")
OR = Phrase(" o ", " or ")
SLOT = Phrase("{room}, {day}, de {start} a {end}", "{room}, {day}, from {start} to {end}")


@dataclass(frozen=True)
class Voice:
    lang: Lang
    currency: str

    def __call__(self, phrase: Phrase, /, **values: object) -> str:
        return (phrase.es if self.lang == "es" else phrase.en).format(**values)

    def say(self, name: str, /, **values: object) -> str:
        return self(phrases()[name], **values)

    def money(self, cents: int, currency: str | None = None) -> str:
        return formats.money(cents, currency or self.currency, self.lang)

    def amounts(self, text: str) -> list[int]:
        """The cents of each amount that `money` wrote in a text, in order."""
        found = []
        for figure in re.finditer(r"\d(?:[\d.,]*\d)?", text):
            digits = int(re.sub(r"\D", "", figure[0])[:15])
            around = text[max(0, figure.start() - 5) : figure.end() + 5]
            found += [cents for cents in (digits, digits * 100) if self.money(cents) in around][:1]
        return found

    def day(self, day: date) -> str:
        return formats.long_date(day, self.lang, year=False)

    def slot(self, slot: Json) -> str:
        start = datetime.fromisoformat(slot["start"])
        room, day = escape(slot["room"]), self.day(start.date())
        return self(SLOT, room=room, day=day, start=f"{start:%H:%M}", end=slot["end"][-5:])

    def join(self, items: Iterable[str], last_joint: Phrase = AND) -> str:
        *others, last = [*items] or [""]
        joint = " e " if self(last_joint) == AND.es and _SAID_WITH_I.match(last) else None
        return ", ".join(others) + (joint or self(last_joint)) + last if others else last


@cache
def phrases() -> dict[str, Phrase]:
    written = read_bundled(Path(__file__).with_name("phrases.yaml"))
    return {name: Phrase(**both) for name, both in written.items()}


def escape(value: object) -> str:
    """A name or a cell as Markdown that shows it as it is, on one line."""
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(str(value).split()))


def link(page: Json) -> str:
    return f"[{escape(page['title'])}]({quote(page['url'], safe='/:?=&#%')})"


def suggestions(messages: Iterable[str]) -> str:
    """Readings to click. The page draws a link to `#say` as a button that sends its own label."""
    offered = list(dict.fromkeys(messages))[:MOST_SUGGESTIONS]
    return " ".join(f"[{escape(message)}](#say)" for message in offered)


def numbered(lines: Iterable[str]) -> str:
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, start=1))


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text)
