from dataclasses import replace

from reservo.engine import Reply
from reservo.engine.closing import closing_events
from reservo.engine.events import Finished, Guard, Round, Text, Usage, UserMessage, parse_event
from reservo.engine.history import messages_sent
from reservo.engine.log import Log, only
from tests.engine.toys import (
    AGENTS,
    ask,
    assert_well_formed,
    ending,
    guards,
    handoff,
    play,
    say,
    use,
)

THOUGHT = {"type": "thinking", "thinking": "Hm.", "signature": "s"}
SEARCH = [
    {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "desks"}},
    {"type": "web_search_tool_result", "tool_use_id": "s1", "content": [{"url": "u"}]},
]


def busy_run():
    log = Log()
    log.add(UserMessage(text="Hello"))
    return play(
        ask(THOUGHT, *say("One moment.").content, use("propose", room="C"), use("refuse")),
        ask(use("propose", room="A"), use("propose", room="B"), handoff("outside"), use("echo")),
        Reply(SEARCH, "pause_turn"),
        ask(*SEARCH, use("look")),
        say(),
        log=log,
    )


def test_a_log_cut_at_any_point_closes_into_one_that_can_go_on():
    events = busy_run().log.events
    for cut in range(1, len(events)):
        log = Log(events[:cut])
        list(closing_events(log, Finished(outcome="interrupted")))
        assert_well_formed(log)
        assert ending(play(say(), log=Log(log.events))) == ("answered", "")


def test_stored_events_rebuild_exactly_what_each_round_was_sent():
    run = busy_run()
    stored = [parse_event(event.model_dump_json()) for event in run.log.events]
    assert len({event.type for event in stored}) == 11
    rebuilt = [messages_sent(stored, round_) for round_ in only(Round, stored)]
    sent = [(request.system, request.tools, request.messages) for request in run.model.requests]
    assert [(prompt.system, prompt.tools, messages) for prompt, messages in rebuilt] == sent


def test_thinking_is_kept_until_the_prompt_changes_and_then_dropped_for_good():
    run = play(Reply([THOUGHT, *say().content], "end_turn"))
    changed = AGENTS | {"front": replace(AGENTS["front"], prompt="Greet warmly.")}
    seen = []
    for agents in (AGENTS, changed, changed, AGENTS):
        run = play(say(), agents=agents, log=Log(run.log.events))
        seen.append((THOUGHT in run.model.requests[0].messages[1]["content"], guards(run)))
    assert seen == [
        (True, []),
        (False, ["prompt_changed"]),
        (False, []),
        (False, ["prompt_changed"]),
    ]


def test_a_change_of_model_alone_is_told_apart():
    def noted(first, agents):
        run = play(first)
        only(Round, run.log.events)[0].prompt.model = "another"
        run = play(say(), agents=agents, log=Log(run.log.events))
        return [(guard.name, guard.data) for guard in only(Guard, run.log.events)]

    changed = AGENTS | {"front": replace(AGENTS["front"], prompt="Greet warmly.")}
    assert noted(say(), AGENTS) == [("prompt_changed", {"only_model": True})]
    assert noted(say(), changed) == [("prompt_changed", {})]
    assert noted(Reply([THOUGHT, *say().content], "end_turn"), AGENTS) == [("prompt_changed", {})]


def test_adjacent_text_blocks_make_one_event():
    run = play(Reply([*say("It is ").content, *say("free.").content], "end_turn"))
    assert [text.text for text in only(Text, run.log.events)] == ["It is free."]


def test_the_briefing_rides_in_the_user_turn():
    [request] = play(say(), briefing=lambda agent: "Today is Monday.").model.requests
    assert request.system == "Greet."
    assert [b["text"] for b in request.messages[0]["content"]] == ["Today is Monday.", "Hello"]


def test_usage_adds_up_over_a_run_including_a_failed_reply():
    usage = Usage(input_tokens=10, cost_usd=0.5)
    run = play(replace(ask(use("refuse")), usage=usage), Reply([], "max_tokens", usage))
    assert run.log.events[-1].usage == Usage(input_tokens=20, cost_usd=1)
