"""The lessons on offer: the bundled ones, then those in the instructor's folder."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from reservo.engine import Agent
from reservo.lessons.cast import with_own_agents
from reservo.lessons.checks import mistakes, templates_of
from reservo.lessons.schema import Lesson, LessonFile
from reservo.lessons.templates import is_template
from reservo.pausing import aside, pausing
from reservo.yamlfile import MAX_MISTAKES, FileError, validated
from reservo.yamlfile.mistakes import locate
from reservo.yamlfile.reading import read, source_of

BUNDLED = Path(__file__).with_name("files")
STARTER, STARTER_NAME = Path(__file__).with_name("starter.py"), "web_search_challenge.py"

_loading = threading.Lock()
_last_read: dict[Path, tuple[object, Lesson | FileError]] = {}


@dataclass(frozen=True)
class Catalog:
    lessons: dict[str, Lesson]
    errors: list[FileError]

    @property
    def challenges(self) -> list[Lesson]:
        return [posed for lesson in self.lessons.values() if (posed := lesson.as_challenge())]

    @property
    def mistakes(self) -> list[str]:
        """For a page, which students read too: each names its file, but not the folder."""
        shown = (str(error).replace(str(error.path), error.path.name) for error in self.errors)
        return [line for text in shown for line in text.splitlines()]


def load_catalog(folder: Path | None, own: Sequence[Agent] = ()) -> Catalog:
    """`folder` is read afresh each time, so an edit shows at once. A broken file hides no other."""
    with _loading:  # a request that comes meanwhile waits, and does not load them all again
        catalog = Catalog({lesson.id: lesson for lesson in _bundled()}, [])
    try:
        paths = _lesson_files(folder) if folder else []
    except OSError as error:
        cause = f"the lessons folder cannot be read: {str(error.strerror).lower()}"
        return Catalog(catalog.lessons, [FileError(Path(error.filename), None, cause)])
    for path in pausing(paths):
        with _loading:
            lesson = _as_it_stands(path, own)
        if isinstance(lesson, FileError):
            catalog.errors.append(lesson)
        elif lesson.id in catalog.lessons:
            cause = f"another lesson has the id '{lesson.id}'"
            catalog.errors.append(FileError(path, lesson.lines[str(("id",))], cause))
        else:
            catalog.lessons[lesson.id] = lesson
    return catalog


def load_lesson(path: Path, own: Sequence[Agent] = ()) -> Lesson:
    root, data = read(path)
    written = with_own_agents(validated(path, root, data, LessonFile), own)
    found = islice(mistakes(written, own), 2 * MAX_MISTAKES)  # a bilingual text comes twice
    if distinct := list(dict.fromkeys((locate(root, place)[0], cause) for place, cause in found)):
        (line, cause), *others = distinct[:MAX_MISTAKES]
        raise FileError(path, line, cause, *(FileError(path, *other) for other in others))
    places = [place for place, source, _ in templates_of(written) if is_template(source)]
    places += [("id",), *(("agents", name, "turns") for name in written.agents)]
    lines = {str(place): locate(root, place)[0] for place in places}
    return Lesson(**dict(written), file=path.name, lines=lines)


def _as_it_stands(path: Path, own: Sequence[Agent]) -> Lesson | FileError:
    """Parsed again only when it has changed."""
    try:
        key = source_of(path), own
    except FileError as error:
        return error
    if path not in _last_read or _last_read[path][0] != key:
        _last_read[path] = key, aside(_lesson_or_mistake, path, own)
    return _last_read[path][1]


def _lesson_or_mistake(path: Path, own: Sequence[Agent]) -> Lesson | FileError:
    try:
        return load_lesson(path, own)
    except FileError as error:
        return error


@cache
def _bundled() -> list[Lesson]:
    return [load_lesson(path) for path in pausing(_lesson_files(BUNDLED))]


def _lesson_files(folder: Path) -> list[Path]:
    """In the order of their names, without the hidden files that editors leave behind."""
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~"))
    )
