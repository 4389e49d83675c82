"""Saying exactly what was counted, and the headline of the result. The page draws the rows."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from reservo.language.formats import long_date, month_name
from reservo.language.when import around
from reservo.scripted.sql.pieces import OPPOSITE, Filter, data
from reservo.scripted.sql.question import FIELDS, GROUPS, MEASURES, Question
from reservo.scripted.view import Result
from reservo.scripted.voice import OR, Voice, escape

PHRASES = data("phrases")
MOST_NAMED = 7
MOST_FIGURES = 4  # more are left to the table
PLAIN_COUNTS = (["bookings"], ["all_members"], ["all_rooms"])


@dataclass(frozen=True)
class Wording:
    voice: Voice
    members: Mapping[int, str]
    kind: str = ""  # of booking, such as "cancelled ", when only that kind is counted

    def __call__(self, phrase: str | list[str], *values: object) -> str:
        """A phrase of phrases.yaml by its name, or any [Spanish, English] pair."""
        pair = PHRASES[phrase] if isinstance(phrase, str) else phrase
        return str(pair[self.voice.lang == "en"].format(*values))

    def restated(self, q: Question) -> str:
        """Such as "Revenue by room in March 2027, except at the weekend"."""
        if q.counts or q.subject == "bookings" or not q.measures:
            noun = q.groups[0] if q.counts else q.table
            head = self(f"list {self.kind * (noun == 'bookings')}{noun}")
        else:
            counted = {"bookings": f"list {self.kind}bookings"}
            head = self.voice.join(self(counted.get(m) or MEASURES[m]["name"]) for m in q.measures)
            head = self("per", head, self(GROUPS[q.per]["name"])) if q.per else head
            head += "".join(self("by", self(GROUPS[name]["name"])) for name in q.groups)
            of_each = any("of_each" in FIELDS.get(f.field, ()) for f in q.filters)
            head += self("from bookings") * (of_each and "unit" not in MEASURES[q.measures[0]])
            head += "".join(f" ({self.condition(f)})" for f in q.share or () if q.groups)
        text = f"{head} {self._conditions(q)}".strip()
        return self("share", text) if q.share is not None else text[0].upper() + text[1:]

    def _conditions(self, q: Question) -> str:
        said = [self.condition(f) for f in q.filters if f.field != "status"]
        said += [self._having(f) for f in q.having]
        if q.subject == "bookings" and q.order:
            said += [self(f"{q.order} {q.sorted_by}"), *[self("place", q.place)] * (q.place > 1)]
        return ", ".join(said)

    def _having(self, f: Filter) -> str:
        if isinstance(rival := f.values[0], Filter):
            names = (self._name(rival.field, value) for value in rival.values)
            return self(f"rival {f.op}", self.voice.join(names))
        return self("not having" if f.negated else "having", self._compared(f))

    def answer(self, q: Question, rows: list[list[Any]]) -> str:
        size = 1 if q.counts else len(q.measures)  # how many columns are figures
        wants_one = q.order and q.limit <= q.place and not (q.sides or q.groups[1:])
        if len(rows) < q.place or rows[0][-1] is None:
            items = [self("nothing")]
        elif q.subject == "bookings":
            shown = _at_place(q, rows, FIELDS[q.sorted_by]["column"]) if wants_one else rows
            many = f"**{self._amount('bookings', len(shown))}**" * (len(shown) > 1)
            each = "" if shown[MOST_FIGURES:] else "; ".join(map(self._booking, shown))
            items = [". ".join(filter(None, (many, each)))]
        elif not size:
            items = [f"**{escape(row[0])}**" for row in rows]
        elif q.measures in PLAIN_COUNTS and not (q.groups or q.sides or q.per or q.share):
            return self("found", self._figures(q, rows[0]), f" {self._conditions(q)}".rstrip())
        elif len(rows[0]) <= size:
            items = [f"**{self._figures(q, rows[0])}**"]
        elif wants_one and any(row[-size] for row in rows):
            return f"{self.restated(q)}. {self._winners(q, _at_place(q, rows, -size), size)}"
        else:
            items = [f"**{self._label(r[:-size])}**, {self._figures(q, r[-size:])}" for r in rows]
        too_many = items[MOST_FIGURES if size else MOST_NAMED :]
        return f"{self.restated(q)}: {self('table') if too_many else '; '.join(items)}."

    def _winners(self, q: Question, rows: list[list[Any]], size: int) -> str:
        names = ", ".join(self._label(row[:-size]) for row in rows[:MOST_NAMED])
        figures = self._figures(q, rows[0][-size:][: 1 if rows[1:] else size])
        figures = self("tied", figures) if rows[1:] else figures
        phrase = f"{q.order} place" if q.place > 1 else q.order
        return self(phrase, names + "…" * (len(rows) > MOST_NAMED), figures, q.place)

    def total(self, q: Question, result: Result) -> str:
        rows, is_cut = result.output["rows"], result.output.get("truncated")
        if is_cut or not (q.is_a_breakdown and rows[1:]):
            return ""
        return self("total", self._figures(q, [sum(row[-1] or 0 for row in rows)]))

    def counted(self, q: Question) -> str:
        """Which bookings went into the figure."""
        if q.table != "bookings":
            exists = [f.values for f in (*q.filters, *(q.share or ())) if f.field == "booked"]
            implied = any(all(f.field != "status" for f in inner) for inner in exists)
            return self("counted", self("confirmed")) if implied else ""
        status = ", ".join(self.condition(f) for f in q.conditions if f.field == "status")
        said = self("counted", status) if status else self(f"counted {q.counted or 'all'}")
        lowest = q.groups[0] if q.order == "ASC" and q.groups and not q.keeps_zeros else ""
        sparse = q.per or lowest
        return said + (self("with bookings", self(GROUPS[sparse]["name"])) if sparse else "")

    def caveats(self, result: Result) -> str:
        return sentences(*(self(key) for key in ("truncated", "scope") if result.output.get(key)))

    def failure(self, result: Result) -> str:
        error = " ".join(result.error.replace("`", "'").split()).rstrip(".")
        return self("failed", error) if error else self("too large")

    def condition(self, f: Filter) -> str:
        if f.field == "booked":
            return " ".join([self("no " * f.negated + "booked"), *map(self.condition, f.values)])
        if f.negated and f.op in OPPOSITE.keys() - {"="} and f.field not in ("period", "moment"):
            return self.condition(f._replace(op=OPPOSITE[f.op], negated=False))
        names = [self._name(f.field, value) for value in f.values]
        if (whole := " ".join([f.field, f.op, *sorted(map(str, f.values))])) in PHRASES:
            text = self(whole)
        elif f.field == "period" and around(f.values[0], "month") == tuple(f.values):
            text = self("month", month_name(f.values[0], self.voice.lang))
        elif f.field in ("period", "start", "end"):
            kind = "period" if f.field == "period" else "time"
            text = self(FIELDS[f.field]["says"], self(f"{kind} {f.op}", *names))
        else:
            inner = self.voice.join(names, OR) if f.op == "IN" else self._compared(f)
            text = self(FIELDS[f.field]["says"], inner)
        return self("not" if f.field == "status" else "except", text) if f.negated else text

    def _compared(self, f: Filter) -> str:
        amounts = (self(v) if isinstance(v, str) else self._amount(f.field, v, 2) for v in f.values)
        text = self(f.op, *((f"{v / 100:.12g}" for v in f.values) if f.bare else amounts))
        return text + self("in currency", self.voice.currency) * f.bare

    def _name(self, field: str, value: Any) -> str:
        if isinstance(value, date):
            return long_date(value, self.voice.lang)
        if field == "weekday":
            return self("weekdays").split()[int(value)]
        return self(value) if field == "status" else escape(self.members.get(value, value))

    def _figures(self, q: Question, values: list[Any]) -> str:
        if q.share is not None:
            return " ".join([f"{values[0] or 0:g}%", *map(self.condition, q.share)])
        if q.counts or q.measures[0] in ("days", "weeks", "months"):
            return f"{round(values[0], 2):.12g}"
        return self.voice.join(map(self._amount, q.measures, (value or 0 for value in values)))

    def _amount(self, measure: str, value: float, one: int = 0) -> str:
        """`one` chooses between "1 hour" and "one hour"."""
        unit = "hours" if measure == "length" else MEASURES.get(measure, {}).get("unit")
        number = f"{round(value, 2):.12g}"
        if not unit:
            return self.voice.money(round(value))
        forms = self(self.kind * (unit == "bookings") + unit, number, number).split("|")
        return forms[one if number == "1" else 1]

    def _booking(self, row: list[Any]) -> str:
        number, room, member, start, hours, cents = row
        details = [escape(room), escape(member), self._label([start[:10]]), start[11:16]]
        details += [self._amount("hours", hours), self.voice.money(cents)]
        return f"**#{number}** ({', '.join(details)})"

    def _label(self, cells: list[Any]) -> str:
        def label(cell: str) -> str:
            with suppress(ValueError):
                return month_name(date.fromisoformat(f"{cell}-01"), self.voice.lang)
            with suppress(ValueError):
                return long_date(date.fromisoformat(cell), self.voice.lang)
            return escape(cell)

        return " · ".join(map(label, cells))


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))


def _at_place(q: Question, rows: list[list[Any]], column: int) -> list[list[Any]]:
    """The row in the place asked for, and any that tie with it."""
    return [row for row in rows if row[column] == rows[q.place - 1][column]]
