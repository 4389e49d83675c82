"""What a clause's own words ask for, whatever came before it."""

from reservo.scripted.reading.clauses import BOOKINGS, ROOMS, VERBS, Clause


def stated(clause: Clause) -> str:
    """One of booking_agent's actions, "policy", "refuse", or "" if the words do not say."""
    if clause.has("status"):
        return "status"
    return _at_the_desk(clause) or (_doing(clause) if clause.verb else _asking(clause))


def _at_the_desk(clause: Clause) -> str:
    said, has = clause.details, clause.has
    someones = (said.ids or said.person) and not has("if", "what", "how", "who", "price")
    if has("owe") and not (clause.verb or has("if", "no_show", "may") or said.rooms):
        return "statement"
    if has("came") and not (clause.asks or has("if")):
        return "undo_no_show"
    if has("waive") and clause.verb not in ("cancel", "move", "change", "book"):
        return "waive_fee" if someones or not (clause.asks or said.unknown) else "policy"
    if has("no_show") and (has("undo") or (someones and has("drop", "cancel", "not"))):
        return "undo_no_show"
    if has("no_show"):
        return "no_show" if someones or has("mark") else "policy"
    return ""


def _doing(clause: Clause) -> str:
    """A verb is an order, unless it is negated, supposed or asked about."""
    said, has, intent = clause.details, clause.has, VERBS[clause.verb]
    before = clause.kinds[: clause.kinds.index(clause.verb)]
    leading = [kind for kind in before if kind not in ("filler", "want", "courtesy", "to")]
    interjection = clause.setting.lang == "en" and clause.spans[0].text == "no"
    if intent == "refuse" or (leading[-1:] == ["not"] and not interjection):
        return "refuse"
    if intent == "book":
        if has("rules", "charge") and clause.asks and not said.starts:
            return "policy"
        return _asking(clause) if "what" in before or has("price", "earliest", "latest") else "book"
    if intent == "finish" and "what" in before:
        return "list"
    costs = has("charge", "price", "rules", "waive") or (has("free") and intent != "move")
    in_general = has("may", "how", "asks", "free") and not (clause.particular or said)
    asked_about = clause.asks and (costs or in_general or "what" in before)
    # In much of Latin America, "cancelar" is also to pay.
    on_condition = intent == "cancel" and has("if_free", "payment")
    return "policy" if "if" in before or asked_about or on_condition else intent


def _asking(clause: Clause) -> str:
    said, has = clause.details, clause.has
    timed = said.dated or has("now")
    if has("rules"):
        return "policy"
    if has("why"):
        return "explain" if has("price", "money", "compare", "number", "charge") else ""
    if has("if") and (said.unknown or not said) and not (has("want", "free") and said.starts):
        return ""
    if has("who") and not has("free", "want"):
        return "list" if timed or said.rooms else ""
    if _of_own_bookings(clause):
        return "find" if has("free") else "list"
    if has("price", "full_price", "own_price") or (has("charge") and (said.lengths or said.rooms)):
        return "quote"
    if has("free", "earliest", "latest") or (has("booked") and said.rooms and timed):
        return "find"
    if has("have") and not has("may", "want", "advice") and (clause.asks or has("what")):
        return "list" if timed or said.rooms or not said else ""
    if (has("advice") and (clause.asks or not timed)) or (has("seats") and not timed):
        return "rooms"
    if has("asks") and timed and said.rooms and not has("may"):
        return "find"
    if has("want", "may") and has(*ROOMS, *BOOKINGS) and not has("what", "show"):
        return "list" if has("mine") and has("booking", "bookings") and not said else "book"
    if has("rooms") or (has("room", "biggest", "cheapest") and has("what", "asks", "show")):
        return "find" if timed else "rooms"
    if has("asks", "what", "how") and timed and has("room_name", "people"):
        return "find"
    if has("room", "booking") and not has("instead") and (said or not clause.asks):
        return "book" if timed or said.people or said.lengths or not said else ""
    return "list" if has("bookings") or (has("have") and said.rooms and not said.unknown) else ""


def _of_own_bookings(clause: Clause) -> bool:
    """As in "when is my booking?" and "what did I pay?", but not "we have a meeting"."""
    said, has = clause.details, clause.has
    if has("want") and not has("what", "show"):
        return False
    if has("price") and (has("have") or clause.owned):
        return not (said.lengths or has("may"))
    if clause.owned and clause.asks and not has("may", "instead"):
        return True
    tells = has("meeting") and not (clause.asks or has("mine"))
    owned = has("mine", "have", "id", "person") and has(*BOOKINGS, "booked", "place")
    sought = has("booking", "bookings") or (has("booked") and not (said.rooms or said.dated))
    return (owned and not tells) or (sought and has("what", "show") and not has("price"))
