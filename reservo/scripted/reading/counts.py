"""What a number counts, by the words beside it: "5 people", "#20", "the second one"."""

from reservo.scripted.reading.spans import CLOCKS, PAUSES, SIZES, Claim, Span
from reservo.scripted.reading.vocabulary import VERBS, starts_with

PLACES = {"next": 1, "last": -1}


def people(before: list[Span], ahead: list[Span]) -> Claim:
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


def numbered(before: list[Span], ahead: list[Span]) -> Claim:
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
    if not (this.text.isdigit() and this.value):
        return None
    of_the_verb = _moves(before[-1]) and this.value > 12  # "move 22 to Friday"
    is_moved = second.kind == "to" and (of_the_verb or (named and _moves(before[-2])))
    led = before[-2].kind in ("to", "at", "for", "before", "after")
    is_feminine = before[-1].text == "la" and this.value > 9 and not led  # "la 20": no hour or day
    is_one = (named and _is_plain_number(ahead)) or is_moved or is_feminine
    return ("id", 1, this.value) if is_one else None


def choice(before: list[Span], ahead: list[Span]) -> Claim:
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
    goes_on = ahead[2].text in ("que", "en", "a", "una") or ahead[3].kind == "number"
    the_two &= ahead[2].kind in PAUSES or goes_on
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


def _moves(span: Span) -> bool:
    return VERBS.get(span.kind) == "move"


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
