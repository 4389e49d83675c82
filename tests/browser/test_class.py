"""A presenter and the phones that follow."""

import psutil
import pytest
from playwright.sync_api import expect

from reservo.testing import Server
from tests.browser.words import seqs

SMALL_PHONE = {"viewport": {"width": 360, "height": 740}}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def part(chat, test_id):
    return chat.page.get_by_test_id(test_id)


def vote(phone, words):
    choice = part(phone, "vote").filter(has_text=words).first
    choice.click()
    expect(choice).to_have_attribute("aria-pressed", "true")


def expect_total(chat, test_id, total):
    expect(part(chat, test_id)).to_have_attribute("data-total", str(total))


def expect_verdicts(phones, *right):
    for phone, holds in zip(phones, right, strict=True):
        expect(part(phone, "my-vote")).to_have_attribute("data-holds", str(holds).lower())


def smallest_text(chat):
    return chat.page.locator("main *, #question *").evaluate_all(
        "all => Math.min(...all.map(element => parseFloat(getComputedStyle(element).fontSize)))"
    )


def test_a_whole_class(tmp_path, open_chat):
    with Server(tmp_path, allowed_hosts="class.test") as server:
        teacher = open_chat(server, server.presenter_url.removeprefix(server.url), **PROJECTOR)
        key = teacher.page.keyboard.press
        luz, sol, mar = phones = [open_chat(server, "/follow", **SMALL_PHONE) for _ in range(3)]
        expect(part(luz, "waiting")).to_be_visible()

        teacher.open("/lessons/handoff-invents")
        part(teacher, "present-lesson").click()
        expect_total(teacher, "audience", 3)
        for phone, index in [(luz, 0), (sol, 1), (mar, 1)]:
            part(phone, "vote").nth(index).click()
        expect_total(teacher, "votes", 3)
        expect(part(teacher, "share")).to_have_count(0)
        key("r")
        expect(part(luz, "share")).to_have_text(["1", "2", "0", "0"])
        part(mar, "vote").nth(2).click()
        expect(part(teacher, "share")).to_have_text(["1", "1", "1", "0"])
        mar.page.reload()
        expect(part(mar, "vote").nth(2)).to_have_attribute("aria-pressed", "true")

        key("ArrowRight")
        expect(part(luz, "vote")).to_have_count(0)
        key("v")
        for phone, words in [(luz, "get_quote"), (sol, "sin herramientas"), (mar, "get_quote")]:
            vote(phone, words)
        expect_total(teacher, "votes", 3)
        assert smallest_text(teacher) >= 20
        key("ArrowRight")
        expect_verdicts(phones, True, False, True)

        teacher.steps("round").locator("summary").click()
        teacher.steps("round").get_by_text("Prompt de sistema").click()
        expect(luz.steps("round").locator("pre").first).to_be_visible()
        key("ArrowRight")
        expect(teacher.steps("tool_result")).to_be_in_viewport()
        teacher.steps("round").locator("summary").first.click()
        expect(luz.steps("round").locator("pre")).to_have_count(0)
        key("c")
        expect(part(luz, "code").locator("mark").first).to_contain_text("run_calls")
        key("c")

        key("End")
        expect_verdicts(phones, False, False, True)
        assert seqs(luz) == seqs(teacher)
        expect(teacher.messages.locator('[data-figure="unbacked"]')).to_be_in_viewport(ratio=0.9)
        expect(part(teacher, "verdict-right")).to_be_in_viewport(ratio=0.9)
        mar.page.set_viewport_size({"width": 320, "height": 568})
        expect(mar.trace).to_be_hidden()
        assert mar.messages.bounding_box()["height"] > 200
        key("ArrowRight")
        for chat in (teacher, luz):
            expect(part(chat, "conclusion")).to_contain_text("la política dice 50%")
        assert smallest_text(teacher) >= 20

        teacher.open("/lessons")
        part(teacher, "compare-handoff").click()
        expect(part(sol, "column")).to_contain_text(["30%", "KeyError", "Handoff"])
        assert smallest_text(teacher) >= 20
        teacher.page.locator(".handoff summary").click()
        expect(sol.page.locator(".package")).to_be_in_viewport()

        luz.open("/challenges")
        part(luz, "nickname").fill("Luz")
        part(luz, "join").click()
        expect(part(luz, "join")).to_have_text("Cambiar")
        luz.page.get_by_role("link", name="El tope justo").click()
        luz.page.get_by_label("Tope de rondas", exact=True).fill("8")
        part(luz, "run-lesson").click()
        part(luz, "offer").click()
        teacher.open("/board")
        expect(part(teacher, "student").locator('[data-solved="1"]')).to_have_count(1)
        part(teacher, "stage-run").click()
        expect(mar.page.get_by_role("heading").first).to_have_text("Luz · El tope justo")
        teacher.page.get_by_label("Salir del modo presentador").click()
        expect(part(mar, "waiting")).to_be_visible()


