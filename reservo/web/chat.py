"""The chat page, and what the member does on it."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, abort, make_response, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from reservo.conversations import records
from reservo.conversations.assistant import checked_message
from reservo.conversations.recorder import ActiveRun
from reservo.conversations.records import Conversation, new_id
from reservo.conversations.rejections import Rejected
from reservo.coworking.store import SpaceStore
from reservo.engine.events import Round
from reservo.engine.log import only
from reservo.lessons.running import lesson_of
from reservo.settings import Mode
from reservo.web.current import as_seq, assistant, is_htmx, lang, settings
from reservo.web.lesson_panel import lesson_panel
from reservo.web.transcript import Transcript
from reservo.web.visitor import ensure_space, own_conversation, visitor

blueprint = Blueprint("chat", __name__)

QUICK_RUN_SECONDS = 0.05


@blueprint.get("/")
def new() -> str:
    """Nothing is stored until the first message, which names the id given here."""
    return _page(Transcript(unsaved_conversation(new_id()), []))


@blueprint.get("/c/<id:conversation_id>")
def show(conversation_id: str) -> str:
    conversation = own_conversation(conversation_id)
    count = max(1, as_seq(request.args.get("turns"), 20))
    return _page(Transcript.latest(conversation, count=count), turns=count)


@blueprint.post("/c/<id:conversation_id>/messages")
def send(conversation_id: str) -> ResponseReturnValue:
    conversation, run = send_message(conversation_id)
    if run and not settings().pace and conversation.mode == "scripted":
        run.stop.wait(QUICK_RUN_SECONDS)  # it is likely over by then, which saves opening a stream
    return _update(conversation)


@blueprint.post("/c/<id:conversation_id>/proposals/<int:seq>/<any(confirm, decline):answer>")
def decide(conversation_id: str, seq: int, answer: str) -> ResponseReturnValue:
    conversation = own_conversation(conversation_id)
    assistant().decide(conversation, seq, accept=answer == "confirm")
    if "presenting" in request.form:
        return redirect(f"/c/{conversation.id}/present?to=last", 303)
    return _update(conversation)


@blueprint.post("/c/<id:conversation_id>/stop")
def stop(conversation_id: str) -> ResponseReturnValue:
    conversation = own_conversation(conversation_id)
    assistant().stop(conversation.id)
    return _update(conversation)


@blueprint.get("/c/<id:conversation_id>/updates")
def catch_up(conversation_id: str) -> ResponseReturnValue:
    """For a tab that comes back into view, after another may have moved the conversation on."""
    return _update(own_conversation(conversation_id))


@blueprint.post("/c/<id:conversation_id>/mode")
def choose_mode(conversation_id: str) -> ResponseReturnValue:
    session["mode"] = mode = requested_mode(default="scripted")
    with assistant().db.write() as connection:
        conversation = records.find(connection, conversation_id)
        if conversation is None or conversation.owner != visitor().owner or conversation.lesson:
            return redirect("/", 303)
        records.update(connection, conversation.id, mode=mode)
    return redirect(f"/c/{conversation.id}", 303)


@blueprint.post("/c/<id:conversation_id>/delete")
def delete(conversation_id: str) -> ResponseReturnValue:
    conversation = own_conversation(conversation_id)
    assistant().stop(conversation.id)
    with assistant().db.write() as connection:
        records.delete(connection, conversation.id)
        if conversation.lesson:
            SpaceStore(connection, conversation.space_id).delete()
    return redirect("/", 303)


@blueprint.get("/c/<id:conversation_id>/rounds/<int:seq>")
def open_round(conversation_id: str, seq: int) -> str:
    conversation = own_conversation(conversation_id)
    last = min(seq + 20, as_seq(request.args.get("upto"), seq + 20))
    with assistant().db.read() as connection:

        def round_at(number: int) -> Round:
            found = only(Round, records.read_events(connection, conversation.id, number, number))
            return found[0] if found else abort(404)

        prompt = round_at(round_at(seq).prompt_seq).prompt
        first = prompt.since if prompt else 1
        events = records.read_events(connection, conversation.id, first, max(seq, last))
    round_ = next(round_ for round_ in only(Round, events) if round_.seq == seq)
    return render_template("exchange.html", **Transcript(conversation, events).exchange(round_))


def send_message(conversation_id: str) -> tuple[Conversation, ActiveRun | None]:
    text = checked_message(request.form.get("text", ""))
    conversation, prepare = _own_or_new(conversation_id)
    # The same text from the same point in the conversation is the same request, sent twice.
    after = request.form.get("after")
    key = hashlib.sha256(f"{as_seq(after)}:{text}".encode()).hexdigest() if after else ""
    return conversation, assistant().send(conversation, text, key, prepare=prepare)


def requested_mode(default: Mode) -> Mode:
    mode = request.form.get("mode", default)
    if mode == "live" and not visitor().may_go_live:
        raise Rejected("live_off")
    return "live" if mode == "live" else "scripted"


def unsaved_conversation(conversation_id: str) -> Conversation:
    who = visitor()
    return Conversation(
        who.space_id, who.owner, who.member_id, who.default_mode, lang(), conversation_id
    )


def _own_or_new(conversation_id: str) -> tuple[Conversation, Callable[[Connection], None]]:
    """The conversation, and how to store it along with the message: a refusal leaves nothing."""
    with assistant().db.read() as connection:
        stored = records.find(connection, conversation_id)
    conversation = stored or unsaved_conversation(conversation_id)
    if conversation.owner != visitor().owner or conversation.lesson:
        abort(404)
    conversation = replace(conversation, mode=requested_mode(default=conversation.mode))

    def prepare(connection: Connection) -> None:
        if stored is None:
            ensure_space(connection)
            if records.add(connection, conversation).owner != conversation.owner:
                abort(404)
        elif conversation.mode != stored.mode:
            records.update(connection, conversation.id, mode=conversation.mode)

    return conversation, prepare


def _page(transcript: Transcript, turns: int = 0) -> str:
    lesson = lesson_of(transcript.conversation)
    return render_template(
        "lesson.html" if lesson else "chat.html",
        t=transcript,
        turns=turns,
        history=_history(),
        panel=lesson and lesson_panel(lesson.lesson, lesson.switches),
    )


def _update(conversation: Conversation) -> ResponseReturnValue:
    """Everything after the last event that the page says it has."""
    url = f"/c/{conversation.id}"
    if not is_htmx():
        return redirect(url, 303)
    transcript = Transcript.since(conversation, as_seq(request.values.get("after")))
    is_first = transcript.after == 0
    response = make_response(
        render_template(
            "update.html", t=transcript, reconnect=True, history=_history() if is_first else None
        )
    )
    if is_first:
        response.headers["HX-Replace-Url"] = url
    return response


def _history() -> list[Conversation]:
    who = visitor()
    with assistant().db.read() as connection:
        mine = records.recent(connection, who.owner)
    return [c for c in mine if c.title and (c.lesson or c.member_id == who.member_id)][:40]
