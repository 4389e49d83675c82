"""The only way to a space's rows: every statement here is scoped to one space."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Insert,
    Row,
    Select,
    Table,
    bindparam,
    func,
    select,
)
from sqlalchemy.exc import IntegrityError

from reservo.coworking.model import Booking, Member, Policy, Refusal, Room, Slot, Space
from reservo.coworking.policies import standard_policies
from reservo.db.schema import accounts, bookings, members, policies, rooms, spaces, tiers

LONGEST_BOOKING = timedelta(days=1)

AnyRow = Row[*tuple[Any, ...]]
AnySelect = Select[*tuple[Any, ...]]


class SpaceGone(LookupError):
    """There is no such space: it was never made, or it was pruned."""


@cache
def _scoped(table: Table) -> AnySelect:
    columns = [column for column in table.c if column.name not in ("space_id", "position")]
    return select(*columns).where(table.c.space_id == bindparam("space"))


@cache
def _inserting(table: Table) -> Insert:
    return table.insert()


def _of(member: Member | None) -> AnySelect:
    everyone = _scoped(bookings)
    return everyone.where(bookings.c.member_id == member.id) if member else everyone


_REPORTED = "id room_id member_id starts_at ends_at status tier price_cents fee_cents"

# Built once, because building a statement costs more than running it.
_SPACE = select(*(c for c in spaces.c if c.name != "created_at")).where(
    spaces.c.id == bindparam("space")
)
_KIND, _REVISION = (_SPACE.with_only_columns(c) for c in spaces.c["kind", "revision"])
_MEMBER = _scoped(members).where(members.c.id == bindparam("id"))
_POLICIES = _scoped(policies).order_by(policies.c.position, policies.c.lang)
_BOOKING = _scoped(bookings).where(bookings.c.id == bindparam("id"))
_STARTING = (
    _scoped(bookings)
    .where(bookings.c.starts_at >= bindparam("after"))
    .order_by(bookings.c.starts_at, bookings.c.id)
)
_BETWEEN = _STARTING.where(bookings.c.starts_at < bindparam("before"))
_BETWEEN_OF_MEMBER = _BETWEEN.where(bookings.c.member_id == bindparam("id"))
_UPCOMING = _STARTING.where(bookings.c.status == "confirmed", bookings.c.ends_at > bindparam("now"))
_UPCOMING_OF_MEMBER = _UPCOMING.where(bookings.c.member_id == bindparam("id"))


class SpaceStore:
    def __init__(self, connection: Connection, space_id: str) -> None:
        self._connection, self.id = connection, space_id

    @cached_property
    def space(self) -> Space:
        found = self._rows(_SPACE)
        if not found:
            raise SpaceGone(self.id)
        discounts = sorted(self._rows(_scoped(tiers)), key=lambda t: (t.discount_percent, t.name))
        return Space(
            **found[0]._asdict(),
            all_rooms=tuple(Room(*row) for row in sorted(self._rows(_scoped(rooms)))),
            tiers={tier.name: tier.discount_percent for tier in discounts},
        )

    def created_at(self) -> datetime:
        """A pruned space can come back under the same id. This tells the two apart."""
        made: datetime = self._rows(_SPACE.with_only_columns(spaces.c.created_at))[0][0]
        return made

    def exists(self) -> bool:
        return bool(self._rows(_KIND))

    def members(self) -> list[Member]:
        return [Member(*row) for row in sorted(self._rows(_scoped(members)))]

    def member(self, member_id: int) -> Member | None:
        return next((Member(*row) for row in self._rows(_MEMBER, id=member_id)), None)

    def disabled_members(self) -> set[int]:
        disabled = _scoped(accounts).where(accounts.c.disabled)
        return {row.member_id for row in self._rows(disabled)}

    def policies(self) -> tuple[Policy, ...]:
        """A sample space stores none until one is rewritten, and reads the standard ones."""
        stored = tuple(Policy(*row) for row in self._rows(_POLICIES))
        if stored or all(space.kind == "real" for space in self._rows(_KIND)):
            return stored
        return standard_policies()

    def save_policies(self, texts: Iterable[Policy]) -> None:
        self._delete(policies)
        self._fill_policies(texts)

    def booking(self, booking_id: int) -> Booking | None:
        rows = self._rows(_BOOKING, id=booking_id) if 0 < booking_id < 2**31 else []
        return next(self._bookings(rows), None)

    def between(self, start: datetime, end: datetime) -> list[Booking]:
        """The bookings that hold a room at some time in the period."""
        rows = self._rows(_BETWEEN, after=start - LONGEST_BOOKING, before=end)
        return list(
            self._bookings(r for r in rows if r.status == "confirmed" and r.ends_at > start)
        )

    def starting(self, start: datetime, end: datetime, member: Member | None) -> list[Booking]:
        """Those of any status that start in the period, of one member or of everyone."""
        which = _BETWEEN_OF_MEMBER if member else _BETWEEN
        rows = self._rows(which, id=member and member.id, after=start, before=end)
        return list(self._bookings(rows))

    def upcoming(self, member: Member | None, now: datetime) -> list[Booking]:
        """Those confirmed and not yet over, of one member or of everyone."""
        which = _UPCOMING_OF_MEMBER if member else _UPCOMING
        rows = self._rows(which, id=member and member.id, after=now - LONGEST_BOOKING, now=now)
        return list(self._bookings(rows))

    def report_rows(
        self, member: Member | None, since: int | None, after_id: int, count: int
    ) -> Sequence[AnyRow]:
        """A page of what reports show, of all bookings or of those written after a revision."""
        page = (
            _of(member).with_only_columns(*bookings.c[*_REPORTED.split()]).order_by(bookings.c.id)
        )
        if since is not None:
            page = page.where(bookings.c.revision > since)
        return self._rows(page.where(bookings.c.id > after_id).limit(count))

    def count_booking_rows(self, member: Member | None) -> int:
        return int(self._rows(_of(member).with_only_columns(func.count()))[0][0])

    def count_bookings(self, room: Room) -> int:
        """All that the room has ever had."""
        found = _scoped(bookings).where(bookings.c.room_id == room.id)
        return int(self._rows(found.with_only_columns(func.count()))[0][0])

    def lock(self) -> None:
        """Call first in a transaction that writes: writers take turns, and the revision moves."""
        bump = spaces.update().where(spaces.c.id == self.id).values(revision=spaces.c.revision + 1)
        self._connection.execute(bump)
        self.__dict__.pop("space", None)

    def save_booking(self, booking: Booking) -> Booking:
        """Insert or update a booking, and return it as stored."""
        mine = bookings.c.space_id == self.id
        booking = replace(booking, revision=self.space.revision)
        try:
            with self._connection.begin_nested():
                if booking.id:
                    self._update(bookings, bookings.c.id == booking.id, **_booking_row(booking))
                else:
                    last = self._connection.scalar(select(func.max(bookings.c.id)).where(mine))
                    booking = replace(booking, id=(last or 0) + 1)
                    self.add_bookings([booking])
        except IntegrityError as error:
            if "bookings_no_overlap" in str(error.orig):
                raise Refusal("taken") from error
            raise
        return next(self._bookings(self._rows(_BOOKING, id=booking.id)))

    def add_bookings(self, new: Iterable[Booking]) -> None:
        """Every booking carries the revision that wrote it, so a copy can ask what is new."""
        stamp = {"revision": self._rows(_REVISION)[0].revision}
        self._insert(bookings, (_booking_row(booking) | stamp for booking in new))

    def create(self, space: Space, people: Iterable[Member], texts: Iterable[Policy]) -> None:
        row = {name: value for name, value in vars(space).items() if name in spaces.c}
        self._connection.execute(_inserting(spaces), row | {"created_at": datetime.now(UTC)})
        self._fill(space, people, texts)

    def replace_contents(
        self, space: Space, people: Iterable[Member], texts: Iterable[Policy]
    ) -> None:
        """Start a sample space again. Its conversations stay."""
        self.lock()
        for table in (bookings, policies, members, tiers, rooms):
            self._delete(table)
        self._save_space_row(space)
        self._fill(space, people, texts)

    def save_rules(
        self, space: Space, texts: Iterable[Policy], renamed_tiers: Mapping[str, str]
    ) -> None:
        """Replace the rules, rooms, tiers and policies. Members and bookings stay."""
        stored = {room.id for room in self.space.all_rooms}
        self._delete(rooms, rooms.c.id.not_in([room.id for room in space.all_rooms]))
        for room in space.all_rooms:
            self._update(rooms, rooms.c.id == room.id, **vars(room))
        for old, new in renamed_tiers.items():
            self._update(members, members.c.tier == old, tier=new)
        self._delete(tiers)
        self._delete(policies)
        self._save_space_row(space)
        new_rooms = tuple(room for room in space.all_rooms if room.id not in stored)
        self._fill(replace(space, all_rooms=new_rooms), [], texts)

    def delete(self) -> None:
        self._delete(bookings)
        self._connection.execute(spaces.delete().where(spaces.c.id == self.id))

    def _save_space_row(self, space: Space) -> None:
        row = {k: v for k, v in vars(space).items() if k in spaces.c and k != "revision"}
        self._connection.execute(spaces.update().where(spaces.c.id == self.id).values(row))
        self.__dict__.pop("space", None)

    def _fill(self, space: Space, people: Iterable[Member], texts: Iterable[Policy]) -> None:
        self._insert(rooms, map(vars, space.all_rooms))
        self._insert(tiers, ({"name": n, "discount_percent": d} for n, d in space.tiers.items()))
        self._insert(members, map(vars, people))
        self._fill_policies(texts)

    def _fill_policies(self, texts: Iterable[Policy]) -> None:
        self._insert(policies, (vars(p) | {"position": n} for n, p in enumerate(texts)))

    def _insert(self, table: Table, rows: Iterable[dict[str, Any]]) -> None:
        if scoped := [row | {"space_id": self.id} for row in rows]:
            self._connection.execute(_inserting(table), scoped)

    def _update(self, table: Table, which: ColumnElement[bool], **values: object) -> None:
        update = table.update().where(table.c.space_id == self.id, which)
        self._connection.execute(update.values(values))

    def _delete(self, table: Table, *which: ColumnElement[bool]) -> None:
        self._connection.execute(table.delete().where(table.c.space_id == self.id, *which))

    def _rows(self, statement: AnySelect, **values: Any) -> Sequence[AnyRow]:
        return self._connection.execute(statement, {"space": self.id, **values}).all()

    def _bookings(self, rows: Iterable[AnyRow]) -> Iterator[Booking]:
        room_by_id = {room.id: room for room in self.space.all_rooms}
        for row in rows:
            values = row._asdict()
            room = room_by_id[values.pop("room_id")]
            yield Booking(slot=Slot(room, values.pop("starts_at"), values.pop("ends_at")), **values)


def _booking_row(booking: Booking) -> dict[str, Any]:
    row, slot = dict(vars(booking)), booking.slot
    del row["slot"]
    return row | {"room_id": slot.room.id, "starts_at": slot.starts_at, "ends_at": slot.ends_at}
