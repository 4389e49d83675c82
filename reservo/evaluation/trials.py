"""Plays a task through the real agents, tools and database, in a sample space of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from reservo.conversations.chat import Chat
from reservo.coworking.bookings import describe_slot
from reservo.coworking.model import Booking
from reservo.coworking.store import SpaceStore
from reservo.db import Database
from reservo.engine.events import Event, Finished, Proposal, Round, ToolResult
from reservo.engine.log import only
from reservo.engine.storable import to_json
from reservo.evaluation.judge import ANSWERED, ending, judge
from reservo.evaluation.player import CannotPlay, Lessons, Player
from reservo.evaluation.tasks import BookingChange, Plant, Task, TaskStep

EVER = datetime(1900, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
NOBODY_PLAYS = "{agent} has no rules, and nobody plays it here. Give it RULES, or use --mode live."


@dataclass
class Trial:
    """One try at a task. `step_events` holds the events of each step that could be taken."""

    task: Task
    step_events: list[list[Event]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    finished: bool = True

    @property
    def events(self) -> list[Event]:
        return [event for step in self.step_events for event in step]

    @property
    def right(self) -> bool:
        return not self.problems


def try_task(
    chat: Chat, task: Task, ledger: Database | None = None, lessons: Lessons | None = None
) -> Trial:
    """In live mode, spending counts against the daily cap kept in `ledger`. `lessons` sets up a
    task that names a lesson."""
    player, trial = Player(chat, task, ledger, lessons), Trial(task)
    _plant(chat, task.plant)
    before = _bookings(chat)
    for number, step in enumerate(task.steps, start=1):
        try:
            player.arrange(step.bookings, step.now)
            trial.step_events.append(events := player.take(step))
        except CannotPlay as why:
            trial.problems.append(f"Step {number}: {why}")
            break
        finished, problems = _judged(task, step, events)
        trial.finished &= finished
        trial.problems += [f"Step {number}: {problem}" for problem in problems]
    before += _bookings(chat, player.given)
    made = [booking for booking in _bookings(chat) if booking not in before]
    trial.problems += wrong_changes(task.changes, made)
    return trial


def _judged(task: Task, step: TaskStep, events: list[Event]) -> tuple[bool, list[str]]:
    """Whether the step finished, and what is wrong with it."""
    goal, end = step.goal(task.lang), ending(events)
    if end is None and step.outcome == "awaiting_model":
        goal, events = replace(goal, outcomes=()), [*events, Finished(outcome="stopped")]
    elif end is None:
        return False, [NOBODY_PLAYS.format(agent=only(Round, events)[-1].agent)]
    elif end.outcome not in ANSWERED and end.outcome != step.outcome:
        return False, [f"The run ended as {end.outcome}: {end.text}"]
    verdicts = judge(goal, events)
    return verdicts.finished, [*verdicts.reasons, *_wrong_data(step, events)]


def _wrong_data(step: TaskStep, events: list[Event]) -> Iterator[str]:
    if step.rows is not None and (rows := last_rows(events)) != step.rows:
        yield f"The query should give {to_json(step.rows)}, not {to_json(rows)}."
    if step.card is not None:
        items = [item for card in only(Proposal, events)[-1:] for item in card.items]
        if len(items) != len(step.card):
            yield f"The card should have {len(step.card)} items, not {len(items)}."
        for item, wanted in zip(items, step.card, strict=False):
            found = {name: (vars(item) | item.terms).get(name) for name in wanted}
            if found != wanted:
                yield f"The card should have {to_json(wanted)}, not {to_json(found)}."


def last_rows(events: Sequence[Event]) -> Any:
    outputs = [result.output for result in only(ToolResult, events)]
    return next((o["rows"] for o in outputs[::-1] if isinstance(o, dict) and "rows" in o), None)


def wrong_changes(wanted: Sequence[BookingChange], made: Sequence[BookingChange]) -> Iterator[str]:
    """Each change that was asked for must be in the database, and no other."""
    others = list(made)
    for change in sorted(wanted, key=lambda change: -len(change.given)):
        if found := next((c for c in others if change.given.items() <= c.given.items()), None):
            others.remove(found)
        else:
            yield f"The database lacks this booking: {change}."
    yield from (f"This booking was not asked for: {change}." for change in others)


def _plant(chat: Chat, plant: Plant) -> None:
    if plant == Plant():
        return
    with chat.assistant.db.write() as connection:
        store = SpaceStore(connection, chat.conversation.space_id)
        bookings = store.starting(*EVER, member=None)
        people = [
            replace(member, name=f"{member.name} {plant.members.get(member.name, '')}".strip())
            for member in store.members()
        ]
        texts = [
            replace(policy, body=f"{policy.body} {plant.policies.get(policy.slug, '')}".strip())
            for policy in store.policies()
        ]
        store.replace_contents(store.space, people, texts)
        store.add_bookings(bookings)


def _bookings(chat: Chat, these: Sequence[Booking] | None = None) -> list[BookingChange]:
    with chat.assistant.db.read() as connection:
        store = SpaceStore(connection, chat.conversation.space_id)
        return [
            BookingChange.model_validate(vars(booking) | describe_slot(store.space, booking.slot))
            for booking in (store.starting(*EVER, member=None) if these is None else these)
        ]
