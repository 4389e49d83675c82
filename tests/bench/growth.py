"""What a turn costs as a conversation or a space grows tenfold, and a class's SQL at once."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import product
from statistics import median

from reservo.conversations.store import records
from reservo.coworking.model import Slot
from reservo.coworking.sample import BOOKINGS, MEMBERS, ROOMS
from reservo.coworking.store import SpaceStore
from reservo.db import Database
from tests.bench import servers
from tests.bench.figures import Row
from tests.bench.visitor import COMPOUND, Visitor

TURNS = 18  # two cycles of history trimming, so that both sizes meet each phase equally
STUDENTS = 60
SMALL_TALK = (COMPOUND, "¿Puedo traer invitados?", "¿Qué salas hay?", "¿Qué reservas tengo?")
QUESTION = "¿Qué sala genera más ingresos?"
UNLIMITED = {"pace": 0, "messages_per_minute": 100_000}


def conversation(folder):
    """A booking turn after 500 messages and after 50."""
    with servers.reservo(folder, **UNLIMITED) as server:
        long, short = Visitor(server.port).open(), Visitor(server.port).open()
        for visitor, count in ((long, 500), (short, 50)):
            for number in range(count):
                visitor.ask(SMALL_TALK[number % len(SMALL_TALK)])
        large, small = _booking_turns(long, short)
    yield Row("Booking turn after 500 messages", large, "ms", 1.5, "after 50", small)


def download(folder):
    """The page that a conversation downloads as, after 50 messages and after 500."""
    with servers.reservo(folder, **UNLIMITED) as server:
        visitor, sizes, times = Visitor(server.port).open(), [], []
        for number in range(1, 501):
            visitor.ask(SMALL_TALK[number % len(SMALL_TALK)])
            if number in (50, 500):
                with bystander(server.port) as waits:
                    began = time.perf_counter()
                    page = visitor.request(f"{visitor.path}/export.html").read()
                    times.append((time.perf_counter() - began) * 1000)
                sizes.append(len(page) / 1e6)
    yield Row("Download of 500 messages: size", sizes[1], "MB", 10)
    yield Row("Download of 500 messages: time", times[1], "ms", 12, "of 50", times[0])
    yield Row("Others' longest wait during that download", max(waits), "ms", 100)


def space(folder):
    """A booking turn and a SQL question with 100,000 bookings."""
    with servers.reservo(folder, **UNLIMITED) as server:
        big, tenth = Visitor(server.port), Visitor(server.port)
        for visitor, count in ((big, 100_000), (tenth, 10_000)):
            visitor.open().ask("Hola")
            _fill(folder, visitor, count)
        large, small = _booking_turns(big.open(), tenth.open())
        yield Row("Booking turn with 100,000 bookings", large, "ms", 1.5, "with 10,000", small)

        measure = "SQL question with 100,000 bookings"
        with bystander(server.port) as waits:
            yield Row(f"{measure}: the first, which copies them", _query(big, QUESTION), "ms")
            after_writes = [_query_after_a_write(big, TURNS + number) for number in range(9)]
        yield Row(f"{measure}: just after a write", median(after_writes), "ms", 300)
        yield Row("Others' longest wait during those two", max(waits), "ms", 100)
        repeats = [_query(big, QUESTION) for _ in range(9)]
        yield Row(f"{measure}: repeated, from the reply cache", median(repeats), "ms")
        # Each month makes a different statement, so a child process scans the copy every time.
        months = ["enero", "febrero", "abril", "mayo", "junio"]
        fresh = [_query(big, f"{QUESTION[:-1]} en {month}?") for month in months]
        yield Row(f"{measure}: repeated for another month, uncached", median(fresh), "ms")


def sql_lesson(folder):
    """60 students, each in a space of their own, run a SQL lesson at the same moment."""
    with servers.reservo(folder, pace=0) as server, ThreadPoolExecutor(STUDENTS) as pool:
        students = [Visitor(server.port).open() for _ in range(STUDENTS)]
        right, waits = zip(*pool.map(_run_lesson, students), strict=True)
    yield Row("60 students run a SQL lesson: wrong endings", right.count(False), "", 0)
    yield Row("60 students run a SQL lesson: the last one ends after", max(waits), "ms")


def _run_lesson(student):
    began = time.perf_counter()
    response = student.request("/lessons/cap-self-corrects/runs", {})
    response.read()
    student.path = response.getheader("Location")
    student.catch_up()
    list(student.follow())
    wait, page = (time.perf_counter() - began) * 1000, student.fetch(student.path).text
    right = student.outcome == "answered" and "no such column" in page and "153000" in page
    return right and not student.last("guard"), wait


@contextmanager
def bystander(port):
    """Keeps asking for a static file, and notes how long each request takes."""
    visitor, waits, done = Visitor(port), [], threading.Event()

    def keep_asking():
        while not done.wait(0.02):
            began = time.perf_counter()
            assert visitor.fetch("/static/logo.svg").status == 200
            waits.append((time.perf_counter() - began) * 1000)

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(keep_asking)
        try:
            yield waits
        finally:
            done.set()
        asking.result()


def _query_after_a_write(visitor, number):
    _book(visitor.open(), number)
    return _query(visitor, QUESTION)


def _booking_turns(*visitors):
    """Each visitor's median time to ask for a room and confirm it. They take turns."""
    turns = [[_book(visitor, number) for visitor in visitors] for number in range(TURNS)]
    return map(median, zip(*turns, strict=True))


def _book(visitor, number):
    day, began = date(2026, 3, 16) + timedelta(days=number), time.perf_counter()
    visitor.ask(f"Reserva Focus el {day} de 10:00 a 11:00")
    assert visitor.outcome == "awaiting_confirmation", visitor.steps[-5:]
    assert 'data-testid="receipt"' in visitor.confirm().text
    return (time.perf_counter() - began) * 1000


def _query(visitor, question):
    visitor.open()
    began = time.perf_counter()
    html = visitor.ask(question)
    assert "run_sql" in html and ' error"' not in html and visitor.outcome == "answered"
    return (time.perf_counter() - began) * 1000


def _fill(folder, visitor, total):
    """Fill every room hour by hour, going back from before the sample's first booking."""
    with closing(Database(f"sqlite:///{folder / 'reservo.db'}")) as db, db.write() as connection:
        store = SpaceStore(connection, records.find(connection, visitor.path[3:]).space_id)
        store.lock()
        last_day, made = datetime(2026, 1, 20, tzinfo=UTC), []
        slots = product(range(total), range(7, 22), ROOMS)
        numbers = range(len(BOOKINGS) + 1, total + 1)
        for number, (days, hour, room) in zip(numbers, slots, strict=False):
            start = last_day + timedelta(days=-days, hours=hour)
            slot = Slot(room, start, start + timedelta(hours=1))
            booking = store.space.new_booking(MEMBERS[number % len(MEMBERS)], slot)
            made.append(replace(booking, id=number))
        store.add_bookings(made)
