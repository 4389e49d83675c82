"""A lesson's turns as the model. One that fails says where it is in its file."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass

from reservo.engine.events import Json
from reservo.engine.model import Model, ModelError, Reply, Request, Stream, perform
from reservo.lessons.bounds import Allowance
from reservo.lessons.parts import Localized
from reservo.lessons.schema import LessonRun, ScriptedTurn
from reservo.lessons.templates import Missing, call_fields, cause_of, condition, fill
from reservo.models.reading import read_turns

TURN_FIELDS = ("message", "tools", "calls", "result", "data")


@dataclass(frozen=True)
class _Line:
    """The agent's turn of that number, for one item of its `for_each`."""

    number: int
    turn: ScriptedTurn
    item: object


class Script:
    """Each run needs a new one. A reply that the history already holds uses up a line too.
    `rules` plays an agent for which the lesson has written no turns."""

    name = "script"

    def __init__(self, run: LessonRun, rules: Model, pace: float) -> None:
        self._run, self._rules, self._pace = run, rules, pace
        self._replied: Counter[str] = Counter()
        self._left = {
            name: deque(
                _Line(number, turn, item)
                for number, turn in enumerate(agent.turns)
                for item in run.lesson.items(turn)
            )
            for name, agent in run.lesson.agents.items()
        }

    def stream(self, request: Request) -> Stream:
        agent, lesson = request.agent, self._run.lesson
        if not lesson.agents[agent].turns:
            return self._rules.stream(request)
        replies = [i for i, sent in enumerate(request.messages) if sent["role"] == "assistant"]
        for index in replies[self._replied[agent] :]:
            _Round(self._run, request, request.messages[:index]).take(self._left[agent])
        self._replied[agent] = len(replies) + 1
        this_round = _Round(self._run, request, request.messages)
        if line := this_round.take(self._left[agent]):
            return perform(this_round.reply(line), request, self._pace)
        raise ModelError("script_ended", where=lesson.where(("agents", agent, "turns")))


class _Round:
    """Fills templates with what the agent has seen, from one allowance."""

    def __init__(self, run: LessonRun, request: Request, messages: Sequence[Json]) -> None:
        self._run, self._agent, self._allowance = run, request.agent, Allowance()
        turns = list(read_turns(messages))
        calls = [result for turn in reversed(turns) for result in turn.results]
        tools = [tool["name"] for tool in request.tools]
        self._seen = call_fields(calls) | {"message": turns[0].text, "tools": tools}

    def take(self, left: deque[_Line]) -> _Line | None:
        """The first line whose `when` holds. One with `repeat` stays, for as long as it does."""
        while left and not self._filled(left[0], condition(left[0].turn.when), "when"):
            left.popleft()
        return None if not left else left[0] if left[0].turn.repeat else left.popleft()

    def reply(self, line: _Line) -> Reply:
        content: list[Json] = []
        for index, call in enumerate(line.turn.calls):
            given = {
                k: self._said(line, v, "calls", index, "input", k) for k, v in call.input.items()
            }
            call_id = f"toolu_{len(self._seen['calls']) + index + 1:02}"
            content.append({"type": "tool_use", "id": call_id, "name": call.tool, "input": given})
        if text := self._said(line, line.turn.say, "say"):
            content.insert(0, {"type": "text", "text": text})
        return Reply(content, "tool_use" if line.turn.calls else "end_turn")

    def _said(self, line: _Line, value: object, *within: str | int) -> object:
        if not isinstance(value, Localized):
            return value
        lang = self._run.lang
        return self._filled(line, value.get(lang), *within, value.written_in(lang))

    def _filled(self, line: _Line, source: str, *within: str | int) -> str:
        values = self._seen | {"data": self._run.lesson.data, "item": line.item}
        try:
            return fill(source, values, self._allowance)
        except Exception as error:
            where = self._run.lesson.where(("agents", self._agent, "turns", line.number, *within))
            raise _failure(error, values, where) from None


def _failure(error: Exception, values: Json, where: str) -> ModelError:
    """A turn that lacks a result because the tool failed is unlucky, not misspelt."""
    if isinstance(error, Missing):
        for call in reversed(values["calls"]):
            no_result = error.owner is values["result"] and error.key == call["tool"]
            if not call["ok"] and (no_result or error.owner is call["output"]):
                why = str(call["output"].get("error", ""))[:300]
                return ModelError("script_stranded", tool=call["tool"], error=why, where=where)
    return ModelError("lesson_mistake", error=f"{where}: {cause_of(error)}")
