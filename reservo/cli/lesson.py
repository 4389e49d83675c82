"""reservo lesson"""

from pathlib import Path

import click

from reservo.cli import options, person
from reservo.conversations.agents_file import load_agents
from reservo.conversations.assistant import Assistant
from reservo.conversations.chat import Chat
from reservo.evaluation.judge import Verdicts
from reservo.evaluation.printing import printable
from reservo.i18n import N_, translate
from reservo.language.text import Lang
from reservo.lessons.catalog import STARTER, STARTER_NAME, load_catalog, load_lesson
from reservo.lessons.parts import Switches
from reservo.lessons.running import setup_of, start_lesson
from reservo.lessons.schema import Lesson, LessonRun
from reservo.lessons.terminal import terminal_view
from reservo.settings import Mode, load_settings


@click.group("lesson")
def command() -> None:
    """List and run the lessons, including those in RESERVO_LESSONS_DIR."""


@command.command("list")
@options.lang
@options.agents
def list_lessons(lang: Lang, agents: Path | None) -> None:
    """Print each lesson's id and title, and any mistakes in your own files."""
    settings = load_settings(mode="scripted", agents=agents)
    catalog = load_catalog(settings.lessons_dir, load_agents(settings.agents).agents)
    width = max(map(len, catalog.lessons))
    for lesson in catalog.lessons.values():
        click.echo(f"{lesson.id:<{width}}  {printable(lesson.title.get(lang))}")
    for error in catalog.errors:
        click.echo(printable(str(error)), err=True)


@command.command("run")
@click.argument("name", metavar="ID|FILE")
@options.as_json
@click.option("--max-rounds", metavar="N", help="Replace the lesson's cap.")
@click.option("--set", "pairs", metavar="NAME=VALUE", multiple=True, help="Change a switch.")
@options.lang
@options.mode
@options.agents
def run_lesson(
    name: str,
    as_json: bool,
    max_rounds: str | None,
    pairs: tuple[str, ...],
    lang: Lang,
    mode: Mode | None,
    agents: Path | None,
) -> None:
    """Run a lesson in a throw-away space. The exit status is 0 however the run ends."""
    cap = [] if max_rounds is None else [f"max_rounds={max_rounds}"]
    with Chat(mode=mode, agents=agents or ()) as chat:
        assistant, mode = chat.assistant, chat.assistant.settings.mode
        lesson = _find(name, assistant)
        switches = _choose(lesson, [*pairs, *cap])
        run = LessonRun(lesson=lesson, switches=switches, lang=lang)
        chat.conversation, active = start_lesson(
            assistant, lesson, owner="lesson", lang=lang, switches=switches, mode=mode
        )
        chat.wait_for(active)
        events = chat.events
        while not as_json and (reply := person.next_reply(events)):
            setup = setup_of(assistant, run, mode, pace=0)
            chat.wait_for(assistant.resume(chat.conversation, reply, lesson=setup))
    if as_json:
        for event in events:
            click.echo(event.model_dump_json())
    else:
        click.echo(terminal_view(run, events))
        _print_verdicts(run.verdicts(events), lang)


@command.command("starter")
def write_starter() -> None:
    """Write the Python challenge, with its checks, into this folder."""
    try:
        with Path(STARTER_NAME).open("xb") as file:
            file.write(STARTER.read_bytes())
    except OSError as error:
        raise click.ClickException(f"{STARTER_NAME} was not written: {error.strerror}.") from None
    click.echo(f"Mend run_agent in {STARTER_NAME}, and check it with: python {STARTER_NAME}")


def _find(name: str, assistant: Assistant) -> Lesson:
    catalog = load_catalog(assistant.settings.lessons_dir, assistant.own.agents)
    if name in catalog.lessons:
        return catalog.lessons[name]
    if Path(name).suffix or Path(name).name != name:
        return load_lesson(Path(name), assistant.own.agents)
    causes = [f"There is no lesson '{name}'. See: reservo lesson list", *map(str, catalog.errors)]
    raise click.ClickException("\n".join(causes))


def _choose(lesson: Lesson, pairs: list[str]) -> Switches:
    values = {name: value for name, _, value in (pair.partition("=") for pair in pairs)}
    try:
        return lesson.choose(values, strict=True)
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def _print_verdicts(verdicts: Verdicts, lang: Lang) -> None:
    click.echo()
    finished = N_("Finished: yes") if verdicts.finished else N_("Finished: no")
    right = N_("Right: yes") if verdicts.right else N_("Right: no")
    click.echo(f"{translate(lang, finished)}\n{translate(lang, right)}")
    for reason in verdicts.reasons:
        click.echo(f"  - {printable(reason)}")
