"""Reading which booking a request points at: "#21", "la del sábado", "the second one"."""

import re
from datetime import datetime

from reservo.language.numbers import ordinal
from reservo.language.text import Lang
from reservo.scripted.booking.ask import LAST, Which
from reservo.scripted.booking.times import read_times
from reservo.scripted.cues import Cue, plain

_BOOKING_CALLED = Cue(
    r"reserva, booking, reservation, numero, number, id, cancela?, move, (?<!\ba )la"
)
_BOOKING_NUMBER = re.compile(
    rf"(?:# ?|\b{_BOOKING_CALLED} )(?P<id>\d{{1,9}})\b(?![:/-]\d| ?h| ?[ap]m)"
)
_LAST_ONE = Cue(r"ultim[ao], last( one)?$, last (booking|option)")
_NEXT_ONE = Cue(
    r"(proxima|siguiente|next|upcoming) (reserva|cita|reunion|booking|reservation|meeting|one)"
)
_DESTINATION = re.compile(r" (?:al|para|por|to|a(?! las? \d))(?= |$)")
_NEW_TIME = re.compile(r" a(?= las? \d)")
_AMOUNT = re.compile(r" (?:by )?(?:\d+|media|half|an) ?(?:an )?(?:h|min)| hasta | until ")
_TO_AN_HOUR = re.compile(r"^(\D*) to (?=\d\d?(?::\d\d)?\W*$)")
_THE_BOOKING = Cue(r"(mi|la|my|the) (\w+ )?(reserva|booking|reunion|meeting), la del")
_WANT_TO = re.compile(r"^.*?\b(?:want|like|need|have|possible|going) to\b|por favor")


def old_and_new(text: str) -> tuple[str, str]:
    """Cut "mueve la del sábado a las 10 al lunes" into the booking and where it should go."""
    text = _WANT_TO.sub("", text)
    if number := _BOOKING_NUMBER.search(text):
        old, new = number[0], f"{text[: number.start()]} {text[number.end() :]}"
    else:
        old, new = text[: _cut(text)], text[_cut(text) :]
        if named_last := _THE_BOOKING(new):  # "adelanta una hora la reserva del sábado"
            old, new = new[named_last.start() :], new[: named_last.start()]
    return old, _TO_AN_HOUR.sub(r"\1 at ", new)


def _cut(text: str) -> int:
    destination, new_time = _DESTINATION.search(text), _NEW_TIME.search(text)
    if destination and new_time and not re.search(r"\bdel?\b", text[: new_time.start()]):
        return min(destination.start(), new_time.start())
    cut = destination or new_time or _AMOUNT.search(text)
    return cut.start() if cut else len(text)


def read_which(text: str, rooms: tuple[str, ...], now: datetime, lang: Lang) -> Which:
    if number := _BOOKING_NUMBER.search(text):
        return Which(int(number["id"]))
    cued = plain(text)
    when = read_times(re.sub(r"\bde las\b", "a las", text), now, lang)
    place = 1 if _NEXT_ONE(cued) else None if when.days else read_place(cued)
    return Which(None, rooms[0] if rooms else None, when, place)


def read_place(text: str) -> int | None:
    if _LAST_ONE(text):
        return LAST
    words = [word for word in text.split() if word != "cuarto"]  # "y cuarto" tells the time
    return next(filter(None, map(ordinal, words)), None)
