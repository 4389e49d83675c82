"""One round: a model call, and the events that its reply becomes."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import groupby

from reservo.engine.agent import Agent
from reservo.engine.events import (
    Citation,
    Finished,
    Guard,
    Json,
    Message,
    Round,
    Text,
    ToolCall,
    ToolResult,
)
from reservo.engine.guards import flag_injection
from reservo.engine.handoff import waiting_handoffs
from reservo.engine.history import THINKING, current_prompt, messages_sent
from reservo.engine.hosted import hosted_call
from reservo.engine.injection import screen
from reservo.engine.log import only, open_proposal
from reservo.engine.model import Reply, Request
from reservo.engine.run import Run, Steps
from reservo.engine.storable import json_bytes, storable

ANSWERS = ("end_turn", "stop_sequence")
FAILURES = {
    "refusal": "refusal",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "context_full",
}


def ask_model(run: Run, agent: Agent, number: int) -> Steps[Reply]:
    if not any(round_.number == number for round_ in only(Round, run.log.this_round)):
        yield from _open_round(run, agent, number)
    if logged := only(Message, run.log.this_round):
        return Reply(logged[0].content, logged[0].stop_reason)
    if supplied := run.take_supplied(Reply):
        return replace(supplied, edited=True)
    prompt, messages = messages_sent(run.log.events, only(Round, run.log.this_round)[0])
    request = Request(agent.name, prompt.system, prompt.tools, messages, run.deadline, run.stop)
    with closing(run.model.stream(request)) as stream:
        while True:
            try:
                step = next(stream)
            except StopIteration as end:
                reply: Reply = end.value
                return reply
            yield run.log.add(step) if isinstance(step, Guard) else step


def record_reply(run: Run, agent: Agent, reply: Reply) -> Steps[list[ToolCall]]:
    """Log a reply and return its calls. A failed reply enters no history and calls nothing:
    input cut off at max_tokens can parse as a plausible call."""
    content, log = _usable_blocks(reply), run.log
    if content and not only(Message, log.this_round):
        message = Message(agent=agent.name, role="assistant", content=content, usage=reply.usage)
        message.stop_reason, message.edited = reply.stop_reason, reply.edited
        yield log.add(message)
    logged = sum(isinstance(event, Text | ToolCall | ToolResult) for event in log.this_round)
    for event in list(_parts(run, agent, content))[logged:]:
        if isinstance(event, Text):
            yield from flag_injection(run, agent, screen([c.quote for c in event.citations])[1])
            warnings = run.check_answer(log.add(event), log.events)
            yield event
            yield from map(log.add, warnings)
        elif isinstance(event, ToolResult):
            event.call = only(ToolCall, log.this_round)[-1].seq
            yield log.add(event)
            yield from flag_injection(run, agent, screen(event.output)[1])
        else:
            yield log.add(event)
    return [call for call in only(ToolCall, log.this_round) if not call.hosted]


def conclude(run: Run, agent: Agent, reply: Reply) -> Steps[Finished | None]:
    """How a run ends when a reply asks for no tool. It doesn't, while a handoff waits its turn."""
    reason = FAILURES.get(reply.stop_reason or "", "bad_reply")
    unlogged = None if _usable_blocks(reply) else reply.usage
    if reply.stop_reason in ANSWERS:
        proposal = open_proposal(run.log.this_turn)
        if waiting_handoffs(run):
            return None
        if proposal or only(Text, run.log.this_round):
            outcome = "awaiting_confirmation" if proposal else "answered"
            return Finished.model_validate({"outcome": outcome, "usage": unlogged})
        reason = "empty_reply"
    data = {"stop_reason": storable(reply.stop_reason)}
    yield run.log.add(Guard(name=reason, agent=agent.name, data=data, usage=unlogged))
    return Finished(
        outcome="refused" if reason == "refusal" else "failed", reason=reason, data=data
    )


def _open_round(run: Run, agent: Agent, number: int) -> Steps[None]:
    prompt = current_prompt(run, agent)
    stored = [r for r in only(Round, run.log.events) if r.agent == agent.name and r.prompt]
    last = stored[-1] if stored else None
    unchanged = last is not None and last.prompt == prompt
    if last and last.prompt and not unchanged and last.prompt.since == prompt.since:
        same = (last.prompt.system, last.prompt.tools) == (prompt.system, prompt.tools)
        data = {"only_model": True} if same and not _has_thought(run, agent, last.seq) else {}
        yield run.log.add(Guard(name="prompt_changed", agent=agent.name, data=data))
    round_ = Round(
        agent=agent.name,
        number=number,
        cap=run.limits.max_rounds,
        model=run.model.name,
        prompt_seq=last.seq if last and unchanged else run.log.next_seq,
        prompt=None if unchanged else prompt,
    )
    _, messages = messages_sent(run.log.events, run.log.add(round_))
    round_.request_bytes = json_bytes([prompt.system, prompt.tools, messages])
    yield round_


def _has_thought(run: Run, agent: Agent, after: int) -> bool:
    own = [m for m in only(Message, run.log.events) if m.agent == agent.name and m.seq > after]
    return any(block["type"] in THINKING for message in own for block in message.content)


def _usable_blocks(reply: Reply) -> list[Json]:
    """The blocks that may enter the history. Unknown kinds stay, to be echoed unchanged."""
    wants_tools = reply.stop_reason == "tool_use"
    if not wants_tools and reply.stop_reason not in (*ANSWERS, "pause_turn"):
        return []
    blocks: list[Json] = []
    for block in storable(reply.content):
        if block["type"] == "tool_use":
            if wants_tools:
                blocks.append({"id": "", "input": {}, **block, "name": str(block.get("name"))})
        elif block["type"] != "text" or block["text"]:
            blocks.append(block)
    kinds = {b["type"] for b in blocks if b["type"] != "text" or b["text"].strip()}
    is_usable = "tool_use" in kinds if wants_tools else bool(kinds.difference(THINKING))
    return blocks if is_usable else []


def _parts(run: Run, agent: Agent, content: list[Json]) -> Iterator[Text | ToolCall | ToolResult]:
    for is_text, blocks in groupby(content, key=lambda block: block["type"] == "text"):
        if is_text:
            yield from _text(agent, list(blocks))
            continue
        for block in blocks:
            if block["type"].endswith("_tool_result"):
                yield from hosted_call(run, agent, block)
    for block in content:
        if block["type"] == "tool_use":
            yield ToolCall(agent=agent.name, name=block["name"], input=block["input"])


def _text(agent: Agent, blocks: list[Json]) -> Iterator[Text]:
    citations = [
        Citation(url=c["url"], title=c.get("title") or c["url"], quote=c.get("cited_text") or "")
        for block in blocks
        for c in block.get("citations") or ()
        if c.get("url")
    ]
    if text := "".join(block["text"] for block in blocks).strip():
        yield Text(agent=agent.name, text=text, citations=citations)
