"""One process serves everyone, and runs one request at a time until that request waits."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

WORK_SECONDS = 0.01

_may_pause = ContextVar("may_pause", default=True)


def pausing(items: Iterable[T]) -> Iterator[T]:
    """For a loop that may be long: after every 10 ms of it, other requests take their turn."""
    pause_if_due = pauser()
    for item in items:
        yield item
        pause_if_due()


def pauser() -> Callable[[], None]:
    """The same for a series of steps, which may each be short: call what it gives between them."""
    pause_at = time.monotonic() + WORK_SECONDS

    def pause_if_due() -> None:
        nonlocal pause_at
        if time.monotonic() > pause_at and _may_pause.get():
            time.sleep(0.001)  # under gevent, sleep(0) may come back without polling sockets
            pause_at = time.monotonic() + WORK_SECONDS

    return pause_if_due


def aside(work: Callable[..., T], *arguments: object) -> T:
    """For one long call, such as hashing or parsing: a real thread runs it while others go on."""
    from gevent import get_hub, monkey

    if monkey.is_module_patched("threading"):
        return get_hub().threadpool.apply(work, arguments)
    return work(*arguments)


@contextmanager
def no_pauses() -> Iterator[None]:
    """For whoever holds a lock that the others would only queue for."""
    before = _may_pause.set(False)
    try:
        yield
    finally:
        _may_pause.reset(before)
