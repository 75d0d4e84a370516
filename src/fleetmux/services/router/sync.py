"""The pipeline: from a provider's reply to stored history."""

from datetime import datetime
from functools import partial

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import Severity
from fleetmux.contracts.telemetry import PAGE_LIMIT, CursorClaim, Origin, PositionBatch, SyncRun
from fleetmux.core.context import Context
from fleetmux.providers.base import advance
from fleetmux.providers.lateness import FLOOR
from fleetmux.providers.records import Batch
from fleetmux.services.router.catalog import device_of, know_devices, owned
from fleetmux.services.router.geocoders import geocoder_name
from fleetmux.services.router.links import Link
from fleetmux.services.router.read_ahead import read_ahead
from fleetmux.services.router.runs import operator_alert


async def sync_positions(ctx: Context, link: Link, run: SyncRun, epoch: int = 0) -> None:
    """Fetch everything since the cursor, and store it batch by batch."""
    cursor = dict(await cursor_of(ctx, link, epoch))
    if since := link.operator.since:
        cursor[FLOOR] = since.isoformat()
    run.complete_through = run.started_at
    async with read_ahead(link.provider.poll(cursor, link.operator.poll_seconds)) as batches:
        async for batch in batches:
            if batch.gap:
                await report_gap(ctx, link, *batch.gap, "The provider keeps no history")
            await store(ctx, link, run, batch, Origin.LATE if batch.late else Origin.LIVE)
            run.complete_through = batch.behind_since or run.complete_through


async def ping(ctx: Context, link: Link, run: SyncRun) -> None:
    await link.provider.ping()


async def store(ctx: Context, link: Link, run: SyncRun, batch: Batch, origin: Origin) -> int:
    """Store a batch, and count its spikes.

    Its cursor commits with its last fixes, so a failure skips nothing.
    """
    if not (batch.positions or batch.snapshots or batch.rejected or batch.cursor):
        return 0
    reporting = {*map(device_of, batch.positions), *map(device_of, batch.snapshots)}
    catalog = await know_devices(ctx, link, run, reporting)
    of = partial(
        PositionBatch, link.operator.key, origin, epoch=link.epoch, top_speeds=catalog.top_speeds
    )
    shown, (fixes, keys) = of(*owned(catalog, batch.snapshots)), owned(catalog, batch.positions)
    if shown.positions:
        await ctx.call(telemetry.save_snapshots, shown)
    starts = range(0, len(keys) or 1, PAGE_LIMIT)
    parts = [of(fixes[at : at + PAGE_LIMIT], keys[at : at + PAGE_LIMIT]) for at in starts]
    parts[-1].rejected, parts[-1].cursor = batch.rejected, batch.cursor
    spikes = 0
    for part in parts:
        if part.positions or part.rejected or part.cursor:
            appended = await ctx.call(telemetry.append_positions, part)
            run.positions_read += len(part.positions)
            run.positions_accepted += appended.positions
            run.positions_rejected += appended.rejected
            spikes += appended.spikes
    if link.cursor is not None:
        advance(link.cursor, batch.cursor)
    if origin is Origin.LIVE and link.source and geocoder_name(ctx.settings):
        link.to_geocode.update(
            zip(keys + shown.transporter_keys, fixes + shown.positions, strict=True)
        )
    return spikes


async def report_gap(ctx: Context, link: Link, start: datetime, end: datetime, cause: str) -> None:
    """The fixes of this period cannot be read."""
    when, details = f":{start.isoformat()}", {"from": start, "to": end, "errorMessage": cause}
    alert = operator_alert(manager.HISTORY_GAP, Severity.WARNING, link.operator, when, details)
    await ctx.call(manager.record_alert, alert)


async def cursor_of(ctx: Context, link: Link, epoch: int) -> dict[str, str]:
    """Under a new lease it is read again: another worker may have moved it meanwhile."""
    if link.cursor is None or link.epoch != epoch:
        stored = await ctx.call(telemetry.take_cursor, CursorClaim(link.operator.key, epoch))
        if link.cursor is None or link.epoch != epoch:
            link.cursor, link.epoch = stored, epoch
    return link.cursor
