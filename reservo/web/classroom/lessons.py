"""The list of lessons, running one, and comparing runs."""

from urllib.parse import urlencode

from flask import Blueprint, abort, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from reservo.conversations.store.records import Conversation, new_id
from reservo.evaluation.judge import ending
from reservo.lessons.parts import Switches
from reservo.lessons.running import lesson_of, start_lesson
from reservo.lessons.schema import Lesson, LessonRun
from reservo.lessons.terminal import terminal_view
from reservo.settings import Mode
from reservo.web.chat.sending import requested_mode
from reservo.web.chat.transcript import Transcript
from reservo.web.classroom.compare import comparison
from reservo.web.classroom.lesson_panel import controls, lesson_panel
from reservo.web.platform.current import _, assistant, catalog, is_htmx, lang, settings
from reservo.web.platform.visitor import count_new_space, own_conversation, visitor

blueprint = Blueprint("lessons", __name__)

MOST_COMPARED = 3
SCRIPT_SECONDS = 10

for function in (lesson_of, controls, terminal_view):
    blueprint.add_app_template_global(function)
blueprint.add_app_template_global(ending, "has_ended")


@blueprint.app_template_global()
def lesson_link(run: LessonRun) -> str:
    """The lesson's page, with any switches that this run changed."""
    pairs = zip(
        controls(run.lesson, run.switches), controls(run.lesson, run.lesson.defaults), strict=True
    )
    changed = urlencode({used.name: used.value for used, usual in pairs if used != usual})
    return f"{run.lesson.url}?{changed}".rstrip("?")


@blueprint.before_request
def _only_for_those_who_teach() -> None:
    if not visitor().sees_lessons:
        abort(403)


@blueprint.get("/lessons")
def index() -> str:
    return render_template("classroom/lessons.html", catalog=catalog())


@blueprint.get("/<any(lessons, challenges):kind>/<lesson_id>")
def show(kind: str, lesson_id: str) -> str:
    lesson, who = _posed_as(kind, _lesson(lesson_id)), visitor()
    not_run = Conversation(new_id(), who.owner, who.member_id, "scripted", lang())
    panel = lesson_panel(lesson, _switches(lesson))
    return render_template("classroom/lesson.html", t=Transcript(not_run, []), panel=panel)


@blueprint.post("/<any(lessons, challenges):kind>/<lesson_id>/runs")
def run(kind: str, lesson_id: str) -> ResponseReturnValue:
    lesson, presenting = _posed_as(kind, _lesson(lesson_id)), "presenting" in request.form
    pace = 0 if presenting else settings().pace
    conversation = _start(lesson, _switches(lesson), requested_mode(default="scripted"), pace)
    return redirect(f"/c/{conversation.id}" + ("/present" if presenting else ""), 303)


@blueprint.get("/compare")
def compare() -> ResponseReturnValue:
    """`c` names runs already made. `lesson` names lessons to run first, so one link does it all."""
    lesson_ids, conversation_ids = request.args.getlist("lesson"), request.args.getlist("c")
    if not 1 <= len(lesson_ids) + len(conversation_ids) <= MOST_COMPARED:
        abort(400, _("Choose up to three runs to compare."))
    if lessons := [_lesson(lesson_id) for lesson_id in lesson_ids]:
        conversation_ids += [_start(one, one.defaults, "scripted", pace=0).id for one in lessons]
        return redirect("/compare?" + urlencode({"c": conversation_ids}, doseq=True), 303)
    return comparison([own_conversation(one) for one in conversation_ids])


def _lesson(lesson_id: str) -> Lesson:
    """A file that does not load has no id to go by, so any of them may be the one."""
    offered = catalog()
    if lesson_id not in offered.lessons and offered.errors:
        if is_htmx():
            abort(409, " ".join(offered.mistakes))
        page = render_template("classroom/lesson_mistakes.html", mistakes=offered.mistakes)
        abort(make_response(page, 409))
    return offered.lessons.get(lesson_id) or abort(404)


def _posed_as(kind: str, lesson: Lesson) -> Lesson:
    return lesson if kind == "lessons" else lesson.as_challenge() or abort(404)


def _switches(lesson: Lesson) -> Switches:
    try:
        return lesson.choose(request.values.to_dict())
    except ValueError:
        abort(400, _("A switch has a value that it can't take. The round cap goes from 1 to 100."))


def _start(lesson: Lesson, switches: Switches, mode: Mode, pace: float) -> Conversation:
    with assistant().db.write() as connection:
        count_new_space(connection)
    conversation, active = start_lesson(
        assistant(),
        lesson,
        owner=visitor().owner,
        lang=lang(),
        switches=switches,
        mode=mode,
        pace=pace,
        guess=request.form.get("guess", type=int),
    )
    if mode == "human" or (mode == "scripted" and not pace):
        active.stop.wait(SCRIPT_SECONDS)
    return conversation
