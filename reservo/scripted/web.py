"""web_agent: one search for each topic, and what each page says with its link."""

import re

from reservo.engine.injection import WITHHELD
from reservo.engine.model import Reply
from reservo.language.text import words
from reservo.scripted.script import Call, Rules, Script, say, scripted
from reservo.scripted.view import Result, View
from reservo.scripted.voice import Voice, bullets, escape, link, paragraphs, phrases

MOST_SEARCHES = 5


_SEARCH = (
    r"(?:b[uú]s[cq]\w+|investiga\w*|averigua\w*|consulta|mira|search|look(?: it)?(?: up)?"
    r"|find(?: out)?|check(?= the (?:web|internet))|research|browse)"
)
_THE_WEB = (
    r"(?:(?:en|por|on|in) (?:la |the )?(?:web|internet|google)|(?:the )?(?:web|online)"
    r"|the internet|en l[ií]nea)"
)
_GOOGLE = r"googlea\w*|^(?:please |can you )?google"
_ASKS = re.compile(
    rf"\b(?:{_SEARCH} (?:\w+ ){{0,12}}{_THE_WEB}|{_THE_WEB} {_SEARCH}"
    rf"|{_SEARCH} (?:google|internet)|{_GOOGLE})\b"
)
_COURTESY = r"por favor|please|puedes|podr[ií]as|(?:can|could) you|google|haz una|do a"
_NOT_THE_TOPIC = re.compile(rf"\b(?:{_SEARCH}|{_THE_WEB}|{_GOOGLE}|{_COURTESY})\b", re.IGNORECASE)
_LEAD_IN = re.compile(r"^(?:(?:for|about|sobre|acerca de|el|la|los|las|the)(?: |$))+", re.I)
_JOINT = re.compile(r"[,;?.\n](?:\s|$)| (?:y|e|and) ", flags=re.IGNORECASE)


def claims(text: str) -> bool:
    return bool(_ASKS.search(" ".join(words(text))))


@scripted
def reply(view: View) -> Script[Reply]:
    voice, topics = view.voice, _topics(view.question)
    if not topics:
        return say(voice.say("search_what"))
    searches = yield [Call("web_search", {"query": topic}) for topic in topics[:MOST_SEARCHES]]
    heading = (
        voice.say("samples") if any(search.output.get("sample") for search in searches) else ""
    )
    findings = dict.fromkeys(_finding(voice, search) for search in searches)
    skipped = voice.join(map(escape, topics[MOST_SEARCHES:]))
    return say(
        paragraphs(
            heading, bullets(findings), skipped and voice.say("not_searched", topics=skipped)
        )
    )


def _topics(question: str) -> list[str]:
    pieces = (" ".join(p.split()) for p in _JOINT.split(_NOT_THE_TOPIC.sub("", question)))
    topics = (_LEAD_IN.sub("", piece.strip(" ¿?¡!.,:"))[:200] for piece in pieces)
    return list(dict.fromkeys(filter(None, topics)))


def _finding(voice: Voice, search: Result) -> str:
    topic = escape(search.input["query"])
    if search.failed:
        return voice.say("search_failed", topic=topic, error=search.error.replace("`", "'"))
    if not search.output.get("results"):
        return voice.say("found_nothing", topic=topic)
    page = search.output["results"][0]
    note = voice.say("part_withheld") if WITHHELD in page["text"] else ""
    return f"{link(page)}: {escape(page['text'].replace(WITHHELD, ''))} {note}".strip()


RULES = Rules(claims, reply, phrases()["web_reason"], isolated=True)
