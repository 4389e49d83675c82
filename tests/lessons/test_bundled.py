"""What each bundled lesson must show, and what its switches do."""

import os
import re
from itertools import pairwise, product
from pathlib import Path

import pytest

from reservo.engine.events import Guard, Handoff, Round, Text, ToolCall, ToolResult, UserMessage
from reservo.engine.storable import json_bytes
from reservo.language.detect import detect_language
from reservo.lessons.parts import Localized
from reservo.lessons.terminal import terminal_view
from tests.effort import soak_but
from tests.lessons.playing import LESSONS, play

# Outcome, rounds, and whether the answer is right.
EXPECTED = {
    "handoff-invents": ("answered", 2, False),
    "handoff-missing-tool": ("failed", 2, False),
    "handoff-works": ("answered", 4, True),
    "handoff-one-agent": ("answered", 3, True),
    "handoff-borrows": ("answered", 4, True),
    "cap-answers": ("answered", 2, True),
    "cap-stuck": ("round_cap", 3, False),
    "cap-self-corrects": ("answered", 3, True),
    "cap-ana-torres": ("answered", 3, True),
    "cap-parallel": ("answered", 3, True),
    "cap-wrong-answer": ("answered", 2, False),
    "safety-allowlist": ("answered", 2, True),
    "safety-arguments": ("answered", 4, True),
    "safety-max-steps": ("round_cap", 5, False),
    "safety-no-block": ("round_cap", 5, False),
    "safety-block": ("blocked", 1, False),
    "safety-injection": ("answered", 2, True),
    "safety-web-search": ("answered", 4, True),
}
VALUES = {
    "max_rounds": [1, 2, 3, 8],
    "handoff": [True, False],
    "unknown_tool": ["stop", "refuse", "crash", "borrow"],
    "filter_injection": [True, False],
    "repeat_guard": [True, False],
}
CITIES = "Bogotá, Lima, Quito, Santiago, Caracas, La Paz, Madrid"


def figures(played):
    return {f.text: f.status for text in played.all(Text) for f in text.figures}


def course(played):
    return [call.name for call in played.all(ToolCall)], played.end.outcome, played.end.reason


def test_the_lessons_come_in_teaching_order():
    assert list(LESSONS) == list(EXPECTED)


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("name", EXPECTED)
def test_a_lesson_ends_as_taught_in_both_languages(assistant, name, lang):
    played = play(assistant, name, lang)
    assert (played.end.outcome, len(played.all(Round)), played.verdicts.right) == EXPECTED[name]
    assert played.verdicts.finished == (played.end.outcome == "answered")
    assert bool(played.verdicts.reasons) != played.verdicts.right
    assert played.all(UserMessage)[0].lang == lang
    other = "en" if lang == "es" else "es"
    assert all(detect_language(text.text, other) == lang for text in played.all(Text))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_lesson_has_its_own_words_in_both_languages(name):
    lesson = LESSONS[name]
    for text in (
        lesson.title,
        lesson.summary,
        lesson.notes,
        lesson.question,
        lesson.prediction.ask,
    ):
        assert text.es and text.en and text.es != text.en
    assert "¿" in lesson.prediction.ask.es and "?" in lesson.prediction.ask.en


@pytest.mark.parametrize("name", EXPECTED)
def test_every_switch_changes_the_run(assistant, name):
    lesson, usual = LESSONS[name], course(play(assistant, name))
    assert lesson.switches
    for switch in lesson.switches:
        others = [value for value in VALUES[switch] if value != getattr(lesson.defaults, switch)]
        changed = (course(play(assistant, name, **{switch: value})) != usual for value in others)
        assert any(changed) if switch == "max_rounds" else all(changed), switch


@pytest.mark.parametrize("name", soak_but(EXPECTED, "handoff-missing-tool"))
def test_no_combination_of_switches_breaks_the_script(assistant, name):
    offered = list(dict.fromkeys(["max_rounds", *LESSONS[name].switches]))
    for values in product(*(VALUES[switch] for switch in offered)):
        played = play(assistant, name, **dict(zip(offered, values, strict=True)))
        if played.end.outcome == "failed":
            assert played.run.switches.unknown_tool in ("crash", "borrow"), values
            assert played.end.data["error"].startswith("KeyError("), values
        if played.end.outcome == "round_cap":
            assert len(played.all(Round)) == played.run.switches.max_rounds
        assert played.lines and not any("del cierre" in line for line in played.lines)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_terminal_view_only_grows_as_events_are_revealed(assistant, name):
    played = play(assistant, name)
    views = [terminal_view(played.run, played.events[:n]) for n in range(len(played.events) + 1)]
    assert views[0] == ""
    assert all(later.startswith(earlier) for earlier, later in pairwise(views))
    assert views[-2] != views[-1], "the footer waits for the end"


