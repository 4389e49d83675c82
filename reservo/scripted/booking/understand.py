"""Reading one request by itself, with nothing taken from earlier turns."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import lru_cache
from typing import Literal

from reservo.language.consent import Consent, read_consent
from reservo.language.numbers import ordinal, with_digits
from reservo.language.text import STOP_WORDS, Lang, word_set
from reservo.language.when import is_time_word, read_when, unreadable
from reservo.language.when.reading import Period
from reservo.scripted.booking import intents
from reservo.scripted.booking.intents import Intent
from reservo.scripted.booking.names import ROOM, Names, mask
from reservo.scripted.cues import Cue, is_elsewhere, plain

Preference = Literal["cheapest", "biggest"]
LAST = -1


@dataclass(frozen=True)
class When:
    """More than one day or start means that the words allow each of them."""

    days: tuple[date, ...] = ()
    starts: tuple[time, ...] = ()
    lengths: tuple[int, ...] = ()  # minutes
    end: time | None = None
    period: Period | None = None
    shift: int = 0  # minutes later than it was
    stretch: int = 0  # minutes longer than it was


@dataclass(frozen=True)
class Which:
    """What singles out one of the member's bookings."""

    number: int | None = None
    room: str | None = None
    when: When = When()
    place: int | None = None


@dataclass(frozen=True)
class Ask:
    text: str
    intent: Intent | None = None
    rooms: tuple[str, ...] = ()
    tiers: tuple[str, ...] = ()
    when: When = When()
    unclear: frozenset[str] = frozenset()  # "day" or "time", if one was given that cannot be
    people: int | None = None
    preference: Preference | None = None
    which: Which = Which()
    number: int | None = None  # a number by itself, whose meaning depends on what was asked
    place: int | None = None  # "the second one"
    consent: Consent | None = None
    off_topic: bool = False

    @property
    def has_details(self) -> bool:
        named = self.rooms or self.tiers or self.people or self.preference or self.unclear
        picked = self.number is not None or self.place or self.which != Which()
        return bool(named or picked or self.when != When())


_NOT_PEOPLE = r"(?![\d:./]| ?(?:h|hs|hrs?|horas?|hours?|min\w*|[ap]\.?m|st|nd|rd|th|d[ai]\w+|y media|and a half|(?:to|a|-) ?\d|o'?clock)\b)"
_PEOPLE = re.compile(
    r"(\d{1,4}) ?(?:personas?|people|persons?|pax|ppl|asistentes|invitados|guests|attendees|of us|plazas|puestos|seats)\b"
    rf"|\b(?:somos|seremos|vamos a ser|we are|we're|we'll be|(?:grupo|equipo) de|(?:group|team|party) of|quepan|fits|seats|para|for) (\d{{1,4}})\b{_NOT_PEOPLE}"
)
_BOOKING_NUMBER = re.compile(
    r"(?:# ?|\b(?:reserva|booking|reservation|numero|number|no\.|id|cancela|cancel|move|(?<!a )la) )"
    rf"(\d{{1,9}})\b(?![:./-]\d| ?(?:h|horas?|hours?|[ap]m|de \w+o)\b)"
)
_BARE_NUMBER = re.compile(
    r"(?:(?:la|el|the|opcion|option|numero|number|mejor|unas|#) )*(\d{1,9})(?: por favor| please)?"
)
_CHEAPEST = Cue(
    r"barat\w+, economic\w+, pequen\w+, chica, cheap\w*, small\w*, cualquier\w*, any(one)?$, whichever, da igual"
)
_BIGGEST = Cue(r"grande, amplia, big\w*, large\w*")
_LAST_ONE = Cue(r"ultim[ao], last( one)?$, last (booking|option)")
_NEXT_ONE = Cue(
    r"(proxima|siguiente|next|upcoming) (reserva|cita|reunion|booking|reservation|meeting|one)"
)
_LATER = Cue(r"retras\w+, atras\w+, aplaz\w+, pospon\w*, postpone, push\w*, delay")
_EARLIER = Cue(r"adelant\w+, forward")
_LONGER = Cue(
    r"(alarg|ampli|extiend|extend)\w*(?!.* (a|to) \d), (horas?|minutos) mas(?! t), more (hours?|minutes), longer, (otra|another|extra) (media )?(hora|hour)"
)
_SHORTER = Cue(r"(acort\w+|shorten)(?!.* (a|to) \d), (horas?|minutos) menos, shorter, hours? less")
_DESTINATION = re.compile(r" (?:al|para|por|to|a(?! las? \d))(?= |$)")
_NEW_TIME = re.compile(r" a(?= las? \d)")
_WANT_TO = re.compile(r"^.*?\b(?:want|like|need|have|possible|going) to\b|por favor")
_CORRECTION = re.compile(
    r"\b(?:en (?:vez|lugar) del?|instead of|rather than|, not) [^,]*|^no (?:el|a las|la) [^,]*(?:,|sino)"
)
_FILLER = word_set("""
    mejor pero entonces vale ok okay bueno pues solo favor porfa sea sean seria serian que tal mas
    prefiero quiero puede ser dejalo hazla hazlo ponla ponlo perdon digo dije opcion plan sala vez
    lugar somos seremos barata grande pequena economica mismo misma otra otro gracias verdad realidad
    actually instead make then just rather prefer better maybe sorry meant mean lets say option one
    room tier same cheapest cheaper biggest bigger smaller thanks yes yeah wait works fine ill take
    whats about hmm mmm tipo como cuanto much cuesta sale saldria costaria cost price precio long
""")


