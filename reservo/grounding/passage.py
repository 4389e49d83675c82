"""The words around a figure: which room it is said of, and whether it is only supposed."""

import re
from bisect import bisect_right
from typing import NamedTuple

from reservo.engine.events import Json
from reservo.grounding.masks import WEEKDAY, any_of, plain
from reservo.grounding.reader import Mention

NEAR = 120

# A sentence with one of these words adds figures up or sets one against another.
COMPARES = any_of(r"""
    [^\w+=→]*[+=→], total, (?:al)?together, combin, in all, all in, both, sum, adds?\b, plus,
    overall, between, across, makes?\b, brings?\b, more, less, fewer, extra, sav(?:e|ing), differen,
    cheaper, dearer, pricier, refund, back\b, keep, remain, net\b, short, left, leav, over\b,
    additional, instead, ahead, behind, split, exceed, beat, leads?\b(?! on), above, below,
    past the, gap, spare, empty, without, than\b, vs, versus, against, double, twice, half,
    on top, making, the two,
    junt[ao]s, amb[ao]s, entre, las dos, conjunto, sin (?!c), fuera,
    (?<!la )(?<!el )mas\b(?! grande| peque), menos, ahorr, diferencia, devol, devuel, reembols,
    recuper, conserv, pasa\w? por, resta, falta, sobra, adicional, sub[ei], baja, divid, super[ae],
    encima, debajo, exced, frente, en vez, en lugar, doble, mitad
""")
_SENTENCE_END = re.compile(r"[!?\n]|\.(?<!\b[apmeg]\.)(?<!\b(?:ej|vs)\.)(?<!\betc\.)(?!\w)")
AN_EMOJI_STOP = re.compile(r"(?<=[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]) (?=[*¿¡A-Z])")
_CLAUSE_END = re.compile(r"(?:[,;]|(?<=[\d)]):)(?!\d)| (?:and|y|or|o) ")
_IN = re.compile(r"^[*_ ]+(?:(?:in|en|de|of) )?(?:the )?")
_A_DETAIL = re.compile(rf"\d|\b(?:{WEEKDAY})\b")
_TURNS_AWAY = re.compile(
    r"\b(?:but|pero|others?|otr[ao]s?|que|next|siguiente|rest|demas|one|la de|when|cuando)\b"
)
_EXAMPLE = re.compile(
    r"(?:\b(?:ejemplo|ej\.|example|instance|e\.g\.|such as|(?<!'d )(?<!you )like|say|algo como"
    r"|digamos|suppose|supon)|[«“]|(?<!\w)\"[\w¿])[^\n»”\"]*$"
)
_AND_SO_ON = re.compile(r"[^()\n]{0,60}?(?:etc\b|…|\.\.\.|and so on)")
_SUPPOSED = re.compile(
    r"\b(?:if|si) (?:[\w']+ ){0,4}$|\b(?:could(?! have| take| get)|can (?:also )?(?:quote|book"
    r"|check|look|split|try)|(?:how|what) about|would (?:make|need|take)|podri\w+|habria que"
    r"|harian? falta|necesitari\w+|split\w*|repart\w+"
    r"|divid\w+|(?:puedo|puedes|podemos) (?:\w+ )?"
    r"(?:cotiz|reserv|busc|prob|hac|mir|consult)\w+)\b[^;:]*$"
)
_ANOTHER_CLAUSE = re.compile(r"¿|[,;-] ?(?:so |and )?(?:shall|do|would|want|should|can|ok)\b")
_WOULD_DO = re.compile(r" (?:bookings?|slots?|blocks?|sessions?) (?:would|could|must)\b")


class Span(NamedTuple):
    start: int
    end: int


def clause_of(before: str, after: str) -> tuple[str, str]:
    return _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after, 1)[0]


class Passage:
    """An answer, read once. Every question about a figure looks only at the text near it."""

    def __init__(self, text: str, context: Json) -> None:
        self.original, self.text = text, plain(text)
        self.rooms = {plain(room) for room in context.get("rooms", [])}
        names = "|".join(map(re.escape, sorted(self.rooms, key=len, reverse=True)))
        self._room = re.compile(rf"\b(?:{names or '(?!)'})\b")
        ends = *_SENTENCE_END.finditer(self.text), *AN_EMOJI_STOP.finditer(text)
        self._ends = sorted(match.end() for match in ends)

    def around(self, span: Mention | Span) -> tuple[str, str]:
        """Its sentence, before and after it."""
        index = bisect_right(self._ends, span.start)
        start = self._ends[index - 1] if index else 0
        end = self._ends[index] if index < len(self._ends) else len(self.text)
        return (
            self.text[max(start, span.start - NEAR) : span.start],
            self.text[span.end : min(end, span.end + NEAR)],
        )

    def rooms_in(self, text: str) -> set[str]:
        return set(self._room.findall(text))

    def rooms_meant(self, before: str, after: str) -> set[str]:
        """Those of its clause, or else of its sentence. None, which rules nothing out, if no room
        leads to it, or the sentence compares or has turned to something else."""
        before = before.rpartition(";")[2]
        named = list(self._room.finditer(before))
        rest = _CLAUSE_END.split(after, 1)[0]
        if not named and self._room.match(_IN.sub("", after)):  # "two hours in Studio"
            return set() if COMPARES.search(before + after) else self.rooms_in(after)
        if not named or _TURNS_AWAY.search(before, named[-1].end()):
            return set()
        if COMPARES.search(f"{before} {rest}"):
            return set()
        if _CLAUSE_END.search(before, named[-1].end()):
            return {room[0] for room in named} | self.rooms_in(after)
        clause = max((end.end() for end in _CLAUSE_END.finditer(before)), default=0)
        listed = max((detail.end() for detail in _A_DETAIL.finditer(before, 0, clause)), default=0)
        return {room[0] for room in named if room.start() >= listed} | self.rooms_in(rest)

    def is_an_example(self, span: Mention | Span) -> bool:
        return bool(_EXAMPLE.search(self.around(span)[0] + self.text[span.start]))

    def only_supposes(self, span: Mention | Span) -> bool:
        """Whether it is asked about, offered or given as an example."""
        before, after = self.around(span)
        asks = after.endswith("?") and not _ANOTHER_CLAUSE.search(after)
        offers = _WOULD_DO.match(after) or _AND_SO_ON.match(after) or _SUPPOSED.search(before)
        return bool(asks or offers or self.is_an_example(span))
