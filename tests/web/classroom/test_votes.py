import re
from contextlib import closing

import pytest

from reservo import create_app
from reservo.lessons.catalog import load_catalog
from tests.effort import soak_but
from tests.web.classroom.room import browser, marked

COMPOUND = "Quote Focus pro 3h. Also, what if I don't show up?"


def test_one_vote_to_a_browser_that_can_change_until_the_next_step(room):
    room.lesson("handoff-invents")
    early, late = room.phone(), room.phone()
    for choice in (0, 1, 2):
        assert "Counted" in early.vote(choice).text
    assert room.total() == 1
    assert 'data-testid="share"' not in room.press() + early.look() + room.attend()
    room.press(do="bars")
    assert re.findall(r'"share">(\d+)', late.look()) == ["0", "0", "1", "0"]

    room.press(to="next")
    assert "too late" in early.vote(0).text and "too late" in late.vote(2).text
    room.press(to="last")
    assert (early.was_right(), late.was_right()) == (["true"], [])

    room.press(to="first")
    assert "data-right" not in late.look()
    assert "too late" in late.vote(2).text
    room.press(do="again")
    assert room.total() == 0
    assert "Counted" in late.vote(2).text


def test_a_phones_tally_has_its_own_vote_at_once(room):
    room.lesson("handoff-invents")
    room.press(do="bars")
    one, other = room.phone(), room.phone()
    with one.client.get("/follow/stream") as first:
        next(first.response)  # the stage is now drawn, and kept, with no votes
        for phone, choice, tally in [(one, 1, "0100"), (other, 1, "0200"), (one, 3, "0101")]:
            assert re.findall(r'"share">(\d+)', phone.vote(choice).text) == list(tally)
        with other.client.get("/follow/stream") as reloaded:
            sent = next(filter(lambda part: b"share" in part, reloaded.response)).decode()
    assert re.findall(r'"share">(\d+)', sent) == list("0101")


@pytest.mark.parametrize("choice", ["4", "-1", "", "1.0", "9" * 30])
def test_a_choice_that_was_not_offered_is_refused(room, choice):
    room.lesson("handoff-invents")
    assert room.phone().vote(choice).status_code == 400
    assert room.total() == 0


def test_a_vote_needs_a_cookie_and_the_question_on_stage(room):
    room.lesson("handoff-invents")
    phone = room.phone()
    form = {"question": phone.question, "choice": 0}
    assert "Allow cookies" in browser(room.app).post("/follow/vote", data=form).text
    room.lesson("handoff-works")
    assert "too late" in phone.vote(0).text
    assert room.total() == 0


def test_votes_survive_a_restart(room):
    room.lesson("handoff-invents")
    phone = room.phone()
    phone.vote(2)
    restarted = create_app(room.app.extensions["reservo"].settings)
    with closing(restarted.extensions["reservo"]):
        phone.client.application = room.teacher.application = restarted
        room.press(to="last")
        assert phone.was_right() == ["true"]


@pytest.mark.parametrize(
    "lesson", soak_but(load_catalog(None).lessons, "handoff-invents", "cap-stuck")
)
def test_a_lesson_is_settled_by_its_last_step_and_no_sooner(room, lesson):
    screen, phone = room.lesson(lesson), room.phone()
    assert len(phone.choices()) >= 2
    assert lesson not in phone.look()  # an id tells how it ends
    room.press(to="last")
    screen = room.press(to="back") + phone.look()
    assert not re.search("data-right|verdict-|printed|conclusion", screen)
    room.press(to="next")
    assert marked(phone.look(), "choice", "data-right") == ["true"]


def test_what_if_does_not_tell_a_reply_that_is_still_to_be_revealed(room):
    def dialog(screen):
        seq = re.findall(r'data-event="round" data-seq="(\d+)"', screen)[-1]
        upto = re.search(r'name="upto" value="(\d+)"', screen)[1]
        return room.teacher.get(f"{room.url}/steps/{seq}/fork?upto={upto}").text

    room.lesson("handoff-works")
    hidden, revealed = dialog(room.press(to="next")), dialog(room.press(to="next"))
    for telling in ("get_quote with no arguments", ">Focus</textarea>"):
        assert telling not in hidden and telling in revealed


