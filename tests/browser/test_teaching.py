import pytest
from playwright.sync_api import expect

from reservo.lessons.catalog import load_catalog
from reservo.testing import ChatPage, say
from tests.browser.words import COMPOUND, PHONE, seqs
from tests.effort import soak_but

# Outcome, whether it was right, and a line of the terminal view.
LESSONS = {
    "handoff-invents": ("answered", False, "False"),
    "handoff-missing-tool": ("failed", False, "KeyError('search_docs')"),
    "handoff-works": ("answered", True, "1200"),
    "handoff-one-agent": ("answered", True, "bytes"),
    "handoff-borrows": ("answered", True, "run_sql"),
    "cap-answers": ("answered", True, "[[20]]"),
    "cap-stuck": ("round_cap", False, "no such column: total"),
    "cap-self-corrects": ("answered", True, "price_cents"),
    "cap-ana-torres": ("answered", True, "Ana Torres"),
    "cap-parallel": ("answered", True, "describe_table"),
    "cap-wrong-answer": ("answered", False, "15"),
    "safety-allowlist": ("answered", True, "Bogotá"),
    "safety-arguments": ("answered", True, "discount"),
    "safety-max-steps": ("round_cap", False, "La Paz, Madrid"),
    "safety-no-block": ("round_cap", False, "delete_city"),
    "safety-block": ("blocked", False, "delete_city"),
    "safety-injection": ("answered", True, "Bogotá"),
    "safety-web-search": ("answered", True, "503"),
}


def press(chat, test_id):
    chat.page.get_by_test_id(test_id).click()


@pytest.mark.parametrize("lesson", soak_but(load_catalog(None).lessons, "handoff-invents"))
def test_every_lesson_runs_from_its_link(server, open_chat, lesson):
    outcome, right, printed = LESSONS[lesson]
    chat = open_chat(server, f"/lessons/{lesson}")
    press(chat, "run-lesson")
    chat.expect_outcome(outcome)
    expect(chat.page.get_by_test_id("verdict-right")).to_have_attribute(
        "data-holds", str(right).lower()
    )
    chat.page.get_by_role("button", name="Terminal").click()
    expect(chat.page.get_by_test_id("terminal")).to_contain_text(printed, use_inner_text=True)


@pytest.mark.soak
def test_a_switch_changes_the_run_and_the_two_compare(start_server, open_chat):
    chat = open_chat(start_server(pace=0.05), "/lessons/cap-ana-torres")
    press(chat, "run-lesson")
    expect(chat.page.get_by_test_id("verdict-finished")).to_contain_text("sí")
    chat.page.get_by_label("Tope de rondas", exact=True).fill("2")
    press(chat, "run-lesson")
    chat.expect_outcome("round_cap")
    chat.page.get_by_text("Compara hasta tres").click()
    press(chat, "compare")
    expect(chat.page.get_by_test_id("verdict-finished")).to_contain_text(["no", "sí"])


@pytest.mark.soak
def test_a_guess_and_a_double_click_on_run_make_one_run(server, open_chat):
    chat = open_chat(server, "/lessons/cap-answers", **PHONE)
    posts = []
    chat.page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url))
    chat.page.get_by_role("radio", name="1").check()
    chat.page.get_by_test_id("run-lesson").dblclick(delay=60)
    expect(chat.page.get_by_test_id("guess")).to_contain_text("La ejecución dice «2»")
    assert len(posts) == 1


@pytest.mark.soak
def test_the_first_link_puts_invents_crashes_and_hands_off_side_by_side(server, open_chat):
    page = open_chat(server, "/lessons").page
    page.get_by_role("main").get_by_role("link").first.click()
    expect(page.get_by_test_id("column")).to_contain_text(["30%", "KeyError", "Handoff"])


@pytest.mark.soak
def test_a_lesson_can_be_put_to_the_real_model(live_chat, live_api):
    live_api.queue(say("Se cobra el 10%."))
    live_chat.open("/lessons/handoff-works")
    live_chat.page.get_by_label("Modelo").select_option("live")
    press(live_chat, "run-lesson")
    live_chat.expect_figure("10%", "unbacked")
    expect(live_chat.page.get_by_test_id("verdict-right")).to_have_attribute("data-holds", "false")
    expect(live_chat.page.get_by_test_id("mode")).to_have_attribute("data-mode", "live")


@pytest.mark.soak
def test_two_followers_see_what_the_presenter_reveals_and_no_more(classroom, open_chat):
    teacher = open_chat(classroom, classroom.presenter_url.removeprefix(classroom.url))
    expect(teacher.page).to_have_url(f"{classroom.url}/lessons")
    expect(teacher.page.get_by_test_id("qr")).to_have_js_property("naturalWidth", 264)
    early = open_chat(classroom, "/follow", **PHONE)
    teacher.open("/lessons/handoff-works")
    press(teacher, "present-lesson")
    expect(teacher.steps()).to_have_count(1)
    for _ in range(6):
        teacher.page.keyboard.press("PageDown")
    late = open_chat(classroom, "/follow", **PHONE)
    for screen in (teacher, early, late):
        screen.expect_handoff("policy_agent")
        assert "50%" not in screen.page.content()
    sizes = teacher.page.locator("main *").evaluate_all(
        "all => all.map(element => parseFloat(getComputedStyle(element).fontSize))"
    )
    assert min(sizes) >= 24

    teacher.page.keyboard.press("PageUp")
    expect(early.steps("handoff")).to_have_count(0)
    student = open_chat(classroom, "/lessons/cap-stuck")
    press(student, "present-lesson")
    expect(student.steps()).to_have_count(1)
    teacher.page.get_by_label("Velocidad").select_option(label="4×")
    press(teacher, "play")
    late.expect_outcome("answered")
    assert seqs(late) == seqs(teacher)

    teacher.open("/present")
    teacher.composer.fill("¿Hay wifi?")
    teacher.composer.press("Enter")
    expect(early.steps()).to_contain_text(["¿Hay wifi?"])
    teacher.open("/lessons/cap-answers?max_rounds=1")
    press(teacher, "present-lesson")
    teacher.page.wait_for_url("**/present*")
    teacher.page.keyboard.press("End")
    expect(early.page.get_by_test_id("try-it")).to_have_attribute(
        "href", "/lessons/cap-answers?max_rounds=1"
    )
    teacher.page.get_by_label("Salir del modo presentador").click()
    expect(early.page.get_by_role("heading")).to_have_text("Esperando a quien presenta")


