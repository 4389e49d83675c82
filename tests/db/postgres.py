"""Throw-away databases on the PostgreSQL server that RESERVO_TEST_POSTGRES names."""

import os
import secrets
from contextlib import closing
from functools import cached_property

import pytest
from sqlalchemy import make_url

from reservo.db import Database
from reservo.db.migrate import migrate

ADMIN_URL = os.environ.get("RESERVO_TEST_POSTGRES")
needs_postgres = pytest.mark.skipif(
    not ADMIN_URL, reason="needs PostgreSQL: set RESERVO_TEST_POSTGRES, or run .ci/run"
)


class Databases:
    """Gives each SQLite file a stand-in, so that whatever shared the file shares that instead."""

    def __init__(self):
        self.names, self.servers = {}, {}

    def instead_of(self, url, migrated=True):
        if not url.startswith("sqlite:"):
            return url
        if url not in self.names:
            self.names[url] = self._create(self._template if migrated else "template0")
        return _url(self.names[url])

    def drop(self, keep=()):
        for key in set(self.names) - set(keep):
            administer(f"DROP DATABASE {self.names.pop(key)} WITH (FORCE)")

    def close(self):
        self.drop()
        if "_template" in vars(self):
            administer(f"DROP DATABASE {self._template}")

    @cached_property
    def _template(self):
        name = self._create("template0")
        with closing(Database(_url(name))) as db:
            migrate(db)
        return name

    def _create(self, template):
        name = f"reservo_test_{secrets.token_hex(6)}"
        administer(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name


def administer(statement):
    import psycopg

    with psycopg.connect(ADMIN_URL, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def _url(name):
    return make_url(ADMIN_URL).set(database=name).render_as_string(hide_password=False)
