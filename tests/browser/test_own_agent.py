from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.test_agents_file import FILES


@pytest.mark.soak
def test_the_manuals_agent_is_played_confirmed_once_and_only_rehearsed_in_a_fork(
    start_server, open_chat, tmp_path
):
    rented = tmp_path / "rented.txt"
    code = FILES["lockers.py"].replace('"lockers.txt"', repr(str(rented)))
    Path(tmp_path, "lockers.py").write_text(code, encoding="utf-8")
    chat = open_chat(start_server(agents=tmp_path / "lockers.py", pace=0.05))
    page = chat.page

    expect(page.locator(".legend .agent")).to_have_text(
        ["Reservas", "Políticas", "Datos", "Web", "Locker"]
    )

    chat.send("I need a locker")
    chat.expect_handoff("locker_agent")
    chat.reply(calls=[("rent_locker", {"size": "<b>small</b>", "months": 2})])
    chat.reply("Please confirm.")
    expect(page.get_by_test_id("proposal")).to_contain_text("Rent a locker")
    expect(page.get_by_test_id("proposal")).to_contain_text("<b>small</b>")
    assert not rented.exists()

    page.get_by_test_id("confirm").dblclick()
    expect(page.get_by_test_id("receipt")).to_contain_text("At reception")
    expect(page.get_by_test_id("proposal")).to_have_attribute("data-state", "done")

    chat.fork(chat.steps("round").last, reply="Shall I?")
    chat.confirm()
    expect(page.get_by_test_id("receipt")).to_contain_text("rent_locker")
    assert rented.read_text() == "Ana Torres <b>small</b> 2\n"
