"""Spans whose kind depends on their neighbours: "5 people", "#20", "for Luis", "all but"."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from reservo.language.when import is_time_word
from reservo.pausing import pausing
from reservo.scripted.reading.spans import CLOCKS, PAUSES, SIZES, Setting, Span, Spans, first_pass
from reservo.scripted.reading.vocabulary import is_first_name, starts_with

EDGE = Span("stop", (), "")
PLACES = {"next": 1, "last": -1}
OWNED = ("booking", "bookings", "owe", "no_show", "waive")
AFTER_HAS = ("come", "been", "got", "gone", "changed", "happened", "not")  # "Something's come up"
NOT_ROOMS = ("word", "change", "book", "meeting", "instead")
WITH = ("with", "con", "meet", "invite", "bring", "soy", "im", "i'm")

# A recogniser sees the spans before a place and from it on. It returns the kind that the next
# few make, how many they are, and their value.
Claim = tuple[str, int, object] | None
Recogniser = Callable[[list[Span], list[Span]], Claim]


@lru_cache(maxsize=512)
def read_spans(message: str, setting: Setting) -> Spans:
    spans = [*pausing(first_pass(message, setting)), *[EDGE] * 5]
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
    if (
        this.text in ("up to", "at least", "al menos")
        and _is_count(second)
        and third.kind == "heads"
    ):
        return "people", 3, second.value
    of_people = third.kind in ("heads", "companions") or any(s.kind == "party" for s in ahead)
    if _is_count(this) and second.kind == "more" and of_people and not third.of_time:
        return "aside", 2, None  # than how many is not known
    if _is_count(this) and second.kind in ("heads", "companions"):
        return "people", 2, this.value + (second.kind == "companions")
    if (before[-1].text, this.text) == ("la", "de") and _is_plain_number(ahead[1:]):
        return "people", 2, second.value
    if this.kind in ("party", "seats", "for") and _is_plain_number(ahead[1:]):
        is_no_count = this.text in ("pal", "por")  # "pal 5" is a day, and "por 4" a length
        return (
            None
            if is_no_count or third.kind in ("heads", "companions")
            else ("people", 2, second.value)
        )
    return None


def _numbered(before: list[Span], ahead: list[Span]) -> Claim:
    this, second = ahead[:2]
    by_one = before[-1].text == "por" and second.kind in PAUSES  # "¿y por una?"
    from_one = before[-1].text == "de" and second.kind == "to"  # "de una a tres"
    if this.text == "una" and (before[-1].text == "la" or by_one or from_one):
        return "number", 1, 1
    if this.text in ("in", "by") and second.text == "half" and not _starts_a_time(ahead[2]):
        return "halve", 2, None
    if {this.kind, second.kind} == {"money", "number"}:
        return "money", 2, None
    if this.kind in ("hash", "option") and _is_count(second):
        return "id" if this.kind == "hash" else "place", 2, second.value
    named = before[-1].kind == "booking" or before[-1].text in ("number", "numero", "id")
    listed = before[-1].kind == "cancel" or (before[-2].kind, before[-1].kind) == ("id", "and")
    named |= listed and _is_count(this) and this.value > 12  # too high for an hour or a place
    is_moved = before[-2].kind == "move" and second.kind == "to" and before[-1].kind == "booking"
    if named and this.text.isdigit() and (_is_plain_number(ahead) or is_moved):
        return "id", 1, this.value
    return None


def _choice(before: list[Span], ahead: list[Span]) -> Claim:
    """ "The second one" and "la 2" pick from a list. "March second" and "a la 1" do not."""
    this, second, last = ahead[0], ahead[1], before[-1]
    if this.kind in PLACES:
        return ("filler", 1, None) if second.of_time else ("place", 1, PLACES[this.kind])
    if _is_count(this) and second.text in ("st", "nd", "rd") and ahead[2].text == "one":
        return "place", 3, this.value
    dates = before[-2].text == "on" or (
        before[-2].kind == "word" and before[-2].text.endswith("day")
    )
    if (
        this.kind == "ordinal"
        and last.kind not in ("word", "number")
        and not (dates or last.text == "un")
    ):
        picks = second.kind not in ("word", "at", "number") or second.text == "one"
        picks &= this.value < 5 and not (second.of_time or ahead[2].of_time)
        return ("place", 1 + (second.text == "one"), this.value) if picks else None
    the_two = this.text in ("las", "los") and second.value == 2
    the_two &= ahead[2].kind in PAUSES or ahead[2].text == "que" or ahead[3].kind == "number"
    timely = last.kind in ("to", "at", "for", "and", "before", "after")
    if the_two and (not timely or before[-2].kind in (*SIZES, "place", "si", "yes")):
        return "both", 2, None
    if this.text == "one" and second.kind != "more" and not _has_unit(ahead):
        counted = (
            last.kind in (*PAUSES, "at", "to", "instead")
            or (second.kind == "to" and ahead[2].shape in CLOCKS)
            or last.text == "past"
            or (last.kind, before[-2].kind) == ("and", "number")
        )
        is_a_thing = second.kind in ("booking", "room") or before[-2].kind == "mine"
        is_a_thing |= second.kind == "number" and last.text.endswith(("that", "this"))
        return None if counted and not is_a_thing else ("pronoun", 1, None)
    return None


def _name(before: list[Span], ahead: list[Span]) -> Claim:
    """A room or tier that the space lacks, or whose booking it is. Not who signs or comes along."""
    this, second, last = ahead[0], ahead[1], before[-1]
    if not _could_be_a_name(this):
        return None
    if last.text in ("plan", "tier") or second.text == "tier":
        return "no_tier", 1, None
    if this.typed.istitle() and (last.text in ("sala", "room") or second.text == "room"):
        return "no_room", 1, None
    surname = second.typed[:1].isupper() or (this.kind == "first_name" and ahead[2].kind == "stop")
    size = 2 if _could_be_a_name(second) and surname else 1
    size += 2 * (ahead[size].kind == "hash" and last.kind == "for")  # "for Luis Soto #7"
    name, after = " ".join(span.typed for span in ahead[:size]).replace("# ", "#"), ahead[size]
    if any(s.kind == "signature" for s in before[-3:]) or any(s.text in WITH for s in before[-2:]):
        return ("aside", size, None) if is_first_name(this.text) else None
    owns = ahead[size - 1].text.endswith("'s") and after.text not in AFTER_HAS
    whose = last.kind == "for" or (last.text in ("de", "of") and before[-2].kind in OWNED)
    describes = after.kind == "meeting" or _could_be_a_name(after)
    placed = (owns and last.kind not in ("at", "mine") and not _could_be_a_name(after)) or (
        whose and not describes
    )
    if (
        is_first_name(this.text)
        or last.kind == "on_behalf"
        or (this.typed[:2].istitle() and placed)
    ):
        return "person", size, name[:-2] if owns else name
    return None


def _could_be_a_name(span: Span) -> bool:
    return span.kind in ("word", "first_name") and not is_time_word(span.text.removesuffix("'s"))


def _small_word(before: list[Span], ahead: list[Span]) -> Claim:
    """For a word that has two meanings."""
    this, second, last, kind = ahead[0], ahead[1], before[-1], ""
    match this.text:
        case "but" if any(s.kind == "all" or s.text in ("any", "anything") for s in before):
            kind = "" if last.kind in PAUSES else "except"
        case "menos" if last.text.startswith(("hora", "minuto")) or second.kind in PAUSES:
            kind = "less"
        case "si" if this.typed.lower() == "si" and second.kind not in (*PAUSES, "but"):
            kind = "si"  # with no accent, it may be "if"
        case "." if len(last.text) == 3 and last.of_time:
            kind = "comma"  # "Mar."
        case "hours" | "hour" | "hora" | "horas" | "day" | "dia" if _names_no_time(before, ahead):
            kind = "courtesy"
        case "the day after" | "after" | "before" if second.shape in ("TOMORROW", "YESTERDAY"):
            kind = "filler"
        case "+" if second.kind == "number" and not last.is_detail:
            kind = "more"
        case "cuarto" if last.text in ("un", "el") and second.text not in ("de", "para", "pa"):
            kind = "room"
        case "chica" | "chico" if last.of_time:
            kind = "courtesy"  # a form of address
        case "morning" if last is EDGE and second.text in ("!", ","):
            kind = "greet"
        case "whatever" if second.kind in PAUSES and ahead[2] is not EDGE:
            kind = "courtesy"
        case "in" if second.text in ("on", "at", "from"):
            kind = "courtesy"  # "coming in on Friday"
        case "over" | "under" | "within" if second.kind not in ("money", "number"):
            kind = "" if second.text == "an" else "word"  # "over Zoom"
        case "two" | "dos" | "three" | "tres" if last.kind == "stop" and second.is_unknown:
            kind = "filler"  # "two questions"
    beside = last if this.text.endswith(("a", "o", "grande")) else second
    if (
        this.kind in SIZES[:3]
        and not this.tokens[1:]
        and beside.kind in NOT_ROOMS
        and not beside.of_time
    ):
        kind = "word"  # "a small change", "una reunión grande"
    return (kind, 1, None) if kind else None


def _names_no_time(before: list[Span], ahead: list[Span]) -> bool:
    """As in "my Monday hours" and "hora: 12:30". "El día 12" and "the day after" name one."""
    owned = before[-1].kind == "mine" or (before[-2].kind, before[-1].shape) == ("mine", "WEEKDAY")
    goes_on = ahead[1].is_detail or ahead[1].kind in ("and", "at", "after", "before")
    goes_on |= before[-2].text == "for"
    is_described = before[-1].is_unknown or before[-1].kind == "room"  # "office hours"
    is_a_name = ahead[1].text == ":" or (ahead[0].text == "hours" and is_described)
    return owned or is_a_name or (before[-1].text in ("the", "la", "las", "el") and not goes_on)


def _starts_a_time(span: Span) -> bool:
    return span.is_detail or span.text in ("a", "an")


def _is_count(span: Span) -> bool:
    return span.kind == "number" and bool(span.value)


def _is_plain_number(ahead: list[Span]) -> bool:
    """A number that starts no time, date or length."""
    number, second, third = ahead[:3]
    starts_a_range = second.kind == "to" or second.text in ("until", "till", "hasta")
    month, then = (third, ahead[3]) if second.text in ("de", "of") else (second, third)
    starts_a_date = starts_with([month.text], "months") and then.kind != "number"
    timely = (starts_a_range and third.kind == "number") or starts_a_date or _has_unit(ahead)
    return _is_count(number) and not timely and second.kind != "money"


def _has_unit(ahead: list[Span]) -> bool:
    return starts_with([token.text for span in ahead[1:] for token in span.tokens], "units")


RECOGNISERS: tuple[Recogniser, ...] = (_people, _numbered, _choice, _name, _small_word)
