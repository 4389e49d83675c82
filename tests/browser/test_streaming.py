"""A reply that the test holds open stands in for a slow model, so nothing here waits on a clock."""

import threading
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from reservo.testing import ChatPage
from reservo.testing.messages_api import call, error_event, held, http_error, say
from reservo.web.chat.stream import draft_change
from tests.browser.words import COMPOUND, PHONE, seqs

ANSWER = "Focus cuesta **$60.00** con tu plan. " + "Es una sala tranquila y con luz. " * 4


@pytest.fixture
def release(live_chat, live_api):
    """The page is mid-run, with a quote done and the answer begun. Set this to let it finish."""
    go_on = threading.Event()
    live_api.queue(call("get_quote", room="Focus", tier="pro", hours=3), held(say(ANSWER), go_on))
    yield go_on
    go_on.set()


def start(chat):
    chat.send("Cotiza Focus pro 3h", wait=False)
    expect(chat.page.locator("#draft")).to_contain_text("Focus")


def finish(chat, release):
    release.set()
    chat.expect_outcome("answered")
    streamed = (seqs(chat), chat.messages.inner_text())
    chat.page.reload()
    assert (seqs(chat), chat.messages.inner_text()) == streamed


@pytest.mark.soak
def test_early_steps_and_words_are_on_screen_while_the_run_goes_on(live_chat, release):
    start(live_chat)
    expect(live_chat.steps("tool_result")).to_contain_text("6000")
    expect(live_chat.page.get_by_test_id("stop")).to_be_visible()
    expect(live_chat.steps("finished")).to_have_count(0)
    finish(live_chat, release)


@pytest.mark.soak
def test_a_paced_script_also_shows_steps_before_it_ends(start_server, open_chat):
    chat = open_chat(start_server(pace=60))
    chat.send(COMPOUND, wait=False)
    expect(chat.steps("round")).to_have_count(1)
    chat.stop()
    chat.expect_outcome("stopped")


@pytest.mark.soak
def test_a_growing_answer_is_rebuilt_exactly_from_its_changes(chat):
    drafts = [
        "<p>🥕 a</p>",
        "<p>🥕 a *b</p>",
        "<p>🥕 a <em>b</em> 🥕\nñ</p>",
        "<p>🥕</p>",
        "<p>🥕🥕</p>",
    ]
    changes = [draft_change(old, new) for old, new in pairwise(["", *drafts])]
    assert changes[1] == 'event: draft\ndata: [6, " *b", 4]\n\n'
    rebuild = """(sent) => sent.map((data) => {
      const detail = { connection: document, message: { event: "draft", data } };
      document.dispatchEvent(new CustomEvent("htmx:sse:before:message", { detail }));
      return detail.message.data;
    })"""
    assert chat.page.evaluate(rebuild, [change.split("data: ")[1] for change in changes]) == drafts


@pytest.mark.soak
def test_a_lessons_terminal_grows_to_what_a_reload_shows(start_server, open_chat):
    chat = open_chat(start_server(pace=0.1), "/lessons/handoff-works")
    chat.page.get_by_test_id("run-lesson").click()
    expect(chat.page.get_by_test_id("verdict-finished")).to_be_visible()
    terminal = chat.page.get_by_test_id("terminal")
    grown = terminal.text_content()
    chat.page.reload()
    assert "get_quote" in grown
    assert grown == terminal.text_content()


def test_reloading_mid_run_loses_and_repeats_nothing(live_chat, release):
    start(live_chat)
    live_chat.page.reload()
    expect(live_chat.page.locator("#draft")).to_contain_text("Focus")
    finish(live_chat, release)


@pytest.mark.soak
def test_a_stream_that_fails_to_open_is_tried_again(live_chat, release):
    live_chat.page.route("**/stream*", lambda route: route.abort(), times=2)
    start(live_chat)
    expect(live_chat.notice).to_have_count(0)
    finish(live_chat, release)


@pytest.mark.soak
def test_a_stream_that_breaks_is_resumed(live_chat, release):
    def end_early(route):
        route.fulfill(content_type="text/event-stream", body=": nothing\n\n")

    live_chat.page.route("**/stream*", end_early, times=1)
    start(live_chat)
    finish(live_chat, release)


def test_stop_ends_the_run_and_the_next_message_works(live_chat, live_api, release):
    start(live_chat)
    live_chat.stop()
    live_chat.expect_outcome("stopped")
    assert live_api.wait_for_disconnect()
    expect(live_chat.page.locator("#draft")).to_be_empty()
    expect(live_chat.messages).to_contain_text("Focus cuesta")
    live_chat.send(COMPOUND)
    live_chat.expect_handoff("policy_agent")


@pytest.mark.soak
def test_eight_tabs_on_one_run_all_work(live_chat, release):
    start(live_chat)
    path = live_chat.page.url.removeprefix(live_chat.url)
    tabs = [ChatPage(live_chat.page.context.new_page(), live_chat.url).open(path) for _ in range(7)]
    expect(tabs[-1].page.locator("#draft")).to_contain_text("Focus")
    tabs[-1].stop()
    for tab in (live_chat, *tabs):
        tab.expect_outcome("stopped")
        assert seqs(tab) == seqs(tabs[-1])


@pytest.mark.soak
def test_a_selection_survives_the_rest_of_the_answer(live_chat, release):
    start(live_chat)
    live_chat.page.locator("#draft p").dblclick(position={"x": 10, "y": 10})
    release.set()
    live_chat.expect_outcome("answered")
    assert live_chat.page.evaluate("() => getSelection().toString()").strip() == "Focus"


