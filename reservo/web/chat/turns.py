"""Finds what belongs with an event: its turn, its round and that round's reply."""

from bisect import bisect_left
from functools import cached_property
from operator import attrgetter

from reservo.conversations.store.records import LAST_SEQ
from reservo.engine.events import (
    Decision,
    Event,
    Finished,
    Json,
    Message,
    Proposal,
    Round,
    Text,
    ToolCall,
    ToolResult,
    UserMessage,
)
from reservo.engine.history import messages_sent
from reservo.engine.log import ends_a_turn, only


class Turns:
    """Consecutive events. A page looks something up for each, so no look-up reads them all."""

    def __init__(self, events: list[Event]) -> None:
        self.events = events

    @cached_property
    def decisions(self) -> dict[int, Decision]:
        """By the seq of their proposal."""
        return {d.proposal: d for d in reversed(only(Decision, self.events))}

    @cached_property
    def replies(self) -> dict[int, Message]:
        """By the seq of their round."""
        found, round_seq = {}, 0
        for event in self.events:
            if isinstance(event, Round):
                round_seq = event.seq
            elif isinstance(event, Message) and event.role == "assistant":
                found[round_seq] = event
        return found

    @property
    def last_round(self) -> Round | None:
        return next((event for event in reversed(self.events) if type(event) is Round), None)

    def agent_of(self, event: Event) -> str:
        """Whose step it is: the agent that it names, or else its round's. An ending is nobody's."""
        if named := vars(event).get("agent"):
            return str(named)
        round_ = self.round_before(event.seq)
        return round_.agent if round_ and type(event) is not Finished else ""

    @staticmethod
    def thoughts(message: Message) -> list[str]:
        blocks = (block for block in message.content if block["type"] == "thinking")
        return [block["thinking"] for block in blocks if block.get("thinking")]

    def whole_reply(self, round_: Round) -> Message | None:
        """A reply is stored ahead of its steps, and must not give away those still to come."""
        return self.replies[round_.seq] if self.reply_told_at(round_) else None

    def reply_told_at(self, round_: Round) -> int | None:
        """The step that shows the last part of a round's reply, if `events` reaches it."""
        if not (reply := self.replies.get(round_.seq)):
            return None
        kinds = [block["type"] for block in reply.content]
        calls, is_only_text = kinds.count("tool_use"), not any("tool" in kind for kind in kinds)
        for index in range(self._index(reply.seq), len(self.events)):
            event = self.events[index]
            if isinstance(event, ToolCall) and not event.hosted:
                calls -= 1
            is_last_call = isinstance(event, ToolCall) and not (calls or event.hosted)
            is_last_text = isinstance(event, Text) and is_only_text
            if is_last_call or is_last_text or isinstance(event, Round | Finished):
                return event.seq
        return None

    def is_edited(self, event: Event) -> bool:
        if isinstance(event, Text | ToolCall):
            round_ = self.round_before(event.seq)
            return bool(round_ and round_.seq in self.replies and self.replies[round_.seq].edited)
        return isinstance(event, ToolResult) and event.edited

    def turn_of(self, event: Event) -> list[Event]:
        """All of its turn that came before it."""
        edge = _last_before(self._turn_edges, event.seq)
        first = self._index(edge.seq) + isinstance(edge, Finished) if edge else 0
        return self.events[first : self._index(event.seq)]

    def rounds_of(self, ending: Finished) -> list[tuple[Round, Message | None]]:
        return [(r, self.replies.get(r.seq)) for r in only(Round, self.turn_of(ending))]

    def round_before(self, seq: int = LAST_SEQ) -> Round | None:
        """The round that the event at `seq` belongs to, if its turn has had one."""
        edge = _last_before(self._round_edges, seq)
        return edge if isinstance(edge, Round) else None

    def question(self, ending: Finished) -> str:
        return next((message.text for message in only(UserMessage, self.turn_of(ending))), "")

    def last_proposal(self, ending: Finished) -> Proposal | None:
        return next(reversed(only(Proposal, self.turn_of(ending))), None)

    def choices(self, ending: Finished) -> Json | None:
        """The turn's last offer of slots, unless a proposal came after it."""
        for event in reversed(self.turn_of(ending)):
            match event:
                case Proposal():
                    return None
                case ToolResult(output=dict(offer)) | Decision(details=offer) if offer.get(
                    "status"
                ) in ("available", "unavailable"):
                    slots = offer.get("alternatives") or offer.get("options")
                    about = {"moving": offer.get("booking_id"), "member": offer.get("member")}
                    return {"slots": slots, **about} if slots else None
        return None

    def exchange(self, round_: Round) -> Json:
        """Exactly what the model was sent in a round, and its reply if `events` reaches it."""
        prompt, messages = messages_sent(self.events, round_)
        return {"prompt": prompt, "messages": messages, "reply": self.whole_reply(round_)}

    def _index(self, seq: int) -> int:
        return seq - self.events[0].seq

    @cached_property
    def _round_edges(self) -> list[Event]:
        """Where a round or a turn begins or ends. Waiting for a person's reply ends neither."""
        return [
            event
            for event in self.events
            if isinstance(event, Round | UserMessage) or ends_a_turn(event)
        ]

    @cached_property
    def _turn_edges(self) -> list[Event]:
        return [event for event in self._round_edges if not isinstance(event, Round)]


def _last_before(events: list[Event], seq: int) -> Event | None:
    index = bisect_left(events, seq, key=attrgetter("seq"))
    return events[index - 1] if index else None
