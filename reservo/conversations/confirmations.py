"""The member's yes or no to a card. No agent takes part, and a yes needs known words to confirm."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from reservo.agents import Desk
from reservo.conversations.wording import ENDINGS, worded
from reservo.coworking.store import SpaceStore
from reservo.engine.actions import Action, NotPossible
from reservo.engine.closing import RUNS_ONCE
from reservo.engine.events import (
    Decision,
    Event,
    Finished,
    Guard,
    Item,
    Proposal,
    Text,
    ToolCall,
    ToolResult,
    UserMessage,
)
from reservo.engine.failures import log_failure
from reservo.engine.log import Log, only, open_proposal, turn_end
from reservo.engine.storable import storable
from reservo.language.questions import asks_about_another_slot, asks_something_else
from reservo.language.text import fold
from reservo.scripted.booking import replies
from reservo.scripted.reading.spans import Setting

Actions = Mapping[str, Action]

# A bare "no" may answer a side question. These take back the request itself.
_WITHDRAWS = re.compile(r"\b(?:forget|never ?mind|nvm|olvid|descart)")
# After the price of another room, these may point at that one.
_POINTS = re.compile(r"\b(?:[eé]st?[ae]|that|this)\b(?! (?:bien|works|is))", flags=re.IGNORECASE)


def has_expired(proposal: Proposal, now: datetime) -> bool:
    """A card that gives no readable `expires_at` stays open."""
    with suppress(KeyError, TypeError, ValueError):
        return now > datetime.fromisoformat(proposal.terms["expires_at"])
    return False


def take_typed_answer(
    connection: Connection, desk: Desk, actions: Actions, log: Log, seen: int
) -> None:
    """End the run here if its message is a plain yes or no, to a card that the page has shown,
    with no other question competing. Anything else is left for the model. So is an objection,
    such as "no, wrong day", once it has declined the card."""
    card, message = open_proposal(log.events), only(UserMessage, log.this_run)[0]
    if card is None:
        return
    answer = _answer(desk, card, message.text)
    shown = [event for event in log.events if event.seq <= seen and event.run < log.run]
    withdrawn = answer == "no" and _WITHDRAWS.search(fold(message.text))
    if (withdrawn and turn_end(shown, card.seq)) or (
        answer and _is_the_question(desk, card, shown, message.text)
    ):
        if answer == "objection":
            log.add(Decision(proposal=card.seq, status="declined", details={"reason": answer}))
        else:
            settle(connection, desk, actions, log, card, accept=answer == "yes")
    elif answer in ("yes", "no") and seen < message.seq - 1:
        log.add(worded(Finished(outcome="awaiting_confirmation", reason="card_unseen"), desk.lang))
    elif has_expired(card, desk.now):
        log.add(Decision(proposal=card.seq, status="expired"))


def _answer(desk: Desk, card: Proposal, text: str) -> replies.Verdict | None:
    items, space = [item.model_dump() for item in card.items], desk.space
    rooms, now = tuple(room.name for room in space.rooms), space.local(desk.now)
    setting = Setting(rooms, tuple(space.tiers), desk.lang, now.replace(tzinfo=None))
    return replies.verdict(text, items, setting)


def settle(
    connection: Connection, desk: Desk, actions: Actions, log: Log, card: Proposal, accept: bool
) -> None:
    """Call it in the transaction that stores the log, so that both happen or neither does.
    A yes to an outside effect leaves the run open, for `effects.carry_out`."""
    outside = outside_items(actions, card)
    if not accept or has_expired(card, desk.now):
        decision = Decision(proposal=card.seq, status="expired" if accept else "declined")
        _end(desk, log, decision, decision.status)
    elif outside and not desk.is_fork:
        try:
            with connection.begin_nested() as trial:
                _commit(connection, desk, actions, card, outside)
                trial.rollback()
        except NotPossible as refusal:
            conclude(connection, desk, actions, log, card, {}, refusal)
        else:
            data = {"proposal": card.seq, "tools": [item.action for item in outside.values()]}
            log.add(worded(Guard(name=RUNS_ONCE, data=data), desk.lang))
    else:
        rehearsed = {
            index: item.model_copy(update={"terms": item.terms | {"not_run": True}})
            for index, item in outside.items()
        }
        conclude(connection, desk, actions, log, card, rehearsed)


def conclude(
    connection: Connection,
    desk: Desk,
    actions: Actions,
    log: Log,
    card: Proposal,
    done: dict[int, Item],
    refusal: NotPossible | None = None,
) -> None:
    """Commit the items that are not `done` yet, unless there is a `refusal`, and log the end."""
    try:
        if refusal:
            raise refusal
        first, *others = items = _commit(connection, desk, actions, card, done)
    except NotPossible as failure:
        decision = Decision(proposal=card.seq, status="failed", details=failure.details)
        why = failure.details["reason"]
        data = {"error": failure.details["error"]} if "error" in failure.details else {}
        if done and not desk.is_fork:
            decision.items = list(done.values())
            data = {"error": why, "done": [item.action for item in decision.items]} | data
            why = "partly"
        _end(desk, log, decision, f"failed_{why}", **data)
    else:
        decision = Decision(proposal=card.seq, status="done", booking_id=first.booking_id)
        decision.items = items
        decision.details = first.model_dump(exclude={"terms", "booking_id"}) | first.terms
        reason = f"done_{first.action}"
        reason = reason if reason in ENDINGS and not others else "done_all"
        _end(desk, log, decision, "done_in_fork" if done and desk.is_fork else reason)


def outside_items(actions: Actions, card: Proposal) -> dict[int, Item]:
    """By their place on the card."""
    outside = {action.name for action in actions.values() if action.outside}
    return {index: item for index, item in enumerate(card.items) if item.action in outside}


def _end(desk: Desk, log: Log, decision: Decision, reason: str, **data: object) -> None:
    log.add(decision)
    data["booking_id"] = decision.booking_id
    log.add(worded(Finished(outcome="answered", reason=reason, data=data), desk.lang))


def _is_the_question(desk: Desk, card: Proposal, shown: list[Event], reply: str) -> bool:
    """Whether the page has drawn the card, and its last turn neither asked nor offered more."""
    drawn_with = turn_end(shown, card.seq)
    if drawn_with is None:
        return False
    asked = max((message.seq for message in only(UserMessage, shown)), default=0)
    for event in (event for event in shown if event.seq > asked):
        match event:
            case Text() if _competes(desk, card, event.text):
                return False
            case ToolCall(input={"room": room}) if event.seq > card.seq and _POINTS.search(reply):
                if room not in [item.room for item in card.items]:
                    return False
            case ToolResult(output={"alternatives": [_, *_]} | {"options": [_, *_]}):
                if event.seq > card.seq:
                    return False
            case Finished(reason=reason) if reason not in ("", "card_unseen", "awaiting_model"):
                return event is drawn_with
    return True


def _competes(desk: Desk, card: Proposal, answer: str) -> bool:
    slots = [(item.room, item.start) for item in card.items if item.room]
    rooms, now = [room.name for room in desk.space.rooms], desk.space.local(desk.now)
    return asks_something_else(answer, {item.action for item in card.items}) or (
        bool(slots) and asks_about_another_slot(answer, slots, rooms, now, desk.lang)
    )


def _commit(
    connection: Connection, desk: Desk, actions: Actions, card: Proposal, done: dict[int, Item]
) -> list[Item]:
    """Plan every other item again, and only then commit them, in the order of `actions`."""
    if any(item.action not in actions for item in card.items):
        raise NotPossible({"reason": "unknown_action"})
    store = SpaceStore(connection, desk.space.id)
    store.lock()
    desk = replace(desk, space=store.space, events=[card], transaction=store)
    try:
        with connection.begin_nested():
            left = {index: item for index, item in enumerate(card.items) if index not in done}
            plans = {index: actions[item.action].plan(desk, item) for index, item in left.items()}
            saved = done | {
                index: Item(**storable(action.commit(desk, plans[index]).model_dump()))
                for action in actions.values()
                for index, item in left.items()
                if item.action == action.name
            }
    except (NotPossible, OperationalError):
        raise
    except Exception as error:
        log_failure("An action", error)
        raise NotPossible({"reason": "error"}) from None
    return [saved[index] for index in sorted(saved)]
