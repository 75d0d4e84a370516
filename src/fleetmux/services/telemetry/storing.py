"""Writing fixes to history and latest, within one transaction."""

from sqlalchemy import Table, bindparam, delete
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts.telemetry import Origin
from fleetmux.core.bulk import BulkInsert, Columns
from fleetmux.services.telemetry.judging import Identity
from fleetmux.services.telemetry.rows import identities, last_of_each, only
from fleetmux.services.telemetry.tables import SLICE_MICROSECONDS, history, latest

FEW = 8
"""Up to so many rows, naming the new ones is quicker than counting them first."""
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
REMOVE = delete(history).filter_by(
    slice=bindparam("its_slice"), transporter_key=bindparam("key"), at=bindparam("time")
)


class Store:
    def __init__(self, db: AsyncConnection, owner: dict[str, int], origin: Origin) -> None:
        self.revised: list[Identity] = []
        """The stored fixes that a repeat has changed, and whose ignition is off."""
        self._db = db
        self._owner = owner
        self._origin = origin

    async def add_polled(self, fixes: Columns, leads: list[int | None]) -> Columns | None:
        """As `add`. By `Judge.leads` most are plain repeats or plainly new, and take one pass."""
        is_behind = [lead is not None and lead <= 0 for lead in leads]
        if any(is_behind):
            if not await self._are_stored(only(fixes, is_behind)):
                return await self.add(fixes)
            if all(is_behind):
                return None
            fixes = only(fixes, [not each for each in is_behind])
        if None not in leads and await self._insert(fixes).copy():
            return fixes
        return await self.add(fixes)

    async def add(self, fixes: Columns) -> Columns | None:
        """Return those that were new to history."""
        is_new = await self._insert_new(fixes)
        # A file is not the device speaking again, so its repeats change nothing.
        if not all(is_new) and self._origin is not Origin.IMPORT:
            repeats = only(fixes, [not each for each in is_new])
            update = self._insert(repeats, UPDATE_HISTORY)
            if changed := await update.returning("transporter_key", "at", "ignition"):
                await self.put_latest(repeats, UPDATE_LATEST)
                self.revised += [(key, at) for key, at, ignition in changed if ignition == 0]
        return only(fixes, is_new) if any(is_new) else None

    async def remove(self, fixes: set[Identity]) -> None:
        rows = [
            {"its_slice": at // SLICE_MICROSECONDS, "key": key, "time": at} for key, at in fixes
        ]
        await self._db.execute(REMOVE, rows)

    async def put_latest(self, fixes: Columns, on_conflict: str = LATEST_FROM_FIX) -> None:
        newest = last_of_each(fixes, fixes["transporter_key"])
        await BulkInsert(self._db, latest, self._owner, newest, on_conflict).run()

    async def _are_stored(self, fixes: Columns) -> bool:
        """Whether storing them would change nothing."""
        async with self._db.begin_nested() as attempt:
            if changes := await self._insert(fixes, UPDATE_HISTORY).run():
                await attempt.rollback()
        return not changes

    async def _insert_new(self, fixes: Columns) -> list[bool]:
        """Whether each was new. Nearly always all are or none, and the count tells which."""
        insert, size = self._insert(fixes), len(fixes["at"])
        if size > FEW:
            async with self._db.begin_nested() as attempt:
                if (added := await insert.run()) in (0, size):
                    return [added == size] * size
                await attempt.rollback()
        new = set(await insert.returning("transporter_key", "at"))
        return [identity in new for identity in identities(fixes)]

    def _insert(self, fixes: Columns, on_conflict: str = "ON CONFLICT DO NOTHING") -> BulkInsert:
        slices = [at // SLICE_MICROSECONDS for at in fixes["at"]]
        return BulkInsert(self._db, history, self._owner, {"slice": slices, **fixes}, on_conflict)
