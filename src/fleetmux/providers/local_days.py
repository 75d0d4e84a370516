"""Reading a vendor that takes local dates and times of day, and does not say whose zone it means.

Each reply narrows the zone's offset at no cost: a fix that is returned for a local period lies
within it. Until then, the period is widened to hold the fixes whatever the offset.
"""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from fleetmux.providers.records import Fixes
from fleetmux.providers.sessions import Clock
from fleetmux.providers.stretches import SECOND

WIDEST = timedelta(hours=14)
OFFSET_STEP = timedelta(minutes=15)
SMALLEST_CLOCK_CHANGE, LARGEST_CLOCK_CHANGE = timedelta(minutes=30), timedelta(hours=1)

ReadDay = Callable[[datetime, datetime], Awaitable[Fixes]]
"""The fixes between two local times of one date. The times are labelled UTC."""


class LocalDays:
    """One device's history, since the zone may be the device's own."""

    def __init__(self, read_day: ReadDay, now: Clock) -> None:
        self._read_day, self._now = read_day, now
        self._offsets = -WIDEST, WIDEST

    async def read(self, start: datetime, end: datetime, newest: datetime | None) -> Fixes:
        """At least the fixes from `start` to `end`. The device has one at `newest`."""
        low, high = self._offsets
        # Clocks change twice a year. A short period that holds a known fix shows they have not.
        checkable = newest and start <= newest <= end and end - start < SMALLEST_CLOCK_CHANGE
        if checkable:
            fixes = await self._days(start + low, end + high)
            if (low, high) == (-WIDEST, WIDEST) or any(fix.at == newest for fix in fixes):
                return fixes
        fixes = await self._days(
            start + max(low - LARGEST_CLOCK_CHANGE, -WIDEST),
            end + min(high + LARGEST_CLOCK_CHANGE, WIDEST),
        )
        if checkable and any(fix.at == newest for fix in fixes):
            self._offsets = -WIDEST, WIDEST
        return fixes

    async def _days(self, first: datetime, end: datetime) -> Fixes:
        fixes = Fixes(self._now())
        first, end = first - SECOND, end + SECOND  # the ends may be exclusive
        while first <= end:
            last = min(end, first.replace(hour=23, minute=59, second=59))
            if day := await self._read_day(first, last):
                times = [fix.at.replace(microsecond=0) for fix in day]
                at_least = -((min(times) - first) // OFFSET_STEP) * OFFSET_STEP
                at_most = (last - max(times)) // OFFSET_STEP * OFFSET_STEP
                if at_least <= at_most:  # else the server ignores times of day
                    self._offsets = max(self._offsets[0], at_least), min(self._offsets[1], at_most)
            fixes += day
            fixes.rejected += day.rejected
            first = last + SECOND
        return fixes
