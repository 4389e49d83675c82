"""Who reaches what."""

from reservo.agents.sample_pages import pages
from reservo.conversations.store import stages
from reservo.db.secrets import stored_secret
from reservo.web.classroom.stage import renewed
from tests.web.desk.site import WEDNESDAY, last

IN = "/sign-in"
OPEN, MEMBERS, STAFF = (200, 200, 200), (IN, 200, 200), (IN, 403, 200)
OWNER, NOBODY = (IN, 404, 404), (404, 404, 404)
OWNER_IN_LESSONS = [*OWNER]  # the owner of a real conversation is refused too

# What a stranger or follower, another member, and a staff member get. The conversation {c} and
# booking 1 are Luis's. A path is a redirect. Rows run in order, so what destroys comes last.
ROUTES = {
    "GET /static/logo.svg": OPEN,
    "GET /health": OPEN,
    "GET /follow": OPEN,
    "GET /follow/stream": OPEN,
    "POST /follow/vote": OPEN,
    "POST /preferences": ("/", "/", "/"),
    "GET /sign-in": (200, "/", "/"),
    "POST /sign-in": (403, 403, 403),
    "GET /welcome": (403, 403, 403),
    "POST /welcome": (403, 403, 403),
    "GET /presenter/{presenter}": NOBODY,
    "POST /demo/member": NOBODY,
    "POST /demo/reset": NOBODY,
    "GET /": MEMBERS,
    "GET /agenda?day={day}": MEMBERS,
    "GET /policies": MEMBERS,
    "GET /policies/no-show": MEMBERS,
    "GET /samples/{sample}": MEMBERS,
    "GET /present": MEMBERS,
    "POST /present/here": MEMBERS,
    "POST /present/opened": (IN, 204, 204),
    "POST /present/end": (IN, "/", "/"),
    "GET /lessons": STAFF,
    "GET /lessons/handoff-works": STAFF,
    "POST /lessons/handoff-works/runs": (IN, 403, "/c/"),
    "GET /challenges": STAFF,
    "GET /challenges/web_search_challenge.py": STAFF,
    "POST /challenges/nickname": (IN, 403, 400),
    "POST {c}/attempt": (IN, 403, 404),
    "GET /board": STAFF,
    "GET /board.csv": STAFF,
    "POST /board/{id}/hide": (IN, 403, 404),
    "POST /board/{id}/run": (IN, 403, 404),
    "POST /board/clear": (IN, 403, "/board"),
    "GET /compare?c={id}": (IN, 403, 404),
    "GET /follow/qr.svg": STAFF,
    "GET /bookings/1.ics": OWNER,
    "GET {c}": OWNER,
    "GET {c}/updates": OWNER,
    "GET {c}/stream": OWNER,
    "GET {c}/rounds/{round}": OWNER,
    "GET {c}/code": OWNER_IN_LESSONS,
    "GET {c}/steps/1/code": OWNER_IN_LESSONS,
    "GET {c}/steps/1/fork": OWNER_IN_LESSONS,
    "POST {c}/steps/1/fork": OWNER_IN_LESSONS,
    "POST {c}/replies": OWNER_IN_LESSONS,
    "GET {c}/results/{result}.csv": OWNER,
    "GET {c}/export.html": OWNER,
    "GET {c}/export.json": OWNER,
    "GET {c}/test.py": OWNER_IN_LESSONS,
    "GET {c}/task.yaml": OWNER_IN_LESSONS,
    "GET {c}/present": OWNER,
    "POST {c}/present": OWNER,
    "POST {c}/proposals/{proposal}/confirm": OWNER,
    "POST {c}/messages": OWNER,
    "POST {c}/stop": OWNER,
    "POST {c}/present/messages": OWNER,
    "POST {c}/mode": (IN, "/", "/"),
    "POST {c}/delete": OWNER,
    "GET /statement": MEMBERS,
    "GET /statement.csv": MEMBERS,
    "GET /staff/statement": STAFF,
    "GET /staff/statement.csv": STAFF,
    "GET /staff": STAFF,
    "POST /staff": (IN, 403, "/staff"),
    "POST /staff/2": (IN, 403, "/staff"),
    "POST /staff/2/link": (IN, 403, "/staff"),
    "POST /staff/2/disable": (IN, 403, "/staff"),
    "POST /sign-out": (IN, IN, IN),
}
FORM = {"text": "Hola", "name": "Eva", "login": "eva", "tier": "basic", "member": "2"}
PRIVATE = "¿Cuántas reservas tengo este año?"


