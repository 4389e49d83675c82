"""A stretch of a conversation, ready to draw. The page, the stream and a replay all use it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from flask import get_template_attribute

from reservo.conversations.confirmations import has_expired
from reservo.conversations.store import records, runs
from reservo.conversations.store.lineage import Lineage, lineage_of
from reservo.conversations.store.records import LAST_SEQ, Conversation
from reservo.coworking.model import Space
from reservo.coworking.store import SpaceStore
from reservo.engine.events import (
    Decision,
    Event,
    Finished,
    Json,
    Message,
    Proposal,
    Round,
    ToolResult,
)
from reservo.engine.log import only, turn_end
from reservo.i18n import N_, translate
from reservo.web.chat.difference import Difference, first_difference
from reservo.web.chat.tables import ResultTable, result_table
from reservo.web.chat.turns import Turns
from reservo.web.platform.current import assistant, settings

RUNS_A_PAGE = 20
REQUESTS = {
    "book": N_("Book {room} on {day} from {start} to {end}"),
    "book_for": N_("Book {room} on {day} from {start} to {end} for {name}"),
    "move": N_("Move booking #{number} to {room} on {day} from {start} to {end}"),
}


@dataclass
class Transcript(Turns):
    """Draws the events after `after`; the earlier ones in `events` are there to be looked up.

    `audience` is "owner" for the working page, "reader" for a comparison, "presenter" at the
    log's end and "rewound" before it, "follower" (who may fetch nothing more), or "file" for a
    download. `prefix` keeps ids apart when several share a page. `opened` names what the
    presenter has unfolded. `hides_parent` keeps back what a fork's original did after the change.
    """

    conversation: Conversation
    events: list[Event]
    after: int = 0
    audience: str = "owner"
    prefix: str = ""
    opened: Sequence[str] = ()
    hides_parent: bool = False

    @classmethod
    def latest(
        cls,
        conversation: Conversation,
        upto: int = LAST_SEQ - 1,
        count: int = RUNS_A_PAGE,
        **options: Any,
    ) -> "Transcript":
        with assistant().db.read() as connection:
            first = runs.start_of_last(connection, conversation.id, count, before=upto + 1)
        events = list(records.each_event(assistant().db, conversation.id, first, upto))
        return cls(conversation, events, first - 1, **options)

    @classmethod
    def since(cls, conversation: Conversation, after: int) -> "Transcript":
        turn = assistant().recorder.turn_under_way(conversation.id)[:]
        if turn and turn[0].seq - 1 <= after <= turn[-1].seq:
            return cls(conversation, turn, after)
        first = 1
        if after:
            with assistant().db.read() as connection:
                first = runs.start_of_last(connection, conversation.id, 1, before=after + 2)
        events = list(records.each_event(assistant().db, conversation.id, first))
        return cls(conversation, events, after)

    @classmethod
    def of_turn(cls, conversation: Conversation, seq: int, **options: Any) -> "Transcript":
        with assistant().db.read() as connection:
            upto = runs.start_of_next(connection, conversation.id, seq) - 1
        return cls.latest(conversation, upto, 1, **options)

    def from_step(self, seq: int) -> "Transcript":
        return replace(self, after=seq - 1)

    def up_to(self, seq: int) -> "Transcript":
        return replace(self, events=[event for event in self.events if event.seq <= seq])

    def advanced(self, turn: Sequence[Event], seq: int) -> "Transcript":
        """What has been stored since this one was read: from `turn`, if that reaches `seq`."""
        first = self.last_seq + 1
        new = [event for event in turn if event.seq >= first]
        if not (new and new[0].seq == first and new[-1].seq >= seq):
            new = list(records.each_event(assistant().db, self.conversation.id, first))
        return Transcript(self.conversation, [*self.events, *new], self.last_seq)

    def update(self, **options: Any) -> str:
        """The HTML that brings a page from `after` to the last event."""
        return str(get_template_attribute("chat/update.html", "update")(self, **options))

    def draft(self, text: str) -> str:
        """The HTML that shows how far the answer being written has got."""
        return str(get_template_attribute("chat/draft.html", "draft")(self, text))

    @cached_property
    def shown(self) -> list[Event]:
        return [event for event in self.events if event.seq > self.after]

    @property
    def last_seq(self) -> int:
        return self.events[-1].seq if self.events else 0

    @property
    def running(self) -> bool:
        return bool(self.events) and not isinstance(self.events[-1], Finished)

    @property
    def can_act(self) -> bool:
        return self.audience in ("owner", "presenter") and not self.conversation.lesson

    @property
    def is_watched(self) -> bool:
        """Whether its reader may be someone who took no part in it."""
        return self.audience in ("follower", "file")

    @property
    def url(self) -> str:
        return f"/c/{self.conversation.id}"

    @cached_property
    def is_practice(self) -> bool:
        """Whether it may be forked and its code shown, as a real member's conversation may not."""
        return settings().access == "demo" or bool(self.conversation.lesson)

    @cached_property
    def space(self) -> Space:
        with assistant().db.read() as connection:
            return SpaceStore(connection, self.conversation.space_id).space

    @property
    def currency(self) -> str:
        return self.space.currency

    @property
    def awaited(self) -> Round | None:
        """The round that waits for a person's reply."""
        waits = any(end.outcome == "awaiting_model" for end in only(Finished, self.events[-1:]))
        return self.round_before(self.last_seq) if waits else None

    @cached_property
    def lineage(self) -> Lineage | None:
        return lineage_of(self.conversation)

    @cached_property
    def parent(self) -> "Transcript | None":
        """The turn that this fork branched from, as it first went."""
        if not self.lineage:
            return None
        with assistant().db.read() as connection:
            parent = records.find(connection, self.lineage.parent)
        if not parent:
            return None
        return self.of_turn(parent, self.lineage.seq, audience="reader", prefix="was-")

    @cached_property
    def difference(self) -> Difference | None:
        if not (self.lineage and self.parent and self.events[0].seq <= self.lineage.seq):
            return None
        found = first_difference(self.parent.events, self.events, self.lineage.seq)
        is_the_change = found and found.before and found.before.seq == self.lineage.seq
        return found if is_the_change or not self.hides_parent else None

    def is_opened(self, event: Event) -> bool:
        return f"{self.prefix}t{event.seq}.0" in self.opened

    def card_state(self, proposal: Proposal) -> str:
        if proposal.seq in self.decisions:
            return self.decisions[proposal.seq].status
        now = self.space.fixed_now if self.lineage else None
        lapsed = self.can_act and has_expired(proposal, now or settings().clock())
        return "expired" if lapsed else "pending"

    def cards_to_redraw(self) -> list[Proposal]:
        """Proposals already on the page that the new events decide."""
        drawn = [event for event in self.events if event.seq <= self.after]
        decided = [decision.proposal for decision in only(Decision, self.shown)]
        seqs = [n for n in decided if n < self.events[0].seq or turn_end(drawn, n)]
        if not seqs:
            return []
        with assistant().db.read() as connection:
            found = [records.read_events(connection, self.conversation.id, n, n) for n in seqs]
        return [proposal for events in found for proposal in only(Proposal, events)]

    def rounds_to_redraw(self) -> list[tuple[Round, Message]]:
        """Rounds already on the page, whose cost the new events tell."""
        drawn = [r for r in only(Round, self.events) if r.seq <= self.after and self.is_practice]
        replies = [(round_, self.replies.get(round_.seq)) for round_ in drawn[-1:]]
        return [(round_, reply) for round_, reply in replies if reply and reply.seq > self.after]

    def changed_day(self) -> str | None:
        done = [item.start[:10] for d in only(Decision, self.shown) for item in d.items[:1]]
        return done[-1] if done else None

    def say(self, action: str, slot: Json) -> str:
        """A request for a slot, in the language that the member is writing in."""
        return translate(self.conversation.lang, REQUESTS[action], **slot)

    def table(self, result: ToolResult) -> ResultTable | None:
        return result_table(result)

    def opened_exchange(self, round_: Round) -> Json | None:
        return self.stored_exchange(self.conversation, round_.seq, self.last_seq)

    def awaited_exchange(self) -> Json | None:
        return self.stored_exchange(self.conversation, self.awaited.seq) if self.awaited else None

    @staticmethod
    def stored_exchange(conversation: Conversation, seq: int, upto: int = 0) -> Json | None:
        """The `exchange` of a round whose history has yet to be read. None if it is not a round."""
        with assistant().db.read() as connection:

            def rounds_at(number: int) -> list[Round]:
                return only(Round, records.read_events(connection, conversation.id, number, number))

            for round_ in rounds_at(seq):
                prompt = rounds_at(round_.prompt_seq)[0].prompt
                first = prompt.since if prompt else 1
                events = records.read_events(connection, conversation.id, first, max(seq, upto))
                return Turns(events).exchange(round_)
        return None
