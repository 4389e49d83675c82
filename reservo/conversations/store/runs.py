"""A run's row: who is running it, and the lease that says they still are.

The lease is on the real clock. When it lapses, any process may close the run as interrupted.
"""

import time
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, bindparam, exists, func, or_, select

from reservo.conversations.store import records
from reservo.conversations.wording import worded
from reservo.db import StorageError
from reservo.db.database import in_bulk
from reservo.db.rows import copy_rows
from reservo.db.schema import events, runs
from reservo.engine.closing import closing_events
from reservo.engine.events import Event, Finished, Outcome, Round, Text
from reservo.engine.log import Log, only
from reservo.grounding import check_answer

LEASE_SECONDS = 6

_OPEN = runs.c.outcome.is_(None)
_HERE = runs.c.conversation_id == bindparam("id")
_COLUMNS = select(
    runs.c.conversation_id, runs.c.number, runs.c.first_seq, runs.c.owner, runs.c.lease_until
)
_OPEN_HERE = _COLUMNS.where(_HERE, _OPEN)
_BY_KEY = select(runs.c.number).where(_HERE, runs.c.request_key == bindparam("key"))
_COUNT_OPEN = select(func.count()).select_from(runs).where(_OPEN)
_UNANSWERED = select(runs.c.number).where(_HERE, runs.c.outcome != "answered").limit(1)
_earlier = runs.alias()
_RESUMED = exists().where(
    _earlier.c.conversation_id == runs.c.conversation_id,
    _earlier.c.number == runs.c.number - 1,
    _earlier.c.outcome == "awaiting_model",
)
_STARTS = (
    select(runs.c.first_seq)
    .where(_HERE, runs.c.first_seq < bindparam("before"), ~_RESUMED)
    .order_by(runs.c.number.desc())
    .limit(bindparam("count"))
)
_RENEW = (
    runs.update()
    .where(_OPEN, runs.c.conversation_id.in_(bindparam("ids", expanding=True)))
    .values(lease_until=bindparam("until"))
    .returning(runs.c.conversation_id, runs.c.number)
)
_ADD = runs.insert()
_END = runs.update().where(_HERE, _OPEN, runs.c.number == bindparam("run"))


@dataclass(frozen=True)
class OpenRun:
    conversation_id: str
    number: int
    first_seq: int
    owner: str
    lease_until: float


def open_run(connection: Connection, conversation_id: str) -> OpenRun | None:
    row = connection.execute(_OPEN_HERE, {"id": conversation_id}).first()
    return OpenRun(*row) if row else None


def count_open(connection: Connection) -> int:
    return connection.execute(_COUNT_OPEN).scalar_one()


def abandoned(connection: Connection, dead_owner: str = "") -> list[OpenRun]:
    lapsed = or_(runs.c.lease_until < time.time(), runs.c.owner == dead_owner)
    return [OpenRun(*row) for row in connection.execute(_COLUMNS.where(_OPEN, lapsed))]


def was_requested(connection: Connection, conversation_id: str, key: str) -> bool:
    return connection.scalar(_BY_KEY, {"id": conversation_id, "key": key}) is not None


def may_have_card(connection: Connection, conversation_id: str) -> bool:
    """A run that was cut short may have left one too."""
    return connection.scalar(_UNANSWERED, {"id": conversation_id}) is not None


def start_of_last(
    connection: Connection, conversation_id: str, count: int, before: int = records.LAST_SEQ
) -> int:
    """The seq at which the last `count` turns begin, of those that begin before `before`."""
    values = {"id": conversation_id, "before": before, "count": count}
    return min(connection.scalars(_STARTS, values), default=1)


def start_of_next(connection: Connection, conversation_id: str, seq: int) -> int:
    """The seq at which the first turn after `seq` begins, if there is one."""
    later = select(func.min(runs.c.first_seq)).where(_HERE, runs.c.first_seq > seq, ~_RESUMED)
    return connection.scalar(later, {"id": conversation_id}) or records.LAST_SEQ


def add(connection: Connection, conversation_id: str, log: Log, key: str, owner: str) -> None:
    """Store a run with its events so far. A decision is over as soon as it is stored."""
    last = log.this_run[-1] if log.this_run else None
    row = {
        "conversation_id": conversation_id,
        "number": log.run,
        "first_seq": log.next_seq - len(log.this_run),
        "request_key": key,
        "owner": owner,
        "lease_until": time.time() + LEASE_SECONDS,
        "outcome": last.outcome if isinstance(last, Finished) else None,
    }
    connection.execute(_ADD, row)
    records.add_events(connection, ((conversation_id, event) for event in log.this_run))


def copy_before(connection: Connection, conversation_id: str, copy_id: str, seq: int) -> None:
    """Give another conversation the runs and events before `seq`, at which a run begins."""
    for table, position in ((runs, runs.c.first_seq), (events, events.c.seq)):
        which = (table.c.conversation_id == conversation_id, position < seq)
        copy = partial(copy_rows, connection, table, *which, conversation_id=copy_id)
        in_bulk(connection, seq, copy)


def renew(connection: Connection, conversation_ids: Collection[str]) -> set[tuple[str, int]]:
    """Extend these conversations' leases. Returns the runs that are still open, now locked."""
    values = {"ids": list(conversation_ids), "until": time.time() + LEASE_SECONDS}
    return {(row[0], row[1]) for row in connection.execute(_RENEW, values)}


def end(connection: Connection, conversation_id: str, number: int, outcome: Outcome) -> bool:
    values = {"id": conversation_id, "run": number, "outcome": outcome}
    return connection.execute(_END, values).rowcount == 1


def close(
    connection: Connection, run: OpenRun, outcome: Outcome, draft: str = "", draft_after: int = 0
) -> Event | None:
    """End a run from outside it. Its owner can store nothing more. Returns its `finished`.

    `draft` is the answer that was being written after the event `draft_after`, and is kept.
    """
    if not end(connection, run.conversation_id, run.number, outcome):
        return None
    conversation = records.find(connection, run.conversation_id)
    assert conversation, "a run is deleted with its conversation"
    try:
        log = Log(records.read_events(connection, conversation.id, conversation.history_from))
    except StorageError:  # a damaged log gets no ending, but its conversation can be deleted
        return None
    new: list[Event] = []
    if draft.strip() and draft_after == log.next_seq - 1 and log.this_round:
        cut = log.add(Text(agent=only(Round, log.this_round)[0].agent, text=f"{draft.strip()}…"))
        new += [cut, *map(log.add, check_answer(cut, log.events))]
    new += closing_events(log, Finished(outcome=outcome, reason=outcome))
    new = [worded(event, conversation.lang) for event in new]
    records.add_events(connection, ((run.conversation_id, event) for event in new))
    return new[-1]
