from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from reservo import pausing
from reservo.db import counters, database
from reservo.db.migrate import migrate


def test_a_long_loop_pauses_but_never_inside_a_write(db, monkeypatch):
    pauses = []
    monkeypatch.setattr(pausing, "WORK_SECONDS", -1)
    monkeypatch.setattr(pausing, "time", SimpleNamespace(monotonic=monotonic, sleep=pauses.append))
    with db.write():
        assert (list(pausing.pausing("ab")), pauses) == (["a", "b"], [])
    assert (list(pausing.pausing("ab")), len(pauses)) == (["a", "b"], 2)


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("rows", "expected"), [(database.MANY_ROWS, 0), (database.MANY_ROWS + 1, 1)]
)
def test_only_a_large_commit_is_left_to_another_thread(db, monkeypatch, rows, expected):
    migrate(db)
    with ThreadPoolExecutor() as pool:
        aside = Mock(side_effect=lambda work: pool.submit(work).result())
        monkeypatch.setattr(database, "aside", aside)
        with db.write() as connection:
            for number in range(rows):
                counters.add(connection, f"n{number}", 1, 60)
    with db.write() as connection:
        assert (counters.add(connection, "n0", 1, 60), aside.call_count) == (2, expected)
