"""Storing a batch. All of it commits or none, so fetching it again is always safe."""

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import Appended, PositionBatch
from fleetmux.core.bulk import Columns
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.changes import REVISED, log_change
from fleetmux.services.telemetry.cursors import fence, move_cursor
from fleetmux.services.telemetry.judging import Identity, Judge, Verdicts
from fleetmux.services.telemetry.quarantine import release, set_aside
from fleetmux.services.telemetry.rows import identities, only, to_columns
from fleetmux.services.telemetry.storing import LATEST_FROM_SNAPSHOT, Store
from fleetmux.tracks.fixes import microseconds
from fleetmux.tracks.position import Position


@implements(telemetry.append_positions)
async def append_positions(ctx: Context, batch: PositionBatch) -> Appended:
    account_key = await ctx.account_key()
    owner = {"account_key": account_key, "operator_key": batch.operator_key}
    fixes = to_columns(batch) if batch.positions else None
    news, verdicts = list[Columns](), Verdicts()
    async with ctx.db.write() as db:
        await fence(db, owner, batch.epoch)
        store, judge = Store(db, owner, batch.origin), Judge(ctx, db, account_key, batch.top_speeds)
        if added := fixes and await store.add_polled(fixes, judge.leads(fixes)):
            verdicts = await judge.of_fixes(added)
            news = await _carry_out(db, store, batch, added, verdicts)
        rejected = await set_aside(ctx, db, owner, batch.rejected, _among(batch, verdicts.spikes))
        await move_cursor(db, owner, batch.cursor)
        for each in news:
            await store.put_latest(each)
        for each in news:  # last, since the account's other writers wait from here to the commit
            await log_change(ctx, db, account_key, batch.origin, each)
        if store.revised:
            keys, times = zip(*sorted(store.revised), strict=True)
            await log_change(ctx, db, account_key, REVISED, {"transporter_key": keys, "at": times})
        if news:
            await ctx.db.signals.send_on_commit(db, str(account_key))
    if news:
        ctx.db.signals.wake(str(account_key))
    return Appended(sum(len(each["at"]) for each in news), rejected, len(verdicts.spikes))


@implements(telemetry.save_snapshots)
async def save_snapshots(ctx: Context, batch: PositionBatch) -> bool:
    if not batch.positions:
        return False
    owner = {"account_key": await ctx.account_key(), "operator_key": batch.operator_key}
    snapshots = dict(to_columns(batch))
    snapshots["is_snapshot"] = [True] * len(snapshots["at"])
    async with ctx.db.write() as db:
        fit = await Judge(ctx, db, owner["account_key"], batch.top_speeds).of_snapshots(snapshots)
        await Store(db, owner, batch.origin).put_latest(only(snapshots, fit), LATEST_FROM_SNAPSHOT)
    return True


async def _carry_out(
    db: AsyncConnection, store: Store, batch: PositionBatch, added: Columns, verdicts: Verdicts
) -> list[Columns]:
    """Take spikes out of history, and put cleared fixes in. Return all that is new there."""
    freed = None
    if cleared := sorted(verdicts.cleared):
        await release(db, cleared)
        fixes, keys = [verdicts.cleared[each] for each in cleared], [key for key, _ in cleared]
        freed = await store.add(to_columns(replace(batch, positions=fixes, transporter_keys=keys)))
    if spikes := verdicts.spikes:
        await store.remove(spikes)
        added = only(added, [identity not in spikes for identity in identities(added)])
    return [each for each in (freed, added) if each and each["at"]]


def _among(batch: PositionBatch, wanted: set[Identity]) -> dict[Identity, Position]:
    pairs = zip(batch.transporter_keys, batch.positions, strict=True) if wanted else ()
    return {it: fix for key, fix in pairs if (it := (key, microseconds(fix.at))) in wanted}
