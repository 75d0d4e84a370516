"""Addresses for positions. They are looked up after the positions are stored, and delay none."""

from itertools import islice
from uuid import UUID

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.telemetry import AddressVm, ResolvedAddress, ResolvedAddresses
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, query
from fleetmux.core.records import AwareTime, Latitude, Longitude
from fleetmux.services.router.geocoders import Geocoder, place_of
from fleetmux.services.router.links import Link


class ReverseGeocodeQuery(Record):
    latitude: Latitude
    longitude: Longitude
    transporter_id: UUID | None = None
    device_date_time: AwareTime | None = None
    transporter_position_history_id: UUID | None = None
    """Unused: a fix is known by its transporter and time."""


@query("reverseGeocode", needs="Positions/Read", scope=Scope.IN_HANDLER, per_minute=10)
async def reverse_geocode(ctx: Context, asked: ReverseGeocodeQuery) -> AddressVm:
    """Given a transporter, this also fills the blank address of its fix at that place.

    That is its latest fix, or the one at `deviceDateTime`.
    """
    concerned = []
    if asked.transporter_id:
        only_it = TransporterFilter(asked.transporter_id)
        concerned = await ctx.call(manager.visible_transporters, only_it)
    geocoder, point = ctx.state(Geocoder), (asked.latitude, asked.longitude)
    if place_of(*point) not in geocoder.known:
        ctx.count_call()
    found = await geocoder.find(ctx, place_of(*point))
    fixes = [ResolvedAddress(each.key, *point, found, asked.device_date_time) for each in concerned]
    await _save(ctx.system, fixes)
    return found


async def fill_addresses(ctx: Context, link: Link) -> None:
    """For the transporters that have waited longest, so that each has its turn."""
    link.to_geocode = waiting = {
        key: fix for key, fix in link.to_geocode.items() if not fix.address
    }
    resolved = []
    try:
        for key in list(islice(waiting, ctx.settings.geocodes_per_run)):
            fix = waiting.pop(key)
            found = await ctx.state(Geocoder).find(ctx, place_of(fix.lat, fix.lon))
            resolved.append(ResolvedAddress(key, fix.lat, fix.lon, found, fix.at))
    finally:
        await _save(ctx, resolved)


async def _save(ctx: Context, resolved: list[ResolvedAddress]) -> None:
    if found := [each for each in resolved if each.found.address]:
        await ctx.call(telemetry.save_addresses, ResolvedAddresses(found))
