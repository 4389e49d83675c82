"""The `reservo` command. Each subcommand is the `command` of the module with its name."""

import io
import sys
from importlib import import_module
from typing import Any

import click

COMMANDS = (
    "serve",
    "ask",
    "lesson",
    "eval",
    "doctor",
    "prune",
    "backup",
    "space",
    "staff",
)


class Commands(click.Group):
    """Imports a subcommand only when it is used: `serve` must patch before anything else loads."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"reservo.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            from reservo.conversations.rejections import Rejected
            from reservo.db import StorageError
            from reservo.settings import SettingsError
            from reservo.yamlfile import FileError

            if isinstance(error, SettingsError | StorageError | FileError | Rejected):
                raise click.ClickException(str(error)) from error
            raise


@click.group(cls=Commands)
@click.version_option(package_name="reservo")
def main() -> None:
    """Reservo: a coworking space's chat assistant that shows its work."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
