"""From a file to its values. Whatever is too large, or would lose something, is refused."""

import json
import logging
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import yaml

from reservo.yamlfile.dialect import TAG, Loader
from reservo.yamlfile.mistakes import Location, explain_syntax, line_of, locate

MAX_BYTES = 1_000_000
MAX_DEPTH = 50


class FileError(Exception):
    """Reads `path:line: cause`, a line for each mistake. The attributes describe the first."""

    def __init__(self, path: Path, line: int | None, cause: str, *more: "FileError") -> None:
        first = f"{path}:{line}: {cause}" if line else f"{path}: {cause}"
        super().__init__("\n".join([first, *map(str, more)]))
        self.path, self.line, self.cause = path, line, cause

    @classmethod
    def at(cls, path: Path, loc: Location, cause: str) -> Self:
        """A mistake found after loading, at a location such as ("rooms", 0, "name")."""
        try:
            return cls(path, locate(read(path)[0], loc)[0], cause)
        except FileError:  # the file has changed since it was loaded
            return cls(path, None, cause)


def source_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError(path, None, "there is no such file") from None
    except OSError as error:
        cause = "this is a folder, not a file" if path.is_dir() else str(error.strerror).lower()
        raise FileError(path, None, cause) from None
    if len(source) > MAX_BYTES:
        raise FileError(path, None, f"the file is larger than {MAX_BYTES // 1000:,} kB")
    return source


def read(path: Path, loader: type[Loader] = Loader) -> tuple[yaml.Node, object]:
    source = source_of(path)
    unreadable = "unreadable character; save the file as UTF-8 text"
    try:
        text = source.decode(json.detect_encoding(source))
        lines = text.splitlines()
        _check_events(path, yaml.parse(text, Loader), lines)
        root = yaml.compose(text, Loader)
        if root is None or root.value == "":
            raise FileError(path, 1, "the file is empty")
        if not isinstance(root, yaml.MappingNode):
            raise FileError(path, line_of(root), "the file should be made of 'key: value' lines")
        _check_keys(path, root)
        return root, loader("").construct_document(root)
    except UnicodeDecodeError as error:
        raise FileError(path, source.count(b"\n", 0, error.start) + 1, unreadable) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise FileError(path, line, unreadable) from None
    except yaml.MarkedYAMLError as error:
        raise FileError(path, *explain_syntax(error, lines)) from None


def _check_events(path: Path, parsed: Iterator[Any], lines: list[str]) -> None:
    """Refuse, before anything is built, what would exhaust the stack or the memory."""
    size = 0
    anchor_sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in parsed:
        if getattr(event, "tag", None) not in (None, TAG + "str"):
            raise FileError(path, line_of(event), "put text that starts with ! in quotes")
        if isinstance(event, yaml.ScalarEvent):
            anchor_sizes[event.anchor] = len(event.value) + 1
            size += len(event.value) + 1
            if not event.style:
                _check_for_cut(path, event, lines)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchor_sizes[anchor] = size - start
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchor_sizes:
                cause = f"*{event.anchor} refers to nothing above; if it is text, put it in quotes"
                raise FileError(path, line_of(event), cause)
            size += anchor_sizes[event.anchor]
        if size > 2 * MAX_BYTES:
            raise FileError(path, line_of(event), "the aliases (*name) expand to too much data")
        if len(opened) > MAX_DEPTH:
            raise FileError(path, line_of(event), f"nested more than {MAX_DEPTH} levels deep")


def _check_keys(path: Path, root: yaml.Node) -> None:
    """Refuse a repeated key, of which PyYAML would silently keep the last."""
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, yaml.SequenceNode):
            pending += node.value
        elif isinstance(node, yaml.MappingNode):
            lines: dict[str, int] = {}
            for key, value in node.value:
                if not isinstance(key, yaml.ScalarNode):
                    raise FileError(
                        path, line_of(key), "put text that starts with { or [ in quotes"
                    )
                if key.value in lines:
                    cause = f"'{key.value}' is already set on line {lines[key.value]}"
                    raise FileError(path, line_of(key), cause)
                lines[key.value] = line_of(key)
                pending.append(value)


def _check_for_cut(path: Path, text: Any, lines: list[str]) -> None:
    """YAML ends unquoted text at " #", and that is how people write room and booking numbers."""
    end = text.end_mark
    rest = "".join(lines[end.line : end.line + 1])[end.column : end.column + 40]
    if re.match(r"\s+#[^\s#]|\s#\s\d", rest) and not re.fullmatch(r"[\d.,:%]+", text.value):
        cause = f"'{rest.strip()}' is read as a comment; to keep it, put the whole text in quotes"
        _warn_once(f"{path}:{end.line + 1}: warning: {cause}")


@lru_cache(maxsize=1000)  # a file is read again to find the line of a mistake
def _warn_once(warning: str) -> None:
    logging.getLogger(__name__).warning(warning)
