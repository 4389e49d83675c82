"""Short reads and transactions. No connection is held across a stream or a model call."""

import math
import queue
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, DisconnectionError

from reservo.db.errors import StorageError, cause_of
from reservo.pausing import aside, no_pauses

LOCK_WAIT_SECONDS = 3
POSTGRES_CONNECTIONS, CONNECTION_WAIT_SECONDS = 15, 10
PING_AFTER_SECONDS = 0.5
MANY_ROWS = 1000


class Database:
    def __init__(self, url: str) -> None:
        try:
            self.url = make_url(url)
            self.is_sqlite = self.url.get_backend_name() == "sqlite"
            self.engine = _sqlite(self.url) if self.is_sqlite else _postgres(self.url)
        except (ArgumentError, ImportError, ValueError):
            raise StorageError("db_url") from None
        except OSError as error:
            raise StorageError("db_unavailable") from error
        # SQLite waits for its lock without yielding, which would freeze every greenlet.
        self._write_lock = threading.Lock() if self.is_sqlite else nullcontext()
        self._turn = nullcontext if self.is_sqlite else _Turns(POSTGRES_CONNECTIONS).take
        self._damaged = False

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self._turn(), self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            cause = cause_of(error)
            if cause is None:
                raise
            self._damaged |= cause == "db_damaged"
            raise StorageError(cause) from error

    @contextmanager
    def write(self, durable: bool = False) -> Iterator[Connection]:
        """One transaction. It survives the process being killed, and with `durable` a power cut."""
        if self._damaged:
            raise StorageError("db_damaged")
        give_up_at = time.monotonic() + LOCK_WAIT_SECONDS
        with self._write_lock, no_pauses(), self.read() as connection:
            if self.is_sqlite:
                _begin_immediate(connection, durable, give_up_at)
            else:
                connection.exec_driver_sql("BEGIN")
            before = _rows_changed(connection)
            yield connection
            in_bulk(connection, _rows_changed(connection) - before, connection.commit)

    def close(self) -> None:
        self.engine.dispose()


def in_bulk(connection: Connection, rows: int, work: Callable[[], object]) -> None:
    """For a call that writes `rows`. SQLite never yields, so with many, others read meanwhile."""
    if rows > MANY_ROWS and connection.dialect.name == "sqlite":
        aside(work)
    else:
        work()


def _rows_changed(connection: Connection) -> int:
    """Only SQLite counts them."""
    return getattr(connection.connection.dbapi_connection, "total_changes", 0)


class _Turns:
    """Waiters keep their order. The pool sends one that it wakes too late to the back of the line,
    so that in a rush a few would wait until they timed out."""

    def __init__(self, count: int) -> None:
        self._free: queue.SimpleQueue[int] = queue.SimpleQueue()
        for turn in range(count):
            self._free.put(turn)

    @contextmanager
    def take(self) -> Iterator[None]:
        try:
            turn = self._free.get(timeout=CONNECTION_WAIT_SECONDS)
        except queue.Empty:
            raise StorageError("db_unavailable") from None
        try:
            yield
        finally:
            self._free.put(turn)


def _begin_immediate(connection: Connection, durable: bool, give_up_at: float) -> None:
    if connection.info.get("durable") != durable:
        connection.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        connection.info["durable"] = durable
    _once_unlocked(lambda: connection.exec_driver_sql("BEGIN IMMEDIATE"), give_up_at)


def _once_unlocked(statement: Callable[[], object], give_up_at: float) -> object:
    while True:
        try:
            return statement()
        except (DBAPIError, sqlite3.Error) as error:
            if cause_of(error) != "db_locked" or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise ValueError("SQLite needs a file")
    Path(str(url.database)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = create_engine(
        url,
        connect_args={"isolation_level": None, "timeout": 0.05},
        max_overflow=-1,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        # Turning WAL on, and its first read, can each meet another process that is starting.
        setup = "PRAGMA foreign_keys = ON; PRAGMA journal_mode = WAL; PRAGMA schema_version"
        _once_unlocked(
            lambda: connection.executescript(setup), time.monotonic() + LOCK_WAIT_SECONDS
        )

    return engine


def _postgres(url: URL) -> Engine:
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise ValueError("Unsupported database")
    options = f"{url.query.get('options', '')} -c lock_timeout={LOCK_WAIT_SECONDS}s"
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={"connect_timeout": 5, "options": options, "client_encoding": "utf8"},
        pool_size=POSTGRES_CONNECTIONS,
        isolation_level="AUTOCOMMIT",  # only `write` begins a transaction, so a read is one trip
        hide_parameters=True,
    )

    @event.listens_for(engine, "checkin")
    def note_time(_connection: Any, record: Any) -> None:
        record.info["idle_since"] = time.monotonic()

    @event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, record: Any, _proxy: Any) -> None:
        """The server may have restarted meanwhile. The pool then takes a new connection."""
        if time.monotonic() - record.info.get("idle_since", math.inf) > PING_AFTER_SECONDS:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise DisconnectionError from error

    return engine
