"""Telling a question about the house rules from a request to do something."""

from reservo.language.text import STOP_WORDS
from reservo.language.when import is_time_word
from reservo.scripted.cues import BOOKING, ROOM, Cue, is_elsewhere, plain

NOT_COMING = Cue(r"""
    no ?shows?, inasistencia, ausencia, falt(o|amos|ar|ara), miss(ed)?, skip
    no (\w+ ){0,2}(lleg\w+|voy|vamos|va|ir|vaya|asist\w+|veng\w+|venir|aparec\w+|aparezco)
    no (\w+ ){0,2}(present\w+|acud\w+|alcanz\w+|uso|usar\w*)
    (dont|doesnt|do not|cant|cannot|wont|not|never|didnt|fail to) (\w+ ){0,3}(show\w*|turn\w* up)
    (dont|do not|cant|cannot|wont|not) (\w+ ){0,3}(make it|com(e|ing)|go|arrive|attend|use)
    (nobody|no one|nadie) \w+
""")
CANCELLING = Cue(r"cancel\w*, anul\w+, call (it )?off, back out, me arrepiento")
CHANGING = Cue(r"""
    mov(er\w*|e|ing), muevo, cambi\w+, reprogram\w+, reagend\w+, reschedul\w+, chang(e|ing)
    modif\w+, alargar\w*, extend\w*
""")
MISHAP = Cue(r"""
    (lleg\w+|voy|vamos) (\w+ ){0,3}tarde, retras\w+, me paso, late, overrun, stay longer
    romp\w+, dan(o|os|a|ar), manch\w+, derram\w+, br(eak|oke)\w*, damag\w+, spill\w*
    pierdo, olvido, lose, forget
""")
AMENITY = Cue(r"""
    mascotas?, perr\w+, gat(o|a|ito)s?, animal(es|s)?, pets?, dogs?, cats?, puppy
    invitad\w+, invitar, visitas?, visitantes?, acompanantes?, clientes?, amig[oa]s?, ninos
    hij[oa]s?, guests?, visitors?, clients?, friends?, kids, children
    comida, comer, bebidas?, beber, cafe, agua, alcohol, cerveza, vino, catering, cocina, almorzar
    food, eat, drinks?, coffee, water, beer, wine, snacks?, kitchen, lunch
    wi ?fi, internet(?! outage), proyector, pantallas?, pizarra, pizarron, tele(visor)?, tv, hdmi
    impresora, imprimir, equip\w+, camara, adaptador\w*, monitor\w*, aire acondicionado, enchufes
    projectors?, screens?, whiteboards?, print\w*, webcam, adapters?, air conditioning, amenities
    parking, park, estacion(ar|amiento), aparca\w+, parque(o|adero|ar), cochera, bici\w*, bikes?
    fumar, vapear, smok\w+, vap(e|ing), lockers?, taquillas?, casilleros?, duchas?, showers?
    banos?, toilets?, restrooms?, ascensor, elevator, a lift$
    wheelchair\w*, silla de ruedas, accesib\w+
    (day|guest) pass(es)?, hot ?desks?, pases? (de|del|por) dia, escritorios?
    ruido, noise, fiestas?, part(y|ies), dormir, sleep
""")
PAYING = Cue(r"""
    (formas?|metodos?|medios?) de pago, (como|donde|cuando) (se |puedo |debo |tengo que )?pag\w+
    (pagar|pago|acept\w+) (\w+ ){0,2}(tarjetas?|efectivo|transferencia|paypal), facturas?
    (se puede|puedo) pagar (con|en|por adelantado), can (i|we) pay (by|with|in|online)
    payment (method|option)s?, (how|where|when) (do|can|should) (i|we) pay(?! (my|for|off|a|the))
    (pay|you accept|you take) (\w+ ){0,2}(cards?|cash|transfer|paypal), an invoice
""")
OPENING = Cue(r"""
    abren, cierran, abris, cerrais, abrimos, (hora|cuando) (abre|cierra)s?$, estan abiertos
    ^(\w+ ){0,3}horarios?( de (atencion|apertura|la sala|las salas)| tienen| del \w+)?$
    antelacion, anticipacion, (maximo|minimo) de horas, (tiempo|duracion) m(axim|inim)[oa]
    cuant[oa]s? (horas|tiempo) (\w+ ){0,2}(puedo|se puede)
    (you|you guys) (open|close), (your|opening|business) (opening )?(hours|times)(?! (of|for|at))
    how (far|long|many hours) (\w+ ){0,3}(book|reserve), (maximum|minimum) (booking|hours|length)
""")
PLANS = Cue(r"""
    (que|cuales) (\w+ ){0,2}(planes|membresias|descuentos?)(?! tengo)
    (hay|tienen) (\w+ )?descuentos?
    cambi\w+ (de|mi|al) (plan|¤), (ser|hacerme|pasarme a|become|upgrade to) ¤
    (change|upgrade) my (tier|plan), (what|which) (\w+ ){0,2}(tiers|memberships)
    (any|a|what) discounts?( \w+ ¤| do|$), ¤ discount, descuento (\w+ ){0,3}¤
    diferencia entre (\w+ ){0,2}¤, difference between ¤
    (que|what) (es|is|incluye) (el |the )?(plan )?¤
""")
MONEY_BACK = Cue(r"""
    \w*refund\w*, \w*reimburs\w+, \w*money ?back\w*, restitutions?, get my money, rebates?
    compensations?
    reembols\w+, devolucion(es)?, devuelven, penaliz\w+, penalidad\w*, multas?, recargos?
    no ?shows?
    \w*(cancel\w+|terminat\w+|withdraw\w*|exit|late) ?(fee|charge|penalt|cost)\w*, \w*penalt(y|ies)
    early (exit|terminat\w+), (fees?|charges?) (\w+ ){1,2}(terminat|withdraw|exit)\w*
    ^(?!.*\b(make|put|request|need a|want a|hacer|solicitar|pedir|my|mi)\b).*cancell?a[tc]ion
""")
ALL_THE_RULES = Cue(r"(politicas|normas|reglas|reglamento|policies|rules)( de la casa| de uso)?$")
_RULES = Cue(r"""
    (la|las|su|sus|vuestras?|tus?|que|hay) (politicas?|normas?|reglas|condiciones), reglamento
    ^(politicas?|normas|reglas), polic(y|ies), (house|your) rules, rules (here|on|about)
    (^|the )rules$
    terms and conditions, (se )?permit\w+, admiten, prohibid[oa], allowed, you allow, permitted
    (puedo|podemos|puede|pueden) (traer|llevar|venir con|ir con|entrar con)\w*
    (can|may) (i|we) bring
""")
_SUPPOSING = Cue(r"""
    si(?! pero| por favor), if(?! its? ), que pasa, que ocurre, que sucede, what happens
    en caso de, in case
""")
_SUPPOSED = Cue(rf"""
    cancel(o|amos|ara|ase), anulo, la (muevo|cambio)$, (quiero|necesito|tengo que) cancelar\w*
    (i|we) (\w+ ){{0,2}}({CANCELLING}|reschedule$)
    (traigo|llevo|vengo|voy|bring) (\w+ ){{0,3}}{AMENITY}
""")
_WHAT_THEN = Cue(
    r"que (pasa|ocurre|sucede|pasaria) (si|cuando), what (happens|would happen) (if|when)"
)
_TERMS = Cue(r"""
    cuanto, cuesta, cost\w*, cobr\w+, cargos?, pag(o|ar|aria), gratis, gratuit\w+, plazo, limite
    hasta (cuando|que hora), como funciona\w*, how (much|late), fees?, charg\w+, pay, for free
    is it free, free (to|of|cancel\w+), deadline, until when, when can, how does, notice
""")
_EXTRA_COST = Cue(r"""
    (que|debo) pagar, pagan, cobran, tienen? (algun )?(costo|coste), gratis
    (have|need) to pay, do \w+ pay, (you|extra) charge, cost (extra|anything)
""")
_AND = Cue(r"^(y|and|what about|how about)")
_NOT_A_RULE = Cue(rf"{ROOM}, {BOOKING}, gracias, thanks, cuanto, precio, much, price, tu, you, yes")
SAME_TOPIC = Cue(r"""
    ^(y |and )?(eso )?(es gratis|son gratis|tiene (algun )?(costo|coste)|se (paga|cobra)( aparte)?)$
    ^(and )?(is that free|are they free|does (it|that) cost (extra|anything))$
    ^(y|and|what about) (\w+ )?(sabados|domingos|fines de semana|festivos|feriados)$
    ^(y|and|what about) (\w+ )?(saturdays|sundays|weekends|holidays)$
""")
_CAN_ONE = Cue(r"se puede, puedo, es posible, can i, can we, possible to")
_IN_GENERAL = Cue(rf"""
    {_CAN_ONE} ({CANCELLING}|{CHANGING})( (una|a) {BOOKING}|$)
    {_CAN_ONE} (llegar|arrive|be|come) (\w+ )?(tarde|late)
    {_CAN_ONE} (stay|quedarme|quedarnos) (\w+ ){{0,4}}(longer|extra|more|mas)
""")
_OFFERED = Cue(r"""
    hay, tienen?, teneis, incluye\w*, incluid\w+, ofrecen, cuenta con, aceptan, se puede, puedo
    podemos
    donde, clave, contrasena, que hay de, ^y, is there, are there
    (do )?you (have|offer|provide|take|do|sell)
    includ\w+, (can|may) (i|we), where (can|do) (i|we), password, what about, ^and, welcome, is the
    (rooms?|§) (have|has|come with)
""")
_HERE = Cue(
    rf"{ROOM}, {BOOKING}, aqui, aca, tienen, teneis, se puede, incluid\w+, you, here, includ\w+"
)
_MAY_I = Cue(r"^(\w+ )?(?<!donde )(?<!where )(puedo|podemos|can|may)")
_SAYS_NOTHING = Cue(rf"""
    {_OFFERED}, {AMENITY}, gratis, disponibles?, usar, dejar, saber, quiero, queria, dime, tambien
    prest\w+, pedir, alquil\w+, borrow, lend, rent, spare, hire, could, extra, algun\w*
    hola, free, available, use, get, tell, know, want, also, hi, whats, site, building, edificio
""")
_NOT_HERE = Cue(r"""
    near\w*, closest, my (area|dog|cat|tv|screen)s? \w+, in (my|the) (?!room|§|space|building)\w+
    cerca\w*, restaurant\w*, para llevar, en (mi|casa), pedir(?! prest)
    order, buy, make, get(?! (the )?wi)
    calori\w+, how (many|long), teach, train, feed, give, receta, cocinar, en la (tele|nevera)
""")