@pytest.mark.soak
def test_a_follower_notices_silence_and_catches_up(tmp_path, open_chat):
    with Server(tmp_path, allowed_hosts="class.test") as server:
        teacher = open_chat(server, server.presenter_url.removeprefix(server.url))
        teacher.open("/lessons/handoff-works")
        part(teacher, "present-lesson").click()
        phone = open_chat(server, "/health", **SMALL_PHONE)
        phone.page.clock.install()
        phone.open("/follow")
        teacher.page.keyboard.press("ArrowRight")
        expect(phone.steps()).to_have_count(2)

        process = psutil.Process(server.process.pid)
        process.suspend()
        try:
            with phone.page.expect_request("**/follow/stream"):
                phone.page.clock.fast_forward(11_000)
            expect(phone.notice).to_be_visible()
        finally:
            process.resume()
        teacher.page.keyboard.press("End")
        phone.expect_outcome("answered")
        expect(phone.notice).to_have_count(0)

        teacher.page.context.set_offline(True)
        teacher.page.keyboard.press("Home")
        expect(teacher.notice).to_be_visible()
        teacher.page.context.set_offline(False)
        expect(teacher.notice).to_have_count(0)


@pytest.mark.soak
def test_going_back_pauses_the_play(server, open_chat):
    chat = open_chat(server, "/lessons/handoff-works")
    part(chat, "present-lesson").click()
    part(chat, "play").click()
    expect(chat.steps("round")).not_to_have_count(0)
    chat.page.keyboard.press("ArrowLeft")
    expect(part(chat, "play")).to_have_attribute("aria-pressed", "false")


@pytest.mark.soak
def test_a_comparison_takes_no_fourth_tick(server, open_chat):
    chat = open_chat(server, "/compare?" + "&".join(["lesson=handoff-works"] * 3))
    chat.open("/compare?lesson=handoff-invents")
    chat.open("/lessons/handoff-works")
    chat.page.get_by_text("Compara hasta tres").click()
    unticked = chat.page.get_by_role("checkbox", checked=False)
    expect(unticked).to_have_count(2)
    chat.page.get_by_role("checkbox").first.check()
    expect(unticked).to_be_disabled()


@pytest.mark.soak
def test_a_ballot_fits_the_smallest_phone_and_a_reply_form_the_projector(classroom, open_chat):
    teacher = open_chat(classroom, classroom.presenter_url.removeprefix(classroom.url), **PROJECTOR)
    teacher.open("/lessons/handoff-works")
    part(teacher, "present-lesson").click()
    phone = open_chat(classroom, "/follow", viewport={"width": 320, "height": 568})
    footer = part(phone, "prediction").get_by_role("status")
    vote(phone, "3")
    expect(footer).to_be_in_viewport(ratio=1)
    for test_id in ("next", "ask-class"):
        part(teacher, test_id).click()
    vote(phone, "get_quote")
    expect(footer).to_be_in_viewport(ratio=1)

    teacher.page.keyboard.press("End")
    teacher.what_if(teacher.steps("tool_result").first).locator('[value="human"]').click()
    form = part(teacher, "model-form")
    expect(form).to_be_in_viewport(ratio=0.99)
    form.get_by_role("button", name="book_room").click()
    expect(part(teacher, "reply")).to_be_in_viewport(ratio=0.99)
    part(teacher, "original").click()
