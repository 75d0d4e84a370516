"""Limits on how often someone may do something, in a sliding minute."""

from collections import deque
from datetime import datetime

from cachetools import LRUCache

from fleetmux.core.errors import TooManyRequests


class RecentCalls:
    def __init__(self) -> None:
        self._times: LRUCache[tuple[str, str], deque[float]] = LRUCache(100_000)

    def count(self, who: str, what: str, per_minute: int, at: datetime) -> None:
        now, times = at.timestamp(), self._times.setdefault((who, what), deque())
        while times and times[0] <= now - 60:
            times.popleft()
        if len(times) >= per_minute:
            raise TooManyRequests.for_seconds(times[0] + 60 - now)
        times.append(now)
