"""Recognising what a message is about by the words in it."""

import re
from functools import cached_property, lru_cache

from reservo.language.text import closest, fold, word_set

_WORTH_MENDING = word_set("""
    reservar reserva reservas reserve reservation booking bookings cancelar cancela cancel
    cancellation cotiza cotizar cotizacion disponible disponibilidad available availability refund
    refunds refunded reimbursement reembolso policy politica penalty penalties termination
    withdrawal charges meeting conference reunion schedule reschedule necesito quiero personas
    cuanto cuantas cuesta precio ingresos revenue confirmadas confirmed
""")
_SHORTHAND = {"q": "que", "ke": "que", "pa": "para", "pal": "para el", "u": "you", "ur": "your"}
_NOT_TYPOS = word_set("""
    cancer canela police polity politico politics preserve deserve reverse revere boating boozing
    melting cuento cuarto cuando cuantos cuanta cuenta cuentas cuestan cresta puesta previo
    precios quiere quieto changes charles charger chargers charged refined persona personal
    personaje ingreso confirmados premio parecio preciso predio carcel candela canto cesta cantas
    cuartas perdonas revenge booming booting confirme confirmen
""")


class Cue:
    """Regular expressions for whole words, one to a line or separated by ", ".

    Calling a cue searches `plain` text for any of them. In an f-string it is a pattern itself.
    """

    def __init__(self, patterns: str) -> None:
        self.pattern = "|".join(re.split(r",\s+|\s*\n\s*", patterns.strip().rstrip(",")))

    def __call__(self, text: str) -> re.Match[str] | None:
        return self.compiled.search(text)

    def __str__(self) -> str:
        return f"(?:{self.pattern})"

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w){self}(?!\w)")


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """What cues are matched against: folded words with slips mended, and no punctuation."""
    tokens = re.findall(r"\w+|[§¤#]", re.sub(r"([§¤])\1+", r"\1", fold(text)).replace("'", ""))
    return " ".join(map(_mended, tokens))


def aligned(text: str) -> str:
    """Folded letter by letter, so that a position in it is a position in the text."""
    return text.lower() if text.isascii() else "".join(fold(c)[:1] or " " for c in text)


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    if word in _SHORTHAND:
        return _SHORTHAND[word]
    if len(word) < 5 or word in _NOT_TYPOS or word.startswith(("reserv", "cancel", "cotiz")):
        return word
    return closest(word, _WORTH_MENDING) or word


# booking_agent masks a room's name as § and a tier's as ¤ before anyone reads the message.
ROOM = Cue(r"""
    §, salas?, salon(es)?, salitas?, cabinas?, despachos?, coworking
    (?<!living )(?<!dining )(?<!hotel )(?<!emergency )(?<!laundry )(?<!escape )(?<!chat )rooms?
    (meeting|conference|work) ?(space|place|hall|area|room)s?, boardroom
""")
BOOKING = Cue(r"reservas?, reservacion(es)?, reservat\w+, bookings?")

# Things that people ask other assistants for. They share our verbs: book, cancel, price, policy.
ELSEWHERE = Cue(r"""
    flights?, air(line|port|plane|fare)s?, plane, tickets?, trains?, bus, taxis?, cabs?, uber, lyft
    ride, cars?, (book|find|reserve|need|a) (\w+ ){0,2}[hm]otels?, airbnb, cruise, trip, vacation
    luggage, carry on, passport, visa
    bank\w*, loans?, mortgage, insurance, tax(es)?, irs, stocks?, shares, bitcoin, crypto\w*, 401k
    credit (score|limit), (my|checking|savings) (credit card|account), transactions?, paycheck, atm
    alarms?, timers?, remind\w*, songs?, playlist, movies?, netflix, amazon, spotify, e ?mails?
    weather, recipes?, groceries, grocery, shopping, (?<!cancelling )(my|the|an|that) order
    package, gym, gas, subscriptions?, suscripcion(es)? (a|al|del), colou?r, how much room
    my (\w+ )?(bills?|rent|salary|income), (cancel|freeze|block|lost) my (\w+ )?card, card payment
    savings, concerts?, conciertos?, apartment, dollars, euros?, dolar(es)?
    doctor, dentist, haircut, lights?, lamps?, thermostat, temperature, paint, my (phone|house)
    (foreign|monetary|immigration) policy, president, government, nba, nfl, football, chess, poker
    vuelos?, avion, billetes?, boletos?, pasajes?, tren(es)?, autobus, cabify, coches?, un hotel
    viajes?, banco, prestamo, hipoteca, impuestos, acciones, accion, bolsa, alarmas?, despertador
    recordatorios?, recuerdame, cancion(es)?, musica, radio, emisora, peliculas?, cine, correos?
    recetas?, pedido, domicilio, luz, luces, lamparas?, temperatura, clima, llover, noticias
    gasolina, futbol, chistes?, tuit\w*, twitter, facebook, enchufe del, aspirador\w*
""")


_OUR_BUSINESS = Cue(rf"""
    §, (?<=\w )(?<!por favor )(?<!olly ){BOOKING}(?! (un|una|el|mi|para un)\b)
    (meeting|conference) rooms?, salas? de (reunion|conferencia|junta)\w*
    (book|reserv|cancel|anul|elimin|borr|delet)\w* (\w+ ){{0,2}}(sala|room|cita|meeting|reunion)s?
""")


def is_elsewhere(text: str) -> bool:
    """Whether plain text is about something other than this space."""
    return bool(ELSEWHERE(text)) and not _OUR_BUSINESS(text)


_SQL = Cue(r"""
    select .+ from \W?(?!the\b|my\b)\w+, select (?=[\d*'(]|\w+\().+, with .+ as ?\(.*select
    insert (or \w+ )?into, delete from (?!the\b|my\b)\w+, update \w+ set, pragma \w+
    attach (database|'.*), (drop|create|alter) (table|view|index|trigger)(?! for\b)
    ^vacuum(?= ?;|$)
""")


def typed_sql(message: str) -> str | None:
    """The statement in a message like "ejecuta SELECT * FROM rooms"."""
    statement = _SQL(re.sub(r"\s", " ", aligned(message)))
    return message[statement.start() :].split("```")[0].strip("` \n") if statement else None
