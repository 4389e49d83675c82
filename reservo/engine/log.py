"""A conversation as an append-only, numbered list of events."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import TypeGuard, TypeVar

from reservo.engine.events import Decision, Event, Finished, Proposal, Round, UserMessage

E = TypeVar("E", bound=Event)


def only(kind: type[E], events: Iterable[Event]) -> list[E]:
    return [event for event in events if type(event) is kind]


def open_proposal(events: Sequence[Event]) -> Proposal | None:
    for event in reversed(events):
        if type(event) is Decision:
            return None
        if type(event) is Proposal:
            return event
    return None


def ends_a_turn(event: Event) -> TypeGuard[Finished]:
    return type(event) is Finished and event.outcome != "awaiting_model"


def last_turn(events: Sequence[Event]) -> list[Event]:
    """A message and all that has been done for it. That is one run, unless a person is the model:
    then each round ends one."""
    for index in reversed(range(len(events))):
        if type(events[index]) is UserMessage:
            return list(events[index:])
        if ends_a_turn(events[index]):
            return list(events[index + 1 :])
    return list(events)


def turn_end(events: Iterable[Event], seq: int) -> Finished | None:
    """How the turn of the event at `seq` ended, if it has."""
    for event in (event for event in events if event.seq > seq):
        if type(event) is UserMessage:
            break
        if ends_a_turn(event):
            return event
    return None


class Log:
    """The events that a run can see, which in a long conversation are only the recent turns.

    If the last of them is not `finished`, their run goes on. `this_round` is the turn's last
    `round` event, and all since.
    """

    def __init__(self, earlier: Iterable[Event] = ()) -> None:
        self.events = list(earlier)
        last = self.events[-1] if self.events else None
        self.run = last.run + isinstance(last, Finished) if last else 1
        self.this_run = [event for event in self.events if event.run == self.run]
        self.this_turn: list[Event] = []
        self.this_round: list[Event] = []
        for event in last_turn(self.events):
            self._follow(event)

    @property
    def next_seq(self) -> int:
        return self.events[-1].seq + 1 if self.events else 1

    def add(self, event: E) -> E:
        event.seq, event.run = self.next_seq, self.run
        event.at = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        self.events.append(event)
        self.this_run.append(event)
        self._follow(event)
        return event

    def _follow(self, event: Event) -> None:
        if type(event) is UserMessage:
            self.this_turn, self.this_round = [event], []
        elif ends_a_turn(event):
            self.this_turn, self.this_round = [], []
        else:
            self.this_turn.append(event)
            if type(event) is Round:
                self.this_round = [event]
            elif self.this_round:
                self.this_round.append(event)
