"""What a `MessagesServer` can be told to answer: replies, errors and streams that go wrong."""

import json
import re
import threading
import uuid
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Json = dict[str, Any]

ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    500: "api_error",
    504: "timeout_error",
    529: "overloaded_error",
}


@dataclass(frozen=True)
class Response:
    """Made by the functions below. It holds either a reply's `blocks` or a ready `body`."""

    blocks: tuple[Json, ...] = ()
    stop_reason: str | None = "end_turn"
    thinking: str | None = None
    usage: Json | None = None
    body: bytes | None = None
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    fault: Literal["drop", "end", "error", "hold", "hold_headers"] | None = None
    error_status: int = 529
    release: threading.Event = field(default_factory=threading.Event)


def text(words: str) -> Json:
    """A text block, for `reply`."""
    return {"type": "text", "text": words}


def tool_use(name: str, /, **input: Any) -> Json:
    """A tool call with a fresh id, for `reply`."""
    return {"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex}", "name": name, "input": input}


def reply(
    *blocks: Json,
    stop_reason: str | None = "auto",
    thinking: str | None = "Let me think.",
    usage: Json | None = None,
) -> Response:
    """A reply that opens with signed `thinking`, unless that is None.

    By default it stops for `tool_use` if it has a call, and its usage follows from its size.
    """
    if stop_reason == "auto":
        stop_reason = "tool_use" if any(b["type"] == "tool_use" for b in blocks) else "end_turn"
    return Response(blocks, stop_reason, thinking, usage)


def say(words: str) -> Response:
    """A plain answer."""
    return reply(text(words))


def call(name: str, /, **input: Any) -> Response:
    """A reply that calls one tool."""
    return reply(tool_use(name, **input))


def http_error(
    status: int,
    message: str = "Something went wrong.",
    *,
    code: str | None = None,
    retry_after: float | str | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    """An error in the API's format. `code` is its `details.error_code`."""
    waiting = {} if retry_after is None else {"retry-after": str(retry_after)}
    body = json.dumps(error_body(status, message, code)).encode()
    return Response(body=body, status=status, headers={**waiting, **(headers or {})})


def raw(body: bytes, status: int = 200) -> Response:
    """Exactly these bytes: a recorded stream, or an empty or malformed body."""
    return Response(body=body, status=status)


def dropped(response: Response) -> Response:
    """The connection breaks mid-stream, which is just after the first piece of text or input."""
    return replace(response, fault="drop")


def ends_early(response: Response) -> Response:
    """The body ends mid-stream with no error of any kind."""
    return replace(response, fault="end")


def error_event(response: Response, status: int = 529) -> Response:
    """After HTTP 200, an `error` event of the type that goes with `status` arrives mid-stream."""
    return replace(response, fault="error", error_status=status)


def held(response: Response, release: threading.Event, *, before_headers: bool = False) -> Response:
    """Pings mid-stream, or says nothing at all `before_headers`, until `release` is set."""
    return replace(response, fault="hold_headers" if before_headers else "hold", release=release)


def stalled(response: Response, *, before_headers: bool = False) -> Response:
    """Held until the client gives up."""
    return held(response, threading.Event(), before_headers=before_headers)


def error_body(status: int, message: str, code: str | None = None) -> Json:
    kind = ERROR_TYPES.get(status, "api_error" if status >= 500 else "invalid_request_error")
    details = {"details": {"error_code": code}} if code else {}
    return {"type": "error", "error": {"type": kind, "message": message, **details}}


def sse(*events: Json) -> bytes:
    """Events as they travel, for `raw`."""
    return "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events).encode()


def stream_events(message: Json) -> Iterator[Json]:
    """A whole message, as the events that the API would stream."""
    usage = message["usage"]
    opening: Json = {"content": [], "stop_reason": None, "usage": {**usage, "output_tokens": 1}}
    yield {"type": "message_start", "message": {**message, **opening}}
    for index, block in enumerate(message["content"]):
        empty, deltas = _in_pieces(block)
        yield {"type": "content_block_start", "index": index, "content_block": {**block, **empty}}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": usage}
    yield {"type": "message_stop"}


def _in_pieces(block: Json) -> tuple[Json, list[Json]]:
    """The fields that a block starts empty, and the deltas that fill them."""

    def pieces(kind: str, key: str, whole: str) -> list[Json]:
        return [{"type": kind, key: piece} for piece in re.findall(r".{1,16}", whole, re.DOTALL)]

    match block["type"]:
        case "text":
            cited = [{"type": "citations_delta", "citation": c} for c in block.get("citations", ())]
            empty: Json = {"text": "", "citations": []} if cited else {"text": ""}
            return empty, [*cited, *pieces("text_delta", "text", block["text"])]
        case "thinking":
            signature = {"type": "signature_delta", "signature": block.get("signature", "")}
            deltas = [*pieces("thinking_delta", "thinking", block["thinking"]), signature]
            return {"thinking": "", "signature": ""}, deltas
        case "tool_use" | "server_tool_use":
            whole = json.dumps(block.get("input", {}))
            return {"input": {}}, pieces("input_json_delta", "partial_json", whole)
    return {}, []
