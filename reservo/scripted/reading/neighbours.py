"""Spans whose kind depends on their neighbours: "5 people", "#20", "for Luis", "all but"."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from reservo.language.when import is_time_word
from reservo.scripted.reading.spans import Setting, Span, Spans, first_pass
from reservo.scripted.reading.vocabulary import is_first_name, starts_with

EDGE = Span("stop", (), "")
PAUSES = ("stop", "comma")
OWNED = ("booking", "bookings", "owe", "no_show", "waive")
AFTER_HAS = ("come", "been", "got", "gone", "changed", "happened", "not")  # "Something's come up"
WITH = ("with", "con", "meet", "invite", "bring", "soy", "im", "i'm")

# A recogniser sees the spans before a place and from it on. It returns the kind that the next
# few make, how many they are, and their value.
Claim = tuple[str, int, object] | None
Recogniser = Callable[[list[Span], list[Span]], Claim]


@lru_cache(maxsize=512)
def read_spans(message: str, setting: Setting) -> Spans:
    spans = [*first_pass(message, setting), *[EDGE] * 5]
    done, at = [EDGE] * 4, 0
    while spans[at] is not EDGE:
        ahead = spans[at : at + 6]
        claims = (recognise(done[-4:], ahead) for recognise in RECOGNISERS)
        kind, size, value = next(filter(None, claims), (ahead[0].kind, 1, ahead[0].value))
        tokens = tuple(token for span in ahead[:size] for token in span.tokens)
        typed = message[tokens[0].start : tokens[-1].end]
        done.append(replace(ahead[0], kind=kind, tokens=tokens, typed=typed, value=value))
        at += size
    return tuple(done[4:])


def _people(before: list[Span], ahead: list[Span]) -> Claim:
    this, second, third = ahead[:3]
    if this.kind in ("alone", "pair"):
        return "people", 1, 1 if this.kind == "alone" else 2
    if this.kind == "compare" and _is_count(second) and third.kind == "heads":
        exact = not this.text.endswith(("than", "mas de", "menos de", "over", "under"))
        return ("people", 3, second.value) if exact else None
    if _is_count(this) and (second.kind == "heads" or second.text == "seats"):
        return "people", 2, this.value
    if _is_count(this) and second.kind == "companions":
        return "people", 2, this.value + 1
    if this.kind in ("party", "seats", "for") and _is_plain_number(ahead[1:]):
        return None if third.kind in ("heads", "companions") else ("people", 2, second.value)
    return None


def _booking_number(before: list[Span], ahead: list[Span]) -> Claim:
    this, second = ahead[:2]
    if this.kind == "hash" and _is_count(second):
        return "id", 2, second.value
    named = before[-1].kind == "booking" or before[-1].text in ("number", "numero", "id")
    if named and this.text.isdigit() and _is_plain_number(ahead):
        return "id", 1, this.value
    return None


def _choice(before: list[Span], ahead: list[Span]) -> Claim:
    """ "The second one" and "la 2" pick from a list. "March second" and "a la 1" do not."""
    this, second = ahead[:2]
    if this.kind in ("next", "last"):
        return "place", 1, 1 if this.kind == "next" else -1
    if this.kind == "ordinal" and before[-1].kind not in ("word", "number"):
        stands_alone = second.text == "one" or second.kind not in ("word", "at", "number")
        picks = stands_alone and second.text not in ("hora", "of") and before[-2].text != "on"
        return ("place", 1 + (second.text == "one"), this.value) if picks else None
    if this.text in ("option", "opcion") and _is_count(second):
        return "place", 2, second.value
    if before[-1].kind not in ("to", "at", "for", "and", "before", "after"):
        if this.text in ("las", "los") and second.value == 2 and ahead[2].kind in PAUSES:
            return "both", 2, None
        if this.text == "la" and _is_plain_number(ahead[1:]):
            return "figure", 2, second.value
    if this.text == "one" and second.text not in ("more", "extra") and not _has_unit(ahead):
        counted = before[-1].kind in (*PAUSES, "at", "to", "instead") or second.kind == "to"
        return None if counted and second.kind not in ("booking", "room") else ("pronoun", 1, None)
    return None


def _amount(before: list[Span], ahead: list[Span]) -> Claim:
    this, second = ahead[:2]
    if {this.kind, second.kind} == {"money", "number"}:
        return "money", 2, None
    glued = second.tokens and this.tokens[-1].end == second.tokens[0].start
    if glued and second.kind == "number" and this.text in ("q", "h", "b", "v", "t"):
        return ("word", 2, None) if before[-1].kind != "number" else None  # "Q3"
    return None


def _unknown_name(before: list[Span], ahead: list[Span]) -> Claim:
    """A room or tier that the space does not have."""
    this, second, last = ahead[0], ahead[1], before[-1]
    if not _could_be_a_name(this):
        return None
    if last.text in ("plan", "tier") or second.text == "tier":
        return "no_tier", 1, None
    a_room = last.text in ("sala", "room") or (last.text, second.text) == ("the", "room")
    return ("no_room", 1, None) if a_room and this.typed.istitle() else None


def _person(before: list[Span], ahead: list[Span]) -> Claim:
    """Whose booking it is. Someone who only signs the message, or comes along, is not."""
    this, second, last = ahead[0], ahead[1], before[-1]
    if not _could_be_a_name(this):
        return None
    size = 2 if _could_be_a_name(second) and second.typed[:1].isupper() else 1
    size += 2 * (ahead[size].kind == "hash" and _is_count(ahead[size + 1]) and last.kind == "for")
    name = " ".join(span.typed for span in ahead[:size]).replace("# ", "#")
    after = ahead[size]
    owns = ahead[size - 1].text.endswith("'s") and after.text not in AFTER_HAS
    listed = is_first_name(this.text)
    owner = last.text in ("de", "of") and (before[-2].kind in OWNED or before[-2].text == "la")
    describes = after.kind == "meeting" or _could_be_a_name(after)
    if any(span.kind == "signature" or span.text in WITH for span in before[-2:]):
        return ("aside", size, None) if listed else None
    placed = (owns and last.kind not in ("at", "mine")) or (
        (last.kind == "for" or owner) and not describes
    )
    named = listed or last.kind == "on_behalf" or (this.typed[:1].isupper() and placed)
    if named or (owns and after.kind in OWNED):
        return "person", size, name[:-2] if owns else name
    return None


def _could_be_a_name(span: Span) -> bool:
    return span.kind in ("word", "first_name") and not is_time_word(span.text.removesuffix("'s"))


def _small_word(before: list[Span], ahead: list[Span]) -> Claim:
    """Words with two meanings."""
    this, second, last = ahead[0], ahead[1], before[-1]
    kind = None
    if this.text == "but" and last.kind not in PAUSES:
        whole = any(span.kind == "all" or span.text in ("any", "anything") for span in before)
        kind = "except" if whole and second.kind not in ("not", "keep") else None
    elif this.text == "menos" and last.kind == "number":
        kind = "filler"  # "las tres menos cuarto"
    elif this.kind in ("except", "before", "after") and last.text.startswith(("hora", "minuto")):
        by = {"menos": "less", "antes": "earlier", "despues": "later"}.get(this.text)
        kind = by if second.kind != "filler" or this.text != "menos" else None
    elif this.kind in ("before", "after"):
        hour = any(s.kind == "number" or s.text in ("noon", "mediodia") for s in ahead[1:3])
        kind = None if hour and last.text not in ("quarter", "half") else "filler"
    elif this.kind == "compare" and " " not in this.text and this.text not in ("max", "tops"):
        amount = any(
            s.kind in ("number", "money") or s.text in ("an", "una") for s in (last, second)
        )
        kind = None if amount else "word"  # "over Zoom"
    elif this.typed == "que" and last.text == ",":
        kind = (
            "reason"
            if not any(span.text == "?" for span in ahead) and second.kind != "finish"
            else None
        )
    elif this.text == "morning" and last is EDGE and second.kind in PAUSES and second is not EDGE:
        kind = "greet"
    elif this.kind == "drop" and ahead[2].text.startswith(("hora", "hour", "min")):
        kind = "shorten" if second.kind != "mine" and second.text not in ("la", "the") else None
    elif this.kind == "opening" and this.text.startswith("when"):
        asks = last.kind in ("show", "courtesy") or (last is EDGE and second.text == "?")
        kind = "rules" if asks or last.text in ("ask", "wondering") else None
    elif this.text == "in" and second.text in ("on", "at", "from"):
        kind = "courtesy"  # "coming in on Friday"
    elif this.text == "too" and second.kind not in PAUSES:
        kind = "filler"
    elif this.text == "each" and last.text.startswith(("hour", "minute", "h")):
        kind = "aside"
    elif this.text == "off" and last.text.endswith("'s"):
        kind = "drop"  # "Friday's off"
    elif (
        (this.text, second.text) == ("hasta", "manana")
        and before[-2].kind in ("thank", "stop")
        and ahead[2].kind == "stop"
    ):
        return "bye", 2, None
    elif this.typed.lower() == "si":
        i_do = second.kind in ("cancel", "move", "change", "book") and second.text.endswith("o")
        supposes = i_do or second.kind in ("word", "not", "give_up") or last.text == "y"
        kind = "if" if supposes or second.text in ("la", "lo", "me", "al final") else None
    elif this.text == "." and (
        last.text in ("a", "p", "m", "i", "e")
        or (is_time_word(last.text[:4]) and len(last.text) == 3)
    ):
        kind = "comma"  # "a.m."
    elif this.text == "reserva" and last.kind in (
        *PAUSES,
        "and",
        "also",
        "instead",
        "courtesy",
        "yes",
    ):
        kind = "book" if second.kind not in ("hash", "number") or _has_unit(ahead[1:]) else None
    elif (
        this.text == "no"
        and second.kind in (*PAUSES, "instead")
        and last.kind in (*PAUSES, "instead")
    ):
        kind = "instead" if any(span.kind not in PAUSES for span in ahead[1:]) else None
    return (kind, 1, None) if kind else None


def _is_count(span: Span) -> bool:
    return span.kind == "number" and bool(span.value)


def _is_plain_number(ahead: list[Span]) -> bool:
    """A number that starts no time, date or length."""
    number, second, third = ahead[:3]
    starts_a_range = second.kind == "to" or second.text in ("until", "till", "hasta")
    starts_a_date = (
        second.text in ("de", "of") and third.kind == "word" and is_time_word(third.text)
    )
    timely = (starts_a_range and third.kind == "number") or starts_a_date or _has_unit(ahead)
    return _is_count(number) and not timely and second.kind != "money"


def _has_unit(ahead: list[Span]) -> bool:
    return starts_with([token.text for span in ahead[1:] for token in span.tokens], "units")


RECOGNISERS: tuple[Recogniser, ...] = (
    _people,
    _booking_number,
    _choice,
    _amount,
    _unknown_name,
    _person,
    _small_word,
)
