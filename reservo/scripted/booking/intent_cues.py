"""The words that signal each thing booking_agent can do, in Spanish and English."""

from reservo.scripted.cues import BOOKING, ROOM, Cue

MEETING = Cue(r"""
    meetings?, appointments?, appt, events?, slot, (?<!a )table(?! for my), table for \w+, session
    conference, reso?, 1 on 1
    reunion(es)?, citas?, juntas?, eventos?, mesa, turno, sesion, encuentro, compromisos?
""")
OURS = Cue(f"{ROOM}, {BOOKING}, {MEETING}, #")

OPENS_WITH_A_REQUEST = Cue(r"""
    ^(please |por favor )?(book|reserve|reservame|reserva (?!#|\d)\S+|cotiza\w*|quote)
    ^(i )?(need|want) a, ^(necesito|quiero) una
""")

# Changing a booking. DISCARD and CHANGE are everyday verbs, so they need something of OURS.
CANCEL = Cue(r"cancel\w*, anul\w+, unbook, unreserve, call (\w+ ){0,3}off, d(ar|a|ame) de baja")
DISCARD = Cue(r"""
    delete\w*, remov\w+, eras\w+, drop, scrap, scratch, abandon, forget, get rid of, nix, void, undo
    close (the|my), is off, no need, changed my mind, clear, kill, ditch, axe, revoke, rescind
    withdraw, terminate, release, free up, give up, stop
    no longer, any ?more, (dont|wont|not) (\w+ ){0,3}(need\w*|want|requir\w+|use|using)
    (cant|cannot|can not|wont|will not|unable to|not) (\w+ ){0,3}(make|attend\w*|com(e|ing)|keep)
    take (\w+ ){1,3}off, back out, get out of, not necessary, unnecessary, do away with, discard
    elimin\w+, borr\w+, quit(a|ar|e|ame)\w*, suprim\w+, liber(a|ar)\w*, suspend\w+, deshaz
    descart\w+, olvida\w*, rechaz\w+, no quiero (la|el|mi), desconvoc\w+, despej(a|ar|e)
    retir\w+, ya no, no (\w+ ){0,3}(ir|asistir|necesit\w+)
""")
DIARY = Cue(r"calendar(io)?, agenda, my schedule, cena, almuerzo, dinner")
CANT_COME = Cue(r"""
    (cant|cannot|can not|wont|will not|unable to|not) (\w+ ){0,3}(make it|be coming)
    (arent|not) coming, no (voy a poder|podre|puedo|podemos|vamos a poder) (ir|asistir|llegar)
""")
DONT = Cue(r"(dont|do not|no) (la |lo |quiero |want to )?(cancel|anul|reserv|book|muev|mov)\w*")
MOVE = Cue(r"""
    muev\w+, mov(er|e|a)(l[ao]|me|mela)?, reprogram\w+, reagend\w+, reschedul\w+, rebook, postpone
    aplaz\w+, pospon\w*, (adelant|retras|atras|alarg|acort)(a|ar)(l[ao]|me)?, extiende\w*
    ampli(a|ar)\w*, (cambia|pasa|modifica|corre)r?(me)?l[ao], (push|bring) (it|my \w+|booking)
    (push|bump|bring) (\w+ ){1,3}(booking|reservation|meeting|one)
""")
CHANGE = Cue(r"""
    cambi\w+, pas(a|ar|ame), modific\w+, change, switch, swap, shift, modify, extend\w*, shorten
""")
CHANGE_IT = Cue(r"(change|switch|extend|shorten) (it|that|the time)")
WHICH_ONE = Cue(r"""
    (?<!\bde )(?<!\ben )(?<!\ba )la (de|del|\d+|primera|segunda|ultima), lo que tengo
    (\w+day|§|first|second|last) one, ^move \d+ to, my \d+ ?([ap]m|oclock)
""")
EVERY_ONE = Cue(r"""
    tod[oa]s?(?! el| la\b), ambas, las (dos|2)$, y la del?
    all(?! day), every\w*, both, and (the )?\w+day
""")
IT = Cue(r"""
    it, that, this one, es[ao], la (misma|nueva), \w{3,}(a|e|ar|er|me)l[ao], ^(\w+ )?la \w+$
    just (made|booked), acabo de
""")

# Looking things up
LIST = Cue(rf"""
    (mis|my|our|nuestras) (\w+ )?({BOOKING}|reuniones|meetings)
    {BOOKING} (\w+ )?(tengo|do i have|have i)
    (tengo|i have|i got) (\w+ ){{0,2}}({BOOKING}|reservad[oa]s?|agendado|booked|reserved)
    (have|did) i (book|reserv)\w+, ^(que )?tengo (algo )?(el|para|hoy|manana|esta)
    do i have anything, me quedan?$, whats on for me, what (have i got|do i have)( on)?(?! to)
    (did i book|que reserve|he reservado|mi agenda), ^(ver |list )?(reservas|bookings)$
    (cuando|cual|hora|ver|muestra\w*) (\w+ ){{0,3}}mi (\w+ )?{BOOKING}
""")
QUOTE = Cue(r"cotiz\w+, presupuest\w+, quot(e|es|ation)(?! (of|from|by|about))")
PRICE = Cue(r"""
    precios?, tarifas?, cuestan?, costo, coste, costaria, valen, valor, cuanto(?! tiempo)
    compara\w*, prices?, pricing, rates?, costs?, how much, compare
""")
FIND = Cue(r"""
    libres?, disponib\w+, huecos?, ocupad[ao]s?, desocupad\w+, hay (sitio|lugar|espacio|algo)
    free, availab\w+, open(ings?)?, vacant, taken, busy, in use, occupied, is (\w+ ){0,2}§ booked
""")
FIND_ALONE = Cue(r"""
    disponibilidad, availability, (que|algo) (\w+ ){0,2}(libre|disponible)s?, huecos?
    (whats|what is|anything|something|any slots?) (free|available), free slots?
    horarios (libres|disponibles)
""")
ROOMS = Cue(r"""
    (que|cuales|cuantas|las|ver|lista de) (\w+ ){0,2}salas
    (what|which|the|your|list|show) (\w+ )?rooms, how many rooms(?! (are )?in)
    ^(salas|rooms)$, (que|cual) (\w+ ){0,2}sala, (what|which) room
    ^(\w+ ){0,3}(precios|tarifas|prices|rates|pricing)$
    (its|is it) (so|too) expensive, (es|que) (tan |muy )?caro$
""")
SIZE = Cue(r"""
    caben?, capacidad, aforo, cuantas personas, cuanta gente, plazas, como es
    mas (grande|barata|pequena)
    capacity, how (many people|many seats|big|large), fits?, seats?, tell me about, biggest
    largest, cheapest
""")

