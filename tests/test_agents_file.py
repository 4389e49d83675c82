"""The manual's own examples, everywhere that an agents file can go."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from reservo import Chat
from reservo.cli import main
from reservo.conversations.agents_file import load_agents
from reservo.conversations.assistant import Assistant
from reservo.engine import Agent, Request
from reservo.scripted.stand_in import keywords
from reservo.settings import load_settings
from reservo.yamlfile import FileError

MANUAL = (Path(__file__).parents[1] / "docs" / "extending.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```python\n# (\w+\.py)\n(.*?)```", MANUAL, re.DOTALL))
RENT = [{"type": "tool_use", "name": "rent_locker", "input": {"size": "small"}}]
LESSON = """\
id: parking
title: Parking
question: How much is parking?
entry: front
agents:
  front:
    prompt: You hand off.
    tools: [parking_price]
    handoffs: [parking_agent]
    turns:
      - calls: [{tool: parking_price, input: {vehicle: bike}}]
      - calls: [{tool: handoff_to_parking_agent, input: {reason: Cars, question: How much}}]
expect: {figures: [$8.00], uses: [parking_price]}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RESERVO_DATA_DIR", str(tmp_path / "data"))
    for name, code in FILES.items():
        Path(name).write_text(code, encoding="utf-8")


def run(*arguments, typed=None):
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


def write_task(say, *expect):
    task = {"id": "mine", "lang": "en", "steps": [{"say": say, "expect": expect}]}
    Path("tasks.yaml").write_text(json.dumps({"tasks": [task]}))


def test_an_agent_with_no_rules_is_reached_played_and_confirmed():
    with Chat(agents="lockers.py", now="2026-03-04T09:00") as chat:
        assert chat.send("Necesito un casillero")[-1].outcome == "awaiting_model"
        chat.reply(RENT)
        assert chat.reply([{"type": "text", "text": "Confirma."}])[-2].text == "Confirma."
        for aside in ("¿Cuánto cuesta Focus 3 horas?", "¿Qué pasa si no llego?", "¿cuánto es?"):
            assert chat.send(aside)[-1].outcome == "answered"
        assert not Path("lockers.txt").exists()
        assert chat.confirm()[-2].details["result"] == {"key": "At reception"}
        for after in ("gracias", "cancélala", "muévela al viernes", "mis reservas"):
            assert chat.send(after)[-1].outcome in ("answered", "awaiting_confirmation")
    assert Path("lockers.txt").read_text() == "Ana Torres small 1\n"


@pytest.mark.parametrize(
    ("name", "purpose", "expected"),
    [
        ("parking_agent", "Use it for questions about parking.", ["parking"]),
        ("room_catering_agent", "Úsalo para reservar bocadillos.", ["catering", "bocadillos"]),
        ("kitchen_agent", "Use it for coffee in a room.", ["kitchen", "coffee"]),
        ("helper_agent", "Use it to book, cancel or move a room for a day.", ["helper"]),
    ],
)
def test_its_words_leave_room_bookings_alone(name, purpose, expected):
    assert keywords(Agent(name, "", purpose=purpose)) == expected


def test_members_of_a_real_space_are_never_asked_to_be_the_model():
    assistant = Assistant(load_settings(access="accounts", agents="lockers.py", pace=0))
    model = assistant.setup("scripted").model
    assistant.close()
    asked = [{"role": "user", "content": "I need a locker"}]
    assert model.reply(Request("locker_agent", "", [], asked)).stop_reason == "end_turn"


def test_ask_takes_the_file_and_a_person_can_type_the_model():
    assert "Parking: $8.00" in run("ask", "--agents", "parking.py", "How much is parking?").stdout
    unplayed = run("ask", "--agents", "lockers.py", "I need a locker")
    assert "[awaiting_model]" in unplayed.stdout and "give it RULES" in unplayed.stderr
    typed = [
        'handoff_to_locker_agent {"reason": "Lockers", "question": "One, please"}',
        "rent_locker {size: big}",
        'rent_locker {"size": "big"}',
        "Please confirm.",
    ]
    asked = ("--mode", "human", "--agents", "lockers.py", "I need a locker", "yes")
    shown = run("ask", *asked, typed="\n".join(typed) + "\n").stdout
    assert '? rent_locker {"size": "big", "months": 1}' in shown
    assert '= done {"key": "At reception"}' in shown
    assert Path("lockers.txt").read_text() == "Ana Torres big 1\n"


def test_a_task_names_the_files_agents_and_tools():
    write_task("How much is parking?", "handoff:parking_agent", "tool_call:parking_price")
    assert run("eval", "tasks.yaml", "--agents", "parking.py").exit_code == 0
    assert "'handoff:parking_agent' is unknown" in run("eval", "tasks.yaml").output
    write_task("I need a locker", "proposal:rent_locker")
    unplayed = run("eval", "tasks.yaml", "--agents", "lockers.py")
    assert unplayed.exit_code == 1 and "locker_agent has no rules" in unplayed.output


def test_a_lesson_names_them_too_and_the_doctor_checks_both(monkeypatch):
    Path("lessons").mkdir()
    Path("lessons/mine.yaml").write_text(LESSON)
    monkeypatch.setenv("RESERVO_LESSONS_DIR", "lessons")
    shown = run("lesson", "run", "parking", "--lang", "en", "--agents", "parking.py").stdout
    assert "Answer: Parking: $8.00." in shown and "Right: yes" in shown
    assert run("doctor", "--port", "0", "--agents", "parking.py").exit_code == 0
    other = run("doctor", "--port", "0", "--agents", "lockers.py").stdout
    assert "These words lead to it: locker" in other and "unknown tool 'parking_price'" in other


