"""Whether an owner accounts for the words of a clause.

A word is accounted for if the vocabulary has it, or the owner's own example sentences, or the
policy that was found. Any other word with a meaning is foreign to that owner.
"""

from reservo.language.search import terms
from reservo.language.when import is_time_word
from reservo.scripted import about
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.clauses import Clause
from reservo.scripted.routing import is_usual

POLICY, SQL, WEB = "policy_agent", "sql_agent", "web_agent"
REQUESTS = ("book", "move", "cancel", "give_up", "finish", "refuse", "quote", "find", "details")
SMALL_TALK = ("wait", "human", "my_tier", "bye", "thank", "help", "greet")
# The file of examples for each owner. The others have one of their own name.
LABELS = {
    **dict.fromkeys(("give_up", "refuse", "finish"), "cancel"),
    **{"status": "my_bookings", "details": "book", "find": "availability", "rooms": "rooms_info"},
    **{"list": "my_bookings", "manners": "small_talk", POLICY: "policy", SQL: "data", WEB: "web"},
}


def accounts_for(talk: Talk, clause: Clause, to: str) -> bool:
    """A request ends in a card or a question, and may say what it is for. A statement may not."""
    said, of_a_policy = clause.details, names_a_policy(talk, clause)
    content = [w for w in said.unknown if terms(w, talk.turn.lang) and not is_time_word(w)]
    foreign = [word for word in content if not is_usual(word, LABELS.get(to, to))]
    if to in (SQL, WEB, "out_of_scope"):  # these say themselves what they cannot place
        return True
    if to == POLICY:
        return _is_covered(talk, clause, content, foreign)
    if to == "about":
        return about.knows(clause.core) and not foreign[1:]
    if to == "details":
        slot = (said.rooms or said.people) and (said.dated or said.lengths)
        return bool(slot or said.ids or talk.is_open or not (foreign or of_a_policy))
    if to in REQUESTS:
        goes_on = talk.is_open and (bool(said) or to == "refuse" or said.has("it"))
        return not foreign or goes_on or clause.ours or clause.orders
    if of_a_policy or (to == "manners" and said) or (to == "rooms" and said.person):
        return False
    return len(foreign) <= _to_spare(clause, to)


def _to_spare(clause: Clause, to: str) -> int:
    """How many foreign words a statement may ignore: more, the plainer the question is."""
    if to == "manners":
        return 2 if clause.has(*SMALL_TALK, "yes") else 0
    if to == "rooms" and clause.has("people", "advice"):
        return 3
    return 1 if clause.owned or clause.details.rooms or (clause.ours and clause.has("what")) else 0


def _is_covered(talk: Talk, clause: Clause, content: list[str], foreign: list[str]) -> bool:
    """Whether the policies found have enough of its words. If none is, policy_agent says so."""
    theirs = in_policies(talk)
    shared = [span for span in clause.spans if any(token.text in theirs for token in span.tokens)]
    if not shared:
        return not (clause.details.starts and clause.ours)
    if clause.has("everyone") or (foreign and all(span.kind == "remark" for span in shared)):
        return False
    lacking = [word for word in content + foreign if word not in theirs]  # a foreign one twice
    return len(lacking) <= 1 + 2 * (len(shared) + (clause.ours or clause.has("may")))


def in_policies(talk: Talk) -> set[str]:
    return set[str]().union(*talk.context.get("policies", {}).values())


def names_a_policy(talk: Talk, clause: Clause) -> bool:
    """Whether one of the space's policies has a word that the vocabulary lacks."""
    return any(w in in_policies(talk) and not is_time_word(w) for w in clause.details.unknown)
