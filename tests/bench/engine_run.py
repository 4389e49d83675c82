"""Tool, handoff, tool, answer in Reservo's engine. Prints the CPU milliseconds of a run.

With `patched` it runs as the server does, under gevent, and otherwise as the command line does.
"""

import sys
import time

if "patched" in sys.argv:
    from gevent import monkey

    monkey.patch_all()

from reservo.engine import Agent, Reply, Run, run_agents, tool
from reservo.engine.events import ToolResult
from reservo.engine.log import only
from reservo.engine.model import perform


@tool
def get_quote(_context: object, room: str, tier: str, hours: float) -> dict:
    """The price of a booking."""
    return {"price_cents": 6000}


@tool
def search_docs(_context: object, query: str) -> dict:
    """Search the policies."""
    return {"text": "A no-show costs 50%."}


def call(name, **given):
    return Reply([{"type": "tool_use", "id": name, "name": name, "input": given}], "tool_use")


REPLIES = (
    call("get_quote", room="Focus", tier="pro", hours=3),
    call("handoff_to_policy_agent", reason="A policy.", question="A no-show?", facts="6000"),
    call("search_docs", query="no-show"),
    Reply([{"type": "text", "text": "$60.00, and 50% of it."}], "end_turn"),
)


class Script:
    name = "script"

    def __init__(self):
        self.replies = iter(REPLIES)

    def stream(self, request):
        return perform(next(self.replies), request, pace=0)


def main(runs):
    policy = Agent("policy_agent", "Explain.", tools=(search_docs,))
    booking = Agent("booking_agent", "Quote.", tools=(get_quote,), handoffs=(policy.name,))
    team = {agent.name: agent for agent in (booking, policy)}
    for count in (runs // 10, runs):  # the first pass warms up
        began = time.process_time()
        for _ in range(count):
            events = list(
                run_agents(Run(team, Script()), booking, "Quote Focus pro 3h. And a no-show?")
            )
            assert events[-1].outcome == "answered"
    assert [result.is_error for result in only(ToolResult, events)] == [False] * 3
    print((time.process_time() - began) / runs * 1000)


main(int(sys.argv[1]))
