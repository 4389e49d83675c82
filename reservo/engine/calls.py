"""Runs a round's tool calls at once, and gives each exactly one result, in call order."""

import threading
import time
from concurrent.futures import Future, wait
from typing import Any

from reservo.engine.agent import Agent, Package
from reservo.engine.events import Decision, Guard, Message, Proposal, ToolCall, ToolResult
from reservo.engine.history import results_turn
from reservo.engine.injection import screen
from reservo.engine.log import only, open_proposal
from reservo.engine.plain import plain, to_json
from reservo.engine.run import Run, Steps
from reservo.engine.tools import ToolError

NEVER_STARTED = ("tool_refused", "invalid_arguments", "second_handoff")


def run_calls(run: Run, agent: Agent, calls: list[ToolCall]) -> Steps[Package | None]:
    """Returns the handoff package, if one of the calls was a handoff."""
    reply = only(Message, run.log.this_run)[-1]
    deadline = min(run.deadline, time.monotonic() + run.limits.tool_seconds)
    futures = [_start(run, agent, call) for call in calls]
    package, results = None, []
    for call, future in zip(calls, futures, strict=True):
        try:
            value = _await(run, future, deadline)
            if isinstance(value, Package):
                if package:
                    raise ToolError("Only one handoff a round.", guard="second_handoff")
                package, value = value, {"status": "handed_off"}
        except ToolError as error:
            tools_fault = error.guard not in NEVER_STARTED and not run.stop.is_set()
            if tools_fault and run.limits.tool_errors == "crash":
                raise error.__cause__ or error from None
            value = error
        results.append((yield from _report(run, call, value)))
    yield results_turn(reply, results)
    return package


def _start(run: Run, agent: Agent, call: ToolCall) -> Future[Any]:
    future: Future[Any] = Future()
    tool = run.allowed_tools(agent).get(call.name)

    def work() -> None:
        try:
            if tool is None:
                raise ToolError(f"Tool not allowed: {call.name[:64]}", guard="tool_refused")
            future.set_result(tool.function(run.context, **tool.validate(call.input)))
        except Exception as error:
            future.set_exception(error)

    # A daemon thread, so that a tool that hangs holds up neither the run nor the exit.
    threading.Thread(target=work, daemon=True).start()
    return future


def _await(run: Run, future: Future[Any], deadline: float) -> Any:
    while not future.done():
        if run.stop.is_set():
            raise ToolError("The run was stopped.")
        if time.monotonic() >= deadline:
            raise ToolError("The tool did not answer in time.", guard="tool_timeout")
        wait([future], timeout=0.05)
    try:
        return future.result()
    except ToolError:
        raise
    except Exception as error:
        raise ToolError(f"{type(error).__name__}: {error}", guard="tool_failed") from error


def _report(run: Run, call: ToolCall, value: Any) -> Steps[ToolResult]:
    guards: list[Guard] = []
    output, executed = value, True
    if isinstance(value, ToolError):
        output, executed = {"error": plain(str(value))[:2000]}, value.guard not in NEVER_STARTED
        if value.guard:
            guards.append(Guard(name=value.guard, data=output))
    elif isinstance(value, Proposal):
        output = {"status": "pending", **value.model_dump(exclude={"seq", "run", "type"})}

    output = plain(output)
    encoded, limit = to_json(output).encode(), run.limits.max_result_bytes
    if len(encoded) > limit:
        output = {"truncated": True, "beginning": encoded[: limit // 2].decode(errors="ignore")}
        guards.append(Guard(name="result_too_large", data={"bytes": len(encoded), "limit": limit}))
    screened, found = screen(output)
    if found:
        withheld = run.limits.filter_injection
        output = screened if withheld else output
        guards.append(Guard(name="injection", data={"found": found[:5], "withheld": withheld}))

    result = ToolResult(
        agent=call.agent,
        name=call.name,
        call=call.seq,
        output=output,
        is_error=isinstance(value, ToolError),
        executed=executed,
    )
    yield result
    for guard in guards:
        guard.agent, guard.data = call.agent, {"tool": call.name[:64], **guard.data}
        yield guard
    if isinstance(value, Proposal):
        if earlier := open_proposal(run.log.events):
            yield Decision(proposal=earlier.seq, status="replaced")
        yield value
    return result
