"""How long the largest legal requests keep others waiting, and what ten times as much costs."""

import re
import time
from functools import partial
from itertools import count
from statistics import median

from tests.bench import servers
from tests.bench.figures import Row
from tests.bench.growth import SMALL_TALK, UNLIMITED, bystander
from tests.bench.visitor import Visitor
from tests.bench.wordy import KINDS

MESSAGES = (
    "Reserva Focus mañana de 10 a 11 y cancela la del viernes. ",
    "¿Cuántas horas reservó cada miembro pro en marzo por sala, ",
    "¿Puedo traer invitados o mascotas? ",
    "ﷺ",
)
TENFOLD = 12
LONGEST_MESSAGE, LONGEST_REPLY = 8000, 32_000  # a reply has 8,192 tokens


def stalls(folder):
    with servers.wordy(folder, **UNLIMITED) as server:
        visitor = Visitor(server.port)
        with bystander(server.port) as waits:
            time.sleep(3)
        yield _wait_row("the warm-up after a start", waits)
        with bystander(server.port) as waits:
            for text in SMALL_TALK:
                visitor.open().ask(text)
            _run_lesson(visitor, 3)
        yield _wait_row("a new install's first messages and lesson", waits)
        parts = (_messages, _replies, _lesson, _conversation)
        rows = [row for part in parts for row in part(visitor)]
    yield from (row for row in rows if row.goal != TENFOLD)
    for unit in ("ms", "kB"):
        alike = [row for row in rows if (row.goal, row.unit) == (TENFOLD, unit)]
        yield max(alike, key=lambda row: row.value / row.other)


def _messages(visitor):
    numbers = count()  # so that no cache has met a message

    def send(size):
        texts = [f"{next(numbers)} {text * size}"[:size] for text in MESSAGES]
        return sum(len(visitor.open().ask(text)) for text in texts)

    yield from _tenfold(visitor, "messages of 8,000 characters", send, LONGEST_MESSAGE)


def _replies(visitor):
    def paste(size):
        return sum(len(visitor.open().ask(f"Paste {size} of {kind}")) for kind in KINDS)

    yield from _tenfold(visitor, "replies of 32 kB", paste, LONGEST_REPLY)
    with bystander(visitor.connection.port) as waits:
        for kind in ("prose", "table"):
            streamed = visitor.open().ask(f"Write 15000 of {kind}")
            page = visitor.fetch(visitor.path).text
            final = re.search(r'<div class="prose".*?</div>', page, re.DOTALL)[0]
            sizes = [len(html.encode()) / 1000 for html in (streamed, final)]
            yield Row(f"Streamed for 15 kB of {kind}", sizes[0], "kB", 10, "its HTML", sizes[1])
    yield _wait_row("those streams", waits)


def _lesson(visitor):
    yield from _tenfold(visitor, "a lesson of 100 rounds", partial(_run_lesson, visitor), 100)


def _run_lesson(visitor, cap):
    response = visitor.open().request("/lessons/cap-stuck/runs", {"max_rounds": cap})
    response.read()
    visitor.path = response.getheader("Location")
    streamed = "".join(visitor.follow())
    assert sum(step.type == "round" for step in visitor.steps) == cap
    guard = f"/steps/{visitor.last('guard').seq}/code"
    return len(streamed) + _read(visitor, "", "/present?to=last", guard, "/export.html")


def _conversation(visitor):
    members = {turns: Visitor(visitor.connection.port) for turns in (500, 50)}
    for turns, member in members.items():
        member.open()  # no earlier, or the server may close its idle connection
        for number in range(turns):
            member.ask(SMALL_TALK[number % len(SMALL_TALK)])
    for name, act in (("the page", _page), ("presenting", _present), ("a fork", _fork)):
        yield from _tenfold(visitor, f"{name} of 500 messages", partial(act, members), 500)


def _page(members, turns):
    return _read(members[turns], f"?turns={turns}")


def _present(members, turns):
    return _read(members[turns], "/present?to=last", "/present?to=back")


def _fork(members, turns):
    member = members[turns]
    url = f"{member.path}/steps/{member.last('user_message').seq}/fork"
    response = member.request(url, {"change": "text", "text": "¿Qué salas hay?"})
    response.read()
    return len(member.fetch(url).text + member.fetch(response.getheader("Location")).text)


def _read(visitor, *paths):
    answers = [visitor.fetch(visitor.path + path) for path in paths]
    assert all(answer.status == 200 for answer in answers)
    return sum(len(answer.text) for answer in answers)


def _tenfold(visitor, name, act, size):
    """`act` takes a size and returns how much it was sent."""
    times, sent = {size: [], size // 10: []}, {}
    with bystander(visitor.connection.port) as waits:
        for amount in [*times] * 3:
            began = time.perf_counter()
            sent[amount] = act(amount) / 1000
            times[amount].append((time.perf_counter() - began) * 1000)
    large, small = map(median, times.values())
    worst = "Ten times as much, the worst case for"
    yield Row(f"{worst} time: {name}", large, "ms", TENFOLD, "a tenth", small)
    yield Row(f"{worst} size: {name}", sent[size], "kB", TENFOLD, "a tenth", sent[size // 10])
    yield _wait_row(name, waits)


def _wait_row(during, waits):
    return Row(f"Others' longest wait during {during}", max(waits), "ms", 100)
