"""An instructor's own files."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from reservo.cli import main
from reservo.engine.events import Text, ToolResult, parse_event
from reservo.lessons.catalog import load_catalog, load_lesson
from reservo.yamlfile import FileError
from tests.lessons.playing import LESSONS, play

PAGE = Path(__file__).parents[2] / "docs" / "lesson-files.md"
EXAMPLE = re.search(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


def write(folder, old="", new="", name="mine.yaml"):
    assert old in EXAMPLE
    (folder / name).write_text(EXAMPLE.replace(old, new, 1), encoding="utf-8")
    return folder / name


def line_of(text):
    return EXAMPLE.count("\n", 0, EXAMPLE.index(text)) + 1


def cli(*arguments):
    return CliRunner().invoke(main, ["lesson", *map(str, arguments)], catch_exceptions=False)


def test_the_documented_example_runs_and_is_right(assistant, tmp_path):
    played = play(assistant, load_lesson(write(tmp_path)), "en")
    answer = "Locker A is free. Locker B is free. Studio costs 8000 cents."
    assert played.lines[-2:] == [f"Answer: {answer}", "4 rounds, 3 executions"]
    assert played.verdicts.right


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_lesson(tmp_path, encoding):
    path = tmp_path / "WINDOWS.YML"
    path.write_text(EXAMPLE, encoding=encoding, newline="\r\n")
    saved = load_catalog(tmp_path).lessons["lockers"]
    assert saved.model_copy(update={"file": "mine.yaml"}) == load_lesson(write(tmp_path))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("check_locker, get_quote]", "check_locker, get_quote, fly]", "unknown tool 'fly'"),
        ("tool: get_quote", "tool: get_qoute", "add 'unlisted: true'"),
        ("entry: desk_agent", "entry: desk", "unknown agent 'desk'"),
        ("    turns:", "    handoffs: [nobody]\n    turns:", "unknown agent 'nobody'"),
        ("switches: [max_rounds]", "switches: [speed]", "should be 'max_rounds'"),
        ("{max_rounds: 4}", "{max_round: 4}", "did you mean 'max_rounds'"),
        ("{max_rounds: 4}", "{max_rounds: 0}", "greater than or equal to 1"),
        ("{{ rounds }}", "{{ laps }}", "unknown field 'laps'"),
        ("{{ rounds }}", "{{ result.get_qoute }}", "unknown field 'result.get_qoute'"),
        ("{{ rounds }}", "{{ handoff.size }}", "unknown field 'handoff.size'"),
        ("{{ rounds }}", "{{ rounds }", "cannot be read"),
        ("{{ rounds }}", "{{ " + "(" * 900 + "1" + ")" * 900 + " }}", "too complex"),
        ("{{ rounds }}", "{{ guards.injecton }}", "unknown field 'guards.injecton'"),
        ("{{ rounds }}", "{{ 9 ** (9 ** 9) }}", "a power is too large"),
        ("{{ rounds }}", "{% for a in range(99999) %}{% endfor %}", "too much work"),
        ("{{ rounds }}", "{{ 1 }}" * 5000, "over 30,000 characters"),
        ("id: lockers", "id: Mi Lección", "id: should be up to 60 lower-case letters"),
        ("entry: desk_agent", "entry: Desk", "starting with a letter"),
        ("  check_locker:", "  Check-Locker:", "starting with a letter"),
        ("tool: get_quote", "tool: Get quote", "starting with a letter"),
        ("id: lockers", "file: other.yaml\nid: lockers", "unknown key 'file'"),
        ("{{ locker }}", "{{ letter }}", "unknown field 'letter'"),
        ("{locker: The", "{class: The", "reserved"),
        ("room: Studio", "room: '{{ item }}'", "unknown field 'item'"),
        ("for_each: lockers", "for_each: doors", "unknown list 'doors'"),
        ("- calls:", "- when: calls | size\n        calls:", "unknown filter 'size'"),
        ("- calls:", "- repeat: true\n      - calls:", "needs 'say' or 'calls'"),
        ("[$80.00]", "[plenty]", "should be one figure"),
        ("uses: [check_locker]", "uses: [check]", "unknown tool 'check'"),
        ("question: Are", "question: ' ' #", "the question should have"),
        ("title: {es: Dos taquillas, en: Two lockers}", "title: 2", "should be text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_reported_with_file_line_and_cause(tmp_path, old, new, cause):
    path = write(tmp_path, old, new)
    with pytest.raises(FileError) as caught:
        load_lesson(path)
    assert str(caught.value).startswith(f"{path}:{line_of(old)}: ")
    assert cause in caught.value.cause


def test_a_broken_file_or_a_taken_id_hides_no_other_lesson(tmp_path):
    write(tmp_path, "entry:", "entrance:", "a.yaml")
    write(tmp_path, "id: lockers", "id: cap-stuck", "b.yaml")
    write(tmp_path, name="c.yaml")
    catalog = load_catalog(tmp_path)
    assert list(catalog.lessons) == [*LESSONS, "lockers"]
    assert catalog.lessons["cap-stuck"] is LESSONS["cap-stuck"]
    assert [error.path.name for error in catalog.errors] == ["a.yaml", "b.yaml"]

    write(tmp_path, "id: lockers", "id: mended", "a.yaml")
    assert "mended" in load_catalog(tmp_path).lessons


def test_a_missing_folder_is_reported(tmp_path):
    catalog = load_catalog(tmp_path / "gone")
    assert catalog.lessons == LESSONS
    assert [error.path.name for error in catalog.errors] == ["gone"]


def test_a_script_that_runs_out_fails(assistant, tmp_path):
    lesson = load_lesson(write(tmp_path, "- say:", "- when: calls | length > 9\n        say:"))
    end = play(assistant, lesson).end
    assert (end.outcome, end.reason) == ("failed", "script_ended")
    assert f"mine.yaml:{line_of(' turns:')}" in end.text


def test_a_list_too_long_to_play_is_refused(tmp_path):
    with pytest.raises(FileError, match="over 1000 turns"):
        load_lesson(write(tmp_path, "[A, B]", str(list(range(2000)))))


@pytest.mark.parametrize("view", ["steps", "history", "none"])
@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        (
            "quote.price_cents",
            "quote.price",
            "- say:",
            "'price' is not there; what is there: price_cents",
        ),
        ("calls[1]", "calls[7]", "- say:", "no element 7"),
        ("{{ item }}", "{{ item / 2 }}", "{{ item }}", "unsupported operand"),
        ("{{ item }}", "{{ item * 10 ** 10 }}", "{{ item }}", "repeated too many times"),
        ("- calls:", "- when: calls[0].outpt\n        calls:", "- calls:", "'outpt' is not there"),
        ("{{ locker }}", "{{ locker.size }}", "{{ locker }}", "no attribute 'size'"),
        (
            "{{ rounds }}",
            "{{ result.get_quote.price }}",
            "{{ rounds }}",
            "what is there: price_cents",
        ),
        ("{{ rounds }}", "{{ calls[0].output.txt }}", "{{ rounds }}", "'txt' is not there"),
        ("{{ rounds }}", "{{ calls[2].output.price }}", "{{ rounds }}", "'price' is not there"),
        ("{{ rounds }}", "{{ figures[0].value }}", "{{ rounds }}", "'value' is not there"),
        ("{{ rounds }}", "{{ answer.center(rounds ** 20) }}", "{{ rounds }}", "over 1000"),
    ],
)
def test_a_mistake_found_by_running_names_file_and_line(
    assistant, tmp_path, view, old, new, at, cause
):
    path = write(tmp_path, old, new)
    path.write_text(path.read_text(encoding="utf-8") + f"view: {view}\n", encoding="utf-8")
    played = play(assistant, load_lesson(path), "en")
    assert any(f"mine.yaml:{line_of(at)}: " in line and cause in line for line in played.lines)
    assert str(tmp_path) not in str([played.run, played.events])


@pytest.mark.parametrize(
    "lacking",
    ["handoff.bytes", "error", "guards.injection.found", "calls[9].tool", "calls[0].output.rows"],
)
def test_a_footer_line_that_another_run_could_fill_is_left_out(assistant, tmp_path, lacking):
    lesson = load_lesson(write(tmp_path, "footer:", f"footer:\n  - '{{{{ {lacking} }}}}'"))
    assert play(assistant, lesson, "en").lines[-2].startswith("Answer: ")


def test_a_turn_repeats_while_its_condition_holds(assistant, tmp_path):
    loop = "- repeat: true\n        when: calls | length < 4\n        calls:"
    played = play(assistant, load_lesson(write(tmp_path, "- calls:", loop)), max_rounds=9)
    assert [result.name for result in played.all(ToolResult)].count("get_quote") == 2
    assert played.verdicts.right


def test_the_answer_follows_the_tools_and_the_verdict_follows_the_answer(assistant, tmp_path):
    played = play(assistant, load_lesson(write(tmp_path, "hours: 2", "hours: 3")), "en")
    assert "12000 cents" in played.all(Text)[0].text
    assert played.verdicts.reasons == ["A right answer gives $80.00, backed by a tool."]


def test_tool_errors_can_be_set_to_crash(assistant, tmp_path):
    path = write(tmp_path, "room: Studio", "room: Attic")
    path.write_text(path.read_text(encoding="utf-8") + "tool_errors: crash\n", encoding="utf-8")
    end = play(assistant, load_lesson(path)).end
    assert end.outcome == "failed" and "unknown_room" in end.data["error"]


def test_a_footer_that_fails_says_so_and_spares_the_rest(assistant, tmp_path):
    lesson = load_lesson(write(tmp_path, "footer:", "footer:\n  - '{{ rounds // 0 }}'"))
    failed, spared = play(assistant, lesson, "en").lines[-2:]
    assert failed.startswith("(footer line 1 failed: ") and spared == "4 rounds, 3 executions"


def test_a_file_is_parsed_again_only_when_it_has_changed(tmp_path):
    write(tmp_path)
    write(tmp_path, "entry:", "entrance:", "broken.yaml")
    first, second = load_catalog(tmp_path), load_catalog(tmp_path)
    assert second.lessons["lockers"] is first.lessons["lockers"]
    assert second.errors[0] is first.errors[0]
    write(tmp_path, "{max_rounds: 4}", "{max_rounds: 5}")
    write(tmp_path, "id: lockers", "id: mended", "broken.yaml")
    third = load_catalog(tmp_path)
    assert third.lessons["lockers"].defaults.max_rounds == 5
    assert "mended" in third.lessons and third.errors == []


def test_a_file_past_1_mb_is_refused_and_hides_no_other(tmp_path):
    write(tmp_path)
    write(tmp_path, "id: lockers", "id: long\n#" + "x" * 1_000_000, "long.yaml")
    write(tmp_path, "id: lockers", "id: fits\n#" + "x" * 900_000, "fits.yaml")
    catalog = load_catalog(tmp_path)
    assert catalog.mistakes == ["long.yaml: the file is larger than 1,000 kB"]
    assert {"lockers", "fits"} <= catalog.lessons.keys()


def test_the_command_lists_own_lessons_and_their_mistakes(tmp_path, monkeypatch):
    monkeypatch.setenv("RESERVO_LESSONS_DIR", str(tmp_path))
    write(tmp_path)
    write(tmp_path, "entry:", "entrance:", "broken.yaml")
    listed = cli("list")
    assert [line.split()[0] for line in listed.stdout.splitlines()] == [*LESSONS, "lockers"]
    assert "broken.yaml:" in listed.stderr


def test_the_command_runs_a_file_and_prints_both_verdicts(tmp_path):
    assert cli("run", write(tmp_path)).stdout.endswith("\n\nTerminó: sí\nAcertó: sí\n")


@pytest.mark.parametrize(
    ("arguments", "outcome"),
    [
        ("handoff-missing-tool", "failed"),
        ("handoff-missing-tool --set unknown_tool=stop", "blocked"),
        ("cap-ana-torres --max-rounds 2", "round_cap"),
    ],
)
def test_the_command_succeeds_however_the_run_ends(arguments, outcome):
    ran = cli("run", "--json", *arguments.split())
    assert (ran.exit_code, parse_event(ran.stdout.splitlines()[-1]).outcome) == (0, outcome)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nothing", "There is no lesson 'nothing'"),
        ("nothing.yaml", "there is no such file"),
        ("cap-stuck --max-rounds 0", "from 1 to 100"),
        ("cap-stuck --set handoff=on", "has no switch 'handoff'"),
        ("cap-stuck --set repeat_guard", "on or off"),
        ("cap-stuck --mode live", "needs a key"),
    ],
)
def test_the_command_explains_bad_arguments(arguments, message):
    ran = cli("run", *arguments.split())
    assert ran.exit_code != 0 and message in ran.stderr
