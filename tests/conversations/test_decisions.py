import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from icalendar import Calendar

from reservo.conversations.store import records
from reservo.conversations.store.records import new_id
from reservo.coworking.calendar import to_ics
from reservo.coworking.store import SpaceStore
from tests.conversations.puppet import of_type, sql, use

SLOT = {"room": "Focus", "start": "2026-03-05T10:00", "hours": 2}


def new_bookings(chat):
    return sql(chat, "SELECT status, price_cents, fee_cents FROM bookings WHERE id > 23")


def set_clock(chat, moment):
    sql(chat, f"UPDATE spaces SET fixed_now = '{moment}:00.000000' WHERE id = :space")


def test_nothing_is_written_until_the_member_confirms(chat):
    use(chat, "book_room", **SLOT)
    assert (chat.events[-1].outcome, new_bookings(chat)) == ("awaiting_confirmation", [])
    decision, finished = chat.confirm()
    assert (decision.status, decision.booking_id, finished.type) == ("done", 24, "finished")
    assert new_bookings(chat) == [("confirmed", 4000, 0)]


def test_the_agent_learns_the_outcome_in_its_next_turn(chat):
    use(chat, "book_room", **SLOT)
    chat.confirm()
    chat.send("Gracias")
    briefing = chat.model.requests[-1].messages[-1]["content"][0]["text"]
    assert '"decision": "done", "booking_id": 24' in briefing


@pytest.mark.parametrize(("typed", "status"), [("Sí, dale", "done"), ("no", "declined")])
def test_a_plain_answer_is_read_by_code_with_no_model(chat, typed, status):
    use(chat, "book_room", **SLOT)
    events = chat.send(typed)
    assert [event.type for event in events] == ["user_message", "decision", "finished"]
    assert events[1].status == status


def test_a_yes_with_a_change_confirms_nothing(chat):
    use(chat, "book_room", **SLOT)
    assert of_type(chat.send("Sí, pero a las 5"), "round")
    assert new_bookings(chat) == []


def test_a_replaced_proposal_cannot_be_confirmed(chat):
    use(chat, "book_room", **SLOT)
    use(chat, "book_room", **SLOT | {"hours": 1})
    old, _new = of_type(chat.events, "proposal")
    assert [(d.proposal, d.status) for d in of_type(chat.events, "decision")] == [
        (old.seq, "replaced")
    ]
    chat.assistant.decide(chat.conversation, old.seq, accept=True)
    assert (chat.catch_up(), new_bookings(chat)) == ([], [])


def test_a_proposal_expires(chat):
    use(chat, "book_room", **SLOT)
    set_clock(chat, "2026-03-04 09:16")
    assert (chat.confirm()[0].status, new_bookings(chat)) == ("expired", [])


def test_a_price_that_changed_since_the_card_is_not_charged(chat):
    use(chat, "book_room", **SLOT)
    sql(chat, "UPDATE rooms SET rate_cents = 9900")
    assert (chat.confirm()[0].details["reason"], new_bookings(chat)) == ("terms_changed", [])


def test_a_fee_that_began_since_the_card_is_not_charged(chat):
    set_clock(chat, "2026-03-06 09:55")
    assert use(chat, "cancel_booking", booking_id=20)["fee_cents"] == 0
    set_clock(chat, "2026-03-06 10:05")
    assert chat.confirm()[0].details["reason"] == "terms_changed"
    assert use(chat, "cancel_booking", booking_id=20)["fee_cents"] == 1000


def test_moving_late_does_not_win_free_cancellation_back(chat):
    set_clock(chat, "2026-03-07 08:00")
    use(chat, "move_booking", booking_id=20, start="2026-03-20T10:00")
    chat.confirm()
    assert use(chat, "cancel_booking", booking_id=20)["fee_cents"] == 1000


def test_a_move_that_fails_leaves_the_booking_where_it_was(chat):
    where = "SELECT starts_at, status FROM bookings WHERE id = 20"
    before = sql(chat, where)
    use(chat, "move_booking", booking_id=20, start="2026-03-05T16:00")
    sql(chat, "UPDATE bookings SET room_id = 1 WHERE id = 17")
    assert (chat.confirm()[0].details["reason"], sql(chat, where)) == ("taken", before)


def test_a_booking_can_move_onto_part_of_its_own_slot(chat):
    use(chat, "move_booking", booking_id=20, start="2026-03-07T11:00")
    assert chat.confirm()[0].details["start"] == "2026-03-07T11:00"


def all_at_once(chat, cards):
    together = threading.Barrier(len(cards))

    def confirm(card):
        together.wait()
        chat.assistant.decide(*card, accept=True)

    with ThreadPoolExecutor(len(cards)) as pool:
        list(pool.map(confirm, cards))


def test_twenty_confirmations_of_one_slot_give_one_booking(chat):
    cards = []
    for _ in range(20):
        chat.conversation, chat.events = replace(chat.conversation, id=new_id()), []
        with chat.assistant.db.write() as connection:
            records.add(connection, chat.conversation)
        use(chat, "book_room", **SLOT)
        cards.append((chat.conversation, of_type(chat.events, "proposal")[0].seq))
    all_at_once(chat, cards)
    with chat.assistant.db.read() as connection:
        endings = [records.read_events(connection, c.id)[-1].reason for c, _ in cards]
    assert sorted(endings) == ["done_book"] + ["failed_taken"] * 19
    assert len(new_bookings(chat)) == 1


def test_confirming_one_card_from_many_tabs_books_once(chat):
    use(chat, "book_room", **SLOT)
    all_at_once(chat, [(chat.conversation, of_type(chat.events, "proposal")[0].seq)] * 5)
    assert [event.type for event in chat.catch_up()] == ["decision", "finished"]
    assert len(new_bookings(chat)) == 1


def test_card_row_and_calendar_agree_across_a_clock_change(puppet_chat):
    chat = puppet_chat(now="2026-03-27T09:00", timezone="Europe/Madrid")
    card = use(chat, "book_room", room="Studio", start="2026-03-29T10:00", hours=2)
    receipt = chat.confirm()[0].details
    with chat.assistant.db.read() as connection:
        store = SpaceStore(connection, chat.conversation.space_id)
        booking = store.booking(24)
        (event,) = Calendar.from_ical(to_ics(store.space, [booking], booking.free_until)).events
    assert card["start"] == receipt["start"] == "2026-03-29T10:00"
    assert card["terms"]["free_until"] == "2026-03-28T09:00"  # 24 real hours earlier
    assert event.start == booking.slot.starts_at
    assert event.start.isoformat() == "2026-03-29T08:00:00+00:00"


@pytest.mark.parametrize("max_rounds", [1, 8])
def test_a_typed_yes_is_written_durably_however_the_cards_run_ended(
    puppet_chat, monkeypatch, max_rounds
):
    chat, asked = puppet_chat(max_rounds=max_rounds), []
    use(chat, "book_room", room="Focus", start="2026-03-05T10:00", hours=1)
    write = chat.assistant.db.write
    monkeypatch.setattr(
        chat.assistant.db, "write", lambda durable=False: asked.append(durable) or write(durable)
    )
    assert [decision.status for decision in of_type(chat.send("yes"), "decision")] == ["done"]
    assert True in asked
