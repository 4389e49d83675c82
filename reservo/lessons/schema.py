"""The shape of a lesson file, which docs/lesson-files.md describes.

A conversation stores the lesson it ran in this shape too: only add fields, with defaults.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, ValidationError, model_validator

from reservo.engine.events import Event, UserMessage
from reservo.engine.log import only
from reservo.evaluation.judge import Verdicts, ending, judge
from reservo.language.text import Lang
from reservo.lessons.claims import Challenge, Condition, Expectation, Level, Prediction
from reservo.lessons.parts import LessonId, Localized, Name, Part, Switch, Switches, ToolName
from reservo.yamlfile import Location

CHOICES = {
    "max_rounds": "a whole number from 1 to 100",
    "unknown_tool": "stop, refuse, crash or borrow",
}


class ScriptedCall(Part):
    """`unlisted` says that the agent lacks this tool on purpose, so that a typo is still caught."""

    tool: ToolName
    input: dict[str, Localized | bool | int | float | list[JsonValue] | None] = {}
    unlisted: bool = False


class ScriptedTurn(Part):
    say: Localized = Localized()
    calls: list[ScriptedCall] = []
    when: str = "true"
    repeat: bool = False
    for_each: str | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.calls and not self.say.get("es").strip():
            raise ValueError("a turn needs 'say' or 'calls'")
        return self


class LessonAgent(Part):
    prompt: Annotated[str, Field(min_length=1)]
    tools: list[Name] = []
    handoffs: list[Name] = []
    turns: list[ScriptedTurn]  # none only for an agent of one's own, which its rules then play


class SampleTool(Part):
    """A tool that exists only in its lesson. `arguments` maps each name to its description."""

    description: str
    arguments: dict[Name, str] = {}
    returns: Localized


class LessonFile(Part):
    id: LessonId
    group: Literal["handoff", "cap", "safety", "own"] = "own"
    title: Localized
    summary: Localized = Localized()
    prediction: Prediction | None = None
    notes: Localized = Localized()
    question: Localized
    data: dict[Name, JsonValue] = {}
    tools: dict[Name, SampleTool] = {}
    entry: Name
    agents: dict[Name, LessonAgent] = {}
    defaults: Switches = Switches()
    tool_errors: Literal["report", "crash"] = "report"
    switches: list[Switch] = []
    view: Literal["history", "steps", "none"] = "steps"
    footer: list[Localized] = []
    expect: Expectation
    challenge: Challenge | None = None

    @property
    def levels(self) -> list[Level]:
        return self.challenge.levels if self.challenge else []

    def items(self, turn: ScriptedTurn) -> list[JsonValue]:
        """A turn is played once for each of these."""
        items = self.data.get(turn.for_each or "")
        return items if isinstance(items, list) else [None]


class Lesson(LessonFile):
    """It knows its file's name but never the folder, since students see its mistakes too."""

    file: str = ""
    lines: dict[str, int] = {}
    posed: bool = False  # as its challenge

    @property
    def url(self) -> str:
        return f"/{'challenges' if self.posed else 'lessons'}/{self.id}"

    def as_challenge(self) -> "Lesson | None":
        """The same agents and question, with the challenge's own words and switches."""
        if self.challenge is None:
            return None
        may_change = {name for level in self.levels for name in level.by}
        start = self.challenge.defaults.model_dump(exclude_unset=True)
        return self.model_copy(
            update={
                "posed": True,
                "title": self.challenge.title,
                "summary": self.challenge.summary,
                "prediction": None,
                "notes": Localized(),
                "defaults": self.defaults.model_copy(update=start),
                "switches": [name for name in Switches.model_fields if name in may_change],
            }
        )

    def where(self, place: Location) -> str:
        line = self.lines.get(str(place))
        return f"{self.file}:{line}" if line else self.file or self.id

    def choose(self, values: Mapping[str, object], strict: bool = False) -> Switches:
        """The defaults, under these values. With `strict`, a name that is not on offer is a
        ValueError, as a bad value is. Without, it is ignored, as a form's other fields are."""
        offered = dict.fromkeys(["max_rounds", *self.switches])
        if strict and (others := [name for name in values if name not in offered]):
            raise ValueError(
                f"{self.id} has no switch '{others[0]}'. It has: {', '.join(offered)}."
            )
        chosen = {name: str(value).strip() for name, value in values.items() if name in offered}
        try:
            return Switches.model_validate(self.defaults.model_dump() | chosen)
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0])
            raise ValueError(f"{name} should be {CHOICES.get(name, 'on or off')}.") from None


class LessonRun(Part):
    """All that it takes to draw a run, even after its file has changed or gone."""

    version: Literal[1] = 1
    lesson: Lesson
    switches: Switches
    lang: Lang
    guess: int | None = None  # the choice of whoever ran it

    def verdicts(self, events: Sequence[Event], lang: Lang | None = None) -> Verdicts:
        goal = self.lesson.expect.goal(self.lang, exam=self.lesson.posed)
        return judge(goal, lesson_events(events), lang or self.lang)

    def holds(self, condition: Condition, events: Sequence[Event]) -> bool:
        met = judge(condition.goal(self.lang, self.lesson.posed), lesson_events(events)).right
        return met and (condition.right is None or condition.right == self.verdicts(events).right)

    def right_choice(self, events: Sequence[Event]) -> int | None:
        """The index of the prediction's first choice that came true. None until the run has ended,
        and when none did, as a changed switch or a live model can bring about."""
        choices = self.lesson.prediction.choices if self.lesson.prediction else []
        return next((i for i, one in enumerate(choices) if self.holds(one.when, events)), None)


def lesson_events(events: Sequence[Event]) -> list[Event]:
    """The lesson's question and what came of it, without any chat that followed."""
    own = list(events)
    if later := only(UserMessage, own)[1:]:
        own = [event for event in own if event.run < later[0].run]
    end = ending(own)
    return [event for event in own if end is None or event.seq <= end.seq]
