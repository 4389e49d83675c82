from dataclasses import replace

import pytest

from reservo.coworking.model import Policy
from reservo.coworking.policies import filled, placeholders, search, standard_policies
from reservo.coworking.sample import sample_rules

SPACE = sample_rules("space", "UTC")


@pytest.mark.parametrize(
    ("lang", "query", "slug"),
    [
        ("es", "¿qué pasa si no llego a la reserva?", "no-show"),
        ("es", "y si al final no voy", "no-show"),
        ("es", "no-show policy", "no-show"),
        ("es", "y si llego tarde", "lateness"),
        ("es", "CUANTO CUESTA LA CANCELACION", "cancelling"),
        ("es", "politica de cancelasion", "cancelling"),
        ("es", "se puede reagendar", "moving"),
        ("es", "puedo ir con mi perrito", "pets"),
        ("es", "a que hora abren", "hours"),
        ("es", "aceptan tarjeta", "payment"),
        ("es", "si rompo la pantalla", "damage"),
        ("es", "puede venir un cliente", "guests"),
        ("en", "what if I can't make it", "no-show"),
        ("en", "I'm running late", "lateness"),
        ("en", "do I get my money back", "cancelling"),
        ("en", "is there a projector", "equipment"),
        ("en", "can we order pizza", "food"),
        ("en", "how big is the pro discount", "tiers"),
    ],
)
def test_everyday_wording_finds_its_policy(lang, query, slug):
    best = search(standard_policies(), query, lang)[0]
    assert (best.slug, best.lang) == (slug, lang)


@pytest.mark.parametrize(
    "query",
    ["¿hay estacionamiento para mi reserva?", "se puede fumar en la sala", "lockers", "", "?"],
)
def test_sharing_a_word_with_a_policy_is_not_being_covered_by_it(query):
    assert search(standard_policies(), query, "es") == []


@pytest.mark.parametrize(
    ("lang", "query", "slug"),
    [
        ("en", "Can I bring hot dogs for the team?", "food"),
        ("en", "We wrap up early, do I get money back?", "moving"),
        ("en", "If I've got a doctor's note, do you still charge the late fee?", "cancelling"),
        ("en", "I lost a client over awful internet. How's yours?", "equipment"),
        ("en", "does moving my 2pm cost anything", "moving"),
        ("en", "what are your hours", "hours"),
        ("es", "Si el viernes llego a las 10:40 por el taco, ¿pierdo la sala?", "lateness"),
        ("es", "no es que vaya a cancelar, pero hasta cuándo se puede sin pagar?", "cancelling"),
        ("es", "El cliente aún no confirma. Si lo cancelo, ¿pierdo todo?", "cancelling"),
        ("es", "¿puede estar mi bebé en la sala?", "guests"),
        ("en", "if someone knocked the screen off the wall who pays", "damage"),
        ("en", "can I drop by to test the projector", "equipment"),
        ("en", "can I bring my corgi", "pets"),
        ("en", "could you tell me how one pays?", "payment"),
        ("en", "how far out can i book", "hours"),
        ("es", "se me cayó el tinto encima del televisor", "damage"),
        ("es", "puedo caer con medialunas para el equipo?", "food"),
        ("es", "las salas traen pintarrón?", "equipment"),
        ("es", "la multa por no ir se puede pagar por transferencia?", "payment"),
    ],
)
def test_what_is_asked_outranks_a_word_in_passing(lang, query, slug):
    assert search(standard_policies(), query, lang)[0].slug == slug


@pytest.mark.parametrize(
    ("lang", "query"),
    [
        ("en", "Is there a shower I could use if I cycle in early?"),
        ("en", "One of my guests uses a wheelchair. Is there step-free access?"),
        ("en", "where do my visitors park"),
        ("en", "is there a limit on that?"),
        ("es", "cobran por guardar la bici mientras estoy en la sala?"),
        ("es", "Estoy harto de cargar el monitor, ¿alquilan casilleros?"),
        ("es", "¿hay enchufes o llevo alargador?"),
        ("en", "what do I pay for one hour"),
        ("es", "necesito una sala para el equipo"),
        ("es", "¿qué normas hay en las salas?"),
        ("es", "y si es de asistencia?"),
    ],
)
def test_a_word_in_passing_does_not_answer_a_question_about_something_else(lang, query):
    assert search(standard_policies(), query, lang) == []


@pytest.mark.parametrize(
    ("lang", "query", "slug"),
    [
        ("en", "do i pay now or there", "payment"),
        ("en", "do I pay now or when I get there", "payment"),
        ("es", "¿Hasta cuándo se puede cambiar el horario de una reserva sin pagar?", "moving"),
        ("es", "¿hasta cuándo puedo moverla sin pagar?", "moving"),
        ("en", "Cancel booking #22: will I be charged?", "cancelling"),
        ("es", "Cancela la reserva #22: ¿me cobran?", "cancelling"),
        ("en", "Move booking #22: does that cost anything?", "moving"),
        ("es", "Mueve la reserva #22: ¿tiene costo?", "moving"),
    ],
)
def test_a_question_about_one_policy_finds_no_other(lang, query, slug):
    assert [policy.slug for policy in search(standard_policies(), query, lang)] == [slug]


@pytest.mark.parametrize("query", ["where do my visitors park", "is there a garage?"])
def test_a_space_may_cover_a_subject_that_no_standard_policy_does(query):
    own = Policy("cars", "en", "Parking", "The garage is behind the building.", "")
    assert search([*standard_policies(), own], query, "en") == [own]


def test_texts_take_their_figures_from_the_rules():
    (found,) = search(standard_policies(), "no-show", "en")
    assert "40%" in filled(found, replace(SPACE, no_show_percent=40)).body


def test_a_room_for_one_is_not_for_people():
    space = replace(SPACE, all_rooms=(replace(SPACE.rooms[0], seats=1), SPACE.rooms[1]))
    assert placeholders(space, "en")["rooms"] == "Focus (1 person) and Studio (6 people)"


def test_every_placeholder_is_filled_and_none_gives_the_lessons_invented_figure():
    text = " ".join(filled(policy, SPACE).body for policy in standard_policies())
    assert "{" not in text and "30%" not in text
