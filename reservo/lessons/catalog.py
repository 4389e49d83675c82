"""The lessons on offer: the bundled ones, then those in the instructor's folder."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from reservo.lessons.checks import mistakes
from reservo.lessons.schema import Lesson
from reservo.yamlfile import MAX_MISTAKES, FileError, load_yaml

BUNDLED = Path(__file__).with_name("files")


@dataclass(frozen=True)
class Catalog:
    lessons: dict[str, Lesson]
    errors: list[FileError]


def load_catalog(folder: Path | None) -> Catalog:
    """`folder` is read afresh each time, so an edit shows at once. A broken file hides no other."""
    catalog = Catalog({lesson.id: lesson for lesson in _bundled()}, [])
    try:
        paths = _lesson_files(folder) if folder else []
    except OSError as error:
        cause = f"the lessons folder cannot be read: {str(error.strerror).lower()}"
        return Catalog(catalog.lessons, [FileError(Path(error.filename), None, cause)])
    for path in paths:
        try:
            lesson = load_lesson(path)
            if lesson.id in catalog.lessons:
                raise FileError.at(path, ("id",), f"another lesson has the id '{lesson.id}'")
            catalog.lessons[lesson.id] = lesson
        except FileError as error:
            catalog.errors.append(error)
    return catalog


def load_lesson(path: Path) -> Lesson:
    lesson = load_yaml(path, Lesson)
    if found := list(dict.fromkeys(mistakes(lesson)))[:MAX_MISTAKES]:
        first, *others = (FileError.at(path, place, cause) for place, cause in found)
        raise FileError(path, first.line, first.cause, *others)
    return lesson


@cache
def _bundled() -> list[Lesson]:
    return [load_lesson(path) for path in _lesson_files(BUNDLED)]


def _lesson_files(folder: Path) -> list[Path]:
    """In the order of their names, without the hidden files that editors leave behind."""
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~"))
    )
