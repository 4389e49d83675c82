"""What whoever runs `reservo serve` sees when it cannot start, and on Ctrl-C."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from reservo.db import Database
from reservo.db.migrate import migrate
from reservo.testing.server import Server
from tests.bench.visitor import COMPOUND
from tests.faults.probes import rows

pytestmark = pytest.mark.soak

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def complaint(folder, *arguments, before=None, **settings):
    """The one line that the server prints as it fails to start."""
    ended = subprocess.run(
        [sys.executable, "-m", "reservo", "serve", "--no-browser", "--port", "0", *arguments],
        env=Server(folder, **settings).env | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        preexec_fn=before,
    )
    assert (ended.returncode, ended.stdout) == (1, ""), ended.stderr
    [line] = ended.stderr.splitlines()
    return line


@pytest.fixture
def file(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'reservo.db'}")) as db:
        migrate(db)
    return tmp_path / "reservo.db"


def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint(tmp_path, "--port", str(port))


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"pace": "slow"}, "RESERVO_PACE"),
        ({"timezone": "Mars/Olympus"}, "RESERVO_TIMEZONE"),
        ({"database_url": "reservo.db"}, "RESERVO_DATABASE_URL"),
        ({"mode": "live"}, "set ANTHROPIC_API_KEY"),
    ],
)
def test_a_bad_setting(tmp_path, settings, advice):
    assert advice in complaint(tmp_path, **settings)


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"Not a database. " * 500,
        lambda content: content[: len(content) // 2],
        lambda content: content[:200] + b"\xa5" * (len(content) - 200),
    ],
    ids=["another kind of file", "cut short", "overwritten"],
)
def test_a_damaged_file_is_left_as_it_is(file, damage):
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    assert "damaged" in complaint(file.parent)
    assert file.read_bytes() == damaged


@pytest.mark.sqlite_only
def test_a_locked_database(file):
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert "Another program is holding the database" in complaint(file.parent)


@posix_only
@pytest.mark.sqlite_only
def test_a_disk_that_fills_during_the_first_start(tmp_path, visit):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    assert "disk is full" in complaint(tmp_path, before=little_room)
    with Server(tmp_path) as server:
        assert "30.00" in visit(server).ask(COMPOUND)


@posix_only
def test_ctrl_c_with_open_streams_exits_and_leaves_nothing(
    start_server, visit, tmp_path, monkeypatch
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    server = start_server(pace=0.3)
    visit(server).ask("Which room earns the most?")
    assert list(tmp_path.glob("reservo-sql-*"))
    for _ in range(20):
        visit(server).request("/follow/stream").read1()
    member = visit(server)
    member.send(COMPOUND)
    next(member.follow())

    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(10) == 0  # the benchmark times it
    server.kill()
    assert len(server.output.splitlines()) == 2, server.output  # its address, and the hint
    assert list(tmp_path.iterdir()) == []
    server.start()
    assert rows(server, "SELECT count(*) FROM runs WHERE outcome IS NULL") == [(0,)]
