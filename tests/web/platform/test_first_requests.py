from sqlalchemy import func, select

from reservo.conversations.store import records
from reservo.coworking.store import SpaceStore
from reservo.db.schema import spaces


def test_a_request_that_loses_the_race_to_make_the_space_uses_the_winners(app, ask, monkeypatch):
    ask("Hola")
    monkeypatch.setattr(SpaceStore, "exists", lambda store: False)
    url = ask("Cotiza Focus pro 3h")
    with app.extensions["reservo"].db.read() as connection:
        assert connection.scalar(select(func.count()).select_from(spaces)) == 1
        assert records.read_events(connection, url[3:])[-1].outcome == "answered"


def test_adding_a_conversation_again_gives_the_first(app, ask):
    conversation_id = ask("Hola")[3:]
    with app.extensions["reservo"].db.write() as connection:
        first = records.find(connection, conversation_id)
        rival = records.Conversation(first.space_id, "rival", 2, "scripted", "en", first.id)
        assert records.add(connection, rival) == first
