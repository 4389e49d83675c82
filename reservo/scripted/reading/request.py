"""One request, with its details sorted by their roles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import time
from functools import lru_cache
from itertools import groupby

from reservo.pausing import pausing
from reservo.scripted.reading.details import Details, amount, as_end, read_details
from reservo.scripted.reading.roles import AMOUNTS, NUMBERS, UNITS, read_roles, takes_the_storys_day
from reservo.scripted.reading.spans import Setting, Span, Spans
from reservo.scripted.reading.vocabulary import VERBS

MOST_PARTS = 8
SURE_OF_A_LABEL = 0.65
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
    def goes_on(self) -> bool:
        """As in "and Luis?" and "¿y el lunes?"."""
        return next((s.kind for s in self.spans if s.kind != "comma"), "") in ("and", "what_about")

    @property
    def plural(self) -> bool:
        """As in "all", "my bookings", "Mondays" or "cancélalas"."""
        verbs = (span.text for span in self.spans if span.kind in VERBS)
        several = self.has("all", "both", "bookings", "calendar", "series") or bool(self.said.every)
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
    roles, doubted = read_roles(spans, label, state, setting)
    spans = tuple(_in_role(spans, at, role, label) for at, role in enumerate(roles))

    def having(*wanted: str) -> Spans:
        pairs = zip(spans, roles, strict=True)
        return tuple(s if role in wanted else replace(s, kind="aside") for s, role in pairs)

    said, *more = _parts(having("wanted", "", *NUMBERS, *UNITS), setting)
    for role in dict.fromkeys(roles):
        if role in (*AMOUNTS, "end", "after", "before"):
            said = _with(said, role, having(role), setting)
    which, story = (
        read_details(having(role), setting) if role in roles else Details() for role in ("old", "x")
    )
    is_settled = said.days or said.dates or (label == "cancel" and said)
    if takes_the_storys_day(label, state) and not is_settled:
        said = replace(said, days=story.days)
    complains = any(span.text.startswith(("too ", "muy ", "demasiado ")) for span in spans)
    if complains and (said.lengths or said.stretch or said.end or said.scale):
        said = replace(said, size="")  # "too pricey, make it one hour" keeps the room
    theirs = [span for span in spans if _is_for_another(span)]
    if theirs and story.person:
        said = replace(said, person=story.person)
    elif label == "book" and not said.person:
        doubted += tuple(span for span in theirs if span.text not in ("his", "her"))
    sides = groupby(having("not"), lambda span: span.kind == "aside")
    runs = (tuple(run) for is_aside, run in sides if not is_aside)
    ruled_out = tuple(part for run in runs for part in _parts(run, setting) if part)
    left = (*(span.typed for span in doubted), *said.left, *which.left)
    said = replace(said, left=tuple(dict.fromkeys(left)))
    meant = tuple(span for span, role in zip(spans, roles, strict=True) if role != "x")
    return Request(label, sure, text, meant or spans, (said, *more), which, ruled_out, story)


def _is_for_another(span: Span) -> bool:
    """As in "for her", "his booking" and "cancélale"."""
    has_a_le = span.kind in ("book", "cancel") and span.text.endswith(("ale", "arle"))
    return has_a_le or span.kind == "for_them" or span.text in ("his", "her")


def _in_role(spans: Spans, at: int, role: str, label: str) -> Span:
    """The span as its role has it read."""
    this, after = spans[at], spans[at + 1 : at + 2]
    is_a_clock = any(span.text in ("am", "pm") for span in spans[at + 2 : at + 3])
    changes = label in ("move", "quote") or any(s.text.startswith("deja") for s in spans[:at])
    is_a_length = changes and any(s.shape == "HOUR" for s in spans[at : at + 4])
    if this.text == "en" and (is_a_length or role == "hours"):
        return replace(this, kind="aside")  # "déjala en una hora" is not an hour from now
    if this.text == "by" and role == "wanted" and (label in ("book", "find") or is_a_clock):
        return replace(this, tokens=(replace(this.tokens[0], text="at"),))  # as West Africa says it
    if this.kind == "or" and label == "quote":
        return replace(this, kind="and")  # both are priced
    if role == "wanted" and this.shape == "number" and at and spans[at - 1].text == "al":
        role = "day"
    if this.kind == "number" and this.value and role in NUMBERS:
        return replace(this, kind=NUMBERS["id" if role == "pick" and this.value > 9 else role])
    if this.kind == "number" and role in UNITS and not any(s.of_time for s in after):
        unit = replace(this.tokens[-1], text=UNITS[role], start=this.tokens[-1].end, number=None)
        return replace(this, tokens=(*this.tokens, unit))
    return this


def _with(said: Details, role: str, spans: Spans, setting: Setting) -> Details:
    """Add an amount, an end or a bound."""
    minutes = amount(spans, setting) if role in AMOUNTS else 0
    if minutes:
        name, sign = AMOUNTS[role], 1 if role in ("later", "longer") else -1
        return replace(said, **{name: getattr(said, name) + sign * minutes})
    if role not in AMOUNTS and (hour := as_end(read_details(spans, setting))):
        first, last = said.window or (time.min, time.max)
        windows = {"after": (hour, last), "before": (first, hour)}
        return replace(said, window=windows[role]) if role in windows else replace(said, end=hour)
    return replace(said, left=(*said.left, *(span.typed for span in spans if span.is_detail)))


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
        repeats -= {"lengths"} if joined.lengths == (sum(left.lengths + right.lengths),) else set()
        if joined.dates and {s.shape for s in spans[max(at - 1, 0) : at + 2 : 2]} == {"number"}:
            repeats = set()  # the 16 of "9, 16 and 23 March" is no hour
        one_phrase = not joined.has("and") and not repeats - {"number"} and read_whole
        a_range = joined.lengths and not (left.lengths or right.lengths or joined.left)
        if alike and not (one_phrase or a_range):
            yield left
            start = at + 1
    yield read_details(spans[start:], setting)