def outcome(browser, method, path, **options):
    with browser.open(path, method=method, data=FORM, **options) as answer:
        body = next(iter(answer.response), b"").decode()
    location = answer.location or answer.headers.get("HX-Redirect")
    return "/c/" if location and location.startswith(
        "/c/"
    ) else location or answer.status_code, body


def test_every_route_as_a_stranger_a_follower_another_member_and_staff(site):
    site.app.config["ADDRESS"] = ("0.0.0.0", 5000)  # as when a class can join
    luis, marta, follower = site.member("luis"), site.member("marta"), site.browser()
    follower.get("/follow")
    site.book(luis)
    url, events = site.say(luis, "¿Qué sala genera más ingresos?", "Cancela mi reserva", PRIVATE)
    names = {
        "c": url,
        "id": url.removeprefix("/c/"),
        "day": WEDNESDAY,
        "round": last(events, "round").seq,
        "proposal": last(events, "proposal").seq,
        "result": next(e.seq for e in events if e.type == "tool_result" and e.name == "run_sql"),
        "presenter": stored_secret(site.assistant.db, "presenter"),
        "sample": pages("en")[0].slug,
    }
    walked, urls = set(), site.app.url_map.bind("localhost")
    for route, (outsider, member, staff) in ROUTES.items():
        method, path = route.format(**names).split()
        walked.add((urls.match(path.partition("?")[0], method, return_rule=True)[0].rule, method))
        for browser, expected in [
            (site.browser(), outsider),
            (follower, outsider),
            (marta, member),
        ]:
            got, body = outcome(browser, method, path)
            assert got == expected, route
            assert PRIVATE not in body and "Luis" not in body, route
        assert outcome(follower, method, path, headers={"HX-Request": "true"})[0] == outsider, route
        assert outcome(site.rosa, method, path)[0] == staff, route
        if ROUTES[route] is OWNER_IN_LESSONS:
            assert outcome(luis, method, path)[0] in (403, 409), route
        elif (outsider, member, staff) == OWNER:
            assert outcome(luis, method, path)[0] in (200, "/", "/c/"), route

    rules = site.app.url_map.iter_rules()
    assert walked == {(r.rule, m) for r in rules for m in r.methods - {"HEAD", "OPTIONS"}}


def test_the_sql_agent_shows_members_their_own_rows_and_staff_all(site):
    luis, marta = site.member("luis"), site.member("marta")
    for browser, hour in [(luis, 10), (luis, 13), (marta, 15)]:
        site.book(browser, hour=hour)
    for browser, count in [(site.rosa, 3), (luis, 2), (marta, 1)]:
        _url, events = site.say(browser, "How many confirmed bookings are there in total?")
        assert last(events, "tool_result").output["rows"] == [[count]]
        assert ("your own" in last(events, "text").text) == (browser is not site.rosa)


def test_a_member_cannot_cancel_anothers_booking(site):
    site.book(site.member("luis"))
    _url, events = site.say(site.member("marta"), "Cancela la reserva #1", "sí")
    assert "proposal" not in {event.type for event in events}


def test_a_lesson_is_no_way_to_a_real_booking(site):
    site.book(site.rosa)  # she has the number that Ana has in a lesson
    bea = site.member("bea", is_staff="on")
    lesson = bea.post("/lessons/handoff-works/runs").location.removeprefix("/c/")
    assert bea.get(f"/bookings/1.ics?c={lesson}").status_code == 404


def test_followers_see_lessons_and_never_a_real_conversation(site):
    url, events = site.say(site.rosa, PRIVATE)
    assert PRIVATE in site.rosa.get(f"{url}/present?to=last").text
    assert "Waiting for the presenter" in site.browser().get("/follow").text

    with site.assistant.db.write() as connection:
        left = stages.Stage(stages.CLASS_STAGE, "demo", url[3:], len(events))
        stages.save(connection, renewed(left))
    assert "Waiting for the presenter" in site.browser().get("/follow").text

    lesson = site.rosa.post("/lessons/handoff-works/runs").location
    site.rosa.get(f"{lesson}/present?to=last")
    assert "policy_agent" in site.browser().get("/follow").text


def test_a_null_character_is_no_trouble_for_either_database(site):
    url, events = site.say(site.rosa, "Ho\0la")
    assert events[-1].outcome == "answered"
    assert site.rosa.get(url).status_code == 200
