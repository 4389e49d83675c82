"""What the tools work with. It comes from the request, and the model never sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from reservo.coworking.model import Member, Space
from reservo.coworking.store import SpaceStore
from reservo.db import Database
from reservo.language.text import Lang
from reservo.sandbox import Sandbox


@dataclass
class Desk:
    db: Database
    sandbox: Sandbox
    space: Space
    member: Member
    now: datetime
    lang: Lang
    quoted_tier: str | None = None
    searches: Iterator[int] = field(default_factory=lambda: count(1))

    @contextmanager
    def store(self) -> Iterator[SpaceStore]:
        with self.db.read() as connection:
            yield SpaceStore(connection, self.space.id)
