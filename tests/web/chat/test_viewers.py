"""A viewer gets each stored step once, whether or not this process holds the run's turn."""

import re
import threading
from contextlib import ExitStack

import pytest

from reservo import create_app
from reservo.conversations.store import records
from reservo.engine import Reply
from reservo.settings import load_settings
from reservo.web.chat import stream

HTMX = {"HX-Request": "true"}
URL = f"/c/{'a' * 24}"


class Waiting:
    name = "waiting"

    def __init__(self):
        self.may_answer = threading.Event()

    def stream(self, request):
        yield from ()
        self.may_answer.wait(10)
        return Reply([{"type": "text", "text": "Aquí estoy."}], "end_turn")


@pytest.fixture
def model():
    model = Waiting()
    yield model
    model.may_answer.set()


@pytest.fixture
def clients(tmp_path, model, monkeypatch):
    """One browser at two servers of one database. The first has a run that awaits the model."""
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.05)
    with ExitStack() as stack:
        apps = [create_app(load_settings(data_dir=tmp_path), model=model) for _ in range(2)]
        for app in apps:
            stack.callback(app.extensions["reservo"].close)
        here, elsewhere = (app.test_client() for app in apps)
        here.post(f"{URL}/messages", data={"text": "Hola"})
        cookie = here.get_cookie(apps[0].config["SESSION_COOKIE_NAME"])
        elsewhere.set_cookie(cookie.key, cookie.value)
        yield {"here": here, "elsewhere": elsewhere}


def watch(client, then):
    """The whole stream, where `then` happens after its first message."""
    messages = client.get(f"{URL}/stream").response
    first = next(messages)
    meanwhile = threading.Thread(target=then)  # this thread is inside the stream's request
    meanwhile.start()
    meanwhile.join()
    return b"".join([first, *messages]).decode()


def steps(html):
    return sorted(re.findall(r'data-(?:seq|at)="\d+"', html))


def test_a_run_in_this_process_is_watched_without_reading_it_back(clients, model, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(stream, "HEARTBEAT_SECONDS", 10)
        patch.delattr(records, "each_event")
        seen = watch(clients["here"], then=model.may_answer.set)
    assert "Aquí estoy." in seen and "event: done" in seen
    assert steps(seen) == steps(clients["here"].get(f"{URL}/stream").text) != []


def test_a_run_in_another_process_is_read_from_the_database(clients, model):
    seen = watch(clients["elsewhere"], then=model.may_answer.set)
    assert "Aquí estoy." in seen and "event: done" in seen
    assert steps(seen) == steps(clients["here"].get(f"{URL}/stream").text) != []


@pytest.mark.parametrize("stopper", ["here", "elsewhere"])
def test_a_stopped_runs_ending_arrives_though_its_turn_lacks_it(clients, stopper):
    seen = watch(clients["here"], then=lambda: clients[stopper].post(f"{URL}/stop"))
    assert "stopped" in seen and "event: done" in seen
    assert steps(seen) == steps(clients["elsewhere"].get(f"{URL}/stream").text) != []


def test_a_new_message_is_shown_while_the_run_stopped_elsewhere_lingers(clients):
    clients["elsewhere"].post(f"{URL}/stop")
    sent = clients["here"].post(f"{URL}/messages", data={"text": "Otra cosa"}, headers=HTMX)
    assert "Hola" in sent.text and "Otra cosa" in sent.text


def test_a_page_from_before_the_running_turn_gets_the_earlier_one_too(clients):
    clients["here"].post(f"{URL}/stop")
    clients["here"].post(f"{URL}/messages", data={"text": "Otra cosa"})
    update = clients["here"].get(f"{URL}/updates?after=1", headers=HTMX).text
    assert "stopped" in update and "Otra cosa" in update
