"""The agent loop: ask the model, run the tools it asks for, and repeat until it answers."""

import logging
from collections.abc import Iterator

from reservo.engine.agent import Agent
from reservo.engine.calls import run_calls
from reservo.engine.closing import closing_events
from reservo.engine.events import Delta, Event, Finished
from reservo.engine.guards import check_calls, check_limits, halt, out_of_rounds
from reservo.engine.handoff import hand_off
from reservo.engine.history import user_turn
from reservo.engine.model import ModelError
from reservo.engine.rounds import ask_model, conclude, record_reply
from reservo.engine.run import Run, Steps


def loop(run: Run, agent: Agent) -> Steps[Finished]:
    for number in range(1, run.limits.max_rounds + 1):
        if ending := (yield from check_limits(run, agent)):
            return ending

        reply = yield from ask_model(run, agent, number)
        calls = yield from record_reply(run, agent, reply)
        if reply.stop_reason == "pause_turn":
            continue
        if not calls:
            return (yield from conclude(run, agent, reply))

        if ending := (yield from check_calls(run, agent, calls)):
            return ending
        package = yield from run_calls(run, agent, calls)
        if package:
            agent = yield from hand_off(run, agent, package)

    return (yield from out_of_rounds(run, agent))


def run_agents(run: Run, agent: Agent, question: str) -> Iterator[Event | Delta]:
    """Answer `question`, starting at `agent`. Each event is in `run.log` by the time it is yielded,
    and whatever the model or a tool does, the last one is `finished`."""
    for step in _whole_run(run, agent, question):
        yield step if isinstance(step, Delta) else run.log.add(step)


def _whole_run(run: Run, agent: Agent, question: str) -> Steps[None]:
    try:
        yield user_turn(run, agent, question)
        ending = yield from loop(run, agent)
    except ModelError as error:
        ending = yield from halt(None, error.outcome, error.reason, **error.data)
    except Exception as error:
        logging.getLogger(__name__).info("A run failed with %s", type(error).__name__)
        ending = Finished(outcome="failed", reason="crashed", data={"error": repr(error)[:300]})
    yield from closing_events(run.log, ending)
