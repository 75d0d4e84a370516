"""Storing a batch. All of it commits or none, so fetching it again is always safe."""

from hashlib import blake2b

from sqlalchemy import Table, bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import Appended, PositionBatch
from fleetmux.core.bulk import Columns, insert_columns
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
        f"excluded.{name} = {old}.{name}" for name in ("at", "operator_key", "device_id")
    )
    key = ", ".join(table.primary_key.columns.keys())
    return f"ON CONFLICT ({key}) DO UPDATE SET {updates} WHERE {same_fix} AND ({differs})"


ADD_NEW = "ON CONFLICT DO NOTHING RETURNING transporter_key, at"
UPDATE_HISTORY, UPDATE_LATEST = _update_readings(history), _update_readings(latest)
# A fix replaces the snapshot of the same instant that stood in for it; a snapshot never does.
LATEST_FROM_FIX, LATEST_FROM_SNAPSHOT = _replace_older(">="), _replace_older(">")


@implements(telemetry.append_positions)
async def append_positions(ctx: Context, batch: PositionBatch) -> Appended:
    owner = {"account_key": await ctx.account_key(), "operator_key": batch.operator_key}
    async with ctx.db.write() as db:
        added = await _store_fixes(db, owner, to_columns(batch)) if batch.positions else None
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
    inserted = await _store_history(db, owner, fixes, ADD_NEW)
    if len(inserted) < len(fixes["at"]):
        new = set(map(tuple, inserted))
        is_new = [identity in new for identity in _identities(fixes)]
        repeats, fixes = only(fixes, [not each for each in is_new]), only(fixes, is_new)
        await _store_history(db, owner, repeats, UPDATE_HISTORY)
        await _store_latest(db, owner, repeats, UPDATE_LATEST)
    if not inserted:
        return None
    await _store_latest(db, owner, fixes, LATEST_FROM_FIX)
    return fixes


def _identities(fixes: Columns) -> list[tuple[int, int]]:
    return list(zip(fixes["transporter_key"], fixes["at"], strict=True))


async def _store_history(
    db: AsyncConnection, owner: dict[str, int], fixes: Columns, tail: str
) -> list[tuple[int, int]]:
    slices = [at // SLICE_MICROSECONDS for at in fixes["at"]]
    return await insert_columns(db, history, owner, {"slice": slices, **fixes}, tail)


async def _store_latest(
    db: AsyncConnection, owner: dict[str, int], fixes: Columns, tail: str
) -> None:
    await insert_columns(db, latest, owner, last_of_each(fixes, fixes["transporter_key"]), tail)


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
        await insert_columns(db, cursors, owner, entries, tail)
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
