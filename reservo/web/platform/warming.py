"""Does ahead of time, and in small parts, what would hold everyone up at its first use."""

import gc

from flask import Flask

from reservo.pausing import pausing
from reservo.scripted import sql
from reservo.scripted.routing import guess

AFTER_SECONDS = 1  # the first page goes first
YOUNG_OBJECTS = 20_000  # between collections. With Python's 700, one long page sets off a full one.


def warm_up(app: Flask) -> None:
    guess("", {})
    sql.RULES.claims("revenue tomorrow")  # compiles the rules for dates and figures
    for name in pausing(app.jinja_env.list_templates(["html"])):
        app.jinja_env.get_template(name)
    gc.freeze()  # or each full collection looks through all that is loaded, while requests wait
    gc.set_threshold(YOUNG_OBJECTS)
