"""A full disk, a locked database and a damaged file, while the server runs."""

import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from tests.bench.visitor import COMPOUND
from tests.faults.probes import booking_request, count, rows

pytestmark = [pytest.mark.soak, pytest.mark.sqlite_only]


@contextmanager
def full_disk(server):
    """The system refuses the server's every write to a file, as it does when no room is left."""
    process = psutil.Process(server.process.pid)
    if not hasattr(process, "rlimit"):
        pytest.skip("needs Linux, to limit another process's files")
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.data_dir / "reservo.db", timeout=30)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


FAULTS = pytest.mark.parametrize(
    ("fault", "advice"), [(full_disk, "disk is full"), (locked, "holding the database")]
)


@FAULTS
def test_a_confirmation_is_refused_whole_and_works_afterwards(start_server, visit, fault, advice):
    server = start_server()
    member = visit(server)
    member.ask(booking_request(0))
    before = count(server, "bookings"), count(server, "events")
    with fault(server):
        refusal = member.confirm()
        assert refusal.status == 503 and advice in refusal.text
        assert member.fetch(member.path).status == 200
    assert (count(server, "bookings"), count(server, "events")) == before

    assert 'data-testid="receipt"' in member.confirm().text
    assert count(server, "bookings") == before[0] + 1
    assert rows(server, "PRAGMA integrity_check") == [("ok",)]
    assert "Traceback" not in server.output


@FAULTS
def test_a_run_that_cannot_be_stored_says_why_and_ends(start_server, visit, fault, advice):
    server = start_server(pace=1)
    member = visit(server)
    member.send(COMPOUND)
    with fault(server):
        stream = member.follow()
        assert any(advice in message for message in stream)
    list(stream)
    assert member.outcome == "interrupted"
    assert member.send("Hello").status == 200
    assert "Traceback" not in server.output


def test_the_page_keeps_a_message_that_a_full_disk_refused(start_server, open_chat):
    server = start_server()
    chat = open_chat(server, locale="en")
    with full_disk(server):
        chat.composer.fill(COMPOUND)
        chat.composer.press("Enter")
        expect(chat.notice).to_contain_text("disk is full")
    expect(chat.composer).to_have_value(COMPOUND)
    chat.click_and_wait(chat.page.get_by_test_id("send"))
    chat.expect_answer("30.00")


def test_a_file_damaged_under_the_server_is_reported_and_not_written_again(start_server, visit):
    server = start_server()
    member = visit(server)
    member.ask(COMPOUND)
    file = server.data_dir / "reservo.db"
    with closing(sqlite3.connect(file, timeout=30)) as other_program:
        other_program.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with file.open("r+b") as opened:
        opened.seek(4096)
        opened.write(b"\xa5" * (file.stat().st_size - 4096))
    damaged = file.read_bytes()

    for answer in (member.send("Hello"), member.fetch(member.path), member.send("Hello")):
        assert answer.status == 503 and "damaged" in answer.text
    server.stop()
    assert file.read_bytes() == damaged
    assert "Traceback" not in server.output


def test_a_damaged_event_spoils_only_its_own_conversation(start_server, visit):
    server = start_server(pace=30)
    member = visit(server)
    member.send(COMPOUND)
    server.kill()
    with closing(sqlite3.connect(server.data_dir / "reservo.db")) as other_program, other_program:
        other_program.execute("UPDATE events SET data = substr(data, 1, 20)")
    server.env["RESERVO_PACE"] = "0"
    server.start()

    member.close()
    answer = member.fetch(member.path)
    assert answer.status == 503 and "damaged" in answer.text
    assert member.fetch(f"{member.path}/delete", {}).status == 303
    assert "30.00" in member.open().ask(COMPOUND)
