"""What the tools and the news have established, whichever model asked for it."""

from dataclasses import dataclass, field, replace

from reservo.engine.events import Json
from reservo.scripted.booking.draft import Draft, when_of
from reservo.scripted.booking.understand import Which
from reservo.scripted.view import Result


@dataclass
class Memory:
    draft: Draft = Draft()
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
            self.priced = self.choices = quotes
        for output in (result.output for result in good):
            if output.get("status") == "pending":
                self.propose(output)
            for key in ("options", "alternatives", "bookings", "rooms"):
                if key in output:
                    self.choices = output[key]

    def propose(self, proposal: Json) -> None:
        self.choices, self.priced = [], [proposal]
        self.draft = replace(self.draft, intent=proposal["action"], proposed=True)
        self.draft = replace(self.draft, which=Which(proposal["booking_id"]))
        self.draft = replace(self.draft, rooms=(proposal["room"],), when=when_of(proposal))
        self.booking_id = proposal["booking_id"]
