"""Wakes whoever is watching a conversation.

A watcher keeps only its place, so a slow one costs no memory. The hub holds the answer being
written, which is not stored.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Notice:
    """Events up to `seq` are stored, and `text` was written after them.

    `ended` is the number of a run that is over; `error` is why its events could not be stored.
    """

    topic: str
    seq: int = 0
    text: str = ""
    ended: int = 0
    error: str = ""


@dataclass(eq=False)
class Topic:
    seq: int = 0
    draft: str = ""
    error: str = ""
    version: int = 0
    watchers: int = 0
    changed: threading.Condition = field(default_factory=threading.Condition)

    def wait(self, seen: int, timeout: float) -> bool:
        """Wait for a version after `seen`. False if none came."""
        with self.changed:
            return self.changed.wait_for(lambda: self.version != seen, timeout)


class Hub:
    """`on_end` hears of every run that ends. `listeners` hear only this process's notices."""

    def __init__(self, on_end: Callable[[str, int], None]) -> None:
        self.listeners: list[Callable[[Sequence[Notice]], None]] = []
        self._on_end = on_end
        self._topics: dict[str, Topic] = {}
        self._lock = threading.Lock()

    def publish(self, *notices: Notice) -> None:
        self.deliver(notices)
        for listener in self.listeners:
            listener(notices)

    def deliver(self, notices: Sequence[Notice]) -> None:
        for notice in notices:
            with self._lock:
                topic = self._topics.setdefault(notice.topic, Topic())
                if notice.seq > topic.seq or notice.ended:
                    topic.seq, topic.draft = max(notice.seq, topic.seq), ""
                if notice.seq == topic.seq:
                    topic.draft += notice.text
                topic.error = notice.error
                topic.version += 1
                self._forget_if_idle(notice.topic)
            with topic.changed:
                topic.changed.notify_all()
            if notice.ended:
                self._on_end(notice.topic, notice.ended)

    @contextmanager
    def watch(self, name: str) -> Iterator[Topic]:
        with self._lock:
            topic = self._topics.setdefault(name, Topic())
            topic.watchers += 1
        try:
            yield topic
        finally:
            with self._lock:
                topic.watchers -= 1
                self._forget_if_idle(name)

    def _forget_if_idle(self, name: str) -> None:
        if not (self._topics[name].watchers or self._topics[name].draft):
            del self._topics[name]
