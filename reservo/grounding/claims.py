"""Finds where an answer says that something was done: booked, cancelled, moved, or just "done"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from reservo.grounding.masks import any_of
from reservo.grounding.passage import AN_EMOJI_STOP
from reservo.grounding.settled import sounds_settled
from reservo.pausing import pausing


class Wording(NamedTuple):
    """How an action is said to be done. `everyday` participles count only after their `thing`."""

    verb: str
    did: str
    participle: str
    noun: str
    everyday: str = "(?!)"
    thing: str = r"(?:reserva|booking|reservation)s?"
    idiom: str = "(?!)"


_WORDINGS = {
    "cancel": Wording(
        verb="cancelar|anular|eliminar|cancel",
        did="cancelé|anulé|(?:di|dimos|dio) de baja|(?:eliminé|borré|quité|liberé) (?:tu|la|su|el)"
        "|la (?:quité|eliminé|borré|liberé|cancelamos)"
        "|canceló|anuló|ya (?:la )?(?:cancel|anul)aste",
        participle="(?:cancelad|anulad)[oa]s?|dad[oa]s? de baja|cancell?ed|called off|voided",
        noun="cancelaci[oó]n(?:es)?|anulación|cancell?ations?",
        everyday="(?:eliminad|borrad|liberad)[oa]s?|deleted|removed|dropped|released|gone|scrapped"
        "|withdrawn|annulled",
        idiom="off (?:your|the) (?:calendar|schedule|books)|you no longer have|gone from your"
        "|fuera de tu (?:agenda|calendario)|(?:took|taken) it off|i(?:'ve)? (?:removed|deleted) it"
        "|ya no (?:tienes (?:es[ae]|la|ninguna|reservas)|(?:figura|aparece|está) en tu)",
    ),
    "move": Wording(
        verb="mover|cambiar|pasar|reprogramar|move|reschedule",
        did="moví|reprogramé|reagendé|trasladé|(?:cambié|pasé) (?:tu|la|su) reserva"
        "|(?:la|te) (?:pasé|cambié|movimos|pasamos)|movió|reprogramó"
        "|i(?:'ve| have)? (?:switched|shifted|pushed|swapped|changed|bumped) (?:you|it)",
        participle="(?:movid|reprogramad|reagendad|trasladad)[oa]s?|moved|rescheduled",
        noun="cambio|traslado|move|change",
        everyday="(?:cambiad|modificad|actualizad)[oa]s?|changed|updated|switched|shifted",
        idiom=r"(?:booking|reservation|it)(?: is|'s) now (?:on|at|for|set for|\w+day|tomorrow)"
        r"|now (?:starts|begins)|ahora (?:empieza|comienza)"
        r"|reserva (?:ya )?(?:ahora (?:es|está)|es ahora|pasó|quedó para)|ya quedó para",
    ),
    "extend": Wording(
        verb="extender|ampliar|extend",
        did="extendí|amplié|alargué|prolongué",
        participle="(?:extendid|ampliad|alargad|prolongad)[oa]s?|extended",
        noun="extensión|ampliación|extension",
    ),
    "waive": Wording(
        verb="condonar|waive",
        did="condoné|perdoné|(?:quité|eliminé) (?:el cargo|la multa)",
        participle="(?:condonad|perdonad|exonerad)[oa]s?|waived",
        noun="condonación|waiver",
        everyday="(?:eliminad|retirad)[oa]s?|removed|dropped|gone",
        thing="cargo|multa|fee|charge",
    ),
    "undo": Wording(
        verb="deshacer|undo",
        did="deshice|revertí",
        participle="(?:deshech|revertid)[oa]s?|undone|reversed|reverted",
        noun="(?!)",
        everyday="(?:eliminad|retirad)[oa]s?|removed|cleared",
        thing="no-show|inasistencia|ausencia",
    ),
    "no_show": Wording(
        verb="(?!)",
        did="marqué (?:[\\w#]+ ){0,4}como (?:no-show|inasistencia)",
        participle="(?:marked|marcad[oa]) (?:[\\w#]+ ){0,3}(?:no-show|inasistencia)",
        noun="(?!)",
    ),
    "book": Wording(
        verb="reservar|apartar|agendar|book|reserve|secure",
        did="reservé|agendé|aparté|(?:confirmé|hice|creé) (?:tu|la|su) reserva"
        "|las? (?:confirmé|registré)|se (?:ha )?(?:registr|cre|confirm)"
        "(?:ado|ó) (?:tu|la|su) reserva"
        "|(?:pleased|happy) to confirm your|(?:te|le) confirmo (?:tu|su|la) reserva"
        "|i(?:'ve)? (?:grabbed|snagged|nabbed|bagged)"
        "|(?:i confirmed the|confirmé la) (?:card|tarjeta)"
        "|(?<=te )reservó|se reservó(?! antes| mientras| \\d)",
        participle="(?:reservad|agendad|apartad|confirmad)[oa]s?(?! que)"
        "|booked|reserved|(?<!you )confirmed(?! that)|locked in|secured",
        noun="reservas?|bookings?|reservations?",
        everyday="(?:cread|asegurad|guardad|programad)[oa]s?|made|created|placed|saved|scheduled",
        idiom=r"(?:is|are|'s) (?:now |all )?yours|(?:es|son) (?:toda )?tuyas?"
        r"|(?:on|in) your calendar|ya (?:está|figura) en tu (?:agenda|calendario)"
        r"|ya tienes (?:tu|la) (?:sala|reserva)|you(?:'ve| have) got the room"
        r"|ya la tienes|you're in(?=!)|sala te espera|(?:put|got|have) your? (?:\w+ )?(?:down|in)"
        r"|(?:booking|reservation) is (?:now )?in place"
        r"|(?:te|les?) (?:anoté|apunté|guardé|aseguré)"
        r"|(?:está|quedó) a tu nombre|under your name",
    ),
}
_COMPLETE = (
    r"(?:confirmad|completad|realizad|hech|procesad|efectuad|aplicad|registrad|exitos)[oa]s?"
    r"|list[oa]s?(?! para| en la| abajo)|confirmed|completed?|done|processed|successful|applied"
    r"|all set|(?:went|gone) through|se (?:realizó|completó|procesó|hizo|aplicó|confirmó)"
)
_ADVERB = r"(?:(?:ya|now|just|already|successfully|all|both|officially|gone ahead and) ){0,2}"
_I_DID = r"he|hemos|dejé|the system|(?:i|we)(?:'ve| have)?(?: went ahead and| got (?:you|it|\w+))?"
_MANAGED = (
    "acabo de|logré|conseguí|pude|(?:he|hemos) (?:podido|procedido a)|libertad de"
    "|managed to|was able to|proceeded to|liberty of"
)
_BECAME = (
    r"qued(?:ó|aron)|han? (?:sido|quedado)|se han?|fue(?:ron)?|(?:has|have|'s) been|was|were"
    r"|(?:is|are) now"
)
_IS = (
    r"están?|quedan?|se encuentran?|tienes(?: \w+){0,3}|is|are|'s|you're"
    r"|you (?:now )?have(?: \w+){1,2}"
)
_LINK = rf"(?:{_ADVERB}(?:{_BECAME}|{_IS}|has|have) )?{_ADVERB}"
# What follows a verb with no subject: "Booked Focus for tomorrow", but not "Booked hours for May".
_ITS_OBJECT = (
    r"(?:(?:your?|it|tu|booking|the \w+|las? \w+|both|ambas|to|al?|for|para|sin|con|with)\b|#"
    r"|(?!(?:hours|bookings|reservations|rooms|slots|times?|out|up|solid) )"
    r"\w+ (?:for|on|at|from|to|today|tomorrow|para|el|hoy|mañana)\b)"
)
_DONE_WORD = r"(?:listo|hecho|perfecto|done|all set|all done)"
_YES = r"yes|yep|yup|sure|great|ok|sí|claro|genial"
# Small models drop accents. This finds the vowel that lacks one, where nothing else can be meant.
_UNACCENTED = re.compile(
    r"(?<=\best)a(?=n? (?:reserv|cancel|anul|confirm|agend|list|hech)\w*[dth][oa]s?\b)"
    r"|(?<=\bqued)o\b|(?<=^s)i(?=,)|(?<=se cancel|se reserv)o\b|(?<=se anul)o\b"
    r"|(?<=yo cancel|ya cancel|yo reserv|ya reserv)e\b"
)
_ACCENTS = str.maketrans("aeio", "áéíó")
_TWO_BY_NUMBER = re.compile(r"(?:las )?(?:reservas|bookings) \d+ (?:y|and) \d+")
_SO_THEN = re.compile(r"[.;] (?=entonces|then |así |solo entonces|only then|con eso|that way)")
_SENTENCE = re.compile(r"¿?(?:[^.!?;\n¿]|\.(?=\w)){1,400}[.!?]?")
_NEW_CLAUSE = re.compile(
    r",? (?:but|pero|while|mientras|aunque|although|whereas|because|porque) "
    r"|, (?:leaving|so|dejando|así que|por lo que) "
    r"|[✅✔✓🎉]\ufe0f? (?=\w)"
    r"|(?:,| and| y)(?= (?:\w+ ){0,2}(?:booked|cancell?ed|moved|reserved|moví|\w+é|se \w+ó"
    r"|(?:reserv|cancel|anul|confirm)adas?)\b)"
    r"|(?:,| and| y| [—–])(?! which| que )(?= (?:[\w#:']+ ){0,7}?"
    r"(?:is|are|was|has|needs|remains|stays|will|i've|i|está|queda|quedó|sigue|falta|espera"
    r"|tienes|have|\w+é) )"
)
_AND = re.compile(", | y | and ")
_HEDGE = any_of(r"""
    (?:si|if|when|cuando)\b(?! (?:necesitas|quieres|you need|you want)), una vez, en cuanto, apenas,
    hasta que, tras\b, después de, para que, antes de que, previa, sujet[ao], o ya\b, o bien, quizá,
    tal vez, puede que, confirm(?:[aá][rs]?|e[sn]?|al[ao]s?|ing)?\b, confírmal, acept[aáe]s?\b,
    acéptal, al (?:confirmar|pulsar|aceptar), to(?:c[aá]|que)\b, puls[ae], presion[aáe], aprueb,
    clic, dale, di(?:me)?\b, responde, once, unless, whether, upon, subject to, provided, assuming,
    make sure, asegúr, in the event, may (?:be|have), should you, as soon as, or it\b, maybe,
    perhaps, (?:say|reply|hit|press|tap|accept|approve)\b, before (?:it|the|any|your),
    (?:until|after) (?:you|it|that|the card|conf),
    (?:on|mientras|with your|con [st]u) (?:confirm|ap+ro)
