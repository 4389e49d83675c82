import re
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, inspect, select, text

from reservo.assets import MIGRATIONS
from reservo.conversations.store import records, runs, stages
from reservo.coworking.model import Refusal
from reservo.coworking.policies import standard_policies
from reservo.coworking.sample import create_sample
from reservo.coworking.store import SpaceStore
from reservo.db import Database, StorageError, counters
from reservo.db.migrate import migrate
from reservo.db.schema import metadata
from reservo.db.secrets import stored_secret
from reservo.engine.events import UserMessage
from reservo.engine.log import Log

NOW = datetime(2026, 3, 4, 9, tzinfo=UTC)
HEAD = ScriptDirectory(str(MIGRATIONS)).get_current_head()


def tables(db):
    found = MetaData()
    with db.read() as connection:
        found.reflect(connection)
    return found.sorted_tables


def contents(db, of=None):
    with db.read() as connection:
        return {table.name: set(connection.execute(select(table))) for table in of or tables(db)}


def fill(db):
    stored_secret(db, "session")
    with db.write() as connection:
        create_sample(connection, "space", "UTC", NOW)
        SpaceStore(connection, "space").save_policies(standard_policies())
        chat = records.add(connection, records.Conversation("space", "ana", 1, "scripted", "es"))
        log = Log([])
        log.add(UserMessage(text="¿Mañana?", lang="es"))
        runs.add(connection, chat.id, log, "key", "process")
        stages.save(connection, stages.Stage("class", "ana", chat.id, 1))
        counters.add(connection, "spent", 1.5, 60)


def definitions(db):
    """Each table's, index's and trigger's parts, in any order and layout."""
    with db.read() as connection:
        stored = connection.execute(text("SELECT name, sql FROM sqlite_master WHERE sql != ''"))
        return {
            name: sorted(" ".join(part.split()) for part in re.split("[,()]", sql) if part.strip())
            for name, sql in stored
            if name != "alembic_version"
        }


@pytest.mark.sqlite_only
def test_a_new_file_is_what_the_migrations_would_build(db, tmp_path):
    migrate(db)
    with closing(Database(f"sqlite:///{tmp_path / 'migrated.db'}")) as migrated:
        migrate(migrated, HEAD)
        assert definitions(db) == definitions(migrated)
    with db.read() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == HEAD


def test_the_migrations_build_the_schema(db):
    migrate(db, HEAD)
    with db.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        for table in metadata.sorted_tables:  # which Alembic does not compare
            key = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_the_first_versions_database_is_upgraded_whole(db, tmp_path):
    migrate(db, "0001")
    first = tables(db)
    with closing(Database(f"sqlite:///{tmp_path / 'rows.db'}")) as source:
        migrate(source)
        fill(source)
        with source.read() as reading, db.write() as writing:
            for table in (table for table in first if table.name != "alembic_version"):
                writing.execute(table.insert(), reading.execute(select(table)).mappings().all())
    before = contents(db)
    assert all(before.values())
    migrate(db)
    assert contents(db, of=first) == before | {"alembic_version": {(HEAD,)}}
    assert {name for name, rows in contents(db).items() if rows} == before.keys()
    if db.is_sqlite:
        with closing(Database(f"{db.url}.before-{HEAD}")) as copy:
            assert contents(copy) == before


def test_a_newer_database_is_refused_and_left_alone(db):
    migrate(db)
    with db.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before = contents(db)
    with pytest.raises(StorageError, match="newer version"):
        migrate(db)
    assert contents(db) == before


@pytest.mark.soak
def test_processes_that_start_together_migrate_once(db, database_url):
    script = (
        "import sys; from reservo.db import Database, migrate, secrets;"
        "db = Database(sys.argv[1]); print(flush=True); input();"
        "migrate.migrate(db); print(secrets.stored_secret(db, 'session'))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    starts = [
        subprocess.Popen([sys.executable, "-c", script, database_url], **pipes) for _ in range(4)
    ]
    for process in starts:
        process.stdout.readline()
    for process in starts:
        process.stdin.write(b"\n")
    printed = {process.communicate(timeout=60)[0].decode().strip() for process in starts}
    assert [process.returncode for process in starts] == [0] * 4
    assert printed == {stored_secret(db, "session")}


@pytest.mark.sqlite_only
@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM t"])
def test_a_start_waits_for_another_that_has_not_yet_turned_on_wal(db, lock):
    with closing(sqlite3.connect(db.url.database, check_same_thread=False)) as other:
        other.executescript(f"CREATE TABLE t (n); {lock}")
        letting_go = threading.Timer(0.2, other.rollback)
        letting_go.start()
        try:
            migrate(db)
        finally:
            letting_go.join()
    with db.read() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA foreign_keys")) == 1


def test_the_database_itself_rules_out_overlaps(db):
    migrate(db)
    fill(db)
    with db.write() as connection:
        store = SpaceStore(connection, "space")
        held = store.booking(1)

        def shifted(hours):
            start, end = (
                t + timedelta(hours=hours) for t in (held.slot.starts_at, held.slot.ends_at)
            )
            return replace(held, id=0, slot=replace(held.slot, starts_at=start, ends_at=end))

        adjacent = store.save_booking(shifted(2))
        for clash in (shifted(-1.5), replace(shifted(1.5), id=adjacent.id)):
            with pytest.raises(Refusal, match="taken"):
                store.save_booking(clash)
        store.save_booking(replace(held, status="cancelled"))
        assert store.save_booking(shifted(0)).status == "confirmed"
