import re

import pytest
from playwright.sync_api import expect

from reservo.testing import ChatPage


def rooms(chat):
    chat.page.get_by_role("button", name="Salas", exact=True).click()
    return chat.page.get_by_test_id("grid"), chat.page.get_by_test_id("my-bookings")


def test_quote_ask_book_move_and_cancel_late(chat):
    grid, mine = rooms(chat)
    chat.send("cotiza focus mañana de 10 a 13")
    chat.expect_answer("$60.00")
    chat.send("y que pasa si no llego?")
    chat.expect_figure("$30.00", "derived")
    chat.send("vale, resérvala")
    for part in ("Jueves 5 de marzo de 2026", "10:00–13:00", "UTC", "$60.00", "$15.00", "$30.00"):
        expect(chat.card).to_contain_text(part)
    expect(chat.card).not_to_contain_text(re.compile("reservada|confirmada"))
    expect(mine).not_to_contain_text("#24")

    chat.confirm()
    expect(chat.receipt).to_contain_text("Reserva #24 confirmada")
    expect(grid.locator('[data-booking="24"]')).to_have_attribute("rowspan", "6")
    chat.receipt.get_by_role("button", name="Ver el día").click()
    expect(grid.locator('[data-booking="24"]')).to_be_in_viewport(ratio=0.9)
    with chat.page.expect_download() as download:
        chat.receipt.get_by_role("link").click()
    assert "DTSTART:20260305T100000Z" in download.value.path().read_text(encoding="utf-8")

    chat.send("muévela a hoy a las 5 de la tarde")
    chat.confirm()
    expect(mine).to_contain_text("17:00–20:00")
    chat.click_and_wait(mine.get_by_role("button", name="Cancelar").first)
    expect(chat.card).to_contain_text(re.compile(r"Cargo por cancelar\s*\$15.00"))
    chat.send("sí")
    expect(chat.receipt).to_contain_text("Reserva #24 cancelada")
    expect(mine).not_to_contain_text("#24")


def test_a_taken_slot_offers_alternatives_one_click_each(chat):
    chat.send("Book Studio tomorrow from 4pm to 6pm")
    chat.click_and_wait(chat.page.get_by_test_id("alternative").filter(has_text="14:00–16:00"))
    expect(chat.card).to_contain_text("14:00–16:00")
    chat.expect_answer("card")
    chat.send("Sí, pero a las 11")
    expect(chat.card).to_contain_text("11:00–13:00")
    expect(chat.page.get_by_test_id("confirm")).to_have_count(1)
    chat.decline()
    expect(chat.card).to_have_attribute("data-state", "declined")


@pytest.mark.soak
def test_a_free_slot_drafts_its_request(chat):
    grid, _ = rooms(chat)
    grid.get_by_role("button", name="Studio el 2026-03-04 de 11:00").click()
    expect(chat.composer).to_have_value("Reserva Studio el 2026-03-04 de 11:00 a 12:00")
    chat.composer.press("Enter")
    expect(chat.card).to_contain_text("11:00–12:00")


@pytest.mark.soak
def test_confirming_in_two_tabs_books_once(chat):
    chat.send("Una sala para 5 mañana de 10 a 12")
    other = ChatPage(chat.page.context.new_page(), "").open(chat.page.url)
    chat.confirm()
    other.confirm()
    expect(other.notice).to_contain_text("en otra ventana (aceptada)")
    expect(other.page.get_by_test_id("receipt")).to_have_count(1)
    expect(rooms(other)[1].get_by_role("listitem")).to_have_count(3)


@pytest.mark.soak
def test_staff_mark_a_no_show_and_the_sample_can_be_reset(chat):
    grid, _ = rooms(chat)
    chat.click_and_wait(grid.get_by_test_id("no-show"))
    expect(chat.card).to_contain_text("$20.00")
    chat.expect_booking(15, status="confirmed")
    chat.confirm()
    expect(rooms(chat)[0]).to_contain_text("No vino: $20.00")
    chat.page.on("dialog", lambda dialog: dialog.accept())
    chat.page.get_by_test_id("reset").click()
    expect(grid.get_by_test_id("no-show")).to_be_visible()


