"""SQLite or PostgreSQL, behind the same two ways in: `read` and `write`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from time import monotonic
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

from fleetmux.core.errors import SetupError, StorageUnavailable
from fleetmux.core.locks import Locks
from fleetmux.core.outages import naming_outages
from fleetmux.core.signals import Signals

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
        return value and datetime.combine(value, value.time(), UTC)  # `replace` is far slower


class Database:
    def __init__(self, location: Path | str) -> None:
        """SQLite's file, or PostgreSQL's URL."""
        self.is_sqlite = isinstance(location, Path)
        url = None if self.is_sqlite else _postgresql_url(str(location))
        self.engine = _postgresql(url) if url else _sqlite(Path(location))
        self._writing = self.engine
        if url:
            self._writing = self.engine.execution_options(isolation_level="READ COMMITTED")
        self.locks = Locks(url)
        self.signals = Signals(url)
        self.write_failed_at = -inf
        # SQLite has one writer. Queueing here is fair; its own busy handler polls.
        self._writer = asyncio.Lock() if self.is_sqlite else nullcontext()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """No transaction: each statement sees what was committed before it."""
        with naming_outages():
            async with self.engine.connect() as connection:
                yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, committed when the block ends."""
        try:
            with naming_outages():
                async with self._writer, self._writing.begin() as connection:
                    if self.is_sqlite:
                        await connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield connection
        except StorageUnavailable:
            self.write_failed_at = monotonic()
            raise

    async def aclose(self) -> None:
        self.signals.close()
        await self.locks.close()
        await self.engine.dispose()

    def upsert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that has the `on_conflict_...` methods, which both engines spell alike."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)


def _sqlite(path: Path) -> AsyncEngine:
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
    # A process that freezes in a transaction must not keep its locks from the others.
    frozen = {"idle_in_transaction_session_timeout": "10s"}
    # asyncpg reads libpq's options, such as sslmode, only from a whole URL.
    return create_async_engine(
        "postgresql+asyncpg://",
        connect_args={"dsn": url, "timeout": 10, "server_settings": frozen},
        isolation_level="AUTOCOMMIT",  # a read then takes two round trips, and not six
        pool_pre_ping=True,
        hide_parameters=True,
    )


def storable(text: MaybeText) -> MaybeText:
    """PostgreSQL refuses a NUL in text, and one odd name must not fail its whole batch."""
    return text and text.replace("\0", "\N{REPLACEMENT CHARACTER}")
