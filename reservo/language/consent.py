"""Read the message typed right after a proposal as a plain yes, a plain no, or neither.

A yes commits a booking with no model in between, so every word of it must have a known role: one
leftover ("pero", "jueves", "5") and it is no plain yes. A no commits nothing, so a clause beside
it that asks for nothing else is taken for its reason. The roles are explained in consent.yaml.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from reservo.language.numbers import CARDINALS, ORDINALS
from reservo.language.tables import longest_entries, spellings, spelt_out
from reservo.language.text import closest, fold
from reservo.language.when import is_time_word
from reservo.yamlfile import read_bundled

Action = Literal["book", "cancel", "move"]
Consent = Literal["yes", "no"]

_DATA = read_bundled(Path(__file__).with_suffix(".yaml"))
_MENDED = list(spelt_out(_DATA["mended"]))
_LONGEST_ANSWER = 200
_CLAUSE_END = re.compile(
    r"[,.;:!¡\n]+|(?<!\w)-|-(?!\w)|\b(?=(?:but|pero|sino)\b)"
    r"|(?<=\bno) (?=(?:thats?|its?|you|youre|i|im|go ahead|keep|leave|eso)\b)"
)
_DECORATION = re.compile(
    r"['\"*\U0001f3fb-\U0001f3ff]|[:;=]-?[)d]+(?!\w)|<3|^(in that|en ese) cas[eo]"
)
# Without its accent "si" also means "if", as it does in "confirmo si es correcto".
_IF = re.compile(r"(?<=\w )(?<!que )(?<!s[ií] )si(?= (es|est[aá]|va|vale|te|me|lo|la|quiero)\b)")


@lru_cache(maxsize=256)  # every round asks again
def read_consent(text: str, *, action: Action = "book") -> Consent | None:
    """Whether the text accepts or declines the proposed action; None if it says anything else."""
    if len(text) > _LONGEST_ANSWER:
        return None
    clauses = _clauses(text, action)
    verdicts = {_verdict(_roles(words, action)) for words in clauses}
    if action == "book" and clauses and _refuses_anything(clauses[-1]):
        verdicts.discard("yes")  # "sounds nice, but no"
    if verdicts - {"aside"} and verdicts <= {"yes", "sure", "aside"}:
        return "yes"
    return "no" if "no" in verdicts and verdicts <= {"no", "sure", "hedge"} else None


def clause_roles(text: str, action: Action) -> list[tuple[str, list[str]]]:
    """What each clause says as a whole, and the roles of its words."""
    roles = (_roles(words, action) for words in _clauses(text, action))
    return [(_verdict(each), each) for each in roles]


def _clauses(text: str, action: Action) -> list[list[str]]:
    plain = _DECORATION.sub("", fold(_IF.sub("if", text.lower())))
    clauses = [re.findall(r"\$\d+\?+|\w+|[^\s-]", part) for part in _CLAUSE_END.split(plain)]
    return [words for words in clauses if _roles(words, action)]


def _refuses_anything(words: list[str]) -> bool:
    """As "forget it" does. "Cancel it" and "no coffee" may as well go with a yes."""
    book, cancel = _roles(words, "book"), _roles(words, "cancel")
    return "unknown" not in book and _verdict(book) == _verdict(cancel) == "no"


@cache
def _vocabulary(action: Action) -> tuple[dict[str, str], set[str]]:
    table = spellings(_DATA["roles"]) | spellings(_DATA[action])
    return table, {word for spelling in table for word in spelling.split()}


def _roles(words: list[str], action: Action) -> list[str]:
    """The role of each word of a clause that has one, a set phrase counting as one word."""
    table, known = _vocabulary(action)
    words = ["^", *(_respelled(word, known) for word in words), "$"]
    roles = (role or _unlisted(words[start]) for role, start, _ in longest_entries(words, table))
    return [role for role in roles if role != "filler"]


def _respelled(word: str, known: set[str]) -> str:
    """Mend "siii" and "confrimo", but never what may be another form of a verb: "confirmas"."""
    typo = None if re.search("([aeo]s|a|e|en)$", word) else closest(word, _MENDED)
    tries = (word, re.sub(r"(.)\1+", r"\1\1", word), re.sub(r"(.)\1+", r"\1", word), typo or word)
    return next((spelling for spelling in tries if spelling in known), word)


def _unlisted(word: str) -> str:
    if (
        not (word.isalpha() or re.match(r"\$\d", word))
        or word in CARDINALS
        or word in ORDINALS
        or is_time_word(word)
    ):
        return "open"
    return "hedge" if re.fullmatch(r"\w{4,}(ly|mente)|\$.+", word) else "unknown"


def _verdict(roles: list[str]) -> str:
    """What one clause says as a whole."""
    refusal = next((n for n, role in enumerate(roles) if role in ("no", "not")), None)
    if "open" in roles:
        return "open"
    if "excuse" in roles and "wish" not in roles:
        return "no" if "no" in roles and roles.count("unknown") <= 1 else "hedge"
    if "other" in roles:
        return "open"
    if refusal is None:
        if roles.count("unknown") > 1 and {"wish", "yes"}.isdisjoint(roles):
            return "hedge"  # one unknown word may be a room's name, but several are a reason
        if roles[-2:] == ["wish", "yes"]:  # "I want to confirm"
            roles.pop(-2)
        found = (r for r in ("unknown", "wish", "hedge", "yes", "sure", "aside") if r in roles)
        return next(found, "filler").replace("wish", "hedge")
    before, after = roles[:refusal], roles[refusal + 1 :]
    mixed = "yes" in before or "aside" in roles or (roles[refusal] == "no" and "yes" in after)
    doubled = roles[refusal] == "not" and after == ["no"]  # "don't stop"
    return "open" if mixed or doubled or roles.count("unknown") > 1 else "no"
