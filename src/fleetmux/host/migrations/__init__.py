"""Bringing a database's tables up to date."""

from pathlib import Path

import asyncpg
from sqlalchemy import Connection, func, inspect, select, text
from sqlalchemy.exc import DBAPIError

from fleetmux.core.database import Database
from fleetmux.core.errors import SetupError, StorageUnavailable

ADVISORY_LOCK = 0x666C6D78
FOLDER = Path(__file__).parent
NEWEST = max(each.name.partition("_")[0] for each in FOLDER.glob("versions/[0-9]*.py"))
"""A revision's file begins with its number."""


async def migrate(db: Database) -> None:
    """In one transaction, under a lock: commands that start together take turns."""
    try:
        async with db.read() as connection:
            if await connection.run_sync(_is_current):
                return
        async with db.write() as connection:
            if not db.is_sqlite:
                await connection.execute(select(func.pg_advisory_xact_lock(ADVISORY_LOCK)))
            await connection.run_sync(_upgrade)
    except (StorageUnavailable, DBAPIError, asyncpg.PostgresError) as raised:
        error = raised.__cause__ if isinstance(raised, StorageUnavailable) else raised
        cause = str(getattr(error, "orig", error)).partition("\n")[0] or "it did not answer"
        raise SetupError(f"Cannot open the database: {cause}") from None


def _is_current(connection: Connection) -> bool:
    return (
        inspect(connection).has_table("alembic_version")
        and connection.scalar(text("SELECT version_num FROM alembic_version")) == NEWEST
    )


def _upgrade(connection: Connection) -> None:
    # Importing Alembic would be a tenth of every command's time.
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    try:
        command.upgrade(settings, "head")
    except util.CommandError:
        raise SetupError("The database was written by a newer fleetmux: upgrade this one") from None
