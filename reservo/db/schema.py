"""The tables. A test holds them equal to what the migrations build."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    Boolean,
    CheckConstraint,
    Column,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    text,
)

metadata = MetaData()


class Instant(TypeDecorator[datetime]):
    """An aware datetime, stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def required(name: str, kind: Any, *args: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *args, nullable=False, **options)


def _part_of(table: str, primary_key: bool = True) -> Column[Any]:
    parent = ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return required(f"{table}_id", String, parent, primary_key=primary_key)


def _number(name: str = "id") -> Column[Any]:
    return required(name, Integer, primary_key=True, autoincrement=False)


spaces = Table(
    "spaces",
    metadata,
    required("id", String, primary_key=True),
    required("kind", String),  # demo, lesson or real
    required("name", String),
    required("timezone", String),
    required("currency", String),
    required("opens_minute", Integer),
    required("closes_minute", Integer),
    required("open_days", String),  # ISO weekday digits, Monday is 1
    required("max_hours", Integer),
    required("max_days_ahead", Integer),
    required("free_cancel_hours", Integer),
    required("late_cancel_percent", Integer),
    required("no_show_percent", Integer),
    required("revision", Integer),
    Column("fixed_now", Instant),
    required("contact", String, server_default=""),
    required("created_at", Instant),
)

rooms = Table(
    "rooms",
    metadata,
    _part_of("space"),
    _number(),
    required("name", String),
    required("seats", Integer),
    required("rate_cents", Integer),
    required("active", Boolean),
)

tiers = Table(
    "tiers",
    metadata,
    _part_of("space"),
    required("name", String, primary_key=True),
    required("discount_percent", Integer),
)

members = Table(
    "members",
    metadata,
    _part_of("space"),
    _number(),
    required("name", String),
    required("tier", String),
    required("is_staff", Boolean),
)


def _of_a_member() -> ForeignKeyConstraint:
    member = ["members.space_id", "members.id"]
    return ForeignKeyConstraint(["space_id", "member_id"], member, ondelete="CASCADE")


# Only the real space's members have accounts. A link sets the password, once.
accounts = Table(
    "accounts",
    metadata,
    required("space_id", String, primary_key=True),
    _number("member_id"),
    required("login", String),
    required("disabled", Boolean),
    Column("password_hash", String),
    Column("link_hash", String),
    Column("link_expires_at", Instant),
    _of_a_member(),
    Index("one_account_a_login", "space_id", "login", unique=True),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    required("token_hash", String, primary_key=True),
    required("space_id", String),
    required("member_id", Integer),
    required("expires_at", Instant),
    _of_a_member(),
)

# Triggers on SQLite, and a constraint on PostgreSQL, keep confirmed bookings from overlapping.
bookings = Table(
    "bookings",
    metadata,
    _part_of("space"),
    _number(),
    required("room_id", Integer),
    required("member_id", Integer),
    required("starts_at", Instant),
    required("ends_at", Instant),
    required("status", String),
    required("tier", String),
    required("currency", String),
    required("price_cents", Integer),
    required("fee_cents", Integer),
    required("free_until", Instant),
    required("late_cancel_percent", Integer),
    required("no_show_percent", Integer),
    required("revision", Integer),
    required("fee_base_cents", Integer, server_default="0"),
    required("waived_cents", Integer, server_default="0"),
    Column("booked_by", Integer),
    Column("changed_by", Integer),
    ForeignKeyConstraint(["space_id", "room_id"], ["rooms.space_id", "rooms.id"]),
    ForeignKeyConstraint(["space_id", "member_id"], ["members.space_id", "members.id"]),
    CheckConstraint("ends_at > starts_at", name="bookings_have_length"),
    CheckConstraint("status IN ('confirmed', 'cancelled', 'no_show')", name="bookings_status"),
    Index("bookings_by_time", "space_id", "starts_at"),
    Index("bookings_by_member", "space_id", "member_id", "starts_at"),
)

