"""Sentences for the engine's codes: what a guard did, and why a run ended without an answer."""

from collections.abc import Mapping
from typing import Any

from reservo.engine.events import Finished, Guard
from reservo.engine.log import E
from reservo.i18n import N_, translate

# What the member is told. Where a guard has no sentence of its own, the trace shows this one too.
ENDINGS = {
    "round_cap": N_("I couldn't solve it within the step limit."),
    "time_limit": N_("I ran out of time before finishing. Try again, or ask for less at once."),
    "run_budget": N_("I stopped because this message used up its budget of ${limit}."),
    "daily_budget": N_(
        "Today's spending cap of ${limit} can't cover another answer. "
        "If others are being answered, try again in a moment. Scripted mode still works."
    ),
    "forbidden_tool": N_(
        "I stopped because the agent asked for {tool}, which it may not use. Left undone: {undone}."
    ),
    "too_many_calls": N_(
        "I stopped because the agent asked for {count} tools at once; the limit is {limit}. "
        "Left undone: {undone}."
    ),
    "repeated_call": N_(
        "I stopped because the agent kept repeating the same {tool} call. "
        "Try wording it another way."
    ),
    "handoff_loop": N_(
        "I stopped because the agents kept passing your question back and forth. "
        "Try asking one thing at a time."
    ),
    "too_many_handoffs": N_("I stopped after {limit} handoffs. Try asking one thing at a time."),
    "stopped": N_("Stopped. Nothing was changed."),
    "interrupted": N_("The server was interrupted before I could answer. Nothing was changed."),
    "crashed": N_("The run failed with {error}. Nothing was changed."),
    "refusal": N_("The model declined to answer that."),
    "truncated": N_("The model's reply was cut off, so I discarded it. Try asking for less."),
    "context_full": N_(
        "The conversation was too long for the model. Try again: I will shorten it."
    ),
    "empty_reply": N_("The model ended its turn without answering. Try again."),
    "bad_reply": N_("The model's reply ended in an unexpected way, so I discarded it. Try again."),
    "script_ended": N_("The script has no turn left for this agent ({where})."),
    "script_stranded": N_("{tool} failed, and the script has no turn for that ({where}). {error}"),
    "lesson_mistake": N_("The lesson's file has a mistake. {error}"),
    "bad_key": N_("The API key was rejected. Check ANTHROPIC_API_KEY and restart the server."),
    "no_credit": N_("The API key's account is out of credit. Add some, or use scripted mode."),
    "forbidden": N_("This API key may not use the model. Check its permissions."),
    "unknown_model": N_("There is no model called {model}. Check RESERVO_MODEL and restart."),
    "rate_limited": N_("The model's server is limiting requests. Wait a minute and retry."),
    "overloaded": N_("The model's server is busy or down. Wait a moment and retry."),
    "server_error": N_("The model's server failed: {error}"),
    "no_network": N_("I couldn't reach {server}. Check the network and that it is running."),
    "broken_stream": N_("The model's reply kept breaking off. Check the connection and retry."),
    "search_disabled": N_(
        "Web search is off for this Anthropic account. Turn it on, or unset RESERVO_WEB_SEARCH."
    ),
    "bad_request": N_("The API refused the request: {error}"),
    "done_book": N_("Done: booking #{booking_id} is confirmed."),
    "done_move": N_("Done: booking #{booking_id} has been changed."),
    "done_cancel": N_("Done: booking #{booking_id} is cancelled."),
    "done_all": N_("Done: everything on the card is saved."),
    "card_unseen": N_(
        "This conversation moved on in another window, so I changed nothing. "
        "Check the card that is open now."
    ),
    "declined": N_("All right, nothing was changed."),
    "expired": N_("That proposal has expired, so nothing was changed. Ask again for a new one."),
    "done_in_fork": N_("In this fork the card was only rehearsed."),
    "failed_card_changed": N_(
        "What the card said is no longer true, so nothing was changed. Ask again."
    ),
    "failed_refused": N_("That could not be done: {error}"),
    "failed_midway": N_("It failed, perhaps halfway, and I will not run it again ({error})."),
    "failed_partly": N_("Only part of the card was done: {done}. The rest failed ({error})."),
    "failed_unsure": N_(
        "{tools} was cut short, so I can't tell whether it took effect. "
        "I will not run it again: check before you ask anew."
    ),
    "failed_taken": N_("Someone took that slot in the meantime, so nothing was changed."),
    "failed_past": N_("That time has already passed, so nothing was changed."),
    "failed_terms_changed": N_(
        "The price or the fee is no longer what the card said, so nothing was changed. Ask again."
    ),
    "failed_booking_changed": N_("That booking has changed since, so I left it as it is."),
    "failed_not_active": N_("That booking is no longer active, so nothing was changed."),
    "failed_already_started": N_("That booking has already started, so it can't be changed."),
}
SILENT = ("", "awaiting_model")
OTHERWISE = N_("That is no longer possible, so nothing was changed.")

