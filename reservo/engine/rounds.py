"""One round: a model call, and the events that its reply becomes."""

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
)
from reservo.engine.history import THINKING, current_prompt, messages_sent
from reservo.engine.hosted import flag_outside_text, hosted_call
from reservo.engine.log import only, open_proposal
from reservo.engine.model import Reply, Request
from reservo.engine.plain import plain
from reservo.engine.run import Run, Steps

ANSWERS = ("end_turn", "stop_sequence")
FAILURES = {
    "refusal": "refusal",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "context_full",
}


def ask_model(run: Run, agent: Agent, number: int) -> Steps[Reply]:
    prompt = current_prompt(run, agent)
    stored = [r for r in only(Round, run.log.events) if r.agent == agent.name and r.prompt]
    last = stored[-1] if stored else None
    unchanged = last is not None and last.prompt == prompt
    if last and last.prompt and not unchanged and last.prompt.since == prompt.since:
        yield Guard(name="prompt_changed", agent=agent.name)
    round_ = Round(
        agent=agent.name,
        number=number,
        cap=run.limits.max_rounds,
        model=run.model.name,
        prompt_seq=last.seq if last and unchanged else run.log.next_seq,
        prompt=None if unchanged else prompt,
    )
    yield round_
    _, messages = messages_sent(run.log.events, round_)
    request = Request(agent.name, prompt.system, prompt.tools, messages, run.deadline, run.stop)
    return (yield from run.model.stream(request))


def record_reply(run: Run, agent: Agent, reply: Reply) -> Steps[list[ToolCall]]:
    """Log a reply and return its calls. A failed reply enters no history and calls nothing:
    input cut off at max_tokens can parse as a plausible call."""
    content = _usable_blocks(reply)
    if not content:
        return []
    yield Message(
        agent=agent.name,
        role="assistant",
        content=content,
        usage=reply.usage,
        stop_reason=reply.stop_reason,
    )
    for is_text, blocks in groupby(content, key=lambda block: block["type"] == "text"):
        if is_text:
            yield from _text(agent, list(blocks))
            continue
        for block in blocks:
            if block["type"].endswith("_tool_result"):
                yield from hosted_call(run, agent, block)
    calls = [
        ToolCall(agent=agent.name, name=block["name"], input=block["input"])
        for block in content
        if block["type"] == "tool_use"
    ]
    yield from calls
    return calls


def conclude(run: Run, agent: Agent, reply: Reply) -> Steps[Finished]:
    """How a run ends when a reply asks for no tool."""
    reason = FAILURES.get(reply.stop_reason or "", "bad_reply")
    unlogged = None if _usable_blocks(reply) else reply.usage
    if reply.stop_reason in ANSWERS:
        proposal = open_proposal(run.log.this_run)
        this_round = only(Round, run.log.this_run)[-1]
        if proposal or any(text.seq > this_round.seq for text in only(Text, run.log.this_run)):
            outcome = "awaiting_confirmation" if proposal else "answered"
            return Finished.model_validate({"outcome": outcome, "usage": unlogged})
        reason = "empty_reply"
    data = {"stop_reason": plain(reply.stop_reason)}
    yield Guard(name=reason, agent=agent.name, data=data, usage=unlogged)
    return Finished(
        outcome="refused" if reason == "refusal" else "failed", reason=reason, data=data
    )


def _usable_blocks(reply: Reply) -> list[Json]:
    """The blocks that may enter the history. Unknown kinds stay, to be echoed unchanged."""
    wants_tools = reply.stop_reason == "tool_use"
    if not wants_tools and reply.stop_reason not in (*ANSWERS, "pause_turn"):
        return []
    blocks: list[Json] = []
    for block in plain(reply.content):
        if block["type"] == "tool_use":
            if wants_tools:
                blocks.append({"id": "", "input": {}, **block, "name": str(block.get("name"))})
        elif block["type"] != "text" or block["text"]:
            blocks.append(block)
    kinds = {b["type"] for b in blocks if b["type"] != "text" or b["text"].strip()}
    is_usable = "tool_use" in kinds if wants_tools else bool(kinds.difference(THINKING))
    return blocks if is_usable else []


def _text(agent: Agent, blocks: list[Json]) -> Steps[None]:
    text = "".join(block["text"] for block in blocks).strip()
    citations = [
        Citation(url=c["url"], title=c.get("title") or c["url"], quote=c.get("cited_text") or "")
        for block in blocks
        for c in block.get("citations") or ()
        if c.get("url")
    ]
    yield from flag_outside_text(agent, [citation.quote for citation in citations])
    if text:
        yield Text(agent=agent.name, text=text, citations=citations)
