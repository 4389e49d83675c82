import re
from datetime import timedelta

from reservo import create_app
from reservo.engine import Agent
from reservo.web.chat import narration
from tests.web.classroom.room import HTMX, browser, marked

WAITING = 'data-testid="waiting"'
HALF_A_MINUTE = timedelta(seconds=31)


def test_the_stage_ends_when_the_presenters_page_has_gone(room):
    room.lesson("handoff-works")
    room.press(to="last")
    phone = room.phone()
    for _ in range(3):
        room.let_pass(timedelta(seconds=20))
        room.attend()
        assert "50%" in phone.look()
    assert "50%" in room.teacher.get(f"{room.url}/present").text  # a reload keeps the place

    room.let_pass(HALF_A_MINUTE)
    assert WAITING in phone.look()
    assert "50%" not in room.teacher.get(f"{room.url}/present").text + phone.look()


def test_only_the_page_that_is_on_stage_keeps_it_up(room):
    room.lesson("handoff-works")
    forgotten = room.url[3:]
    room.lesson("cap-stuck")
    room.let_pass(HALF_A_MINUTE)
    room.attend(stage=forgotten)
    browser(room.app).post("/present/here", data={"stage": room.url[3:]})
    assert WAITING in room.phone().look()
    room.attend()  # as when the laptop wakes
    assert WAITING not in room.phone().look()


def test_the_audience_counts_browsers(room):
    room.lesson("handoff-works")
    one, other = room.phone(), room.phone()
    for phone in (one, one, other):
        with phone.client.get("/follow/stream") as stream:
            next(stream.response)
    assert marked(room.attend(), "audience", "data-total") == ["2"]


def test_followers_get_an_opened_round_but_no_call_that_is_still_to_come(room):
    room.lesson("cap-parallel")
    phone = room.phone()
    seq = re.search(r'data-event="round" data-seq="(\d+)"', room.press(to="next"))[1]
    assert "System prompt" not in phone.look()
    room.teacher.post("/present/opened", data={"stage": room.url[3:], "opened": f"t{seq}.0 <b>"})
    assert "System prompt" in phone.look() and f'data-opened="t{seq}.0"' in phone.look()
    first_call = room.press(to="next")
    assert "No reply to show yet" in first_call and "No reply to show yet" in phone.look()
    while "Reply · tool_use" not in (screen := room.press(to="next")):
        pass
    assert screen.count('data-event="tool_call"') == screen.count("&#34;tool_use&#34;") > 1


def test_followers_get_the_code_the_conclusion_and_a_comparison(room):
    room.lesson("safety-max-steps")
    phone = room.phone()
    room.press(do="code")
    assert "reservo/engine/loop.py" in phone.look()
    room.press(to="last")
    assert "cities pending: La Paz, Madrid" in phone.look()
    assert 'data-testid="conclusion"' in room.press(to="next")
    assert 'data-testid="conclusion"' in phone.look()
    assert 'data-event="finished"' in room.press(to="back")

    link = "/compare?lesson=handoff-missing-tool&lesson=handoff-works"
    browser(room.app).get(link, follow_redirects=True)
    assert 'data-testid="column"' not in phone.look()
    room.teacher.get(link, follow_redirects=True)
    assert re.findall(r'data-outcome="(\w+)"', phone.look()) == ["failed", "answered"]
    assert "/c/" not in phone.look().partition('id="screen"')[2]


def test_a_follower_reads_the_title_and_the_verdict_in_their_own_language(room):
    room.lesson("handoff-invents")
    room.press(to="last")
    phone = room.phone()
    phone.client.set_cookie("reservo_lang", "es")
    assert "<h1>Una pregunta fuera de su campo</h1>" in phone.look()
    assert "Una respuesta correcta da 50%" in phone.look()


def test_a_forks_original_is_not_shown_before_its_turn(room):
    room.chat("Hello", "What if I don't show up?")
    asked = re.findall(r'"user_message" data-seq="(\d+)"', room.press(to="last"))[-1]
    form = {"change": "text", "text": "Is there wifi?", "key": "k", "presenting": ""}
    fork = room.teacher.post(f"{room.url}/steps/{asked}/fork", data=form).location
    room.url, phone = fork.partition("/present")[0], room.phone()
    room.teacher.get(f"{room.url}/stream").get_data()
    screen = room.press(to="first")
    while "data-at-end" not in screen:
        assert "50%" not in phone.look()
        screen = room.press(to="next")
    assert "50%" in phone.look()


def test_stop_after_the_end_reveals_nothing_and_goes_away(room):
    room.chat("What if I don't show up?")
    stepper = room.attend(running="")
    assert "step 1" in stepper and 'data-testid="stop"' not in stepper
    assert "50%" not in room.press(do="stop")


def test_a_comparison_ticks_this_lessons_runs(room):
    mine = []
    for lesson in ("cap-stuck", "cap-stuck", "handoff-works"):
        room.lesson(lesson)
        mine += [room.url[3:]]
    page = room.teacher.get("/lessons/cap-stuck").text
    assert set(re.findall(r'name="c" value="(\w+)" checked', page)) == set(mine[:2])


def test_a_plain_start_says_how_to_open_it_to_a_class(client):
    for address in ("/lessons", "/present"):
        page = client.get(address).text
        assert "reservo serve --host 0.0.0.0" in page and "navegador en localhost" in page


def test_own_agents_have_colours_of_their_own(app):
    names = ["parking_agent", "coffee_agent", "mail_agent"]
    own = create_app(app.extensions["reservo"].settings, agents=[Agent(n, "Help.") for n in names])
    with own.test_request_context():
        keys = {narration.lane(name).key for name in [*names, "weather_agent", *narration.NAMES]}
    own.extensions["reservo"].close()
    assert len(keys) == 8


def test_being_the_model_opens_at_the_form_and_for_the_presenter_alone(room):
    room.lesson("handoff-works")
    room.press(do="code")
    [result] = re.findall(r'"tool_result" data-seq="(\d+)"', room.press(to=4))
    form = {"preset": "human", "presenting": ""}
    screen = room.teacher.post(
        f"{room.url}/steps/{result}/fork", data=form, headers=HTMX, follow_redirects=True
    ).text
    assert 'data-testid="model-form"' in screen and "You are the model" in screen
    assert 'data-guard="prompt_changed"' in screen and "Another model takes over" in screen
    phone = room.phone().look()
    assert "A person is the model" in phone and "You are the model" not in phone
