"""With RESERVO_TEST_POSTGRES set to an admin URL, the same tests run on PostgreSQL."""

import os
import re
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from reservo.settings import Settings
from reservo.testing.server import Server
from tests.db.postgres import ADMIN_URL, Databases
from tests.effort import examples

pytest_plugins = ["reservo.testing.fixtures", "tests.shortcuts"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=examples(100)
)
settings.load_profile("seeded")

# These touch no database, or are dialogues and screens that would show nothing new about it.
LEFT_OUT_ON_POSTGRES = [
    Path(__file__).parent / name
    for name in (
        *("language", "engine", "grounding", "models", "sandbox", "test_yamlfile.py"),
        *(
            "web/desk/test_values.py",
            "web/platform/test_translations.py",
            "conversations/test_any_model.py",
        ),
        *("scripted", "lessons/test_bundled.py", "evaluation/test_evaluation.py"),
        *("browser/test_accessibility.py", "web/chat/test_saving.py", "course", "test_docs.py"),
        *("browser/test_teaching.py", "browser/test_download.py", "browser/test_saving_menu.py"),
        *("browser/test_suggestions.py", "browser/test_what_if.py", "web/desk/test_pages.py"),
        "test_install.py",  # its servers are not a `Server`, and always use SQLite
    )
]


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: long; left out of `make test` unless MARKS is empty")
    config.addinivalue_line("markers", "sqlite_only: about the SQLite file; skipped on PostgreSQL")


def pytest_ignore_collect(collection_path):
    return True if ADMIN_URL and collection_path in LEFT_OUT_ON_POSTGRES else None


def pytest_runtest_setup(item):
    if ADMIN_URL and item.get_closest_marker("sqlite_only"):
        pytest.skip("about the SQLite file")


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch):
    """No test may see a real key, or the settings of whoever runs it."""
    for name in list(os.environ):
        if re.match("ANTHROPIC_|OTEL_|RESERVO_(?!TEST_)", name):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session", autouse=True)
def postgres():
    """Sends every Settings, Chat and Server to PostgreSQL. None on SQLite."""
    if not ADMIN_URL:
        yield None
        return
    database, start = Settings.database.fget, Server.start

    def start_on_postgres(server):
        default = f"sqlite:///{Path(server.data_dir) / 'reservo.db'}"
        url = server.env.get("RESERVO_DATABASE_URL", default)
        server.env["RESERVO_DATABASE_URL"] = databases.instead_of(url)
        databases.servers[url] = start(server)
        return server

    with closing(Databases()) as databases, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Settings, "database", property(lambda s: databases.instead_of(database(s))))
        patch.setattr(Server, "start", start_on_postgres)
        yield databases


@pytest.fixture(autouse=True)
def _drop_the_tests_databases(postgres):
    of_wider_fixtures = list(postgres.names) if postgres else []
    yield
    if postgres:
        still_serving = [url for url, s in postgres.servers.items() if s.process.poll() is None]
        postgres.drop(keep=of_wider_fixtures + still_serving)


@pytest.fixture
def database_url(postgres, tmp_path):
    """An empty database, with no tables yet, of the kind under test."""
    url = f"sqlite:///{tmp_path / 'reservo.db'}"
    return postgres.instead_of(url, migrated=False) if postgres else url
