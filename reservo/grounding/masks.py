"""Blanks out the digits that measure nothing: dates, times, labels, links and code.

Every step keeps the text's length, so an offset found here is an offset into the original.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from babel.numbers import is_currency

from reservo.grounding.units import UNIT_WORDS

_PLAIN = str.maketrans("İáéíóúüñÁÉÍÓÚÜÑ–—−’\u00a0\u202f\u2009￥", "iaeiouunaeiouun---'   ¥")

MONTH = (
    r"(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre"
    r"|january|february|march|april|may|june|july|august|september|october|november|december"
    r"|ene|jan|feb|mar|abr|apr|jun|jul|ago|aug|sept?|oct|nov|dic|dec)\b"
)
WEEKDAY = (
    r"lunes|martes|miercoles|jueves|viernes|sabado|domingo|lun|mie|jue|vie|sab|dom"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat|sun|tues|thurs"
)
_LABEL = (
    r"reserva|reservacion|booking|reservation|sala|room|id:?|numero:?|number:?|num\.?|n\.?[º°]|no\."
    r"|opcion|option|paso|step|ronda|round|piso|planta|floor|top|dia|day|semana|week|pagina|page"
)
# The patterns below see a number's unit in capitals: "3 HORAS", or "3 UUUUUUUU" for any other.
_A_UNIT = re.compile(
    r"(?<=\d)(?! (?:booking|reservation|room)\b)"  # "your March 5 booking"
    rf"([*_]*[ -]?)({'|'.join(UNIT_WORDS.values())})(?![a-z])"
)
_ENDS = r"(?![.,:]?\d)"
NO_UNIT = rf"{_ENDS}(?![*_]*[ -]?[HU])"
DAY = rf"(?:3[01]|[12]\d|0?[1-9]){_ENDS}"
MERIDIEM = r" ?[ap]\.? ?m\b"
_YEAR = rf"(?:,| del?| of)? [12]\d{{3}}{NO_UNIT}"
_HOUR = r"(?:2[0-4]|[01]?\d)"
_CLOCK = rf"{_HOUR}(?:[:.][0-5]\d)?"
_TO = r"(?: ?- ?| (?:al?|y|o|to|and|or|hasta|until|till) (?:las? |el )?)"
_START = r"(?<![\w$€£¥])(?<![$€£¥] )(?<!\d[.,])(?=\w)(?=[^\n\d]{0,30}\d)"

_NOT_PROSE = (
    r"^ {0,3}(?P<fence>```|~~~)(?s:.*?)(?:(?P=fence)|\Z)",
    r"(?P<ticks>`{1,3})[^`\n]+(?P=ticks)",
    r"\[(?:\\.|[^\\\[\]\n]){1,400}\]\(#say\)",  # a suggestion: the member's words, not a claim
    r"\]\([^()\s]*(?: \"[^\"\n]*\")?\)|\b(?:https?://|www\.)[^\s)]+|\[\^?\d{1,2}\]|&#\w+;",
    r"^[ >#*_-]{0,12}\d{1,3}[.)][*_]*(?= )|(?<=[:,;] )\(?\d\)(?= [a-z*])",
    r"\+\d{1,3}(?:[ -]\(?\d{1,4}\)?){3,5}",
)
_DATES = (
    r"\d{4}-\d\d(?:-\d\d)?(?:t[\d:]+)?",
    rf"\d\d?[-.]\d\d?[-.]\d{{4}}|\d{{1,4}}/\d\d?(?:/\d{{2,4}})?{_ENDS}",
    rf"(?:{DAY}(?:{_TO}|, )){{0,6}}{DAY} (?:de |of )?{MONTH}(?:{_YEAR})?",
    rf"{MONTH}(?:\.? {DAY}(?:{_TO}{DAY})?(?:{_YEAR}|{NO_UNIT})|{_YEAR})",
    rf"(?:{WEEKDAY}|d?el|al|hoy|manana)\.?,?(?: the)? [*_]*{DAY}"
    rf"(?!/|(?: ?- ?| to | a )\d\d?(?!\d| ?U)|{MERIDIEM}){NO_UNIT}",
    rf"20[1-9]\d{NO_UNIT}|(?:en|in|desde|since) (?:19|20)\d\d{NO_UNIT}",
)
_TIMES = (
    rf"{_HOUR}H[0-5]\d\b(?! U)",
    rf"(?:{_CLOCK}{_TO})?(?:{_CLOCK}(?:{MERIDIEM}| o'clock| de la (?:manana|tarde|noche))"
    rf"|{_HOUR}(?::[0-5]\d){{1,2}}"
    rf"(?:{_TO}{_CLOCK}(?! (?:de )?{MONTH})(?:{MERIDIEM}|{NO_UNIT}))?)",
    rf"(?:a|desde|hasta|entre|partir de) las? [*_]*{_CLOCK}(?:{_TO}{_CLOCK})? ?H(?:S|RS|ORAS)?\b",
    rf"(?:de |from )?{_CLOCK}(?: ?H)?{_TO}(?:1\d|2[0-4]) ?HS?\b",
    rf"(?:de |from )?{_CLOCK}(?:{MERIDIEM}\.?)?{_TO}(?:noon|midday|mediodia)|(?:noon"
    rf"|mediodia){_TO}{_CLOCK}(?:{MERIDIEM}|{NO_UNIT})",
    rf"(?:las|la(?= 1\b)|at|until|till) [*_]*{_CLOCK}(?:{_TO}{_CLOCK})?{NO_UNIT}"
    rf"(?!{_TO}\d|{MERIDIEM}| (?:de )?{MONTH})",
    rf"(?:de |from |entre |between |(?=\d\d?(?: ?-| to | a | till ))){_CLOCK}{_TO}{_CLOCK}"
    rf"(?:{MERIDIEM}| de la (?:manana|tarde|noche)|{NO_UNIT})",
)
_LABELS = (
    rf"(?:{_LABEL}) [*_]*\d{{1,6}}{NO_UNIT}",
    r"(?:numero de reserva|booking (?:number|id))(?: es| is|:)?[*_]* [*_]*\d+",
    rf"(?:reservas|bookings) \d+(?:, \d+){{0,20}} (?:y|and) \d+{NO_UNIT}",
    r"(?:reserva|booking) \(\d+\)|[a-z]+-\d+|la \d{2,6}\b(?![.,:]\d)",
)
_CODE = re.compile(r"(?<![A-Za-z])(?!ALL|TOP|TRY)[A-Z]{3}(?![A-Za-z])")
_LABEL_COLUMN = re.compile(
    r"#|n\.?[º°o]\.?|(?:\w+[ _])?id|reserva|booking|puesto|rank"
    r"|ano|year|mes|month|dia|day|hora|hour"
)


class Masked(NamedTuple):
    """A text made plain, with "usd" for any currency's code and "~" for what is blanked out."""

    prose: str  # without code and links, and with its units in capitals
    measures: str  # also without dates, times and labels
    stretches: list[tuple[str, int, int]]  # each of those, with its kind


