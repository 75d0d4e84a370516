"""The pipeline: from a provider's reply to stored history."""

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import PAGE_LIMIT, Origin, PositionBatch, SyncRun
from fleetmux.core.context import Context
from fleetmux.providers.base import advance
from fleetmux.providers.lateness import FLOOR
from fleetmux.providers.records import Batch
from fleetmux.services.router.catalog import owned
from fleetmux.services.router.geocoders import geocoder_name
from fleetmux.services.router.links import Link
from fleetmux.services.router.read_ahead import read_ahead


async def sync_positions(ctx: Context, link: Link, run: SyncRun) -> None:
    """Fetch everything since the cursor, and store it batch by batch."""
    cursor = dict(await cursor_of(ctx, link))
    if since := link.operator.since:
        cursor[FLOOR] = since.isoformat()
    run.complete_through = run.started_at
    async with read_ahead(link.provider.poll(cursor, link.operator.poll_seconds)) as batches:
        async for batch in batches:
            await store(ctx, link, run, batch, Origin.LATE if batch.late else Origin.LIVE)
            run.complete_through = batch.behind_since or run.complete_through


async def ping(ctx: Context, link: Link, run: SyncRun) -> None:
    await link.provider.ping()


async def store(ctx: Context, link: Link, run: SyncRun, batch: Batch, origin: Origin) -> None:
    """Store a batch. Its cursor commits with its last fixes, so a failure skips nothing."""
    operator_key = link.operator.key
    shown = PositionBatch(operator_key, origin, *await owned(ctx, link, run, batch.snapshots))
    if shown.positions:
        await ctx.call(telemetry.save_snapshots, shown)

    fixes, keys = await owned(ctx, link, run, batch.positions)
    parts = [
        PositionBatch(operator_key, origin, fixes[part], keys[part])
        for part in (slice(at, at + PAGE_LIMIT) for at in range(0, len(keys) or 1, PAGE_LIMIT))
    ]
    parts[-1].rejected, parts[-1].cursor = batch.rejected, batch.cursor
    for part in parts:
        if part.positions or part.rejected or part.cursor:
            appended = await ctx.call(telemetry.append_positions, part)
            run.positions_read += len(part.positions)
            run.positions_accepted += appended.positions
            run.positions_rejected += appended.rejected
    advance(await cursor_of(ctx, link), batch.cursor)
    if origin is Origin.LIVE and geocoder_name(ctx.settings):
        link.to_geocode.update(
            zip(keys + shown.transporter_keys, fixes + shown.positions, strict=True)
        )


async def cursor_of(ctx: Context, link: Link) -> dict[str, str]:
    if link.cursor is None:
        stored = await ctx.call(telemetry.cursor, link.operator.key)
        link.cursor = link.cursor or stored
    return link.cursor
