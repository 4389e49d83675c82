"""Each stated limit gives a clear refusal, stores no message, and lets a class through."""

import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.bench.visitor import COMPOUND, messages
from tests.faults.probes import count, rows, until

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"


def stored(server):
    return [count(server, table) for table in ("conversations", "runs")]


def refused(server, member, text, status, advice):
    before, answer = stored(server), member.send(text)
    assert answer.status == status and advice in answer.text, answer
    assert 'data-testid="notice"' in answer.text
    assert stored(server) == before


@pytest.mark.parametrize("length", [8001, 200_000], ids=["message", "request"])
def test_size(server, visit, length):
    refused(server, visit(server), "a" * length, 413, "8,000 characters")


def test_the_longest_message_fits_in_any_script(server, visit):
    assert visit(server).send("𐍈" * 8000).status == 200


@pytest.mark.soak
def test_message_rate(start_server, visit):
    server = start_server(messages_per_minute=2)
    member = visit(server)
    # The minute may turn once meanwhile, which lets two more through.
    answers = [member.open().send("Hello") for _ in range(5)]
    refusals = [answer for answer in answers if answer.status != 200]
    assert refusals and all(a.status == 429 and "too many messages" in a.text for a in refusals)
    assert count(server, "conversations") == len(answers) - len(refusals)
    assert visit(server).send("Hello").status == 200


@pytest.mark.soak
def test_concurrent_runs(start_server, visit):
    server = start_server(max_runs=1, pace=30)
    first, second = visit(server), visit(server)
    first.send(COMPOUND)
    refused(server, first, "And Studio?", 409, "still working")
    refused(server, second, COMPOUND, 503, "answering all it can")
    first.stop()
    assert second.send(COMPOUND).status == 200


def test_live_mode_without_a_key_leaves_no_conversation(server, visit):
    member, before = visit(server), stored(server)
    answer = member.fetch(f"{member.path}/messages", {"text": "Hello", "mode": "live"}, htmx=True)
    assert answer.status == 403 and "Live mode is not available" in answer.text
    assert stored(server) == before


@pytest.mark.soak
def test_new_spaces(start_server, visit):
    server = start_server(spaces_per_hour=1)
    first = visit(server)
    first.ask("Hello")
    answers = [visit(server).send("Hello") for _ in range(2)]  # the hour may turn once
    refusals = [answer for answer in answers if answer.status != 200]
    assert refusals and all(a.status == 429 and "sample spaces" in a.text for a in refusals)
    assert [count(server, "spaces"), *stored(server)] == [3 - len(refusals)] * 3
    assert first.open().send("Hello").status == 200


@pytest.mark.soak
def test_sql_processes(start_server, visit):
    server = start_server(max_sql_processes=1)
    process, most = psutil.Process(server.process.pid), 0
    with ThreadPoolExecutor(10) as pool:
        asked = [pool.submit(visit(server).ask, ENDLESS) for _ in range(10)]

        def all_answered():
            nonlocal most
            most = max(most, len(process.children()))
            return all(one.done() for one in asked)

        until(all_answered, seconds=60)
    assert most == 1
    assert any("Too many queries are running" in one.result() for one in asked)
    assert "Boardroom" in visit(server).ask("Which room earns the most?")


@pytest.mark.soak
def test_past_the_stream_limit_a_page_polls(start_server, visit):
    server = start_server(max_streams=1, pace=0.05)
    visit(server).request("/follow/stream").read1()
    *_, last = messages(visit(server).request("/follow/stream"))
    assert "updates come slowly" in last and "retry: 2000" in last
    assert "30.00" in visit(server).ask(COMPOUND)


@pytest.mark.soak
def test_a_class_of_300_behind_one_address_fits(start_server, visit):
    server = start_server(pace=60)
    for _ in range(300):
        member = visit(server)
        assert member.send(COMPOUND).status == 200
        stream = messages(member.request(f"{member.path}/stream"))
        assert "slowly" not in next(stream)
    assert rows(server, "SELECT count(*) FROM runs WHERE outcome IS NULL") == [(300,)]
    assert "slowly" not in next(messages(visit(server).request("/follow/stream")))


@pytest.mark.soak
def test_readers_that_never_read_cannot_grow_memory(start_server, visit):
    server = start_server()
    presenter, process = visit(server), psutil.Process(server.process.pid)
    presenter.fetch("/presenter/" + _presenter_token(server, presenter))
    for number in range(3):
        presenter.ask(f"{number} " + "<" * 7900)

    def step(times):
        """Returns the megabytes that a follower who kept up would have been sent, roughly."""
        moves = ({"to": to} for to in ["last", "back"] * (times // 2))
        return sum(len(presenter.fetch(f"{presenter.path}/present", m).text) for m in moves) / 1e6

    followers = [visit(server) for _ in range(20)]
    for follower in followers:
        follower.fetch("/follow")
        follower.connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        follower.request("/follow/stream")
    step(40)
    before = process.memory_info().rss
    unread = step(100) * len(followers)
    assert unread > 300
    assert (process.memory_info().rss - before) / 1e6 < 30


def _presenter_token(server, member):
    member.fetch("/presenter/guess")  # the server makes its token on first use
    return rows(server, "SELECT value FROM secrets WHERE name = 'presenter'")[0][0]