def plain(text: str) -> str:
    """In lower case and without accents."""
    return text.translate(_PLAIN).lower()


def any_of(phrases: str) -> re.Pattern[str]:
    """Finds any of these patterns, set off by commas, at the start of a word."""
    either = re.sub(r"\s*\n\s*", "", re.sub(r",\s+", "|", phrases.strip()))
    return re.compile(rf"\b(?:{either})")


@lru_cache(maxsize=64)
def masked(text: str) -> Masked:
    text = plain(_CODE.sub(lambda code: "usd" if is_currency(code[0]) else code[0], text))
    text = _not_prose().sub(lambda match: "~" * len(match[0]), _without_label_columns(text))
    prose = _A_UNIT.sub(
        lambda m: m[1] + (m[2].upper() if m[2][0] == "h" else "U" * len(m[2])), text
    )
    stretches = [(match.lastgroup or "label", *match.span()) for match in _named().finditer(prose)]
    measures = list(text)
    for _, start, end in stretches:
        measures[start:end] = "~" * (end - start)
    return Masked(prose, "".join(measures), stretches)


@cache
def _not_prose() -> re.Pattern[str]:
    return re.compile("|".join(_NOT_PROSE), re.MULTILINE)


@cache
def _named() -> re.Pattern[str]:
    kinds = {"date": _DATES, "time": _TIMES, "label": _LABELS}
    worded = "|".join(f"(?P<{kind}>{'|'.join(forms)})" for kind, forms in kinds.items())
    return re.compile(rf"#\d+|{_START}(?:{worded})")


def _without_label_columns(text: str) -> str:
    """In a Markdown table, a plain number under "#", "id" or "mes" is a label."""
    lines, labels = [], None
    for line in text.split("\n"):
        cells = line.split("|")
        if len(cells) == 1:
            labels = None
        elif labels is None:
            labels = {i for i, c in enumerate(cells) if _LABEL_COLUMN.fullmatch(c.strip(" *"))}
        else:
            cells = [
                "~" * len(cell) if i in labels and cell.strip(" *").isdigit() else cell
                for i, cell in enumerate(cells)
            ]
        lines.append("|".join(cells))
    return "\n".join(lines)
