"""Server-sent events: one stream for each run on screen, closed at the run's end."""

import json
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, Response, render_template, request, stream_with_context

from reservo.conversations.store.records import Conversation
from reservo.db import StorageError
from reservo.web.chat.transcript import Transcript
from reservo.web.platform.current import _, as_seq, assistant, settings
from reservo.web.platform.errors import storage_advice
from reservo.web.platform.visitor import has_lost_access, own_conversation

blueprint = Blueprint("stream", __name__)

HEARTBEAT_SECONDS = 2
# Streams share a number of redraws a second, so that in a rush each one sends several steps at a
# time and new messages are still taken promptly. Tokens come faster than anyone reads, too.
REDRAWS_A_SECOND, DRAFT_SECONDS = 100, 0.05
DRAWN_A_SECOND = 20_000  # characters of a draft, so that a long one is redrawn less often
# A browser has six connections to a host. Past three streams its tabs poll, and it keeps the rest.
STREAMS_A_BROWSER = 3
EVENTS_A_MESSAGE = 1000  # for a reader who is far behind
HEARTBEAT = ": still here\n\n"

_open: Counter[str] = Counter()
_EVERYONE = ""


@blueprint.get("/c/<id:conversation_id>/stream")
def run_stream(conversation_id: str) -> Response:
    conversation = own_conversation(conversation_id)
    after = as_seq(request.headers.get("Last-Event-ID"), as_seq(request.args.get("after")))
    return event_stream(conversation.owner, _follow_run(conversation, after))


def event_stream(browser: str, messages: Iterator[str]) -> Response:
    """Past a limit, a stream sends what there is and closes, so the page polls instead."""

    def limited() -> Iterator[str]:
        with _counted(browser):
            try:
                if _open[_EVERYONE] > settings().max_streams:
                    yield next(messages, "")
                    yield "retry: 2000\n" + notice(_("The server is busy, so updates come slowly."))
                elif _open[browser] > STREAMS_A_BROWSER:
                    yield next(messages, "")
                else:
                    yield from messages
            except StorageError as error:
                yield notice(storage_advice(error.reason))

    headers = {"X-Accel-Buffering": "no"}
    return Response(stream_with_context(limited()), mimetype="text/event-stream", headers=headers)


def message(html: str, event_id: int | None = None) -> str:
    data = html.replace("\r\n", "\n").replace("\r", "\n").strip().replace("\n", "\ndata: ")
    return ("" if event_id is None else f"id: {event_id}\n") + f"data: {data}\n\n"


def notice(text: str) -> str:
    return message(render_template("platform/notice.html", message=text))


def draft_change(old: str, new: str) -> str:
    """draft.js rebuilds `new` from this. The end that stays is the closing tags."""
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    change = json.dumps([start, new[start : len(new) - end], end], ensure_ascii=False)
    return f"event: draft\ndata: {change}\n\n"


def _alike(one: str, other: str) -> int:
    """How many characters they begin with in common."""
    return bisect_left(range(len(one)), True, key=lambda n: not other.startswith(one[: n + 1]))


def _follow_run(conversation: Conversation, after: int) -> Iterator[str]:
    with assistant().hub.watch(conversation.id) as topic:
        seen, transcript, drawn = topic.version, Transcript.since(conversation, after), ""
        sent, turn = "", assistant().recorder.turn_under_way(conversation.id)
        while transcript.last_seq - transcript.after > EVENTS_A_MESSAGE:
            part = transcript.up_to(transcript.after + EVENTS_A_MESSAGE)
            yield message(part.update(), part.last_seq)
            transcript.after = part.last_seq
        while not (assistant().closed.is_set() or has_lost_access()):
            draft = topic.draft if topic.seq == transcript.last_seq else ""
            out = HEARTBEAT
            if transcript.after < transcript.last_seq:
                out = message(transcript.update(draft=draft), transcript.last_seq)
            elif draft != drawn:
                html = transcript.draft(draft)
                out, sent = draft_change(sent, html), html
            if not transcript.running:
                yield out + "event: done\ndata:\n\n"
                return
            yield out + (notice(storage_advice(topic.error)) if topic.error else "")

            drawn, share = draft, _open[_EVERYONE] / REDRAWS_A_SECOND
            rest = max(DRAFT_SECONDS, len(draft) / DRAWN_A_SECOND) if draft else 0
            if transcript.round_before():  # the first step waits for no turn
                time.sleep(min(max(share, rest), HEARTBEAT_SECONDS))
            woken = topic.wait(seen, HEARTBEAT_SECONDS)
            seen, transcript.after = topic.version, transcript.last_seq
            if not woken or topic.seq > transcript.last_seq:
                transcript = transcript.advanced(turn, topic.seq)


@contextmanager
def _counted(browser: str) -> Iterator[None]:
    _open.update([_EVERYONE, browser])
    try:
        yield
    finally:
        _open.subtract([_EVERYONE, browser])
        if _open[browser] <= 0:
            del _open[browser]
