"""Finds the amounts, percentages, durations and counts in a text, in Spanish or English."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from reservo.grounding.masks import masked
from reservo.grounding.units import (
    BARE,
    CENTS,
    COUNT,
    CURRENCY_BEFORE,
    DOLLARS,
    HOURS,
    MINUTES,
    PEOPLE,
    PERCENT,
    UNIT_WORDS,
    Unit,
)
from reservo.language.numbers import CARDINALS
from reservo.pausing import pausing

_HUNDREDS = ["dosc", "tresc", "cuatroc", "quin", "seisc", "setec", "ochoc", "novec"]
_WORDS = {
    **CARDINALS,
    "ciento": 100,
    **{f"{stem}ient{end}": 100 * n for n, stem in enumerate(_HUNDREDS, 2) for end in ("os", "as")},
}
_SCALES = {"k": 10**3, "mil": 10**3, "thousand": 10**3} | dict.fromkeys(
    ("millon", "millones", "million"), 10**6
)
_SEATS = ("caben ", "seat ", "room for ", "seats ", "fits ", "holds ", "sitio para ")
_JOINS_WORDS = (  # not "six and twelve", nor "two three-hour slots"
    r"(?<=ty)[ -]|(?<=ta) y |(?<=dred|sand)(?: and)? |(?<=nto|tos|tas|mil) | (?=hund|thous|mil\b)"
)
_ARTICLES = ("un", "una", "uno", "one")
_UNITS = {f"unit{i}": unit for i, unit in enumerate(UNIT_WORDS)}
_PER_HOUR = re.compile(r"[*_]*(?: [a-z]{3})? ?(?:/ ?|por |la |per |an |cada )(?:h|hr|hora|hour)\b")
_OF_THE_PRICE = r"(?= (?:(?:of )?the price|del precio)(?! of| de| que))"
_IN_WORDS = {
    r"(?:una )?hora y media|(?:an |one )?hour and (?:a half|thirty|30)|una hora y (?:treinta"
    r"|30)": (90, MINUTES),
    r"(?:(?<=tiene )|(?<=enes ))(?:una sola|solo una)(?= reserva)|(?<=have )(?:only|just) one"
    r"(?= (?:upcoming )?(?:booking|reservation))": (1, COUNT),
    r"media hora|half(?: an |[ -])hour": (30, MINUTES),
    r"una hora(?! (?:de inicio|que|conc))|one[ -]hour|(?<=for )an hour": (60, MINUTES),
    rf"(?:half|la mitad){_OF_THE_PRICE}": (50, PERCENT),
    rf"(?:a third|un tercio)(?:{_OF_THE_PRICE}|(?= off))": (100 / 3, PERCENT),
    rf"(?:a quarter|un cuarto|una cuarta parte){_OF_THE_PRICE}": (25, PERCENT),
}
_A_PHRASE = re.compile(rf"\b(?:({')|('.join(_IN_WORDS)}))")
_EXTRA_MINUTES = re.compile(
    r" (?:y media|and a half)|(?: y| and)? ?(?:([0-5]?\d)|thirty|treinta) ?min(?:ut[oe]s)?\b"
    r"| ?30(?=[.,)])(?!.\d)"
)
_RANGE_SIGN = re.compile(r" ?- ?| (?:a|o|to|or) ")


class Mention(NamedTuple):
    """A number as written. `decimals` is its precision, and is negative for "3 mil"."""

    start: int
    end: int
    number: float
    unit: Unit
    decimals: int = 0
    per_hour: bool = False

    @property
    def value(self) -> float:
        return self.number * self.unit.size


@lru_cache(maxsize=2048)
def read_mentions(text: str) -> tuple[Mention, ...]:
    """Cached, because every answer rereads the same policies and messages."""
    visible = masked(text).measures
    mentions: list[Mention] = []
    for match in pausing(_figure().finditer(visible)):
        mention = _mention(match)
        if not mention or (mentions and mention.start < mentions[-1].end):
            continue
        last = mentions[-1] if mentions else None
        is_a_range = last and _RANGE_SIGN.fullmatch(visible, last.end, match.start("number"))
        if last and is_a_range and last.unit == BARE:
            mentions[-1] = last._replace(unit=mention.unit)  # the 2 of "2 a 6 personas"
        if last and mention.per_hour and _RANGE_SIGN.fullmatch(visible, last.end, mention.start):
            mentions[-1] = mentions[-1]._replace(per_hour=True)
        mentions.append(mention)
    return tuple(mentions)


def read_in_words(text: str) -> list[Mention]:
    """Quantities with no number in them, such as "hora y media" and "half the price"."""
    meanings = list(_IN_WORDS.values())
    matches = _A_PHRASE.finditer(masked(text).measures)
    return [Mention(*match.span(), *meanings[(match.lastindex or 1) - 1]) for match in matches]


@cache
def _figure() -> re.Pattern[str]:
    word = rf"(?:{'|'.join(_WORDS)}|mil)\b"
    units = "|".join(f"(?P<{name}>{UNIT_WORDS[unit]})" for name, unit in _UNITS.items())
    return re.compile(
        rf"(?:(?P<currency>{CURRENCY_BEFORE}) ?|(?<![^\W_])(?<!\d[.,]))"
        r"(?P<number>(?:"
        r"(?P<digits>[0-9]{1,3}(?:[ '][0-9]{3}){1,4}(?:[.,][0-9]+)?(?![0-9])"
        r"|[0-9]{1,30}(?:[.,][0-9]{1,20}){0,6}+)"
        rf"|(?P<words>{word}(?:(?:{_JOINS_WORDS})(?:{word}|hundred|thousand)){{0,6}}))"
        r"(?P<half>½|[ -]and[ -]a[ -]half)?"
        rf"(?: ?(?P<scale>{'|'.join(_SCALES)})\b(?: de(?= ))?)?)"
        rf"(?:(?P<gap>[*_]{{0,3}}[ -]?)(?:{units})(?![a-z])|(?![^\W_]|[°@]))"
    )


def _mention(match: re.Match[str]) -> Mention | None:
    unit = _UNITS.get(match.lastgroup or "", BARE)
    # The span is one run of text: it never crosses Markdown's emphasis marks.
    ends_at_number = unit in (BARE, COUNT) or match["gap"].strip(" -")
    if match["currency"] and unit != CENTS:
        unit, ends_at_number = DOLLARS, True
    end = match.end("number") if ends_at_number else match.end()

    if unit == BARE and match["words"] and match.string.endswith(_SEATS, 0, match.start()):
        unit = PEOPLE
    if unit == BARE and match["scale"] == "k":  # a 4K screen
        return None
    is_an_article = match["words"] in _ARTICLES and not match["half"]
    if match["digits"]:
        number, decimals = _from_digits(match["digits"], unit)
    elif unit == BARE or (is_an_article and unit.kind not in ("money", "percent")):
        return None
    else:
        number, decimals = _from_words(match["words"]), 0
    if match["half"]:
        number, decimals = number + 0.5, 1
    if scale := _SCALES.get(match["scale"]):
        number, decimals = number * scale, decimals - len(str(scale)) + 1
    if unit == HOURS and (extra := _EXTRA_MINUTES.match(match.string, end)):
        number, decimals, end = number + int(extra[1] or 30) / 60, 2, extra.end()
    per_hour = unit.kind == "money" and bool(_PER_HOUR.match(match.string, end))
    return Mention(match.start(), end, number, unit, decimals, per_hour)


def _from_digits(digits: str, unit: Unit) -> tuple[float, int]:
    """The last separator is the decimal one, unless it sets off thousands, as in "6.000"."""
    if digits.isdigit():
        return float(digits), 0
    *groups, last = re.split(r"[.,]", re.sub("[ ']", "", digits))
    whole = "".join(groups)
    one_separator = len(set(re.findall(r"[.,]", digits))) == 1
    thousands = one_separator and len(last) == 3 and whole != "0" and len(groups[0]) <= 3
    if not groups or (thousands and unit.kind != "percent"):
        return float(whole + last), 0
    return float(f"{whole}.{last}"), len(last)


def _from_words(words: str) -> float:
    total = group = 0
    for word in re.findall(r"\w+", words):
        if word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        else:
            group = group * 100 if word == "hundred" else group + _WORDS.get(word, 0)
    return total + group