@lru_cache(maxsize=2048)
def understand(message: str, names: Names, now: datetime, lang: Lang) -> Ask:
    masked = mask(message, names)
    cued = plain(masked.text)
    text = _CORRECTION.sub(" ", with_digits(re.sub(r"([§¤])\1+", r"\1", masked.text), lang))
    intent = intents.read_intent(cued)
    rooms, which = masked.rooms[: text.count(ROOM)], Which()
    if intent in ("move", "cancel"):
        old, text = _old_and_new(text) if intent == "move" else (text, "")
        which = _which(old, rooms if ROOM in old else (), now, lang)
        rooms = rooms[old.count(ROOM) :]
    elif number := re.search(r"# ?(\d{1,9})\b", text):
        which = Which(int(number[1]))

    people = _PEOPLE.search(text)
    bare = _BARE_NUMBER.fullmatch(plain(text))
    ask = Ask(
        text=cued,
        intent=intent,
        rooms=rooms,
        tiers=masked.tiers,
        when=_relative(_when(text, now, lang, lengths_only=intent == "quote"), cued),
        unclear=frozenset(unreadable(text, now, lang)),
        people=int(people[1] or people[2]) or None if people else None,
        preference="cheapest" if _CHEAPEST(cued) else "biggest" if _BIGGEST(cued) else None,
        which=which,
        number=int(bare[1]) if bare else None,
        place=_place(plain(text)),
        consent=read_consent(message),
    )
    if intent or (ask.has_details and _only_details(cued, ask)):
        return ask
    if intents.asks_price(cued) and _only_details(cued, ask):
        return replace(ask, intent="quote")
    small_talk = intents.read_small_talk(cued)
    return Ask(cued, small_talk, consent=ask.consent, off_topic=not (small_talk or ask.consent))


@lru_cache(maxsize=256)
def details(question: str, names: Names, now: datetime, lang: Lang) -> Ask:
    """The room, time or booking that a question for a specialist mentions."""
    masked = mask(question, names)
    text = with_digits(masked.text, lang)
    when, which = _when(text, now, lang, lengths_only=True), _which(text, masked.rooms, now, lang)
    return Ask(plain(masked.text), None, masked.rooms, masked.tiers, when, which=which)


