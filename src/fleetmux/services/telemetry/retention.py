"""Dropping what is no longer to be kept."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from sqlalchemy import Row, delete, func, insert, or_, select, update

from fleetmux.contracts import manager
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import POSITION_HISTORY
from fleetmux.contracts.telemetry import SyncResult
from fleetmux.core.context import Context
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.services.telemetry.tables import (
    COUNTS,
    SLICE_MICROSECONDS,
    change_heads,
    changes,
    history,
    last_runs,
    pruned_changes,
    quarantine,
    sync_runs,
)
from fleetmux.tracks.fixes import microseconds

KEPT = timedelta(days=30)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
FIXES_PER_STEP = 10_000


@every(300)
async def prune_change_log(ctx: Context) -> None:
    """Nor does it outlast an account's history, for which it would stand in."""
    ages = {
        account.key: min(
            ctx.settings.change_log_days * DAY,
            (account.retention_days or 100_000) * DAY
            if POSITION_HISTORY in account.features
            else HOUR,
        )
        for account in await ctx.call(manager.accounts_to_sync, None)
    }
    most_bytes = ctx.settings.change_log_megabytes * 1e6
    async with ctx.db.read() as db:
        heads = (await db.execute(select(change_heads))).all()
    for head in heads:
        its = changes.c.account_key == head.account_key
        since = ctx.now() - ages.get(head.account_key, HOUR)
        fits = changes.c.bytes_written > head.bytes_written - most_bytes
        kept = select(changes.c.number).where(
            its, changes.c.written_at >= since, fits | (changes.c.number == head.number)
        )
        async with ctx.db.read() as db:
            first = await db.scalar(kept.order_by(changes.c.number).limit(1))
        through = first - 1 if first else head.number
        await _note_pruning(ctx, head.account_key, through)
        await delete_in_steps(ctx, changes, its, changes.c.number <= through)


async def _note_pruning(ctx: Context, account_key: int, through: int) -> None:
    today = {"account_key": account_key, "day": ctx.now().toordinal()}
    dropped = select(func.min(changes.c.earliest_at)).filter_by(account_key=account_key)
    async with ctx.db.read() as db:
        if (earliest := await db.scalar(dropped.where(changes.c.number <= through))) is None:
            return
        so_far = await db.scalar(select(pruned_changes.c.earliest_at).filter_by(**today))
    news = {"through": through, "earliest_at": min(earliest, so_far or earliest)}
    put = ctx.db.upsert(pruned_changes).values(**today, **news)
    async with ctx.db.write() as db:
        await db.execute(put.on_conflict_do_update(pruned_changes.primary_key, set_=news))


@every(3600)
async def prune_runs(ctx: Context) -> None:
    """After a day, an hour's successful runs of each kind become one record."""
    now, started_at = ctx.now(), sync_runs.c.started_at
    await delete_in_steps(ctx, quarantine, quarantine.c.seen_at < now - KEPT)
    async with ctx.db.read() as db:
        operators = (await db.scalars(select(last_runs.c.operator_id).distinct())).all()
    for operator_id in operators:
        its = sync_runs.c.operator_id == operator_id
        await delete_in_steps(ctx, sync_runs, its, started_at < now - KEPT)
        single = its & ~sync_runs.c.rolled_up & (sync_runs.c.result == SyncResult.SUCCEEDED)
        oldest = select(func.min(started_at)).where(single, started_at < now - DAY - HOUR)
        while True:
            async with ctx.db.write() as db:
                if (first := await db.scalar(oldest)) is None:
                    break
                hour_end = first.replace(minute=0, second=0, microsecond=0) + HOUR
                kinds = defaultdict(list)
                take = delete(sync_runs).where(single, started_at < hour_end).returning(sync_runs)
                for run in await db.execute(take):
                    kinds[run.activity, run.trigger_type].append(run)
                for runs in kinds.values():
                    await db.execute(insert(sync_runs), _rolled_up(runs))


def _rolled_up(runs: list[Row[Any]]) -> dict[str, Any]:
    return {
        **max(runs, key=lambda run: run.finished_at)._asdict(),
        **{name: sum(getattr(run, name) for run in runs) for name in COUNTS},
        "started_at": min(run.started_at for run in runs),
        "latency_ms": sum(run.latency_ms for run in runs) // len(runs),
        "correlation_id": None,
        "rolled_up": True,
    }


@every(86_400)
async def purge_history(ctx: Context) -> None:
    """An account without the history feature keeps the day that late fixes need."""
    accounts_by_cutoff, now = defaultdict(list), ctx.now()
    for account in await ctx.call(manager.accounts_to_sync, None):
        if days := account.retention_days if POSITION_HISTORY in account.features else 1:
            accounts_by_cutoff[microseconds(now - days * DAY)].append(account.key)
    if not accounts_by_cutoff:
        return
    async with ctx.db.write() as db:
        for cutoff, keys in accounts_by_cutoff.items():
            theirs = change_heads.c.account_key.in_(keys) & (change_heads.c.kept_from < cutoff)
            await db.execute(update(change_heads).where(theirs).values(kept_from=cutoff))
    # One walk along the table's key, past the fixes of accounts that keep theirs.
    slice_, account_key, at = history.c["slice", "account_key", "at"]
    expired = or_(*(account_key.in_(keys) & (at < t) for t, keys in accounts_by_cutoff.items()))
    first, last = 0, max(accounts_by_cutoff) // SLICE_MICROSECONDS
    while first <= last:
        ahead = select(slice_).where(slice_ >= first).order_by(slice_).offset(FIXES_PER_STEP)
        async with ctx.db.write() as db:
            end = await db.scalar(ahead.limit(1)) or last
            await db.execute(delete(history).where(slice_.between(first, end), expired))
        first = end + 1
