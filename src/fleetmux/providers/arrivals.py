"""Following a provider that can select fixes by when they reached it, late ones included."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from datetime import datetime, timedelta

from fleetmux.providers.records import Batch, Cursor, Fixes
from fleetmux.providers.sessions import Clock
from fleetmux.providers.stretches import DAY, MINUTE, SMALL_REPLY
from fleetmux.tracks.cleaning import CLOCK_TOLERANCE, in_order_once

OVERLAP = MINUTE
"""A provider may show a fix a little after others that arrived later."""

Read = Callable[[datetime, datetime | None], Awaitable[Fixes]]
"""The fixes that arrived from one time to another, both included; None is no end."""


class Arrivals:
    """One stream of arrivals. Its cursor entry is the last arrival, by the provider's clock."""

    def __init__(self, entry: str, read: Read, now: Clock, stride: timedelta) -> None:
        self._entry, self._read, self._now, self._stride = entry, read, now, stride
        self._yielded: tuple[str, set[int]] = "", set()

    async def batches(self, cursor: Cursor) -> AsyncGenerator[Batch]:
        more = True
        while more:
            batch = await self.next_batch(cursor)
            cursor, more = {**cursor, **batch.cursor}, batch.behind_since is not None
            yield batch

    async def next_batch(self, cursor: Cursor) -> Batch:
        """What came after the cursor. With `behind_since` set, there is more."""
        saved, now = cursor.get(self._entry), self._now()
        since = datetime.fromisoformat(saved or cursor["started"])
        # Only a time that is past by any clock may close a window.
        until = since + self._stride if since + self._stride < now - CLOCK_TOLERANCE else None
        fixes = await self._read(since - OVERLAP, until)
        if until and len(fixes) < SMALL_REPLY:
            self._stride = min(self._stride * 4, DAY)
        elif len(fixes) > 4 * SMALL_REPLY:
            self._stride = max(self._stride / 4, MINUTE)
        last = max((fix.received_at for fix in fixes if fix.received_at), default=since)
        mark = (until or max(since, min(last, now))).isoformat()

        # The overlap is dropped only if the cursor shows that its first reading was stored.
        stored = self._yielded[1] if saved == self._yielded[0] else set()
        keys = [hash((fix.device_id, fix.at, fix.received_at)) for fix in fixes]
        if mark != saved:
            self._yielded = mark, {*keys, *map(hash, fixes.rejected)}
        return Batch(
            in_order_once(fix for fix, key in zip(fixes, keys, strict=True) if key not in stored),
            [bad for bad in fixes.rejected if hash(bad) not in stored],
            {self._entry: mark} if mark != saved else {},
            behind_since=until,
        )
