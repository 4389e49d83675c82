"""SIGKILL, as a crash or a flat battery would deliver it to the server."""

import os
import random
import threading
from collections import Counter, defaultdict
from contextlib import closing, suppress
from http.client import HTTPException

import pytest
from playwright.sync_api import expect

from reservo.engine.events import Decision, Finished, ToolCall, ToolResult, parse_event
from reservo.engine.log import only
from reservo.testing.server import Server
from tests.bench.visitor import COMPOUND
from tests.faults.forked import ForkedServer
from tests.faults.probes import booking_request, rows, until

pytestmark = pytest.mark.soak

KILLS = 50
CUT_OFF = (OSError, HTTPException)


@pytest.fixture
def quick_server(tmp_path, database_url):
    settings = {"pace": 0.02, "messages_per_minute": 10_000, "database_url": database_url}
    env = Server(tmp_path, **settings).env | {"TMPDIR": str(tmp_path)}
    with closing(ForkedServer(env, tmp_path)) as server:
        server.start()
        yield server


@pytest.mark.skipif(not hasattr(os, "fork"), reason="restarts the server by forking")
def test_fifty_kills_lose_nothing_and_book_nothing_twice(quick_server, visit):
    server, chance = quick_server, random.Random(7)
    member, confirmed = visit(server), 0
    for number in range(KILLS):
        if number % 2:
            member.ask(booking_request(number))
            assert member.outcome == "awaiting_confirmation"
            _kill_during(server, member.confirm, after=chance.uniform(0, 0.015))
        else:
            text = chance.choice([COMPOUND, booking_request(number)])
            _kill_during(server, lambda text=text: member.ask(text), after=chance.uniform(0, 0.12))
        member.close()
        shown_before_restart = list(member.steps)
        events, _bookings = _check(server, shown_before_restart, confirmed)
        was_open = events and not isinstance(events[-1], Finished)

        server.start()
        if number % 2:  # the member cannot tell whether it went through, and clicks again
            assert member.confirm().status == 200
            confirmed += 1
        events, bookings = _check(server, member.steps, confirmed)
        assert bookings == confirmed
        assert not was_open or events[-1].outcome == "interrupted"
        _check_runs_are_whole(events)
        if events:
            member.catch_up()

    outcomes = Counter(event.outcome for event in only(Finished, events))
    assert outcomes["interrupted"] >= 5, "the kills should have landed inside runs"
    assert "30.00" in member.ask(COMPOUND)


def test_the_page_recovers_by_itself_and_offers_retry(start_server, open_chat):
    server = start_server(pace=1)
    chat = open_chat(server)
    chat.send(COMPOUND, wait=False)
    chat.expect_tool("get_quote")
    server.kill()
    expect(chat.notice).to_be_visible()

    server.env["RESERVO_PACE"] = "0"
    server.start()
    chat.expect_outcome("interrupted")
    expect(chat.notice).to_be_hidden()
    expect(chat.steps("user_message")).to_have_count(1)
    chat.click_and_wait(chat.page.get_by_test_id("retry"))
    chat.expect_answer("30.00")


def test_a_lease_lapses_when_the_server_comes_back_on_another_port(start_server, visit):
    server = start_server(pace=30)
    member = visit(server)
    member.send(COMPOUND)
    server.kill()
    server.port, server.env["RESERVO_PACE"] = 0, "0"
    server.start()
    until(lambda: rows(server, "SELECT outcome FROM runs") == [("interrupted",)])

    member.close()
    member.connection.port = server.port
    list(member.follow())
    assert member.outcome == "interrupted"
    assert "30.00" in member.ask(COMPOUND)


def _kill_during(server, action, after):
    killer = threading.Timer(after, server.kill)
    killer.start()
    try:
        with suppress(*CUT_OFF):
            action()
    finally:
        killer.join()


def _check(server, shown, confirmed):
    """The log has no gap and all that was shown, and each booking has exactly one decision."""
    events = [parse_event(data) for (data,) in rows(server, "SELECT data FROM events ORDER BY seq")]
    assert [event.seq for event in events] == list(range(1, len(events) + 1))
    assert {(s.type, s.seq) for s in shown} <= {(event.type, event.seq) for event in events}
    booked = rows(server, "SELECT id FROM bookings WHERE starts_at > '2026-03-16' ORDER BY id")
    assert booked == [(d.booking_id,) for d in only(Decision, events) if d.status == "done"]
    assert len(booked) >= confirmed
    return events, len(booked)


def _check_runs_are_whole(events):
    runs = defaultdict(list)
    for event in events:
        runs[event.run].append(event)
    for run in runs.values():
        assert only(Finished, run) == run[-1:]
        assert [r.call for r in only(ToolResult, run)] == [c.seq for c in only(ToolCall, run)]
