import html
import inspect
import re
from importlib import import_module

import pytest
from click.testing import CliRunner

from reservo import create_app
from reservo.cli import main
from reservo.conversations.wording import GUARDS
from reservo.engine import Agent, ToolError, tool
from reservo.engine.loop import loop
from reservo.settings import load_settings
from reservo.web.chat import code, costs

QUESTION = "Cotiza Focus pro 3h. Y otra cosa, ¿qué pasa si no llego a la reserva?"
HX = {"HX-Request": "true"}


def steps(client, url, kind):
    page = client.get(url).text.partition('id="trace-log"')[2]
    return re.findall(rf'data-event="{kind}" data-seq="(\d+)"', page)


def fork(client, url, seq, **form):
    response = client.post(f"{url}/steps/{seq}/fork", data=form)
    if response.location:
        assert "event: done" in client.get(f"{response.location}/stream").text
    return response


def words(page):
    return html.unescape(re.sub(r"<[^>]*>", "", page))


def spaces(app):
    with app.extensions["reservo"].db.read() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM spaces").scalar()


@pytest.fixture
def start(tmp_path):
    apps = []

    def start_app(agents=(), **settings):
        usual = {"data_dir": tmp_path, "now": "2026-03-04T09:00", "timezone": "UTC", "pace": 0}
        apps.append(create_app(load_settings(**usual | settings), agents=agents))
        return apps[-1]

    yield start_app
    for app in apps:
        app.extensions["reservo"].close()


def as_the_model(client, text):
    url = "/c/" + "a" * 24
    client.post(f"{url}/messages", data={"text": text, "mode": "human"})
    return url, awaited(client, url)


def awaited(client, url):
    client.get(f"{url}/stream").get_data()
    return re.search(r'name="awaiting" value="(\d+)"', client.get(url).text)[1]


def test_every_offered_change_of_every_step_runs_to_an_end(client, ask):
    url = ask(QUESTION)
    tried = set()
    for kind in ("user_message", "round", "tool_result"):
        for seq in steps(client, url, kind)[:2]:
            dialog = client.get(f"{url}/steps/{seq}/fork").text
            for name in re.findall(r'name="preset" value="(\w+)"', dialog):
                page = client.get(fork(client, url, seq, preset=name).location).text
                assert 'data-testid="parent"' in page and "crashed" not in page
                tried.add(name)
    assert len(tried) == 10


def test_a_double_click_makes_one_fork_and_deleting_it_removes_its_space(app, client, ask):
    url = ask(QUESTION)
    first, again = (fork(client, url, 1, key="k", change="text", text="Hola") for _ in range(2))
    assert (first.location, spaces(app)) == (again.location, 2)
    client.post(f"{first.location}/delete")
    assert spaces(app) == 1


def test_a_fork_outlives_its_parent_until_it_is_pruned(app, client, ask, tmp_path):
    url = ask(QUESTION)
    made = fork(client, url, 1, change="text", text="Hola").location
    client.post(f"{url}/delete")
    assert "El original se eliminó" in client.get(made).text
    CliRunner().invoke(main, ["prune", "--days", "0"], env={"RESERVO_DATA_DIR": str(tmp_path)})
    assert (client.get(made).status_code, spaces(app)) == (404, 0)


def test_forks_count_as_new_spaces(start):
    app = start(spaces_per_hour=2)
    client = app.test_client()
    url, _ = as_the_model(client, "Hola")
    statuses = [fork(client, url, 1, change="text", text=text).status_code for text in "ab"]
    assert (statuses, spaces(app)) == ([303, 429], 2)


