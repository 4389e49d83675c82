from dataclasses import replace

import pytest

from reservo.engine import Request
from reservo.engine.events import Usage
from reservo.models.claude.prices import DEAREST, PRICES, listed_price, worst_usd
from tests.models.chat import WEB_SEARCH

MILLION = 1_000_000
SONNET = PRICES["claude-sonnet-5"]


@pytest.mark.parametrize(
    ("model", "usage", "usd"),
    [
        ("claude-sonnet-5", Usage(input_tokens=MILLION, output_tokens=MILLION), 12),
        ("claude-sonnet-5", Usage(cache_creation_input_tokens=MILLION), 2.5),
        ("claude-sonnet-5", Usage(cache_read_input_tokens=MILLION), 0.2),
        ("claude-sonnet-5-5", Usage(cache_read_input_tokens=MILLION), 0.1),
        ("claude-sonnet-5-6", Usage(cache_read_input_tokens=MILLION), 2),
        ("claude-sonnet-5", Usage(web_search_requests=1000), 10),
        ("claude-opus-5", Usage(input_tokens=MILLION, output_tokens=MILLION), 30),
        ("claude-fable-5-1", Usage(input_tokens=MILLION, output_tokens=MILLION), 60),
        ("claude-haiku-4-5-20251001", Usage(output_tokens=MILLION), 5),
    ],
)
def test_each_kind_of_use_has_its_price(model, usage, usd):
    assert listed_price(model).of(usage) == pytest.approx(usd)


def test_an_unknown_model_shows_no_cost_but_counts_as_the_dearest():
    usage = Usage(input_tokens=500, output_tokens=70, cache_read_input_tokens=9000)
    assert listed_price("claude-sonnet-5-9") is None
    assert DEAREST.of(usage) == max(price.of(usage) for price in PRICES.values())


def test_a_reservation_covers_the_longest_reply_and_every_search():
    request = Request("web", "word " * 4000, [], [])
    spent = Usage(cache_creation_input_tokens=20_000, output_tokens=8192)
    usd = SONNET.of(spent)
    assert usd < worst_usd(SONNET, request, 8192) < 2 * usd

    searching = replace(request, tools=[WEB_SEARCH | {"max_uses": 10}])
    spent = Usage(input_tokens=404_500, output_tokens=8192, web_search_requests=10)
    usd = SONNET.of(spent)
    assert usd < worst_usd(SONNET, searching, 8192) < 2 * usd
