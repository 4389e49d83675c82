"""Several changes on one card, bookings under way, and what staff can put right.

It is 09:00 on Wednesday 4 March 2026. Ana is staff, on the pro tier; Luis is neither.
"""

from dataclasses import replace

import pytest

from reservo.agents import booking_captions
from reservo.conversations.store import records
from reservo.conversations.store.records import new_id
from reservo.db.schema import bookings
from reservo.engine import Reply
from tests.conversations.puppet import of_type, sql, use

FRIDAY = "2026-03-06T10:00"
ANAS_SATURDAY = {"room": "Focus", "start": "2026-03-07T10:00", "hours": 2}  # booking 20


def as_luis(chat):
    chat.conversation = replace(chat.conversation, id=new_id(), member_id=2)
    with chat.assistant.db.write() as connection:
        records.add(connection, chat.conversation)


def together(chat, *calls):
    """Have the model make several calls in one reply, and return their outputs."""
    blocks = [
        {"type": "tool_use", "id": f"call{n}", "name": name, "input": arguments}
        for n, (name, arguments) in enumerate(calls)
    ]
    chat.model.replies.append(Reply(blocks, "tool_use"))
    return [result.output for result in of_type(chat.send("Varias cosas"), "tool_result")]


def confirmed(chat):
    (decision,) = of_type(chat.confirm(), "decision")
    assert decision.status == "done", decision.details
    return decision.items


def do(chat, name, **arguments):
    assert use(chat, name, **arguments)["status"] == "pending"
    return confirmed(chat)[0]


def row(chat, number, columns):
    return sql(chat, f"SELECT {columns} FROM bookings WHERE id = {number}")[0]


@pytest.mark.parametrize("order", [1, -1])
def test_a_card_can_take_the_slot_that_it_gives_up(chat, order):
    calls = [("book_room", ANAS_SATURDAY), ("cancel_booking", {"booking_id": 20})]
    together(chat, *calls[::order])
    assert [item.booking_id for item in confirmed(chat)] == [24, 20][::order]


def test_a_slot_is_not_freed_by_a_change_that_is_refused(chat):
    too_late = {"booking_id": 20, "start": "2026-03-07T23:00"}
    outputs = together(chat, ("book_room", ANAS_SATURDAY), ("move_booking", too_late))
    assert [output["reason"] for output in outputs] == ["taken", "closed"]


def test_two_bookings_can_swap_places(chat):
    together(
        chat,
        ("move_booking", {"booking_id": 20, "room": "Studio", "start": "2026-03-10T15:00"}),
        ("move_booking", {"booking_id": 22, **ANAS_SATURDAY}),
    )
    confirmed(chat)
    assert [row(chat, n, "room_id, status") for n in (20, 22)] == [
        (2, "confirmed"),
        (1, "confirmed"),
    ]


def test_items_that_clash_are_caught_before_the_yes_in_one_round_or_two(chat):
    first = {"room": "Focus", "start": FRIDAY, "hours": 2}
    second = first | {"start": "2026-03-06T11:00"}
    _, refused = together(chat, ("book_room", first), ("book_room", second))
    assert refused["reason"] == "clashes_on_card"
    assert ("Focus", "2026-03-06T12:00") in [
        (s["room"], s["start"]) for s in refused["alternatives"]
    ]

    for call in (first, second, first):
        chat.model.will_call("book_room", **call)
    events = chat.send("Por partes")
    assert of_type(events, "tool_result")[1].output["reason"] == "clashes_on_card"
    assert len(confirmed(chat)) == 1


def test_a_weekly_series_is_one_call_that_names_its_clashes_and_keeps_its_hour(puppet_chat):
    chat = puppet_chat(timezone="Europe/Madrid")  # the clocks go forward on 29 March
    card = use(chat, "book_room", room="Focus", start="2026-03-06T18:00", hours=1, weeks=13)
    assert card["terms"]["skipped"] == [
        {"start": "2026-03-13T18:00", "weekday": "Friday", "reason": "taken"}
    ]
    items = confirmed(chat)
    assert len({item.booking_id for item in items}) == 12
    assert {(item.start[11:], item.terms["weekday"]) for item in items} == {("18:00", "Friday")}


