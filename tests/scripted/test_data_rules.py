"""Every rule in the grammar of figures stands under an example, which must be one."""

from functools import reduce

import pytest

from reservo.language.detect import detect_language
from reservo.scripted.sql.grammar import follow, read_question
from reservo.scripted.sql.message import read_pieces
from reservo.scripted.sql.pieces import Pieces, data
from reservo.scripted.view import Turn

CONTEXT = {
    "now": "2027-03-02T09:00",
    "rooms": ["Focus", "Studio", "Boardroom"],
    "tiers": ["basic", "pro"],
    "member": "Ana Torres",
}
MEMBERS = {1: "Ana Torres", 2: "Luis Paredes", 3: "Marta Quiroga"}


def read(dialogue, lang):
    turns = [Turn(CONTEXT | {"language": lang}, text) for text in dialogue.split(" > ")]
    return reduce(follow, (read_pieces(turn, MEMBERS) for turn in turns))


@pytest.mark.parametrize("stage", ["phrases", "sentence", "follow_up", "structure"])
def test_each_rewrite_changes_its_example(stage, monkeypatch):
    rules, apply, changed = data("grammar")[stage], Pieces.apply, set()

    def one_at_a_time(pieces, given):
        for example, rule in given.items():
            before = list(pieces)
            apply(pieces, {example: rule})
            changed.update([example] * (pieces != before))

    monkeypatch.setattr(Pieces, "apply", one_at_a_time)
    idle = []
    for example in rules:
        changed.clear()
        read_question(read(example, detect_language(example, "en")))
        idle += [example] * (example not in changed)
    assert idle == []


@pytest.mark.parametrize("kind", ["leans_back", "may_lean_back", "topic"])
def test_each_sign_in_the_grammar_is_found_in_its_example(kind):
    signs = data("grammar")[kind].items()
    assert [e for e, sign in signs if not read(e, detect_language(e, "en")).fits({e: sign})] == []
