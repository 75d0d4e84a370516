"""Dropping what is no longer to be kept."""

from collections import defaultdict
from datetime import datetime, timedelta
from operator import itemgetter

from sqlalchemy import ColumnElement, delete, func, insert, or_, select, update

from fleetmux.contracts import manager
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import POSITION_HISTORY
from fleetmux.contracts.telemetry import SyncResult
from fleetmux.core.context import Context
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.providers.stretches import chunks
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
FIXES_PER_STEP, OPERATORS_PER_STEP = 10_000, 20
SINGLE = ~sync_runs.c.rolled_up & (sync_runs.c.result == SyncResult.SUCCEEDED)
KIND = "account_key", "operator_key", "operator_id", "activity", "trigger_type", "result", "health"
NEWEST = "id", "finished_at", "complete_through", "percent_done"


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
    its, today = pruned_changes.c.account_key == account_key, ctx.now().toordinal()
    day, earliest_at = pruned_changes.c["day", "earliest_at"]
    dropped = select(func.min(changes.c.earliest_at)).filter_by(account_key=account_key)
    async with ctx.db.read() as db:
        if (earliest := await db.scalar(dropped.where(changes.c.number <= through))) is None:
            return
        so_far = await db.scalar(select(earliest_at).where(its, day == today))
        old = select(func.max(day), func.min(earliest_at)).where(its, day < today - KEPT.days)
        last_old_day, earliest_of_old = (await db.execute(old)).one()
    news = {"through": through, "earliest_at": min(earliest, so_far or earliest)}
    put = ctx.db.upsert(pruned_changes).values(account_key=account_key, day=today, **news)
    async with ctx.db.write() as db:
        await db.execute(put.on_conflict_do_update(pruned_changes.primary_key, set_=news))
        if last_old_day:  # which stands for all before it
            last = update(pruned_changes).where(its, day == last_old_day)
            await db.execute(last.values(earliest_at=earliest_of_old))
            await db.execute(delete(pruned_changes).where(its, day < last_old_day))


@every(3600)
async def prune_runs(ctx: Context) -> None:
    """After a day, an hour's successful runs of each kind become one record."""
    now = ctx.now()
    account_key, operator_id, at = sync_runs.c["account_key", "operator_id", "started_at"]
    await delete_in_steps(ctx, quarantine, quarantine.c.seen_at < now - KEPT)
    async with ctx.db.read() as db:
        accounts = (await db.scalars(select(last_runs.c.account_key).distinct())).all()
    for key in accounts:
        await delete_in_steps(ctx, sync_runs, account_key == key, at < now - KEPT)
        due = select(operator_id, func.min(at)).where(SINGLE, at < _hour_of(now - DAY))
        async with ctx.db.read() as db:
            oldest = (await db.execute(due.filter_by(account_key=key).group_by(operator_id))).all()
        for some in chunks(sorted(oldest, key=itemgetter(1)), OPERATORS_PER_STEP):
            theirs, hour = operator_id.in_([id for id, _ in some]), _hour_of(some[0][1])
            while hour < _hour_of(now - DAY):
                await _roll_up(ctx, theirs, SINGLE, at >= hour, at < (hour := hour + HOUR))


def _hour_of(time: datetime) -> datetime:
    return time.replace(minute=0, second=0, microsecond=0)


async def _roll_up(ctx: Context, *conditions: ColumnElement[bool]) -> None:
    """Each keeps the id of its newest run, and so its place among the others."""
    it = sync_runs.c
    alike = it[KIND]
    totals = select(
        *alike,
        *(func.sum(it[name]).label(name) for name in COUNTS),
        *(func.min(it[name]).label(name) for name in ("started_at", "devices_pending")),
        *(func.max(it[name]).label(name) for name in NEWEST),
        (func.sum(it.latency_ms) // func.count()).label("latency_ms"),
    )
    async with ctx.db.write() as db:
        found = await db.execute(totals.where(*conditions).group_by(*alike))
        if rows := [row._asdict() for row in found]:
            await db.execute(delete(sync_runs).where(*conditions))
            await db.execute(insert(sync_runs).values(rolled_up=True), rows)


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
