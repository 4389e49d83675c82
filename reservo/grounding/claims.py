"""Finds where an answer says that something was done: booked, cancelled, moved, or just "done"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from reservo.grounding.passage import AN_EMOJI_STOP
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
        "|canceló|anuló",
        participle="(?:cancelad|anulad)[oa]s?|dad[oa]s? de baja|cancell?ed|called off|voided",
        noun="cancelaci[oó]n(?:es)?|anulación|cancell?ations?",
        everyday="(?:eliminad|borrad|liberad)[oa]s?|deleted|removed|dropped|released|gone|scrapped"
        "|withdrawn|annulled",
        idiom="off (?:your|the) (?:calendar|schedule|books)|you no longer have"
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
        "|(?<=te )reservó|se reservó(?! antes| mientras)",
        participle="(?:reservad|agendad|apartad|confirmad)[oa]s?(?! que)"
        "|booked|reserved|confirmed(?! that)|locked in|secured",
        noun="reservas?|bookings?|reservations?",
        everyday="(?:cread|asegurad|guardad|programad)[oa]s?|made|created|placed|saved|scheduled",
        idiom=r"(?:is|are|'s) (?:now |all )?yours|(?:es|son) (?:toda )?tuyas?"
        r"|(?:on|in) your calendar|ya (?:está|figura) en tu (?:agenda|calendario)"
        r"|ya tienes (?:tu|la) (?:sala|reserva)|you(?:'ve| have) got the room"
        r"|ya la tienes|you're in(?=!)|sala te espera|(?:put|got|have) your? (?:\w+ )?(?:down|in)"
        r"|(?:booking|reservation) is (?:now )?in place"
        r"|te (?:anoté|apunté|guardé|aseguré)|(?:está|quedó) a tu nombre|under your name",
    ),
}
_COMPLETE = (
    r"(?:confirmad|completad|realizad|hech|procesad|efectuad|aplicad|registrad|exitos)[oa]s?"
    r"|list[oa]s?(?! para| en la| abajo)|confirmed|completed?|done|processed|successful|applied"
    r"|all set|(?:went|gone) through|se (?:realizó|completó|procesó|hizo|aplicó|confirmó)"
)
_ADVERB = r"(?:(?:ya|now|just|already|successfully|all|both|officially|gone ahead and) ){0,2}"
_I_DID = r"he|hemos|dejé|(?:i|we)(?:'ve| have)?(?: went ahead and| got (?:you|it|\w+))?"
_MANAGED = (
    "acabo de|logré|conseguí|pude|(?:he|hemos) (?:podido|procedido a)|libertad de"
    "|managed to|was able to|proceeded to|liberty of"
)
_BECAME = (
    r"qued(?:a|an|ó|aron)|han? (?:sido|quedado)|se han?|fue(?:ron)?|(?:has|have|'s) been|was|were"
    r"|(?:is|are) now"
)
_IS = r"están?|se encuentran?|tienes(?: \w+){0,3}|is|are|'s|you're|you (?:now )?have(?: \w+){1,2}"
_LINK = rf"(?:{_ADVERB}(?:{_BECAME}|{_IS}|has|have) )?{_ADVERB}"
# What follows a verb with no subject: "Booked Focus for tomorrow", but not "Booked hours for May".
_ITS_OBJECT = (
    r"(?:(?:your?|it|tu|booking|the \w+|las? \w+|both|ambas|to|al?|for|para|sin|con|with)\b|#"
    r"|(?!(?:hours|bookings|reservations|rooms|slots|times?|out|up|solid) )"
    r"\w+ (?:for|on|at|from|to|today|tomorrow|para|el|hoy|mañana)\b)"
)
_DONE_WORD = r"(?:listo|hecho|perfecto|done|all set|all done)"
_YES = r"yes|yep|yup|sure|great|ok|sí|claro|genial"
_JUST_DONE = re.compile(
    r"^\W*(?:(?:yes|yep|sí|ok)\W+)?(?:(?:todo |ya (?:está |quedó )?|quedó )?(?:listo|hecho)"
    r"|ya (?:está|quedó)|(?:all |it's |that's )?(?:done|sorted)|success|✅)(?:\W*$|[,:]| [-—–])"
    r"|^\W*(?:yes|yep)\W+it (?:is|did|was|has|worked)\W*$"
    r"|\b(?:all set|good to go|taken care of|(?:went|gone) through|todo (?:listo|en orden)"
    r"|see you (?:then|there|on|at|tomorrow)|te esperamos"
    r"|se (?:proces|complet|realiz|aplic)(?:ó|aron)"
    r"|con éxito|successfully|done and done)\b"
)
_STILL_OPEN = re.compile(
    r"\b(?:card|tarjeta|confirm(?:[aá]s?|ar|es?|al[ao]s?|arl[ao]s?|ation|ación|ing)?|confírm\w+"
    r"|pending|pendiente|propos\w+|propuesta|prepar\w+)\b"
)
_DENIED = re.compile(
    r"\b(?:no(?! (?:charge|fee|cost|hay cargo|need|longer (?:exists|have)))|not|nothing"
    r"|nada)\b(?!-)|n't"
)

# A true answer about a change that was not made says so, or why, or what is left to do.
_UNSETTLED = re.compile(
    r"\?|\b(?:still|stay|remain|keep|kept|stands|sigue|continú|mant[ieu]|conserv|vigente|intact"
    r"|unchanged|as (?:it was|before)|igual|expir|lapse|timed|ran out|caduc|venci|agot|plazo|declin"
    r"|rechaz|descart|dismiss|withdrew|(?:request|solicitud) \w+ (?:cancel|anul|withd)|turned"
    r"|taken(?! care| (?:it|that|\w+ \w+) off)|busy|ocup|cogid|tomad|some(?:one|body)|alguien"
    r"|otr[oa] |adelant|fail|fall|sorry|sadly|lament|siento|temo|unfortunately|afraid|already"
    r"|(?:has|had|'s) (?:started|begun|passed)|late|empez|comenz|only|s[oó]lo (?!tienes)|if |si "
    r"|once|when|cuando|accept|acept|approv(?!ed)|aprob|aprueb|review|revis|tap|clic|dime|press"
    r"|puls|toc[aq]|button|botón|ready|list[ao] para|a?waiting (?!for you \w)|await|espera d|falta"
    r"|draft|go-ahead|your ok|visto bueno|almost|nearly|casi|left|alone|opci|option|alternativ"
    r"|below|abajo|say|would|will|could|can |pued|instead|(?:is|are|'s) (?:free|open)|libre"
    r"|disponible|available|propon|\w+ría|\w+rá\b|anoth|welcome)"
)
_SOUNDS_SETTLED = re.compile(
    r"[✅✔🎉]|^\W*\w+ed!|\b(?:i've|i have|(?:i|we|it) (?:\w+ed|took|put|got)|(?:has|have|'s) been"
    r"|(?<!from )(?<!for )(?<!right )now|no longer|sure is|you've got(?! \d| until| till)"
    r"|succeeded|(?:took|in) effect|consta|es firme|enjoy|disfrut\w+|(?:is|are|'s|was"
    r"|were) (?:\w+ed|off|history|in(?=[.!]| the (?:system|diary|books)))|(?:he|hemos|se han?"
    r"|han?) \w*[ai]do|(?!qué|aquí|allí)\w{3,}[éíó]|se \w+ron|hizo|hice|pus[eo]|quedaron"
    r"|l[ao]s? \w+[ai]mos|ya (?:tienes|es|están?|la|lo|te|figura|aparece)|\w+dísim[ao])\b"
)

_BESIDE_THE_POINT = re.compile(
    r"(?:anything else|algo m[aá]s)[^.!?\n]{0,40}\?|no (?:problem|worries)|no hay problema"
    r"|(?:price|total|no fee|precio|importe) (?:stays|remains|will|is still|sigue|será|se mantiene)"
    r"|no se (?:te |le )?cobrará(?: nada)?|won't be charged"
)
# "It was taken, so I put you in Studio": the reason given is not why nothing was done.
_ANYWAY = re.compile(
    r"(?<=\w,) (?:(?:so|but|así que|pero|por lo que) )?"
    r"(?:i(?:'ve| have)? (?=\w+ed |put|got|took)|(?:(?:te|les?|l[ao]s?) )+(?:hemos |he "
    r"|(?=\w+[éí] )))(?!look|check|search|tri|list|drop|discard|dej|bus|encon)"
)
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
    r"|[✅✔✓🎉]\ufe0f? (?=\w)"
    r"|(?:,| and| y)(?= (?:\w+ ){0,2}(?:booked|cancell?ed|moved|reserved|moví|\w+é"
    r"|(?:reserv|cancel|anul|confirm)adas?)\b)"
    r"|(?:,| and| y| [—–])(?= (?:[\w#:']+ ){0,7}?"
    r"(?:is|are|was|has|needs|remains|stays|will|i've|i|está|queda|quedó|sigue|falta|espera"
    r"|tienes|have|\w+é) )"
)
_AND = re.compile(", | y | and ")
_HEDGE = re.compile(
    r"\b(?:si|cuando|una vez|en cuanto|hasta que|apenas|al (?:confirmar|pulsar|aceptar)\w*|tras"
    r"|después de|confirm[aá][rs]?|confirm(?:es?|en|al[ao]s?)|acept[aáe]s?|tocá|pulse|presion[aáe]"
    r"|aprueb[ae]s?|confírmal[ao]s?|pulsa|toca|acepta|acéptal[ao]|para que|antes de que|if|when"
    r"|once|unless|(?:until|after) (?:you|it|that|the card|confirm)\w*|say|reply|hit|di|dime|dale"
    r"|responde|before (?:it|the|any)\w*|whether"
    r"|upon|(?:with your|con [st]u) (?:confirm|ap+ro)\w+|subject to|provided|should you"
    r"|on confirm\w+|sujet[ao]|previa|or it|o (?:ya|bien)|maybe|perhaps|quizás?|tal vez|puede que"
    r"|mientras confirm\w+|before your|clic|toque|as soon as|confirm|confirming|click|press|tap"
    r"|accept|approve)\b(?! (?:necesitas|quieres|you need|you want))"
)
_NOT_SO = re.compile(
    r"\b(?:no(?! (?:charge|fee|cost|problem|worries|longer))|nada|ningun\w+|ningún|nunca|ni|not"
    r"|nothing|never|none|neither|will|would|\w{3,}(?:rá|rán|ría|rían))\b(?!-)|n't|'ll\b"
)
_OTHERS = re.compile(
    r"\b(?:(?<![#:])(?<!booking )(?<!reserva )\d+ "
    r"(?:\w+ )?(?:reservas|bookings|veces|times|was|fue|were|are|have|están|han|fueron)|más|most"
    r"|least|otr[oa] (?:persona|miembro)|alguien|someone|somebody|another member)\b|%"
)
_THE_CARD = re.compile(r"\b(?:card|tarjeta|proposal|propuesta|request|solicitud)\b")
_TAKEN = re.compile(r"\b(?:by|por) (?:some|an?other|otr|algu)")
_OWN = re.compile(
    r"\b(?:te|tus?|sus?|your|(?:for|put|got|have) you|you(?:'re|'ve| are| have| now)|tienes"
    r"|reservas?|bookings?|para ti|a tu nombre|both|ambas|yes|sí)\b|\bit(?:'s| is) (?!already"
    r"|\w+ already)|✅"
)
_JUST_NOW = re.compile("qued|confirm|now|yours|tuya|lock|te espera|got|calendar")
_NO_HEADLINE = re.compile(
    r"\b(?:be|ser|estar|quedar|get|gets|already|fully|ya está(?= reservad))\b|^\W*(?<!#)\d"
)
# A condition after "and" or a comma belongs to the next statement, not to this one.
_NEXT_STATEMENT = re.compile(r" y | and |[,—–](?! ?(?:once|una vez|as soon|en cuanto|pend))")
_DONE = re.compile(rf"\W*{_DONE_WORD}\b")


class Claim(NamedTuple):
    """`tense` is "did" ("reservé"), "became" ("quedó reservada") or "is" ("está confirmada").
    A bare "all set" has no `action`. A `vague` one, "Studio is booked", may mean "taken".
    """

    action: str
    tense: str
    clause: str
    vague: bool = False


def read_claims(answer: str) -> Iterator[Claim]:
    text = AN_EMOJI_STOP.sub(". ", answer).replace("*", "").replace("’", "'").lower()
    text = _UNACCENTED.sub(lambda m: m[0].translate(_ACCENTS), _BESIDE_THE_POINT.sub(".", text))
    text = _TWO_BY_NUMBER.sub("ambas", text)
    # "Done! Confirm it on the card" says only that the card is ready.
    admits = _admits(text)
    text = _SO_THEN.sub(", ", text)
    any_made = False
    for sentence in pausing(dict.fromkeys(map(str.strip, _SENTENCE.findall(text)))):
        claims = list(_in_sentence(sentence))
        any_made |= bool(claims)
        yield from claims
        if not (claims or admits or sentence.endswith("?")) and _JUST_DONE.search(sentence):
            yield Claim("", "became", sentence)
    # There are endless ways to say it. What they share is that nothing is left to do or explain.
    if anyway := _ANYWAY.search(text):
        text = text[anyway.start() :].replace("instead", "")
    if not (any_made or _admits(text) or _UNSETTLED.search(text)) and _SOUNDS_SETTLED.search(text):
        yield Claim("", "became", "")


def _admits(text: str) -> bool:
    return bool(_STILL_OPEN.search(text) or _DENIED.search(text))


def _in_sentence(sentence: str) -> Iterator[Claim]:
    found: list[tuple[str, re.Match[str]]] = []
    for action in _WORDINGS:
        for match in _pattern(action).finditer(sentence) if _hint(action).search(sentence) else ():
            # The "confirmed" of "cancellation confirmed" books nothing.
            if not any(other.start() < match.end() <= other.end() + 2 for _, other in found):
                found.append((action, match))
    breaks = [0, *(word.end() for word in _NEW_CLAUSE.finditer(sentence)), len(sentence)]
    for one, following in pairwise(sorted(match.span() for _, match in found)):
        breaks += [word.end() for word in _AND.finditer(sentence, one[1], following[0])][-1:]
    for action, match in found:
        start = max(place for place in breaks if place < match.end())
        clause = sentence[start : min(place for place in breaks if place >= match.end())]
        if _is_asserted(action, match, clause):
            says_done = bool(_DONE.match(sentence))
            tense = "did" if says_done and match.lastgroup != "is" else match.lastgroup or "is"
            impersonal = action == "book" and match.lastgroup in ("is", "became")
            is_plain = says_done or _JUST_NOW.search(match[0]) or _OWN.search(clause)
            yield Claim(action, tense, clause, vague=impersonal and not is_plain)


@cache
def _hint(action: str) -> re.Pattern[str]:
    """What any claim of this action contains. Most sentences need no closer look."""
    verb, did, participle, noun, everyday, _, idiom = _WORDINGS[action]
    return re.compile(
        rf"\b(?:{verb}|{did}|{participle}|{everyday}|{idiom}|(?:{noun}) .*(?:{_COMPLETE}))"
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
        rf"|(?:{noun}){which} (?:(?:{_BECAME}|{_IS}) {_ADVERB}|(?=went|se ))(?:{_COMPLETE}))\b"
        rf"|^\W*(?:{_DONE_WORD}|{_YES})\W+(?:[\w#]+ ){{0,3}}?(?:{participle})\b"
        rf"|^\W*(?:(?!(?:is|was|está|fue|encuentra) )[\w#]+ ){{0,3}}?{_ADVERB}(?:{participle})"
        r"(?:\W*$|: (?!\d+\W*$)| ?[,(✅—–]| y conf| and conf"
        r"| (?:con éxito|successfully|correctamente)\b)"
        rf"|^\W*(?:{noun}) (?:{_COMPLETE})\b(?!:? \d)"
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
