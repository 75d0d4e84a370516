"""Drivers, and who drives what when."""

from datetime import datetime
from enum import StrEnum
from typing import Any
from uuid import UUID, uuid4

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Select, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import paperwork
from fleetmux.contracts.paperwork import Driver
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Invalid
from fleetmux.core.operation import Record, Rules, Scope, implements, mutation, query
from fleetmux.core.records import (
    AwareTime,
    ListQuery,
    Name,
    Page,
    PeriodQuery,
    all_of,
    one_of,
    page_of,
    row_of,
    unless_taken,
)
from fleetmux.services.manager.accounts import lock_account, require_room
from fleetmux.services.manager.paperwork_tables import driver_assignments as stints
from fleetmux.services.manager.paperwork_tables import drivers
from fleetmux.services.manager.resources import delete_own, name_of
from fleetmux.services.manager.tables import transporters

FEATURE: Rules = {"feature": "workforce"}
MOST_DRIVERS = 20_000


class CreateDriver(Record, kw_only=True):
    name: Name
    phone: Name | None = None
    employee_code: Name | None = None
    license_number: Name | None = None
    license_expires_at: AwareTime | None = None
    default_transporter_id: UUID | None = None
    active: bool = True


class UpdateDriver(CreateDriver):
    id: UUID


class DriverVm(UpdateDriver):
    pass


class DriverAssignmentType(StrEnum):
    REGULAR = "REGULAR"
    TEMPORARY = "TEMPORARY"


class DriverTransporter(Record):
    driver_id: UUID
    transporter_id: UUID


class AssignDriver(DriverTransporter):
    assignment_type: DriverAssignmentType = DriverAssignmentType.REGULAR
    starts_at: AwareTime | None = None
    ends_at: AwareTime | None = None


class EndDriverAssignment(Record):
    id: UUID
    ends_at: AwareTime | None = None


class DriverAssignmentVm(DriverTransporter):
    id: UUID
    driver_name: str
    employee_code: str | None
    transporter_name: str
    assignment_type: DriverAssignmentType
    starts_at: datetime
    ends_at: datetime | None


class DriverAssignmentsQuery(PeriodQuery):
    driver_id: UUID | None = None
    transporter_id: UUID | None = None


@query("driversByAccount", needs="Drivers/Read", scope=Scope.OWN, **FEATURE)
async def list_drivers(ctx: Context, asked: ListQuery) -> Page[DriverVm]:
    searched = drivers.c["name", "phone", "employee_code", "license_number"]
    return await page_of(ctx, DriverVm, _drivers(ctx), asked, *searched)


@query("driver", needs="Drivers/Read", scope=Scope.IN_HANDLER, **FEATURE)
async def driver(ctx: Context, id: UUID) -> DriverVm:
    async with ctx.db.read() as db:
        return await one_of(db, DriverVm, _drivers(ctx).filter_by(id=id), "driver")


@implements(paperwork.drivers)
async def driver_names(ctx: Context, only: paperwork.DriverFilter) -> list[Driver]:
    rows = _drivers(ctx) if only.ids is None else _drivers(ctx).where(drivers.c.id.in_(only.ids))
    async with ctx.db.read() as db:
        return await all_of(db, Driver, rows)


@mutation("createDriver", needs="Drivers/Write", scope=Scope.IN_HANDLER, **FEATURE)
async def create_driver(ctx: Context, new: CreateDriver) -> DriverVm:
    async with ctx.db.write() as db:
        await require_room(ctx, db, drivers, MOST_DRIVERS, "drivers")
        add = insert(drivers).values(id=uuid4(), account_id=ctx.account_id)
        return await _write(ctx, db, add, new)


@mutation("updateDriver", needs="Drivers/Edit", scope=Scope.IN_HANDLER, **FEATURE)
async def update_driver(ctx: Context, changed: UpdateDriver) -> DriverVm:
    it = update(drivers).filter_by(id=changed.id, account_id=ctx.account_id)
    async with ctx.db.write() as db:
        return await _write(ctx, db, it, changed)


@mutation("deleteDriver", needs="Drivers/Delete", scope=Scope.IN_HANDLER, **FEATURE)
async def delete_driver(ctx: Context, id: UUID) -> UUID:
    """With their assignments and documents. To keep those, make the driver inactive."""
    return await delete_own(ctx, drivers, id, "driver")


