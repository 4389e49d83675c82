"""What the tools and the news have established, whichever model asked for it."""

import re
from dataclasses import dataclass, field, replace

from reservo.engine.events import Json
from reservo.scripted.booking.ask import When, Which
from reservo.scripted.booking.draft import Draft, matching, when_of
from reservo.scripted.booking.intents import ABOUT_A_BOOKING, ABOUT_A_ROOM
from reservo.scripted.view import Result


@dataclass
class Memory:
    draft: Draft = field(default_factory=Draft)
    choices: list[Json] = field(default_factory=list)  # the list that the member last saw
    priced: list[Json] = field(default_factory=list)  # the latest quotes, proposal or booking
    booking_id: int | None = None  # what "it" means

    def hear(self, news: Json) -> None:
        """Take in what became of a proposal."""
        proposal, decision = news.get("proposal"), news.get("decision")
        if not proposal or decision == "replaced":
            return
        self.choices = news.get("alternatives", [])
        if decision == "done":
            stands = proposal["action"] != "cancel"
            self.draft = Draft()
            self.booking_id = news["booking_id"] if stands else None
            self.priced = [proposal | {"booking_id": self.booking_id}] if stands else []

    def learn(self, results: list[Result]) -> None:
        good = [result for result in results if not result.failed]
        if quotes := [r.input | r.output for r in good if r.name == "get_quote"]:
            self._quote(quotes)
        for result in good:
            output = result.output
            if output.get("status") == "pending":
                self.propose(output)
            elif "bookings" in output:
                self._list(output["bookings"], _numbers_passed_on(results))
            elif "rooms" in output:
                people = self.draft.people or 1
                self.choices = [room for room in output["rooms"] if room["seats"] >= people]
            elif "status" in output:
                self.choices = output.get("options") or output.get("alternatives", [])

    def _quote(self, quotes: list[Json]) -> None:
        self.priced = self.choices = quotes
        if self.draft.intent not in ABOUT_A_ROOM and len(quotes) == 1:
            room, tier, hours = (quotes[0][key] for key in ("room", "tier", "hours"))
            self.draft = Draft("quote", (room,), (tier,), When(lengths=(round(float(hours) * 60),)))

    def _list(self, bookings: list[Json], passed_on: list[int]) -> None:
        draft = self.draft
        if passed_on and draft.intent != "list":  # looked up only to price a policy question
            self.priced = [booking for booking in bookings if booking["booking_id"] in passed_on]
            self.booking_id = passed_on[0] if len(passed_on) == 1 else None
            return
        changing = draft.intent in ABOUT_A_BOOKING
        found = matching(bookings, draft.which if changing else Which(None, draft.room, draft.when))
        self.choices = found or bookings
        if len(found) == 1:
            self.booking_id, self.priced = found[0]["booking_id"], found
        if changing and len(found) == 1:
            self.draft, self.choices = replace(draft, which=Which(self.booking_id)), []

    def propose(self, proposal: Json) -> None:
        self.choices, self.priced = [], [proposal]
        self.draft = replace(
            self.draft,
            intent=proposal["action"],
            rooms=(proposal["room"],),
            when=when_of(proposal),
            which=Which(proposal["booking_id"]),
            proposed=True,
        )
        self.booking_id = proposal["booking_id"]


def _numbers_passed_on(results: list[Result]) -> list[int]:
    facts = " ".join(str(result.input.get("facts", "")) for result in results)
    return [int(number) for number in re.findall(r"#(\d{1,9})\b", facts)]
