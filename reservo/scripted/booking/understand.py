"""Reading one request by itself, with nothing taken from earlier turns."""

import re
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from reservo.language.consent import Action, read_consent
from reservo.language.numbers import CARDINALS, with_digits
from reservo.language.text import STOP_WORDS, Lang, word_set
from reservo.language.when import is_time_word, unreadable
from reservo.scripted.booking import intents
from reservo.scripted.booking.ask import Ask, Preference, When, Which
from reservo.scripted.booking.intent_cues import PRICE
from reservo.scripted.booking.references import old_and_new, read_place, read_which
from reservo.scripted.booking.times import as_a_change, read_times
from reservo.scripted.cues import Cue, is_elsewhere, plain
from reservo.scripted.names import ROOM, Masked, Names, mask

_TIME_UNIT = Cue(r"""
    h, hs, hrs?, horas?, hours?, min\w*, [ap]\.?m, st, nd, rd, th, dias?, days?, o'?clock
    y media, and a half, (to|a|-) ?\d+, de (?!nosotros)\w+(o|bre|il)
""")
_NOT_A_TIME = rf"\b(?![:/-]\d|\.\d| ?{_TIME_UNIT}\b)"
_HEADS = Cue(r"""
    personas?, asistentes, invitados, plazas, puestos
    people, persons?, pax, ppl, guests, attendees, of us, seats
""")
_PARTY_OF = Cue(r"""
    somos, seremos, vamos a ser, (grupo|equipo) de, quepan, para, pa
    we are, we're, we'll be, (group|team|party) of, fits, seats, for
""")
_PEOPLE = re.compile(
    rf"\b(?P<counted>[1-9]\d?\d?) ?{_HEADS}\b|\b{_PARTY_OF} (?P<party>[1-9]\d?\d?){_NOT_A_TIME}"
)
_LONE_NUMBER = re.compile(r"\D*\b(\d{1,9})\b[^\d%]*")
_CHEAPEST = Cue(r"""
    barat\w+, economic\w+, pequen\w+, chica, cheap\w*, small\w*, cualquier\w*, any(one)?$
    whichever, da igual, la que (sea|haya)
""")
_BIGGEST = Cue(r"grande, amplia, big\w*, large\w*")
_ALL_DAY = Cue(r"todo el dia, toda la (manana|tarde), (all|whole) (day|morning|afternoon)")
_SERIES = Cue(r"""
    (every|each|cada) (week|semana|day|dia|\w+day|lunes|martes|miercoles|jueves|viernes|sabado)
    todos los (dias|lunes|martes|miercoles|jueves|viernes|sabados|domingos), todas las semanas
    weekly, semanalmente, recurring, recurrente
""")
_RULED_OUT = re.compile(
    rf"\b(?:(?:room|anything) but|except|excepto|menos|que no sea) (?:the |la |el )?{ROOM}+"
)
_A_ROOM = re.compile(r"\b(?:[Ss]ala|[Rr]oom) ([A-ZÁÉÍÓÚ][a-zá-ú]+)|\bthe ([A-Z][a-z]+) room")
_A_TIER = re.compile(r"\b(?:plan|tier) (?!a |an |for |para )([^\W\d]+)|\b([^\W\d]+) tier\b")
_RETRACTED = re.compile(
    r"(?:\ben (?:vez|lugar) del?|\binstead of|\brather than|, not) (?:(?!\bto\b)[^,])*"
    r"|^not? (?:el|a las|la|on|at|quiero) [^,]*(?:,|sino|but)|(?:^|,)[^,]*\w no,"
    r"|\b(?:[^\W\d]+|(?:a las|at) [\d:]+)[,.]+ "
    r"(?:no|perd[oó]n|sorry),? (?:mejor|digo|i mean|wait)\b",
    flags=re.IGNORECASE,
)
_FILLER = word_set("""
    mejor pero entonces vale ok okay bueno pues solo favor porfa sea sean seria serian que tal mas
    prefiero quiero puede ser dejalo hazla hazlo ponla ponlo perdon digo dije opcion plan sala vez
    lugar igual somos seremos barata grande pequena economica mismo misma otra otro gracias verdad
    realidad actually instead make then just rather prefer better maybe sorry meant mean lets say
    option one room tier same cheapest cheaper biggest bigger smaller thanks yes yeah wait works
    fine ill take whats about hmm mmm tipo como cuanto much cuesta todo toda all whole sale saldria
    vale is costaria cost price precio long time again viene asap
""")


