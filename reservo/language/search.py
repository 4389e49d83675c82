"""Search by phrase over a handful of short documents, which also knows when none of them fits."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from reservo.language.text import WORDS, Lang, closest, stems, words

MOST, SOME = 0.7, 0.3
MOST_WORDS, PHRASE_SPAN = 200, 6
# Not about being absent, being late or closing, and no denial.
_IDIOM = re.compile(r"\b(ha[cr]\w+ falta|(la|esta|es) tarde|too late|close (to|by)|no es que)\b")
_SENTENCE = re.compile(r"[.!] |¿|, (?=(?:is|are|do|does|can|will|what|how) )")


@dataclass(frozen=True)
class Document:
    """`phrases` are everyday ways of asking about it."""

    title: str
    body: str
    phrases: Sequence[str] = ()


def terms(text: str, lang: Lang) -> list[str]:
    """Stems, plus marked copies of the two after a negation: "no llego" is not "llego tarde"."""
    found, negated = [], 0
    for word in _IDIOM.sub("", " ".join(words(text))).split():
        if word in WORDS["negations"]:
            negated = 2
        elif word not in WORDS["asking"]:
            for stem in [f"={word}"] if word in WORDS["unstemmed"] else stems(word, lang):
                found += [stem, f"not:{stem}"] if negated > 0 else [stem]
                negated -= 1
    return found


class Index:
    def __init__(self, documents: Sequence[Document], lang: Lang) -> None:
        self._lang = lang
        self._passing = set(terms(" ".join(WORDS[f"passing {lang}"]), lang))
        self._apart = set(terms(" ".join(WORDS[f"apart {lang}"]), lang))
        self._titles = [set(terms(d.title, lang)) - self._passing for d in documents]
        self._texts = [set(terms(f"{d.title} {d.body}", lang)) for d in documents]
        named = [(d.title, *(d.phrases or _named_by_title(d))) for d in documents]
        self._vocabulary = {word for phrases in named for word in words(" ".join(phrases))}
        phrases = [{frozenset(terms(phrase, lang)) for phrase in own} for own in named]
        self._known = [text.union(*own) for text, own in zip(self._texts, phrases, strict=True)]
        self._phrases = defaultdict[str, list[tuple[int, frozenset[str]]]](list)
        for at, own in enumerate(phrases):
            for term, phrase in ((t, p) for p in own for t in p):
                self._phrases[term].append((at, phrase))
        self._spread = Counter(term for known in self._known for term in known)

    def search(self, query: str) -> list[int]:
        """The positions of the documents that cover the query, best first: it holds one of their
        phrases, or their text holds most of it. A question outweighs the story around it."""
        asking = " ".join(part for part in _SENTENCE.split(query) if "?" in part) or query
        question = self._terms(asking)
        apart = self._apart.intersection(question)
        said = question if apart or asking == query.lstrip("¿") else self._terms(query)
        subject = {term for term in said if not term.startswith("not:")}
        held, whole, scores = self._held(said), self._weight(subject), {}
        for at in (at for at, known in enumerate(self._known) if known & subject):
            phrases = [phrase for position, phrase in held if position == at]
            shared, written = self._known[at] & subject, self._texts[at] & subject
            rare = {term for term in written if self._spread[term] == 1} - self._passing
            if (
                any(len(phrase) > 1 or phrase - self._passing for phrase in phrases)
                or (phrases and apart <= shared and self._weight(shared) >= SOME * whole)
                or ((rare or subject <= self._titles[at]) and self._weight(written) >= MOST * whole)
            ):
                found = set[str]().union(*phrases)
                parts = [found, found - self._passing]
                parts += [shared, *(part.intersection(question) for part in parts)]
                scores[at] = sum(map(self._weight, parts))
        best = max(scores.values(), default=0)
        return [p for p in sorted(scores, key=lambda p: -scores[p]) if scores[p] >= best / 2]

    def _held(self, said: list[str]) -> list[tuple[int, frozenset[str]]]:
        """The phrases that were said, except those inside another, as "dog" is in "hot dog"."""
        spans = ((term, set(said[n : n + PHRASE_SPAN])) for n, term in enumerate(said))
        found = {e for term, near in spans for e in self._phrases.get(term, ()) if e[1] <= near}
        return [(at, one) for at, one in found if not any(one < other for _, other in found)]

    def _terms(self, text: str) -> list[str]:
        return terms(" ".join(map(self._mended, words(text)[:MOST_WORDS])), self._lang)

    def _mended(self, word: str) -> str:
        known = len(word) < 7 or all(stem in self._spread for stem in terms(word, self._lang))
        return word if known else closest(word, self._vocabulary) or word

    def _weight(self, some: set[str]) -> float:
        return math.fsum(math.log(1 + len(self._known) / (self._spread[t] or 1)) for t in some)


def _named_by_title(document: Document) -> list[str]:
    """A document's own words that begin as one in its title does: "bici" in "Bicicletas"."""
    starts = {word[:4] for word in words(document.title) if len(word) >= 3}
    return [word for word in words(f"{document.title} {document.body}") if word[:4] in starts]
