"""An operator's devices: from the provider to Manager, and back as the key of each transporter."""

from collections.abc import Set

import structlog

from fleetmux.contracts import manager
from fleetmux.contracts.manager import DeviceListing
from fleetmux.contracts.telemetry import SyncRun
from fleetmux.core.context import Context
from fleetmux.providers.declaration import Capability
from fleetmux.providers.records import Device, Records
from fleetmux.services.router.links import Link


async def sync_devices(ctx: Context, link: Link, run: SyncRun) -> None:
    async with link.device_sync:
        await _synchronize(ctx, link, run, frozenset())


async def transporter_keys(
    ctx: Context, link: Link, run: SyncRun, needed: Set[str]
) -> dict[str, int]:
    """Each device's transporter. If a needed device is new, devices are synced first."""
    if link.transporter_keys is None:
        link.transporter_keys = await ctx.call(manager.assignments, link.operator.id)
    if not needed <= link.transporter_keys.keys():
        async with link.device_sync:
            if unknown := needed - link.transporter_keys.keys():
                await _synchronize(ctx, link, run, unknown)
    return link.transporter_keys


async def _synchronize(ctx: Context, link: Link, run: SyncRun, reporting: Set[str]) -> None:
    has_catalog = Capability.DEVICES in link.provider.declaration.capabilities
    devices = await link.provider.devices() if has_catalog else Records[Device]()
    for bad in devices.rejected:  # not its raw form, which may hold the device's password
        structlog.get_logger().warning(
            "A device was unreadable", operator=link.operator.name, reason=bad.reason
        )
    # A device that sends fixes exists, listed or not.
    devices += map(Device, sorted(reporting - {device.id for device in devices}))
    listing = DeviceListing(link.operator.id, list(devices), has_catalog and not devices.rejected)
    counts = await ctx.call(manager.synchronize_devices, listing)
    for name in counts.__struct_fields__:
        setattr(run, name, getattr(counts, name))
    link.transporter_keys = await ctx.call(manager.assignments, link.operator.id)
