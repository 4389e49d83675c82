"""reservo prune"""

from datetime import UTC, datetime, timedelta

import click

from reservo.cli import storage
from reservo.web.platform.pruning import prune


@click.command("prune")
@click.option("--days", type=click.IntRange(0, 36500), help="By default, RESERVO_KEEP_DAYS.")
def command(days: int | None) -> None:
    """Remove sample spaces that have been idle for DAYS, and their conversations."""
    days = storage.settings().keep_days if days is None else days
    with storage.database() as db:
        removed = prune(db, datetime.now(UTC) - timedelta(days=days))
        spaces = "1 sample space" if removed == 1 else f"{removed} sample spaces"
        click.echo(f"Removed {spaces} idle for {days} {'day' if days == 1 else 'days'}.")
        if db.is_sqlite:
            with db.read() as connection:  # VACUUM cannot run in a transaction
                connection.exec_driver_sql("PRAGMA busy_timeout = 3000")
                connection.exec_driver_sql("VACUUM")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
