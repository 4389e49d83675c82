"""The one runner. It takes a stored log, wherever that has got to, and runs the loop to its end."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from reservo.agents import ENTRY, Desk
from reservo.conversations.briefing import briefing
from reservo.conversations.live.hub import Notice
from reservo.conversations.store.recorder import ActiveRun, Recorder
from reservo.conversations.wording import worded
from reservo.engine import Agent, Limits, Model, Reply, Run, run_agents
from reservo.engine.events import Delta, UserMessage
from reservo.engine.failures import log_failure
from reservo.engine.log import Log, only
from reservo.engine.run import RunCalls
from reservo.engine.tools import Output
from reservo.grounding import check_answer
from reservo.pausing import pausing


@dataclass(frozen=True)
class Setup:
    """Who answers a message, and within what limits."""

    agents: Mapping[str, Agent]
    model: Model
    limits: Limits = field(default_factory=Limits)
    entry: str = ENTRY
    run_calls: RunCalls | None = None


def answer(
    recorder: Recorder,
    active: ActiveRun,
    setup: Setup,
    desk: Desk,
    log: Log,
    supplied: Reply | Output | None,
) -> None:
    desk = replace(desk, events=log.events)
    run = Run(
        setup.agents,
        setup.model,
        setup.limits,
        log,
        context=desk,
        briefing=partial(briefing, desk, log, setup.agents),
        stop=active.stop,
        check_answer=check_answer,
        run_calls=setup.run_calls,
        supplied=supplied,
    )
    try:
        question = only(UserMessage, log.this_turn)[0].text
        for step in pausing(run_agents(run, setup.agents[setup.entry], question)):
            recorder.record(active, step if isinstance(step, Delta) else worded(step, desk.lang))
    except Exception as error:
        # Letting go of the run ends its lease, and it is then closed as interrupted.
        log_failure("The runner", error)
        recorder.hub.publish(Notice(active.conversation_id, ended=active.number))
