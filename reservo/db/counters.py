"""Running totals that hold across processes and restarts."""

import time

from sqlalchemy import Connection, text

from reservo.db.schema import counters

_ADD = text(
    "INSERT INTO counters (name, amount, expires_at) VALUES (:name, :amount, :expires_at) "
    "ON CONFLICT (name) DO UPDATE SET amount = counters.amount + :amount RETURNING amount"
)


def add(connection: Connection, name: str, amount: float, keep_seconds: float) -> float:
    """Add to a total and return it. Rolling the transaction back takes the amount off again."""
    values = {"name": name, "amount": amount, "expires_at": time.time() + keep_seconds}
    return float(connection.execute(_ADD, values).scalar_one())


def within_rate(connection: Connection, name: str, limit: int, seconds: int) -> bool:
    """Count one use. The count starts again `seconds` after its first."""
    expired = counters.c.name == name, counters.c.expires_at < time.time()
    connection.execute(counters.delete().where(*expired))
    return add(connection, name, 1, seconds) <= limit


def forget(connection: Connection, name: str) -> None:
    connection.execute(counters.delete().where(counters.c.name == name))


def forget_all(connection: Connection, prefix: str) -> None:
    connection.execute(counters.delete().where(counters.c.name.startswith(prefix, autoescape=True)))


def forget_expired(connection: Connection) -> None:
    connection.execute(counters.delete().where(counters.c.expires_at < time.time()))
