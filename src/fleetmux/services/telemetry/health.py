"""Operators' health. Each ping, device sync and poll is a check of it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta
from sqlalchemy import Row, case, func, select

from fleetmux.contracts import feeds, manager, telemetry
from fleetmux.contracts.feeds import HealthTotals, Window
from fleetmux.contracts.telemetry import Activity, Health, OperatorHealth, Problem
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, implements, query
from fleetmux.core.records import Page
from fleetmux.services.telemetry.runs import FAILURES, RunsQuery, newest_first, runs_of
from fleetmux.services.telemetry.tables import last_runs, quarantine, sync_runs

IS_CHECK = sync_runs.c.activity != Activity.BACKFILL


class HealthCheckVm(Record):
    operator_id: UUID
    check_type: Activity
    status: Health
    latency_ms: int
    started_at: datetime
    finished_at: datetime
    error_code: str | None
    error_message: str | None
    correlation_id: str | None
    runs: int


class HealthSummaryQuery(Record):
    operator_id: UUID
    hours: Annotated[int, Meta(ge=1, le=720)] = 24


class HealthSummaryVm(Record):
    checks: int
    healthy: int
    degraded: int
    offline: int
    average_latency_ms: float | None
    uptime_percent: float


@implements(telemetry.operator_healths)
async def operator_healths(ctx: Context, _: None) -> list[OperatorHealth]:
    return await _healths(ctx)


@query("operatorHealth", needs="OperatorHealth/Read", scope=Scope.IN_HANDLER)
async def operator_health(ctx: Context, id: UUID) -> OperatorHealth:
    operator = await ctx.system.call(manager.operator, id)
    [health] = await _healths(ctx, operator_key=operator.key) or [OperatorHealth(id)]
    if not operator.enabled:
        health.status = Health.DISABLED
    return health


@query("operatorHealthHistory", needs="OperatorHealth/Read", scope=Scope.IN_HANDLER)
async def health_history(ctx: Context, asked: RunsQuery) -> Page[HealthCheckVm]:
    """The newest first."""
    named = sync_runs.c.activity.label("check_type"), sync_runs.c.health.label("status")
    checks = (await runs_of(ctx, asked.operator_id)).where(IS_CHECK).add_columns(*named)
    return await newest_first(ctx, HealthCheckVm, checks, asked)


@query("operatorHealthSummary", needs="OperatorHealth/Read", scope=Scope.IN_HANDLER)
async def health_summary(ctx: Context, asked: HealthSummaryQuery) -> HealthSummaryVm:
    health, runs, latency_ms, started_at = sync_runs.c["health", "runs", "latency_ms", "started_at"]
    checks = await runs_of(ctx, asked.operator_id)
    checks = checks.where(IS_CHECK, started_at >= ctx.now() - timedelta(hours=asked.hours))
    totals = checks.with_only_columns(health, func.sum(runs), func.sum(runs * latency_ms))
    async with ctx.db.read() as db:
        rows = (await db.execute(totals.group_by(health))).all()
    counts = defaultdict(int, {status: count for status, count, _ in rows})
    total = sum(counts.values())
    return HealthSummaryVm(
        total,
        counts[Health.HEALTHY],
        counts[Health.DEGRADED],
        counts[Health.OFFLINE],
        round(sum(latency for *_, latency in rows) / total, 1) if total else None,
        round(100 * counts[Health.HEALTHY] / (total or 1), 2),
    )


async def _healths(ctx: Context, **only: int) -> list[OperatorHealth]:
    only["account_key"] = await ctx.account_key()
    runs = select(last_runs).filter_by(**only).order_by(last_runs.c.finished_at.desc())
    counts = select(quarantine.c.operator_key, func.count()).filter_by(**only)
    by_operator = defaultdict(list)
    async with ctx.db.read() as db:
        for run in await db.execute(runs):
            by_operator[run.operator_key].append(run)
        quarantined = dict((await db.execute(counts.group_by(quarantine.c.operator_key))).all())
    return [_health(runs, quarantined.get(key, 0)) for key, runs in by_operator.items()]


def _health(runs: Sequence[Row[Any]], quarantined: int) -> OperatorHealth:
    """From the last run of each activity, the newest first."""
    health = OperatorHealth(runs[0].operator_id, quarantined=quarantined)
    if check := next((run for run in runs if run.activity != Activity.BACKFILL), None):
        health.status, health.latency_ms = Health(check.health), check.latency_ms
        health.checked_at = check.finished_at
    if failures := [run for run in runs if run.last_failed_sync_at]:
        last = max(failures, key=lambda run: run.last_failed_sync_at)
        for name in ("last_failed_sync_at", "last_failure_code", "last_failure_message"):
            setattr(health, name, getattr(last, name))
    for name in (
        "last_successful_sync_at",
        "last_device_sync_at",
        "last_position_sync_at",
        "complete_through",
    ):
        setattr(health, name, max(filter(None, (getattr(run, name) for run in runs)), default=None))
    health.backfill_pending = sum(run.devices_pending or 0 for run in runs)
    health.backfill_percent = next((run.percent_done for run in runs if run.devices_pending), None)
    health.fixes_stored = sum(run.fixes_stored for run in runs)
    health.failed_runs = sum(run.failed_runs for run in runs)
    health.problems = [
        Problem(Activity(run.activity), Health(run.health), run.error_code, run.error_message)
        for run in runs
        if run.result in FAILURES
    ]
    return health


@implements(feeds.health)
async def health_feed(ctx: Context, asked: Window) -> list[HealthTotals]:
    id, operator_id, runs, at = sync_runs.c["id", "operator_id", "runs", "started_at"]
    is_healthy = sync_runs.c.health == Health.HEALTHY
    checks = (await runs_of(ctx, None)).where(IS_CHECK, at >= asked.start, at < asked.end)
    totals = checks.group_by(operator_id).with_only_columns(
        func.sum(runs).label("checks"),
        func.sum(case((is_healthy, runs), else_=0)).label("healthy"),
        func.sum(runs * sync_runs.c.latency_ms).label("latency_ms"),
        func.max(id).label("newest"),
        func.max(case((~is_healthy, id))).label("failed"),
    ).subquery()  # fmt: skip
    newest, failed = sync_runs.alias(), sync_runs.alias()
    rows = select(totals, *newest.c["operator_id", "health", "finished_at"], failed.c.error_message)
    rows = rows.join_from(totals, newest, newest.c.id == totals.c.newest)
    rows = rows.outerjoin(failed, failed.c.id == totals.c.failed)
    async with ctx.db.read() as db:
        return [
            HealthTotals(
                it.operator_id, it.checks, it.healthy, round(it.latency_ms / it.checks, 1),
                Health(it.health), it.finished_at, it.error_message,
            )
            for it in await db.execute(rows)
        ]  # fmt: skip
