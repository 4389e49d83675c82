"""What is owed for a month, as a page and as CSV: a member's own, or everyone's for staff."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from flask import Blueprint, Response, abort, render_template, request

from reservo.coworking import statement
from reservo.coworking.model import Booking, Member, Space
from reservo.i18n import N_
from reservo.language.text import fold
from reservo.pausing import pausing
from reservo.web.chat.tables import ResultTable
from reservo.web.desk.agenda import own_space
from reservo.web.platform.current import _, settings

blueprint = Blueprint("statement", __name__)

STATUSES = {"confirmed": N_("Confirmed"), "cancelled": N_("Cancelled"), "no_show": N_("No-show")}
COLUMNS = (
    "member_id member booking_id room start end hours status currency price fee total waived "
    "booked_by changed_by"
)


@dataclass(frozen=True)
class Month:
    space: Space
    asker: Member
    first_day: date
    lines: list[Booking]
    names: dict[int | None, str]


@blueprint.get("/statement", defaults={"everyone": False})
@blueprint.get("/staff/statement", defaults={"everyone": True})
def page(everyone: bool) -> str:
    month, by_member = _requested(everyone), defaultdict(list)
    for booking in month.lines:
        by_member[booking.member_id].append(booking)
    return render_template(
        "desk/statement.html",
        **vars(month),
        everyone=everyone,
        by_member=by_member,
        totals=statement.totals,
        statuses=STATUSES,
        earlier=month.first_day - timedelta(days=1),
        later=statement.next_month(month.first_day),
    )


@blueprint.get("/statement.csv", defaults={"everyone": False})
@blueprint.get("/staff/statement.csv", defaults={"everyone": True})
def spreadsheet(everyone: bool) -> Response:
    """A spreadsheet that writes 12,50 also expects semicolons between the cells."""
    month = _requested(everyone)
    point, delimiter = (",", ";") if request.args.get("decimal") == "comma" else (".", ",")
    rows = [_row(month, line, point) for line in pausing(month.lines)]
    table = ResultTable(COLUMNS.split(), rows, False)
    name = f"reservo-{month.first_day:%Y-%m}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(table.to_csv(delimiter), mimetype="text/csv", headers=headers)


def _requested(everyone: bool) -> Month:
    with own_space() as (store, asker):
        if everyone and not asker.is_staff:
            abort(403)
        this_month = f"{store.space.local(settings().clock()):%Y-%m}"
        first_day = statement.read_month(request.args.get("month") or this_month)
        if first_day is None:
            abort(400, _("Write the month as {example}.", example=this_month))
        lines = statement.lines(store, first_day, None if everyone else asker)
        names: dict[int | None, str] = {member.id: member.name for member in store.members()}
        lines.sort(key=lambda line: (fold(names[line.member_id]), line.member_id))
        return Month(store.space, asker, first_day, lines, names)


def _row(month: Month, line: Booking, point: str) -> list[object]:
    slot, name = line.slot, month.names.get
    times = (f"{month.space.local(t):%Y-%m-%d %H:%M}" for t in (slot.starts_at, slot.ends_at))
    cents = (line.charged_cents, line.fee_cents, line.owed_cents, line.waived_cents)
    numbers = (slot.hours, *(Decimal(amount) / 100 for amount in cents))
    hours, *amounts = (str(number).replace(".", point) for number in numbers)
    return [
        *(line.member_id, name(line.member_id), line.id, slot.room.name, *times, hours),
        *(line.status, line.currency, *amounts),
        *(name(line.booked_by), name(line.changed_by)),
    ]
