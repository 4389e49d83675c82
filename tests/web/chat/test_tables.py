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
