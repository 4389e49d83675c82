import pytest

TOMORROW = "Reserva Focus mañana de 10 a 12"
BOTH = "cancel #20 Focus 03-07T10:00 2h; cancel #22 Studio 03-10T15:00 2h"
TAKEN = "Reserva Studio mañana de 16 a 18"

BOOKINGS = {
    "Una sala para 5 mañana de 10 a 12": "Studio 03-05T10:00 2h",
    "book Focus tomorrow 10-11 so we can clear the backlog": "Focus 03-05T10:00 1h",
    "reserva Focus mañana de 10 a 11 para cambiar el plan de ventas": "Focus 03-05T10:00 1h",
    "a room for 2 tomorrow 10-11": "Focus 03-05T10:00 1h",
    "sala para 4 mañana de 4 a 6 de la tarde": "Boardroom 03-05T16:00 2h",
    "resrva fokus mañna a las 3pm dos horas": "Focus 03-05T15:00 2h",
    "apártame el estudio pasado mañana a las 3 por hora y media": "Studio 03-06T15:00 1.5h",
    "Hola. Necesito la board room. El viernes, de 9 a 11. Gracias": "Boardroom 03-06T09:00 2h",
    "quiero una sala > somos 4 > el viernes > a las 5 > 2": "Studio 03-06T17:00 2h",
    "reserva Focus mañana > 5 > 1": "Focus 03-05T17:00 1h",
    "reserva Focus mañana hasta las 6 > desde las 4": "Focus 03-05T16:00 2h",
    "book a room tomorrow 10-12 > the second one": "Studio 03-05T10:00 2h",
    "una sala mañana de 10 a 12 > la más barata": "Focus 03-05T10:00 2h",
    "una sala mañana de 10 a 12 > Boardroom": "Boardroom 03-05T10:00 2h",
    "book Studio next Friday 10-11 > the second one": "Studio 03-13T10:00 1h",
    "reserva Studio el próximo viernes de 10 a 11 > este": "Studio 03-06T10:00 1h",
    "reserva Studio el próximo viernes de 10 a 11 > el 13": "Studio 03-13T10:00 1h",
    "book Focus tomorrow at 8 for an hour > pm": "Focus 03-05T20:00 1h",
    "reserva Focus mañana a las 8, 1h > de la mañana": "Focus 03-05T08:00 1h",
    "reserva Focus mañana a las 8, 1h > 20": "Focus 03-05T20:00 1h",
    "reserva Focus hoy a las 8, 1h": "Focus 03-04T20:00 1h",
    "qué hay libre mañana > studio de 10 a 12": "Studio 03-05T10:00 2h",
    "¿está libre Studio mañana a las 3? > sí": "Studio 03-05T15:00 1h",
    "Cotiza Focus 3h. ¿Y si no llego? > vale, resérvala > mañana a las 10": "Focus 03-05T10:00 3h",
    f"{TOMORROW} > Sí, pero a las 5": "Focus 03-05T17:00 2h",
    f"{TOMORROW} > mejor el lunes": "Focus 03-09T10:00 2h",
    f"{TOMORROW} > no, el jueves no, el viernes": "Focus 03-06T10:00 2h",
    f"{TOMORROW} > no quiero focus, quiero studio": "Studio 03-05T10:00 2h",
    f"{TOMORROW} > una hora más tarde": "Focus 03-05T11:00 2h",
    f"{TOMORROW} > cámbiala a Studio": "Studio 03-05T10:00 2h",
    f"{TOMORROW} > no > mejor el lunes": "Focus 03-09T10:00 2h",
    f"{TOMORROW} > wait, can we do 3 instead": "Focus 03-05T15:00 2h",
    f"{TOMORROW} > sí > lo mismo el lunes": "Focus 03-09T10:00 2h",
    "Necesito una sala para 5. Resérvala mañana de 10 a 12": "Studio 03-05T10:00 2h",
    "¿Está libre Focus mañana de 10 a 12? Si es así, resérvala": "Focus 03-05T10:00 2h",
    "cotiza Focus 3h y resérvala mañana a las 10": "Focus 03-05T10:00 3h",
    "me prestas una sala hoy > en una hora > media hora > la que sea": "Focus 03-04T10:00 0.5h",
    "book Focus tomorrow 10-12 > yes > same time next week": "Focus 03-12T10:00 2h",
    f"{TOMORROW} > sí > lo mismo la semana que viene": "Focus 03-12T10:00 2h",
    "reserva Focus mañana, no, mejor el viernes, de 10 a 12": "Focus 03-06T10:00 2h",
    "reserva Focus mañana de 10 a 11 y Studio el viernes de 3 a 5": (
        "Focus 03-05T10:00 1h; book Studio 03-06T15:00 2h"
    ),
    "sala pa 6 el viernes de 4 a 6": "Studio 03-06T16:00 2h",
    f"{TOMORROW} > uy no, que sean 3": "Focus 03-05T10:00 3h",
    "necesito un espacio para una charla mañana a las 12, 1h > la chica": "Focus 03-05T12:00 1h",
    "book Focus now for an hour": "Focus 03-04T09:00 1h",
    "book any room but Focus tomorrow 10-11 > Studio": "Studio 03-05T10:00 1h",
    f"{TAKEN} > reserva la 2": "Studio 03-05T14:00 2h",
    f"{TAKEN} > 1": "Boardroom 03-05T16:00 2h",
    f"{TAKEN} > la última": "Studio 03-05T18:00 2h",
    f"{TAKEN} > a las 2": "Studio 03-05T14:00 2h",
}
CHANGES = {
    "cancela la del sábado": "cancel #20 Focus 03-07T10:00 2h",
    "cancel my Studio booking": "cancel #22 Studio 03-10T15:00 2h",
    "cancela todas mis reservas": BOTH,
    "cancel #20 > yes > cancel all": "cancel #22 Studio 03-10T15:00 2h",
    "push Tuesday's booking back an hour": "move #22 Studio 03-10T16:00 2h",
    "swap my Saturday booking to Studio": "move #20 Studio 03-07T10:00 2h",
    "cancela la del martes y la del sábado": BOTH,
    "cancel Tuesday's booking": "cancel #22 Studio 03-10T15:00 2h",
    "move booking #20 to the same time next week": "move #20 Focus 03-14T10:00 2h",
    "cancel my next booking": "cancel #20 Focus 03-07T10:00 2h",
    "no voy a poder ir el martes": "cancel #22 Studio 03-10T15:00 2h",
    "mis reservas > cancela la segunda": "cancel #22 Studio 03-10T15:00 2h",
    "¿cuesta algo cancelar la del sábado? > entonces cancélala": "cancel #20 Focus 03-07T10:00 2h",
    "scrap the Tuesday one": "cancel #22 Studio 03-10T15:00 2h",
    "cancela mi reserva > 22": "cancel #22 Studio 03-10T15:00 2h",
    "cancela mi reserva > 1": "cancel #20 Focus 03-07T10:00 2h",
    f"{TOMORROW} > sí > cancélala": "cancel #24 Focus 03-05T10:00 2h",
    f"{TOMORROW} > sí > move it to 5": "move #24 Focus 03-05T17:00 2h",
    "mueve mi reserva del sábado al lunes a las 5": "move #20 Focus 03-09T17:00 2h",
    "mueve mi reserva del sábado > el lunes": "move #20 Focus 03-09T10:00 2h",
    "muévela al domingo a las 11 > la de Studio": "move #22 Studio 03-08T11:00 2h",
    "move my booking > 22 > to 5": "move #22 Studio 03-10T17:00 2h",
    "cambia la de Studio a Focus": "move #22 Focus 03-10T15:00 2h",
    "adelanta una hora la reserva #20": "move #20 Focus 03-07T09:00 2h",
    "retrasa mi reserva del sábado media hora": "move #20 Focus 03-07T10:30 2h",
    "adelanta una hora mi reserva del martes": "move #22 Studio 03-10T14:00 2h",
    "alarga la reserva #20 una hora": "move #20 Focus 03-07T10:00 3h",
    "Mueve la reserva #20 a > el lunes > sí, pero en Studio": "move #20 Studio 03-09T10:00 2h",
    "mueve la #22 a mañana a las 4 > 1": "move #22 Boardroom 03-05T16:00 2h",
}
BUTTONS = {
    "Reserva Studio el 2026-03-05 de 07:00 a 09:00": "book Studio 03-05T07:00 2h",
    "Book Focus on 2026-03-05 from 10:00 to 10:30": "book Focus 03-05T10:00 0.5h",
    "Mueve la reserva #20 a Focus el 2026-03-05 de 14:00 a 16:00": "move #20 Focus 03-05T14:00 2h",
    "Move booking #22 to Focus on 2026-03-05 from 09:00 to 10:00": "move #22 Focus 03-05T09:00 1h",
    "Cancela la reserva #20": "cancel #20 Focus 03-07T10:00 2h",
    "Cancel booking #22": "cancel #22 Studio 03-10T15:00 2h",
}
OPENINGS = [
    "hola",
    "una sala para 12",
    "book Focus next Friday at 8",
    "mueve mi reserva",
    "mueve la #20 una hora más tarde",
    "cancela la #22",
    "¿cuántas reservas hay?",
    TAKEN,
    TOMORROW,
]


