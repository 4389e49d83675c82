import pytest
from playwright.sync_api import expect

from reservo.testing import ChatPage


@pytest.mark.soak
def test_a_window_that_is_behind_changes_nothing_and_loses_nothing(chat):
    chat.send("Reserva Focus mañana de 10 a 12")
    chat.page.evaluate("document.getElementById('catch-up').remove()")  # both stay in view
    other = ChatPage(chat.page.context.new_page(), chat.page.url).open("")
    other.send("Cancela la reserva #22")
    chat.composer.fill("sí")
    chat.page.get_by_test_id("send").click()
    expect(chat.messages).to_contain_text("otra ventana")
    expect(chat.card).to_have_attribute("data-state", "pending")
    expect(chat.receipt).to_have_count(0)

    other.page.on("dialog", lambda dialog: dialog.accept())
    other.page.get_by_test_id("history").get_by_role("button").click()
    expect(other.steps()).to_have_count(0)
    chat.composer.fill("¿Sigues ahí?")
    chat.page.get_by_test_id("send").click()
    expect(chat.notice).to_contain_text("ya no existe")
    expect(chat.composer).to_have_value("¿Sigues ahí?")
    chat.notice.get_by_role("link", name="Nueva conversación").click()
    expect(chat.steps()).to_have_count(0)
    expect(chat.composer).to_have_value("¿Sigues ahí?")
