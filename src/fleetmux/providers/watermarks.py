"""Following a provider that has no feed: history for each device whose latest time advanced."""

import asyncio
from collections.abc import AsyncIterator, Collection
from datetime import datetime
from secrets import token_hex
from typing import TYPE_CHECKING

from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.records import Batch, Cursor, Fixes
from fleetmux.providers.stretches import MINUTE, TICK, Span, grouped, read_spans
from fleetmux.tracks.cleaning import in_order_once
from fleetmux.tracks.position import Position, Rejected

if TYPE_CHECKING:
    from fleetmux.providers.base import Provider

MARK = "device:"
"""The cursor holds, per device, the time through which its fixes have been yielded."""
SAVE_EVERY = MINUTE
"""Marks move with every fix, so the cursor gets them only this often. A restart reads again."""
STEP = "step"
"""Changes whenever a mark does. If it comes back, all before it was stored, and memory is right."""
POLLED = "polled"
"""For a provider that keeps no history, it also holds the time of the last round."""
LEAST_GAP_SECONDS = 60


class Watermarks:
    def __init__(self, provider: "Provider") -> None:
        self.newest: dict[str, datetime] = {}
        self._provider = provider
        self._latest: dict[str, Position] = {}
        self._rejected: set[Rejected] = set()
        self._marks: dict[str, datetime] = {}
        self._moved: dict[str, datetime] = {}
        self._unsaved: set[str] = set()
        self._saved_at: datetime | None = None
        self._step = ""
        self._in_step = False
        self._behind = False

    async def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        if cursor.get(STEP) != self._step:
            self._resume(cursor)
        now = self._provider.now()
        saving = self._saved_at is None or abs(now - self._saved_at) >= SAVE_EVERY
        self._moved.clear()
        async for batch in self._round(cursor, deadline):
            if moved := self._moved:
                self._marks |= moved
                self._unsaved.update(moved)
                batch.cursor |= self._entries(moved if saving else (), now)
                self._moved = {}
            if batch != Batch():
                yield batch
        if saving and self._unsaved:
            yield Batch(cursor=self._entries(list(self._unsaved), now))

    def _entries(self, devices: Collection[str], now: datetime) -> dict[str, str]:
        """The cursor's next step, with these devices' marks."""
        self._step = token_hex(8)
        if devices:
            self._saved_at = now
            self._unsaved.difference_update(devices)
        return {STEP: self._step} | {MARK + id: self._marks[id].isoformat() for id in devices}

    def _resume(self, cursor: Cursor) -> None:
        self._marks = {
            name.removeprefix(MARK): datetime.fromisoformat(text)
            for name, text in cursor.items()
            if name.startswith(MARK)
        }
        self._step, self._saved_at, self._unsaved = cursor.get(STEP, ""), None, set()
        self._in_step = False  # queued fixes may have gone with a batch that was not stored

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
        waiting = self._plan(cursor, latest, covered if was_in_step else {}, at_once, now)
        at_once.positions = in_order_once(at_once.positions)
        if provider.history_pause:
            _put_off(waiting, latest, at_once, now - provider.history_pause)
        if self._behind:  # the map need not wait for history that will take the whole round
            at_once.snapshots += [latest[device] for device in waiting if device in latest]
        yield at_once
        self._latest, self._rejected = latest, set(reply.rejected)

        any_moved = bool(waiting)
        try:
            async for batch in self._read(waiting, now, deadline):
                yield batch
        except CapabilityNotSupported:  # then the latest fixes are all that there is
            fixes = in_order_once(latest[device] for device in waiting if device in latest)
            self._moved |= {fix.device_id: min(fix.at, now) for fix in fixes}
            before = datetime.fromisoformat(cursor.get(POLLED, cursor["started"]))
            paused = (now - before).total_seconds() > max(LEAST_GAP_SECONDS, 3 * seconds)
            yield Batch(
                fixes, cursor={POLLED: now.isoformat()}, gap=(before, now) if paused else None
            )
            waiting.clear()
        else:
            if POLLED in cursor:
                yield Batch(cursor={POLLED: "" if any_moved else now.isoformat()})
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
    ) -> dict[str, Span]:
        """The history to read. What needs none goes into `at_once`."""
        spans, started = {}, datetime.fromisoformat(cursor["started"])
        for device, newest in self.newest.items():
            mark = self._marks.get(device)
            if mark and device in covered and covered[device] >= newest:
                self._moved[device] = max(mark, min(covered[device], now))
            elif newest > (mark or started):
                start = (mark or started) + TICK
                in_hand = self._provider.exact_history and device in latest and newest > start
                spans[device] = Span(device, start, newest - TICK if in_hand else newest)
                continue
            elif not mark:
                self._moved[device] = newest
            elif self._latest.get(device, latest.get(device)) == latest.get(device):
                continue
            if fix := latest.get(device):
                at_once.positions.append(fix)
        return spans

    async def _read(
        self, waiting: dict[str, Span], now: datetime, deadline: float
    ) -> AsyncIterator[Batch]:
        """Read spans until the deadline, taking each from `waiting` as it is done."""
        clock = asyncio.get_running_loop().time
        for group in grouped(list(waiting.values()), self._provider.history_group):
            async for batch, through in read_spans(self._provider, group):
                for span in group:
                    if through < span.end:
                        if through >= span.start:
                            self._moved[span.device_id] = min(through, now)
                    elif waiting.pop(device := span.device_id, None):
                        newest = self.newest[device]
                        self._moved[device] = newest if newest < now else now
                        # Latest often has readings, and sometimes whole fixes, that history lacks.
                        if fix := self._latest.get(device):
                            batch.positions.append(fix)
                batch.positions = in_order_once(batch.positions)
                yield batch
                if clock() > deadline:
                    return


def _put_off(
    waiting: dict[str, Span], latest: dict[str, Position], batch: Batch, young: datetime
) -> None:
    """Leave the spans that began after `young` to a later round, and show where they end."""
    spans = [waiting.pop(device) for device, span in list(waiting.items()) if span.start > young]
    batch.snapshots += [latest[span.device_id] for span in spans if span.device_id in latest]
    batch.behind_since = min((span.start for span in spans), default=None)


def _take(queued: Fixes, batch: Batch) -> dict[str, datetime]:
    """Move queued fixes into the batch, and return each device's newest time among them."""
    batch.positions += in_order_once(queued)
    batch.rejected += queued.rejected
    return {fix.device_id: fix.at for fix in batch.positions}
