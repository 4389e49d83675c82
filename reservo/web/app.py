"""The application factory."""

import hashlib
import threading
from collections.abc import Sequence
from datetime import timedelta

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from reservo.assets import STATIC, TEMPLATES
from reservo.conversations.assistant import Assistant
from reservo.coworking.accounts.real_space import real_space_id
from reservo.db.secrets import stored_secret
from reservo.engine import Agent, Model
from reservo.settings import Settings, load_settings
from reservo.web.chat import code, downloads, pages, stream
from reservo.web.chat import views as chat
from reservo.web.chat.saving import views as saving
from reservo.web.chat.what_if import views as what_if
from reservo.web.classroom import board, challenges, follow, lessons, presenter
from reservo.web.desk import accounts, agenda, staff, statement
from reservo.web.platform import bundles, errors, security, templating, visitor, workers
from reservo.web.platform.pruning import keep_pruning

MAX_REQUEST_BYTES = 128 * 1024  # 8,000 characters of any script, percent-encoded


def create_app(
    settings: Settings | None = None,
    *,
    agents: Sequence[Agent] = (),
    model: Model | None = None,
    address: tuple[str, int] | None = None,
) -> Flask:
    """`agents` join the team, and `model` takes the rule-based model's place.
    `address` is where this process alone listens, if that is known."""
    settings = settings or load_settings()
    app = Flask("reservo", template_folder=TEMPLATES, static_folder=STATIC)
    assistant = Assistant(settings, agents, model, owner=security.process_name(address))
    app.extensions["reservo"] = assistant

    secret = stored_secret(assistant.db, "session")
    app.config.update(
        ADDRESS=address,
        SECRET_KEY=secret,
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        # Cookies ignore ports, so two servers on one machine need different names.
        SESSION_COOKIE_NAME=f"reservo_{hashlib.sha256(secret.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.behind_proxy,
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
    )
    if settings.behind_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1)  # type: ignore[method-assign]

    for part in (templating, security, errors, bundles):
        part.install(app)
    for views in (visitor, chat, stream, what_if, code, agenda, pages, downloads, saving):
        app.register_blueprint(views.blueprint)
    for views in (lessons, challenges, board, presenter, follow):
        app.register_blueprint(views.blueprint)
    app.register_blueprint(statement.blueprint)
    if settings.access == "accounts":
        app.config["REAL_SPACE"] = real_space_id(assistant.db)
        app.register_blueprint(accounts.blueprint)
        app.register_blueprint(staff.blueprint)
    workers.set_up(app, assistant)
    pruning = (assistant.db, settings.keep_days, assistant.closed)
    threading.Thread(target=keep_pruning, args=pruning, daemon=True).start()
    return app
