import socket

import pytest
from msgspec import json
from msgspec.structs import replace

from fleetmux.cli.dispatcher import add_zones, plan_trips
from fleetmux.host.configuration import SERVICES
from fleetmux.host.opening import open_hub
from fleetmux.host.server import serving
from fleetmux.services.geofencing.exchange import ZoneFile, import_geofences
from fleetmux.services.router.feeding import feed_now
from fleetmux.services.telemetry.runs import RunsQuery, operator_sync_runs
from fleetmux.services.trips.planning import TripsQuery, list_trips
from fleetmux.simulator import Fleet
from fleetmux.simulator.scenery import scenery_of
from tests.driving import Road
from tests.hubs import Tenant, another_tenant


@pytest.mark.parametrize("engine", ["postgresql"], indirect=True)
async def test_five_minutes_without_geofencing_fail_no_sync_and_lose_no_visit(
    hub, tenant, platform, clock
):
    fleet, control = Fleet.generated(4, now=clock), await another_tenant(hub)
    passed = [
        vehicle.latest(fleet.time() + ahead) for vehicle in fleet.vehicles for ahead in (60, 200)
    ]
    zones = [
        {
            "geometry": {"type": "Point", "coordinates": [it.lon, it.lat]},
            "properties": {"name": n + 1, "radius": 400},
        }
        for n, it in enumerate(passed)
    ]
    for each in (tenant, control):
        await each.user.call(import_geofences, ZoneFile(json.encode(zones)))
    api, operator = await platform("samsara", fleet)
    theirs = await control.connect("samsara", api.credentials)

    with socket.socket() as port:  # it refuses connections until it listens
        port.bind(("127.0.0.1", 0))
        apart = replace(
            hub.settings,
            services=",".join(SERVICES - {"geofencing"}),
            secret=hub.keys.source()[0],
            geofencing_url=f"http://127.0.0.1:{port.getsockname()[1]}",
        )
        async with open_hub(apart, now=clock) as others:
            road = Road(Tenant(others, await others.owner()), clock)
            for _ in range(11):
                await road.tenant.run(operator)
                await control.run(theirs)
                await feed_now(Road(control, clock).router)
                await feed_now(road.router)
                clock.advance(seconds=30)
            assert await Road(tenant, clock).visits() == []
            port.listen()
            async with serving(hub, port):
                await road.settle()

    runs = await tenant.user.call(operator_sync_runs, RunsQuery())
    assert [each.result for each in runs.items] == ["SUCCEEDED"] * 11
    ours, expected = [
        sorted(
            (it.transporter_name, it.geofence_name, it.datetime_in, it.dwell_seconds)
            for it in await Road(each, clock).visits()
        )
        for each in (tenant, control)
    ]
    assert (ours, len(ours)) == (expected, 7)


@pytest.mark.parametrize("engine", [None])
async def test_the_demos_first_trip_runs_from_armed_to_completed(tenant, platform, clock):
    fleet, road, phases = Fleet.generated(4, interval=5, now=clock), Road(tenant, clock), []
    scenery = scenery_of([fleet])
    await add_zones(tenant.user, scenery)
    await tenant.run(operator := (await platform("samsara", fleet))[1])
    await plan_trips(tenant.user, scenery)
    for _ in range(36):
        clock.advance(seconds=10)
        await tenant.run(operator)
        await road.settle()
        [trip] = (await tenant.user.call(list_trips, TripsQuery(search="T-101"))).items
        phases.append(trip.phase)
    assert list(dict.fromkeys(phases)) == [
        "ARMED",
        "AT_ORIGIN",
        "IN_TRANSIT",
        "AT_STOP",
        "COMPLETED",
    ]
    assert await road.alerts("TripRoute", "TripDelayed") == []
