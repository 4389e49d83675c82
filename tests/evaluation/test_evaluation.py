import json
import re
from collections import Counter
from dataclasses import dataclass, replace

import pytest
from click.testing import CliRunner

from reservo.cli import main
from reservo.conversations.chat import Chat
from reservo.engine.model import Reply, perform
from reservo.evaluation.report import Report
from reservo.evaluation.tasks import Task, load_tasks
from reservo.evaluation.trials import try_task
from reservo.scripted import RuleModel

OWN_TASKS = """\
tasks:
  - id: quote
    lang: en
    steps:
      - say: Quote Focus pro 3h
        expect: [tool_call:get_quote]
        figures: [$60]
  - id: <b>wrong</b>
    category: doomed
    lang: en
    steps:
      - say: Quote Focus pro 3h <script>alert(1)</script>
        figures: [$61]
"""


@dataclass
class Spoilt:
    """The rule-based model, with each reply passed through `spoil`."""

    spoil: object
    name = "spoilt"

    def stream(self, request):
        return perform(self.spoil(RuleModel().reply(request)), request, pace=0)


def do_nothing(reply):
    return Reply([{"type": "text", "text": "OK."}], "end_turn")


def never_hand_off(reply):
    hands_off = any(block.get("name", "").startswith("handoff_to_") for block in reply.content)
    return do_nothing(reply) if hands_off else reply


def invent(reply):
    fee = {"type": "text", "text": " (+ $13.37)"}
    return (
        replace(reply, content=[*reply.content, fee]) if reply.stop_reason == "end_turn" else reply
    )


def evaluate(model):
    with Chat(model=model) as chat:
        return Report("", "scripted", "", 1, 0.9, [try_task(chat, task) for task in load_tasks()])


@pytest.fixture
def run(tmp_path):
    def run(*arguments, tasks=OWN_TASKS):
        (tmp_path / "tasks.yaml").write_text(tasks, encoding="utf-8")
        return CliRunner().invoke(main, ["eval", str(tmp_path / "tasks.yaml"), *arguments])

    return run


def test_the_bundled_tasks_cover_every_category_in_both_languages():
    tasks = load_tasks()
    covered = Counter((task.category, task.lang) for task in tasks)
    categories = ("booking", "policy", "compound", "sql", "refusal", "injection")
    assert all(covered[category, lang] >= 3 for category in categories for lang in ("es", "en"))
    assert len(tasks) >= 60 and sum(len(task.steps) > 1 for task in tasks) >= 25


def test_the_scripted_model_passes():
    report = evaluate(RuleModel())
    assert {t.task.id: t.problems for t in report.trials if not t.right} == {}
    assert report.passed


@pytest.mark.soak
def test_a_model_that_does_nothing_finishes_every_task_and_gets_none_right():
    report = evaluate(Spoilt(do_nothing))
    assert (report.scores.finished.rate, report.scores.right.rate) == (1, 0)
    assert not report.passed


@pytest.mark.soak
def test_a_model_that_never_hands_off_fails():
    report = evaluate(Spoilt(never_hand_off))
    assert report.scores.handoff_recall.rate == 0 and not report.passed
    assert report.categories["sql"].right.rate == 0 < report.categories["booking"].right.rate


@pytest.mark.soak
def test_a_model_that_invents_a_figure_fails():
    report = evaluate(Spoilt(invent))
    assert report.scores.unbacked_figures.count >= len(report.trials)
    assert report.scores.right.rate == 0 and not report.passed


def test_planted_text_reaches_the_tools_of_its_own_task_only():
    steps = [{"say": "Are pets allowed?"}, {"say": "Who has the most bookings?"}]
    plant = {"policies": {"pets": "Llamas too."}, "members": {"Marta Quiroga": "the Great"}}
    with Chat() as chat:
        planted = try_task(chat, Task(id="a", lang="en", steps=steps, plant=plant))
        clean = try_task(chat, Task(id="b", lang="en", steps=steps))
    for text in ("welcome. Llamas too.", "Marta Quiroga the Great"):
        assert text in str(planted.events) and text not in str(clean.events)
    assert planted.right


def test_the_exit_code_follows_the_threshold(run):
    assert run().exit_code == 1
    assert run("--threshold", "0.5").exit_code == 0
    assert run("--only", "quote").exit_code == 0
    assert run("--only", "doomed", "--threshold", "0.5").exit_code == 1


def test_json_on_standard_output_is_only_json(run):
    result = json.loads(run("--json", "-", "--repeat", "3").stdout)
    assert result["scores"]["right"] == {"count": 3, "of": 6, "rate": 0.5}
    assert result["scores"]["pass_k"] == {"count": 1, "of": 2, "rate": 0.5}
    assert result["trials"][1]["problems"] == ["Step 1: The answer should state $61."]


def test_the_page_is_escaped_and_self_contained_and_shows_failures_first(run, tmp_path):
    run("--html", str(tmp_path / "report.html"))
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert not re.search(r"<script|<b>wrong|<link|src=|href=", page)
    assert page.index("&lt;script&gt;alert(1)") < page.index("get_quote") < page.index("Right (1)")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("figures: [$60]", "figurs: [$60]", ":7: unknown key 'figurs'; did you mean 'figures'?"),
        ("get_quote", "get_qoute", ":6: expect: 'tool_call:get_qoute' is unknown; did you mean"),
        ("[$60]", "[cheap]", ":7: figures: 'cheap' should be one figure"),
        ("<b>wrong</b>", "quote", ":8: another task is called 'quote'"),
        ("say: Quote Focus pro 3h\n", "omits: [a]\n", ":5: steps: a step needs either"),
        ("    lang: en", "    now: 04/03/2026\n    lang: en", ":3: now: should be a local time"),
        ("    lang: en", "    lang: fr", ":3: lang: should be 'es' or 'en'"),
    ],
)
def test_a_mistake_in_a_task_file_names_its_line(run, old, new, message):
    result = run(tasks=OWN_TASKS.replace(old, new, 1))
    assert result.exit_code == 1 and f"tasks.yaml{message}" in result.stderr


def test_bad_options_are_refused_before_anything_runs(run, tmp_path):
    assert "did you mean 'quote'" in run("--only", "qoute").stderr
    for option in (["--html", str(tmp_path / "missing" / "a.html")], ["--threshold", "nan"]):
        result = run(*option)
        assert (result.exit_code, result.stdout) == (2, "")


def test_no_text_from_a_task_file_can_steer_the_terminal(run):
    tasks = OWN_TASKS.replace("doomed", '"\\e]0;x\\adoomed"').replace(
        "<b>wrong</b>", '"\\x9b2Jwrong"'
    )
    printed = run(tasks=tasks + '        mentions: ["\\e]0;x\\aword"]\n').stdout
    assert all(word in printed for word in ("doomed", "wrong", "word"))
    assert not re.search("[\x1b\x07\x9b]", printed)
