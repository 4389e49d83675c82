"""What a request to booking_agent wants. The first test that a plain text passes decides."""

from collections.abc import Callable
from typing import Literal

from reservo.scripted.booking import intent_cues as cue
from reservo.scripted.cues import ROOM, is_elsewhere

Intent = Literal["quote", "find", "book", "rooms", "list", "move", "cancel"]

ABOUT_A_ROOM = ("quote", "find", "book", "rooms")
ABOUT_A_BOOKING = ("move", "cancel")


def read_intent(text: str) -> Intent | None:
    """None for details with no verb ("mejor el jueves"), and for what is none of our business."""
    if is_elsewhere(text) or cue.DONT(text):
        return None
    return next((intent for intent, passes in _TESTS if passes(text)), None)


def read_small_talk(text: str) -> str | None:
    return next((kind for kind, matches in cue.SMALL_TALK.items() if matches(text)), None)


def _cancels(text: str) -> object:
    if cue.OPENS_WITH_A_REQUEST(text):  # "book Focus, I no longer need Studio"
        return cue.CANCEL(text) and not ROOM(text)
    discards = cue.DISCARD(text) and (cue.OURS(text) or cue.DIARY(text) or cue.WHICH_ONE(text))
    return cue.CANCEL(text) or discards or cue.CANT_COME(text)


def _moves(text: str) -> object:
    points = cue.OURS(text) or cue.IT(text) or cue.WHICH_ONE(text) or len(text.split()) <= 3
    changes = cue.CHANGE(text) and (cue.OURS(text) or cue.CHANGE_IT(text))
    return ((cue.MOVE(text) and points) or changes) and not cue.OPENS_WITH_A_REQUEST(text)


def _quotes(text: str) -> object:
    return cue.QUOTE(text) and (ROOM(text) or not cue.ABOUT_QUOTES(text))


def _asks_a_price(text: str) -> object:
    return cue.PRICE(text) and (ROOM(text) or "¤" in text)


def _books(text: str) -> object:
    return cue.BOOK(text) and (ROOM(text) or not (cue.READING(text) or cue.SOMETHING_ELSE(text)))


def _finds(text: str) -> object:
    return (cue.FIND(text) and ROOM(text)) or cue.FIND_ALONE(text)


def _asks_about_rooms(text: str) -> object:
    return cue.ROOMS(text) or (ROOM(text) and cue.SIZE(text) and not cue.WANT(text))


def _wants_a_room(text: str) -> object:
    wishes = (cue.ARRANGE(text) and cue.OURS(text)) or (cue.WANT(text) and ROOM(text))
    return cue.FOR_MEETING(text) or cue.A_MEETING(text) or (wishes and not cue.HOME(text))


_TESTS: list[tuple[Intent, Callable[[str], object]]] = [
    ("cancel", _cancels),
    ("move", _moves),
    ("quote", _quotes),
    ("list", cue.LIST),
    ("quote", _asks_a_price),
    ("book", _books),
    ("find", _finds),
    ("rooms", _asks_about_rooms),
    ("book", _wants_a_room),
]
