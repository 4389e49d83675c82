"""The vocabulary of yes and no: folded, and with no apostrophes."""

from enum import Enum, auto

from reservo.language.text import word_set


class Role(Enum):
    YES = auto()
    SURE = auto()  # a yes by itself, but only emphasis beside a no: "claro", "claro que no"
    NO = auto()
    NOT = auto()  # refuses, and turns what follows around: "not right"
    HEDGE = auto()  # may soften a no, but spoils a yes: "creo que no", "creo que sí"
    FILLER = auto()
    UNKNOWN = auto()


def _any_of(phrases: str) -> str:
    return "|".join(phrase.strip() for phrase in phrases.split(","))


SIGNS = {
    **dict.fromkeys([*"👍👌✅✔☑🆗🙌👏💯🤝", "+1"], "ok"),
    "100%": "totally",
    **dict.fromkeys("👎❌✖🚫⛔🛑✋🖐", "nope"),
    **dict.fromkeys([*"🙏😊🙂😀😃😄😁😉🎉❤", ":)"], "thanks"),
}

# Set phrases, as regular expressions. They are tried in this order, before single words.
PHRASES = {
    Role.UNKNOWN: _any_of("""
        (quiero|want to|like to) (reservar|book|reserve|cancelar|cancel|mover|cambiar|move)$,
        (dont|do not) (mind|care|know), no idea, mi reserva, not bad, no esta (nada )?mal,
        no (me )?importa, esta confirmad[oa], (one|a) (sec|second|moment), let me, dejame,
        good to know, (cant|cannot) (wait|complain)
    """),
    Role.HEDGE: _any_of("""
        (im|i am|were|we are) (good|fine|ok|okay|all set)(?! with), estoy bien, for now,
        (right|just) now, at (this|the) (time|moment), this time,
        (por|de|en) (ahora|(el |este )?momento), esta vez, after all, lo siento, me temo,
        (maybe|perhaps) (later|not|another time|next time), (some )?(another|other) time,
        (en )?otro momento, otra vez sera, try again, nothing (else|more), (but )?thanks anyway,
        de tod[oa]s (modos|formas|maneras),
        (?<=gracias )igual, (?<=not )today, (?<=no )hoy$, (hoy|ahorita)(?= no$),
        tal vez, leaning( towards?)?
    """),
    Role.NOT: _any_of("en (vez|lugar) de, instead of, rather than, anything but, less than"),
    Role.NO: _any_of("""
        (you got|youve got|you have) (it|that|this) (all )?wrong, no thanks?( you)?$,
        no way( jose| (thats|that is|its|it is) \\w+)?, no chance, not a chance,
        out of the question, by no means, never ?mind, forget (about )?(it|that), no need,
        changed my mind, (scratch|scrap|skip|drop) (it|that), far from (the )?\\w+,
        ni (hablar|loc[oa]|de broma|de cona|en broma|pensarlo), de (ningun[a]? \\w+|eso nada),
        no truth( to it)?, in a million years, (go|going) with no, makes no sense,
        not something i (want|need), missed( it)?, para nada, en absoluto, que va, nada de eso,
        hold off, (way|completely|totally) off, count me out, made (that |it )?up,
        (i )?doubt (it|that|so|thats \\w+), the opposite( of \\w+)?,
        (couldnt|could not) be more wrong, ni de \\w+, mejor (luego|despues), off the mark,
        in your dreams, fat chance, te equivocas, dejalo (asi|estar), thumbs down, no hace falta,
        no es necesario, me arrepenti, cambie de (idea|opinion), uh uh, nuh uh
    """),
    Role.YES: _any_of("""
        go (ahead|for it|on), (lets )?do (it|that|this|so), please do$, ^(go|y)$, (a|good to) go,
        buena idea, lets go, carry on, make it (so|happen), (ill|i will|well|we will) take it,
        (sounds like|thats) a plan, you (bet|got it|betcha), why not, no (problem|worries),
        by all means, all right, uh huh, (thats|that is) it, that (will|would) do, thatll do,
        (spot|right) on, very well, a fact, the (case|truth), green light, thumbs up, makes? sense,
        (?<=say )so, (?<!not )(not|isnt|arent) (wrong|false|incorrect), ^(i do|i am|it is|i would)$,
        (i would|id) (like|love) (that|it|to$), (want|like|love|need) (it|that|this),
        (that|it) (would|will|should) work, de una( vez)?, de acuerdo, asi es, eso es$, eso mismo,
        ^como no$, por ?que no$, tal cual, (sin|no hay) problemas?,
        me (sirve|gusta|encanta|encantaria|gustaria$|late|tinca|cuadra|conviene|interesa),
        (me )?l[ao] (quedo|tomo|quiero), trato hecho, vamos (alla|con eso), de (lujo|diez),
        esta (bien|bueno), (?<=si )quiero( hacerlo)?, quiero eso, checks? out, nailed it,
        hit the nail on the head, (go|going) (through )?with (it|that|this|yes),
        (lock|put|pencil|send) it (in|through), on board, (count|sign) me (in|up), im in$, in order,
        (?<=it is )so$, (cant|cannot) argue, no objections?, (couldnt|could not) agree more,
        what (i|we) (want|wanted|meant|need|asked for|said), on the money, (ten|10) (four|4),
        okey makey, okie doke, (youve|you have) got it, dead on,
        thats the one( i (meant|want\\w*))?, lo que (quiero|queria|necesito|buscaba|pedi),
        (tienes|tiene|llevas) (toda la )?razon, en orden, de perlas, how it (is|goes),
        speak the truth, que asi sea, buen plan, asi mismo, por supuestisimo, me apunto,
        cuenta conmigo, i believe so, you (said|know) it$, (?<=yes )you (may|can)$,
        in (full |complete )?(agreement|favou?r), (?<!not )(ok|okay|fine|good|happy) with (it|that),
        (the one|what) i (meant|wanted|(was|am) (thinking|looking for)|had in mind), go right ahead,
        guessed (right|it), holds? (true|up|water), (understood|heard)( me)? (correctly|right),
        (puedes|vamos a|quiero) hacerlo, lo (hago|hare), me viene bien, (all|im) for (it|that),
        (im|i am) (down|game), bring it on, (get|have) it done, will do,
        (sounds|seems) (reasonable|fair), es[ae] mism[ao], fair enough,
        (should|will|would) do( it)?$, just the thing
    """),
    Role.SURE: _any_of("""
        of course, for sure, sure thing, (no|without( a)?) (doubt|question), por supuesto,
        desde luego, sin (ninguna |lugar a )?dudas?( alguna)?, faltaba mas, a huevo, de ley
    """),
    Role.FILLER: _any_of("""
        por favor, por fa, thank you, (a|an|my|the)( final)? (answer|response|reply|vote),
        mi respuesta, what you( have|ve|re| are)?( just)? (said|say|saying|told me),
        (turns out|happens|appears|seems) to be,
        i think(?= (thats|that is|its|it is|youre|you are) ), in fact, (one |a )?hundred percent,
        a lot, at all, (the|this|that) (booking|reservation|room|one|change),
        (la|esa|esta) (reserva|sala), el cambio, a mi, asi que,
        (for|por) (your|the|all your|tu|su|la) (help|ayuda),
        (but )?i appreciate (it|that|the offer), (sounds?|looks?|seems?) like, como (esta|estaba)$,
        as (it )?(is|was)$, (suena|parece) como( un)?, (lets|ill) go with, would have to,
        id have to, una?(?= YES), (want|like|love) to(?= YES| say| confirm| accept| agree| proceed),
        for real, con(?= la reserva| FILLER| eso| ello| esto), on (that|this)( one)?,
        (?<=wrong )one,
        (?<=right )one, (?<=true )one, (?<=false )one, (that|this) one, big fat,
        (give|have) my(?= approval),
        (that |which )?you( have|ve)?( just)? (gave|made|provided|stated|mentioned|told)( me)?,
        to (the best of )?my knowledge, in my (opinion|view), (in|with) that$, (tell|telling) you,
        an?(?! (room|booking|reservation|table|new))
    """),
}

