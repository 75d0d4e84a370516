"""An operator's devices: from the provider to Manager, and back as the owner of each fix."""

from collections.abc import Iterable, Set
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
from fleetmux.services.router.links import Link
from fleetmux.tracks.position import Position

device_of = attrgetter("device_id")


async def sync_devices(ctx: Context, link: Link, run: SyncRun, **options: bool) -> None:
    """The options are `DeviceListing`'s."""
    async with ctx.db.locks.hold(link.operator.id):
        await _synchronize(ctx, link, run, frozenset(), **options)


async def catalog_of(ctx: Context, link: Link, *, fresh: bool = False) -> Catalog:
    version = link.operator.version
    if fresh or (catalog := link.catalog.get(version)) is None:
        catalog = link.catalog[version] = await ctx.call(manager.catalog, link.operator.id)
    return catalog


async def owned(
    ctx: Context, link: Link, run: SyncRun, fixes: list[Position]
) -> tuple[list[Position], list[int]]:
    """The fixes that were taken on a transporter, and its key for each.

    If a device is new, devices are synced first.
    """
    if not fixes:
        return [], []
    catalog = await catalog_of(ctx, link)
    if _unknown(catalog, reporting := set(map(device_of, fixes))):
        async with ctx.db.locks.hold(link.operator.id):
            if unknown := _unknown(await catalog_of(ctx, link, fresh=True), reporting):
                await _synchronize(ctx, link, run, unknown)
        catalog = await catalog_of(ctx, link)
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


def _unknown(catalog: Catalog, devices: Set[str]) -> set[str]:
    others: Iterable[str] = map(storable, devices - catalog.always.keys())
    return {each for each in others if each not in catalog.always and each not in catalog.stints}


async def _synchronize(
    ctx: Context, link: Link, run: SyncRun, reporting: Set[str], **options: bool
) -> None:
    has_catalog = Capability.DEVICES in link.provider.declaration.capabilities
    devices = await link.provider.devices() if has_catalog else Records[Device]()
    for bad in devices.rejected:  # not its raw form, which may hold the device's password
        structlog.get_logger().warning(
            "A device was unreadable", operator=link.operator.name, reason=bad.reason
        )
    # A device that sends fixes exists, listed or not.
    devices += map(Device, sorted(reporting - {storable(device.id) for device in devices}))
    complete = has_catalog and not devices.rejected
    listing = DeviceListing(link.operator.id, list(devices), complete, **options)
    counts = await ctx.call(manager.synchronize_devices, listing)
    for name in counts.__struct_fields__:
        setattr(run, name, getattr(counts, name))
    link.catalog.clear()
