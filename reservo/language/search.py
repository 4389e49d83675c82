"""BM25 over a handful of short documents, which also knows when none of them fits."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from reservo.language.text import WORDS, Lang, closest, stems, words

K1, B = 1.2, 0.75
ENOUGH_OF_THE_QUERY = 0.7
MOST_WORDS = 200
# Not about being absent, being late or closing.
_IDIOM = re.compile(r"\b(?:ha[cr]\w+ falta|(?:la|esta) tarde|close (?:to|by))\b")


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
            for stem in stems(word, lang):
                found += [stem, f"not:{stem}"] if negated > 0 else [stem]
                negated -= 1
    return found


class Index:
    def __init__(self, documents: Sequence[Document], lang: Lang) -> None:
        self._lang = lang
        self._phrases = [
            {frozenset(terms(phrase, lang)) for phrase in (d.title, *d.phrases)} for d in documents
        ]
        self._counts = [
            Counter([*terms(document.body, lang), *frozenset[str]().union(*phrases)])
            for document, phrases in zip(documents, self._phrases, strict=True)
        ]
        self._average_length = sum(c.total() for c in self._counts) / max(len(documents), 1) or 1
        self._spread = Counter(term for counts in self._counts for term in counts)
        self._vocabulary = {w for d in documents for p in (d.title, *d.phrases) for w in words(p)}
        self._titles = [set(terms(document.title, lang)) for document in documents]
        for position, document in enumerate(documents):
            if not document.phrases:
                self._phrases[position] |= self._named_by_title(position)

    def search(self, query: str) -> list[int]:
        """The positions of the documents that cover the query, best first.

        Sharing a word is not covering: the query must hold one of the document's phrases, or the
        document most of the query.
        """
        asked = set(terms(" ".join(map(self._mended, words(query)[:MOST_WORDS])), self._lang))
        subject = {term for term in asked if not term.startswith("not:")}
        scores = {}
        for position, counts in enumerate(self._counts):
            phrases = [phrase for phrase in self._phrases[position] if phrase and phrase <= asked]
            shared = asked & counts.keys()
            telling = any(self._spread[term] == 1 for term in shared)
            most = self._weight(shared) >= ENOUGH_OF_THE_QUERY * self._weight(subject)
            if phrases or (telling and most) or (asked and asked <= self._titles[position]):
                bonus = 2 * self._weight(set().union(*phrases))
                scores[position] = self._bm25(shared, counts) + bonus
        best = max(scores.values(), default=0)
        return [p for p in sorted(scores, key=lambda p: -scores[p]) if scores[p] >= best / 2]

    def _named_by_title(self, position: int) -> set[frozenset[str]]:
        """A document's own words that begin as one in its title does: "bici" in "Bicicletas"."""
        starts = {term[:4] for term in self._titles[position] if len(term) >= 3}
        return {
            frozenset([term])
            for term in self._counts[position]
            if self._spread[term] == 1 and any(start.startswith(term[:4]) for start in starts)
        }

    def _mended(self, word: str) -> str:
        known = all(stem in self._spread for stem in terms(word, self._lang))
        return word if known or len(word) < 7 else closest(word, self._vocabulary) or word

    def _idf(self, term: str) -> float:
        spread = max(self._spread[term], 1)
        return math.log(1 + (len(self._counts) - spread + 0.5) / (spread + 0.5))

    def _weight(self, some_terms: set[str]) -> float:
        return math.fsum(map(self._idf, some_terms))

    def _bm25(self, shared: set[str], counts: Counter[str]) -> float:
        damping = K1 * (1 - B + B * counts.total() / self._average_length)
        return math.fsum(
            self._idf(t) * counts[t] * (K1 + 1) / (counts[t] + damping) for t in shared
        )