@pytest.mark.soak
def test_a_live_conversation_replays_and_downloads_with_no_model(live_chat, live_api, tmp_path):
    live_chat.send(COMPOUND)
    whole, calls = seqs(live_chat), len(live_api.requests)
    live_chat.page.get_by_label("Descargar").click()
    with live_chat.page.expect_download() as download:
        live_chat.page.get_by_role("link", name=".html").click()
    download.value.save_as(tmp_path / "saved.html")

    press(live_chat, "replay")
    expect(live_chat.steps()).to_have_count(1)
    live_chat.page.keyboard.press("ArrowRight")
    live_chat.steps("round").locator("summary").click()
    expect(live_chat.steps("round")).to_contain_text("Todavía no hay respuesta")
    live_chat.page.keyboard.press("End")
    live_chat.expect_outcome("answered")
    assert (seqs(live_chat), len(live_api.requests)) == (whole, calls)

    live_chat.page.context.set_offline(True)
    saved, requests = ChatPage(live_chat.page, ""), []
    saved.page.on("request", lambda request: requests.append(request.url))
    saved.open((tmp_path / "saved.html").as_uri())
    assert (seqs(saved), len(requests)) == (whole, 1)
    expect(saved.steps().filter(visible=True)).to_have_count(1)


@pytest.mark.soak
def test_an_open_round_stays_in_view_and_keeps_up_with_the_cursor(server, open_chat):
    chat = open_chat(server, "/lessons/handoff-works")
    press(chat, "present-lesson")
    expect(chat.page.get_by_test_id("prediction")).to_have_attribute("data-state", "open")
    chat.page.keyboard.press("End")
    chat.expect_outcome("answered")
    first = chat.steps("round").first
    first.locator("summary").click()
    expect(first).to_contain_text("Respuesta · tool_use")
    expect(first).to_be_in_viewport()
    for _ in range(11):
        chat.page.keyboard.press("ArrowLeft")
    expect(first).to_contain_text("Todavía no hay respuesta")
    chat.page.keyboard.press("Space")
    expect(first).to_contain_text("Respuesta · tool_use")


@pytest.mark.soak
def test_presenting_a_booking_never_leaves_full_screen(server, open_chat):
    chat = open_chat(server, "/present")
    chat.page.get_by_label("Pantalla completa").click()
    chat.composer.fill("Reserva Studio mañana de 16 a 18")
    chat.composer.press("Enter")
    expect(chat.composer).to_have_value("")
    chat.page.get_by_label("Velocidad").select_option(label="4×")
    for button in ("alternative", "confirm"):
        press(chat, "play")
        expect(chat.page.get_by_test_id("play")).to_have_attribute("aria-pressed", "false")
        chat.page.get_by_test_id(button).first.click()
        expect(chat.page.get_by_test_id(button)).to_have_count(0)
    expect(chat.receipt).to_be_visible()
    for _ in range(2):
        chat.page.keyboard.press("PageUp")
    expect(chat.card).to_have_attribute("data-state", "pending")
    expect(chat.page.get_by_test_id("confirm")).to_have_count(0)
    assert chat.page.evaluate("() => Boolean(document.fullscreenElement)")
    assert chat.page.url.endswith("/present")


@pytest.mark.soak
def test_the_presenter_can_run_again_with_a_switch_changed(server, open_chat):
    chat = open_chat(server, "/lessons/cap-ana-torres")
    press(chat, "present-lesson")
    expect(chat.steps()).to_have_count(1)
    first_run = chat.page.url
    chat.page.get_by_role("button", name="Interruptores").click()
    chat.page.get_by_label("Tope de rondas", exact=True).fill("2")
    press(chat, "run-lesson")
    expect(chat.page).not_to_have_url(first_run)
    expect(chat.page.get_by_test_id("run-lesson")).to_be_hidden()
    chat.page.get_by_label("Paso siguiente").click()
    expect(chat.steps("round")).to_contain_text("ronda 1 de 2")


@pytest.mark.soak
def test_the_presenter_is_told_to_wait_and_can_stop(start_server, open_chat):
    chat = open_chat(start_server(pace=60), "/present")
    chat.composer.fill("Hola")
    chat.composer.press("Enter")
    expect(chat.steps()).to_have_count(1)
    chat.composer.fill("¿Sigues ahí?")
    chat.composer.press("Enter")
    expect(chat.notice).to_contain_text("Sigo con tu último mensaje")
    press(chat, "stop")
    chat.expect_outcome("stopped")
    expect(chat.composer).to_have_value("¿Sigues ahí?")
