"""Lets a lesson answer an evaluation task that names it."""

from reservo.conversations.chat import Chat
from reservo.conversations.runner import Setup
from reservo.evaluation.player import CannotPlay
from reservo.evaluation.tasks import Task
from reservo.lessons.catalog import load_catalog
from reservo.lessons.running import setup_of
from reservo.lessons.schema import LessonRun


def lesson_setup(chat: Chat, task: Task) -> Setup:
    assert task.lesson
    catalog = load_catalog(chat.assistant.settings.lessons_dir, chat.assistant.own.agents)
    lesson = catalog.lessons.get(task.lesson.id)
    if lesson and task.lesson.challenge:
        lesson = lesson.as_challenge()
    if lesson is None:
        kind = "challenge" if task.lesson.challenge else "lesson"
        raise CannotPlay(f"There is no {kind} '{task.lesson.id}'. Is RESERVO_LESSONS_DIR set?")
    try:
        switches = lesson.choose(task.lesson.switches, strict=True)
    except ValueError as error:
        raise CannotPlay(str(error)) from None
    run = LessonRun(lesson=lesson, switches=switches, lang=task.lang)
    return setup_of(chat.assistant, run, chat.conversation.mode, pace=0)
