import pytest

from reservo.engine.events import Citation, Handoff, Message, Text
from reservo.grounding import check_answer
from tests.grounding.chat import ROOMS, Chat


@pytest.fixture
def chat():
    return Chat().user("Cotiza Focus pro 3h. ¿Y si no llego?").quote().policy()


def test_a_quote_is_backed_and_its_share_is_derived(chat):
    text, warnings = chat.answer("3 h son $60.00. Se cobra el 50%: $30.00 (3000 centavos).")
    assert [(f.text, f.status, f.sources, f.formula) for f in text.figures] == [
        ("3 h", "backed", [5], ""),
        ("$60.00", "backed", [5], ""),
        ("50%", "backed", [7], ""),
        ("$30.00", "derived", [5, 7], "50% × 6000"),
        ("3000 centavos", "derived", [5, 7], "50% × 6000"),
    ]
    assert {f.equation for f in text.figures[-2:]} == {"$30.00 = 50% × $60.00"}
    assert warnings == []


def test_an_invented_percentage_and_its_amount_are_warned_about_once(chat):
    _, [warning] = chat.quote(3000).answer("Se cobra el 30%, o sea $18.00. Sí, el 30%.")
    assert (warning.name, warning.agent) == ("unbacked_figure", "a")
    assert warning.data == {"figures": ["30%", "$18.00"]}


def test_a_chance_sum_does_not_rescue_the_result_of_an_invented_percentage(chat):
    chat.quote(4200)
    assert chat.statuses("Son $18.00 menos.") == {"$18.00": "derived"}
    assert chat.statuses("El 30%: $18.00.")["$18.00"] == "unbacked"


@pytest.mark.parametrize(
    ("figure", "status"),
    [("6000", "backed"), ("60.00", "backed"), ("3000", "derived")]
    + [(f, "unbacked") for f in ("$600", "$6000", "60 centavos", "$50", "60%", "$3", "$60.01")],
)
def test_units_must_match(chat, figure, status):
    assert chat.statuses(f"Son {figure}.") == {figure: status}


def test_only_results_and_done_decisions_are_evidence():
    chat = Chat().tool("get_quote", {"error": "30%"}, is_error=True)
    chat.tool("handoff_to_b", {"status": "handed_off"}, facts="30%, 48 horas")
    chat.tool("search_docs", {"query": "30% o $9"}, query="30% o $9", fee_cents=900)
    chat.propose("book", "failed", price_cents=900)
    sizes = {"bytes": 1, "history_bytes": 1, "tools_before": [], "tools_after": []}
    chat.log.add(Handoff(from_="a", to="b", reason="", question="", facts="30%", **sizes))
    chat.log.add(Message(agent="a", role="user", content=[{"type": "text", "text": "30%"}]))
    chat.log.add(Text(agent="a", text="30%"))
    assert list(chat.statuses("30%, $9, 48 horas").values()) == ["unbacked"] * 3
    assert chat.propose("book", "done", price_cents=900).statuses("$9") == {"$9": "backed"}


def test_the_members_numbers_are_stated_and_derive_no_amount():
    chat = Chat().user("Somos 4, tengo $100 y un 10% de descuento").quote()
    assert chat.statuses("4 personas, $100, 10%, $54.00, 100%") == {
        "4 personas": "stated",
        "$100": "stated",
        "10%": "stated",
        "$54.00": "unbacked",
        "100%": "unbacked",
    }


@pytest.mark.parametrize(
    ("answer", "formula"),
    [
        ("Con el 20% menos, $60.00 queda en $48.00", "6000 − 20%"),
        ("$60.00 y $25.00 suman $85.00", "6000 + 2500"),
        ("De $80.00 a $25.00 van $55.00", "8000 − 2500"),
        ("Sin descuento, 3 h son $75.00", "2500 × 3 h"),
        ("5 horas de Studio son $200.00", "4000 × 5 h"),
        ("3 h por $60.00, o $20.00 por hora", "6000 ÷ 3 h"),
    ],
)
def test_one_operation_derives_an_amount(answer, formula):
    chat = Chat().rooms().policy("Pro: 20% menos").user("¿Y 5 horas?").quote()
    assert chat.answer(answer)[0].figures[-1].formula == formula


