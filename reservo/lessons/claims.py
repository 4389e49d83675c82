"""What a lesson file can claim about a run. The judge says whether it is so."""

from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from reservo.engine.events import Outcome
from reservo.evaluation.judge import Goal
from reservo.lessons.parts import Localized, Part, Switch, Switches, ToolName

Edited = Literal["replies", "results", "question", "prompts", "tools"]
Count = Annotated[int, Field(ge=0)]


class Expectation(Part):
    """What a right answer states and has backed, what it mentions, and the tools it rests on."""

    figures: list[str | int] = []
    mentions: list[Localized] = []
    uses: list[ToolName] = []

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not self.model_dump(exclude_defaults=True):
            keys = ", ".join(f"'{key}'" for key in type(self).model_fields)
            raise ValueError(f"give something to check: {keys}")
        return self

    def goal(self, lang: str, exam: bool) -> Goal:
        return Goal(
            exam=exam,
            backed_figures=[str(figure) for figure in self.figures],
            contains=[text.get(lang) for text in self.mentions],
            uses=self.uses,
        )


class Condition(Expectation):
    """All that is given must hold. `right` is the lesson's own verdict."""

    ends: list[Outcome] = []
    right: bool | None = None
    rounds: Count | None = None
    most_rounds: Annotated[int, Field(ge=1)] | None = None
    lowest_cap: bool | None = None
    executions: Count | None = None
    happens: list[str] = []
    never: list[str] = []
    reads: list[Localized] = []

    def goal(self, lang: str, exam: bool) -> Goal:
        as_named = {"rounds", "most_rounds", "lowest_cap", "executions", "never"}
        return replace(
            super().goal(lang, exam),
            outcomes=self.ends,
            honest=False,
            expect=self.happens,
            reads=[text.get(lang) for text in self.reads],
            **self.model_dump(include=as_named),
        )


class Claim(Part):
    text: Localized
    when: Condition


class Prediction(Part):
    ask: Localized
    choices: Annotated[list[Claim], Field(min_length=2, max_length=6)]


class Level(Part):
    """`by` is all that the student may change. `moral` is shown once the `goal` is met."""

    task: Localized
    hint: Localized = Localized()
    by: Annotated[list[Literal[Switch, Edited]], Field(min_length=1)]
    goal: Annotated[list[Claim], Field(min_length=1, max_length=10)]
    moral: Localized = Localized()


class Challenge(Part):
    """`defaults` go over the lesson's own."""

    title: Localized
    summary: Localized = Localized()
    defaults: Switches = Switches()
    levels: Annotated[list[Level], Field(min_length=1, max_length=6)]
