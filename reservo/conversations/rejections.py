"""Requests that are turned away before any run starts."""

from reservo.i18n import N_, translate

MAX_MESSAGE, MAX_EDIT = 8000, 24_000

_REASONS = {
    "empty": (400, N_("Write a message first.")),
    "too_long": (413, N_("That message is too long: the limit is 8,000 characters.")),
    "busy": (409, N_("I'm still working on your last message. Wait for it, or press Stop.")),
    "too_fast": (
        429,
        N_("That is too many messages in a minute. Wait a little and send it again."),
    ),
    "server_busy": (503, N_("The server is answering all it can. Send it again in a moment.")),
    "too_many_spaces": (429, N_("Too many sample spaces were made this hour. Try again later.")),
    "live_off": (403, N_("Live mode is not available here. Switch to scripted mode to go on.")),
    "gone": (404, N_("This conversation no longer exists. Start a new one.")),
    "moved_on": (409, N_("This round was answered in another window. Reload to see how.")),
    "wrong_step": (
        400,
        N_(
            "That change does not fit that step. A reply goes with a round, an output or an error "
            "with the result of a tool that ran, and a text with a message."
        ),
    ),
    "real_space": (403, N_("Only sample spaces and lessons can be forked.")),
    "too_much": (
        413,
        N_("That is too much to fork: at most 10,000 steps and 2,000 bookings."),
    ),
    "not_blocks": (400, N_("A reply is a list of text and tool_use blocks.")),
    "not_json": (400, N_("That is not valid JSON: look at line {line}, column {column}.")),
    "empty_reply": (400, N_("Write an answer or add a call first.")),
    "unnamed_tool": (400, N_("Give the tool a name first.")),
    "empty_edit": (400, N_("Write something first.")),
    "bad_cap": (400, N_("The round cap goes from 1 to 100.")),
    "edit_too_long": (413, N_("That is too long: the limit is 24,000 characters.")),
}


class Rejected(Exception):
    def __init__(self, reason: str, **values: object) -> None:
        self.reason, self._values = reason, values
        self.status, self._message = _REASONS[reason]
        super().__init__(self.sentence("en"))

    def sentence(self, lang: str) -> str:
        return translate(lang, self._message, **self._values)


class BadEdit(Rejected, ValueError):
    """A change to a step, or a person's reply, that cannot be used."""
