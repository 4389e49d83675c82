"""Cutting a message where a new request may start, and what each clause's own words ask for."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise, takewhile

from reservo.pausing import pausing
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
QUESTIONS = ("what", "how", "who", "why", "may", "asks", "what_about", "status")
ASKED_FOR = ("if", "show", "price", "rules", "charge")
OPENERS = (*VERBS, *QUESTIONS, *ASKED_FOR, "have", "advice")
AUXILIARIES = ("is", "are", "was", "do", "does", "did", "can", "will", "would", "am")
ONLY = ("only", "just", "solo", "solamente")
JOINTS = ("comma", "and", "but", "also")
LEAD_INS = ("filler", "so", "courtesy", "instead", "yes", "want", "not", "comma", "also")
BREAKS = ("comma", "stop", "so", "reason", "but")
BOOKINGS = ("booking", "bookings", "meeting", "id")
ROOMS = ("room", "rooms", "room_name", "no_room")

_ELIDED = re.compile(
    r"\b(?:la del|lo del?|la reserva de(?:l| este)|my \w+day)\b", flags=re.IGNORECASE
)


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

    @cached_property
    def asks(self) -> bool:
        told = [s for s in self.spans if s.kind not in (*JOINTS, "greet", "yes", "remark", "stop")]
        opening = next((s.kind for s in told if s.kind == "not" or s.kind not in LEAD_INS), "")
        inverted = any(s.kind == "filler" and s.text in AUXILIARIES for s in told[:1])
        marked = any(span.text in ("?", "¿") or _wonders(span) for span in self.spans)
        return marked or inverted or opening in (*QUESTIONS, *ASKED_FOR)

    @property
    def inquires(self) -> bool:
        """Whether it surely asks. Without a mark, "qué va" and "que quede así" only seem to."""
        exclaims = any(span.text == "que" for span in self.spans)
        return self.asks and ("?" in self.core or self.has("if", "may", "asks") or not exclaims)

    @property
    def core(self) -> str:
        """Its words, without the remarks."""
        return " ".join(span.typed for span in self.spans if span.kind != "remark")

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
        whose = self.has("mine", "id") or "day's" in self.core.lower()
        return (whose and self.has(*BOOKINGS)) or bool(_ELIDED.search(self.core))

    @property
    def orders(self) -> bool:
        """As in "scrap Friday", but not "book me a flight" or "how do I cancel Netflix?"."""
        if not self.verb or (
            self.has("what", "how", "who", "why", "may") and not self.details.dated
        ):
            return False
        after = self.spans[self.kinds.index(self.verb) + 1 :]
        head = next((n for n, s in enumerate(after) if s.kind not in ("filler", "mine", "to")), 0)
        return self.ours or not read_details(after[: head + 1], self.setting).unknown

    def has(self, *kinds: str) -> bool:
        return self.details.has(*kinds)


@lru_cache(maxsize=512)
def read_clauses(message: str, setting: Setting) -> tuple[Clause, ...]:
    spans = _with_remarks(read_spans(message, setting), setting)
    cuts = [0]
    for at in range(1, len(spans)):
        if len(cuts) <= MOST_CLAUSES and _starts_a_clause(spans[cuts[-1] : at], spans[at : at + 7]):
            cuts.append(at)
    return tuple(Clause(spans[a:b], setting) for a, b in pairwise([*cuts, len(spans)]))


def _starts_a_clause(before: Spans, ahead: Spans) -> bool:
    last, this, kinds = before[-1], ahead[0], [span.kind for span in ahead]
    if all(span.kind in ("remark", "stop", *JOINTS) for span in before):
        return False
    if last.kind == "stop":
        return this.kind not in ("stop", "remark")
    if this.text.startswith(("que pasa si", "what if", "what happens")):
        return last.kind not in (*JOINTS, "show")
    told = [span.kind for span in before]
    refuses = "dont" in told or any(a == "not" and b in VERBS for a, b in pairwise(told))
    if refuses and (this.text in ONLY or (this.kind in VERBS and "dont" in told)):
        return True  # "no la canceles solo muévela"
    if this.kind not in JOINTS or last.kind in JOINTS:
        return False
    lead_in = list(takewhile(lambda span: span.kind in (*LEAD_INS, *JOINTS, "it"), ahead))
    following, opening = "".join(kinds[len(lead_in) :][:1]), told[:3]
    if "if" in opening:  # nothing new in "if I book and then cancel, what do I pay?"
        return this.kind != "comma" and following in (*QUESTIONS, "if", "price")
    wishes = "want" in kinds[1 : 5 if "not" in opening else 2]
    adds = following in ("word", *ROOMS) and any(
        span.kind == "also" or span.text in AUXILIARIES or _wonders(span) for span in lead_in
    )
    return following in OPENERS or wishes or adds or (refuses and following == "room_name")


def _wonders(span: Span) -> bool:
    """As in "dime si" and "check whether"."""
    return span.kind == "courtesy" and span.text.endswith((" si", " if", " whether"))


def _with_remarks(spans: Spans, setting: Setting) -> Spans:
    """Set aside what people tell around a request: "my sitter fell through, so...".

    A head count still counts, wherever it is said.
    """
    cuts = [at for at, span in enumerate(spans) if span.kind in BREAKS][: 2 * MOST_CLAUSES]
    cuts = sorted({at + (spans[at].kind == "stop") for at in cuts} | {0, len(spans)})
    phrases = [Clause(spans[a:b], setting) for a, b in pairwise(cuts)]
    rest = [phrase for phrase in pausing(phrases) if not _only_tells(phrase)]
    leads = any(p.verb or p.asks or p.has("instead") for p in rest)
    if not any(map(_stands_alone, rest)):
        return spans
    kept = ("people", "stop", "comma")
    remarks = {s for p in phrases if p not in rest and (leads or not p.verb) for s in p.spans}
    remarks.update(s for p in phrases if p.has("bye") for s in p.spans[p.kinds.index("bye") + 1 :])
    timed = [p for p in phrases if p.details.starts or p.details.end or p.has("now")]
    if any(p.ours or p.verb or not p.details.unknown for p in timed):
        remarks.update(*map(_hours_told, timed))
    return tuple(
        replace(s, kind="remark") if s in remarks and s.kind not in kept else s for s in spans
    )


def _stands_alone(phrase: Clause) -> bool:
    """Not so "is that true?", whose subject is the story before it."""
    subject = phrase.details.unknown[1:] or phrase.has("price", "have", "free", "help", "may")
    asks = phrase.asks and subject
    return bool(asks or phrase.verb or phrase.ours or phrase.details or phrase.has("bye"))


def _only_tells(phrase: Clause) -> bool:
    said = phrase.details
    subject = phrase.kinds[: phrase.kinds.index(phrase.verb)] if phrase.verb else phrase.kinds
    wordy = len(said.unknown) > bool(said.number) and "word" in subject and phrase.spans[3:]
    names = phrase.ours or {*said.given()} - {"number", "people"}
    matters = phrase.asks or said.has("unless", "except", "may", "asks", "if")
    return phrase.kinds[0] == "reason" or bool(wordy and not names and not matters)


def _hours_told(phrase: Clause) -> set[Span]:
    """The first hour in "I land at 8, so book Focus at 11"."""
    tells = phrase.details.unknown and not (phrase.ours or phrase.verb or phrase.has("instead"))
    spans = phrase.spans if tells else ()
    return {
        s for at, s in pairwise(spans) if at.text in ("at", "las", "till") and s.kind == "number"
    }
