"""The <context> block that opens each user turn: all that an agent is told besides the message."""

from collections.abc import Iterator, Mapping

from reservo.agents import ENTRY, Desk
from reservo.coworking import policies
from reservo.coworking.model import LOCAL, clock
from reservo.engine import Agent
from reservo.engine.events import (
    Decision,
    Event,
    Finished,
    Json,
    Message,
    Proposal,
    Text,
    UserMessage,
)
from reservo.engine.log import Log, only, open_proposal
from reservo.engine.storable import to_json

LONGEST_ANSWER = 1500


def briefing(desk: Desk, log: Log, agents: Mapping[str, Agent], agent: Agent) -> str:
    space, now = desk.space, desk.space.local(desk.now)
    context: Json = {"now": now.strftime(LOCAL), "weekday": f"{now:%A}", "language": desk.lang}
    if not agent.isolated:
        context |= {
            "currency": space.currency,
            "member": desk.member.name,
            "tier": desk.member.tier,
            "staff": desk.member.is_staff,
            "rooms": [room.name for room in space.rooms],
            "seats": {room.name: room.seats for room in space.rooms},
            "tiers": list(space.tiers),
            "opens": clock(space.opens_minute),
            "closes": clock(space.closes_minute),
        } | ({"contact": space.contact} if space.contact else {})
    if agent.name == ENTRY:
        said = only(UserMessage, log.this_turn)[0].text
        if touched := policies.mentioned(desk.policies(), said, desk.lang):
            context["policies"] = touched
    if not agent.isolated:
        # A specialist is told of this message alone, so that it repeats nothing already said.
        known = log.events if agent.name == ENTRY else log.this_turn
        if news := list(_news(known, agents, agent.name)):
            context["news"] = news
        if pending := open_proposal(known):
            context["pending"] = _summary(pending)
    # Escaped, so that nothing quoted inside can close the block.
    return "<context>" + to_json(context).replace("<", "\\u003c") + "</context>"


def _news(events: list[Event], agents: Mapping[str, Agent], reader: str) -> Iterator[Json]:
    """What has happened since the reader's last briefing."""
    briefed = [
        message.seq
        for message in only(Message, events)
        if (message.agent, message.role, message.content[0]["type"]) == (reader, "user", "text")
    ]
    since = briefed[-1] if briefed else 0
    proposals = {proposal.seq: proposal for proposal in only(Proposal, events)}
    for event in (event for event in events if event.seq > since):
        if isinstance(event, Text) and event.agent != reader:
            trusted = event.agent in agents and not agents[event.agent].isolated
            yield {"answered_by": event.agent} | (
                {"text": event.text[:LONGEST_ANSWER]} if trusted else {}
            )
        elif isinstance(event, Decision) and event.proposal in proposals:
            yield {
                "proposal": _summary(proposals[event.proposal]),
                "decision": event.status,
                "booking_id": event.booking_id,
            } | {
                key: event.details[key]
                for key in ("reason", "alternatives", "error", "arguments", "result")
                if key in event.details
            }
        elif isinstance(event, Finished) and event.outcome not in (
            "answered",
            "awaiting_confirmation",
            "awaiting_model",
        ):
            yield {"unfinished": event.outcome}


def _summary(proposal: Proposal) -> Json:
    items = [item.model_dump(exclude={"terms"}) for item in proposal.items]
    return items[0] | {"items": items}
