"""Each operator's cursor, which only the worker with its newest lease may move."""

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import CursorClaim
from fleetmux.core.bulk import BulkInsert
from fleetmux.core.context import Context
from fleetmux.core.errors import LeaseLost
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.tables import cursors, epochs


@implements(telemetry.take_cursor)
async def take_cursor(ctx: Context, claim: CursorClaim) -> dict[str, str]:
    owner = {"account_key": await ctx.account_key(), "operator_key": claim.operator_key}
    async with ctx.db.write() as db:
        await fence(db, owner, claim.epoch)
        entries = await db.execute(select(cursors.c.name, cursors.c.value).filter_by(**owner))
        return dict(entries.all())


async def fence(db: AsyncConnection, owner: dict[str, int], epoch: int) -> None:
    """This also makes an operator's writes take turns."""
    unless_older = (
        "ON CONFLICT (account_key, operator_key) DO UPDATE SET epoch = excluded.epoch"
        f" WHERE excluded.epoch >= {epochs.name}.epoch"
    )
    if not await BulkInsert(db, epochs, owner, {"epoch": [epoch]}, unless_older).run():
        raise LeaseLost("Another worker has taken the operator over")


async def move_cursor(db: AsyncConnection, owner: dict[str, int], changed: dict[str, str]) -> None:
    if kept := {name: value for name, value in changed.items() if value}:
        entries = {"name": list(kept), "value": list(kept.values())}
        tail = "ON CONFLICT (account_key, operator_key, name) DO UPDATE SET value = excluded.value"
        await BulkInsert(db, cursors, owner, entries, tail).run()
    if removed := [{"entry": name} for name, value in changed.items() if not value]:
        remove = delete(cursors).filter_by(**owner).where(cursors.c.name == bindparam("entry"))
        await db.execute(remove, removed)
