"""Reading a question about figures: what to measure, grouped by what, over which bookings."""

import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any, TypeVar

from reservo.language.numbers import with_digits
from reservo.language.text import STOP_WORDS, word_set
from reservo.language.when import is_time_word
from reservo.scripted.cues import BOOKING, ROOM, Cue, is_elsewhere, plain, typed_sql
from reservo.scripted.names import Names, mask
from reservo.scripted.sql.period import Period, read_period
from reservo.scripted.view import Turn

T = TypeVar("T")
LONGEST_CHAIN = 5

_MEMBER = Cue(r"miembros?, soci[oa]s?, usuarios?, clientes?, members?, users?, customers?")
_MONEY = Cue(r"""
    ingres\w+, factur(o|a|ado|amos|acion), recaud\w+, gana\w*, gano, ventas, dinero, gast\w+
    rentable
    pagado, revenues?, earn\w*, income, sales, money, spen[dt]\w*, profitable, turnover, paid
    (bring|brings|brought) in, how much (\w+ ){1,3}(make|made)
""")
_FEES = Cue(r"cargos, penalizaciones, multas, fees, penalties")
_HOURS = Cue(r"""
    horas, duracion, dura\w*, tiempo, ocupacion, hours, length, duration, long, occupancy, usage
""")
_AVERAGE = Cue(
    r"promedio, (?<!y )(?<!al )(?<!a )medi[oa](?! (hora|dia|tarde|manana)), average, avg, mean"
)
_PRICE = Cue(r"precio, cuesta, coste?o?, importe, valor, ticket, price, cost, value")
_COUNT = Cue(r"cuant[oa]s, numero de, cantidad de, total, cuenta, how many, number of, count")
_MOST = Cue(r"mas, mayor, mejor(es)?, top, ranking, popular\w*, most, busiest, best, highest, rank")
_LEAST = Cue(r"menos, menor, peor, least, fewest, lowest, quietest, worst")
_USED = Cue(r"""
    (mas|menos) (\w+ )?(reserv\w+|usad\w+|utilizad\w+|ocupad\w+|popular\w*)
    (mas|menos) (\w+ )?(activ\w+|horas|cancel\w+|pedid\w+|concurrid\w+)
    (se usa|se reserva|reservan?|reservado|reservo|cancelan?|usa) (mas|menos), ranking, top( \d+)?
    (mejores) \w+
    (most|least|fewest) (\w+ )?(book\w+|used|popular|active|hours|cancel\w+|reserv\w+), busiest
    quietest, (book\w*|used|cancel\w*) (the )?(most|least)
""")
_EVENTS = Cue(
    rf"{BOOKING}, cancelaciones, cancell?ations, no ?shows, inasistencias, reservad[oa]s?, booked"
)
_US = Cue(r"""
    reservo, espacio, we, our, total, hemos, llevamos, (este|del|this|last|por|by|per) \w+, have i
    he, ^(los |the )?(ingresos|revenue|facturacion), ^\w+$
""")
_OVERVIEW = Cue(r"""
    ocupacion( (\w+ ){1,2}(§|salas?)|$), occupancy, estadisticas?$, statistics$, stats$
    (que|cuales) tablas, (what|which) tables, esquema$, schema$
""")
TABLES = Cue(r"tablas, tables, esquema, schema")
_MINE = Cue(r"mis?, he, tengo, llevo, gaste, hice, my, (have|did|do) i, ive")
_UPCOMING = Cue(r"""
    tengo$, do i have$, puedo, se puede, can i, caben?, fit, seats?, libres?, free, available
    disponibles?
""")
_BREAKDOWN = Cue(
    rf"({_EVENTS}(?<!reserva)|horas|hours|{_MEMBER}) (\w+ ){{0,5}}(por|by|per) (?!la |the )\w+"
)
_COUNTED = Cue(rf"""
    {_COUNT} (\w+ |¤ )?{_EVENTS}
    {_COUNT} (\w+ |¤ )?{_MEMBER}(?! (of|in|de|does|are in|tiene (?!reservo)))
    {_COUNT} (\w+ )?(horas|hours|veces|times) .*(reserv|book|us[oae])\w*
    {_COUNT} (se )?(canceladas|confirmadas|cancelaron|(were|got) cancell?ed)
""")
_CANCELLED_SHARE = Cue(r"""
    cancell?ations? (rates?|ratio|percentage), (tasa|indice|ratio) de cancelacion(es)?
    (porcentaje|percent\w*|share) (de|of) (\w+ )?(reservas|bookings) (\w+ ){0,2}cancel\w+
""")
_EVERYONE = Cue(rf"(lista de|list( of| the| all)?|quienes son los|who are the) {_MEMBER}$")
_A_BOOKING = Cue(rf"^(\w+ ){{0,2}}(reserva(r|me)?|book|reserve|need a|necesito) (\w+ )?{ROOM}")
_BOOKS = Cue(r"""
    reserva\w?(la|me)?, book, cotiza\w*, quote, cancela(la)?, cancel, mis, my, libre, free, gracias
""")
_ONLY_POINTS = Cue(r"^(est[ae]|es[aeo]|(el|la) \w+(ad[oa]|ior|tr[oa])|(this|that|the \w+) one)$")
_LIMIT = re.compile(r"\b(?:top|los|las|the) (\d{1,3})\b(?! de | dias| days)")
_NOT_TAKINGS = Cue(r"""
    money back, devol\w+, devuelv\w+, refund\w*, ganas, factura$, una factura, quien gano, should
    to spend, spen[dt] on (?!book|room|§)\w+
""")
_NOT_OURS = Cue(r"in the \w+, del mundo, songs?, charts?, of all")
_NAMED = re.compile(r"\b(?:gast\w+|pagado) [A-ZÁÉÍÓÚ]|\b(?:has|did) [A-Z]\w+(?: \w+)? spen").search

