"""Placing a question's conditions: negated, listed, compared, on totals, or as "never"."""

import operator
from itertools import product

from reservo.scripted.sql.pieces import Filter, Piece, Pieces, data
from reservo.scripted.sql.question import FIELDS, OWN_FIELDS, STATUS, Question

RULES = data("grammar")


def place_filters(pieces: Pieces, q: Question) -> None:
    pieces.rewrite("(NOUN:bookings (?:WITH|FILTER|IS)*|) (AMOUNT)", lambda _, *p: _amount(q, *p))
    versus = pieces.take("VERSUS")
    summed = bool(pieces.find("TOGETHER"))
    each = q.subject in OWN_FIELDS and pieces.find("BOTH FILTER AND FILTER")
    for name in () if versus or each else {f.field for f in pieces.find("FILTER").values}:
        several = f"FILTER:{name} (?:(?:AND|OR|NOT)+ FILTER:{name})+"
        pieces.rewrite(f"(NEGATION|) ({several})", lambda _, *parts: _listed(*parts, summed=summed))
    exists = _never(pieces, OWN_FIELDS[q.subject]) if q.subject in OWN_FIELDS else []
    pieces.rewrite("EXCLUSION", _excluded)
    if pieces.find("SHARE"):
        _share(pieces, q)
    _filters_or_sides(pieces, q, versus)
    if q.subject in OWN_FIELDS:
        _own_table(pieces, q, exists, bool(versus))
    if q.sides and not q.groups and not pieces.find("MOST|LEAST"):
        apart = not (versus or _overlap(q.sides) or any(side.negated for side in q.sides))
        q.last_row = "difference" if "difference" in versus.values else "sum" * apart
    _sides_as_group(q, bool(versus))
    if q.groups and (rival := pieces.take("EXTREME RIVAL")):
        measure = [*pieces.find("MEASURE").values, "bookings"][0]
        q.having.append(Filter(measure, ">" if rival.find("MOST") else "<", (rival[1].value,)))


def _amount(q: Question, noun: Pieces, amount: Pieces) -> list[Piece] | None:
    """Bookings "over $100" are each over it, but members "over $100" are so in total."""
    f = amount[0].value
    of_each = f.field in FIELDS or (f.field in ("money", "hours") and (noun or not q.subject))
    if q.groups and not of_each:
        money = "spend" if q.subject == "members" else "revenue"
        q.having.append(f._replace(field=money) if f.field == "money" else f)
        return [*noun, Piece("BOOKED")]
    name = RULES["of_one_booking"].get(f.field, f.field)
    name = "rate" if name == "price" and q.subject == "rooms" and not noun else name
    return [*noun, Piece("FILTER", f._replace(field=name))] if name in FIELDS else None


def _excluded(run: Pieces) -> list[Piece] | None:
    negated = [p._replace(value=p.value.opposite) for p in run.find("FILTER")]
    unsure = (
        run.find("AND:unsure|^ (?:NOT|EXCEPT:different) .* AND FILTER")
        and len({p.value.field for p in negated}) > 1
    )
    return None if unsure else [*run.find("BOOKED|IS"), *negated]


def _listed(negation: Pieces, run: Pieces, *, summed: bool) -> list[Piece] | None:
    """Rooms joined by "or" are one condition. Joined by "and" they stay two, to be compared."""
    found = run.find("FILTER").values
    as_one = negation or summed or run.find("OR|FILTER:weekday")
    if not as_one or any(f.op != "IN" for f in found) or (run.find("NOT") and not negation):
        return None
    values = tuple(dict.fromkeys(value for f in found for value in f.values))
    return [*negation, Piece("FILTER", found[0]._replace(values=values), run.tokens)]


def _never(pieces: Pieces, own: tuple[str, ...]) -> list[Filter]:
    """Members or rooms with no such booking. What follows the negation describes the booking."""
    other = f"(?:(?!FILTER:{'|'.join(own)}) FILTER)"
    if pieces.find("MOST|LEAST|MEASURE|NOUN:bookings (?:WITH IS*)? NOT IS* FILTER"):
        return []
    clause = f"NOT (?:IS|NOT|WITH|BY|LIST)* (?:BOOKED|NOUN:bookings|{other})"
    after = pieces.take(f"{clause} (?:(?!EXCEPT (?!FILTER:status)|AND IS* BOOKED).)*")
    if not after.take("^ NOT (?:IS|NOT)*"):
        return []
    after.rewrite("(?:EXCEPT|NOT) FILTER:status", _excluded)
    after += [] if pieces.find("BOOKING") else pieces.take(other)  # "In March, who didn't book?"
    found = list(dict.fromkeys(after.take(other).values))
    after.take("BOOKED NOT?|NOUN:bookings|rooms|members")
    pieces += after + [Piece("AMBIGUOUS")] * (len(found) > len({f.field for f in found}))
    return [Filter("booked", "EXISTS", tuple(found), negated=True)]


