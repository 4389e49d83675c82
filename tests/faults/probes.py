"""Looking at a server from outside."""

import time
from contextlib import closing
from datetime import date, timedelta

from sqlalchemy import text

from reservo.db import Database


def rows(server, sql):
    url = server.env.get("RESERVO_DATABASE_URL", f"sqlite:///{server.data_dir / 'reservo.db'}")
    with closing(Database(url)) as db, db.read() as connection:
        return [tuple(row) for row in connection.execute(text(sql))]


def count(server, table):
    return rows(server, f"SELECT count(*) FROM {table}")[0][0]


def until(condition, seconds=30):
    """Wait for something that another process does and sends no signal of."""
    give_up_at = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up_at, "It never happened."
        time.sleep(0.02)
    return result


def booking_request(number):
    """A different free slot for each number."""
    day, hour = date(2026, 3, 16) + timedelta(days=number // 10), 8 + number % 10
    return f"Book Focus on {day} from {hour:02}:00 to {hour + 1:02}:00"
