"""A conversation from Python, with no server."""

from collections.abc import Sequence
from contextlib import ExitStack
from copy import copy
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from reservo.conversations import edits
from reservo.conversations.assistant import Assistant
from reservo.conversations.forks import fork
from reservo.conversations.store import records
from reservo.conversations.store.recorder import ActiveRun
from reservo.conversations.store.records import Conversation, new_id
from reservo.coworking.sample import ANA, create_sample
from reservo.engine import Agent, Model
from reservo.engine.events import Event, Finished, Json
from reservo.engine.log import only, open_proposal
from reservo.language.text import Lang
from reservo.settings import Mode, load_settings


class Chat:
    """Talks to the agents as Ana Torres, in a sample space that is thrown away on closing.

    `now` fixes the clock, in `timezone`. `agents`, a list or an agents file, join the team. `model`
    takes the rule-based model's place, and any other setting can be given by name: `max_rounds=3`.
    """

    def __init__(
        self,
        *,
        now: str | datetime | None = None,
        lang: Lang = "es",
        mode: Mode | None = "scripted",
        timezone: str | None = "UTC",
        agents: Sequence[Agent] | str | Path = (),
        model: Model | None = None,
        **settings: Any,
    ) -> None:
        if isinstance(agents, str | Path):
            settings["agents"], agents = agents, ()
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
            own = {"database_url": f"sqlite:///{folder / 'chat.db'}", "access": "demo", "pace": 0}
            given = {"now": now, "mode": mode, "timezone": timezone, "messages_per_minute": 10**9}
            self.assistant = Assistant(load_settings(**own | given | settings), agents, model)
            cleanup.callback(self.assistant.close)
            self._lang = lang
            self.restart()
            self._cleanup = cleanup.pop_all()

    def restart(
        self,
        *,
        now: str | datetime | None = None,
        lang: Lang | None = None,
        timezone: str | None = None,
    ) -> None:
        """Start again, with a fresh space and conversation. The clock and language can differ."""
        settings = self.assistant.settings
        settings = settings.model_copy(update={"timezone": timezone or settings.timezone})
        clock = settings.clock(datetime.fromisoformat(now) if isinstance(now, str) else now)
        self.conversation = Conversation(
            new_id(), "chat", ANA.id, settings.mode, lang or self._lang
        )
        self.events: list[Event] = []
        with self.assistant.db.write() as connection:
            create_sample(
                connection, self.conversation.space_id, settings.timezone, clock, "lesson"
            )
            records.add(connection, self.conversation)

    def send(self, text: str) -> list[Event]:
        """Send a message, wait for its run to finish, and return that run's events."""
        return self.wait_for(self.assistant.send(self.conversation, text))

    def reply(self, blocks: Sequence[Json]) -> list[Event]:
        """Be the model: answer the round that awaits one, with the API's content blocks."""
        if not any(end.outcome == "awaiting_model" for end in only(Finished, self.events[-1:])):
            raise LookupError("No round awaits the model.")
        return self.wait_for(self.assistant.resume(self.conversation, edits.as_reply(blocks)))

    def fork(
        self,
        seq: int,
        *,
        reply: Sequence[Json] | None = None,
        output: Any = ...,
        error: str | None = None,
        text: str | None = None,
    ) -> "Chat":
        """A new chat in which the step at `seq` went another way, and the rest has run afresh.

        `reply` goes with a round, `output` or `error` with a tool result, and `text` with a
        message. The new chat has a space of its own, and closes with this one.
        """
        given: list[edits.Edit] = [
            *([] if reply is None else [edits.as_reply(reply)]),
            *([] if output is ... else [edits.as_output(output)]),
            *([] if error is None else [edits.as_error(error)]),
            *([] if text is None else [text]),
        ]
        if len(given) != 1:
            raise ValueError("Give one of reply, output, error and text.")
        branch = copy(self)
        branch.events, branch._cleanup = [], ExitStack()
        branch.conversation, run = fork(self.assistant, self.conversation, seq, given[0], new_id())
        branch.wait_for(run)
        return branch

    def confirm(self) -> list[Event]:
        return self._decide(accept=True)

    def decline(self) -> list[Event]:
        return self._decide(accept=False)

    def catch_up(self) -> list[Event]:
        """The events stored since the last call."""
        with self.assistant.db.read() as connection:
            new = records.read_events(connection, self.conversation.id, len(self.events) + 1)
        self.events += new
        return new

    def close(self) -> None:
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def wait_for(self, run: ActiveRun | None) -> list[Event]:
        if run:
            run.stop.wait()
        return self.catch_up()

    def _decide(self, accept: bool) -> list[Event]:
        proposal = open_proposal(self.events)
        if proposal is None:
            raise LookupError("No proposal is open.")
        return self.wait_for(self.assistant.decide(self.conversation, proposal.seq, accept))
