import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reservo.grounding.reader import read_mentions
from tests.effort import examples
from tests.grounding.chat import Chat


def read(text):
    return [(text[m.start : m.end], m.unit.kind, round(m.value, 2)) for m in read_mentions(text)]


@pytest.mark.parametrize(
    ("kind", "value", "spellings"),
    [
        ("money", 123450, "$1,234.50|1.234,50 €|1 234,50 €|1\u202f234,50\u00a0US$|USD 1,234.50"),
        ("money", 6000, "60 USD|60 dólares|US$60|MX$60.00|S/ 60|€60|60€|$ 60,00|sesenta pesos"),
        ("money", 6000, "6000 cents|6.000 centavos|6,000 cents|seis mil centavos|$6000 centavos"),
        ("money", 12000, "ciento veinte dólares|one hundred and twenty dollars"),
        ("money", 153000, "mil quinientos treinta dólares"),
        ("money", 2500000, "$25.000|CLP 25.000|¥25,000|$25k|25 mil pesos"),
        ("percent", 50, "50%|50 %|50 por ciento|fifty percent|cincuenta por ciento"),
        ("percent", 12.5, "12,5 %|12.5%|12.500%"),
        ("duration", 180, "3 h|3h|3 horas|tres horas|3-hour|180 minutos"),
        ("duration", 150, "2,5 h|2 horas y media|2 h 30 min|2½ hours|two and a half hours"),
        ("people", 6, "6 personas|six people|6 seats"),
    ],
)
def test_both_languages_formats_read_as_one_value(kind, value, spellings):
    for written in spellings.split("|"):
        assert read(f"İ 🙂 Son **{written}**, vale.") == [(written, kind, value)]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Hay 20 reservas.", [("20", "count", 20)]),
        ("Hay **20** reservas.", [("20", "count", 20)]),
        ("Son veinte reservas.", [("veinte", "count", 20)]),
        ("De las 20 reservas", [("20", "count", 20)]),
        ("Reservas confirmadas: 20.", [("20", "bare", 20)]),
        ("20.", [("20", "bare", 20)]),
        ("Se cobra el 30%.", [("30%", "percent", 30)]),
        ("Un no-show cuesta el 30 por ciento", [("30 por ciento", "percent", 30)]),
        ("**6000** centavos", [("6000", "money", 6000)]),
        ("$60.00 USD", [("$60.00", "money", 6000)]),
        ("Por la reserva 60 USD", [("60 USD", "money", 6000)]),
        ("2026 centavos", [("2026 centavos", "money", 2026)]),
        ("el 5 de marzo 3 horas", [("3 horas", "duration", 180)]),
        ("10:00 - 3 h", [("3 h", "duration", 180)]),
        ("de 2 a 6 personas", [("2", "people", 2), ("6 personas", "people", 6)]),
        ("six and twelve people", [("twelve people", "people", 12)]),
        ("two three-hour slots", [("three-hour", "duration", 180)]),
        ("10-20%", [("10", "percent", 10), ("20%", "percent", 20)]),
        ("$10-$20", [("$10", "money", 1000), ("$20", "money", 2000)]),
        ("1. Focus: 8\n2. Studio: 7", [("8", "bare", 8), ("7", "bare", 7)]),
        ("| # | n |\n|---|---|\n| 21 | 8 |", [("8", "bare", 8)]),
        ("[desde $5](https://a.example/30)", [("$5", "money", 500)]),
    ],
)
def test_context_decides_what_a_number_is(text, figures):
    assert read(text) == figures


@pytest.mark.parametrize(
    "text",
    [
        "el jueves 5 de marzo de 2026, de 10:00 a 13:00",
        "Thursday, March 5, 2026 at 3:30 PM",
        "Thu 5 Mar, 9–11 am; March 5th; the 21st; 5 p. m.",
        "2026-03-05T15:00, 2026-03-05 15:00:00, 2026-03, 5/3/2026, 05.03.2026, 24/7",
        "del 5 al 10 de marzo, o el 12",
        "sábado 1 de enero de 2000; Tuesday, June 6, 1944; en marzo de 2105",
        "a las 3, a la 1, de 10 a 12, entre las 10 y las 12, from 9 to 5, 10-12, at 4",
        "07:00–22:00 h, a las 15 horas, de 9 a 18 h, a las 10.30, 4 de la tarde, 10:00 a 12",
        "de 10:30 a 12:30 horas; between 2 and 4 pm; a las **10:00**",
        "#21, reserva 21, booking **21**, reserva n.º 21, las reservas 21 y 22",
        "Tu número de reserva es 21. La reserva (21).",
        "jueves 5/3, mañana 5 a las 10h30, Friday the 6",
        "Opciones: 1) Focus, 2) Studio",
        "Sala 2, A1, B-12, 4K, el 2.º piso, 1º, opción 3, top 5",
        "1. Focus\n2) Studio\n  **3.** Boardroom\n### 4. Fin",
        "https://a.example/30?x=50% y [guía](/docs/25) [1]",
        "`LIMIT 10` y\n```sql\nSELECT 30\n```",
        "Es gratis, free, una sala, one room, los dos, una hora, once you confirm",
    ],
)
def test_dates_times_labels_links_and_code_are_not_figures(text):
    assert read(text) == []


PIECES = ["$", "%", "0", "1", "25", "000", "9" * 40, "²", "٣", "İ", "h", "mil", "dos", "las", "#"]


@settings(derandomize=True, deadline=None, max_examples=examples(300))
@given(st.lists(st.sampled_from([*PIECES, *" .,:-|*`\n"]) | st.text(max_size=2), max_size=25))
def test_any_text_gives_ordered_spans_of_itself(pieces):
    words = "".join(pieces)
    text, _ = Chat().user(words).quote().policy(words[::-1]).answer(words)
    position = 0
    for figure in text.figures:
        assert position <= figure.start < figure.end
        assert words[figure.start : figure.end] == figure.text
        position = figure.end
