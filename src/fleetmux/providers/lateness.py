"""Finding fixes that reach a provider behind newer ones, where it cannot say which did.

Two searches run on what quota is spare. A hole in a device's track is read again soon, since
a tracker that regains signal often sends its buffer after its live position. And all history
is read again at a few growing ages, the last being the lateness horizon: so each stretch is
read a handful of times, however long the horizon.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from msgspec import Struct, json

from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.records import Batch, Cursor
from fleetmux.providers.stretches import TICK, Span, first_stretch, grouped, read_spans
from fleetmux.tracks.position import Position

if TYPE_CHECKING:
    from fleetmux.providers.base import Provider

RESCAN_AGES = tuple(timedelta(minutes=minutes) for minutes in (0.5, 4, 30, 180))
LONGEST_STRIDE = timedelta(hours=3)
SILENCE = timedelta(minutes=5)
SILENCE_REREADS = tuple(timedelta(minutes=minutes) for minutes in (0.25, 4, 30))
"""The waits before each reading of a hole."""

HOLE = "silence:"
RESCAN = "rescan:"
FLOOR = "floor"
"""Whoever backfills sets this cursor entry, so that rescans reach back before the start."""


def floor_of(cursor: Cursor) -> datetime:
    """The earliest time that the follower cares about."""
    return datetime.fromisoformat(cursor.get(FLOOR, cursor["started"]))


class Hole(Struct, array_like=True):
    device_id: str
    start: datetime
    end: datetime
    due: datetime
    reads: int = 0


class Sweep(Struct, array_like=True):
    """One rescan's place. All before `start` is done; `end` is set while it is under way."""

    start: datetime
    end: datetime | None = None
    last_device: str = ""


def gap(device_ids: Iterable[str], start: datetime, end: datetime, due: datetime) -> dict[str, str]:
    """Cursor entries that have a period read once from history, for a feed that skipped it."""
    last_read = len(SILENCE_REREADS) - 1
    return _entries(Hole(device, start, end, due, last_read) for device in device_ids)


def _entries(holes: Iterable[Hole]) -> dict[str, str]:
    return {f"{HOLE}{hole.device_id}:{hole.start.timestamp():.6f}": _text(hole) for hole in holes}


class LateFixes:
    def __init__(self, provider: "Provider") -> None:
        self.unfinished = False
        """Whether the last search ran out of time."""
        self._provider = provider
        self._last_seen: dict[str, datetime] = {}

    def note_silences(self, fixes: Iterable[Position]) -> dict[str, str]:
        """Cursor entries for the holes that these fixes, oldest first, come after."""
        if self._provider.rescan_ages is None:
            return {}
        holes: dict[str, str] = {}
        for fix in fixes:
            device, at = fix.device_id, fix.at
            if at > (before := self._last_seen.setdefault(device, at)):
                self._last_seen[device] = at
                if at - before > SILENCE:
                    due = self._provider.now() + SILENCE_REREADS[0]
                    holes |= _entries([Hole(device, before + TICK, at - TICK, due)])
        return holes

    async def search(
        self, cursor: Cursor, followed_to: datetime, deadline: float
    ) -> AsyncIterator[Batch]:
        """Search until the deadline; each search takes one step even so, or none would end."""
        self.unfinished = False
        if self._provider.rescan_ages is None:
            return
        clock = asyncio.get_running_loop().time
        horizon = self._provider.horizon
        ages = [age for age in self._provider.rescan_ages if age < horizon] + [horizon]
        with suppress(CapabilityNotSupported):  # without history there is nowhere to search
            for batches in (self._reread_holes(cursor), self._rescan(cursor, ages, followed_to)):
                async for batch in batches:
                    yield batch
                    if batch.cursor and clock() > deadline:
                        self.unfinished = True
                        break

    async def _reread_holes(self, cursor: Cursor) -> AsyncIterator[Batch]:
        provider, now = self._provider, self._provider.now()
        due = {
            hole.device_id: (name, hole)
            for name, text in cursor.items()
            if name.startswith(HOLE) and (hole := json.decode(text, type=Hole)).due <= now
        }
        spans = [Span(device, hole.start, hole.end) for device, (_, hole) in due.items()]
        for group in grouped(spans, provider.history_group):
            async for batch, _ in read_spans(provider, group):
                yield batch
            done = Batch()
            for name, hole in (due[span.device_id] for span in group):
                hole.reads += 1
                done.cursor[name] = ""
                if hole.reads < len(SILENCE_REREADS):
                    hole.due = now + SILENCE_REREADS[hole.reads]
                    done.cursor[name] = _text(hole)
            yield done

    async def _rescan(
        self, cursor: Cursor, ages: list[timedelta], followed_to: datetime
    ) -> AsyncIterator[Batch]:
        started = datetime.fromisoformat(cursor["started"])
        floor = floor_of(cursor)
        # Oldest first: the young ones are always due, and would leave no quota for the rest.
        for level, age in reversed(list(enumerate(ages))):
            name = f"{RESCAN}{age.total_seconds():.0f}"
            if name in cursor:
                sweep = json.decode(cursor[name], type=Sweep)
            else:
                sweep = Sweep(max(floor, started - age))
            async for batch in self._sweep(name, sweep, age, followed_to - age):
                # The first and last pass on all that they read. So no clock need be trusted, and a
                # late fix that was yielded but never stored comes again.
                if 0 < level < len(ages) - 1:
                    timely = ages[level - 1] / 2
                    batch.positions = [fix for fix in batch.positions if _late(fix, timely)]
                if batch.positions or batch.rejected or batch.cursor:
                    yield batch

    async def _sweep(
        self, name: str, sweep: Sweep, age: timedelta, ripe: datetime
    ) -> AsyncIterator[Batch]:
        provider = self._provider
        while sweep.end or ripe - sweep.start >= min(age, LONGEST_STRIDE):
            heard = await provider.last_heard()
            devices = sorted(
                device for device, at in heard.items() if at >= sweep.start
                if device > sweep.last_device
            )  # fmt: skip
            group_size = min(provider.history_group, len(devices)) or 1
            sweep.end = end = sweep.end or min(ripe, sweep.start + first_stretch(group_size))
            spans = [Span(device, sweep.start, end) for device in devices]
            for group in grouped(spans, group_size):
                async for batch, _ in read_spans(provider, group):
                    yield batch
                sweep.last_device = group[-1].device_id
                if sweep.last_device != devices[-1]:
                    yield Batch(cursor={name: _text(sweep)})
            sweep = Sweep(end)
            yield Batch(cursor={name: _text(sweep)})


def _late(fix: Position, timely: timedelta) -> bool:
    return fix.received_at is None or fix.received_at - fix.at > timely


def _text(entry: Struct) -> str:
    return json.encode(entry).decode()
