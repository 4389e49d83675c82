import pytest

from reservo.conversations.wording import sentence
from tests.grounding.chat import Chat

# Today is Tuesday 3 March 2026.


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("Friday March 5", "Thursday March 5"),
        ("Fri, Mar 5th", "Thu, Mar 5th"),
        ("viernes 5 de marzo", "jueves 5 de marzo"),
        ("miércoles 5", "jueves 5"),
        ("Friday the 5th", "Thursday the 5th"),
        ("March 5 is a Friday", "March 5 is a Thursday"),
        ("viernes 5/3", "jueves 5/3"),
        ("Friday 2026-03-05", "Thursday 2026-03-05"),
        ("Thursday, March 5, 2027", "Friday, March 5, 2027"),
        ("mañana jueves", "mañana miércoles"),
        ("tomorrow, March 5", "tomorrow, March 4"),
        ("Monday, December 30", "Tuesday, December 30"),
    ],
)
def test_a_weekday_must_be_that_of_its_date(wrong, right):
    [warning] = Chat().answer(f"Focus: **{wrong}**, 10:00.")[1]
    assert (warning.name, warning.data["dates"]) == ("wrong_weekday", [wrong])
    assert "wrong_weekday" not in Chat().warnings(f"Focus: **{right}**, 10:00.")


@pytest.mark.parametrize(
    "answer",
    [
        "Friday 10:00, Friday 10–12, Friday 3 pm, el viernes 10 a 12, Friday, 2 hours",
        "Por la mañana, viernes o sábado.",
        "You said Friday March 5, but that is a Thursday.",
        "Monday, February 30",
    ],
)
def test_what_is_not_a_weekday_and_its_date_is_left_alone(answer):
    assert "wrong_weekday" not in Chat().warnings(answer)


def test_the_warning_names_the_right_weekday():
    [warning] = Chat(language="es").answer("El viernes 5 de marzo.")[1]
    assert sentence(warning, "es").endswith("es jueves 5 de marzo.")
    [warning] = Chat().answer("Tomorrow, March 5.")[1]
    assert sentence(warning, "en").endswith("Check which is meant.")
