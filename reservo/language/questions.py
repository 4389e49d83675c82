"""Whether an answer asks something, so that a yes may not be meant for the card."""

import re
from collections.abc import Sequence
from datetime import datetime

from reservo.language.text import WORDS, Lang, word_set, words
from reservo.language.when import read_when

_SENTENCE = re.compile(r"¿[^?]*\?|[^.!?¿\n]+\??")
_OFFERS = {"instead", "prefer", "rather", "prefieres", "prefiere", "preferis"}

# "Shall I confirm it?" is the card's own question: one of these stems, and the words around it.
_ASSENT = ("confirm", "proce", "ahead", "adelante", "good", "ok", "right", "correct", "bien")
_VERBS = {"book": ("book", "reserv"), "move": ("mov", "muev"), "cancel": ("cancel", "anul")}

_INVITES = re.compile(r"\?|\b(?:yes|sí)\b", flags=re.IGNORECASE)
_CARD = word_set("card proposal tarjeta propuesta")
_DEADLINE = word_set("until before expires valid hasta antes vence caduca expira")
_SENTENCES_BACK = 6


def asks_something_else(answer: str, actions: set[str]) -> bool:
    stems = _ASSENT + tuple(verb for action in actions for verb in _VERBS.get(action, ()))
    for sentence in _SENTENCE.findall(re.sub(r"\]\([^)\s]*\)", "", answer)):
        said = words(sentence)
        pointed = [word for word in said if word not in WORDS["around assent"]]
        about_the_card = pointed and all(word.startswith(stems) for word in pointed)
        if (sentence.endswith("?") and not about_the_card) or _OFFERS.intersection(said):
            return True
    return False


def asks_about_another_slot(
    answer: str, slots: Sequence[tuple[str, str]], rooms: Sequence[str], now: datetime, lang: Lang
) -> bool:
    """In "Focus is cheaper. Shall I book it?", "it" is what was named last, which may not be
    among the card's `slots`: each a room and its local start."""
    sentences = _SENTENCE.findall(answer)
    asking = [n for n, sentence in enumerate(sentences, 1) if _INVITES.search(sentence)]
    for sentence in reversed(sentences[: max(asking, default=0)][-_SENTENCES_BACK:]):
        said = words(sentence[-500:])
        text = f" {' '.join(said)} "
        named = {
            at: room for room in rooms if (at := text.rfind(f" {' '.join(words(room))} ")) >= 0
        }
        fitting = [start for room, start in slots if not named or room == named[max(named)]]
        readings = [] if _DEADLINE.intersection(said) else read_when(sentence[-500:], now, lang)
        times = [
            (str(reading.day) if reading.day_stated else "", f"{reading.start or ''}"[:5])
            for reading in readings
            if reading.day_stated or reading.start
        ]
        if named or times:
            return not any(
                day in start and hour in start[11:]
                for start in fitting
                for day, hour in times or [("", "")]
            )
        if _CARD.intersection(said):
            break
    return False
