"""Puts the rule-based model behind the strict server, where Claude would be."""

from reservo.agents import team
from reservo.engine import Request
from reservo.scripted import RuleModel
from reservo.testing.messages_api import reply

COMPOUND = "Cotiza Focus pro 3h y dime qué pasa si no llego."


def agent_of(body):
    system = body["system"][0]["text"]
    return next(agent.name for agent in team().values() if agent.prompt == system)


def by_the_rules(body):
    request = Request(agent_of(body), body["system"][0]["text"], body["tools"], body["messages"])
    return reply(*RuleModel().reply(request).content)
