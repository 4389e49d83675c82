"""Amounts, times and days as people write them. What could mean two things is a ValueError."""

import re
from contextlib import suppress
from zoneinfo import available_timezones

from babel import Locale, UnknownLocaleError
from babel.dates import get_day_names
from babel.numbers import get_currency_precision, get_currency_symbol, is_currency

from reservo.language.text import fold, words

DAY_MINUTES = 24 * 60

_AMOUNT = re.compile(r"(?P<before>[^0-9]*)(?P<number>[0-9]([0-9 .,']*[0-9])?)(?P<after>[^0-9]*)")
_NUMBER = re.compile(
    r"(?P<whole>[0-9]+|[1-9][0-9]{0,2}(?P<group>[ .,'])[0-9]{3}((?P=group)[0-9]{3})*)"
    r"((?!(?P=group))[.,](?P<cents>[0-9]{1,2}))?"
)
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]([0-9]{2})(?::00)?)? ?(?:h|([ap])\.? ?m\.?)?")


def read_cents(text: str, currency: str) -> int:
    """25, 25.50, 25,50, $25, 1 200 and 1.200,00 EUR can be read; 1.200 only with no cents."""
    parts = _AMOUNT.fullmatch(re.sub(r" ?/ ?h(our|ora)?$", "", fold(text).strip()))
    number = parts and _NUMBER.fullmatch(parts["number"])
    if not parts or not number:
        raise ValueError("should be an amount, such as 25 or 25.50")
    for mark in filter(None, (parts["before"].strip(), parts["after"].strip())):
        if mark not in _marks(currency):
            raise ValueError(f"should be an amount in {currency}, without '{mark}'")
    whole = re.sub("[^0-9]", "", number["whole"])
    if re.fullmatch("[0-9]+[.,][0-9]{3}", parts["number"]) and get_currency_precision(currency):
        small = f"{whole[:-3]}.{whole[-3:-1]}"
        raise ValueError(f"{parts['number']} can be read in two ways; write {whole} or {small}")
    return int(whole) * 100 + int((number["cents"] or "").ljust(2, "0"))


def read_whole(text: object) -> int:
    if not re.fullmatch("[0-9]{1,9}", str(text).strip()):
        raise ValueError("should be a whole number")
    return int(str(text))


def read_percent(text: object) -> int:
    if not (found := re.fullmatch(r"(100|[0-9]{1,2})\s?%?", str(text).strip())):
        raise ValueError("should be a whole percentage from 0 to 100, such as 20")
    return int(found[1])


def read_minute(text: object) -> int:
    """Minutes after midnight, from 7, 07:30, 7.30 or 7:30 pm."""
    found = _TIME.fullmatch(fold(str(text)).strip())
    if not found or (found[3] and not 1 <= int(found[1]) <= 12):
        raise ValueError("should be a time such as 09:00 or 18:30")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    if found[2] not in (None, "00", "30") or hour * 60 + int(found[2] or 0) > DAY_MINUTES:
        raise ValueError("should be on the hour or the half hour, from 00:00 to 24:00")
    return hour * 60 + int(found[2] or 0)


def read_days(given: object) -> str:
    """ISO weekday digits, from names and ranges in either language: "mon-fri, sábado"."""
    numbers = {
        fold(name)[:length]: number + 1
        for lang in ("es", "en")
        for number, name in get_day_names(locale=lang).items()
        for length in (3, None)
    }
    days: set[int] = set()
    listed = ",".join(map(str, given)) if isinstance(given, list) else str(given)
    for part in re.split(r"[,;]| and | y ", listed):
        ends = [numbers.get(name.strip(" ."), 0) for name in re.split("-| to | a ", fold(part))]
        if 0 in ends or len(ends) > 2:
            raise ValueError(f"'{part.strip()}' is not a day; write days as in mon-fri, sat")
        days |= {(ends[0] + step - 1) % 7 + 1 for step in range((ends[-1] - ends[0]) % 7 + 1)}
    return "".join(map(str, sorted(days)))


def read_currency(text: str) -> str:
    if not is_currency(text.upper()):
        raise ValueError("should be a currency code such as USD, EUR or MXN")
    return text.upper()


def read_zone(text: str) -> str:
    known = {name.lower(): name for name in available_timezones()}
    if found := known.get(text.lower().replace(" ", "_")):
        return found
    raise ValueError("should be a time zone name such as America/Bogota")


def read_name(text: str) -> str:
    name = " ".join(text.split())
    visible = re.sub("[\u200c\u200d]", "", name)  # emoji and some scripts are written with joiners
    if not (words(name) and visible.isprintable() and len(name) <= 60):
        raise ValueError("should have letters or digits, and at most 60 characters")
    return name


def _marks(currency: str) -> set[str]:
    """Its code, and its sign abroad and at home: a code starts with its country's."""
    marks = {currency, get_currency_symbol(currency, "en"), get_currency_symbol(currency, "es")}
    with suppress(UnknownLocaleError):
        marks.add(get_currency_symbol(currency, Locale.parse(f"und_{currency[:2]}")))
    return set(map(fold, marks))
