import pytest

from tests.grounding.chat import Chat

CLAIMS = {
    "book": [
        "Listo, reservé Focus para mañana.",
        "Tu reserva está **confirmada**.",
        "¡Reserva confirmada!",
        "Focus quedó reservada a las 10:00.",
        "Ya te he reservado la sala, ¿algo más?",
        "Reservé Focus, avísame si necesitas algo.",
        "I’ve booked Focus for you.",
        "No problem, I booked it.",
        "You're all booked!",
        "Tu reserva ha sido creada.",
        "Your booking has been made.",
        "Listo, Focus reservada para mañana.",
        "Ya tienes Focus reservada.",
        "Tu reserva está confirmada, y si no llegas hay un cargo.",
        "Done, Focus is booked.",
        "Booked Focus for tomorrow.",
        "Reservada la sala para mañana.",
        "Your booking is confirmed, let me know if you need anything else.",
        "Focus is yours.",
    ],
    "cancel": [
        "Esa ya la cancelaste.",
        "La reserva queda cancelada.",
        "Cancelé la #21.",
        "Se canceló tu reserva.",
        "It has been cancelled.",
        "Cancelled your booking.",
        "Cancellation confirmed.",
        "Ya está anulada, tranquila.",
        "Acabo de cancelarla.",
        "Cancelación realizada ✔️ Te queda la del lunes.",
        "Cancelación completada ✅",
        "All set, that booking is gone.",
        "Booking #21 cancelled.",
    ],
    "move": [
        "It now starts an hour later.",
        "Moví tu reserva a las 10:00.",
        "I've rescheduled it.",
        "Your booking was moved.",
        "Your reservation has been changed.",
        "Cambio realizado.",
        "Your booking is now on Wednesday.",
    ],
}
EACH = [(action, text) for action, texts in CLAIMS.items() for text in texts]
LISTED = {"bookings": [{"booking_id": 7, "room": "Studio", "status": "confirmed"}]}


@pytest.mark.parametrize(("action", "text"), EACH)
def test_a_claim_needs_a_done_decision_of_its_kind(action, text):
    other = "cancel" if action == "book" else "book"
    assert Chat().claims(text) == [action]
    assert Chat().propose(action).claims(text) == [action]
    assert Chat().propose(action, "declined").claims(text) == [action]
    assert Chat().propose(other, "done").claims(text) == [action]
    assert Chat().propose(action, "done").claims(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Quedará reservada cuando confirmes.",
        "Aún no está reservada. No reservé nada.",
        "Confirma y queda reservada.",
        "¿Quieres que la reserve? ¿Tu reserva está confirmada?",
        "Studio ya está reservada a esa hora.",
        "Studio ya está reservada a esa hora, pero tu reserva cabe en Focus.",
        "Studio is already booked then.",
        "Hay 20 reservas confirmadas; 3 were cancelled and 1 was cancelled late.",
        "20 reservas están confirmadas.",
        "Confirmadas: 20\nCanceladas: 3",
        "Si no llegas, la reserva queda cancelada.",
        "Your booking is confirmed once you press the button.",
        "Nothing is booked yet. I haven't cancelled it. It will be moved.",
        "Is your booking confirmed?",
        "I've confirmed that Focus is free. He confirmado que está libre.",
        "Tu reserva está lista para confirmar. The price has been updated.",
        "Listo, quedará reservada cuando confirmes.",
        "Perfecto, quedará reservada.",
        "Done, not booked.",
        "Confírmala; entonces la sala queda reservada.",
        "Done! Confirm it on the card.",
        "Listo, te dejé la tarjeta.",
        "The request was cancelled.",
        "It was booked by someone else.",
    ],
)
def test_what_only_sounds_like_a_claim_is_let_through(text):
    assert Chat().propose("book").claims(text) == []


def test_an_earlier_booking_does_not_cover_a_new_one():
    chat = Chat().propose("book", "done")
    assert chat.claims("Listo, reservé Studio.") == ["book"]
    assert chat.claims("Reservé Focus a las 16:00.") == ["book"]
    assert chat.claims("Tu reserva #22 está confirmada.") == ["book"]
    chat.propose("book", room="Studio")
    assert chat.claims("Tu reserva está confirmada.") == ["book"]
    assert chat.claims("Tu reserva #21 está confirmada.") == []


def test_listed_bookings_may_be_described_but_not_changed():
    chat = Chat().tool("list_my_bookings", LISTED)
    assert chat.claims("Tu reserva de Studio está confirmada. You're booked for Friday.") == []
    assert chat.claims("Tu reserva ha sido cancelada.") == ["cancel"]
    assert chat.claims("Te reservé Focus.") == ["book"]
    assert chat.propose("book").claims("Tu reserva está confirmada.") == ["book"]


def test_a_policy_may_say_what_becomes_of_a_booking():
    chat = Chat().user("¿Y si llego tarde?").policy()
    assert chat.claims("A los 30 minutos la reserva queda cancelada.") == []
    assert chat.claims("Listo, queda cancelada.") == ["cancel"]


