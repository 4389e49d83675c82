"""The one way a run ends, whether it answered, failed, was stopped or lost its server."""

from collections.abc import Iterator, Sequence

from reservo.engine.events import (
    Event,
    Finished,
    Guard,
    Message,
    ToolCall,
    ToolResult,
    Usage,
)
from reservo.engine.history import results_turn
from reservo.engine.log import Log, only


def closing_events(log: Log, ending: Finished) -> Iterator[Event]:
    """Answer the calls still open, so that the history stays valid, and then finish.

    The caller adds each event to `log` before taking the next.
    """
    messages = only(Message, log.this_run)
    if messages and messages[-1].role == "assistant":
        reply = messages[-1]
        yield from _log_remaining_calls(log, reply)
        yield from _answer_open_calls(log, ending)
        results = {result.call: result for result in only(ToolResult, log.this_run)}
        if calls := _calls_of(log, reply):
            yield results_turn(reply, [results[call.seq] for call in calls])
    ending.usage = total_usage([*log.this_run, ending])
    yield ending


def total_usage(events: Sequence[Event]) -> Usage | None:
    spent = [e.usage for e in events if isinstance(e, Message | Guard | Finished) and e.usage]
    if not spent:
        return None
    parts = {name: [getattr(usage, name) for usage in spent] for name in Usage.model_fields}
    return Usage.model_validate(
        {name: sum(values) for name, values in parts.items() if None not in values}
    )


def _log_remaining_calls(log: Log, reply: Message) -> Iterator[ToolCall]:
    """A run can be cut between a reply and the events for its calls."""
    asked = [block for block in reply.content if block["type"] == "tool_use"]
    for block in asked[len(_calls_of(log, reply)) :]:
        yield ToolCall(agent=reply.agent, name=block["name"], input=block["input"])


def _answer_open_calls(log: Log, ending: Finished) -> Iterator[ToolResult]:
    answered = {result.call for result in only(ToolResult, log.this_run)}
    for call in only(ToolCall, log.this_run):
        if call.seq not in answered:
            yield ToolResult(
                agent=call.agent,
                name=call.name,
                call=call.seq,
                output={"error": f"No result: the run ended ({ending.reason or ending.outcome})."},
                is_error=True,
                executed=False,
            )


def _calls_of(log: Log, reply: Message) -> list[ToolCall]:
    return [c for c in only(ToolCall, log.this_run) if c.seq > reply.seq and not c.hosted]
