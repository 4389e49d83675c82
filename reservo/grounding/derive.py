"""Works out what follows from backed figures: shares, sums, differences, rates and averages.

Enough operands would explain any number, and so hide an invented one. Only those that the answer
mentions take part, with a few from the latest evidence, and the loosest operations need a cue.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product

from reservo.grounding.facts import SEVERAL, Fact
from reservo.grounding.units import CENTS, HOURS, MINUTES, PERCENT, Kind, Unit

MAX_SHOWN = 12
MAX_RECENT = 4
MAX_TERMS = 6

_A_FEE = re.compile("fee|cancel|no_show")


def derivations(
    shown: Sequence[Fact], lengths: Sequence[Fact], facts: Sequence[Fact], since: int
) -> Iterator[Iterable[Fact]]:
    """In groups, likeliest first, so that the caller can stop early. `lengths` may be priced
    although nothing backs them. This turn's evidence starts at seq `since`."""
    totals = [fact for fact in facts if fact.formula]
    facts = [fact for fact in facts if not fact.formula]
    fresh = [fact for fact in facts if fact.seq >= since]
    prices = [fact for fact in facts if not _A_FEE.search(fact.key)]
    amounts = _distinct([*shown, *_latest(prices, "money")], "money")
    amounts = [amount for amount in amounts if not _A_FEE.search(amount.key)]
    percents = _distinct(shown, "percent")
    yield _shares(percents or _latest(fresh, "percent"), amounts)

    discounts = percents or _latest([f for f in facts if "discount" in f.key], "percent")
    yield _reduced(discounts, amounts)
    yield (f._replace(cue="compares") for f in _reduced(_latest(fresh, "percent"), amounts))
    yield _complements([*percents, *discounts, *_latest(fresh, "percent")])
    yield _sums(shown, prices)

    parties = _distinct([*shown, *_latest(fresh, "people")], "people")
    yield _each([*amounts, *_distinct(totals, "money")[:1]], [*parties, *_distinct(shown, "count")])
    booked = _latest([fact for fact in fresh if fact.unit == HOURS], "duration")
    durations = _distinct(shown, "duration") or booked
    yield _each([amount for amount in amounts if not amount.per_hour], durations)

    rates = _distinct([fact for fact in (*shown, *facts) if fact.per_hour], "money")
    if not rates:  # a quote implies one, for other lengths than its own
        rates = list(_each(_latest(prices, "money")[:1], booked[:1]))
        durations = [fact for fact in durations if fact not in booked]
    priced = list(_by_the_hour(rates, _distinct([*durations, *lengths], "duration")))
    yield [*priced, *_reduced(discounts[:2], priced), *totals]
    yield _proportions(fresh, [fact for fact in totals if fact.seq >= since])
    yield _changes(amounts[:MAX_TERMS])


def follow_from(percents: Sequence[Fact], amounts: Sequence[Fact]) -> set[int]:
    """The cents that these percentages would give."""
    percents, amounts = _distinct(percents, "percent"), _distinct(amounts, "money")
    return {round(f.value) for f in (*_shares(percents, amounts), *_reduced(percents, amounts))}


def total(terms: Sequence[Fact], cue: str = "") -> Fact:
    first, short = terms[0], len(terms) <= MAX_TERMS
    formula = " + ".join(["{}"] * len(terms)) if short else "Σ " + re.sub("[{}]", "", first.key)
    cue = first.cue or cue
    number = sum(term.value for term in terms) / first.unit.size
    room = _room_of(terms)
    return Fact(number, first.unit, first.seq, first.key, room, False, formula, tuple(terms), cue)


def written(fact: Fact, money: Callable[[float], str] | None = None) -> str:
    """Its formula, with amounts in cents unless `money` writes them."""
    if fact.formula:
        shown = fact.operands[:MAX_TERMS]
        parts = [written(operand, money) for operand in shown]
        nested = [f"({p})" if " + " in p or " − " in p else p for p in parts]
        return fact.formula.format(*nested)
    if fact.unit.kind == "money":
        return money(fact.value) if money else _n(fact.value)
    if fact.unit.kind == "duration":
        return f"{_n(fact.value / HOURS.size)} h"
    return _n(fact.number) + "%" * (fact.unit == PERCENT)


def leaves(fact: Fact) -> list[Fact]:
    return [leaf for operand in fact.operands for leaf in leaves(operand)] or [fact]


def _result(value: float, unit: Unit, formula: str, a: Fact, b: Fact, cue: str = "") -> Fact:
    return Fact(value / unit.size, unit, a.seq, "", _room_of((a, b)), False, formula, (a, b), cue)


def _room_of(operands: Sequence[Fact]) -> str:
    rooms = {operand.room for operand in operands} - {""}
    return SEVERAL if len(rooms) > 1 else "".join(rooms)


