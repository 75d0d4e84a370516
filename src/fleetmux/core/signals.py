"""Waking those who wait for an account's news, in this process or, on PostgreSQL, in any."""

import asyncio
from weakref import WeakValueDictionary

import asyncpg
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.core.outages import naming_outages

CHANNEL = "fleetmux"


class Signals:
    """One can be lost as a connection breaks, so nobody waits for long."""

    def __init__(self, postgresql_url: str | None) -> None:
        self._url = postgresql_url
        self._events = WeakValueDictionary[str, asyncio.Event]()
        self._listener: asyncpg.Connection[asyncpg.Record] | None = None
        self._connecting = asyncio.Lock()

    async def next(self, topic: str) -> asyncio.Event:
        """Take the event before looking for news, so that none falls between the two."""
        async with self._connecting:
            if self._url and (self._listener is None or self._listener.is_closed()):
                with naming_outages():
                    self._listener = await asyncpg.connect(self._url, timeout=10)
                    await self._listener.add_listener(CHANNEL, self._on_notification)
        return self._events.setdefault(topic, asyncio.Event())

    async def send_on_commit(self, db: AsyncConnection, topic: str) -> None:
        if self._url:
            await db.execute(select(func.pg_notify(CHANNEL, topic)))

    def wake(self, topic: str) -> None:
        if event := self._events.pop(topic, None):
            event.set()

    def close(self) -> None:
        if self._listener:
            self._listener.terminate()

    def _on_notification(
        self, _connection: object, _pid: int, _channel: str, topic: object
    ) -> None:
        self.wake(str(topic))
