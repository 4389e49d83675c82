"""The "What if…?" dialog and the fork that it makes, and a person's reply as the model."""

import hashlib
import json

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from reservo.conversations import edits, forks
from reservo.conversations.edits import Edit, SetupEdit
from reservo.conversations.rejections import BadEdit, Rejected
from reservo.conversations.store.records import LAST_SEQ, new_id
from reservo.web.chat.sending import lesson_setup, wait_if_quick
from reservo.web.chat.views import update
from reservo.web.chat.what_if import reply_form
from reservo.web.chat.what_if.presets import presets
from reservo.web.chat.what_if.step import ForkPoint
from reservo.web.platform.current import as_seq, assistant, is_htmx
from reservo.web.platform.visitor import count_new_space, own_conversation, visitor

FORM_SECONDS = 5

blueprint = Blueprint("what_if", __name__)
blueprint.add_app_template_global(reply_form.fields)
blueprint.add_app_template_global(reply_form.fits)


@blueprint.get("/c/<id:conversation_id>/steps/<int:seq>/fork")
def dialog(conversation_id: str, seq: int) -> str:
    upto = as_seq(request.args.get("upto"), LAST_SEQ)
    step = ForkPoint.load(own_conversation(conversation_id), seq, upto)
    return render_template(
        "chat/what_if/dialog.html", step=step, presets=presets(step), key=new_id()
    )


@blueprint.post("/c/<id:conversation_id>/steps/<int:seq>/fork")
def fork(conversation_id: str, seq: int) -> ResponseReturnValue:
    step = ForkPoint.load(own_conversation(conversation_id), seq)
    seq, edit = _requested_change(step)
    goes_live = step.conversation.mode == "live" and not isinstance(edit, edits.BeTheModel)
    if goes_live and not visitor().may_go_live:
        raise Rejected("live_off")
    fork_id = _digest(request.form.get("key") or new_id())
    made, run = forks.fork(
        assistant(), step.conversation, seq, edit, fork_id, lesson_setup, count_new_space
    )
    wait_if_quick(made, run)
    url = f"/c/{made.id}"
    if "presenting" in request.form:
        if run and isinstance(edit, edits.BeTheModel):
            run.stop.wait(FORM_SECONDS)  # the screen opens at the form, where the run pauses
        return redirect(f"{url}/present?to=fork", 303)
    return ("", {"HX-Redirect": url}) if is_htmx() else redirect(url, 303)


@blueprint.post("/c/<id:conversation_id>/replies")
def reply(conversation_id: str) -> ResponseReturnValue:
    conversation, seen = own_conversation(conversation_id), as_seq(request.form.get("awaiting"))
    supplied = edits.as_reply(reply_form.blocks(request.form))
    run = assistant().resume(
        conversation, supplied, _digest("reply"), lesson_setup(conversation), seen=seen
    )
    # Until the reply is stored the log still ends as waiting, and the page would open no stream.
    while run and run.stored_seq <= seen and not run.stop.wait(0.005):
        pass
    wait_if_quick(conversation, run)
    return update(conversation, presenter_goes="next")


def _digest(salt: str) -> str:
    """The same form sent twice is one request."""
    sent = [pair for pair in request.form.items(multi=True) if pair[0] != "after"]
    named = json.dumps([visitor().owner, request.path, salt, sent])
    return hashlib.sha256(named.encode()).hexdigest()[:24]


def _requested_change(step: ForkPoint) -> tuple[int, Edit]:
    form, seq = request.form, step.event.seq
    if preset := presets(step).get(form.get("preset", "")):
        return preset.seq, preset.edit
    text = edits.checked(form.get("text", "").replace("\r\n", "\n"))
    match form.get("change"):
        case "reply":
            return seq, edits.as_reply(reply_form.blocks(form))
        case "output":
            return seq, edits.as_output(reply_form.from_json(text))
        case "error":
            return seq, edits.as_error(text)
        case "text":
            return seq, text
        case "prompt" if text.strip():
            return seq, SetupEdit(prompts={step.agent.name: text})
        case "tools":
            chosen = [name for name in step.tools if name in form.getlist("tools")]
            return seq, SetupEdit(tools={step.agent.name: chosen})
        case "cap":
            if not 1 <= (cap := as_seq(form.get("cap"))) <= 100:
                raise BadEdit("bad_cap")
            return seq, SetupEdit(max_rounds=cap)
        case "policy" if text.strip() and form.get("policy") in step.policies:
            return seq, step.policy_reading(form["policy"], text)
        case "prompt" | "policy":
            raise BadEdit("empty_edit")
    raise BadEdit("wrong_step")
