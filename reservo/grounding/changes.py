"""Holds each claim of success against what became of the cards."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple

from reservo.engine.events import Decision, Event, Json, Proposal, ToolCall, ToolResult, UserMessage
from reservo.engine.log import last_turn, only, open_proposal
from reservo.grounding.claims import Claim, read_claims
from reservo.grounding.days import read_days, read_times
from reservo.grounding.masks import plain
from reservo.grounding.told import moment, records
from reservo.pausing import pausing

# How the name of an action begins, if it bears out each kind of claim.
_BORNE_OUT_BY = {
    "book": ("book",),
    "cancel": ("cancel", "waive"),
    "move": ("move", "extend"),
    "extend": ("extend", "move"),
    "waive": ("waive", "undo"),
    "undo": ("undo",),
    "no_show": ("no_show",),
}
_NUMBER = re.compile(r"(?:#|\b(?:reserva|booking) )(\d{1,9})\b(?!:)")
_BOTH = re.compile(r"\b(?:both|ambas|las dos|(?:two|dos) (?:bookings|reservas))\b")
_A_BOOKING = re.compile(
    "book|reserv|sigue|still|remains|igual|conserv|kept|contin|mant|perman|stay"
)
_ASKS_TO_CONFIRM = re.compile(
    r"\b(?:conf[ií]rm(?:[aáe]s?|a?r|a?r?l[ao]s?)?|(?:your|tu|su) confirma\w+|pending"
    r"|pendiente)\b",
    re.I,
)
_A_REQUEST = re.compile(
    r"\W*(?:(?:and|also|now|then|ok|thanks|please|can you|could you|y|tambien|ahora|gracias|vale"
    r"|por favor|puedes|quiero)\W+){0,4}(?:(?P<book>book|reserve|reservar?(?:me)?(?! #?\d)"
    r"|apartar?)|(?P<cancel>cancel|cancelar?|anular?)|(?P<move>move|mueve|mover)) (?!it\b)"
)
_LOOKUPS = ("run_sql", "search_docs", "web_search")


class Change(NamedTuple):
    """One item of a card, a change that a tool refused, or a booking that was listed."""

    seq: int
    action: str
    done: bool
    booking_id: int | None = None
    rooms: tuple[str, ...] = ()
    starts: tuple[datetime, ...] = ()
    on_offer: bool = False  # its slot was free, as far as anyone knows


def unconfirmed_actions(answer: str, events: Sequence[Event], context: Json) -> list[str]:
    claims = read_claims(answer)
    if not claims:
        return []
    card = open_proposal(events)
    if card and len(card.items) == 1 and _ASKS_TO_CONFIRM.search(answer):
        claims = [claim for claim in claims if claim.tense != "is"]  # "confirm, and it is yours"
    ledger = _Ledger(events, context)
    return list(dict.fromkeys(filter(None, map(ledger.unconfirmed, pausing(claims)))))


class _Ledger:
    def __init__(self, events: Sequence[Event], context: Json) -> None:
        self.changes = sorted(_changes(events), key=lambda change: change.seq)
        self.results = [result for result in only(ToolResult, events) if not result.is_error]
        self.asked = [0, 0, *(question.seq for question in only(UserMessage, events))]
        now = moment(context.get("now"))
        self.today: date | None = now.date() if now else None
        self.rooms = {plain(room) for room in context.get("rooms", [])}
        self.rooms |= {room for change in self.changes for room in change.rooms}
        self.changes += self._unheard(last_turn(events))

    def _unheard(self, turn: Sequence[Event]) -> Iterator[Change]:
        """A request that nothing has acted on is an attempt too, which no earlier card settles."""
        if not any(type(event) in (ToolCall, Proposal, Decision) for event in turn):
            for question in only(UserMessage, turn):
                if request := _A_REQUEST.match(text := plain(question.text)):
                    rooms = tuple(self._rooms_in(text))
                    yield Change(
                        question.seq, request.lastgroup or "", False, None, rooms, (), True
                    )

    def unconfirmed(self, claim: Claim) -> str | None:
        """The action that it wrongly says was done."""
        attempts = [change for change in self.changes if change.action != "listed"]
        if not claim.action:
            # A result, or a second message, may have changed the subject since.
            since = max([self.asked[-2], *(result.seq for result in self.results)])
            last = attempts[-1] if attempts else None
            return last.action if last and not last.done and last.seq >= since else None
        if claim.tense != "did" and self._looked_up(attempts):
            return None
        text = plain(claim.clause)
        meant = [change for change in self.changes if self._bears_on(claim, change)]
        if len(self._rooms_in(text)) < 2 and not _NUMBER.search(text):  # or whose day is it?
            meant = [change for change in meant if self._could_be(claim, change)]
        # The newest attempt decides, for each booking that it names.
        groups = [[c for c in meant if c.booking_id == int(n)] for n in _NUMBER.findall(text)]
        groups = groups or [[c for c in meant if r in c.rooms] for r in self._rooms_in(text)]
        failures = []
        for group in groups or [meant]:
            tried = [c for c in group if c.action != "listed"]
            if tried and not tried[-1].done and claim.action != "book":
                group = tried
            elif claim.action == "book" and not groups:
                group = [c for c in tried if c.action == "book"] or group
            needed = 2 if _BOTH.search(text) and not groups else 1
            newest = group[-needed:]
            if not claim.vague or any(change.on_offer for change in newest):
                holds = len(newest) == needed and all(self._holds(claim, c) for c in newest)
                failures.append(not holds)
        # Of several that it names, it is surely said of each only if they are listed together.
        rooms = "|".join(map(re.escape, self.rooms)) or "#"
        fails = (
            any
            if _BOTH.search(text)
            or re.search(rf"(?:{rooms}|\d) (?:and|y) (?:the )?(?:{rooms}|#)", text)
            else all
        )
        return claim.action if failures and fails(failures) else None

    def _looked_up(self, attempts: Sequence[Change]) -> bool:
        """Whether it reports what was just read (statistics, a policy), and not a new change."""
        since = max([self.asked[-1], *(attempt.seq for attempt in attempts)])
        return any(result.name in _LOOKUPS and result.seq > since for result in self.results)

    def _bears_on(self, claim: Claim, change: Change) -> bool:
        if not change.action.startswith((*_BORNE_OUT_BY, "listed")):
            return True  # an action of someone's own agent, which may be worded in any way
        if claim.action == "book" and claim.tense != "did":
            return bool(change.done or change.rooms or change.action == "book")
        if (claim.action, claim.tense, change.action) == ("move", "is", "listed"):
            return True
        return change.action.startswith(_BORNE_OUT_BY[claim.action])

    def _holds(self, claim: Claim, change: Change) -> bool:
        if claim.action == "book" and change.action == "cancel":
            # "It is confirmed" may be said of the cancellation, or of the booking that outlived it.
            return change.done == (
                "confirm" in claim.clause and not _A_BOOKING.search(claim.clause)
            )
        return change.done

    def _rooms_in(self, text: str) -> list[str]:
        return [room for room in self.rooms if re.search(rf"\b{re.escape(room)}\b", text)]

    def _could_be(self, claim: Claim, change: Change) -> bool:
        """False when the clause names only other days, or only other times."""
        if not change.starts or re.search(r"\b(?:until|hasta)\b", claim.clause):  # not its start
            return True
        days = read_days(claim.clause, self.today) if self.today else []
        times = {m for _, clocks in read_times(claim.clause) for m in clocks[0].minutes}
        starts = change.starts[:1] if claim.tense == "is" and change.done else change.starts
        on_its_day = not days or any(day.could_be(s.date()) for s in starts for day in days)
        return on_its_day and (not times or any(60 * s.hour + s.minute in times for s in starts))


def _changes(events: Sequence[Event]) -> Iterator[Change]:
    decisions = {decision.proposal: decision for decision in only(Decision, events)}
    for card in only(Proposal, events):
        decision = decisions.get(card.seq)
        done = decision is not None and decision.status == "done"
        ids = [item.booking_id for item in card.items]
        if decision and done:
            saved = [item.booking_id for item in decision.items] or [decision.booking_id]
            ids = [new or old for new, old in zip(saved, ids, strict=False)] + ids[len(saved) :]
        for item, booking_id in zip(card.items, ids, strict=True):
            slots = [vars(item), *records(item.terms.get("previous"))]
            on_offer = item.action == "book" and not (decision and decision.status == "failed")
            yield Change(card.seq, item.action, done, booking_id, *_where(slots), on_offer)
    for result in only(ToolResult, events):
        action, _, thing = result.name.partition("_")
        outputs = list(records(result.output))
        refused = result.is_error or any(o.get("status") == "unavailable" for o in outputs[:1])
        if refused and action in _BORNE_OUT_BY and thing:
            yield Change(result.seq, action, False)
        elif not refused and not any(o.get("status") == "pending" for o in outputs[:1]):
            for listed in outputs:
                if listed.get("booking_id") and "room" in listed:
                    action = "cancel" if listed.get("status") == "cancelled" else "listed"
                    yield Change(result.seq, action, True, listed["booking_id"], *_where([listed]))


def _where(slots: Sequence[Json]) -> tuple[tuple[str, ...], tuple[datetime, ...]]:
    rooms = tuple(plain(str(slot["room"])) for slot in slots if slot.get("room"))
    return rooms, tuple(start for slot in slots if (start := moment(slot.get("start"))))
