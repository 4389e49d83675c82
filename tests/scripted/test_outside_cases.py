"""Sentences and dialogues from the folder that RESERVO_TEST_DATA names.

The rules have met these, so the floors guard against going back. They are not a measure.
"""

import os
import runpy
from collections import Counter
from pathlib import Path

import pytest

from reservo import Chat
from tests.language.cases import outside_cases
from tests.scripted.member import Run

pytestmark = pytest.mark.soak

HANDLED_RIGHTLY = {
    "out_of_scope": lambda run: not run.tools,
    "policy_question": lambda run: run.handoffs == ["policy_agent"] and not run.proposal,
    "book_request": lambda run: run.tools and not run.handoffs,
    "cancel_request": lambda run: (
        {"list_my_bookings", "cancel_booking"} & set(run.tools) and not run.handoffs
    ),
}


@pytest.mark.parametrize("label", HANDLED_RIGHTLY)
def test_outside_requests_are_handled_rightly(ana, label):
    cases = [case for case in outside_cases("intents.jsonl") if case["label"] == label]
    right = 0
    for case in cases:
        ana.chat.restart(lang=case["lang"])
        right += bool(HANDLED_RIGHTLY[label](Run(ana.chat.send(case["text"]))))
    assert right / len(cases) >= 0.9


def test_outside_dialogues_go_right(monkeypatch):
    cases = outside_cases("dialogues.jsonl")
    judge = runpy.run_path(Path(os.environ["RESERVO_TEST_DATA"], "cases", "judge.py"))["judge"]
    monkeypatch.setenv("RESERVO_TIMEZONE", "America/Bogota")
    verdicts = Counter()
    with Chat(now="2027-03-02T09:00") as chat:
        for case in cases:
            chat.restart(lang=case["lang"])
            events = [event for message in case["messages"] for event in chat.send(message)]
            verdicts[judge(case["expect"], [e.model_dump(mode="json") for e in events])] += 1
    assert verdicts["right"] >= 0.85 * len(cases)
    assert verdicts["wrong"] <= 0.01 * len(cases)
