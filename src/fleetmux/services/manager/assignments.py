"""Which device is on which transporter, and when. A fix belongs to the transporter of its time."""

from collections import defaultdict
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta
from sqlalchemy import bindparam, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Catalog, Source, Sources, Stint, TransporterFilter
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import AwareTime, ListQuery, Page, one_of, page_of, row_of
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.operators import (
    links,
    note_change,
    own_operator,
    own_operators,
    require_past,
)
from fleetmux.services.manager.stepping import for_each
from fleetmux.services.manager.tables import assignments, devices, operators, transporters
from fleetmux.services.manager.transporters import NO_TOP_SPEED, types_of
from fleetmux.services.manager.visibility import (
    IN_SERVICE,
    IS_ACTIVE,
    sees,
    visible,
    visible_transporters,
)
from fleetmux.tracks.spikes import TOP_SPEED_KMH


class AssignmentStatus(StrEnum):
    ACTIVE = "ACTIVE"
    ENDED = "ENDED"
    SUPERSEDED = "SUPERSEDED"


class AssignDevice(Record):
    device_id: UUID
    transporter_id: UUID
    is_primary: bool = True
    priority: Annotated[int, Meta(ge=0)] = 0
    effective_from: AwareTime | None = None


class AssignmentVm(Record):
    id: UUID
    device_id: UUID
    transporter_id: UUID
    status: AssignmentStatus
    is_primary: bool
    priority: int
    effective_from: datetime | None
    effective_to: datetime | None


class AssignmentsQuery(ListQuery):
    transporter_id: UUID | None = None
    device_id: UUID | None = None


@query("deviceAssignments", needs="Devices/Read", scope=Scope.IN_HANDLER)
async def list_assignments(ctx: Context, asked: AssignmentsQuery) -> Page[AssignmentVm]:
    """The newest first. A search is of the transporter's name."""
    rows = select(assignments).filter_by(account_id=ctx.account_id)
    for name in ("transporter_id", "device_id"):
        if id := getattr(asked, name):
            rows = rows.where(assignments.c[name] == id)
    rows = rows.join(transporters).where(sees(ctx, assignments.c.transporter_id))
    rows = rows.order_by(assignments.c.created_at.desc(), assignments.c.id)
    return await page_of(ctx, AssignmentVm, rows, asked, transporters.c.name)


@mutation("assignDeviceToTransporter", needs="SynchronizedDevices/Edit", scope=Scope.IN_HANDLER)
async def assign_device(ctx: Context, wanted: AssignDevice) -> AssignmentVm:
    """Its fixes are the transporter's from `effectiveFrom`, and are backfilled from then.

    The default is now; for a device's first assignment, when the hub began to follow it.
    """
    in_account = {"account_id": ctx.account_id}
    its = assignments.c.device_id == wanted.device_id
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        device = select(devices).filter_by(id=wanted.device_id, **in_account)
        device_row = await row_of(db, device, "device")
        target = select(transporters).filter_by(id=wanted.transporter_id, **in_account)
        await row_of(db, target, "transporter")
        start = await _start_of(ctx, db, wanted, device_row)

        closed = {"status": AssignmentStatus.SUPERSEDED, "effective_to": ctx.now()}
        await db.execute(update(assignments).where(its, IS_ACTIVE).values(closed))
        if wanted.is_primary:
            await demote(db, [wanted.transporter_id])
        await note_change(ctx, db, [device_row.operator_id])
        row = new_assignment(ctx, wanted.device_id, wanted.transporter_id)
        row |= {
            "is_primary": wanted.is_primary,
            "priority": wanted.priority,
            "effective_from": start,
        }
        add = insert(assignments).values(row).returning(assignments)
        return await one_of(db, AssignmentVm, add, "assignment")


async def _start_of(
    ctx: Context, db: AsyncConnection, wanted: AssignDevice, device: Any
) -> datetime | None:
    its = select(assignments).filter_by(device_id=device.id)
    active = (await db.execute(its.where(IS_ACTIVE))).first()
    if active and active.transporter_id != wanted.transporter_id:
        raise Conflict("The device is on another transporter: end that assignment first")
    ended = its.filter_by(status=AssignmentStatus.ENDED)
    free_since = await db.scalar(ended.with_only_columns(func.max(assignments.c.effective_to)))
    free_since = max(filter(None, (free_since, device.free_since)), default=None)
    if start := wanted.effective_from:
        require_past(ctx, "effectiveFrom", start)
        if free_since and start < free_since and not (active and start == active.effective_from):
            raise Conflict(f"The device was assigned until {free_since.isoformat()}")
        return start
    if active:
        return active.effective_from  # type: ignore[no-any-return]
    since = (await own_operator(ctx, db, device.operator_id)).since
    return ctx.now() if free_since else min(device.first_seen_at, since or ctx.now())