_BY = Cue(r"""
    por, cada, de, que, cual(es)?( es| son| fue)?( la| el| los| las)?, mejor(es)?, top( \d+)?
    by, per, each, of, which, what, busiest, quietest, popular, best, active, booked, used
""")
_GROUPS = {
    "member": Cue(rf"{_BY} {_MEMBER}, {_EVERYONE}, quien(es)?, who, {_MEMBER} (con|que|mas|with)"),
    "room": Cue(rf"{_BY} (salas?|rooms?), (salas?|rooms?) (mas|menos|con|que|with|by|ranking)"),
    "tier": Cue(rf"{_BY} (plan(es)?|nivel|tiers?|plans?|membresia)"),
    "status": Cue(rf"{_BY} (estados?|status)"),
    "weekday": Cue(rf"{_BY} (dias?|days?|weekdays?), dia de la semana, dia (mas|con)"),
    "month": Cue(rf"{_BY} (mes|month), mensual\w*, monthly, mes (mas|con)"),
    "hour": Cue(
        r"(que|por) hora, hora (punta|pico|mas), (what|which|by|busiest|popular) (hour|time)"
    ),
}
_STATUSES = {
    "no_show": Cue(r"no ?shows?, inasistencias?, ausencias?, no se present\w+"),
    "cancelled": Cue(r"cancel\w+, anulad\w+"),
    "confirmed": Cue(r"confirmad\w+, confirmed"),
    "any": Cue(r"todos los estados, cualquier estado, (any|all|every) status\w*"),
}
_INCLUDING = Cue(r"incluyendo, incluidas, contando, including")
_BEFORE_A_NAME = word_set(
    "y and tiene de hizo hecho gasto gastado reservo reservado pago has does did for by of"
)
_NOT_NAMES = word_set("""
    reservo reservas reserva salas sala room rooms bookings booking total espacio space coworking
    dinero money uso media promedio average ingresos cada each every all todas todos todo been made
    make have booked spent spend hecho far there database base datos sistema system plan tier
    cuantas cuanto cuantos how tiene hay ahora nuestro nuestra nuestros most mas status estado lo va
    duracion cancelacion
""")


@dataclass(frozen=True)
class Question:
    metric: str = "bookings"
    group: str | None = None
    status: str = "confirmed"  # "any" counts every booking
    rooms: tuple[str, ...] = ()
    tiers: tuple[str, ...] = ()
    period: Period | None = None
    name: tuple[str, ...] = ()  # the folded words of a member's name
    ascending: bool = False
    limit: int | None = None


