"""What a question asks for. The names in it are those of terms.yaml."""

from dataclasses import dataclass, field
from itertools import permutations

from reservo.scripted.sql.pieces import Filter, Pieces, data, piece

FIELDS, GROUPS, MEASURES = (data("terms")[part] for part in ("fields", "groups", "measures"))
STATUS = {s: piece(f"FILTER:{s}").value for s in ("confirmed", "cancelled", "no_show")}
OWN_FIELDS = {"members": ("member", "tier"), "rooms": ("room", "seats", "rate")}


@dataclass
class Question:
    subject: str = ""  # what each row is ("bookings", "members", "days"), if it names that
    table: str = "bookings"  # "members" or "rooms" when no booking is measured
    measures: list[str] = field(default_factory=list)  # rows are ordered by the first
    filters: list[Filter] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)
    having: list[Filter] = field(default_factory=list)  # conditions on a group's totals
    sides: list[Filter] = field(default_factory=list)  # A compared with B
    share: list[Filter] | None = None  # the percentage that also meets these
    per: str = ""  # an average for each member, day…
    counts: bool = False  # how many rows there are, and not which
    order: str = ""
    limit: int = 0
    place: int = 1  # in that order: the first, the second…
    last_row: str = ""  # the "sum" or the "difference" of the sides
    unplaced: Pieces = field(default_factory=Pieces, compare=False)

    @property
    def parts(self) -> set[str]:
        """The name of everything that the query uses."""
        fields = (f.field for f in (*self.filters, *self.sides, *self.having, *(self.share or ())))
        by = (f"by {group}" for group in (*self.groups, self.per))
        return {f"each of the {self.subject}", "rows" * self.counts, *by, *self.measures, *fields}

    @property
    def conditions(self) -> list[Filter]:
        """The filters, with confirmed bookings only unless the question is about status."""
        filters = [f for f in self.filters if f.op != "ANY"]
        about_status = self.counted or {"status", "by statuses", "fee"} & self.parts
        if self.table != "bookings" or about_status:
            return filters
        return [STATUS["cancelled" if "lost" in self.measures else "confirmed"], *filters]

    @property
    def kind(self) -> str:
        """Of booking, as phrases.yaml starts it, when only cancelled ones or no-shows count."""
        return next((f"{s} " for s in ("cancelled", "no_show") if STATUS[s] in self.filters), "")

    @property
    def counted(self) -> str:
        """For a measure that takes bookings of every status, the phrase that says so."""
        return "".join(MEASURES.get(name, {}).get("counted", "") for name in self.measures)

    @property
    def sorted_by(self) -> str:
        """The field that orders a list of bookings."""
        return self.measures[0] if self.measures else "moment"

    @property
    def keeps_zeros(self) -> bool:
        """Whether rooms or members with no bookings belong among the rows."""
        if self.table != "bookings" or self.groups not in (["rooms"], ["members"]):
            return False
        few = self.order == "ASC" or any(f.op[0] == "<" or f.negated for f in self.having)
        named = any(f.field in ("member", "room") and f.values[1:] for f in self.filters)
        every_room = self.groups == ["rooms"] and not (self.order or self.subject)
        wanted = few or (not self.having and (every_room or (named and not self.subject)))
        adds_up = MEASURES[self.measures[0]]["sql"].startswith(("COUNT", "SUM"))
        return bool(wanted and adds_up and not self.per and self.share is None)

    @property
    def adds_up(self) -> bool:
        """Whether it has one figure, whose rows are parts of a total."""
        plain = not (self.measures[1:] or self.per) and self.share is None
        return plain and all("of" in MEASURES.get(name, ()) for name in self.measures)

    @property
    def is_a_breakdown(self) -> bool:
        """Of a total. A ranking or a comparison of named rooms is not."""
        named = {f"{f.field}s" for f in self.filters if not f.negated}
        is_plain = not (self.order or self.having or self.sides or self.last_row)
        return bool(is_plain and self.measures and self.adds_up and {*self.groups} - named)

    @property
    def is_whole(self) -> bool:
        return self.is_sound and not self.unplaced

    @property
    def is_sound(self) -> bool:
        """Whether the parts make one query. "The seats of February" does not."""
        if self.subject == "bookings":
            return not (self.sides or self.share) and {*self.measures} <= {"price", "length"}
        terms = [MEASURES.get(name, {"table": None}) for name in self.measures]
        own = (*OWN_FIELDS.get(self.table, FIELDS), "booked")
        on_one_day = any(f[:2] == ("period", "=") and not f.negated for f in self.filters)
        single = [f for f in self.filters if f.op == "IN" and not (f.negated or f.values[1:])]
        alone = [FIELDS[f.field].get("group", f"{f.field}s") for f in single]
        exists = [f for f in self.filters if f.field == "booked"]
        faults = (
            any(
                a.negated and not b.negated and {*a.values} <= {*b.values}
                for a in exists
                for b in exists
            ),
            on_one_day and any(f.field == "weekday" for f in self.filters),
            any(_is_misread(out, f) for out, f in permutations(self.filters, 2)),
            not terms and self.table == "bookings",
            any(term.get("table", "bookings") != self.table for term in terms),
            any(f.field not in own for f in (*self.filters, *self.sides, *(self.share or ()))),
            self.table != "bookings" and not {*self.groups} <= {self.table, "tiers"},
            self.table == "rooms"
            and self.groups
            and self.measures not in ([], ["seats"], ["rate"]),
            self.having and (self.table != "bookings" or not self.groups),
            self.counts and self.groups[0] not in ("members", "rooms", "days", "weeks", "months"),
            self.sides and (self.groups or self.limit or not terms or not self.sides[-1].values),
            self.share is not None and not (len(terms) == 1 and "of" in terms[0]),
            any(f in self.filters for f in self.share or ()),  # so is the part that is the whole
            self.share == [] and not self.groups,  # all of it is 100%
            terms[1:] and self.counted and not self.kind,  # they count different statuses
            {*self.measures} & {*self.groups},  # "members by member"
            self.order and self.groups and self.groups[0] in alone,  # a ranking of one
            self.subject in ("tiers", "statuses") and self.subject in alone,
        )
        return not any(faults)


def _is_misread(out: Filter, f: Filter) -> bool:
    """An exception that leaves out everything, or nothing: "January, no February"."""
    if not out.negated or f.negated or out.field != f.field:
        return False
    if f.field == "period" and out != f.opposite and {out.op, f.op} <= {"=", "BETWEEN"}:
        return bool(out.values[0] > f.values[-1] or out.values[-1] < f.values[0])
    return f.field == "tier" or (f.op == out.op and {*f.values} <= {*out.values})
