"""Reading each device's past, up to where following took over.

It begins at the operator's `since`, or where an assignment says that the device's fixes do.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct, json

from fleetmux.contracts.manager import Catalog, Stint
from fleetmux.contracts.telemetry import Origin, SyncResult, SyncRun
from fleetmux.core.context import Context
from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.stretches import TICK, Span, grouped, read_spans
from fleetmux.services.router.catalog import catalog_of
from fleetmux.services.router.links import Link
from fleetmux.services.router.sync import cursor_of, store

RUN_SECONDS = 5
"""A run ends after about this long, which is how often progress is reported."""


class Progress(Struct, array_like=True):
    since: datetime
    next: datetime
    end: datetime


class Gap(NamedTuple):
    device: str
    entry: str
    """The name of its progress in the cursor."""
    progress: Progress


async def backfill(ctx: Context, link: Link, run: SyncRun) -> None:
    """Carry the backfill on for a few seconds. Following must have begun, or a gap would stay."""
    catalog, cursor = await catalog_of(ctx, link), await cursor_of(ctx, link)
    gaps = list(_gaps(catalog, cursor, link.operator.since, ctx.now()))
    run.devices_pending = len(gaps)
    one_each = {gap.device: gap for gap in gaps}
    spans = [Span(device, each.next, each.end) for device, _, each in one_each.values()]
    try:
        for group in grouped(spans, link.provider.history_group):
            async for batch, through in read_spans(link.provider, group):
                for span in group:
                    _, entry, progress = one_each[span.device_id]
                    progress.next = max(span.start, through + TICK)
                    batch.cursor[entry] = json.encode(progress).decode()
                await store(ctx, link, run, batch, Origin.BACKFILL)
                if (ctx.now() - run.started_at).total_seconds() > RUN_SECONDS:
                    run.devices_pending -= len(group) * (through >= max(s.end for s in group))
                    return
            run.devices_pending -= len(group)
    except CapabilityNotSupported as error:  # this server keeps no history
        run.result, run.devices_pending = SyncResult.PARTIALLY_SUCCEEDED, 0
        run.error_code, run.error_message = error.code, str(error)


def _gaps(
    catalog: Catalog, cursor: dict[str, str], since: datetime | None, now: datetime
) -> Iterator[Gap]:
    stints = [(device, stint) for device, its in catalog.stints.items() for stint in its]
    if since:
        stints += [(device, Stint(key)) for device, key in catalog.always.items()]
    for device, stint in stints:
        if start := stint.start or since:
            entry = f"backfill:{stint.transporter_key}:{stint.start or ''}:{device}"
            progress = json.decode(cursor.get(entry, "null"), type=Progress | None)
            if progress is None or start < progress.since:
                progress = Progress(start, start, stint.end or now)
            if progress.next <= progress.end:
                yield Gap(device, entry, progress)