def claims(message: str) -> bool:
    if typed_sql(message):
        return True
    text = plain(message)
    if is_elsewhere(text) or _UPCOMING(text) or _A_BOOKING(text):
        return False
    ours = ROOM(text) or _EVENTS(text) or _MEMBER(text)
    grouped = _first(_GROUPS, text)
    is_short = len(re.sub("of the week|de la semana", "", text).split()) < 7
    return bool(
        _COUNTED(text)
        or (_MONEY(text) and not _NOT_TAKINGS(text) and (ours or _US(text) or _NAMED(message)))
        or (_AVERAGE(text) and _EVENTS(text))
        or (_USED(text) and grouped and (ours or is_short) and not _NOT_OURS(text))
        or (_BREAKDOWN(text) and grouped)
        or _OVERVIEW(text)
        or _CANCELLED_SHARE(text)
        or _EVERYONE(text)
    )


def follows_up(message: str) -> bool:
    """As in "¿y por sala?" or "and in February?"."""
    text = plain(message)
    words = re.sub(r"^(y|and|what about|how about|ahora|now|solo|only) ", "", text).split()
    elliptical = len(words) < len(text.split()) or text.startswith(("por ", "by ", "per "))
    says_what = len(words) <= 4 and not _ONLY_POINTS(" ".join(words))
    return elliptical and says_what and not _BOOKS(text) and not is_elsewhere(text)


def read_question(turns: Iterator[Turn]) -> Question:
    """The newest turn's question. A follow-up takes what it leaves out from those before."""
    chain = []
    for turn in islice(turns, LONGEST_CHAIN):
        chain.append(_stated(turn))
        if claims(mask(turn.question, Names.of(turn.context)).text):
            break
    return Question(**ChainMap(*chain))


def _stated(turn: Turn) -> dict[str, Any]:
    masked = mask(turn.question, Names.of(turn.context))
    text = with_digits(plain(masked.text), turn.lang)
    metric, group = _metric(text), _first(_GROUPS, text)
    if group == "hour" and metric and metric.startswith("average"):
        group = None
    if not group and (len(set(masked.rooms)) > 1 or len(set(masked.tiers)) > 1):
        group = "room" if len(set(masked.rooms)) > 1 else "tier"
    status = _first(_STATUSES, text)
    every_status = group == "status" or metric == "cancelled_percent" or _INCLUDING(text)
    if every_status or (metric == "fee_cents" and not status):
        status = "any"
    limit = _LIMIT.search(text)
    own = plain(turn.context.get("member", "")).split() if _MINE(text) else None
    stated = {
        "metric": metric,
        "group": group,
        "status": status,
        "rooms": masked.rooms,
        "tiers": masked.tiers,
        "period": read_period(masked.text, turn.now, turn.lang),
        "name": tuple(own or _name(masked.text)),
        "ascending": bool(_LEAST(text)),
        "limit": int(limit[1]) if limit and group else None,
    }
    return {field: value for field, value in stated.items() if value}


def _metric(text: str) -> str | None:
    if _CANCELLED_SHARE(text):
        return "cancelled_percent"
    if re.search(rf"{_COUNT} (¤ )?{_MEMBER}", text):
        return "members"
    if _AVERAGE(text) and (_HOURS(text) or _MONEY(text) or _PRICE(text)):
        return "average_hours" if _HOURS(text) else "average_price_cents"
    if _FEES(text) or (_MONEY(text) and _first(_STATUSES, text) in ("cancelled", "no_show")):
        return "fee_cents"
    return _first({"revenue_cents": _MONEY, "hours": _HOURS, "bookings": _EVENTS}, text)


def _name(message: str) -> list[str]:
    """Words that mean nothing else, and are capitalised or stand where a name would."""
    name: list[str] = []
    words = re.findall(r"[^\W\d_]+", message)
    for before, word in pairwise(words):
        folded = plain(word)
        placed = word.istitle() or plain(before) in _BEFORE_A_NAME or plain(before) in name
        if placed and len(folded) > 1 and not _is_known(folded):
            name.append(folded)
    return name[:4]


def _is_known(word: str) -> bool:
    cues = (_MEMBER, _MONEY, _FEES, _HOURS, _PRICE, _EVENTS, _MOST, *_STATUSES.values())
    listed = any(word in known for known in (_NOT_NAMES, *STOP_WORDS.values()))
    return listed or is_time_word(word) or any(cue(word) for cue in cues)


def _first(cues: dict[T, Cue], text: str) -> T | None:
    return next((key for key, cue in cues.items() if cue(text)), None)
