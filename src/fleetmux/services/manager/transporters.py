"""Which transporters a caller may see. Every read of positions starts here."""

from itertools import starmap
from uuid import UUID

from msgspec import convert
from sqlalchemy import Text, cast, select

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Transporter, TransporterFilter, TransporterSource
from fleetmux.core.context import Context
from fleetmux.core.errors import Forbidden, NotFound
from fleetmux.core.operation import implements
from fleetmux.services.manager.operators import find_operator
from fleetmux.services.manager.tables import assignments, devices, operators, transporters

# Python's UUID parser would be most of the cost of this read, which every map and stream makes.
UNPARSED_ID = cast(transporters.c.id, Text)
Fields = tuple[int, UUID, str, str]


@implements(manager.visible_transporters)
async def visible_transporters(ctx: Context, only: TransporterFilter) -> list[Transporter]:
    visible = (
        select(transporters.c.key, UNPARSED_ID, transporters.c.name, transporters.c.type)
        .where(transporters.c.account_id == ctx.account_id)
        .order_by(transporters.c.key)
        .limit(only.take)
    )
    if only.id is not None:
        visible = visible.where(transporters.c.id == only.id)
    if only.first_key is not None:
        visible = visible.where(transporters.c.key >= only.first_key)
    if only.last_key is not None:
        visible = visible.where(transporters.c.key <= only.last_key)
    async with ctx.db.read() as db:
        rows = (await db.execute(visible)).all()
    found = list(starmap(Transporter, convert(list(map(tuple, rows)), list[Fields])))
    if only.id is not None and not found:
        raise Forbidden("There is no such transporter among those that you may see")
    return found


@implements(manager.transporter_source)
async def transporter_source(ctx: Context, transporter_id: UUID) -> TransporterSource:
    [transporter] = await visible_transporters(ctx, TransporterFilter(id=transporter_id))
    newest_device = (
        select(*devices.c["operator_id", "external_id"])
        .join(assignments)
        .where(assignments.c.transporter_id == transporter_id, ~devices.c.removed)
        .order_by(devices.c.first_seen_at.desc())
    )
    async with ctx.db.read() as db:
        if (device := (await db.execute(newest_device)).first()) is None:
            raise NotFound("The provider no longer lists this transporter's device")
        operator = await find_operator(ctx, db, operators.c.id == device.operator_id)
    return TransporterSource(transporter, operator, device.external_id)
