"""Brings a database up to this version's schema."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select, text

from reservo.assets import MIGRATIONS
from reservo.db import schema
from reservo.db.database import Database
from reservo.db.errors import StorageError, cause_of

REVISIONS = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))

_MIGRATION_LOCK = 0x5245_5345  # any number, as long as every process uses the same one
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def migrate(db: Database, target: str | None = None) -> None:
    wanted = target or REVISIONS[-1]
    with db.read() as connection:
        if not db.is_sqlite and connection.scalar(text("SHOW server_encoding")) != "UTF8":
            raise StorageError("db_encoding")
        if _stored_revision(connection) == wanted:
            return
    with db.write(durable=True) as connection:
        if not db.is_sqlite:
            connection.execute(text("SET LOCAL lock_timeout = 0"))
            connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
        stored = _stored_revision(connection)
        if db.is_sqlite and stored not in (None, wanted):
            back_up(db, Path(f"{db.url.database}.before-{wanted}"))
        if db.is_sqlite and not (stored or target):
            _create(connection)
        elif stored != wanted:
            _upgrade(connection, wanted)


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


def _create(connection: Connection) -> None:
    """A new SQLite file has nothing to migrate, and is built straight from the schema."""
    schema.metadata.create_all(connection, checkfirst=False)
    for when in ("insert", "update"):
        connection.exec_driver_sql(schema.NO_OVERLAP.format(when=when))
    _VERSION.create(connection)
    connection.execute(_VERSION.insert().values(version_num=REVISIONS[-1]))


def _upgrade(connection: Connection, revision: str) -> None:
    from alembic import command  # a fifth of a start, so only when there is work for it
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_VERSION.name):
        return None
    stored: str | None = connection.scalar(select(_VERSION))
    if stored and stored not in REVISIONS:
        raise StorageError("db_too_new")
    return stored
