"""Reads the YAML files that people write, and says where and what each mistake is."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError

if TYPE_CHECKING:
    from yaml import SafeLoader
else:
    SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

M = TypeVar("M", bound=BaseModel)
Location = tuple[str | int, ...]

MAX_BYTES = 1_000_000
MAX_DEPTH = 50
MAX_MISTAKES = 5

# YAML 1.2's plain values. PyYAML follows 1.1, where 22:00 is 1320, no is false and 010 is 8.
_TAG = "tag:yaml.org,2002:"
_PLAIN_VALUES = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]{1,100}",
    "float": r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?"
    r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)",
    "merge": r"<<",
}
_PLAIN_WORDS = {
    "string_type": "should be text (put it in quotes)",
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], "should be a whole number"),
    **dict.fromkeys(["float_type", "float_parsing"], "should be a number, such as 2.5"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "should be true or false"),
    **dict.fromkeys(["list_type", "tuple_type"], "should be a list, one '- item' a line"),
    **dict.fromkeys(["dict_type", "model_type"], "should be 'key: value' lines"),
}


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
            return cls(path, _locate(_read(path)[0], loc)[0], cause)
        except FileError:  # the file has changed since it was loaded
            return cls(path, None, cause)


def load_yaml(path: Path, schema: type[M], as_written: bool = False) -> M:
    """Read `path` as a `schema`, or raise FileError. A key that no model declares is a mistake.

    With `as_written`, numbers reach the schema as text, so that it can tell 1.200 from 1.2.
    """
    root, data = _read(path)
    if as_written:
        data = _TextLoader("").construct_document(root)
    try:
        return schema.model_validate(data, extra="forbid")
    except ValidationError as error:
        (line, cause), *others = _explain(error, root, schema)[:MAX_MISTAKES]
        raise FileError(path, line, cause, *(FileError(path, *each) for each in others)) from None


def dump_yaml(data: object) -> str:
    """Write `data` as a person would: keys in order, accents as they are, long texts as blocks."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


class _Loader(SafeLoader):
    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012


class _TextLoader(_Loader):
    pass


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else None
        if re.search("[\x85\u2028\u2029]", data):  # line breaks that survive only when escaped
            style = '"'
        return self.represent_scalar(_TAG + "str", data, style)


for _kind, _pattern in _PLAIN_VALUES.items():
    for _class in (_Loader, _Dumper):
        _class.add_implicit_resolver(_TAG + _kind, re.compile(rf"(?:{_pattern})\Z"), None)
_Loader.add_constructor(_TAG + "int", lambda _, node: int(node.value))
_Loader.add_constructor(_TAG + "merge", lambda _, node: node.value)  # << as a value is just text
for _kind in ("int", "float", "bool"):
    _TextLoader.add_constructor(_TAG + _kind, lambda _, node: node.value)
_Dumper.add_representer(str, _Dumper.represent_str)


def _read(path: Path) -> tuple[yaml.Node, object]:
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError(path, None, "there is no such file") from None
    except OSError as error:
        cause = "this is a folder, not a file" if path.is_dir() else str(error.strerror).lower()
        raise FileError(path, None, cause) from None
    if len(source) > MAX_BYTES:
        raise FileError(path, None, "the file is larger than 1 MB")
    try:
        _check_size(path, source)
        root = yaml.compose(source, _Loader)
        if root is None or root.value == "":
            raise FileError(path, 1, "the file is empty")
        if not isinstance(root, yaml.MappingNode):
            raise FileError(path, _line(root), "the file should be made of 'key: value' lines")
        _check_keys(path, root)
        return root, _Loader("").construct_document(root)
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise FileError(path, line, "unreadable character; save the file as UTF-8 text") from None
    except yaml.MarkedYAMLError as error:
        raise FileError(path, *_explain_syntax(error, source)) from None


