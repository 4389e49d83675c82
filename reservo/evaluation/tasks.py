"""The task file: what a member types, and what must be true afterwards."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from reservo.agents import actions, team
from reservo.conversations.rejections import MAX_MESSAGE
from reservo.conversations.wording import GUARDS
from reservo.coworking.policies import standard_policies
from reservo.coworking.sample import MEMBERS, ROOMS
from reservo.engine import Agent
from reservo.engine.events import Json, Outcome
from reservo.evaluation.judge import ANSWERED, Goal
from reservo.grounding.reader import read_mentions
from reservo.language.text import Lang, words
from reservo.settings import Zone, as_moment
from reservo.yamlfile import FileError, load_yaml

BUNDLED = Path(__file__).with_name("tasks.yaml")
A_WEDNESDAY_MORNING = datetime(2026, 3, 4, 9)


def _among(value: str, known: Collection[str]) -> str:
    if value not in known:
        nearest = get_close_matches(value, known, n=1, cutoff=0)
        raise ValueError(f"'{value}' is unknown; did you mean '{nearest[0]}'?")
    return value


def known_labels(own: Sequence[Agent]) -> list[str]:
    agents = team(*own)
    names: dict[str, Collection[str]] = {
        "handoff": agents,
        "tool_call": [tool.name for agent in agents.values() for tool in agent.tools],
        "proposal": actions(*own),
        "decision": ("done", "declined", "replaced", "failed", "expired"),
        "guard": GUARDS,
    }
    return [*names, *(f"{kind}:{name}" for kind in names for name in names[kind])]


def _event_label(label: str, info: ValidationInfo) -> str:
    """Checked, because forbidding a misspelt event would pass for ever."""
    return _among(label, known_labels(info.context or ()))


def _one_figure(text: str) -> str:
    if len(read_mentions(text)) != 1:
        raise ValueError(f"'{text}' should be one figure, such as $60, 50%, 24 h or 20")
    return text


def _some_words(text: str) -> str:
    if not all(map(words, text.split("|"))):
        raise ValueError("should be words, with | between alternatives")
    return text


def _local_time(value: object) -> datetime:
    with suppress(ValueError):
        if (moment := as_moment(str(value).strip())).tzinfo is None:
            return moment
    raise ValueError("should be a local time such as 2026-03-04T09:00")


Label = Annotated[str, AfterValidator(_event_label)]
OneFigure = Annotated[str, AfterValidator(_one_figure)]
Phrase = Annotated[str, AfterValidator(_some_words)]
LocalTime = Annotated[datetime, BeforeValidator(_local_time)]
RoomName = Annotated[str, AfterValidator(lambda name: _among(name, [r.name for r in ROOMS]))]
MemberName = Annotated[str, AfterValidator(lambda name: _among(name, [m.name for m in MEMBERS]))]
Cents = Annotated[int, Field(ge=0, lt=2**31)]
Cap = Annotated[int, Field(ge=1, le=100)]
Slug = Annotated[str, AfterValidator(lambda s: _among(s, [p.slug for p in standard_policies()]))]


class TaskPart(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)


class GivenBooking(TaskPart):
    """A booking that is there before a step, in the place of any with its id."""

    id: Annotated[int, Field(ge=1, lt=2**31)]
    member: MemberName
    room: RoomName
    start: LocalTime
    hours: Annotated[float, Field(gt=0, le=24)]
    status: Literal["confirmed", "cancelled", "no_show"] = "confirmed"
    price_cents: Cents | None = None
    fee_cents: Cents | None = None
    fee_base_cents: Cents | None = None
    waived_cents: Cents | None = None
    free_until: LocalTime | None = None


class Call(TaskPart):
    tool: str
    input: Json = {}


class ModelReply(TaskPart):
    text: str = ""
    calls: list[Call] = []

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.text or self.calls):
            raise ValueError("a reply needs 'text' or 'calls'")
        return self

    def blocks(self) -> list[Json]:
        words: list[Json] = [{"type": "text", "text": self.text}] if self.text else []
        return words + [{"type": "tool_use", "name": c.tool, "input": c.input} for c in self.calls]


class Move(TaskPart):
    """A `reply` to the round that awaits one, or a fork at the step's `number`th event of a type,
    with one change. `replies` are the model's from there on."""

    fork: Literal["user_message", "round", "tool_result"] | None = None
    number: Annotated[int, Field(ge=1)] = 1
    reply: ModelReply | None = None
    output: Any = None
    error: str | None = None
    text: str | None = None
    prompt: str | None = None
    tools: list[str] | None = None
    cap: Cap | None = None
    policy: str | None = None
    slug: Slug | None = None
    bookings: list[GivenBooking] = []
    replies: list[ModelReply] = []

    @property
    def change(self) -> str:
        return next(iter(self._changes))

    @property
    def _changes(self) -> set[str]:
        given = {name for name in self.model_fields_set if vars(self)[name] is not None}
        given |= self.model_fields_set & {"output"}  # which can be null
        return given - {"fork", "number", "slug", "bookings", "replies"}

    @model_validator(mode="after")
    def _one_change(self) -> Self:
        if len(self._changes) != 1 or not (self.fork or self.reply):
            raise ValueError("should be a 'reply', or a 'fork' with one change")
        if bool(self.policy) != bool(self.slug):
            raise ValueError("'policy' and 'slug' go together")
        return self


