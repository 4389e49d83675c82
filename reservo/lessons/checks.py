"""The mistakes that a lesson's shape cannot catch: names and templates that refer to nothing."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from keyword import iskeyword

from pydantic import BaseModel

from reservo.agents import actions
from reservo.conversations.assistant import checked_message
from reservo.conversations.rejections import MAX_MESSAGE, Rejected
from reservo.conversations.wording import ENDINGS, GUARDS
from reservo.engine.agent import HANDOFF_PREFIX, Agent
from reservo.grounding.reader import read_mentions
from reservo.i18n import LANGUAGES
from reservo.lessons.bounds import Allowance, TooMuch
from reservo.lessons.cast import real_tools
from reservo.lessons.claims import Condition
from reservo.lessons.footer import FOOTER_FIELDS
from reservo.lessons.parts import Localized
from reservo.lessons.schema import LessonAgent, LessonFile
from reservo.lessons.script import TURN_FIELDS
from reservo.lessons.templates import Fields, condition, fill, is_template, mistake_in
from reservo.yamlfile import Location

Mistakes = Iterator[tuple[Location, str]]

MOST_TURNS = 1000
MOST_TEMPLATE_TEXT = 30_000  # compiling takes time too


def mistakes(lesson: LessonFile, own: Sequence[Agent] = ()) -> Mistakes:
    tools = [*real_tools(own), *lesson.tools]
    yield from _texts(lesson)
    yield from _known(("entry",), "agent", lesson.entry, lesson.agents)
    for name, tool in lesson.tools.items():
        for word in tool.arguments:
            if iskeyword(word) or hasattr(BaseModel, word):
                yield (
                    ("tools", name, "arguments", word),
                    f"'{word}' is reserved; choose another name",
                )
    for name, agent in lesson.agents.items():
        yield from _agent(("agents", name), lesson, agent, tools)
        if not agent.turns and name not in [mine.name for mine in own]:
            yield ("agents", name, "turns"), "should have at least one turn"
    if sum(len(lesson.items(t)) for a in lesson.agents.values() for t in a.turns) > MOST_TURNS:
        yield ("agents",), f"there are over {MOST_TURNS} turns, counting each item of a for_each"
    yield from _in_templates(lesson)
    for index, name in enumerate(lesson.expect.uses):
        yield from _known(("expect", "uses", index), "tool", name, tools)
    yield from _figures(("expect",), lesson.expect.figures)
    for index, choice in enumerate(lesson.prediction.choices if lesson.prediction else []):
        yield from _condition(("prediction", "choices", index, "when"), lesson, choice.when, own)
    for number, level in enumerate(lesson.levels):
        for index, claim in enumerate(level.goal):
            place: Location = ("challenge", "levels", number, "goal", index, "when")
            yield from _condition(place, lesson, claim.when, own)


def templates_of(lesson: LessonFile) -> Iterator[tuple[Location, str, Fields]]:
    """Each text that gets filled, with its place in the file and the fields that it may use."""

    def both(place: Location, text: object, fields: Fields) -> list[tuple[Location, str, Fields]]:
        if not isinstance(text, Localized):
            return []
        return [((*place, text.written_in(lang)), text.get(lang), fields) for lang in LANGUAGES]

    for name, tool in lesson.tools.items():
        yield from both(("tools", name, "returns"), tool.returns, dict.fromkeys(tool.arguments))
    in_use: dict[str, None] = {}
    for name, agent in lesson.agents.items():
        tools = agent.tools + [call.tool for t in agent.turns for call in t.calls if call.unlisted]
        in_use |= dict.fromkeys(tools)
        for number, turn in enumerate(agent.turns):
            place: Location = ("agents", name, "turns", number)
            known = [*TURN_FIELDS, *(["item"] if turn.for_each else [])]
            fields = {**dict.fromkeys(known), "result": tools, "data": lesson.data}
            yield (*place, "when"), condition(turn.when), fields
            yield from both((*place, "say"), turn.say, fields)
            for index, call in enumerate(turn.calls):
                for key, value in call.input.items():
                    yield from both((*place, "calls", index, "input", key), value, fields)
    closing = {**FOOTER_FIELDS, "result": in_use, "data": lesson.data}
    for index, line in enumerate(lesson.footer):
        yield from both(("footer", index), line, closing)


def _in_templates(lesson: LessonFile) -> Mistakes:
    """Each is also tried as far as it goes with no run, which shows most that ask too much."""
    allowance, tried, length = Allowance(), set(), 0
    for place, source, fields in templates_of(lesson):
        if not is_template(source):
            continue
        length += 0 if source in tried else len(source)
        if length > MOST_TEMPLATE_TEXT:
            yield place, f"the templates come to over {MOST_TEMPLATE_TEXT:,} characters"
            return
        if cause := mistake_in(source, fields):
            yield place, cause
        elif source not in tried and (cause := _asks_too_much(source, lesson, allowance)):
            yield place, cause
            return
        tried.add(source)


def _asks_too_much(source: str, lesson: LessonFile, allowance: Allowance) -> str | None:
    with suppress(Exception):  # without a run's values, any other failure means nothing
        try:
            fill(source, {"data": lesson.data}, allowance)
        except TooMuch as error:
            return str(error)
    return None


def _texts(lesson: LessonFile) -> Mistakes:
    for lang in LANGUAGES:
        if not lesson.title.get(lang).strip():
            yield ("title",), "the title is empty"
        try:
            checked_message(lesson.question.get(lang))
        except Rejected:
            yield ("question",), f"the question should have from 1 to {MAX_MESSAGE} characters"


def _agent(place: Location, lesson: LessonFile, agent: LessonAgent, tools: list[str]) -> Mistakes:
    for index, name in enumerate(agent.tools):
        yield from _known((*place, "tools", index), "tool", name, tools)
    for index, name in enumerate(agent.handoffs):
        yield from _known((*place, "handoffs", index), "agent", name, lesson.agents)
    lists = [name for name, value in lesson.data.items() if isinstance(value, list)]
    allowed = [*agent.tools, *(HANDOFF_PREFIX + name for name in agent.handoffs)]
    for number, turn in enumerate(agent.turns):
        here = (*place, "turns", number)
        if turn.for_each is not None:
            yield from _known((*here, "for_each"), "list", turn.for_each, lists)
        for index, call in enumerate(turn.calls):
            if not call.unlisted:
                for at, cause in _known(
                    (*here, "calls", index, "tool"), "tool", call.tool, allowed
                ):
                    yield at, f"{cause}. If that is the point, add 'unlisted: true'"


def _condition(
    place: Location, lesson: LessonFile, condition: Condition, own: Sequence[Agent]
) -> Mistakes:
    """A misspelt event never happens, so forbidding it would hold for ever."""
    agents = lesson.agents.values()
    tools = [tool for agent in agents for tool in agent.tools]
    tools += [call.tool for agent in agents for turn in agent.turns for call in turn.calls]
    names: dict[str, Collection[str]] = {
        "handoff": lesson.agents,
        "tool_call": dict.fromkeys(tools),
        "proposal": actions(*own),
        "guard": {**GUARDS, **ENDINGS},
    }
    for key, labels in [("happens", condition.happens), ("never", condition.never)]:
        for index, label in enumerate(labels):
            kind, named, name = label.partition(":")
            yield from _known((*place, key, index), "event", kind, names)
            if named and kind in names:
                yield from _known((*place, key, index), kind, name, names[kind])
    for index, name in enumerate(condition.uses):
        yield from _known((*place, "uses", index), "tool", name, names["tool_call"])
    yield from _figures(place, condition.figures)


def _figures(place: Location, figures: list[str | int]) -> Mistakes:
    for index, figure in enumerate(figures):
        if len(read_mentions(str(figure))) != 1:
            yield (*place, "figures", index), "should be one figure, such as 20, 50% or $60.00"


def _known(place: Location, kind: str, name: str, known: Collection[str]) -> Mistakes:
    if name not in known:
        yield place, f"unknown {kind} '{name}'; the {kind}s here are: {', '.join(known) or 'none'}"
