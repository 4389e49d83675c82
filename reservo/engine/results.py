"""What becomes of a round's outputs: results, a card for what was proposed, and a message."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from pydantic import ValidationError

from reservo.engine.events import (
    Decision,
    Event,
    Guard,
    Item,
    Message,
    Proposal,
    ToolCall,
    ToolResult,
)
from reservo.engine.history import results_message
from reservo.engine.injection import screen
from reservo.engine.log import Log, only, open_proposal
from reservo.engine.run import Run, Steps
from reservo.engine.storable import storable, to_json
from reservo.engine.tools import Output, ToolError

NEVER_STARTED = ("tool_refused", "invalid_arguments")


def unanswered(log: Log, calls: list[ToolCall]) -> list[ToolCall]:
    answered = {result.call for result in only(ToolResult, log.this_round)}
    return [call for call in calls if call.seq not in answered]


def has_run_a_call(log: Log) -> bool:
    own = {call.seq for call in only(ToolCall, log.this_round) if not call.hosted}
    return any(r.executed and r.call in own for r in only(ToolResult, log.this_round))


def record_result(run: Run, call: ToolCall, output: Output) -> Steps[None]:
    value, guards = output.value, []
    result = ToolResult(agent=call.agent, name=call.name, call=call.seq, output=None)
    result.seconds, result.edited = round(output.seconds, 4), output.edited
    if isinstance(value, ToolError):
        result.is_error, result.executed = True, value.guard not in NEVER_STARTED
        guard, value = value.guard, {"error": storable(str(value))[:2000]}
        guards += [(guard, value)] if guard else []
    elif isinstance(value, Proposal):
        fields = {*Item.model_fields, *(["items"] if len(value.items) > 1 else [])}
        value = {"status": "pending", **value.model_dump(include=fields)}

    value = storable(value)
    encoded, limit = to_json(value).encode(), run.limits.max_result_bytes
    if len(encoded) > limit:
        value = {"truncated": True, "beginning": encoded[: limit // 2].decode(errors="ignore")}
        guards.append(("result_too_large", {"bytes": len(encoded), "limit": limit}))
    screened, found = screen(value)
    withheld = run.limits.filter_injection
    if found:
        guards.append(("injection", {"found": found[:5], "withheld": withheld}))
    result.output = screened if found and withheld else value

    yield run.log.add(result)
    for name, data in guards:
        yield run.log.add(Guard(name=name, agent=call.agent, data={"tool": call.name[:64], **data}))


def refuse_calls(log: Log, why: str) -> Iterator[Event]:
    """Answer the round's open calls with an error, and close it."""
    for call in unanswered(log, only(ToolCall, log.this_round)):
        result = ToolResult(agent=call.agent, name=call.name, call=call.seq, output={"error": why})
        result.is_error, result.executed, result.seconds = True, False, 0
        yield log.add(result)
    yield from close_round(log)


def close_round(log: Log) -> Iterator[Event]:
    """Once every call has its result. All that the turn has proposed so far goes on one card."""
    reply, *later = only(Message, log.this_round)
    own_calls = {call.seq for call in only(ToolCall, log.this_round) if not call.hosted}
    results = [result for result in only(ToolResult, log.this_round) if result.call in own_calls]
    if later or not results:
        return
    if pending_items(results) and not only(Proposal, log.this_round):
        if earlier := open_proposal(log.events):
            yield log.add(Decision(proposal=earlier.seq, status="replaced"))
        items = pending_items(log.this_turn)
        yield log.add(Proposal(**vars(items[0]), items=items))
    yield log.add(results_message(reply, results))


def pending_items(events: Iterable[Event]) -> list[Item]:
    """What these results propose. A second thought on the same thing replaces the first."""
    items: dict[object, Item] = {}
    for result in only(ToolResult, events):
        match result.output:
            case {"status": "pending", "action": _, "terms": _} as pending:
                with suppress(ValidationError):
                    for item in Proposal.model_validate(pending).items:
                        items[item.booking_id or item.model_dump_json()] = item
    return list(items.values())
