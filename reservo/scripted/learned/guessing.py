"""Asks the classifiers. `state` is what the assistant has just done, such as "quoted"."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from reservo.language.consent import Action
from reservo.pausing import pausing
from reservo.scripted.learned import features
from reservo.scripted.learned.weights import Ranking, rank, ranking
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.spans import DAYS, Setting, Spans, is_bare, mentions_in

JOINTS = ("comma", "and", "but", "also")
MOST_JOINTS = 12
LONGEST_GUESS = 300  # characters
SURE_OF_A_CUT = 0.55


def guess(text: str) -> str:
    """The likeliest label of a text by itself."""
    return labels(read_spans(text[:LONGEST_GUESS], Setting()), "start")[0][0]


@lru_cache(maxsize=256)
def reply(text: str, action: Action, setting: Setting) -> dict[str, float]:
    """How likely it is to say "yes" to a card, "no" or "neither"."""
    return dict(rank("reply", features.of_reply(text, read_spans(text, setting), action)))


def topic(text: str, among: Collection[str]) -> tuple[str, float]:
    """What a question about the house rules, or about the assistant, is about."""
    odds = {name: sure for name, sure in _topics(text[-LONGEST_GUESS:]) if name in among}
    return ranking(odds)[0]


@lru_cache(maxsize=256)
def _topics(text: str) -> Ranking:
    return rank("topic", features.of_topic(text))


@lru_cache(maxsize=512)
def labels(spans: Spans, state: str) -> Ranking:
    return rank("label", features.of_request(spans, state))


@lru_cache(maxsize=512)
def cut(spans: Spans, state: str) -> tuple[Spans, ...]:
    """The message's separate requests."""
    pieces, start = list[Spans](), 0
    for at in pausing(list(joints(spans))[:MOST_JOINTS]):
        ranked = rank("cut", around_a_cut(spans[start:at], spans[at:], state))
        names_one = any(s.shape in (*DAYS, "id", "room_name") for s in spans[at:])  # to move too
        moves = names_one and labels(spans[start:at], state)[0][0] == "move"
        goes_on = is_bare(spans[at:]) and not moves
        orders = {spans[start].kind, spans[at].kind} & {"book", "cancel", "drop", "move"}
        is_a_list = (
            len(orders) == 2 and spans[at - 1].kind == "stop" and mentions_in(spans[start:at])
        )
        if is_a_list or (dict(ranked)["cut"] > SURE_OF_A_CUT and not goes_on):
            pieces, start = [*pieces, spans[start:at]], at
    return (*pieces, spans[start:])


def joints(spans: Spans) -> Iterator[int]:
    """The places where a request could start."""
    for at in range(1, len(spans)):
        last, this = spans[at - 1].kind, spans[at].kind
        if this != "stop" and last not in JOINTS and (last == "stop" or this in (*JOINTS, "if")):
            yield at


def around_a_cut(left: Spans, right: Spans, state: str) -> list[str]:
    return features.of_cut(left, right, (labels(s, state) for s in (left, right, left + right)))


def roles(spans: Spans, label: str, state: str) -> dict[range, Ranking]:
    """The roles that each detail may have, by its places."""
    found: dict[range, Ranking] = {}
    for places in pausing(mentions_in(spans)):
        so_far = {earlier[-1]: ranked[0][0] for earlier, ranked in found.items()}
        ranked = rank("role", features.of_detail(spans, places, label, state, so_far))
        found[places] = ranking(
            {r: p * features.may_have(spans, places, label, r) for r, p in ranked}
        )
    return found
