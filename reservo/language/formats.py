"""Writing money, dates and durations as members read them."""

from datetime import date
from decimal import Decimal
from functools import lru_cache

from babel.dates import format_date
from babel.numbers import format_currency

from reservo.language.text import Lang


@lru_cache(maxsize=1024)
def money(cents: int, currency: str, lang: Lang) -> str:
    """Dollars are $60.00 in both languages, as in most of Latin America; euros are 60,00 €."""
    locale = "es_ES" if lang == "es" and currency == "EUR" else "en_US"
    pattern = "¤¤ #,##0.00" if currency not in ("USD", "EUR", "GBP") else None
    whole = cents % 100 == 0
    return format_currency(Decimal(cents) / 100, currency, pattern, locale, currency_digits=whole)


@lru_cache(maxsize=1024)
def long_date(day: date, lang: Lang, year: bool = True) -> str:
    """jueves 5 de marzo de 2026; Thursday, March 5, 2026."""
    pattern, with_year = (
        ("EEEE d 'de' MMMM", " 'de' y") if lang == "es" else ("EEEE, MMMM d", ", y")
    )
    return format_date(day, pattern + with_year if year else pattern, locale=lang)


@lru_cache(maxsize=1024)
def short_date(day: date, lang: Lang) -> str:
    """jue 5 mar; Thu, Mar 5."""
    return format_date(day, "EEE d MMM" if lang == "es" else "EEE, MMM d", locale=lang)


def month_name(day: date, lang: Lang) -> str:
    """marzo de 2026; March 2026."""
    return format_date(day, "MMMM 'de' y" if lang == "es" else "MMMM y", locale=lang)


def duration(hours: float) -> str:
    return f"{hours:g} h"
