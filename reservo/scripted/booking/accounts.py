"""Whether an owner accounts for the words of a clause.

A word is accounted for if the vocabulary has it, or the owner's own example sentences, or the
policy that was found. Any other word with a meaning is foreign to that owner.
"""

from itertools import takewhile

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
    today = talk.turn.now.date()
    content = [w for w in said.unknown if terms(w, talk.turn.lang) and not is_time_word(w)]
    foreign = [word for word in content if not is_usual(word, LABELS.get(to, to))]
    if to in (SQL, WEB, "out_of_scope"):  # these say themselves what they cannot place
        return True
    if to == POLICY:
        return _is_covered(talk, clause, content, foreign)
    if to == "about":
        return about.knows(clause.core) and not foreign[1:]
    if to in ("details", "book", "find") and foreign and min(said.days, default=today) < today:
        return False  # a story about what happened
    if to == "details":
        return _is_a_detail(talk, clause, len(foreign) + 2 * of_a_policy)
    if to in REQUESTS:
        goes_on = talk.is_open and (bool(said) or said.has("it"))
        return not foreign or goes_on or to == "refuse" or clause.ours or clause.orders
    if to == "list" and said.has("want") and (said.starts or said.lengths) and not clause.asks:
        return False  # a wish about a booking is no wish to see it
    plainly_theirs = to == "list" and clause.owned and clause.has("what")
    if (
        (of_a_policy and not plainly_theirs)
        or (to == "manners" and said)
        or (to == "rooms" and said.person)
    ):
        return False
    return len(foreign) <= _to_spare(clause, to)


def _is_a_detail(talk: Talk, clause: Clause, foreign: int) -> bool:
    """As in "better Thursday at 5", but not "I left my umbrella there on Thursday"."""
    said = clause.details
    if (
        not foreign
        or talk.card
        or talk.asked
        or clause.has("instead")
        or said.shift
        or said.stretch
    ):
        return True
    if talk.is_open or clause.owned:
        return foreign <= 1
    slot = said.starts or said.lengths or (said.dated and foreign <= 1)
    return bool(said.ids or (slot and (said.rooms or said.people)))


def _to_spare(clause: Clause, to: str) -> int:
    """How many foreign words a statement may ignore: more, the plainer the question is."""
    if to == "manners":
        return 2 if clause.has(*SMALL_TALK, "yes") else 0
    of_their_own = clause.has("mine", "have") and clause.has("what")
    if (to == "rooms" and clause.has("people", "advice")) or (to == "list" and of_their_own):
        return 3
    return 1 if clause.owned or clause.details.rooms or (clause.ours and clause.has("what")) else 0


def _is_covered(talk: Talk, clause: Clause, content: list[str], foreign: list[str]) -> bool:
    """Whether the policies found have enough of its words. If none is, policy_agent says so."""
    theirs = in_policies(talk)
    shared = [span for span in clause.spans if any(token.text in theirs for token in span.tokens)]
    if not shared:
        asks = clause.asks or clause.has("rules", "charge", "may", "asks", "if", "want")
        return asks and not (clause.details.starts and clause.ours)
    only_told = all(span.kind == "remark" for span in shared)
    refers_back = any(span.text in ("he", "she", "him", "her", "la", "lo") for span in clause.spans)
    if clause.has("everyone") or (content and only_told and not refers_back):
        return False
    supposes = clause.has("if", "charge", "price", "rules", "may", "payment")
    tells = clause.kinds[0] == "who" or (clause.verb and clause.details.dated)
    if clause.ours and tells and not supposes:
        return False  # it tells of one booking, and asks about no rule
    head = list(takewhile(lambda span: span.kind != "for", clause.spans))
    if clause.has("asks") and shared[0] not in head and any(s.text in content for s in head):
        return False  # "is there a dress code for guests?"
    lacking = [word for word in content + foreign if word not in theirs]  # a foreign one twice
    return len(lacking) <= 1 + 2 * (len(shared) + max(clause.ours, 2 * clause.has("may")))


def in_policies(talk: Talk) -> set[str]:
    return set[str]().union(*talk.context.get("policies", {}).values())


def names_a_policy(talk: Talk, clause: Clause) -> bool:
    """Whether one of the space's policies has a word that the vocabulary lacks."""
    return any(w in in_policies(talk) and not is_time_word(w) for w in clause.details.unknown)
