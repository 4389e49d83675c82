"""Holds live mode to its budgets: one for each run, and one a day for every process together."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from reservo.db import Database, StorageError, counters
from reservo.engine import Model, ModelError, Request
from reservo.engine.model import Stream
from reservo.llm.prices import ceiling_usd, estimate_usd
from reservo.settings import Settings

TWO_DAYS = 2 * 24 * 3600


class Budgeted:
    """One run's model. Each call reserves its estimate first, and settles afterwards; a call that
    broke after it may have been billed, or whose process died, keeps its reservation."""

    def __init__(self, model: Model, db: Database, settings: Settings) -> None:
        self.name = model.name
        self._model, self._db, self._settings = model, db, settings
        self._spent = 0.0

    def stream(self, request: Request) -> Stream:
        settings = self._settings
        if self._spent >= settings.run_budget_usd:
            raise ModelError("run_budget", "budget", limit=settings.run_budget_usd)
        today = f"spent:{datetime.now(ZoneInfo(settings.timezone)).date()}"
        cost = reserved = estimate_usd(self.name, request, settings.max_tokens)
        with self._db.write(durable=True) as connection:
            before = counters.add(connection, today, reserved, TWO_DAYS) - reserved
            if round(before, 9) >= settings.daily_budget_usd:
                raise ModelError("daily_budget", "budget", limit=settings.daily_budget_usd)
        try:
            reply = yield from self._model.stream(request)
            cost = ceiling_usd(self.name, reply.usage) if reply.usage else reserved
            return reply
        except ModelError as error:
            cost = reserved if error.data.get("billed") else 0
            raise
        finally:
            self._spent += cost
            with suppress(StorageError), self._db.write() as connection:
                counters.add(connection, today, cost - reserved, TWO_DAYS)