@lru_cache(maxsize=2048)
def understand(message: str, names: Names, now: datetime, lang: Lang, pending: Action) -> Ask:
    """`pending` is the open proposal's action: "cancélala" accepts one and refuses another."""
    masked = mask(_RETRACTED.sub(" ", message), names)
    if ruled_out := _RULED_OUT.search(masked.text):  # every room is offered, and none is picked
        masked = Masked(masked.text.replace(ruled_out[0], "room"), (), masked.tiers)
    cued = plain(masked.text)
    text = with_digits(re.sub(r"([§¤])\1+", r"\1", masked.text), lang)
    intent = intents.read_intent(cued)
    rooms, which = masked.rooms, Which()
    if intent in ("move", "cancel"):
        old, text = old_and_new(text) if intent == "move" else (text, "")
        which = read_which(old, rooms if ROOM in old else (), now, lang)
        rooms = rooms[old.count(ROOM) :]
    elif number := re.search(r"# ?(\d{1,9})\b", text):
        which = Which(int(number[1]))

    people = _PEOPLE.search(text)
    when = as_a_change(read_times(text, now, lang, lengths_only=intent == "quote"), cued)
    explained = people or "los 2" in text or replace(when, days=(), period=None) != When()
    lone = None if explained else _LONE_NUMBER.fullmatch(text)
    ask = Ask(
        text=cued,
        intent=intent,
        rooms=rooms,
        tiers=masked.tiers,
        when=when,
        unclear=_unclear(masked, text, now, lang) - ({"day"} if when.weeks else set()),
        people=int(people["counted"] or people["party"]) if people else None,
        preference=None if ruled_out else _preference(cued),
        which=which,
        number=int(lone[1]) if lone else None,
        place=read_place(plain(text)),
        consent=read_consent(message, action=pending),
    )
    small_talk = intents.read_small_talk(cued)
    if intent or (ask.has_details and _only_details(ask) and small_talk not in ("human", "bye")):
        return ask
    if PRICE(cued) and not _strange_words(cued) and not re.search(r"\d", text):
        return replace(ask, intent="quote")
    return Ask(
        cued, consent=ask.consent, small_talk=small_talk, off_topic=not (small_talk or ask.consent)
    )


@lru_cache(maxsize=256)
def details(question: str, names: Names, now: datetime, lang: Lang) -> Ask:
    """The room, time or booking that a question for a specialist mentions."""
    masked = mask(question, names)
    text = with_digits(masked.text, lang)
    when, which = (
        read_times(text, now, lang, lengths_only=True),
        read_which(text, masked.rooms, now, lang),
    )
    return Ask(plain(masked.text), None, masked.rooms, masked.tiers, when, which=which)


def _preference(text: str) -> Preference | None:
    return "cheapest" if _CHEAPEST(text) else "biggest" if _BIGGEST(text) else None


def _unclear(masked: Masked, text: str, now: datetime, lang: Lang) -> frozenset[str]:
    parts: set[str] = {*unreadable(text, now, lang)}
    parts |= {part for part, cue in (("time", _ALL_DAY), ("series", _SERIES)) if cue(text)}
    for part, known, naming in (("room", masked.rooms, _A_ROOM), ("tier", masked.tiers, _A_TIER)):
        name = naming.search(masked.text)
        if name and not known and _strange_words(plain(name[1] or name[2])):
            parts.add(part)
    return frozenset(parts)


def _only_details(ask: Ask) -> bool:
    """As in "mejor el jueves a las 5", but not "¿va a nevar el jueves?"."""
    allowed = 3 if ask.rooms or ask.people else 1
    return len(_strange_words(ask.text)) <= allowed and not is_elsewhere(ask.text)


def _strange_words(text: str) -> list[str]:
    known = (_FILLER, *STOP_WORDS.values(), CARDINALS)
    unlisted = (word for word in text.split() if not any(word in words for words in known))
    return [word for word in unlisted if word.isalpha() and not is_time_word(word)]
