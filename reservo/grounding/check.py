"""Checks one answer against what the conversation has established."""

from collections.abc import Sequence

from reservo.engine.events import Event, Guard, Json, Text
from reservo.grounding.changes import unconfirmed_actions
from reservo.grounding.figures import trace_figures
from reservo.grounding.schedule import wrong_weekdays
from reservo.grounding.told import latest_context, moment
from reservo.language.formats import long_date
from reservo.pausing import pauser


def check_answer(text: Text, events: Sequence[Event]) -> list[Guard]:
    """Set `text.figures`, and return the warnings to log. `events` may already end with `text`."""
    events = [*(event for event in events if event is not text), text]
    context, pause_if_due = latest_context(events), pauser()
    text.figures = trace_figures(text, events, context)
    pause_if_due()
    warnings: list[tuple[str, Json]] = []
    if unbacked := [figure.text for figure in text.figures if figure.status == "unbacked"]:
        warnings.append(("unbacked_figure", {"figures": list(dict.fromkeys(unbacked))}))
    for action in unconfirmed_actions(text.text, events, context):
        warnings.append(("unconfirmed_claim", {"action": action}))
    pause_if_due()
    now = moment(context.get("now"))
    if now and (wrong := wrong_weekdays(text.text, events, now.date())):
        lang = context.get("language", "en")
        right = [long_date(day, lang, year=False) for day in wrong.values() if day]
        warnings.append(("wrong_weekday", {"dates": list(wrong), "right": right}))
    return [Guard(name=name, agent=text.agent, data=data) for name, data in warnings]
