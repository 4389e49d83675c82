"""Every setting, read from the environment. docs/reference.md describes them."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import platformdirs
from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

Mode = Literal["scripted", "live", "human"]
Positive = Annotated[int, Field(gt=0)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]

CLAUDE_NAMES = re.compile("claude|sonnet|opus|haiku|fable|mythos", re.IGNORECASE)
NEARBY_RUN_SECONDS = 900


def as_moment(given: str | datetime) -> datetime:
    with suppress(TypeError, ValueError):
        moment = given if isinstance(given, datetime) else datetime.fromisoformat(given)
        if 1971 <= moment.year <= 2999:
            return moment
    raise ValueError("should be a date and time such as 2026-03-04T09:00, from 1971 to 2999")


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError("should be a time zone name such as America/Bogota") from None


Moment = Annotated[datetime, PlainValidator(as_moment)]
Zone = Annotated[str, AfterValidator(_known_zone)]


class SettingsError(Exception):
    """Its text is a sentence for whoever starts the program."""


def is_nearby(url: str | None) -> bool:
    """Whether `url` is on this machine or on a private network."""
    try:
        host = (urlsplit(url or "").hostname or "").rstrip(".")
        return host.rpartition(".")[2] in ("localhost", "local", "internal") or (
            not ip_address(host).is_global
        )
    except ValueError:
        return False


def _machine_zone() -> str:
    import tzlocal

    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (KeyError, ValueError, OSError):
        return "UTC"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="RESERVO_", env_ignore_empty=True, hide_input_in_errors=True, frozen=True
    )

    mode: Mode = "scripted"
    model: str = "claude-sonnet-5"
    access: Literal["demo", "accounts"] = "demo"
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("reservo", False))
    database_url: SecretStr | None = None
    lessons_dir: Path | None = None
    agents: Path | None = None
    timezone: Zone = Field(default_factory=_machine_zone)
    now: Moment | None = None
    pace: Annotated[float, Field(ge=0, le=60)] = 0.6

    max_rounds: Annotated[int, Field(gt=0, le=100)] = 10
    run_seconds: Annotated[float, Field(gt=0, le=3600)] = 120
    max_tokens: Positive = 8192
    run_budget_usd: Amount = 1.0
    daily_budget_usd: Amount = 10.0
    model_price: Annotated[tuple[Amount, Amount] | None, NoDecode] = None
    web_search: bool = False
    live_for: Literal["presenter", "everyone"] = "presenter"

    allowed_hosts: str = ""
    behind_proxy: bool = False
    max_runs: Positive = 500
    max_streams: Positive = 2000
    max_sql_processes: Positive = 4
    messages_per_minute: Positive = 120
    spaces_per_hour: Positive = 5000
    keep_days: Annotated[int, Field(gt=0, le=36500)] = 30

    api_key: SecretStr | None = Field(None, validation_alias="ANTHROPIC_API_KEY")
    base_url: str | None = Field(None, validation_alias="ANTHROPIC_BASE_URL")

    @field_validator("model_price", mode="before")
    @classmethod
    def _two_prices(cls, given: Any) -> Any:
        if isinstance(given, str) and not re.fullmatch(r"[\d. ]+/[\d. ]+", given):
            raise ValueError("should be dollars a million tokens, as INPUT/OUTPUT, such as 3/15")
        return given.split("/") if isinstance(given, str) else given

    @field_validator("data_dir", "lessons_dir", "agents")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.mode == "live" and not (self.key or self.has_nearby_server):
            raise ValueError(
                "Live mode needs a key: set ANTHROPIC_API_KEY, or use --mode scripted. "
                "A local model needs none: set ANTHROPIC_BASE_URL, such as http://localhost:11434."
            )
        if self.now and self.access == "accounts":
            raise ValueError("RESERVO_NOW is for demo access only: a real space needs real time.")
        return self

    @property
    def key(self) -> str:
        return self.api_key.get_secret_value().strip() if self.api_key else ""

    @property
    def has_nearby_server(self) -> bool:
        return is_nearby(self.base_url)

    @property
    def is_claude(self) -> bool:
        return bool(CLAUDE_NAMES.search(self.model))

    @property
    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        return f"sqlite:///{self.data_dir / 'reservo.db'}"

    def clock(self, fixed: datetime | None = None) -> datetime:
        """`fixed`, RESERVO_NOW or the present. A time with no offset is in RESERVO_TIMEZONE."""
        moment = fixed or self.now or datetime.now(UTC)
        return moment.replace(tzinfo=moment.tzinfo or ZoneInfo(self.timezone)).astimezone(UTC)


def load_settings(**overrides: Any) -> Settings:
    """The environment's settings, under any overrides that are not None."""
    try:
        settings = Settings(**{key: value for key, value in overrides.items() if value is not None})
    except ValidationError as error:
        lines = [
            "".join(f"RESERVO_{str(name).upper()}: " for name in problem["loc"][:1])
            + problem["msg"].removeprefix("Value error, ")
            for problem in error.errors()
        ]
        raise SettingsError("\n".join(lines)) from None
    return _with_nearby_defaults(settings) if settings.has_nearby_server else settings


def _with_nearby_defaults(settings: Settings) -> Settings:
    """Such a server may be slow. Without a key it is hardly Claude, so it is not called that."""
    defaults = {"run_seconds": NEARBY_RUN_SECONDS} | ({} if settings.key else {"model": "local"})
    unset = {name: defaults[name] for name in defaults.keys() - settings.model_fields_set}
    return settings.model_copy(update=unset)
