"""What the commands that work on the server's own database share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from reservo.db import Database
from reservo.db.migrate import migrate
from reservo.settings import Settings, load_settings

force = click.option("--force", is_flag=True, help="Replace FILE if it exists.")


def settings() -> Settings:
    """These commands call no model, so they need no key even where the server is live."""
    return load_settings(mode="scripted")


@contextmanager
def database() -> Iterator[Database]:
    with closing(Database(settings().database)) as db:
        migrate(db)
        yield db


@contextmanager
def writing(file: Path, force: bool) -> Iterator[None]:
    if file.exists() and not force:
        raise click.ClickException(f"{file} already exists. Add --force to replace it.")
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Can't write {file}: {error.strerror}.") from error
