"""The one way in, for the page, the command line, lessons and evaluation."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from reservo.agents import Desk, actions, team, web
from reservo.conversations import confirmations, effects, opening, runner
from reservo.conversations.agents_file import load_agents
from reservo.conversations.live.hub import Notice
from reservo.conversations.rejections import MAX_MESSAGE, Rejected
from reservo.conversations.runner import Setup
from reservo.conversations.spending import Budgeted
from reservo.conversations.store import runs
from reservo.conversations.store.lineage import lineage_of
from reservo.conversations.store.recorder import ActiveRun, Recorder
from reservo.conversations.store.records import LAST_SEQ, Conversation, new_id
from reservo.conversations.tracing import start_tracing
from reservo.coworking.store import SpaceStore
from reservo.db import Database, counters
from reservo.db.migrate import migrate
from reservo.engine import Agent, Limits, Model, Reply
from reservo.engine.closing import noted_yes
from reservo.engine.events import Event
from reservo.engine.log import Log, open_proposal
from reservo.engine.slips import forgiving
from reservo.engine.storable import storable
from reservo.engine.tools import Output
from reservo.language.detect import detect_language
from reservo.language.text import Lang
from reservo.models.claude.prices import known_price
from reservo.models.human import Human, OrThePerson
from reservo.sandbox import Sandbox
from reservo.scripted import RuleModel
from reservo.scripted.stand_in import stand_in, without_rules
from reservo.settings import Mode, Settings, SettingsError

if TYPE_CHECKING:
    from reservo.models.claude.model import Claude


class Assistant:
    """`agents` join the team, with those of the file in `settings.agents`, and `model` takes the
    rule-based model's place.

    Runs are stored under `owner`. Give it a name that no two living processes share, such as the
    server's address, and runs that a killed predecessor left open are closed at once.
    """

    def __init__(
        self,
        settings: Settings,
        agents: Sequence[Agent] = (),
        model: Model | None = None,
        owner: str | None = None,
    ) -> None:
        self.settings = settings
        own = load_agents(settings.agents)
        self.own = own = replace(own, agents=(*own.agents, *agents))
        agents = own.agents
        self.db = Database(settings.database)
        migrate(self.db)
        self.sandbox = Sandbox(settings.max_sql_processes)
        self.recorder = Recorder(self.db)
        self.hub = self.recorder.hub
        self.closed = threading.Event()
        self._owner = owner or new_id()
        # Made once, because an agent keeps its tools' schemas, which are slow to build.
        self._team = team(*agents)
        self.actions = actions(*agents)
        self.tools = {tool.name: tool for agent in self._team.values() for tool in agent.tools}
        self._live_team = team(web.HOSTED_AGENT, *agents) if settings.web_search else self._team
        # A real space's members must never be the model, so there nothing leads to such an agent.
        unruled = without_rules(agents, own.rules) if settings.access == "demo" else []
        rules = {**own.rules, **{agent.name: stand_in(agent) for agent in unruled}}
        self._scripted = model or RuleModel(settings.pace, rules)
        self._claude = claude(settings) if settings.mode == "live" else None
        if not self.db.is_sqlite:
            from reservo.conversations.live.relay import Relay

            Relay(self.db, self.hub, self.closed)
        self._stop_tracing = start_tracing(self.db, self.hub)
        self.recorder.close_abandoned(self._owner)

    def setup(self, mode: Mode) -> Setup:
        settings = self.settings
        limits = Limits(max_rounds=settings.max_rounds, run_seconds=settings.run_seconds)
        if mode == "scripted":
            return Setup(self._team, self._scripted, limits, run_calls=forgiving)
        if mode == "human":
            return Setup(self._team, Human(), limits, run_calls=forgiving)
        if self._claude is None:
            raise Rejected("live_off")
        model = Budgeted(self._claude, self.db, settings)
        return Setup(self._live_team, model, limits, run_calls=forgiving)

    def send(
        self,
        conversation: Conversation,
        text: str,
        key: str = "",
        lesson: Setup | None = None,
        prepare: Callable[[Connection], None] = lambda connection: None,
        seen: int = LAST_SEQ,
    ) -> ActiveRun | None:
        """Store a message and start its run, which then goes on by itself.

        Returns None when nothing is left running: the run needed no model, as with a yes or no to
        a proposal, or the request with this `key` was served before. `lesson` may weaken the
        guards, so it works only in a lesson's space. What `prepare` writes is kept only if the
        message is. `seen` is the last event that the sender's page had shown.
        """
        text, key = checked_message(text), key or new_id()
        setup = self._setup_of(conversation, lesson)
        lang = detect_language(text, conversation.lang)
        with self.db.write(durable=self._may_confirm(conversation, seen)) as connection:
            prepare(connection)
            log = opening.next_log(connection, conversation.id, key)
            if log is None:
                return None
            self._check_load(connection, conversation)
            desk = self._desk(connection, conversation, lang, lesson)
            opening.add_message(connection, conversation, desk, log, text)
            confirmations.take_typed_answer(connection, desk, self.actions, log, seen)
            runs.add(connection, conversation.id, log, key, self._owner)
        return self._start(conversation, setup, desk, log)

    def resume(
        self,
        conversation: Conversation,
        supplied: Reply | Output | None = None,
        key: str = "",
        lesson: Setup | None = None,
        prepare: Callable[[Connection], None] = lambda connection: None,
        unstored: Sequence[Event] = (),
        seen: int | None = None,
    ) -> ActiveRun | None:
        """Go on with a message that has no answer yet, because it awaits the model or because
        `unstored` is a run cut short. `supplied` is the next reply or tool output. The rest is as
        for `send`."""
        setup, key = self._setup_of(conversation, lesson), key or new_id()
        with self.db.write() as connection:
            prepare(connection)
            log = opening.next_log(connection, conversation.id, key, unstored)
            if log is None:
                return None
            if not log.this_turn or seen not in (None, log.next_seq - 1):
                raise Rejected("moved_on")
            self._check_load(connection, conversation)
            desk = self._desk(connection, conversation, conversation.lang, lesson)
            runs.add(connection, conversation.id, log, key, self._owner)
        return self._start(conversation, setup, desk, log, supplied)

    def decide(
        self, conversation: Conversation, proposal_seq: int, accept: bool
    ) -> ActiveRun | None:
        """Confirm or decline a card. If it is no longer the open one, nothing happens. Returns the
        run that goes on by itself, when the card has an outside effect."""
        key = f"decision:{proposal_seq}"
        with self.db.write(durable=True) as connection:
            log = opening.next_log(connection, conversation.id, key)
            proposal = log and open_proposal(log.events)
            if not log or not proposal or proposal.seq != proposal_seq:
                return None
            desk = self._desk(connection, conversation, conversation.lang)
            confirmations.settle(connection, desk, self.actions, log, proposal, accept)
            runs.add(connection, conversation.id, log, key, self._owner)
        return self._start(conversation, None, desk, log)

    def stop(self, conversation_id: str) -> None:
        with self.db.read() as connection:
            run = runs.open_run(connection, conversation_id)
        if run:
            self.recorder.close_run(run, "stopped")

    def close(self) -> None:
        self.closed.set()
        self.recorder.shut_down()
        self._stop_tracing()
        self.sandbox.close()
        self.db.close()

    def _may_confirm(self, conversation: Conversation, seen: int) -> bool:
        """A typed yes confirms only a card that its page has shown."""
        if not seen:
            return False
        with self.db.read() as connection:
            return runs.may_have_card(connection, conversation.id)

    def _setup_of(self, conversation: Conversation, lesson: Setup | None) -> Setup:
        setup, lineage = lesson or self.setup(conversation.mode), lineage_of(conversation)
        if lineage and conversation.mode == "scripted":
            setup = replace(setup, model=OrThePerson(setup.model))
        return lineage.applied_to(setup, self.tools) if lineage else setup

    def _start(
        self,
        conversation: Conversation,
        setup: Setup | None,
        desk: Desk,
        log: Log,
        supplied: Reply | Output | None = None,
    ) -> ActiveRun | None:
        active = ActiveRun(conversation.id, log.run, [*log.this_turn])
        ended = 0 if log.this_turn else log.run
        self.hub.publish(Notice(conversation.id, log.next_seq - 1, ended=ended))
        if noted_yes(log) and (card := open_proposal(log.events)):
            work = partial(effects.carry_out, self.recorder, active, desk, self.actions, log, card)
        elif setup and log.this_turn:
            work = partial(runner.answer, self.recorder, active, setup, desk, log, supplied)
        else:
            return None
        self.recorder.active[active.key] = active
        threading.Thread(target=work, daemon=True).start()
        return active

    def _desk(
        self,
        connection: Connection,
        conversation: Conversation,
        lang: Lang,
        lesson: Setup | None = None,
    ) -> Desk:
        store = SpaceStore(connection, conversation.space_id)
        member = store.member(conversation.member_id)
        if member is None:
            raise Rejected("gone")
        if lesson and store.space.kind != "lesson":
            raise ValueError("A lesson's setup runs only in a lesson's space.")
        now = store.space.fixed_now or self.settings.clock()
        return Desk(self.db, self.sandbox, store.space, member, now, lang, bool(conversation.fork))

    def _check_load(self, connection: Connection, conversation: Conversation) -> None:
        per_minute = self.settings.messages_per_minute
        if not counters.within_rate(connection, f"messages:{conversation.owner}", per_minute, 60):
            raise Rejected("too_fast")
        if runs.count_open(connection) >= self.settings.max_runs:
            raise Rejected("server_busy")


def claude(settings: Settings) -> "Claude":
    """The SDK takes seconds to import, so only live mode does."""
    from reservo.models.claude.model import Claude

    price = known_price(settings)
    try:
        return Claude(settings.model, settings.key, settings.base_url, settings.max_tokens, price)
    except ValueError:
        raise SettingsError("ANTHROPIC_BASE_URL should be an http or https address.") from None


def checked_message(text: str) -> str:
    text = str(storable(text)).replace("\r\n", "\n").strip()
    if not text:
        raise Rejected("empty")
    if len(text) > MAX_MESSAGE:
        raise Rejected("too_long")
    return text
