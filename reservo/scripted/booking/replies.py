"""A yes or a no to a card, with more around it than `read_consent` knows. Live mode asks too."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from reservo.engine.events import Json
from reservo.language.consent import Action, clause_roles
from reservo.language.text import word_set
from reservo.scripted import learned
from reservo.scripted.booking.slots import slot_of
from reservo.scripted.reading.details import Details, read_details
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.spans import Setting

OBJECTION = "objection"  # the reason of a decision whose message has yet to be answered
BEYOND_DOUBT, SURE_OF_A_NO, SURE_OF_ANOTHER, SURE_THAT_IS_ALL = 0.99, 0.5, 0.9, 0.7
# With any of these, a yes may have a condition, a change or another request in it.
UNSETTLING = word_set("""if si unless except instead compare also or wavers wait keep more less
    later earlier before after what how both all original""")


def action_of(items: Sequence[Json]) -> Action:
    names = {item["action"] for item in items}
    return "cancel" if names == {"cancel"} else "move" if names == {"move"} else "book"


def accepts(text: str, items: Sequence[Json], setting: Setting) -> bool:
    """Two classifiers must agree, and are not enough: it needs a known word for yes, no clause
    may refuse, and every day, hour, room or number must be the card's own."""
    action = action_of(items)
    answer, sure = learned.reply(text, action, setting)
    is_known = {item["action"] for item in items} <= {*get_args(Action)}  # to the examples
    if answer != "yes" or sure < BEYOND_DOUBT or "?" in text or not is_known:
        return False
    spans, clauses = read_spans(text, setting), clause_roles(text, action)
    said, verdicts = read_details(spans, setting), {verdict for verdict, _ in clauses}
    roles = {role for _, each in clauses for role in each}
    if "no" in verdicts or roles.isdisjoint(("yes", "sure")):
        return False
    is_unsettled = said.left or said.zone or any(span.kind in UNSETTLING for span in spans)
    if is_unsettled or (said and not _repeats(said, items)):
        return False
    return learned.labels(spans, f"card_{action}")[0][0] in ("yes", action if said else "")


def _repeats(said: Details, items: Sequence[Json]) -> bool:
    if items[1:] or not items[0].get("start"):
        return False
    slot = slot_of(items[0])
    is_its_own = said.number in (slot.starts[0].hour % 12, (items[0].get("price_cents") or 0) / 100)
    said = replace(said, number=None if is_its_own else said.number)
    said = replace(said, starts=slot.starts if slot.starts[0] in said.starts else said.starts)
    return said.given().items() <= slot.given().items()


def corrects(text: str, items: Sequence[Json], setting: Setting) -> bool:
    """A no in known words may still say what is wanted: "Studio, not Focus"."""
    kinds = {span.kind for span in read_spans(text, setting)}
    return "room_name" in kinds or ("original" in kinds and action_of(items) == "book")


def refuses(text: str, items: Sequence[Json], setting: Setting) -> bool:
    """Unless it is a question, a correction or clearly another request."""
    action = action_of(items)
    answer, sure = learned.reply(text, action, setting)
    if answer != "no" or sure < SURE_OF_A_NO or text.endswith("?"):
        return False
    spans = read_spans(text, setting)
    kinds = {span.kind for span in spans}
    gives_up = kinds & {"cancel", "drop"} and kinds & {"booking", "room", "room_name", "it"}
    if action == "book" and "original" in kinds:
        return False
    if action == "cancel" and gives_up and not kinds & {"not", "keep"}:
        return False  # "scrap that booking" may well be a yes
    has_a_no = any({"no", "not"} & {*roles} for _, roles in clause_roles(text, action))
    label, sure_of_it = learned.labels(spans, f"card_{action}")[0]
    is_of_the_card = label in ("no", "object", action)
    if not (has_a_no or sure >= BEYOND_DOUBT or (is_of_the_card and sure_of_it >= SURE_OF_A_NO)):
        return False
    said = replace(read_details(spans, setting), size="", window=None)
    if said and not _repeats(said, items):
        return label in ("no", "object")
    return is_of_the_card or sure_of_it < SURE_OF_ANOTHER


def only_refuses(text: str, items: Sequence[Json], setting: Setting) -> bool:
    """Unlike "wrong day", it leaves nothing to answer."""
    spans, state = read_spans(text, setting), f"card_{action_of(items)}"
    is_sure = dict(learned.labels(spans, state))["no"] >= SURE_THAT_IS_ALL
    return is_sure and not learned.cut(spans, state)[1:]
