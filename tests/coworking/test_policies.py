from dataclasses import replace

import pytest

from reservo.coworking.policies import filled, search, standard_policies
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


def test_texts_take_their_figures_from_the_rules():
    (found,) = search(standard_policies(), "no-show", "en")
    assert "40%" in filled(found, replace(SPACE, no_show_percent=40)).body


def test_every_placeholder_is_filled_and_none_gives_the_lessons_invented_figure():
    text = " ".join(filled(policy, SPACE).body for policy in standard_policies())
    assert "{" not in text and "30%" not in text
