"""A fork is a new conversation: another's events up to a step, one change, and the rest run afresh.

It lives in a copy of the space, in which all that was decided after that step is undone.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

from sqlalchemy import Connection

from reservo.agents import booking_undo
from reservo.conversations.assistant import Assistant
from reservo.conversations.edits import BeTheModel, Edit, SetupEdit
from reservo.conversations.rejections import BadEdit
from reservo.conversations.runner import Setup
from reservo.conversations.store import records, runs
from reservo.conversations.store.lineage import Changed, Lineage, lineage_of
from reservo.conversations.store.recorder import ActiveRun
from reservo.conversations.store.records import Conversation
from reservo.coworking.copies import copy_space, rewrite_policy
from reservo.coworking.model import Policy
from reservo.coworking.store import SpaceStore
from reservo.db import counters
from reservo.engine import Reply
from reservo.engine.events import Event, Proposal, Round, ToolCall, ToolResult, UserMessage
from reservo.engine.log import Log, last_turn, only
from reservo.engine.tools import Output, ToolError
from reservo.settings import Settings

Forkable = UserMessage | Round | ToolResult

MOST_STEPS, MOST_BOOKINGS = 10_000, 2000  # they are copied in one write, while other writers wait


def fork(
    assistant: Assistant,
    parent: Conversation,
    seq: int,
    edit: Edit,
    fork_id: str,
    lesson: Callable[[Conversation], Setup | None] = lambda conversation: None,
    admit: Callable[[Connection], None] = lambda connection: None,
) -> tuple[Conversation, ActiveRun | None]:
    """Asking again with the same `fork_id` makes no second fork. `lesson` gives a lesson's set-up,
    and `admit` may refuse a new space. A refusal leaves nothing behind."""
    with assistant.db.read() as connection:
        turn = turn_up_to(connection, parent, seq)
        history_from = _history_from(connection, parent, turn)
        store = SpaceStore(connection, parent.space_id)
        space, bookings = store.space, store.count_booking_rows(None)
    if space.kind == "real":
        raise BadEdit("real_space")
    if seq > MOST_STEPS or bookings > MOST_BOOKINGS:
        raise BadEdit("too_much")
    if not _fits(edit, turn):
        raise BadEdit("wrong_step")
    message, step = only(UserMessage, turn)[0], turn[-1]
    now = space.fixed_now or _time_of(message, assistant.settings)
    kept = turn if isinstance(edit, Reply) else turn[:-1]
    unfinished = Log(kept).this_run
    conversation = replace(
        parent,
        id=fork_id,
        space_id=fork_id,
        mode="human" if isinstance(edit, BeTheModel) else parent.mode,
        lang=message.lang,
        title="" if seq == 1 and not parent.lesson else parent.title,
        history_from=history_from,
        fork=_lineage(parent, seq, edit).model_dump_json(),
        updated_at=datetime.now(UTC),
    )

    def prepare(connection: Connection) -> None:
        counters.add(connection, f"making:{fork_id}", 1, 60)  # a double click's requests take turns
        if records.find(connection, fork_id):
            return
        copy_space(connection, parent.space_id, fork_id, now)
        _undo_decisions(connection, parent, seq, fork_id)
        if isinstance(edit, Policy):
            rewrite_policy(connection, fork_id, edit)
        records.add(connection, conversation)
        runs.copy_before(connection, parent.id, fork_id, unfinished[0].seq if unfinished else seq)
        admit(connection)

    setup = lesson(conversation)
    if isinstance(step, UserMessage):
        text = edit if isinstance(edit, str) else step.text
        return conversation, assistant.send(conversation, text, fork_id, setup, prepare)
    supplied = edit if isinstance(edit, Reply | Output) else None
    return conversation, assistant.resume(
        conversation, supplied, fork_id, setup, prepare, unfinished
    )


def turn_up_to(connection: Connection, conversation: Conversation, seq: int) -> list[Event]:
    """The step at `seq`, after all of its turn that came before it."""
    if not 0 < seq < records.LAST_SEQ:
        raise BadEdit("wrong_step")
    first = runs.start_of_last(connection, conversation.id, 1, before=seq + 1)
    turn = last_turn(records.read_events(connection, conversation.id, first, seq))
    if not turn or turn[-1].seq != seq or not isinstance(turn[-1], Forkable):
        raise BadEdit("wrong_step")
    return turn


def has_own_output(turn: list[Event]) -> bool:
    """Whether the turn's last event is the result of a tool that we started."""
    ours = {call.seq for call in only(ToolCall, turn) if not call.hosted}
    return any(result.executed and result.call in ours for result in only(ToolResult, turn[-1:]))


def _fits(edit: Edit, turn: list[Event]) -> bool:
    match edit:
        case Reply():
            return isinstance(turn[-1], Round)
        case Output():
            return has_own_output(turn)
        case str():
            return isinstance(turn[-1], UserMessage)
    return True


def _lineage(parent: Conversation, seq: int, edit: Edit) -> Lineage:
    older = lineage_of(parent)
    setups = [(at, change) for at, change in (older.setups if older else []) if at <= seq]
    setups += [(seq, edit)] if isinstance(edit, SetupEdit) else []
    rewrote = isinstance(edit, Policy) or bool(older and older.rewrote_policy)
    return Lineage(
        parent=parent.id, seq=seq, changed=_changed(edit), setups=setups, rewrote_policy=rewrote
    )


def _changed(edit: Edit) -> Changed:
    match edit:
        case Reply():
            return "reply"
        case Output():
            return "error" if isinstance(edit.value, ToolError) else "output"
        case SetupEdit():
            return "prompt" if edit.prompts else "tools" if edit.tools else "cap"
        case Policy():
            return "policy"
    return "text" if isinstance(edit, str) else "model"


def _history_from(connection: Connection, parent: Conversation, turn: list[Event]) -> int:
    """Where the agents' history began in that turn, which later turns may have moved."""
    if parent.history_from <= turn[0].seq and isinstance(turn[-1], UserMessage):
        return parent.history_from
    for opening in only(Round, turn)[:1]:
        (prompted,) = records.read_events(connection, parent.id, *[opening.prompt_seq] * 2)
        if isinstance(prompted, Round) and prompted.prompt:
            return prompted.prompt.since
    return runs.start_of_last(connection, parent.id, 2, before=turn[0].seq + 1)


def _time_of(message: UserMessage, settings: Settings) -> datetime:
    """When it was sent, so that "tomorrow" stays the same day."""
    sent = message.at and not settings.now and datetime.fromisoformat(message.at)
    return sent or settings.clock()


def _undo_decisions(connection: Connection, parent: Conversation, seq: int, copy_id: str) -> None:
    for decision in reversed(records.decisions_after(connection, parent.id, seq)):
        cards = records.read_events(connection, parent.id, decision.proposal, decision.proposal)
        if decision.status == "done":
            booking_undo.undo(connection, copy_id, only(Proposal, cards)[0], decision)
