"""A detail that is taken back inside one message gives way, and nothing else does."""

import pytest

from reservo.language.detect import detect_language
from reservo.scripted.reading.slips import without_slips
from reservo.scripted.reading.spans import Setting

MENDED = {
    "Focus at 10, no 11, for an hour": "Focus at 11, for an hour",
    "Focus, mejor dicho la Studio, el sábado": "Studio, el sábado",
    "Studio Friday at 9 for an hour, oops, Sunday": "Studio Sunday at 9 for an hour",
    "Focus tres horas, o más bien cuatro": "Focus cuatro horas",
    "Focus for an hour, sorry, two hours": "Focus for two hours",
    "focus lunes 14:00 3h, corrijo, 2h": "focus lunes 14:00 2h",
    "a room for 3 people, actually make that 6, on Monday": "a room for 6 people, on Monday",
    "Studio 9 to 11, I mean 9 to 12": "Studio 9 to 12",
    "Studio 6pm to 8pm *9pm": "Studio 6pm to 9pm",
    "Cancela la 20, perdón, la 22": "Cancela la 22",
    "move Friday's to Monday, sorry, to Tuesday": "move Friday's to Tuesday",
    "Thursday no Friday at one no two pm": "Friday at two pm",
}
UNTOUCHED = [
    "la Focus a las 10, no a las 11",
    "Focus on Friday, not Thursday",
    "Thursday is no good, do Friday",
    "move Friday's, sorry, to Monday",
    "Cancel Friday's. Sorry, Monday's is the one that stays",
    "la reserva más cara que no sea de la Boardroom",
    "Focus on Friday. Sorry, and the Studio too",
    "Studio 9 to 11, sorry, 12",
]


def mended(message):
    setting = Setting(("Focus", "Studio", "Boardroom"), lang=detect_language(message, "en"))
    return without_slips(message, setting)


@pytest.mark.parametrize(("message", "meant"), MENDED.items())
def test_the_second_detail_takes_the_place_of_the_first(message, meant):
    assert mended(message) == meant


@pytest.mark.parametrize("message", UNTOUCHED)
def test_what_may_not_be_a_slip_is_left_as_typed(message):
    assert mended(message) == message
