"""The stage is whatever the presenter has on screen. Presenter and followers draw the same one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection

from reservo.conversations.live.hub import Notice
from reservo.conversations.store import audience, records, stages
from reservo.conversations.store.lineage import lineage_of
from reservo.conversations.store.records import Conversation
from reservo.conversations.store.stages import CLASS_STAGE, Scene, Stage
from reservo.engine.log import turn_end
from reservo.lessons.footer import footer
from reservo.lessons.running import lesson_of
from reservo.web.chat.transcript import Transcript
from reservo.web.classroom.questions import OPENING, Question, question_on
from reservo.web.platform.current import assistant, lang, settings
from reservo.web.platform.visitor import visitor

RUNS_ON_SCREEN = 3
LEASE = timedelta(seconds=30)


@dataclass
class Screen:
    """`columns` holds one transcript, or those of a comparison."""

    stage: Stage
    columns: Sequence[Transcript]
    question: Question | None = None

    @property
    def t(self) -> Transcript:
        return self.columns[0]

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    @property
    def has_class(self) -> bool:
        return self.stage.id == CLASS_STAGE


def screen_of(stage: Stage, conversations: Sequence[Conversation], seen_by: str) -> Screen:
    options: dict[str, Any] = {"audience": seen_by, "opened": stage.scene.opened}
    if stage.scene.compared:
        columns = enumerate(conversations)
        return Screen(stage, [Transcript.latest(c, prefix=f"r{n}-", **options) for n, c in columns])
    run = conversations[0].fork and lesson_of(conversations[0])
    options["hides_parent"] = bool(
        run and run.lesson.prediction and OPENING not in stage.scene.settled
    )
    t = Transcript.latest(conversations[0], stage.cursor, RUNS_ON_SCREEN, **options)
    question = question_on(t, stage.scene)
    if question and stage.id == CLASS_STAGE:
        with assistant().db.read() as connection:
            question.votes = audience.votes_on(connection, question.conversation_id, question.seq)
    return Screen(stage, [t], question)


def still_settled(old: Stage | None, conversation: Conversation) -> set[int]:
    """Whether the class has seen a lesson's ending is kept between the lesson and its forks.
    A fork that comes on stage by itself has no prediction to spoil."""
    with assistant().db.read() as connection:
        left = records.find(connection, old.key) if old else None
    if old and left and (_is_fork_of(conversation, left) or _is_fork_of(left, conversation)):
        return old.scene.settled & {OPENING}
    return {OPENING} if conversation.fork else set()


def _is_fork_of(fork: Conversation, parent: Conversation) -> bool:
    lineage = lineage_of(fork)
    return lineage is not None and lineage.parent == parent.id


def opening_question(t: Transcript, seq: int) -> Screen:
    """A lesson's question as it stands at a step, with no class to answer it."""
    t = t.up_to(seq)
    return Screen(Stage("", "", t.conversation.id, seq), [t], question_on(t, Scene()))


def closing_lines(t: Transcript) -> list[str]:
    """What a lesson prints when it has ended, in the reader's language."""
    run = lesson_of(t.conversation)
    if not (run and turn_end(t.events, OPENING)):
        return []
    return list(footer(run.model_copy(update={"lang": lang()}), t.events))


def shown_title(conversation: Conversation) -> str:
    """A lesson's title is stored in the language of whoever ran it, perhaps after a nickname."""
    if not (run := lesson_of(conversation)):
        return conversation.title
    return conversation.title.replace(run.lesson.title.get(run.lang), run.lesson.title.get(lang()))


def has_conclusion(t: Transcript) -> bool:
    """A lesson's notes are about its own run, and may be untrue of a fork."""
    run = lesson_of(t.conversation)
    return bool(
        run and run.lesson.notes.get(lang()) and turn_end(t.events, OPENING) and not t.lineage
    )


def is_for_class(conversations: Sequence[Conversation]) -> bool:
    """A real member's conversation is never shown to followers, who do not sign in."""
    return settings().access == "demo" or all(one.lesson for one in conversations)


def stage_id_for(conversations: Sequence[Conversation]) -> str:
    who = visitor()
    return CLASS_STAGE if who.is_presenter and is_for_class(conversations) else who.owner


def stage_showing(connection: Connection, key: str, lock: bool = False) -> Stage | None:
    """The visitor's stage, if it still holds what their page shows."""
    owner = visitor().owner
    found = (stages.find(connection, stage_id, lock) for stage_id in (CLASS_STAGE, owner))
    return next((s for s in found if s and key and (s.owner, s.key) == (owner, key)), None)


def renewed(stage: Stage) -> Stage:
    return replace(stage, until=datetime.now(UTC) + LEASE)


def put(stage: Stage) -> None:
    with assistant().db.write() as connection:
        stages.save(connection, renewed(stage))
    announce(stage)


def announce(stage: Stage) -> None:
    if stage.id == CLASS_STAGE:
        assistant().hub.publish(Notice(f"stage:{CLASS_STAGE}"))
