"""Tool, handoff, tool, answer in the OpenAI Agents SDK. Prints the CPU milliseconds of a run.

It uses the SDK's plain runner and async tools, which cost less than streaming and threads do.
"""

import asyncio
import json
import sys
import time

from agents import Agent, ModelResponse, Runner, Usage, function_tool, set_tracing_disabled
from agents.models.interface import Model
from openai.types.responses import (
    ResponseFunctionToolCall,
    ResponseOutputMessage,
    ResponseOutputText,
)


@function_tool
async def get_quote(room: str, tier: str, hours: float) -> dict:
    """The price of a booking."""
    return {"price_cents": 6000}


@function_tool
async def search_docs(query: str) -> dict:
    """Search the policies."""
    return {"text": "A no-show costs 50%."}


def call(name, **given):
    arguments = json.dumps(given)
    return ResponseFunctionToolCall(
        type="function_call", call_id=name, name=name, arguments=arguments
    )


TEXT = ResponseOutputText(type="output_text", text="$60.00, and 50% of it.", annotations=[])
REPLIES = (
    call("get_quote", room="Focus", tier="pro", hours=3),
    call("transfer_to_policy_agent"),
    call("search_docs", query="no-show"),
    ResponseOutputMessage(
        type="message", id="m", role="assistant", status="completed", content=[TEXT]
    ),
)


class Script(Model):
    replies = iter(())

    async def get_response(self, *args, **options):
        return ModelResponse(output=[next(self.replies)], usage=Usage(), response_id=None)

    def stream_response(self, *args, **options):
        raise NotImplementedError


async def main(runs):
    set_tracing_disabled(True)
    model = Script()
    policy = Agent("policy_agent", instructions="Explain.", tools=[search_docs], model=model)
    booking = Agent(
        "booking_agent", instructions="Quote.", tools=[get_quote], handoffs=[policy], model=model
    )
    for count in (runs // 10, runs):  # the first pass warms up
        began = time.process_time()
        for _ in range(count):
            model.replies = iter(REPLIES)
            result = await Runner.run(booking, "Quote Focus pro 3h. And a no-show?")
            assert result.last_agent is policy and result.final_output == TEXT.text
    print((time.process_time() - began) / runs * 1000)


asyncio.run(main(int(sys.argv[1])))
