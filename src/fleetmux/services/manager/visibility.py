"""Which transporters a caller may see. Every read of positions starts here."""

from operator import attrgetter
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Select, select, true

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Transporter, TransporterFilter
from fleetmux.core.bulk import numbers, read_columns
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import Forbidden
from fleetmux.core.operation import Scope, implements, query
from fleetmux.services.manager.tables import (
    assignments,
    devices,
    group_transporters,
    group_users,
    groups,
    transporters,
)

IS_ACTIVE = assignments.c.status == "ACTIVE"
IN_SERVICE = IS_ACTIVE & ~devices.c.removed & ~devices.c.ignored
"""Of an assignment joined with its device."""

NOT_VISIBLE = "There is no such transporter among those that you may see"


def groups_of(ctx: Context) -> Select[Any]:
    mine = select(groups.c.id).join(group_users).where(groups.c.active)
    return mine.where(group_users.c.user_id == ctx.caller.user_id)


def sees(ctx: Context, transporter_id: ColumnElement[UUID]) -> ColumnElement[bool]:
    """The one rule: a User sees what shares an active group with them, and others everything."""
    if ctx.caller.role is not Role.USER:
        return true()
    shared = group_transporters.c.group_id.in_(groups_of(ctx))
    return transporter_id.in_(select(group_transporters.c.transporter_id).where(shared))


def sees_device(ctx: Context, device_id: ColumnElement[UUID]) -> ColumnElement[bool]:
    if ctx.caller.role is not Role.USER:
        return true()
    on_theirs = IS_ACTIVE & sees(ctx, assignments.c.transporter_id)
    return device_id.in_(select(assignments.c.device_id).where(on_theirs).correlate(None))


def visible(ctx: Context, only: TransporterFilter) -> list[ColumnElement[bool]]:
    conditions = [transporters.c.account_id == ctx.account_id, sees(ctx, transporters.c.id)]
    if only.id is not None:
        conditions.append(transporters.c.id == only.id)
    if only.operator_ids is not None:
        served = select(assignments.c.transporter_id).join(devices).correlate(None)
        served = served.where(IN_SERVICE, devices.c.operator_id.in_(only.operator_ids))
        conditions.append(transporters.c.id.in_(served))
    if only.keys is not None:
        conditions.append(transporters.c.key.in_(select(numbers(ctx.db.engine, only.keys))))
    if only.first_key is not None:
        conditions.append(transporters.c.key >= only.first_key)
    if only.last_key is not None:
        conditions.append(transporters.c.key <= only.last_key)
    return conditions


@implements(manager.visible_transporters)
async def visible_transporters(ctx: Context, only: TransporterFilter) -> list[Transporter]:
    found = await transporters_where(ctx, *visible(ctx, only), take=only.take)
    if only.id is not None and not found:
        raise Forbidden(NOT_VISIBLE)
    return found


async def transporters_where(
    ctx: Context, *conditions: ColumnElement[bool], take: int | None = None
) -> list[Transporter]:
    listed = select(*transporters.c["key", "id", "name", "type"])
    listed = listed.where(*conditions).order_by(transporters.c.key).limit(take)
    async with ctx.db.read() as db:
        return sorted(map(Transporter, *await read_columns(db, listed)), key=attrgetter("key"))


@query("validateGroupVisibility", needs="Transporters/Read", scope=Scope.IN_HANDLER)
async def is_visible(ctx: Context, id: UUID) -> bool:
    """Whether the caller may see this transporter."""
    it = select(transporters.c.key).where(*visible(ctx, TransporterFilter(id)))
    async with ctx.db.read() as db:
        return await db.scalar(it) is not None
