"""Work that would come out the same for every test is done once."""

import gc
import shutil
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import create_engine
from werkzeug.security import generate_password_hash

from reservo.conversations import assistant
from reservo.db import Database
from reservo.db.migrate import migrate
from reservo.testing.server import Server
from reservo.web.desk import passwords
from reservo.web.platform import templating


def pytest_configure():
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks all the modules and tests again


@pytest.fixture(scope="session", autouse=True)
def _migrate_once(tmp_path_factory):
    """An assistant's new SQLite file is a copy. One that exists already is migrated as usual."""
    empty = tmp_path_factory.mktemp("migrated") / "empty.db"
    with closing(Database(f"sqlite:///{empty}")) as db:
        migrate(db)

    def copy_or_migrate(db):
        if db.is_sqlite and not Path(db.url.database).exists():
            shutil.copy(empty, db.url.database)
        else:
            migrate(db)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assistant, "migrate", copy_or_migrate)
        yield


@pytest.fixture(scope="session", autouse=True)
def _compile_sql_once():
    """SQLAlchemy keeps compiled statements by engine and dialect, and each test has its own."""
    with create_engine("sqlite://").connect() as connection:
        compiled, dialect = {}, connection.dialect

    def create_sharing(url, **options):
        engine = create_engine(url, **options)
        if engine.name == "sqlite":
            engine.dialect = dialect
            engine.update_execution_options(compiled_cache=compiled)
        return engine

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("reservo.db.database.create_engine", create_sharing)
        yield


@pytest.fixture(scope="session", autouse=True)
def _compile_templates_once(tmp_path_factory):
    folder, start = tmp_path_factory.mktemp("templates"), Server.start
    compiled = templating.CompiledTemplates(str(folder))

    def start_sharing(server):
        with suppress(OSError):  # the test has its own folder there, or none that can be used
            Path(server.data_dir, "cache").symlink_to(folder)
        return start(server)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(templating, "CompiledTemplates", lambda _: compiled)
        patch.setattr(Server, "start", start_sharing)
        yield


@pytest.fixture(scope="session", autouse=True)
def _hash_cheaply():
    """Only in this process: a `Server` hashes passwords at full cost."""
    with pytest.MonkeyPatch.context() as patch:
        cheap = partial(generate_password_hash, method="scrypt:256:8:1")
        patch.setattr(passwords, "generate_password_hash", cheap)
        yield
