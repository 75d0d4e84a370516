"""An operator's devices, and the transporter that each is given on first sight."""

from collections import defaultdict
from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import bindparam, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.manager import DeviceCounts, DeviceListing
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.operation import implements
from fleetmux.providers.records import Device
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.operators import find_operator
from fleetmux.services.manager.tables import assignments, devices, operators, transporters

DEFAULT_TYPE = "ASSET"


@implements(manager.synchronize_devices)
async def synchronize_devices(ctx: Context, listing: DeviceListing) -> DeviceCounts:
    listed = {storable(device.id): _described(device) for device in listing.devices}
    counts = DeviceCounts(devices_seen=len(listed))
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await find_operator(ctx, db, operators.c.id == listing.operator_id)
        changes = []
        stored = await db.execute(
            select(devices).where(devices.c.operator_id == listing.operator_id)
        )
        for row in stored.mappings():
            was = {name: row[name] for name in ("name", "serial", "provider_status", "removed")}
            now = listed.pop(
                row["external_id"], was | {"removed": True} if listing.complete else was
            )
            if now != was:
                changes.append(now | {"device": row["id"]})
                counts.devices_removed += now["removed"]
                counts.devices_updated += not now["removed"]
        if changes:
            await db.execute(update(devices).where(devices.c.id == bindparam("device")), changes)
        if listed:
            common = {
                "account_id": ctx.account_id,
                "operator_id": listing.operator_id,
                "first_seen_at": ctx.now(),
            }
            added = [
                common | described | {"id": uuid4(), "external_id": external_id}
                for external_id, described in listed.items()
            ]
            await db.execute(insert(devices), added)
            await _assign(db, ctx.account_id, added)
            counts.devices_added = len(added)
    return counts


def _described(device: Device) -> dict[str, Any]:
    return {
        "name": storable((device.name or "").strip() or device.plate),
        "serial": storable(device.serial),
        "provider_status": storable(device.status),
        "removed": False,
    }


async def _assign(db: AsyncConnection, account_id: UUID, added: list[dict[str, Any]]) -> None:
    """Each device adopts the oldest transporter of its name that has no device, or gets its own."""
    in_service = exists().where(
        assignments.c.transporter_id == transporters.c.id,
        assignments.c.device_id == devices.c.id,
        ~devices.c.removed,
    )
    free = defaultdict(list)
    for transporter_id, name in await db.execute(
        select(*transporters.c["id", "name"])
        .where(transporters.c.account_id == account_id, ~in_service)
        .order_by(transporters.c.key.desc())
    ):
        free[name.casefold()].append(transporter_id)

    created, pairs = [], []
    for device in added:
        names = device["name"], device["serial"], f"Device {device['external_id']}"
        name = next(each.strip() for each in names if each and each.strip())
        if adoptable := free.get(name.casefold()):
            transporter_id = adoptable.pop()
        else:
            transporter_id = uuid4()
            created.append({"id": transporter_id, "name": name, "type": DEFAULT_TYPE})
        pairs.append({"id": uuid4(), "device_id": device["id"], "transporter_id": transporter_id})
    if created:
        await db.execute(insert(transporters).values(account_id=account_id), created)
    await db.execute(insert(assignments).values(account_id=account_id), pairs)


@implements(manager.assignments)
async def assigned_transporters(ctx: Context, operator_id: UUID) -> dict[str, int]:
    pairs = (
        select(devices.c.external_id, transporters.c.key)
        .select_from(devices.join(assignments).join(transporters))
        .where(devices.c.operator_id == operator_id, devices.c.account_id == ctx.account_id)
    )
    async with ctx.db.read() as db:
        return dict((await db.execute(pairs)).all())
