"""Cutting a message where a new request may start, and what each clause's own words ask for."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from reservo.scripted.reading.details import Details, read_details
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.spans import Setting, Span, Spans

MOST_CLAUSES = 12

VERBS = {
    "book": "book",
    **dict.fromkeys(("cancel", "drop", "undo"), "cancel"),
    "finish": "finish",
    "give_up": "give_up",
    **dict.fromkeys(("move", "change", "postpone", "advance", "extend", "shorten"), "move"),
    "dont": "refuse",
}
QUESTIONS = ("what", "how", "why", "may", "asks", "what_about", "status")
OPENERS = (*VERBS, *QUESTIONS, "if", "price", "show", "rules", "have", "advice", "also")
AUXILIARIES = ("is", "are", "was", "do", "does", "did", "can", "will", "would", "am")
JOINTS = ("comma", "and", "but", "also")
LEAD_INS = ("filler", "so", "courtesy", "instead", "yes", "want", "not", "comma", "also")
BOOKINGS = ("booking", "bookings", "meeting", "id")
ROOMS = ("room", "rooms", "room_name", "no_room")


@dataclass(frozen=True)
class Clause:
    spans: Spans
    setting: Setting

    def __add__(self, following: "Clause") -> "Clause":
        return Clause(self.spans + following.spans, self.setting)

    @cached_property
    def details(self) -> Details:
        return read_details(self.spans, self.setting)

    @cached_property
    def kinds(self) -> list[str]:
        return [span.kind for span in self.spans]

    @cached_property
    def verb(self) -> str:
        """The first one: in "book Focus to change the plan", the second says what it is for."""
        return next((kind for kind in self.kinds if kind in VERBS), "")

    @property
    def asks(self) -> bool:
        opening = next((k for k in self.kinds if k not in (*LEAD_INS, *JOINTS, "greet")), "")
        marked = any(span.text in ("?", "¿") for span in self.spans)
        first = next((s for s in self.spans if s.kind not in (*JOINTS, "greet", "yes")), None)
        inverted = first is not None and _inverts(first)
        return (
            marked or inverted or opening in (*QUESTIONS, "if", "show", "price", "rules", "charge")
        )

    @property
    def ours(self) -> bool:
        """Whether it speaks of a room or a booking."""
        return self.details.has(*BOOKINGS, *ROOMS)

    @property
    def particular(self) -> bool:
        """Whether it points at one booking, rather than at bookings in general."""
        said = self.details
        return bool(said.ids or said.rooms or said.dated or said.place or said.has("mine", "it"))

    @property
    def owned(self) -> bool:
        """Whether it names a booking that exists: "my booking", "Friday's slot", "la del lunes"."""
        texts = [span.text for span in self.spans]
        whose = self.details.has("mine", "id") or any(text.endswith("day's") for text in texts)
        elided = any(
            pair in (("la", "del"), ("lo", "del"), ("lo", "de")) for pair in pairwise(texts)
        )
        return elided or (whose and self.details.has(*BOOKINGS))

    def has(self, *kinds: str) -> bool:
        return self.details.has(*kinds)

    def object_is_known(self, verb: str) -> bool:
        """False for "book me a flight". Before a day, the reader of times has the last word."""
        after = self.spans[self.kinds.index(verb) + 1 :]
        head = next((n for n, s in enumerate(after) if s.kind not in ("filler", "mine", "to")), 0)
        return not read_details(after[: head + 1], self.setting).unknown


@lru_cache(maxsize=512)
def read_clauses(message: str, setting: Setting) -> tuple[Clause, ...]:
    spans = read_spans(message, setting)
    pieces: list[Spans] = []
    start = 0
    for at in range(1, len(spans)):
        if len(pieces) < MOST_CLAUSES and _starts_a_clause(spans, start, at):
            pieces.append(spans[start:at])
            start = at
    return tuple(Clause(_without_reason(piece), setting) for piece in (*pieces, spans[start:]))


def _starts_a_clause(spans: Spans, start: int, at: int) -> bool:
    last, this = spans[at - 1], spans[at]
    if last.kind == "stop":
        return this.kind != "stop"
    if this.text.startswith(("que pasa si", "what if", "what happens")):
        return last.kind not in (*JOINTS, "show") and last.text != "¿"
    if this.kind not in JOINTS or last.kind in JOINTS:
        return False
    opening = [span.kind for span in spans[start : min(at, start + 3)]]
    if "if" in opening and this.kind == "comma":
        return False  # "Si no llego, ¿cuánto pago?"
    ahead = [span.kind for span in spans[at + 1 : at + 7]]
    following = next((k for k in ahead if k not in (*LEAD_INS, *JOINTS)), "")
    if ahead[:2] == ["at", "what"] or (ahead[1:] and _inverts(spans[at + 1]) and ahead[1] in ROOMS):
        following = "asks"
    if "if" in opening and this.kind == "and":
        return following in (*QUESTIONS, "if", "price")  # not in "if I book and then cancel"
    wishes = "want" in ahead[: 4 if "not" in opening else 1] or (
        following == "room" and "want" in ahead
    )
    return following in OPENERS or wishes or (this.kind != "comma" and "also" in ahead[:1])


def _inverts(span: Span) -> bool:
    return span.kind == "filler" and span.text in AUXILIARIES


def _without_farewell(spans: Spans) -> Spans:
    """The day in "see you Friday" asks for nothing."""
    at = next((n + 1 for n, span in enumerate(spans) if span.kind == "bye"), len(spans))
    return spans if spans[at + 3 :] else spans[:at] + tuple(span.aside() for span in spans[at:])


def _without_preamble(spans: Spans) -> Spans:
    """Nor does the first hour in "I land at 8, so book Focus at 11"."""
    at = next((n for n, span in enumerate(spans) if span.kind == "so"), 0)
    kinds = {span.kind for span in spans[at:]}
    if not {"book", "want"} & kinds or "number" not in kinds:
        return spans
    hours = [
        n for n in range(1, at) if spans[n].kind == "number" and spans[n - 1].text in ("at", "las")
    ]
    return tuple(span.aside() if n in hours else span for n, span in enumerate(spans))


def _without_reason(spans: Spans) -> Spans:
    """What follows "because" is not part of the request, unless it is a head count."""
    spans = _without_preamble(_without_farewell(spans))
    kinds = [span.kind for span in spans]
    at = kinds.index("reason") if "reason" in kinds else 0
    if not any(kind in VERBS or kind in ROOMS for kind in kinds[:at]):
        return spans
    kept = ("people", "stop")
    return spans[:at] + tuple(span if span.kind in kept else span.aside() for span in spans[at:])
