from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from reservo.language.text import words
from reservo.language.tokens import tokenise
from reservo.language.when import Reading, find_when, read_when
from tests.effort import examples
from tests.language.cases import outside_cases

NOW = datetime(2026, 3, 4, 9, 10)  # a Wednesday
seeded = settings(derandomize=True, deadline=None, max_examples=examples(200))

# Each line is a message and all its readings, in order. The year 2026 is left out.
SPANISH = """
Una sala para 5 mañana de 10 a 12 = 03-05T10:00/03-05T12:00
Studio mañana a las 4 por 2 horas = 03-05T16:00/03-05T18:00 03-05T04:00/03-05T06:00
Cotiza Focus pro 3h = 180
a las 15h = 03-04T15:00
de 10h a 12h = 03-04T10:00/03-04T12:00
de 10 a 12 horas = 03-04T10:00/03-04T12:00
10h30 = 03-04T10:30
1h30 = 90
hora y media = 90
de aquí a dos semanas = 03-18
de mañana en ocho = 03-12
1,5 horas = 90
pasado mañana = 03-06
el jeuves a las 5 de la tarde = 03-05T17:00
el viernes por la tarde a las 4 = 03-06T16:00
seis y media mañana por la tarde = 03-05T18:30
mueve la 12 al viernes = 03-06
de 10 a 12 sala Focus = 03-04T10:00/03-04T12:00
mueve reserva 12 a las 17 = 03-04T17:00
mueve la reserva 12 a las 5 = 03-04T17:00 03-05T05:00
de 4 a 6 personas el lunes = 03-09
cuarto para las 5 pm = 03-04T16:45
a las 17 menos diez = 03-04T16:50
de 10 a 2 de la tarde = 03-04T10:00/03-04T14:00
mañana a las 12 de la noche = 03-06T00:00
hoy a las 8 = 03-04T20:00 03-04T08:00
el lunes 9 de 10 a 12 = 03-09T10:00/03-09T12:00
lunes 9, 11 am = 03-09T11:00
martes 10, 10 am = 03-10T10:00
martes 17, 16 = 03-17T16:00
el viernes de la semana que viene = 03-13
el 23 del 4 = 04-23
6/4 = 04-06
el próximo mes el 7 = 04-07
las doce y cuarto del mediodía = 03-04T12:15
10 min después de las 15 = 03-04T15:10
de hoy en ocho = 03-11
el jueves 6 de marzo = 03-06 03-05
dentro de hora y cuarto = 03-04T10:25
dos semanas después de mañana = 03-19
el viernes de la otra semana = 03-13
20 de abril del año que viene = 2027-04-20
20-abr-27 = 2027-04-20
ciento veinte minutos = 120
de una a tres de la tarde = 03-04T13:00/03-04T15:00
mañana temprano a las 7 = 03-05T07:00
el martes a las 9: 15 de la mañana = 03-10T09:15
vigésimo tercero de mayo = 05-23
el 1º de mayo = 05-01
entre las 10 y 12 de la mañana = 03-04T10:00/03-04T12:00
el jueves no, el viernes = 03-06
no, mañana = 03-05
mañana a las 12 del día = 03-05T12:00
por hora y media = 90
el último viernes del mes = 03-27
mañana, digo, el jueves 12 = 03-12
el otro viernes = 03-13 03-06
de este viernes en ocho = 03-13
pasado a las 16 = 03-06T16:00
2 hrs y 1/2 = 150
a las 15 y termino a las 17 = 03-04T15:00/03-04T17:00
el biernes de once a una = 03-06T11:00/03-06T13:00
el día viernes 6 de marzo = 03-06
el martes de la semana del 16 = 03-17
hora y veinte = 80
mañana de 9 al mediodía = 03-05T09:00/03-05T12:00
mañana a las 16, hora y media = 03-05T16:00/03-05T17:30
hoy 15:30 a 17 hrs = 03-04T15:30/03-04T17:00
esta misma tarde = 03-04
el último día de marzo = 03-31
jueves y viernes de la otra semana = 03-12 03-13
el domingo 10 horas desde las 9am = 03-08T09:00/03-08T19:00
los dos =
todas las reservas =
ya lo he sabido, ¿vienes? =
cancela la reserva 12 =
cancela la 1 =
abren 24/7 =
#12 =
buenas tardes, llego tarde =
el primero =
cuánto cuesta por hora =
quiero abrir la sala con Marta =
"""
ENGLISH = """
thursday week = 03-12
1530 hours tomorrow = 03-05T15:30
for 6 people tomorrow at 3 = 03-05T15:00 03-05T03:00
a room for 4 tonight = 03-04
tomorow 3pm = 03-05T15:00
next Friday = 03-13 03-06
Wednesday at 8am = 03-11T08:00 03-04T08:00
Friday or Monday = 03-06 03-09
in 2 weeks on Friday = 03-20
6/4 = 06-04
2027-jan-8 = 2027-01-08
2026-03-05 15:00 = 03-05T15:00
march 5 10 to 12 = 03-05T10:00/03-05T12:00
from 3pm tomorrow to 5 = 03-05T15:00/03-05T17:00
2 hours from 3pm = 03-04T15:00/03-04T17:00
2 hours until 6pm = 03-04T16:00/03-04T18:00
10pm to 1am = 03-04T22:00/03-05T01:00
move booking 12 to 5pm = 03-04T17:00
ten past five pm = 03-04T17:10
20 to noon = 03-04T11:40
right now = 03-04T09:10
three-quarters of an hour = 45
nine o five pm = 03-04T21:05
9 on Friday morning = 03-06T09:00
a 2-hour slot = 120
a week on Friday = 03-13
Monday two weeks from now = 03-16
the first Monday after April 10 = 04-13
in 1 week and 2 days = 03-13
half an hour before 5pm = 03-04T16:30
tomorrow from 1400 to 1600 = 03-05T14:00/03-05T16:00
from two to four thirty pm = 03-04T14:00/03-04T16:30
tomorrow's = 03-05
.5 hours = 30
march 20th 1pm til 3.30 = 03-20T13:00/03-20T15:30
tomorrow may work = 03-05
7 tomorrow = 03-05T19:00 03-05T07:00
four-thirty on Monday = 03-09T16:30 03-09T04:30
ten to five pm = 03-04T16:50 03-04T10:00/03-04T17:00
this time tomorrow = 03-05T09:10
from Monday 10pm to Tuesday 1am = 03-09T22:00/03-10T01:00
Monday or Tuesday next week = 03-09 03-10
I may come tomorrow = 03-05
in 2 days and 3 hours = 03-06T12:10
for the next two hours = 03-04T09:10/03-04T11:10
2 or 3 hours = 120 180
Friday at 3pm, actually 4pm = 03-06T16:00
Thursday 9am til half 11 = 03-05T09:00/03-05T11:30
tomorrow, start 2pm, finish 4pm = 03-05T14:00/03-05T16:00
sorry, Friday = 03-06
friday at like three = 03-06T15:00 03-06T03:00
a fortnight on Monday = 03-23
the first of the month = 04-01
11-1230 = 03-04T11:00/03-04T12:30
1130-1 = 03-04T11:30/03-04T13:00
end at 1030 = /10:30 /22:30
At 10 March, from 14h until 17h = 03-10T14:00/03-10T17:00
last day of March = 03-31
rn = 03-04T09:10
up to 200 =
it is ours =
May I book =
for 5, may I book it now =
the second one =
the 5 biggest =
Monday 9, 12 pm = 03-09T12:00
Monday 9 30 am = 03-09T09:30
the third of April = 04-03
good morning =
"""


