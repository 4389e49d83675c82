"""A number that the conversation has established, and a way to look one up by its value."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from reservo.grounding.reader import Mention
from reservo.grounding.units import HOURS, Kind, Unit

SEVERAL = "*"  # the `room` of a fact that comes from several

# What else may stand behind a figure of each kind. Money and percentages take nothing else.
_ALSO_BACKS: dict[Kind, tuple[Kind, ...]] = {
    "count": ("people",),
    "bare": ("count", "people", "duration"),
}


class Fact(NamedTuple):
    """A number in the event `seq`, under `key`, in a record about `room`, or in a table's cell.
    A list's length `counts` things such as "rooms".

    One that was worked out has a `formula`, with a `{}` for each of its `operands`. It explains a
    figure only in a sentence that has its `cue`, such as "in total".
    """

    number: float
    unit: Unit
    seq: int
    key: str = ""
    room: str = ""
    per_hour: bool = False
    formula: str = ""
    operands: tuple["Fact", ...] = ()
    cue: str = ""
    counts: str = ""
    is_a_cell: bool = False

    @property
    def value(self) -> float:
        return self.number * self.unit.size


class FactIndex:
    """Sorted by value, so that a long answer costs its length and not its length squared."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self._facts = list(facts)
        self._by_kind: dict[Kind, list[tuple[float, int]]] = defaultdict(list)
        for place, fact in enumerate(self._facts):
            for kind, reading in _readings(fact):
                self._by_kind[kind].append((reading, place))
        for readings in self._by_kind.values():
            readings.sort()

    def matching(self, mention: Mention) -> list[Fact]:
        """In the order in which the facts were given."""
        readings, value = self._by_kind[mention.unit.kind], mention.value
        slack = 10.0**-mention.decimals * mention.unit.size / 2 + 1e-9
        first = bisect_left(readings, (value - slack,))
        near = readings[first : bisect_right(readings, (value + slack,), first)]
        if not near:
            return []
        # A whole number must be quoted exactly; a fraction, or "3 mil", may be rounded.
        places = {
            place
            for reading, place in near
            if abs(reading - value) < 1e-6 or mention.decimals < 0 or _rounds(self._facts[place])
        }
        return [self._facts[place] for place in sorted(places)]


def _rounds(fact: Fact) -> bool:
    if fact.unit.kind == "duration":
        return fact.value % 30 != 0  # an average may be rounded, but 2.5 hours are not 3
    return bool(fact.number % 1 or (fact.formula and fact.unit.kind == "money"))


def _readings(fact: Fact) -> list[tuple[Kind, float]]:
    kind = fact.unit.kind
    readings = [(kind, fact.value), *((k, fact.number) for k in _ALSO_BACKS.get(kind, ()))]
    if kind == "money":
        return [*readings, ("bare", fact.value), ("bare", fact.value / 100)]
    if fact.key == "stretch":
        readings.append(("bare", fact.value / HOURS.size))
    return [*readings, ("bare", fact.number)]