def _check_size(path: Path, source: bytes) -> None:
    """Refuse, before anything is built, what would exhaust the stack or the memory."""
    size = 0
    anchor_sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(source, _Loader):
        if getattr(event, "tag", None) not in (None, _TAG + "str"):
            raise FileError(path, _line(event), "put text that starts with ! in quotes")
        if isinstance(event, yaml.ScalarEvent):
            anchor_sizes[event.anchor] = len(event.value) + 1
            size += len(event.value) + 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchor_sizes[anchor] = size - start
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchor_sizes:
                cause = f"*{event.anchor} refers to nothing above; if it is text, put it in quotes"
                raise FileError(path, _line(event), cause)
            size += anchor_sizes[event.anchor]
        if size > 2 * MAX_BYTES:
            raise FileError(path, _line(event), "the aliases (*name) expand to too much data")
        if len(opened) > MAX_DEPTH:
            raise FileError(path, _line(event), f"nested more than {MAX_DEPTH} levels deep")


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
                    raise FileError(path, _line(key), "put text that starts with { or [ in quotes")
                if key.value in lines:
                    cause = f"'{key.value}' is already set on line {lines[key.value]}"
                    raise FileError(path, _line(key), cause)
                lines[key.value] = _line(key)
                pending.append(value)


def _explain_syntax(error: yaml.MarkedYAMLError, source: bytes) -> tuple[int, str]:
    problem = error.problem or ""
    index = error.problem_mark.line if error.problem_mark else 0
    lines = source.split(b"\n")
    if b"".join(lines[index : index + 1]).lstrip(b" \0").startswith(b"\t"):
        return index + 1, "indent with spaces, not tabs"
    for near in range(max(index - 1, 0), min(index + 1, len(lines))):
        if ":\N{NO-BREAK SPACE}".encode() in lines[near]:
            return near + 1, "the space after the colon is a no-break space; type it again"
    if "mapping values" in problem:
        return index + 1, "unexpected ':'; check the indentation, or put the text in quotes"
    if error.context_mark and "expected ':'" in problem:
        return error.context_mark.line + 1, "expected 'key: value', with a space after the colon"
    if error.context_mark and "end of stream" in problem:
        return error.context_mark.line + 1, "this quote is never closed"
    cause = ", ".join(filter(None, [error.context, problem]))
    return index + 1, f"check the indentation, quotes and brackets ({cause})"


def _explain(
    error: ValidationError, root: yaml.Node, schema: type[BaseModel]
) -> list[tuple[int, str]]:
    """Word pydantic's errors, one for each place, in the order of the file."""
    mistakes: dict[Location, tuple[int, str]] = {}
    meant: set[Location] = set()
    for detail in error.errors()[:100]:
        kind, loc = detail["type"], detail["loc"]
        line, place = _locate(root, loc[:-1] if kind == "missing" else loc)
        if kind == "missing":
            place = (*place, loc[-1])
            cause = f"'{loc[-1]}' is missing"
        elif kind == "extra_forbidden":
            known = _known_keys(schema, loc[:-1])
            cause = f"unknown key '{loc[-1]}'"
            if nearest := get_close_matches(str(loc[-1]).lower(), known, n=1):
                meant.add((*place[:-1], nearest[0]))
                cause += f"; did you mean '{nearest[0]}'?"
            elif known:
                cause += f"; the keys here are {', '.join(known)}"
        else:
            words = _PLAIN_WORDS.get(kind, re.sub("^(Value error,|Input) ", "", detail["msg"]))
            cause = "has no value" if detail["input"] is None else words
            if keys := [part for part in place if isinstance(part, str)]:
                cause = f"{keys[-1]}: {cause}"
        mistakes.setdefault(place, (line, cause))
    # A misspelt key is not also a missing one, and of a union's errors the deepest says most.
    skipped = {place for place in meant if _locate(root, place)[1] != place}
    skipped |= {place[:depth] for place in mistakes for depth in range(len(place))}
    return sorted(mistake for place, mistake in mistakes.items() if place not in skipped)


def _locate(node: yaml.Node, loc: Location) -> tuple[int, Location]:
    """The line of `loc`, and the parts of it that the file has: pydantic adds union labels."""
    line = _line(node)
    found: list[str | int] = []
    for part in loc:
        children: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        if isinstance(node, yaml.MappingNode):
            children = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {str(index): (item, item) for index, item in enumerate(node.value)}
        if str(part) in children:
            start, node = children[str(part)]
            line = _line(start)
            found.append(part)
    return line, tuple(found)


def _known_keys(schema: type[BaseModel], loc: Location) -> list[str]:
    def fields(annotation: Any) -> Iterator[tuple[str, Any]]:
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            for name, field in annotation.model_fields.items():
                yield field.alias or name, field.annotation
        for argument in get_args(annotation):
            yield from fields(argument)

    known = dict(fields(schema))
    for part in loc:
        if isinstance(part, str) and part in known:
            known = dict(fields(known[part]))
    return list(known)


def _line(item: Any) -> int:
    return int(item.start_mark.line) + 1