@mutation(
    "endDeviceTransporterAssignment", needs="SynchronizedDevices/Edit", scope=Scope.IN_HANDLER
)
async def end_assignment(ctx: Context, id: UUID) -> AssignmentVm:
    """The device's fixes from now on are not stored, until it is assigned again."""
    end = update(assignments).filter_by(id=id, account_id=ctx.account_id).where(IS_ACTIVE)
    end = end.values(status=AssignmentStatus.ENDED, effective_to=ctx.now()).returning(assignments)
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        ended = await one_of(db, AssignmentVm, end, "active assignment")
        await note_change(ctx, db, select(devices.c.operator_id).filter_by(id=ended.device_id))
    return ended


def new_assignment(ctx: Context, device_id: UUID, transporter_id: UUID) -> dict[str, Any]:
    return {
        "id": uuid4(),
        "account_id": ctx.account_id,
        "device_id": device_id,
        "transporter_id": transporter_id,
        "status": AssignmentStatus.ACTIVE,
        "is_primary": True,
        "priority": 0,
        "created_at": ctx.now(),
    }


async def demote(db: AsyncConnection, transporter_ids: list[UUID]) -> None:
    """Make way for a new primary device on each."""
    primaries = update(assignments).where(
        IS_ACTIVE, assignments.c.transporter_id == bindparam("of")
    )
    await for_each(db, primaries.values(is_primary=False), ({"of": id} for id in transporter_ids))


@implements(manager.catalog)
async def catalog(ctx: Context, operator_id: UUID) -> Catalog:
    counts = (assignments.c.status != AssignmentStatus.SUPERSEDED) & ~devices.c.ignored
    rows = (
        select(devices.c.external_id, transporters.c.key, transporters.c.type)
        .add_columns(assignments.c.effective_from, assignments.c.effective_to)
        .select_from(devices)
        .outerjoin(assignments, (assignments.c.device_id == devices.c.id) & counts)
        .outerjoin(transporters)
        .where(devices.c.operator_id == operator_id)
    )
    always, top_speeds = dict[str, int](), dict[int, int]()
    stints = defaultdict[str, list[Stint]](list)
    async with ctx.db.read() as db:
        version = (await own_operator(ctx, db, operator_id)).version
        unusual = {
            each.type: each.top_speed_kmh or NO_TOP_SPEED
            for each in await types_of(ctx, db)
            if each.top_speed_kmh != TOP_SPEED_KMH
        }
        for device, key, kind, start, end in (await db.execute(rows)).all():
            if kind in unusual:
                top_speeds[key] = unusual[kind]
            if key and not (start or end):
                always[device] = key
            else:
                stints[device] += [Stint(key, start, end)] if key else []
    return Catalog(always, dict(stints), top_speeds, version)


@implements(manager.transporter_sources)
async def transporter_sources(ctx: Context, only: TransporterFilter) -> Sources:
    known = {each.key: each for each in await visible_transporters(ctx, only)}
    active = (
        select(transporters.c.key, *devices.c["operator_id", "external_id"])
        .add_columns(assignments.c.effective_from)
        .select_from(transporters.join(assignments).join(devices))
        .where(IN_SERVICE, *visible(ctx, only))
        .order_by(transporters.c.key, assignments.c.is_primary.desc(), assignments.c.priority)
        .order_by(assignments.c.created_at.desc())
    )
    async with ctx.db.read() as db:
        found = (await db.execute(active)).all()
        sources = [Source(known[key], *rest) for key, *rest in found if key in known]
        used = {source.operator_id for source in sources}
        rows = await db.execute(own_operators(ctx).where(operators.c.id.in_(used)))
        linked = {operator.id: operator for operator in await links(ctx, db, rows.all())}
    return Sources([source for source in sources if source.operator_id in linked], linked)
