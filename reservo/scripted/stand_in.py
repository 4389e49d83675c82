"""Rules for an agent that has none: a few words lead to it, and then the person plays it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from reservo.engine import Agent, Reply
from reservo.language.search import terms
from reservo.language.text import word_set, words
from reservo.models.human import awaiting_person
from reservo.pausing import pausing
from reservo.scripted.handoffs import ENTRY
from reservo.scripted.learned.examples import examples
from reservo.scripted.model import SPECIALISTS
from reservo.scripted.script import Rules
from reservo.scripted.view import View

OPEN_TOPICS = ("policy", "web", "outside")
SHORTEST = 4
RARE = 25  # times among the other examples, or one in 2,000 of them
# Words that any agent's name or purpose may have.
DESCRIBING = word_set("""
    agent agente assistant asistente use usalo usar usa utiliza utilizalo question questions
    pregunta preguntas consulta consultas duda dudas request requests peticion peticiones pedido
    solicitud solicitudes answer answers responde responder handle handles atiende gestiona
    gestionar manage manages anything related relacionado relacionadas member members miembro
    miembros user users usuario usuarios ask asks asking wants pida pide quiera quiere
""")


def without_rules(agents: Sequence[Agent], rules: Mapping[str, Rules]) -> list[Agent]:
    """One that replaces a built-in agent keeps that one's rules."""
    return [agent for agent in agents if agent.name not in (ENTRY, *SPECIALISTS, *rules)]


def stand_in(agent: Agent) -> Rules:
    def claims(text: str) -> bool:
        said = {word.removesuffix("s") for word in words(text)}
        named = agent.name.casefold() in text.casefold()
        return named or any(word.removesuffix("s") in said for word in keywords(agent))

    def reply(view: View) -> Reply:
        raise awaiting_person(because="no_rules")

    return Rules(claims, reply, isolated=agent.isolated)


def keywords(agent: Agent) -> list[str]:
    """The words of its name and purpose, less those that would take messages from booking_agent."""
    described = (word for word in words(agent.purpose) if len(word) >= SHORTEST)
    own = dict.fromkeys([*words(agent.name.replace("_", " ")), *described])
    telling = (word for word in own if terms(word, "es") and terms(word, "en"))
    return [word for word in telling if _about_rooms()[word] <= RARE and word not in DESCRIBING]


@cache
def _about_rooms() -> Counter[str]:
    ours = (p for _, parts in pausing(examples()) for p in parts if p.label not in OPEN_TOPICS)
    return Counter(word for part in ours for word in words(part.text))
