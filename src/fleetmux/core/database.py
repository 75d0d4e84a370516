"""SQLite or PostgreSQL, behind the same two ways in: `read` and `write`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from datetime import UTC, datetime
from typing import Any, TypeVar

from sqlalchemy import (
    URL,
    BigInteger,
    DateTime,
    Dialect,
    Integer,
    MetaData,
    Table,
    TypeDecorator,
    event,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from fleetmux.core.errors import SetupError
from fleetmux.core.locks import Locks
from fleetmux.core.settings import Settings

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    }
)

MaybeText = TypeVar("MaybeText", str, str | None)

SERIAL = BigInteger().with_variant(Integer, "sqlite")  # whose INTEGER has 64 bits

SQLITE_PRAGMAS = (
    "busy_timeout = 30000",
    "journal_mode = WAL",
    "synchronous = FULL",  # a cursor must not outlive the fixes before it, nor they a power cut
    "foreign_keys = ON",
    "temp_store = MEMORY",
    "cache_size = -16000",
    "wal_autocheckpoint = 8000",
)


class UtcTime(TypeDecorator[datetime]):
    """An aware time on both engines; SQLite itself forgets the zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Database:
    def __init__(self, settings: Settings) -> None:
        self.is_sqlite = settings.database is None
        url = settings.database and _postgresql_url(settings.database)
        self.engine = _postgresql(url) if url else _sqlite(settings)
        self.locks = Locks(url)
        # SQLite has one writer. Queueing here is fair; its own busy handler polls.
        self._writer = asyncio.Lock() if self.is_sqlite else nullcontext()

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self.engine.connect()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, committed when the block ends."""
        async with self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def close(self) -> None:
        await self.locks.close()
        await self.engine.dispose()

    def upsert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that has the `on_conflict_...` methods, which both engines spell alike."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)


def _sqlite(settings: Settings) -> AsyncEngine:
    path = settings.folder / "fleetmux.db"
    path.touch(mode=0o600)
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"isolation_level": None, "cached_statements": 48},
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        for pragma in SQLITE_PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()
        # SQLite's own knows ASCII alone, so a search would mind the case of other letters.
        connection.create_function("lower", 1, lambda text: text and text.lower())

    return engine


def _postgresql_url(text: str) -> str:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise SetupError("The database must be a URL such as postgresql://user:password@host/name")
    return url.set(drivername="postgresql").render_as_string(hide_password=False)


def _postgresql(url: str) -> AsyncEngine:
    # asyncpg reads libpq's options, such as sslmode, only from a whole URL.
    return create_async_engine(
        "postgresql+asyncpg://",
        connect_args={"dsn": url, "timeout": 10},
        pool_pre_ping=True,
        hide_parameters=True,
    )


def storable(text: MaybeText) -> MaybeText:
    """PostgreSQL refuses a NUL in text, and one odd name must not fail its whole batch."""
    return text and text.replace("\0", "\N{REPLACEMENT CHARACTER}")
