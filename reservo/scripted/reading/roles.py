"""The part that each word of a request plays, and the weighty words that play none."""

from collections.abc import Iterator
from itertools import combinations, takewhile

from reservo.pausing import pausing
from reservo.scripted import learned
from reservo.scripted.learned.examples import WITH_ROLES
from reservo.scripted.learned.weights import Ranking
from reservo.scripted.reading.details import DAYS_LATER, SCALES, read_details
from reservo.scripted.reading.spans import (
    DAYS,
    SIZES,
    Setting,
    Span,
    Spans,
    mentions_in,
    phrase_around,
    sort_of,
)
from reservo.scripted.reading.vocabulary import VERBS, entries, starts_with

SURE_OF_A_ROLE = 0.55
# These turn a bare number into a kind of its own, or give it its unit.
NUMBERS = {"people": "people", "pick": "place", "id": "id"}
UNITS = {"hours": "horas", "day": "th"}
WANTED = ("wanted", "end", *NUMBERS, *UNITS)
RANGES = (*WANTED, "after", "before")
# These say what is wanted, whatever stands beside them.
RELATIVE = (*DAYS_LATER, *SCALES, "same_end")
AMOUNTS = {"later": "shift", "earlier": "shift", "longer": "stretch", "shorter": "stretch"}
# Beside these shapes, these kinds make a detail relative: "1 hour more", "the Saturday before".
CHANGED_BY = dict.fromkeys(("more", "less"), frozenset(["HOUR", "H", "MINUTE"]))
CHANGED_BY |= dict.fromkeys(("before", "after"), frozenset(["WEEKDAY", "now"]))


def read_roles(spans: Spans, label: str, state: str, setting: Setting) -> tuple[list[str], Spans]:
    """Each span's role, and the spans that are in doubt or that no role accounts for."""
    guessed = learned.roles(spans, label, state) if label in WITH_ROLES and spans[1:] else {}
    days = [places for places in guessed if any(spans[at].shape in DAYS for at in places)]
    details, doubted = dict[int, str](), list[int]()
    for places, ranked in pausing(guessed.items()):
        if _tells(spans, places.start, setting):
            is_the_day = days == [places] and takes_the_storys_day(label, state)
            after = details.get(places.start - 2)
            wanted = _come_to_wanted(spans, places)
            role, sure = _likeliest(ranked, label, after, is_the_day, wanted)
            if sure < SURE_OF_A_ROLE:
                doubted += places
                role = "wanted" if role in WANTED else role  # what is open says what a number is
            details |= dict.fromkeys(places, role)
    doubted += _second_thoughts(spans, details) if label == "book" else []
    roles = [_role_of(spans, at, details) for at in range(len(spans))]
    doubted += [at for at in range(len(spans)) if _is_unplaced(spans, at, roles, label)]
    return roles, tuple(spans[at] for at in sorted(doubted))


def _second_thoughts(spans: Spans, details: dict[int, str]) -> Iterator[int]:
    """In "at 6, oh wait, I have class, 8pm", the second may be meant in place of the first."""
    wanted = [p for p in mentions_in(spans) if details.get(p.start) in ("wanted", "end", "x")]
    for old, new in combinations(wanted, 2):
        between = spans[old.stop : new.start]
        wavers = any(s.kind == "instead" or s.text in entries()["slip"] for s in between)
        adds = any(span.kind in ("and", "or", "also") for span in between)
        is_a_rival = details[old.start] == "wanted" and sort_of(spans, old) == sort_of(spans, new)
        is_vague = sort_of(spans, new) == "other" or spans[new.start].kind in SIZES
        if is_a_rival and wavers and not (adds or is_vague):
            yield from new


def takes_the_storys_day(label: str, state: str) -> bool:
    """If it has no other, as in "we meet on Friday, so book the Studio"."""
    return label == "cancel" or (state == "start" and label in ("book", "find"))


def _tells(spans: Spans, at: int, setting: Setting) -> bool:
    """The "month" of "it's for the month's close" says nothing."""
    phrase = spans[slice(*phrase_around(spans, at))]
    wordy = all(s.of_time or not s.is_detail for s in phrase) and any(s.is_unknown for s in phrase)
    return not wordy or any(s.kind in VERBS for s in phrase) or bool(read_details(phrase, setting))


def _come_to_wanted(spans: Spans, places: range) -> tuple[str, ...]:
    """The words around "the 10th" or "3 to 5" say what it is. A number by itself has none."""
    if any(spans[at].kind == "to" or spans[at].text in ("until", "hasta") for at in places):
        return RANGES
    if spans[places.start].kind == "place":  # "my next booking" says which, in either role
        return (*WANTED, "old")
    before = spans[: places.start][-1:]
    is_led = any(s.is_detail or s.kind in ("at", "to", "for", "filler") for s in before)
    is_led |= any(s.kind in ("and", "comma") for s in before) and spans[places.start - 2].is_detail
    is_alone = len(places) == 1 and spans[places.start].shape == "number" and not is_led
    return ("wanted",) if is_alone else WANTED


