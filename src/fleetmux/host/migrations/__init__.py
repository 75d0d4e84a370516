"""Bringing a database's tables up to date."""

from pathlib import Path

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from fleetmux.core.database import Database
from fleetmux.core.errors import SetupError, StorageUnavailable

ADVISORY_LOCK = 0x666C6D78


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


async def migrate(db: Database) -> None:
    """In one transaction, under a lock: commands that start together take turns."""
    try:
        async with db.write() as connection:
            if not db.is_sqlite:
                await connection.execute(select(func.pg_advisory_xact_lock(ADVISORY_LOCK)))
            await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), "head"))
    except CommandError:
        raise SetupError("The database was written by a newer fleetmux: upgrade this one") from None
    except (StorageUnavailable, DBAPIError, asyncpg.PostgresError) as raised:
        error = raised.__cause__ if isinstance(raised, StorageUnavailable) else raised
        cause = str(getattr(error, "orig", error)).partition("\n")[0] or "it did not answer"
        raise SetupError(f"Cannot open the database: {cause}") from None
