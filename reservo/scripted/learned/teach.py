"""Learns the tables from the sentences: `python -m reservo.scripted.learned.teach [table…]`.

Each table is a logistic regression. It sees the cases in turn, and after each moves the weights
of that case's features away from its mistake. Whatever looks like chance is drawn from the case's
own text, so a new sentence leaves the others' turns as they were.
"""

import math
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import cast
from zlib import crc32

from reservo.language.consent import Action
from reservo.language.detect import detect_language
from reservo.language.text import word_set
from reservo.scripted.learned import features, weights
from reservo.scripted.learned.examples import FOLDER, WITH_ROLES, examples, labelled
from reservo.scripted.learned.guessing import JOINTS, around_a_cut, joints
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.spans import Setting, Spans, mentions_in

PASSES, STEP = 14, 1.5
KEPT = 0.55  # of a case's features at each look, so that no answer leans on one word
# These mean the same whatever came before, and so do the actions that say enough.
STANDALONE = word_set(
    "policy data outside about web statement rooms human help hello thanks bye me"
)
SAYS_ENOUGH = 7  # spans
REPLIES = {"yes": "yes", "no": "no", "object": "no"}
REPLIES |= dict.fromkeys(("cancel", "undo", "thanks", "bye", "chat"), "")  # these may be either
OPENERS = ("hola", "hi", "ok", "buenos días,", "thanks,", "hello!", "gracias.", "hey", "vale")

Case = tuple[list[str], str]


def label_cases() -> Iterator[Case]:
    """An opening message is seen twice: as written, and after some turn or some pleasantry."""
    states = sorted(path.stem for path in FOLDER.glob("*.txt"))
    for state, parts in examples():
        for label, text, _ in parts:
            spans = _spans(text)
            yield features.of_request(spans, state), label
            if state == "start" and (label in STANDALONE or len(spans) >= SAYS_ENOUGH):
                yield features.of_request(spans, _pick(states, text)), label
            elif state == "start" and label in WITH_ROLES:
                yield features.of_request(_spans(f"{_pick(OPENERS, text)} {text}"), state), label


def role_cases() -> Iterator[Case]:
    for state, parts in examples():
        for label, text, roles in (part for part in parts if part.label in WITH_ROLES):
            spans, so_far = _spans(text), dict[int, str]()
            for places in mentions_in(spans):
                role = roles[spans[places.start].tokens[-1].start]
                yield features.of_detail(spans, places, label, state, so_far), role
                so_far[places[-1]] = role


def cut_cases() -> Iterator[Case]:
    for state, parts in examples():
        spans, start = _spans(" ".join(part.text for part in parts)), 0
        ends = list(accumulate(len(part.text) + 1 for part in parts))
        for at in joints(spans):
            following = next((s for s in spans[at:] if s.kind not in JOINTS), spans[at])
            gap = range(spans[at - 1].tokens[0].end, following.tokens[0].start + 1)
            is_cut = any(end in gap for end in ends)
            yield around_a_cut(spans[start:at], spans[at:], state), "cut" if is_cut else "whole"
            start = at if is_cut else start


def reply_cases() -> Iterator[Case]:
    """Those of replies.txt, and the sentences whose label settles it."""
    lines = [(*label.split(), text) for label, text in labelled("replies")]
    for state, parts in examples():
        answers = {REPLIES.get(part.label, "neither") for part in parts}
        is_clear = len(answers) == 1 and all(answers) and not any("not" in p.roles for p in parts)
        if state.startswith("card_") and is_clear:
            lines.append((state.removeprefix("card_"), *answers, " ".join(p.text for p in parts)))
    for part in (parts[0] for state, parts in examples() if state == "start"):
        action = _pick(("book", "cancel", "book", "move", *[""] * 8), part.text)  # a third of them
        if action and (part.label not in REPLIES or (part.label, action) == ("cancel", "book")):
            lines.append((action, "neither", part.text))  # a change of subject is no refusal
    for action, answer, text in lines:
        yield features.of_reply(text, _spans(text), cast(Action, action)), answer


def topic_cases() -> Iterator[Case]:
    return ((features.of_topic(text), topic) for topic, text in labelled("topics"))


TABLES = {  # cuts need the labels
    "label": label_cases,
    "role": role_cases,
    "cut": cut_cases,
    "reply": reply_cases,
    "topic": topic_cases,
}


def learn(cases: list[Case]) -> dict[str, dict[str, float]]:
    chance, answers = random.Random(), sorted({answer for _, answer in cases})
    keys = [crc32(" ".join(found).encode()) for found, _ in cases]
    seen = Counter(feature for found, _ in cases for feature in found)
    table = {feature: [0.0] * len(answers) for feature, times in seen.items() if times > 1}
    surprise = dict.fromkeys(table, 0.1)  # a feature that has been corrected often moves less
    for turn in range(PASSES):
        seeds = (hash((key, turn)) for key in keys)
        for seed, (found, right) in sorted(zip(seeds, cases, strict=True)):
            chance.seed(seed)
            kept = [found[0], *(f for f in found[1:] if f in table and chance.random() < KEPT)]
            share = 1 / math.sqrt(len(found)) / KEPT
            columns = zip(*(table[feature] for feature in kept), strict=True)
            odds = [math.exp(sum(column) * share) for column in columns]
            total = sum(odds)
            errors = ((n, odd / total - (answers[n] == right)) for n, odd in enumerate(odds))
            mistakes = [(n, error) for n, error in errors if abs(error) > 0.02]
            size = sum(error**2 for _, error in mistakes)
            for feature in kept if mistakes else ():
                surprise[feature] += size
                row, step = table[feature], STEP / math.sqrt(surprise[feature])
                for n, error in mistakes:
                    row[n] -= step * error
    return {feature: dict(zip(answers, row, strict=True)) for feature, row in table.items()}


def save(name: str, table: dict[str, dict[str, float]]) -> None:
    """Weights are rounded to whole numbers, which leaves out most of them."""
    lines = []
    for feature, row in sorted(table.items()):
        cells = [f"{a} {round(w)}" for a, w in row.items() if round(w) or feature == weights.ALWAYS]
        lines += [f"{feature}\t{' '.join(cells)}\n"] if cells else []
    (weights.FOLDER / f"{name}.tsv").write_text("".join(lines), "utf-8", newline="\n")


def _pick(options: Sequence[str], text: str) -> str:
    return options[crc32(text.encode()) % len(options)]


def _spans(text: str) -> Spans:
    lang = detect_language(text, "es")
    return read_spans(text, Setting(("Focus", "Studio", "Boardroom"), ("basic", "pro"), lang))


if __name__ == "__main__":
    for name in sys.argv[1:] or TABLES:
        save(name, learn(list(TABLES[name]())))
        print(f"Learned {name}.tsv")