@pytest.mark.soak
def test_streaming_does_not_drag_a_reader_down(live_chat, live_api):
    go_on = threading.Event()
    live_api.queue(say("Una línea más.\n\n" * 40), held(say(ANSWER), go_on))
    live_chat.send("Hola")
    start(live_chat)
    expect(live_chat.page.locator("#draft")).to_be_in_viewport()
    live_chat.messages.evaluate("pane => pane.scrollTop = 100")
    go_on.set()
    live_chat.expect_outcome("answered")
    assert live_chat.messages.evaluate("pane => pane.scrollTop") == 100


@pytest.mark.soak
def test_a_screen_reader_hears_the_finished_answer_once_and_no_token(live_chat, release):
    heard = live_chat.page.locator("[aria-live] p")
    start(live_chat)
    expect(heard).to_have_count(0)
    release.set()
    live_chat.expect_outcome("answered")
    live_chat.send("¿Y si no llego?")
    expect(heard).to_contain_text(["con luz.", "Reservas cede el turno a Políticas", "50%"])
    expect(heard).to_have_count(3)


@pytest.mark.soak
def test_a_retry_shows_in_the_trace_and_doubles_no_text(live_chat, live_api):
    live_api.queue(error_event(say("Hola, Ana.")), say("Hola, Ana."))
    live_chat.send("Hola")
    expect(live_chat.steps("guard")).to_have_attribute("data-guard", "retry")
    expect(live_chat.messages.locator(".prose")).to_have_text(["Hola, Ana."])
    expect(live_chat.page.get_by_test_id("usage")).to_contain_text("≈$")


@pytest.mark.soak
def test_a_bad_key_says_what_to_do_and_offers_the_script(live_chat, live_api):
    mode = live_chat.page.get_by_test_id("mode")
    live_api.queue(http_error(401), http_error(401))
    live_chat.send(COMPOUND)
    expect(live_chat.messages).to_contain_text("Revisa ANTHROPIC_API_KEY")
    live_chat.click_and_wait(live_chat.page.get_by_role("button", name="Reintentar"))
    expect(mode).to_have_attribute("data-mode", "live")
    live_chat.click_and_wait(live_chat.page.get_by_role("button", name="modo con guion"))
    live_chat.expect_figure("$30.00", "derived")
    expect(mode).to_have_attribute("data-mode", "scripted")

    live_chat.page.get_by_test_id("switch-mode").click()
    expect(mode).to_have_attribute("data-mode", "live")
    live_chat.send("Gracias")
    live_chat.expect_outcome("answered")
    assert live_api.key not in live_chat.page.content()


@pytest.mark.soak
def test_an_invented_figure_and_claim_are_warned_about(live_chat, live_api):
    live_api.queue(say("Listo, reservé Focus. La multa es del 30%. <img src=x> ![](/health)"))
    live_chat.send("Reserva Focus")
    live_chat.expect_figure("30%", "unbacked")
    expect(live_chat.messages).to_contain_text("ninguna confirmación lo respalda")
    expect(live_chat.messages.locator("img")).to_have_count(0)


@pytest.mark.soak
def test_a_slow_double_click_on_send_does_not_stop_the_run(live_chat, release):
    start(live_chat)
    live_chat.page.get_by_test_id("stop").hover()
    live_chat.page.mouse.down(click_count=2)
    live_chat.page.mouse.up(click_count=2)
    finish(live_chat, release)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("press", "after_ms", "stops"), [("tap", 500, False), ("tap", 1000, True), ("click", 0, True)]
)
def test_only_a_quick_second_tap_misses_stop(_live, open_chat, release, press, after_ms, stops):
    chat = open_chat(_live[0], has_touch=True, **PHONE)
    chat.page.evaluate("window.time = 0; performance.now = () => time")
    chat.composer.fill("Cotiza Focus pro 3h")
    chat.page.get_by_test_id("send").tap()
    expect(chat.page.locator("#draft")).to_contain_text("Focus")
    chat.page.evaluate(f"time = {after_ms}")
    chat.page.wait_for_timeout(500)  # or the browser would count a double tap
    getattr(chat.page.get_by_test_id("stop"), press)()
    if stops:
        chat.expect_outcome("stopped")
    else:
        chat.page.wait_for_timeout(300)  # in which a stop would arrive
        finish(chat, release)


@pytest.mark.soak
def test_a_message_sent_mid_run_is_kept_and_the_notice_goes_with_the_run(live_chat, release):
    start(live_chat)
    live_chat.composer.fill("¿Y Studio?")
    live_chat.composer.press("Enter")
    expect(live_chat.notice).to_contain_text("Sigo con tu último mensaje")
    release.set()
    expect(live_chat.notice).to_have_count(0)
    expect(live_chat.composer).to_have_value("¿Y Studio?")


@pytest.mark.soak
def test_a_hidden_tab_opens_no_stream_until_it_is_shown(live_chat, release):
    start(live_chat)
    tab, streams = live_chat.page.context.new_page(), []
    tab.add_init_script("Object.defineProperty(document, 'hidden', {value: true, writable: true})")
    tab.on("request", lambda request: "/stream" in request.url and streams.append(request))
    hidden = ChatPage(tab, "").open(live_chat.page.url)
    finish(live_chat, release)
    assert streams == []
    tab.evaluate(
        "() => { document.hidden = false; document.dispatchEvent(new Event('visibilitychange')); }"
    )
    hidden.expect_outcome("answered")


@pytest.mark.soak
def test_a_page_opens_one_stream_for_a_run(live_chat, release):
    streams = []
    live_chat.page.on("request", lambda request: "/stream" in request.url and streams.append(1))
    start(live_chat)
    live_chat.page.reload()
    expect(live_chat.page.locator("#draft")).to_contain_text("Focus")
    finish(live_chat, release)
    assert len(streams) == 2
