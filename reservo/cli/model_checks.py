"""What `reservo doctor` asks of a live model: the real prompt and tools, and room to spare.

A local server may drop the tools or cut the prompt and still answer 200. The count of tokens that
it says it read gives both away.
"""

import time
from dataclasses import replace

from reservo.agents import ENTRY, team
from reservo.conversations.assistant import claude
from reservo.conversations.wording import sentence
from reservo.engine import ModelError, Reply, Request, Run
from reservo.engine.events import Finished
from reservo.engine.storable import json_bytes
from reservo.models.claude.prices import DEAREST, known_price, worst_usd
from reservo.settings import Settings

QUESTION = "Quote the room Focus for 3 hours at the pro tier."
REPLY_TOKENS = 2048  # a model may think before it calls
SPARE_TOKENS = 3000  # a few messages with their tool results
MOST_BYTES_PER_TOKEN = 8  # tokenizers give these prompts about half that
MORE_CONTEXT = (
    "Give the model a context of 16,384 tokens: OLLAMA_CONTEXT_LENGTH for Ollama, "
    "-c for llama.cpp, --context-length for LM Studio."
)


class Problem(Exception):
    """Its text says what is wrong and what to do."""


class ModelChecks:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._model = settings, claude(settings)
        run = Run(team(), self._model)
        agent = run.agents[ENTRY]
        asked = [{"role": "user", "content": [{"type": "text", "text": QUESTION}]}]
        self._request = Request(agent.name, agent.prompt, run.tool_specs(agent), asked)
        self._prompt_tokens = 0

    def calls_a_tool(self) -> str:
        name, request = self._settings.model, self._request
        reply = self._ask(request, REPLY_TOKENS)
        read = self._prompt_tokens = _tokens_read(reply)
        size = json_bytes([request.system, request.tools])
        if 0 < read < size / MOST_BYTES_PER_TOKEN:
            raise Problem(
                f"{name} read only {read:,} tokens of a {size / 1000:.1f} kB prompt: its chat "
                "template drops the tools, or its context is too small. "
                f"Choose a model made for tool calls. {MORE_CONTEXT}"
            )
        if reply.stop_reason == "max_tokens":
            raise Problem(
                f"{name} reached its output limit without calling a tool. "
                "Raise RESERVO_MAX_TOKENS if it is low, or choose a model that thinks less."
            )
        offered = [tool["name"] for tool in request.tools]
        called = [b.get("name") for b in reply.content if b["type"] == "tool_use"]
        if reply.stop_reason != "tool_use" or not called or called[0] not in offered:
            raise Problem(
                f"{name} answers, but called none of its tools when asked for a quote. "
                "Choose a model made for tool calls; llama.cpp also needs --jinja."
            )
        seconds = reply.usage.seconds if reply.usage else 0
        return f"{name} called {called[0]} in {seconds:.1f} s"

    def has_room(self) -> str:
        prompt = self._prompt_tokens
        if not prompt:
            return "not checked: the server does not say how many tokens it reads"
        if self._settings.is_claude:
            return f"the prompt's {prompt:,} tokens fit"
        # Each word is at least a token, in any tokenizer, and where four bytes count as one.
        padded = replace(self._request, system="that " * SPARE_TOKENS + self._request.system)
        read = _tokens_read(self._ask(padded, 1))
        if read < prompt + SPARE_TOKENS * 0.95:
            raise Problem(
                f"The server read {read:,} of about {prompt + SPARE_TOKENS:,} tokens, so it "
                f"would cut a short conversation without saying so. {MORE_CONTEXT}"
            )
        return f"the prompt's {prompt:,} tokens fit, with at least {SPARE_TOKENS:,} to spare"

    def price(self) -> str:
        price = known_price(self._settings)
        if price and price.is_free:
            return "free: nothing counts against the spending cap"
        counted = price or DEAREST
        worst = worst_usd(counted, self._request, self._settings.max_tokens)
        if worst > self._settings.daily_budget_usd:
            raise Problem(
                f"One call can cost ${worst:.2f}, which is over the daily cap, so none would be "
                "sent. Raise RESERVO_DAILY_BUDGET_USD, or lower RESERVO_MAX_TOKENS."
            )
        rates = f"${counted.input:g} in and ${counted.output:g} out, a million tokens"
        if not price:
            return f"unknown, so counted as {rates}. Set RESERVO_MODEL_PRICE."
        if self._settings.has_nearby_server and not self._settings.model_price:
            return f"{rates}, as for Claude. If this is a local model, name it in RESERVO_MODEL."
        return rates

    def _ask(self, request: Request, max_tokens: int) -> Reply:
        deadline = time.monotonic() + self._settings.run_seconds
        try:
            return self._model.try_once(replace(request, deadline=deadline), max_tokens)
        except ModelError as error:
            if error.reason == "context_full":
                advice = f"The prompt and a short conversation do not fit. {MORE_CONTEXT}"
            elif error.reason == "time_limit":
                advice = (
                    f"No whole reply came in {self._settings.run_seconds:g} s. "
                    "Choose a smaller model, or raise RESERVO_RUN_SECONDS."
                )
            else:
                ending = Finished(outcome=error.outcome, reason=error.reason, data=error.data)
                advice = sentence(ending, "en")
            raise Problem(advice) from None


def _tokens_read(reply: Reply) -> int:
    if not (usage := reply.usage):
        return 0
    return usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens
