"""Signing in and out, and the gate in front of every other page. Only in accounts access."""

from flask import Blueprint, abort, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from reservo.coworking.accounts.store import Account, AccountStore, as_login, tries_of
from reservo.db import counters
from reservo.web.desk import passwords
from reservo.web.platform.current import _, assistant, is_htmx
from reservo.web.platform.visitor import account_store, signed_in

blueprint = Blueprint("accounts", __name__)

OPEN_TO_ALL = {
    *("static", "pages.health", "pages.preferences", "follow.page", "follow.stream", "follow.vote"),
    *("accounts.sign_in_page", "accounts.sign_in", "accounts.welcome", "accounts.set_password"),
}
DEMO_ONLY = {"agenda.switch_member", "agenda.reset", "presenter.claim"}

# A whole coworking shares one address, and one guesser must not lock a member out everywhere.
THROTTLE_SECONDS = 15 * 60
TRIES_A_LOGIN_AND_ADDRESS, TRIES_AN_ADDRESS, TRIES_A_LOGIN = 5, 200, 50


@blueprint.before_app_request
def _gate() -> ResponseReturnValue | None:
    if request.endpoint in DEMO_ONLY:
        abort(404)
    if request.endpoint is None or request.endpoint in OPEN_TO_ALL or signed_in():
        return None
    return ("", 401, {"HX-Redirect": "/sign-in"}) if is_htmx() else redirect("/sign-in", 303)


@blueprint.get("/sign-in")
def sign_in_page() -> ResponseReturnValue:
    return redirect("/", 303) if signed_in() else render_template("desk/sign_in.html")


@blueprint.post("/sign-in")
def sign_in() -> ResponseReturnValue:
    login, password = request.form.get("login", ""), request.form.get("password", "")
    here = f"{tries_of(login)}:{request.remote_addr}"
    limits = {
        here: TRIES_A_LOGIN_AND_ADDRESS,
        f"sign-in:{request.remote_addr}": TRIES_AN_ADDRESS,
        tries_of(login): TRIES_A_LOGIN,
    }
    with assistant().db.write() as connection:
        allowed = all(
            counters.within_rate(connection, name, limit, THROTTLE_SECONDS)
            for name, limit in limits.items()
        )
        account = account_store(connection).by_login(login)
    if not allowed:
        error = _("Too many tries. Wait 15 minutes, or ask the staff for a new link.")
        return render_template("desk/sign_in.html", error=error), 429

    is_right = passwords.matches(account.password_hash if account else None, password)
    if account and is_right and not account.disabled:
        with assistant().db.write() as connection:
            store = account_store(connection)
            store.lock()
            if store.by_id(account.id) == account:  # it may have changed while we were hashing
                counters.forget(connection, here)
                return _enter(store, account)
    return render_template(
        "desk/sign_in.html", error=_("That login or password is not right.")
    ), 403


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    with assistant().db.write(durable=True) as connection:
        account_store(connection).sign_out(session["sign_in"])
    session.clear()
    return redirect("/sign-in", 303)


@blueprint.get("/welcome")
def welcome() -> str:
    """Opening a link does not spend it: chat apps open links to draw their previews."""
    with assistant().db.read() as connection:
        account = _invited(account_store(connection))
    return render_template("desk/welcome.html", account=account, shortest=passwords.SHORTEST)


@blueprint.post("/welcome")
def set_password() -> ResponseReturnValue:
    with assistant().db.read() as connection:
        account = _invited(account_store(connection))
    password = request.form.get("password", "")
    if error := _fault_in(password, account):
        page = render_template(
            "desk/welcome.html", account=account, shortest=passwords.SHORTEST, error=error
        )
        return page, 400
    password_hash = passwords.hashed(password)
    with assistant().db.write(durable=True) as connection:
        store = account_store(connection)
        store.lock()
        store.set_password(_invited(store), password_hash)
        return _enter(store, account)


def _invited(store: AccountStore) -> Account:
    return store.by_link(request.args.get("token", "")) or abort(
        403, _("This link has expired or was already used. Ask the staff for a new one.")
    )


def _fault_in(password: str, account: Account) -> str | None:
    least, most = passwords.SHORTEST, passwords.LONGEST
    if not least <= len(password) <= most:
        return _("Use {least} to {most} characters.", least=least, most=most)
    if as_login(password) == account.login:
        return _("The password can’t be your login.")
    if password != request.form.get("again"):
        return _("The two passwords are not the same.")
    return None


def _enter(store: AccountStore, account: Account) -> ResponseReturnValue:
    store.sign_out(session.get("sign_in", ""))
    session.clear()
    session["sign_in"] = store.sign_in(account)
    session.permanent = True
    return redirect("/", 303)