def find(text, lang, **options):
    return find_when(tokenise(text, lang), NOW, lang, **options)


def table(text, lang):
    rows = (line.split("=") for line in text.strip().splitlines())
    return [(message.strip(), lang, readings.split()) for message, readings in rows]


@pytest.mark.parametrize(("text", "lang", "expected"), table(SPANISH, "es") + table(ENGLISH, "en"))
def test_messages_give_their_readings_best_first(text, lang, expected):
    assert [str(r).replace("2026-", "") for r in read_when(text, NOW, lang)] == expected
    assert find(text, lang).unclear == set()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mañana", Reading(date(2026, 3, 5), day_stated=True)),
        ("por la mañana", Reading(period="morning")),
        ("mañana por la mañana", Reading(date(2026, 3, 5), day_stated=True, period="morning")),
        ("esta mañana", Reading(date(2026, 3, 4), day_stated=True, period="morning")),
        ("a las 15", Reading(date(2026, 3, 4), time(15))),
        ("2 horas el viernes", Reading(date(2026, 3, 6), minutes=120, day_stated=True)),
        ("hasta las 18", Reading(end=time(18))),
        ("una hora más tarde", Reading(date(2026, 3, 4), time(10, 10), shift=60)),
    ],
)
def test_a_reading_tells_what_was_stated(text, expected):
    assert read_when(text, NOW.replace(tzinfo=UTC), "es") == [expected]


