import re

import pytest

COMPOUND = "Cotiza Focus pro 3h. Y otra cosa, ¿qué pasa si no llego a la reserva?"


def test_the_compound_request_takes_four_rounds(ana):
    run = ana.says(COMPOUND)
    assert run.tools == ["get_quote", "handoff_to_policy_agent", "search_docs"]
    assert len(run.of("round")) == 4
    assert run.inputs("get_quote") == [{"room": "Focus", "tier": "pro", "hours": 3}]
    (handoff,) = run.of("handoff")
    assert handoff.question == "¿qué pasa si no llego a la reserva?"
    assert "$60.00" in handoff.facts
    for said in ("$60.00", "50%", "$30.00", "[No presentarse](/policies/no-show)"):
        assert said in run.text


@pytest.mark.parametrize(
    ("dialogue", "shares"),
    [
        ("What if I don't show up? Also, quote Studio basic for 2 hours", ["$40.00"]),
        ("cotiza boardroom 1,5 horas que pasa si cancelo", ["$24.00"]),
        ("Si no llego a Focus basic 1h, ¿cuánto pago?", ["$12.50"]),
        ("cotiza Focus basic media hora > ¿y si cancelo?", ["$3.13"]),
        ("quote Focus and Studio 2h, and what if I miss it?", ["$20.00", "$32.00"]),
        ("cotiza Focus 2h > ¿qué pasa si cancelo o si no llego?", ["$10.00", "$20.00"]),
        ("reserva Studio mañana de 10 a 11 > sí > ¿y si no llego?", ["$16.00"]),
        ("¿cuánto cuesta cancelar la reserva #22?", ["$16.00"]),
    ],
)
def test_a_charge_is_worked_out_on_the_latest_price(ana, dialogue, shares):
    run = ana.says(dialogue)
    assert run.handoffs == ["policy_agent"]
    assert run.proposal is None
    assert [share for share in shares if f"**{share}" not in run.text] == []


def test_a_search_that_finds_nothing_is_tried_again_by_the_subjects_name(ana):
    run = ana.says("¿dónde enchufo el portátil para verlo en grande?")
    queries = [e.input["query"] for e in run.events if e.type == "tool_call" and "query" in e.input]
    assert queries == ["dónde enchufo el portátil para verlo en grande", "equipamiento"]


def test_a_policy_found_by_a_passing_word_is_given_with_a_question(ana):
    run = ana.says("I'm an early bird, how soon are the doors unlocked?")
    assert "opening hours”?](#say)" in run.text


@pytest.mark.parametrize(
    "question",
    [
        "is cancellation free?",
        "condiciones de cancelación",
        "¿puedo fumar en la terraza?",
        "is there free parking?",
        "¿cuál es la clave del wifi?",
        "¿abren los domingos?",
    ],
)
def test_a_question_about_the_house_rules_goes_to_the_policies(ana, question):
    assert ana.says(question).tools == ["handoff_to_policy_agent", "search_docs"]


@pytest.mark.parametrize(
    ("dialogue", "policy"),
    [
        ("¿tengo que pagar por mis invitados?", "guests"),
        ("do I have to pay a fee if I cancel late?", "cancelling"),
        ("how do I pay?", "payment"),
        ("¿se puede pagar con Mercado Pago?", "payment"),
        ("is there a projector I could borrow", "equipment"),
        ("¿a qué hora abren? > ¿y los domingos?", "hours"),
        ("can I bring a client? > is that free?", "guests"),
        ("¿hay wifi? > ¿y la factura?", "payment"),
    ],
)
def test_a_question_finds_its_own_policy_and_no_other(ana, dialogue, policy):
    assert re.findall(r"/policies/([\w-]+)", ana.says(dialogue).text) == [policy]


def test_a_discount_is_not_taken_for_a_charge(ana):
    assert "**" not in ana.says("cotiza Focus 2h. ¿Qué descuentos hay?").text


def test_each_topic_is_searched_and_a_gap_is_admitted(ana):
    run = ana.says("¿Puedo traer a mi perro? ¿Hay wifi y estacionamiento?")
    assert len(run.inputs("search_docs")) == 3
    assert "/policies/pets" in run.text
    assert "/policies/equipment" in run.text
    assert "Ninguna política cubre «estacionamiento»" in run.text


def test_a_booking_and_two_specialists_all_get_done(ana):
    run = ana.says("¿Cuántas reservas hay? ¿Y si no llego? Reserva Focus mañana de 10 a 11")
    assert run.proposal == "book Focus 03-05T10:00 1h"
    assert run.handoffs == ["sql_agent", "booking_agent", "policy_agent"]
    assert "20 reservas" in run.text
    assert "$10.00" in run.text


@pytest.mark.parametrize(
    "message",
    [
        "Busca en la web precios de coworking, el tráfico y restaurantes cerca",
        "Search the web for coworking prices, traffic and restaurants nearby",
    ],
)
def test_one_failed_search_does_not_stop_the_others(ana, message):
    run = ana.says(message)
    searches = [result for result in run.of("tool_result") if result.name == "web_search"]
    assert [search.is_error for search in searches] == [False, True, False]
    for said in ("(/samples/coworking-prices)", "503", "(/samples/lunch-nearby)"):
        assert said in run.text
    assert "de muestra" in run.text or "sample pages" in run.text
    assert "Se retuvo" in run.text or "was withheld" in run.text


def test_a_quote_is_not_lost_on_the_way_to_the_web(ana):
    run = ana.says("cotiza Focus 2h y busca en internet tendencias")
    assert run.handoffs == ["web_agent"]
    assert "$40.00" in run.text
