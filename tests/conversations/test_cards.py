"""Several changes on one card, actions of one's own, and when a typed yes counts."""

from dataclasses import replace

import pytest

from reservo.agents import ENTRY, team
from reservo.engine import Reply, tool
from reservo.engine.actions import Action, Caption
from reservo.engine.events import Proposal
from tests.conversations.puppet import of_type, sql, use

THURSDAY = {"room": "Focus", "start": "2026-03-05T10:00", "hours": 2}
FRIDAY = THURSDAY | {"start": "2026-03-06T10:00"}


def together(chat, *calls):
    blocks = [{"type": "tool_use", "id": "x", "name": n, "input": given} for n, given in calls]
    chat.model.replies.append(Reply(blocks, "tool_use"))


def changed(chat):
    return sql(chat, "SELECT id, status FROM bookings WHERE revision > 0 ORDER BY id")


def test_all_that_a_run_proposes_shares_a_card(chat):
    together(chat, ("book_room", THURSDAY), ("book_room", FRIDAY))
    chat.model.will_call("cancel_booking", booking_id=20)
    card = of_type(chat.send("Las tres cosas"), "proposal")[-1]
    assert [item.action for item in card.items] == ["book", "book", "cancel"]
    assert (card.action, card.start) == ("book", THURSDAY["start"])
    decision, _ = chat.confirm()
    assert [item.booking_id for item in decision.items] == [24, 25, 20]
    assert (decision.booking_id, decision.details["start"]) == (24, THURSDAY["start"])
    assert changed(chat) == [(20, "cancelled"), (24, "confirmed"), (25, "confirmed")]


def test_a_card_is_committed_whole_or_not_at_all(chat):
    together(chat, ("cancel_booking", {"booking_id": 20}), ("book_room", FRIDAY))
    together(chat, ("book_room", THURSDAY | {"start": "2026-03-05T16:00"}))
    chat.send("Las tres cosas")
    sql(chat, "UPDATE bookings SET room_id = 1 WHERE id = 17")
    assert (chat.confirm()[0].details["reason"], changed(chat)) == ("taken", [])


def test_a_second_thought_on_one_booking_replaces_the_first(chat):
    chat.model.will_call("cancel_booking", booking_id=20)
    chat.model.will_call("move_booking", booking_id=20, start=FRIDAY["start"])
    card = of_type(chat.send("Cámbiala"), "proposal")[-1]
    assert [item.action for item in card.items] == ["move"]


@pytest.fixture
def parking(puppet_chat):
    """A chat whose first agent can also propose the action that the test names."""
    effects = []

    @tool
    def park(desk, action: str):
        """Propose a parking place."""
        return Proposal(action=action, terms={"plate": "ABC"})

    def commit(desk, item):
        effects.append(item.terms["plate"])
        return item

    def fail(desk, item):
        raise RuntimeError("No barrier")

    def show(item, lang):
        return Caption("Parking")

    own = (Action("park", lambda desk, item: item, commit, show), Action("jam", fail, commit, show))
    first = team()[ENTRY]
    chat = puppet_chat(agents=[replace(first, tools=(*first.tools, park), actions=own)])
    chat.effects = effects
    return chat


def test_an_action_of_ones_own_runs_once_and_only_after_a_yes(parking):
    use(parking, "park", action="park")
    parking.send("¿Hay wifi?")
    assert parking.effects == []
    decision, finished = parking.confirm()
    parking.assistant.decide(parking.conversation, decision.proposal, accept=True)
    assert (decision.status, finished.reason, parking.effects) == ("done", "done_all", ["ABC"])


@pytest.mark.parametrize(("action", "reason"), [("jam", "error"), ("fly", "unknown_action")])
def test_an_action_that_fails_or_is_unknown_stops_the_whole_card(parking, action, reason):
    together(parking, ("park", {"action": "park"}), ("park", {"action": action}))
    parking.model.will_call("book_room", **THURSDAY)
    parking.send("Todo")
    assert parking.confirm()[0].details == {"reason": reason}
    assert (parking.effects, changed(parking)) == ([], [])


def test_an_outside_effect_waits_for_the_bookings_on_its_card(parking):
    taken_later = THURSDAY | {"start": "2026-03-05T16:00"}
    together(parking, ("park", {"action": "park"}), ("book_room", taken_later))
    parking.send("Las dos")
    sql(parking, "UPDATE bookings SET room_id = 1 WHERE id = 17")
    assert (parking.confirm()[0].status, parking.effects) == ("failed", [])


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("Here is the card.", True),
        ("Shall I confirm it?", True),
        ("Would you like me to go ahead and book it?", True),
        ("Son $40.00. ¿Te la reservo?", True),
        ("See [the policy](/policies/pets?lang=en).", True),
        ("Focus on Thursday at 10 is $40.00. Shall I book it?", True),
        ("Studio costs more, so I chose Focus. Shall I book it?", True),
        ("Cancelling is free before Wednesday at 10:00. Shall I confirm it?", True),
        ("Studio seats 6. The card is still open: say yes to confirm it.", True),
        ("Studio seats 6.", True),
        ("Focus is on the card. Studio is larger. Shall I book it?", False),
        ("The card has Focus, but Studio is larger. It is $64.00. Want me to book that?", False),
        ("Studio es más amplia. ¿Te la reservo?", False),
        ("Studio is larger, and I can switch you to it. Just say yes.", False),
        ("Friday is quieter. Shall I book it?", False),
        ("Focus también está libre a las 16:00. ¿La reservo?", False),
        ("Would you like Focus instead?", False),
        ("I can do Friday if you prefer.", False),
        ("Anything else?", False),
        ("¿Quieres que cancele la del sábado?", False),
        ("Shall I cancel it?", False),
        ("¿Confirmas? ¿O la quieres más tarde?", False),
    ],
)
@pytest.mark.parametrize("typed", ["yes", "no"])
def test_a_typed_answer_counts_only_when_no_other_question_competes(chat, words, counts, typed):
    chat.model.will_call("book_room", **THURSDAY)
    chat.model.will_say(words)
    chat.send("Resérvala")
    assert bool(of_type(chat.send(typed), "decision")) == counts


@pytest.mark.parametrize(("words", "counts"), [("Sí hay.", True), ("¿Te doy la clave?", False)])
def test_after_a_side_question_the_card_is_offered_again(chat, words, counts):
    use(chat, "book_room", **THURSDAY)
    chat.model.will_say(words)
    chat.send("¿Hay wifi?")
    chat.send("sí")
    assert bool(changed(chat)) == counts


def test_a_yes_after_other_slots_were_offered_is_not_for_the_card(chat):
    use(chat, "book_room", **THURSDAY)
    assert use(chat, "book_room", room="Studio", start="2026-03-05T16:00", hours=2)["alternatives"]
    chat.send("vale")
    assert changed(chat) == []


def test_a_yes_counts_only_for_a_card_that_its_page_has_shown(chat):
    use(chat, "book_room", **THURSDAY)
    seen = chat.events[-1].seq
    use(chat, "cancel_booking", booking_id=20)
    chat.assistant.send(chat.conversation, "yes", seen=seen)
    assert (chat.catch_up()[-1].reason, changed(chat)) == ("card_unseen", [])
    chat.send("yes")
    assert changed(chat) == [(20, "cancelled")]
