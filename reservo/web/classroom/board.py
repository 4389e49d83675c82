"""The presenter's board: the class's progress, by nickname."""

import hashlib
from dataclasses import replace
from datetime import UTC, datetime

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from reservo.conversations.opening import TITLE_LENGTH
from reservo.conversations.store import records, runs
from reservo.conversations.store.lineage import lineage_of
from reservo.conversations.store.records import LAST_SEQ
from reservo.coworking.copies import copy_space
from reservo.lessons import board
from reservo.lessons.running import NOW
from reservo.web.chat.tables import ResultTable
from reservo.web.platform.current import _, assistant, catalog, is_htmx, lang
from reservo.web.platform.visitor import visitor

blueprint = Blueprint("board", __name__)


@blueprint.before_request
def _only_for_the_presenter() -> None:
    if not visitor().is_presenter:
        abort(
            403,
            _("The board opens with the presenter’s link. Serve with --host 0.0.0.0 to get it."),
        )


@blueprint.get("/board")
def page() -> str:
    template = "classroom/board_update.html" if is_htmx() else "classroom/board.html"
    return render_template(template, challenges=catalog().challenges, rows=_rows())


@blueprint.get("/board.csv")
def spreadsheet() -> Response:
    """Counts, since a spreadsheet would take 2/3 for a date."""
    challenges = catalog().challenges
    columns = [_("Nickname"), _("Hidden"), _("Levels solved")]
    for lesson in challenges:
        title = lesson.title.get(lang())
        columns += [_("{title}: levels", title=title), _("{title}: tries", title=title)]
    rows = []
    for student, standing in _rows():
        each = [(len(standing[one.id].solved), standing[one.id].tries) for one in challenges]
        listed = [_as_text(student.nickname), _("yes") if student.hidden else _("no")]
        rows.append([*listed, sum(solved for solved, _tries in each), *sum(each, ())])
    headers = {"Content-Disposition": 'attachment; filename="reservo-board.csv"'}
    return Response(ResultTable(columns, rows, False).to_csv(), 200, headers, "text/csv")


@blueprint.post("/board/<id:student_id>/<any(hide, show):action>")
def hide(student_id: str, action: str) -> ResponseReturnValue:
    with assistant().db.write() as connection:
        board.update(connection, _student(connection, student_id).owner, hidden=action == "hide")
    return page() if is_htmx() else redirect("/board", 303)


@blueprint.post("/board/<id:student_id>/run")
def open_offered(student_id: str) -> ResponseReturnValue:
    """The presenter gets a copy, which the student can neither change nor delete on stage."""
    owner = visitor().owner
    with assistant().db.write() as connection:
        student = _student(connection, student_id)
        offered = records.find(connection, student.offered or "")
        if offered is None:
            abort(409, _("That run is no longer on offer."))
        copy_id = hashlib.sha256(f"{owner}:{offered.id}".encode()).hexdigest()[:24]
        title = offered.title if student.hidden else f"{student.nickname} · {offered.title}"
        if not records.find(connection, copy_id):
            copy_space(connection, offered.space_id, copy_id, NOW)
            lineage = lineage_of(offered)  # the run that it was forked from was not offered
            fork = lineage.model_copy(update={"parent": ""}).model_dump_json() if lineage else None
            copy = replace(offered, id=copy_id, space_id=copy_id, owner=owner, fork=fork)
            records.add(connection, copy)
            runs.copy_before(connection, offered.id, copy_id, LAST_SEQ)
        now = datetime.now(UTC)
        records.update(connection, copy_id, title=title[:TITLE_LENGTH], updated_at=now)
    return redirect(
        f"/c/{copy_id}" + ("/present?to=first" if "presenting" in request.form else ""), 303
    )


@blueprint.post("/board/clear")
def clear() -> ResponseReturnValue:
    with assistant().db.write() as connection:
        board.clear(connection)
    return redirect("/board", 303)


def _rows() -> list[tuple[board.Student, board.Standing]]:
    with assistant().db.read() as connection:
        return board.everyone(connection)


def _student(connection: Connection, student_id: str) -> board.Student:
    return board.find(connection, id=student_id) or abort(404)


def _as_text(nickname: str) -> str:
    """A spreadsheet would turn 007 into 7 and Mar 3 into a date. One that splits at semicolons
    would find a cell of its own in `a;=1+1`, so that semicolon becomes its full-width twin."""
    is_a_value = nickname.lower() in ("true", "false", "verdadero", "falso")
    may_convert = is_a_value or not nickname[0].isalpha() or nickname[-1].isdigit()
    return ("'" if may_convert else "") + nickname.replace(";", "；")
