"""Prints events for people to read in a terminal."""

import re

from rich.console import Console
from rich.text import Text as Styled

from reservo.conversations.lines import plain_line
from reservo.engine.events import Event
from reservo.evaluation.printing import printable

STYLES = {
    "user_message": "bold",
    "round": "dim",
    "text": "green",
    "handoff": "bold magenta",
    "guard": "yellow",
    "proposal": "cyan",
    "decision": "cyan",
}
_SUGGESTION = re.compile(r"\[((?:\\.|[^\\\[\]\n]){1,400})\]\(#say\)")


def print_event(console: Console, event: Event) -> None:
    if line := plain_line(event):
        line = _SUGGESTION.sub(lambda link: "“" + re.sub(r"\\(\W)", r"\1", link[1]) + "”", line)
        console.print(Styled(printable(line), STYLES.get(event.type, "")), soft_wrap=True)
