"""What the class is asked to predict. The steps revealed so far, and nothing else, settle it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from reservo.conversations.store import records
from reservo.conversations.store.stages import Scene
from reservo.engine.events import Round, ToolCall
from reservo.engine.log import only, turn_end
from reservo.lessons.running import lesson_of
from reservo.web.chat.transcript import Transcript
from reservo.web.platform.current import _, assistant, lang

OPENING = 1  # a lesson's own question is asked at its first step


@dataclass
class Question:
    """`seq` is the step that it is asked at. The first `tools` choices are names of tools.

    It is "open" at that step, "closed" after it, "settled" once the run has shown what is `right`,
    and "locked" when the presenter has gone back to it from there.
    """

    conversation_id: str
    seq: int
    ask: str
    choices: list[str]
    state: Literal["open", "closed", "settled", "locked"]
    right: set[int]
    tools: int = 0
    votes: dict[str, int] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return f"{self.conversation_id}-{self.seq}"

    @property
    def counts(self) -> Counter[int]:
        return Counter(self.votes.values())


def question_on(t: Transcript, scene: Scene) -> Question | None:
    """A question about the current round comes before the lesson's, until the lesson ends."""
    opening = _opening(t)
    question = opening if opening and opening.state == "settled" else _next_move(t, scene.asked)
    question = question or opening
    if question and question.state == "open" and question.seq in scene.settled:
        question.state = "locked"
    return question


def undecided_round(t: Transcript) -> Round | None:
    """The round on screen, while nothing of its reply is."""
    return t.awaited or next(iter(only(Round, t.events[-1:])), None)


def _opening(t: Transcript) -> Question | None:
    run = lesson_of(t.conversation)
    if not (run and run.lesson.prediction) or t.lineage:
        return None
    ask, choices = run.lesson.prediction.ask, run.lesson.prediction.choices
    texts = [choice.text.get(lang()) for choice in choices]
    question = Question(t.conversation.id, OPENING, ask.get(lang()), texts, "closed", set())
    if t.last_seq == OPENING:
        question.state = "open"
    elif turn_end(t.events, OPENING):
        right = run.right_choice(t.events)
        question.state, question.right = "settled", set() if right is None else {right}
    return question


def _next_move(t: Transcript, seq: int) -> Question | None:
    round_ = next(reversed(only(Round, t.events)), None)
    if not round_ or round_.seq != seq:
        return None
    later = [event for event in t.events if event.seq > seq]
    if (end := turn_end(later, seq)) and end.seq < t.last_seq:
        return None
    tools = _tools_offered(t, round_)
    answers, unknown = len(tools), len(tools) + 1
    choices = [*tools, _("Answer, with no tool"), _("Call a tool that it doesn't have")]
    ask = _("What will the model do next?")
    question = Question(t.conversation.id, seq, ask, choices, "closed", set(), len(tools))
    if undecided_round(t):
        question.state = "open"
    elif t.whole_reply(round_):
        called = {
            tools.index(c.name) if c.name in tools else unknown for c in only(ToolCall, later)
        }
        question.state, question.right = "settled", called or {answers}
    elif end:
        question.state = "settled"  # the model never replied
    return question


def _tools_offered(t: Transcript, round_: Round) -> list[str]:
    with assistant().db.read() as connection:
        seq = round_.prompt_seq
        prompt = only(Round, records.read_events(connection, t.conversation.id, seq, seq))[0].prompt
    return [tool["name"] for tool in prompt.tools] if prompt else []
