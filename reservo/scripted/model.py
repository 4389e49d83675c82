"""Picks the rules of whichever agent is being asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from reservo.engine.model import Reply, Request, Stream, perform
from reservo.scripted import booking, policy, sql, web
from reservo.scripted.handoffs import ENTRY, complete
from reservo.scripted.script import Rules, say
from reservo.scripted.view import View

# The first to claim a request gets it.
SPECIALISTS = {
    "web_agent": web.RULES,
    "sql_agent": sql.RULES,
    "policy_agent": policy.RULES,
}


@dataclass(frozen=True)
class RuleModel:
    """`extra` adds specialists by agent name, ahead of the built-in ones or in their place."""

    pace: float = 0
    extra: Mapping[str, Rules] = field(default_factory=dict)
    name = "scripted"

    def stream(self, request: Request) -> Stream:
        return (yield from perform(self.reply(request), request, self.pace))

    def reply(self, request: Request) -> Reply:
        view = View(request)
        built_in = {name: rules for name, rules in SPECIALISTS.items() if name not in self.extra}
        specialists = {**self.extra, **built_in}
        if request.agent in specialists:
            reply = specialists[request.agent].reply(view)
            if not isinstance(reply, Reply):
                raise TypeError(f"the rules of {request.agent} should end with `return say(...)`")
            return complete(view, reply)
        if request.agent == ENTRY:
            return booking.reply(view, specialists)
        return say(view.voice.say("unable"))
