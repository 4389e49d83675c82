"""Hands each query to a child process, a few at a time, and words what comes back."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from reservo.sandbox import child
from reservo.sandbox.copies import Copies, Table
from reservo.sandbox.dialect import rewrite

MAX_SQL_CHARS = 20_000
WAIT_SECONDS = 3.0
REMEMBERED_REPLIES = 256

COMMAND = [sys.executable, "-I", "-S", child.__file__]
NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH")

TOO_SLOW = f"The query was stopped because it ran for more than {child.SECONDS} seconds."
BUSY = "Too many queries are running at once. Try again in a moment."


@dataclass(frozen=True)
class QueryResult:
    """Small and safe for JSON. `truncated` says that rows, columns or a long text were cut."""

    columns: list[str]
    rows: list[list[Any]]
    truncated: bool


class QueryError(Exception):
    """A query failed. `guard` names the guard that stopped it, or is None for a plain mistake."""

    def __init__(self, message: str, guard: str | None = None) -> None:
        super().__init__(message)
        self.guard = guard


class Sandbox:
    def __init__(self, processes: int = 4) -> None:
        self._slots = threading.BoundedSemaphore(processes)
        self._copies = Copies()
        self._replies: dict[tuple[str, str], Any] = {}
        self._lock = threading.Lock()

    def query(
        self,
        sql: str,
        *,
        key: Hashable,
        tables: Callable[[], Iterable[Table]],
        now: datetime | None = None,
    ) -> QueryResult:
        """Run `sql` on a copy of `tables()`, or raise QueryError.

        Queries with the same `key` share a copy, so the key must change whenever the data or
        the asker's rights do. `now` is the wall time that SQL's 'now' stands for.
        """
        if len(sql) > MAX_SQL_CHARS:
            raise QueryError(f"DataError: the query is longer than {MAX_SQL_CHARS} characters")
        query = rewrite(sql)
        wall_time = f"{now or datetime.now():%Y-%m-%d %H:%M:%S}"
        with self._copies.borrow(key, tables) as path:
            reply = self._reply(path.as_uri(), query.sql, wall_time)
        if "error" in reply:
            raise QueryError(query.restore(reply["error"]), reply["guard"])
        columns = [query.restore(column) for column in reply["columns"]]
        return QueryResult(columns, [list(row) for row in reply["rows"]], reply["truncated"])

    def close(self) -> None:
        """Remove every copy."""
        self._copies.close()

    def _reply(self, uri: str, sql: str, now: str) -> Any:
        """A copy never changes, so a reply that used neither clock nor chance is given again."""
        if remembered := self._replies.get((uri, sql)):
            return remembered
        if not self._slots.acquire(timeout=WAIT_SECONDS):
            raise QueryError(BUSY, "sql_busy")
        try:
            reply = _ask_child({"uri": uri, "sql": sql, "now": now})
        finally:
            self._slots.release()
        if reply.get("repeatable"):
            with self._lock:
                self._replies[uri, sql] = reply
                if len(self._replies) > REMEMBERED_REPLIES:
                    del self._replies[next(iter(self._replies))]
        return reply


def _ask_child(request: dict[str, str]) -> Any:
    environment = {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ}
    environment["TZ"] = "UTC0"  # times are local already, so 'localtime' must not shift them
    try:
        process = subprocess.run(
            COMMAND,
            input=json.dumps(request).encode(),
            capture_output=True,
            env=environment,
            timeout=child.SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise QueryError(TOO_SLOW, "sql_timeout") from None
    if process.stderr.startswith(b"Timeout"):  # the child's own watchdog came first
        raise QueryError(TOO_SLOW, "sql_timeout")
    if process.returncode != 0:
        raise QueryError(f"OperationalError: the query's process ended with {process.returncode}")
    return json.loads(process.stdout)
