"""Brings a database up to this version's schema."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from reservo.assets import MIGRATIONS
from reservo.db.database import Database
from reservo.db.errors import StorageError, cause_of

_MIGRATION_LOCK = 0x5245_5345  # any number, as long as every process uses the same one


def revisions() -> list[str]:
    """Read from the file names, so that an ordinary start does not pay for importing Alembic."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def migrate(db: Database, target: str | None = None) -> None:
    target = target or revisions()[-1]
    with db.read() as connection:
        if _stored_revision(connection) == target:
            return
    from alembic import command
    from alembic.config import Config

    with db.write(durable=True) as connection:
        if not db.is_sqlite:
            connection.execute(text("SET LOCAL lock_timeout = 0"))
            connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
        stored = _stored_revision(connection)
        if db.is_sqlite and stored not in (None, target):
            back_up(db, Path(f"{db.url.database}.before-{target}"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, target)


def back_up(db: Database, copy: Path) -> None:
    """Copy a SQLite database, safely even while it is in use."""
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)  # it will hold conversations and the key that signs cookies
        with (
            closing(sqlite3.connect(str(db.url.database))) as source,
            closing(sqlite3.connect(partial)) as destination,
        ):
            source.backup(destination)
        partial.replace(copy)
    except sqlite3.Error as error:
        partial.unlink(missing_ok=True)
        raise StorageError(cause_of(error) or "db_unavailable") from error


def _stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    stored: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if stored and stored not in revisions():
        raise StorageError("db_too_new")
    return stored
