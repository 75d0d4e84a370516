"""Sync runs: the record of each attempt to reach a provider."""

import asyncio
from functools import lru_cache
from typing import Any
from uuid import UUID

from msgspec.structs import asdict
from sqlalchemy import Executable, Select, func, insert, select
from sqlalchemy.exc import DBAPIError

from fleetmux.contracts import feeds, manager, telemetry
from fleetmux.contracts.feeds import ROWS_PER_CALL, NumberedRun, Stretch, SyncRuns
from fleetmux.contracts.telemetry import Activity, SyncResult, SyncRun
from fleetmux.core.context import Context
from fleetmux.core.database import Database
from fleetmux.core.operation import Scope, implements, query
from fleetmux.core.records import ListQuery, Page, all_of, page_of
from fleetmux.services.telemetry.tables import last_runs, sync_runs

FAILURES = SyncResult.FAILED, SyncResult.THROTTLED
PROGRESS = "complete_through", "devices_pending", "percent_done"
"""A failed run says nothing of these, and leaves them as they were."""
MILESTONES = [name for name in last_runs.c.keys() if name.startswith("last_")]  # noqa: SIM118


class RunsQuery(ListQuery):
    operator_id: UUID | None = None


class Unwritten:
    """Runs that end while others are being written share the next commit."""

    def __init__(self) -> None:
        self.rows: dict[object, dict[str, Any]] = {}
        self.writing = asyncio.Lock()


@implements(telemetry.record_sync_run)
async def record_sync_run(ctx: Context, run: SyncRun) -> bool:
    totals = {"fixes_stored": run.positions_accepted, "failed_runs": int(run.result in FAILURES)}
    row = dict.fromkeys(MILESTONES) | asdict(run) | _milestones(run) | totals
    row["account_key"] = await ctx.account_key()
    unwritten, ticket = ctx.state(Unwritten), object()
    unwritten.rows[ticket] = row
    try:
        async with unwritten.writing:
            if ticket in unwritten.rows:
                rows = dict(unwritten.rows)
                try:
                    await _write(ctx, list(rows.values()))
                except DBAPIError:  # it may be another run's fault, so this one goes alone
                    rows = {ticket: row}
                    await _write(ctx, [row])
                for each in rows:
                    unwritten.rows.pop(each, None)
    finally:
        unwritten.rows.pop(ticket, None)
    return True


async def _write(ctx: Context, rows: list[dict[str, Any]]) -> None:
    async with ctx.db.write() as db:
        await db.execute(insert(sync_runs), rows)
        await db.execute(_remembering(ctx.db), rows)


@lru_cache(1)
def _remembering(db: Database) -> Executable:
    remember = db.upsert(last_runs)
    old, new = last_runs.c, remember.excluded
    news: dict[str, Any] = {each.name: each for each in new if not old[each.name].primary_key}
    news |= {name: func.coalesce(new[name], old[name]) for name in (*PROGRESS, *MILESTONES)}
    news |= {name: old[name] + new[name] for name in ("fixes_stored", "failed_runs")}
    return remember.on_conflict_do_update(last_runs.primary_key, set_=news)


def _milestones(run: SyncRun) -> dict[str, Any]:
    if run.result in FAILURES:
        return {
            "last_failed_sync_at": run.finished_at,
            "last_failure_code": run.error_code,
            "last_failure_message": run.error_message,
        }
    reached = {
        "last_successful_sync_at": run.activity is not Activity.PING,
        "last_device_sync_at": run.devices_seen,
        "last_position_sync_at": run.positions_read,
    }
    return {name: run.finished_at for name, has in reached.items() if has}


@query("operatorSyncRuns", needs="OperatorSyncRuns/Read", scope=Scope.IN_HANDLER)
async def operator_sync_runs(ctx: Context, asked: RunsQuery) -> Page[SyncRun]:
    """The newest first. A search is of the correlation id and the error."""
    runs = (await runs_of(ctx, asked.operator_id)).where(sync_runs.c.activity != Activity.PING)
    return await newest_first(ctx, SyncRun, runs, asked)


@implements(feeds.sync_runs)
async def sync_runs_feed(ctx: Context, asked: Stretch) -> SyncRuns:
    id, at, activity = sync_runs.c["id", "started_at", "activity"]
    runs = (await runs_of(ctx, None)).where(activity != Activity.PING)
    runs = runs.where(at >= asked.start, at < asked.end, (at > asked.start) | (id > asked.after))
    if asked.about:
        runs = runs.where(sync_runs.c.operator_id.in_(asked.about))
    async with ctx.db.read() as db:
        return SyncRuns(await all_of(db, NumberedRun, runs.order_by(at, id).limit(ROWS_PER_CALL)))


async def runs_of(ctx: Context, operator_id: UUID | None) -> Select[Any]:
    runs = select(sync_runs).filter_by(account_key=await ctx.account_key())
    if operator_id is None:
        return runs
    await ctx.system.call(manager.operator, operator_id)
    return runs.filter_by(operator_id=operator_id)


async def newest_first(ctx: Context, shape: Any, runs: Select[Any], asked: ListQuery) -> Page[Any]:
    runs = runs.order_by(sync_runs.c.started_at.desc(), sync_runs.c.id.desc())
    searched = sync_runs.c["correlation_id", "error_code", "error_message"]
    return await page_of(ctx, shape, runs, asked, *searched)
