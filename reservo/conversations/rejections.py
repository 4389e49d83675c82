"""Requests that are turned away before any run starts."""

from reservo.i18n import N_, translate

MAX_MESSAGE = 8000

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
}


class Rejected(Exception):
    def __init__(self, reason: str) -> None:
        self.reason = reason
        self.status, self._message = _REASONS[reason]
        super().__init__(self._message)

    def sentence(self, lang: str) -> str:
        return translate(lang, self._message)
