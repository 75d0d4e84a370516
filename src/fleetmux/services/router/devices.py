"""Devices as their providers describe them now, in the shape that TrackHub's clients expect."""

from asyncio import gather
from itertools import chain
from uuid import UUID

from fleetmux.contracts import manager
from fleetmux.contracts.kinds import CELLULAR, TRANSPORTER_TYPE_IDS, TRUCK
from fleetmux.contracts.manager import DeviceIds, Operator, TransporterFilter, metadata_hash
from fleetmux.core.context import Context, Role
from fleetmux.core.operation import Record, Scope, query
from fleetmux.core.records import Short
from fleetmux.providers.declaration import Capability
from fleetmux.services.router.links import link_to, require_capability


class DeviceVm(Record):
    device_id: UUID | None
    """The id of its transporter."""
    identifier: int
    external_id: str
    serial: str
    name: str
    device_type_id: Short
    transporter_type_id: Short
    provider_display_name: str | None
    provider_metadata_hash: str | None
    provider_status: str | None


class GetDevicesByOperatorQuery(Record):
    operator_id: UUID


@query("devices", needs="Devices/Read", scope=Scope.OWN, per_minute=3)
async def assigned_devices(ctx: Context, _: None) -> list[DeviceVm]:
    """Those on the transporters that the caller may see. `deviceId` is the transporter's id."""
    known = await ctx.call(manager.transporter_sources, TransporterFilter())
    operators = [operator for operator in known.operators.values() if operator.is_usable]

    async def of(operator: Operator) -> list[DeviceVm]:
        carriers = known.by_device(operator.id)
        devices = [each for each in await _listed(ctx, operator) if each.external_id in carriers]
        for device in devices:
            transporter = carriers[device.external_id].transporter
            device.device_id = transporter.id
            device.transporter_type_id = TRANSPORTER_TYPE_IDS[transporter.type]
        return devices

    for operator in operators:
        require_capability(ctx, operator, Capability.DEVICES)
    if operators:
        ctx.count_call()
    return list(chain.from_iterable(await gather(*map(of, operators))))


@query("providerDevicesByOperator", needs="Devices/Read", scope=Scope.IN_HANDLER, per_minute=6)
async def provider_devices(ctx: Context, asked: GetDevicesByOperatorQuery) -> list[DeviceVm]:
    """The provider's whole list. A User gets only those on transporters that they may see."""
    operator = await ctx.call(manager.operator, asked.operator_id)
    if not operator.is_usable:
        return []
    require_capability(ctx, operator, Capability.DEVICES)
    ctx.count_call()
    devices = await _listed(ctx, operator)
    if ctx.caller.role is not Role.USER:
        return devices
    known = await ctx.call(manager.transporter_sources, TransporterFilter(None, [operator.id]))
    theirs = known.by_device(operator.id)
    return [device for device in devices if device.external_id in theirs]


async def _listed(ctx: Context, operator: Operator) -> list[DeviceVm]:
    devices = await (await link_to(ctx, operator)).provider.devices()
    ids = DeviceIds(operator.id, [device.id for device in devices])
    numbers = await ctx.system.call(manager.device_identifiers, ids)
    return [
        DeviceVm(
            None,
            numbers[device.id],
            device.id,
            device.serial or "",
            device.name or device.plate or device.serial or f"Device {device.id}",
            CELLULAR,
            TRUCK,
            device.name,
            metadata_hash(device),
            device.status,
        )
        for device in devices
    ]
