"""Whether an answer asks something, so that a yes may not be meant for the card."""

import re

from reservo.language.text import WORDS, words

_SENTENCE = re.compile(r"¿[^?]*\?|[^.!?¿\n]+\??")
_OFFERS = {"instead", "prefer", "rather", "prefieres", "prefiere", "preferis"}

# "Shall I confirm it?" is the card's own question: one of these stems, and the words around it.
_ASSENT = ("confirm", "proce", "ahead", "adelante", "good", "ok", "right", "correct", "bien")
_VERBS = {"book": ("book", "reserv"), "move": ("mov", "muev"), "cancel": ("cancel", "anul")}


def asks_something_else(answer: str, actions: set[str]) -> bool:
    stems = _ASSENT + tuple(verb for action in actions for verb in _VERBS.get(action, ()))
    for sentence in _SENTENCE.findall(re.sub(r"\]\([^)\s]*\)", "", answer)):
        said = words(sentence)
        pointed = [word for word in said if word not in WORDS["around assent"]]
        about_the_card = pointed and all(word.startswith(stems) for word in pointed)
        if (sentence.endswith("?") and not about_the_card) or _OFFERS.intersection(said):
            return True
    return False
