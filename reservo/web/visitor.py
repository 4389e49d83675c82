"""Who is asking, and what is theirs. Identity comes from here, never from a form or a model."""

from dataclasses import dataclass
from typing import cast

from flask import Blueprint, abort, g, request, session
from sqlalchemy import Connection

from reservo.conversations import records
from reservo.conversations.records import Conversation, new_id
from reservo.conversations.rejections import Rejected
from reservo.coworking.sample import ANA, create_sample
from reservo.coworking.store import SpaceStore
from reservo.db import counters
from reservo.settings import Mode
from reservo.web.current import assistant, settings
from reservo.web.security import is_open_to_others

blueprint = Blueprint("visitor", __name__)


@dataclass(frozen=True)
class Visitor:
    """`owner` is the name on their conversations. A class follows a presenter's screen."""

    owner: str
    space_id: str
    member_id: int
    is_presenter: bool
    sees_lessons: bool
    may_go_live: bool

    @property
    def default_mode(self) -> Mode:
        return "live" if self.may_go_live and session.get("mode") != "scripted" else "scripted"


@blueprint.app_template_global()
def visitor() -> Visitor:
    if "visitor" not in g:
        g.visitor = _demo_visitor()
    return cast(Visitor, g.visitor)


def own_conversation(conversation_id: str) -> Conversation:
    """The one ownership check. Someone else's conversation looks like none at all."""
    with assistant().db.read() as connection:
        conversation = records.find(connection, conversation_id)
    if conversation is None or conversation.owner != visitor().owner:
        abort(404)
    return conversation


def ensure_space(connection: Connection) -> None:
    """In demo access, a browser gets its sample space on first use."""
    store = SpaceStore(connection, visitor().space_id)
    if settings().access != "demo" or store.exists():
        return
    count_new_space(connection)  # which also makes two first requests take turns
    if not store.exists():
        create_sample(connection, visitor().space_id, settings().timezone, settings().clock())


def count_new_space(connection: Connection) -> None:
    name = f"spaces:{request.remote_addr}"
    if not counters.within_rate(connection, name, settings().spaces_per_hour, 3600):
        raise Rejected("too_many_spaces")


def _demo_visitor() -> Visitor:
    if "owner" not in session:
        session.update(owner=new_id())
        session.permanent = True
    is_presenter = session.get("presenter", False)
    trusted = is_presenter or settings().live_for == "everyone" or not is_open_to_others()
    return Visitor(
        owner=session["owner"],
        space_id=session["owner"],
        member_id=session.get("member", ANA.id),
        is_presenter=is_presenter,
        sees_lessons=True,
        may_go_live=settings().mode == "live" and trusted,
    )
