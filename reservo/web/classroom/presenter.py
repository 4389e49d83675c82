"""Presenter mode: any conversation, revealed one step at a time from its stored events."""

import hmac
import io
import re
from bisect import bisect_right
from datetime import UTC, datetime, timedelta
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from reservo.conversations.store import audience, records, stages
from reservo.conversations.store.lineage import lineage_of
from reservo.conversations.store.records import Conversation, new_id
from reservo.conversations.store.stages import CLASS_STAGE, Scene, Stage
from reservo.db.secrets import stored_secret
from reservo.engine.events import Event, Finished, UserMessage
from reservo.engine.log import only
from reservo.lessons.running import lesson_of
from reservo.web.chat.sending import send_message, unsaved_conversation
from reservo.web.chat.transcript import Transcript
from reservo.web.classroom.lesson_panel import lesson_panel
from reservo.web.classroom.network import class_url
from reservo.web.classroom.questions import undecided_round
from reservo.web.classroom.stage import (
    LEASE,
    Screen,
    announce,
    closing_lines,
    has_conclusion,
    opening_question,
    put,
    renewed,
    screen_of,
    shown_title,
    stage_id_for,
    stage_showing,
    still_settled,
)
from reservo.web.platform.current import as_seq, assistant, is_htmx
from reservo.web.platform.security import is_open_to_others
from reservo.web.platform.visitor import own_conversation, visitor

blueprint = Blueprint("presenter", __name__)

RENEW_AFTER = timedelta(seconds=5)
MOST_OPENED = 40

for function in (closing_lines, has_conclusion, opening_question, shown_title, undecided_round):
    blueprint.add_app_template_global(function)
blueprint.add_app_template_global(is_open_to_others)


@blueprint.app_template_global()
def follow_url() -> str | None:
    """Where the class joins, for the presenter to show."""
    return f"{class_url()}/follow" if visitor().is_presenter and is_open_to_others() else None


@blueprint.app_template_global()
def audience_size() -> int:
    with assistant().db.read() as connection:
        return audience.size(connection)


@blueprint.get("/presenter/<token>")
def claim(token: str) -> ResponseReturnValue:
    """The token becomes a cookie, and the redirect takes it out of the address bar."""
    if not hmac.compare_digest(token.encode(), stored_secret(assistant().db, "presenter").encode()):
        abort(403)
    visitor()
    session["presenter"] = True
    return redirect("/lessons", 303)


@blueprint.get("/present")
def new() -> str:
    conversation = unsaved_conversation(new_id())
    stage = Stage(stage_id_for([conversation]), conversation.owner, None, 0)
    screen = Screen(stage, [Transcript(conversation, [], audience="presenter")])
    return render_template("classroom/present.html", s=screen, step=0, caught_up=True, panel=None)


@blueprint.route("/c/<id:conversation_id>/present", methods=["GET", "POST"])
def show(conversation_id: str) -> ResponseReturnValue:
    """Once open, the page is only ever redrawn: loading another would leave full screen."""
    conversation = own_conversation(conversation_id)
    to = request.values.get("to")
    if request.form.get("do") == "stop" and not isinstance(_events(conversation)[-1], Finished):
        assistant().stop(conversation.id)
        to = "last"
    drawn = _move(conversation, to)
    if is_htmx():
        is_another = request.path not in request.headers.get("HX-Current-URL", "")
        step = render_template("classroom/present_step.html", is_another=is_another, **drawn)
        return step, {"HX-Push-Url" if is_another else "HX-Replace-Url": request.path}
    lesson = lesson_of(conversation)
    panel = lesson and lesson_panel(lesson.lesson, lesson.switches)
    return render_template("classroom/present.html", panel=panel, **drawn)


@blueprint.post("/c/<id:conversation_id>/present/messages")
def ask(conversation_id: str) -> ResponseReturnValue:
    conversation, _run = send_message(conversation_id)
    _move(conversation, "question")
    return redirect(f"/c/{conversation.id}/present", 303)


@blueprint.post("/present/here")
def attend() -> str:
    """An open page keeps its stage up, and learns what has changed without its doing."""
    key = request.form.get("stage", "")
    with assistant().db.read() as connection:
        stage = stage_showing(connection, key)
    if stage and stage.id == CLASS_STAGE:
        _keep_up(stage)
    if not stage or stage.scene.compared:
        return render_template("classroom/tally.html")
    conversation = own_conversation(key)
    if "running" in request.form:
        return render_template("classroom/tally.html", **_drawn(stage, conversation))
    return render_template("classroom/tally.html", s=screen_of(stage, [conversation], "rewound"))


@blueprint.post("/present/opened")
def opened() -> ResponseReturnValue:
    """The parts of the trace that the presenter has unfolded."""
    parts = re.findall(r"(?:r\d-)?t\d{1,9}\.\d{1,2}", request.form.get("opened", ""), re.ASCII)
    with assistant().db.write() as connection:
        if stage := stage_showing(connection, request.form.get("stage", ""), lock=True):
            stage.scene.opened = parts[-MOST_OPENED:]
            stages.save(connection, renewed(stage))
    if stage:
        announce(stage)
    return "", 204


