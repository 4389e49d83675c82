from datetime import UTC, datetime

import time_machine

from reservo.db import counters
from reservo.db.migrate import migrate


def test_a_rate_is_counted_from_its_first_use_and_not_from_the_top_of_the_minute(db):
    migrate(db)
    allowed = []
    with time_machine.travel(datetime(2026, 3, 4, 9, 0, 58, tzinfo=UTC), tick=False) as clock:
        for wait in (0, 1, 2, 56, 2, 1, 1):
            clock.shift(wait)
            with db.write() as connection:
                allowed.append(counters.within_rate(connection, "messages", 2, 60))
    assert allowed == [True, True, False, False, True, True, False]
