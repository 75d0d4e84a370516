"""Sync runs, and the health that follows from them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any
from uuid import uuid4

from msgspec import Meta, convert
from msgspec.structs import asdict
from sqlalchemy import Row, func, insert, select

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import (
    INVALID_POSITION,
    Activity,
    Health,
    OperatorHealth,
    SyncResult,
    SyncRun,
)
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, implements, query
from fleetmux.services.telemetry.tables import last_runs, quarantine, sync_runs

PROGRESS = ("complete_through", "devices_pending")
"""A failed run says nothing of these, and leaves them as they were."""


@implements(telemetry.record_sync_run)
async def record_sync_run(ctx: Context, run: SyncRun) -> bool:
    row = asdict(run) | {"id": uuid4(), "account_key": await ctx.account_key()}
    last = {column.name: row[column.name] for column in last_runs.c}
    news = {
        name: value for name, value in last.items() if name not in PROGRESS or value is not None
    }
    remember = ctx.db.upsert(last_runs).values(last)
    async with ctx.db.write() as db:
        await db.execute(insert(sync_runs), row)
        await db.execute(remember.on_conflict_do_update(last_runs.primary_key, set_=news))
    return True


class RunsRequest(Record):
    operator_key: int | None = None
    take: Annotated[int, Meta(ge=1, le=500)] = 50


@query("operatorSyncRuns", needs="OperatorSyncRuns/Read", scope=Scope.IN_HANDLER)
async def operator_sync_runs(ctx: Context, request: RunsRequest) -> list[SyncRun]:
    """The newest first."""
    runs = select(sync_runs).filter_by(account_key=await ctx.account_key())
    if request.operator_key is not None:
        runs = runs.filter_by(operator_key=request.operator_key)
    async with ctx.db.read() as db:
        rows = await db.execute(runs.order_by(sync_runs.c.started_at.desc()).limit(request.take))
        return convert(rows.all(), list[SyncRun], from_attributes=True)


@implements(telemetry.operator_healths)
async def operator_healths(ctx: Context, _: None) -> list[OperatorHealth]:
    account_key = await ctx.account_key()
    by_operator = defaultdict(list)
    async with ctx.db.read() as db:
        runs = select(last_runs).filter_by(account_key=account_key)
        for run in await db.execute(runs.order_by(last_runs.c.finished_at.desc())):
            by_operator[run.operator_key].append(run)
        counts = select(quarantine.c.operator_key, func.count()).filter_by(account_key=account_key)
        quarantined = dict((await db.execute(counts.group_by(quarantine.c.operator_key))).all())
    return [_health(runs, quarantined.get(key, 0)) for key, runs in by_operator.items()]


def _health(runs: Sequence[Row[Any]], quarantined: int) -> OperatorHealth:
    """Offline while polling fails; degraded while only something else does."""
    newest = runs[0]
    health = OperatorHealth(newest.operator_key, Health.HEALTHY, checked_at=newest.finished_at)
    health.quarantined = quarantined
    for run in reversed(runs):
        is_poll = run.activity == Activity.POSITION_SYNC
        health.complete_through = run.complete_through or health.complete_through
        health.backfill_pending += run.devices_pending or 0
        failed = run.result in (SyncResult.FAILED, SyncResult.THROTTLED)
        if failed and health.status is not Health.OFFLINE:
            answered = run.result == SyncResult.THROTTLED or run.error_code == INVALID_POSITION
            health.status = Health.OFFLINE if is_poll and not answered else Health.DEGRADED
            health.error_code, health.error_message = run.error_code, run.error_message
    return health
