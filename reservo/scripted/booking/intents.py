"""What a request to booking_agent wants, told by its words."""

from typing import Literal

from reservo.scripted.cues import BOOKING, ROOM, Cue, is_elsewhere

Intent = Literal[
    "quote",
    "find",
    "book",
    "rooms",
    "list",
    "move",
    "cancel",
    "greet",
    "thank",
    "bye",
    "help",
    "tier",
]

ABOUT_A_ROOM = ("quote", "find", "book", "rooms")
ABOUT_A_BOOKING = ("move", "cancel")

_MEETING = Cue(r"""
    meetings?, appointments?, appt, events?, slot, (?<!a )table(?! for my), table for \w+, session
    conference, reso?, 1 on 1
    reunion(es)?, citas?, juntas?, eventos?, mesa, turno, sesion, encuentro, compromisos?
""")
_OURS = Cue(f"{ROOM}, {BOOKING}, {_MEETING}, #")

_CANCEL = Cue(r"cancel\w*, anul\w+, unbook, unreserve, call (\w+ ){0,3}off, d(ar|a|ame) de baja")
_DISCARD = Cue(r"""
    delete\w*, remov\w+, eras\w+, drop, scrap, scratch, abandon, forget, get rid of, nix, void, undo
    close, end, is off, no need, changed my mind, clear, kill, ditch, axe, revoke, rescind
    withdraw, terminate, release, free up, give up, stop
    no longer, any ?more, (dont|do not|wont|will not|not) (\w+ ){0,3}(need\w*|want|requir\w+|us(e
        ing))
    (cant|cannot|can not|wont|will not|unable to|not) (\w+ ){0,3}(make|attend\w*|com(e|ing)|keep)
    take (\w+ ){1,3}off, back out, get out of, not necessary, unnecessary, do away with, discard
    elimin\w+, borr\w+, quit(a|ar|e|ame)\w*, suprim\w+, liber(a|ar)\w*, suspend\w+, deshaz
    descart\w+
    olvida\w*, desconvoc\w+, despej(a|ar|e), retir\w+, ya no, no (\w+ ){0,3}(ir|asistir|necesit\w+)
""")
_CANT_COME = Cue(r"""
    (cant|cannot|can not|wont|will not|unable to|not) (\w+ ){0,3}(make it|be coming)
    (arent|not) coming, no (voy a poder|podre|puedo|podemos|vamos a poder) (ir|asistir|llegar)
""")
_DONT = Cue(r"(dont|do not|no) (la |lo |quiero |want to )?(cancel|anul|reserv|book|muev|mov)\w*")
_MOVE = Cue(r"""
    muev\w+, mov(er|e|a)(l[ao]|me|mela)?, reprogram\w+, reagend\w+, reschedul\w+, rebook, postpone
    aplaz\w+, pospon\w*, (adelant|retras|atras|alarg|acort)(a|ar)(l[ao]|me)?, extiende\w*
    ampli(a|ar)\w*, (cambia|pasa|modifica|corre)r?(me)?l[ao], (push|bring) (it|my \w+|booking)
""")
_CHANGE = Cue(
    r"cambi\w+, pas(a|ar|ame), modific\w+, change, switch, shift, modify, extend\w*, shorten"
)
IT = Cue(r"""
    it, that, this one, es[ao], la (misma|nueva), \w{3,}(a|e|ar|er|me)l[ao], ^(\w+ )?la \w+$
    just (made|booked), acabo de
""")
_LIST = Cue(rf"""
    (mis|my|our|nuestras) (\w+ )?({BOOKING}|reuniones|meetings)
    {BOOKING} (\w+ )?(tengo|do i have|have i)
    (tengo|i have|i got) (\w+ ){{0,2}}({BOOKING}|reservad[oa]s?|agendado|booked|reserved)
    (have|did) i (book|reserv)\w+, ^(que )?tengo (algo )?(el|para|hoy|manana|esta)
    do i have anything
    (did i book|que reserve|he reservado|mi agenda), ^(ver |list )?(reservas|bookings)$
    (cuando|cual|hora|when|whens|what|whats|ver|muestra\w*|show|check) (\w+ ){{0,3}}(mi
        my) (\w+ )?{BOOKING}
""")
_QUOTE = Cue(r"cotiz\w+, presupuest\w+, quot(e|es|ation)(?! (of|from|by|about))")
_PRICE = Cue(r"""
    precios?, tarifas?, cuestan?, costo, coste, costaria, valen, valor, cuanto(?! tiempo)
    compara\w*, prices?, pricing, rates?, costs?, how much, compare
""")
_FIND = Cue(r"""
    libres?, disponib\w+, huecos?, ocupad[ao]s?, desocupad\w+, hay (sitio|lugar|espacio|algo)
    free, availab\w+, open(ings?)?, vacant, taken, busy, in use, occupied, is (\w+ ){0,2}§ booked
""")
_FIND_ALONE = Cue(r"""
    disponibilidad, availability, (que|algo) (\w+ ){0,2}(libre|disponible)s?, huecos?
    (whats|what is|anything|something|any slots?) (free|available), free slots?
    horarios (libres|disponibles)
""")
_BOOK = Cue(r"""
    reserv(ar|a|e|o|amos|emos|as)(me|nos)?(l[ao])?(?<!la reserva)(?<!mi reserva)
    (?<!a )(?<!the )book
    (agend|apart|alquil|rent|separ)(a|ar|e)(me|nos)?(l[ao])?
    (make|hacer|haz) (a|una) (reserv\w+|booking)
    ill take, me (la )?quedo, la (quiero|tomo), (new|nueva) (reserva|booking)
    (necesito|quiero|busco|need|want) (un |a )?(sitio|espacio|lugar|space|place) (para|for) \d+
""")
_ARRANGE = Cue(r"""
    schedul\w+, set up, arrange, organi[sz]\w+, plan, create, add, hold, sign me up, make, put
    program\w+, crea\w*, anad\w+, agreg\w+, concert\w+
""")
_WANT = Cue(r"""
    need\w*, wants?, like, get, find, grab, secure, rent, looking for, help, give me, got, have, use
    necesit\w+, quier\w+, quisiera, queria, gustaria, busc\w+, dame, consig\w+, conseguir\w*, ocupo
    encuentra\w*, encontrar, falta, ponme, hay, tienen, tienes, there, any, ^(una?|an?|otra|another)
""")
_FOR_MEETING = Cue(
    r"(meeting|conference|conf) (room|space)s?, salas? de (reunion|conferencia|junta)\w*"
)
_ROOMS = Cue(r"""
    (que|cuales|cuantas|las|ver|lista de) (\w+ ){0,2}salas
    (what|which|the|your|list|show) (\w+ )?rooms, how many rooms(?! (are )?in)
    ^(salas|rooms)$, (que|cual) (\w+ ){0,2}sala, (what|which) room
    ^(\w+ ){0,3}(precios|tarifas|prices|rates|pricing)$
""")
_SIZE = Cue(r"""
    caben?, capacidad, aforo, cuantas personas, cuanta gente, plazas, como es
    mas (grande|barata|pequena)
    capacity, how (many people|many seats|big|large), fits?, seats?, tell me about, biggest
    largest, cheapest
""")
_DIARY = Cue(r"calendar(io)?, agenda, my schedule, cena, almuerzo, dinner")
_CHANGE_IT = Cue(r"(change|switch|extend|shorten) (it|that|the time)")
_WHICH_ONE = Cue(r"la (de|del|\d+|primera|segunda|ultima), \w+ one, ^move \d+ to")

