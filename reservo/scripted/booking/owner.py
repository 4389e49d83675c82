"""Who answers one clause. Its words suggest an owner, and the classifier guesses another.

Either may answer only if it accounts for the clause's words. If neither does, or both do and
nothing decides between them, nobody owns the clause, and the member is asked.
"""

from collections.abc import Mapping
from dataclasses import replace

from reservo.scripted import policy, sql
from reservo.scripted.booking.accounts import (
    LABELS,
    POLICY,
    REQUESTS,
    SMALL_TALK,
    SQL,
    WEB,
    accounts_for,
    in_policies,
    names_a_policy,
)
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.clauses import Clause
from reservo.scripted.reading.intent import stated
from reservo.scripted.routing import guess
from reservo.scripted.script import Rules

REMOTE, FAIR, FIRM = 0.05, 0.45, 0.8  # how sure a guess is
GUESSED = {label: to for to, label in LABELS.items()} | {"cancel": "cancel", "book": "book"}
OWN = (*REQUESTS, "rooms", "list")


def owner(talk: Talk, clause: Clause, text: str, specialists: Mapping[str, Rules]) -> str:
    if agent := claimant(text, specialists):
        return agent
    if SQL in specialists and is_a_figure(talk, clause, text):
        return SQL
    label, sureness = guess(clause.core, talk.context)[0]
    read, guessed, firm = _by_its_words(talk, clause), GUESSED.get(label, label), sureness > FIRM
    agreed = read == guessed and read in ("cancel", "move") and firm and clause.details
    if not (agreed or accounts_for(talk, clause, read)):
        corrects = (talk.card or talk.asked) and clause.details.dated and not clause.asks
        read = "details" if corrects else ""
    if read and _is_settled(talk, clause, read, guessed):
        return read
    of_a_booking = (
        clause.owned and guessed in ("move", "cancel", "list") and not clause.has("people")
    )
    if sureness < FAIR or not _may_be_guessed(talk, clause, read, guessed, firm):
        guessed, firm = "", False
    if not of_a_booking and _is_worth_a_search(talk, clause, read, guessed, firm):
        return POLICY
    if guessed and (firm or read in ("", "manners", guessed)):
        return guessed
    both_fit = guessed and clause.details.unknown and read not in (*REQUESTS, POLICY)
    return "" if both_fit else read


def claimant(text: str, specialists: Mapping[str, Rules]) -> str:
    """The web and a student's own agents go by their own rules, ahead of any guess."""
    others = (name for name, rules in specialists.items() if rules not in (policy.RULES, sql.RULES))
    return next((name for name in others if specialists[name].claims(text)), "")


def is_a_figure(talk: Talk, clause: Clause, text: str) -> bool:
    """An order goes ahead of the records, and so does a request that is nothing like them."""
    surveys = clause.has("what", "how", "who", "asks", "show", "compare")
    orders = clause.orders and not (surveys or clause.spans[0].text in ("do", "does"))
    remote = dict(guess(clause.core, talk.context))["data"] < REMOTE
    of_a_policy = names_a_policy(talk, clause) and not clause.has("who", "person")
    ours = clause.owned or stated(clause) == "book" or clause.has("help", "instead", "people")
    ahead = (
        orders
        or (clause.has("free") and clause.details.rooms)
        or (remote and (ours or of_a_policy))
    )
    return not ahead and sql.asks_for_figures(replace(talk.turn, question=text))


def _by_its_words(talk: Talk, clause: Clause) -> str:
    said, has, intent = clause.details, clause.has, stated(clause)
    bare = not (said or said.unknown or clause.verb or has("how", "what", "rules", "may", "if"))
    if talk.card and clause.asks and bare and has("waive", "charge", "price"):
        return "status"  # "will I be charged?"
    if has("human", "my_tier") or (has("wait") and not said):
        return "manners"
    if intent == "policy" or _only_wonders(talk, clause, intent):
        return POLICY
    if intent == "explain" and not talk.subject:
        return "about"
    relative = talk.is_open and has("earlier", "later", "now", "all", "both", "same")
    points = talk.asked == "which_day" or (talk.asked and has("it") and not has("not"))
    if intent or said or ((relative or points) and not said.unknown):
        return intent or "details"
    if talk.asked and not talk.card and has("not", "instead", "keep") and said.unknown:
        return "" if clause.asks else "refuse"
    return "manners" if has("help", "greet") or not clause.asks else ""