@pytest.mark.parametrize(
    ("text", "part", "rest"),
    [
        ("31 de febrero", "day", []),
        ("31 de febrero a las 17", "day", ["17:00"]),
        ("2026-13-05", "day", []),
        ("en 3 días hábiles", "day", []),
        ("el lunes después de Pascua", "day", []),
        ("el viernes de la tercera semana", "day", []),
        ("mañana a las 25:00", "time", ["2026-03-05"]),
        ("mañana no", "day", []),
        ("no puedo el viernes", "day", []),
        ("mañana a las 5 y pico", "time", ["2026-03-05"]),
        ("a las 3 hora de Lisboa", "time", []),
        ("a las 5:75", "time", []),
        ("de 15 a 13", "time", []),
        ("mañana 10am asta 1pm", "time", ["2026-03-05"]),
    ],
)
def test_an_unreadable_part_is_reported_and_never_guessed(text, part, rest):
    assert [str(reading) for reading in find(text, "es").readings] == rest
    assert find(text, "es").unclear == {part}
    assert read_when(text, NOW, "es") == []


@seeded
@given(
    st.datetimes(datetime(2000, 1, 1), datetime(2090, 1, 1)),
    st.integers(0, 480),
    st.sampled_from(["es", "en"]),
)
def test_a_printed_reading_reads_back_as_itself(start, minutes, lang):
    assume((start + timedelta(minutes=minutes)).date() == start.date())
    printed = str(Reading(start.date(), start.time(), minutes=minutes))
    assert [str(reading) for reading in read_when(printed, NOW, lang)] == [printed]


@seeded
@given(st.dates(date(2000, 1, 1), date(2090, 1, 1)), st.integers(0, 364))
def test_a_date_with_no_year_is_the_next_one(today, ahead):
    day = today + timedelta(days=ahead)
    now = datetime.combine(today, time(12))
    assert read_when(f"el {day.day}/{day.month}", now, "es")[0].day == day


WORDS = sorted({*(SPANISH + ENGLISH).split(), "0", "99", "9999", "1/0", "0/0", "-", "último"})


@settings(seeded, max_examples=examples(600))
@given(
    st.text() | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join),
    st.datetimes(),
    st.sampled_from(["es", "en"]),
)
def test_any_text_gives_a_few_distinct_printable_readings(text, now, lang):
    readings = read_when(text, now, lang)
    assert len(set(readings)) == len(readings) <= 8
    assert all(str(reading) for reading in readings)


STRAYS = ["47", "99", "123456", "week", "semanas", "not", "except", "ago", "EST", "weekday", "half"]
READABLE = [row[:2] for row in table(SPANISH, "es") + table(ENGLISH, "en") if row[2]]


@settings(seeded, max_examples=examples(600))
@given(st.sampled_from(READABLE), st.sampled_from(STRAYS), st.data())
def test_a_stray_number_or_time_word_is_never_ignored(row, stray, data):
    text, lang = row
    word = data.draw(st.sampled_from(sorted(find(text, lang).claimed, key=lambda t: t.index)))
    assume(not text[: word.start].endswith(("for ", "por ")))  # "for 47" counts people
    assume(not {"no", "digo", "actually"} & {*words(text)})  # what is taken back may be anything
    changed = f"{text[: word.start]} {stray} {text[word.start :]}"
    assert read_when(changed, NOW, lang) != read_when(text, NOW, lang), changed


def test_outside_phrases_are_read_rightly():
    cases = outside_cases("when.jsonl")
    right = wrong = 0
    for case in cases:
        readings = read_when(case["text"], datetime.fromisoformat(case["now"]), case["lang"])
        accepted = [str(reading) in map(str, case["accept"]) for reading in readings]
        right += accepted[:1] == [True]
        wrong += bool(accepted) and not any(accepted)
    assert right / len(cases) >= 0.95
    assert wrong / len(cases) <= 0.01
