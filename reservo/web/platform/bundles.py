"""Sends few bytes, with no build step: one stylesheet, one script, and everything compressed."""

import gzip
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import MethodNotAllowed, NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from reservo.assets import STATIC
from reservo.pausing import aside

SOURCES = {
    "css": ("css/base.css", "css/parts/*.css"),
    "js": ("vendor/htmx-*.js", "vendor/hx-sse-*.js", "js/*.js"),
}
SLOW_TO_COMPRESS = 500_000  # bytes
TYPES = {"css": "text/css", "js": "text/javascript"}
HEADERS = {
    "Cache-Control": "public, max-age=31536000, immutable",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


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
    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/bundle": _send})  # type: ignore[method-assign]
    app.after_request(_compress)


def _send(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """The bundles are the same for everyone, so they are sent without a session or a check."""
    path = f"/bundle{environ['PATH_INFO']}"
    kind = path.rpartition(".")[2]
    if kind not in SOURCES or path != bundle(kind).url:
        return NotFound()(environ, start_response)
    if environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
        return MethodNotAllowed(["GET", "HEAD"])(environ, start_response)
    if _accepts_gzip(environ):
        body, headers = bundle(kind).compressed, {**HEADERS, "Content-Encoding": "gzip"}
    else:
        body, headers = bundle(kind).text.encode(), HEADERS
    return Response(body, headers=headers, mimetype=TYPES[kind])(environ, start_response)


def _compress(response: Response) -> Response:
    size = response.content_length or 0
    if response.mimetype == "text/html" and size > 2000 and _accepts_gzip(request.environ):
        compress = partial(gzip.compress, response.data, 2)
        response.data = aside(compress) if size > SLOW_TO_COMPRESS else compress()
        response.content_encoding = "gzip"
    return response


def _accepts_gzip(environ: WSGIEnvironment) -> bool:
    return "gzip" in environ.get("HTTP_ACCEPT_ENCODING", "")
