"""Conversations too long for one read or one page."""

import re

from reservo.conversations.store import records
from reservo.web.chat import stream, views


def test_a_page_offers_earlier_turns_up_to_its_limit_and_then_the_download(
    client, ask, monkeypatch
):
    monkeypatch.setattr(views, "MOST_TURNS", 2)
    url = ask("Hola")
    for text in ("¿Qué salas hay?", "Gracias"):
        client.post(f"{url}/messages", data={"text": text})
        client.get(f"{url}/stream").get_data()

    def earlier_and_turns(asked):
        page = client.get(f"{url}?turns={asked}").text
        return re.search(r'"earlier"><a href="(.*?)"', page)[1], page.count('"said mine"')

    assert earlier_and_turns(1) == ("?turns=3", 1)
    assert earlier_and_turns(999) == (f"{url}/export.html", 2)


def test_reading_in_pieces_gives_each_event_once(app, ask, monkeypatch):
    db, conversation_id = app.extensions["reservo"].db, ask("Cotiza Focus pro 3h")[3:]
    with db.read() as connection:
        whole = records.read_events(connection, conversation_id)
    for size in (1, 3, len(whole)):
        monkeypatch.setattr(records, "EVENTS_A_READ", size)
        assert list(records.each_event(db, conversation_id)) == whole
        assert list(records.each_event(db, conversation_id, 2, 7)) == whole[1:7]


def test_a_reader_far_behind_gets_each_step_once_in_pieces(client, ask, monkeypatch):
    url = ask("Cotiza Focus pro 3h. Además, ¿qué pasa si no me presento?")
    whole = client.get(f"{url}/stream").text
    monkeypatch.setattr(stream, "EVENTS_A_MESSAGE", 5)
    pieces = client.get(f"{url}/stream").text
    assert re.findall(r"(?m)^id: (\d+)", pieces)[:2] == ["5", "10"]
    for mark in (r'data-seq="\d+"', r'data-at="\d+"'):
        assert re.findall(mark, pieces) == re.findall(mark, whole) != []


def test_a_page_far_behind_is_loaded_afresh(client, ask, monkeypatch):
    url, htmx = ask("Cotiza Focus pro 3h"), {"HX-Request": "true"}
    assert "HX-Redirect" not in client.get(f"{url}/updates?after=1", headers=htmx).headers
    monkeypatch.setattr(views, "MOST_BEHIND", 3)
    assert client.get(f"{url}/updates?after=1", headers=htmx).headers["HX-Redirect"] == url
