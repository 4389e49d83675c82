"""What the app needs as one of gunicorn's workers."""

import os
import signal
from types import FrameType

import gevent
from flask import Flask

from reservo.conversations.assistant import Assistant
from reservo.conversations.live.hub import Notice
from reservo.conversations.store.stages import CLASS_STAGE
from reservo.web.platform import warming


def set_up(app: Flask, assistant: Assistant) -> None:
    stop_worker = signal.getsignal(signal.SIGTERM)
    is_worker = os.environ.get("SERVER_SOFTWARE", "").startswith("gunicorn")
    if not is_worker or not callable(stop_worker):
        return

    def end_streams() -> None:
        """gunicorn waits 30 s for open requests, and a follower's stream never ends by itself."""
        assistant.closed.set()
        assistant.hub.deliver([Notice(f"stage:{CLASS_STAGE}")])

    def stop(number: int, frame: FrameType | None) -> None:
        gevent.get_hub().loop.run_callback_threadsafe(gevent.spawn, end_streams)
        stop_worker(number, frame)

    signal.signal(signal.SIGTERM, stop)
    gevent.spawn_later(warming.AFTER_SECONDS, warming.warm_up, app)