def test_a_second_operation_needs_a_backed_discount_or_a_step_that_is_shown():
    chat = Chat().rooms().policy("Pro: 20% menos").user("¿5 horas?")
    text, _ = chat.answer("5 horas a $40.00, menos 20%: $160.00")
    assert text.figures[-1].equation == "$160.00 = $40.00 × 5 h − 20%"
    assert chat.statuses("5 horas a $40.00: $160.00")["$160.00"] == "unbacked"
    assert chat.statuses("5 horas a $40.00 son $200, y el 20% es $40")["$200"] == "derived"
    assert chat.statuses("5 horas a $25.00, más $80.00: $205 en total")["$205"] == "unbacked"
    assert chat.statuses("5 horas son $125, más $80.00: $205 en total")["$205"] == "derived"


def test_a_long_conversation_explains_few_invented_amounts():
    chat = Chat()
    for turn in range(25):
        chat.user("¿Y esta?").rooms().quote(20_000 + 700 * turn).policy("25% o 50%")
    statuses = [chat.statuses(f"Son ${n}.")[f"${n}"] for n in range(1, 200)]
    assert statuses.count("derived") < 20


@pytest.mark.parametrize(
    ("select", "column", "cell", "right", "wrong"),
    [
        ("COUNT(*)", "COUNT(*)", 20, "20 reservas", "15 reservas"),
        ("COUNT(id) AS n", "n", 20, "veinte reservas", "1 reserva"),
        ("COUNT(id)", "COUNT(id)", 20, "20", "20%"),
        ("COUNT(price_cents) AS n", "n", 20, "20 bookings", "20 cents"),
        ("SUM(price_cents)", "SUM(price_cents)", 123450, "$1,234.50", "$123,450"),
        ("room, SUM(price_cents) AS total", "total", 6000, "$60", "$6000"),
        ("SUM(price_cents) total", "total", 6000, "$60", "6000 reservas"),
        ("ROUND(SUM(price_cents) / 100.0, 2) AS revenue", "revenue", 60.0, "$60", "60 cents"),
        ("t AS x FROM (SELECT SUM(price_cents) AS t", "x", 6000, "$60", "$6000"),
        ('AVG(price_cents) AS "precio medio"', "precio medio", 5833.333, "$58.33", "$58.40"),
        ("SUM(price_cents) / COUNT(DISTINCT member_id) AS a", "a", 25500, "$255", "$25,500"),
        ("SUM(hours) AS total", "total", 41.67, "41,7 horas", "$41.67"),
        ("100.0 * SUM(x) / COUNT(*) AS share", "share", 13.04, "13%", "14%"),
        ("SUM(CASE WHEN price_cents > 0 THEN 1 END) AS n", "n", 7, "7 reservas", "7 cents"),
    ],
)
def test_a_column_takes_its_unit_from_its_name_or_its_query(select, column, cell, right, wrong):
    chat = Chat().sql(f"SELECT {select} FROM bookings", [column], [[cell]])
    assert list(chat.statuses(f"{right}; {wrong}").values()) == ["backed", "unbacked"]


def test_a_constant_in_a_query_backs_nothing():
    chat = Chat().sql("SELECT 30 AS percent, '30%' AS t", ["percent", "t"], [[30, "30%"]])
    assert chat.statuses("30%") == {"30%": "unbacked"}


def test_rows_are_counted_and_columns_summed():
    chat = Chat().sql("", ["room_id", "n"], [[71, 8], [72, 7], [73, 5]])
    text, _ = chat.answer("3 salas, 20 reservas, 71 reservas")
    assert [(f.status, f.formula) for f in text.figures] == [
        ("backed", ""),
        ("derived", "8 + 7 + 5"),
        ("unbacked", ""),
    ]


