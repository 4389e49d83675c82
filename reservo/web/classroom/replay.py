"""A conversation as one page that replays it with no server.

Each turn is drawn once, by the partials that draw it everywhere else. A part shows from the step
in its `data-at` to the one in its `data-until`. What a step unfolds to is not drawn: the page holds
each event once, since every round repeats the messages of those before it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from flask import get_template_attribute
from markupsafe import Markup
from pydantic_core import to_json

from reservo.conversations.store import records, stages
from reservo.conversations.store.records import Conversation
from reservo.engine.events import Decision, Event, Json, Proposal, Round, ToolResult
from reservo.engine.log import ends_a_turn, only
from reservo.pausing import pausing
from reservo.web.chat.transcript import Transcript
from reservo.web.platform.current import assistant

_LOCAL_LINK = re.compile(r'<a href="(/[^"]*)"[^>]*>')


@dataclass
class Replay:
    """`chat`, `trace` and `events` hold a piece for each turn. `prompts` numbers the texts that
    rounds share, and `sources` the titles and texts of the pages that tools returned."""

    first: Transcript
    last: Transcript
    metered: Transcript
    forked: Transcript | None = None
    stops: list[int] = field(default_factory=list)
    chat: list[Markup] = field(default_factory=list)
    trace: list[Markup] = field(default_factory=list)
    events: list[Markup] = field(default_factory=list)
    prompts: dict[bytes, int] = field(default_factory=dict)
    sources: dict[tuple[str, str], int] = field(default_factory=dict)
    _links: dict[str, int] = field(default_factory=dict)
    _proposals: dict[int, Proposal] = field(default_factory=dict)

    def add(self, t: Transcript) -> None:
        self.first, self.last = self.first if self.stops else t, t
        if only(Round, t.events):
            self.metered = t
        if t.lineage and t.events[0].seq <= t.lineage.seq:
            self.forked = t
        self.stops += stages.stops(t.events)
        for result in only(ToolResult, t.events):
            for page in _pages_in(result.output):
                source = (str(page.get("title", "")), str(page.get("text", "")))
                self._links[page["url"]] = self.sources.setdefault(source, len(self.sources))
        decided = [d for d in only(Decision, t.events) if d.proposal in self._proposals]
        cards = [(self._proposals.pop(decision.proposal), decision) for decision in decided]
        self._proposals |= {proposal.seq: proposal for proposal in only(Proposal, t.events)}
        self.chat.append(self.linked(_drawn("classroom/export_parts.html", "chat", t, cards)))
        self.trace.append(_drawn("chat/trace.html", "trace_items", t))
        self.events.append(_in_script(to_json([self._data(t, event) for event in t.events])))

    def linked(self, html: str) -> Markup:
        """A link to one of the server's pages leads to its copy, or nowhere."""

        def relink(link: re.Match[str]) -> str:
            return f'<a href="#source{self._links[link[1]]}">' if link[1] in self._links else "<a>"

        return Markup(_LOCAL_LINK.sub(relink, html))

    @property
    def shared(self) -> Iterator[Markup]:
        return map(_in_script, self.prompts)

    def _data(self, t: Transcript, event: Event) -> Json:
        data = event.model_dump(mode="json")
        if isinstance(event, Round):
            data["told_at"] = t.reply_told_at(event)
            for part in ("system", "tools") if event.prompt else ():
                text = to_json(data["prompt"][part])
                data["prompt"][part] = self.prompts.setdefault(text, len(self.prompts))
        return data


def replay_of(conversation: Conversation) -> Replay:
    empty = Transcript(conversation, [], audience="file")
    replay = Replay(empty, empty, empty)
    for events in pausing(_turns(conversation)):
        replay.add(Transcript(conversation, events, audience="file"))
    return replay


def _turns(conversation: Conversation) -> Iterator[list[Event]]:
    turn: list[Event] = []
    for event in records.each_event(assistant().db, conversation.id):
        turn.append(event)
        if ends_a_turn(event):
            yield turn
            turn = []
    if turn:
        yield turn


def _pages_in(output: object) -> Iterator[Json]:
    if isinstance(output, dict) and str(output.get("url")).startswith("/"):
        yield output
    elif isinstance(output, dict | list):
        for part in output.values() if isinstance(output, dict) else output:
            yield from _pages_in(part)


def _drawn(template: str, macro: str, *arguments: object) -> Markup:
    return Markup(get_template_attribute(template, macro)(*arguments))


def _in_script(json: bytes) -> Markup:
    return Markup(json.decode().replace("<", "\\u003c"))
