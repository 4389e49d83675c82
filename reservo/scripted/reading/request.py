"""One request, with its negations and corrections applied."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from reservo.scripted.reading.clauses import BOOKINGS, VERBS, Clause
from reservo.scripted.reading.details import Details, amended, read_details
from reservo.scripted.reading.spans import Setting, Spans

MOST_PARTS = 8
PAUSES = ("comma", "stop", "but", "instead")
ENDS = (*PAUSES, "not", "except", *VERBS)  # of what a negation covers
_ONE_ROOM = ("room_name", "biggest", "cheapest")
_LISTED = ("rooms", "tiers", "days", "starts", "lengths", "ids", "place", "number")


@dataclass(frozen=True)
class Request:
    spans: Spans  # without what was ruled out
    setting: Setting
    parts: tuple[Details, ...]  # "Focus on Monday and Studio on Friday" has two
    ruled_out: tuple[Details, ...]

    @property
    def said(self) -> Details:
        return self.parts[0]

    @property
    def left(self) -> tuple[str, ...]:
        return tuple(word for part in (*self.parts, *self.ruled_out) for word in part.left)

    @property
    def plural(self) -> bool:
        """As in "all", "my bookings", "Mondays" or "cancélalas"."""
        verbs = (span.text for span in self.spans if span.kind in VERBS)
        several = self.has("all", "both", "bookings") or bool(self.said.every)
        return several or any(verb.endswith("las") for verb in verbs)

    @property
    def of_everyone(self) -> bool:
        """As in "who owes what?" and "everyone's bookings"."""
        return self.has("everyone", "who") or any(
            s.text.startswith(("who", "quien")) for s in self.spans
        )

    def has(self, *kinds: str) -> bool:
        return any(span.kind in kinds for span in self.spans)

    def says(self, *texts: str) -> bool:
        return any(span.text in texts for span in self.spans)


@lru_cache(maxsize=512)
def read_request(clause: Clause, cancelling: bool = False) -> Request:
    """In a cancellation, "keep Friday" rules Friday out."""
    spans, ruled_out = _negations(clause.spans, clause.setting, cancelling)
    parts = tuple(corrected(part, clause.setting) for part in _parts(spans, clause.setting))
    return Request(spans, clause.setting, parts, tuple(ruled_out))


def corrected(spans: Spans, setting: Setting) -> Details:
    """In "Thursday, sorry, Friday", what comes after the correction wins."""
    cuts = [at for at, span in enumerate(spans) if span.kind == "instead"][:MOST_PARTS]
    pieces = [
        read_details(spans[a:b], setting)
        for a, b in zip([0, *cuts], [*cuts, len(spans)], strict=True)
    ]
    named = [piece for piece in pieces if piece]
    whole = reduce(amended, named[1:], named[0]) if named else Details()
    return replace(
        whole,
        unclear=frozenset().union(*(piece.unclear for piece in named[-1:])),
        kinds=frozenset().union(*(piece.kinds for piece in pieces)),
        unknown=tuple(word for piece in pieces for word in piece.unknown),
        left=tuple(word for piece in pieces for word in piece.left),
    )


def _negations(spans: Spans, setting: Setting, cancelling: bool) -> tuple[Spans, list[Details]]:
    """Set aside each negation with what it rules out. One that rules out nothing is left over."""
    ruled_out: list[Details] = []
    negations = ("not", "except", *(["keep"] if cancelling else []))
    for at in [at for at, span in enumerate(spans) if span.kind in negations][:MOST_PARTS]:
        first = next((n + 1 for n in reversed(range(at)) if spans[n].kind in PAUSES), 0)
        last = next((n for n in range(at + 1, len(spans)) if spans[n].kind in ENDS), len(spans))
        last = last if cancelling else _past_the_rooms(spans, at, last)
        pieces = spans[first:at], spans[at + 1 : last], spans[last:]
        before, scope, after = (read_details(piece, setting) for piece in pieces)
        commands = before.has(*VERBS, "want") or any(s.kind in VERBS for s in spans[at : last + 1])
        tells = scope.unknown and not any(s.kind in VERBS for s in spans[at : last + 1])
        replaced = not set(scope.given()).isdisjoint(after.given())
        aside = "spared" if cancelling and spans[at].kind != "not" else "aside"
        opens = at == 0 and spans[0].text == "no" and spans[1:]
        if opens and not (replaced or spans[1].kind in ("want", "may", "booking")):
            spans = _as("instead", spans, 0, 1)  # "no friday" is a correction without its comma
        elif scope:  # "not Friday"
            ruled_out += [read_details(part, setting) for part in _parts(pieces[1], setting)]
            spans = _as(aside, spans, at, last)
        elif (
            before and not commands and spans[at].kind != "except" and not scope.unknown[1:]
        ):  # "el viernes no"
            ruled_out.append(before)
            spans = _as(aside, spans, first, last)
        elif spans[at].kind == "not" and (tells or (after and not (before or commands))):
            spans = _as("aside", spans, at, at + 1)  # "I don't have an office"
    return spans, ruled_out


def _as(kind: str, spans: Spans, first: int, last: int) -> Spans:
    return (*spans[:first], *(replace(s, kind=kind) for s in spans[first:last]), *spans[last:])


def _past_the_rooms(spans: Spans, at: int, last: int) -> int:
    """ "Not Studio tomorrow at 10" rules out the room alone."""
    end = at + 1
    for n in range(at + 1, last):
        if spans[n].kind in _ONE_ROOM:
            end = n + 1
        elif spans[n].kind not in ("filler", "at", "room", "and", "or", "want"):
            break
    return end if end > at + 1 else last


def _parts(spans: Spans, setting: Setting) -> Iterator[Spans]:
    """Cut at each "and" between two things of one kind, unless the reader of times joins them."""
    start = 0
    joints = [at for at, span in enumerate(spans) if span.kind == "and"][:MOST_PARTS]
    for at, end in zip(joints, [*joints[1:], len(spans)], strict=False):
        left, right = (read_details(spans[a:b], setting) for a, b in ((start, at), (at + 1, end)))
        joined = read_details(spans[start:end], setting)
        alike = any(getattr(left, name) and getattr(right, name) for name in _LISTED)
        alike |= bool((left.number and right.lengths) or (left and right and right.has(*BOOKINGS)))
        repeats = {*left.given()} & {*right.given()} - {"days"}
        read_whole = joined.dates or not (joined.left or (left.days and right.days))
        one_phrase = not joined.has("and") and not repeats - {"number"} and read_whole
        a_range = joined.lengths and not (left.lengths or right.lengths or joined.left)
        if alike and not (one_phrase or a_range) and not right.unknown:
            yield spans[start:at]
            start = at + 1
    yield spans[start:]
