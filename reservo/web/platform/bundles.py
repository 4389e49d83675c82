"""Sends few bytes, with no build step: one stylesheet, one script, and everything compressed."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache, partial
from urllib.parse import quote

from flask import Flask, Response, abort, request

from reservo.assets import STATIC
from reservo.pausing import aside

SOURCES = {
    "css": ("css/base.css", "css/parts/*.css"),
    "js": ("vendor/htmx-*.js", "vendor/hx-sse-*.js", "js/*.js"),
}
SLOW_TO_COMPRESS = 500_000  # bytes
TYPES = {"css": "text/css", "js": "text/javascript"}


@dataclass(frozen=True)
class Bundle:
    text: str
    compressed: bytes
    url: str


@cache
def bundle(kind: str) -> Bundle:
    paths = [path for pattern in SOURCES[kind] for path in sorted(STATIC.glob(pattern))]
    text = (";\n" if kind == "js" else "\n").join(p.read_text(encoding="utf-8") for p in paths)
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    return Bundle(text, gzip.compress(text.encode(), 6), f"/bundle/{digest}.{kind}")


@cache
def logo_url() -> str:
    """It is smaller than the request that would fetch it."""
    return "data:image/svg+xml," + quote((STATIC / "logo.svg").read_bytes())


def install(app: Flask) -> None:
    app.add_template_global(logo_url)
    app.add_template_global(bundle)
    app.add_url_rule("/bundle/<digest>.<any(css, js):kind>", "bundle", _send)
    app.after_request(_compress)


def _send(digest: str, kind: str) -> Response:
    found = bundle(kind)
    if request.path != found.url:
        abort(404)
    response = Response(mimetype=TYPES[kind])
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    response.vary.add("Accept-Encoding")
    if _accepts_gzip():
        response.data, response.content_encoding = found.compressed, "gzip"
    else:
        response.data = found.text
    return response


def _compress(response: Response) -> Response:
    size = response.content_length or 0
    if response.mimetype == "text/html" and size > 2000 and _accepts_gzip():
        compress = partial(gzip.compress, response.data, 2)
        response.data = aside(compress) if size > SLOW_TO_COMPRESS else compress()
        response.content_encoding = "gzip"
    return response


def _accepts_gzip() -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")
