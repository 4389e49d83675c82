"""Split a message into words, figures and signs that remember where they were typed."""

import re
from dataclasses import dataclass
from itertools import islice

from reservo.language.numbers import number_at
from reservo.language.text import Lang, fold

_LETTERS = r"(?:[^\W\d_½¼¾]|[\u0300-\u036f\u00ad\u200b-\u200d])+"
_FIGURES = r"(?:\d+|(?<![\w.])\.\d+)(?:[:./]\d+|,\d\d?(?![\d:.]))*"
_HALF = r"(?i:[ap]\. ?m\b\.?)"
_TOKEN = re.compile(rf"{_FIGURES}|{_HALF}|{_LETTERS}(?:['’´`]{_LETTERS})?|\S")
_LONGEST = 40  # characters that are read of one token
_MOST_TOKENS = 500
TOO_LONG = "…"  # the text of one last token, which stands for all that follows those


@dataclass(frozen=True)
class Token:
    text: str  # folded
    index: int  # its place among the message's tokens
    start: int  # it was typed as message[start:end]
    end: int
    number: int | None = None  # of "35" or "treinta y cinco", but not of "un" or "una"


def tokenise(message: str, lang: Lang) -> list[Token]:
    """ "3pm" is two tokens. "10:30", "1,5", "a. m.", "don't" and "twenty-five" are one each."""
    matches = list(islice(_TOKEN.finditer(message), _MOST_TOKENS))
    typed = ("numero" if match[0].lower() == "nº" else match[0] for match in matches)  # not "no"
    texts = [fold(text[:_LONGEST])[:_LONGEST] for text in typed]
    texts = [f"{text[0]}m" if text[:2] in ("a.", "p.") else text for text in texts]
    tokens: list[Token] = []
    places = iter(range(len(texts)))
    for place in places:
        number, size = number_at(texts, place, lang)
        last = max([place, *islice(places, size - 1)])
        text = " ".join(word for word in texts[place : last + 1] if word != "-" or size == 1)
        tokens.append(Token(text, len(tokens), matches[place].start(), matches[last].end(), number))
    if matches and (rest := _TOKEN.search(message, matches[-1].end())):
        tokens.append(Token(TOO_LONG, len(tokens), rest.start(), len(message)))
    return tokens