def _only_wonders(talk: Talk, clause: Clause, intent: str) -> bool:
    """A change with no booking to make it to: "can I cancel it?", of a room only quoted."""
    said = clause.details
    if said.stretch and said.has("may"):
        return not (clause.particular or talk.is_open)
    if said.has("tier", "tier_name") and not (clause.ours or said.lengths or intent == "quote"):
        return intent == "move" or (clause.asks and not talk.is_open)
    unbooked = talk.draft.intent in ("quote", "find", "book") and not talk.held
    return intent in ("cancel", "move") and unbooked and said.has("may", "how") and not said


def _is_settled(talk: Talk, clause: Clause, read: str, guessed: str) -> bool:
    """Whether the words say enough that no guess counts against them."""
    said, has = clause.details, clause.has
    if read == POLICY:
        return clause.ours or guessed in OWN
    if read == "manners":
        return has(*SMALL_TALK, "yes", "not") and not (said.unknown or has("charge"))
    slot = (said.starts and (clause.ours or talk.is_open)) or (said.lengths and said.rooms)
    if read not in OWN or said.ids or has("full_price", "own_price"):
        return True
    if clause.asks and names_a_policy(talk, clause) and not (slot or read == guessed == "list"):
        return False
    if guessed in OWN:  # the guess is poor at telling these apart
        named = clause.verb or has("price", "free", "same", "have", "show", "who")
        plain = read in ("details", "book") and said.dated and not (said.unknown or clause.owned)
        return bool(named or plain or (talk.is_open and not has("mine")))
    if clause.asks:
        return bool(slot or (talk.is_open and (said or has("it")) and not said.unknown))
    orders = clause.orders and (clause.ours or clause.owned)
    return bool(slot or orders or not said.unknown or (said and talk.is_open))


def _may_be_guessed(talk: Talk, clause: Clause, read: str, guessed: str, firm: bool) -> bool:
    """A guess counts for less against a verb or an open request, or to change a booking."""
    said, waiting = clause.details, talk.card or talk.asked
    known = read and (clause.owned or said.rooms or said.has("thank", "bye"))
    if guessed == "out_of_scope" and (known or not said.unknown):
        return False
    if guessed == "manners" and firm and not (waiting or clause.ours):
        return not (clause.verb or said.starts or names_a_policy(talk, clause))
    if guessed == POLICY and clause.verb and not (clause.asks or said.has("charge", "rules")):
        return firm and names_a_policy(talk, clause)
    if guessed in (POLICY, SQL, "about", "out_of_scope") and talk.is_open and not clause.inquires:
        return firm and not waiting and accounts_for(talk, clause, guessed)
    if guessed in ("cancel", "move", WEB) and not clause.verb:
        points = clause.owned or (firm and not (read == "book" or said.has("instead", "people")))
        return bool(points and not waiting and accounts_for(talk, clause, guessed))
    return accounts_for(talk, clause, guessed)


def _is_worth_a_search(talk: Talk, clause: Clause, read: str, guessed: str, firm: bool) -> bool:
    """A question with a policy's word in it, or an "is there...?" that nobody else can answer."""
    if not accounts_for(talk, clause, POLICY):
        return False
    if names_a_policy(talk, clause):
        return clause.asks and guessed not in ("about", WEB, "out_of_scope")
    unowned = not (read or clause.details or firm) and guessed in ("", "out_of_scope")
    told = clause.inquires and clause.has("remark") and bool(in_policies(talk))
    return unowned and (clause.has("asks", "may") or told)