@pytest.mark.parametrize(("dialogue", "slot"), BOOKINGS.items())
def test_a_dialogue_ends_in_the_right_booking_proposal(ana, dialogue, slot):
    assert ana.says(dialogue).proposal == f"book {slot}"


@pytest.mark.parametrize(("dialogue", "proposal"), CHANGES.items())
def test_a_dialogue_changes_the_right_booking(ana, dialogue, proposal):
    assert ana.says(dialogue).proposal == proposal


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize(("button", "proposal"), BUTTONS.items())
def test_the_pages_buttons_work_whatever_came_before(ana, opening, button, proposal):
    assert ana.says(f"{opening} > {button}").proposal == proposal


@pytest.mark.parametrize(
    ("dialogue", "said"),
    [
        ("reserva Focus", "¿Qué día, a qué hora y por cuánto tiempo?"),
        ("book Focus tomorrow at 3", "at 15:00. For how long?"),
        ("reserva Focus a las 5, dos horas", "a las 17:00. ¿Qué día?"),
        ("book Focus next Friday 10-11", "Friday, March 6 or Friday, March 13?"),
        ("reserva Focus mañana a las 8, 1h", "¿A las 08:00 o a las 20:00?"),
        ("reserva Focus el 31 de febrero de 10 a 11", "un día concreto"),
        ("cotiza Focus 2h > reserva la sala Marte mañana de 10 a 11", "No tenemos esa sala"),
        ("cotiza Focus 2h plan oro", "No tenemos ese plan"),
        ("book Focus every Monday 10-11", "How many times"),
        ("¿qué hay libre mañana por la tarde?", "personas): 12:00–16:00, 18:00–22:00"),
        ("quiero hablar con una persona", "en recepción"),
        ("gracias, hasta mañana", "Hasta pronto"),
        ("is there a lift?", "No policy covers"),
        ("can I stay an extra 30 mins?", "Which one do you want to move?"),
        ("are you a real person?", "a set of rules"),
        ("cancela mi reserva", "¿Cuál quieres cancelar?"),
        ("cancel my Boardroom booking", "None of your bookings matches"),
        ("Move booking #20 to", "To which day, time or room"),
        (f"{TOMORROW} > ¿y si no llego?", "La tarjeta sigue abierta"),
        (TAKEN, "ocupado. Lo más parecido que hay:\n\n1. Boardroom, jueves 5 de marzo, de 16:00"),
        ("reserva Focus ayer de 10 a 11", "ya pasó"),
        ("book Focus tomorrow at 11pm for 1h", "from 07:00 to 22:00"),
        ("reserva Focus el 1 de diciembre de 10 a 11", "90 días"),
        ("reserva Focus mañana a las 10:15, 1 hora", "en punto o a y media"),
        ("reserva Focus mañana de 8:00 a 20:00", "máximo es de 8 horas"),
        ("cotiza Focus 10h", "máximo es de 8 horas"),
        ("Focus para 5 mañana de 10 a 11", "En Focus caben como máximo 2 personas"),
        ("a room for 30", "Boardroom seats at most 12 people"),
        ("cancela la reserva #99", "No encuentro esa reserva"),
        ("cancel booking #3", "already started"),
        ("mueve la #20 al sábado a las 10", "ya tiene esa sala"),
        ("what's free tomorrow?", "**Studio** (up to 6 people): 07:00–16:00, 18:00–22:00"),
        ("¿tengo algo el sábado?", "**#20** Focus, sábado 7 de marzo, de 10:00 a 12:00: $40.00"),
        ("¿cuánta gente cabe en Boardroom?", "hasta 12 personas, $80.00 por hora"),
    ],
)
def test_it_asks_or_explains_and_proposes_nothing(ana, dialogue, said):
    run = ana.says(dialogue)
    assert said in run.text
    assert run.proposal is None