def test_holding_several_rooms_at_once_gets_a_remark(chat):
    calls = [("book_room", ANAS_SATURDAY | {"room": room}) for room in ("Studio", "Boardroom")]
    held = [output["terms"]["also_holds"] for output in together(chat, *calls)]
    assert held == [["Focus"], ["Focus", "Studio"]]
    card = of_type(chat.events, "proposal")[-1]
    remark = "Your booking of Focus overlaps this one of Studio, Sat"
    assert booking_captions.book(card.items[0], "en").note.startswith(remark)
    assert "also_holds" not in use(chat, "move_booking", booking_id=20, room="Studio")["terms"]


def test_alternatives_to_a_large_room_put_smaller_ones_last(chat):
    refused = use(chat, "book_room", room="Boardroom", start="2026-03-04T20:00", hours=2)
    assert [slot["room"] for slot in refused["alternatives"]] == ["Boardroom", "Studio"]


def test_a_late_move_keeps_the_fee_that_was_owed(chat):
    booked = do(chat, "book_room", room="Boardroom", start="2026-03-04T12:00", hours=4)
    assert booked.terms["free_until"] is None and "free_cancellation" in booked.terms
    moved = do(chat, "move_booking", booking_id=24, room="Focus", hours=0.5)
    assert (moved.price_cents, moved.fee_cents) == (1000, 5400)
    assert do(chat, "cancel_booking", booking_id=24).fee_cents == 6400


def test_a_booking_under_way_can_be_extended_or_ended_but_not_moved(chat):
    as_luis(chat)
    do(chat, "book_room", room="Boardroom", start="2026-03-04T09:00", hours=4)
    sql(chat, "UPDATE spaces SET max_hours = 12")
    assert use(chat, "list_my_bookings")["bookings"][0]["under_way"]
    for change, reason in [({"room": "Focus"}, "under_way"), ({"hours": 12}, "taken")]:
        refused = use(chat, "move_booking", booking_id=24, **change)
        assert (refused["reason"], refused["alternatives"]) == (reason, [])
    assert use(chat, "cancel_booking", booking_id=24)["reason"] == "already_started"
    assert do(chat, "move_booking", booking_id=24, hours=5).price_cents == 40000
    ended = do(chat, "move_booking", booking_id=24, hours=0)
    assert (ended.terms["end"], ended.price_cents) == ("2026-03-04T09:30", 40000)


def test_staff_book_move_and_cancel_at_the_members_price_and_the_record_names_them(chat):
    booked = do(chat, "book_room", room="Focus", start=FRIDAY, hours=2, member="luis")
    assert (booked.price_cents, booked.terms["member"]) == (5000, "Luis Paredes")
    assert booked.terms["by"] == "Ana Torres"
    assert do(chat, "move_booking", booking_id=24, hours=3).price_cents == 7500
    assert row(chat, 24, "member_id, booked_by, changed_by") == (2, 1, 1)
    refused = use(chat, "book_room", room="Focus", start=FRIDAY, hours=2, member="Tom")
    assert (refused["member"], refused["alternatives"][0]["price_cents"]) == ("Tom Becker", 8000)
    do(chat, "cancel_booking", booking_id=16, waive_fee=True)
    assert row(chat, 16, "status, fee_cents, waived_cents, changed_by") == ("cancelled", 0, 3200, 1)


def test_a_name_that_fits_two_members_or_none_books_nothing(chat):
    sql(chat, "UPDATE members SET name = 'Luis Paredes' WHERE id = 6")
    slot = {"room": "Focus", "start": FRIDAY, "hours": 1}
    assert use(chat, "book_room", **slot, member="Pedro")["reason"] == "unknown_member"
    names = use(chat, "book_room", **slot, member="Luis")["members"]
    assert names == ["Luis Paredes #2", "Luis Paredes #6"]
    assert do(chat, "book_room", **slot, member=names[1]).terms["member_id"] == 6