@query("driverAssignments", needs="Drivers/Read", scope=Scope.IN_HANDLER, **FEATURE)
async def list_driver_assignments(
    ctx: Context, asked: DriverAssignmentsQuery
) -> Page[DriverAssignmentVm]:
    """Those that touch the period, the latest to start first."""
    rows = _stints(ctx).where(*asked.overlaps(stints.c.starts_at, stints.c.ends_at))
    for name in ("driver_id", "transporter_id"):
        if id := getattr(asked, name):
            rows = rows.where(stints.c[name] == id)
    rows = rows.order_by(stints.c.starts_at.desc(), stints.c.id)
    return await page_of(ctx, DriverAssignmentVm, rows, asked, drivers.c.name, transporters.c.name)


@mutation("assignDriverToTransporter", needs="Drivers/Write", scope=Scope.IN_HANDLER, **FEATURE)
async def assign_driver(ctx: Context, new: AssignDriver) -> DriverAssignmentVm:
    """From now, unless `startsAt` is given."""
    id, new.starts_at = uuid4(), new.starts_at or ctx.now()
    if new.ends_at and new.ends_at <= new.starts_at:
        raise Invalid.field("endsAt", "must be after `startsAt`")
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await name_of(ctx, db, "TRANSPORTER", new.transporter_id)
        if not (await row_of(db, _drivers(ctx).filter_by(id=new.driver_id), "driver")).active:
            raise Conflict("The driver is inactive")
        await db.execute(insert(stints).values(id=id, account_id=ctx.account_id, **asdict(new)))
        return await _unless_overlapping(ctx, db, id)


@mutation("endDriverAssignment", needs="Drivers/Edit", scope=Scope.IN_HANDLER, **FEATURE)
async def end_driver_assignment(ctx: Context, end: EndDriverAssignment) -> DriverAssignmentVm:
    """Now, unless `endsAt` is given. One that has yet to start then ends as it starts."""
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        it = await row_of(db, _stints(ctx).where(stints.c.id == end.id), "assignment")
        if it.ends_at and (it.ends_at <= ctx.now() or it.ends_at == it.starts_at):
            raise Conflict("The assignment has ended")
        if (ends_at := end.ends_at or max(ctx.now(), it.starts_at)) < it.starts_at:
            raise Invalid.field("endsAt", "must not be before the assignment starts")
        await db.execute(update(stints).filter_by(id=end.id).values(ends_at=ends_at))
        return await _unless_overlapping(ctx, db, end.id)


@query("validateDriverAssignment", needs="Drivers/Read", scope=Scope.IN_HANDLER, **FEATURE)
async def may_drive(ctx: Context, pair: DriverTransporter) -> bool:
    """Whether the driver is active, and this is their default transporter or one assigned now."""
    now = select(stints.c.id).filter_by(**asdict(pair)).where(stints.c.starts_at <= ctx.now())
    assigned = now.where(_lasts_beyond(ctx.now())).exists()
    it = _drivers(ctx).filter_by(id=pair.driver_id, active=True)
    it = it.where(or_(drivers.c.default_transporter_id == pair.transporter_id, assigned))
    async with ctx.db.read() as db:
        return await db.scalar(it) is not None


def _drivers(ctx: Context) -> Select[Any]:
    return select(drivers).filter_by(account_id=ctx.account_id).order_by("name", "id")


def _stints(ctx: Context) -> Select[Any]:
    names = drivers.c.name.label("driver_name"), transporters.c.name.label("transporter_name")
    rows = select(stints, drivers.c.employee_code, *names).join_from(stints, drivers)
    rows = rows.join(transporters, stints.c.transporter_id == transporters.c.id)
    return rows.where(stints.c.account_id == ctx.account_id)


def _lasts_beyond(time: datetime | ColumnElement[datetime]) -> ColumnElement[bool]:
    return stints.c.ends_at.is_(None) | (stints.c.ends_at > time)


async def _write(
    ctx: Context, db: AsyncConnection, statement: Any, given: CreateDriver
) -> DriverVm:
    if given.default_transporter_id:
        await name_of(ctx, db, "TRANSPORTER", given.default_transporter_id)
    with unless_taken("Another driver has this employee code"):
        return await one_of(
            db, DriverVm, statement.values(asdict(given)).returning(drivers), "driver"
        )


async def _unless_overlapping(ctx: Context, db: AsyncConnection, id: UUID) -> DriverAssignmentVm:
    it = await one_of(db, DriverAssignmentVm, _stints(ctx).where(stints.c.id == id), "assignment")
    others = select(stints.c.id).filter_by(driver_id=it.driver_id, transporter_id=it.transporter_id)
    others = others.where(
        stints.c.id != id, _lasts_beyond(it.starts_at), _lasts_beyond(stints.c.starts_at)
    )
    if await db.scalar(others.where(stints.c.starts_at < it.ends_at) if it.ends_at else others):
        raise Conflict("The driver is already assigned to this transporter for part of that time")
    return it
