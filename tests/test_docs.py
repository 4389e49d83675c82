import inspect
import re
import runpy
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args

import click
import pytest
from click.testing import CliRunner

from reservo.agents import team
from reservo.cli import main
from reservo.engine.events import Event, Outcome
from reservo.engine.loop import loop
from reservo.lessons.catalog import load_catalog
from reservo.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = {
    p.name: p.read_text(encoding="utf-8") for p in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
REFERENCE = PAGES["reference.md"]


def row(start):
    """The reference's table rows that mention something."""
    return " ".join(
        line for line in REFERENCE.splitlines() if line.startswith("|") and start in line
    )


def commands(group=main, prefix="reservo"):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def test_the_settings_documented_are_the_settings_there_are():
    real = {f.validation_alias or f"RESERVO_{n.upper()}" for n, f in Settings.model_fields.items()}
    assert set(re.findall(r"\b(?:RESERVO|ANTHROPIC)_\w+", REFERENCE)) == real
    mentioned = set(re.findall(r"\bRESERVO_(?!TEST_)\w+", " ".join(PAGES.values())))
    assert mentioned <= real


def test_numeric_defaults_are_stated_rightly():
    for name, field in Settings.model_fields.items():
        if type(field.default) in (int, float):
            assert f"| {field.default:g} |" in row(f"`RESERVO_{name.upper()}`")


def test_every_command_and_option_is_documented():
    for name, command in commands():
        options = [p.opts[0] for p in command.params if isinstance(p, click.Option)]
        assert [part for part in (name, *options) if part not in row(f"`{name}")] == []


def test_every_event_field_outcome_and_tool_is_documented():
    for kind in get_args(Event):
        fields = {f.alias or name for name, f in kind.model_fields.items()} - {
            "seq",
            "run",
            "at",
            "type",
        }
        documented = row(f"| `{kind.model_fields['type'].default}` |")
        assert {field for field in fields if f"`{field}`" not in documented} == set()
    assert all(row(f"`{outcome}`") for outcome in get_args(Outcome))
    for agent in team().values():
        for tool in agent.tools:
            assert f"`{tool.name}({', '.join(tool.arguments.model_fields)})`" in REFERENCE


@pytest.mark.parametrize("module", ["", ".engine", ".agents", ".scripted", ".testing", ".course"])
def test_every_public_name_exists_and_is_documented(module):
    package = import_module(f"reservo{module}")
    for name in package.__all__:
        assert getattr(package, name) and f"`{name}`" in row(f"| `reservo{module}` |")


def test_the_loop_shown_is_the_loop_that_runs():
    assert inspect.getsource(loop) in PAGES["architecture.md"]


def test_the_reading_path_names_files_and_functions_that_exist():
    path = re.findall(r"^\| \d+ \| `(.+?)` \| (?:`(\w+)`)?", PAGES["architecture.md"], re.M)
    assert len(path) == 10
    for file, function in path:
        assert f"def {function}" in (ROOT / "reservo" / file).read_text(encoding="utf-8")


def test_the_instructors_guide_lists_every_lesson():
    listed = re.findall(r"^\| `([a-z-]+)` \|", PAGES["teaching.md"], re.MULTILINE)
    assert listed == list(load_catalog(None).lessons)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", PAGES[page]):
        folder = ROOT if page == "README.md" else ROOT / "docs"
        assert (folder / (target or page)).exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[Path(target or page).name], re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readmes_terminal_example_books_a_room():
    (example,) = re.findall(r"`reservo (ask [^`]+)`", PAGES["README.md"])
    assert "= done #24" in CliRunner().invoke(main, shlex.split(example)).stdout


@pytest.fixture
def examples(tmp_path, monkeypatch):
    named = re.findall(r"```python\n# (\w+\.py)\n(.*?)```", " ".join(PAGES.values()), re.DOTALL)
    for name, code in named:
        (tmp_path / name).write_text(code, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("script", ["quote.py", "what_if.py", "be_the_model.py"])
def test_the_python_examples_run(examples, script):
    runpy.run_path(script, run_name="__main__")


@pytest.mark.soak
def test_the_example_of_a_test_passes(examples):
    run = subprocess.run([sys.executable, "-m", "pytest"], capture_output=True)
    assert b"2 passed" in run.stdout, run.stdout.decode()
