"""Downloads are really run: each task by the evaluator, and each test in a browser."""

import ast
import inspect
import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reservo import Chat, create_app
from reservo.conversations.store import records
from reservo.evaluation.tasks import load_tasks
from reservo.evaluation.trials import try_task
from reservo.lessons.in_tasks import lesson_setup
from reservo.settings import Settings, load_settings
from reservo.testing import MessagesServer, Server
from reservo.testing.messages_api import http_error
from reservo.web.chat.saving import python, views
from tests.effort import soak_but
from tests.web.chat import saved
from tests.web.chat.saved import BOOK, COMPOUND, MUTATIONS, Tab


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    (folder / "lockers.py").write_text(saved.LOCKERS)
    return folder


@pytest.fixture(scope="module")
def stand_in():
    with MessagesServer() as api:
        yield api


@pytest.fixture(scope="module")
def site(folder, stand_in):
    """Where the conversations are held. It can go live, and is not in UTC."""
    settings = load_settings(
        **{"ANTHROPIC_API_KEY": stand_in.key, "ANTHROPIC_BASE_URL": stand_in.url},
        **{"data_dir": folder, "agents": folder / "lockers.py", "mode": "live", "pace": 0},
        **{"now": "2026-03-04T09:00", "timezone": "America/Lima", "messages_per_minute": 1000},
    )
    app = create_app(settings)
    with closing(app.extensions["reservo"]):
        yield app


@pytest.fixture
def hold(site, stand_in):
    def held(conversation):
        client = site.test_client()
        with client.session_transaction() as session:
            session["mode"] = "scripted"
        takes_api = "api" in inspect.signature(conversation).parameters
        return conversation(client, *[stand_in] * takes_api)

    return held


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """Like `start_server`, but tests that ask for the same server share it."""
    started = {}
    with ExitStack() as running, MessagesServer() as api:

        def start(**options):
            if (key := repr(options)) not in started:
                server = Server(tmp_path_factory.mktemp("server"), **options)
                started[key] = running.enter_context(server)
            return started[key]

        yield start, api


@pytest.fixture
def run_test(folder, servers, open_chat):
    def run(tab, **changed):
        start, api = servers
        api.refusals.clear()
        api._queued.clear()
        path = download(tab, "test.py", folder)
        names = {"__file__": str(path)}
        exec(compile(path.read_bytes(), path, "exec"), names)
        (test,) = [value for name, value in names.items() if name.startswith("test_")]
        fixtures = [lambda **options: start(**options | changed), open_chat, api]
        test(*fixtures[: test.__code__.co_argcount])
        return path

    return run


def download(tab, name, folder):
    response = tab.client.get(f"{tab.url}/{name}")
    assert response.status_code == 200, response.text
    path = folder / response.headers["Content-Disposition"].split('"')[1]
    path.write_bytes(response.data)
    return path


def problems(path):
    with Chat(agents=path.with_name("lockers.py")) as chat:
        (task,) = load_tasks(path, own=chat.assistant.own.agents)
        return try_task(chat, task, lessons=lesson_setup).problems


@pytest.mark.parametrize("conversation", soak_but(saved.EVERY_KIND, saved.quote_and_book))
def test_the_task_and_the_test_pass_as_they_are(conversation, hold, folder, run_test):
    tab = hold(conversation)
    task = download(tab, "task.yaml", folder)
    assert problems(task) == []
    test = run_test(tab)
    assert ("is left out" in test.read_text()) == (conversation is saved.as_the_model)
    for check in (["check", "--select=E,F,W,I,B,UP,SIM,C4,RET,PLE"], ["format", "--diff"]):
        subprocess.run([sys.executable, "-m", "ruff", *check, "--isolated", test], check=True)


@pytest.mark.soak
@pytest.mark.parametrize("conversation", [saved.quote_and_book, saved.live])
@pytest.mark.parametrize(
    ("mutation", "in_the_task", "in_the_test"),
    [
        ("handoff", "handoff", "Wrong (handoffs|tools)"),
        ("figure", "$60.00", "Wrong figures"),
        ("booking", "The database lacks", "Wrong booking 24"),
    ],
)
def test_both_fail_when_the_product_changes(
    conversation, mutation, in_the_task, in_the_test, hold, folder, run_test, monkeypatch
):
    tab, mutant = hold(conversation), folder / f"wrong_{mutation}.py"
    task = download(tab, "task.yaml", folder)
    mutant.write_text(f"patch, AGENTS = setattr, []\n{MUTATIONS[mutation]}")
    with pytest.raises(AssertionError, match=in_the_test):
        run_test(tab, agents=mutant)
    exec(MUTATIONS[mutation], {"patch": monkeypatch.setattr})
    assert in_the_task in " ".join(problems(task))