# Asking for a room
BOOK = Cue(r"""
    reserv(ar|a|e|o|amos|emos|as)(me|nos)?(l[ao])?(?<!la reserva)(?<!mi reserva)
    (?<!a )(?<!the )book
    (agend|apart|alquil|rent|separ)(a|ar|e)(me|nos)?(l[ao])?
    (make|hacer|haz) (a|una) (reserv\w+|booking)
    ill take, me (la )?quedo, la (quiero|tomo), (new|nueva) (reserva|booking)
    (necesito|quiero|busco|need|want) (un |a )?(sitio|espacio|lugar|space|place) (para|for) \d+
    (necesito|busco|need) (un |a )(sitio|espacio|lugar|space|place) (para|for) (una?|an?|mi|my)
""")
ARRANGE = Cue(r"""
    schedul\w+, set up, arrange, organi[sz]\w+, plan, create, add, hold, sign me up, make, put
    program\w+, crea\w*, anad\w+, agreg\w+, concert\w+
""")
WANT = Cue(r"""
    need\w*, wants?, like, get, find, grab, secure, rent, looking for, help, give me, got, have, use
    necesit\w+, quier\w+, quisiera, queria, gustaria, busc\w+, dame, consig\w+, conseguir\w*, ocupo
    encuentra\w*, prest\w+, una sala, a room, encontrar, falta, ponme, hay, tienen, tienes, there
    any, ^(una?|an?|otra|another)
""")
FOR_MEETING = Cue(
    r"(meeting|conference|conf) (room|space)s?, salas? de (reunion|conferencia|junta)\w*"
)
A_MEETING = Cue(rf"{WANT} (\w+ ){{0,3}}(a meeting|una reunion)(?! of)")

# Other meanings of "quote", "book" and "room".
ABOUT_QUOTES = Cue(r"""
    (tell|read|famous|\w+al|movie|good|favorite|random|funny) (me )?(a )?quotes?, como cotiza\w*
    cotiza\w* (\w+ )?(el|la|de|del) (?!\d|hora|reserva|¤|mas)\w+
""")
PLACE = Cue(r"space, place, spot$, time, hour, espacio, lugar, sitio, hueco, hora, habitacion")
READING = Cue(r"""
    read\w*, author, wrote, written, novel, library, club, federal, pages, chapter
    (good|best|new|this|that|my|what|which|audio|comic|phone|address|\w+ed|\w+ing) book
    book (of|about|by|is|was)
""")
SOMETHING_ELSE = Cue(rf"""
    (book|reserve|reserva\w*|alquil\w+) (me )?(an?|un|una) (?!(\w+ )?({OURS}|{PLACE})\b)\w+
    (define|significa|definicion de) \w+
""")
HOME = Cue(r"""
    (this|my|his|her|mi|esta|del) (room|sala|salon), sala de (estar|cine)
    room (temperature|service)
""")

SMALL_TALK = {
    "human": Cue(r"""
        hablar con (\w+ )?(persona|humano|alguien|recepcion|encargad[oa]|agente)
        (talk|speak) (to|with) (\w+ ){0,2}(person|human|someone|somebody|reception|manager|agent)
    """),
    "help": Cue(r"""
        ^(\w+ )?(ayuda\w*|help( me)?)( por favor| please)?$, que (mas )?(puedes|sabes) hacer
        quien eres
        que haces, como funciona( esto)?$, (en que|como) (me )?puedes ayudar\w*
        eres (una? )?(\w+ )?(bot|robot|ia|humano|persona|real)
        what (else )?(can|do) you do, (who|what) are you, how does (this|it) work
        can you help( me)?$, are you (an? )?(\w+ )?(bot|robot|ai|human|person|real)
    """),
    "tier": Cue(r"cual es mi plan, que plan tengo, (whats|what is) my (tier|plan), \w+ tier am i"),
    "bye": Cue(r"""
        (adios|chao|chau|hasta luego|hasta pronto|nos vemos|eso es todo)$, ^(gracias )?hasta manana$
        (bye|goodbye|see you|thats all)$
    """),
    "thank": Cue(r"^(\w+ ){0,3}(gracias|thanks|thank you|thx|cheers|agradezco)( \w+){0,3}$"),
    "greet": Cue(r"""
        ^(hola+|holi|buenas|buen(os)? dias?)( \w+){0,3}$
        ^(hi|hello|hey|good (morning|afternoon|evening))( \w+){0,3}$
        ^(que tal|como estas|how are you)$
    """),
}
