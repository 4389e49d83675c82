"""Writing SQL for a question. Aliases carry their unit, and dates are written out."""

from collections.abc import Iterator, Sequence

from reservo.scripted.sql.question import Question

METRICS = {
    "bookings": "COUNT(b.id)",
    "revenue_cents": "COALESCE(SUM(b.price_cents), 0)",
    "fee_cents": "COALESCE(SUM(b.fee_cents), 0)",
    "hours": "COALESCE(SUM(b.hours), 0)",
    "average_price_cents": "CAST(ROUND(AVG(b.price_cents)) AS INTEGER)",
    "average_hours": "ROUND(AVG(b.hours), 1)",
    "cancelled_percent": "ROUND(100.0 * SUM(b.status = 'cancelled') / COUNT(b.id), 1)",
}
GROUPS = {
    "room": "r.name",
    "member": "m.name",
    "tier": "b.tier",
    "status": "b.status",
    "month": "strftime('%Y-%m', b.starts_at)",
    "hour": "strftime('%H:00', b.starts_at)",
}
JOINS = {
    "rooms": "JOIN rooms r ON r.id = b.room_id",
    "members": "JOIN members m ON m.id = b.member_id",
}
_ACCENTED = {"a": "áàâäã", "e": "éèêë", "i": "íìîï", "o": "óòôöõ", "u": "úùûü", "n": "ñ", "c": "ç"}


def tables(question: Question) -> list[str]:
    if question.metric == "members":
        return ["members"]
    needed = {
        "bookings": True,
        "rooms": question.group == "room" or question.rooms,
        "members": question.group == "member",
    }
    return [table for table, is_needed in needed.items() if is_needed]


def compose(question: Question, member_ids: Sequence[int], weekdays: Sequence[str]) -> str:
    """`weekdays` are the names to show, from Sunday."""
    if question.metric == "members":
        return _count_members(question)
    metric, group = question.metric, question.group
    columns = [f"{METRICS[metric]} AS {metric}"]
    if group == "weekday":
        names = " ".join(f"WHEN '{n}' THEN {_text(name)}" for n, name in enumerate(weekdays))
        columns.insert(0, f"CASE strftime('%w', b.starts_at) {names} END AS weekday")
    elif group:
        columns.insert(0, f"{GROUPS[group]} AS {group}")
    lines = [f"SELECT {', '.join(columns)}", *_source(question, member_ids)]
    if group:
        lines += ["GROUP BY 1", f"ORDER BY 2 {'ASC' if question.ascending else 'DESC'}, 1"]
    if group and question.limit:
        lines.append(f"LIMIT {question.limit}")
    return "\n".join(lines)


def find_members(name: Sequence[str]) -> str:
    """SQLite's LIKE knows no accents, so each letter becomes a GLOB class of its forms."""

    def forms(letter: str) -> str:
        lower = letter + _ACCENTED.get(letter, "")
        return f"[{lower}{lower.upper()}]"

    patterns = (_text(f"*[ '-]{''.join(map(forms, word))}[ '-]*") for word in name)
    conditions = " AND ".join(f"' ' || name || ' ' GLOB {pattern}" for pattern in patterns)
    return f"SELECT id, name FROM members WHERE {conditions}"


def _source(question: Question, member_ids: Sequence[int]) -> list[str]:
    conditions = " AND ".join(_conditions(question, member_ids))
    adds_up = not question.metric.startswith(("average", "cancelled"))
    if question.group == "room" and not question.rooms and adds_up:
        # Starting from the rooms keeps an unused one in the ranking.
        joined = "LEFT JOIN bookings b ON b.room_id = r.id"
        return ["FROM rooms r", f"{joined} AND {conditions}" if conditions else joined]
    lines = ["FROM bookings b", *(JOINS[table] for table in tables(question)[1:])]
    return [*lines, f"WHERE {conditions}"] if conditions else lines


def _count_members(question: Question) -> str:
    where = f" WHERE {_one_of('tier', question.tiers)}" if question.tiers else ""
    if question.group == "tier":
        return f"SELECT tier, COUNT(*) AS members FROM members{where} GROUP BY 1 ORDER BY 2 DESC, 1"
    return f"SELECT COUNT(*) AS members FROM members{where}"


def _conditions(question: Question, member_ids: Sequence[int]) -> Iterator[str]:
    if question.status != "any":
        yield _one_of("b.status", [question.status])
    if question.rooms:
        yield _one_of("r.name", question.rooms)
    if question.tiers:
        yield _one_of("b.tier", question.tiers)
    if member_ids:
        yield f"b.member_id IN ({', '.join(map(str, member_ids))})"
    first, last = question.period or (None, None)
    if first:
        yield f"b.starts_at >= '{first}'"
    if last:
        yield f"date(b.starts_at) <= '{last}'"


def _one_of(column: str, values: Sequence[str]) -> str:
    listed = ", ".join(map(_text, values))
    return f"{column} = {listed}" if len(values) == 1 else f"{column} IN ({listed})"


def _text(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"
