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
    if to in (SQL, WEB, "out_of_scope"):  # these say themselves what they cannot place
        return True
    unknown = clause.details.unknown
    content = [word for word in unknown if terms(word, talk.turn.lang) and not is_time_word(word)]
    foreign = [word for word in content if not is_usual(word, LABELS.get(to, to))]
    if to == POLICY:
        return _is_covered(talk, clause, content, foreign)
    if to in REQUESTS:
        return _is_requested(talk, clause, to, len(foreign))
    return len(foreign) <= _to_spare(talk, clause, to)


def _is_requested(talk: Talk, clause: Clause, to: str, foreign: int) -> bool:
    """A request ends in a card or a question, so it may have any words on what it is for."""
    said, today = clause.details, talk.turn.now.date()
    if to in ("details", "book", "find") and foreign and min(said.days, default=today) < today:
        return False  # "I had the Studio last Tuesday and left my charger"
    if to == "refuse":
        return not (foreign and said.dated)  # or it may go on to say what to do instead
    if to != "details":
        goes_on = talk.is_open and (bool(said) or said.has("it"))
        return not foreign or goes_on or clause.ours or clause.orders
    foreign += 2 * names_a_policy(talk, clause)
    corrects = talk.card or talk.asked or said.has("instead") or said.shift or said.stretch
    named = said.rooms or said.people
    if corrects or said.ids or (named and (said.starts or said.lengths) and not talk.is_open):
        return True
    return foreign <= bool(talk.is_open or clause.owned or (named and said.dated))


def _to_spare(talk: Talk, clause: Clause, to: str) -> int:
    """How many foreign words a statement may ignore: more, the plainer the question is.

    It is -1 when some known word is already too much.
    """
    said, has = clause.details, clause.has
    if to == "about":
        return 1 if about.knows(clause.core) else -1
    if to == "list" and has("what") and (clause.owned or has("mine", "have")):
        return 3
    wishes = to == "list" and has("want") and (said or said.left) and not clause.asks
    if wishes or names_a_policy(talk, clause) or (to == "rooms" and has("person", "money")):
        return -1
    if to == "manners":
        return -1 if said else 2 if has(*SMALL_TALK, "yes") else 0
    if to == "rooms" and has("people", "advice"):
        return 3
    return 1 if clause.owned or said.rooms or (clause.ours and has("what")) else 0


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
