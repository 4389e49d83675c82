from contextlib import closing

import pytest

from reservo.db import Database


@pytest.fixture
def db(database_url, monkeypatch):
    """An empty database, which commands also use."""
    monkeypatch.setenv("RESERVO_DATABASE_URL", database_url)
    with closing(Database(database_url)) as db:
        yield db
