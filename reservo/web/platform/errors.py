"""Every failure becomes a sentence: a notice on the open page, or a page of its own."""

from flask import Flask, render_template, request
from werkzeug.exceptions import HTTPException

from reservo.conversations.rejections import Rejected
from reservo.coworking.store import SpaceGone
from reservo.db import StorageError
from reservo.engine.failures import log_failure
from reservo.i18n import N_
from reservo.web.platform.current import _, is_htmx, lang

STORAGE = {
    "disk_full": N_("The server's disk is full, so that was not saved. Free some space and retry."),
    "db_locked": N_("Another program is holding the database, so that was not saved. Try again."),
    "db_damaged": N_(
        "The database is damaged, and nothing more will be written. Restore a backup."
    ),
    "db_unavailable": N_("The database can't be reached right now. Try again in a moment."),
}
STATUSES = {
    403: N_("You don't have access to that."),
    404: N_("There is nothing here. It may have been deleted, or belong to someone else."),
    413: N_("That message is too long: the limit is 8,000 characters."),
    500: N_("Something went wrong on our side. Try again."),
}
OTHERWISE = N_("That request could not be understood.")


def install(app: Flask) -> None:
    app.register_error_handler(Exception, _unexpected)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Rejected, _rejected)
    app.register_error_handler(StorageError, lambda error: show(storage_advice(error.reason), 503))
    app.register_error_handler(SpaceGone, lambda error: show(_(STATUSES[404]), 404))


def storage_advice(reason: str) -> str:
    return _(STORAGE.get(reason, STORAGE["db_unavailable"]))


def show(message: str, status: int, offers_new: bool = False) -> tuple[str, int]:
    template = "platform/notice.html" if is_htmx() else "platform/error.html"
    return render_template(template, message=message, offers_new=offers_new), status


def _rejected(error: Rejected) -> tuple[str, int]:
    return show(error.sentence(lang()), error.status, offers_new=error.reason == "gone")


def _unexpected(error: Exception) -> tuple[str, int]:
    log_failure(f"The view {request.endpoint}", error)
    return show(_(STATUSES[500]), 500)


def _http_error(error: HTTPException) -> tuple[str, int]:
    status = error.code or 500
    worded_by_us = error.description != type(error).description and status in (400, 403, 409, 429)
    return show(
        str(error.description) if worded_by_us else _(STATUSES.get(status, OTHERWISE)), status
    )
