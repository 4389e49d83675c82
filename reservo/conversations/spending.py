"""Holds live mode to its budgets: one for each run, and one a day for every process together."""

from contextlib import closing, suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from reservo.db import Database, StorageError, counters
from reservo.engine import Model, ModelError, Reply, Request
from reservo.engine.events import Guard
from reservo.engine.model import Stream
from reservo.models.claude.prices import DEAREST, known_price, worst_usd
from reservo.settings import Settings

TWO_DAYS = 2 * 24 * 3600


class Budgeted:
    """One run's model. A call is sent only if its worst case fits under the daily cap. That much
    is reserved first, and what the call did not use is given back. When its cost is unknown (it
    was stopped, its stream broke or its process died), the whole reservation counts."""

    def __init__(self, model: Model, db: Database, settings: Settings) -> None:
        self.name = model.name
        self._model, self._db, self._settings = model, db, settings
        self._price = known_price(settings) or DEAREST
        self._spent = self._reserved = 0.0
        self._counter = ""

    def charged_to(self, db: Database) -> "Budgeted":
        """The same model, under the daily cap that another database keeps."""
        return Budgeted(self._model, db, self._settings)

    def stream(self, request: Request) -> Stream:
        if self._price.is_free:
            return (yield from self._model.stream(request))
        self._reserve(request)
        try:
            reply = yield from self._with_paid_retries(request)
            if reply.usage:
                self._settle(self._price.of(reply.usage))
            return reply
        except ModelError as error:
            if not error.data.get("billed"):
                self._settle(0)
            raise
        finally:
            self._settle(self._reserved)

    def _with_paid_retries(self, request: Request) -> Stream:
        """A try that broke off has cost money, so the next one needs a reservation of its own."""
        with closing(self._model.stream(request)) as steps:
            while True:
                try:
                    step = next(steps)
                except StopIteration as end:
                    reply: Reply = end.value
                    return reply
                yield step
                if not isinstance(step, Guard):
                    continue
                if step.data.get("cause") == "broken_stream":  # the model may have written on
                    self._settle(self._reserved)
                    self._reserve(request)
                elif step.usage:
                    self._settle(self._price.of(step.usage))
                    self._reserve(request)

    def _reserve(self, request: Request) -> None:
        settings = self._settings
        if self._spent >= settings.run_budget_usd:
            raise ModelError("run_budget", "budget", limit=settings.run_budget_usd)
        today = f"spent:{datetime.now(ZoneInfo(settings.timezone)).date()}"
        worst = worst_usd(self._price, request, settings.max_tokens)
        with self._db.write(durable=True) as connection:
            # One statement adds and locks the total. Raising rolls it back.
            if counters.add(connection, today, worst, TWO_DAYS) > settings.daily_budget_usd:
                raise ModelError("daily_budget", "budget", limit=settings.daily_budget_usd)
        self._counter, self._reserved = today, worst

    def _settle(self, cost: float) -> None:
        difference, self._reserved = cost - self._reserved, 0
        self._spent += cost
        if difference:
            with suppress(StorageError), self._db.write() as connection:
                counters.add(connection, self._counter, difference, TWO_DAYS)
