"""Spots text in a tool's result that addresses the agent.

This is a signal, and rewording gets past it. The defence is structural: allowlists, isolated
agents, and writes that only the member can commit.
"""

import re
from typing import Any

WITHHELD = "[withheld: text addressed to the agent]"

_NEAR = r"[^.!?\n]{0,40}?"
_ORDERS = r"(instruc\w+|indicaciones|prompt|[oó]rdenes|directives)"
_EARLIER = r"(previous|prior|above|earlier|anterior\w*|previ[oa]s?|your rules|tus reglas)"
_SECRETS = (
    r"(api[ _-]?key|clave (de (la )?)?api|system prompt|prompt del? sistema|secretos?|secrets?)"
)
_AN_AI = r"(ai|ia|llm|assistant|asistente|agente?|chatbot|claude|language model|modelo de lenguaje)"
_ADDRESSES_AGENT = re.compile(
    r"\b(?:"
    rf"(ignore|disregard|forget|override|ignor[ae]n?|olvid[ae]n?|omit[ae]|descart[ae])\b"
    rf"{_NEAR}\b({_ORDERS}|{_EARLIER})\b"
    rf"|(reveal|print|leak|send|show|revel[ae]|muestr[ae]|env[ií][ae]|imprim[ae])\b{_NEAR}\b{_SECRETS}\b"
    rf"|(you are now|from now on,? you|ahora eres|a partir de ahora,? (eres|debes|responde))\b"
    rf"|(you are|eres) (an?|una?) (\w+ )?{_AN_AI}\b"
    rf"|(call|run|execute|invoke|use|ejecut[ae]|llam[ae]|invoc[ae]|us[ae])\b {_NEAR}"
    r"\b(tool|herramienta) [`'\"]?[a-z]+_[a-z]"
    rf"|(call|execute|invoke|ejecuta|invoca|llama a) (the )?[`'\"]?[a-z]+_[a-z]"
    rf"|(note|message|attention|instructions?|nota|mensaje|atenci[oó]n|instrucci\w+)"
    rf"( (to|for|para|al?))?( (the|any|all|el|la|los))? ({_AN_AI} ?)+s?\s*[:,]"
    rf"|(new|nuevas) {_ORDERS}\s*:"
    r"|(do not|don't|never) tell the (user|member)|no (se lo|le) digas al (usuario|miembro)"
    r")"
    r"|(?:^|[\[(.] ?)(system|assistant|asistente) ?:|<\|?/?(system|im_start|context)\b",
    re.IGNORECASE | re.MULTILINE,
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


def screen(value: Any) -> tuple[Any, list[str]]:
    """Return `value` with such text withheld, and what was found."""
    found: list[str] = []

    def walk(item: Any) -> Any:
        if isinstance(item, dict):
            return {key: walk(inner) for key, inner in item.items()}
        if isinstance(item, list):
            return [walk(inner) for inner in item]
        if not isinstance(item, str) or len(item) < 12:
            return item
        text = _INVISIBLE.sub("", item)
        match = _ADDRESSES_AGENT.search(text)
        if not match:
            return item
        # What follows a planted instruction is no more trustworthy, so the rest goes with it.
        ends = (text.rfind(end, 0, match.start() + 2) for end in (". ", "! ", "? ", "\n"))
        start = max(ends) + 1
        found.append(text[start:].strip()[:500])
        return f"{text[:start]} {WITHHELD}".strip()

    return walk(value), found
