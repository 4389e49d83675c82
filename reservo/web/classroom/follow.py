"""The class follows the presenter's screen, as far as the cursor and no further, and votes."""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from flask import Blueprint, Response, abort, render_template, request, session

from reservo.conversations.live.hub import Topic
from reservo.conversations.store import audience, records, stages
from reservo.conversations.store.stages import CLASS_STAGE
from reservo.db import StorageError
from reservo.web.chat.stream import event_stream, message
from reservo.web.classroom.stage import Screen, is_for_class, screen_of
from reservo.web.platform.current import _, as_seq, assistant, lang

blueprint = Blueprint("follow", __name__)

TOPIC = f"stage:{CLASS_STAGE}"
RECHECK_SECONDS = 4
BEAT = ": still here\nevent: beat\n\n"  # named, so that the page can miss it

_drawing = threading.Lock()


@dataclass
class Frame:
    """The stage, drawn once for all the followers. Only their ballots differ."""

    screen: Screen | None
    html: str
    bars: str
    ballots: dict[int | None, str] = field(default_factory=dict)

    @property
    def asks(self) -> object:
        """Changes when a ballot has to be drawn again."""
        if not (self.screen and (question := self.screen.question)):
            return None
        scene = self.screen.scene
        return question.id, question.state, scene.bars, scene.asked_again, scene.conclusion

    def ballot(self, choice: int | None) -> str:
        if choice not in self.ballots:
            html = render_template("classroom/ballot.html", s=self.screen, mine=choice)
            self.ballots[choice] = html.strip()
        return self.ballots[choice]

    def count(self, question_id: str, follower: str, choice: int) -> None:
        """Take in a new vote, which is much less work than drawing the stage again."""
        if self.screen and (question := self.screen.question) and question.id == question_id:
            question.votes[follower] = choice
            if self.screen.scene.bars:
                self.bars, self.ballots = _bars(self.screen), {}


@dataclass
class Roll:
    """Followers heard from since they were last stored. A write for each would hold up a step."""

    heard: set[str] = field(default_factory=set)
    due: float = 0

    def mark(self, follower: str, at_once: bool) -> None:
        self.heard.add(follower)
        if at_once or time.monotonic() > self.due:
            heard, self.heard, self.due = self.heard, set(), time.monotonic() + RECHECK_SECONDS / 2
            with suppress(StorageError), assistant().db.write() as connection:
                audience.mark_present(connection, heard)


@blueprint.get("/follow")
def page() -> str:
    follower = session.setdefault("follower", records.new_id())
    screen = _on_stage()
    mine = screen.question.votes.get(follower) if screen and screen.question else None
    return render_template("classroom/follow.html", s=screen, mine=mine)


@blueprint.get("/follow/stream")
def stream() -> Response:
    follower = session.get("follower") or f"at:{request.remote_addr}"
    return event_stream(follower, _screens(follower))


@blueprint.post("/follow/vote")
def vote() -> str:
    """A vote that comes too late changes nothing, and gets the ballot as it now stands."""
    if not (follower := session.get("follower")):
        return render_template(
            "platform/notice.html", message=_("Allow cookies and reload to vote.")
        )
    frame = _frame_now()
    question = frame.screen and frame.screen.question
    if not question or question.state != "open" or request.form.get("question") != question.id:
        late = render_template("platform/notice.html", message=_("That vote came too late."))
        return frame.ballot(_stored_vote(frame, follower)) + late
    choice = as_seq(request.form.get("choice"), len(question.choices))
    if choice >= len(question.choices):
        abort(400)
    with assistant().db.write() as connection:
        audience.vote(connection, question.conversation_id, question.seq, follower, choice)
    frame = _frame_now()  # another may have been drawn during the write
    frame.count(question.id, follower, choice)
    return frame.ballot(_stored_vote(frame, follower))


def _screens(follower: str) -> Iterator[str]:
    """Each message is the whole screen, so joining late or missing one needs no catching up."""
    with assistant().hub.watch(TOPIC) as topic:
        roll, sent, sent_bars = _roll(topic), None, ""
        roll.mark(follower, at_once=True)
        while not assistant().closed.is_set():
            seen = topic.version
            frame = _frame(topic, seen)
            bars = frame.bars
            if sent is None:
                yield message(frame.html + frame.ballot(_stored_vote(frame, follower)))
            elif frame.asks != sent.asks:
                question = frame.screen and frame.screen.question
                mine = question.votes.get(follower) if question else None
                yield message(frame.html + frame.ballot(mine))
            else:
                is_same = (frame.html, bars) == (sent.html, sent_bars)
                yield BEAT if is_same else message(frame.html + bars)
            sent, sent_bars = frame, bars
            roll.mark(follower, at_once=False)
            topic.wait(seen, RECHECK_SECONDS)


def _frame_now() -> Frame:
    with assistant().hub.watch(TOPIC) as topic:
        return _frame(topic, topic.version)


def _frame(topic: Topic, version: int) -> Frame:
    with _drawing:
        return _drawn(topic, version, lang(), int(time.monotonic() // RECHECK_SECONDS))


@lru_cache(maxsize=8)
def _drawn(topic: Topic, version: int, language: str, period: int) -> Frame:
    """The arguments only say when to draw it again."""
    screen = _on_stage()
    return Frame(screen, render_template("classroom/follow_screen.html", s=screen), _bars(screen))


def _bars(screen: Screen | None) -> str:
    return render_template("classroom/bars.html", s=screen).strip()


@lru_cache(maxsize=1)
def _roll(topic: Topic) -> Roll:
    return Roll()


def _stored_vote(frame: Frame, follower: str) -> int | None:
    """A frame's own votes can be seconds old."""
    if not (frame.screen and (question := frame.screen.question)):
        return None
    with assistant().db.read() as connection:
        return audience.vote_of(connection, question.conversation_id, question.seq, follower)


def _on_stage() -> Screen | None:
    with assistant().db.read() as connection:
        stage = stages.find(connection, CLASS_STAGE)
        if not (stage and stage.is_live):
            return None
        ids = stage.scene.compared or [stage.conversation_id or ""]
        shown = [found for one in ids if (found := records.find(connection, one))]
    # In accounts access, a chat may have been left on the stage by an earlier demo.
    return screen_of(stage, shown, "follower") if shown and is_for_class(shown) else None
