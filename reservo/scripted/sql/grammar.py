"""From pieces to a Question. Each step takes the pieces that it can place, and leaves the rest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from reservo.scripted.sql.conditions import compared_again, shifted, unanchored
from reservo.scripted.sql.filters import place_filters
from reservo.scripted.sql.pieces import Pieces, data, piece
from reservo.scripted.sql.question import Question

RULES, AVERAGES = data("grammar"), data("terms")["averages"]


def follow(before: Pieces, change: Pieces) -> Pieces:
    """A follow-up replaces what it mentions in the question before it."""
    joined = Pieces([*before, piece("THEN"), *change])
    joined.rewrite("(FILTER:period) (.* THEN AND*) (STEP NOUN?|LAST|NEXT) $", shifted)
    joined.rewrite("((FILTER:period) .* THEN .*?) (FILTER:period)", unanchored)
    joined.rewrite("(AMOUNT) (.* THEN AND*) (COMPARE) (NUMBER) $", compared_again)
    joined.apply(RULES["follow_up"])
    return joined


def readings(messages: Sequence[Pieces]) -> list[Question]:
    """What the last message most likely asks, and then what else it may, if anything."""
    if messages[2:] and messages[-1].find(RULES["of_the_last_two"]):
        sides = Pieces([piece("VERSUS:difference"), *messages[-2].find("FILTER")])
        messages = [*messages[:-2], sides]
    leaning = [message.fits(RULES["leans_back"]) for message in messages]
    start = max((n for n, leans in enumerate(leaning) if not leans), default=0)
    last, whole = messages[-1], reduce(follow, messages[start:])
    earlier, before = (
        read_question(reduce(follow, some or [Pieces()]))
        for some in (messages[:start], messages[start:-1])
    )
    q, other = read_question(whole), read_question(whole, otherwise=True)
    was_said = last.find("WHICH") or (q.order and q.measures != ["bookings"])
    asks_again = was_said and last.find(RULES["again"])
    if leaning[-1] and q == before != read_question(last) and not asks_again:
        q.unplaced += last  # a follow-up that changes nothing was not understood
    kept = [f for f in earlier.filters if f.field not in q.parts and earlier.is_whole]
    if kept and q.table == earlier.table:
        other = replace(q, filters=[*kept, *q.filters])
    return [q, other] if other != q and other.is_whole else [q]


def read_question(pieces: Pieces, otherwise: bool = False) -> Question:
    """With `otherwise`, each piece that has two meanings takes its second."""
    pieces, q = Pieces(pieces), Question()
    pieces.apply(RULES["structure"])
    pieces = Pieces(p._replace(value=p.other) if otherwise and p.other else p for p in pieces)
    q.subject = "".join(pieces.find("SUBJECT").values)
    q.counts = bool(pieces.find("COUNT QUALIFIER* SUBJECT"))
    q.groups = [g for g in dict.fromkeys(pieces.find("SUBJECT|GROUP").values) if g != "bookings"]
    place_filters(pieces, q)
    _measures(pieces, q)
    _average(pieces, q)
    _order(pieces, q)
    if q.measures[1:] or q.subject or q.per or (q.last_row == "sum" and not q.adds_up):
        q.last_row = ""
    for pattern, needed in RULES["implied"].items():
        if not needed or not q.parts.isdisjoint(needed):
            pieces.take(pattern)
    return replace(q, unplaced=pieces)


def _measures(pieces: Pieces, q: Question) -> None:
    booked = pieces.find("BOOKED|PER_BOOKING|NOUN:bookings|MEASURE:bookings")
    key = pieces.find("(?<=BY) MEASURE") + pieces.find("(?<=MOST|LEAST) MEASURE")
    names = list(dict.fromkeys(p.value for p in key + pieces.take("MEASURE")))
    if q.table == "rooms" or ({"seats", "rate"} & {*names} and not booked):
        q.table, names = "rooms", ["rate" if n in ("price", "per_hour") else n for n in names]
        q.groups = q.groups or ["rooms"] * ("rate" in names and not pieces.find("AVERAGE"))
    elif names == ["members"] and q.groups == ["tiers"] and not (booked or q.filters):
        q.table, names = "members", ["all_members"]
    elif names == ["revenue"] and q.kind:
        names = ["price", "fees"]  # what cancelled ones would have brought in, and what they did
    if q.counts and not q.having:
        names.insert(0, q.groups[0] if q.table == "bookings" else f"all_{q.table}")
        q.subject, q.groups, q.counts = "", q.groups[1:], False
    about_something = booked or q.sides or q.share or (q.subject and q.filters)
    counted = q.table == "bookings" and q.subject != "bookings" and about_something
    q.measures = names or [f.field for f in q.having[:1]] or ["bookings"] * bool(counted)


def _average(pieces: Pieces, q: Question) -> None:
    """Spending per member divides a total. A price is averaged over the bookings."""
    if not (q.measures and pieces.find("AVERAGE")):
        return
    name, per = q.measures[0], next((g for g in RULES["per"] if g in {*q.groups} - {q.subject}), "")
    is_total = name in ("revenue", "spend", "hours") and not pieces.find("AVERAGE:each")
    if per and (is_total or name not in AVERAGES):
        q.per, q.groups = per, [group for group in q.groups if group != per]
        pieces.take("AVERAGE")
    elif AVERAGES.keys() >= {*q.measures} and not q.having:
        q.measures = [AVERAGES[name] for name in q.measures]
        pieces.take("AVERAGE")


def _order(pieces: Pieces, q: Question) -> None:
    both_ends = pieces.find("MOST") and pieces.find("LEAST")
    if edge := q.subject == "bookings" and pieces.take("FIRST|LAST"):
        q.order = "DESC" if edge.find("LAST") else "ASC"
    elif (q.groups or q.sides or q.subject) and q.measures and not both_ends:
        rank = pieces.take("MOST|LEAST|SORTED")
        q.order = "ASC" if rank.find("LEAST") else "DESC" if rank else ""
    numbers = pieces.find("NUMBER|PLACE")
    if q.order and len(numbers) == 1 and numbers[0].value >= 1 and numbers[0].value % 1 == 0:
        q.place = int(sum(pieces.take("PLACE").values)) or 1
        q.limit = int(sum(pieces.take("NUMBER").values))
    q.limit = q.limit or q.place * bool(edge)
