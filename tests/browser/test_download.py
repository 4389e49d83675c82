"""The downloaded page is presenter mode with no server."""

import pytest
from playwright.sync_api import expect

from reservo.testing import ChatPage
from tests.browser.words import COMPOUND

# All that can be read, less what only acts on a server.
SEEN = """() => {
  const acting = document.querySelectorAll("main button:not(.suggestion), main .actions");
  acting.forEach((part) => (part.hidden = true));
  const parts = document.querySelectorAll("main, #question, #position");
  const words = [...parts].map((part) => (part.checkVisibility() ? part.innerText : ""));
  return words.join(" ").replace(/ …$/, "").replace(/\\s+/g, " ");
}"""


def booking(chat):
    chat.send("Reserva Focus mañana de 10 a 12")
    chat.confirm()
    chat.send(COMPOUND)


def lesson(chat):
    chat.open("/lessons/cap-parallel")
    chat.page.get_by_test_id("run-lesson").click()
    chat.expect_outcome("answered")


def fork(chat):
    chat.send("Cotiza Focus pro 3h")
    chat.fork(chat.steps("tool_result").first, error="Sin conexión")


def download(chat, folder):
    path = folder / "saved.html"
    path.write_bytes(chat.page.request.get(f"{chat.page.url}/export.html").body())
    saved = ChatPage(chat.page.context.new_page(), "")
    saved.open(path.as_uri())
    return saved


@pytest.mark.soak
@pytest.mark.parametrize("make", [booking, lesson, fork])
def test_it_shows_what_the_presenter_does_at_every_step(server, open_chat, tmp_path, make):
    chat = open_chat(server)
    make(chat)
    saved = download(chat, tmp_path)
    chat.page.get_by_test_id("replay").click()
    position, seen = saved.page.get_by_test_id("position"), []
    while position.inner_text() not in seen:
        seen += [position.inner_text()]
        expect(chat.page.get_by_test_id("position")).to_contain_text(seen[-1])
        if chat.steps("round").count() == 1 and not chat.page.locator("details[open]").count():
            for one in (chat, saved):
                one.steps("round").first.locator("summary").click()
                expect(one.steps("round").first).to_contain_text("Mensajes enviados")
        assert saved.page.evaluate(SEEN) == (words := chat.page.evaluate(SEEN))
        assert len(words) > 50
        for one in (chat, saved):
            one.page.keyboard.press("Space")
    assert len(seen) > 5


def test_its_rounds_open_whole_and_its_sources_work(server, open_chat, tmp_path):
    chat = open_chat(server)
    booking(chat)
    chat.send("Cotiza Studio 2h </script><b>")
    saved = download(chat, tmp_path)
    saved.page.keyboard.press("End")
    for one in (chat, saved):
        one.steps("round").last.locator("summary").click()
        expect(one.steps("round").last.locator("pre")).to_have_count(4)
    sent = [one.steps("round").last.locator("pre").all_text_contents() for one in (chat, saved)]
    assert sent[0] == sent[1]

    assert saved.page.locator('a[href^="/"]').count() == 0
    saved.messages.locator('a[href^="#source"]').first.click()
    expect(saved.page.get_by_role("dialog")).to_contain_text("50%")
    saved.page.keyboard.press("Escape")
    saved.messages.locator("a[data-figure]", has_text="60").first.click()
    expect(saved.page.locator(".cited pre")).to_contain_text('"price_cents": 6000')
    expect(saved.page.locator(".cited summary")).to_be_in_viewport()