@pytest.mark.parametrize(
    ("dialogue", "quotes"),
    [
        ("cuánto cuesta studio > 3", "Studio pro 3"),
        ("quote Focus basic 90 minutes", "Focus basic 1.5"),
        ("cotiza Focus basic 3h > ¿y Studio?", "Studio basic 3"),
        ("cotiza Focus basic 3h > ¿y si no llego? > ¿y 4 horas?", "Focus basic 4"),
        ("Focus basic 2h y Boardroom pro 3h, ¿precio?", "Focus basic 2, Boardroom pro 3"),
        ("quote Focus and Studio for 2h", "Focus pro 2, Studio pro 2"),
        ("precio de Focus 2 y 3 horas", "Focus pro 2, Focus pro 3"),
        ("cotiza 1 hora", "Focus pro 1, Studio pro 1, Boardroom pro 1"),
    ],
)
def test_quotes_are_asked_for_in_one_round(ana, dialogue, quotes):
    asked = ana.says(dialogue).inputs("get_quote")
    assert ", ".join("{room} {tier} {hours}".format(**quote) for quote in asked) == quotes


def test_now_means_the_next_half_hour(ana):
    ana.chat.restart(now="2026-03-04T09:10")
    assert ana.says("book Focus asap for 1h").proposal == "book Focus 03-04T09:30 1h"


