"""Keeping the bookkeeping tables from growing without bound. History itself is never dropped."""

import asyncio
from datetime import timedelta

import structlog
from sqlalchemy import ColumnElement, Table, delete, or_, select, tuple_

from fleetmux.core.context import Context
from fleetmux.core.operation import background
from fleetmux.services.telemetry.tables import (
    change_heads,
    changes,
    last_runs,
    quarantine,
    sync_runs,
)

KEPT = timedelta(days=30)
ROWS_PER_STEP = 500
EVERY_SECONDS = 60


@background
async def keep_pruning(ctx: Context) -> None:
    while True:
        try:
            await prune(ctx)
        except Exception:
            structlog.get_logger().exception("Pruning failed")
        await asyncio.sleep(EVERY_SECONDS)


async def prune(ctx: Context) -> None:
    settings, now = ctx.runtime.settings, ctx.now()
    async with ctx.db.read() as db:
        heads = (await db.execute(select(change_heads))).all()
        accounts = (await db.scalars(select(last_runs.c.account_key).distinct())).all()
    for head in heads:
        its = changes.c.account_key == head.account_key
        oldest_kept = select(changes.c.number).where(
            its,
            changes.c.written_at >= now - timedelta(days=settings.change_log_days),
            or_(
                changes.c.bytes_written > head.bytes_written - settings.change_log_megabytes * 1e6,
                changes.c.number == head.number,
            ),
        )
        async with ctx.db.read() as db:
            first = await db.scalar(oldest_kept.order_by(changes.c.number).limit(1))
        await _delete(ctx, changes, its, changes.c.number < (first or head.number + 1))
    for key in accounts:
        await _delete(
            ctx, sync_runs, sync_runs.c.account_key == key, sync_runs.c.started_at < now - KEPT
        )
    await _delete(ctx, quarantine, quarantine.c.seen_at < now - KEPT)


async def _delete(ctx: Context, table: Table, *conditions: ColumnElement[bool]) -> None:
    """In small steps, so that no poll waits long for the database."""
    some = select(*table.primary_key).where(*conditions).limit(ROWS_PER_STEP)
    while True:
        async with ctx.db.write() as db:
            step = await db.execute(delete(table).where(tuple_(*table.primary_key).in_(some)))
        if step.rowcount < ROWS_PER_STEP:
            return
