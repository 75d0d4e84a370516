"""Planned trips along the road that `driving` describes."""

from fleetmux.contracts.plans import Place, StopPlan
from fleetmux.services.trips.planning import CreateTrip, create_trip, trip_detail, trip_timeline
from tests.driving import fix, place, second, time

ROUND = "0:0 600:0 890:2800 900:3000 1200:3000 1490:5800 1500:6000 1800:6000 1900:7000"
"""From the origin by way of both of the usual stops."""


def at(north, kind=StopPlan):
    lat, lon = place(north)
    return kind(name=f"km {north / 1000:g}", latitude=lat, longitude=lon)


def line(*norths):
    return {"type": "LineString", "coordinates": [list(place(each))[::-1] for each in norths]}


async def plan(road, code="T-1", start=0, origin=None, stops=(3000, 6000), **more):
    if not await road.tenant.transporters():
        await road.push([fix(-9000, 900)])
    new = CreateTrip(
        code=code,
        transporter_id=(await road.vehicle()).id,
        origin=origin or at(0, Place),
        planned_start_at=time(start),
        stops=[at(each) if type(each) is int else each for each in stops],
        **more,
    )
    return await road.call(create_trip, new)


async def detail(road, trip):
    return await road.call(trip_detail, trip.trip_id)


def times(trip):
    """In and out of the origin, and of each stop."""
    pairs = [(stop.actual_arrival_at, stop.actual_departure_at) for stop in trip.stops]
    return [
        (second(a), second(b))
        for a, b in [(trip.origin_arrived_at, trip.origin_departed_at), *pairs]
    ]


async def timeline(road, trip):
    events = await road.call(trip_timeline, trip.trip_id)
    return [f"{each.type.removeprefix('Trip')} {second(each.occurred_at)}" for each in events]
