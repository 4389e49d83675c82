"""From pieces to a Question. Each step takes the pieces that it can place, and leaves the rest."""

from reservo.scripted.sql.filters import place_filters
from reservo.scripted.sql.pieces import Filter, Pieces, data, piece
from reservo.scripted.sql.question import MEASURES, Question

RULES, AVERAGES = data("grammar"), data("terms")["averages"]


def follow(before: Pieces, change: Pieces) -> Pieces:
    """A follow-up replaces what it mentions in the question before it."""
    kept = Pieces(before)
    for mentioned, replaced in (rule.split(" => ") for rule in RULES["replaces"].values()):
        if change.find(mentioned):
            kept.take(replaced)
    for f in () if change.find("VERSUS") else change.find("FILTER|AMOUNT").values:
        kept.take(f"(?:EXCEPT|NOT|AND|OR)* (?:FILTER:{f.field}|AMOUNT:{f.field})")
    return Pieces([*kept, piece("FOLLOW_UP"), *change[change[0].kind == "AND" :]])


def read_question(pieces: Pieces, otherwise: bool = False) -> Question:
    """With `otherwise`, each piece that has two meanings takes its second."""
    pieces, q = Pieces(pieces), Question()
    pieces.apply(RULES["structure"])
    if otherwise:
        pieces = Pieces(p._replace(value=p.other or p.value) for p in pieces)
    q.subject = "".join(pieces.find("SUBJECT").values)
    q.counts = bool(pieces.find("COUNT (?:FILTER|NOT)* SUBJECT"))
    q.groups = list(
        dict.fromkeys(pieces.find("(?!SUBJECT:bookings|GROUP:bookings) (?:SUBJECT|GROUP)").values)
    )
    place_filters(pieces, q)
    _measures(pieces, q)
    if pieces.find("AVERAGE") and q.measures and _average(q):
        pieces.take("AVERAGE")
    if q.groups and q.measures and (rival := pieces.take("EXTREME RIVAL")):
        q.having.append(
            Filter(q.measures[0], ">" if rival.find("MOST") else "<", (rival[1].value,))
        )
    _order(pieces, q)
    adds_up = all("of" in MEASURES.get(name, ()) for name in q.measures) and q.share is None
    if q.measures[1:] or q.subject or q.per or (q.last_row == "sum" and not adds_up):
        q.last_row = ""
    pieces.take(RULES["harmless"])
    q.unplaced = pieces
    return q


def _measures(pieces: Pieces, q: Question) -> None:
    booked = pieces.find("BOOKED|PER_BOOKING|NOUN:bookings|MEASURE:bookings")
    key = pieces.find("(?<=BY) MEASURE") + pieces.find("(?<=MOST|LEAST) MEASURE")
    said = dict.fromkeys(p.value for p in key + pieces.take("MEASURE"))
    names = [name for name in said if said.keys().isdisjoint(RULES["narrowed"].get(name, ()))]
    statuses = [f.values for f in q.filters if f.field == "status" and f.values and not f.negated]
    if q.table == "rooms" or ({"seats", "rate"} & {*names} and not booked):
        q.table, names = "rooms", ["rate" if n in ("price", "per_hour") else n for n in names]
        q.groups = q.groups or ["rooms"] * ("rate" in names and not pieces.find("AVERAGE"))
    elif names == ["members"] and q.groups == ["tiers"] and not (booked or q.filters):
        q.table, names = "members", ["all_members"]
    elif names == ["revenue"] and statuses and "confirmed" not in statuses[0]:
        names = ["fees"]  # all that a cancelled booking brings in
    if q.counts and not q.having:
        names.insert(0, q.groups[0] if q.table == "bookings" else f"all_{q.table}")
        q.subject, q.groups, q.counts = "", q.groups[1:], False
    about_something = booked or q.sides or q.share or (q.subject and q.filters)
    counted = q.table == "bookings" and q.subject != "bookings" and about_something
    q.measures = names or [f.field for f in q.having[:1]] or ["bookings"] * bool(counted)


def _average(q: Question) -> bool:
    """Spending per member divides a total. A price per room is that of the room's bookings."""
    name, per = q.measures[0], q.groups[-1] if q.groups and q.groups[-1] != q.subject else ""
    is_total = name in ("revenue", "spend", "hours") and per not in ("rooms", "tiers")
    if per in MEASURES and (is_total or name not in AVERAGES):
        q.per, q.groups = per, q.groups[:-1]
    elif AVERAGES.keys() >= {*q.measures} and not q.having:
        q.measures = [AVERAGES[name] for name in q.measures]
    else:
        return False
    return True


def _order(pieces: Pieces, q: Question) -> None:
    both_ends = pieces.find("MOST") and pieces.find("LEAST")
    if q.subject == "bookings" and (edge := pieces.take("FIRST|LAST")):
        q.order, q.limit = "DESC" if edge.find("LAST") else "ASC", 1
    elif (q.groups or q.sides or q.subject) and q.measures and not both_ends:
        rank = pieces.take("MOST|LEAST|SORTED")
        q.order = "ASC" if rank.find("LEAST") else "DESC" if rank else ""
    numbers = pieces.find("NUMBER").values
    if q.order and len(numbers) == 1 and numbers[0] >= 1 and numbers[0] % 1 == 0:
        q.limit = int(pieces.take("NUMBER")[0].value)
    q.second = bool(q.order and not q.sides and pieces.take("SECOND"))
    if q.order and not q.subject and q.measures[0] in ("price", "length"):
        q.measures[0] = f"{q.order}_{q.measures[0]}"  # the longest booking in each room
    elif q.subject != "bookings":
        q.measures = ["hours" if name == "length" else name for name in q.measures]
