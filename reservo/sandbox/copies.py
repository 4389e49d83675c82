"""SQLite files that hold just what one asker may see. A file never changes once it is written."""

import hashlib
import shutil
import sqlite3
import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from reservo.pausing import aside, pausing
from reservo.sandbox.folder import Folder


@dataclass(frozen=True)
class Table:
    """A table to copy. `columns` maps each name to its SQLite type, in the order of a row.

    With a `size`, `rows` are only those that changed, and replace others by their primary key.
    If the table does not then have `size` rows, some were deleted, and all is copied afresh.
    """

    name: str
    columns: dict[str, str]
    rows: Iterable[Sequence[object]]
    size: int | None = None


# Given the version that was last copied, or None if there is no copy yet.
Source = Callable[[int | None], Iterable[Table]]


class Copy:
    """The file is removed as soon as nothing refers to this. Equal data has an equal `digest`."""

    def __init__(self, path: Path, version: int) -> None:
        self.path, self.version, self.digest = path, version, ""
        weakref.finalize(self, _remove, path)


@dataclass
class _Shelf:
    copy: Copy | None = None
    writing: threading.Lock = field(default_factory=lambda: threading.Lock())


class Copies:
    """The latest copy for each of the most recently used keys."""

    def __init__(self, capacity: int = 64) -> None:
        self._capacity = capacity
        self._shelves: OrderedDict[Hashable, _Shelf] = OrderedDict()
        self._folder = Folder()
        self._lock = threading.Lock()

    def get(self, key: Hashable, tables: Source, version: int = 0) -> Copy:
        with self._lock:
            shelf = self._shelves.setdefault(key, _Shelf())
            self._shelves.move_to_end(key)
            if len(self._shelves) > self._capacity:
                self._shelves.popitem(last=False)
        with shelf.writing:
            # Some systems sweep old temporary files from under a long-running server.
            old = shelf.copy
            old = old if old and old.version <= version and old.path.exists() else None
            shelf.copy = old if old and old.version == version else self._make(tables, version, old)
            return shelf.copy

    def close(self) -> None:
        with self._lock:
            self._shelves.clear()
        self._folder.close()

    def _make(self, tables: Source, version: int, old: Copy | None) -> Copy:
        copy = Copy(self._folder.new_path(), version)
        if old:
            aside(shutil.copyfile, old.path, copy.path)
        with closing(sqlite3.connect(copy.path)) as connection:
            connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            whole = all(_write(connection, t) for t in tables(old.version if old else None))
            connection.commit()
        if old and not whole:
            return self._make(tables, version, None)
        with copy.path.open("rb") as file:
            copy.digest = aside(hashlib.file_digest, file, "blake2b").hexdigest()
        return copy


def _write(connection: sqlite3.Connection, table: Table) -> bool:
    """Returns whether the table ends with the rows that it should have."""
    name = _quote(table.name)
    if table.size is None:
        columns = ", ".join(f"{_quote(column)} {kind}" for column, kind in table.columns.items())
        connection.execute(f"DROP TABLE IF EXISTS {name}")
        connection.execute(f"CREATE TABLE {name} ({columns})")
    insert = f"INSERT OR REPLACE INTO {name} VALUES ({', '.join('?' * len(table.columns))})"
    connection.executemany(insert, pausing(table.rows))
    return table.size in (None, *connection.execute(f"SELECT COUNT(*) FROM {name}").fetchone())


def _remove(path: Path) -> None:
    with suppress(OSError):  # on Windows a virus scanner may hold it; it then goes with the folder
        path.unlink()


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
