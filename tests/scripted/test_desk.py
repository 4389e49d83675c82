"""The front desk, from the chat. In the sample space Ana is staff."""

import re

import pytest

from tests.scripted.test_model import reply, user

NO_SHOW = "Mark booking #15 as a no-show > yes"
FOR_LUIS = "Book Studio for Luis tomorrow 10-11 > yes"
UNDER_WAY = "Book Focus today 9-11am > yes"


@pytest.mark.parametrize(
    ("dialogue", "proposal", "said"),
    [
        ("Book Studio for Luis tomorrow 10-11", "book Studio 03-05T10:00", "(Luis Paredes): $40"),
        ("resérvale a diego la focus mañana de 10 a 11 > a las 3", "book Focus 03-05T15", "Diego"),
        ("cancel Luis's booking > the Sunday one", "cancel #21", "Luis Paredes"),
        ("move Sofia's booking to 5pm", "move #19 Focus 03-06T17:00", "Sofía Lindo"),
        ("Mueve la reserva #17 a Focus el 2026-03-09 a las 08:00", "move #17 Focus 03-09", "Luis"),
        ("Cancel booking #16", "cancel #16", "costs $32.00"),
        ("Cancel booking #16 with no fee", "cancel #16", "is free"),
        ("Cancela la reserva #16 sin cargo", "cancel #16", "es gratis"),
        ("Cancel booking #16 > waive the fee", "cancel #16", "is free"),
        ("Cancel booking #16 > yes > waive the fee", "waive_fee #16", "Marta"),
        ("cancel all of Marta's bookings, no charge", "cancel #16", "is free"),
        ("who's coming on Friday? > cancel the Focus one", "cancel #19", "Sofía"),
        (f"{FOR_LUIS} > muévela a las 12", "move #24 Studio 03-05T12:00", "Luis"),
        (f"{FOR_LUIS} > move it to 12pm > yes > cancel it", "cancel #24", "Luis"),
        (f"{FOR_LUIS} > cancel my Saturday booking", "cancel #20", ""),
        (f"{NO_SHOW} > al final sí vino, deshazlo", "undo_no_show #15", "Diego"),
        (f"{NO_SHOW} > undo that", "undo_no_show #15", "Diego"),
        (f"{NO_SHOW} > Diego actually came", "undo_no_show #15", "Diego"),
        (f"{NO_SHOW} > perdónale el cargo", "waive_fee #15", "$20.00"),
        ("Diego didn't show up this morning", "no_show #15", "Diego Salas"),
        ("Marca la reserva #15 como inasistencia", "no_show #15", "$20.00"),
        (f"{NO_SHOW} > waive Diego's fee", "waive_fee #15", "waive"),
        (f"{NO_SHOW} > Condona el cargo de la reserva #15", "waive_fee #15", "condonar"),
        (f"{NO_SHOW} > Deshaz la inasistencia de la reserva #15", "undo_no_show #15", "deshacer"),
        (f"{UNDER_WAY} > we need another hour", "move #24 Focus 03-04T09:00 3h", "$60.00"),
        (
            f"{UNDER_WAY} > Extiende la reserva #24 30 minutos",
            "move #24 Focus 03-04T09:00 2.5h",
            "",
        ),
        (f"{UNDER_WAY} > End booking #24 now", "move #24 Focus 03-04T09:00 0.5h", "$40.00"),
    ],
)
def test_staff_put_things_right_through_the_same_card(ana, dialogue, proposal, said):
    run = ana.says(dialogue)
    assert run.proposal.startswith(proposal)
    assert said in run.text


@pytest.mark.parametrize("words", ["for a meeting with Luis", "for Acme", "for Ana"])
def test_not_every_name_says_whose_booking_it_is(ana, words):
    run = ana.says(f"Book Studio tomorrow 10-11 {words}")
    assert "member" not in run.of("proposal")[-1].terms


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("¿cuánto debo este mes?", "**$104.00**"),
        ("how much did I owe in February?", "**$136.00**"),
        ("what does Luis owe?", "Luis Paredes"),
        ("who owes what this month?", "all members"),
    ],
)
def test_what_is_owed_comes_from_the_statement(ana, question, said):
    run = ana.says(question)
    assert run.tools == ["get_statement"]
    assert said in run.text


@pytest.mark.parametrize(
    ("dialogue", "said"),
    [
        ("¿cuánto debo este mes? > y el próximo?", "abril de 2026"),
        ("¿cuánto debo este mes? > y el mes pasado? > y el anterior?", "enero de 2026"),
        ("how much do I owe? > and in February? > what about Luis?", "Luis Paredes for February"),
        ("quién viene mañana?", "Luis Paredes"),
        ("when is Luis's next booking", "**#17**"),
        ("show Luis's bookings > what do I have?", "#20"),
        ("Cancel booking #16 > no fee?", "costs $32.00"),
    ],
)
def test_a_follow_up_keeps_only_what_it_leaves_out(ana, dialogue, said):
    assert said in ana.says(dialogue).text


@pytest.mark.parametrize("when", ["today", "this weekend"])
def test_cancel_them_reaches_only_the_bookings_that_were_listed(ana, when):
    listed = ana.says(f"who's coming {when}?").text
    cancelled = {
        call["booking_id"] for call in ana.says("cancel them all").inputs("cancel_booking")
    }
    assert cancelled == {int(number) for number in re.findall(r"#(\d+)", listed)}
    assert 0 < len(cancelled) <= 2


@pytest.mark.parametrize(
    "message", ["Book Mayo for Luis tomorrow 2-3pm", "cancel Luis's booking", "move Marta's to 5pm"]
)
def test_a_member_who_names_another_gets_a_remark(message):
    answer = reply(user(message, member="Tom Becker", staff=False, language="en"))
    assert "in your own name" in answer["text"]
