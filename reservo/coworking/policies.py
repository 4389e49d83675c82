"""Policy texts, which take their figures from the same values that the rules charge."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from babel.dates import get_day_names
from babel.lists import format_list

from reservo.coworking.model import Policy, Space, clock
from reservo.language.detect import detect_language
from reservo.language.search import MOST_WORDS, Document, Index, terms
from reservo.language.text import Lang, words
from reservo.yamlfile import read_bundled

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def standard_policies() -> tuple[Policy, ...]:
    entries = read_bundled(Path(__file__).with_name("policies.yaml"))
    return tuple(
        Policy(slug, lang, v["title"], v["body"], "\n".join(v["phrases"]))
        for slug, versions in entries.items()
        for lang, v in versions.items()
    )


def placeholders(space: Space, lang: Lang) -> dict[str, object]:
    def listed(items: list[str]) -> str:
        return format_list(items, locale=lang)

    off, person, people, daily = {
        "es": ("de descuento", "persona", "personas", "todos los días"),
        "en": ("off", "person", "people", "every day"),
    }[lang]
    rooms = [f"{r.name} ({r.seats} {person if r.seats == 1 else people})" for r in space.rooms]
    weekdays = [get_day_names(locale=lang)[int(day) - 1] for day in space.open_days]
    return {
        "name": space.name,
        "no_show_percent": space.no_show_percent,
        "late_cancel_percent": space.late_cancel_percent,
        "free_cancel_hours": space.free_cancel_hours,
        "opens": clock(space.opens_minute),
        "closes": clock(space.closes_minute),
        "days": daily if len(weekdays) == 7 else listed(weekdays),
        "max_hours": space.max_hours,
        "max_days_ahead": space.max_days_ahead,
        "currency": space.currency,
        "tiers": listed([f"{n} ({p}% {off})" if p else n for n, p in space.tiers.items()]),
        "rooms": listed(rooms),
    }


def filled(policy: Policy, space: Space) -> Policy:
    values = placeholders(space, policy.lang)
    return replace(policy, body=PLACEHOLDER.sub(lambda m: str(values.get(m[1], m[0])), policy.body))


def in_language(policies: Sequence[Policy], lang: Lang) -> dict[str, Policy]:
    """Each policy by slug, in `lang` if it was written in it."""
    return {p.slug: p for p in policies} | {p.slug: p for p in policies if p.lang == lang}


def search(policies: Sequence[Policy], query: str, lang: Lang) -> list[Policy]:
    """The policies that cover the query, best first. A model may search in either language."""
    versions = in_language(policies, lang)
    other: Lang = "en" if lang == "es" else "es"
    for searched in (lang, other):
        written = tuple(policy for policy in policies if policy.lang == searched)
        found = [written[position] for position in _index(written, searched).search(query)]
        if searched == other and detect_language(query, other) == lang:
            # "Can I come?" is not about "comer", so only what was never translated counts.
            found = [policy for policy in found if versions[policy.slug].lang == other]
        if found:
            return [versions[policy.slug] for policy in found[:3]]
    return []


def mentioned(policies: Sequence[Policy], message: str, lang: Lang) -> dict[str, list[str]]:
    """The title of each policy that covers a message, with the message's words that it has."""
    said = list(dict.fromkeys(words(message)))[:MOST_WORDS]
    found = {}
    for policy in search(policies, message, lang):
        own = _terms_of(policy)
        found[policy.title] = [word for word in said if own.intersection(terms(word, policy.lang))]
    return found


@lru_cache(maxsize=64)
def _terms_of(policy: Policy) -> set[str]:
    return set(terms(f"{policy.title} {policy.body} {' '.join(_phrases(policy))}", policy.lang))


def _phrases(policy: Policy) -> list[str]:
    """A stored copy of a standard text is also found by the phrases that it has today."""
    same = (p for p in standard_policies() if p.body == policy.body)
    return [phrase for p in (policy, *same) for phrase in p.phrases.splitlines()]


@lru_cache(maxsize=16)
def _index(policies: tuple[Policy, ...], lang: Lang) -> Index:
    documents = [Document(p.title, PLACEHOLDER.sub("", p.body), _phrases(p)) for p in policies]
    return Index(documents, lang)
