import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from reservo.engine.events import Delta, Guard
from reservo.testing.messages_api import call, held, http_error, say, stalled
from tests.models.chat import Chat

while_waiting = pytest.mark.parametrize("before_headers", [True, False], ids=["headers", "pings"])

UNDER_GEVENT = """
from gevent import monkey
monkey.patch_all()
import sys, threading
from gevent.fileobject import FileObjectThread
from reservo.engine import Agent, Run, run_agents
from reservo.models.claude.model import Claude

stdin = FileObjectThread(sys.stdin)
agent = Agent("booking", "Book rooms.")
run = Run({agent.name: agent}, Claude("claude-sonnet-5", *sys.argv[1:]))
threading.Thread(target=lambda: (stdin.readline(), run.stop.set())).start()
print(list(run_agents(run, agent, "Hola"))[-1].outcome, flush=True)
stdin.readline()
"""


@while_waiting
def test_stop_closes_the_connection(api, chat, before_headers):
    steps = chat.start(call("get_quote"), stalled(say("Hola."), before_headers=before_headers))
    streaming = threading.Event()

    def consume():
        for step in steps:
            if isinstance(step, Delta):
                streaming.set()
        return step

    with ThreadPoolExecutor() as pool:
        running = pool.submit(consume)
        assert api.wait_for_hold() and (before_headers or streaming.wait(10))
        chat.run.stop.set()
        assert api.wait_for_disconnect()
    ending = running.result()
    assert (ending.outcome, ending.data) == ("stopped", {} if before_headers else {"billed": True})
    assert chat.goes_on()


@pytest.mark.soak
@while_waiting
def test_stop_closes_the_connection_under_gevent(api, before_headers):
    api.queue(stalled(say("Hola."), before_headers=before_headers))
    command = [sys.executable, "-c", UNDER_GEVENT, api.key, api.url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert api.wait_for_hold(60)
        child.stdin.write(b"stop\n")
        child.stdin.flush()
        assert api.wait_for_disconnect()
        assert child.stdout.readline().strip() == b"stopped"
        assert child.poll() is None


@while_waiting
def test_the_deadline_closes_the_connection(api, chat, before_headers):
    assert chat.goes_on()
    ending = chat.ask(stalled(say("Hola."), before_headers=before_headers), run_seconds=1)
    assert (ending.outcome, ending.reason) == ("budget", "time_limit")
    assert api.wait_for_disconnect()
    assert chat.goes_on()


def test_stop_ends_the_wait_for_a_retry(api, chat):
    for step in chat.start(http_error(429, retry_after=100)):
        if isinstance(step, Guard):
            chat.run.stop.set()
    assert (step.outcome, len(api.requests)) == ("stopped", 1)


def test_a_reader_that_leaves_closes_only_its_own_connection(api, chat):
    release, other = threading.Event(), Chat(api)
    other.model = chat.model
    staying = other.start(held(say("Sigo aquí."), release))
    assert any(isinstance(step, Delta) for step in staying)
    leaving = chat.start(stalled(say("Hola.")))
    assert any(isinstance(step, Delta) for step in leaving)
    leaving.close()
    assert api.wait_for_disconnect()
    release.set()
    assert list(staying)[-1].outcome == "answered"
    assert other.last(Guard) == []