""")
_NOT_SO = any_of(r"""
    no\b(?!-| (?:charge|fee|cost|problem|worries|longer)), ning[uú]n, pending, provisional,
    tentativ, draft, \w+n't, \w+'ll,
    (?:nada|nadie|nunca|tampoco|ni|not|nothing|never|none|neither|will|would|\w{3,}r(?:á|ía)n?)\b
""")
_OTHERS = any_of(r"""
    (?<![#:])\d+ (?:\w+ )?(?:reservas|bookings|veces|times),
    (?<!\w )(?<![#:])\d+ (?:\w+ )?(?:was|were|are|have|fue|están|han), (?:más|most|least)\b, \d+ ?%,
    otr[oa] (?:persona|miembro|socio), alguien, some(?:one|body), another member
""")
_THE_CARD = any_of("card, tarjeta, proposal, propuesta, request, solicitud")
_TAKEN = any_of("(?:by|por) (?:some|(?:an)?other|a different|one of|otr|algu)")
_OWN = any_of(r"""
    (?:te|les|tus?|sus?|your|tienes|reservas?|bookings?|para ti|both|ambas|yes|sí|now|listo|done)\b,
    (?:for|put|got|have) you, you(?:'re|'ve| are| have), it(?:'s| is) (?!(?:\w+ )?already), qued,
    (?<!you )confirm(?:ed|ad), yours, tuya, lock, got, \w+ ✅
""")
_NO_HEADLINE = re.compile(
    r"\b(?:be|ser|estar|quedar|get|gets|already|fully|ya está(?= reservad))\b|^\W*(?<!#)\d"
)
# A condition after "and" or a comma belongs to the next statement, not to this one.
_NEXT_STATEMENT = re.compile(r" y | and |[,—–](?! ?(?:once|una vez|as soon|en cuanto|pend))")


class Claim(NamedTuple):
    """`tense` is "did" ("reservé"), "became" ("quedó reservada") or "is" ("está confirmada").
    A bare "all set" has no `action`. A `vague` one, "Studio is booked", may mean "taken".
    """

    action: str
    tense: str
    clause: str
    vague: bool = False


def read_claims(answer: str) -> list[Claim]:
    text = AN_EMOJI_STOP.sub(". ", answer).replace("*", "").replace("’", "'").lower()
    text = _UNACCENTED.sub(lambda vowel: vowel[0].translate(_ACCENTS), text)
    text = _SO_THEN.sub(", ", _TWO_BY_NUMBER.sub("ambas", text))
    actions = [action for action in pausing(_WORDINGS) if _hint(action).search(text)]
    sentences = dict.fromkeys(map(str.strip, _SENTENCE.findall(text)))
    claims = [claim for sentence in pausing(sentences) for claim in _in_sentence(sentence, actions)]
    # "It has been booked", with nothing to say that someone else did it, is the member's own.
    unclear = all(c.vague and c.tense == "became" and "ya " not in c.clause for c in claims)
    if unclear and sounds_settled(text):
        claims.append(Claim("", "became", ""))
    return claims


def _in_sentence(sentence: str, actions: list[str]) -> Iterator[Claim]:
    found: list[tuple[str, re.Match[str]]] = []
    for action in actions:
        for match in _pattern(action).finditer(sentence) if _hint(action).search(sentence) else ():
            # The "confirmed" of "cancellation confirmed" books nothing.
            if not any(other.start() < match.end() <= other.end() + 2 for _, other in found):
                found.append((action, match))
    if not found:
        return
    breaks = [0, *(word.end() for word in _NEW_CLAUSE.finditer(sentence)), len(sentence)]
    for one, following in pairwise(sorted(match.span() for _, match in found)):
        breaks += [word.end() for word in _AND.finditer(sentence, one[1], following[0])][-1:]
    for action, match in found:
        start = max(place for place in breaks if place < match.end())
        clause = sentence[start : min(place for place in breaks if place >= match.end())]
        if _is_asserted(action, match, clause):
            tense = match.lastgroup or "is"
            if match.lastgroup != "is" and re.match(rf"\W*{_DONE_WORD}\b", sentence):
                tense = "did"
            impersonal = action == "book" and match.lastgroup and tense != "did"
            is_a_reason = sentence.endswith(("because ", "porque "), 0, start)
            vague = impersonal and (is_a_reason or not _OWN.search(clause))
            yield Claim(action, tense, clause, bool(vague))


@cache
def _hint(action: str) -> re.Pattern[str]:
    """What any claim of this action contains. Most sentences need no closer look."""
    verb, did, participle, noun, everyday, _, idiom = _WORDINGS[action]
    return re.compile(
        rf"\b(?:{verb}|{did}|{participle}|{everyday}|{idiom}|(?:{noun}) .{{0,80}}(?:{_COMPLETE}))"
    )


@cache
def _pattern(action: str) -> re.Pattern[str]:
    verb, did, participle, noun, everyday, thing, idiom = _WORDINGS[action]
    which = r"(?: #?\d+| (?:of|for|on|to|del?|al?|para)(?: [\w#:]+,?){1,6}?)?"
    return re.compile(
        rf"\b(?P<did>(?:{did})|(?:{_MANAGED}) (?:{verb})(?:[tl][aeos]{{1,4}}|l?ing)?"
        rf"|(?:{_I_DID}) {_ADVERB}(?:{participle})"
        rf"|(?:{_I_DID}) {_ADVERB}(?:{everyday}) (?:\w+ ){{1,3}}(?:{thing}))\b"
        rf"|\b(?P<became>(?:{_BECAME}) {_ADVERB}(?:{participle})"
        rf"|(?:{thing}){which}(?:'s been)? {_LINK}(?:{everyday})"
        + (rf"|(?:{noun}){which} {_LINK}(?:{_COMPLETE})" if action != "book" else "")
        + (r"|(?:it|that)(?:'s| is) gone" if action == "cancel" else "")
        + rf")\b|\b(?P<is>(?:{_IS}) {_ADVERB}(?:{participle})|{idiom}"
        rf"|(?<=\| )(?:{participle})(?= \|$)"
        rf"|(?:{noun}){which} (?:(?:ya )?(?:{_BECAME}|{_IS}) {_ADVERB}|(?=went"
        rf"|se ))(?:{_COMPLETE}))\b|^\W*(?:{_DONE_WORD}"
        rf"|{_YES})\W+(?:[\w#]+ ){{0,3}}?(?:{participle})\b|^\W*(?:(?!(?:is|was|está|fue"
        rf"|encuentra) )[\w#]+ ){{0,3}}?{_ADVERB}(?:{participle})"
        r"(?:\W*$|: (?!\d+\W*$)| ?[,(✅—–]| y conf| and conf"
        r"| (?:con éxito|successfully|correctamente)\b)"
        rf"|^\W*(?:{noun}) (?:{_COMPLETE})\b(?!:? \d)|^\W*(?:status|estado): (?:{participle})\b"
        rf"|^\W*(?:(?!(?:is|was|está|fue|encuentra) )[\w#]+ ){{0,2}}?(?:{participle}) {_ITS_OBJECT}"
    )


def _is_asserted(action: str, match: re.Match[str], clause: str) -> bool:
    sentence, before = match.string, match.string[: match.start()]
    near = re.split(r"[,:—–]| (?:pero|but|so|así que|and|y) ", before)[-1]
    asks = sentence.startswith("¿") or (
        sentence.endswith("?") and not re.search("[,—–]", sentence[match.end() :])
    )
    said = "" if match[0].startswith("ya no") else match[0]
    if asks or _NOT_SO.search(near + said) or _TAKEN.search(clause):
        return False
    if _OTHERS.search(near + said) or (action != "book" and _THE_CARD.search(near + said)):
        return False
    if match.lastgroup == "did":
        return not _HEDGE.search(near) and not _THE_CARD.search(sentence[match.end() :][:16])
    after = _NEXT_STATEMENT.split(sentence[match.end() :])[0]
    if _HEDGE.search(f"{before}{said} {after}"):
        return False
    return match.lastgroup is not None or not _NO_HEADLINE.search(said)
