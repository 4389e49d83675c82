"""Reads the labelled sentences in sentences/, where each file is named after a state.

    move: push [old Friday] back [later an hour] | policy: and is there wifi?

Each request has its label, and a detail that is not simply wanted has its role in brackets.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("sentences")
WITH_ROLES = ("book", "move", "cancel", "repeat", "find", "quote", "mine")

_MARKED = re.compile(r"\[(\w+) (.*?)\]|([^[]+)")


class Part(NamedTuple):
    label: str
    text: str
    roles: list[str]  # of each character


def examples() -> Iterator[tuple[str, list[Part]]]:
    """Each message's state and requests."""
    for path in sorted(FOLDER.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            yield path.stem, [_part(*part.split(": ", 1)) for part in line.split(" | ")]


def labelled(name: str) -> list[list[str]]:
    """Each line of topics.txt or replies.txt, after its label."""
    lines = FOLDER.with_name(f"{name}.txt").read_text("utf-8").splitlines()
    return [line.split(": ", 1) for line in lines]


def _part(label: str, marked: str) -> Part:
    pieces = [
        (role or "wanted", inside or plain) for role, inside, plain in _MARKED.findall(marked)
    ]
    text = "".join(text for _, text in pieces)
    return Part(label, text, [role for role, text in pieces for _ in text])
