"""Looking a message's words up in vocabulary.yaml, and among the space's own names."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from reservo.engine.events import Json
from reservo.language.tables import longest_entries, spelt_out
from reservo.language.text import by_ear, closest
from reservo.language.tokens import Token, tokenise
from reservo.language.when import is_time_word
from reservo.scripted.sql.pieces import Filter, Piece, Pieces, data, piece

SHORTEST_TO_MEND = 7  # below this, one slip often makes a name or another word: Marta, martes
SHORTEST_BY_EAR = 5
PUNCTUATION = set("¿?¡!.;:()[]\"'«»-_*…")
FIRST_EMOJI = "⌚"

Lexicon = Mapping[str, list[Piece]]


def look_up(tokens: Sequence[Token], names: Lexicon) -> Pieces:
    """The longest phrase wins, and a name wins a tie. What is in neither is UNKNOWN."""
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    dashes = [t for a, t, b in triples if t.text == "-" and a.text.isdigit() and b.text.isdigit()]
    words = (t for t in tokens if t.text not in PUNCTUATION or t in dashes)  # "2027-02-16"
    tokens = [token for token in words if "" < token.text < FIRST_EMOJI]
    texts, pieces = [token.text for token in tokens], Pieces()
    for meaning, start, end in longest_entries(texts, {**vocabulary(), **names}):
        word, number = texts[start].removesuffix("'s"), _number(tokens[start])
        if end == start + 1 and word not in names and number is not None:
            meaning = [Piece("NUMBER", number)]
        meaning = meaning or names.get(closest(word, names) or "") or vocabulary().get(word)
        meaning = meaning or _mended(word)
        pieces += [piece._replace(tokens=tuple(tokens[start:end])) for piece in meaning]
    return pieces


def names_in(context: Json, members: Mapping[int, str]) -> Lexicon:
    """A room, tier or member is known by its whole name, or by a word that means nothing else."""
    named = [(field, n, n) for field in ("tier", "room") for n in context.get(f"{field}s", ())]
    found: dict[str, Filter] = {}
    for field, value, name in [*named, *(("member", *member) for member in members.items())]:
        words = [t.text for t in tokenise(name, "en") if t.text not in PUNCTUATION]
        parts = [w for w in words if w.isalpha() and len(w) > 2 and w not in vocabulary()]
        forms = [f"{words[0]}s", f"e{words[0]}" if len(words) == 1 else " ".join(words[:2])]
        forms += [f"{' '.join(words)}'s"]
        forms += spelt_out(data("terms")["translations"].get(words[0], words[0]))
        for phrase in {" ".join(words), "".join(words), *parts, *set(forms) - vocabulary().keys()}:
            known = found.setdefault(phrase, Filter(field, "IN", ()))
            if known.field == field:
                found[phrase] = known._replace(values=(*known.values, value))
    return {phrase: [Piece("FILTER", condition)] for phrase, condition in found.items()}


@cache
def vocabulary() -> Lexicon:
    meanings = ((list(map(piece, key.split())), text) for key, text in data("vocabulary").items())
    return {phrase: pieces for pieces, text in meanings for phrase in spelt_out(text)}


def _number(token: Token) -> float | None:
    """1,5 has decimals, 1.500 has thousands, and 10:30 is ten and a half."""
    if clock := re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", token.text):
        return int(clock[1]) + int(clock[2]) / 60
    digits = re.sub(r"\.(?=\d{3}\b)", "", token.text).replace(",", ".")
    return float(digits) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", digits) else token.number


@lru_cache(maxsize=1024)
def _mended(word: str) -> list[Piece]:
    """The meaning of the words that it may be a slip for, if they all have the same."""
    sound = len(word) >= SHORTEST_BY_EAR and by_ear(word)
    near = [known for known, its_sound in _sounds().items() if its_sound == sound]
    swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1))
    near = near or [swap for swap in swaps if swap in vocabulary() and not is_time_word(word)]
    if not near and len(word) >= SHORTEST_TO_MEND and not is_time_word(word):
        long = (w for w in vocabulary() if w[:1] == word[0] and len(w) >= SHORTEST_TO_MEND)
        near = [known for known in long if closest(word, [known])]
    meanings = {tuple(vocabulary()[known]) for known in near}
    return list(meanings.pop()) if len(meanings) == 1 else [Piece("UNKNOWN")]


@cache
def _sounds() -> dict[str, str]:
    return {known: by_ear(known) for known in vocabulary() if known.isalpha()}
