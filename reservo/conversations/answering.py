"""Runs the loop for one message: checks each answer's figures, and records every step."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from reservo.agents import ENTRY, Desk
from reservo.conversations.briefing import briefing
from reservo.conversations.hub import Notice
from reservo.conversations.recorder import ActiveRun, Recorder
from reservo.conversations.wording import worded
from reservo.engine import Agent, Limits, Model, Run, run_agents
from reservo.engine.events import Delta, Text, ToolCall
from reservo.engine.log import Log, only
from reservo.grounding import check_answer

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Setup:
    """Who answers a message, and within what limits."""

    agents: Mapping[str, Agent]
    model: Model
    limits: Limits = field(default_factory=Limits)
    entry: str = ENTRY


def answer(
    recorder: Recorder, active: ActiveRun, setup: Setup, desk: Desk, log: Log, text: str
) -> None:
    desk.quoted_tier = _tier_last_quoted(desk, log)
    brief = partial(briefing, desk, log, setup.agents)
    run = Run(setup.agents, setup.model, setup.limits, log, desk, brief, active.stop)
    try:
        for step in run_agents(run, setup.agents[setup.entry], text):
            if isinstance(step, Delta):
                recorder.record(active, step)
                continue
            warnings = check_answer(step, log.events) if isinstance(step, Text) else []
            for event in (step, *map(log.add, warnings)):
                recorder.record(active, worded(event, desk.lang))
    except Exception as error:
        # Letting go of the run ends its lease, and it is then closed as interrupted.
        logger.error("A run was abandoned after %s", type(error).__name__)
        recorder.hub.publish(Notice(active.conversation_id, ended=active.number))


def _tier_last_quoted(desk: Desk, log: Log) -> str | None:
    quotes = [call.input for call in only(ToolCall, log.events) if call.name == "get_quote"]
    if not quotes or not isinstance(quotes[-1], dict):
        return None
    named = str(quotes[-1].get("tier")).casefold()
    return next((tier for tier in desk.space.tiers if tier.casefold() == named), None)
