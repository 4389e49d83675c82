"""Ceding the turn: the receiver gets a small package, never the sender's history."""

from reservo.engine.agent import Agent, Package
from reservo.engine.events import Handoff, Message
from reservo.engine.history import user_turn
from reservo.engine.log import only
from reservo.engine.plain import json_bytes
from reservo.engine.run import Run, Steps


def hand_off(run: Run, sender: Agent, package: Package) -> Steps[Agent]:
    receiver = run.agents[package.to]
    brief = (
        f"Handoff from {sender.name}.\n"
        f"Reason: {package.reason}\nQuestion: {package.question}\nFacts: {package.facts}"
    )
    history = [
        {"role": message.role, "content": message.content}
        for message in only(Message, run.log.events)
        if message.agent == sender.name
    ]
    yield Handoff(
        from_=sender.name,
        to=receiver.name,
        reason=package.reason,
        question=package.question,
        facts=package.facts,
        bytes=len(brief.encode()),
        history_bytes=json_bytes(history),
        tools_before=[spec["name"] for spec in run.tool_specs(sender)],
        tools_after=[spec["name"] for spec in run.tool_specs(receiver)],
    )
    yield user_turn(run, receiver, brief)
    return receiver
