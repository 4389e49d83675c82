"""The one way a run ends, whether it answered, failed, was stopped or lost its server."""

from collections.abc import Iterator, Sequence

from reservo.engine.events import Decision, Event, Finished, Guard, Message, ToolCall, Usage
from reservo.engine.log import Log, only
from reservo.engine.results import refuse_calls

RUNS_ONCE = "runs_once"  # the guard that stores a yes before an outside effect begins


def closing_events(log: Log, ending: Finished) -> Iterator[Event]:
    """Answer the calls still open, so that the history stays valid, and then finish."""
    messages = only(Message, log.this_round)
    if messages and messages[-1].role == "assistant":
        yield from _answer_open_calls(log, messages[-1], ending)
    if yes := noted_yes(log):
        ending.reason, ending.data = "failed_unsure", yes.data
        unsure = {"reason": "unsure"}
        yield log.add(Decision(proposal=yes.data["proposal"], status="failed", details=unsure))
    ending.usage = total_usage([*log.this_run, ending])
    yield log.add(ending)


def noted_yes(log: Log) -> Guard | None:
    """The yes that this run is carrying out, until its decision is logged."""
    return next((g for g in only(Guard, log.this_run[-1:]) if g.name == RUNS_ONCE), None)


def total_usage(events: Sequence[Event]) -> Usage | None:
    spent = [e.usage for e in events if isinstance(e, Message | Guard | Finished) and e.usage]
    if not spent:
        return None
    parts = {name: [getattr(usage, name) for usage in spent] for name in Usage.model_fields}
    return Usage.model_validate(
        {name: sum(values) for name, values in parts.items() if None not in values}
    )


def _answer_open_calls(log: Log, reply: Message, ending: Finished) -> Iterator[Event]:
    asked = [block for block in reply.content if block["type"] == "tool_use"]
    logged = sum(not call.hosted for call in only(ToolCall, log.this_round))
    for block in asked[logged:]:  # a run can be cut between a reply and the events for its calls
        yield log.add(ToolCall(agent=reply.agent, name=block["name"], input=block["input"]))
    yield from refuse_calls(log, f"No result: the run ended ({ending.reason or ending.outcome}).")
