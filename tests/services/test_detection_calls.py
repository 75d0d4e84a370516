"""What the detectors answer to the Router, and the trace that an edit of a zone leaves."""

import pytest

from fleetmux import Device
from fleetmux.contracts import detection, manager
from fleetmux.contracts.detection import Feed, LogPlace, Processed
from fleetmux.core.records import ListQuery
from fleetmux.services.geofencing.shapes import Coordinate, UpdateGeofence
from fleetmux.services.geofencing.zones import delete_geofence, update_geofence
from fleetmux.services.manager.audit import audit_trail
from fleetmux.services.trips.routing import PlanTripRoute, plan_route
from tests.dispatch import line, plan
from tests.driving import drive, place, time

pytestmark = pytest.mark.parametrize("engine", [None])


async def test_each_detector_counts_what_a_batch_did_and_nothing_for_a_repeat(road):
    operator = await road.tenant.connect()
    await road.tenant.list_devices(operator, Device("van", "van"))
    for north in (0, 3000, 6000):
        await road.zone(f"At {north}", north)
    trip = await plan(road, stops=(3000, 6000, 9000))
    await road.call(plan_route, PlanTripRoute(trip_id=trip.trip_id, line=line(0, 4000)))
    road.clock.time = time(1800)
    await road.tenant.append(operator, drive("0:0 600:0 900:3000 1200:3000 1500:6000 1800:6000"))
    logged = await road.router.call(detection.logged_fixes, LogPlace(0))
    feed = Feed(logged, await road.router.call(manager.fleet_rules, None))
    for calls, counts in (
        (detection.geofencing, {"events_created": 3, "events_updated": 2}),
        (detection.trips, {"stops_arrived": 2, "stops_departed": 1, "deviations_raised": 1}),
    ):
        first, repeat = [await road.router.call(calls.process, feed) for _ in range(2)]
        assert (first, repeat) == (Processed(logged.through, 181, **counts), Processed(first.place))


async def test_edits_of_a_zone_are_audited(road):
    id = (await road.zone()).geofence_id
    circle = {"circle_center": Coordinate(*place(0)), "circle_radius_meters": 200}
    await road.call(update_geofence, UpdateGeofence(geofence_id=id, name="Yard", **circle))
    await road.call(delete_geofence, id)
    events = (await road.call(audit_trail, ListQuery(search="Geofence"))).items
    assert [(it.action, it.actor_id) for it in reversed(events)] == [
        (f"{verb}Geofence", road.tenant.user.caller.id) for verb in ("create", "update", "delete")
    ]
    assert [it.resource_id for it in events] == [str(id)] * 3
