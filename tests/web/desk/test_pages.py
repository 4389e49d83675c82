import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from reservo.testing import Server
from tests.web.desk.site import PASSWORD, WEDNESDAY, link_in


@pytest.fixture
def real(first_link, tmp_path):
    with Server(tmp_path, access="accounts", now=None) as server:
        yield server


def choose_password(page):
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=again]").fill(PASSWORD)
    page.get_by_test_id("set-password").dblclick(delay=20)
    expect(page.get_by_test_id("composer")).to_be_visible()


def invite_luis(page, url):
    page.goto(f"{url}/staff")
    form = page.get_by_test_id("new-member")
    form.locator("[name=name]").fill("Luis Paredes")
    form.locator("[name=login]").fill("luis@example.org")
    form.get_by_role("button").dblclick(delay=20)
    link = link_in(page.get_by_test_id("link").inner_text())
    page.locator("summary", has_text="Luis").click()
    return link


@pytest.mark.soak
@pytest.mark.parametrize("signs_out", [True, False], ids=["signed out", "sign-in lapsed"])
def test_a_draft_never_reaches_the_next_member(real, first_link, open_chat, signs_out):
    chat = open_chat(real, first_link)
    page = chat.page
    choose_password(page)
    link = invite_luis(page, real.url)
    chat.open().composer.fill("Algo privado")
    expect(chat.open().composer).to_have_value("Algo privado")
    if signs_out:
        page.get_by_test_id("sign-out").click()
        expect(page).to_have_url(f"{real.url}/sign-in")
        assert "privado" not in page.evaluate("JSON.stringify(sessionStorage)")
    else:
        page.context.clear_cookies()
    page.goto(real.url + link)
    choose_password(page)
    page.wait_for_load_state()
    expect(chat.composer).to_have_value("")


def test_a_member_is_invited_books_and_is_sent_out_when_disabled(real, first_link, open_chat):
    rosa = open_chat(real, first_link).page
    choose_password(rosa)
    luis = open_chat(real, invite_luis(rosa, real.url))
    choose_password(luis.page)
    expect(luis.page.get_by_test_id("account")).to_have_text("Luis Paredes Salir")
    luis.send(f"Reserva Focus el {WEDNESDAY} de 10 a 12")
    luis.confirm()
    expect(luis.receipt).to_contain_text("$50.00")

    luis.page.wait_for_load_state("networkidle")
    luis.composer.fill("Hola")
    rosa.on("dialog", lambda dialog: dialog.accept())
    rosa.get_by_role("button", name="Desactivar").click()
    expect(rosa.get_by_text("Desactivado")).to_be_visible()
    luis.page.keyboard.press("Enter")
    expect(luis.page).to_have_url(f"{real.url}/sign-in")
    assert real.output.count("\n") == 1  # only its address: no message, login or link


@pytest.mark.soak
@pytest.mark.parametrize(
    ("width", "height", "theme", "lang"), [(390, 844, "dark", "es"), (1280, 720, "light", "en")]
)
def test_the_pages_are_accessible_and_fit(real, first_link, open_chat, width, height, theme, lang):
    size = {"width": width, "height": height}
    page = open_chat(real, first_link, viewport=size, color_scheme=theme, locale=lang).page

    def check():
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    check()
    choose_password(page)
    invite_luis(page, real.url)
    check()
    page.goto(real.url)
    if width < 1100:
        page.locator("[data-show=menu]").click()
    page.get_by_test_id("sign-out").click()
    page.locator("[name=login]").fill("rosa")
    page.locator("[name=password]").fill("wrong")
    page.get_by_test_id("sign-in").click()
    expect(page.get_by_test_id("notice")).to_be_visible()
    check()