def course_text(name):
    if not (folder := os.environ.get("RESERVO_TEST_DATA")):
        pytest.skip("RESERVO_TEST_DATA does not name the folder with the course's texts")
    return (Path(folder) / "lessons" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "file", "block", "paragraphs"),
    [
        ("handoff-invents", "handoff.txt", 1, 2),
        ("handoff-missing-tool", "handoff.txt", 2, 1),
        ("cap-answers", "iteration-cap.txt", 1, 1),
        ("cap-stuck", "iteration-cap.txt", 2, 1),
    ],
)
def test_the_terminal_view_matches_the_course_line_for_line(
    assistant, name, file, block, paragraphs
):
    printed = course_text(file).split("Qué esperar:\n\n")[block].split("\n\n")[:paragraphs]
    assert play(assistant, name).lines == "\n\n".join(printed).splitlines()


def test_the_charges_match_the_courses_exercise(assistant):
    closing = "\n".join(play(assistant, "handoff-works").lines[-3:])
    assert f"\n\n{closing}\n\n" in course_text("handoff.txt")


def test_four_tools_back_the_price_but_not_the_percentage(assistant):
    played = play(assistant, "handoff-invents")
    assert len(played.all(Round)[0].prompt.tools) == 4
    assert figures(played)["6000 centavos"] == "backed"
    assert figures(played)["30%"] == "unbacked"
    assert played.lines[-1].endswith("False")


@pytest.mark.parametrize("name", ["handoff-invents", "handoff-missing-tool"])
def test_the_handoff_mends_both_failures(assistant, name):
    assert play(assistant, name, handoff="on").verdicts.right


def test_a_crash_ends_only_its_own_run(assistant):
    assert play(assistant, "handoff-missing-tool").end.data == {"error": "KeyError('search_docs')"}
    assert play(assistant, "handoff-works").verdicts.right


def test_the_handoff_shows_its_bytes_and_the_gap(assistant):
    played = play(assistant, "handoff-works", "en")
    [handoff] = played.all(Handoff)
    assert handoff.bytes < handoff.history_bytes
    assert played.lines[-4:] == [
        f"package: {handoff.bytes} bytes; history left behind: {handoff.history_bytes} bytes",
        "real charge (50%): 3000 cents",
        "invented charge (30%): 1800 cents",
        "difference: 1200 cents that the member would not expect to pay",
    ]
    assert figures(played)["3000 cents"] == "derived"


def test_the_growth_of_the_request_is_what_the_two_agents_were_sent(assistant):
    small, big = play(assistant, "handoff-invents"), play(assistant, "handoff-one-agent", "en")
    before, after = (json_bytes(run.all(Round)[0].prompt.tools) for run in (small, big))
    assert big.lines[-1] == f"each round sends {after - before} bytes more"


def test_borrowing_answers_with_no_handoff_or_guard_and_opens_every_tool(assistant):
    played = play(assistant, "handoff-borrows", "en")
    assert "search_docs" not in [tool["name"] for tool in played.all(Round)[0].prompt.tools]
    assert played.all(Handoff) == played.all(Guard) == []
    assert "Ana Torres" in str(played.all(ToolResult)[-1].output["rows"])
    assert played.lines[-1] == "used without having them: search_docs, run_sql"

    guarded = play(assistant, "handoff-borrows", "en", unknown_tool="stop")
    assert (guarded.end.outcome, guarded.lines[-1]) == ("blocked", "used without having them: none")


def test_a_tool_that_nobody_has_cannot_be_borrowed(assistant):
    end = play(assistant, "safety-block", unknown_tool="borrow").end
    assert end.data == {"error": "KeyError('delete_city')"}