GUARDS = {
    "round_cap": N_("The round cap of {cap} was reached before an answer, so the loop was cut."),
    "time_limit": N_("The run reached its time limit."),
    "forbidden_tool": N_(
        "{tool} is not on this agent's list. The run stopped before any call of this round."
    ),
    "too_many_calls": N_("{count} calls in one round is over the limit of {limit}. None ran."),
    "repeated_call": N_("The same {tool} call was asked for more than {limit} times."),
    "handoff_loop": N_("A second handoff to {to} in one run would be ping-pong."),
    "tool_refused": N_("{tool} is not on this agent's list. It did not run, and the loop goes on."),
    "misspelt_tool": N_("{tool} is spelt {meant}. No call ran, and the model is told."),
    "invalid_arguments": N_(
        "{tool} did not run: its arguments were invalid. The model is told why."
    ),
    "second_handoff": N_("Only the first handoff of a round counts."),
    "tool_failed": N_("{tool} raised an error. The model reads it, and the loop goes on."),
    "tool_timeout": N_("{tool} took too long. The model is told, and the loop goes on."),
    "result_too_large": N_("The result was cut: {bytes} bytes is over the limit of {limit}."),
    "injection": N_("Text that addresses the agent was found, and withheld from the model."),
    "injection_read": N_("Text that addresses the agent was found, and the model has read it."),
    "search_limit": N_("The limit on searches for one message was reached."),
    "sql_refused": N_("The sandbox refused the statement: only one read-only SELECT may run."),
    "sql_timeout": N_("The sandbox ended the query at its deadline."),
    "sql_memory": N_("The sandbox ended the query at its memory limit."),
    "sql_busy": N_("Too many queries are running. Try again in a moment."),
    "unbacked_figure": N_("No tool result backs {figures}. Don't rely on it."),
    "wrong_weekday": N_("The day and the date don't agree in “{dates}”. Check which is meant."),
    "right_weekday": N_(
        "The day and the date don't agree in “{dates}”. The calendar says {right}."
    ),
    "unconfirmed_claim": N_(
        "The answer says that a booking was made, changed or cancelled, but no confirmation backs "
        "that."
    ),
    "runs_once": N_("The yes is stored before {tools} runs, so that it can never run twice."),
    "retry": N_("The model call failed ({cause}). Retry {attempt} follows in {seconds} s."),
    "prompt_changed": N_("The prompt, tools or model changed. Any earlier thinking is left out."),
    "thinking_dropped": N_("The API refused earlier thinking, so the call is repeated without it."),
    "history_trimmed": N_(
        "The conversation is long, so the agents now see only its last turns ({turns})."
    ),
}


def sentence(event: Guard | Finished, lang: str) -> str:
    if isinstance(event, Finished):
        template = ENDINGS.get(event.reason, OTHERWISE) if event.reason not in SILENT else ""
    elif event.name == "injection" and not event.data["withheld"]:
        template = GUARDS["injection_read"]
    elif event.name == "wrong_weekday" and event.data.get("right"):
        template = GUARDS["right_weekday"]
    else:
        template = GUARDS.get(event.name) or ENDINGS.get(event.name) or "{error}"
    values = _Values(event.data)
    if "${limit}" in template and event.data.get("limit", 0) >= 0.01:
        values["limit"] = f"{event.data['limit']:.2f}"
    return translate(lang, template).format_map(values)


def worded(event: E, lang: str) -> E:
    if isinstance(event, Guard):
        event.detail = sentence(event, lang)
    elif isinstance(event, Finished):
        event.text = sentence(event, lang)
    return event


class _Values(dict[str, str]):
    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__({key: _shown(value) for key, value in data.items()})

    def __missing__(self, key: str) -> str:
        return "?"


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return f"{value:g}" if isinstance(value, float) else str(value)