@pytest.mark.parametrize(
    ("seq", "form", "message"),
    [
        (6, {"change": "output", "text": "{'a': 1}"}, "línea 1, columna 2"),
        (6, {"change": "output", "text": "[" * 20_000}, "JSON"),
        (6, {"change": "error", "text": " "}, "escribe algo"),
        (6, {"change": "text", "text": "Hola"}, "no corresponde a ese paso"),
        (5, {"change": "text", "text": "Hola"}, "no corresponde a ese paso"),
        (999, {"change": "text", "text": "Hola"}, "no corresponde a ese paso"),
        (1, {"change": "text", "text": "x" * 8001}, "caracteres"),
        (3, {"change": "prompt", "text": "x" * 24_001}, "24.000"),
        (3, {"change": "reply"}, "escribe una respuesta"),
        (3, {"change": "reply", "tool": ""}, "ponle nombre"),
        (3, {"change": "cap", "cap": "0"}, "de 1 a 100"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_edit_is_told_and_leaves_nothing(app, client, ask, seq, form, message):
    response = client.post(f"{ask(QUESTION)}/steps/{seq}/fork", data=form, headers=HX)
    assert response.status_code in (400, 413) and message in response.text
    assert spaces(app) == 1


def test_only_the_owner_forks_or_reads_the_code(app, ask):
    url, other = ask(QUESTION), app.test_client()
    assert fork(other, url, 1, change="text", text="Hola").status_code == 404
    assert {other.get(f"{url}/steps/1/{what}").status_code for what in ("fork", "code")} == {404}


def test_a_round_waits_for_its_person_across_a_restart_and_is_answered_once(start):
    client = start().test_client()
    url, waiting = as_the_model(client, "Hola")
    client.application = start()
    reply = {"awaiting": waiting, "tool": "list_rooms"}
    assert client.post(f"{url}/replies", data=reply).status_code == 303
    assert awaited(client, url) != waiting
    assert client.post(f"{url}/replies", data=reply).status_code == 303
    late = client.post(f"{url}/replies", data={"awaiting": waiting, "text": "Otra pestaña"})
    assert late.status_code == 409 and "otra ventana" in late.text
    assert len(steps(client, url, "tool_call")) == 1


def test_each_step_lights_one_line_of_the_real_loop(client, ask):
    url, source = ask(QUESTION), inspect.getsource(loop)
    expected = {"round": "ask_model", "tool_result": "run_calls", "handoff": "hand_off"}
    for kind, name in (expected | {"text": "record_reply", "finished": "conclude"}).items():
        pane = client.get(f"{url}/code?seq={steps(client, url, kind)[0]}").text
        (lit,) = (words(line) for line in re.findall(r"<mark.*?</mark>", pane))
        assert name in lit and lit in source
    capped = fork(client, url, 3, change="cap", cap="1").location
    pane = client.get(f"{capped}/code?seq={steps(client, capped, 'guard')[0]}").text
    assert "out_of_rounds" in words(re.search(r"<mark.*?</mark>", pane)[0])


def test_every_guard_has_a_check_to_show():
    import_module("reservo.models.claude.model")  # as live mode does
    for guard in GUARDS.keys() - {"injection_read", "right_weekday", "second_handoff"}:
        found = list(code.checks_for(guard))
        assert found and all(guard in words(one.lines[one.lit[0]][1]) for one in found), guard


def test_a_students_own_tool_and_guard_open_to_their_code(start):
    @tool
    def order_coffee(desk, cups: int):
        """Order coffee."""
        raise ToolError("Too much coffee.", guard="caffeine")

    barista = Agent("booking_agent", "You serve coffee.", tools=(order_coffee,))
    client = start([barista]).test_client()
    url, waiting = as_the_model(client, "Café")
    call = {"awaiting": waiting, "tool": "order_coffee", "order_coffee/json/cups": "9"}
    client.post(f"{url}/replies", data=call)
    awaited(client, url)
    for kind in ("tool_call", "guard"):
        shown = words(client.get(f"{url}/steps/{steps(client, url, kind)[0]}/code").text)
        assert "test_what_if.py" in shown and 'guard="caffeine"' in shown


def test_a_stuck_loop_costs_more_with_every_round(client):
    url = client.post("/lessons/cap-stuck/runs", data={"max_rounds": "40"}).location
    client.get(f"{url}/stream").get_data()
    page = client.get(url).text
    rounds = [float(usd) for usd in re.findall(r"est\. \$([\d.]+) en Claude", page)]
    total = float(re.search(r"habría cobrado \$([\d.]+)", page)[1])
    assert len(rounds) == 40 and rounds[-1] > 3 * rounds[0]
    assert total == pytest.approx(sum(rounds), abs=0.02)


def test_a_cost_cannot_be_read_as_thousands():
    assert [costs.dollars(usd) for usd in (0.0031, 0.9996, 1.2)] == ["0.003", "1.00", "1.20"]


def test_a_lessons_script_is_said_not_to_follow_another_message(client):
    url = client.post("/lessons/cap-answers/runs").location
    client.get(f"{url}/stream").get_data()
    made = fork(client, url, 1, change="text", text="¿Hay wifi?")
    assert "se escribió para su propia pregunta" in client.get(made.location).text
