"""Presenting is a stored cursor over a log. Runs never pause, and nothing is executed again."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, select, text

from reservo.db.schema import Instant, stages
from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.events import Event, Finished
from reservo.engine.log import only

CLASS_STAGE = "class"

_FIND = select(stages).where(stages.c.id == bindparam("id"))
_SAVE = text(
    "INSERT INTO stages (id, owner, conversation_id, cursor, until, scene) "
    "VALUES (:id, :owner, :conversation_id, :cursor, :until, :scene) ON CONFLICT (id) DO UPDATE "
    "SET owner = :owner, conversation_id = :conversation_id, cursor = :cursor, until = :until, "
    "scene = :scene"
).bindparams(bindparam("until", type_=Instant))


class Scene(BaseModel):
    """What is on screen besides the cursor. It is stored, so only add fields."""

    compared: list[str] = []  # conversations side by side, in place of the one
    code: bool = False
    conclusion: bool = False
    opened: list[str] = []  # "t5.0" is the first <details> of the step whose id is t5
    asked: int = 0  # the round that the class was last asked to predict
    bars: bool = False
    settled: set[int] = set()  # questions whose answer the class has seen, by their step
    asked_again: int = 0


@dataclass
class Stage:
    """`cursor` is the seq of the last event revealed. Followers watch CLASS_STAGE only, and only
    `until` a moment that the presenter's open page keeps putting off."""

    id: str
    owner: str
    conversation_id: str | None
    cursor: int
    until: datetime | None = None
    scene: Scene = field(default_factory=Scene)

    @property
    def is_live(self) -> bool:
        return bool(self.conversation_id and self.until and self.until > datetime.now(UTC))

    @property
    def key(self) -> str:
        """How a page says which conversation, or which comparison, it is showing."""
        return "vs:" + ",".join(ids) if (ids := self.scene.compared) else self.conversation_id or ""


def find(connection: Connection, stage_id: str, lock: bool = False) -> Stage | None:
    row = connection.execute(_FIND.with_for_update() if lock else _FIND, {"id": stage_id}).first()
    if row is None:
        return None
    scene = Scene.model_validate_json(row.scene or "{}")
    return Stage(row.id, row.owner, row.conversation_id, row.cursor, row.until, scene)


def save(connection: Connection, stage: Stage) -> None:
    connection.execute(_SAVE, vars(stage) | {"scene": stage.scene.model_dump_json()})


def stops(events: list[Event]) -> list[int]:
    """The seqs worth a click of their own. A wait for the model is one only while it lasts."""
    waited = {e.seq for e in only(Finished, events[:-1]) if e.outcome == "awaiting_model"}
    return [e.seq for e in events if not _is_bookkeeping(e) and e.seq not in waited]


def _is_bookkeeping(event: Event) -> bool:
    if event.type == "tool_result":
        return event.name.startswith(HANDOFF_PREFIX) and not event.is_error
    return event.type == "message"
