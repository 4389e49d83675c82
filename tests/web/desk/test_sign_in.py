import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select

from reservo import create_app
from reservo.db.schema import metadata
from tests.web.desk.site import PASSWORD, link_in, reservo


@pytest.fixture
def _slow_answers(environment, monkeypatch):
    monkeypatch.setenv("RESERVO_PACE", "60")


def sign_in(browser, login="rosa", password=PASSWORD, address="127.0.0.1"):
    form = {"login": login, "password": password}
    return browser.post("/sign-in", data=form, environ_base={"REMOTE_ADDR": address})


def is_in(browser):
    return browser.get("/").status_code == 200


def test_the_first_staff_member_gets_a_space_with_no_sample_data(environment):
    assert "example rooms (Focus, Studio, Boardroom)" in reservo(
        "staff", "add", "R", "--login=rosa"
    )
    assert "example" not in reservo("staff", "add", "Bea", "--login=bea")
    assert "already has" in reservo("staff", "add", "Bea", "--login=BEA", fails=True)
    assert "bea, rosa" in reservo("staff", "link", "nobody", fails=True)


def test_nobody_else_is_in_a_new_space(site):
    with site.store() as store:
        assert [member.name for member in store.members()] == ["Rosa Díaz"]
        assert store.count_booking_rows(None) == 0


def test_a_link_survives_previews_and_works_once(site, first_link):
    browser = site.browser()
    assert "Rosa Díaz" in site.browser().get(first_link).text
    browser.post(first_link, data={"password": PASSWORD, "again": PASSWORD})
    assert is_in(browser)
    assert site.choose_password(first_link, "another password").status_code == 403
    assert sign_in(site.browser()).status_code == 303


def test_a_link_ends_when_it_expires_or_is_replaced(site, first_link, monkeypatch):
    monkeypatch.setattr("reservo.coworking.accounts.store.LINK_LASTS", timedelta(seconds=-1))
    expired = link_in(reservo("staff", "link", "rosa"))
    for link in (first_link, expired, "/welcome", "/welcome?token=%00"):
        assert site.choose_password(link).status_code == 403


@pytest.mark.parametrize("password", ["short", "x" * 201, "Luis.Paredes"])
def test_a_poor_password_is_refused_and_the_link_kept(site, password):
    link = site.invite("luis.paredes")
    assert site.choose_password(link, password).status_code == 400
    mistyped = site.browser().post(link, data={"password": PASSWORD, "again": PASSWORD + "x"})
    assert "not the same" in mistyped.text
    assert site.choose_password(link).status_code == 303


def test_signing_in_forgives_how_a_phone_types(site, first_link):
    site.choose_password(first_link)
    browser = site.browser()
    sign_in(browser, "Rosa ", unicodedata.normalize("NFD", PASSWORD))
    assert is_in(browser)


def test_every_failure_looks_the_same(site):
    site.choose_password(site.invite("luis"))
    site.choose_password(site.invite("gone"))
    site.rosa.post("/staff/3/disable")
    tries = {"luis": "wrong", "gone": PASSWORD, "rosa": "", "nadie": PASSWORD, "a\0b": PASSWORD}
    answers = {login: sign_in(site.browser(), login, word) for login, word in tries.items()}
    assert {answer.status_code for answer in answers.values()} == {403}
    assert len({a.text.replace(f'value="{login}"', "") for login, a in answers.items()}) == 1


@pytest.mark.parametrize("login", ["rosa", "nadie"])
def test_guessing_is_throttled_across_processes(site, first_link, login):
    site.choose_password(first_link)
    assert {sign_in(site.browser(), login, "guess").status_code for _ in range(5)} == {403}
    other = create_app()
    assert sign_in(other.test_client(), login).status_code == 429
    other.extensions["reservo"].close()


def test_a_new_link_ends_a_lockout_and_says_that_the_old_password_still_works(site, first_link):
    site.choose_password(first_link)
    assert [sign_in(site.browser(), password="guess").status_code for _ in range(6)][-1] == 429
    page = site.browser("rosa").post("/staff/1/link", follow_redirects=True).text
    assert "old password works until the link is used" in page
    assert sign_in(site.browser()).status_code == 303


