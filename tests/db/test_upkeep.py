"""reservo prune and reservo backup"""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import Mock

import pytest

from reservo.conversations.store import records, runs, stages
from reservo.coworking.policies import standard_policies
from reservo.coworking.sample import create_sample
from reservo.coworking.store import SpaceStore
from reservo.db import Database, counters
from reservo.db.migrate import migrate
from reservo.db.schema import secrets, spaces
from reservo.engine.events import UserMessage
from reservo.engine.log import Log
from reservo.web.platform.pruning import keep_pruning
from tests.db.postgres import needs_postgres
from tests.db.test_migrations import contents, fill
from tests.web.desk.site import reservo

NOW = datetime.now(UTC)
OLD = NOW - timedelta(days=31)


def test_prune_removes_idle_sample_spaces_and_nothing_else(db, monkeypatch):
    migrate(db)
    with db.write() as connection:
        for name in ("idle", "lesson", "used", "running", "on stage", "real", "new"):
            create_sample(connection, name, "UTC", NOW)
            SpaceStore(connection, name).save_policies(standard_policies())
            kind = name if name in ("lesson", "real") else "demo"
            values = {"kind": kind, "created_at": NOW if name == "new" else OLD}
            connection.execute(spaces.update().where(spaces.c.id == name).values(values))
            chat = records.Conversation(name, "ana", 1, "scripted", "es", id=name)
            chat.updated_at = NOW if name == "used" else OLD
            records.add(connection, chat)
        log = Log([])
        log.add(UserMessage(text="Hola", lang="es"))
        runs.add(connection, "running", log, "key", "process")
        stages.save(connection, stages.Stage(stages.CLASS_STAGE, "ana", "on stage", 1))
        stages.save(connection, stages.Stage("ana", "ana", "idle", 1))
        counters.add(connection, "expired", 1, -1)
        counters.add(connection, "current", 1, 600)

    assert "Removed 0 sample spaces idle for 40 days." in reservo("prune", "--days", 40)
    monkeypatch.setenv("RESERVO_KEEP_DAYS", "40")
    assert "Removed 0" in reservo("prune")
    monkeypatch.delenv("RESERVO_KEEP_DAYS")
    assert "Removed 2" in reservo("prune")
    assert "idle for 1 day." in reservo("prune", "--days", 1)
    left = {table: {row[0] for row in rows} for table, rows in contents(db).items()}
    for table in ("spaces", "conversations", "bookings", "rooms", "members", "policies"):
        assert left[table] == {"used", "running", "on stage", "real", "new"}
    assert (left["stages"], left["counters"]) == ({stages.CLASS_STAGE}, {"current"})


def add_idle_spaces(db, count):
    with db.write() as connection:
        for number in range(count):
            create_sample(connection, str(number), "UTC", NOW)
        connection.execute(spaces.update().values(kind="demo", created_at=OLD))


def test_the_server_prunes_by_itself_but_not_for_days_before_an_upgrade(db):
    def spaces_after_a_pass(days):
        keep_pruning(db, days, closed=Mock(wait=Mock(side_effect=[False, True])))
        return len(contents(db)["spaces"])

    migrate(db)
    add_idle_spaces(db, 2)
    assert spaces_after_a_pass(days=30) == 2
    with db.write() as connection:
        connection.execute(secrets.update().values(value=(OLD - timedelta(days=60)).isoformat()))
    assert spaces_after_a_pass(days=40) == 2
    assert spaces_after_a_pass(days=30) == 0


@pytest.mark.sqlite_only
def test_prune_shrinks_the_file(db):
    def size():
        return sum(file.stat().st_size for file in path.parent.glob(f"{path.name}*"))

    migrate(db)
    add_idle_spaces(db, 60)
    db.close()
    path = Path(db.url.database)
    before = size()
    reservo("prune")
    assert size() < before / 2


@pytest.mark.sqlite_only
def test_a_backup_taken_during_a_write_holds_all_that_was_committed(db, tmp_path):
    migrate(db)
    fill(db)
    with db.write() as connection:
        counters.add(connection, "not yet committed", 1, 60)
        reservo("backup", tmp_path / "copy.db")
        connection.rollback()
    with closing(Database(f"sqlite:///{tmp_path / 'copy.db'}")) as copy:
        assert contents(copy) == contents(db)


@pytest.mark.sqlite_only
def test_backup_refuses_what_would_lose_data(db, tmp_path):
    assert "no database" in reservo("backup", tmp_path / "copy.db", fails=True)
    migrate(db)
    reservo("backup", tmp_path / "copy.db")
    assert "--force" in reservo("backup", tmp_path / "copy.db", fails=True)
    assert "itself" in reservo("backup", db.url.database, "--force", fails=True)
    assert "Can't write" in reservo("backup", tmp_path / "missing" / "copy.db", fails=True)


@needs_postgres
def test_backup_points_to_pg_dump(db):
    assert "pg_dump" in reservo("backup", "copy.dump", fails=True)
