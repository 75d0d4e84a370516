"""Telling a database that is down or full from a statement that is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg
from sqlalchemy import exc

from fleetmux.core.errors import StorageUnavailable

OUT_OF_REACH = "it cannot be reached"
# By the start of SQLite's name for the error, or of PostgreSQL's SQLSTATE.
CAUSES = {
    ("SQLITE_FULL", "53100"): "its disk is full",
    ("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY", "58", "25006"): "it cannot be written",
    ("SQLITE_BUSY", "40", "53"): "it is busy",
    ("08", "57", "25P03", "28", "3D", "55000"): OUT_OF_REACH,
}


@contextmanager
def naming_outages() -> Iterator[None]:
    """The driver's own words can name hosts and users, so they stay in the error's cause."""
    try:
        yield
    except (exc.SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError, OSError) as error:
        if (cause := _cause(error)) is None:
            raise
        raise StorageUnavailable(f"The database is unavailable: {cause}") from error


def _cause(error: Exception) -> str | None:
    if isinstance(error, exc.TimeoutError):
        return "it is busy"
    original = getattr(error, "orig", error)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    lost = isinstance(error, OSError | asyncpg.InterfaceError) or (
        isinstance(error, exc.DBAPIError) and error.connection_invalidated
    )
    known = (cause for starts, cause in CAUSES.items() if code.startswith(starts))
    return next(known, OUT_OF_REACH if lost else None)
