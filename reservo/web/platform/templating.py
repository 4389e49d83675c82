"""What templates may call."""

from contextlib import suppress
from datetime import date, datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from flask import Flask, request
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from markupsafe import Markup
from pydantic_core import to_json
from werkzeug.routing import BaseConverter, IntegerConverter

from reservo.conversations.wording import sentence
from reservo.language import formats
from reservo.pausing import pausing
from reservo.web.chat import costs, narration
from reservo.web.chat.markdown import render_markdown
from reservo.web.platform.current import _, lang, settings


class IdConverter(BaseConverter):
    regex = "[0-9a-f]{24}"


class NumberConverter(IntegerConverter):
    regex = "[0-9]{1,9}"


class CompiledTemplates(FileSystemBytecodeCache):
    """Saves later starts over 100 ms. If the folder cannot be used, they are only slower."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(mode=0o700, exist_ok=True)
            super().dump_bytecode(bucket)


def install(app: Flask) -> None:
    app.url_map.converters |= {"id": IdConverter, "int": NumberConverter}
    env = app.jinja_env
    env.bytecode_cache = CompiledTemplates(
        str(app.extensions["reservo"].settings.data_dir / "cache")
    )
    env.trim_blocks = env.lstrip_blocks = True
    # Jinja's own is a ChainMap, which is slow to copy, and it copies it for every render.
    env.make_globals = lambda d: {**env.globals, **(d or {})}  # type: ignore[method-assign]
    env.globals.update(
        _=_,
        lang=lang,
        settings=settings,
        theme=theme,
        icon=icon,
        badge=lambda agent: _badge(narration.lane(agent)),
        narration=narration,
        costs=costs,
        sentence=lambda event: sentence(event, lang()),
    )
    env.filters.update(
        markdown=render_markdown,
        money=lambda cents, currency, home="": formats.money(round(cents), currency, lang(), home),
        month_name=lambda day: _capitalised(formats.month_name(day, lang())),
        long_date=lambda value: _capitalised(formats.long_date(_day(value), lang())),
        short_date=lambda value: formats.short_date(_day(value), lang()),
        clock=lambda local_time: local_time[11:16],
        duration=formats.duration,
        pretty=_pretty,
        pausing=pausing,
    )


@cache
def icon(name: str) -> Markup:
    """One of those in platform/icons.svg."""
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name)


@lru_cache(maxsize=256)
def _badge(lane: narration.Lane) -> Markup:
    html = Markup('<span class="agent lane-{}"><span class="avatar">{}</span>{}</span>\n')
    return html.format(lane.key, icon(lane.key), lane.label)


def theme() -> str:
    chosen = request.cookies.get("reservo_theme", "")
    return chosen if chosen in ("light", "dark") else ""


def _day(value: str | date) -> date:
    return datetime.fromisoformat(value).date() if isinstance(value, str) else value


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _pretty(value: Any) -> str:
    return to_json(value, indent=2).decode()  # with an indent, `json` falls back to pure Python
