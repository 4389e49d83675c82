"""Finding the space's own names, so that "Sala 2" or "Mayo" is never read as a number or a date."""

import re
from dataclasses import dataclass
from functools import lru_cache

from reservo.engine.events import Json
from reservo.language.text import closest, fold
from reservo.language.when import is_time_word
from reservo.scripted.cues import aligned

ROOM, TIER = "§", "¤"

_ARTICLE = re.compile(r"^(?:el|la|los|las|the|sala|room|plan) (?=[a-z]{4})")
_NOT_A_DATE = r"(?<!\d de )"
_NOT_A_COUNT = r"(?![:.]\d| (?:horas?|hours?|personas|people)\b)"


@dataclass(frozen=True)
class Names:
    rooms: tuple[str, ...]
    tiers: tuple[str, ...]

    @staticmethod
    def of(context: Json) -> "Names":
        return Names(tuple(context.get("rooms", ())), tuple(context.get("tiers", ())))


@dataclass(frozen=True)
class Masked:
    """A text with each letter of a name replaced by ROOM or TIER, and the names in order."""

    text: str
    rooms: tuple[str, ...]
    tiers: tuple[str, ...]


@lru_cache(maxsize=1024)
def mask(text: str, names: Names) -> Masked:
    text = text.replace(ROOM, " ").replace(TIER, " ")
    signs = dict.fromkeys(names.tiers, TIER) | dict.fromkeys(names.rooms, ROOM)
    folded, found = aligned(text), []

    def cover(match: re.Match[str], name: str) -> None:
        nonlocal text, folded
        start, end = match.span()
        found.append((start, name))
        text, folded = (t[:start] + signs[name] * (end - start) + t[end:] for t in (text, folded))

    for name in sorted(signs, key=len, reverse=True):
        for match in _pattern(name).finditer(folded):
            cover(match, name)
    spellings = {_ARTICLE.sub("", fold(name)): name for name in signs}
    for match in re.finditer(r"[a-z]{5,}", folded):
        if near := closest(match[0], spellings):
            cover(match, spellings[near])
    ordered = [name for _, name in sorted(found)]
    rooms, tiers = (tuple(n for n in ordered if signs[n] == sign) for sign in (ROOM, TIER))
    return Masked(text, rooms, tiers)


@lru_cache(maxsize=256)
def _pattern(name: str) -> re.Pattern[str]:
    """Spaces are optional ("board room"), and so are an article and the e of "estudio"."""
    whole = " ".join(aligned(name).split())
    spellings = (s.replace(" ", "") for s in dict.fromkeys((whole, _ARTICLE.sub("", whole))))
    letters = "|".join(" ?".join(map(re.escape, spelling)) for spelling in spellings)
    end = _NOT_A_COUNT if whole[-1:].isdigit() else ""
    start = _NOT_A_DATE if is_time_word(whole) else ""
    return re.compile(rf"(?<!\w){start}(?:e(?=s))?(?:{letters})(?!\w){end}")
