"""Malformed forms, ids, cookies, headers and text, sent to every route of a real server."""

import random
import re
import socket
from contextlib import closing
from http.client import HTTPResponse
from urllib.parse import quote_from_bytes

import pytest
from click.testing import CliRunner

from reservo.assets import TEMPLATES
from reservo.cli import main
from reservo.settings import load_settings
from reservo.web.app import create_app
from tests.bench.visitor import COMPOUND, Visitor
from tests.faults.probes import rows

TRIES_A_ROUTE = 25
JUNK = [
    *(b"", b" ", b"\x00", b"a\x00b", b"\xed\xa0\x80", b"\xff\xfe", b"%", b"%00", b"\\ud800"),
    *(b"0", b"1", b"-1", b"2147483648", b"999999999", b"9" * 30, b"9" * 5000, b"1e999", b"nan"),
    *(
        "²".encode(),
        "٣".encode(),
        "é\u202e😀".encode(),
        b"a\r\nb",
        b"<b>{{ 1 }}'\"",
        b"../..",
        b"[",
    ),
    *(b"0001-01-01", b"9999-12-31", b"2026-02-30", b"f" * 24, b"true", b"live", b"last", b"en"),
]
HEADERS = (
    *("Accept-Language", "Accept-Encoding", "Last-Event-ID", "Referer", "Origin", "Host", "Range"),
    *("If-None-Match", "If-Modified-Since", "Content-Type", "X-Forwarded-For", "Sec-Fetch-Site"),
)
BODY_TYPES = ("application/json", "multipart/form-data", "multipart/form-data; boundary=a")
POST = (
    b"POST /preferences HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n"
)
IN_QUERIES = {"c", "lesson", "day", "turns", "to", "after", "upto", "view", "token", "max_rounds"}
FIELDS = sorted(
    IN_QUERIES.union(
        *(
            re.findall(r'name="(\w+)"', path.read_text(encoding="utf-8"))
            for path in TEMPLATES.rglob("*.html")
        )
    )
)


def _routes(**settings):
    """Those that would end the conversation or the sign-in come last."""
    app = create_app(load_settings(**settings))
    app.extensions["reservo"].close()
    found = [
        (method, rule.rule)
        for rule in app.url_map.iter_rules()
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"})
    ]
    return sorted(found, key=lambda route: (route[1] == "/sign-out", "/delete" in route[1]))


@pytest.mark.soak
@pytest.mark.parametrize("access", ["demo", "accounts"])
def test_no_route_answers_junk_with_a_500(access, database_url, start_server):
    settings = {"access": access, "database_url": database_url, "messages_per_minute": 100_000}
    if access == "accounts":
        env = {"RESERVO_ACCESS": access, "RESERVO_DATABASE_URL": database_url}
        printed = CliRunner(env=env).invoke(main, ["staff", "add", "Rosa", "--login", "rosa"])
    server, chance = start_server(now=None, **settings), random.Random(7)
    member, routes = Visitor(server.port), _routes(**settings)
    if access == "accounts":
        link = re.search(r"/welcome\S+", printed.output)[0]
        member.fetch(link, {"password": "a long password", "again": "a long password"})
    member.open()
    for text in (COMPOUND, "Which room earns the most?", "Book Focus in 3 days at 9 for an hour"):
        member.ask(text)
    failures, reached = [], set()
    for method, rule in routes:
        # One bad field often hides the rest, so each also gets a NUL by itself.
        for query in [f"{name}=%00" for name in sorted(IN_QUERIES)] + [""] * TRIES_A_ROUTE:
            request = _junk_request(chance, member, method, rule, query)
            status = _status(server, request)
            if status >= 500:
                failures.append((status, request[:400]))
            elif status < 400:
                reached.add(rule)
    assert failures == [], server.output
    assert "Traceback" not in server.output
    assert len(reached) > len(routes) / 2, "most routes should get past their first check"


