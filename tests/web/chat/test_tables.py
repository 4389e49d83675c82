import re

from reservo.scripted.sql.query import GROUPS, LISTED, MEASURES
from reservo.web.chat.tables import ResultTable


def test_every_column_that_the_script_selects_has_a_heading(app):
    names = {terms.get("as", name) for name, terms in (*MEASURES.items(), *GROUPS.items())}
    names |= {c.replace(".", " ").split()[-1] for row in LISTED.values() for c in row.split(", ")}
    table = ResultTable(["average_bookings", "my_cents", *names], [], False)
    with app.test_request_context():
        averaged, unknown, *headings = map(table.heading, range(len(table.columns)))
    assert (averaged, unknown) == ("Reservas, de media", "my")
    assert [heading for heading in headings if not heading[0].isupper()] == []


def test_a_time_loses_its_seconds_only_when_it_has_none():
    cells = ["2026-02-05 09:00:00", "2026-02-05T09:00:00.000000", "2026-02-05 09:00:30", None]
    shown = ["2026-02-05 09:00", "2026-02-05 09:00", "2026-02-05 09:00:30", "—"]
    assert list(map(ResultTable.text, cells)) == shown


def test_a_number_shows_only_the_decimals_that_it_has(client, ask):
    page = client.get(ask("SELECT 3.0 AS hours, 2.5, 10.0 / 3, 100, 9.999, -0.001")).text
    assert re.findall(r'<td class="number">(.*?)<', page) == ["3", "2.5", "3.33", "100", "10", "0"]


def test_a_result_with_no_rows_is_not_drawn(client, ask):
    def tables(query):
        return client.get(ask(query)).text.count('data-testid="table"')

    assert tables("SELECT name FROM rooms") == 1
    assert tables("SELECT name FROM rooms WHERE seats > 1000") == 0