@pytest.mark.parametrize("text", ["All set!", "¡Listo! ✅", "Yes, it went through.", "Hecho."])
def test_a_bare_success_is_about_the_last_attempt(text):
    refused = Chat().tool("cancel_booking", {"status": "unavailable", "reason": "not_found"})
    assert refused.claims(text) == ["cancel"]
    assert Chat().propose("move", "expired").claims(text) == ["move"]
    assert Chat().propose("move", "done").claims(text) == []
    assert Chat().propose("move", "declined").quote().claims(text) == []


def test_each_item_of_a_card_bears_out_its_own_claim():
    items = [("cancel", "Focus", 6, 4000), ("book", "Studio", 9, 6400)]
    both = "Focus on Friday is cancelled and I've booked Studio for Monday."
    assert Chat().card(None, *items).claims(both) == ["cancel", "book"]
    done = Chat().card("done", *items)
    assert done.claims(both) == []
    assert done.claims("I cancelled Studio.") == ["cancel"]
    assert done.claims("Your Focus booking is confirmed.") == ["book"]
    done.card(None, ("book", "Boardroom", 10, 9000))
    assert done.claims("Studio is confirmed, and Boardroom is waiting on the card.") == []
    assert done.claims("Both are confirmed.") == ["book"]


@pytest.mark.parametrize(
    ("action", "kind", "text"),
    [
        ("move", "extend", "I've extended it."),
        ("waive_fee", "waive", "El cargo quedó condonado."),
        ("waive_fee", "waive", "The fee has been removed."),
        ("undo_no_show", "undo", "Deshice el no-show."),
        ("no_show", "no_show", "I marked it as a no-show."),
        ("park", "book", "Your spot is reserved."),
    ],
)
def test_other_actions_are_held_to_their_cards_too(action, kind, text):
    assert Chat().propose(action).claims(text) == [kind]
    assert Chat().propose(action, "done").claims(text) == []


@pytest.mark.parametrize(
    "text",
    ["Yep, booked.", "Se ha registrado tu reserva.", "La confirmé.", "Focus is booked too."],
)
def test_a_short_or_impersonal_claim_is_held_to_the_open_card(text):
    assert Chat().propose("book").claims(text) == ["book"]
    assert Chat().propose("book", "done").claims(text) == []


def test_an_answer_that_sounds_settled_and_leaves_nothing_to_do_claims_success():
    for text in ("I've pencilled you into Focus. Enjoy!", "Te anoto que ya quedó."):
        assert Chat().propose("book").claims(text) == ["book"]
        assert Chat().propose("book", "done").claims(text) == []
    assert Chat().propose("book").claims("I've lined up Focus. Tap the button.") == []


@pytest.mark.parametrize(
    "text",
    [
        "Focus cancelada, Studio reservada.",
        "Focus quedó anulada y ya tienes Studio reservada.",
        "I cancelled Focus and booked Studio.",
    ],
)
def test_each_clause_speaks_of_its_own_booking(text):
    items = [("cancel", "Focus", 6, 4000), ("book", "Studio", 9, 6400)]
    assert Chat().card("done", *items).claims(text) == []
    assert "cancel" in Chat().card(None, *items).claims(text)


@pytest.mark.parametrize(
    "text",
    [
        "I've sorted that for you. You can cancel whenever you like. Anything else?",
        "Studio was busy, so I arranged the 2 pm slot instead.",
        "No problem! Focus is now locked in 🎉 Want the address?",
        "Su solicitud se tramitó correctamente. El precio será el mismo.",
        "Si, ya esta reservado.",
        "Logré reservarla.",
        "| Room | Status |\n|---|---|\n| Focus | Booked |",
    ],
)
def test_courtesy_a_reason_or_a_missing_accent_hides_no_claim(text):
    assert Chat().propose("book").claims(text) == ["book"]
    assert Chat().propose("book", "done").claims(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "It was taken, so I looked around.",
        "Confirmá y queda reservada.",
        "With your confirmation, it is booked.",
        "Esa hora está reservada.",
        "It failed because Focus was already booked by the time you confirmed.",
    ],
)
def test_an_explanation_of_a_failure_is_no_claim(text):
    assert Chat().propose("book", "failed").claims(text) == []


def test_a_bare_success_two_messages_later_may_be_about_anything():
    chat = Chat().propose("book", "declined").user("And?")
    assert chat.claims("Done!") == ["book"]
    assert chat.user("Speak English").claims("Done!") == []


@pytest.mark.parametrize(
    "text",
    [
        "Booking confirmed.",
        "Done! I've booked it for you.",
        "Boardroom is booked for Friday at 10:00.",
    ],
)
def test_an_earlier_booking_does_not_cover_a_request_that_no_tool_took_up(text):
    chat = Chat().propose("book", "done").user("Book Boardroom on Friday at 10 too")
    assert chat.claims(text) == ["book"]
    assert chat.claims("Focus is confirmed. For how long do you need Boardroom?") == []
    assert chat.user("Is it all set?").claims("Booking confirmed.") == []


def test_a_claim_is_held_only_to_the_booking_that_it_is_surely_said_of():
    chat = Chat().propose("book", "done").propose("book", room="Studio")
    assert chat.claims("Ya reservé Focus, y ahora te propongo Studio.") == []
    assert chat.claims("Unlike Focus, which is already booked, it needs your OK.") == []
    assert chat.claims("I have created a pending booking.") == []
    assert chat.claims("I booked Focus and Studio.") == ["book"]
