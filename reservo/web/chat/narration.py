"""Tells each step of the trace as a sentence. A tool or an action brings its own."""

import re
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from flask import g

from reservo.conversations.store.lineage import Lineage
from reservo.engine.actions import Caption
from reservo.engine.agent import HANDOFF_PREFIX
from reservo.engine.events import (
    Decision,
    Figure,
    Finished,
    Item,
    Proposal,
    ToolCall,
    ToolResult,
    Usage,
)
from reservo.engine.storable import to_json
from reservo.i18n import N_
from reservo.web.platform.current import _, assistant, catalog, lang

NAMES = {
    "booking_agent": N_("Bookings"),
    "policy_agent": N_("Policies"),
    "sql_agent": N_("Data"),
    "web_agent": N_("Web"),
}
OTHER_KEYS = ("other", "other2", "other3", "other4")
LESSON_NAMES = {"weather_agent": N_("Weather")}
OUTCOMES = {
    "answered": N_("Answered"),
    "awaiting_confirmation": N_("Waiting for confirmation"),
    "awaiting_model": N_("Waiting for the model's reply"),
    "round_cap": N_("Cut off at the round cap"),
    "blocked": N_("Blocked by a guard"),
    "budget": N_("Out of time or budget"),
    "stopped": N_("Stopped"),
    "refused": N_("Refused by the model"),
    "failed": N_("Failed"),
    "interrupted": N_("Interrupted"),
}
DECISIONS = {
    "done": N_("Confirmed by the member, and saved"),
    "declined": N_("Declined by the member"),
    "replaced": N_("Replaced by a newer proposal"),
    "failed": N_("No longer possible"),
    "expired": N_("Expired"),
}
CHANGES = {
    "reply": N_("The model gave another reply."),
    "output": N_("The tool gave another result."),
    "error": N_("The tool failed."),
    "text": N_("The member wrote something else."),
    "prompt": N_("The prompt was changed."),
    "tools": N_("The agent has other tools."),
    "cap": N_("The round cap was changed."),
    "policy": N_("A policy says something else."),
    "model": N_("You are the model."),
}
BACKINGS = {
    "backed": N_("Backed by a tool result"),
    "derived": N_("Derived: {formula}"),
    "stated": N_("You said this"),
    "unbacked": N_("Unbacked: no tool result gives this"),
}
MODES = {"scripted": N_("Scripted"), "live": N_("Live"), "human": N_("You are the model")}
# A model, or an edit in a fork, may send any shape. Its sentence then gives way to a plain one.
MISFITS = (ArithmeticError, AttributeError, LookupError, StopIteration, TypeError, ValueError)


class Lane(NamedTuple):
    """`key` picks the colour, the icon and the rail. Agents added later share a rail."""

    key: str
    label: str


def lane(agent: str) -> Lane:
    if agent in NAMES:
        return Lane(agent.removesuffix("_agent"), _(NAMES[agent]))
    from_its_name = agent.removesuffix("_agent").replace("_", " ").capitalize()
    label = _(LESSON_NAMES[agent]) if agent in LESSON_NAMES else from_its_name
    return Lane(OTHER_KEYS[_place_among_others(agent) % len(OTHER_KEYS)], label)


def team() -> list[str]:
    """The built-in agents in the order of their rails, then those of `--agents`."""
    return list(dict.fromkeys([*NAMES, *(agent.name for agent in assistant().own.agents)]))


def _place_among_others(agent: str) -> int:
    """Those of `--agents`, then those of the lesson files, so that neighbours differ."""
    if "other_agents" not in g:
        lessons = catalog().lessons.values()
        names = chain(assistant().setup("scripted").agents, *(one.agents for one in lessons))
        g.other_agents = [name for name in dict.fromkeys(names) if name not in NAMES]
    return int(g.other_agents.index(agent)) if agent in g.other_agents else 0


def call(event: ToolCall) -> str:
    tool = assistant().tools.get(event.name)
    if event.name.startswith(HANDOFF_PREFIX):
        return _("Asks to cede the turn")
    if not isinstance(event.input, dict):
        return _("Calls a tool with {input}", input=to_json(event.input))
    if tool and tool.call_sentence:
        with suppress(*MISFITS):
            return re.sub(r"(?<=\d)T(?=\d\d:)", " ", _(tool.call_sentence).format_map(event.input))
    return ", ".join(f"{name}: {value}" for name, value in event.input.items())


def result(event: ToolResult) -> str:
    if not event.executed:
        return _("Not run")
    match event.output:
        case {"error": error} if event.is_error:
            return str(error)
        case {"status": "handed_off"}:
            return _("Package ready")
        case {"status": "pending", "action": _action}:
            return _("Pending: only the member can confirm it")
        case {"sample": True, "text": text}:
            return _("Sample data: {text}", text=text)
    tool = assistant().tools.get(event.name)
    if tool and tool.result_sentence:
        with suppress(*MISFITS):
            return tool.result_sentence(event.output, _)
    return event.output if isinstance(event.output, str) else to_json(event.output)


def caption(item: Item) -> Caption:
    with suppress(*MISFITS):
        return assistant().actions[item.action].show(item, lang())
    parts = (item.action, item.room, item.start.replace("T", " "))
    return Caption(" · ".join(filter(None, parts)))


def captions(items: list[Item]) -> list[Caption]:
    return [caption(item) for item in items]


def proposal(event: Proposal) -> str:
    shown = captions(event.items)
    return "; ".join(c.in_trace or _("Proposes: {what}", what=c.subject) for c in shown)


def decision(event: Decision) -> str:
    if any(item.terms.get("not_run") for item in event.items):
        return _("Confirmed by the member, but only rehearsed in this fork")
    return _(DECISIONS[event.status])


def backing(figure: Figure) -> str:
    return _(BACKINGS[figure.status], formula=figure.equation or figure.formula)


def outcome(event: Finished) -> str:
    return _(OUTCOMES[event.outcome])


def change(lineage: Lineage, watching: bool) -> str:
    if watching and lineage.changed == "model":
        return _("A person is the model.")
    return _(CHANGES[lineage.changed])


def mode(name: str, watching: bool = False) -> str:
    return _("Human model") if watching and name == "human" else _(MODES[name])


def usage(spent: Usage) -> str:
    cached = spent.cache_read_input_tokens
    read = spent.input_tokens + spent.cache_creation_input_tokens + cached
    tokens = _(
        "{read} tokens in ({cached} cached), {written} out",
        read=read,
        cached=cached,
        written=spent.output_tokens,
    )
    cost = "" if spent.cost_usd is None else f" · ≈${spent.cost_usd:.4f}"
    return f"{tokens} · {spent.seconds:.1f} s{cost}"
