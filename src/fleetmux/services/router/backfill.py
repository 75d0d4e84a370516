"""Reading each device's past, from the operator's `since` to where following took over."""

from datetime import datetime

from msgspec import Struct, json

from fleetmux.contracts.telemetry import Origin, SyncRun
from fleetmux.core.context import Context
from fleetmux.providers.stretches import TICK, Span, grouped, read_spans
from fleetmux.services.router.catalog import transporter_keys
from fleetmux.services.router.links import Link
from fleetmux.services.router.sync import cursor_of, store

ENTRY = "backfill:"
RUN_SECONDS = 5
"""A run ends after about this long, which is how often progress is reported."""


class Progress(Struct, array_like=True):
    since: datetime
    next: datetime
    end: datetime


async def pending_spans(ctx: Context, link: Link, run: SyncRun) -> list[Span]:
    since, now = link.operator.since, ctx.now()
    if since is None:
        return []
    cursor, spans = await cursor_of(ctx, link), []
    for device in await transporter_keys(ctx, link, run, frozenset()):
        saved = cursor.get(ENTRY + device)
        progress = json.decode(saved, type=Progress) if saved else None
        if progress is None or since < progress.since:
            spans.append(Span(device, since, now))
        elif progress.next <= progress.end:
            spans.append(Span(device, progress.next, progress.end))
    return spans


async def backfill(ctx: Context, link: Link, run: SyncRun) -> None:
    """Carry the backfill on for a few seconds. Following must have begun, or a gap would stay."""
    spans = await pending_spans(ctx, link, run)
    run.devices_pending = len(spans)
    for group in grouped(spans, link.provider.history_group):
        async for batch, through in read_spans(link.provider, group):
            for device, start, end in group:
                progress = Progress(link.operator.since or start, max(start, through + TICK), end)
                batch.cursor[ENTRY + device] = json.encode(progress).decode()
            await store(ctx, link, run, batch, Origin.BACKFILL)
            if (ctx.now() - run.started_at).total_seconds() > RUN_SECONDS:
                return
        run.devices_pending -= len(group)