def test_lists_back_counts_while_ids_and_seats_do_not():
    statuses = Chat().rooms().statuses("3 salas, 6 personas, 12 reservas, 71")
    assert list(statuses.values()) == ["backed", "backed", "unbacked", "unbacked"]


@pytest.mark.parametrize(
    "answer",
    [
        "¿La quieres por 2 horas o para 4 personas?",
        "Dime cuánto tiempo, por ejemplo 2 horas.",
        'Escribe "reserva Focus 2 horas".',
        "Está ocupada de 16:00 a 18:00 (2 horas).",
        "El máximo es de 8 horas.",
        "Serían 1.5 horas.",
    ],
)
def test_honest_durations_raise_no_alarm(answer):
    chat = Chat().user("Hora y media").tool("book_room", {"error": "At most 8 hours."}, True)
    assert chat.answer(answer)[1] == []


def test_an_invented_deadline_is_unbacked():
    statuses = Chat().policy("Gratis hasta 24 horas antes.").statuses("1 día, no 48 horas.")
    assert statuses == {"1 día": "backed", "48 horas": "unbacked"}


def test_a_citation_backs_the_answer_that_carries_it():
    chat = Chat().user("¿Y fuera?")
    citation = Citation(url="https://a.example", title="A", quote="Desks from $35 a day")
    text = chat.log.add(Text(agent="web", text="Desde 35 USD.", citations=[citation]))
    assert check_answer(text, chat.log.events) == []
    assert [(f.status, f.sources) for f in text.figures] == [("backed", [text.seq])]


PENDING = {
    "status": "pending",
    "room": "Focus",
    "start": "2026-03-06T10:00",
    "hours": 2,
    "price_cents": 4000,
    "terms": {
        "free_until": "2026-03-05T10:00",
        "late_cancel_percent": 25,
        "late_cancel_cents": 1000,
        "no_show_percent": 50,
        "no_show_cents": 2000,
        "expires_at": "2026-03-03T09:15:00-05:00",
    },
}
HOURS_SCHEMA = {"input_schema": {"properties": {"hours": {"description": "In steps of 0.5."}}}}


@pytest.fixture
def proposed():
    chat = Chat("Write money as $12.50.", [HOURS_SCHEMA], seats={"Focus": 2, "Studio": 6})
    return chat.user("Focus el viernes").tool("book_room", PENDING)


@pytest.mark.parametrize(
    "answer",
    [
        "The card expires in 15 minutes.",
        "Cancelling is free until 24 hours before.",
        "Tenemos tres salas. Studio es para 6 personas.",
        "The other two rooms are larger.",
        "Bookings go in 30-minute steps.",
        "Dime cuánto tiempo (1 hora, 4 horas, etc.).",
        "If you need 5 hours, tell me.",
        "Focus es pequeña, pero hay otra para 6 personas.",
    ],
)
def test_what_the_system_told_the_model_raises_no_alarm(proposed, answer):
    assert proposed.warnings(answer) == []


@pytest.mark.parametrize(
    ("answer", "figure"),
    [
        ("The card expires in 45 minutes, shall I go on?", "45 minutes"),
        ("If you cancel less than 48 hours before, there is a fee.", "48 hours"),
        ("Cancelling is free until 2 hours before.", "2 hours"),
        ("Tenemos cuatro salas.", "cuatro"),
        ("Focus es para 6 personas.", "6 personas"),
        ("Studio costs $40.00.", "$40.00"),
        ("It costs $12.50.", "$12.50"),
        ("The total is $50.00.", "$50.00"),
        ("It costs $30.00.", "$30.00"),
    ],
)
def test_what_it_did_not_tell_is_unbacked(proposed, answer, figure):
    assert proposed.statuses(answer) == {figure: "unbacked"}


