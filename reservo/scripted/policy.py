"""policy_agent: searches each topic, quotes the policy and applies its percentage to the facts."""

import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal

from reservo.engine.events import Json
from reservo.engine.model import Reply
from reservo.scripted import policy_cues
from reservo.scripted.cues import Cue, plain
from reservo.scripted.script import FAILED, Call, Rules, Script, say, scripted
from reservo.scripted.view import View
from reservo.scripted.voice import Phrase, escape, link, paragraphs

MOST_TOPICS = 5
LONGEST_QUERY = 300

REASON = Phrase("Es una pregunta sobre las políticas.", "This is a question about the policies.")
SOURCE = Phrase("Fuente: {link}", "Source: {link}")
SHARE = Phrase(
    "Sobre {price}, ese {percent}% son **{share}**.",
    "On {price}, that {percent}% is **{share}**.",
)
NOT_COVERED = Phrase(
    "Ninguna política cubre «{topic}», así que conviene preguntarlo en recepción.",
    "No policy covers “{topic}”, so it's best to ask at reception.",
)
TOPICS = Phrase("Puedo contarte sobre: {topics}.", "I can tell you about: {topics}.")

_JOINT = re.compile(r"[?;\n]|[.,] | (?:y|e|o|and|or) ", flags=re.IGNORECASE)
_PAY = Cue(r"pay(ing)?, pag(o|a|an|ar|amos|aria)")
_PRICE = re.compile(r"(\d+) (?:centavos|cents)")
_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?%")


@scripted
def reply(view: View) -> Script[Reply]:
    questions = (turn.question for turn in view.turns())
    question = next((q for q in questions if not policy_cues.SAME_TOPIC(plain(q))), view.question)
    voice, topics = view.voice, _topics(question)
    searches = yield [Call("search_docs", {"query": _query(topic)}) for topic in topics]

    policies: list[Json] = []
    gaps, titles = [], []
    for topic, search in zip(topics, searches, strict=True):
        if search.failed:
            gaps.append(voice(FAILED, error=escape(search.error)))
        elif found := search.output.get("results"):
            policies += [] if found[0] in policies else found[:1]
        else:
            titles = [escape(title).lower() for title in search.output.get("topics", [])]
            if not policy_cues.ALL_THE_RULES(plain(topic)):
                gaps.append(voice(NOT_COVERED, topic=escape(topic)))
    menu = voice(TOPICS, topics=voice.join(titles)) if titles and not policies else ""
    return say(paragraphs(*(_explain(view, policy) for policy in policies), *gaps, menu))


def _topics(question: str) -> list[str]:
    """One query for each thing asked about, or the whole question if it is about one."""
    pieces = [piece.strip(" ¿?¡!.,") for piece in _JOINT.split(question)]
    topics = [piece for piece in pieces if policy_cues.TOPIC(plain(piece))]
    queries = topics if len(topics) > 1 else [question.strip(" ¿?¡!.,") or question]
    return list(dict.fromkeys(query[:LONGEST_QUERY] for query in queries))[:MOST_TOPICS]


def _query(topic: str) -> str:
    """In "do guests have to pay?" the topic is guests, and "pay" would find how to pay."""
    text = plain(topic)
    subjects = " ".join(match[0] for match in policy_cues.TOPIC.compiled.finditer(text))
    in_passing = _PAY(text) and not policy_cues.PAYING(text)
    return subjects if subjects and in_passing else topic


def _explain(view: View, policy: Json) -> str:
    sentences = []
    for sentence in re.split(r"(?<=\.) ", policy["text"]):
        sentences += [escape(sentence), *_shares(view, sentence)]
    return " ".join([*sentences, view.voice(SOURCE, link=link(policy))])


def _shares(view: View, text: str) -> Iterator[str]:
    """What the policy's charge comes to on each price in the facts. Half a cent rounds up."""
    percents = _PERCENT.findall(text)
    if len(percents) != 1 or not policy_cues.OF_THE_PRICE(plain(text)):
        return
    for price in dict.fromkeys(map(int, _PRICE.findall(view.turn.facts))):
        share = int((price * Decimal(percents[0]) / 100).quantize(Decimal(1), ROUND_HALF_UP))
        money, cents = view.voice.money(price), view.voice.cents(share)
        yield view.voice(SHARE, percent=percents[0], price=money, share=cents)


RULES = Rules(policy_cues.claims, reply, REASON, follows_up=policy_cues.follows_up)
