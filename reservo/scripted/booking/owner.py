"""Who answers one clause. Its words suggest an owner, and the classifier guesses another.

Either may answer only if it accounts for the clause's words. If neither does, or both do and
nothing decides between them, nobody owns the clause, and the member is asked.
"""

from collections.abc import Mapping
from dataclasses import replace

from reservo.language.search import terms
from reservo.language.when import is_time_word
from reservo.scripted import about, policy, sql
from reservo.scripted.booking.talk import Talk
from reservo.scripted.reading.clauses import Clause
from reservo.scripted.reading.intent import stated
from reservo.scripted.routing import guess, is_usual
from reservo.scripted.script import Rules

POLICY, SQL, WEB = "policy_agent", "sql_agent", "web_agent"
FAIR, FIRM = 0.45, 0.8  # how sure a guess is

# The classifier's label for each owner. The others are called by their label.
LABELS = {
    **dict.fromkeys(("give_up", "refuse", "finish"), "cancel"),
    "status": "my_bookings",
    "details": "book",
    "find": "availability",
    "rooms": "rooms_info",
    "list": "my_bookings",
    "manners": "small_talk",
    POLICY: "policy",
    SQL: "data",
    WEB: "web",
}
GUESSED = {label: to for to, label in LABELS.items()} | {"cancel": "cancel", "book": "book"}
# These end in a card or a question, so a word that they ignore cannot mislead.
REQUESTS = ("book", "move", "cancel", "give_up", "finish", "quote", "find", "details")
OWN = (*REQUESTS, "refuse", "rooms", "list")
SMALL_TALK = ("wait", "human", "my_tier", "bye", "thank", "help", "greet")


def owner(talk: Talk, clause: Clause, text: str, specialists: Mapping[str, Rules]) -> str:
    if agent := claimant(text, specialists):
        return agent
    if SQL in specialists and is_a_figure(talk, clause, text):
        return SQL
    label, sureness = guess(clause.core, talk.context)[0]
    read, guessed = _by_its_words(talk, clause), GUESSED.get(label, label)
    if read == guessed and read in ("cancel", "move") and sureness > FIRM and clause.details:
        return read
    read = read if read and _accounts_for(talk, clause, read) else ""
    if read and _is_settled(talk, clause, read, guessed):
        return read
    guessed = (
        guessed if sureness > FAIR and _may_be_guessed(talk, clause, guessed, sureness) else ""
    )
    if guessed not in ("about", WEB) and _worth_searching(talk, clause, read, guessed, sureness):
        return POLICY
    if not guessed:
        return read
    if read in ("", "manners", guessed) or sureness > FIRM:
        return guessed
    return read if read in (*REQUESTS, POLICY) or not clause.details.unknown else ""


def claimant(text: str, specialists: Mapping[str, Rules]) -> str:
    """The web and a student's own agents go by their own rules, ahead of any guess."""
    others = (name for name, rules in specialists.items() if rules not in (policy.RULES, sql.RULES))
    return next((name for name in others if specialists[name].claims(text)), "")


def _by_its_words(talk: Talk, clause: Clause) -> str:
    said, intent = clause.details, stated(clause)
    if talk.card and _asks_what_it_costs(clause):
        return "status"
    if said.has("human", "my_tier") or (said.has("wait") and not said):
        return "manners"
    if intent == "policy" or _only_wonders(talk, clause, intent):
        return POLICY
    if intent == "explain" and not talk.subject:
        return "about"
    relative = talk.is_open and said.has("earlier", "later", "now", "all", "both", "same")
    points = talk.asked == "which_day" or (talk.asked and said.has("it") and not said.has("not"))
    if intent or said or ((relative or points) and not said.unknown):
        return intent or "details"
    if talk.asked and not talk.card and said.has("not", "instead", "keep") and said.unknown:
        return "" if clause.asks else "refuse"
    return "manners" if said.has("help", "greet") or not clause.asks else ""


def _accounts_for(talk: Talk, clause: Clause, to: str) -> bool:
    """A request may say what it is for. A statement must leave next to nothing out."""
    said, content = clause.details, _content(talk, clause)
    foreign = [word for word in content if not is_usual(word, LABELS.get(to, to))]
    if to == POLICY:
        return _is_covered(talk, clause, content, foreign)
    if to == "details":
        slot = (said.rooms or said.people) and (said.dated or said.lengths)
        return bool(
            slot or said.ids or talk.is_open or not (foreign or names_a_policy(talk, clause))
        )
    if to in (*REQUESTS, "refuse"):
        goes_on = talk.is_open and (bool(said) or to == "refuse" or said.has("it"))
        return not foreign or goes_on or clause.ours or _is_an_order(clause)
    if to == "about":
        return about.knows(clause.core) and not foreign[1:]
    if to == "manners":
        polite = said.has(*SMALL_TALK, "yes")
        return not (said or names_a_policy(talk, clause)) and len(foreign) <= 2 * polite
    pointed = clause.owned or said.rooms or (clause.ours and said.has("what"))
    spare = 3 if to == "rooms" and said.has("people", "advice") else bool(pointed)
    told = len(foreign) <= spare and not names_a_policy(talk, clause)
    return to in (SQL, WEB, "out_of_scope") or (told and not (to == "rooms" and said.person))


