"""Reading each device's past, up to where following took over.

It begins at the operator's `since`, or where an assignment says that the device's fixes do.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from msgspec import Struct, json

from fleetmux.contracts.manager import Catalog, Stint
from fleetmux.contracts.telemetry import Origin, SyncRun
from fleetmux.core.context import Context
from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.records import Batch
from fleetmux.providers.stretches import TICK, Span, grouped, read_spans
from fleetmux.services.router.catalog import catalog_of
from fleetmux.services.router.links import Link
from fleetmux.services.router.sync import cursor_of, report_gap, store

NONE = timedelta()
RUN_SECONDS = 5
"""A run ends after about this long, which is how often progress is reported."""
FIXES_PER_COMMIT = 2500
"""Few enough that no poll or request waits long behind them."""


class Progress(Struct, array_like=True):
    since: datetime
    next: datetime
    end: datetime

    @property
    def left(self) -> timedelta:
        return max(NONE, self.end + TICK - self.next)


class Task(NamedTuple):
    device: str
    entry: str
    """The name of its progress in the cursor."""
    progress: Progress


async def backfill(
    ctx: Context, link: Link, run: SyncRun, epoch: int = 0, *, only_count: bool = False
) -> None:
    """Carry the backfill on for a few seconds. Following must have begun, or a gap would stay."""
    catalog, cursor = await catalog_of(ctx, link), await cursor_of(ctx, link, epoch)
    tasks = list(_tasks(catalog, cursor, link.operator.since, ctx.now()))
    one_each = {task.device: task for task in tasks if task.progress.left}
    try:
        await _read(ctx, link, run, {} if only_count else one_each)
    except CapabilityNotSupported as error:  # this server keeps no history
        start = min(task.progress.next for task in one_each.values())
        end = max(task.progress.end for task in one_each.values())
        await report_gap(ctx, link, start, end, str(error))
        await store(ctx, link, run, Batch(cursor=_reached(one_each.values(), end)), Origin.BACKFILL)
    finally:
        run.devices_pending = sum(bool(task.progress.left) for task in tasks)
        whole = sum((each.end + TICK - each.since for *_, each in tasks), TICK)
        run.percent_done = 100 - ceil(100 * (sum((each.left for *_, each in tasks), NONE) / whole))


async def _read(ctx: Context, link: Link, run: SyncRun, tasks: dict[str, Task]) -> None:
    spans = [Span(device, each.next, each.end) for device, _, each in tasks.values()]
    for group in grouped(spans, link.provider.history_group):
        async for batch, through in read_spans(link.provider, group):
            while len(batch.positions) > FIXES_PER_COMMIT:
                await store(
                    ctx, link, run, Batch(batch.positions[:FIXES_PER_COMMIT]), Origin.BACKFILL
                )
                del batch.positions[:FIXES_PER_COMMIT]
            batch.cursor = _reached((tasks[span.device_id] for span in group), through)
            await store(ctx, link, run, batch, Origin.BACKFILL)
            if (ctx.now() - run.started_at).total_seconds() > RUN_SECONDS:
                return


def _reached(tasks: Iterable[Task], through: datetime) -> dict[str, str]:
    entries = {}
    for _, entry, progress in tasks:
        progress.next = max(progress.next, through + TICK)
        entries[entry] = json.encode(progress).decode()
    return entries


def _tasks(
    catalog: Catalog, cursor: dict[str, str], since: datetime | None, now: datetime
) -> Iterator[Task]:
    stints = [(device, stint) for device, its in catalog.stints.items() for stint in its]
    if since:
        stints += [(device, Stint(key)) for device, key in catalog.always.items()]
    for device, stint in stints:
        if start := stint.start or since:
            entry = f"backfill:{stint.transporter_key}:{stint.start or ''}:{device}"
            progress = json.decode(cursor.get(entry, "null"), type=Progress | None)
            if progress is None or start < progress.since:
                progress = Progress(start, start, stint.end or now)
            if progress.since <= progress.end:
                yield Task(device, entry, progress)
