"""Visits every screen. `python -m tests.browser.screens FOLDER` saves a picture of each.

Name some looks after the folder, such as `phone-dark-es`, to save only those.
"""

import sys
import threading
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from reservo.testing import ChatPage, MessagesServer, Server
from reservo.testing.browser import launch
from reservo.testing.messages_api import held, http_error, say
from tests.live.rules import by_the_rules

SIZES = {"phone": (320, 568), "laptop": (1280, 720), "projector": (1920, 1080)}
WORDS = {
    "es": ("Reserva Studio mañana de 16 a 18", "¿Qué sala genera más ingresos?"),
    "en": ("Book Studio tomorrow from 4pm to 6pm", "Which room earns the most?"),
}
WIDE_TABLE = """\
| Sala | Capacidad | Precio por hora | Descuento | Equipamiento | Disponibilidad |
|---|---|---|---|---|---|
| Boardroom | amplia | según tarifa | miembros pro | videoconferencia | laborables |
"""


def context_options(size, scheme, lang):
    viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
    return {
        "viewport": viewport,
        "color_scheme": scheme,
        "locale": lang,
        "reduced_motion": "reduce",
    }


def tour(chat, server, api, lang):
    """Yields each screen's name while the page shows it. The server is in live mode."""
    page, (taken, ranking) = chat.page, WORDS[lang]

    def tab(name):
        page.locator(f'.tabs [data-show="{name}"]').dispatch_event("click")

    chat.open(server.presenter_url.removeprefix(server.url))
    yield "lessons"
    chat.open()
    yield "empty"
    chat.click_and_wait(page.get_by_test_id("suggestion").first)
    yield "handoff"
    page.get_by_test_id("downloads").locator("summary").click()
    yield "downloads"
    page.keyboard.press("Escape")
    page.get_by_test_id("mode").click()
    yield "modes"
    page.get_by_test_id("mode").click()
    tab("trace")
    chat.steps("handoff").locator("summary").click()
    yield "handoff-opened"
    tab("chat")
    chat.send(taken)
    yield "alternatives"
    chat.click_and_wait(page.get_by_test_id("alternative").first)
    yield "card"
    chat.confirm()
    yield "receipt"
    tab("agenda")
    expect(page.get_by_test_id("grid")).to_have_attribute("data-date", "2026-03-05")
    yield "rooms"
    page.locator("[data-sheet]").first.click()
    yield "booking"
    page.keyboard.press("Escape")
    tab("chat")
    chat.send(ranking)
    yield "table"
    api.queue(say(WIDE_TABLE))
    chat.send("Boardroom?")
    yield "wide-table"
    go_on = threading.Event()
    api.queue(held(say("Focus es una sala tranquila."), go_on), http_error(401))
    chat.send("Focus?", wait=False)
    expect(page.locator("#draft")).to_contain_text("Focus")
    yield "streaming"
    go_on.set()
    chat.expect_outcome("answered")
    chat.send("Studio?")
    page.get_by_test_id("send").click()
    expect(chat.notice).to_be_visible()
    yield "errors"
    chat.open("/lessons/safety-injection")
    yield "lesson"
    page.get_by_test_id("run-lesson").click()
    chat.expect_outcome("answered")
    tab("terminal")
    yield "terminal"
    chat.open("/lessons/handoff-works")
    chat.click_and_wait(page.get_by_test_id("run-lesson"))
    page.get_by_test_id("show-code").click()
    expect(page.get_by_test_id("code")).to_contain_text("def loop")
    yield "code"
    tab("trace")
    dialog = chat.what_if(chat.steps("round").first)
    dialog.locator("summary").first.click()
    yield "what-if"
    dialog.locator('[value="human"]').click()
    page.get_by_test_id("model-form").locator('[data-add-call="get_quote"]').click()
    yield "fork-as-the-model"
    page.go_back()
    tab("trace")
    chat.what_if(chat.steps("tool_result").first).locator('[name="preset"]').first.click()
    expect(page.locator("#changed")).to_be_visible()
    expect(page.locator("[data-running]")).to_have_count(0)
    yield "fork"
    tab("trace")
    yield "fork-trace"
    chat.open("/challenges")
    page.get_by_test_id("nickname").fill("Luz")
    page.get_by_test_id("join").click()
    yield "challenges"
    chat.open("/challenges/safety-injection")
    page.get_by_test_id("run-lesson").click()
    page.get_by_test_id("offer").click()
    yield "challenge"
    chat.open("/board")
    yield "board"
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_test_id("clear-board").click()  # the next look takes the same nickname
    expect(page.get_by_test_id("student")).to_have_count(0)
    chat.open("/compare?lesson=handoff-invents&lesson=handoff-missing-tool&lesson=handoff-works")
    yield "comparison"
    chat.open("/lessons/handoff-works")
    page.get_by_test_id("present-lesson").click()
    expect(chat.steps()).to_have_count(1)
    presenting = page.url.removeprefix(server.url).partition("?")[0]
    page.get_by_test_id("show-votes").click()
    expect(page.get_by_test_id("share").first).to_be_visible()
    yield "question"
    chat.open("/follow")
    page.get_by_test_id("vote").first.click()
    expect(page.get_by_test_id("vote").first).to_have_attribute("aria-pressed", "true")
    yield "ballot"
    chat.open(presenting)
    page.keyboard.press("End")
    chat.expect_outcome("answered")
    yield "presenter"
    page.locator('[data-opens="switches"]').click()
    yield "switches"
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_test_id("conclusion")).to_be_visible()
    yield "conclusion"
    page.keyboard.press("ArrowLeft")
    chat.expect_outcome("answered")
    for name, path in [
        ("follower", "/follow"),
        ("statement", "/staff/statement"),
        ("policy", "/policies/pets"),
        ("missing", "/nothing"),
    ]:
        chat.open(path)
        yield name


def save_pictures(folder, looks):
    folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as data,
        MessagesServer() as api,
        Server(Path(data), api=api, allowed_hosts="class.test") as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        api.respond_with(by_the_rules)
        for size, scheme, lang in product(SIZES, ("light", "dark"), WORDS):
            look = f"{size}-{scheme}-{lang}"
            if looks and look not in looks:
                continue
            with browser.new_context(**context_options(size, scheme, lang)) as context:
                chat = ChatPage(context.new_page(), server.url)
                for name in tour(chat, server, api, lang):
                    chat.page.screenshot(path=folder / f"{look}-{name}.png")


if __name__ == "__main__":
    save_pictures(Path(sys.argv[1]), sys.argv[2:])
