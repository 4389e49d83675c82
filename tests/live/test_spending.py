import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice

import pytest
from click.testing import CliRunner
from sqlalchemy import text as sql

from reservo.cli import main
from reservo.conversations.chat import Chat
from reservo.engine.events import Usage
from reservo.models.claude.prices import DEAREST, PRICES
from reservo.testing.messages_api import dropped, held, http_error, reply, stalled, text, tool_use
from tests.live.rules import by_the_rules

CALL_USD = 0.05
USAGE = {
    "input_tokens": 0,
    "output_tokens": round(CALL_USD * 1e6 / PRICES["claude-sonnet-5"].output),
}
ONE_CALL = 0.14  # a cap that holds one call's worst case, about $0.11, and not a second
ANSWER = reply(text("Hola, ¿qué sala necesitas?"), usage=USAGE)


def endless(body):
    """Never answers, and never repeats a call."""
    hours = len(body["messages"])
    return reply(tool_use("get_quote", room="Focus", tier="pro", hours=hours), usage=USAGE)


def spent(chat):
    with chat.assistant.db.read() as connection:
        return connection.scalar(sql("SELECT sum(amount) FROM counters WHERE name LIKE 'spent:%'"))


@pytest.fixture
def start(api, tmp_path):
    """Each call starts another assistant on the same database."""
    url = f"sqlite:///{tmp_path / 'shared.db'}"
    return lambda **settings: Chat(mode="live", database_url=url, **settings)


def test_each_run_stops_within_one_call_of_its_own_budget(api, start):
    api.respond_with(endless)
    with start(run_budget_usd=0.12) as one, start(run_budget_usd=0.12) as other:
        with ThreadPoolExecutor() as pool:
            endings = list(pool.map(lambda chat: chat.send("Hola")[-1], [one, other]))
        assert [(e.outcome, e.reason) for e in endings] == [("budget", "run_budget")] * 2
        assert len(api.requests) == 6 and spent(one) == pytest.approx(6 * CALL_USD)
        api.queue(ANSWER)
        assert one.send("Hola")[-1].outcome == "answered"


def test_concurrent_runs_share_the_daily_cap(api, start):
    api.respond_with(endless)
    chats = [start(daily_budget_usd=0.42) for _ in range(6)]
    with ThreadPoolExecutor(len(chats)) as pool:
        endings = list(pool.map(lambda chat: chat.send("Hola")[-1], chats))
    total = spent(chats[0])
    for chat in chats:
        chat.close()
    assert {ending.reason for ending in endings} == {"daily_budget"}
    assert total == pytest.approx(len(api.requests) * CALL_USD)
    assert 0.42 - ONE_CALL < total <= 0.42


@pytest.mark.parametrize(
    ("model", "cap"), [("claude-sonnet-5", 0.4), ("claude-opus-5", 1), ("claude-sonnet-5-5", 2)]
)
def test_calls_that_start_together_and_cost_all_they_can_stay_under_the_cap(
    api, start, monkeypatch, model, cap
):
    monkeypatch.setenv("RESERVO_MODEL", model)
    monkeypatch.delitem(PRICES, "claude-sonnet-5-5")  # so it stands for an unlisted model
    release, bill = threading.Event(), []

    def dearest(body):
        tokens = len(json.dumps(body, ensure_ascii=False, separators=",:").encode())
        usage = {"input_tokens": 0, "cache_creation_input_tokens": tokens, "output_tokens": 8192}
        bill.append(PRICES.get(model, DEAREST).of(Usage(**usage)))
        return held(reply(text("Hola."), usage=usage), release)

    api.respond_with(dearest)
    with ExitStack() as stack, ThreadPoolExecutor(6) as pool:
        chats = [stack.enter_context(start(daily_budget_usd=cap)) for _ in range(6)]
        runs = [pool.submit(chat.send, "Hola") for chat in chats]
        try:
            refused = [run.result()[-1].reason for run in islice(as_completed(runs, 60), 3)]
        finally:
            release.set()
        assert refused == ["daily_budget"] * 3
        assert [run.result()[-1].outcome for run in runs].count("answered") == len(bill) == 3
        assert spent(chats[0]) == pytest.approx(sum(bill)) and sum(bill) <= cap


def test_a_call_in_flight_counts_against_the_cap(api, start):
    release = threading.Event()
    api.queue(held(ANSWER, release), ANSWER)
    cap = 0.2
    with start(daily_budget_usd=cap) as first, start(daily_budget_usd=cap) as second:
        run = first.assistant.send(first.conversation, "Hola")
        assert api.wait_for_hold()
        refusal = second.send("Hello")[-1]
        assert refusal.reason == "daily_budget"
        assert "$0.20 " in refusal.text and "try again in a moment" in refusal.text
        release.set()
        run.stop.wait()
        assert second.send("Hola")[-1].outcome == "answered"


