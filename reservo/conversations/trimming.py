"""Keeps a long conversation's history short, by whole turns.

It cuts well below the limit, so that most turns leave the start of the history, and with it the
prompt cache, as they are.
"""

from collections import Counter

from reservo.engine.events import Event, Finished, Message
from reservo.engine.log import only
from reservo.engine.plain import json_bytes

MOST_TURNS, TURNS_KEPT = 24, 16
MOST_BYTES, BYTES_KEPT = 300_000, 150_000


def first_turn_kept(events: list[Event]) -> int | None:
    """The run that the history should now start at, or None if it fits as it is."""
    if not events:
        return None
    sizes: Counter[int] = Counter()
    for message in only(Message, events):
        sizes[message.run] += json_bytes(message.content)
    first, last = events[0].run, events[-1]
    overflowed = isinstance(last, Finished) and last.reason == "context_full"
    if not overflowed and last.run - first < MOST_TURNS and sizes.total() <= MOST_BYTES:
        return None
    room = sizes.total() // 4 if overflowed else BYTES_KEPT
    keep = last.run + 1
    while keep > max(first, last.run + 1 - TURNS_KEPT) and sizes[keep - 1] <= room:
        keep -= 1
        room -= sizes[keep]
    return keep