WORDS = {
    Role.YES: word_set("""
        yes yeah yea yeh yah yep yup yess aye ok okay okey oki okie dokie dokey k kk alright
        alrighty fine good great perfect awesome excellent cool nice wonderful fantastic lovely
        brilliant super right correct true accurate factual valid affirmative positive confirm
        confirmed agree agreed accept accepted approve approved proceed continue deal done works
        roger bingo yas amazing terrific splendid superb fabulous sweet ideal acceptable proper
        truth truthful legit concur affirm granted okeydokey yessir yeppers yeap ye gladly aight oui
        si sii sip sipi sep simon dale vale va sale venga vamos bueno bien listo hecho perfecto
        perfecta genial excelente estupendo fenomenal fantastico magnifico barbaro chevere bacan
        bacano guay joya orale andale hagale okis oka correcto correcta cierto verdad verdadero
        exacto afirmativo confirmo confirma confirmar confirmado confirmamos confirmala confirmalo
        confirme acepto acepta aceptar aceptado apruebo aprobado adelante procede proceda procedamos
        continua continuar hazlo hazla hagalo hacelo hagamoslo conforme funciona funcionaria sirve
        buenisimo increible maravilloso encantado encantada afirmo camara sigue siga sigamos tira
        hagamosle arre mhm mhmm yuh suits happy satisfied agreeable honest verified righto fact
        facts approval correctly correctamundo affirmed affirmatively affirmation yessiree aja sipo
        vava okidoki fabuloso espectacular chido regio afirmativamente aceptamos valido veridico
        authentic genuine undeniable indisputable satisfactory suitable outstanding grand marvelous
        marvellous excellente yus yesh yeppp amen
    """),
    Role.SURE: word_set("""
        sure absolutely definitely certainly indeed exactly precisely surely obviously undoubtedly
        certain confident unquestionably undeniably totally positively assuredly naturally clearly
        ciertamente evidentemente indudablemente claro seguro segura obvio obviamente exactamente
        efectivamente definitivamente absolutamente totalmente ya
    """),
    Role.NO: word_set("""
        nope nop nah naw nay n negative negatory false falsehood lie untrue wrong incorrect
        inaccurate invalid erroneous mistaken disagree decline declined deny denied reject rejected
        refuse bad bogus fake nonsense impossible unacceptable improper mistake error naur noway
        stop abort discard pass nevermind nel nones nanay negativo falso incorrecto incorrecta mal
        equivocado rechazo rechaza rechazar rechazado rechazala rechazalo descarta descartar
        descartala descartalo olvidalo olvidala olvidate imposible mentira erroneo niego denegar
        denegado detente alto negar paso dejalo tampoco ninguno ninguna misunderstood misheard lying
        lies faulty flawed fallacy fictitious incorrectly nix veto disapprove refute unwanted
        terrible awful horrible equivocas equivocaste falsa erronea object neither none misinformed
        fiction baloney rubbish wrongly falsely unnecessary
    """),
    Role.NOT: word_set("""
        no not dont didnt doesnt isnt wasnt arent aint wont wouldnt shouldnt couldnt cant cannot
        never nunca jamas
    """),
    Role.HEDGE: word_set("""
        think guess what mean meant asked wanted afraid sorry actually rather prefer want need like
        happening interested anymore yet work go way anything possible creo mejor prefiero quiero
        necesito perdon disculpa todavia aun nada hagas posible puedo continues sigas procedas
        necessary leave diria quizas quiza hmm hm
    """),
    Role.FILLER: word_set("""
        please pls plz thanks thx ty cheers i im id ill am we you youre it its that thats this is
        are was be would will can do does to for me us with by about and then so very much quite
        really just all most completely entirely sounds looks seems oh ah well hell heck sir maam
        say said saying believe know statement answer response now big definite hard firm resounding
        the of as from must shall should have got going ive thatd itd thatll itll vote choose feel
        information info assessment assumption idea plan thing everything pretty truly perfectly too
        also indeedy here there bro dude man mate buddy friend lol haha y porfa seria estaria
        porfavor porfis xfa gracias muchas muchisimas mil muy que es esta estoy eso esa ese esto
        todo te lo la por para mi suena parece viene pues entonces ahora senor senora po dije digo
        dicho he hare respuesta buena super bastante completamente realmente amigo amiga tio tia che
        wey parce hombre jaja contigo usted nomas asi sound look seem appears has appear captain
        boss madam consider lets mine decision choice conclusion claim point siree gonna wanna
        theres reply verdict sentence remark assertion stated erm um umm uh eh job ahh ohh wow
        hey gosh gee damn darn aw dear kindly simply honestly plain flat lots tons loads beyond
        overall pal bud babe guys folks yo vos ustedes compa pana guey
    """),
}

