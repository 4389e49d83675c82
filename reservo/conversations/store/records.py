"""Conversations and their events, as stored."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, select, text

from reservo.db import Database, StorageError
from reservo.db.schema import conversations, events
from reservo.engine.events import Decision, Event, parse_event
from reservo.engine.log import only
from reservo.language.text import Lang
from reservo.pausing import pausing
from reservo.settings import Mode

LAST_SEQ = 2**31 - 1
EVENTS_A_READ = 200


def new_id() -> str:
    return secrets.token_hex(12)


@dataclass
class Conversation:
    """`owner` alone may read it. Agents see its events from `history_from` on.

    `lesson` is JSON that describes the lesson it ran, if it ran one, and `fork` is JSON that says
    which conversation it branched from, if any.
    """

    space_id: str
    owner: str
    member_id: int
    mode: Mode
    lang: Lang
    id: str = field(default_factory=new_id)
    title: str = ""
    history_from: int = 1
    lesson: str | None = None
    fork: str | None = None
    updated_at: datetime = field(default_factory=lambda: datetime.now(UTC))


# Built once, because building a statement costs more than running it.
_ADD = text(
    f"INSERT INTO conversations ({', '.join(conversations.c.keys())}) "
    f"VALUES (:{', :'.join(conversations.c.keys())}) ON CONFLICT (id) DO NOTHING"
).bindparams(bindparam("updated_at", type_=conversations.c.updated_at.type))
_ADD_EVENT = events.insert()
_UPDATE = conversations.update().where(conversations.c.id == bindparam("which"))
_LOCK = _UPDATE.returning(conversations.c.history_from)
_CONVERSATION = select(conversations).where(conversations.c.id == bindparam("id"))
_RECENT = (
    select(conversations)
    .where(conversations.c.owner == bindparam("owner"))
    .order_by(conversations.c.updated_at.desc())
    .limit(200)
)
_EVENTS = (
    select(events.c.data)
    .where(
        events.c.conversation_id == bindparam("id"),
        events.c.seq.between(bindparam("first"), bindparam("last")),
    )
    .order_by(events.c.seq)
)


def find(connection: Connection, conversation_id: str) -> Conversation | None:
    if "\0" in conversation_id:  # PostgreSQL refuses even to compare one
        return None
    row = connection.execute(_CONVERSATION, {"id": conversation_id}).first()
    return Conversation(**row._asdict()) if row else None


def recent(connection: Connection, owner: str) -> list[Conversation]:
    return [Conversation(**row._asdict()) for row in connection.execute(_RECENT, {"owner": owner})]


def add(connection: Connection, conversation: Conversation) -> Conversation:
    """Returns the stored conversation: if two requests race to add one id, the first one's."""
    if connection.execute(_ADD, vars(conversation)).rowcount:
        return conversation
    return find(connection, conversation.id) or add(connection, conversation)


def lock(connection: Connection, conversation_id: str) -> int | None:
    """Mark it as updated, so that its writers take turns. Returns `history_from`, if it exists."""
    values = {"which": conversation_id, "updated_at": datetime.now(UTC)}
    return connection.execute(_LOCK, values).scalar_one_or_none()


def update(connection: Connection, conversation_id: str, **values: object) -> None:
    connection.execute(_UPDATE, {"which": conversation_id, **values})


def delete(connection: Connection, conversation_id: str) -> None:
    connection.execute(conversations.delete().where(conversations.c.id == conversation_id))


def read_events(
    connection: Connection, conversation_id: str, first: int = 1, last: int = LAST_SEQ
) -> list[Event]:
    values = {"id": conversation_id, "first": first, "last": last}
    return _parsed(connection.scalars(_EVENTS, values).all())


def each_event(
    db: Database, conversation_id: str, first: int = 1, last: int = LAST_SEQ
) -> Iterator[Event]:
    """For a stretch that may be long. It holds no connection while other requests run."""
    for start in pausing(range(first, last + 1, EVENTS_A_READ)):
        end = min(start + EVENTS_A_READ - 1, last)
        with db.read() as connection:
            page = read_events(connection, conversation_id, start, end)
        yield from page
        if len(page) < EVENTS_A_READ:
            return


def decisions_after(connection: Connection, conversation_id: str, seq: int) -> list[Decision]:
    likely = _EVENTS.where(events.c.data.contains('"decision"'))  # so as not to parse them all
    values = {"id": conversation_id, "first": seq, "last": LAST_SEQ}
    return only(Decision, _parsed(connection.scalars(likely, values).all()))


def add_events(connection: Connection, new: Iterable[tuple[str, Event]]) -> None:
    """Store events, each with its conversation's id, in one statement."""
    rows = [{"conversation_id": id_, "seq": e.seq, "data": e.model_dump_json()} for id_, e in new]
    if rows:
        connection.execute(_ADD_EVENT, rows)


def _parsed(stored: Iterable[str]) -> list[Event]:
    try:
        return [parse_event(data) for data in stored]
    except ValidationError:  # SQLite notices damage to a file's structure, but not to its text
        raise StorageError("db_damaged") from None
