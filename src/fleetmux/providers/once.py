"""Dropping the repeats of rescans, for a follower with no database to do it."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from datetime import timedelta

from cachetools import LRUCache

from fleetmux.providers.lateness import LONGEST_STRIDE
from fleetmux.providers.records import Batch
from fleetmux.providers.sessions import Clock
from fleetmux.tracks.position import Position


class OnlyOnce:
    """Remembers eight bytes a fix, for as long as a rescan can bring it again."""

    def __init__(self, now: Clock, horizon: timedelta) -> None:
        self._now = now
        self._memory = (horizon + 2 * LONGEST_STRIDE).total_seconds()
        self._times: defaultdict[str, array[float]] = defaultdict(lambda: array("d"))
        self._rejected: LRUCache[int, bool] = LRUCache(100_000)

    def drop_repeats(self, batch: Batch) -> None:
        forget_before = self._now().timestamp() - self._memory
        batch.positions = [fix for fix in batch.positions if self._is_new(fix, forget_before)]
        batch.rejected = [bad for bad in batch.rejected if not self._rejected.get(hash(bad))]
        self._rejected.update((hash(bad), True) for bad in batch.rejected)

    def _is_new(self, fix: Position, forget_before: float) -> bool:
        times, at = self._times[fix.device_id], fix.at.timestamp()
        index = bisect_left(times, at)
        if index < len(times) and times[index] == at:
            return False
        times.insert(index, at)
        if len(times) % 1024 == 0:
            # While catching up after a long pause, "recent" is judged by the device's own time.
            del times[: bisect_left(times, min(forget_before, at - self._memory))]
        return True
