"""What the tools work with. It comes from the request, and the model never sees it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from reservo.coworking.model import Member, Policy, Space
from reservo.coworking.store import SpaceStore
from reservo.db import Database
from reservo.engine.events import Event
from reservo.language.text import Lang
from reservo.sandbox import Sandbox


@dataclass
class Desk:
    """`events` are the conversation so far. An action's desk has the `transaction` to write in."""

    db: Database
    sandbox: Sandbox
    space: Space
    member: Member
    now: datetime
    lang: Lang
    is_fork: bool = False
    events: Sequence[Event] = ()
    searches: Iterator[int] = field(default_factory=lambda: count(1))
    transaction: SpaceStore | None = None
    _policies: tuple[Policy, ...] | None = field(default=None, init=False)

    def policies(self) -> tuple[Policy, ...]:
        """Read once, like `space`."""
        if self._policies is None:
            with self.store() as store:
                self._policies = store.policies()
        return self._policies

    @contextmanager
    def store(self) -> Iterator[SpaceStore]:
        if self.transaction:
            yield self.transaction
            return
        with self.db.read() as connection:
            yield SpaceStore(connection, self.space.id)