def test_the_cap_survives_a_restart_and_leaves_scripted_mode_alone(api, start):
    api.queue(ANSWER)
    with start(daily_budget_usd=ONE_CALL) as chat:
        assert chat.send("Hola")[-1].outcome == "answered"
    with start(daily_budget_usd=ONE_CALL) as chat:
        assert chat.send("Hola")[-1].reason == "daily_budget"
        chat.conversation.mode = "scripted"
        assert chat.send("Hola")[-1].outcome == "answered"
    assert len(api.requests) == 1


def test_a_reservation_is_stored_before_its_call_so_a_crash_cannot_lose_it(api, start):
    api.queue(stalled(ANSWER))
    with start() as chat:
        chat.assistant.send(chat.conversation, "Hola")
        assert api.wait_for_hold()
        reserved = spent(chat)
        with start(daily_budget_usd=ONE_CALL) as successor:
            assert successor.send("Hola")[-1].reason == "daily_budget"
    assert reserved == pytest.approx(0.11, abs=0.01)


def test_a_broken_try_counts_its_worst_case_and_a_refused_one_nothing(api, start):
    api.queue(http_error(529), ANSWER, http_error(401), dropped(ANSWER), ANSWER)
    with start() as chat:
        assert chat.send("Hola")[-1].usage.cost_usd == pytest.approx(CALL_USD)
        assert chat.send("Hola")[-1].reason == "bad_key"
        assert spent(chat) == pytest.approx(CALL_USD)
        assert chat.send("Hola")[-1].outcome == "answered"
        assert spent(chat) == pytest.approx(2 * CALL_USD + 0.11, abs=0.01)


def test_an_empty_try_costs_what_it_reported(api, start):
    api.queue(reply(usage=USAGE), ANSWER)
    with start() as chat:
        shown = chat.send("Hola")[-1].usage.cost_usd
        assert spent(chat) == pytest.approx(shown) == pytest.approx(2 * CALL_USD)


@pytest.mark.parametrize(("limit", "usd"), [("run_budget", CALL_USD), ("daily_budget", ONE_CALL)])
def test_retries_stop_at_a_budget(api, start, limit, usd):
    api.respond_with(lambda body: dropped(ANSWER))
    with start(**{f"{limit}_usd": usd}) as chat:
        assert chat.send("Hola")[-1].reason == limit
        assert len(api.requests) == 1 and CALL_USD < spent(chat) < ONE_CALL


def test_an_unknown_model_shows_no_cost_but_counts_as_the_dearest(api, start, monkeypatch):
    monkeypatch.delitem(PRICES, "claude-sonnet-5")
    api.queue(ANSWER)
    with start() as chat:
        assert chat.send("Hola")[-1].usage.cost_usd is None
        assert spent(chat) == pytest.approx(5 * CALL_USD)


@pytest.mark.parametrize("model", ["claude-sonnet-5", "claude-mythos-5"])
def test_a_price_that_is_set_is_shown_and_counted(api, start, monkeypatch, model):
    monkeypatch.setenv("RESERVO_MODEL", model)
    monkeypatch.setenv("RESERVO_MODEL_PRICE", "40/200")
    api.queue(ANSWER)
    with start(daily_budget_usd=3) as chat:
        assert chat.send("Hola")[-1].usage.cost_usd == pytest.approx(20 * CALL_USD)
        assert spent(chat) == pytest.approx(20 * CALL_USD)
        assert chat.send("Hola")[-1].reason == "daily_budget"


def evaluate(*arguments):
    result = CliRunner().invoke(main, ["eval", "--mode", "live", "--json", "-", *arguments])
    return result.exit_code, json.loads(result.stdout)


def test_live_evaluations_count_against_the_real_daily_cap(api, monkeypatch):
    api.respond_with(lambda body: replace(by_the_rules(body), usage=USAGE))
    code, report = evaluate("--only", "quote-and-no-show")
    assert (code, report["model"]) == (0, "claude-sonnet-5")
    calls = len(api.requests)
    monkeypatch.setenv("RESERVO_DAILY_BUDGET_USD", str(ONE_CALL))
    code, report = evaluate("--threshold", "0")
    assert (code, len(report["trials"]), len(api.requests)) == (1, 1, calls)
    assert "spending cap" in report["cut_short"]