def test_a_no_show_frees_the_room_and_can_be_undone_or_waived(chat):
    slot = {"room": "Focus", "start": "2026-03-04T09:00", "hours": 2}
    do(chat, "book_room", **slot, member="Luis")
    assert do(chat, "correct_booking", booking_id=24, fix="no_show").fee_cents == 2500
    do(chat, "correct_booking", booking_id=24, fix="undo_no_show")
    assert row(chat, 24, "status, fee_cents") == ("confirmed", 0)

    no_show = {"booking_id": 24, "fix": "no_show"}
    together(chat, ("book_room", slot), ("correct_booking", no_show))
    confirmed(chat)
    assert use(chat, "correct_booking", booking_id=24, fix="undo_no_show")["reason"] == "taken"
    do(chat, "correct_booking", booking_id=24, fix="waive_fee")
    assert row(chat, 24, "status, fee_cents, waived_cents") == ("no_show", 0, 2500)
    assert use(chat, "correct_booking", booking_id=24, fix="waive_fee")["reason"] == "no_fee"


def test_a_member_has_none_of_the_powers_of_staff_and_learns_no_name(chat):
    as_luis(chat)
    asked = [
        ("cancel_booking", {"booking_id": 17, "waive_fee": True}),
        ("correct_booking", {"booking_id": 10, "fix": "no_show"}),
    ]
    for name in ("Marta", "Nobody", "#3", "*"):
        asked += [(tool, {"member": name}) for tool in ("list_my_bookings", "get_statement")]
        asked += [("book_room", {"room": "Focus", "start": FRIDAY, "hours": 1, "member": name})]
    for tool, arguments in asked:
        output = use(chat, tool, **arguments)
        assert output == {"status": "unavailable", "reason": "staff_only", "alternatives": []}


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("cancel_booking", {"booking_id": 17}),
        ("book_room", {"room": "Focus", "start": FRIDAY, "hours": 1, "member": "Marta"}),
    ],
)
def test_a_card_for_someone_else_fails_once_its_author_is_no_longer_staff(chat, tool, arguments):
    use(chat, tool, **arguments)
    sql(chat, "UPDATE members SET is_staff = false")
    assert of_type(chat.confirm(), "decision")[0].status == "failed"


def test_the_statement_adds_prices_and_fees_by_currency(chat):
    do(chat, "book_room", room="Boardroom", start="2026-03-04T12:00", hours=4)
    do(chat, "cancel_booking", booking_id=24)
    sql(chat, "UPDATE spaces SET currency = 'JPY'")
    assert (
        do(chat, "book_room", room="Focus", start=FRIDAY, hours=0.5, member="Tom").price_cents
        == 1300
    )
    do(chat, "book_room", room="Focus", start="2026-03-31T21:00", hours=1)
    assert use(chat, "get_statement")["totals"] == [
        {"currency": "JPY", "price_cents": 2000, "fee_cents": 0, "total_cents": 2000},
        {"currency": "USD", "price_cents": 10400, "fee_cents": 6400, "total_cents": 16800},
    ]
    assert use(chat, "get_statement", month="2026-04")["totals"] == []
    assert use(chat, "get_statement", month="2026-02", member="*")["count"] == 7
    assert "month must be" in use(chat, "get_statement", month="marzo")["error"]


def test_a_fork_undoes_every_kind_of_change_and_copies_every_column(chat):
    def stored(of):
        columns = ", ".join(c.name for c in bookings.c if c.name not in ("space_id", "revision"))
        return sql(of, f"SELECT {columns} FROM bookings WHERE space_id = :space ORDER BY id")

    under_way = {"room": "Focus", "start": "2026-03-04T09:00", "hours": 2, "member": "Luis"}
    swap = {"booking_id": 20, "room": "Studio", "start": "2026-03-10T15:00"}
    cards = [
        [("book_room", under_way)],
        [("move_booking", {"booking_id": 24, "hours": 3})],
        [("move_booking", swap), ("move_booking", {"booking_id": 22, **ANAS_SATURDAY})],
        [("move_booking", {"booking_id": 16, "room": "Focus", "hours": 0.5})],
        [("cancel_booking", {"booking_id": 16, "waive_fee": True})],
        *(
            [("correct_booking", {"booking_id": 24, "fix": fix})]
            for fix in ("no_show", "waive_fee", "undo_no_show")
        ),
    ]
    history = []
    for calls in cards:
        before = stored(chat)
        together(chat, *calls)
        history.append((of_type(chat.events, "user_message")[-1].seq, before))
        confirmed(chat)
    for seq, before in history:
        assert stored(chat.fork(seq, text="Hola")) == before