@pytest.mark.parametrize(
    "command", [["ask", "hi"], ["eval"], ["lesson", "run", "cap-stuck"], ["doctor", "--port", "0"]]
)
def test_every_command_reports_a_mistake_without_a_traceback(command):
    Path("broken.py").write_text("import json\nimport nothing_like_it\n")
    result = run(*command, "--agents", "broken.py")
    assert result.exit_code == 1 and "broken.py:2: ModuleNotFoundError" in result.output


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("-> dict[str, int]:", "-> dict[str, int]", "def parking_price", "SyntaxError"),
        ("import Agent, tool", "import Agent, Tol", "Agent, Tol", "ImportError"),
        ("    prompt=", "    promt=", "AGENT = ", "unexpected keyword argument 'promt'"),
        ("AGENTS = [AGENT]\nRULES", "MINE", "MINE", "end the file with: AGENTS = [AGENT]"),
        ("AGENTS = [AGENT]", "AGENTS = AGENT", "AGENTS =", "should be a list of agents"),
        ("AGENTS = [AGENT]", "AGENTS = [AGENT, AGENT]", "name=", "two agents are called"),
        ("vehicle: str", "\n    vehicle\n", "    vehicle\n", "needs an annotation"),
        ("vehicle: str", "vehicle: 'Car'", "def parking_price", "'Car' is not defined"),
        ("vehicle: str", "vehicle: type(len)", "def parking_price", "cannot be described"),
        ("desk: Desk, ", "", "def parking_price", "should be `desk: Desk`"),
        ("def parking_price", "async def parking_price", "async def", "no `async`"),
        ("@tool\n", "", "def parking_price", "needs @tool"),
        ("@scripted\n", "", "def reply", "needs @scripted"),
        ("(parking_price,)", "(parking_price)", "tools=", "should be a list"),
        ("(parking_price,)", "['parking_price']", "tools=", "is not a tool"),
        ("(parking_price,)", "[parking_price] * 2", "tools=", "has two tools called"),
        ("    tools=", "    handoffs=[\n'boking_agent'],\ntools=", "boking", "'booking_agent'?"),
        ("    tools=", "    handoffs=('booking_agent'),\ntools=", "handoffs=", "list of names"),
        ('{"parking_agent"', '{"parkin_agent"', "RULES", "did you mean 'parking_agent'?"),
        ("yield from use", "use", "found =", "write `yield from use"),
        ("yield from use", "yield use", "found =", "write `yield from use"),
        ("found = yield from use", "use", '    use("', "write `yield from use"),
        ('use("parking_price"', 'use("parking_prize"', "found =", "mean 'parking_price'?"),
        ("(parking_price,)", "()", "found =", "add it to the agent's `tools`"),
        ("AGENTS = [", "raise SystemExit\nAGENTS = [", "raise", "SystemExit"),
    ],
)
def test_a_mistake_names_its_line(old, new, at, cause):
    text = FILES["parking.py"].replace(old, new)
    Path("mine.py").write_text(text)
    with pytest.raises(FileError, match=re.escape(cause)) as raised:
        load_agents(Path("mine.py").absolute())
    assert raised.value.line == text[: text.index(at)].count("\n") + 1


def test_a_call_may_be_kept_and_made_later():
    later = FILES["parking.py"].replace("found = yield from use", "asked = use")
    later = later.replace("    return say", "    found = yield from asked\n    return say")
    Path("mine.py").write_text(later)
    with Chat(agents="mine.py") as chat:
        assert chat.send("How much is parking?")[-2].text == "Parking: $8.00."


def test_rules_that_forget_say_are_told_so():
    Path("mine.py").write_text(FILES["parking.py"].replace("return say(", "return ("))
    with Chat(agents="mine.py") as chat:
        assert "should end with `return say(...)`" in chat.send("How much is parking?")[-1].text


@pytest.mark.parametrize("parameters", ["desk, size", "size, months", "desk, size, months, floor"])
def test_a_preview_with_other_parameters_is_a_mistake(parameters):
    previewed = f"@confirmed_tool(preview=lambda {parameters}: None)"
    Path("mine.py").write_text(FILES["lockers.py"].replace("@confirmed_tool", previewed))
    with pytest.raises(FileError, match=r"mine\.py:5: .* of rent_locker: desk, size, months"):
        Chat(agents="mine.py")


def test_a_confirmed_tool_cannot_take_the_place_of_a_built_in_action():
    Path("mine.py").write_text(FILES["lockers.py"].replace("rent_locker", "cancel"))
    with pytest.raises(FileError, match=r"mine\.py:6: another action is called 'cancel'"):
        Chat(agents="mine.py")


def test_a_mistake_in_a_file_beside_it_names_that_file():
    Path("locker_prices.py").write_text("\nSMALL = 9 / 0\n")
    Path("mine.py").write_text("import locker_prices\n")
    with pytest.raises(FileError, match=r"locker_prices\.py:2: ZeroDivisionError"):
        Chat(agents="mine.py")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_file_from_windows_loads_or_says_how_to_save_it(encoding):
    text = FILES["lockers.py"].replace("At reception", "En recepción")
    Path("mine.py").write_text(text, encoding=encoding, newline="\r\n")
    if encoding == "utf-8-sig":
        assert load_agents(Path("mine.py")).agents[0].name == "locker_agent"
    else:
        with pytest.raises(FileError, match="save the file as UTF-8"):
            load_agents(Path("mine.py"))
