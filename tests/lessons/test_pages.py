"""An instructor's own lesson, as the pages show it."""

import pytest

from reservo import create_app
from reservo.settings import load_settings
from tests.lessons.playing import LESSONS
from tests.lessons.test_files import EXAMPLE, line_of, write


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own").mkdir()
    return tmp_path / "own"


@pytest.fixture
def client(tmp_path, folder):
    app = create_app(load_settings(data_dir=tmp_path, lessons_dir=folder, pace=0))
    yield app.test_client()
    app.extensions["reservo"].close()


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_running_a_lesson_saved_with_a_mistake_shows_the_mistake(client, folder, headers):
    write(folder, "entry: desk_agent", "entry: desk")
    page = client.post("/lessons/lockers/runs", headers=headers)
    assert page.status_code == 409 and f"mine.yaml:{line_of('entry:')}: unknown agent" in page.text
    write(folder)
    assert client.post("/lessons/lockers/runs").status_code == 303
    assert client.get("/lessons/nothing").status_code == 404


@pytest.mark.parametrize("address", ["/lessons", "/lessons/lockers", "/compare?lesson=lockers"])
def test_no_page_shows_the_folder(client, folder, address):
    write(folder, "entry:", "entrance: a\nexit: b\nentry:")
    page = client.get(address).text
    assert page.count("mine.yaml:") == 2 and str(folder) not in page


def test_a_mistake_found_by_running_is_on_the_page(client, folder):
    write(folder, "quote.price_cents", "quote.price")
    page = client.post("/lessons/lockers/runs", follow_redirects=True).text
    assert f"mine.yaml:{line_of('- say:')}: " in page
    assert "UndefinedError" not in page and str(folder) not in page


def test_the_legend_names_the_lessons_own_agents(client, folder):
    write(folder)
    legend = client.get("/lessons/lockers").text.split('class="legend"')[1].split('id="meter"')[0]
    assert legend.count("Desk") == 1


def test_the_notes_wait_for_the_run(client):
    assert "coinciden por casualidad" in LESSONS["cap-parallel"].notes.es
    spanish = {"Accept-Language": "es"}
    before = client.get("/lessons/cap-parallel", headers=spanish).text
    after = client.post("/lessons/cap-parallel/runs", headers=spanish, follow_redirects=True).text
    assert "Para predecir" in before and "coinciden por casualidad" not in before
    assert "coinciden por casualidad" in after


def test_a_lesson_with_no_prediction_opens_with_its_first_paragraph_alone(client, folder):
    written = EXAMPLE[EXAMPLE.index("prediction:") : EXAMPLE.index("question:")]
    write(folder, written, 'notes: "Guess first.\\n\\nIt takes four."\n')
    page = client.get("/lessons/lockers").text
    assert "Guess first." in page and "It takes four." not in page


@pytest.mark.parametrize(
    ("form", "told"),
    [
        ({"guess": "1"}, "Well seen."),
        ({"guess": "0"}, "The run says “2”."),
        ({"guess": "0", "max_rounds": "1"}, "None of the choices came true."),
        ({"guess": "9"}, None),
        ({"guess": "x"}, None),
    ],
)
def test_a_guess_is_settled_by_the_run(client, form, told):
    english = {"Accept-Language": "en"}
    page = client.post(
        "/lessons/cap-answers/runs", data=form, headers=english, follow_redirects=True
    )
    assert told in page.text if told else "You predicted" not in page.text
    assert page.status_code == 200
