"""A query's result as a table, with bars where they suit, or as CSV."""

import csv
import io
import re
from dataclasses import dataclass
from typing import Any

from reservo.engine.events import ToolResult
from reservo.i18n import N_
from reservo.pausing import pausing
from reservo.web.platform.current import _

MOST_BARS = 31
WHOLE_MINUTE = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d):00(?:\.0+)?")
HEADINGS = {
    "room": N_("Room"),
    "member": N_("Member"),
    "tier": N_("Tier"),
    "status": N_("Status"),
    "weekday": N_("Weekday"),
    "hour": N_("Hour"),
    "cancelled_percent": N_("Cancelled, %"),
    "month": N_("Month"),
    "bookings": N_("Bookings"),
    "members": N_("Members"),
    "hours": N_("Hours"),
    "revenue_cents": N_("Revenue"),
    "price_cents": N_("Price"),
    "fee_cents": N_("Fees"),
    "id": N_("No."),
    "starts_at": N_("Start"),
    "compared": N_("Compared"),
    "day": N_("Day"),
    "week": N_("Week"),
    "year": N_("Year"),
    "rooms": N_("Rooms"),
    "seats": N_("Seats"),
    "days": N_("Days"),
    "weeks": N_("Weeks"),
    "months": N_("Months"),
    "percent": N_("Percent"),
    "rate_cents": N_("Hourly rate"),
    "spent_cents": N_("Spent"),
    "lost_cents": N_("Lost revenue"),
    "total_cents": N_("Total"),
    "owed_cents": N_("Owed"),
    "per_hour_cents": N_("Revenue per hour"),
    "average_price_cents": N_("Average price"),
    "average_hours": N_("Average hours"),
}


@dataclass(frozen=True)
class ResultTable:
    columns: list[str]
    rows: list[list[Any]]
    truncated: bool

    @property
    def answers(self) -> bool:
        """No rows, or only one member's id, is a step that the trace alone shows."""
        return len(self.rows) > (1 if self.columns == ["id", "member"] else 0)

    def heading(self, column: int) -> str:
        name = self.columns[column]
        if name in HEADINGS:
            return _(HEADINGS[name])
        if averaged := HEADINGS.get(name.removeprefix("average_")):
            return _("{heading}, on average", heading=_(averaged))
        return name.removesuffix("_cents")

    def is_money(self, column: int) -> bool:
        name = self.columns[column].lower()
        return "cents" in name and not name.startswith("count")

    @staticmethod
    def text(cell: object) -> str:
        if time := WHOLE_MINUTE.fullmatch(str(cell)):
            return f"{time[1]} {time[2]}"
        return "—" if cell is None else str(cell)

    @staticmethod
    def number(cell: float) -> str:
        return str(round(cell, 2) or 0).removesuffix(".0")

    def bars(self) -> list[float]:
        """Each row's share of the largest, when there are a few labelled amounts; else none."""
        if not 2 <= len(self.rows) <= MOST_BARS or not 2 <= len(self.columns) <= 4:
            return []
        labels, *others = zip(*self.rows, strict=True)
        if not all(isinstance(label, str) for label in labels):
            return []
        for name, values in zip(self.columns[1:], others, strict=True):
            amounts = all(isinstance(value, int | float) and value >= 0 for value in values)
            if amounts and max(values) and name.lower().rpartition("_")[2] != "id":
                return [round(100 * value / max(values), 1) for value in values]
        return []

    def to_csv(self, delimiter: str = ",") -> bytes:
        """With a byte order mark, without which Excel misreads accents."""
        out = io.StringIO()
        rows = (map(_inert, row) for row in pausing((self.columns, *self.rows)))
        csv.writer(out, delimiter=delimiter).writerows(rows)
        return out.getvalue().encode("utf-8-sig")


def result_table(result: ToolResult) -> ResultTable | None:
    match result.name, result.output:
        case "run_sql", {"columns": columns, "rows": rows, "truncated": truncated}:
            return ResultTable(columns, rows, truncated)
    return None


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    starts_formula = isinstance(cell, str) and (
        cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r", "\n"))
    )
    return f"'{cell}" if starts_formula else cell
