"""What one request asks for: the classifier's guess, corrected by what it cannot know.

The guess stands only if it is sure enough. Otherwise the label is empty, and the member is asked.
"""

from collections.abc import Iterator
from dataclasses import replace

from reservo.scripted import about, learned, sql
from reservo.scripted.booking.talk import Talk
from reservo.scripted.learned.weights import ranking
from reservo.scripted.reading.roles import negated
from reservo.scripted.reading.spans import Spans, is_bare
from reservo.scripted.reading.vocabulary import VERBS, mentions

POLICY, SQL = "policy_agent", "sql_agent"
AGENTS = {"policy": POLICY, "data": SQL, "web": "web_agent"}
SMALL_TALK = ("wait", "human", "me", "bye", "thanks", "help", "hello", "chat", "yes")
QUESTIONS = ("quote", "rooms", "mine", "find", "statement", "policy", "outside", "data")
PLEASANTRIES = {"greet": "hello", "thank": "thanks", "bye": "bye"}
LEAD_INS = ("courtesy", "greet", "comma", "stop")
OURS = ("room", "room_name", "booking", "id")
NO_CHANGE = ("word", "price", "charge", "seats", "what", "may")
BOOKINGS = ("booking", "bookings", "meeting")
LONGEST_FIGURE = 400  # characters of a question that the grammar is asked about
REMOTE, SURE, FIRM = 0.0003, 0.45, 0.85
# Labels that come to much the same, so that a doubt between them is none.
ALIKE = (SMALL_TALK, ("book", "repeat"), ("cancel", "finish", "undo"), ("about", "help"))


def label_of(talk: Talk, spans: Spans, text: str) -> tuple[str, float]:
    """A label or an agent's name, and how sure it is."""
    odds = dict(learned.labels(spans, talk.state))
    for label, factor in list(_votes(talk, spans, text, odds)):
        odds[label] *= factor
    ranked = ranking(odds)
    (label, sure), odds, groups = ranked[0], dict(ranked), list(ALIKE)
    if talk.state.endswith("_book") or talk.state == "declined":
        groups.append(("book", "repeat", "move"))
    elif talk.state.endswith(("_move", "_cancel")) and label in ("book", "move") and sure < FIRM:
        label, groups = "move", [("book", "move")]  # another time, for the booking spoken of
    sure = max([sure, *(sum(map(odds.__getitem__, group)) for group in groups if label in group)])
    kinds = {span.kind for span in spans}
    if label in AGENTS and sure < FIRM and odds["outside"] > 1 - FIRM and not kinds & {*OURS}:
        label, sure = "outside", sure + odds["outside"]
    if label == "outside" and kinds & {"cancel", "drop"} and kinds & {*BOOKINGS}:
        return "cancel", SURE  # it may be what they call their booking, so they are shown it
    if sure < SURE or (label == "about" and not about.knows(text)):
        return "", sure
    return AGENTS.get(label, label), sure


def _votes(
    talk: Talk, spans: Spans, text: str, odds: dict[str, float]
) -> Iterator[tuple[str, float]]:
    """Labels, each with how many times likelier it is than the examples make it."""
    if any(span.is_unknown and span.text in talk.in_policies for span in spans):
        yield "policy", 3  # a word of this space's own policies
    kinds, named = {span.kind for span in spans}, any(span.is_detail for span in spans)
    if kinds >= {"cancel", "payment"}:
        yield "policy", 1000  # in much of Latin America, "cancelar" is also to pay
    if kinds & {"if", "si"} and kinds & {"give_up", "no_show"} and kinds & {"price", "charge"}:
        yield "policy", 50  # the price of not coming is no quote
    if kinds <= {*PLEASANTRIES, *LEAD_INS, "yes"}:
        yield from ((PLEASANTRIES[kind], 50) for kind in kinds & PLEASANTRIES.keys())
    if named and "keep" in kinds and talk.card[1:]:
        yield "cancel", 50  # one line less
    asks = sum(map(odds.__getitem__, QUESTIONS)) > 1 - FIRM and REMOTE < odds["data"] < 1 - REMOTE
    turn = replace(talk.turn, question=text)
    if asks and len(text) <= LONGEST_FIGURE and sql.asks_for_figures(turn):
        yield "data", 20 if odds["quote"] > SURE else 500  # the grammar knows more words for them
    first = next((span.kind for span in spans if span.kind not in LEAD_INS), "")
    if first in ("book", "cancel", "move") and kinds & {*OURS}:
        yield first, 10  # an order
    awaited = talk.draft.intent in VERBS or talk.asked == "length"
    if awaited and talk.draft.intent in odds and named and is_bare(spans):
        yield talk.draft.intent, 8  # what is open has first claim
    if talk.state == "card_book" and kinds & {"people", "cheapest"} and not kinds & {*NO_CHANGE}:
        yield "book", 100  # the card would no longer do
    if talk.draft.intent in ("book", "quote", "find") and not named and mentions(text, "retracts"):
        yield "no", 50
    denied = {negated(spans, at) for at, span in enumerate(spans) if span.kind == "not"}
    verbs = {span for span in spans if span.kind in VERBS}
    for label in {VERBS[s.kind] for s in verbs & denied} - {VERBS[s.kind] for s in verbs - denied}:
        yield label, 0.05
