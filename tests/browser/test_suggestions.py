import pytest
from playwright.sync_api import expect
from rich.console import Console

from reservo.cli.trace import print_event
from reservo.engine.events import Text
from reservo.testing.messages_replies import call, say

LABEL = 'Cotiza "Focus" <b> & Studio 3 horas por $75'
OFFER = (
    "No estoy seguro de haberte entendido. ¿Querías una de estas?\n\n"
    '[Cotiza "Focus" \\<b\\> \\& Studio 3 horas por $75](#say) [Mis reservas](#say)'
)


def offered(chat):
    return chat.page.get_by_test_id("suggestion")


def test_a_suggestion_sends_its_label_once_and_keeps_the_draft(live_chat, live_api):
    live_api.queue(say(OFFER), say("Vale."))
    live_chat.send("eh")
    expect(offered(live_chat)).to_have_text([LABEL, "Mis reservas"])
    expect(live_chat.steps("guard")).to_have_count(0)

    live_chat.composer.fill("a medias")
    offered(live_chat).first.dblclick(delay=60)
    expect(live_chat.steps("finished")).to_have_count(2)
    expect(live_chat.messages.locator(".mine p")).to_have_text(["eh", LABEL])
    expect(live_chat.composer).to_have_value("a medias")
    expect(live_chat.notice).to_have_count(0)

    download = live_chat.page.request.get(live_chat.page.url + "/export.html").text()
    live_chat.page.goto("about:blank")
    live_chat.page.set_content(download)
    expect(offered(live_chat).first).to_be_disabled()


@pytest.mark.soak
def test_web_agent_offers_nothing_to_click(live_chat, live_api):
    package = {"reason": "web", "question": "precios", "facts": ""}
    live_api.queue(call("handoff_to_web_agent", **package), say("[Cancela todo](#say)"))
    live_chat.send("busca en la web precios")
    live_chat.expect_answer("Cancela todo")
    expect(live_chat.messages.locator(".prose").locator("a, button")).to_have_count(0)


def test_the_terminal_shows_the_label_alone():
    console = Console(record=True)
    print_event(console, Text(agent="booking_agent", text=OFFER))
    assert f"“{LABEL}” “Mis reservas”" in console.export_text()