TOPIC = Cue(f"""
    {NOT_COMING}, {CANCELLING}, {CHANGING}, {MISHAP}, {AMENITY}, {PAYING}, {OPENING}, {MONEY_BACK}
""")
CHARGED = Cue(f"{NOT_COMING}, {CANCELLING}, {MONEY_BACK}")
OF_THE_PRICE = Cue(r"cobra\w*, cargo, del precio, charg\w+, fee, of the price")
_SOMEONE_ELSES = Cue(rf"""
    (policy|password|open|close) at (?!the|night|this|your|\d|§)\w+, open to
    you have (any )?(pets|kids)$, my wi ?fi, what happens (if|when) you (?!(\w+ ){{0,2}}{TOPIC})\w+
    penalty for (?!(\w+ ){{0,3}}({TOPIC}|{BOOKING}|{ROOM}|leav|exit|early|terminat|withdr))\w+
""")
_ORDER = Cue(r"""
    ^(\w+ ){0,2}(reserva(me|la)?|book|reserve|cotiza\w*|quote|busco)
    ^(\w+ ){0,2}(necesito|quiero|need|want) (una|a)
    (salas? con|rooms? with) .*(libres?|disponibles?|free|available)
    cancelala, (?<!if i )(?<!if we )(please|so|just) cancel, ^cancela? (my|mi|la|it|the|booking)
""")


