"""Storing a batch. All of it commits or none, so fetching it again is always safe."""

from msgspec.structs import replace
from sqlalchemy import Table, bindparam, delete
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import Appended, Origin, PositionBatch
from fleetmux.core.bulk import BulkInsert, Columns
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.changes import REVISED, log_change
from fleetmux.services.telemetry.cursors import fence, move_cursor
from fleetmux.services.telemetry.judging import Identity, Judge, Verdicts
from fleetmux.services.telemetry.quarantine import release, set_aside
from fleetmux.services.telemetry.rows import last_of_each, only, to_columns
from fleetmux.services.telemetry.tables import SLICE_MICROSECONDS, history, latest
from fleetmux.tracks.fixes import microseconds
from fleetmux.tracks.position import Position

FEW = 8
READINGS = [column.name for column in history.c if column.nullable]


def _replace_older(comparison: str) -> str:
    updates = ", ".join(f"{each.name} = excluded.{each.name}" for each in list(latest.c)[1:])
    return (
        f"ON CONFLICT (transporter_key) DO UPDATE SET {updates}"
        f" WHERE excluded.at {comparison} {latest.name}.at"
        f" AND excluded.account_key = {latest.name}.account_key"
    )


def _update_readings(table: Table) -> str:
    """A repeat from the same device brings its readings up to date, and blanks none."""
    old = table.name
    names = [name for name in READINGS if name != "received_at"]
    updates = ", ".join(f"{name} = coalesce(excluded.{name}, {old}.{name})" for name in names)
    differs = " OR ".join(
        f"coalesce(excluded.{name} <> {old}.{name}, excluded.{name} IS NOT NULL)" for name in names
    )
    same_fix = " AND ".join(
        f"excluded.{name} = {old}.{name}"
        for name in ("at", "account_key", "operator_key", "device_id")
    )
    key = ", ".join(table.primary_key.columns.keys())
    return f"ON CONFLICT ({key}) DO UPDATE SET {updates} WHERE {same_fix} AND ({differs})"


UPDATE_HISTORY, UPDATE_LATEST = _update_readings(history), _update_readings(latest)
# A fix replaces the snapshot of the same instant that stood in for it; a snapshot never does.
LATEST_FROM_FIX, LATEST_FROM_SNAPSHOT = _replace_older(">="), _replace_older(">")


@implements(telemetry.append_positions)
async def append_positions(ctx: Context, batch: PositionBatch) -> Appended:
    account_key = await ctx.account_key()
    owner = {"account_key": account_key, "operator_key": batch.operator_key}
    fixes = to_columns(batch) if batch.positions else None
    news, verdicts, revised = list[Columns](), Verdicts(), list[Identity]()
    async with ctx.db.write() as db:
        await fence(db, owner, batch.epoch)
        judge = Judge(ctx, db, account_key, batch.top_speeds)
        if added := fixes and await _store_fixes(db, owner, fixes, batch.origin, judge, revised):
            verdicts = await judge.of_fixes(added)
            news = await _carry_out(db, owner, batch, added, verdicts)
        rejected = await set_aside(ctx, db, owner, batch.rejected, _among(batch, verdicts.spikes))
        await move_cursor(db, owner, batch.cursor)
        for each in news:
            await _store_latest(db, owner, each, LATEST_FROM_FIX)
        for each in news:  # last, since the account's other writers wait from here to the commit
            await log_change(ctx, db, account_key, batch.origin, each)
        if revised:
            columns = zip(
                ("transporter_key", "at"), zip(*sorted(revised), strict=True), strict=True
            )
            await log_change(ctx, db, account_key, REVISED, dict(columns))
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
    snapshots = to_columns(batch) | {"is_snapshot": [True] * len(batch.positions)}
    async with ctx.db.write() as db:
        fit = await Judge(ctx, db, owner["account_key"], batch.top_speeds).of_snapshots(snapshots)
        await _store_latest(db, owner, only(snapshots, fit), LATEST_FROM_SNAPSHOT)
    return True