# SQLite's alone. PostgreSQL has an exclusion constraint instead, which a migration adds.
NO_OVERLAP = """
CREATE TRIGGER bookings_no_overlap_{when} BEFORE {when} ON bookings
WHEN NEW.status = 'confirmed' AND EXISTS (
    SELECT 1 FROM bookings INDEXED BY bookings_by_time
    WHERE space_id = NEW.space_id AND room_id = NEW.room_id AND id != NEW.id
      AND status = 'confirmed' AND starts_at >= datetime(NEW.starts_at, '-1 day')
      AND starts_at < NEW.ends_at AND ends_at > NEW.starts_at
)
BEGIN SELECT RAISE(ABORT, 'bookings_no_overlap'); END
"""

policies = Table(
    "policies",
    metadata,
    _part_of("space"),
    required("slug", String, primary_key=True),
    required("lang", String, primary_key=True),
    required("position", Integer),
    required("title", String),
    required("body", Text),
    required("phrases", Text),
)

conversations = Table(
    "conversations",
    metadata,
    required("id", String, primary_key=True),
    _part_of("space", primary_key=False),
    required("owner", String),
    required("member_id", Integer),
    required("title", String),
    required("mode", String),
    required("lang", String),
    required("history_from", Integer),
    Column("lesson", Text),
    Column("fork", Text),
    required("updated_at", Instant),
    Index("conversations_by_owner", "owner", "updated_at"),
    Index("conversations_by_space", "space_id"),
)

_OPEN = text("outcome IS NULL")
runs = Table(
    "runs",
    metadata,
    _part_of("conversation"),
    _number("number"),
    required("first_seq", Integer),
    required("request_key", String),
    required("owner", String),
    required("lease_until", Float),
    Column("outcome", String),
    Index(
        "one_open_run", "conversation_id", unique=True, sqlite_where=_OPEN, postgresql_where=_OPEN
    ),
    Index("one_run_a_request", "conversation_id", "request_key", unique=True),
)

events = Table(
    "events",
    metadata,
    _part_of("conversation"),
    _number("seq"),
    required("data", Text),  # JSON as text, because JSONB would reorder what the model wrote
)

# The presenter's screen: what is on it, and the last event that followers may see.
stages = Table(
    "stages",
    metadata,
    required("id", String, primary_key=True),
    required("owner", String),
    Column("conversation_id", String, ForeignKey("conversations.id", ondelete="SET NULL")),
    required("cursor", Integer),
    Column("until", Instant),
    Column("scene", Text),
)

followers = Table(
    "followers",
    metadata,
    required("id", String, primary_key=True),
    required("seen_at", Instant),
)

# `seq` is the step at which the question was asked.
votes = Table(
    "votes",
    metadata,
    _part_of("conversation"),
    _number("seq"),
    required("voter", String, primary_key=True),
    required("choice", Integer),
)

# One row for each level of each finished run of a challenge. It outlives the run.
attempts = Table(
    "attempts",
    metadata,
    required("owner", String, primary_key=True),
    required("run_id", String, primary_key=True),
    _number("level"),
    required("challenge", String),
    required("solved", Boolean),
    required("at", Instant),
)

students = Table(
    "students",
    metadata,
    required("owner", String, primary_key=True),
    required("id", String),
    required("nickname", String),
    required("folded", String),
    required("hidden", Boolean),
    Column("offered", String, ForeignKey("conversations.id", ondelete="SET NULL")),
    required("joined_at", Instant),
    Index("one_student_a_nickname", "folded", unique=True),
)

# Amounts that every process must agree on: money spent today, messages sent this minute.
counters = Table(
    "counters",
    metadata,
    required("name", String, primary_key=True),
    required("amount", Float),
    required("expires_at", Float),
)

secrets = Table(
    "secrets",
    metadata,
    required("name", String, primary_key=True),
    required("value", String),
)
