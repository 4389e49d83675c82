"""What one request asks for: the classifier's guess, corrected by what it cannot know.

The guess stands only if it is sure enough. Otherwise the label is empty, and the member is asked.
"""

from reservo.scripted import learned
from reservo.scripted.booking.talk import Talk
from reservo.scripted.booking.votes import BOOKINGS, FIRM, OURS, votes
from reservo.scripted.learned.weights import ranking
from reservo.scripted.reading.spans import Spans

POLICY, SQL = "policy_agent", "sql_agent"
AGENTS = {"policy": POLICY, "data": SQL, "web": "web_agent"}
SMALL_TALK = ("wait", "human", "me", "bye", "thanks", "help", "hello", "chat", "yes")
SURE, LIKELY = 0.45, 0.75
# Labels that come to much the same, so that a doubt between them is none.
ALIKE = (
    SMALL_TALK,
    ("book", "repeat"),
    ("cancel", "finish", "undo"),
    ("about", "help"),
    ("no", "object"),
)


def label_of(talk: Talk, spans: Spans, text: str) -> tuple[str, float]:
    """A label or an agent's name, and how sure it is."""
    odds = dict(learned.labels(spans, talk.state))
    for label, factor in votes(talk, spans, text, dict(odds)):
        odds[label] *= factor
    ranked = ranking(odds)
    (label, sure), odds, groups = ranked[0], dict(ranked), list(ALIKE)
    if talk.state.endswith("_book") or talk.state == "declined":
        groups.append(("book", "repeat", "move"))
        groups.append(("quote", "mine", "explain"))  # "how much will that be?"
    elif talk.state in ("found", "quoted"):
        groups.append(("book", "yes"))
    elif talk.state.endswith(("_move", "_cancel")) and label in ("book", "move") and sure < FIRM:
        label, groups = "move", [("book", "move")]  # another time, for the booking spoken of
    sure = max([sure, *(sum(map(odds.__getitem__, group)) for group in groups if label in group)])
    kinds = {span.kind for span in spans}
    if label in AGENTS and sure < LIKELY and odds["outside"] > 1 - FIRM and not kinds & OURS:
        label, sure = "outside", sure + odds["outside"]
    if label == "outside" and kinds & {"cancel", "drop"} and kinds & BOOKINGS:
        return "cancel", SURE  # it may be what they call their booking, so they are shown it
    if sure < SURE:
        return "", sure
    return AGENTS.get(label, label), sure
