"""What views reach for during a request."""

from typing import Any, cast

from flask import current_app, g, request

from reservo.conversations.assistant import Assistant
from reservo.conversations.store.records import LAST_SEQ
from reservo.i18n import LANGUAGES, translate
from reservo.language.text import Lang
from reservo.lessons.catalog import Catalog, load_catalog
from reservo.settings import Settings


def assistant() -> Assistant:
    return cast(Assistant, _behind(current_app).extensions["reservo"])


def settings() -> Settings:
    return assistant().settings


def catalog() -> Catalog:
    return load_catalog(settings().lessons_dir, assistant().own.agents)


def lang() -> Lang:
    if known := _behind(g).get("lang"):
        return cast(Lang, known)
    chosen = request.cookies.get("reservo_lang")
    preferred = request.accept_languages.best_match(LANGUAGES, default=LANGUAGES[0])
    g.lang = chosen if chosen in LANGUAGES else preferred
    return cast(Lang, g.lang)


def _(message: str, /, **values: object) -> str:
    return translate(lang(), message, **values)


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def as_seq(text: str | None, default: int = 0) -> int:
    """An event number from a form or a header, whatever was really sent."""
    if text and text.isascii() and text.isdigit() and len(text) < 10:
        return min(int(text), LAST_SEQ)
    return default


def _behind(proxy: Any) -> Any:
    """A page asks hundreds of times, and an attribute is many times slower through the proxy."""
    return proxy._get_current_object()
