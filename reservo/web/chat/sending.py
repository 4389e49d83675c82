"""Turns a posted form into a message, for the chat and for the presenter."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from flask import abort, request
from sqlalchemy import Connection

from reservo.conversations.assistant import checked_message
from reservo.conversations.rejections import Rejected
from reservo.conversations.runner import Setup
from reservo.conversations.store import records
from reservo.conversations.store.lineage import lineage_of
from reservo.conversations.store.recorder import ActiveRun
from reservo.conversations.store.records import LAST_SEQ, Conversation
from reservo.lessons.running import lesson_of, setup_of
from reservo.settings import Mode
from reservo.web.platform.current import as_seq, assistant, lang, settings
from reservo.web.platform.visitor import ensure_space, visitor

QUICK_RUN_SECONDS, FIRST_STEP_SECONDS = 0.05, 0.3


def send_message(conversation_id: str) -> tuple[Conversation, ActiveRun | None]:
    text = checked_message(request.form.get("text", ""))
    conversation, prepare = _own_or_new(conversation_id)
    # The same text from the same point in the conversation is the same request, sent twice.
    after = request.form.get("after")
    key = hashlib.sha256(f"{as_seq(after)}:{text}".encode()).hexdigest() if after else ""
    seen = as_seq(after, default=LAST_SEQ)
    return conversation, assistant().send(conversation, text, key, prepare=prepare, seen=seen)


def requested_mode(default: Mode) -> Mode:
    mode = request.form.get("mode", default)
    if mode == "live" and not visitor().may_go_live:
        raise Rejected("live_off")
    if mode == "human" and visitor().sees_lessons:
        return "human"
    return "live" if mode == "live" else "scripted"


def wait_if_quick(conversation: Conversation, run: ActiveRun | None) -> None:
    """With no model and no pace to wait for, it is likely over soon, which saves a stream.
    Otherwise its first step is moments away, and can share the message's response."""
    if run and (conversation.mode == "human" or (conversation.mode == "scripted" and not _pace())):
        run.stop.wait(QUICK_RUN_SECONDS)
    elif run:
        run.begun.wait(FIRST_STEP_SECONDS)


def lesson_setup(conversation: Conversation) -> Setup | None:
    run = lesson_of(conversation)
    return setup_of(assistant(), run, conversation.mode, _pace()) if run else None


def shown_setup(conversation: Conversation, seq: int) -> Setup:
    """The agents and limits at a step, to show and not to run."""
    setup = lesson_setup(replace(conversation, mode="human")) or assistant().setup("human")
    lineage = lineage_of(conversation)
    return lineage.applied_to(setup, assistant().tools, seq) if lineage else setup


def _pace() -> float:
    return 0 if "presenting" in request.form else settings().pace


def unsaved_conversation(conversation_id: str) -> Conversation:
    who = visitor()
    return Conversation(
        who.space_id, who.owner, who.member_id, who.default_mode, lang(), conversation_id
    )


def _own_or_new(conversation_id: str) -> tuple[Conversation, Callable[[Connection], None]]:
    """The conversation, and how to store it with the message, so that a refusal leaves none."""
    with assistant().db.read() as connection:
        stored = records.find(connection, conversation_id)
    if stored is None and as_seq(request.form.get("after")):
        raise Rejected("gone")  # the page shows events, so another tab has deleted them
    conversation = stored or unsaved_conversation(conversation_id)
    if conversation.owner != visitor().owner or conversation.lesson:
        abort(404)
    conversation = replace(conversation, mode=requested_mode(default=conversation.mode))
    if stored is None:
        ensure_space()

    def prepare(connection: Connection) -> None:
        if stored is None:
            if records.add(connection, conversation).owner != conversation.owner:
                abort(404)
        elif conversation.mode != stored.mode:
            records.update(connection, conversation.id, mode=conversation.mode)

    return conversation, prepare
