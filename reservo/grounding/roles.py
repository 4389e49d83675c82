"""What a figure is said to be. The right number in the wrong role backs nothing: three rooms are
not three bookings. And a number in no clear role is no claim, so it raises no alarm."""

import re
from collections.abc import Iterable

from reservo.grounding.derive import leaves
from reservo.grounding.facts import SEVERAL, Fact
from reservo.grounding.masks import any_of, plain
from reservo.grounding.passage import COMPARES, Passage
from reservo.grounding.reader import Mention
from reservo.grounding.units import DAYS

LARGEST_DAY = 31

# The words that a sentence needs before a fact with that `cue` can explain one of its figures.
_CUES = {
    "compares": COMPARES,
    "less": re.compile(r"@[*_]* (?:cheaper|less|lower|saving|menos|mas barat)"),
    "more": re.compile(r"@[*_]* (?:more|dearer|pricier|higher|mas\b(?! barat))"),
    "each": any_of(r"""
        each, per\b, a head, a person, apiece, an hour, hourly, averag, avg, mean, cada, promedi,
        \W*[/×], x ?\W?\d, medi[ao]\b, (?:por|la) (?:persona|cabeza|reserva|sala|hora),
        (?:horas?|hours?|h) at?\b
    """),
    "later": any_of(r"""
        after, late, then, if\b, past, otherwise, appl, kick, \w+n't, until, from, within, less,
        beyond, rather, instead, avoid, sav, si \w, aplica, no pag, hasta, plazo, despues, luego,
        tard, desde, partir, menos, pasad, ultim, posterior, ahorr, evit, sin pagar, en vez
    """),
    "all": any_of(r"we have, there are(?!.*(?:free|avail)), of\b, our\b, tenemos, de las, nuestr"),
}
# For each fee: the words that name it, and others that may.
_FEES = {
    "no_show": (
        any_of("show, turn up, attend, (?:in)?(?:comparec|asist), present, falta[sr], no v[aie]"),
        any_of(r"not?\b, sin\b, without, skip, ghost, miss, a[bu]sen, falt, planta, \w+n't"),
    ),
    "late_cancel": (any_of("cancel, anul"), any_of("late, after, despues, luego, tard")),
    "move": (any_of("mov, cambi, resched"), any_of("")),
}
_A_NO_SHOW_COSTS = re.compile(
    r"(?:no-show|n't show|no te present|no vienes|inasistencia)[^\d;]*"
    r"(?:cobran?|pagas|costs?|pay|charged) (?:the full |los )?[*_]*$"
)
_A_HEAD = any_of(
    "each, pe[or][sp], head, apiece, cada, cabeza, seat, plaza, asiento, puesto, split"
)
_OF_A_WHOLE = re.compile(r"(?:of|of the|de l[oa]s|\d de) $")
_A_TIER = re.compile(r"\b(?:member|miembro|socio|plan|tier|discount|descuento)")
_THINGS = re.compile(
    r"[*_]* (?:of (?:your|the) |de (?:tus|las) )?(?:\w+ )??(?:(?P<rooms>room|sala)"
    r"|(?P<bookings>booking|reserva|reservation)|(?P<people>guest|invitado|people|persona|seat)"
    r"|(?P<times>time|vece))s?\b"
)
_STATUS = re.compile(r"[*_]* (?:(?:are|were|estan|bookings|reservas) )*(cancel|confirm)")
_STATUS_LABEL = re.compile(r"(?:^|[,;|-] )[*_ ]*(cancel|confirm)\w+[*_]*:[*_]* [*_]*$")
HOLDS = re.compile(
    r"\b(?:seats?|fits|holds|takes|room for|caben|admite|capacidad (?:de|para)|sitio para)"
    r" (?:\w+ ){0,2}$"
)
_SEATS = re.compile("seat|plaza|asiento|puesto")
_OF_A_ROOM = re.compile(r"(?: \(| para | for |up to |hasta |\| )[*_]*$")
_AFTER_A_NAME = re.compile(r"\**(?: \((?:para )?|, para |, for |,? (?:seats|holds) )$")
_COSTS = re.compile(r"\b(?:cobr\w+|cuesta|vale|pagas|costs?|charged?|pay) [*_]*$")
_HAS = re.compile(r"\b(?:have|has|tienes?|tus|your|all) (?:\w+ )?[*_]*$")
_THESE = re.compile(r"\b(?:the|these|those|las|es[at]as|from|con) $")
_THERE_ARE = re.compile(r"(?:^[*_]*|\b(?:hay|son|es|are|is|have|has|tienes?) [*_]*)$")
_A_RATIO = re.compile(
    r"@ (?:in|out of) \d|\d (?:in|out of) @|\b(?:every|cada) (?:@|\d)|@ \w+ por cada"
    r"|@ (?:times (?:an?|as|what|the|more)|veces (?:mas|lo|el|la))\b"
)
_WILL = re.compile(
    r"(?:would|'d|'ll|will|\wrian?|\wrias|\w{3}[aei]ras|need|necesit\w+) (?:\w+ ){0,3}$"
)

