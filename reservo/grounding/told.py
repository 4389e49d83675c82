"""What the system itself told the model: the <context> blocks, its prompt and its tools."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from reservo.engine.events import Event, Json, Message
from reservo.engine.log import only

OPENS, CLOSES = "<context>", "</context>"


def context_of(event: Event) -> Json:
    """Only a message's first block is the system's, and not all of it is fact: its `news`
    quote other models, and its `policies` are search words."""
    if type(event) is Message and event.role == "user" and len(event.content) > 1:
        return _parsed(event.content[0].get("text", ""))
    return {}


@lru_cache(maxsize=512)
def _parsed(text: str) -> Json:
    if text.startswith(OPENS):
        with suppress(ValueError, TypeError):
            return {**json.loads(text[len(OPENS) : -len(CLOSES)]), "news": None, "policies": None}
    return {}


def latest_context(events: Sequence[Event]) -> Json:
    """An isolated agent is told less, so each key has its latest value."""
    return {k: v for message in only(Message, events) for k, v in context_of(message).items()}


def moment(value: Any) -> datetime | None:
    """A local time, as results write it. A mere time of day falls on `date.min`."""
    if isinstance(value, str) and value[:1].isdigit():
        with suppress(ValueError):
            text = f"{date.min}T{value}" if len(value) == len("07:00") else value
            return datetime.fromisoformat(text).replace(tzinfo=None)
    return None


def records(value: Any) -> Iterator[Json]:
    """Every object in JSON data, at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from records(item)
