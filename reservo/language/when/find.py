"""Find what a message says about time, and which of its words say it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from inspect import getmembers, isfunction

from reservo.language.text import Lang
from reservo.language.tokens import TOO_LONG, Token, tokenise
from reservo.language.when import clock, dates, series
from reservo.language.when.combine import combine, of_kind
from reservo.language.when.days import Dates, Day
from reservo.language.when.grammar import Builders, Context, Part, Phrase, parse
from reservo.language.when.leftovers import PARTS, reject_partial, understood
from reservo.language.when.reading import Reading
from reservo.language.when.series import Days, Repeat, Stretch, repeated_days
from reservo.language.when.vocabulary import TIMELY, translate

_BUILDERS: Builders = {
    name: (build, "time" if module is clock else "day")
    for module in (dates, series, clock)
    for name, build in getmembers(module, isfunction)
}
_MOST_TIME_WORDS = 80  # a message with more is no request, and is not worked through


@dataclass(frozen=True)
class Found:
    readings: tuple[Reading, ...] = ()  # the likeliest first, without any part that is unclear
    claimed: frozenset[Token] = frozenset()  # the words that were understood
    unread: tuple[Token, ...] = ()  # words about time that were not
    unclear: frozenset[Part] = frozenset()  # what to ask for again
    days: tuple[date, ...] = ()  # all are meant: "Thursday and Friday", "every Monday for 4 weeks"
    dates: Dates | None = None  # "last week", "en marzo", "since Monday"; also a single day
    repeat: Repeat | None = None
    zone: str | None = None  # an IANA name or "UTC-05:00". Readings are not converted.


def read_when(text: str, now: datetime, lang: Lang) -> list[Reading]:
    """The plausible readings of a message, best first. `now` is taken as local wall time.

    There are none if the message says more than a reading can hold, or something unclear.
    """
    found = find_when(tokenise(text, lang), now, lang)
    is_a_run = found.dates and found.dates.first != found.dates.last
    return [] if found.unclear or found.zone or found.repeat or is_a_run else list(found.readings)


def find_when(
    tokens: Sequence[Token], now: datetime, lang: Lang, *, prefer_past: bool = False
) -> Found:
    """Read these tokens, which may be only those that no other reader has claimed."""
    now = now.replace(second=0, microsecond=0, tzinfo=None)
    phrases = translate(tokens, lang)
    repeats = any(phrase.word == "every" for phrase in phrases)
    context = Context(now, now.date(), lang, prefer_past, _is_day_first(tokens, lang), repeats)
    timely = [p for p in phrases if p.word in TIMELY or isinstance(p.value, int)]
    if len(timely) <= _MOST_TIME_WORDS and all(token.text != TOO_LONG for token in tokens):
        with suppress(ValueError, OverflowError):  # the parts disagree, or the calendar ends
            return _assemble(reject_partial(parse(phrases, context, _BUILDERS)), context)
    return Found(unread=_tokens(timely), unclear=frozenset(["day", "time"]))


def _is_day_first(tokens: Sequence[Token], lang: Lang) -> bool:
    """As in Spanish, unless one of the dates shows otherwise: "from 1/12 to 15/12"."""
    pairs = filter(None, (re.match(r"([0-9]{1,2})/([0-9]{1,2})\b", t.text) for t in tokens))
    return next((int(p[1]) > 12 for p in pairs if max(map(int, p.groups())) > 12), lang == "es")


def _assemble(phrases: list[Phrase], context: Context) -> Found:
    broken = [phrase for phrase in phrases if phrase.word == "UNREADABLE"]
    unclear = frozenset(phrase.value for phrase in broken)
    values = [p.value for p in phrases if p.word in PARTS and PARTS[p.word] not in unclear]
    named = [value for value in values if isinstance(value, Day | Days)]
    days = tuple(dict.fromkeys(day for value in named for day in value.dates))
    run = next(iter(of_kind(Dates, values)), None)
    found = Found(
        claimed=frozenset(_tokens(understood(phrases))) - {*_tokens(broken)},
        unread=_tokens(broken),
        unclear=unclear,
        zone=next((phrase.value for phrase in phrases if phrase.word == "ZONE"), None),
    )
    if repeats := of_kind(Repeat, values):
        every, (start, until) = max(r.every for r in repeats), run or (None, None)
        stretch = next(iter(of_kind(Stretch, values)), Stretch())
        repeat = Repeat(every, stretch.times or -(-stretch.days // every) or None, until)
        firsts = [day.date for day in of_kind(Day, values)] or days
        every_day = repeated_days(repeat, firsts, start or context.today)
        found, days = replace(found, repeat=repeat, days=every_day), every_day[:1] or days
    elif of_kind(Days, values):
        found = replace(found, days=days)
    elif run or len(named) == 1:
        found = replace(found, dates=run or Dates(days[0], days[0]))
    day_unknown = not days and (run or "day" in unclear)
    return replace(found, readings=combine(values, None if day_unknown else days, context))


def _tokens(phrases: list[Phrase]) -> tuple[Token, ...]:
    return tuple(dict.fromkeys(token for phrase in phrases for token in phrase.tokens))
