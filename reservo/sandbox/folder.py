"""A private temporary folder, which the next process removes if this one is killed."""

import glob
import shutil
import sqlite3
import threading
import uuid
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

PREFIX = "reservo-sql-"


class Folder:
    """It is made when first needed, and its `owner` file stays locked while it is in use."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._held = ExitStack()
        self._lock = threading.Lock()
        _remove_abandoned()

    def new_path(self) -> Path:
        with self._lock:
            if self._path is None or not self._path.exists():
                folder = TemporaryDirectory(prefix=PREFIX, ignore_cleanup_errors=True)
                self._path = Path(self._held.enter_context(folder))
                (self._path / "owner").touch()
                self._held.enter_context(closing(_own(self._path)))
            return self._path / f"{uuid.uuid4().hex}.sqlite"

    def close(self) -> None:
        with self._lock:
            self._held.close()


def _own(folder: Path) -> sqlite3.Connection:
    """SQLite's lock works on every system, and ends with the process that holds it."""
    uri = f"{(folder / 'owner').as_uri()}?mode=rw"
    connection = sqlite3.connect(uri, uri=True, timeout=0, check_same_thread=False)
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _remove_abandoned() -> None:
    # A folder is locked before its first copy is written, so a new one is never taken for these.
    # Unlike Path.glob, glob.glob passes over a folder that its owner removes meanwhile.
    copies = glob.glob(f"{PREFIX}*/*.sqlite", root_dir=gettempdir())  # noqa: PTH207
    for folder in {Path(gettempdir(), copy).parent for copy in copies}:
        with suppress(sqlite3.Error):
            _own(folder).close()
            shutil.rmtree(folder, ignore_errors=True)