_EXPIRY = re.compile(
    r"(?:expire|caduc|venc|valid)\w* (?:in|en|for|por|durante|after) [*_]*@"
    r"|(?:card|tarjeta)\b.*(?:open|abierta|vigente|good|lasts?|duran?) (?:for |durante )?[*_]*@"
    r"|@[*_]* (?:left )?(?:to confirm|para confirm|to accept|para acept)"
)
_NOTICE = re.compile(
    r"@[*_']* (?:before|antes|de anti|de ante|previ|in advance|notice|ahead|prior|of the start)"
)
_A_DEADLINE = re.compile("until|up to|hasta|cancel|anul|least|less|menos|notice|avis|gratis")
_A_LIMIT = re.compile(
    r"(?:max|minim|limit|cap+ed|tope|longest|shortest|at most|up to|hasta|steps"
    r"|en (?:bloques|tramos|pasos))[^,;:@\d]{0,40}@"
    r"|@[^,;\d]{0,12}(?:max|minim|limit|steps|increments|at most|como mucho)"
)
_A_GRACE = re.compile(r"\b(?:hold|held|grace|releas|forfeit|toleran|liber|guarda|pierdes la)")
_RELATIVE = re.compile(
    r"\b(?:in|en|dentro de|within|under|over|than|about|faltan?|quedan?|(?:mas|menos) de|unos|unas"
    r"|other|another|otras?|remaining|(?:re|a)trasa\w*|adelanta\w*) (?:\w+ )?[*_]*@"
    r"|@[*_']* ?(?:away|out|left|remain|from now|time|later|earlier|early|late|ago|more|less|over"
    r"|short|extra|either|ahead|before|after|antes|despues|tarde|mas|menos|de (?:mas|margen"
    r"|retraso))\b"
)


def first_fitting(passage: Passage, mention: Mention, facts: Iterable[Fact]) -> Fact | None:
    """The first of these facts, all of its value, that it could be a statement of."""
    before, after = passage.around(mention)
    if mention.unit.kind == "people":  # its span takes in its unit
        after = f" people{after}"
    is_a_capacity = gives_a_capacity(passage, mention)
    is_a_whole = bool(_OF_A_WHOLE.search(before))
    for fact in facts:
        if fact.formula and fact.unit.kind == "people" and _follows_a_room(passage, before):
            continue
        if fact.room == SEVERAL and not is_a_whole:
            if len(passage.rooms_in(before) or passage.rooms_meant(before, after)) == 1:
                fact = fact._replace(cue=fact.cue or "compares")  # or it would be that room's own
        elif (room := plain(fact.room)) in passage.rooms:
            rooms = passage.rooms_meant(before, after)
            if rooms and room not in rooms:
                continue
        if _could_be_meant(fact, before, after, is_a_capacity):
            return fact
    return None


def gives_a_capacity(passage: Passage, mention: Mention) -> bool:
    """As in "Studio holds 6" and "Studio, con 6 plazas"."""
    before = passage.around(mention)[0]
    in_seats = _SEATS.search(passage.text, mention.start, mention.end) and passage.rooms_in(before)
    return mention.unit.kind in ("people", "bare") and bool(in_seats or HOLDS.search(before[-30:]))