def _share(pieces: Pieces, q: Question) -> None:
    """The part is the condition that the percentage is of. The others describe the whole."""
    places = (pieces.find(place).find("FILTER") for place in RULES["part"].values())
    said = next(filter(None, places), Pieces())
    part = said.find("FILTER:status") or said.find("(?!FILTER:period|moment) FILTER") or said
    q.counts = bool(pieces.find("SHARE FILTER* SUBJECT"))
    if q.counts and not pieces.find("SUBJECT (?:IS|WITH)* FILTER:tier $"):
        part = Pieces()  # of members, it is whoever has such bookings
    usual = part.values == [STATUS["confirmed"]] and not pieces.find("IS FILTER:status")
    if (len(part) == 1 and not usual) or (q.groups and not part):
        q.share = part.values
        pieces[:] = [p for p in pieces if p not in part and p.kind != "SHARE"]


def _filters_or_sides(pieces: Pieces, q: Question, versus: Pieces) -> None:
    """Two conditions on one field are the sides of a comparison, unless they overlap."""
    pieces += [Piece("BOOKED")] * bool(pieces.find("FILTER:status"))
    for name in dict.fromkeys(f.field for f in pieces.find("FILTER").values):
        found = list(dict.fromkeys(pieces.find(f"FILTER:{name}").values))
        narrows = _overlap(found) or any(f.negated for f in found)
        joined = pieces.find(f"FILTER:{name} .* (?:AND|OR) .* FILTER:{name}|BOTH")
        if not found[1:] or (narrows and not versus and not pieces.find("OR")):
            q.filters += found
        elif q.sides or not (versus or joined or found[0].op == "IN"):
            continue
        else:
            q.sides = found
            pieces.take(f"(?<=FILTER:{name}) OR (?=FILTER:{name})")
        pieces.take(f"FILTER:{name}")
    pieces += [] if q.sides else versus
    namesakes = any(f.field == "member" and f.values[1:] and not f.negated for f in q.filters)
    if namesakes and not (q.groups or q.subject or q.sides or pieces.find("TOGETHER|BETWEEN")):
        q.groups, q.last_row = ["members"], "sum"


def _overlap(found: list[Filter]) -> bool:
    """Whether one booking can meet them all, as with "after 9" and "before 12"."""
    lows = [f.values[0] for f in found if f.op[0] in ">=BW"]
    highs = [f.values[-1] for f in found if f.op[0] in "<=BW"]
    before = operator.le if found[0].field == "period" else operator.lt
    return bool(lows + highs) and all("average" in p or before(*p) for p in product(lows, highs))


def _own_table(pieces: Pieces, q: Question, exists: list[Filter], versus: bool) -> None:
    """Members and rooms are read from their own table when no booking has to be measured."""
    own = OWN_FIELDS[q.subject]
    others = tuple(f for f in q.filters if f.field not in own)
    booked = others or pieces.find("BOOKED|PER_BOOKING|NOUN:bookings")
    measured = pieces.find("MOST|LEAST|(?!MEASURE:seats|rate|price) MEASURE")
    if others and pieces.take("(?<=SUBJECT|IS|WITH|BOOKED) ONLY|(?<=SUBJECT BOOKING) ONLY"):
        exists.append(Filter("booked", "EXISTS", (others[0].opposite,), True))
        pieces += [Piece("AMBIGUOUS")] * len(others[1:])
    if q.sides and q.sides[0].field not in own and not (versus or measured):  # booked both
        exists += [Filter("booked", "EXISTS", (side, *others)) for side in q.sides]
        q.sides = []
    elif booked and (exists or (q.counts and q.share is not None)):
        exists.insert(0, Filter("booked", "EXISTS", others))
    elif booked or q.sides or pieces.find("RIVAL|(?!MEASURE:seats|rate|price) MEASURE"):
        return
    q.table, q.filters = q.subject, [f for f in q.filters if f.field in own]
    (q.share if q.share == [] else q.filters).extend(exists)


def _sides_as_group(q: Question, versus: bool) -> None:
    """Rooms, members, tiers and statuses are compared with GROUP BY."""
    group = q.sides and FIELDS[q.sides[0].field].get("group")
    plain = q.last_row != "difference" and not any(s.negated or not s.values for s in q.sides)
    if group and plain and (q.subject in ("", "bookings", group) or (q.counts and versus)):
        values = tuple(value for side in q.sides for value in side.values)
        q.filters, q.sides = [*q.filters, q.sides[0]._replace(values=values)], []
        q.groups += [group] * (group not in q.groups and q.subject != "bookings")
