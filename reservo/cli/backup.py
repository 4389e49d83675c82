"""reservo backup"""

from contextlib import closing
from pathlib import Path

import click

from reservo.cli import storage
from reservo.db import Database
from reservo.db.migrate import back_up


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@storage.force
def command(file: Path, force: bool) -> None:
    """Copy the SQLite database to FILE. The server can keep running."""
    with closing(Database(storage.settings().database)) as db:
        if not db.is_sqlite:
            raise click.ClickException(
                "This database is PostgreSQL. Back it up with:\n"
                f'  pg_dump --format=custom --file={file} "$RESERVO_DATABASE_URL"'
            )
        source = Path(str(db.url.database))
        if not source.exists():
            raise click.ClickException(f"There is no database at {source}.")
        if file.exists() and file.samefile(source):
            raise click.ClickException(f"{file} is the database itself.")
        with storage.writing(file, force):
            back_up(db, file)
    click.echo(f"Copied {source} to {file}.")