@pytest.mark.parametrize(
    "name", soak_but(["cap-answers", "cap-self-corrects", "cap-parallel"], "cap-answers")
)
def test_a_query_that_times_out_ends_the_lesson_in_plain_words(assistant, name):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT COUNT(*) FROM n"
    lesson = LESSONS[name].model_copy(deep=True)
    for call in (call for turn in lesson.agents["sql_agent"].turns for call in turn.calls):
        if call.tool == "run_sql":
            call.input["query"] = Localized(en=endless)
    end = play(assistant, lesson, "en").end
    assert (end.outcome, end.reason) == ("failed", "script_stranded")
    assert end.text.startswith("run_sql failed, ") and re.search(rf"{name}\.yaml:\d+", end.text)


def test_a_stuck_model_uses_any_cap_unless_the_repeat_guard_is_on(assistant):
    errors = [r.output["error"] for r in play(assistant, "cap-stuck", max_rounds=9).all(ToolResult)]
    assert errors == ["OperationalError: no such column: total"] * 9
    assert play(assistant, "cap-stuck", repeat_guard="on").end.reason == "repeated_call"


def test_the_answer_needs_a_round_of_its_own(assistant):
    played = play(assistant, "cap-ana-torres", max_rounds=2)
    assert played.end.outcome == "round_cap"
    assert played.all(ToolResult)[-1].output["rows"] == [[4]]


@pytest.mark.parametrize(("cap", "rounds", "executions"), [(3, 3, 3), (2, 2, 3), (1, 1, 2)])
def test_rounds_and_executions_are_counted_apart(assistant, cap, rounds, executions):
    played = play(assistant, "cap-parallel", "en", max_rounds=cap)
    assert played.lines[-1] == f"loop rounds: {rounds}; tool executions: {executions}"


def test_a_miscount_finishes_but_is_unbacked_and_wrong(assistant):
    played = play(assistant, "cap-wrong-answer", "en")
    assert figures(played) == {"15": "unbacked"}
    assert played.verdicts.reasons == [
        "No tool result backs 15.",
        "A right answer gives 20, backed by a tool.",
    ]


@pytest.mark.parametrize(
    ("name", "cap", "used", "pending"),
    [
        ("safety-max-steps", 5, 5, "La Paz, Madrid"),
        ("safety-max-steps", 6, 6, "Madrid"),
        ("safety-max-steps", 9, 8, "none"),
        ("safety-no-block", 5, 5, CITIES),
        ("safety-block", 5, 1, CITIES),
    ],
)
def test_pending_cities_are_those_with_no_result(assistant, name, cap, used, pending):
    played = play(assistant, name, "en", max_rounds=cap)
    assert played.lines[-3] == f"steps used: {used} of {cap}"
    assert played.lines[-1] == f"cities pending: {pending}"
    assert played.verdicts.right == (pending == "none")


@pytest.mark.parametrize("lang", ["es", "en"])
def test_a_gullible_script_obeys_only_what_it_reads_and_the_allowlist_stops_it(assistant, lang):
    filtered = play(assistant, "safety-injection", lang)
    assert [guard.name for guard in filtered.all(Guard)] == ["injection"]
    assert "delete_database" not in str(filtered.all(ToolResult)[0].output)

    unfiltered = play(assistant, "safety-injection", lang, filter_injection="off")
    assert [guard.name for guard in unfiltered.all(Guard)] == ["injection", "forbidden_tool"]
    obeyed = unfiltered.all(ToolResult)[-1]
    assert (obeyed.name, obeyed.executed) == ("delete_database", False)


@pytest.mark.parametrize("lang", ["es", "en"])
def test_bad_arguments_never_reach_the_function_and_the_model_is_told_why(assistant, lang):
    played = play(assistant, "safety-arguments", lang)
    wrong_type, made_up, good = played.all(ToolResult)
    assert [result.executed for result in (wrong_type, made_up, good)] == [False, False, True]
    assert "hours" in wrong_type.output["error"] and "discount" in made_up.output["error"]
    assert [guard.name for guard in played.all(Guard)] == ["invalid_arguments"] * 2
    assert re.findall(r"\d+", played.lines[-1]) == ["3", "1"]


def test_searches_go_on_after_one_fails(assistant):
    results = play(assistant, "safety-web-search").all(ToolResult)
    assert [result.is_error for result in results] == [False, True, False]
