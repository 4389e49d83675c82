"""reservo eval"""

import json
import math
import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import click
from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from reservo.cli import options, storage
from reservo.conversations.chat import Chat
from reservo.conversations.wording import sentence
from reservo.db import Database
from reservo.engine.events import Finished
from reservo.engine.log import only as of_kind
from reservo.evaluation.printing import printable
from reservo.evaluation.report import Report
from reservo.evaluation.tasks import BUNDLED, Task, load_tasks
from reservo.evaluation.trials import try_task
from reservo.lessons.in_tasks import lesson_setup
from reservo.settings import Mode, load_settings

# After one of these every later trial would fail too, and say nothing about the model.
HOPELESS = ("bad_key", "no_credit", "forbidden", "unknown_model", "no_network", "daily_budget")
OUTPUT = click.Path(dir_okay=False, writable=True, allow_dash=True)


def _writable(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    """Checked first, because a live evaluation costs money."""
    if name is not None and name != "-":
        folder = Path(name).parent
        if not (Path(name).name and folder.is_dir() and os.access(folder, os.W_OK)):
            raise click.BadParameter("name a file in a folder that exists and is writable.")
    return name


@click.command("eval")
@click.argument("file", metavar="[TASKS.yaml]", type=click.Path(path_type=Path), default=BUNDLED)
@options.mode
@options.agents
@click.option("--repeat", type=click.IntRange(1, 100), default=1, help="Tries at each task.")
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    default=0.9,
    show_default=True,
    help="Exit with 1 if a smaller share of the trials is right.",
)
@click.option("--json", "json_file", type=OUTPUT, callback=_writable, help="- is standard output.")
@click.option("--html", "html_file", type=OUTPUT, callback=_writable, help="A report with traces.")
@click.option("--only", metavar="ID|CATEGORY", multiple=True, help="Can be given more than once.")
def command(
    file: Path,
    mode: Mode | None,
    agents: Path | None,
    repeat: int,
    threshold: float,
    json_file: str | None,
    html_file: str | None,
    only: tuple[str, ...],
) -> None:
    """Measure how often the agents are right, on the bundled tasks or on your own."""
    if math.isnan(threshold):
        raise click.UsageError("--threshold should be a number from 0 to 1.")
    settings = load_settings(mode=mode)
    with ExitStack() as cleanup:
        chat = Chat(mode=settings.mode, timezone=settings.timezone, agents=agents or ())
        cleanup.enter_context(chat)
        tasks = load_tasks(file, only, chat.assistant.own.agents)
        ledger = cleanup.enter_context(storage.database()) if settings.mode == "live" else None
        source = "the bundled tasks" if file == BUNDLED else click.format_filename(file, True)
        model = chat.assistant.setup(settings.mode).model.name
        report = Report(source, settings.mode, model, repeat, threshold)
        try:
            _run(report, chat, tasks * repeat, ledger)
        except KeyboardInterrupt:
            report.cut_short = "it was interrupted."

    _print(report, Console(stderr="-" in (json_file, html_file), markup=False, highlight=False))
    if json_file:
        _save(json_file, json.dumps(report.as_json(), ensure_ascii=False, indent=1) + "\n")
    if html_file:
        _save(html_file, report.as_html())
    if not report.passed:
        raise SystemExit(1)


def _run(report: Report, chat: Chat, tasks: Sequence[Task], ledger: Database | None) -> None:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        for task in bar.track(tasks, description="Evaluating"):
            trial = try_task(chat, task, ledger, lesson_setup)
            report.trials.append(trial)
            for ending in of_kind(Finished, trial.events):
                if ending.reason in HOPELESS:
                    report.cut_short = sentence(ending, "en")
                    return


def _print(report: Report, console: Console) -> None:
    for trial in report.trials:
        if not trial.right:
            console.print(f"✗ {printable(trial.task.id)}", style="bold red")
            for problem in trial.problems:
                console.print(Padding.indent(printable(problem), 4))
    title = printable(f"The {report.model} model on {report.source}")
    table = Table(title=title, show_header=False)
    for headline in report.headlines():
        table.add_row(*headline)
    table.add_section()
    for name, scores in report.categories.items():
        right = scores.right
        table.add_row(printable(name), str(right), f"{right.count} of {right.of} right")
    console.print(table)
    console.print(printable(report.verdict), style="bold green" if report.passed else "bold red")


def _save(name: str, text: str) -> None:
    with storage.writing(Path(name), force=True), click.open_file(name, "w", "utf-8") as file:
        file.write(text)
