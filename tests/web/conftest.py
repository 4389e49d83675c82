import re

import pytest

from reservo import create_app
from reservo.settings import load_settings


@pytest.fixture
def app(tmp_path):
    app = create_app(
        load_settings(data_dir=tmp_path, now="2026-03-04T09:00", timezone="UTC", pace=0)
    )
    yield app
    app.extensions["reservo"].close()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def ask(client):
    """Sends a first message, waits for the answer, and returns the conversation's address."""

    def send(text):
        url = re.search(r'hx-post="(/c/\w+)/messages"', client.get("/").text)[1]
        assert client.post(f"{url}/messages", data={"text": text}).status_code == 303
        assert "event: done" in client.get(f"{url}/stream").text
        return url

    return send
