"""Bringing an operator's devices in line with its provider's list, and assigning the new ones."""

from collections import defaultdict
from typing import Any
from uuid import UUID, uuid4

from msgspec import json
from sqlalchemy import bindparam, delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.kinds import CELLULAR, DEVICE_TYPES
from fleetmux.contracts.manager import (
    AlertResource,
    AuditEvent,
    DeviceCounts,
    DeviceListing,
    NamedTransporters,
    NewAlert,
    Severity,
    Transporter,
    metadata_hash,
)
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.errors import NotFound
from fleetmux.core.operation import implements
from fleetmux.providers.records import Device
from fleetmux.providers.stretches import chunks
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.assignments import demote, new_assignment
from fleetmux.services.manager.audit import append_audit
from fleetmux.services.manager.groups import default_group
from fleetmux.services.manager.operators import note_change, own_operator
from fleetmux.services.manager.raising import raise_alerts
from fleetmux.services.manager.stepping import ROWS_PER_STEP, for_each
from fleetmux.services.manager.tables import (
    assignments,
    devices,
    group_transporters,
    operators,
    transporters,
    wiped_devices,
)
from fleetmux.services.manager.visibility import IN_SERVICE, IS_ACTIVE, transporters_where

DeviceRow = dict[str, Any]

CARRIERS = {
    "AVIATION": "AIRCRAFT",
    "CYCLING": "BICYCLE",
    "DRONES": "DRONE",
    "MARINE": "BOAT",
    "PET_TRACKING": "PET",
    "OBD_SCANNER": "FLEET_VEHICLE",
    **dict.fromkeys(("PHONE", "FITNESS", "SMARTWATCH", "WEARABLE"), "PERSON"),
}
"""The type of transporter that a type of device is found on. Any other is on an ASSET."""
COMPARED = "id", "external_id", "name", "serial", "provider_metadata_hash", "ignored", "removed"
WAS_LISTED = devices.c.provider_metadata_hash.is_not(None)
"""A device that was added by hand, and that the provider has never listed, cannot go."""


@implements(manager.synchronize_devices)
async def synchronize_devices(ctx: Context, listing: DeviceListing) -> DeviceCounts:
    listed = {storable(device.id): _described(device) for device in listing.devices}
    counts, now, id = DeviceCounts(devices_seen=len(listed)), ctx.now(), listing.operator_id
    its = devices.c.operator_id == id
    if not listing.complete and len(listed) <= ROWS_PER_STEP:
        its &= devices.c.external_id.in_(list(listed))
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await own_operator(ctx, db, id)
        if listing.reset:
            await wipe(ctx, db, id)
        known = select(*devices.c[COMPARED], WAS_LISTED.label("was_listed")).where(its)
        changed, gone = [], []
        for row in (await db.execute(known)).all():
            if described := listed.pop(row.external_id, None):
                counts.devices_ignored += row.ignored
                if row.removed or row.provider_metadata_hash != described["provider_metadata_hash"]:
                    changed.append(described | {"device": row.id, "removed": False})
            elif listing.complete and row.was_listed and not row.removed:
                gone.append(dict(zip(COMPARED, row, strict=False), operator_id=id))
        for changes in (changed, ({"device": row["id"], "removed": True} for row in gone)):
            await for_each(db, update(devices).filter_by(id=bindparam("device")), changes)
        common = {"account_id": ctx.account_id, "operator_id": id, "device_type_id": CELLULAR}
        added = [
            described | common | {"id": uuid4(), "external_id": external_id, "first_seen_at": now}
            for external_id, described in listed.items()
        ]
        if added:
            await add_devices(ctx, db, id, added, assign=listing.auto_assign)
        await db.execute(
            update(devices).where(its, WAS_LISTED, ~devices.c.removed).values(last_seen_at=now)
        )
        await db.execute(update(operators).filter_by(id=id).values(last_device_sync_at=now))

        counts.devices_added, counts.devices_removed = len(added), len(gone)
        counts.devices_updated = len(changed)
        if added or gone or listing.reset:
            await note_change(ctx, db, [id])
            await _report(ctx, db, id, added, gone)
            await append_audit(ctx, db, _audit_event(ctx, id, counts))
    return counts


def _described(device: Device) -> DeviceRow:
    name = storable((device.name or "").strip() or None)
    return {
        "provider_display_name": name,
        "name": name or storable(device.plate),
        "serial": storable(device.serial),
        "provider_status": storable(device.status),
        "provider_metadata_hash": metadata_hash(device),
    }


async def wipe(ctx: Context, db: AsyncConnection, operator_id: UUID) -> None:
    its, theirs = devices.c.operator_id == operator_id, assignments.c.device_id == devices.c.id
    ever_assigned = exists().where(theirs).correlate(devices)
    await db.execute(update(devices).where(its, ever_assigned).values(free_since=ctx.now()))
    kept = select(*devices.c["account_id", "operator_id", "external_id", "ignored", "free_since"])
    kept = kept.add_columns(*assignments.c["transporter_id", "effective_from"])
    kept = kept.outerjoin_from(devices, assignments, theirs & IS_ACTIVE).where(its)
    await db.execute(insert(wiped_devices).from_select(kept.selected_columns.keys(), kept))
    await db.execute(delete(devices).where(its))


