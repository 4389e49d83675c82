"""Explains an amount as one operation on backed operands.

Enough operands would explain any number, and so hide an invented one. Only those that the answer
mentions take part, with a few from the latest evidence.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from reservo.grounding.evidence import Fact
from reservo.grounding.units import HOURS, Kind

MAX_MENTIONED = 12
MAX_RECENT = 4


class Derivation(NamedTuple):
    cents: float
    formula: str
    operands: tuple[Fact, Fact]
    per_hour: bool = False


def derivations(mentioned: Sequence[Fact], facts: Sequence[Fact], since: int) -> list[Derivation]:
    """What can be worked out, likeliest first. This run's evidence starts at seq `since`."""
    fresh = [fact for fact in facts if fact.seq >= since]
    named = _distinct(mentioned, "money")[:MAX_MENTIONED]
    amounts = _distinct([*named, *_latest(facts, "money")], "money")
    terms = _distinct([*named, *_latest(fresh, "money")], "money")
    if len(terms) < 2:
        terms = amounts[:2]
    percents = _distinct(mentioned, "percent")[:MAX_MENTIONED] or _latest(fresh, "percent")
    durations = _distinct(mentioned, "duration")[:MAX_MENTIONED] or _latest(fresh, "duration")
    rates = _distinct([fact for fact in (*mentioned, *facts) if fact.per_hour], "money")
    return [
        *shares(percents, amounts),
        *_sums(terms),
        *_by_the_hour(rates[:MAX_MENTIONED], amounts, durations),
    ]


def shares(percents: Sequence[Fact], amounts: Sequence[Fact]) -> Iterator[Derivation]:
    for amount, percent in product(amounts, percents):
        share, whole, rate = amount.value * percent.value / 100, _n(amount.value), _n(percent.value)
        yield Derivation(share, f"{rate}% × {whole}", (percent, amount))
        yield Derivation(amount.value - share, f"{whole} − {rate}%", (amount, percent))


def _sums(terms: Sequence[Fact]) -> Iterator[Derivation]:
    for a, b in combinations(sorted(terms, key=lambda fact: -fact.value), 2):
        yield Derivation(a.value + b.value, f"{_n(a.value)} + {_n(b.value)}", (a, b))
        yield Derivation(a.value - b.value, f"{_n(a.value)} − {_n(b.value)}", (a, b))


def _by_the_hour(
    rates: Sequence[Fact], amounts: Sequence[Fact], durations: Sequence[Fact]
) -> Iterator[Derivation]:
    for duration in durations:
        hours = duration.value / HOURS.size
        for rate in rates:
            formula = f"{_n(rate.value)} × {_n(hours)} h"
            yield Derivation(rate.value * hours, formula, (rate, duration))
        for amount in amounts:
            formula = f"{_n(amount.value)} ÷ {_n(hours)} h"
            yield Derivation(amount.value / hours, formula, (amount, duration), per_hour=True)


def _latest(facts: Sequence[Fact], kind: Kind) -> list[Fact]:
    """The newest few, leaving out long tables: any of their cells would be a guess."""
    of_kind = [fact for fact in facts if fact.unit.kind == kind and fact.value]
    per_event = Counter(fact.seq for fact in of_kind)
    return _distinct((f for f in of_kind if per_event[f.seq] <= 2 * MAX_RECENT), kind)[:MAX_RECENT]


def _distinct(facts: Iterable[Fact], kind: Kind) -> list[Fact]:
    by_value: dict[float, Fact] = {}
    for fact in facts:
        if fact.unit.kind == kind and fact.value and not fact.formula:
            by_value.setdefault(fact.value, fact)
    return list(by_value.values())


def _n(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")
