"""What a dispatcher would have set up, for the demo."""

import asyncio
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from msgspec import convert, json

from fleetmux.contracts import manager
from fleetmux.core.context import Context
from fleetmux.core.errors import NotFound
from fleetmux.services.geofencing.exchange import ZoneFile, import_geofences
from fleetmux.services.manager.credentials import Connection, connect_operator
from fleetmux.services.manager.operators import UpdateOperator, update_operator
from fleetmux.services.trips.planning import CreateTrip, create_trip
from fleetmux.services.trips.routing import PlanTripRoute, plan_route
from fleetmux.simulator.scenery import Scenery

POLL_SECONDS = 2
HEAD_START_SECONDS = 8
"""The map loads before the backfill takes the processor."""


async def connect(ctx: Context, platforms: dict[str, dict[str, str]]) -> list[UUID]:
    wanted = (Connection(name, fields, None, POLL_SECONDS) for name, fields in platforms.items())
    return [(await ctx.call(connect_operator, each)).id for each in wanted]


async def ask_for_history(ctx: Context, operators: list[UUID], since: datetime) -> None:
    await asyncio.sleep(HEAD_START_SECONDS)
    for id in operators:
        with suppress(NotFound):  # the visitor has deleted it
            wanted = convert(
                await ctx.call(manager.operator, id), UpdateOperator, from_attributes=True
            )
            wanted.since = since
            await ctx.call(update_operator, wanted)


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
