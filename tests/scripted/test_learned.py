import pytest

from reservo.scripted import about, policy
from reservo.scripted.booking.label import AGENTS, SMALL_TALK
from reservo.scripted.booking.turn import ACTIONS
from reservo.scripted.learned import guess, labels, teach, weights
from reservo.scripted.learned.examples import examples, labelled
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.spans import Setting


@pytest.mark.parametrize(
    ("message", "label"),
    [
        ("could you reserve the Pluto room for our retro on Monday", "book"),
        ("borra mi reunión con Teresa", "cancel"),
        ("push my Thursday reservation to 6", "move"),
        ("¿me cobran algo si no aparezco?", "policy"),
        ("cuántas reservas tuvo Boardroom en enero", "data"),
        ("what exactly is a handoff", "about"),
        ("how tall is the tallest sequoia", "outside"),
        ("pon una canción de Serrat", "outside"),
    ],
)
def test_a_sentence_that_is_no_example_gets_its_label(message, label):
    assert message not in {part.text for _, parts in examples() for part in parts}
    assert guess(message) == label


def test_a_rooms_name_counts_as_any_other_rooms():
    theirs, ours = (Setting(rooms=(name,)) for name in ("Ático Ñandú", "Focus"))
    ranked = labels(read_spans("reserva el ático mañana", theirs), "start")
    assert ranked == labels(read_spans("reserva el Focus mañana", ours), "start")
    assert sum(sure for _, sure in ranked) == pytest.approx(1)


def test_every_label_of_the_sentences_has_someone_to_answer_it():
    answered = {*ACTIONS, *AGENTS, *SMALL_TALK, "about", "no", "object", "outside"}
    assert {part.label for _, parts in examples() for part in parts} == answered


@pytest.mark.parametrize("table", ["label", "role", "cut", "reply", "topic"])
def test_the_tables_fit_the_sentences_as_they_are_read_today(table, monkeypatch):
    """If this fails after a change to the features or the vocabulary, teach them again."""
    some = list(examples())[::40]
    monkeypatch.setattr(teach, "examples", lambda: some)
    monkeypatch.setattr(teach, "labelled", lambda name: labelled(name)[::20])
    cases = list(teach.TABLES[table]())
    right = sum(weights.rank(table, features)[0][0] == answer for features, answer in cases)
    assert right >= 0.96 * len(cases) > 0


def test_every_topic_has_a_search_or_an_answer():
    explained = {*about.explanations(), "past", "introduction"}
    assert {name for name, _ in labelled("topics")} == {*policy.SUBJECTS, policy.SAME, *explained}


def test_what_is_taught_is_what_is_guessed(tmp_path, monkeypatch):
    cases = [(["*", "ñu", "big"], "beast"), (["*", "zinc", "big"], "metal")] * 20
    cases += [(["*", "ant"], "beast"), (["*", "tin"], "metal")] * 20
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    teach.save("toy", teach.learn(cases))
    for features, answer in cases[:2] + cases[-2:]:
        best, sure = weights.rank("toy", [*features, "never seen"])[0]
        assert (best, sure > 0.8) == (answer, True)
    assert weights.rank("toy", ["*", "an"])[0][1] < 0.7  # it only begins as "ant" does