def _shares(percents: Sequence[Fact], amounts: Sequence[Fact]) -> Iterator[Fact]:
    for amount, percent in product(amounts, percents):
        share = _result(amount.value * percent.value / 100, CENTS, "{} × {}", percent, amount)
        yield share._replace(key=percent.key, cue=percent.cue)


def _complements(percents: Sequence[Fact]) -> Iterator[Fact]:
    for part in percents:
        cue = "" if "discount" in part.key else "compares"
        yield Fact(100 - part.number, PERCENT, part.seq, "", "", False, "100% − {}", (part,), cue)


def _each(amounts: Sequence[Fact], parts: Sequence[Fact]) -> Iterator[Fact]:
    """For each person, booking or hour."""
    for amount, part in product(amounts, parts):
        number = part.value / HOURS.size if part.unit.kind == "duration" else part.value
        if number != 1:
            part = part._replace(room="")
            yield _result(amount.value / number, CENTS, "{} ÷ {}", amount, part, "each")


def _changes(amounts: Sequence[Fact]) -> Iterator[Fact]:
    """By what percentage one amount is less, or more, than another."""
    for high, low in combinations(sorted(amounts, key=lambda fact: -fact.value), 2):
        gap = _result(high.value - low.value, CENTS, "{} − {}", high, low)
        for base, cue in (high, "less"), (low, "more"):
            yield _result(100 * gap.value / base.value, PERCENT, "{} ÷ {}", gap, base, cue)


def _reduced(percents: Sequence[Fact], amounts: Sequence[Fact]) -> Iterator[Fact]:
    for amount, percent in product(amounts, percents):
        yield _result(amount.value * (1 - percent.value / 100), CENTS, "{} − {}", amount, percent)


def _sums(shown: Sequence[Fact], facts: Sequence[Fact]) -> Iterator[Fact]:
    """Of like things, or of any that the answer shows. Two like amounts, shown, need no cue."""
    measured = [fact for fact in facts if fact.key and fact.unit != MINUTES]
    for kind in dict.fromkeys(fact.unit.kind for fact in (*shown, *measured)):
        named = _distinct(shown, kind)
        terms = sorted(_distinct([*named, *_latest(measured, kind)], kind), key=lambda f: -f.value)
        for a, b in combinations(terms, 2) if kind != "percent" else ():
            both, alike = a in named and b in named, a.key == b.key or kind == "people"
            if (both or alike) and (a.value != b.value or (a.room and b.room)):
                is_plain = both and kind == "money" and (alike or not (a.key and b.key))
                cue = "" if is_plain else "compares"
                yield total([a, b], cue)
                yield _result(a.value - b.value, a.unit, "{} − {}", a, b, cue)
        for count in range(3, len(named) + 1):
            yield total(named[:count], "compares")
        if len(terms) == 3 and len({term.key for term in terms}) == 1:
            yield total(terms, "compares")


def _by_the_hour(rates: Sequence[Fact], durations: Sequence[Fact]) -> Iterator[Fact]:
    for duration, rate in product(durations, rates):
        cents = rate.value * duration.value / HOURS.size
        yield _result(cents, CENTS, "{} × {}", rate, duration._replace(room=""))


def _proportions(fresh: Sequence[Fact], totals: Sequence[Fact]) -> Iterator[Fact]:
    """In a short table: a row's part of its column's total, and one column over another."""
    totals = [whole for whole in totals if whole.value][:MAX_TERMS]
    for whole in totals:
        for part in whole.operands[:MAX_SHOWN] if whole.operands[0].is_a_cell else ():
            share = _result(100 * part.value / whole.value, PERCENT, "{} ÷ {}", part, whole)
            yield share._replace(room=part.room)
    cells = [fact for fact in fresh if fact.value and fact.is_a_cell][: 2 * MAX_SHOWN]
    for a, b in product([*cells, *totals], repeat=2):
        same_row = (a.seq, a.room) == (b.seq, b.room)
        if same_row and a.key != b.key and b.unit.kind in ("count", "duration"):
            cue = "" if a.is_a_cell and a.unit.kind == "money" else "each"
            yield _result(a.value / b.number, a.unit, "{} ÷ {}", a, b, cue)


def _latest(facts: Sequence[Fact], kind: Kind) -> list[Fact]:
    """The newest few, leaving out long tables: any of their cells would be a guess."""
    of_kind = [fact for fact in facts if fact.unit.kind == kind and fact.value]
    per_event = Counter(fact.seq for fact in of_kind)
    return _distinct((f for f in of_kind if per_event[f.seq] <= 2 * MAX_RECENT), kind)[:MAX_RECENT]


def _distinct(facts: Iterable[Fact], kind: Kind) -> list[Fact]:
    by_value: dict[tuple[float, str], Fact] = {}
    for fact in facts:
        if fact.unit.kind == kind and fact.value:
            by_value.setdefault((fact.value, fact.room), fact)
    return list(by_value.values())[:MAX_SHOWN]


def _n(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")