@pytest.mark.soak
def test_any_text_is_answered_or_refused(start_server, visit):
    server, chance = start_server(messages_per_minute=100_000), random.Random(7)
    member = visit(server)
    starts = [
        b"",
        b"Book Focus tomorrow at ",
        b"Cotiza Focus horas ",
        b"Cancel booking ",
        b"SELECT ",
    ]
    for junk in JUNK:
        for start in chance.sample(starts, 3):
            answer = member.send(start + junk)
            assert answer.status in (200, 400), (start + junk, server.output)
            if answer.status == 200:
                list(member.follow())
    assert rows(server, "SELECT data FROM events WHERE data LIKE '%\"crashed\"%'") == []
    for page in ("", "?turns=999", "/present", "/export.html"):
        assert member.fetch(member.path + page).status == 200
    assert len(server.output.splitlines()) == 2, server.output  # its address, and the hint


@pytest.mark.parametrize(
    "request_",
    [
        b"\x16\x03\x01\x02\x00\x01\r\n\r\n",
        b"GET / HTTP/9\r\n\r\n",
        b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n",
        b"GET //[ HTTP/1.1\r\n\r\n",
        POST + b"Content-Length: -1\r\n\r\n",
        POST + b"Content-Length: many\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\nnot a size\r\n\r\n",
    ],
    ids=lambda request: repr(request[-30:]),
)
def test_broken_http_is_refused_quietly(server, visit, request_):
    printed = server.output
    assert 400 <= _status(server, request_) < 500
    visit(server)
    assert server.output == printed


@pytest.mark.soak
def test_a_bug_in_a_view_gives_the_error_page_and_one_traceback(start_server, visit, tmp_path):
    bug = tmp_path / "bug.py"
    bug.write_text(
        "from reservo.web.chat import pages\npages.sample_pages = None\nAGENTS = []", "utf-8"
    )
    server = start_server(agents=bug)
    answer = visit(server).fetch("/samples/any")
    assert answer.status == 500 and "Something went wrong on our side" in answer.text
    server.stop()
    assert server.output.count("Traceback") == 1


def _junk_request(chance, member, method, rule, query):
    def junk():
        return quote_from_bytes(chance.choice(JUNK), safe="")

    def raw_junk():
        return re.sub(rb"[\r\n]", b"", chance.choice(JUNK)).decode("latin-1")

    def part(found):
        converter, _, name = found[1].rpartition(":")
        plausible = {
            "conversation_id": member.path.removeprefix("/c/"),
            "lesson_id": "handoff-works",
            "slug": "no-show",
        }.get(name, str(chance.randint(1, member.after)))
        if converter.startswith("any"):
            plausible = chance.choice(re.findall(r"\w+", converter)[1:])
        return plausible if chance.random() < 0.8 else junk()

    def form():
        share = chance.choice([0.1, 0.3, 0.9])
        return "&".join(f"{name}={junk()[:200]}" for name in FIELDS if chance.random() < share)

    path, body = re.sub("<(.*?)>", part, rule), form() if method == "POST" else ""
    cookies = member.cookies | {"reservo_lang": raw_junk(), "reservo_theme": raw_junk()}
    if chance.random() < 0.15:
        cookies |= {name: value[:-3] + raw_junk() for name, value in member.cookies.items()}
    headers = {
        "Host": "127.0.0.1",
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": len(body),
        chance.choice(HEADERS): chance.choice(["", "http://127.0.0.1/"]) + raw_junk(),
    }
    if chance.random() < 0.1:
        headers["Content-Type"] = chance.choice(BODY_TYPES)
    if chance.random() < 0.5:
        headers["HX-Request"] = raw_junk()
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"{method} {path}?{query or form()} HTTP/1.1\r\n{lines}\r\n{body}".encode("latin-1")


def _status(server, request):
    """Over a bare socket, because an HTTP client would refuse to send most of this."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        with closing(HTTPResponse(connection)) as response:
            response.begin()
            return response.status