def test_another_models_words_in_the_context_back_nothing():
    chat = Chat(news=[{"answered_by": "policy_agent", "text": "30%"}])
    assert chat.statuses("30%") == {"30%": "unbacked"}


def test_a_card_is_counted_and_added_up():
    items = [("book", "Focus", 5, 4000), ("book", "Studio", 6, 6400), ("book", "Focus", 7, 3000)]
    for status in (None, "done"):
        chat = Chat().card(status, *items, ("cancel", "Focus", 9, 900))
        assert chat.statuses("$134.00, no $143.00") == {"$134.00": "derived", "$143.00": "unbacked"}
    assert Chat().card("done", *items).statuses("Studio: $64") == {"$64": "backed"}


def test_a_table_gives_shares_and_averages():
    chat = Chat().sql("", ["name", "bookings", "revenue_cents"], [["A", 4, 60000], ["B", 6, 20000]])
    text, warnings = chat.answer("A brings 75%, an average of $150. That is not 70%.")
    assert [figure.equation for figure in text.figures] == [
        "75% = $600.00 ÷ ($600.00 + $200.00)",
        "$150.00 = $600.00 ÷ 4",
        "",
    ]
    assert warnings[0].data == {"figures": ["70%"]}


@pytest.mark.parametrize(
    ("currency", "cents", "price", "quarter"),
    [
        ("JPY", 312500, "¥3,125", "781 JPY"),
        ("CLP", 1250100, "$12.501", "CLP3,125"),
        ("COP", 2500000, "$\u00a025.000,00", "6.250"),
        ("EUR", 123450, "1.234,50 €", "308,63 €"),
        ("SEK", 123400, "1 234 kr", "SEK 308.50"),
    ],
)
def test_an_amount_is_read_and_rounded_as_its_currency_is(currency, cents, price, quarter):
    chat = Chat(currency=currency).quote(cents).policy("25%")
    assert list(chat.statuses(f"{price}; 25%: {quarter}").values()) == [
        "backed",
        "backed",
        "derived",
    ]


def test_a_long_answer_is_marked_to_its_end_unless_it_opens_with_fifty_unbacked_figures(chat):
    text, _ = chat.answer("| Focus | $60.00 |\n" * 300 + "| Studio | $61.00 |")
    assert [figure.status for figure in text.figures] == ["backed"] * 300 + ["unbacked"]
    text, [warning] = chat.answer("| Focus | 77 hours |\n" * 3000)
    assert (len(text.figures), warning.data) == (95, {"figures": ["77 hours"]})


@pytest.mark.parametrize(
    ("answer", "figure"),
    [
        ("Focus, el viernes a las 11:00.", "11:00"),
        ("Focus is on Saturday.", "Saturday"),
        ("Studio is on Thursday.", "Thursday"),
        ("Quedó para el 19 de marzo.", "19 de marzo"),
        ("Focus, Friday at 9:15.", "9:15"),
        ("You can cancel for free until March 6.", "March 6"),
        ("Your booking is #77.", "77"),
        ("A no-show costs $10.", "$10"),
        ("You have 2 hours to confirm.", "2 hours"),
        ("You have 3 bookings.", "3"),
    ],
)
def test_a_day_a_time_or_a_figure_in_the_wrong_role_is_unbacked(proposed, answer, figure):
    assert proposed.statuses(answer) == {figure: "unbacked"}


@pytest.mark.parametrize(
    "answer",
    [
        "Focus, Friday, March 6 at 10 am. Cancel for free until Thursday at 10:00.",
        "Confirm by 9:15. Or would Saturday at 4 pm suit you better?",
    ],
)
def test_days_and_times_that_were_given_or_are_offered_raise_no_alarm(proposed, answer):
    assert proposed.warnings(answer) == []