def test_one_guesser_does_not_lock_a_member_out_elsewhere(site, first_link):
    site.choose_password(first_link)
    for _ in range(60):
        sign_in(site.browser(), password="guess", address="127.0.0.2")
    assert {sign_in(site.browser()).status_code for _ in range(6)} == {303}


def test_signing_out_ends_a_copied_cookie_but_not_another_browser(site):
    name, copy, other = site.app.config["SESSION_COOKIE_NAME"], site.browser(), site.browser("rosa")
    copy.set_cookie(name, site.rosa.get_cookie(name).value)
    assert is_in(copy)
    site.rosa.post("/sign-out")
    assert (is_in(site.rosa), is_in(copy), is_in(other)) == (False, False, True)


def test_a_sign_in_expires(site, monkeypatch):
    monkeypatch.setattr("reservo.coworking.accounts.store.SIGN_IN_LASTS", timedelta(seconds=-1))
    assert not is_in(site.browser("rosa"))


def test_a_new_password_signs_every_browser_out(site):
    link = link_in(reservo("staff", "link", "rosa"))
    assert is_in(site.rosa)
    site.choose_password(link)
    assert not is_in(site.rosa)


def test_disabling_ends_access_and_links_until_enabled(site):
    site.choose_password(site.invite("luis"))
    luis = site.browser("luis")
    link = link_in(site.rosa.post("/staff/2/link", follow_redirects=True).text)
    site.rosa.post("/staff/2/disable")
    assert not is_in(luis)
    assert site.choose_password(link).status_code == 403
    assert "Enable them first" in site.rosa.post("/staff/2/link", follow_redirects=True).text
    site.rosa.post("/staff/2/enable")
    assert not is_in(luis)
    assert sign_in(luis, "luis").status_code == 303


@pytest.mark.parametrize("action", ["/staff/2/disable", "/staff/2"], ids=["disabled", "demoted"])
def test_losing_access_ends_an_open_stream(_slow_answers, site, action):
    luis = site.member("luis", is_staff="on")
    url = "/c/" + "a" * 24
    luis.post(f"{url}/messages", data={"text": "Hola"})
    stream = luis.get(f"{url}/stream").response
    assert b"Hola" in next(stream)
    with ThreadPoolExecutor() as pool:  # this thread is still inside the stream's request
        pool.submit(site.rosa.post, action, data={"name": "Luis", "tier": "basic"}).result()
    site.assistant.stop("a" * 24)
    assert list(stream) == []


def test_staff_change_a_member_but_cannot_lock_themselves_out(site):
    luis = site.member("luis")
    site.rosa.post("/staff/2", data={"name": "Luis P.", "tier": "pro", "is_staff": "on"})
    assert site.book(luis).price_cents == 4000
    for path in ("/staff/2/disable", "/staff/2"):
        page = luis.post(path, data={"name": "Luis", "tier": "pro"}, follow_redirects=True)
        assert "your own access" in page.text


@pytest.mark.parametrize(
    "field", [{"login": "ROSA"}, {"login": "a b"}, {"name": " "}, {"name": "a\0"}, {"tier": "gold"}]
)
def test_a_bad_new_member_is_refused_with_the_form_kept(site, field):
    form = {"name": "<b>Luis", "login": "luis", "tier": "basic"} | field
    answer = site.rosa.post("/staff", data=form)
    assert answer.status_code == 400
    assert f'value="{form["login"]}"' in answer.text and "<b>Luis" not in answer.text
    with site.store() as store:
        assert len(store.members()) == 1


def test_no_password_or_token_is_stored(site, first_link):
    site.choose_password(site.invite("luis"))
    sign_in(site.browser(), login=PASSWORD)
    with site.rosa.session_transaction() as session, site.assistant.db.read() as connection:
        stored = str([connection.execute(select(t)).all() for t in metadata.sorted_tables])
        assert "luis" in stored
        for secret in (PASSWORD, first_link.partition("=")[2], session["sign_in"]):
            assert secret not in stored


def test_other_requests_run_while_a_password_is_hashed():
    script = (
        "from gevent import monkey, spawn; monkey.patch_all();"
        "from reservo.web.desk.passwords import hashed;"
        "other = spawn(int); hashed('a password'); assert other.ready()"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
