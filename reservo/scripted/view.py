"""A request's messages, read back as turns: what was asked, and what the tools said."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from reservo.engine.events import Json
from reservo.engine.model import Request
from reservo.language.text import Lang
from reservo.scripted.voice import Voice

_HANDOFF = re.compile(
    r"Handoff from (\w+)\.\nReason: .*?\nQuestion: (.*)\nFacts: ?(.*)", flags=re.DOTALL
)


@dataclass(frozen=True)
class Result:
    """A tool call and its output."""

    name: str
    input: Json
    output: Json
    failed: bool

    @property
    def error(self) -> str:
        return str(self.output.get("error", ""))


@dataclass
class Turn:
    """A member's message, or a handoff from `sender`, and the calls made for it so far."""

    context: Json = field(default_factory=dict)
    question: str = ""
    facts: str = ""
    sender: str | None = None
    results: list[Result] = field(default_factory=list)

    @property
    def lang(self) -> Lang:
        return "en" if self.context.get("language") == "en" else "es"

    @property
    def now(self) -> datetime:
        return datetime.fromisoformat(self.context.get("now", "2000-01-01"))


class View:
    """All that the rules may look at."""

    def __init__(self, request: Request) -> None:
        self.tools = {tool["name"] for tool in request.tools}
        self.messages = request.messages
        self.turn = next(self.turns(), Turn())
        self.context, self.question = self.turn.context, self.turn.question
        self.voice = Voice(self.turn.lang, self.context.get("currency", "USD"))

    def turns(self) -> Iterator[Turn]:
        """Newest first and on demand, so that a long history costs nothing."""
        outputs: dict[str, Json] = {}
        results: list[Result] = []
        for message in reversed(self.messages):
            blocks = _blocks(message)
            outputs |= {b["tool_use_id"]: b for b in blocks if b["type"] == "tool_result"}
            calls = [b for b in blocks if b["type"] == "tool_use" and b["id"] in outputs]
            results = [_result(call, outputs[call["id"]]) for call in calls] + results
            texts = [block["text"] for block in blocks if block["type"] == "text"]
            if message["role"] == "user" and texts:
                yield _turn(texts, results)
                results = []


def _blocks(message: Json) -> list[Json]:
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _turn(texts: list[str], results: list[Result]) -> Turn:
    context: Json = {}
    if texts[0].startswith("<context>"):
        context = _object(texts[0].removeprefix("<context>").removesuffix("</context>"))
        texts = texts[1:]
    text = "\n".join(texts)
    if handoff := _HANDOFF.fullmatch(text):
        return Turn(context, handoff[2], handoff[3], handoff[1], results)
    return Turn(context, text, results=results)


def _result(call: Json, block: Json) -> Result:
    given = call["input"] if isinstance(call["input"], dict) else {}
    output = _object(block.get("content"))
    cut_short = "beginning" in output  # what the engine leaves of an oversized result
    return Result(call["name"], given, output, bool(block.get("is_error")) or cut_short)


def _object(text: Any) -> Json:
    with suppress(TypeError, ValueError):
        text = json.loads(text)
    return text if isinstance(text, dict) else {"value": text}
