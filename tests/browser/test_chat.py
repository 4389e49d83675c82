import pytest
from playwright.sync_api import expect
from sqlalchemy import text

from reservo.db import Database
from tests.browser.words import COMPOUND, PHONE, seqs
from tests.effort import soak_but


@pytest.mark.parametrize("fixture", soak_but(["chat", "live_chat"], "chat"))
def test_the_compound_request_is_quoted_handed_off_and_answered(request, fixture):
    chat, complaints = request.getfixturevalue(fixture), []
    chat.page.on("console", lambda message: complaints.append(message.text))
    chat.page.on("pageerror", lambda error: complaints.append(error.message))
    expect(chat.page.get_by_test_id("suggestion").first).to_have_text(COMPOUND)
    chat.click_and_wait(chat.page.get_by_test_id("suggestion").first)

    chat.expect_tool("get_quote")
    expect(chat.steps("tool_result").first).to_contain_text("6000 centavos")
    chat.expect_handoff("policy_agent")
    expect(
        chat.messages.get_by_role("img", name="Reservas cede el turno a Políticas")
    ).to_be_visible()
    chat.expect_figure("$60.00", "backed")
    chat.expect_figure("50%", "backed")
    chat.expect_figure("$30.00", "derived")
    chat.expect_outcome("answered")
    assert complaints == []
    assert chat.page.evaluate("() => document.documentElement.scrollHeight") == 720

    with chat.page.context.expect_page() as opened:
        chat.messages.get_by_role("link", name="No presentarse").click()
    expect(opened.value.locator("article").first).to_contain_text("50%")


@pytest.mark.soak
def test_the_handoff_a_round_and_a_figure_open_to_their_data(chat):
    chat.send(COMPOUND)
    chat.steps("handoff").locator("summary").click()
    for part in ("6000", "no llego", "book_room", "search_docs"):
        expect(chat.steps("handoff").locator("dl")).to_contain_text(part, use_inner_text=True)
    chat.steps("round").first.locator("summary").click()
    for part in ("You are the booking assistant", "Cotiza Focus", '"tool_use"'):
        expect(chat.steps("round").first).to_contain_text(part)
    chat.messages.get_by_role("link", name="$60.00").first.click()
    expect(chat.steps("tool_result").first.get_by_text('"price_cents": 6000')).to_be_in_viewport()


@pytest.mark.soak
def test_the_answer_follows_the_database(start_server, open_chat, database_url):
    chat = open_chat(start_server(database_url=database_url))
    chat.send("Hola")
    db = Database(database_url)
    with db.write() as connection:
        connection.execute(text("UPDATE rooms SET rate_cents = 5000 WHERE name = 'Focus'"))
        connection.execute(text("UPDATE spaces SET no_show_percent = 40"))
    db.close()
    chat.send("Quote Focus basic 2h, and what if I don't show up?")
    chat.expect_figure("40%", "backed")
    chat.expect_figure("$40.00", "derived")


@pytest.mark.soak
def test_enter_sends_but_not_with_shift_or_while_composing(chat):
    chat.composer.press_sequentially("Hola")
    chat.composer.press("Shift+Enter")
    chat.composer.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    chat.composer.press_sequentially("buenas")
    chat.composer.press("Enter")
    chat.expect_outcome("answered")
    assert chat.messages.locator(".mine p").all_inner_texts() == ["Hola\nbuenas"]
    expect(chat.composer).to_have_value("")


@pytest.mark.soak
def test_a_double_submit_makes_one_run(chat):
    chat.composer.fill("Hola")
    chat.composer.evaluate("box => { box.form.requestSubmit(); box.form.requestSubmit(); }")
    chat.expect_outcome("answered")
    chat.page.reload()
    expect(chat.steps("user_message")).to_have_count(1)


@pytest.mark.soak
def test_a_failed_send_keeps_the_draft(chat):
    chat.page.route("**/messages", lambda route: route.abort())
    chat.composer.fill(COMPOUND)
    chat.composer.press("Enter")
    expect(chat.notice).to_contain_text("No hay conexión")
    chat.page.unroute("**/messages")
    chat.page.reload()
    expect(chat.composer).to_have_value(COMPOUND)

    chat.composer.fill("x" * 8001)
    chat.composer.press("Enter")
    expect(chat.notice).to_contain_text("8000")
    expect(chat.composer).to_have_value("x" * 8001)


@pytest.mark.soak
def test_conversations_are_listed_reopened_and_deleted(chat):
    chat.send(COMPOUND)
    before, history = seqs(chat), chat.page.get_by_test_id("history")
    chat.page.get_by_test_id("new-conversation").click()
    expect(chat.steps()).to_have_count(0)
    history.get_by_role("link").click()
    chat.expect_outcome("answered")
    assert seqs(chat) == before
    chat.page.once("dialog", lambda dialog: dialog.accept())
    history.get_by_role("button").click()
    expect(history.get_by_role("link")).to_have_count(0)


def test_on_a_phone_the_chat_comes_first_and_the_trace_is_a_tab(server, open_chat):
    chat = open_chat(server, **PHONE)
    chat.send(COMPOUND)
    expect(chat.trace).to_be_hidden()
    chat.page.get_by_role("button", name="Traza").click()
    expect(chat.steps("finished")).to_be_in_viewport()
    assert chat.page.evaluate("() => document.documentElement.scrollWidth") == 390


def test_on_a_phone_back_returns_from_any_tab_to_the_chat_and_then_leaves(server, open_chat):
    chat = open_chat(server, **PHONE)
    page, log = chat.page, chat.page.get_by_test_id("chat")
    page.goto(f"{server.url}/policies")
    page.goto(server.url)
    chat.send(COMPOUND)
    address = page.url
    page.evaluate("() => window.sameDocument = true")
    for tabs in (["Traza"], ["Salas", "Traza"], ["Salas", "Chat", "Salas"], ["Menú"]):
        for name in tabs:
            page.get_by_role("button", name=name, exact=True).click()
        page.wait_for_function("() => history.state.view")
        expect(log).to_be_hidden()
        page.go_back()
        expect(log).to_be_visible()
    assert (page.url, page.evaluate("() => window.sameDocument")) == (address, True)

    page.get_by_role("button", name="Traza").click()
    page.reload()
    expect(chat.trace).to_be_visible()
    page.get_by_role("button", name="Chat").click()
    page.wait_for_function("() => !history.state?.view")
    page.go_back()
    expect(page).to_have_url(f"{server.url}/policies")


def test_on_a_phone_back_keeps_the_address_that_came_while_a_tab_was_open(server, open_chat):
    chat, held = open_chat(server, **PHONE), []
    page = chat.page
    page.route("**/messages", lambda route: held.append(route))
    with page.expect_request("**/messages"):
        page.get_by_test_id("suggestion").first.click()
    page.get_by_role("button", name="Traza").click()
    held[0].continue_()
    chat.expect_outcome("answered")
    page.go_back()
    expect(page.get_by_test_id("chat")).to_be_visible()
    assert "/c/" in page.url


def test_a_ranking_is_a_table_with_bars_and_a_csv(chat):
    chat.send("¿Qué sala genera más ingresos?")
    chat.expect_handoff("sql_agent")
    table = chat.page.get_by_test_id("table").last
    expect(table.locator("tbody tr").first).to_contain_text("Boardroom")
    expect(table.get_by_test_id("bar")).to_have_count(3)
    with chat.page.expect_download() as download:
        table.get_by_role("link", name="CSV").click()
    assert "Boardroom,62400" in download.value.path().read_text(encoding="utf-8-sig")