async def _store_fixes(
    db: AsyncConnection,
    owner: dict[str, int],
    fixes: Columns,
    origin: Origin,
    judge: Judge,
    revised: list[Identity],
) -> Columns | None:
    """As `_store_history`. Most are plain repeats or follow on, and each kind takes one pass."""
    # Two devices on one transporter can report the same instant.
    fixes = last_of_each(fixes, _identities(fixes))
    leads = judge.leads(fixes)
    is_behind = [lead is not None and lead <= 0 for lead in leads]
    if any(is_behind) and await _are_stored(db, owner, only(fixes, is_behind)):
        if all(is_behind):
            return None
        fixes, is_behind = only(fixes, [not each for each in is_behind]), []
    follow_on = None not in leads and not any(is_behind)
    if follow_on and await _into_history(db, owner, fixes, "").copy():
        return fixes
    return await _store_history(db, owner, fixes, origin, revised)


async def _are_stored(db: AsyncConnection, owner: dict[str, int], fixes: Columns) -> bool:
    """Whether storing them would change nothing."""
    async with db.begin_nested() as attempt:
        if changes := await _into_history(db, owner, fixes, UPDATE_HISTORY).run():
            await attempt.rollback()
    return not changes


async def _store_history(
    db: AsyncConnection,
    owner: dict[str, int],
    fixes: Columns,
    origin: Origin,
    revised: list[Identity],
) -> Columns | None:
    """Return the fixes that were new. Changed ones with the ignition off join `revised`."""
    is_new = await _add_to_history(db, owner, fixes)
    if not all(is_new) and origin is not Origin.IMPORT:  # a file is not the device speaking again
        repeats = only(fixes, [not each for each in is_new])
        update = _into_history(db, owner, repeats, UPDATE_HISTORY)
        if changed := await update.returning("transporter_key", "at", "ignition"):
            await _store_latest(db, owner, repeats, UPDATE_LATEST)
            revised += [(key, at) for key, at, ignition in changed if ignition == 0]
    return only(fixes, is_new) if any(is_new) else None


async def _carry_out(
    db: AsyncConnection,
    owner: dict[str, int],
    batch: PositionBatch,
    added: Columns,
    verdicts: Verdicts,
) -> list[Columns]:
    """Take spikes out of history, and put cleared fixes in. Return all that is new there."""
    news = []
    if cleared := sorted(verdicts.cleared):
        await release(db, cleared)
        fixes, keys = [verdicts.cleared[each] for each in cleared], [key for key, _ in cleared]
        freed = to_columns(replace(batch, positions=fixes, transporter_keys=keys))
        news.append(await _store_history(db, owner, freed, batch.origin, []))
    if spikes := verdicts.spikes:
        names = "slice", "transporter_key", "at"
        remove = delete(history).filter_by(**{name: bindparam(f"its_{name}") for name in names})
        rows = [
            {"its_slice": at // SLICE_MICROSECONDS, "its_transporter_key": key, "its_at": at}
            for key, at in spikes
        ]
        await db.execute(remove, rows)
        added = only(added, [identity not in spikes for identity in _identities(added)])
    return [each for each in (*news, added) if each and each["at"]]


def _among(batch: PositionBatch, wanted: set[Identity]) -> dict[Identity, Position]:
    pairs = zip(batch.transporter_keys, batch.positions, strict=True) if wanted else ()
    return {it: fix for key, fix in pairs if (it := (key, microseconds(fix.at))) in wanted}


async def _add_to_history(db: AsyncConnection, owner: dict[str, int], fixes: Columns) -> list[bool]:
    """Whether each fix was new. Nearly always all are or none, and the count tells which."""
    insert, size = _into_history(db, owner, fixes, "ON CONFLICT DO NOTHING"), len(fixes["at"])
    if size > FEW:
        async with db.begin_nested() as attempt:
            if (added := await insert.run()) in (0, size):
                return [added == size] * size
            await attempt.rollback()
    new = set(await insert.returning("transporter_key", "at"))
    return [identity in new for identity in _identities(fixes)]


def _identities(fixes: Columns) -> list[tuple[int, int]]:
    return list(zip(fixes["transporter_key"], fixes["at"], strict=True))


def _into_history(
    db: AsyncConnection, owner: dict[str, int], fixes: Columns, on_conflict: str
) -> BulkInsert:
    slices = [at // SLICE_MICROSECONDS for at in fixes["at"]]
    return BulkInsert(db, history, owner, {"slice": slices, **fixes}, on_conflict)


async def _store_latest(
    db: AsyncConnection, owner: dict[str, int], fixes: Columns, on_conflict: str
) -> None:
    newest = last_of_each(fixes, fixes["transporter_key"])
    await BulkInsert(db, latest, owner, newest, on_conflict).run()
