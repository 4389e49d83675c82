"""Carries the hub's notices between processes, by LISTEN and NOTIFY.

A lost notice only delays: watchers and runs also check the database every couple of seconds.
"""

import json
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, replace

import psycopg
from sqlalchemy import text

from reservo.conversations.live.hub import Hub, Notice
from reservo.conversations.store.records import new_id
from reservo.db import Database, StorageError

CHANNEL = "reservo"
TEXT_A_NOTICE = 600  # characters: even at 12 bytes each, a payload stays under its 8,000


class Relay:
    def __init__(self, db: Database, hub: Hub, closed: threading.Event) -> None:
        self._db, self._hub, self._closed = db, hub, closed
        self._sender = new_id()
        hub.listeners.append(self._send)
        threading.Thread(target=self._listen, daemon=True).start()

    def _send(self, notices: Sequence[Notice]) -> None:
        # PostgreSQL drops a payload that repeats within a transaction, so each is numbered.
        pieces = enumerate(piece for notice in notices for piece in _pieces(notice))
        payloads = [json.dumps([self._sender, n, *astuple(piece)]) for n, piece in pieces]
        notify = text("SELECT pg_notify(:channel, p) FROM unnest(CAST(:payloads AS text[])) AS p")
        with suppress(StorageError), self._db.read() as connection:
            connection.execute(notify, {"channel": CHANNEL, "payloads": payloads})

    def _listen(self) -> None:
        address = self._db.url.set(drivername="postgresql").render_as_string(hide_password=False)
        while not self._closed.is_set():
            with (
                suppress(psycopg.Error),
                psycopg.connect(
                    address, autocommit=True, connect_timeout=5, keepalives_idle=30
                ) as connection,
            ):
                connection.execute(f"LISTEN {CHANNEL}")
                while not self._closed.is_set():
                    for message in connection.notifies(timeout=0.5):
                        sender, _, *fields = json.loads(message.payload)
                        if sender != self._sender:
                            self._hub.deliver([Notice(*fields)])
            self._closed.wait(0.5)


def _pieces(notice: Notice) -> Iterator[Notice]:
    for start in range(0, len(notice.text) or 1, TEXT_A_NOTICE):
        yield replace(notice, text=notice.text[start : start + TEXT_A_NOTICE])
