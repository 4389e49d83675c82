"""policy_agent: searches each topic, quotes the policy and applies its percentage to the facts."""

import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal

from reservo.engine.events import Json
from reservo.engine.model import Reply
from reservo.language.search import terms
from reservo.language.text import Lang, fold, words
from reservo.scripted.learned import guess, topic
from reservo.scripted.script import Call, Rules, Script, say, scripted
from reservo.scripted.view import Result, View
from reservo.scripted.voice import escape, link, paragraphs, phrases, suggestions

MOST_TOPICS = 5
LONGEST_QUERY = 300
LIKELY, SURE, CERTAIN = 0.5, 0.75, 0.92
SHORT = 12  # words
THEN = "\n↳ "  # between a question and its follow-up
OTHER, SAME = "other", "same"
SUBJECTS = [OTHER, *(n.removeprefix("topic_") for n in phrases() if n.startswith("topic_"))]

_ALL_THE_RULES = "house terms conditions coworking space casa reglamento terminos condiciones uso"
_SENTENCE = re.compile(r"[^?!;\n]+?(?:[?!;\n]+|\.\s|$)")
_AND = ",? (?:y|e|and) "
_AND_IF = re.compile(r",? (?:y|o|and|or) (?=(?:si|if|what|qu[eé]|can|puedo|hay|is|are|do) )", re.I)
_IF = re.compile(r"\b(?:si|if|cuando|when|entre|between)\b", flags=re.IGNORECASE)
_CHARGE = re.compile(r"cobra|cargo|del precio|charg|\bfee|of the price")
_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?%")


def claims(message: str) -> bool:
    return guess(message) == "policy"


def follows_up(message: str) -> bool:
    """Whether it has no subject of its own: "is that free?", "¿y a quién aviso?"."""
    return topic(message, [*SUBJECTS, SAME])[0] == SAME


def may_follow_up(message: str) -> bool:
    """Then both are answered: after "what if I spill coffee?", so is "will I be charged?"."""
    name, sure = topic(message, [*SUBJECTS, SAME])
    is_vague = sure < (SURE if name == OTHER else CERTAIN) and len(words(message)) <= SHORT
    return name == SAME or is_vague


def subject(question: str) -> tuple[str, float]:
    return topic(question, SUBJECTS)


def charged(question: str) -> bool:
    """Whether the answer may be a share of a price, so that the price is worth handing over."""
    return any(subject(text)[0] in ("cancelling", "no-show") for text in question.split(THEN))


def with_rivals(view: View, question: str, subjects: set[str]) -> str:
    """Beer for the team concerns food and guests: ask for each policy with a subject of its own."""
    found = {title: subjects & {*own} for title, own in view.context.get("policies", {}).items()}
    best = next(filter(None, found.values()), set())
    rivals = (view.voice.say("say_policy", title=t) for t, own in found.items() if own - best)
    is_settled = THEN in question or _topics(question, view.turn.lang)[1:]
    return question if is_settled else "\n".join([question, *rivals])


@scripted
def reply(view: View) -> Script[Reply]:
    question, *follow_up = view.question.split(THEN)
    voice, topics = view.voice, _topics(question, view.turn.lang)
    perhaps = [_trimmed(text) for text in follow_up if not follows_up(text)]  # a subject of its own
    searches = yield [Call("search_docs", {"query": text}) for text in perhaps + topics]
    if failed := next((search for search in searches if search.failed), None):
        return say(voice.say("failed", error=escape(failed.error)))

    found = {search.input["query"]: search.output.get("results") for search in searches}
    guesses = {text: subject(text) for text in found}
    usual = {text: name for text, (name, sure) in guesses.items() if name != OTHER and sure > SURE}
    again = {text: voice.say(f"topic_{name}") for text, name in usual.items() if not found[text]}
    searched = yield [Call("search_docs", {"query": query}) for query in again.values()]
    found |= {text: each.output.get("results") for text, each in zip(again, searched, strict=True)}
    policies = {results[0]["url"]: results[0] for results in found.values() if results}
    said = [_explain(view, policy) for policy in policies.values()]
    gaps = [voice.say("not_covered", topic=escape(text)) for text in topics if not found[text]]
    said += [voice.say("all_it_says")] * bool(follow_up and len(said) == 1)
    said += gaps if policies else _not_covered(view, question, searches[0])
    return say(paragraphs(*said, _other_reading(view, [*policies], [*guesses.values()])))