@blueprint.post("/present/end")
def end() -> ResponseReturnValue:
    """Clear the followers' screens, and go back to the conversation."""
    with assistant().db.read() as connection:
        stage = stages.find(connection, CLASS_STAGE)
    if stage and stage.owner == visitor().owner:
        put(Stage(CLASS_STAGE, stage.owner, None, 0))
    back = request.form.get("c", "")
    return redirect(f"/c/{back}" if back.isalnum() and back.isascii() else "/", 303)


@blueprint.get("/follow/qr.svg")
def qr_code() -> Response:
    import segno

    code = segno.make(follow_url() or abort(403), error="m")
    svg = io.BytesIO()
    code.save(svg, kind="svg", scale=8, border=2, light="#fff")
    return Response(svg.getvalue(), mimetype="image/svg+xml")


def _move(conversation: Conversation, to: str | None) -> dict[str, object]:
    """Do what the presenter asked, which may be nothing, and describe the screen."""
    events, stage = _events(conversation), _resumed(conversation)
    scene, stops = stage.scene, stages.stops(events)
    here = bisect_right(stops, as_seq(request.args.get("at"), stage.cursor))
    lineage = lineage_of(conversation)
    step = {
        "next": here + 1,
        "back": here - (not scene.conclusion),
        "first": 1,
        "last": len(stops),
        "fork": bisect_right(stops, lineage.seq) + (lineage.changed == "reply") if lineage else 1,
        "question": bisect_right(stops, only(UserMessage, events)[-1].seq),
    }.get(to or "", as_seq(to, here))
    if to == "fork" and lineage and lineage.changed == "model":  # it opens at the reply form
        step, scene.code = len(stops), False
    cursor = stops[max(1, min(step, len(stops))) - 1]
    if to:
        scene.conclusion = step > len(stops) and has_conclusion(Transcript(conversation, events))
    if cursor != stage.cursor:
        stage.cursor, scene.bars = cursor, False
    _direct(stage, conversation)
    drawn = _drawn(stage, conversation, events)
    if (question := drawn["s"].question) and question.state == "settled":
        scene.settled.add(question.seq)
    put(stage)
    return drawn


def _resumed(conversation: Conversation) -> Stage:
    """The stage as it was left, if this conversation is on it. Otherwise a new one, at the step
    that the page says it has."""
    stage_id, owner = stage_id_for([conversation]), visitor().owner
    with assistant().db.read() as connection:
        old = stages.find(connection, stage_id)
    is_opening = request.method == "GET" and not is_htmx()
    if not old or old.key != conversation.id:
        scene = Scene(code=bool(old and old.scene.code and not is_opening))
        scene.settled = still_settled(old, conversation)
        return Stage(
            stage_id, owner, conversation.id, as_seq(request.form.get("upto")), None, scene
        )
    if is_opening:
        old.scene.opened = []
        if stage_id == CLASS_STAGE and not old.is_live:
            old.cursor, old.scene.conclusion = 0, False
    return old


def _direct(stage: Stage, conversation: Conversation) -> None:
    """The buttons that change the scene and leave the cursor alone."""
    scene = stage.scene
    match request.form.get("do"):
        case "code":
            scene.code = not scene.code
        case "bars":
            scene.bars = not scene.bars
        case "ask":
            round_ = undecided_round(screen_of(stage, [conversation], "rewound").t)
            scene.asked = round_.seq if round_ and round_.seq != scene.asked else 0
        case "again":
            question = screen_of(stage, [conversation], "rewound").question
            if question and stage.id == CLASS_STAGE:
                with assistant().db.write() as connection:
                    audience.clear_votes(connection, conversation.id, question.seq)
                scene.settled.discard(question.seq)
                scene.bars, scene.asked_again = False, scene.asked_again + 1


def _drawn(
    stage: Stage, conversation: Conversation, events: list[Event] | None = None
) -> dict[str, Any]:
    events = events or _events(conversation)
    stops = stages.stops(events)
    step = bisect_right(stops, stage.cursor)
    caught_up, running = step == len(stops), not isinstance(events[-1], Finished)
    seen_by = "presenter" if caught_up and not running else "rewound"
    return {
        "s": screen_of(stage, [conversation], seen_by),
        "step": step,
        "caught_up": caught_up,
        "running": running,
    }


def _events(conversation: Conversation) -> list[Event]:
    return list(records.each_event(assistant().db, conversation.id)) or abort(404)


def _keep_up(stage: Stage) -> None:
    if stage.until and stage.until - datetime.now(UTC) > LEASE - RENEW_AFTER:
        return
    with assistant().db.write() as connection:
        if still := stage_showing(connection, stage.key, lock=True):
            stages.save(connection, renewed(still))
        audience.forget_absent(connection)
    if not stage.is_live:
        announce(stage)
