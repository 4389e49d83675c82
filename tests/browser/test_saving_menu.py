import pytest
from playwright.sync_api import expect

from tests.browser.words import COMPOUND


@pytest.mark.soak
def test_the_menu_fits_a_small_phone_downloads_and_says_why_not(server, open_chat):
    chat = open_chat(server, viewport={"width": 320, "height": 568})
    page, menu = chat.page, chat.page.get_by_test_id("downloads")
    chat.send(COMPOUND)
    expect(page.get_by_test_id("suggestion")).to_have_count(0)  # the home page's are gone

    menu.locator("summary").click()
    expect(menu.get_by_role("link")).to_have_count(4)
    expect(menu.locator(".card")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.keyboard.press("Escape")
    expect(menu.locator(".card")).to_be_hidden()

    menu.locator("summary").click()
    with page.expect_download() as saved:
        page.get_by_test_id("save-test").click()
    assert saved.value.suggested_filename.startswith("test_cotiza_focus")
    assert 'chat.expect_handoffs("policy_agent")' in saved.value.path().read_text("utf-8")
    expect(menu.locator(".card")).to_be_hidden()

    chat.open().be_the_model()
    chat.send("Hola")
    menu.locator("summary").click()
    page.get_by_test_id("save-task").click()
    expect(page.get_by_text("su ejecución no ha terminado")).to_be_visible()
