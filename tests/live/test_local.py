"""Servers other than Anthropic's: what they need, what they cost, and what `doctor` finds."""

import json
import math
import socket
from dataclasses import replace

import pytest

from reservo.conversations.assistant import claude
from reservo.conversations.chat import Chat
from reservo.models.claude.prices import Price, known_price
from reservo.settings import SettingsError, load_settings
from reservo.testing.messages_api import call, http_error, reply, say, stalled, text
from tests.live.rules import COMPOUND, by_the_rules
from tests.live.test_doctor import doctor
from tests.live.test_spending import spent

QUOTE = call("get_quote", room="Focus", tier="pro", hours=3)


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/"])
def test_a_local_model_needs_no_key_and_no_budget(local, monkeypatch, ending):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", local.url + ending)
    local.respond_with(by_the_rules)
    with Chat(mode="live", daily_budget_usd=0, run_budget_usd=0) as chat:
        finished = chat.send(COMPOUND)[-1]
        assert (finished.outcome, finished.usage.cost_usd, spent(chat)) == ("answered", 0, None)
    assert not {"thinking", "output_config"} & set(local.requests[0])


@pytest.mark.parametrize(
    ("url", "model", "price", "seconds", "silence"),
    [
        ("http://localhost:11434", "qwen3", Price(0, 0), 900, math.inf),
        ("http://[::1]:8080", "qwen3", Price(0, 0), 900, math.inf),
        ("http://192.168.1.20:1234", "qwen3", Price(0, 0), 900, math.inf),
        ("http://gpu.local", "qwen3", Price(0, 0), 900, math.inf),
        ("http://localhost:4000", "claude-opus-5", Price(5, 25), 900, math.inf),
        ("http://localhost:4000", "Sonnet", None, 900, math.inf),
        ("https://router.invalid/api", "qwen/qwen3", None, 120, 60),
        ("https://localhost.invalid", "qwen3", None, 120, 60),
    ],
)
def test_price_and_patience_follow_the_address_and_the_model(
    api, monkeypatch, url, model, price, seconds, silence
):
    """No request is made."""
    monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
    settings = load_settings(mode="live", model=model)
    found = known_price(settings), settings.run_seconds, claude(settings).silence_seconds
    assert found == (price, seconds, silence)


def test_what_is_set_wins_over_a_local_servers_defaults(local, monkeypatch):
    monkeypatch.delenv("RESERVO_MODEL")
    assert load_settings(mode="live").model == "local"
    monkeypatch.setenv("RESERVO_RUN_SECONDS", "120")
    monkeypatch.setenv("RESERVO_MODEL_PRICE", "0.5 / 2")
    settings = load_settings(mode="live")
    assert (settings.run_seconds, known_price(settings)) == (120, Price(0.5, 2))


@pytest.mark.parametrize("price", ["3", "3,15", "-1/2", "a/b", "1/2/3", "nan/1", "1.2.3/4"])
def test_a_malformed_price_is_named(monkeypatch, price):
    monkeypatch.setenv("RESERVO_MODEL_PRICE", price)
    with pytest.raises(SettingsError, match="RESERVO_MODEL_PRICE"):
        load_settings()


def test_a_server_still_reading_the_prompt_is_asked_once(local):
    local.queue(stalled(say("Hola."), before_headers=True))
    with Chat(mode="live", run_seconds=1) as chat:
        assert (chat.send("Hola")[-1].reason, len(local.requests)) == ("time_limit", 1)


@pytest.mark.parametrize("message", ["Hola, buenos días", "Hello, good morning"])
def test_no_fault_of_a_local_server_is_put_down_to_anthropic(local, message):
    with Chat(mode="live") as chat:
        for status, tries in ((401, 1), (402, 1), (403, 1), (429, 4), (503, 4), (500, 4)):
            local.queue(*[http_error(status, "tools param requires --jinja flag")] * tries)
            told = chat.send(message)[-1].text
            assert told and "Anthropic" not in told and "onsol" not in told
    assert "--jinja" in told


def test_a_server_that_is_not_running_is_named(local, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://{address}")
        finding = doctor("--mode", "live")["model"]
    assert address in finding and "Anthropic" not in finding


def with_context(tokens, *, response=QUOTE, reads_tools=True, refuses=False):
    """Like Ollama, it cuts a prompt that is too long; or like llama.cpp, it `refuses` it."""

    def respond(body):
        read = len(body["system"][0]["text"].split())
        read += len(json.dumps(body["tools"])) // 3 if reads_tools else 0
        if refuses and read > tokens:
            return http_error(400, "The request exceeds the available context size")
        return replace(response, usage={"input_tokens": min(read, tokens), "output_tokens": 1})

    return respond


@pytest.mark.parametrize(
    ("server", "check", "advice"),
    [
        (with_context(8192, response=say("$60."), reads_tools=False), "model", "drops the tools"),
        (with_context(8192, response=say("$60.")), "model", "called none of its tools"),
        (with_context(8192, response=call("quote")), "model", "called none of its tools"),
        (with_context(8192, response=reply(text("Hm"), stop_reason="max_tokens")), "model", "MAX"),
        (with_context(512), "model", "OLLAMA_CONTEXT_LENGTH"),
        (with_context(1024, refuses=True), "model", "do not fit"),
        (with_context(4096), "context", "OLLAMA_CONTEXT_LENGTH"),
        (with_context(4096, refuses=True), "context", "do not fit"),
    ],
)
def test_doctor_finds_a_model_that_cannot_do_the_job(local, server, check, advice):
    local.respond_with(server)
    assert advice in doctor("--mode", "live")[check]


def test_doctor_passes_the_stand_in_by_its_own_count_of_tokens(local):
    local.respond_with(lambda body: QUOTE)
    assert doctor("--mode", "live") == {} and len(local.requests) == 2


def test_doctor_passes_a_server_that_estimates_tokens_from_bytes(local):
    def respond(body):
        size = len(json.dumps([body["system"], body["tools"]]))
        return replace(QUOTE, usage={"input_tokens": size // 4, "output_tokens": 1})

    local.respond_with(respond)
    assert doctor("--mode", "live") == {}


def test_doctor_passes_a_model_that_can(local):
    local.respond_with(with_context(8192))
    assert doctor("--mode", "live") == {} and len(local.requests) == 2
