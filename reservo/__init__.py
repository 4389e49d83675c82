"""Reservo: a coworking space's chat assistant that shows its work."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from reservo.conversations.chat import Chat
    from reservo.web.app import create_app

__all__ = ["Chat", "create_app"]

_HOMES = {"Chat": "reservo.conversations.chat", "create_app": "reservo.web.app"}


def __getattr__(name: str) -> Any:
    # On demand, because the server must patch the standard library before anything imports it.
    if name not in _HOMES:
        raise AttributeError(f"module 'reservo' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
