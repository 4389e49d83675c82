"""Whether an answer says that something was done, without saying what.

There are endless ways to say it. But a true answer about a change that was not made says so, or
why, or what is left to do. So one that sounds settled, and does none of that, claims success.
"""

import re

from reservo.grounding.masks import any_of

LONGEST = 2000  # characters: a longer answer is about more than one change

_ADMITS = any_of(r"""
    card, tarjeta, confirm(?:[aá]s?|a?r|es?|ar?l[ao]s?|ation|ación|ing)?\b, confírm, pending,
    pendiente, propos, propuesta, prepar, tap\b, clic, press\b, puls[aeá], button, botón,
    as soon as, once you, you kept, mantuviste, conservaste,
    (?:not|nothing|never|none|neither|nada|nadie|nunca|ni|tampoco|ningun[ao](?= de))\b, \w+n't,
    (?<!ya )no\b(?!-| (?:charge|fee|cost|hay cargo|need|longer (?:exists|have)))
""")
_EXPLAINS = any_of(r"""
    stay, remains? \w, keep, kept, stands, still (?:on|have|got|book|act|in |yours|there), intact,
    unchanged, untouched, como est, as (?:it was|before), sigue, continú, mant[ieu], conserv,
    permanec, vigente, igual, expir, lapse, timed, ran out, caduc, venci, agot, plazo, se acab,
    se (?:nos |te )?pasó, declin, rechaz, descart, dismiss, withdrew, turned,
    (?:request|solicitud) \w+ (?:cancel|anul|withd), taken(?! care| (?:\w+ ){0,2}off), busy, ocup,
    cogid, tomad, some(?:one|body), alguien, anoth, otr[oa] (?!cosa), adelantaron, beat you, fail,
    fall, unsucc, sorry, sadly, lament, siento, temo, regret, unfortunately, afraid, already,
    (?:has|had|'s) (?:started|begun|passed), too late, es tarde, empez, comenz,
    accept(?!ed), acept(?!ó),
    approv(?!ed), aprob, aprueb, review, revis(?!ed), dime, say, toc[aq], ready, list[ao] para,
    waiting (?!for you \w), await, espera d, falta, draft, go-ahead, dale, decid, your call,
    over to you, (?:your|tu) (?:ok|yes|sí), visto bueno, almost, nearly, casi,
    left (?:it|that|your|the), alone, opci, option, alternativ, below, abajo,
    (?:is|are|'s) (?:free|open), libre, disponible, available, propon, welcome
""")
_NOT_YET = any_of(r"""
    (?:still|only|s[oó]lo|if|si|once|when|cuando|would|will|could|can|\w+'(?:ll|d))\b, pued,
    pod[eé]s, \w+r(?:ía|á)\w?\b, \w{4}aré, may\b, \d+ (?:was|were), found, checked, looked, lined,
    set up, encontr, busqué, miré, armé, localizado,
    (?:is|are) (?:charged|billed|priced|required|needed|included|quoted|based|limited)
""")
# Mostly the past tenses of any verb.
_SOUNDS_SETTLED = any_of(r"""
    i've, i have, (?:has|have|'s|'ve) been, ^(?:\w+,\s|just )?(?!based)\w{3,}ed\b(?! \w+:),
    (?:i|we|it|that)(?:'ve| have| just)? (?:\w+ed|took|put|got|did|went|cut|let|brought|made)\b,
    (?:is|are|'s|was|were) (?:all )?(?:\w+ed|off|history|official)\b,
    (?:is|are|'s) in(?:[.!]| the (?:system|diary|books)), (?<!from )(?<!for )(?<!right )now\b,
    no longer, sure (?:is|did), complete\b, succe, locked, done\b, sorted,
    you've got(?! \d| until| till), (?:took|in) effect, enjoy,
    (?:he|hemos|han?|fue|fueron) \w*[ai]d[oa]s?\b, (?!qué|aquí|allí)\w{3,}[éíó]\b, se \w+ron\b,
    acab[oa] de, (?:hizo|hice|hicieron|\w*pus[eo]|\w+duje)\b, (?:ya|te|l[aeo]s?) \w+[ai]mos\b,
    (?<!de )hech[ao]s?\b, ya (?:tienes|tenés|es|está[ns]?|la|lo|te|figura|aparece)\b,
    ya no (?:existe|figura|aparece|te q), disfrut, consta\b, es firme, garantiz, te espera, \w+dísim
""")
_JUST_DONE = any_of(r"""
    ^(?:(?:yes|yep|sí|ok)\W+)?(?:todo |ya |all |it's |that's )?(?:está |quedó )?
    (?:listo|hecho|está|quedó|done|sorted|success)(?:\W*$|[,:]| [-—–]),
    ^ye[sp]\W+it (?:is|did|was|has|worked)\W*$, all set, good to go, taken care of,
    (?:went|gone) through, todo (?:listo|en orden), see you (?:then|there|on|at|tomorrow),
    te esperamos, se (?:proces|complet|realiz|aplic)(?:ó|aron), con éxito, successfully,
    done and done
""")
_BESIDE_THE_POINT = any_of(r"""
    (?:(?:any|some)thing else|algo m[aá]s|otra cosa|rebook)[^.!?\n]{0,40}\?, no (?:problem|worries),
    no hay problema, (?:thanks|thank you) for confirming, gracias por confirmar,
    no tienes que hacer nada, (?:you owe|there's) nothing(?= more| else|\W*$),
    no se (?:te |le )?cobrará(?: nada)?, won't (?:be charged|pay anything),
    (?:price|total|no fee|precio|importe) (?:stays|remains|will|is still|sigue|será|se mantiene)
""")
# "It was taken, so I put you in Studio": the reason given is not why nothing was done.
_ANYWAY = re.compile(
    r"(?<=\w,) (?:(?:so|but|así que|pero|por lo que) )?"
    r"(?:i(?:'ve| have)? (?=\w+ed |put|got|took)|(?:(?:te|l[aeo]s?) )+(?:hemos |he |(?=\w+[éí] )))"
    r"(?!look|check|search|tri|list|drop|discard|dej|bus|encon)"
)


def sounds_settled(text: str) -> bool:
    """`text` is in lower case. "Done! Confirm it on the card" says only that the card is ready."""
    if len(text) > LONGEST:
        return False
    text = _BESIDE_THE_POINT.sub(".", text)
    if anyway := _ANYWAY.search(text):
        text = text[anyway.start() :]
    if _ADMITS.search(text):
        return False
    parts = [part.lstrip("¡✅✔🎉 ") for part in re.split(r"(?<=[.!;?]) |\n|, (?:and|y) ", text)]
    if any(_JUST_DONE.search(part) and "?" not in part for part in parts):
        return True
    if "?" in text or _EXPLAINS.search(text):
        return False
    ticked = re.search("[✅✔🎉]", text) and not _NOT_YET.search(text)
    return bool(ticked) or any(_SOUNDS_SETTLED.search(p) and not _NOT_YET.search(p) for p in parts)