def _only_details(text: str, ask: Ask) -> bool:
    """As in "mejor el jueves a las 5", but not "¿va a nevar el jueves?"."""
    known = (_FILLER, *STOP_WORDS.values())
    others = [
        word
        for word in with_digits(text, "es").split()
        if word.isalpha() and not is_time_word(word) and not any(word in words for words in known)
    ]
    return not is_elsewhere(text) and len(others) <= (3 if ask.rooms or ask.people else 1)


def _when(text: str, now: datetime, lang: Lang, lengths_only: bool = False) -> When:
    text = re.sub(r"\b(\d) (?:y|o|and|or) (?=\d ?(?:h|horas|hours)\b)", r"\1 h, ", text)
    text = re.sub(r"\b(?:otra|another|an extra) (?=hora|hour)", "1 ", text)
    if lengths_only:  # "10h" is ten o'clock anywhere but in a quote
        text = re.sub(r"(?<!las )(?<!a )\b(\d+) ?h\b", r"\1 horas", text)
    readings = read_when(text, now, lang)
    if re.search(r"\d{4}-\d\d-\d\d", text) and not re.search(r"\d ?[ap]\.?m\b", text):
        written = [r for r in readings if r.start and f"{r.start:%H:%M}" in text]
        readings = written[:1] or readings  # beside an ISO date, the clock has 24 hours
    if not readings:
        return When()
    first = readings[0]
    return When(
        days=tuple(dict.fromkeys(r.day for r in readings if r.day and r.day_stated)),
        starts=tuple(dict.fromkeys(r.start for r in readings if r.start and not r.shift)),
        lengths=tuple(dict.fromkeys(r.minutes for r in readings if r.minutes)),
        end=None if first.start else first.end,
        period=first.period,
        shift=first.shift or 0,
    )


def _relative(when: When, text: str) -> When:
    """After some verbs, a length is how much to shift or stretch by."""
    if not when.lengths or when.starts:
        return when
    minutes, rest = when.lengths[0], replace(when, lengths=())
    if _LATER(text) or _EARLIER(text):
        return replace(rest, shift=minutes if _LATER(text) else -minutes)
    if _LONGER(text) or _SHORTER(text):
        return replace(rest, stretch=minutes if _LONGER(text) else -minutes)
    return when


def _old_and_new(text: str) -> tuple[str, str]:
    """Cut "mueve la del sábado a las 10 al lunes" into the booking and where it should go."""
    text = _WANT_TO.sub("", text)
    if number := _BOOKING_NUMBER.search(text):
        return number[0], text[number.end() :]
    destination, new_time = _DESTINATION.search(text), _NEW_TIME.search(text)
    cut = destination or new_time
    if destination and new_time and not re.search(r"\bdel?\b", text[: new_time.start()]):
        cut = min(destination, new_time, key=lambda match: match.start())
    cut = cut or re.search(
        r" (?:by )?(?:\d+|media|half|an) ?(?:an )?(?:h|min)| hasta | until ", text
    )
    if not cut:
        return text, ""
    new = text[cut.start() :]
    return text[: cut.start()], re.sub(r"^ to (?=\d\d?(?::\d\d)?\W*$)", " at ", new)


def _which(text: str, rooms: tuple[str, ...], now: datetime, lang: Lang) -> Which:
    if number := _BOOKING_NUMBER.search(text):
        return Which(int(number[1]))
    cued = plain(text)
    when = _when(re.sub(r"\bde las\b", "a las", text), now, lang)
    place = 1 if _NEXT_ONE(cued) else None if when.days else _place(cued)
    return Which(None, rooms[0] if rooms else None, when, place)


def _place(text: str) -> int | None:
    if _LAST_ONE(text):
        return LAST
    words = [word for word in text.split() if word != "cuarto"]  # "y cuarto" tells the time
    return next(filter(None, map(ordinal, words)), None)