# After one of these, a negated clause is a change, a doubt or a question, and not a plain no.
GOES_ON = word_set("""
    but instead only unless if when why how where which who other another different until before
    know understand see find get tell remember certain decided decide mind care problem worry show
    showing come coming make pay charge charged have room booking reservation bigger smaller cheaper
    pero sino solo cuando cuanto como donde cual otra otro distinta se entiendo entendi veo aparece
    sale acuerdo recuerdo queda importa llego cobran cobren sala reserva grande barata preocupes
""")

_BOOK = word_set("""
    book reserve reserva reservar reservala reservalo reservamela reservamelo reservarla reservarlo
    reservela reservemos agendala agendalo apartala apartalo
""")
_CANCEL = word_set("""
    cancel delete remove cancela cancelar cancelala cancelalo cancelarla cancelarlo cancelela
    anula anular anulala anulalo anularla borrala borralo eliminala eliminalo
""")
_MOVE = word_set("""
    move reschedule mueve muevela muevelo mover moverla movela cambiala cambialo reprogramala
""")
_KEEP = word_set("keep leave deja dejala dejalo manten mantenla mantenlo mantener conservala")

# A verb accepts its own proposal and may refuse another. The forms that Spanish uses only after
# "no" ("no la canceles") are hedges, so they can never make a yes.
ACTION_WORDS = {
    "book": {Role.YES: _BOOK, Role.NO: _CANCEL, Role.HEDGE: word_set("reserves confirmes")},
    "cancel": {Role.YES: _CANCEL, Role.NO: _KEEP, Role.HEDGE: word_set("canceles anules borres")},
    "move": {Role.YES: _MOVE, Role.NO: _CANCEL | _KEEP, Role.HEDGE: word_set("muevas cambies")},
}