def _not_covered(view: View, question: str, search: Result) -> list[str]:
    voice, titles = view.voice, [escape(title).lower() for title in search.output.get("topics", [])]
    listed = voice.say("topics", topics=voice.join(titles)) if titles else ""
    if titles and set(terms(question, voice.lang)) <= set(terms(_ALL_THE_RULES, voice.lang)):
        return [listed]
    gap = voice.say("not_covered", topic=escape(_trimmed(question)))
    return [gap, escape(view.context.get("contact", "")), listed]


def _other_reading(view: View, urls: list[str], guesses: list[tuple[str, float]]) -> str:
    """When the classifier disagrees with the search. It knows nothing of a space's own subjects."""
    slugs = {url.rpartition("/")[2] for url in urls} or {OTHER}
    missed = [name for name, sure in guesses if name not in slugs and sure > LIKELY]
    if not missed or not slugs.issubset(SUBJECTS) or "pending" in view.context:
        return ""  # a question would compete with the card's
    titles = (view.voice.say(f"topic_{name}") for name in missed if name != OTHER)
    offers = [view.voice.say("say_policy", title=title) for title in titles]
    return paragraphs(view.voice.say("something_else"), suggestions(offers))


def _topics(question: str, lang: Lang) -> list[str]:
    """One query for each thing asked about, or the whole question if it is about one."""
    unmarked = "\n" in question or "?" not in question
    asked = [text for text in _SENTENCE.findall(question) if "?" in text or unmarked]
    pieces = [piece for sentence in asked for piece in _pieces(sentence, lang)]
    topics = [_trimmed(piece) for piece in pieces if terms(piece, lang) and not follows_up(piece)]
    return list(dict.fromkeys(topics))[:MOST_TOPICS] if len(topics) > 1 else [_trimmed(question)]


def _pieces(sentence: str, lang: Lang) -> list[str]:
    """Two topics in "¿hay wifi y café?", and one in "what if I book and don't come?"."""
    first, *others = re.split(rf"{_AND}|, (?=.*{_AND})", sentence)
    is_list = all(len(terms(other, lang)) <= 2 for other in others) and claims(first)
    clauses = [clause for clause in _AND_IF.split(sentence) if " " in clause.strip()] or [sentence]
    return [first, *others] if is_list and not _IF.search(sentence) else clauses


def _trimmed(text: str) -> str:
    return (text.strip(" ¿?¡!.,;\n") or text)[:LONGEST_QUERY]


def _explain(view: View, policy: Json) -> str:
    sentences = []
    for sentence in re.split(r"(?<=\.) ", policy["text"]):
        sentences += [escape(sentence), *_shares(view, sentence)]
    return " ".join([*sentences, view.voice.say("source", link=link(policy))])


def _shares(view: View, text: str) -> Iterator[str]:
    """What the policy's charge comes to on each price in the facts. Half a cent rounds up."""
    percents = _PERCENT.findall(text)
    if len(percents) != 1 or not _CHARGE.search(fold(text)):
        return
    lines = view.turn.facts.splitlines()
    for price in dict.fromkeys(cents for line in lines for cents in view.voice.amounts(line)[:1]):
        share = int((price * Decimal(percents[0]) / 100).quantize(Decimal(1), ROUND_HALF_UP))
        money = view.voice.money
        yield view.voice.say("share", percent=percents[0], price=money(price), share=money(share))


RULES = Rules(claims, reply, phrases()["policy_reason"])
