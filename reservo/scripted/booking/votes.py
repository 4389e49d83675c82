"""What the label classifier cannot know. A vote says how many times likelier a label is than the
examples make it."""

from collections.abc import Iterator
from dataclasses import replace

from reservo.scripted import learned, policy, sql
from reservo.scripted.booking.replies import action_of
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.roles import negated
from reservo.scripted.reading.spans import SIZES, Spans, is_bare, mentions_in, phrase_around
from reservo.scripted.reading.vocabulary import VERBS, mentions

LEAD_INS = ("courtesy", "greet", "comma", "stop")
OURS = {"room", "room_name", "booking", "id"}
BOOKINGS = {"booking", "bookings", "meeting"}
STANDING = {"mine", "have", "id", "it", "instead", "later", "earlier", "more", "less", "same"}
# In each state, the label whose agent has not seen what a follow-up points back to.
UNAWARE = {"listed": "data", "policy": "data", "data": "mine"}
REMOTE, FIRM = 0.1, 0.85

Votes = Iterator[tuple[str, float]]


def votes(talk: Talk, spans: Spans, text: str, odds: dict[str, float]) -> Votes:
    kinds = {span.kind for span in spans}
    yield from _on_policies(talk, spans, text, kinds)
    yield from _on_figures(talk, spans, text, kinds, odds)
    yield from _on_actions(talk, spans, kinds)
    yield from _on_yes_and_no(talk, spans, text, kinds)
    if _is_named(spans) and is_bare(spans) and talk.draft.intent in odds:
        awaited = talk.draft.intent in VERBS or talk.asked == "length"
        yield (talk.draft.intent, 8) if awaited else ("move", 0.1)  # what is open has first claim
    elif _is_named(spans) and is_bare(spans) and talk.state == "start":
        yield "book", 6


def _on_policies(talk: Talk, spans: Spans, text: str, kinds: set[str]) -> Votes:
    if any(span.is_unknown and span.text in talk.in_policies for span in spans):
        yield "policy", 3  # a word of this space's own policies
    if talk.answered_by == "policy_agent":
        if policy.follows_up(text):
            yield "policy", 3
        if talk.held and _is_named(spans) and is_bare(spans):
            yield "policy", 50  # "and Monday's?"
    if kinds >= {"cancel", "payment"}:
        yield "policy", 1000  # in much of Latin America, "cancelar" is also to pay
    if kinds & {"if", "si"} and kinds & {"give_up", "no_show"} and kinds & {"price", "charge"}:
        yield "policy", 50  # the price of not coming is no quote
    elif "charge" in kinds and text.endswith("?"):
        yield "policy", 3


def _on_figures(
    talk: Talk, spans: Spans, text: str, kinds: set[str], odds: dict[str, float]
) -> Votes:
    named, alone = _is_named(spans), replace(talk.turn, question=text)
    if talk.card and kinds & {*SIZES}:
        yield "mine", 0.1  # "is that the cheapest?" is about the other rooms too
    of_the_card = talk.card and not (named or kinds & BOOKINGS)  # "what is the total?"
    if REMOTE < odds["data"] < FIRM and not of_the_card and sql.reads_whole(alone):
        yield "data", 4
    rival = UNAWARE.get(talk.state, "")
    if odds.get(rival, 0) > REMOTE and not kinds & {"mine", "have"} and sql.leans_back(alone):
        yield rival, 0.002


def _on_actions(talk: Talk, spans: Spans, kinds: set[str]) -> Votes:
    first = next((span.kind for span in spans if span.kind not in LEAD_INS), "")
    if first in ("book", "cancel", "move") and kinds & OURS and "undo" not in kinds:
        yield first, 10  # an order
    if kinds >= {"wavers", "cancel"} and _is_named(spans):
        yield "cancel", 4  # which shows that booking, and asks
    if talk.card and _is_named(spans):
        yield "outside", 0.3  # "I have the dentist on Friday" may be an objection
    if "price" in kinds and not (talk.is_open or "book" in kinds):
        yield "book", 0.2
    if not (talk.is_open or kinds & {*VERBS, *BOOKINGS, *STANDING}):
        yield "move", 0.3  # the examples have far more such moves than people make
    is_elsewhere = talk.state == "asked_book" or (talk.state == "data" and not talk.is_open)
    if is_elsewhere and not kinds & {*VERBS, "mine", "id"}:
        yield "move", 0.1
    if kinds & {"keep", "drop"} and talk.card[1:] and len(mentions_in(spans)) == 1:
        yield "cancel", 1000  # one line less
    if talk.state == "listed" and not kinds & {*VERBS, "not", "except"}:
        yield "cancel", 0.05  # "#20" only points at one


def _on_yes_and_no(talk: Talk, spans: Spans, text: str, kinds: set[str]) -> Votes:
    if talk.card and not (talk.asked or text[learned.LONGEST_GUESS :]):
        yes = learned.reply(text, action_of(talk.card), talk.setting)["yes"]
        yield "yes", 20 if yes > FIRM else 1  # "yes, that leaves time for the gym at 5"
    is_theirs = kinds & OURS and ("mine" in kinds or not talk.is_open)
    stands = is_theirs or ((talk.held or talk.state == "done") and not talk.card)
    if "cancel" in kinds and stands and not kinds & {"not", "keep", "wavers", "if"}:
        yield "no", 0.1  # giving up a booking is never met with "all right"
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


def _is_named(spans: Spans) -> bool:
    return any(span.is_detail for span in spans)


def _wants_a_detail(spans: Spans) -> bool:
    kinds = {span.kind for span in spans}
    asks = kinds & {"want", "instead", *VERBS} and not kinds & {"not", "keep"}
    return bool(asks) and _is_named(spans)
