"""What a number measures, and the words and keys that say so."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

Kind = Literal["money", "percent", "duration", "people", "count", "bare"]


class Unit(NamedTuple):
    """`size` converts to the kind's base unit: cents for money, minutes for a duration."""

    kind: Kind
    size: int = 1


CENTS, DOLLARS = Unit("money"), Unit("money", 100)
MINUTES, HOURS, DAYS = Unit("duration"), Unit("duration", 60), Unit("duration", 24 * 60)
PERCENT, PEOPLE, COUNT, BARE = Unit("percent"), Unit("people"), Unit("count"), Unit("bare")

_SIGNS = "$€£¥₡₲₹₩₱₺₪₫฿"
_CODES = "usd|eur|gbp|mxn|cop|clp|ars|pen|uyu|brl|cad|aud|chf|jpy|bob|pyg|crc|gtq|dop"
CURRENCY_BEFORE = (
    rf"(?:\b(?:us|mx|ar|clp?|col?|ca|au|rd|nz|hk|jp|cn|r|a|c))?[{_SIGNS}]|\b[sb]/\.?|\b[bg]s\.?"
    rf"|\b(?:{_CODES})\$?"
)

# Patterns for what follows a number, in lower case and without accents.
UNIT_WORDS = {
    PERCENT: r"%|por ?ciento|per ?cent",
    CENTS: r"centavos?|centimos?|cents?|ctvs?|¢",
    DOLLARS: rf"(?:us|jp)?[{_SIGNS}](?! ?\d)|円|kr|zł|{_CODES}|dolar(?:es)?|(?:us )?dollars?"
    r"|euros?|pesos?|soles|pounds?|libras?|yen(?:es)?|bucks",
    MINUTES: r"minut[oe]s?|mins?",
    HOURS: r"horas?|hours?|hrs?|hs?",
    DAYS: r"dias?|days?",
    Unit("duration", 7 * DAYS.size): r"semanas?|weeks?",
    Unit("duration", 30 * DAYS.size): r"mes(?:es)?|months?",
    PEOPLE: r"personas?|people|persons?|asientos?|seats?|plazas?|puestos|lugares|invitados?|guests?"
    r"|sillas|chairs|asistentes|attendees|pax",
    COUNT: r"(?:of your |de tus )?"
    r"(?:(?:confirmed|cancell?ed|upcoming|active|total|pro|basic|meeting|nuev[oa]s) )?"
    r"(?:reservas?|reservacion(?:es)?|bookings?|reservations?|salas?|rooms?|miembros?|members?"
    r"|socios?|usuarios?|users?|filas?|rows?|resultados?|results?|veces|times|tablas?|tables?"
    r"|cancelacion(?:es)?|cancellations?|alternativ[ae]s|opciones|options|confirmadas|canceladas)",
}

_KEY_WORDS = {
    CENTS: "cents|centavos",
    PERCENT: r"percent\w*|pct|porcentaje",
    COUNT: "count|bookings|reservas",
    MINUTES: "minutes|minutos",
    HOURS: "hours|horas",
    DAYS: "days|dias",
    PEOPLE: "seats|people|capacity|personas|asientos|capacidad",
}


@lru_cache(maxsize=1024)
def unit_of_key(key: str) -> Unit | None:
    """The unit that a JSON key or a column's name declares. An id measures nothing."""
    name = " ".join(re.findall(r"[a-z]+", key.lower()))
    declared = (unit for unit, words in _KEY_WORDS.items() if re.search(rf"\b({words})\b", name))
    return None if re.search(r"\bids?$", name) else next(declared, BARE)
