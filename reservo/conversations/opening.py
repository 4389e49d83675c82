"""Opens a conversation's next run, inside the transaction that stores it."""

import time
from collections.abc import Sequence
from itertools import chain

from sqlalchemy import Connection

from reservo.agents import Desk
from reservo.conversations.rejections import Rejected
from reservo.conversations.store import records, runs
from reservo.conversations.store.records import Conversation
from reservo.conversations.trimming import turns_kept
from reservo.conversations.wording import worded
from reservo.coworking.arranging import sample_day, written_since
from reservo.coworking.model import LOCAL
from reservo.coworking.store import SpaceStore
from reservo.engine.events import Decision, Event, Guard, SampleState, UserMessage
from reservo.engine.log import Log, only, open_proposal

TITLE_LENGTH = 80
MOST_NOTED = 200  # bookings changed since the last message


def next_log(
    connection: Connection, conversation_id: str, key: str, unstored: Sequence[Event] = ()
) -> Log | None:
    """Lock the conversation and load its recent turns. None if this request was served before."""
    history_from = records.lock(connection, conversation_id)
    if history_from is None:
        raise Rejected("gone")
    if runs.was_requested(connection, conversation_id, key):
        return None
    if unfinished := runs.open_run(connection, conversation_id):
        if unfinished.lease_until >= time.time():
            raise Rejected("busy")
        runs.close(connection, unfinished, "interrupted")
    stored = records.read_events(connection, conversation_id, history_from)
    return Log([*stored, *unstored])


def add_message(
    connection: Connection, conversation: Conversation, desk: Desk, log: Log, text: str
) -> None:
    """Log the member's message, and shorten the history before it if that has grown too long."""
    proposal, kept = open_proposal(log.events), turns_kept(log.events)
    log.add(UserMessage(text=text, lang=desk.lang, sample=_sample_state(connection, desk, log)))
    if kept is not None:
        log.events = [*chain(*kept), *log.this_run]
        if proposal and not open_proposal(log.events):
            log.add(Decision(proposal=proposal.seq, status="expired"))
        log.add(worded(Guard(name="history_trimmed", data={"turns": len(kept)}), desk.lang))
    conversation.title = conversation.title or " ".join(text.split())[:TITLE_LENGTH]
    conversation.lang = desk.lang
    records.update(
        connection,
        conversation.id,
        title=conversation.title,
        lang=conversation.lang,
        history_from=log.events[0].seq,
    )


def _sample_state(connection: Connection, desk: Desk, log: Log) -> SampleState | None:
    space, store = desk.space, SpaceStore(connection, desk.space.id)
    if space.kind == "real":
        return None
    store.space = space  # already read
    before = next((message.sample for message in only(UserMessage, log.events)[-1:]), None)
    seen = before.revision if before else 0
    if seen != space.revision and store.report_rows(None, seen, 0, MOST_NOTED + 1)[MOST_NOTED:]:
        return None
    return SampleState(
        now=space.local(desk.now).strftime(LOCAL),
        day=before.day if before and seen == space.revision else str(sample_day(store)),
        revision=space.revision,
        bookings=written_since(store, seen) if seen != space.revision else [],
    )