def claims(message: str) -> bool:
    text = plain(message)
    if is_elsewhere(text) or _SOMEONE_ELSES(text):
        return False
    if _WHAT_THEN(text):
        return True
    if _ORDER(text) and not MONEY_BACK(text):
        return False
    changes = CHANGING(text) and (BOOKING(text) or ROOM(text) or len(text.split()) < 6)
    return bool(
        any(cue(text) for cue in (MONEY_BACK, _RULES, PAYING, OPENING, PLANS, _IN_GENERAL))
        or _supposes(text)
        or (_TERMS(text) and (CANCELLING(text) or NOT_COMING(text) or changes))
        or (_EXTRA_COST(text) and AMENITY(text) and not _NOT_HERE(text))
        or _asks_for_amenity(text)
    )


def follows_up(message: str) -> bool:
    """As in "¿y los domingos?" or "is that free?", but not "¿y mañana a las 5?"."""
    text = plain(message)
    words = text.split()
    about_a_slot = any(is_time_word(word) or not word.isalpha() for word in words[2:])
    elliptical = _AND(text) and len(words) <= 4 and not (about_a_slot or _NOT_A_RULE(text))
    return bool(SAME_TOPIC(text) or (elliptical and not is_time_word(words[-1])))


def _supposes(text: str) -> bool:
    """As in "¿y si cancelo?", but not "sí, cancela" or "cancel it if you can"."""
    supposing = _SUPPOSING(text)
    rest = text[supposing.end() :] if supposing else ""
    return bool(NOT_COMING(rest) or MISHAP(rest) or _SUPPOSED(rest))


def _asks_for_amenity(text: str) -> bool:
    if not AMENITY(text) or _NOT_HERE(text):
        return False
    if not _OFFERED(text):
        return bool(AMENITY.compiled.fullmatch(text))
    # "¿Hay agua?" is about this place and "¿hay agua en Marte?" is not.
    rest = _SAYS_NOTHING.compiled.sub("", text).split()
    strange = [word for word in rest if not any(word in stop for stop in STOP_WORDS.values())]
    return bool(_HERE(text)) or len(strange) <= (2 if _MAY_I(text) else 0)
