"""Reading when a request is for."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from reservo.language.text import Lang
from reservo.language.when import read_when
from reservo.scripted.booking.ask import When
from reservo.scripted.cues import Cue

YEARS_IN_SIGHT = 100  # beyond that it is a typo, and the day is asked for again

_LATER = Cue(r"retras\w+, atras\w+, aplaz\w+, pospon\w*, postpone, push\w*, delay")
_EARLIER = Cue(r"adelant\w+, forward")
_LONGER = Cue(r"""
    (alarg|ampli|extiend|extend)\w*(?!.* (a|to) \d), (horas?|minutos) mas(?! t)
    more (hours?|minutes), longer, (otra|another|extra) (media )?(hora|hour)
""")
_SHORTER = Cue(r"(acort\w+|shorten)(?!.* (a|to) \d), (horas?|minutos) menos, shorter, hours? less")
_A_WEEK_ON = Cue(r"""
    (same|igual|mism[oa]|again|otra vez) .*(next week|(proxima|otra|siguiente) semana)
    (igual|mism[oa]|otra vez) .*semana (que viene|que entra|proxima|siguiente)
    (next week|proxima semana|semana que viene) .*(same|igual|mism[oa])
""")


def read_times(text: str, now: datetime, lang: Lang, lengths_only: bool = False) -> When:
    text = re.sub(r"\b(\d) (?:y|o|and|or) (?=\d ?(?:h|horas|hours)\b)", r"\1 h, ", text)
    text = re.sub(r"\b(?:otra|another|an extra) (?=hora|hour)", "1 ", text)
    if lengths_only:  # "10h" is ten o'clock anywhere but in a quote
        text = re.sub(r"(?<!las )(?<!a )\b(\d+) ?h\b", r"\1 horas", text)
    readings = read_when(text, now, lang)
    readings = [r for r in readings if not r.day or abs(r.day.year - now.year) < YEARS_IN_SIGHT]
    if re.search(r"\d{4}-\d\d-\d\d", text) and not re.search(r"\d ?[ap]\.?m\b", text):
        written = [r for r in readings if r.start and f"{r.start:%H:%M}" in text]
        readings = written[:1] or readings  # beside an ISO date, the clock has 24 hours
    days = tuple(dict.fromkeys(r.day for r in readings if r.day and r.day_stated))
    weeks = 1 if _A_WEEK_ON(text) and not days else 0
    if not readings:
        return When(weeks=weeks)
    first = readings[0]
    starts = (_bookable(r.start, now) for r in readings if r.start and not r.shift)
    return When(
        days=days,
        starts=tuple(dict.fromkeys(starts)),
        lengths=tuple(dict.fromkeys(r.minutes for r in readings if r.minutes)),
        end=None if first.start else first.end,
        period=first.period,
        shift=first.shift or 0,
        weeks=weeks,
    )


def _bookable(start: time, now: datetime) -> time:
    """To someone asking at 09:10, "now" means the next half hour."""
    is_now = (start.hour, start.minute) == (now.hour, now.minute)
    wait = timedelta(minutes=-now.minute % 30 if is_now else 0)
    return (datetime.combine(now.date(), start) + wait).time()


def as_a_change(when: When, text: str) -> When:
    """After some verbs, a length is how much to shift or stretch by."""
    if not when.lengths or when.starts:
        return when
    minutes, rest = when.lengths[0], replace(when, lengths=())
    if _LATER(text) or _EARLIER(text):
        return replace(rest, shift=minutes if _LATER(text) else -minutes)
    if _LONGER(text) or _SHORTER(text):
        return replace(rest, stretch=minutes if _LONGER(text) else -minutes)
    return when
