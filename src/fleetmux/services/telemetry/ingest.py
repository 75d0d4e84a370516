"""Storing a batch. All of it commits or none, so fetching it again is always safe."""

from hashlib import blake2b

from sqlalchemy import Table, bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import Appended, PositionBatch
from fleetmux.core.bulk import BulkInsert, Columns
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.changes import Wakers, log_change
from fleetmux.services.telemetry.rows import last_of_each, only, to_columns
from fleetmux.services.telemetry.tables import (
    SLICE_MICROSECONDS,
    cursors,
    history,
    latest,
    quarantine,
)

READINGS = [column.name for column in latest.c if column.nullable]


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
    owner = {"account_key": await ctx.account_key(), "operator_key": batch.operator_key}
    fixes = to_columns(batch) if batch.positions else None
    async with ctx.db.write() as db:
        added = fixes and await _store_fixes(db, owner, fixes)
        rejected = await _quarantine(ctx, db, owner, batch)
        await _move_cursor(db, owner, batch.cursor)
        if added:
            await log_change(ctx, db, batch, added)
    if added:
        ctx.state(Wakers).wake(ctx.account_id)
    return Appended(len(added["at"]) if added else 0, rejected)


@implements(telemetry.save_snapshots)
async def save_snapshots(ctx: Context, batch: PositionBatch) -> bool:
    if not batch.positions:
        return False
    owner = {"account_key": await ctx.account_key(), "operator_key": batch.operator_key}
    async with ctx.db.write() as db:
        await _store_latest(db, owner, to_columns(batch), LATEST_FROM_SNAPSHOT)
    return True


async def _store_fixes(
    db: AsyncConnection, owner: dict[str, int], fixes: Columns
) -> Columns | None:
    """Write history and latest, and return the fixes that were new."""
    # Two devices on one transporter can report the same instant.
    fixes = last_of_each(fixes, _identities(fixes))
    is_new = await _add_to_history(db, owner, fixes)
    if not all(is_new):
        repeats = only(fixes, [not each for each in is_new])
        await _into_history(db, owner, repeats, UPDATE_HISTORY).run()
        await _store_latest(db, owner, repeats, UPDATE_LATEST)
    if not any(is_new):
        return None
    added = only(fixes, is_new)
    await _store_latest(db, owner, added, LATEST_FROM_FIX)
    return added


async def _add_to_history(db: AsyncConnection, owner: dict[str, int], fixes: Columns) -> list[bool]:
    """Whether each fix was new. Nearly always all are or none, and the count tells which."""
    insert, size = _into_history(db, owner, fixes, "ON CONFLICT DO NOTHING"), len(fixes["at"])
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


async def _quarantine(
    ctx: Context, db: AsyncConnection, owner: dict[str, int], batch: PositionBatch
) -> int:
    if not batch.rejected:
        return 0
    rows = [
        {
            "digest": blake2b(repr((bad.device_id, bad.raw)).encode(), digest_size=16).hexdigest(),
            "device_id": storable(bad.device_id),
            "reason": storable(bad.reason),
            "raw": storable(bad.raw),
        }
        for bad in batch.rejected
    ]
    keep = ctx.db.upsert(quarantine).values(**owner, seen_at=ctx.now()).on_conflict_do_nothing()
    return len((await db.execute(keep.returning(quarantine.c.digest), rows)).all())


async def _move_cursor(db: AsyncConnection, owner: dict[str, int], changed: dict[str, str]) -> None:
    if kept := {name: value for name, value in changed.items() if value}:
        entries = {"name": list(kept), "value": list(kept.values())}
        tail = "ON CONFLICT (account_key, operator_key, name) DO UPDATE SET value = excluded.value"
        await BulkInsert(db, cursors, owner, entries, tail).run()
    if removed := [{"entry": name} for name, value in changed.items() if not value]:
        remove = delete(cursors).filter_by(**owner).where(cursors.c.name == bindparam("entry"))
        await db.execute(remove, removed)


@implements(telemetry.cursor)
async def cursor(ctx: Context, operator_key: int) -> dict[str, str]:
    entries = select(cursors.c.name, cursors.c.value).filter_by(
        account_key=await ctx.account_key(), operator_key=operator_key
    )
    async with ctx.db.read() as db:
        return dict((await db.execute(entries)).all())
