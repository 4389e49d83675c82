"""Takes a task's steps in a chat: clock and bookings, messages and clicks, replies and forks."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy.exc import IntegrityError

from reservo.conversations import edits, forks
from reservo.conversations.chat import Chat
from reservo.conversations.rejections import BadEdit
from reservo.conversations.runner import Setup
from reservo.conversations.spending import Budgeted
from reservo.conversations.store import records
from reservo.coworking import arranging, policies
from reservo.coworking.model import Booking
from reservo.coworking.sample import MEMBERS
from reservo.coworking.store import SpaceStore
from reservo.db import Database
from reservo.engine import Model, Reply
from reservo.engine.events import Event, Round
from reservo.engine.log import only, open_proposal
from reservo.engine.model import Request, Stream, perform
from reservo.evaluation.judge import ending
from reservo.evaluation.tasks import GivenBooking, ModelReply, Move, Task, TaskStep

Lessons = Callable[[Chat, Task], Setup]


class CannotPlay(Exception):
    """Its text says why the task cannot go on."""


@dataclass(frozen=True)
class _Recorded:
    """Gives these replies in order, and leaves any further round to the usual model."""

    replies: deque[Reply]
    usual: Model
    name: str = "recorded"

    def stream(self, request: Request) -> Stream:
        if self.replies:
            return perform(self.replies.popleft(), request, pace=0)
        return self.usual.stream(request)


class Player:
    """Starts `chat` again for the task. In live mode the model is the one on trial, so replies that
    stand in for it are left out."""

    def __init__(
        self, chat: Chat, task: Task, ledger: Database | None, lessons: Lessons | None
    ) -> None:
        self.chat, self.task, self._ledger, self._lessons = chat, task, ledger, lessons
        chat.restart(now=task.now, lang=task.lang, timezone=task.timezone)
        self.given: list[Booking] = []  # as `arrange` left them, which is no change by the task
        self._is_live = chat.conversation.mode == "live"
        member_id = next(member.id for member in MEMBERS if member.name == task.member)
        chat.conversation.member_id = member_id
        with chat.assistant.db.write() as connection:
            records.update(connection, chat.conversation.id, member_id=member_id)

    def arrange(self, bookings: Sequence[GivenBooking], now: datetime | None = None) -> None:
        space_id = self.chat.conversation.space_id
        given = [booking.model_dump(mode="json", exclude_none=True) for booking in bookings]
        if not (given or now):
            return
        try:
            with self.chat.assistant.db.write() as connection:
                if now:
                    arranging.set_clock(connection, space_id, now)
                if given:
                    arranging.set_bookings(connection, space_id, given)
                    store = SpaceStore(connection, space_id)
                    self.given += filter(None, (store.booking(one.id) for one in bookings))
        except IntegrityError:
            raise CannotPlay("Its bookings clash with each other, or with the space's.") from None

    def take(self, step: TaskStep) -> list[Event]:
        """The step's events. After a fork they are the fork's, and the chat goes on there."""
        chat, first = self.chat, len(self.chat.events)
        if step.say:
            setup = self._setup(step.replies)
            chat.wait_for(chat.assistant.send(chat.conversation, step.say, lesson=setup))
        elif not open_proposal(chat.events):
            raise CannotPlay(f"There is no card to {step.click}.")
        else:
            (chat.confirm if step.click == "confirm" else chat.decline)()
        try:
            for move in step.then:
                self.arrange(move.bookings)
                (self._fork if move.fork else self._reply)(move, chat.events[first:])
        except BadEdit as error:
            raise CannotPlay(str(error)) from None
        return chat.events[first:]

    def _reply(self, move: Move, events: list[Event]) -> None:
        if self._is_live or not move.reply:
            return
        if ending(events):
            raise CannotPlay("No round awaits a reply.")
        reply, chat = edits.as_reply(move.reply.blocks()), self.chat
        chat.wait_for(
            chat.assistant.resume(chat.conversation, reply, lesson=self._setup(move.replies))
        )

    def _fork(self, move: Move, events: list[Event]) -> None:
        chat, steps = self.chat, [event for event in events if event.type == move.fork]
        if len(steps) < move.number:
            raise CannotPlay(f"There is no {move.fork} number {move.number} to fork at.")
        seq, setup = steps[move.number - 1].seq, self._setup(move.replies)
        rounds = [round_ for round_ in only(Round, events) if round_.seq <= seq]
        edit = self._edit(move, rounds[-1].agent if rounds else setup.entry)
        chat.conversation, run = forks.fork(
            chat.assistant, chat.conversation, seq, edit, records.new_id(), lambda fork: setup
        )
        chat.events = []
        chat.wait_for(run)

    def _edit(self, move: Move, agent: str) -> edits.Edit:
        value = vars(move)[move.change]
        match move.change:
            case "reply":
                return edits.as_reply(value.blocks())
            case "output":
                return edits.as_output(value)
            case "error":
                return edits.as_error(value)
            case "prompt":
                return edits.SetupEdit(prompts={agent: value})
            case "tools":
                return edits.SetupEdit(tools={agent: value})
            case "cap":
                return edits.SetupEdit(max_rounds=value)
            case "policy":
                written = policies.in_language(
                    policies.standard_policies(), self.chat.conversation.lang
                )
                return replace(written[str(move.slug)], body=value)
        return str(value)

    def _setup(self, replies: Sequence[ModelReply]) -> Setup:
        if self.task.lesson and self._lessons:
            setup = self._lessons(self.chat, self.task)
        else:
            setup = self.chat.assistant.setup(self.chat.conversation.mode)
        if self.task.max_rounds:
            setup = replace(setup, limits=replace(setup.limits, max_rounds=self.task.max_rounds))
        if self._ledger and isinstance(setup.model, Budgeted):
            return replace(setup, model=setup.model.charged_to(self._ledger))
        if replies and not self._is_live:
            recorded = deque(_as_recorded(reply) for reply in replies)
            return replace(setup, model=_Recorded(recorded, setup.model))
        return setup


def _as_recorded(reply: ModelReply) -> Reply:
    named = [
        block | {"id": f"toolu_{records.new_id()}"} if block["type"] == "tool_use" else block
        for block in reply.blocks()
    ]
    return Reply(named, "tool_use" if reply.calls else "end_turn")
