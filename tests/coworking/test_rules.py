from dataclasses import replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reservo.conversations.store.records import new_id
from reservo.coworking.availability import slot_at
from reservo.coworking.changes import Change, plan
from reservo.coworking.model import STEP, Refusal, Slot
from reservo.coworking.sample import ANA, FOCUS, LUIS, ROOMS, create_sample, sample_rules
from reservo.coworking.store import SpaceStore
from reservo.db import Database
from reservo.db.migrate import migrate
from tests.effort import examples

NOW = datetime(2026, 3, 4, 9, tzinfo=UTC)
SPACE = sample_rules("space", "UTC")


@pytest.fixture
def db(database_url):
    database = Database(database_url)
    migrate(database)
    yield database
    database.close()


def sample(connection, now=NOW, zone="UTC"):
    space_id = new_id()
    create_sample(connection, space_id, zone, now)
    return SpaceStore(connection, space_id)


@given(rate=st.integers(0, 10**6), off=st.integers(0, 100), halves=st.integers(1, 16))
def test_a_price_is_the_exact_amount_to_the_nearest_cent(rate, off, halves):
    price = replace(SPACE, tiers={"t": off}).price(replace(FOCUS, rate_cents=rate), "t", halves / 2)
    exact = Fraction(rate * halves * (100 - off), 200)
    assert type(price) is int
    assert -Fraction(1, 2) < price - exact <= Fraction(1, 2)


@pytest.mark.parametrize("hours", [0, -1, 0.75, 8.5])
def test_a_length_outside_the_rules_has_no_price(hours):
    with pytest.raises(Refusal, match="bad_length"):
        SPACE.price(FOCUS, "pro", hours)


def test_a_time_that_the_clocks_skip_is_refused():
    madrid = replace(SPACE, timezone="Europe/Madrid")
    with pytest.raises(Refusal, match="no_such_time"):
        slot_at(madrid, FOCUS, datetime(2026, 3, 29, 2, 30), 1)


@settings(max_examples=examples(30), suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(ROOMS[:2]), st.integers(0, 16), st.integers(1, 6))))
def test_the_database_alone_takes_a_slot_exactly_when_it_is_free(db, wanted):
    with db.write() as connection:
        store, held = sample(connection), set()
        for room, first, length in wanted:
            start = NOW + timedelta(days=30) + STEP * first
            booking = store.space.new_booking(ANA, Slot(room, start, start + STEP * length))
            half_hours = {(room, first + n) for n in range(length)}
            if held & half_hours:
                with pytest.raises(Refusal, match="taken"):
                    store.save_booking(booking)
            else:
                assert store.save_booking(booking).slot == booking.slot
                held |= half_hours


@pytest.mark.parametrize("zone", ["UTC", "America/Bogota", "Pacific/Auckland"])
@pytest.mark.parametrize("hour", [0, 12, 23])
def test_the_sample_space_holds_what_the_lessons_rely_on(db, zone, hour):
    now = NOW.replace(hour=hour)
    with db.write() as connection:
        store = sample(connection, now, zone)
        assert store.space.price(FOCUS, "pro", 3) == 6000
        assert len(store.between(now - timedelta(days=99), now + timedelta(days=99))) == 20
        ahead = [booking.slot.starts_at - now for booking in store.upcoming(ANA, now)]
    assert len(ahead) == 2 and min(ahead) > timedelta(days=1)


def test_only_staff_mark_a_no_show_and_only_once_it_has_started(db):
    with db.write() as connection:
        store = sample(connection)
        for who, number, reason in [(LUIS, 13, "staff_only"), (ANA, 17, "not_started")]:
            with pytest.raises(Refusal, match=reason):
                plan(store, who, Change("no_show", number), NOW)
        marked = plan(store, ANA, Change("no_show", 13), NOW)
    assert (marked.status, marked.price_cents, marked.fee_cents) == ("no_show", 5000, 2500)
