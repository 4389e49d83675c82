"""Read the message typed right after a proposal as a plain yes, a plain no, or neither.

A yes commits a booking with no model in between, so the reader errs towards neither: every word
must have a known role, and one unknown word ("pero", "jueves", "5") ends the reading. A no commits
nothing, so a short negated clause ("no me convence") may hold words that the reader does not know.
"""

import re
from typing import Literal

from reservo.language.consent_words import ACTION_WORDS, GOES_ON, PHRASES, SIGNS, WORDS, Role
from reservo.language.text import closest, fold
from reservo.language.when import is_time_word

Action = Literal["book", "cancel", "move"]
Consent = Literal["yes", "no"]

_LONGEST_ANSWER = 200
_CLAUSE_END = re.compile(
    r"[,.;:!¡\n-]+|(?<=^no) (?=that|it|you|eso )|(?<=sorry) but|(?<=siento) pero"
)
_QUESTION_WITHOUT_MARK = re.compile(
    r"(?<!that )(?<!this )\b(is|isnt|are|arent|was|would|will|can|cant) (that|it|this|you|i|we)\b"
    r"|\b(do|dont|should|shall|have) (you|i|we)\b"
    r"|^(is|are|was|should|shall|que (es|esta|vale)) |^que vale$"
    r"|^(\w+ )?(?<!are )(you|u) (sure|certain|positive)$"
)
# Without its accent "si" also means "if", as it does in "confirmo si es correcto".
_CONDITION = re.compile(r"\w (?<!que )(?<!si )si (es|esta|va|vale|te|me|lo|la|quiero)\b")
# Typos are mended only towards these words, and never in what may be another form of the verb.
_MENDED = ("confirmo", "confirm", "perfecto", "perfect", "correcto", "correct", "gracias", "please")
_NEGATED = re.compile(
    r"\b(not|never|(do|does|is|are|ai|wo|would|ca)nt|cannot)\b"
    r"|\w (no|false|wrong|incorrect|untrue|falso|incorrecto|mal)$"
    r"|^(eso |esto |asi )?no (me|te|nos|lo|le|es|esta|estoy|tienes|creo|quiero|gracias)\b"
)
_ANOTHER_WISH = re.compile(
    r"(?<!no )(?<!lo )(?<!dont )\b(mejor|prefiero|quiero|prefer|rather|want)\b"
)
_MOST_UNKNOWN = 3
_ADVERB = re.compile(r"[a-z]{5,}(ly|mente)")
_INFLECTED = re.compile(r".*([aeo]s|a|e|en)")


def read_consent(text: str, *, action: Action = "book") -> Consent | None:
    """Whether the text accepts or declines the proposed action; None if it says anything else."""
    if len(text) > _LONGEST_ANSWER:
        return None
    clauses = [" ".join(clause.split()) for clause in _CLAUSE_END.split(_plain(text))]
    if any(_QUESTION_WITHOUT_MARK.search(c) or _CONDITION.search(c) for c in clauses):
        return None
    verdicts = {_read_clause(clause, action) for clause in clauses} - {Role.FILLER}
    if verdicts and verdicts <= {Role.YES, Role.SURE}:
        return "yes"
    if Role.NO in verdicts and verdicts <= {Role.NO, Role.SURE, Role.HEDGE}:
        return "no"
    return None


def _plain(text: str) -> str:
    plain = re.sub("['\"*\U0001f3fb-\U0001f3ff]", "", fold(text))  # quotes and skin tones
    plain = re.sub(r"(?<=\w)-(?=\w)", " ", plain)  # "uh-huh"
    for sign, word in SIGNS.items():
        plain = plain.replace(sign, f" {word} ")
    return plain


def _read_clause(clause: str, action: Action) -> Role:
    roles = _roles(clause, action)
    unknown = [word for word in clause.split() if _role(word, action) is Role.UNKNOWN]
    goes_on = any(
        not word.isalpha() or word in GOES_ON or (len(word) > 3 and is_time_word(word))
        for word in unknown
    )
    only_refuses = _NEGATED.search(clause) and not (goes_on or _ANOTHER_WISH.search(clause))
    if only_refuses and 0 < len(unknown) <= _MOST_UNKNOWN:
        roles = [Role.HEDGE if role is Role.UNKNOWN else role for role in roles]
    return _verdict(roles)


def _roles(clause: str, action: Action) -> list[Role]:
    """The role of each word, a set phrase counting as one word."""
    for role, phrases in PHRASES.items():
        clause = re.sub(rf"\b(?:{phrases})\b", role.name, clause)
    return [Role.__members__.get(word) or _role(word, action) for word in clause.split()]


def _role(word: str, action: Action) -> Role:
    unstretched = re.sub(r"(.)\1+", r"\1", word)  # "siii", "nooo"
    mended = None if _INFLECTED.fullmatch(word) else closest(word, _MENDED)
    for spelling in (word, unstretched, mended or word):
        for role, vocabulary in (*ACTION_WORDS[action].items(), *WORDS.items()):
            if spelling in vocabulary:
                return role
    return Role.HEDGE if _ADVERB.fullmatch(word) else Role.UNKNOWN


def _verdict(roles: list[Role]) -> Role:
    """What one clause says as a whole."""
    roles = [role for role in roles if role is not Role.FILLER]
    if Role.UNKNOWN in roles:
        return Role.UNKNOWN
    if Role.NOT in roles:
        negation = roles.index(Role.NOT)
        before, after = roles[:negation], roles[negation + 1 :]
        # "Yeah no", "not sure" and "don't stop" are not plain refusals.
        unclear = Role.YES in before or after in ([Role.SURE], [Role.NO])
        return Role.UNKNOWN if unclear else Role.NO
    if Role.NO in roles:
        return Role.UNKNOWN if Role.YES in roles else Role.NO
    return next((role for role in (Role.HEDGE, Role.YES, Role.SURE) if role in roles), Role.FILLER)
