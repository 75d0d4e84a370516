"""What a dispatcher would have set up, for the demo."""

import asyncio

from msgspec import convert, json

from fleetmux.contracts import manager
from fleetmux.core.context import Context
from fleetmux.services.geofencing.exchange import ZoneFile, import_geofences
from fleetmux.services.trips.planning import CreateTrip, create_trip
from fleetmux.services.trips.routing import PlanTripRoute, plan_route
from fleetmux.simulator.scenery import Scenery


async def add_zones(ctx: Context, scenery: Scenery) -> None:
    await ctx.call(import_geofences, ZoneFile(json.encode(scenery.zones)))


async def plan_trips(ctx: Context, scenery: Scenery) -> None:
    """Each as soon as its vehicle has been found."""
    waiting = {each["vehicle"]: each for each in scenery.trips}
    while True:
        for vehicle in await ctx.call(manager.visible_transporters, manager.TransporterFilter()):
            if plan := waiting.pop(vehicle.name, None):
                new = convert(plan["trip"] | {"transporterId": vehicle.id}, CreateTrip)
                route = plan["route"] | {"tripId": (await ctx.call(create_trip, new)).trip_id}
                await ctx.call(plan_route, convert(route, PlanTripRoute))
        if not waiting:
            return
        await asyncio.sleep(1)
