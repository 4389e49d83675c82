import socket
import sqlite3
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from reservo.cli import main
from reservo.testing.messages_api import call, http_error


def doctor(*arguments):
    """The lines that failed, by check. The exit code must agree with them."""
    result = CliRunner().invoke(main, ["doctor", "--port", "0", *arguments], catch_exceptions=False)
    lines = [line.split(maxsplit=2) for line in result.output.splitlines()]
    failed = {name: finding for mark, name, finding in lines if mark == "FAIL"}
    assert result.exit_code == bool(failed) and "sk-ant" not in result.output
    return failed


@pytest.fixture
def database(api, tmp_path):
    assert doctor() == {}
    return tmp_path / "data" / "reservo.db"


def test_only_live_mode_calls_the_model_and_only_once(api):
    assert doctor() == {} and api.requests == []
    api.queue(call("get_quote", room="Focus", tier="pro", hours=3))
    assert doctor("--mode", "live") == {}
    assert [body["max_tokens"] for body in api.requests] == [2048]


@pytest.mark.parametrize(
    ("status", "message", "advice"),
    [
        (401, "No.", "Check ANTHROPIC_API_KEY"),
        (404, "model: claude-sonnet-5", "Check RESERVO_MODEL"),
        (400, "Your credit balance is too low", "out of credit"),
        (400, "Bad header: {key}", "Bad header: [key]"),
    ],
)
def test_a_model_fault_gets_advice(api, status, message, advice):
    api.queue(http_error(status, message.format(key=api.key)))
    assert advice in doctor("--mode", "live")["model"]


def test_a_cap_that_no_call_fits_under_is_found(api, monkeypatch):
    monkeypatch.setenv("RESERVO_DAILY_BUDGET_USD", "0.05")
    api.queue(call("get_quote", room="Focus", tier="pro", hours=3))
    assert "Raise RESERVO_DAILY_BUDGET_USD" in str(doctor("--mode", "live"))


def test_a_bad_setting_is_named(api, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "127.0.0.1")
    assert "ANTHROPIC_BASE_URL" in doctor("--mode", "live")["settings"]
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert "set ANTHROPIC_API_KEY" in doctor("--mode", "live")["settings"]
    monkeypatch.setenv("RESERVO_MAX_ROUNDS", "many")
    assert "RESERVO_MAX_ROUNDS" in doctor()["settings"]


def test_a_busy_port_is_found(api):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "in use" in doctor("--port", str(busy.getsockname()[1]))["port"]


@pytest.mark.parametrize("start", [0, -4096], ids=["header", "last page"])
@pytest.mark.sqlite_only
def test_a_damaged_database_is_found_and_left_as_it_is(database, start):
    damaged = bytearray(database.read_bytes())
    damaged[start : start + 100] = b"\xff" * 100
    database.write_bytes(damaged)
    assert "damaged" in doctor()["database"]
    assert database.read_bytes() == damaged


@pytest.mark.sqlite_only
def test_a_newer_database_is_found(database):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "Upgrade Reservo" in doctor()["database"]


@pytest.mark.sqlite_only
def test_a_database_that_cannot_be_written_is_found(database, monkeypatch):
    monkeypatch.setattr("reservo.db.database.LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another program" in doctor()["database"]


def test_a_sandbox_that_cannot_start_is_found(api, monkeypatch):
    monkeypatch.setattr("reservo.sandbox.runner.COMMAND", [sys.executable, "-c", "exit(3)"])
    assert list(doctor()) == ["sandbox"]


def test_a_broken_lesson_is_named_by_line(api, monkeypatch, tmp_path):
    monkeypatch.setenv("RESERVO_LESSONS_DIR", str(tmp_path / "mine"))
    assert "cannot be read" in doctor()["lessons"]
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "one.yaml").write_text("id: one\n\ttitle: x\n", encoding="utf-8")
    assert "one.yaml:2" in doctor()["lessons"]
