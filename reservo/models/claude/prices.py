"""What a model costs. Every amount is an estimate from list prices: the invoice has the truth."""

import re
from dataclasses import dataclass

from reservo.engine.events import Usage
from reservo.engine.model import Request
from reservo.engine.storable import json_bytes, storable
from reservo.settings import Settings

CACHE_WRITE_FACTOR = 1.25
SEARCH_USD = 0.01


@dataclass(frozen=True)
class Price:
    """USD per million tokens. With no known `cache_read` price, a read counts as plain input."""

    input: float
    output: float
    cache_read: float | None = None

    @property
    def is_free(self) -> bool:
        return self.input == self.output == 0

    def of(self, usage: Usage) -> float:
        millionths = (
            usage.input_tokens * self.input
            + usage.cache_creation_input_tokens * self.input * CACHE_WRITE_FACTOR
            + usage.cache_read_input_tokens * (self.cache_read or self.input)
            + usage.output_tokens * self.output
        )
        return millionths / 1_000_000 + usage.web_search_requests * SEARCH_USD


PRICES_DATE = "2026-12-25"
PRICES = {
    "claude-sonnet-5": Price(2, 10, cache_read=0.20),
    "claude-sonnet-5-5": Price(2, 10, cache_read=0.10),
    "claude-sonnet-5-6": Price(2, 10),
    "claude-opus-5": Price(5, 25),
    "claude-opus-5-5": Price(4, 20),
    "claude-fable-5-1": Price(10, 50),
    "claude-haiku-4-5": Price(1, 5),
}
# What a model of unknown price counts as, against a cap.
DEAREST = max(PRICES.values(), key=lambda price: price.output)

# Generous on purpose: a reservation that is too high is given back, one too low breaks a cap.
OVERHEAD_TOKENS = 1_000
TOKENS_PER_SEARCH = 41_000  # a recorded reply with ten searches read 404,500 tokens
UNCAPPED_SEARCHES = 10


def undated(model: str) -> str:
    """`claude-haiku-4-5-20251001` is `claude-haiku-4-5`."""
    return re.sub(r"-\d{8}$", "", model)


def listed_price(model: str) -> Price | None:
    return PRICES.get(undated(model))


def known_price(settings: Settings) -> Price | None:
    """A nearby server is free, unless it is asked for Claude: then it is a gateway."""
    if settings.model_price:
        return Price(*settings.model_price)
    if settings.has_nearby_server and not settings.is_claude:
        return Price(0, 0)
    return listed_price(settings.model)


def worst_usd(price: Price, request: Request, max_tokens: int) -> float:
    """The most that a call can cost: a token a byte, none cached, the longest reply, and every
    search allowed."""
    searches = sum(
        tool.get("max_uses") or UNCAPPED_SEARCHES
        for tool in request.tools
        if tool.get("type", "").startswith("web_search")
    )
    size = json_bytes(storable([request.system, request.tools, request.messages]))
    tokens = size + OVERHEAD_TOKENS + searches * TOKENS_PER_SEARCH
    worst = Usage(
        cache_creation_input_tokens=tokens, output_tokens=max_tokens, web_search_requests=searches
    )
    return price.of(worst)