async def add_devices(
    ctx: Context, db: AsyncConnection, operator_id: UUID, added: list[DeviceRow], *, assign: bool
) -> None:
    rows = await db.execute(select(wiped_devices).filter_by(operator_id=operator_id))
    wiped, returning, new = {row.external_id: row for row in rows}, [], []
    for device in added:
        was = wiped.get(device["external_id"])
        device |= {"ignored": bool(was and was.ignored), "free_since": was and was.free_since}
        if was and was.transporter_id:
            again = new_assignment(ctx, device["id"], was.transporter_id)
            returning.append(again | {"effective_from": was.effective_from})
        elif not device["ignored"]:
            new.append(device)
    await for_each(db, insert(devices), added)
    if wiped:
        present = select(devices.c.external_id).filter_by(operator_id=operator_id)
        back = delete(wiped_devices).where(wiped_devices.c.external_id.in_(present))
        await db.execute(back.filter_by(operator_id=operator_id))
    if assign:
        await demote(db, [pair["transporter_id"] for pair in returning])
        await _assign(db, returning)
    if assign and new:
        await _assign(db, await _adopt_or_create(ctx, db, new))


async def _assign(db: AsyncConnection, pairs: list[dict[str, Any]]) -> None:
    primaries = {pair["transporter_id"]: pair for pair in pairs}
    rows = (pair | {"is_primary": primaries[pair["transporter_id"]] is pair} for pair in pairs)
    await for_each(db, insert(assignments), rows)


async def _adopt_or_create(
    ctx: Context, db: AsyncConnection, added: list[DeviceRow]
) -> list[dict[str, Any]]:
    """Each device adopts the oldest transporter of its name that has no device, or gets its own."""
    has_device = exists().where(
        assignments.c.transporter_id == transporters.c.id,
        assignments.c.device_id == devices.c.id,
        IN_SERVICE,
    )
    free = defaultdict(list)
    for transporter_id, name in await db.execute(
        select(*transporters.c["id", "name"])
        .where(transporters.c.account_id == ctx.account_id, ~has_device)
        .order_by(transporters.c.key.desc())
    ):
        free[name.casefold()].append(transporter_id)

    adopted, created, pairs = [], [], []
    for device in added:
        name = _name_of(device)
        if adoptable := free.get(name.casefold()):
            adopted.append(transporter_id := adoptable.pop())
        else:
            kind = CARRIERS.get(DEVICE_TYPES[device["device_type_id"]], "ASSET")
            created.append({"id": (transporter_id := uuid4()), "name": name, "type": kind})
        pair = new_assignment(ctx, device["id"], transporter_id)
        pairs.append(pair | {"effective_from": device["free_since"]})
    await demote(db, adopted)
    await _create(ctx, db, created)
    return pairs


@implements(manager.ensure_transporters)
async def ensure_transporters(ctx: Context, asked: NamedTransporters) -> list[Transporter]:
    names = {each.id: each.name for each in asked.transporters}
    owners = select(*transporters.c["id", "account_id"]).where(transporters.c.id.in_(names))
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        held: dict[UUID, UUID] = dict((await db.execute(owners)).all())
        if set(held.values()) - {ctx.account_id}:
            raise NotFound("No such transporter")
        new = [{"id": id, "name": names[id], "type": "ASSET"} for id in names if id not in held]
        await _create(ctx, db, new)
    found = {each.id: each for each in await transporters_where(ctx, transporters.c.id.in_(names))}
    return [found[each.id] for each in asked.transporters]


async def _create(ctx: Context, db: AsyncConnection, created: list[dict[str, Any]]) -> None:
    if created:
        await for_each(db, insert(transporters).values(account_id=ctx.account_id), created)
        group = {"account_id": ctx.account_id, "group_id": await default_group(ctx, db)}
        members = ({"transporter_id": each["id"]} for each in created)
        await for_each(db, insert(group_transporters).values(group), members)


def _name_of(device: DeviceRow) -> str:
    names = device["name"], device["serial"], f"Device {device['external_id']}"
    return str(next(each.strip() for each in names if each and each.strip()))


async def _report(
    ctx: Context,
    db: AsyncConnection,
    operator_id: UUID,
    added: list[DeviceRow],
    gone: list[DeviceRow],
) -> None:
    elsewhere = select(devices.c.serial).filter_by(account_id=ctx.account_id, removed=False)
    elsewhere, serials = elsewhere.where(devices.c.operator_id != operator_id), set[str]()
    for some in chunks([device["serial"] for device in added if device["serial"]], ROWS_PER_STEP):
        serials.update(await db.scalars(elsewhere.where(devices.c.serial.in_(some))))
    twins = [device for device in added if device["serial"] in serials]
    for kind, severity, concerned in (
        ("GpsDeviceDetected", Severity.INFO, added),
        ("GpsDeviceRemoved", Severity.WARNING, gone),
        ("GpsDuplicateDeviceIdentifier", Severity.WARNING, twins),
    ):
        await raise_alerts(ctx, db, (_alert(kind, severity, device) for device in concerned))


def _alert(kind: str, severity: Severity, device: DeviceRow) -> NewAlert:
    about = {"operatorId": device["operator_id"], "externalId": device["external_id"]}
    payload = json.encode(about | {"name": _name_of(device)}).decode()
    key = f"{kind}:{device['id']}"
    return NewAlert(kind, severity, "Manager", AlertResource.DEVICE, device["id"], key, payload)


def _audit_event(ctx: Context, operator_id: UUID, counts: DeviceCounts) -> AuditEvent:
    return AuditEvent(
        actor_type="Service",
        actor_id=ctx.caller.id,
        action=manager.synchronize_devices.name,
        resource_type="Operators",
        resource_id=str(operator_id),
        details_json=json.encode(counts).decode(),
    )
