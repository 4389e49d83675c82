"""The rest of the release's Playwright kit. Its own example is `programs/test_parking.py`."""

import json
import threading

import pytest
from playwright.sync_api import expect

from reservo.testing import ChatPage, MessagesServer, Server, call, reply, say
from reservo.testing.messages_api import (
    dropped,
    ends_early,
    error_event,
    held,
    http_error,
    raw,
    stalled,
    text,
    tool_use,
)
from tests.release.using import reservo


def test_the_page_object_on_the_shared_server(chat, server, chromium):
    assert isinstance(chat, ChatPage) and isinstance(server, Server) and chromium.is_connected()
    chat.composer.fill("Reserva Focus mañana de 10 a 13")
    chat.click_and_wait(chat.page.get_by_test_id("send"))
    chat.expect_tool("book_room")
    chat.expect_outcome("awaiting_confirmation")
    expect(chat.card).to_contain_text("Focus")
    chat.decline()
    chat.send("Reserva Focus mañana de 10 a 13")
    chat.confirm()
    expect(chat.receipt).to_contain_text("24")
    expect(chat.steps("decision")).to_have_count(2)
    expect(chat.messages).to_contain_text("Reserva Focus")
    chat.open("/").send("¿Qué pasa si no llego?")
    chat.expect_handoff("policy_agent", sender="booking_agent")
    expect(chat.trace).to_contain_text("search_docs")
    expect(chat.notice).to_have_count(0)


@pytest.mark.soak
def test_a_server_of_ones_own(start_server, open_chat, api):
    server = start_server(
        api=api,
        host="127.0.0.1",
        allowed_hosts="class.test",
        live_for="everyone",
        model="claude-sonnet-4-6",
    )
    assert "/presenter/" in server.presenter_url and server.presenter_url in server.output
    go_on = threading.Event()
    api.queue(held(say("Slowly, and then all at once."), go_on), stalled(say("Never finished.")))
    chat = open_chat(server, path="/", locale="en")
    chat.send("Hello", wait=False)
    go_on.set()
    chat.expect_outcome("answered")
    chat.expect_answer("all at once")
    chat.send("Again", wait=False)
    chat.stop()
    chat.expect_outcome("stopped")
    assert api.requests[0]["model"] == "claude-sonnet-4-6"
    assert server.url.startswith("http://127.0.0.1:") and server.kill and server.start


def test_the_messages_servers_replies_and_faults(monkeypatch):
    lost = say("This reply never arrives whole.")
    assert len({*map(repr, (dropped(lost), ends_early(lost), error_event(lost), raw(b"")))}) == 4
    with MessagesServer() as api:
        monkeypatch.setenv("ANTHROPIC_API_KEY", api.key)
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        api.queue(
            http_error(401),
            reply(text("Looking."), tool_use("list_rooms"), stop_reason="tool_use"),
            call("get_quote", room="Focus", tier="pro", hours=3),
        )
        api.respond_with(lambda body: say("It is $60.00."))
        printed = reservo("ask", "One", "Two", "--mode", "live", "--json")
    events = [json.loads(line) for line in printed.splitlines()]
    assert [e["outcome"] for e in events if e["type"] == "finished"] == ["failed", "answered"]
    assert len(api.requests) == 4 and api.refusals == []
