import re

import pytest
from playwright.sync_api import expect

from tests.browser.words import COMPOUND, PHONE


def guard(chat, name):
    return chat.trace.locator(f'[data-guard="{name}"]')


def back_to_the_original(chat):
    chat.page.get_by_role("link", name="El original").click()
    expect(chat.page.get_by_test_id("changed")).to_have_count(0)


def test_a_result_is_changed_in_two_clicks_and_shown_beside_the_original(chat):
    chat.send(COMPOUND)
    chat.fork(chat.steps("tool_result").first, "value")
    chat.expect_answer("$45.00")
    parent = chat.page.get_by_test_id("parent")
    expect(parent).to_contain_text("$30.00")
    expect(chat.trace.locator(".differs")).to_contain_text(re.compile("9000.*editado.*6000", re.S))
    expect(parent.locator(".differs")).to_contain_text("6000")

    chat.fork(chat.steps("round").last, reply="Te cobramos el 30%.")
    chat.expect_figure("30%", "unbacked")
    expect(parent).to_contain_text("$45.00")
    expect(chat.messages.get_by_test_id("edited")).to_be_visible()


@pytest.mark.soak
def test_each_kind_of_change_runs_on(chat):
    chat.send(COMPOUND)
    result, first_round = chat.steps("tool_result").first, chat.steps("round").first
    for step, change, name in [
        (result, {"error": "Sin conexión"}, "tool_failed"),
        (result, {"preset": "planted"}, "injection"),
        (first_round, {"preset": "forbidden"}, "forbidden_tool"),
        (first_round, {"cap": 1}, "round_cap"),
    ]:
        chat.fork(step, **change)
        expect(guard(chat, name).first).to_be_attached()
        back_to_the_original(chat)

    chat.fork(chat.steps("user_message"), text="Cotiza Studio basic 2h")
    chat.expect_answer("$80.00")
    back_to_the_original(chat)
    chat.fork(first_round, policy="Si no vienes se cobra el 70% del precio.")
    chat.expect_answer("70%")
    back_to_the_original(chat)
    chat.fork(first_round, prompt="Habla como un pirata.")
    expect(chat.page.get_by_test_id("changed")).to_contain_text("Un guion no lee prompts")
    back_to_the_original(chat)
    chat.fork(result, "without")
    chat.steps("round").first.locator("summary").first.click()
    expect(chat.trace.locator(".exchange").first).not_to_contain_text('"name": "get_quote"')
    expect(chat.trace.locator(".exchange").first).to_contain_text('"name": "list_rooms"')


@pytest.mark.soak
def test_a_bad_edit_keeps_what_was_typed(chat):
    chat.send(COMPOUND)
    part = chat.what_if(chat.steps("tool_result").first).locator('[data-change="output"]')
    part.locator("summary").click()
    expect(part.get_by_role("button")).to_be_in_viewport(ratio=0.9)
    part.locator("textarea").fill('{"price_cents": 9000,\n}')
    part.get_by_role("button").click()
    expect(chat.page.get_by_role("dialog").get_by_test_id("notice")).to_contain_text("línea 2")
    expect(part.locator("textarea")).to_have_value('{"price_cents": 9000,\n}')
    expect(part.locator("textarea")).to_be_in_viewport(ratio=0.9)


@pytest.mark.soak
def test_a_lessons_notes_wait_for_its_ending(server, open_chat):
    chat = open_chat(server, "/lessons/cap-answers")
    chat.page.locator('#run [name="mode"]').select_option("human")
    chat.page.get_by_test_id("run-lesson").click()
    expect(chat.page.get_by_test_id("model-form")).to_be_visible()
    expect(chat.page.get_by_text("En qué fijarse")).to_be_hidden()
    chat.reply("No lo sé.")
    expect(chat.page.get_by_text("En qué fijarse")).to_be_visible()


def test_a_person_is_the_model_on_a_phone(server, open_chat):
    chat = open_chat(server, **PHONE)
    chat.be_the_model()
    chat.send("Quiero Focus mañana a las 10, y ¿puedo traer invitados?")
    form = chat.page.get_by_test_id("model-form")
    expect(form).to_contain_text("traer invitados")
    chat.reply(calls=[("book_room", {"room": "Focus", "start": "2026-03-05T10:00"})])
    expect(form).to_contain_text("hours: Field required")

    chat.page.reload()
    slot = {"room": "Focus", "start": "2026-03-05T10:00", "hours": 2}
    form.get_by_role("button", name="handoff_to_policy_agent").click()
    form.get_by_label("reason").fill("Una norma")  # the question is filled in already
    form.get_by_role("button", name="list_rooms").click()
    form.get_by_label("Quitar esta llamada").last.click()
    chat.page.reload()
    expect(form.get_by_test_id("call")).to_have_count(1)
    expect(form.get_by_label("reason")).to_have_value("Una norma")
    chat.reply(calls=[("book_room", slot)])
    chat.expect_handoff("policy_agent")
    expect(form.get_by_test_id("call")).to_have_count(0)
    expect(chat.card).to_have_count(0)
    chat.reply("Sí: hasta 77 invitados.")
    chat.expect_figure("77 invitados", "unbacked")
    chat.confirm()
    expect(chat.receipt).to_contain_text("Focus")

    chat.send("Borra todo")
    chat.reply(calls=[("run_sql", {"query": "DELETE FROM bookings"})])
    chat.expect_outcome("blocked")
    assert chat.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.soak
def test_the_presenter_steps_through_the_code_and_forks(server, open_chat):
    chat = open_chat(server, "/lessons/handoff-works")
    page = chat.page
    page.get_by_test_id("present-lesson").click()
    page.get_by_test_id("show-code").click()
    code = page.get_by_test_id("code")
    for line in ("ask_model", "record_reply", "run_calls"):
        page.get_by_test_id("next").click()
        expect(code.locator("mark").first).to_contain_text(line)

    page.get_by_test_id("show-code").click()
    chat.what_if(chat.steps("tool_result")).locator('[value="value"]').click()
    expect(chat.trace.locator(".differs")).to_contain_text("9000")
    page.keyboard.press("End")
    expect(chat.messages).to_contain_text("4500")
    expect(page.get_by_test_id("parent")).to_contain_text("aún no se ha revelado")

    page.go_back()
    expect(page.get_by_test_id("position")).to_have_text("paso 4")
    expect(chat.steps().last).to_contain_text("6000")
    page.keyboard.press("End")
    chat.expect_outcome("answered")
    chat.what_if(chat.steps("tool_result").first).locator('[value="value"]').click()
    expect(chat.trace.locator(".differs")).to_contain_text("9000")
    page.keyboard.press("End")
    expect(page.get_by_test_id("parent")).to_contain_text("3000")
    for answer in ("4500 centavos", "3000 centavos"):
        expect(page.locator(".prose").get_by_text(answer)).to_be_in_viewport()
    page.get_by_test_id("original").click()
    expect(chat.steps().last).to_contain_text("6000")
