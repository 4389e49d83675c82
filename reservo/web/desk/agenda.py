"""Beside the chat: the day's grid of rooms, and the member's own bookings."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from flask import Blueprint, Response, abort, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from reservo.coworking import changes
from reservo.coworking.calendar import to_ics
from reservo.coworking.grid import day_grid
from reservo.coworking.model import Member
from reservo.coworking.sample import create_sample, reset_sample
from reservo.coworking.store import SpaceStore
from reservo.language.text import fold
from reservo.web.platform.current import as_seq, assistant, settings
from reservo.web.platform.visitor import ensure_space, is_first_request, own_conversation, visitor

blueprint = Blueprint("agenda", __name__)

MOST_ALSO = 500  # further bookings in one calendar file


@blueprint.get("/agenda")
def show() -> str:
    now = settings().clock()
    with own_space() as (store, member):
        space = store.space
        today = space.local(now).date()
        day = _requested_day() or today
        people, grid = store.members(), day_grid(store, day, now)
        left_out = {member.id, *store.disabled_members()}
        mine = store.upcoming(member, now)[:30]
    return render_template(
        "desk/agenda.html",
        space=space,
        member=member,
        people=people,
        names={person.id: person.name for person in people},
        others=sorted(
            (name for key, name in changes.unique_names(people).items() if key not in left_out),
            key=fold,
        ),
        now=now,
        today=today,
        day=day,
        one_day=timedelta(days=1),
        is_closed=str(day.isoweekday()) not in space.open_days,
        grid=grid,
        visible=[b for b in grid.held + grid.released if changes.may_see(member, b)],
        mine=mine,
    )


@blueprint.get("/bookings/<int:number>.ics")
def calendar_file(number: int) -> Response:
    conversation_id = request.args.get("c", "")
    asker = own_conversation(conversation_id) if conversation_id.isalnum() else visitor()
    with assistant().db.read() as connection:
        store = SpaceStore(connection, asker.space_id)  # a lesson's bookings are in its own space
        numbers = dict.fromkeys([number, *map(as_seq, request.args.getlist("also")[:MOST_ALSO])])
        found = [b for n in numbers if (b := store.booking(n)) and b.member_id == asker.member_id]
        if len(found) < len(numbers):
            abort(404)
        headers = {"Content-Disposition": f'attachment; filename="reservo-{number}.ics"'}
        ics = to_ics(store.space, found, settings().clock())
    return Response(ics, mimetype="text/calendar", headers=headers)


@blueprint.post("/demo/member")
def switch_member() -> ResponseReturnValue:
    with own_space() as (store, _member):
        chosen = store.member(as_seq(request.form.get("member")))
        if store.space.kind != "demo" or chosen is None:
            abort(404)
    session["member"] = chosen.id
    return redirect("/?view=agenda", 303)


@blueprint.post("/demo/reset")
def reset() -> ResponseReturnValue:
    with own_space(write=True) as (store, _member):
        if store.space.kind != "demo":
            abort(404)
        reset_sample(store, settings().clock())
    return redirect("/?view=agenda", 303)


@contextmanager
def own_space(write: bool = False) -> Iterator[tuple[SpaceStore, Member]]:
    db, who = assistant().db, visitor()
    if is_first_request() and not write:
        opened = _sample_not_kept()
    else:
        ensure_space()
        opened = db.write(durable=True) if write else db.read()
    with opened as connection:
        store = SpaceStore(connection, who.space_id)
        yield store, store.member(who.member_id) or abort(404)


@contextmanager
def _sample_not_kept() -> Iterator[Connection]:
    """A crawler sends no cookie back, and would leave a space behind with every request."""
    with assistant().db.write() as connection, connection.begin_nested() as making:
        create_sample(connection, visitor().space_id, settings().timezone, settings().clock())
        yield connection
        making.rollback()


def _requested_day() -> date | None:
    try:
        day = date.fromisoformat(request.values.get("day", ""))
    except ValueError:
        return None
    return day if 1971 <= day.year <= 2999 else None
