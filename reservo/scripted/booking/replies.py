"""Whether a message settles the open card. Live mode asks too."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, get_args

from reservo.engine.events import Json
from reservo.language.consent import Action, clause_roles, read_consent
from reservo.language.text import word_set
from reservo.scripted import learned
from reservo.scripted.booking.slots import slot_of
from reservo.scripted.learned.weights import Ranking
from reservo.scripted.reading.details import Details, read_details
from reservo.scripted.reading.neighbours import read_spans
from reservo.scripted.reading.spans import Setting

Verdict = Literal["yes", "no", "objection"]  # an objection is a no that has yet to be answered

BEYOND_DOUBT, MAYBE_A_YES = 0.98, 0.3
SURE_OF_A_NO, SURE_OF_ANOTHER, SURE_THAT_IS_ALL = 0.5, 0.9, 0.7
# With any of these, a yes may have a condition, a change or another request in it.
UNSETTLING = word_set("if si unless except compare also or wavers wait keep later both original")


def action_of(items: Sequence[Json]) -> Action:
    names = {item["action"] for item in items}
    return "cancel" if names == {"cancel"} else "move" if names == {"move"} else "book"


def verdict(text: str, items: Sequence[Json], setting: Setting) -> Verdict | None:
    """Known words settle it, unless a no says what is wanted: "Studio, not Focus"."""
    if text[learned.LONGEST_GUESS :]:
        return None
    plain, reply = read_consent(text, action=action_of(items)), _Reply(text, items, setting)
    if plain == "yes":  # "okay, I'm looking" is all known words
        return plain if reply.odds["yes"] > MAYBE_A_YES else None
    if plain == "no" and not (reply.goes_back or "room_name" in reply.kinds):
        return plain
    if reply.refuses():
        return "no" if reply.only_refuses() else "objection"
    return "yes" if not plain and reply.accepts() else None


class _Reply:
    """What the classifiers and the known words each make of a message."""

    def __init__(self, text: str, items: Sequence[Json], setting: Setting) -> None:
        self.text, self.items, self.setting, self.action = text, items, setting, action_of(items)
        self.odds = learned.reply(text, self.action, setting)
        self.spans, self.state = read_spans(text, setting), f"card_{self.action}"
        self.kinds = {span.kind for span in self.spans}
        self.clauses = clause_roles(text, self.action)
        self.roles = {role for _, roles in self.clauses for role in roles}
        self.goes_back = self.action == "book" and "original" in self.kinds

    @property
    def labels(self) -> Ranking:
        """A plain yes or no never needs them."""
        return learned.labels(self.spans, self.state)

    def accepts(self) -> bool:
        """Two classifiers must agree, and are not enough: it needs a known word for yes, no
        clause may refuse, and every day, hour, room or number must be the card's own."""
        is_known = {item["action"] for item in self.items} <= {*get_args(Action)}  # to the examples
        if self.odds["yes"] < BEYOND_DOUBT or "?" in self.text or not is_known:
            return False
        if any(says == "no" for says, _ in self.clauses) or not self.roles & {"yes", "sure"}:
            return False
        said = read_details(self.spans, self.setting)
        if said.left or said.zone or self.kinds & UNSETTLING or (said and not self._repeats(said)):
            return False
        return self.labels[0][0] in ("yes", self.action if said else "")

    def refuses(self) -> bool:
        """Unless it is a question, a correction or clearly another request."""
        kinds, (label, sure_of_it) = self.kinds, self.labels[0]
        if self.odds["no"] < SURE_OF_A_NO or self.text.endswith("?"):
            return False
        gives_up = kinds & {"cancel", "drop"} and kinds & {"booking", "room", "room_name", "it"}
        if self.goes_back or (self.action == "cancel" and gives_up and not kinds & {"not", "keep"}):
            return False  # "scrap that booking" may well be a yes
        is_of_the_card = label in ("no", "object", self.action)
        both_say_so = is_of_the_card and sure_of_it >= SURE_OF_A_NO
        if not (self.roles & {"no", "not"} or self.odds["no"] >= BEYOND_DOUBT or both_say_so):
            return False
        said = replace(read_details(self.spans, self.setting), size="", window=None)
        if said and not self._repeats(said):
            return label in ("no", "object")
        return is_of_the_card or sure_of_it < SURE_OF_ANOTHER

    def only_refuses(self) -> bool:
        """Unlike "wrong day", it leaves nothing to answer."""
        is_sure = dict(self.labels)["no"] >= SURE_THAT_IS_ALL
        return is_sure and not learned.cut(self.spans, self.state)[1:]

    def _repeats(self, said: Details) -> bool:
        item, *others = self.items
        if others or not item.get("start"):
            return False
        slot = slot_of(item)
        is_its_own = said.number in (slot.starts[0].hour % 12, (item.get("price_cents") or 0) / 100)
        said = replace(said, number=None if is_its_own else said.number)
        said = replace(said, starts=slot.starts if slot.starts[0] in said.starts else said.starts)
        return said.given().items() <= slot.given().items()
