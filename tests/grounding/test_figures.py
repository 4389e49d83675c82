import pytest

from reservo.engine.events import Citation, Handoff, Message, Text
from reservo.grounding import check_answer
from tests.grounding.chat import Chat


@pytest.fixture
def chat():
    return Chat().user("Cotiza Focus pro 3h. ¿Y si no llego?").quote().policy()


def test_a_quote_is_backed_and_its_share_is_derived(chat):
    text, warnings = chat.answer("3 h son $60.00. Se cobra el 50%: $30.00 (3000 centavos).")
    assert [(f.text, f.status, f.sources, f.formula) for f in text.figures] == [
        ("3 h", "backed", [3], ""),
        ("$60.00", "backed", [3], ""),
        ("50%", "backed", [5], ""),
        ("$30.00", "derived", [3, 5], "50% × 6000"),
        ("3000 centavos", "derived", [3, 5], "50% × 6000"),
    ]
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


def test_two_operations_derive_nothing():
    chat = Chat().rooms().policy("Pro: 20% menos").user("¿5 horas?")
    assert chat.statuses("5 horas a $40.00, menos 20%: $160.00")["$160.00"] == "unbacked"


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
