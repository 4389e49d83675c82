"""reservo doctor"""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import click

from reservo.cli import options, person
from reservo.cli.model_checks import ModelChecks, Problem
from reservo.conversations.agents_file import load_agents
from reservo.conversations.assistant import claude
from reservo.db import Database, StorageError, counters
from reservo.db.migrate import migrate
from reservo.engine import Agent
from reservo.lessons.catalog import load_catalog
from reservo.sandbox import QueryError, Sandbox, Table
from reservo.settings import Mode, Settings, SettingsError, load_settings
from reservo.web.platform.server import listen
from reservo.yamlfile import FileError


@click.command("doctor")
@options.mode
@options.agents
@click.option("--host", default="127.0.0.1", show_default=True, help="As for `reservo serve`.")
@click.option("--port", type=click.IntRange(0, 65535), default=5000, show_default=True)
def command(mode: Mode | None, agents: Path | None, host: str, port: int) -> None:
    """Check that everything a class needs is in order. Live mode also tries the model."""
    passed = [_report("settings", lambda: check_settings(mode))]
    try:
        settings = load_settings(mode=mode if passed[0] else "scripted", agents=agents)
    except SettingsError:
        raise SystemExit(1) from None
    own: list[Agent] = []
    if settings.agents:
        passed.append(_report("agents", lambda: check_agents(settings, own)))
    passed += [
        _report("database", lambda: check_database(settings)),
        _report("port", lambda: check_port(host, port)),
        _report("sandbox", check_sandbox),
        _report("lessons", lambda: check_lessons(settings, own)),
    ]
    if settings.mode == "live":
        model = ModelChecks(settings)
        passed.append(
            _report("model", model.calls_a_tool)
            and _report("context", model.has_room)
            and _report("price", model.price)
        )
    if not all(passed):
        raise SystemExit(1)


def check_settings(mode: Mode | None) -> str:
    settings = load_settings(mode=mode)
    if settings.mode == "live":
        claude(settings)  # the address, the proxy and the certificates are read here
    clock = f", clock fixed at {settings.now:%Y-%m-%d %H:%M}" if settings.now else ""
    return f"{settings.mode} mode, {settings.access} access, {settings.timezone}{clock}"


def check_database(settings: Settings) -> str:
    """Opens it as the server does, but looks for damage before writing anything."""
    with closing(Database(settings.database)) as db:
        if db.is_sqlite:
            with db.read() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise StorageError("db_damaged")
        migrate(db)
        with db.write(durable=True) as connection:
            counters.add(connection, "doctor", 1, keep_seconds=0)
        where = db.url.database if db.is_sqlite else f"PostgreSQL's {db.url.database}"
    return f"{where} is up to date and writable"


def check_port(host: str, port: int) -> str:
    listen(host, port).close()
    return f"{host}:{port} is free"


def check_sandbox() -> str:
    table = Table("numbers", {"n": "INTEGER"}, [(1,), (2,)])
    try:
        with closing(Sandbox()) as sandbox:
            result = sandbox.query("SELECT sum(n) FROM numbers", key=0, tables=lambda _: [table])
    except (QueryError, OSError) as error:
        advice = "Check that Python may start processes and write temporary files."
        raise Problem(f"A query could not run ({error}). {advice}") from None
    if result.rows != [[3]]:
        raise Problem(f"1 + 2 gave {result.rows}. Reinstall Python.")
    return "SQL runs in a process of its own"


def check_agents(settings: Settings, loaded: list[Agent]) -> str:
    own = load_agents(settings.agents)
    loaded += own.agents
    listed = [f"{a.name}({', '.join(tool.name for tool in a.tools)})" for a in own.agents]
    notes = person.who_plays(own, settings)
    return "\n".join([f"{settings.agents} loads: {', '.join(listed) or 'rules only'}", *notes])


def check_lessons(settings: Settings, own: Sequence[Agent]) -> str:
    catalog = load_catalog(settings.lessons_dir, own)
    if catalog.errors:
        raise Problem("\n".join(map(str, catalog.errors)))
    return f"{len(catalog.lessons)} lessons load"


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        passed, finding = True, check()
    except (Problem, SettingsError, StorageError, FileError) as error:
        passed, finding = False, str(error)
    mark = click.style("ok  ", fg="green") if passed else click.style("FAIL", fg="red", bold=True)
    for line in finding.splitlines():
        click.echo(f"{mark} {name:<9} {line}")
    return passed