@pytest.mark.soak
def test_a_chat_held_over_hours_in_a_space_made_days_before(
    tmp_path, folder, run_test, monkeypatch
):
    now, clock = [datetime(2026, 7, 1, 6, 30, 40, tzinfo=UTC)], Settings.clock

    class Moving(datetime):
        now = staticmethod(lambda zone: now[0])

    def wait(**time):
        now[0] += timedelta(**time)

    with monkeypatch.context() as patch:
        patch.setattr(Settings, "clock", lambda settings, fixed=None: clock(settings, now[0]))
        patch.setattr("reservo.engine.log.datetime", Moving)
        app = create_app(load_settings(data_dir=tmp_path, timezone="Asia/Kolkata", pace=0))
        Tab(client := app.test_client()).say("Hello")
        wait(days=2)
        tab = Tab(client).say("What are my bookings?", "Book Studio tomorrow from 10 to 11")
        wait(minutes=15, seconds=10)
        tab.click("confirm")
        wait(hours=13)
        tab.say("Book Studio tomorrow from 10 to 11").click("confirm")
    with closing(app.extensions["reservo"]):
        assert [decision["status"] for decision in tab.events("decision")] == ["expired", "done"]
        assert problems(download(tab, "task.yaml", folder)) == []
        run_test(tab)


def test_a_fork_that_left_a_confirmed_tool_unrun_is_replayed_as_a_fork(hold, folder):
    task = download(hold(saved.own_agent_forked), "task.yaml", folder)
    written = (folder / "lockers.py.txt").read_bytes()
    assert problems(task) == []
    assert (folder / "lockers.py.txt").read_bytes() == written


def test_what_cannot_be_replayed_is_left_out_or_refused(hold, stand_in, monkeypatch):
    def answers(tab):
        return [
            tab.client.get(f"{tab.url}/{name}", headers={"Accept-Language": "en"})
            for name in ("test.py", "task.yaml")
        ]

    def refused(tab, cause):
        assert [(a.status_code, cause in a.text) for a in answers(tab)] == [(409, True)] * 2

    stand_in.queue(http_error(400))
    refused(hold(lambda client: Tab(client, mode="live").say("Hi")), "no usable reply")
    refused(hold(lambda client: Tab(client, mode="human").say("Hi")), "has not finished")

    tab = hold(lambda client: Tab(client).say(COMPOUND, BOOK))
    Tab(tab.client).say(BOOK).click("confirm")
    for answer in answers(tab.click("confirm")):
        assert "another window" in " ".join(answer.text.replace("#", "").split())
        assert BOOK in answer.text
        assert "confirm(" not in answer.text

    monkeypatch.setattr(views, "MOST_MESSAGES", 1)
    refused(tab, "up to 1 messages")


def test_events_download_whole_and_only_for_their_owner(site, hold, monkeypatch):
    monkeypatch.setattr(records, "EVENTS_A_READ", 7)
    tab = hold(saved.quote_and_book).say(saved.AWKWARD)
    events = tab.client.get(f"{tab.url}/export.json").json["events"]
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert (events[-1]["type"], tab.events("user_message")[-1]["text"]) == (
        "finished",
        saved.AWKWARD,
    )
    for name in ("export.json", "test.py", "task.yaml"):
        assert site.test_client().get(f"{tab.url}/{name}").status_code == 404


TEXT = st.text(max_size=200) | st.text("\"'\\ \n#{}a\u202e", max_size=200)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(TEXT | st.sampled_from(["room", "from", "ﬁ"]), VALUES, max_size=3))
def test_any_value_is_written_as_itself(arguments):
    source = "\n".join(python.lines(python.call("dict", **arguments), indent=""))
    assert sum(isinstance(node, ast.Call) for node in ast.walk(ast.parse(source))) == 1
    assert eval(source) == arguments
    assert all(line.isprintable() for line in source.split("\n"))
