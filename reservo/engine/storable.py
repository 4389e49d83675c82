"""Makes values from models and tools safe to store, show and send."""

import json
import math
import re
from typing import Any

MAX_DEPTH = 32
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def storable(value: Any, depth: int = 0) -> Any:
    """`value` as strict JSON data: no NUL, lone surrogate, NaN or bottomless nesting."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value)
    if isinstance(value, int):
        return value if value.bit_length() < 256 else None
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or depth > MAX_DEPTH:
        return None
    if isinstance(value, dict):
        return {storable(str(key)): storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [storable(item, depth + 1) for item in value]
    return storable(str(value))


def to_json(value: Any) -> str:
    return _ENCODER.encode(value)


def json_bytes(value: Any) -> int:
    return len(to_json(value).encode())