@pytest.mark.parametrize("way", ["as it is", "with a switch changed", "forked"])
def test_phones_are_not_offered_a_lesson_until_it_has_ended(room, way):
    room.lesson("cap-answers", **({"max_rounds": 1} if way == "with a switch changed" else {}))
    if way == "forked":
        room.press(to="last")
        form = {"change": "text", "text": "How many?"}
        room.url = room.teacher.post(f"{room.url}/steps/1/fork", data=form).location
        room.teacher.get(f"{room.url}/stream").get_data()
        room.press(to="fork")
    assert "try-it" not in room.phone().look()
    room.press(to="last")
    assert "try-it" in room.phone().look()


def test_a_fork_keeps_back_its_originals_ending_until_the_prediction_is_settled(room):
    def shown_at_the_end(url):
        room.url = url
        return room.press(to="last") + room.phone().look()

    room.lesson("handoff-works")
    lesson, form = room.url, {"change": "policy", "policy": "no-show", "text": "It costs 70%."}
    fork = room.teacher.post(f"{lesson}/steps/1/fork", data=form).location
    room.teacher.get(f"{fork}/stream").get_data()
    screens = shown_at_the_end(fork)
    assert "70%" in screens and "still to be revealed" in screens
    assert not re.search("3000 cents|no difference|try-it", screens)

    shown_at_the_end(lesson)
    assert "3000 cents" in shown_at_the_end(fork)
    room.url = lesson
    assert marked(room.press(to="first"), "prediction", "data-state") == ["locked"]
    assert "3000 cents" in shown_at_the_end(fork)


def test_the_next_move_is_chosen_among_that_agents_tools(room):
    room.chat(COMPOUND)
    phone, told = room.phone(), []
    while "data-at-end" not in (screen := room.press(to="next")):
        if 'data-testid="ask-class" disabled' in screen:
            continue
        room.press(do="ask")
        choices = phone.choices()
        assert ("get_quote" in choices) != ("search_docs" in choices)
        assert "est. $" not in phone.look().rpartition('data-event="round"')[2]
        phone.vote(choices.index("Answer, with no tool"))
        while not phone.was_right():
            room.press(to="next")
        right = re.findall(r'(?s)data-right="true">.*?\.</span>\s*([^<]+)<', phone.look())
        told += [(right, *phone.was_right())]
    assert told == [
        (["get_quote"], "false"),
        (["handoff_to_policy_agent"], "false"),
        (["search_docs"], "false"),
        (["Answer, with no tool"], "true"),
    ]


def test_a_call_to_a_tool_that_the_agent_lacks_is_a_choice_too(room):
    room.lesson("safety-block")
    phone = room.phone()
    room.press(to="last")
    while 'data-testid="ask-class" disabled' in room.press(to="back"):
        pass
    room.press(do="ask")
    phone.vote(len(phone.choices()) - 1)
    while not phone.was_right():
        room.press(to="next")
    assert phone.was_right() == ["true"]


def test_the_class_can_predict_a_person_who_is_the_model(room):
    room.chat("Hello", mode="human")
    room.press(to="last")
    room.press(do="ask")
    assert "get_quote" in room.phone().choices()


def test_a_students_own_replay_neither_sees_nor_clears_the_classs_votes(room):
    room.lesson("handoff-invents")
    room.phone().vote(0)
    student = browser(room.app)
    url = student.post("/lessons/handoff-invents/runs", data={"presenting": ""}).location
    assert 'data-testid="votes"' not in student.post(url, data={"do": "again"}).text
    assert "data-total" not in student.post("/present/here", data={"stage": room.url[3:]}).text
    assert room.total() == 1