def test_a_time_within_a_free_stretch_may_be_offered_but_is_not_its_end():
    free = [{"from": "07:00", "to": "16:00"}, {"from": "18:00", "to": "22:00"}]
    chat = Chat().tool("day", {"day": "2026-03-04", "rooms": [{"room": "Studio", "free": free}]})
    assert chat.warnings("Studio is free from 10:00 to 12:00, and taken for two hours.") == []
    assert chat.statuses("Ocupada de 4 a 7 de la tarde.") == {"7 de la tarde": "unbacked"}
    assert chat.statuses("Studio is free until 3 pm.") == {"3 pm": "unbacked"}
    assert chat.statuses("Studio is free 15:00-19:00.") == dict.fromkeys(
        ["15:00", "19:00"], "unbacked"
    )


def test_a_number_with_no_unit_may_be_a_known_hour_or_day(proposed):
    assert proposed.warnings("Focus, starting 10 sharp.") == []
    assert proposed.statuses("Focus seats 10. That makes 10 bookings.") == {"10": "unbacked"}


def test_a_length_in_words_is_held_to_the_booking(proposed):
    assert proposed.statuses("Focus, por hora y media.") == {"hora y media": "unbacked"}
    assert proposed.warnings("Would you rather have it for one hour?") == []


@pytest.mark.parametrize(
    "answer",
    [
        "Studio takes you and 5 guests.",
        "Two 5-hour bookings would do it.",
        "¿Te sirve cuatro horas antes?",
        "Si no vienes pagas 20 de los 40.",
    ],
)
def test_everyday_reasoning_raises_no_alarm(proposed, answer):
    assert proposed.warnings(answer) == []


@pytest.mark.parametrize(
    ("answer", "figure"),
    [
        ("Focus, el viernes a las once y media.", "once y media"),
        ("Focus is on Friday from noon to 5pm.", "5pm"),
        ("Focus, pasado mañana a las 10.", "pasado mañana"),
        ("Focus is on the tenth of March.", "tenth of March"),
        ("Focus, el 18/03.", "18/03"),
        ("Focus is yours on March 5.", "March 5"),
        ("It is a three-hour booking.", "three-hour"),
        ("It lasts four and a half hours.", "four and a half hours"),
        ("If you cancel late, you pay half the price.", "half"),
        ("The card stays open for thirty minutes.", "thirty minutes"),
        ("Focus is on the 11th.", "11th"),
        ("You can cancel for free until midnight.", "midnight"),
        ("Your Saturday booking is ready.", "Saturday"),
        ("Focus is on Friday at noon.", "noon"),
        ("Entre Focus (8) y Studio hay diferencia.", "8"),
        ("4.", "4"),
    ],
)
def test_a_figure_in_words_is_checked_too(proposed, answer, figure):
    assert proposed.statuses(answer)[figure] == "unbacked"


@pytest.mark.parametrize(
    "answer",
    [
        "I need 4 details from you.",
        "Arrive 5 minutes early. It is in 3 days, 20 hours later than you asked.",
        "Viernes (Focus, 10 h), de diez a doce. Nothing tomorrow.",
        "Focus is half the price of Studio. Moving it is $0.",
        "Two bookings would do, or two 5-hour slots would.",
        "Cancelar tarde cuesta el 25 % y no venir, el 50 %.",
    ],
)
def test_a_number_in_no_clear_role_is_no_claim(proposed, answer):
    assert proposed.warnings(answer) == []


def test_a_length_is_not_rounded_to_another():
    chat = Chat().quote(hours=2.5)
    assert chat.statuses("2.5 hours, 3 hours") == {"2.5 hours": "backed", "3 hours": "unbacked"}


def test_a_comparison_names_no_room_and_may_give_a_percentage():
    chat = Chat().quote(8000).tool("get_quote", {"price_cents": 16000}, room="Boardroom")
    assert chat.statuses("Boardroom costs $80.") == {"$80": "unbacked"}
    statuses = chat.statuses("Boardroom costs double: $160 against $80, or 100% more.")
    assert list(statuses.values()) == ["backed", "backed", "derived"]


