"""Gives each figure of an answer its status: backed, derived, stated or unbacked."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from reservo.engine.events import Event, Figure, Json, Text, ToolCall, UserMessage
from reservo.engine.log import last_turn, only
from reservo.grounding.days import HALF_A_DAY, read_times
from reservo.grounding.derive import derivations, follow_from, leaves, written
from reservo.grounding.evidence import facts_in, gather, instructions, refusals
from reservo.grounding.facts import Fact, FactIndex
from reservo.grounding.masks import plain
from reservo.grounding.passage import Passage, Span
from reservo.grounding.reader import Mention, read_in_words, read_mentions
from reservo.grounding.roles import HOLDS, first_fitting, gives_a_capacity, is_asserted
from reservo.grounding.schedule import Known, unknown_references
from reservo.grounding.units import BARE, CENTS, HOURS, MINUTES, PERCENT
from reservo.language import formats
from reservo.pausing import pauser, pausing

# A long answer with this many unbacked figures in its opening has been warned about enough.
OPENING_CHARACTERS, PLAINLY_UNRELIABLE = 2000, 50
MAX_OPERANDS = 24

_DENIED = re.compile(r"\b(?:no|not|none|ningun\w*|ni)\b|n't")
_ROUGHLY = re.compile(
    r"(?:about|around|roughly|nearly|almost|over|approximately|casi|unos|cerca del?|mas del?"
    r"|alrededor del?|aproximadamente|~)(?: el| un)?[ *_]*$"
)
_AFTER_A_TIME = re.compile(r"(?:\d|[ap]m)[,:] $")
_A_DIFFERENCE = re.compile(r" (?:mas|menos|more|less)\b")
_AN_HOUR = re.compile(r"(?:[7-9]|\d\d) ?hs?$|^ a \w+ horas")
_A_SUPPOSED_PRICE = re.compile(
    r"(?:(?!cancel|fee|show)\D)*\b(?:an?|una reserva de|una de|costs?|cuesta|was|is|es de) [*_]*"
)


def trace_figures(answer: Text, events: Sequence[Event], context: Json) -> list[Figure]:
    """Every quantity in digits, and whatever else is unbacked: a day, a time, "half the price"."""
    if len(answer.text) > 2 * OPENING_CHARACTERS:
        cut = max(answer.text.rfind(gap, 0, OPENING_CHARACTERS) for gap in ("\n", ", ")) + 1
        opening = answer.model_copy(update={"text": answer.text[:cut]})
        figures = trace_figures(opening, events, context)
        if sum(figure.status == "unbacked" for figure in figures) >= PLAINLY_UNRELIABLE:
            return figures
    pause_if_due = pauser()
    passage = Passage(answer.text, context)
    references = unknown_references(passage, events, context)
    pause_if_due()
    figures = [_unbacked(passage, span) for span in references]
    in_words = dict.fromkeys(read_in_words(answer.text))
    if mentions := [*read_mentions(answer.text), *in_words]:
        pause_if_due()
        # This turn explains most answers, and then the earlier turns need not be read.
        account = _Account(passage, mentions, turn := last_turn(events), context)
        if (account.missing or account.stated) and len(turn) < len(events):
            account = _Account(passage, mentions, events, context)
        for mention in pausing(mentions):
            figure = account.figure(mention)
            if figure and (figure.status == "unbacked" or mention not in in_words):
                figures.append(figure)
    figures.sort(key=lambda figure: figure.start)
    return figures[:1] + [one for last, one in pairwise(figures) if last.end <= one.start]


def _unbacked(passage: Passage, span: Mention | Span) -> Figure:
    words = passage.original[span.start : span.end]
    return Figure(text=words, status="unbacked", start=span.start, end=span.end)


class _Account:
    """Accounts for an answer's figures from some events."""

    def __init__(
        self, passage: Passage, mentions: list[Mention], events: Sequence[Event], context: Json
    ) -> None:
        self.passage, self.events, self.context = passage, events, context
        self.questions = only(UserMessage, events)[::-1]
        self.facts = gather(events)
        self.missing = mentions
        self.worked: dict[Mention, Fact] = {}
        self.priced: set[float] = set()  # the lengths, in minutes, that a working rests on
        self.backed = self._explain(FactIndex(fact for fact in self.facts if not fact.formula))
        self.stated: dict[Mention, Fact] = {}
        if self.missing:
            said = FactIndex(f for q in self.questions for f in facts_in(q.text, q.seq))
            echoes = (m for m in self.missing if said.matching(m) and self._may_echo(m))
            self.stated = {mention: said.matching(mention)[0] for mention in echoes}
            self.missing = [mention for mention in self.missing if mention not in self.stated]
        if self.missing:
            self._derive()
            operands = (leaf for fact in self.worked.values() for leaf in leaves(fact))
            self.priced = {o.value for o in operands if o.unit == HOURS}

    def figure(self, mention: Mention) -> Figure | None:
        figure = _unbacked(self.passage, mention)
        if fact := self.backed.get(mention):
            figure.status, figure.sources = "backed", [fact.seq]
        elif fact := self.stated.get(mention):
            figure.status, figure.sources = "stated", [fact.seq]
        elif fact := self.worked.get(mention):
            figure.status, figure.formula = "derived", written(fact)
            figure.sources = sorted({leaf.seq for leaf in leaves(fact)})
            result = self._money(fact.value) if fact.unit.kind == "money" else figure.text
            figure.equation = f"{result} = {written(fact, self._money)}"
        elif not is_asserted(self.passage, mention, self._rivals) or self._is_harmless(mention):
            return None
        return figure

    def _explain(self, index: FactIndex) -> dict[Mention, Fact]:
        found = {}
        for mention in pausing(self.missing):
            facts = index.matching(mention)
            # A bare "8" is more likely a count than an amount or a share that happens to follow.
            if mention.unit == BARE and mention.number < 20 and not mention.decimals:
                shares = [f for f in facts if f.formula and f.unit in (CENTS, PERCENT)]
                if not _A_DIFFERENCE.match(self.passage.text, mention.end):
                    facts = [fact for fact in facts if fact.cue == "each" or fact not in shares]
            if facts and (fact := first_fitting(self.passage, mention, facts)):
                found[mention] = fact
        self.missing = [mention for mention in self.missing if mention not in found]
        return found

    def _may_echo(self, mention: Mention) -> bool:
        """The member's number may come back, but not as the capacity of a smaller room."""
        before, after = self.passage.around(mention)
        if not gives_a_capacity(self.passage, mention) or _DENIED.search(before):
            return True
        seats = {plain(fact.room): fact.number for fact in self.facts if fact.key == "seats"}
        rooms = self.passage.rooms_meant(before, after)
        if len(rooms) != 1 or (capacity := seats.get(rooms.pop())) is None:
            return True
        return capacity >= mention.number if HOLDS.search(before) else capacity == mention.number

    def _derive(self) -> None:
        since = self.questions[0].seq if self.questions else 0
        missing = self.missing[:MAX_OPERANDS]
        # Hours and people are the member's to choose, so any may be an operand.
        chosen = [*self.stated.values(), *facts_in(self.questions[0].text if since else "", since)]
        chosen += [rule for rule in refusals(self.events) if rule.key.startswith("max")]
        shown = list(self.backed.values())
        shown += [fact for fact in chosen if fact.unit.kind in ("duration", "people")]
        shown += [Fact(m.number, m.unit, since) for m in missing if self._is_an_example_price(m)]
        lengths = [Fact(m.number, m.unit, since) for m in missing if m.unit in (HOURS, MINUTES)]
        lengths += [Fact(minutes, MINUTES, since) for minutes in sorted(self._lengths)[:4]]
        for _ in range(2):  # an answer that shows a step may build on it, once
            for group in derivations(shown, lengths, self.facts, since):
                self.worked |= self._explain(FactIndex(group))
                if not self.missing:
                    return
            if not (steps := [fact for fact in self.worked.values() if fact.unit.kind == "money"]):
                break
            shown = [*steps[:MAX_OPERANDS], *shown]
        # What follows from an invented percentage is invented, whatever else adds up to it.
        invented = [Fact(m.number, m.unit, 0) for m in self.missing if m.unit.kind == "percent"]
        tainted = follow_from(invented, [*shown, *self.facts])
        self.worked = {
            mention: fact
            for mention, fact in self.worked.items()
            if fact.unit.kind != "money" or round(fact.value) not in tainted
        }

    def _is_harmless(self, mention: Mention) -> bool:
        """Whether it rounds what is known, repeats a limit, or is known in another guise."""
        passage, number = self.passage, mention.number
        before, after = passage.around(mention)
        if mention.unit.kind in ("money", "percent"):
            if not _ROUGHLY.search(before[-24:]) or number % 10:
                return self._is_an_example_price(mention)
            rough = mention._replace(decimals=-2 if number % 100 == 0 else -1)
            near = [f for f in self._all.matching(rough) if abs(f.value / mention.value - 1) <= 0.1]
            return bool(first_fitting(passage, mention, near))
        is_a_slots = _AFTER_A_TIME.search(before) and passage.rooms_in(before)
        if not is_a_slots and first_fitting(passage, mention, self._limits.matching(mention)):
            return True
        words = passage.text[mention.start : mention.end]
        if mention.unit.kind == "duration":
            if mention.value in self._lengths or mention.value in self.priced:
                return bool(first_fitting(passage, mention, [Fact(number, HOURS, 0, "hours")]))
            is_a_time = _AN_HOUR.search(before[-3:] + words)
            return bool(is_a_time) and self._known.has(int(number))
        if re.search("guest|invitado", before + words + after):  # the member takes a seat
            return any(fact.key == "seats" and fact.number == number + 1 for fact in self._rivals)
        is_a_name = mention.unit == BARE and words.isdecimal() and not HOLDS.search(before)
        return is_a_name and self._known.has(int(number))

    def _is_an_example_price(self, mention: Mention) -> bool:
        """As in "for example, a $100 booking"."""
        before, after = self.passage.around(mention)
        if mention.unit.kind != "money" or self.passage.rooms_in(before + after):
            return False
        before = re.split("[;:] ", before)[-1]
        supposes = re.search(r"\b(?:if|si|on a|en una|so a)\b", before)
        is_supposed = supposes or self.passage.is_an_example(mention)
        return bool(is_supposed and _A_SUPPOSED_PRICE.fullmatch(before))

    def _money(self, cents: float) -> str:
        currency, lang = self.context.get("currency", "USD"), self.context.get("language", "en")
        return formats.money(round(cents), currency, lang)

    @cached_property
    def _lengths(self) -> set[float]:
        """The minutes that the answer or the member gave as a range of times, or in words."""
        called = max((call.seq for call in only(ToolCall, self.events)), default=0)
        asked = [q.text for q in self.questions[:3] if q.seq > called or q is self.questions[0]]
        texts = self.passage.original, *asked
        ranges = [clocks for text in texts for _, clocks in read_times(text) if len(clocks) > 1]
        spans = {(last.minutes[0] - first.minutes[0]) % HALF_A_DAY for first, *_, last in ranges}
        return spans | {m.value for text in asked for m in read_in_words(text) if m.unit == MINUTES}

    @cached_property
    def _rivals(self) -> list[Fact]:
        return list({(fact.key, fact.room): fact for fact in self.facts}.values())[:100]

    @cached_property
    def _all(self) -> FactIndex:
        return FactIndex([*self.facts, *self.worked.values()])

    @cached_property
    def _limits(self) -> FactIndex:
        rules = [*refusals(self.events), *instructions(self.events)]
        return FactIndex(rule for rule in rules if rule.unit.kind != "money")

    @cached_property
    def _known(self) -> Known:
        return Known(self.events, self.context, self.passage)
