"""What the dialogue has open. It is never stored: the last turns are played again to learn it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from reservo.engine.events import Json
from reservo.language.text import words
from reservo.scripted.booking.slots import quoted, slot_of
from reservo.scripted.learned import LONGEST_GUESS
from reservo.scripted.reading.details import Details
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.request import Request
from reservo.scripted.reading.spans import Setting
from reservo.scripted.view import Turn
from reservo.scripted.voice import Voice

ACTIONS = ("book", "move", "cancel")
WAITING = ("choice", "start", "length", "stretch")  # questions that outlast a side question
STATES = {"quote": "quoted", "find": "found", "rooms": "rooms", "list": "listed"}
STATES |= {"policy_agent": "policy", "sql_agent": "data"}


class Answer(NamedTuple):
    """If a specialist answers next, it is given `facts`, when there are any, in place of `text`."""

    text: str
    facts: str = ""


@dataclass(frozen=True)
class Draft:
    """The request being put together. Moves and cancellations name their booking in `ids`."""

    intent: str = ""
    slots: tuple[Details, ...] = (Details(),)
    proposed: bool = False

    @property
    def is_a_what_if(self) -> bool:
        """Whether it prices a change to a booking."""
        return self.intent == "quote" and bool(self.slots[0].ids)


@dataclass
class Talk:
    turn: Turn = field(default_factory=Turn)
    draft: Draft = Draft()
    asked: str = ""  # what the last answer asked for: "start", "length", "which", "yes"...
    choices: list[Details] = field(default_factory=list)  # the list that the member last saw
    subject: list[Json] = field(default_factory=list)  # the latest quotes, card or bookings
    proposed: list[Json] = field(default_factory=list)  # in this turn
    shown: list[Json] = field(default_factory=list)  # the last card, with its terms
    refused: list[Json] = field(default_factory=list)  # a declined card that is being corrected
    original: list[Json] = field(default_factory=list)  # the first card for a new booking
    done: str = ""  # the action of the last card that was accepted
    decided: str = ""  # what came of a card just before this turn: done, declined or objection
    change: Details = field(default_factory=Details)  # what the last move asked for
    reverse: Draft = Draft()  # what would undo the last decision
    policy_question: str = ""  # the last that had a subject of its own
    namesakes: list[str] = field(default_factory=list)  # the members that a name could mean
    parts: list[Request] = field(default_factory=list)  # of the message that gave that name
    member: str = ""  # the one of them who was meant, in this turn

    @property
    def context(self) -> Json:
        return self.turn.context

    @property
    def voice(self) -> Voice:
        return Voice(self.turn.lang, self.context.get("currency", "USD"))

    @property
    def setting(self) -> Setting:
        rooms, tiers = (tuple(self.context.get(names, ())) for names in ("rooms", "tiers"))
        hours = self.context.get("opens", "00:00"), self.context.get("closes", "24:00")
        return Setting(rooms, tiers, self.turn.lang, self.turn.now, *hours)

    @property
    def card(self) -> list[Json]:
        """The items of the card that was open when the message came."""
        return self._items(self.context["pending"]) if "pending" in self.context else self.refused

    def _items(self, proposal: Json) -> list[Json]:
        """Those of the rules' own kinds, with the terms that the context leaves out."""
        items = [item for item in proposal.get("items") or [proposal] if item["action"] in ACTIONS]
        same = [item["start"] for item in items] == [item["start"] for item in self.shown]
        return self.shown if same else items

    @property
    def objects(self) -> bool:
        """Whether this message is what declined the card."""
        return self.decided == "objection"

    @property
    def state(self) -> str:
        """What the assistant has just done, as the classifiers know it."""
        intent = self.draft.intent
        if self.decided and not self.refused:
            return "cancelled" if (self.decided, self.done) == ("done", "cancel") else self.decided
        if self.answered_by == "sql_agent" and not (self.card or self.asked in WAITING):
            return "data"
        if intent == "move" and self.asked in ("start", "stretch"):
            return "card_move"  # as there, the booking is known
        if intent in ACTIONS and (self.asked or not self.card):
            return f"asked_{intent}"
        if self.card and not (self.asked and intent in STATES):
            return f"card_{self.card[0]['action']}"
        return STATES.get(intent) or (
            "done" if self.held else STATES.get(self.answered_by, "start")
        )

    @property
    def answered_by(self) -> str:
        """The specialist that gave the last answer, if one did."""
        return str((self.context.get("news") or [{}])[-1].get("answered_by", ""))

    @property
    def in_policies(self) -> set[str]:
        """The message's words that the space's policies have."""
        return set[str]().union(*self.context.get("policies", {}).values())

    @property
    def is_open(self) -> bool:
        return bool(self.card or self.draft.intent or self.held)

    @property
    def held(self) -> tuple[int, ...]:
        """The bookings that "it" means."""
        return tuple(item["booking_id"] for item in self.subject if item.get("booking_id"))

    def say(self, phrase: str, /, **values: object) -> str:
        return self.voice.say(phrase, **values)

    def other(self, name: str) -> str:
        """The name, unless it is the member's own."""
        if name == "*":  # everyone
            return name
        if name and set(words(name)) <= set(words(self.member)):
            return self.member
        return "" if set(words(name)) <= set(words(self.context.get("member", ""))) else name

    def on_card(self, action: str) -> Draft:
        slots = tuple(slot_of(item) for item in self.card if item["action"] == action)
        return Draft(action, slots, proposed=True) if slots else Draft()

    def start(self, intent: str, *slots: Details) -> None:
        self.draft, self.asked, self.choices = Draft(intent, slots or (Details(),)), "", []

    def begin(self, turn: Turn) -> None:
        """Take in the news that comes with a message."""
        if {item["action"] for item in self.proposed} == {"book"}:
            self.original = self.original or self.proposed
        self.turn, self.shown, self.proposed = turn, self.proposed or self.shown, []
        self.decided = ""
        self.refused = self.refused if self.asked == "change" else []
        self.asked = "" if self.refused else self.asked
        if self.refused and not self._corrects():  # "it was right after all"
            self.refused, self.decided = [], "declined"
        for news in turn.context.get("news", []):
            if news.get("proposal") and news.get("decision") != "replaced":
                self._hear(news)
        if self.card and not self.draft.intent:
            self.draft, self.subject = self.on_card(self.card[0]["action"]), self.card

    def notice_quotes(self) -> None:
        """Another model may have answered the turn, with calls that these rules would not make."""
        results = (result for result in self.turn.results if not result.failed)
        quotes = [result.input | result.output for result in results if result.name == "get_quote"]
        if len(quotes) == 1 and not self.draft.intent:
            self.start("quote", quoted(quotes[0]))
            self.subject = quotes

    def _corrects(self) -> bool:
        """As in "try Sunday" and "later", which say what to change and ask for nothing new."""
        spans = read_spans(self.turn.question[:LONGEST_GUESS], self.setting)
        changes = any(s.is_detail or s.kind in ("later", "earlier", "more", "less") for s in spans)
        return changes and not any(span.kind in ("book", "cancel") for span in spans)

    def _hear(self, news: Json) -> None:
        items = self._items(news["proposal"])
        self.asked = "yes" if news["decision"] == "expired" else ""
        self.choices = [slot_of(other) for other in news.get("alternatives", [])]
        self.decided = news["decision"] if news["decision"] in ("done", "declined") else ""
        if items and news.get("reason") == "objection":
            self.decided = "objection"
        self.reverse = _reverse(items, news) if items and self.decided else Draft()
        if self.decided and not self.objects:
            self.original = []
        if news["decision"] == "declined" and items:
            corrects = items[0]["action"] != "cancel" and self._corrects()
            self.refused = items if self.objects or corrects else []
        if news["decision"] == "done":
            self.draft, self.done = Draft(), news["proposal"]["action"]
            self.subject = [item for item in items if item["action"] != "cancel"]
            if len(items) == 1 and self.subject:
                self.subject = [items[0] | {"booking_id": news["booking_id"]}]


def _reverse(items: list[Json], news: Json) -> Draft:
    action = items[0]["action"]
    items = [item for item in items if item["action"] == action]
    if news["decision"] == "declined":
        return Draft(action, tuple(map(slot_of, items)))
    if action == "book":
        return Draft() if items[1:] else Draft("cancel", (Details(ids=(news["booking_id"],)),))
    if action == "cancel":
        return Draft("book", tuple(slot_of(item | {"booking_id": None}) for item in items))
    before = (item | item.get("terms", {}).get("previous", {}) for item in items)
    return Draft("move", tuple(map(slot_of, before)))
