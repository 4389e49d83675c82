import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from datetime import date

import pytest

from reservo import Chat
from reservo.agents import ENTRY, confirmed_tool, team
from reservo.conversations.assistant import Assistant
from reservo.conversations.store import records
from reservo.coworking.store import SpaceStore
from reservo.engine import ToolError

THURSDAY = {"room": "Focus", "start": "2026-03-05T10:00", "hours": 1}


class Garage:
    """A chat in human mode, whose first agent can also park."""

    def __init__(self, cleanup):
        self.parked, self.price, self.meanwhile = [], 800, lambda plate: None

        def quote(desk, plate, day):
            if plate == "FULL":
                raise ToolError("No places left")
            return {"price_cents": self.price}

        @confirmed_tool(preview=quote)
        def park(desk, plate: str, day: date = date(2026, 3, 5)):
            """Reserve a parking place. For cars only."""
            self.meanwhile(plate)
            self.parked.append((plate, day))
            return {"place": 7, "covered": True}

        first = team()[ENTRY]
        self.agents = [replace(first, tools=(*first.tools, park))]
        chat = Chat(now="2026-03-04T09:00", lang="en", mode="human", agents=self.agents)
        self.chat = cleanup.enter_context(chat)

    def propose(self, *plates, room=None):
        calls = [("park", {"plate": plate}) for plate in plates]
        calls += [("book_room", room)] if room else []
        self.chat.send("I need to park the car")
        self.chat.reply([{"type": "tool_use", "name": n, "input": given} for n, given in calls])
        self.chat.reply([{"type": "text", "text": "Please confirm."}])
        return next((e for e in reversed(self.chat.events) if e.type == "proposal"), None)

    def has_the_new_booking(self):
        with self.chat.assistant.db.read() as connection:
            return bool(SpaceStore(connection, self.chat.conversation.space_id).booking(24))


@pytest.fixture
def garage():
    with ExitStack() as cleanup:
        yield Garage(cleanup)


@pytest.mark.parametrize("yes", [Chat.confirm, lambda chat: chat.send("yes")])
def test_it_runs_only_after_a_yes_with_its_arguments_typed(garage, yes):
    card = garage.propose("ABC")
    assert (card.action, card.price_cents, garage.parked) == ("park", 800, [])
    *_, noted, decision, finished = yes(garage.chat)
    assert (noted.name, decision.status, finished.outcome) == ("runs_once", "done", "answered")
    assert garage.parked == [("ABC", date(2026, 3, 5))]
    shown = garage.chat.assistant.actions["park"].show(decision.items[0], "es")
    assert (shown.subject, shown.charges) == ("Reserve a parking place", [("Precio", "$8.00")])
    day = ("Day", "jueves 5 de marzo de 2026")
    assert shown.details == [("Plate", "ABC"), day, ("Place", "7"), ("Covered", "sí")]


def test_a_yes_with_a_story_is_not_enough_to_run_it(garage):
    garage.propose("ABC123")
    garage.chat.send("Works for us, the client will be thrilled")
    assert garage.parked == []


def test_a_no_and_a_refusing_preview_run_nothing(garage):
    assert garage.propose("FULL") is None
    garage.propose("ABC")
    assert (garage.chat.decline()[0].status, garage.parked) == ("declined", [])


def test_a_price_that_has_changed_voids_the_yes(garage):
    garage.propose("ABC")
    garage.price = 900
    assert (garage.chat.confirm()[-1].reason, garage.parked) == ("failed_card_changed", [])


def test_many_clicks_at_once_run_it_once(garage):
    chat, card = garage.chat, garage.propose("ABC")
    with ThreadPoolExecutor(8) as pool:
        runs = pool.map(
            lambda _: chat.assistant.decide(chat.conversation, card.seq, True), range(8)
        )
        (run,) = filter(None, runs)
    run.stop.wait()
    assert chat.assistant.decide(chat.conversation, card.seq, True) is None
    assert len(garage.parked) == 1


def test_a_server_that_dies_meanwhile_never_runs_it_again(garage):
    chat, card = garage.chat, garage.propose("ABC")
    begun, let_go = threading.Event(), threading.Event()
    garage.meanwhile = lambda plate: (begun.set(), let_go.wait(10))
    run = chat.assistant.decide(chat.conversation, card.seq, True)
    assert begun.wait(10)
    restarted = Assistant(chat.assistant.settings, garage.agents, owner=chat.assistant._owner)
    assert restarted.decide(chat.conversation, card.seq, True) is None
    let_go.set()
    run.stop.wait()
    with restarted.db.read() as connection:
        *_, decision, finished = records.read_events(connection, chat.conversation.id)
    restarted.close()
    assert (decision.status, finished.outcome) == ("failed", "interrupted")
    assert "park was cut short, so I can't tell" in finished.text
    assert len(garage.parked) <= 1


def test_a_fork_only_rehearses_it_but_books_in_its_own_space(garage):
    garage.propose("ABC", room=THURSDAY)
    last_round = [event for event in garage.chat.events if event.type == "round"][-1]
    fork = garage.chat.fork(last_round.seq, reply=[{"type": "text", "text": "Go on."}])
    decision, _ = fork.confirm()
    parking, room = decision.items
    assert (parking.terms["not_run"], room.booking_id, garage.parked) == (True, 24, [])
    assert not garage.has_the_new_booking()
    garage.chat.confirm()
    assert len(garage.parked) == 1 and garage.has_the_new_booking()


def test_it_waits_for_the_cards_bookings_to_be_possible(garage):
    garage.propose("ABC", room=THURSDAY | {"start": "2026-03-05T16:00"})
    with garage.chat.assistant.db.write() as connection:
        connection.exec_driver_sql("UPDATE bookings SET room_id = 1 WHERE id = 17")
    assert (garage.chat.confirm()[-1].reason, garage.parked) == ("failed_taken", [])


@pytest.mark.parametrize(
    ("plates", "error", "told"),
    [
        (["BAD"], ToolError("Unknown plate"), "That could not be done: Unknown plate"),
        (["BAD"], KeyError("gate"), "perhaps halfway, and I will not run it again (KeyError"),
        (["ABC", "BAD"], ToolError("Unknown plate"), "Only part of the card was done: park."),
    ],
)
def test_a_failure_is_told_truly_and_books_nothing(garage, plates, error, told):
    def fail(plate):
        if plate == "BAD":
            raise error

    garage.meanwhile = fail
    garage.propose(*plates, room=THURSDAY)
    _, decision, finished = garage.chat.confirm()
    assert decision.status == "failed" and told in finished.text
    assert len(garage.parked) == len(plates) - 1 and not garage.has_the_new_booking()
