"""Checks one answer against what the conversation has established."""

from collections.abc import Sequence

from reservo.engine.events import Event, Guard, Text
from reservo.grounding.claims import unconfirmed_actions
from reservo.grounding.figures import trace_figures


def check_answer(text: Text, events: Sequence[Event]) -> list[Guard]:
    """Set `text.figures`, and return the warnings to log. `events` may already end with `text`."""
    events = [*(event for event in events if event is not text), text]
    text.figures = trace_figures(text, events)
    unbacked = list(dict.fromkeys(f.text for f in text.figures if f.status == "unbacked"))
    warnings = [
        Guard(name="unconfirmed_claim", agent=text.agent, data={"action": action})
        for action in unconfirmed_actions(text.text, events)
    ]
    if unbacked:
        warnings.insert(
            0, Guard(name="unbacked_figure", agent=text.agent, data={"figures": unbacked})
        )
    return warnings
