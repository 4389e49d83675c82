"""Writing a question as SQL. A table is joined only if one of its columns is used."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from textwrap import indent

from reservo.scripted.sql.pieces import OPPOSITE, Filter, data
from reservo.scripted.sql.question import FIELDS, GROUPS, MEASURES, Question
from reservo.scripted.sql.wording import Wording

LINKS, LISTED = data("terms")["links"], data("terms")["listed"]
EXTREMES_SHOWN = 5  # so that a tie for first place can be seen
_STRING_OR_ALIAS = re.compile(r"('[^']*')|\b([bmr])\.")


def compose(q: Question, says: Wording) -> str:
    """`says` words the labels that the query itself writes into its rows."""
    if q.sides:
        each = (replace(q, filters=[*q.filters, side], order="") for side in q.sides)
        selects = zip(each, map(says.condition, q.sides), strict=True)
        sql = "\nUNION ALL\n".join(_select(s, (), f"{_value(t)} AS compared") for s, t in selects)
    else:
        sql = _select(q, says("weekdays").split())
    inner = indent(sql, "  ")
    if q.last_row:
        column = alias(q, q.measures[0])
        figure = f"SUM({column})" if q.last_row == "sum" else f"MAX({column}) - MIN({column})"
        last = f"SELECT {_value(says(q.last_row))}, {figure} FROM parts"
        return f"WITH parts AS (\n{inner}\n)\nSELECT * FROM parts\nUNION ALL\n{last}"
    return f"SELECT COUNT(*) AS {q.groups[0]}\nFROM (\n{inner}\n)" if q.counts else sql


def find_members(words: Sequence[str]) -> str:
    like = (f"unaccent(name) LIKE {_value(f'%{word}%')}" for word in dict.fromkeys(words))
    return "SELECT id, name AS member\nFROM members\nWHERE " + "\n   OR ".join(like)


def alias(q: Question, measure: str) -> str:
    name = str(MEASURES[measure].get("as", measure))
    return "percent" if q.share is not None else f"average_{name}" if q.per else name


def _select(q: Question, weekdays: Sequence[str], *columns: str) -> str:
    groups = [GROUPS[name] for name in q.groups]
    names = "".join(f"\n         WHEN '{n}' THEN '{day}'" for n, day in enumerate(weekdays))
    columns += tuple(f"{g['sql'].format(names=names)} AS {g['as']}" for g in groups)
    if q.subject == "bookings":
        key = FIELDS[q.sorted_by]["sql"]
        columns, ending = (LISTED["bookings"],), [f"ORDER BY {key} {q.order}"]
    elif not q.measures or (q.table == "rooms" and groups):
        key = FIELDS[q.measures[0]]["sql"] if q.measures else f"{q.table[0]}.name"
        listed = f"r.name AS room, {key}" if q.measures else LISTED[q.table]
        columns, ending = (listed,), [f"ORDER BY {key} {q.order}"]
    else:
        columns += tuple(f"{_measure(q, name)} AS {alias(q, name)}" for name in q.measures)
        ending = _grouping(q, groups) if groups else []
    limit = q.limit or (EXTREMES_SHOWN if q.subject == "bookings" and q.order else 0)
    ending += [f"LIMIT {limit}"] if limit else []
    select = "SELECT " + ",\n       ".join(columns)
    sql = "\n".join([select, *_source(q, "\n".join([select, *ending])), *map(str.strip, ending)])
    sql = sql.replace("b.tier", "m.tier") if q.table == "members" else sql
    # With one table, no column needs its alias.
    bare = _STRING_OR_ALIAS.sub(r"\1", re.sub(r"(FROM \w+) \w", r"\1", sql))
    return bare if len(re.findall("FROM|JOIN", sql)) == 1 else sql


def _grouping(q: Question, groups: Sequence[Mapping[str, str]]) -> list[str]:
    lines = ["GROUP BY " + ", ".join(g.get("by", g["as"]) for g in groups)]
    lines += ["HAVING " + "\n   AND ".join(_having(q, f) for f in q.having)] if q.having else []
    ranked = q.order or not (groups[0].get("in_order") or groups[1:])
    order = [f"{alias(q, q.measures[0])} {q.order or 'DESC'}"] if ranked else []
    order += [g["as"] for g in groups]
    return lines if q.counts else [*lines, "ORDER BY " + ", ".join(order)]


def _having(q: Question, f: Filter) -> str:
    """A total is compared with a number, with another member's or room's, or with the average."""
    if isinstance(rival := f.values[0], Filter):
        theirs = Question(measures=[f.field], filters=[*q.filters, rival])
    elif rival == "average":
        theirs = Question(measures=[f.field], filters=q.filters, per=q.groups[0])
    else:
        return _test(_total(q, f.field), f)
    op = OPPOSITE[f.op] if f.negated else f.op
    return f"{_total(q, f.field)} {op} (\n{indent(_select(theirs, ()), '  ')}\n)"


def _source(q: Question, rest: str) -> list[str]:
    base = q.groups[0] if q.keeps_zeros else q.table
    own = {f: _condition(f, base) for f in q.conditions}
    joins = _joins(" ".join([rest, *own.values()]), base)
    lines, where = [f"FROM {base} {base[0]}"], list(own.values())
    if base == "bookings":
        lines += joins
    elif q.table == "bookings":
        where = [test for test in where if test.startswith(f"{base[0]}.")]
        on = [LINKS[base], *(test for test in own.values() if test not in where)]
        joined = f"(bookings b {joins[0]})" if joins else "bookings b"
        lines.append(f"LEFT JOIN {joined}\n       ON " + "\n      AND ".join(on))
    return [*lines, "WHERE " + "\n  AND ".join(where)] if where else lines


def _joins(sql: str, base: str) -> list[str]:
    used = {match[2] for match in _STRING_OR_ALIAS.finditer(sql)} - {base[0]}
    return [f"JOIN {t} {t[0]} ON {link}" for t, link in LINKS.items() if t[0] in used]


def _total(q: Question, name: str) -> str:
    sql = str(MEASURES[name]["sql"]).replace("(*)", "(b.id)" if q.keeps_zeros else "(*)")
    may_be_empty = sql.startswith("SUM(b") and (not q.groups or q.keeps_zeros)
    return f"COALESCE({sql}, 0)" if may_be_empty else sql


def _measure(q: Question, name: str) -> str:
    term = MEASURES[name]
    if q.per:
        divisor = MEASURES[q.per]["sql"]
        ratio = f"{term['sql']} * 1.0 / {divisor}"
        return ratio if "unit" in term else f"ROUND({ratio})"
    if q.share:
        test = " AND ".join(_condition(f, q.table) for f in q.share)
        part = f"SUM(CASE WHEN {test} THEN {term['of']} ELSE 0 END)"
        return f"ROUND(100.0 * {part}\n             / {term['sql']}, 1)"
    if q.share is not None:
        return f"ROUND(100.0 * {term['sql']} / SUM({term['sql']}) OVER (), 1)"
    return _total(q, name)


def _condition(f: Filter, base: str) -> str:
    if f.field != "booked":
        return _test(FIELDS[f.field].get(f"in {base}") or FIELDS[f.field]["sql"], f)
    tests = [_condition(inner, "bookings") for inner in Question(filters=[*f.values]).conditions]
    lines = ["SELECT 1 FROM bookings b", *_joins(" ".join(tests), base)]
    lines.append("WHERE " + "\n  AND ".join([LINKS[base], *tests]))
    return f"{'NOT ' * f.negated}EXISTS (\n" + indent("\n".join(lines), "    ") + "\n  )"


def _test(column: str, f: Filter) -> str:
    special = {
        "now": "datetime('now')" if f.field == "moment" else "",
        "all": "(SELECT COUNT(id) FROM rooms)" if f.field == "rooms" else "",
        "average": f"(SELECT AVG({column[2:]}) FROM bookings WHERE status = 'confirmed')",
    }
    values = [(f.op != "IN" and special.get(value)) or _value(value) for value in f.values]
    if f.op == "WITHIN":
        test = f"{column} >= {values[0]} AND {column} < {values[1]}"
        return f"NOT ({test})" if f.negated else test
    if f.op == "BETWEEN":
        return f"{column} {'NOT ' * f.negated}BETWEEN {values[0]} AND {values[1]}"
    if values[1:]:
        return f"{column} {'NOT ' * f.negated}IN ({', '.join(values)})"
    op = f.op.replace("IN", "=")
    return f"{column} {OPPOSITE[op] if f.negated else op} {values[0]}"


def _value(value: object) -> str:
    is_number = isinstance(value, int | float)
    return f"{value:.12g}" if is_number else "'" + str(value).replace("'", "''") + "'"