def _likeliest(
    ranked: Ranking, label: str, after: str | None, is_the_day: bool, wanted: tuple[str, ...]
) -> tuple[str, float]:
    """A role, and how sure it is that the detail has this one or one that comes to the same."""
    (role, sure), odds, same = ranked[0], dict(ranked), [wanted, ("old", "not"), ("not", "x")]
    if label in ("cancel", "mine"):  # here all details say which booking
        role, same = "wanted" if role == "old" else role, [*same, (*WANTED, "old")]
    if label == "book":  # either way, it points at a line of the card
        same.append(("wanted", "old"))
    if label == "move":  # the story's day names the booking too
        same += [("old", "x"), ("old", "id")]
    if is_the_day and role in ("wanted", "x"):
        same = [(*WANTED, "x")]
    if (after, role) == ("wanted", "end") or (wanted is RANGES and role in RANGES):
        role = "wanted"  # the reader of times knows "10 until 12"
    return role, max([sure, *(sum(map(odds.__getitem__, s)) for s in same if role in s)])


def _role_of(spans: Spans, at: int, details: dict[int, str]) -> str:
    """A word that is no detail goes with the next detail of its phrase, or else with the last."""
    if at in details or spans[at].kind in RELATIVE:
        return details.get(at, "")
    start, end = phrase_around(spans, at + (spans[at].kind in ("comma", "reason", "but", "so")))
    near = [n for n in (*range(at, end), *reversed(range(start, at))) if n in details]
    kinds = [span.kind for span in spans[start:end]]
    is_a_remark = details and kinds.count("word") > 1 and {*VERBS}.isdisjoint(kinds)
    return details[near[0]] if near else "x" if is_a_remark else ""


def _is_unplaced(spans: Spans, at: int, roles: list[str], label: str) -> bool:
    """A negation, exception, comparison, condition or price that no role accounts for."""
    kind, role = spans[at].kind, roles[at]
    if kind in CHANGED_BY:
        near = {span.shape for span in spans[max(at - 1, 0) : at + 1 + 2 * (kind == "more")]}
        return (
            role == "wanted"
            and label in ("book", "move", "quote")
            and bool(near & CHANGED_BY[kind])
        )
    if kind in ("unless", "compare") or (kind == "money" and spans[at].tokens[1:]):
        moves_up = label == "move" and spans[at].text == "up to"
        return not (moves_up or label == "quote") and role not in ("x", "after", "before", *AMOUNTS)
    if label in ("book", "move") and _takes_it_back(spans, at):
        return True
    if kind == "except" and any(span.kind == "it" for span in spans[at + 1 : at + 2]):
        return True  # "that one" is no detail, so it has no role
    if spans[at].text == "no" and role == "not" and at and roles[at - 1] == "wanted":
        rival = negated(spans, at)  # with no comma, "a las 9 no a las 10" may mean either
        return bool(rival and spans[at - 1].is_detail and rival.shape == spans[at - 1].shape)
    if kind not in ("not", "except") or role in ("not", "x", "after", "before"):
        return False
    start, end = phrase_around(spans, at)
    target = negated(spans, at)
    if target and target.kind in VERBS:  # "don't cancel it" is no obstacle to a move
        return VERBS[target.kind] == label or label == "repeat"
    if kind == "except":
        replaces = role == "old" and spans[at].text.startswith(("instead", "rather", "en "))
        replaces |= _agrees_but(spans, at)
        return not replaces and "not" not in roles[at:]
    if "not" in roles[max(start, at - 2) : at]:
        return False  # "el jueves no"
    after_a_verb = any(span.kind in VERBS for span in spans[start:at])
    opens = spans[at].text == "no" and not any(span.is_detail for span in spans[:at])
    opens &= not any(span.kind == "booking" for span in spans[start:at])  # "reserva" is a verb too
    interjects = opens and not any(
        s.kind in ("want", "may", "booking") for s in spans[at + 1 : at + 3]
    )
    cannot = spans[at].text.startswith(("can", "won")) or not any(s.kind in VERBS for s in spans)
    gives_up = label == "cancel" and cannot
    about_a_detail = target.is_detail if target else at >= end - 2
    return about_a_detail and (after_a_verb or (role == "wanted" and not (interjects or gives_up)))


def _agrees_but(spans: Spans, at: int) -> bool:
    """In "fine, except we need it until 11", what follows is wanted."""
    is_first = not any(s.is_detail or s.kind in VERBS for s in spans[:at])
    goes_on = any(
        s.kind in ("want", "comma") for s in takewhile(lambda s: not s.is_detail, spans[at:])
    )
    return bool(at) and is_first and goes_on


def _takes_it_back(spans: Spans, at: int) -> bool:
    """As "forget it" does after the last detail: "…at 10 for an hour. No, forget it"."""
    if any(s.is_detail for s in spans[at:]) or not any(s.is_detail for s in spans[:at]):
        return False
    rest = [token.text.replace("'", "") for span in spans[at:] for token in span.tokens]
    return starts_with(rest, "retracts")


def negated(spans: Spans, at: int) -> Span | None:
    """What the negation at this place applies to: the next verb, detail or unknown word."""
    ahead = spans[at + 1 : phrase_around(spans, at)[1]]
    return next((s for s in ahead if s.kind in ("word", *VERBS) or s.is_detail), None)
