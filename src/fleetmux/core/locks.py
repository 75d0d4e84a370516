"""Locks that hold across all the processes of a hub, and end with the process that holds them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from uuid import UUID
from weakref import WeakValueDictionary

import asyncpg

from fleetmux.core.errors import StorageUnavailable
from fleetmux.core.outages import naming_outages

RETRY_SECONDS = 0.1
FROZEN = {"idle_session_timeout": "45s"}
"""A process that freezes loses its locks. A provider's request ends sooner than this."""


class Locks:
    """On PostgreSQL, advisory locks on one connection: a slow holder takes none from the pool."""

    def __init__(self, postgresql_url: str | None) -> None:
        self._url = postgresql_url
        self._here = WeakValueDictionary[UUID, asyncio.Lock]()
        self._connection: asyncpg.Connection[asyncpg.Record] | None = None
        self._connection_free = asyncio.Lock()

    @asynccontextmanager
    async def hold(self, name: UUID) -> AsyncIterator[None]:
        async with self._here.setdefault(name, asyncio.Lock()):
            if self._url is None:
                yield
                return
            try:
                while not await self._call("pg_try_advisory_lock", name):  # noqa: ASYNC110
                    await asyncio.sleep(RETRY_SECONDS)
                yield
            finally:
                # A connection that has broken holds no lock.
                with suppress(StorageUnavailable):
                    await asyncio.shield(self._call("pg_advisory_unlock", name))

    async def close(self) -> None:
        async with self._connection_free:
            if self._connection:
                self._connection.terminate()

    async def _call(self, function: str, name: UUID) -> bool:
        async with self._connection_free:
            with naming_outages():
                if self._connection is None or self._connection.is_closed():
                    self._connection = await asyncpg.connect(
                        self._url, timeout=10, server_settings=FROZEN
                    )
                key = name.int >> 65
                return bool(await self._connection.fetchval(f"SELECT {function}($1)", key))