@pytest.mark.soak
def test_another_member_has_their_own_price_and_sees_no_names(chat):
    grid, mine = rooms(chat)
    chat.page.get_by_label("Miembro").select_option(label="Luis Paredes (basic)")
    chat.page.get_by_test_id("switch-member").click()
    expect(mine).to_contain_text("#17")
    expect(grid).not_to_contain_text("Diego")
    chat.send("Reserva Focus mañana de 10 a 13")
    expect(chat.card).to_contain_text("$75.00")


def test_a_booking_can_be_made_by_keyboard_alone(chat):
    keyboard = chat.page.keyboard
    keyboard.type("Una sala para 5 mañana de 10 a 12\n")
    chat.expect_outcome("awaiting_confirmation")
    keyboard.press("Shift+Tab")
    keyboard.press("Shift+Tab")
    expect(chat.page.get_by_test_id("confirm")).to_be_focused()
    keyboard.press("Enter")
    expect(chat.receipt).to_contain_text("Studio")
    expect(chat.composer).to_be_focused()


@pytest.mark.soak
def test_going_back_to_a_chat_goes_back_to_its_member(chat):
    chat.send("Hola")
    anas = chat.page.url
    rooms(chat)
    chat.page.get_by_label("Miembro").select_option(label="Luis Paredes (basic)")
    chat.page.get_by_test_id("switch-member").click()
    expect(chat.page.get_by_test_id("my-bookings")).to_contain_text("#17")
    chat.page.goto(anas)
    expect(rooms(chat)[1]).to_contain_text("#20")


@pytest.mark.soak
def test_the_grid_completes_a_move_and_never_wipes_what_was_typed(chat):
    grid, mine = rooms(chat)
    chat.page.get_by_test_id("day").fill("2026-03-11")
    expect(grid).to_have_attribute("data-date", "2026-03-11")
    chat.page.get_by_label("Día siguiente").click()
    expect(chat.page.get_by_test_id("day")).to_have_value("2026-03-12")
    expect(grid).to_have_attribute("data-date", "2026-03-12")
    mine.get_by_role("button", name="Mover").first.click()
    for hour in ("09:00", "11:00"):
        grid.get_by_role("button", name=f"Studio el 2026-03-12 de {hour}").click()
    expect(chat.composer).to_have_value("Mueve la reserva #20 a Studio el 2026-03-12 a las 11:00")
    chat.click_and_wait(chat.page.get_by_test_id("send"))
    expect(chat.card).to_contain_text("11:00–13:00")

    chat.composer.fill("Una duda")
    chat.click_and_wait(mine.get_by_role("button", name="Cancelar").first)
    expect(chat.card).to_contain_text("¿Cancelo la reserva #20?")
    chat.page.get_by_label("Reservar para").select_option(label="Luis Paredes")
    grid.get_by_role("button", name="Focus el 2026-03-12 de 09:00").click()
    request = "Reserva Focus el 2026-03-12 de 09:00 a 10:00 para Luis Paredes"
    expect(chat.composer).to_have_value(f"Una duda\n{request}")


@pytest.mark.soak
def test_staff_cancel_anothers_booking_from_the_grid_through_a_card(chat):
    grid, _ = rooms(chat)
    grid.get_by_role("button", name="Marta Quiroga").click()
    sheet = chat.page.get_by_role("dialog")
    chat.click_and_wait(sheet.get_by_role("button", name="Cancelar", exact=True))
    expect(chat.card).to_contain_text("Boardroom · Marta Quiroga")
    chat.confirm()
    expect(chat.receipt).to_contain_text("Hecho por Ana Torres")
    expect(chat.page.get_by_test_id("fees")).to_contain_text("Último cambio de Ana Torres")
