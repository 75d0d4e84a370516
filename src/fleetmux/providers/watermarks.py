"""Following a provider that has no feed: history for each device whose latest time advanced."""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime
from typing import TYPE_CHECKING

from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.records import Batch, Cursor, Fixes
from fleetmux.providers.stretches import TICK, Span, grouped, read_spans
from fleetmux.tracks.cleaning import in_order_once
from fleetmux.tracks.position import Position, Rejected

if TYPE_CHECKING:
    from fleetmux.providers.base import Provider

MARK = "device:"
"""The cursor holds, per device, the time through which its fixes have been yielded."""
POLLED = "polled"
"""For a provider that keeps no history, it also holds the time of the last round."""
LEAST_GAP_SECONDS = 60


class Watermarks:
    def __init__(self, provider: "Provider") -> None:
        self.newest: dict[str, datetime] = {}
        self._provider = provider
        self._latest: dict[str, Position] = {}
        self._rejected: set[Rejected] = set()
        self._yielded_marks: dict[str, str] = {}
        self._in_step = False
        self._behind = False

    async def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        async for batch in self._round(cursor, deadline):
            self._yielded_marks |= batch.cursor
            yield batch

    async def _round(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        provider = self._provider
        seconds = deadline - asyncio.get_running_loop().time()
        # A round that fails or is abandoned may have drained the provider's queue for nothing.
        was_in_step, self._in_step = self._in_step, False
        reply = await provider.latest()
        queued = await provider.queued_fixes()
        now = provider.now()
        latest = {fix.device_id: fix for fix in reply}
        # A bad latest record, say one dated next year, hides the good ones behind it.
        self.newest = {bad.device_id: now for bad in reply.rejected if bad.device_id}
        self.newest |= {fix.device_id: fix.at for fix in reply}

        at_once = Batch(rejected=[bad for bad in reply.rejected if bad not in self._rejected])
        covered = _take(queued, at_once) if queued is not None else {}
        spans = self._plan(cursor, latest, covered if was_in_step else {}, at_once, now)
        at_once.positions = in_order_once(at_once.positions)
        if self._behind:  # the map need not wait for history that will take the whole round
            at_once.snapshots = [latest[device] for device, _, _ in spans if device in latest]
        if at_once.positions or at_once.rejected or at_once.cursor or at_once.snapshots:
            yield at_once
        self._latest, self._rejected = latest, set(reply.rejected)

        waiting = {span.device_id: span for span in spans}
        try:
            async for batch in self._read(waiting, now, deadline):
                yield batch
        except CapabilityNotSupported:  # then the latest fixes are all that there is
            fixes = in_order_once(latest[device] for device in waiting if device in latest)
            marks = {MARK + fix.device_id: min(fix.at, now).isoformat() for fix in fixes}
            before = datetime.fromisoformat(cursor.get(POLLED, cursor["started"]))
            paused = (now - before).total_seconds() > max(LEAST_GAP_SECONDS, 3 * seconds)
            marks[POLLED] = now.isoformat()
            yield Batch(fixes, cursor=marks, gap=(before, now) if paused else None)
            waiting.clear()
        else:
            if POLLED in cursor:
                yield Batch(cursor={POLLED: "" if spans else now.isoformat()})
        if waiting:
            unshown = () if self._behind else waiting
            yield Batch(
                snapshots=[latest[device] for device in unshown if device in latest],
                behind_since=min(span.start for span in waiting.values()),
            )
        # A queue that opened in this round lacks what came between latest and its opening.
        self._in_step, self._behind = queued is not None and not waiting, bool(waiting)

    def _plan(
        self,
        cursor: Cursor,
        latest: dict[str, Position],
        covered: dict[str, datetime],
        at_once: Batch,
        now: datetime,
    ) -> list[Span]:
        """The history to read. What needs none goes into `at_once`."""
        spans = []
        for device, newest in self.newest.items():
            saved = cursor.get(MARK + device)
            mark = datetime.fromisoformat(saved or cursor["started"])
            fix = latest.get(device)
            # If our last mark was not stored, nor were the queued fixes that went with it.
            stored = saved and saved == self._yielded_marks.get(MARK + device, saved)
            if stored and device in covered and covered[device] >= newest:
                at_once.cursor[MARK + device] = max(mark, min(covered[device], now)).isoformat()
            elif newest > mark:
                spans.append(Span(device, mark + TICK, newest))
                continue
            elif not saved:
                at_once.cursor[MARK + device] = newest.isoformat()
            elif self._latest.get(device, fix) == fix:
                continue
            if fix:
                at_once.positions.append(fix)
        return spans

    async def _read(
        self, waiting: dict[str, Span], now: datetime, deadline: float
    ) -> AsyncIterator[Batch]:
        """Read spans until the deadline, taking each from `waiting` as it is done."""
        clock = asyncio.get_running_loop().time
        for group in grouped(list(waiting.values()), self._provider.history_group):
            async for batch, through in read_spans(self._provider, group):
                for device, start, end in group:
                    if device not in waiting or through < start:
                        continue
                    batch.cursor[MARK + device] = min(through, end, now).isoformat()
                    if through >= end:
                        del waiting[device]
                        # Latest often has readings, and sometimes whole fixes, that history lacks.
                        if fix := self._latest.get(device):
                            batch.positions.append(fix)
                batch.positions = in_order_once(batch.positions)
                yield batch
                if clock() > deadline:
                    return


def _take(queued: Fixes, batch: Batch) -> dict[str, datetime]:
    """Move queued fixes into the batch, and return each device's newest time among them."""
    batch.positions += in_order_once(queued)
    batch.rejected += queued.rejected
    return {fix.device_id: fix.at for fix in batch.positions}
