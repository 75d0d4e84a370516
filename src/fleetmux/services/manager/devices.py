"""The trackers that an account's providers have."""

import re
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta
from sqlalchemy import Select, case, exists, insert, select, update

from fleetmux.contracts import manager
from fleetmux.contracts.kinds import CELLULAR, DEVICE_TYPES
from fleetmux.contracts.manager import DetectedStatus, DeviceIds
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import (
    ListQuery,
    Name,
    Page,
    Short,
    one_of,
    page_of,
    row_of,
    unless_taken,
)
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.device_sync import add_devices, wipe
from fleetmux.services.manager.operators import note_change, own_operator
from fleetmux.services.manager.stepping import for_each
from fleetmux.services.manager.tables import assignments, device_numbers, devices
from fleetmux.services.manager.visibility import IS_ACTIVE, sees_device

PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,9}")


ITS_ASSIGNMENTS = assignments.c.device_id == devices.c.id
DETECTED_STATUS = case(
    (devices.c.ignored, DetectedStatus.IGNORED.value),
    (devices.c.removed, DetectedStatus.REMOVED.value),
    (exists().where(ITS_ASSIGNMENTS, IS_ACTIVE), DetectedStatus.ASSIGNED.value),
    (exists().where(ITS_ASSIGNMENTS), DetectedStatus.AVAILABLE.value),
    else_=DetectedStatus.NEW.value,
)


class SynchronizedDeviceVm(Record):
    id: UUID
    operator_id: UUID
    transporter_id: UUID | None
    identifier: str
    """The provider's id for it."""
    serial: str | None
    name: str | None
    device_type_id: Short
    provider_display_name: str | None
    provider_status: str | None
    provider_metadata_hash: str | None
    first_seen_at: datetime
    last_seen_at: datetime | None
    detected_status: DetectedStatus


class DevicesQuery(ListQuery):
    operator_id: UUID | None = None
    detected_status: DetectedStatus | None = None


class RegisterManualDevice(Record):
    operator_id: UUID
    identifier: Name
    name: Name | None = None
    serial: Name | None = None
    device_type_id: Annotated[int, Meta(title="Short", ge=1, le=len(DEVICE_TYPES))] = CELLULAR
    auto_assign: bool = True


class SetDeviceIgnored(Record):
    id: UUID
    ignored: bool


@query("synchronizedDevices", needs="Devices/Read", scope=Scope.IN_HANDLER)
async def list_devices(ctx: Context, asked: DevicesQuery) -> Page[SynchronizedDeviceVm]:
    """A User gets those on the transporters that they see."""
    rows = known_devices(ctx).order_by(devices.c.name, devices.c.id)
    if asked.operator_id:
        rows = rows.where(devices.c.operator_id == asked.operator_id)
    if asked.detected_status:
        rows = rows.where(DETECTED_STATUS.in_([asked.detected_status.value]))
    searched = devices.c["name", "serial", "external_id"]
    return await page_of(ctx, SynchronizedDeviceVm, rows, asked, *searched)


@mutation("registerManualDevice", needs="SynchronizedDevices/Write", scope=Scope.IN_HANDLER)
async def register_device(ctx: Context, new: RegisterManualDevice) -> SynchronizedDeviceVm:
    row = {
        "id": (id := uuid4()),
        "account_id": ctx.account_id,
        "operator_id": new.operator_id,
        "external_id": new.identifier.strip(),
        "name": new.name,
        "serial": new.serial,
        "device_type_id": new.device_type_id,
        "first_seen_at": ctx.now(),
    }
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await own_operator(ctx, db, new.operator_id)
        with unless_taken("The operator already has a device with this identifier"):
            await add_devices(ctx, db, new.operator_id, [row], assign=new.auto_assign)
        await note_change(ctx, db, [new.operator_id])
        return await one_of(db, SynchronizedDeviceVm, known_devices(ctx).filter_by(id=id), "device")


@mutation("setSynchronizedDeviceIgnored", needs="SynchronizedDevices/Edit", scope=Scope.IN_HANDLER)
async def set_ignored(ctx: Context, wanted: SetDeviceIgnored) -> SynchronizedDeviceVm:
    """No fix of an ignored device is stored, whatever later syncs find."""
    change = update(devices).filter_by(id=wanted.id, account_id=ctx.account_id)
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        row = await row_of(db, change.values(ignored=wanted.ignored).returning(devices), "device")
        await note_change(ctx, db, [row.operator_id])
        return await one_of(
            db, SynchronizedDeviceVm, known_devices(ctx).filter_by(id=row.id), "device"
        )


@mutation("wipeDevices", needs="Devices/Delete", scope=Scope.IN_HANDLER)
async def wipe_devices(ctx: Context, id: UUID) -> UUID:
    """Forget this operator's devices. One that is listed again returns to its transporter."""
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await own_operator(ctx, db, id)
        await wipe(ctx, db, id)
        await note_change(ctx, db, [id])
    return id


@implements(manager.device_identifiers)
async def device_identifiers(ctx: Context, asked: DeviceIds) -> dict[str, int]:
    """The provider's own id where that fits 31 bits. Ours are negative, so the two never meet."""
    numbers = {
        id: int(id) for id in asked.external_ids if PLAIN_NUMBER.fullmatch(id) and int(id) < 2**31
    }
    if others := {id: storable(id) for id in asked.external_ids if id not in numbers}:
        its = {"account_id": ctx.account_id, "operator_id": asked.operator_id}
        given = select(*device_numbers.c["external_id", "number"]).filter_by(**its)
        async with ctx.db.read() as db:
            ours: dict[str, int] = dict((await db.execute(given)).all())
        if not ours.keys() >= set(others.values()):
            async with ctx.db.write() as db:
                await lock_account(db, ctx.account_id)
                await own_operator(ctx, db, asked.operator_id)
                ours = dict((await db.execute(given)).all())
                fresh = dict.fromkeys(id for id in others.values() if id not in ours)
                new = {id: -number for number, id in enumerate(fresh, len(ours) + 1)}
                rows = ({"external_id": id, "number": number} for id, number in new.items())
                await for_each(db, insert(device_numbers).values(its), rows)
            ours |= new
        numbers |= {id: ours[stored] for id, stored in others.items()}
    return numbers


def known_devices(ctx: Context) -> Select[Any]:
    carrier = select(assignments.c.transporter_id).where(ITS_ASSIGNMENTS, IS_ACTIVE)
    return select(
        devices,
        devices.c.external_id.label("identifier"),
        DETECTED_STATUS.label("detected_status"),
        carrier.scalar_subquery().label("transporter_id"),
    ).where(devices.c.account_id == ctx.account_id, sees_device(ctx, devices.c.id))
