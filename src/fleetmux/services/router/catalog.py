"""An operator's devices: from the provider to Manager, and back as the owner of each fix."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import cast

import structlog

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Catalog, DeviceListing
from fleetmux.contracts.telemetry import SyncRun
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.providers.declaration import Capability
from fleetmux.providers.records import Device, Records
from fleetmux.providers.transport import SLOT
from fleetmux.services.router.links import Link
from fleetmux.tracks.position import Position

device_of = attrgetter("device_id")


async def sync_devices(ctx: Context, link: Link, run: SyncRun, **options: bool) -> None:
    """The options are `DeviceListing`'s."""
    async with ctx.db.locks.hold(link.operator.id):
        await _synchronize(ctx, link, run, [], **options)


async def catalog_of(ctx: Context, link: Link, *, fresh: bool = False) -> Catalog:
    catalog = link.catalog.get(None)
    if fresh or catalog is None or catalog.version < link.operator.version:
        catalog = link.catalog[None] = await ctx.call(manager.catalog, link.operator.id)
    return catalog


async def know_devices(
    ctx: Context, link: Link, run: SyncRun, reporting: set[str], names: Mapping[str, str] = {}
) -> Catalog:
    """The catalog, after a device sync if one of these devices is new."""
    if not _unknown(catalog := await catalog_of(ctx, link), reporting):
        return catalog
    SLOT.get().release()  # a device sync may hold the lock, and be waiting for a slot
    async with ctx.db.locks.hold(link.operator.id):
        if unknown := _unknown(await catalog_of(ctx, link, fresh=True), reporting):
            await _synchronize(
                ctx, link, run, [Device(id, names.get(id)) for id in sorted(unknown)]
            )
    return await catalog_of(ctx, link, fresh=bool(unknown))


def owned(catalog: Catalog, fixes: list[Position]) -> tuple[list[Position], list[int]]:
    """The fixes that were taken on a transporter, and its key for each."""
    keys = list(map(catalog.always.get, map(device_of, fixes)))
    if None in keys:
        keys = [key or _key_at_its_time(catalog, fix) for fix, key in zip(fixes, keys, strict=True)]
        return [fix for fix, key in zip(fixes, keys, strict=True) if key], list(filter(None, keys))
    return fixes, cast(list[int], keys)


def _key_at_its_time(catalog: Catalog, fix: Position) -> int | None:
    for stint in catalog.stints.get(device := storable(fix.device_id), ()):
        if (stint.start or fix.at) <= fix.at and (stint.end is None or fix.at < stint.end):
            return stint.transporter_key
    return catalog.always.get(device)


def _unknown(catalog: Catalog, devices: set[str]) -> set[str]:
    others: Iterable[str] = map(storable, devices.difference(catalog.always))
    return {each for each in others if each not in catalog.always and each not in catalog.stints}


async def _synchronize(
    ctx: Context, link: Link, run: SyncRun, reporting: list[Device], **options: bool
) -> None:
    has_catalog = bool(link.source and Capability.DEVICES in link.source.declaration.capabilities)
    devices = await link.provider.devices() if has_catalog else Records[Device]()
    for bad in devices.rejected:  # not its raw form, which may hold the device's password
        structlog.get_logger().warning(
            "A device was unreadable", operator=link.operator.name, reason=bad.reason
        )
    # A device that sends fixes exists, listed or not.
    listed = {storable(device.id) for device in devices}
    devices += [device for device in reporting if device.id not in listed]
    complete = has_catalog and not devices.rejected
    listing = DeviceListing(link.operator.id, list(devices), complete, **options)
    counts = await ctx.call(manager.synchronize_devices, listing)
    for name in counts.__struct_fields__:
        setattr(run, name, getattr(counts, name))
    link.catalog.clear()
