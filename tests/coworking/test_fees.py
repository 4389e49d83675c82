from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reservo.coworking.bookings import plan_move
from reservo.coworking.model import STEP, Refusal, Room, Slot
from reservo.coworking.sample import ANA, BOARDROOM, LUIS, ROOMS, sample_rules
from reservo.language.formats import money
from tests.effort import examples

SPACE = replace(sample_rules("s", "UTC"), opens_minute=0, closes_minute=24 * 60)
NOON = datetime(2027, 3, 2, 12, tzinfo=UTC)

MOVES = st.tuples(
    st.integers(0, 12),  # half hours that pass first
    st.none() | st.tuples(st.sampled_from(ROOMS), st.integers(0, 200)),  # None keeps the start
    st.integers(1, 16),
    st.sampled_from([ANA, LUIS]),  # the member's tier may change meanwhile
)


@settings(derandomize=True, max_examples=examples(300), deadline=None)
@given(st.integers(0, 60), st.sampled_from(["USD", "JPY"]), st.lists(MOVES, max_size=8))
def test_no_sequence_of_moves_lowers_a_fee_that_is_already_owed(notice, currency, moves):
    space, now, owed = replace(SPACE, currency=currency), NOON - notice * STEP, 0
    booking = space.new_booking(LUIS, Slot(BOARDROOM, NOON, NOON + timedelta(hours=4)))
    for wait, place, length, member in moves:
        now += wait * STEP
        owed = max(owed, booking.cancel_fee(now))
        room, start = booking.slot.room, booking.slot.starts_at
        if place:
            room, start = place[0], now + place[1] * STEP
        with suppress(Refusal):
            booking = plan_move(
                space, member, booking, Slot(room, start, start + length * STEP), now
            )
        assert min(booking.cancel_fee(now), booking.owed_cents, booking.no_show_cents) >= owed


@pytest.mark.parametrize(
    ("currency", "price", "fee"), [("JPY", 1250100, 312500), ("USD", 1250050, 312513)]
)
def test_prices_and_fees_round_to_the_currencys_smallest_unit(currency, price, fee):
    slot = Slot(Room(1, "Sala", 2, rate_cents=2500100), NOON, NOON + STEP)
    booking = replace(SPACE, currency=currency).new_booking(LUIS, slot)
    assert (booking.price_cents, booking.late_cancel_cents) == (price, fee)


@pytest.mark.parametrize(
    ("cents", "currency", "spanish", "english"),
    [
        (123450, "USD", "$1,234.50", "$1,234.50"),
        (1234550, "EUR", "12.345,50 €", "€12,345.50"),
        (1250000, "CLP", "$12.500", "CLP12,500"),
        (2550, "PEN", "S/ 25.50", "PEN25.50"),
        (1312500, "JPY", "13.125 JPY", "¥13,125"),
        (1312525, "JPY", "13.125,25 JPY", "¥13,125.25"),  # stored before prices were rounded
    ],
)
def test_money_is_written_as_the_locale_writes_it(cents, currency, spanish, english):
    written = [money(cents, currency, lang).replace("\xa0", " ") for lang in ("es", "en")]
    assert written == [spanish, english]


def test_an_amount_in_a_former_currency_says_which():
    assert money(6000, "USD", "es", home="MXN") == "$60.00 USD"
