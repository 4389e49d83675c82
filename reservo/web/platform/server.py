"""Serves the app with gevent, which keeps hundreds of streams prompt in one process.

Whoever imports this has patched the standard library first.
"""

import errno
import os
import signal
import socket
from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from reservo.settings import SettingsError
from reservo.web.platform import warming

QUIET_CONNECTION_SECONDS = 75


class Handler(WSGIHandler):
    def handle(self) -> None:
        if self.socket:
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.socket.settimeout(QUIET_CONNECTION_SECONDS)  # also drops a reader that has stalled
        with suppress(ConnectionError):
            super().handle()

    def read_request(self, raw_requestline: str) -> Any:
        try:
            return super().read_request(raw_requestline)
        except IndexError:  # gevent trips over a version with no dot
            return False

    def handle_error(self, kind: Any, value: Any, traceback: Any) -> None:
        if isinstance(value, TimeoutError | ConnectionError):
            self.close_connection = True
        else:
            super().handle_error(kind, value, traceback)

    def log_request(self) -> None:
        """Paths can hold private links, so requests are not logged."""

    def log_error(self, msg: str, *args: object) -> None:
        """What is not HTTP, such as a phone trying HTTPS first, gets a 400 and no log line."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Port {port} is in use. Stop what is using it, or add --port {port + 1}."
        else:
            advice = f"Can't listen on {host}:{port}: {error.strerror}. Check --host and --port."
        raise SettingsError(advice) from None
    except (TypeError, ValueError):
        raise SettingsError("--host should be an address such as 127.0.0.1 or 0.0.0.0.") from None


def serve(app: Flask, listener: socket.socket) -> None:
    """Serve until Ctrl-C. Under load it would be raised in some request, hence the handler."""
    _allow_many_connections()
    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(
            number, lambda *_: gevent.get_hub().loop.run_callback_threadsafe(stopping.set)
        )
    server = WSGIServer(listener, app, handler_class=Handler, log=None)
    server.start()
    gevent.spawn_later(warming.AFTER_SECONDS, warming.warm_up, app)
    while not stopping.wait(0.5):  # on Windows, signals are noticed only between waits
        pass
    server.close()
    app.extensions["reservo"].close()


def _allow_many_connections() -> None:
    """macOS starts a process with 256 file descriptors, fewer than a class needs."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 8192 if hard == resource.RLIM_INFINITY else min(8192, hard)
        if 0 < soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
