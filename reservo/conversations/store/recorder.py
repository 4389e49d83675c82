"""Stores what this process's runs emit, and only then tells the viewers.

One thread writes for every run, so events that arrive together share a transaction.
The same thread keeps those runs' leases, and closes runs whose owner has died.
"""

import queue
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

from reservo.conversations.live.hub import Hub, Notice
from reservo.conversations.store import records, runs
from reservo.db import Database, StorageError, counters
from reservo.engine.events import Delta, Event, Finished, Outcome, Round
from reservo.engine.failures import log_failure, logger

UPKEEP_SECONDS = 1.5
# A reply, its tool's result and the next round come moments apart. Each write costs a redraw.
GATHER_SECONDS = 0.04


@dataclass(eq=False)
class ActiveRun:
    """`turn` is what is stored of its turn, which saves viewers reading it back.
    `begun` is set once its first step is stored, and `stop` once it is over, for any reason."""

    conversation_id: str
    number: int
    turn: list[Event]
    stop: threading.Event = field(default_factory=threading.Event)
    begun: threading.Event = field(default_factory=threading.Event)

    @property
    def key(self) -> tuple[str, int]:
        return self.conversation_id, self.number

    @property
    def stored_seq(self) -> int:
        return self.turn[-1].seq


Batch = dict[ActiveRun, list[Event | Delta]]


class Recorder:
    def __init__(self, db: Database) -> None:
        self.hub = Hub(on_end=self._release)
        self.active: dict[tuple[str, int], ActiveRun] = {}
        self._db = db
        self._queue: queue.SimpleQueue[tuple[ActiveRun, Event | Delta] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def record(self, run: ActiveRun, step: Event | Delta) -> None:
        self._queue.put((run, step))

    def turn_under_way(self, conversation_id: str) -> list[Event]:
        """It grows as its run goes on. Empty unless this process has the run."""
        mine = [run for run in list(self.active.values()) if run.conversation_id == conversation_id]
        return mine[-1].turn if mine else []  # an earlier one was closed, and has yet to learn it

    def close_run(self, run: runs.OpenRun, outcome: Outcome) -> None:
        with self._db.write() as connection, self.hub.watch(run.conversation_id) as topic:
            finished = runs.close(connection, run, outcome, topic.draft, topic.seq)
        if finished:
            self.hub.publish(Notice(run.conversation_id, finished.seq, ended=run.number))

    def close_abandoned(self, dead_owner: str = "") -> None:
        with self._db.read() as connection:
            lapsed = runs.abandoned(connection, dead_owner)
        for run in lapsed:
            if (run.conversation_id, run.number) in self.active:
                continue
            try:
                self.close_run(run, "interrupted")
            except StorageError as error:  # its viewers learn why it hangs; upkeep tries again
                self.hub.publish(Notice(run.conversation_id, error=error.reason))

    def shut_down(self) -> None:
        self._queue.put(None)
        self._thread.join(timeout=0.5)
        for key in list(self.active):
            self._release(*key)

    def _release(self, conversation_id: str, number: int) -> None:
        if run := self.active.pop((conversation_id, number), None):
            run.stop.set()

    def _work(self) -> None:
        upkeep_at = time.monotonic() + UPKEEP_SECONDS
        while (batch := self._next_batch(upkeep_at - time.monotonic())) is not None:
            try:
                self._store(batch)
            except Exception as error:
                self._lose(batch, error)
            if time.monotonic() >= upkeep_at:
                try:
                    self._upkeep()
                except StorageError:
                    pass  # whoever next writes is told why
                except Exception as error:  # every run depends on this thread going on
                    log_failure("Upkeep", error)
                upkeep_at = time.monotonic() + UPKEEP_SECONDS

    def _next_batch(self, timeout: float) -> Batch | None:
        batch: Batch = {}
        with suppress(queue.Empty):
            item = self._queue.get(timeout=max(timeout, 0))
            write_at = time.monotonic() + GATHER_SECONDS
            while item:
                run, step = item
                if not run.stop.is_set():
                    batch.setdefault(run, []).append(step)
                opens = isinstance(step, Round) and not run.begun.is_set()
                if opens or isinstance(step, Finished):  # a request is waiting for it
                    write_at = 0
                item = self._queue.get(timeout=max(write_at - time.monotonic(), 0))
            return None
        return batch

    def _store(self, batch: Batch) -> None:
        stored = {
            run: events
            for run, steps in batch.items()
            if (events := [step for step in steps if not isinstance(step, Delta)])
        }
        if stored:
            with self._db.write() as connection:
                still_open = runs.renew(connection, [run.conversation_id for run in stored])
                for run in [run for run in stored if run.key not in still_open]:
                    self._release(*run.key)
                    del stored[run], batch[run]
                rows = ((run.conversation_id, e) for run, events in stored.items() for e in events)
                records.add_events(connection, rows)
                for run, (*_, last) in stored.items():
                    if isinstance(last, Finished):
                        runs.end(connection, *run.key, last.outcome)
        if batch:
            self.hub.publish(*(_notice(run, steps) for run, steps in batch.items()))

    def _lose(self, batch: Batch, error: Exception) -> None:
        """A log may have no gap, so these runs stop here. Their leases lapse in due course."""
        reason = error.reason if isinstance(error, StorageError) else "db_unavailable"
        if isinstance(error, StorageError):
            logger.error("A run's events could not be stored. %s", error)
        else:
            log_failure("Storing a run's events", error)
        self.hub.publish(
            *(Notice(run.conversation_id, ended=run.number, error=reason) for run in batch)
        )

    def _upkeep(self) -> None:
        if mine := list(self.active):
            with self._db.write() as connection:
                still_open = runs.renew(connection, [key[0] for key in mine])
                counters.forget_expired(connection)
            for key in set(mine) - still_open:
                self._release(*key)
        self.close_abandoned()


def _notice(run: ActiveRun, steps: list[Event | Delta]) -> Notice:
    text = ""
    for step in steps:
        if isinstance(step, Delta):
            text += step.text
        else:
            text = ""
            run.turn.append(step)
            run.begun.set()
    ended = run.number if isinstance(steps[-1], Finished) else 0
    return Notice(run.conversation_id, run.stored_seq, text, ended)