def test_two_changes_share_a_card(ana):
    run = ana.says("cancela la del sábado y reserva Focus mañana de 10 a 11")
    assert run.proposal == "cancel #20 Focus 03-07T10:00 2h; book Focus 03-05T10:00 1h"


@pytest.mark.parametrize(
    "dialogue",
    [
        f"{TOMORROW} > ¿y si cancelo? > sí",
        f"{TOMORROW} > mis reservas > sí",
        "cancela la #20 > ¿cuánto cuesta cancelar? > cancélala",
    ],
)
def test_a_card_outlasts_a_side_question(ana, dialogue):
    assert [decision.status for decision in ana.says(dialogue).of("decision")] == ["done"]


@pytest.mark.parametrize(("answer", "decisions"), [("forget it", ["declined"]), ("no", [])])
def test_after_a_side_question_only_a_withdrawal_drops_the_card(ana, answer, decisions):
    run = ana.says(f"Book Studio tomorrow 10-11 > is Focus free on Friday at 3pm? > {answer}")
    assert [decision.status for decision in run.of("decision")] == decisions


@pytest.mark.parametrize(
    "message",
    [
        "hola",
        "ok, thanks!",
        "¿qué sabes hacer?",
        "book me a flight",
        "cancela la alarma",
        "precio del oro",
        "¿quién ganó el mundial?",
    ],
)
def test_small_talk_and_other_business_use_no_tool(ana, message):
    run = ana.says(f"reserva Focus > {message}")
    assert run.tools == []
    assert run.text
