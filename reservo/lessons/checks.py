"""The mistakes that a lesson's shape cannot catch: names and templates that refer to nothing."""

from collections.abc import Collection, Iterator
from keyword import iskeyword

from pydantic import BaseModel

from reservo.conversations.assistant import checked_message
from reservo.conversations.rejections import MAX_MESSAGE, Rejected
from reservo.engine.agent import HANDOFF_PREFIX
from reservo.grounding.reader import read_mentions
from reservo.i18n import LANGUAGES
from reservo.lessons.cast import TURN_FIELDS, real_tools
from reservo.lessons.footer import FOOTER_FIELDS
from reservo.lessons.schema import Lesson, LessonAgent, Localized, SampleTool, ScriptedTurn
from reservo.lessons.templates import Fields, condition, mistake_in
from reservo.yamlfile import Location

Mistakes = Iterator[tuple[Location, str]]


def mistakes(lesson: Lesson) -> Mistakes:
    yield from _texts(lesson)
    yield from _known(("entry",), "agent", lesson.entry, lesson.agents)
    for name, tool in lesson.tools.items():
        yield from _sample_tool(("tools", name), tool)
    for name, agent in lesson.agents.items():
        yield from _agent(("agents", name), lesson, agent)

    in_use = dict.fromkeys(tool for agent in lesson.agents.values() for tool in agent.tools)
    fields = {**FOOTER_FIELDS, "result": in_use, "data": lesson.data}
    for index, line in enumerate(lesson.footer):
        yield from _template(("footer", index), line, fields)
    for index, name in enumerate(lesson.expect.uses):
        yield from _known(("expect", "uses", index), "tool", name, [*real_tools(), *lesson.tools])
    for index, figure in enumerate(lesson.expect.figures):
        if len(read_mentions(str(figure))) != 1:
            yield ("expect", "figures", index), "should be one figure, such as 20, 50% or $60.00"


def _texts(lesson: Lesson) -> Mistakes:
    for lang in LANGUAGES:
        if not lesson.title.get(lang).strip():
            yield ("title",), "the title is empty"
        try:
            checked_message(lesson.question.get(lang))
        except Rejected:
            yield ("question",), f"the question should have from 1 to {MAX_MESSAGE} characters"


def _sample_tool(place: Location, tool: SampleTool) -> Mistakes:
    for name in tool.arguments:
        if iskeyword(name) or hasattr(BaseModel, name):
            yield (*place, "arguments", name), f"'{name}' is reserved; choose another name"
    yield from _template((*place, "returns"), tool.returns, dict.fromkeys(tool.arguments))


def _agent(place: Location, lesson: Lesson, agent: LessonAgent) -> Mistakes:
    for index, name in enumerate(agent.tools):
        yield from _known((*place, "tools", index), "tool", name, [*real_tools(), *lesson.tools])
    for index, name in enumerate(agent.handoffs):
        yield from _known((*place, "handoffs", index), "agent", name, lesson.agents)
    for index, turn in enumerate(agent.turns):
        yield from _turn((*place, "turns", index), lesson, agent, turn)


def _turn(place: Location, lesson: Lesson, agent: LessonAgent, turn: ScriptedTurn) -> Mistakes:
    fields = {**dict.fromkeys(TURN_FIELDS), "result": agent.tools, "data": lesson.data}
    if turn.for_each is not None:
        lists = [name for name, value in lesson.data.items() if isinstance(value, list)]
        yield from _known((*place, "for_each"), "list", turn.for_each, lists)
        fields["item"] = None
    if cause := mistake_in(condition(turn.when), fields):
        yield (*place, "when"), cause
    yield from _template((*place, "say"), turn.say, fields)

    allowed = [*agent.tools, *(HANDOFF_PREFIX + name for name in agent.handoffs)]
    for index, call in enumerate(turn.calls):
        here = (*place, "calls", index)
        if not call.unlisted:
            for where, cause in _known((*here, "tool"), "tool", call.tool, allowed):
                yield where, f"{cause}. If that is the point, add 'unlisted: true'"
        for name, value in call.input.items():
            if isinstance(value, Localized):
                yield from _template((*here, "input", name), value, fields)


def _known(place: Location, kind: str, name: str, known: Collection[str]) -> Mistakes:
    if name not in known:
        yield place, f"unknown {kind} '{name}'; the {kind}s here are: {', '.join(known) or 'none'}"


def _template(place: Location, text: Localized, fields: Fields) -> Mistakes:
    for lang in LANGUAGES:
        if cause := mistake_in(text.get(lang), fields):
            yield (*place, lang), cause
