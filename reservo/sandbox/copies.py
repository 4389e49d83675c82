"""SQLite files that hold just what one asker may see, each built once and kept while useful."""

import sqlite3
import threading
import time
import uuid
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

CHUNK_ROWS = 1000


@dataclass(frozen=True)
class Table:
    """A table to copy. `columns` maps each name to its SQLite type, in the order of a row."""

    name: str
    columns: dict[str, str]
    rows: Iterable[Sequence[object]]


@dataclass
class _Copy:
    path: Path | None = None
    readers: int = 0
    building: threading.Lock = field(default_factory=lambda: threading.Lock())


class Copies:
    """The most recently used copies, in a private folder that is removed on close or at exit."""

    def __init__(self, capacity: int = 64) -> None:
        self._capacity = capacity
        self._copies: OrderedDict[Hashable, _Copy] = OrderedDict()
        self._folder: TemporaryDirectory[str] | None = None
        self._lock = threading.Lock()

    @contextmanager
    def borrow(self, key: Hashable, tables: Callable[[], Iterable[Table]]) -> Iterator[Path]:
        """Yield the file for `key`, built first if need be. It is not evicted while borrowed."""
        with self._lock:
            copy = self._copies.setdefault(key, _Copy())
            self._copies.move_to_end(key)
            copy.readers += 1
        try:
            with copy.building:
                # Some systems sweep old temporary files from under a long-running server.
                if copy.path is None or not copy.path.exists():
                    copy.path = _build(self._new_path(), tables())
                path = copy.path
            yield path
        finally:
            with self._lock:
                copy.readers -= 1
                self._evict()

    def close(self) -> None:
        with self._lock:
            self._copies.clear()
            if self._folder:
                self._folder.cleanup()

    def _new_path(self) -> Path:
        with self._lock:
            if self._folder is None or not Path(self._folder.name).exists():
                self._folder = TemporaryDirectory(prefix="reservo-sql-", ignore_cleanup_errors=True)
            return Path(self._folder.name, f"{uuid.uuid4().hex}.sqlite")

    def _evict(self) -> None:
        for key in list(self._copies)[: -self._capacity]:
            if self._copies[key].readers == 0 and (path := self._copies.pop(key).path):
                # On Windows a virus scanner may hold the file; it then goes with the folder.
                with suppress(OSError):
                    path.unlink()


def _build(path: Path, tables: Iterable[Table]) -> Path:
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            for table in tables:
                _write(connection, table)
            connection.commit()
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return path


def _write(connection: sqlite3.Connection, table: Table) -> None:
    columns = ", ".join(f"{_quote(name)} {kind}" for name, kind in table.columns.items())
    connection.execute(f"CREATE TABLE {_quote(table.name)} ({columns})")
    insert = f"INSERT INTO {_quote(table.name)} VALUES ({', '.join('?' * len(table.columns))})"
    rows = iter(table.rows)
    while chunk := list(islice(rows, CHUNK_ROWS)):
        connection.executemany(insert, chunk)
        # Let other requests run. Under gevent, sleep(0) may come back without polling sockets.
        time.sleep(0.001)


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
