"""What one request asks for: the classifier's guess, corrected by what it cannot know.

The guess stands only if it is sure enough. Otherwise the label is empty, and the member is asked.
"""

from collections.abc import Iterator
from dataclasses import replace

from reservo.scripted import learned, policy, sql
from reservo.scripted.booking.replies import action_of
from reservo.scripted.booking.talk import Talk
from reservo.scripted.learned.weights import ranking
from reservo.scripted.reading.roles import negated
from reservo.scripted.reading.spans import Spans, is_bare, mentions_in, phrase_around
from reservo.scripted.reading.vocabulary import VERBS, mentions

POLICY, SQL = "policy_agent", "sql_agent"
AGENTS = {"policy": POLICY, "data": SQL, "web": "web_agent"}
SMALL_TALK = ("wait", "human", "me", "bye", "thanks", "help", "hello", "chat", "yes")
LEAD_INS = ("courtesy", "greet", "comma", "stop")
OURS = ("room", "room_name", "booking", "id")
BOOKINGS = ("booking", "bookings", "meeting")
STANDING = ("mine", "have", "id", "it", "instead", "later", "earlier", "more", "less", "same")
REMOTE, SURE, LIKELY, FIRM = 0.1, 0.45, 0.75, 0.85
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
    for label, factor in list(_votes(talk, spans, text, odds)):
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
    if label in AGENTS and sure < LIKELY and odds["outside"] > 1 - FIRM and not kinds & {*OURS}:
        label, sure = "outside", sure + odds["outside"]
    if label == "outside" and kinds & {"cancel", "drop"} and kinds & {*BOOKINGS}:
        return "cancel", SURE  # it may be what they call their booking, so they are shown it
    if sure < SURE:
        return "", sure
    return AGENTS.get(label, label), sure


def _votes(
    talk: Talk, spans: Spans, text: str, odds: dict[str, float]
) -> Iterator[tuple[str, float]]:
    """Labels, each with how many times likelier it is than the examples make it."""
    if any(span.is_unknown and span.text in talk.in_policies for span in spans):
        yield "policy", 3  # a word of this space's own policies
    if talk.answered_by == POLICY and policy.follows_up(text):
        yield "policy", 3
    if talk.card and not talk.asked and not text[learned.LONGEST_GUESS :]:
        yes = learned.reply(text, action_of(talk.card), talk.setting)["yes"]
        yield "yes", 20 if yes > FIRM else 1  # "yes, that leaves time for the gym at 5"
    kinds, named = {span.kind for span in spans}, any(span.is_detail for span in spans)
    if "who" in kinds and not (named or kinds & {*OURS, "bookings", "booked", "have"}):
        yield "mine", 0.2
    if not (talk.is_open or kinds & {*VERBS, *BOOKINGS, *STANDING}):
        yield "move", 0.3  # the examples have far more such moves than people make
    if kinds >= {"cancel", "payment"}:
        yield "policy", 1000  # in much of Latin America, "cancelar" is also to pay
    if kinds & {"if", "si"} and kinds & {"give_up", "no_show"} and kinds & {"price", "charge"}:
        yield "policy", 50  # the price of not coming is no quote
    elif "charge" in kinds and text.endswith("?"):
        yield "policy", 3
    if kinds & {"keep", "drop"} and talk.card[1:] and len(mentions_in(spans)) == 1:
        yield "cancel", 1000  # one line less
    of_the_card = talk.card and not (named or kinds & {*BOOKINGS})  # "what is the total?"
    alone = replace(talk.turn, question=text)
    if REMOTE < odds["data"] < FIRM and not of_the_card and sql.reads_whole(alone):
        yield "data", 4
    rival = {"listed": "data", "data": "mine"}.get(talk.state, "")  # has not seen what was shown
    if odds.get(rival, 0) > REMOTE and not kinds & {"mine", "have"} and sql.leans_back(alone):
        yield rival, 0.02
    if talk.state == "data" and not (talk.is_open or kinds & {*VERBS, "mine"}):
        yield "move", 0.1
    first = next((span.kind for span in spans if span.kind not in LEAD_INS), "")
    is_theirs = kinds & {*OURS} and ("mine" in kinds or not talk.is_open)
    gives_up = "cancel" in kinds and (is_theirs or (talk.held and not talk.card))
    if gives_up and not kinds & {"not", "keep", "wavers", "if"}:
        yield "no", 0.1
    if first in ("book", "cancel", "move") and kinds & {*OURS}:
        yield first, 10  # an order
    if talk.state == "listed" and not kinds & {*VERBS, "not", "except"}:
        yield "cancel", 0.05  # "#20" only points at one
    if named and is_bare(spans) and talk.draft.intent in odds:
        awaited = talk.draft.intent in VERBS or talk.asked == "length"
        yield (talk.draft.intent, 8) if awaited else ("move", 0.1)  # what is open has first claim
    elif named and is_bare(spans) and talk.state == "start":
        yield "book", 6
    elif talk.asked == "which" and not kinds & VERBS.keys():
        yield talk.draft.intent, 4
    denied = {negated(spans, at) for at, span in enumerate(spans) if span.kind == "not"}
    verbs = {span for span in spans if span.kind in VERBS}
    unbooked = talk.draft.intent in ("book", "quote", "find") and "yes" not in kinds
    unbooked &= not any(span.is_detail and span.kind != "ordinal" for span in spans)
    last = max((at for at, span in enumerate(spans) if span.kind != "stop"), default=0)
    ending = spans[slice(*phrase_around(spans, last))]
    if ending != spans[: last + 1] and _wants_a_detail(ending):
        yield "no", 0.1  # "don't cancel it, I just need it at one"
    elif (verbs and verbs <= denied and not kinds & {"show", "free", "price"}) or (
        unbooked and mentions(text, "retracts")
    ):
        yield "no", 30


def _wants_a_detail(spans: Spans) -> bool:
    kinds = {span.kind for span in spans}
    asks = kinds & {"want", "instead", *VERBS} and not kinds & {"not", "keep"}
    return bool(asks) and any(span.is_detail for span in spans)
