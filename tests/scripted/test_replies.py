"""A yes or a no to a card, with more around it than a plain one has."""

import pytest

BOOK, MOVE = "Book Studio on Friday 2-4pm", "Move my Saturday booking to Sunday at 2pm"
CANCEL = "Cancel my Saturday booking"


def decisions(run):
    return [decision.status for decision in run.of("decision")]


@pytest.mark.parametrize(
    "dialogue",
    [
        f"{BOOK} > Works for us, the client will be thrilled",
        f"{BOOK} > Ya me dio el visto bueno mi jefa, así que sí",
        f"{BOOK} > Friday is perfect, go ahead",
        f"{MOVE} > Great, now I can make the dentist. Confirm",
    ],
)
def test_a_yes_with_a_reason_or_the_cards_own_day_confirms_it(ana, dialogue):
    assert decisions(ana.says(dialogue)) == ["done"]


@pytest.mark.parametrize(
    "dialogue",
    [
        f"{BOOK} > Thursday is perfect, go ahead",
        f"{BOOK} > Focus is perfect, go ahead",
        f"{BOOK} > 3pm is perfect, go ahead",
        f"{BOOK} > si viene Beto, la reservo",
        f"{BOOK} > absolutely, as soon as the client confirms",
        f"{BOOK} > Dale, ya te confirmo",
        f"{BOOK} > ok, looking",
        f"{BOOK} > right, I'm looking at it",
        f"{BOOK} > ¿la Focus cuánto sería? > ya, esa nomás",
        f"{MOVE} > Está bien como estaba",
        f"{MOVE} > Fine as it was, thanks",
        f"{MOVE} > sí, aunque más tarde",
        f"{CANCEL} > Perfectly happy to keep it, thanks",
        f"{CANCEL} > cancel all of them",
        "Book Focus Monday and Thursday 10-12 > Monday is perfect, go ahead",
    ],
)
def test_a_yes_with_a_condition_or_to_something_else_confirms_nothing(ana, dialogue):
    assert "done" not in decisions(ana.says(dialogue))


@pytest.mark.parametrize(
    "dialogue",
    [
        f"{BOOK} > no, wrong day",
        f"{BOOK} > Ese horario no me acomoda",
        f"{BOOK} > I can't do Friday",
        f"{MOVE} > uf no, es la hora de comer",
        f"{CANCEL} > Te equivocaste de reserva",
    ],
)
def test_an_objection_declines_the_card_and_asks_what_is_wanted(ana, dialogue):
    run = ana.says(dialogue)
    assert [(d.status, d.details) for d in run.of("decision")] == [
        ("declined", {"reason": "objection"})
    ]
    assert "?" in run.text
    assert decisions(ana.says("yes")) == []


@pytest.mark.parametrize(
    ("dialogue", "proposal"),
    [
        (f"{BOOK} > no, wrong day > Monday", "book Studio 03-09T14:00 2h"),
        (f"{BOOK} > too early > an hour later", "book Studio 03-06T15:00 2h"),
        (f"{BOOK} > too early > oh well, yes", "book Studio 03-06T14:00 2h"),
        (f"{BOOK} > no > mañana, a esa misma hora", "book Studio 03-05T14:00 2h"),
        (
            f"{BOOK} > no > reckon we'll need the Boardroom actually",
            "book Boardroom 03-06T14:00 2h",
        ),
        (f"{BOOK} > ¿la Focus cuánto sería? > ya, esa nomás", "book Focus 03-06T14:00 2h"),
        (f"{MOVE} > that's too late for me > 11am", "move #20 Focus 03-08T11:00 2h"),
        (f"{BOOK} > no, wrong day > oh wait, it was right after all", "book Studio 03-06T14:00 2h"),
        (f"{BOOK} > too expensive > never mind, book the original", "book Studio 03-06T14:00 2h"),
        (f"{BOOK} > make it 5pm > no, go back to the original time", "book Studio 03-06T14:00 2h"),
        (f"{MOVE} > wrong booking > the Tuesday one", "move #22 Studio 03-08T14:00 2h"),
        (f"{CANCEL} > wrong one > no, I still need it", None),
        (f"{MOVE} > no > try Monday", "move #20 Focus 03-09T10:00 2h"),
    ],
)
def test_a_declined_card_can_still_be_corrected(ana, dialogue, proposal):
    assert ana.says(dialogue).proposal == proposal


@pytest.mark.parametrize(
    "dialogue",
    [
        f"{CANCEL} > don't want it",
        f"{CANCEL} > ya scrap that booking",
        f"{CANCEL} > I still want it cancelled",
        f"{MOVE} > ¿Entonces no pago extra?",
        f"{BOOK} > cancel my Tuesday booking",
        f"{BOOK} > Cancel my booking please",
        f"{BOOK} > I'd like to book a room",
        f"{BOOK} > My car makes a clicking noise when I start it",
    ],
)
def test_giving_a_booking_up_or_changing_the_subject_declines_nothing(ana, dialogue):
    assert "declined" not in decisions(ana.says(dialogue))


def test_after_a_no_that_may_be_for_another_question_an_ok_books_nothing(ana):
    run = ana.says(
        f"{BOOK} > ¿cuál es la mediana de ingresos? > entonces no, ya gasté mucho > vale"
    )
    assert (decisions(run), "[Sí](#say) [No](#say)" in run.text) == ([], True)
    assert decisions(ana.says("No")) == ["declined"]