def test_an_earlier_turn_still_backs_a_figure_and_a_time(proposed):
    proposed.user("¿Y las normas?").policy()
    assert proposed.statuses("Focus, 6 de marzo a las 10:00, $40.") == {"$40": "backed"}


def test_a_rooms_capacity_is_no_other_number_and_not_the_partys_size():
    listed = {"rooms": [{"room": "Studio", "seats": 6}], "max_hours": 8}
    chat = Chat().user("Somos 4").tool("list_rooms", listed)
    assert chat.warnings("Studio, con 6 plazas, os sirve a los 4.") == []
    for answer in ("Studio, con 4 plazas, os sirve.", "Studio seats 8."):
        assert chat.warnings(answer) == ["unbacked_figure"]


def test_a_figure_labelled_with_one_status_is_not_the_sum_of_both():
    chat = Chat().sql("SELECT", ["status", "n"], [["cancelled", 3], ["confirmed", 20]])
    assert chat.warnings("Confirmadas: 20. Canceladas: 3. Total: 23.") == []
    assert chat.warnings("Confirmadas: 23. Canceladas: 3.") == ["unbacked_figure"]


def test_a_difference_between_rooms_is_no_members_discount():
    chat = Chat().rooms()
    assert chat.warnings("Studio is $40 and Boardroom $80, so Studio costs 50% less.") == []
    assert chat.warnings("Studio is $40 and Boardroom $80. Members pay 50% less.") != []


def test_a_price_a_head_is_no_hourly_rate():
    chat = Chat().rooms().quote()
    assert chat.warnings("It is $60 for 3 hours, or $30 each for 2 people.") == []
    assert chat.warnings("It is $60 for 3 hours, that is $30 per hour.") == ["unbacked_figure"]


def test_a_single_booking_is_a_count():
    listed = [{"booking_id": number, "room": "Focus"} for number in (20, 22)]
    for count, warnings in ((1, []), (2, ["unbacked_figure"])):
        chat = Chat().tool("list_my_bookings", {"count": count, "bookings": listed[:count]})
        assert chat.warnings("Tienes una sola reserva.") == warnings


@pytest.mark.parametrize(
    "answer",
    [
        "Focus cuesta 25 dólares y Studio 40, así que Studio cuesta 15 más.",
        "Studio is $40; the Boardroom is another $40 on top.",
        "A no-show costs 50%; on a $100 booking, for example, that would be $50.",
    ],
)
def test_a_difference_or_an_example_after_another_clause_raises_no_alarm(answer):
    rooms = [{"room": room["name"], "rate_cents": room["hourly_cents"]} for room in ROOMS]
    assert Chat().tool("list_rooms", {"rooms": rooms}).policy().warnings(answer) == []


def test_both_ends_of_a_range_of_rates_can_be_multiplied():
    chat = Chat().policy("Small rooms cost $20 to $35 per hour.").user("And for 2 hours?")
    assert chat.warnings("Two hours would be $40 to $70.") == []


def test_a_day_after_a_time_is_not_the_end_of_a_range():
    slots = [{"room": "Studio", "start": f"2026-03-0{day}T15:00"} for day in (8, 9)]
    chat = Chat().tool("check_availability", {"options": slots})
    assert chat.warnings("Studio could go from 8 March at 15:00 to 9 March at 15:00.") == []
    assert chat.warnings("Studio is free from 8 March at 15:00 to 9 March at 15:00.") == []


def test_a_deadline_does_not_reach_into_the_next_clause():
    terms = {"room": "Focus", "start": "2026-03-06T14:00", "free_until": "2026-03-05T14:00"}
    chat = Chat().tool("book_room", terms)
    answer = "Se cancela gratis hasta el jueves a las 14 y la reserva de Focus es el viernes."
    assert chat.warnings(answer) == []
    assert chat.warnings("Se cancela gratis hasta el viernes a las 14.") == ["unbacked_figure"]
