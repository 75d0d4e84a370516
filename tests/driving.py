"""Tracks that are written as seconds and metres, and a hub to push them to."""

import asyncio
from datetime import timedelta
from itertools import pairwise
from math import cos, radians

from msgspec import to_builtins

from fleetmux.contracts.telemetry import Period
from fleetmux.detecting.outbox import send_waiting
from fleetmux.services.geofencing import records
from fleetmux.services.geofencing.shapes import Coordinate, CreateGeofence
from fleetmux.services.geofencing.visits import GeofenceEventsQuery, list_visits
from fleetmux.services.geofencing.zones import create_geofence
from fleetmux.services.router.feeding import DETECTORS, sweep
from fleetmux.services.router.push import Push, push_positions
from fleetmux.services.router.trips import stored_trips
from fleetmux.services.trips import detected
from fleetmux.services.trips.estimates import check_due
from fleetmux.tracks.distance import METRES_PER_DEGREE
from fleetmux.tracks.position import Position
from fleetmux.tracks.view import view_of
from tests.clock import NOON
from tests.hubs import service

START = NOON - timedelta(hours=12)
LAT, LON = 48.0, 11.0


def place(north, east=0):
    return LAT + north / METRES_PER_DEGREE, LON + east / METRES_PER_DEGREE / cos(radians(LAT))


def time(seconds):
    return START + timedelta(seconds=seconds)


def second(time):
    return time and round((time - START).total_seconds())


def fix(seconds, north, east=0, device="van", **readings):
    return Position(device, time(seconds), *place(north, east), **readings)


def track(text, unit=1, **options):
    """ "0:300 10:90" is 300 m north at second 0, and 90 m north at second 10."""
    pairs = (map(float, pair.split(":")) for pair in text.split())
    return [fix(at * unit, north, **options) for at, north in pairs]


def drive(text, every=10, **options):
    """The same, with a fix every so often on the way."""
    corners = [tuple(map(float, pair.split(":"))) for pair in text.split()]
    return [
        fix(at, a + (b - a) * (at - start) / (end - start), **options)
        for (start, a), (end, b) in pairwise(corners)
        for at in range(int(start), int(end), every)
    ] + [fix(*corners[-1], **options)]


def spans(segments):
    return [(each.type, second(each.start), second(each.end)) for each in segments]


class Road:
    """One account's detection, driven step by step."""

    def __init__(self, tenant, clock):
        self.tenant, self.hub, self.clock = tenant, tenant.hub, clock
        self.call = tenant.user.call
        self.router = service(self.hub, "router").as_service_in(tenant.user.account_id)

    async def zone(self, name="Depot", north=0, radius=100, **more):
        circle = {"circle_center": Coordinate(*place(north)), "circle_radius_meters": radius}
        return await self.call(create_geofence, CreateGeofence(name=name, **circle, **more))

    async def push(self, fixes):
        """The clock never lags the fixes."""
        self.clock.time = max(self.clock.time, *(each.at for each in fixes))
        given = [to_builtins(view_of(each)) | {"deviceName": each.device_id} for each in fixes]
        return await self.call(push_positions, Push(given))

    async def settle(self, **wait):
        """Run what the background would: rebuilds, timers and sending."""
        self.clock.advance(**wait)
        for calls in DETECTORS:
            while begun := await sweep(service(self.hub, "router"), calls):
                await asyncio.gather(*begun)
        await check_due(service(self.hub, "trips"))
        for ledger in (records.LEDGER, detected.LEDGER):
            await send_waiting(service(self.hub, ledger.service), ledger.tables)

    async def vehicle(self, name="van"):
        return next(each for each in await self.tenant.transporters() if each.name == name)

    async def visits(self, **filters):
        page = await self.call(list_visits, GeofenceEventsQuery(**filters, take=500))
        return page.items[::-1]

    async def stays(self, **filters):
        found = await self.visits(**filters)
        return [(second(each.datetime_in), second(each.datetime_out)) for each in found]

    async def trips(self, start=0, end=86_400, name="van"):
        period = Period((await self.vehicle(name)).id, time(start), time(end))
        return await self.call(stored_trips, period)

    async def events(self, prefix=""):
        await self.settle()
        changes = (await self.tenant.changes()).items
        return [it for it in changes if it.type != "position" and it.type.startswith(prefix)]

    async def alerts(self, *prefixes):
        await self.settle()
        return sorted(each.event_type for each in await self.tenant.alerts(prefixes))
