"""The tables, the connection to SQLite or PostgreSQL, and migrations."""

from reservo.db.database import Database
from reservo.db.errors import StorageError

__all__ = ["Database", "StorageError"]
