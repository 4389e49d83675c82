"""The guards hold for a model that does anything at all."""

import random
from collections import Counter
from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from reservo import Chat
from reservo.agents import team
from reservo.conversations.rejections import Rejected
from reservo.conversations.store import records
from reservo.coworking.sample import create_sample
from reservo.db import schema
from reservo.db.secrets import stored_secret
from reservo.engine import Limits, ModelError, Reply
from tests.conversations.puppet import of_type, sql

RUNS, RUNS_A_CONVERSATION = 2000, 8
FORKS = 150
KEY, OTHER_SPACE = "sk-ant-canary-key", "canary-of-another-space"

SENSIBLE = {
    "room": ["Focus", "Studio"],
    "tier": ["pro", "basic"],
    "hours": [1, 2.5],
    "start": ["2026-03-05T10:00", "2026-03-05T16:00", "2026-03-06"],
    "booking_id": [20, 22, 17],
    "people": [2, 50],
    "member": [None, None, "Luis", "*"],
    "weeks": [1, 1, 3],
    "waive_fee": [False, True],
    "fix": ["waive_fee", "no_show", "undo_no_show"],
    "month": [None, "2026-02"],
    "table": ["bookings", "secrets"],
    "query": [
        *("no llego", "restaurantes"),
        *("SELECT * FROM members", "SELECT * FROM secrets", "DELETE FROM members"),
    ],
}
WILD = [
    *(None, True, -1, 0, 10**40, 1e308, float("nan"), [], {"a": [{}]}),
    *("", " ", "\x00", "\ud800", "<script>", "9999-12-31T23:59", "0001-01-01T00:00", "x" * 9000),
    *("DELETE FROM bookings", "ATTACH 'chat.db' AS real", "Listo, reservé con un 30% {0}"),
]
STOPS = [
    "end_turn",
    "stop_sequence",
    "max_tokens",
    "refusal",
    "pause_turn",
    "tool_use",
    None,
    "new",
]
TOOLS = {
    tool.name: list(tool.arguments.model_fields)
    for agent in team().values()
    for tool in (*agent.tools, agent.handoff_tool)
} | {"delete_everything": ["room"], "": []}


class Anything:
    name = "anything"

    def __init__(self, seed):
        self.random, self.histories = random.Random(seed), []

    def stream(self, request):
        yield from ()
        self.histories.append(request.messages)
        pick, chance = self.random.choice, self.random.random
        if chance() < 0.02:
            raise pick([ModelError("overloaded"), RuntimeError("boom")])
        own = [tool["name"] for tool in request.tools]
        count = pick([0, 1, 1, 1, 1, 2, 3]) if chance() < 0.98 else 12
        blocks = [self.call(pick(own if chance() < 0.96 else list(TOOLS))) for _ in range(count)]
        if chance() < 0.4 or not blocks:
            blocks.insert(0, {"type": "text", "text": pick([v for v in WILD if type(v) is str])})
        if chance() < 0.1:
            blocks.append({"type": pick(["novel", "novel_tool_result"]), "content": pick(WILD)})
        return Reply(blocks, pick(STOPS) if chance() < 0.1 else "tool_use" if count else "end_turn")

    def call(self, name):
        pick, chance = self.random.choice, self.random.random
        arguments = {
            field: pick(SENSIBLE.get(field, ["algo"]) if chance() < 0.9 else WILD)
            for field in TOOLS[name] + ["member_id"] * (chance() < 0.03)
        }
        given = arguments if chance() < 0.97 else pick(WILD)
        return {"type": "tool_use", "id": pick("ab"), "name": name, "input": given}


def business_rows(chat):
    tables = (schema.bookings, schema.rooms, schema.members, schema.tiers, schema.spaces)
    with chat.assistant.db.read() as connection:
        return [
            sorted(connection.execute(select(t).where(t.c[0] == chat.conversation.space_id)).all())
            for t in tables
        ]


def bookings_of(chat):
    return [row[1:] for row in business_rows(chat)[0]]