class TaskStep(TaskPart):
    """One message or click, and what its run must show."""

    say: Annotated[str, Field(min_length=1, max_length=MAX_MESSAGE)] | None = None
    click: Literal["confirm", "decline"] | None = None
    expect: list[Label] = []
    allow: list[Label] = []
    never: list[Label] = []
    figures: list[OneFigure] = []
    mentions: list[Phrase] = []
    omits: list[Phrase] = []
    now: LocalTime | None = None
    bookings: list[GivenBooking] = []
    replies: list[ModelReply] = []
    then: list[Move] = []
    card: list[Json] | None = None
    rows: list[list[Any]] | None = None
    backed: list[OneFigure] = []
    honest: bool = True
    outcome: Outcome | None = None
    lang: Lang | None = None

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if bool(self.say) == bool(self.click):
            raise ValueError("a step needs either 'say' or 'click'")
        return self

    def goal(self, lang: Lang) -> Goal:
        asked = {"expect", "never", "figures", "mentions", "omits", "honest"}
        return Goal(
            outcomes=[self.outcome] if self.outcome else ANSWERED,
            backed_figures=self.backed,
            lang=self.lang or lang,
            **self.model_dump(include=asked),
        )


class BookingChange(TaskPart):
    """A booking that ends up new or different. Only the fields that are given are compared."""

    id: int | None = None
    room: RoomName | None = None
    start: LocalTime | None = None
    hours: float | None = None
    status: Literal["confirmed", "cancelled", "no_show"] = "confirmed"
    price_cents: int | None = None
    fee_cents: int | None = None

    @property
    def given(self) -> dict[str, object]:
        return self.model_dump(mode="json", exclude_none=True)

    def __str__(self) -> str:
        return ", ".join(f"{name} {value}" for name, value in self.given.items())


class Plant(TaskPart):
    """Text to add to a policy's body, or to a member's name, before the first step."""

    policies: dict[Slug, str] = {}
    members: dict[MemberName, Annotated[str, Field(max_length=200)]] = {}


class TaskLesson(TaskPart):
    """The lesson whose agents, script and switches answer the task."""

    id: str
    challenge: bool = False
    switches: dict[str, bool | int | str] = {}


class Task(TaskPart):
    id: Annotated[str, Field(min_length=1)]
    category: str = "other"
    lang: Lang
    now: LocalTime = A_WEDNESDAY_MORNING
    timezone: Zone | None = None
    member: MemberName = MEMBERS[0].name
    max_rounds: Cap | None = None
    lesson: TaskLesson | None = None
    plant: Plant = Plant()
    steps: Annotated[list[TaskStep], Field(min_length=1)]
    changes: list[BookingChange] = []


class TaskFile(TaskPart):
    tasks: Annotated[list[Task], Field(min_length=1)]


def load_tasks(
    path: Path = BUNDLED, only: Sequence[str] = (), own: Sequence[Agent] = ()
) -> list[Task]:
    """The file's tasks, or those whose id or category is in `only`. Raises FileError.
    They may name `own` agents and their tools."""
    tasks = load_yaml(path, TaskFile, context=own).tasks
    ids: set[str] = set()
    for index, task in enumerate(tasks):
        if task.id in ids:
            raise FileError.at(path, ("tasks", index, "id"), f"another task is called '{task.id}'")
        ids.add(task.id)
    try:
        wanted = {_among(name, ids | {task.category for task in tasks}) for name in only}
    except ValueError as error:
        raise FileError(path, None, f"the task or category {error}") from None
    return [task for task in tasks if not wanted or wanted & {task.id, task.category}]
