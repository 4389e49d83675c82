"""Does ahead of time, and in small parts, what would hold everyone up at its first use."""

import gc

from flask import Flask

from reservo.coworking.policies import standard_policies
from reservo.pausing import pausing
from reservo.scripted import sql
from reservo.scripted.learned import guess
from reservo.scripted.view import Turn
from reservo.web.chat.markdown import render_markdown

AFTER_SECONDS = 1  # the first page goes first
SAMPLE = "revenue tomorrow"
YOUNG_OBJECTS = 20_000  # between collections. With Python's 700, one long page sets off a full one.


def warm_up(app: Flask) -> None:
    for load in pausing((guess, render_markdown)):
        load(SAMPLE)
    sql.reads_whole(Turn(question=SAMPLE))
    standard_policies()
    for name in pausing(app.jinja_env.list_templates(["html"])):
        app.jinja_env.get_template(name)
    gc.freeze()  # or each full collection looks through all that is loaded, while requests wait
    gc.set_threshold(YOUNG_OBJECTS)
