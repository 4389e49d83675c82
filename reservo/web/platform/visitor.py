"""Who is asking, and what is theirs. Identity comes from here, never from a form or a model."""

from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from flask import Blueprint, abort, current_app, g, request, session
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from reservo.conversations.rejections import Rejected
from reservo.conversations.store import records
from reservo.conversations.store.records import Conversation, new_id
from reservo.coworking.accounts.store import Account, AccountStore
from reservo.coworking.sample import ANA, create_sample
from reservo.coworking.store import SpaceStore
from reservo.db import counters
from reservo.settings import Mode
from reservo.web.platform.current import assistant, settings
from reservo.web.platform.security import is_open_to_others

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
        wanted = session.get("mode", settings().mode)
        if wanted == "human" and self.sees_lessons:
            return "human"
        return "live" if self.may_go_live and wanted != "scripted" else "scripted"


@blueprint.app_template_global()
def visitor() -> Visitor:
    if "visitor" not in g:
        g.visitor = _demo_visitor() if settings().access == "demo" else _member_visitor()
    return cast(Visitor, g.visitor)


@blueprint.app_template_global()
def signed_in() -> Account | None:
    if "account" not in g:
        g.account = _stored_sign_in()
    return cast(Account | None, g.account)


def has_lost_access() -> bool:
    """For a request that lasts: whether the member was signed out, disabled or demoted since."""
    began, now = signed_in(), _stored_sign_in()
    return began is not None and (now is None or now.is_staff < began.is_staff)


def account_store(connection: Connection) -> AccountStore:
    return AccountStore(connection, current_app.config["REAL_SPACE"])


def own_conversation(conversation_id: str) -> Conversation:
    """The one ownership check. Someone else's conversation looks like none at all."""
    with assistant().db.read() as connection:
        conversation = records.find(connection, conversation_id)
    if conversation is None or conversation.owner != visitor().owner:
        abort(404)
    return conversation


def is_first_request() -> bool:
    """Whether the visitor came with no cookie, and so has nothing stored."""
    return bool(visitor().owner == g.get("new_owner"))


def ensure_space() -> None:
    """In demo access, a browser gets its sample space on first use."""
    db, space_id = assistant().db, visitor().space_id
    with db.read() as connection:
        if settings().access != "demo" or SpaceStore(connection, space_id).exists():
            return
    with suppress(IntegrityError), db.write() as connection:  # another request made it meanwhile
        create_sample(connection, space_id, settings().timezone, settings().clock())
        count_new_space(connection)  # last, because a whole class waits on this one row


def count_new_space(connection: Connection) -> None:
    name = f"spaces:{request.remote_addr}"
    if not counters.within_rate(connection, name, settings().spaces_per_hour, 3600):
        raise Rejected("too_many_spaces")


def _stored_sign_in() -> Account | None:
    if settings().access == "demo" or "sign_in" not in session:
        return None
    with assistant().db.read() as connection:
        return account_store(connection).by_sign_in(session["sign_in"])


def _member_visitor() -> Visitor:
    account = signed_in() or abort(403)
    return Visitor(
        owner=f"member:{account.id}",
        space_id=current_app.config["REAL_SPACE"],
        member_id=account.id,
        is_presenter=account.is_staff,
        sees_lessons=account.is_staff,
        may_go_live=settings().mode == "live",
    )


def _demo_visitor() -> Visitor:
    if "owner" not in session:
        session["owner"] = g.new_owner = new_id()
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
