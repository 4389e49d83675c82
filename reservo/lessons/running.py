"""Starts a lesson in a sample space of its own."""

from dataclasses import replace
from datetime import UTC, datetime

from pydantic import ValidationError

from reservo.conversations.assistant import Assistant
from reservo.conversations.opening import TITLE_LENGTH
from reservo.conversations.rejections import Rejected
from reservo.conversations.runner import Setup
from reservo.conversations.store import records
from reservo.conversations.store.recorder import ActiveRun
from reservo.conversations.store.records import Conversation, new_id
from reservo.coworking.sample import ANA, create_sample
from reservo.coworking.store import SpaceStore
from reservo.language.text import Lang
from reservo.lessons import cast
from reservo.lessons.borrowing import borrowing
from reservo.lessons.parts import Switches
from reservo.lessons.schema import Lesson, LessonRun
from reservo.lessons.script import Script
from reservo.settings import Mode

# Every lesson happens at this moment, so that even its byte counts are the same in every class.
NOW = datetime(2026, 3, 4, 9, tzinfo=UTC)


def start_lesson(
    assistant: Assistant,
    lesson: Lesson,
    *,
    owner: str,
    lang: Lang,
    switches: Switches | None = None,
    mode: Mode = "scripted",
    pace: float = 0,
    guess: int | None = None,
) -> tuple[Conversation, ActiveRun]:
    """The run goes on by itself; `stop.wait()` on it waits for the end."""
    run = LessonRun(lesson=lesson, switches=switches or lesson.defaults, lang=lang, guess=guess)
    setup = setup_of(assistant, run, mode, pace)
    title = lesson.title.get(lang)[:TITLE_LENGTH]
    conversation = Conversation(
        new_id(), owner, ANA.id, mode, lang, title=title, lesson=run.model_dump_json()
    )
    with assistant.db.write() as connection:
        create_sample(connection, conversation.space_id, "UTC", NOW, "lesson")
        records.add(connection, conversation)
    try:
        active = assistant.send(conversation, lesson.question.get(lang), lesson=setup)
    except Rejected:
        with assistant.db.write() as connection:
            records.delete(connection, conversation.id)
            SpaceStore(connection, conversation.space_id).delete()
        raise
    assert active, "a first message always goes to the model"
    return conversation, active


def lesson_of(conversation: Conversation) -> LessonRun | None:
    """None for a plain chat, and for a lesson that a newer release stored in a newer shape."""
    try:
        return LessonRun.model_validate_json(conversation.lesson) if conversation.lesson else None
    except ValidationError:
        return None


def setup_of(assistant: Assistant, run: LessonRun, mode: Mode, pace: float) -> Setup:
    """The lesson's agents and switches. Only scripted mode plays its script."""
    usual, switches = assistant.setup(mode), run.switches
    limits = replace(
        usual.limits,
        max_rounds=switches.max_rounds,
        max_repeats=usual.limits.max_repeats if switches.repeat_guard else None,
        unknown_tool="crash" if switches.unknown_tool == "borrow" else switches.unknown_tool,
        tool_errors=run.lesson.tool_errors,
        filter_injection=switches.filter_injection,
    )
    model = usual.model
    if mode == "scripted":
        model = Script(run, usual.model, pace)
        # Pausing for the class must not use up the run's time: a round takes up to three paces.
        limits = replace(limits, run_seconds=limits.run_seconds + 3 * pace * switches.max_rounds)
    run_calls = borrowing if switches.unknown_tool == "borrow" else None
    return Setup(
        cast.agents(run, assistant.own.agents), model, limits, run.lesson.entry, run_calls=run_calls
    )
