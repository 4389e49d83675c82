import threading

import pytest

from reservo.engine import ModelError, Reply
from reservo.engine.events import Message, Round, ToolCall, ToolResult
from reservo.engine.log import Log, only
from tests.engine.toys import PATIENCE, ask, ending, guards, handoff, outputs, play, say, use

BORROWS = ask(use("act", name="mark"), use("look"))


def test_another_agents_tool_stops_the_run_before_any_call_of_the_round():
    marks = []
    run = play(BORROWS, context={"mark": lambda: marks.append(1)})
    assert (ending(run), marks) == (("blocked", "forbidden_tool"), [])
    assert run.log.events[-1].data["undone"] == ["act", "look"]
    assert [result.executed for result in only(ToolResult, run.log.events)] == [False, False]
    assert ending(play(say(), log=Log(run.log.events))) == ("answered", "")


def test_a_forbidden_tool_can_be_refused_while_the_rest_go_on():
    run = play(BORROWS, say(), context={"mark": lambda: 1}, limits={"unknown_tool": "refuse"})
    assert outputs(run) == [1, {"error": "Tool not allowed: look"}]
    assert (guards(run), ending(run)) == (["tool_refused"], ("answered", ""))


def test_a_forbidden_tool_can_crash_as_in_an_unguarded_loop():
    run = play(BORROWS, limits={"unknown_tool": "crash"})
    assert ending(run) == ("failed", "crashed")
    assert run.log.events[-1].data == {"error": "KeyError('look')"}


def test_the_round_cap_counts_across_agents():
    replies = ask(use("echo", text="a")), ask(handoff("outside")), ask(use("look")), say()
    run = play(*replies, limits={"max_rounds": 3})
    rounds = [(r.agent, r.number) for r in only(Round, run.log.events)]
    assert rounds == [("front", 1), ("front", 2), ("outside", 3)]
    assert ending(run) == ("round_cap", "round_cap")
    assert ending(play(*replies, limits={"max_rounds": 4})) == ("answered", "")


def test_an_agent_has_its_own_share_of_rounds():
    run = play(ask(handoff("back")), ask(use("look")), ask(use("look")), say())
    assert ending(run) == ("round_cap", "round_cap")
    assert (len(run.model.requests), run.log.events[-1].data) == (3, {"cap": 2})


def test_paused_turns_count_as_rounds():
    run = play(*[Reply(say().content, "pause_turn")] * 5, limits={"max_rounds": 2})
    assert (ending(run)[0], len(run.model.requests)) == ("round_cap", 2)


@pytest.mark.parametrize(("count", "reason"), [(3, ""), (4, "too_many_calls")])
def test_calls_per_round_are_limited(count, reason):
    calls = ask(*(use("echo", text=str(n)) for n in range(count)))
    assert ending(play(calls, say(), limits={"max_calls": 3}))[1] == reason


def test_an_identical_call_runs_twice_a_run_unless_the_limit_is_lifted():
    again = ask(use("echo", text="a"))
    run = play(again, again, again)
    assert ending(run) == ("blocked", "repeated_call")
    assert [result.executed for result in only(ToolResult, run.log.events)] == [True, True, False]
    assert ending(play(again, say(), log=Log(run.log.events))) == ("answered", "")
    assert ending(play(*[again] * 5, say(), limits={"max_repeats": None})) == ("answered", "")


def test_wall_time_ends_a_run_that_waits_on_a_tool_or_on_the_model(hang):
    for reply in (ask(use("act", name="hang")), lambda request: request.wait(PATIENCE)):
        run = play(reply, context={"hang": hang}, limits={"run_seconds": 0.05})
        assert ending(run) == ("budget", "time_limit")


@pytest.mark.parametrize("tool_errors", ["report", "crash"])
def test_stop_ends_a_run_in_the_middle_of_a_call(hang, tool_errors):
    stop = threading.Event()
    context = {"hang": lambda: (stop.set(), hang())}
    limits = {"tool_errors": tool_errors}
    run = play(ask(use("act", name="hang")), context=context, stop=stop, limits=limits)
    assert (ending(run), guards(run)) == (("stopped", "stopped"), [])
    assert outputs(run) == [{"error": "The run was stopped."}]


def overloaded(request):
    raise ModelError("overloaded")


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (Reply([use("echo", text="a")], "max_tokens"), ("failed", "truncated")),
        (Reply(say().content, "refusal"), ("refused", "refusal")),
        (Reply(say().content, "tool_use"), ("failed", "bad_reply")),
        (Reply(say().content, None), ("failed", "bad_reply")),
        (say(" "), ("failed", "empty_reply")),
        (overloaded, ("failed", "overloaded")),
    ],
)
def test_a_failed_reply_calls_nothing_and_enters_no_history(reply, expected):
    run = play(reply)
    assert (ending(run), guards(run)) == (expected, [expected[1]])
    assert only(ToolCall, run.log.events) == []
    assert [message.role for message in only(Message, run.log.events)] == ["user"]
