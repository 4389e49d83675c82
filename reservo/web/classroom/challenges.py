"""A student's side of the challenges: the list, a run's marks, a nickname, offering a run."""

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from reservo.conversations.store.records import new_id
from reservo.evaluation.judge import ending
from reservo.lessons import board
from reservo.lessons.catalog import STARTER, STARTER_NAME
from reservo.lessons.challenges import Marked, mark
from reservo.lessons.running import lesson_of
from reservo.web.chat.transcript import Transcript
from reservo.web.platform.current import _, assistant, catalog, is_htmx, lang
from reservo.web.platform.visitor import own_conversation, visitor

blueprint = Blueprint("challenges", __name__)


@blueprint.before_request
def _only_where_lessons_are() -> None:
    if not visitor().sees_lessons:
        abort(403)


@blueprint.app_template_global()
def marks(t: Transcript) -> list[Marked]:
    """Empty unless this is a run of a challenge, and it has ended."""
    run = lesson_of(t.conversation)
    if not (run and run.lesson.posed and ending(t.events)):
        return []
    return mark(run, t.conversation, t.events, lang())


@blueprint.app_template_global()
def my_standing() -> board.Standing:
    with assistant().db.read() as connection:
        return board.standing(connection, visitor().owner)


@blueprint.app_template_global()
def my_listing() -> board.Student | None:
    with assistant().db.read() as connection:
        return board.find(connection, owner=visitor().owner)


@blueprint.get("/challenges")
def index() -> str:
    return render_template("classroom/challenges.html", catalog=catalog(), starter=STARTER_NAME)


@blueprint.get(f"/challenges/{STARTER_NAME}")
def starter_file() -> Response:
    return send_file(STARTER, as_attachment=True, download_name=STARTER_NAME)


@blueprint.post("/challenges/nickname")
def pick_nickname() -> ResponseReturnValue:
    try:
        with assistant().db.write() as connection:
            board.join(connection, visitor().owner, request.form.get("nickname", ""), new_id())
    except board.NotListed as refusal:
        abort(400, _(refusal.args[0]))
    if not is_htmx():
        return redirect("/challenges", 303)
    if "run" in request.form:
        return hand_in(request.form["run"])
    return render_template("classroom/challenge_nickname.html")


@blueprint.post("/c/<id:conversation_id>/attempt")
def hand_in(conversation_id: str) -> str:
    """The page asks once its run has ended. Only the stored events decide what is solved."""
    t = Transcript.latest(own_conversation(conversation_id))
    run, marked, owner = lesson_of(t.conversation), marks(t), visitor().owner
    if not run or not marked:
        abort(404)
    with assistant().db.write() as connection:
        solved = {level.number: level.solved for level in marked}
        board.record(connection, owner, run.lesson.id, conversation_id, solved)
        if offer := request.form.get("offer"):
            board.update(connection, owner, offered=conversation_id if offer == "yes" else None)
    return render_template("classroom/challenge_result.html", t=t, lesson=run.lesson, marked=marked)
