"""A slip is a round that the model could get right if it were told, such as `Get_quote`.

None of its calls runs, so a handoff cannot leave behind the call that failed. A forbidden tool is
no slip, and neither is the same mistake made again: both are left to the guards.
"""

import re
from collections.abc import Mapping

from reservo.engine.agent import HANDOFF_PREFIX, Agent
from reservo.engine.calls import guarded
from reservo.engine.events import Finished, Guard, ToolCall
from reservo.engine.log import only
from reservo.engine.results import refuse_calls
from reservo.engine.run import Run, Steps
from reservo.engine.tools import Output, Tool, ToolError


def forgiving(run: Run, agent: Agent, calls: list[ToolCall]) -> Steps[Finished | None]:
    """Runs calls as `guarded` does, but first gives a slip back to the model as an error."""
    log, slip = run.log, _slip(run.allowed_tools(agent), calls, run.limits.max_calls)
    made = [guard for guard in only(Guard, log.this_turn) if slip and guard.data == slip.data]
    if not slip or (made and made[0].seq < log.this_round[0].seq):
        return (yield from guarded(run, agent, calls))
    if not made:
        slip.agent = agent.name
        yield log.add(slip)
    run.take_supplied(Output)
    why = f"No call of this reply ran. {slip.data['error']} Send them again."
    yield from refuse_calls(log, why)
    return None


def _slip(tools: Mapping[str, Tool], calls: list[ToolCall], limit: int) -> Guard | None:
    spellings = {_letters(name): name for name in tools}
    if unknown := [call.name for call in calls if call.name not in tools]:
        if not all(_letters(name) in spellings for name in unknown):
            return None
        wrong, right = unknown[0][:64], spellings[_letters(unknown[0])]
        error = f"Names are exact: write {right}, not {wrong}."
        return Guard(name="misspelt_tool", data={"tool": wrong, "meant": right, "error": error})
    if len(calls) > limit:
        error = f"One reply may hold at most {limit} calls."
        data = {"count": len(calls), "limit": limit, "error": error}
        return Guard(name="too_many_calls", data=data)
    if any(call.name.startswith(HANDOFF_PREFIX) for call in calls):
        for call in calls:
            try:
                tools[call.name].validate(call.input)
            except ToolError as invalid:
                data = {"tool": call.name, "error": f"{call.name}: {invalid}."}
                return Guard(name="invalid_arguments", data=data)
    return None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