# Other meanings of "quote", "book" and "room".
_ABOUT_QUOTES = Cue(r"""
    (tell|read|famous|\w+al|movie|good|favorite|random|funny) (me )?(a )?quotes?, como cotiza\w*
    cotiza\w* (\w+ )?(el|la|de|del) (?!\d|hora|reserva|¤|mas)\w+
""")
_PLACE = Cue(r"space, place, spot$, time, hour, espacio, lugar, sitio, hueco, hora, habitacion")
_READING = Cue(r"""
    read\w*, author, wrote, written, novel, library, club, federal, pages, chapter
    (good|best|new|this|that|my|what|which|audio|comic|phone|address|\w+ed|\w+ing) book
    book (of|about|by|is|was)
""")
_SOMETHING_ELSE = Cue(rf"""
    (book|reserve|reserva\w*|alquil\w+) (me )?(an?|un|una) (?!(\w+ )?({_OURS}|{_PLACE})\b)\w+
    (define|significa|definicion de) \w+
""")
_HOME = Cue(r"""
    (this|my|his|her|mi|esta|del) (room|sala|salon), sala de (estar|cine)
    room (temperature|service)
""")

_SMALL_TALK: dict[Intent, Cue] = {
    "help": Cue(r"""
        ^(\w+ )?(ayuda\w*|help( me)?)( por favor| please)?$, que (mas )?(puedes|sabes) hacer
    quien eres
        que haces, como funciona( esto)?$, (en que|como) (me )?puedes ayudar\w*, eres un \w+$
        what (else )?(can|do) you do, (who|what) are you, how does (this|it) work
    can you help( me)?$, are you an? \w+$
    """),
    "tier": Cue(r"cual es mi plan, que plan tengo, (whats|what is) my (tier|plan), \w+ tier am i"),
    "thank": Cue(r"^(\w+ ){0,3}(gracias|thanks|thank you|thx|cheers|agradezco)( \w+){0,3}$"),
    "bye": Cue(r"""
        (adios|chao|chau|hasta luego|hasta pronto|nos vemos|eso es todo)$
        (bye|goodbye|see you|thats all)$
    """),
    "greet": Cue(r"""
        ^(hola+|holi|buenas|buen(os)? dias?|hi|hello|hey|good (morning|afternoon
        evening))( \w+){0,3}$
        ^(que tal|como estas|how are you)$
    """),
}


def read_intent(text: str) -> Intent | None:
    """None for details with no verb ("mejor el jueves"), and for what is none of our business."""
    if is_elsewhere(text) or _DONT(text):
        return None
    ours, room, brief = _OURS(text), ROOM(text), len(text.split()) <= 3
    if _CANCEL(text) or (_DISCARD(text) and (ours or _DIARY(text))) or _CANT_COME(text):
        return "cancel"
    if (_MOVE(text) and (ours or IT(text) or brief or _WHICH_ONE(text))) or (
        _CHANGE(text) and (ours or _CHANGE_IT(text))
    ):
        return "move"
    if _QUOTE(text) and (room or not _ABOUT_QUOTES(text)):
        return "quote"
    if _LIST(text):
        return "list"
    if _PRICE(text) and (room or "¤" in text):
        return "quote"
    if _BOOK(text) and (room or not (_READING(text) or _SOMETHING_ELSE(text))):
        return "book"
    if (_FIND(text) and room) or _FIND_ALONE(text):
        return "find"
    if _ROOMS(text) or (room and _SIZE(text) and not _WANT(text)):
        return "rooms"
    if (
        _FOR_MEETING(text)
        or (_ARRANGE(text) and ours and not _HOME(text))
        or (_WANT(text) and room and not _HOME(text))
    ):
        return "book"
    return None


def read_small_talk(text: str) -> Intent | None:
    return next((intent for intent, cue in _SMALL_TALK.items() if cue(text)), None)


def asks_price(text: str) -> bool:
    return bool(_PRICE(text))
