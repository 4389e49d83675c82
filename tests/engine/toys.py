"""Toy agents, a model that replays a list, and the rules that every log must keep."""

from reservo.engine import Agent, Limits, Reply, Run, ToolError, run_agents, tool
from reservo.engine.events import (
    Finished,
    Guard,
    Message,
    Proposal,
    ToolCall,
    ToolResult,
    parse_event,
)
from reservo.engine.log import only

PATIENCE = 10  # seconds; only a failing test waits this long


@tool
def echo(context, text: str):
    """Say it back."""
    return {"text": text}


@tool
def act(context, name: str):
    """Run the test's own function."""
    return context[name]()


@tool
def refuse(context):
    """Always refuses."""
    raise ToolError("No such room.")


@tool
def propose(context, room: str):
    """Propose a booking."""
    return Proposal(action="book", room=room, start="", hours=1, price_cents=100, fee_cents=0)


@tool
def look(context):
    """Only the specialists have this."""
    return {"seen": True}


AGENTS = {
    "front": Agent("front", "Greet.", (echo, act, refuse, propose), handoffs=("back", "outside")),
    "back": Agent("back", "Look.", (look,), handoffs=("front",), max_rounds=2),
    "outside": Agent("outside", "Browse.", (look,), isolated=True),
}


class Replay:
    """Gives each reply in turn. One that is a function is called with the request."""

    name = "replay"

    def __init__(self, replies):
        self.replies, self.requests = iter(replies), []

    def stream(self, request):
        self.requests.append(request)
        reply = next(self.replies)
        yield from ()
        return reply(request) if callable(reply) else reply


def use(tool_name, **given):
    """Every call has the same id, which the engine must not rely on."""
    return {"type": "tool_use", "id": "same", "name": tool_name, "input": given}


def handoff(to, facts=""):
    return use(f"handoff_to_{to}", reason="Theirs", question="What now?", facts=facts)


def ask(*blocks):
    return Reply(list(blocks), "tool_use")


def say(text="Done."):
    return Reply([{"type": "text", "text": text}], "end_turn")


def play(*replies, limits=None, agents=AGENTS, **options):
    run = Run(agents, Replay(replies), Limits(**limits or {}), **options)
    list(run_agents(run, agents["front"], "Hello"))
    assert_well_formed(run.log)
    return run


def ending(run):
    return run.log.events[-1].outcome, run.log.events[-1].reason


def outputs(run):
    return [result.output for result in only(ToolResult, run.log.this_run)]


def guards(run):
    return [guard.name for guard in only(Guard, run.log.this_run)]


def assert_well_formed(log):
    events = log.events
    assert [event.seq for event in events] == list(range(1, len(events) + 1))
    assert only(Finished, log.this_run) == [events[-1]]
    assert [parse_event(event.model_dump_json()) for event in events] == events
    answered = sorted(result.call for result in only(ToolResult, events))
    assert answered == [call.seq for call in only(ToolCall, events)]
    waiting = {}
    for message in only(Message, events):
        results = [b["tool_use_id"] for b in message.content if b["type"] == "tool_result"]
        assert results == waiting.get(message.agent, [])
        waiting[message.agent] = [b["id"] for b in message.content if b["type"] == "tool_use"]
    assert not any(waiting.values())
