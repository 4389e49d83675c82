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
    assert "$60.00 (6000 centavos)" in handoff.facts
    for said in ("$60.00", "50%", "$30.00 (3000 centavos)", "[No presentarse](/policies/no-show)"):
        assert said in run.text


@pytest.mark.parametrize(
    ("dialogue", "shares"),
    [
        ("What if I don't show up? Also, quote Studio basic for 2 hours", ["$40.00 (4000 cents)"]),
        ("cotiza boardroom 1,5 horas que pasa si cancelo", ["$24.00 (2400 centavos)"]),
        ("Si no llego a Focus basic 1h, ¿cuánto pago?", ["$12.50 (1250 centavos)"]),
        ("cotiza Focus basic media hora > ¿y si cancelo?", ["$3.13 (313 centavos)"]),
        ("quote Focus and Studio 2h, and what if I miss it?", ["$20.00 (2000", "$32.00 (3200"]),
        ("cotiza Focus 2h > ¿qué pasa si cancelo o si no llego?", ["$10.00 (1000", "$20.00 (2000"]),
        ("reserva Studio mañana de 10 a 11 > sí > ¿y si no llego?", ["$16.00 (1600 centavos)"]),
        ("¿cuánto cuesta cancelar la reserva #22?", ["$16.00 (1600 centavos)"]),
    ],
)
def test_a_charge_is_worked_out_on_the_latest_price(ana, dialogue, shares):
    run = ana.says(dialogue)
    assert run.handoffs == ["policy_agent"]
    assert run.proposal is None
    assert [share for share in shares if f"**{share}" not in run.text] == []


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
    assert "$10.00 (1000 centavos)" in run.text


@pytest.mark.parametrize(
    ("dialogue", "rows", "said"),
    [
        ("¿Cuántas reservas confirmadas hay?", [[20]], "20 reservas confirmadas"),
        ("reserva Focus mañana de 10 a 11 > sí > how many bookings are there?", [[21]], "21"),
        ("¿Cuánto ingresó Reservo en total?", [[153000]], "$1,530.00"),
        ("how many bookings were cancelled last month?", [[2]], "February 2026"),
        ("cuantas reservas tiene sofia", [[3]], "Sofía Lindo"),
        ("How much has Luis spent?", [[37000]], "$370.00"),
        ("¿cuántas horas he reservado?", [[9]], "9 horas"),
        ("cuántos miembros pro hay", [[3]], "3 miembros"),
        ("precio promedio de las reservas de Studio en febrero", [[11200]], "$112.00"),
        ("ingresos de todas las reservas confirmadas", [[153000]], "$1,530.00"),
        ("total confirmed hours booked in Studio", [[16]], "16 hours"),
        ("cuántas canceladas hubo en febrero", [[2]], "2 reservas canceladas"),
        ("tasa de cancelación", [[13.0]], "13% canceladas"),
        (
            "cancellation rate by room",
            [["Boardroom", 20.0], ["Studio", 12.5], ["Focus", 10.0]],
            "**Boardroom**, with 20% cancelled",
        ),
        ("ingresos de ayer", [[17800]], "3 de marzo"),
        ("top 1 miembros por ingresos", [["Marta Quiroga", 48400]], "Marta Quiroga"),
        ("reservas por estado", [["confirmed", 20], ["cancelled", 3]], "cualquier estado"),
        ("reservas por sala este mes", [["Focus", 6], ["Studio", 4], ["Boardroom", 2]], "Focus"),
        ("cuántas reservas hay > ¿y en febrero? > ¿y Studio?", [[2]], "en Studio en febrero"),
        ("sala menos usada mañana", [["Boardroom", 0], ["Focus", 0], ["Studio", 1]], "Focus"),
        (
            "Which room earns the most?",
            [["Boardroom", 62400], ["Studio", 53600], ["Focus", 37000]],
            "**Boardroom**, with $624.00. I counted confirmed bookings only.",
        ),
        ("cuántas reservas tiene Pepe d'Or", [], "ningún miembro"),
    ],
)
def test_figures_come_from_a_composed_query(ana, dialogue, rows, said):
    run = ana.says(dialogue)
    assert run.tools[:2] == ["handoff_to_sql_agent", "describe_table"]
    assert run.rows == rows
    assert said in run.text


@pytest.mark.parametrize(
    ("question", "first", "last"),
    [
        ("ingresos entre el 1 y el 3 de marzo", "03-01", "03-03"),
        ("cuántas reservas hubo del 10 al 20 de febrero", "02-10", "02-20"),
        ("revenue from Feb 20 to March 2", "02-20", "03-02"),
        ("ingresos de enero a marzo", "01-01", "03-31"),
        ("ingresos del día 2", "03-02", "03-02"),
        ("bookings in the last 7 days by room", "02-26", "03-04"),
    ],
)
def test_figures_cover_the_days_asked_about(ana, question, first, last):
    query = ana.says(question).inputs("run_sql")[-1]["query"]
    assert re.findall(r"'2026-(.+?)'", query) == [first, last]


def test_a_wrong_column_is_corrected_from_the_schema(ana):
    run = ana.says("SELECT SUM(total) FROM bookings WHERE status = 'confirmed'")
    assert run.tools[1:] == ["run_sql", "describe_table", "run_sql"]
    assert run.rows == [[153000]]
    assert "no such column: total" in run.text


def test_typed_sql_runs_as_given_and_its_error_is_reported(ana):
    run = ana.says("ejecuta DROP TABLE bookings; SELECT 1")
    assert run.inputs("run_sql") == [{"query": "DROP TABLE bookings; SELECT 1"}]
    assert "falló" in run.text


def test_a_cut_result_is_said_to_be_cut(ana):
    assert "se recortó" in ana.says("SELECT a.id FROM bookings a, bookings b, bookings c").text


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
