"""The chat page, and what the member does on it."""

from flask import Blueprint, abort, make_response, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from reservo.conversations.store import records
from reservo.conversations.store.records import LAST_SEQ, Conversation, new_id
from reservo.coworking.store import SpaceStore
from reservo.lessons.running import lesson_of
from reservo.web.chat.sending import (
    requested_mode,
    send_message,
    unsaved_conversation,
    wait_if_quick,
)
from reservo.web.chat.transcript import RUNS_A_PAGE, Transcript
from reservo.web.classroom.lesson_panel import lesson_panel
from reservo.web.platform.current import as_seq, assistant, is_htmx, settings
from reservo.web.platform.visitor import is_first_request, own_conversation, visitor

blueprint = Blueprint("chat", __name__)

MOST_TURNS = 540  # on one page, which is held whole in memory. A download has no limit.
MOST_BEHIND = 2000  # events. A page that has missed more is loaded afresh.
STEPS_A_ROUND = 200  # more than any reply's calls, so that reading this far finds them all


@blueprint.get("/")
def new() -> str:
    """Nothing is stored until the first message, which names the id given here."""
    return _page(Transcript(unsaved_conversation(new_id()), []))


@blueprint.get("/c/<id:conversation_id>")
def show(conversation_id: str) -> ResponseReturnValue:
    conversation = own_conversation(conversation_id)
    switched = conversation.member_id != visitor().member_id and not conversation.lesson
    if switched and settings().access == "demo":  # going back to a chat is going back to its member
        session["member"] = conversation.member_id
        return redirect(request.path, 303)
    count = min(max(1, as_seq(request.args.get("turns"), RUNS_A_PAGE)), MOST_TURNS)
    return _page(Transcript.latest(conversation, count=count), turns=count)


@blueprint.post("/c/<id:conversation_id>/messages")
def send(conversation_id: str) -> ResponseReturnValue:
    conversation, run = send_message(conversation_id)
    wait_if_quick(conversation, run)
    return update(conversation)


@blueprint.post("/c/<id:conversation_id>/proposals/<int:seq>/<any(confirm, decline):answer>")
def decide(conversation_id: str, seq: int, answer: str) -> ResponseReturnValue:
    conversation = own_conversation(conversation_id)
    after = as_seq(request.form.get("after"), LAST_SEQ)
    earlier = after < LAST_SEQ and Transcript.since(conversation, after).decisions.get(seq)
    run = assistant().decide(conversation, seq, accept=answer == "confirm")
    wait_if_quick(conversation, run)
    notice = render_template("chat/stale_card.html", status=earlier.status) if earlier else ""
    return update(conversation, notice=notice)


@blueprint.post("/c/<id:conversation_id>/stop")
def stop(conversation_id: str) -> ResponseReturnValue:
    conversation = own_conversation(conversation_id)
    assistant().stop(conversation.id)
    return update(conversation)


@blueprint.get("/c/<id:conversation_id>/updates")
def catch_up(conversation_id: str) -> ResponseReturnValue:
    """For a tab that comes back into view, after another may have moved the conversation on."""
    return update(own_conversation(conversation_id))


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
        if conversation.lesson or conversation.fork:
            SpaceStore(connection, conversation.space_id).delete()
    return redirect("/", 303)


@blueprint.get("/c/<id:conversation_id>/rounds/<int:seq>")
def open_round(conversation_id: str, seq: int) -> str:
    last = min(seq + STEPS_A_ROUND, as_seq(request.args.get("upto"), LAST_SEQ))
    exchange = Transcript.stored_exchange(own_conversation(conversation_id), seq, last)
    return render_template("chat/exchange.html", **exchange or abort(404))


def _page(transcript: Transcript, turns: int = 0) -> str:
    lesson = lesson_of(transcript.conversation)
    page = "classroom/lesson.html" if lesson else "chat/chat.html"
    return render_template(
        "chat/fork.html" if transcript.lineage else page,
        t=transcript,
        more_turns=turns * 3 if turns < MOST_TURNS else None,
        history=_history(),
        panel=lesson and lesson_panel(lesson.lesson, lesson.switches),
    )


def update(
    conversation: Conversation, presenter_goes: str = "last", notice: str = ""
) -> ResponseReturnValue:
    """Everything after the last event that the page says it has."""
    url = f"/c/{conversation.id}"
    if "presenting" in request.form:
        return redirect(f"{url}/present?to={presenter_goes}", 303)
    if not is_htmx():
        return redirect(url, 303)
    transcript = Transcript.since(conversation, as_seq(request.values.get("after")))
    if len(transcript.shown) > MOST_BEHIND:
        return "", {"HX-Redirect": url}
    is_first = transcript.after == 0
    history = _history() if is_first else None
    response = make_response(transcript.update(reconnect=True, history=history) + notice)
    if is_first:
        response.headers["HX-Replace-Url"] = url
    return response


def _history() -> list[Conversation]:
    who = visitor()
    if is_first_request() and request.method == "GET":
        return []
    with assistant().db.read() as connection:
        mine = records.recent(connection, who.owner)
    return [c for c in mine if c.title and (c.lesson or c.member_id == who.member_id)][:40]
