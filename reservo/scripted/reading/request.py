"""One request: its details sorted by their roles, and the words that were left with no place."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import time
from functools import lru_cache
from itertools import groupby

from reservo.pausing import pausing
from reservo.scripted import learned
from reservo.scripted.learned.examples import WITH_ROLES
from reservo.scripted.learned.weights import Ranking
from reservo.scripted.reading.details import (
    DAYS_LATER,
    SCALES,
    Details,
    amount,
    as_end,
    read_details,
)
from reservo.scripted.reading.spans import Setting, Span, Spans, phrase_around
from reservo.scripted.reading.vocabulary import VERBS

MOST_PARTS = 8
SURE_OF_A_LABEL, SURE_OF_A_ROLE = 0.65, 0.55
# These turn a bare number into a kind of its own, or give it its unit.
NUMBERS = {"people": "people", "pick": "place", "id": "id"}
UNITS = {"hours": "horas", "day": "th"}
WANTED = ("wanted", "end", *NUMBERS, *UNITS)
# These say what is wanted, whatever stands beside them.
RELATIVE = (*DAYS_LATER, *SCALES, "same_end")
AMOUNTS = {"later": "shift", "earlier": "shift", "longer": "stretch", "shorter": "stretch"}
_LISTED = ("rooms", "tiers", "days", "starts", "lengths", "ids", "place", "number")


@dataclass(frozen=True)
class Request:
    label: str
    sure: float  # of the label
    text: str
    spans: Spans
    parts: tuple[Details, ...]  # what is wanted. "Focus on Monday and Studio on Friday" has two.
    which: Details  # the booking to move or to copy
    ruled_out: tuple[Details, ...]
    story: Details  # what is only told around the request

    @property
    def is_firm(self) -> bool:
        """Whether its label is sure enough to act on without asking."""
        return self.sure >= SURE_OF_A_LABEL

    @property
    def said(self) -> Details:
        return self.parts[0]

    @property
    def left(self) -> tuple[str, ...]:
        return tuple(word for part in self.parts for word in part.left)

    @property
    def unknown(self) -> list[str]:
        return [s.text for s in self.spans if s.is_unknown]

    @property
    def shapes(self) -> set[str]:
        return {span.shape for span in self.spans}

    @property
    def asks(self) -> bool:
        return "?" in self.text or self.has("what", "how", "who", "why", "may", "asks", "if")

    @property
    def plural(self) -> bool:
        """As in "all", "my bookings", "Mondays" or "cancélalas"."""
        verbs = (span.text for span in self.spans if span.kind in VERBS)
        several = self.has("all", "both", "bookings") or bool(self.said.every)
        return several or any(verb.endswith("las") for verb in verbs)

    @property
    def of_everyone(self) -> bool:
        """As in "who owes what?" and "everyone's bookings"."""
        return self.has("everyone") or any(s.text.startswith(("who", "quien")) for s in self.spans)

    def has(self, *kinds: str) -> bool:
        return any(span.kind in kinds for span in self.spans)

    def says(self, *texts: str) -> bool:
        return any(span.text in texts for span in self.spans)


@lru_cache(maxsize=512)
def read_request(
    label: str, sure: float, text: str, spans: Spans, state: str, setting: Setting
) -> Request:
    guessed = learned.roles(spans, label, state) if label in WITH_ROLES and spans[1:] else {}
    details, doubted = dict[int, str](), list[int]()
    for places, ranked in pausing(guessed.items()):
        if _tells(spans, places.start, setting):
            role, sure_of_it = _likeliest(ranked, label, after=details.get(places.start - 2))
            details |= dict.fromkeys(places, role)
            doubted += places if sure_of_it < SURE_OF_A_ROLE else ()
    roles = [_role_of(spans, at, details) for at in range(len(spans))]
    doubted += [at for at in range(len(spans)) if _is_unplaced(spans, at, roles, label)]
    left = tuple(spans[at].typed for at in sorted(doubted))
    spans = tuple(_in_role(spans, at, role) for at, role in enumerate(roles))

    def having(*wanted: str) -> Spans:
        pairs = zip(spans, roles, strict=True)
        return tuple(s if role in wanted else replace(s, kind="aside") for s, role in pairs)

    said, *more = _parts(having("wanted", "", *NUMBERS, *UNITS), setting)
    for role in dict.fromkeys(roles):
        if role in (*AMOUNTS, "end", "after", "before"):
            said = _with(said, role, having(role), setting)
    which, story = (read_details(having(role), setting) for role in ("old", "x"))
    if state == "start" and label in ("book", "find") and not (said.days or said.dates):
        said = replace(said, days=story.days)  # "we meet on Friday, so book the Studio"
    runs = [tuple(s for s, _ in run) for role, run in _runs(spans, roles) if role == "not"]
    ruled_out = tuple(part for run in runs for part in _parts(run, setting) if part)
    said = replace(said, left=tuple(dict.fromkeys(left + said.left + which.left)))
    meant = tuple(span for span, role in zip(spans, roles, strict=True) if role != "x")
    return Request(label, sure, text, meant or spans, (said, *more), which, ruled_out, story)


def _tells(spans: Spans, at: int, setting: Setting) -> bool:
    """The "month" of "it's for the month's close" says nothing."""
    phrase = spans[slice(*phrase_around(spans, at))]
    wordy = all(s.of_time or not s.is_detail for s in phrase) and any(s.is_unknown for s in phrase)
    return not wordy or any(s.kind in VERBS for s in phrase) or bool(read_details(phrase, setting))


def _likeliest(ranked: Ranking, label: str, after: str | None) -> tuple[str, float]:
    """A role, and how sure it is that the detail has this one or one that comes to the same."""
    (role, sure), odds, same = ranked[0], dict(ranked), [WANTED, ("old", "not"), ("not", "x")]
    if label in ("cancel", "mine"):  # here all details say which booking
        role, same = "wanted" if role == "old" else role, [*same, (*WANTED, "old")]
    if (after, role) == ("wanted", "end"):  # the reader of times knows "10 until 12"
        role = "wanted"
    return role, max([sure, *(sum(map(odds.__getitem__, s)) for s in same if role in s)])


def _role_of(spans: Spans, at: int, details: dict[int, str]) -> str:
    """A word that is no detail goes with the next detail of its phrase, or else with the last."""
    if at in details or spans[at].kind in RELATIVE:
        return details.get(at, "")
    start, end = phrase_around(spans, at + (spans[at].kind in ("comma", "reason", "but", "so")))
    is_suffix = at and spans[at - 1].tokens[-1].end == spans[at].tokens[0].start
    if at - 1 in details and is_suffix and spans[at].text.isalpha():
        return details[at - 1]
    near = [n for n in (*range(at, end), *reversed(range(start, at))) if n in details]
    kinds = [span.kind for span in spans[start:end]]
    is_a_remark = details and kinds.count("word") > 1 and {*VERBS}.isdisjoint(kinds)
    return details[near[0]] if near else "x" if is_a_remark else ""


def _is_unplaced(spans: Spans, at: int, roles: list[str], label: str) -> bool:
    """A negation, exception, comparison, condition or price that no role accounts for."""
    kind, role = spans[at].kind, roles[at]
    if kind in ("unless", "compare") or (kind == "money" and spans[at].tokens[1:]):
        moves_up = label == "move" and spans[at].text == "up to"
        return not moves_up and role not in ("x", "after", "before", *AMOUNTS)
    if kind not in ("not", "except") or role in ("not", "x", "after", "before"):
        return False
    start, end = phrase_around(spans, at)
    target = negated(spans, at)
    if target and target.kind in VERBS:  # "don't cancel it" is no obstacle to a move
        return VERBS[target.kind] == label or label == "repeat"
    if kind == "except":
        return not (label == "move" and role == "old") and "not" not in roles[at:]
    if "not" in roles[max(start, at - 2) : at]:
        return False  # "el jueves no"
    after_a_verb = any(span.kind in VERBS for span in spans[start:at])
    opens = spans[at].text == "no" and not any(span.is_detail for span in spans[:at])
    interjects = opens and not any(
        s.kind in ("want", "may", "booking") for s in spans[at + 1 : at + 3]
    )
    cannot = spans[at].text.startswith(("can", "won")) or not any(s.kind in VERBS for s in spans)
    gives_up = label == "cancel" and cannot
    about_a_detail = target.is_detail if target else at >= end - 2
    return about_a_detail and (after_a_verb or (role == "wanted" and not (interjects or gives_up)))


def negated(spans: Spans, at: int) -> Span | None:
    """What the negation at this place applies to: the next verb, detail or unknown word."""
    ahead = spans[at + 1 : phrase_around(spans, at)[1]]
    return next((s for s in ahead if s.kind in ("word", *VERBS) or s.is_detail), None)


def _in_role(spans: Spans, at: int, role: str) -> Span:
    """The span as its role has it read."""
    this, after = spans[at], spans[at + 1 : at + 2]
    if this.kind == "number" and this.value and role in NUMBERS:
        return replace(this, kind=NUMBERS["id" if role == "pick" and this.value > 9 else role])
    if this.kind == "number" and role in UNITS and not any(s.of_time for s in after):
        unit = replace(this.tokens[-1], text=UNITS[role], start=this.tokens[-1].end, number=None)
        return replace(this, tokens=(*this.tokens, unit))
    return this


def _with(said: Details, role: str, spans: Spans, setting: Setting) -> Details:
    """Add an amount, an end or a bound."""
    if role in AMOUNTS and (minutes := amount(spans, setting)):
        signed = {AMOUNTS[role]: minutes if role in ("later", "longer") else -minutes}
        return replace(said, **signed)  # type: ignore[arg-type]
    if role not in AMOUNTS and (hour := as_end(read_details(spans, setting))):
        first, last = said.window or (time.min, time.max)
        windows = {"after": (hour, last), "before": (first, hour)}
        return replace(said, window=windows[role]) if role in windows else replace(said, end=hour)
    return replace(said, left=(*said.left, *(span.typed for span in spans if span.is_detail)))


def _runs(spans: Spans, roles: list[str]) -> Iterator[tuple[str, Iterator[tuple[Span, str]]]]:
    return groupby(zip(spans, roles, strict=True), key=lambda pair: pair[1])


def _parts(spans: Spans, setting: Setting) -> Iterator[Details]:
    """Cut at each "and" between two things of one kind, unless the reader of times joins them."""
    start = 0
    joints = [at for at, span in enumerate(spans) if span.kind == "and"][:MOST_PARTS]
    for at, end in pausing(zip(joints, [*joints[1:], len(spans)], strict=False)):
        left, right = (read_details(spans[a:b], setting) for a, b in ((start, at), (at + 1, end)))
        joined = read_details(spans[start:end], setting)
        alike = any(getattr(left, name) and getattr(right, name) for name in _LISTED)
        alike |= bool(left.number and right.lengths)
        alike |= bool(left and right and right.has("booking", "bookings", "meeting", "id"))
        repeats = {*left.given()} & {*right.given()} - {"days"}
        read_whole = joined.dates or not (joined.left or (left.days and right.days))
        one_phrase = not joined.has("and") and not repeats - {"number"} and read_whole
        a_range = joined.lengths and not (left.lengths or right.lengths or joined.left)
        if alike and not (one_phrase or a_range):
            yield left
            start = at + 1
    yield read_details(spans[start:], setting)
