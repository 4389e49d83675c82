import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock

import pytest

from reservo.sandbox.copies import Copies, Table


@pytest.fixture
def copies():
    with closing(Copies(capacity=2)) as copies:
        yield copies


def numbers(count=3):
    return Mock(side_effect=lambda: [Table("t", {"n": "INTEGER"}, ((n,) for n in range(count)))])


def use(copies, key, tables):
    with copies.borrow(key, tables) as path, closing(sqlite3.connect(path)) as connection:
        return path, connection.execute("SELECT COUNT(*) FROM t").fetchone()[0]


def test_each_key_has_its_own_rows(copies):
    assert [use(copies, count, numbers(count))[1] for count in (0, 1, 2500)] == [0, 1, 2500]


def test_concurrent_askers_build_a_copy_once(copies):
    tables, together = numbers(20_000), threading.Barrier(8)

    def ask(_):
        together.wait()
        return use(copies, "key", tables)[1]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(8))) == [20_000] * 8
    assert tables.call_count == 1


def test_the_least_recently_used_copy_is_evicted(copies):
    paths = {key: use(copies, key, numbers())[0] for key in "abac"}
    assert [key for key, path in paths.items() if path.exists()] == ["a", "c"]


def test_a_borrowed_copy_is_evicted_only_once_returned(copies):
    with copies.borrow("held", numbers()) as path:
        for key in range(5):
            use(copies, key, numbers())
        assert path.exists()
    assert not path.exists()


def test_a_failed_build_leaves_nothing_and_is_tried_again(copies):
    def broken():
        yield Table("t", {"n": "INTEGER"}, [(1,)])
        raise ConnectionError

    with pytest.raises(ConnectionError):
        use(copies, "key", broken)
    path, count = use(copies, "key", numbers())
    assert (count, list(path.parent.iterdir())) == (3, [path])


def test_a_copy_swept_from_the_temporary_folder_is_rebuilt(copies):
    shutil.rmtree(use(copies, "key", numbers())[0].parent)
    assert use(copies, "key", numbers())[1] == 3


def test_closing_removes_the_folder(copies):
    path, _ = use(copies, "key", numbers())
    copies.close()
    assert not path.parent.exists()
