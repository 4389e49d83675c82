"""Reads the YAML files that people write, and says where and what each mistake is."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from reservo.yamlfile.dialect import Dumper, Loader, TextLoader
from reservo.yamlfile.mistakes import Location, explain
from reservo.yamlfile.reading import FileError, read

__all__ = ["MAX_MISTAKES", "FileError", "Location", "dump_yaml", "load_yaml", "read_bundled"]

M = TypeVar("M", bound=BaseModel)

MAX_MISTAKES = 5


def load_yaml(path: Path, schema: type[M], as_written: bool = False, context: object = None) -> M:
    """Read `path` as a `schema`, or raise FileError. A key that no model declares is a mistake.

    With `as_written`, numbers reach the schema as text, so that it can tell 1.200 from 1.2.
    `context` is for the schema's validators.
    """
    return validated(path, *read(path, TextLoader if as_written else Loader), schema, context)


def validated(
    path: Path, root: yaml.Node, data: object, schema: type[M], context: object = None
) -> M:
    try:
        return schema.model_validate(data, extra="forbid", context=context)
    except ValidationError as error:
        (line, cause), *others = explain(error, root, schema)[:MAX_MISTAKES]
        raise FileError(path, line, cause, *(FileError(path, *each) for each in others)) from None


def read_bundled(path: Path) -> Any:
    """One of Reservo's own data files, which needs none of the checks."""
    return yaml.load(path.read_bytes(), Loader)


def dump_yaml(data: object) -> str:
    """Write `data` as a person would: keys in order, accents as they are, long texts as blocks."""
    return yaml.dump(data, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=100)
