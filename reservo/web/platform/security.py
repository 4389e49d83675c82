"""Refuses requests from other sites, and tells browsers to run nothing but our own files."""

import ipaddress
import socket
from functools import cache, lru_cache
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, request

from reservo.web.platform.current import _, settings

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def install(app: Flask) -> None:
    app.before_request(_check_host)
    app.before_request(_check_origin)
    app.after_request(_add_headers)


@lru_cache(maxsize=256)
def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def is_open_to_others() -> bool:
    """Whether anyone but the person at this machine can reach the server."""
    host, _port = current_app.config["ADDRESS"] or (request.remote_addr, 0)
    return not is_loopback(host) or settings().behind_proxy or bool(settings().allowed_hosts)


def process_name(address: tuple[str, int] | None) -> str | None:
    return address and f"{socket.gethostname()}/{address[0]}:{address[1]}"


def _check_host() -> None:
    """An unknown name is how another site would reach us, by pointing its DNS at this machine."""
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        host = ""
    allowed = settings().allowed_hosts.lower().replace(",", " ").split()
    if is_loopback(host) or host in allowed:
        return
    if is_open_to_others() and (_is_address(host) or host in _own_names()):
        return
    abort(400, _("Reservo does not answer to this host name. Add it to RESERVO_ALLOWED_HOSTS."))


def _check_origin() -> None:
    """Browsers send Origin with every POST, but Sec-Fetch-Site only in a secure context."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    foreign_origin = origin is not None and origin.partition("://")[2] != request.host
    if foreign_origin or site not in (None, "same-origin", "none"):
        abort(403, _("That request came from another site, so it was refused."))


def _add_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


@cache
def _own_names() -> set[str]:
    name = socket.gethostname().lower()
    return {name, f"{name.removesuffix('.local')}.local"}