def _could_be_meant(fact: Fact, before: str, after: str, is_a_capacity: bool) -> bool:
    sentence = f"{before}@{after}"
    if fact.cue and not _CUES[fact.cue].search(sentence):
        return False
    if is_a_capacity:
        return fact.key != "people" and fact.unit.kind in ("people", "bare")  # nor is a party one
    if fact.cue == "each" and fact.operands[-1:] and fact.operands[-1].unit.kind == "people":
        return bool(_A_HEAD.search(sentence))
    if fact.unit.kind == "duration":
        if _EXPIRY.search(sentence):
            return fact.key in ("", "now to expires_at")
        if _is_notice(sentence):
            return not fact.key.startswith(("now to", "hours", "stretch"))
        is_from_now = fact.key in ("now to start", "now to free_until")
        return not is_from_now or bool(_RELATIVE.search(sentence) or _A_DEADLINE.search(sentence))
    if fact.cue == "less" and _A_TIER.search(before) and not re.search(" (?:than|que) ", after):
        return False  # a discount, not one room against another
    if fact.key == "price_cents" and _A_NO_SHOW_COSTS.search(before):
        return False
    if fee := next((key for key in _FEES if key in fact.key), None):
        others = _FEES["late_cancel"][1], *(names for names, _ in _FEES.values())
        names_another = any(words.search(before) for words in others)
        return not names_another or any(words.search(sentence) for words in _FEES[fee])
    label = _STATUS_LABEL.search(before)
    if status := label or _STATUS.match(after):
        rows = {part.room for part in (leaves(fact) if label else [fact])}
        if statuses := rows & {"cancelled", "confirmed"}:
            return all(one.startswith(status[1]) for one in statuses)
    return not fact.counts or _things(after) in (None, fact.counts)


def is_asserted(passage: Passage, mention: Mention, facts: Iterable[Fact]) -> bool:
    """Whether a figure that nothing explains is clearly put forward as a fact."""
    before, after = passage.around(mention)
    sentence, kind = f"{before}@{after}", mention.unit.kind
    if kind == "percent" and passage.text[mention.start].isalpha() and passage.rooms_in(before):
        return False  # "Studio is half the price" compares rooms
    if kind in ("money", "percent") or (not mention.number and kind != "count"):
        return bool(mention.number)
    if kind == "duration":
        rules = _EXPIRY, _A_LIMIT, _A_GRACE
        if _is_notice(sentence) or any(rule.search(sentence) for rule in rules):
            return not passage.is_an_example(mention)
        if _RELATIVE.search(sentence) or passage.only_supposes(mention):
            return False
        return mention.value >= DAYS.size or any(
            fact.key in ("hours", "stretch") or fact.is_a_cell for fact in facts
        )
    if kind != "count" and (HOLDS.search(before[-30:]) or _COSTS.search(before[-20:])):
        return not passage.is_an_example(mention)
    if _A_RATIO.search(sentence):
        return False
    if kind == "count":
        if _things(after) == "rooms":  # fewer than there are may be any few of them
            return mention.number >= len(passage.rooms) or before.endswith(("we have ", "tenemos "))
        if mention.number > 3 or _A_LIMIT.search(sentence):
            return True
        these = mention.number < 3 and _THESE.search(before)
        is_rivalled = any(fact.counts == "bookings" or fact.is_a_cell for fact in facts)
        supposed = _WILL.search(before) or these or passage.only_supposes(mention)
        return bool(is_rivalled or _HAS.search(before)) and not supposed
    if _follows_a_room(passage, before):
        return True
    if (
        _WILL.search(before)
        or passage.only_supposes(mention)
        or re.match(r" ?(?:-|a |to |o |or )\d", after)
    ):
        return False
    if kind == "people" or mention.number > LARGEST_DAY or any(fact.is_a_cell for fact in facts):
        return True
    of_a_room = _OF_A_ROOM.search(before) and passage.rooms_in(sentence)
    is_the_answer = _THERE_ARE.search(before) and not re.search(r"\w", after)
    among_seats = re.search(r"\b(?:seats|fits|holds|takes|caben|admite)\b", before)
    return bool(of_a_room or is_the_answer or among_seats or _A_LIMIT.search(sentence))


def _follows_a_room(passage: Passage, before: str) -> bool:
    """As its capacity does: "Studio (6)", "Studio seats 6"."""
    link = _AFTER_A_NAME.search(before)
    return bool(link and before.endswith(tuple(passage.rooms), 0, link.start()))


def _is_notice(sentence: str) -> bool:
    """As in "free until 24 hours before"."""
    return bool(_NOTICE.search(sentence) and _A_DEADLINE.search(sentence))


def _things(after: str) -> str | None:
    return match.lastgroup if (match := _THINGS.match(after)) else None
