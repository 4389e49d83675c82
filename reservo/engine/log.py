"""A conversation as an append-only, numbered list of events."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from reservo.engine.events import Decision, Event, Proposal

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


class Log:
    """The events that a run can see, which in a long conversation are only the recent turns."""

    def __init__(self, earlier: Iterable[Event] = (), run: int | None = None) -> None:
        self.events = list(earlier)
        self.run = run or (self.events[-1].run + 1 if self.events else 1)
        self.this_run = [event for event in self.events if event.run == self.run]

    @property
    def next_seq(self) -> int:
        return self.events[-1].seq + 1 if self.events else 1

    def add(self, event: E) -> E:
        event.seq, event.run = self.next_seq, self.run
        self.events.append(event)
        self.this_run.append(event)
        return event