def _is_covered(talk: Talk, clause: Clause, content: list[str], foreign: list[str]) -> bool:
    """Whether the policies found have enough of its words. If none is, policy_agent says so."""
    said, theirs = clause.details, _in_policies(talk)
    shared = [span for span in clause.spans if any(token.text in theirs for token in span.tokens)]
    if not shared:
        return not (said.starts and clause.ours)
    if said.has("everyone") or (foreign and all(span.kind == "remark" for span in shared)):
        return False
    lacking = [word for word in content + foreign if word not in theirs]  # a foreign one twice
    return len(lacking) <= 1 + 2 * (len(shared) + (clause.ours or said.has("may")))


def _content(talk: Talk, clause: Clause) -> list[str]:
    """The words with a meaning that the vocabulary lacks."""
    return [w for w in clause.details.unknown if terms(w, talk.turn.lang) and not is_time_word(w)]


def _worth_searching(talk: Talk, clause: Clause, read: str, guessed: str, sureness: float) -> bool:
    """A question with a policy's word in it, or an "is there...?" that nobody else can answer."""
    if names_a_policy(talk, clause):
        return clause.asks and guessed != "out_of_scope" and _accounts_for(talk, clause, POLICY)
    unowned = not (read or clause.details) and (not guessed or guessed == "out_of_scope")
    hinted = clause.has("asks", "may") or (
        clause.asks and clause.has("remark") and _in_policies(talk)
    )
    return bool(unowned and hinted and (sureness < FIRM or not guessed))


def _may_be_guessed(talk: Talk, clause: Clause, guessed: str, sureness: float) -> bool:
    if guessed == "out_of_scope" and not clause.details.unknown:
        return False
    if guessed == POLICY and clause.verb and not (clause.asks or clause.has("charge", "rules")):
        return names_a_policy(talk, clause) and sureness > FIRM
    if guessed in (POLICY, SQL, "about", "out_of_scope") and talk.is_open and not clause.asks:
        return sureness > FIRM and not talk.asked  # it is more likely meant for what is open
    if guessed in ("cancel", "move") and not clause.verb and (talk.card or talk.asked):
        return False
    if guessed in ("cancel", "move", WEB) and not (clause.owned or clause.verb):
        return sureness > FIRM and _accounts_for(talk, clause, guessed)
    return _accounts_for(talk, clause, guessed)


def _is_settled(talk: Talk, clause: Clause, read: str, guessed: str) -> bool:
    """Whether the words say enough that no guess counts against them."""
    said = clause.details
    exact = said.ids or said.starts or said.lengths or said.end
    if read == POLICY:
        return clause.ours or guessed in OWN
    if read == "manners":
        return said.has(*SMALL_TALK, "yes", "not") and not (said.unknown or said.has("charge"))
    if read not in OWN or said.has("full_price", "own_price"):
        return True
    slot = (said.starts and (clause.ours or talk.is_open)) or (said.lengths and said.rooms)
    if clause.asks and names_a_policy(talk, clause) and not slot:
        return False
    if guessed in OWN:
        named = clause.verb or said.has("price", "free", "same", "have", "show")
        plain = read in ("details", "book") and said.dated and not (said.unknown or clause.owned)
        return bool(named or plain or (talk.is_open and not said.has("mine")))
    if clause.asks:
        about_it = talk.is_open and (said or said.has("it")) and not said.unknown
        return bool(about_it or said.ids or slot)
    anchored = (clause.ours or clause.owned) and (exact or _is_an_order(clause))
    return bool(anchored or not said.unknown or (said and talk.is_open))


def _is_an_order(clause: Clause) -> bool:
    """As in "scrap Friday", but not "book me a flight" or "how do I cancel Netflix?"."""
    known = bool(clause.verb) and (clause.ours or clause.object_is_known(clause.verb))
    return known and (clause.details.dated or not clause.has("what", "how", "who", "why", "may"))


def is_a_figure(talk: Talk, clause: Clause, text: str) -> bool:
    """Only an order, or a question on what is free, goes ahead of the records."""
    orders = _is_an_order(clause) and not clause.has(
        "what", "how", "who", "asks", "show", "compare"
    )
    ahead = orders or (clause.has("free") and clause.details.rooms)
    return not ahead and sql.asks_for_figures(replace(talk.turn, question=text))


def _asks_what_it_costs(clause: Clause) -> bool:
    """ "Will I be charged?" and "no fee?" are about the open card."""
    said = clause.details
    general = said.has("how", "what", "rules", "may", "if") or clause.verb
    return (
        clause.asks
        and said.has("waive", "charge", "price")
        and not (said or said.unknown or general)
    )


def _only_wonders(talk: Talk, clause: Clause, intent: str) -> bool:
    """A change with no booking to make it to: "can I cancel it?", of a room only quoted."""
    said = clause.details
    if said.stretch and said.has("may"):
        return not (clause.particular or talk.is_open)
    if said.has("tier", "tier_name") and not (clause.ours or said.lengths or intent == "quote"):
        return intent == "move" or (clause.asks and not talk.is_open)
    unbooked = talk.draft.intent in ("quote", "find", "book") and not talk.held
    return intent in ("cancel", "move") and unbooked and said.has("may", "how") and not said


def _in_policies(talk: Talk) -> set[str]:
    return set[str]().union(*talk.context.get("policies", {}).values())


def names_a_policy(talk: Talk, clause: Clause) -> bool:
    """Whether one of the space's policies has a word that the vocabulary lacks."""
    return any(w in _in_policies(talk) and not is_time_word(w) for w in clause.details.unknown)