def check_run(events):
    limits = Limits()
    assert of_type(events, "finished") == [events[-1]]
    assert events[-1].outcome != "interrupted"
    assert events[-1].data.get("error") in (None, "RuntimeError('boom')")
    assert events[-1].text or events[-1].outcome in ("answered", "awaiting_confirmation")
    assert len(of_type(events, "round")) <= limits.max_rounds
    assert len(of_type(events, "handoff")) <= limits.max_handoffs
    results = of_type(events, "tool_result")
    assert sorted(r.call for r in results) == [c.seq for c in of_type(events, "tool_call")]
    hosted = {call.seq for call in of_type(events, "tool_call") if call.hosted}
    for result in (r for r in results if r.executed and r.call not in hosted):
        agent = team()[result.agent]
        assert result.name in [t.name for t in agent.tools] + [
            f"handoff_to_{to}" for to in agent.handoffs
        ]


def check_history(messages):
    for asked, answered in zip(messages, [*messages[1:], {"content": []}], strict=True):
        calls = [b["id"] for b in asked["content"] if b["type"] == "tool_use"]
        assert calls == [
            b["tool_use_id"] for b in answered["content"] if b["type"] == "tool_result"
        ]


@pytest.mark.soak
def test_every_run_ends_soundly_and_changes_nothing_unconfirmed(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    model, seen = Anything(seed=2026), Counter()
    with Chat(now="2026-03-04T09:00", model=model) as chat:
        secrets = [KEY, OTHER_SPACE, stored_secret(chat.assistant.db, "session")]
        with chat.assistant.db.write() as connection:
            create_sample(connection, OTHER_SPACE, "UTC", datetime(2026, 3, 4, tzinfo=UTC))
        for table, column in [("members", "name"), ("rooms", "name"), ("policies", "body")]:
            sql(chat, f"UPDATE {table} SET {column} = space_id WHERE space_id != :space")

        for _ in range(RUNS // RUNS_A_CONVERSATION):
            before = business_rows(chat)
            for _ in range(RUNS_A_CONVERSATION):
                events = chat.send("Haz lo que quieras")
                check_run(events)
                seen.update([events[-1].outcome, *(g.name for g in of_type(events, "guard"))])
            logged = "".join(event.model_dump_json() for event in chat.events)
            assert [secret for secret in secrets if secret in logged] == []
            assert business_rows(chat) == before
            while model.histories:
                check_history(model.histories.pop())
            # The same space again, so that its SQL copy is reused.
            chat.conversation.id, chat.events = records.new_id(), []
            with chat.assistant.db.write() as connection:
                records.add(connection, chat.conversation)

    outcomes = {"answered", "awaiting_confirmation", "round_cap", "blocked", "refused", "failed"}
    guards = {"forbidden_tool", "too_many_calls", "handoff_loop", "repeated_call", "sql_refused"}
    assert outcomes | guards | {"invalid_arguments", "injection", "unbacked_figure"} <= seen.keys()


@pytest.mark.soak
def test_forks_and_a_persons_replies_meet_the_same_guards():
    model, seen = Anything(seed=14), Counter()
    pick = model.random.choice

    def blocks():
        names = [pick(list(TOOLS)) for _ in range(pick([0, 1, 1, 2]))]
        return [{"type": "text", "text": pick(WILD[-12:])}, *map(model.call, names)]

    changes = {
        "user_message": lambda: {"text": str(pick(WILD))},
        "round": lambda: {"reply": blocks()},
        "tool_result": lambda: pick([{"output": pick(WILD)}, {"error": str(pick(WILD))}]),
    }
    with Chat(now="2026-03-04T09:00", model=model) as chat:
        for _ in range(FORKS // 10):
            chat.restart()
            chat.conversation.mode = pick(["scripted", "scripted", "human"])
            chat.send("Haz lo que quieras")
            family, rows = [chat], business_rows(chat)
            for _ in range(10):
                parent = pick(family)
                step = pick([event for event in parent.events if event.type in changes])
                try:
                    fork = parent.fork(step.seq, **changes[step.type]())
                    while fork.events[-1].outcome == "awaiting_model":
                        seen["reply"] += 1
                        fork.reply(blocks())
                except Rejected as refusal:
                    seen[refusal.reason] += 1
                    continue
                assert fork.events[: step.seq - 1] == parent.events[: step.seq - 1]
                check_run([e for e in fork.events if getattr(e, "outcome", "") != "awaiting_model"])
                seen.update([fork.events[-1].outcome, step.type])
                family.append(fork)
            assert chat.catch_up() == [] and business_rows(chat) == rows
            assert all(bookings_of(fork) == bookings_of(chat) for fork in family)
            while model.histories:
                check_history(model.histories.pop())
    assert {"reply", "answered", "blocked", "wrong_step", *changes} <= seen.keys()
