"""BM25 over a handful of short documents, which also knows when none of them fits."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from reservo.language.text import Lang, closest, stems, word_set, words

K1, B = 1.2, 0.75
ENOUGH_OF_THE_QUERY = 0.7
NEGATIONS = word_set("no not nunca never don't dont can't cant cannot won't didn't didnt")


@dataclass(frozen=True)
class Document:
    """`phrases` are everyday ways of asking about it."""

    title: str
    body: str
    phrases: Sequence[str] = ()


def terms(text: str, lang: Lang) -> list[str]:
    """Stems, plus a marked copy of one that is negated: "no llego" is not "llego tarde"."""
    found, negated = [], False
    for word in words(text):
        if word in NEGATIONS:
            negated = True
            continue
        for stem in stems(word, lang):
            found += [stem, f"not:{stem}"] if negated else [stem]
            negated = False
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

    def search(self, query: str) -> list[int]:
        """The positions of the documents that cover the query, best first.

        Sharing a word is not covering: the query must hold one of the document's phrases, or the
        document most of the query.
        """
        asked = set(terms(" ".join(map(self._mended, words(query)[:200])), self._lang))
        scores = {}
        for position, counts in enumerate(self._counts):
            phrases = [phrase for phrase in self._phrases[position] if phrase and phrase <= asked]
            shared = asked & counts.keys()
            most = len(shared) > 1 and self._weight(shared) >= ENOUGH_OF_THE_QUERY * self._weight(
                asked
            )
            if phrases or most:
                bonus = 2 * self._weight(set().union(*phrases))
                scores[position] = self._bm25(shared, counts) + bonus
        best = max(scores.values(), default=0)
        return [p for p in sorted(scores, key=lambda p: -scores[p]) if scores[p] >= best / 2]

    def _mended(self, word: str) -> str:
        known = all(stem in self._spread for stem in stems(word, self._lang))
        return word if known or len(word) < 7 else closest(word, self._vocabulary) or word

    def _idf(self, term: str) -> float:
        spread = self._spread[term]
        return math.log(1 + (len(self._counts) - spread + 0.5) / (spread + 0.5))

    def _weight(self, some_terms: set[str]) -> float:
        return math.fsum(map(self._idf, some_terms))

    def _bm25(self, shared: set[str], counts: Counter[str]) -> float:
        damping = K1 * (1 - B + B * counts.total() / self._average_length)
        return math.fsum(
            self._idf(t) * counts[t] * (K1 + 1) / (counts[t] + damping) for t in shared
        )
