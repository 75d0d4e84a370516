"""Filling in the addresses of stored fixes."""

from msgspec.structs import asdict
from sqlalchemy import func, select, tuple_, update

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import ResolvedAddresses
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.operation import implements
from fleetmux.services.telemetry.tables import SLICE_MICROSECONDS, history, latest
from fleetmux.tracks.fixes import microseconds

NEAR_DEGREES = 1e-4
"""About 11 m, for a client that has rounded the fix's coordinates."""


@implements(telemetry.save_addresses)
async def save_addresses(ctx: Context, resolved: ResolvedAddresses) -> int:
    account_key, filled = await ctx.account_key(), 0
    async with ctx.db.write() as db:
        for each in resolved.addresses:
            its = {"account_key": account_key, "transporter_key": each.transporter_key}
            newest = select(latest.c.at).filter_by(**its)
            if not (at := microseconds(each.at) if each.at else await db.scalar(newest)):
                continue
            changed = 0
            for table, key in ((history, {"slice": at // SLICE_MICROSECONDS}), (latest, {})):
                blank = select(*table.primary_key).filter_by(**its, **key, at=at)
                blank = blank.where(
                    func.coalesce(table.c.address, "") == "",
                    func.abs(table.c.lat - each.lat) < NEAR_DEGREES,
                    func.abs(table.c.lon - each.lon) < NEAR_DEGREES,
                )
                parts = {
                    name: func.coalesce(func.nullif(table.c[name], ""), storable(text))
                    for name, text in asdict(each.found).items()
                }
                # To wait for a row that a poll holds could deadlock with it.
                free = blank.with_for_update(skip_locked=True).correlate(None)
                fill = update(table).where(tuple_(*table.primary_key).in_(free)).values(parts)
                changed += (await db.execute(fill)).rowcount
            filled += changed > 0
    return filled
