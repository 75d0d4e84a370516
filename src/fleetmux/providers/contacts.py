"""Following by arrival time, where the provider selects so for one device at a time."""

from asyncio import get_running_loop
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import datetime
from functools import partial

from fleetmux.providers.arrivals import OVERLAP, Arrivals
from fleetmux.providers.base import Provider
from fleetmux.providers.per_device import side_by_side
from fleetmux.providers.records import Batch, Cursor, Fixes
from fleetmux.providers.stretches import DAY
from fleetmux.tracks.cleaning import in_order_once
from fleetmux.tracks.position import Position, Rejected

MARK = "arrived:"
Read = Callable[[str, datetime, datetime | None], Awaitable[Fixes]]


class Contacts:
    """Reads each device that has been heard from, and once more when it has fallen quiet."""

    def __init__(self, provider: Provider, read: Read) -> None:
        self.heard: dict[str, datetime] = {}
        """Each device's last contact. The adapter's `latest` keeps it."""
        self._provider, self._read = provider, read
        self._streams: dict[str, Arrivals] = {}
        self._read_for: dict[str, tuple[object, str | None]] = {}
        self._rejected: set[Rejected] = set()

    async def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        provider, marks = self._provider, dict(cursor)
        self.heard.clear()
        reply, now = await provider.latest(), provider.now()
        if rejected := [bad for bad in reply.rejected if bad not in self._rejected]:
            yield Batch(rejected=rejected)
        self._rejected = set(reply.rejected)
        latest = {fix.device_id: fix for fix in reply}
        news = {id: (at, now - at > OVERLAP, latest.get(id)) for id, at in self.heard.items()}

        def mark(device: str) -> datetime:
            return datetime.fromisoformat(marks.get(MARK + device, marks["started"]))

        # With the mark in the comparison, a batch that was not stored is read again.
        due = [id for id in news if self._read_for.get(id) != (news[id], marks.get(MARK + id))]
        waiting = deque(sorted(due, key=mark))
        while waiting:
            group = [waiting.popleft() for _ in range(min(provider.history_group, len(waiting)))]
            parts = await side_by_side(self._stream(device).next_batch(marks) for device in group)
            batch = Batch()
            for device, part in zip(group, parts, strict=True):
                marks |= part.cursor
                batch.cursor |= part.cursor
                batch.positions += part.positions
                batch.rejected += part.rejected
                if part.behind_since:
                    waiting.append(device)
                    continue
                self._read_for[device] = news[device], marks.get(MARK + device)
                if fix := latest.get(device):
                    _add_latest(batch, fix, max([mark(device), *(f.at for f in part.positions)]))
            batch.positions = in_order_once(batch.positions)
            if waiting and get_running_loop().time() > deadline:
                batch.snapshots += [latest[device] for device in waiting if device in latest]
                batch.behind_since = min(map(mark, waiting))
                waiting.clear()
            yield batch

    def _stream(self, device: str) -> Arrivals:
        if device not in self._streams:
            read = partial(self._read, device)
            self._streams[device] = Arrivals(MARK + device, read, self._provider.now, DAY)
        return self._streams[device]


def _add_latest(batch: Batch, fix: Position, read_through: datetime) -> None:
    """Latest has readings that the stream lacks, but must not overtake fixes still to come."""
    (batch.positions if fix.at <= read_through else batch.snapshots).append(fix)
