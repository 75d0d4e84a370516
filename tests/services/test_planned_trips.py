from datetime import timedelta
from uuid import uuid4

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from msgspec.structs import asdict, replace

from fleetmux.contracts.plans import Place, StopPlan, TripPlan
from fleetmux.services.geofencing.zones import delete_geofence
from fleetmux.services.trips import lifecycle, planning, stops
from fleetmux.services.trips.editing import TripEvent
from fleetmux.services.trips.lifecycle import CompleteTrip, EndTrip, SkipStop, StopEvent
from fleetmux.services.trips.planning import TripsQuery, UpdateTrip
from fleetmux.services.trips.routing import PlanTripRoute, plan_route
from fleetmux.services.trips.sharing import TripRouteReplayQuery, replay
from tests.dispatch import ROUND, at, detail, line, plan, timeline, times
from tests.driving import drive, fix, second, time, track
from tests.hubs import refusal

on_sqlite = pytest.mark.parametrize("engine", [None])
WHOLE = [(0, 620), (900, 1220), (1500, 1820)]


def edit_of(trip, **changes):
    kept = {name: getattr(trip, name) for name in ("trip_id", *TripPlan.__struct_fields__)}
    return UpdateTrip(**kept | changes)


@pytest.mark.parametrize("batch", [7, 500])
async def test_a_trip_runs_from_armed_to_completed(road, batch):
    trip, phases = await plan(road), []
    fixes = drive("-4000:900 -3500:900 -10:900", every=500) + drive(ROUND)
    for first in range(0, len(fixes), batch):
        await road.push(fixes[first : first + batch])
        phases.append((trip := await detail(road, trip)).phase)
    if batch == 7:
        order = [phase for n, phase in enumerate(phases) if phases[n - 1] != phase]
        assert order == ["ARMED", "AT_ORIGIN", *["IN_TRANSIT", "AT_STOP"] * 2, "COMPLETED"]
    assert (second(trip.armed_at), second(trip.actual_end_at), times(trip)) == (-3500, 1820, WHOLE)
    assert trip.actual_distance_meters == 6200
    assert await timeline(road, trip) == [
        "Started 0", "OriginDeparted 620", "StopArrived 900", "StopDeparted 1220",
        "StopArrived 1500", "StopDeparted 1820", "Completed 1820",
    ]  # fmt: skip
    assert await road.alerts("Trip") == [
        "TripCompleted", "TripStarted", *["TripStopArrived"] * 2, *["TripStopDeparted"] * 2
    ]  # fmt: skip
    assert len(await road.events("plannedTrip")) == 7
    thinned = await road.call(replay, TripRouteReplayQuery(trip_id=trip.trip_id, max_points=3))
    assert ([second(it.at) for it in thinned.points], thinned.truncated) == ([0, 910, 1820], True)


@on_sqlite
async def test_driving_past_is_no_arrival_and_stops_come_in_any_order(road):
    trip = await plan(road, stops=(3000, 3050, 6000))
    await road.push(drive("0:0 600:6000 900:6000 1200:3000 1500:3000 1600:2000"))
    assert times(await detail(road, trip)) == [(0, 20), (1190, 1520), (None, None), (590, 920)]


@on_sqlite
async def test_a_round_trip_does_not_end_where_it_begins_and_a_timer_completes_it(road):
    trip = await plan(road, stops=(3000, 0))
    await road.push(drive("0:0 600:0 900:3000 1200:3000 1500:0 1600:0"))
    await road.settle(seconds=1490 + 1799 - 1600)
    assert (await detail(road, trip)).phase == "AT_STOP"
    await road.settle(minutes=1)
    trip = await detail(road, trip)
    assert (trip.status, second(trip.actual_end_at), trip.end_source) == ("COMPLETED", 1490, "JOB")


async def test_trips_queue_by_start_and_code_and_an_overdue_one_holds_them_up(road):
    second_, first, other = [await plan(road, code, stops=(3000,)) for code in ("B", "A", "C")]
    await road.push(drive("0:0 300:3000 600:3000 900:0 1000:0"))
    assert [(await detail(road, it)).phase for it in (first, second_, other)] == [
        "COMPLETED",
        "AT_ORIGIN",
        "SCHEDULED",
    ]
    assert (
        await refusal(road.call(lifecycle.start_trip, TripEvent(trip_id=other.trip_id)))
        == "TRIP_TRANSPORTER_BUSY"
    )
    await road.call(lifecycle.abort_trip, EndTrip(trip_id=second_.trip_id, reason="Flat tyre"))
    blocker = await plan(road, "Z", origin=at(9000), start=-7000)
    await road.push(track("1100:0"))
    assert [(await detail(road, it)).phase for it in (blocker, other)] == ["OVERDUE", "SCHEDULED"]
    found = await road.call(planning.list_trips, TripsQuery(statuses=["CREATED"], start=time(-1)))
    assert [each.code for each in found.items] == ["C"]


@on_sqlite
async def test_arming_copies_a_zone_and_editing_renews_the_copy(road):
    zone = await road.zone("Works", north=3000, radius=150)
    trip = await plan(road, stops=[StopPlan(geofence_id=zone.geofence_id), 6000])
    await road.push(track("-60:900"))
    await road.call(delete_geofence, zone.geofence_id)
    moved = stops.UpdateTripStop(
        trip_id=trip.trip_id, stop_id=trip.stops[1].stop_id, **asdict(at(9000))
    )
    await road.call(stops.update_stop, moved)
    await road.push(drive(ROUND))
    trip = await detail(road, trip)
    assert (trip.stops[0].name, times(trip)[1:]) == ("Works", [(900, 1220), (None, None)])


@on_sqlite
async def test_an_edit_with_stops_is_saved_whole_or_not_at_all(road):
    trip = await plan(road)
    await road.push(drive("0:0 300:3000 600:3000 700:4000"))
    left = replace(at(3000, stops.WantedStop), stop_id=trip.stops[0].stop_id)
    near, far = at(7000, stops.WantedStop), at(9000, stops.WantedStop)
    for wanted, code in [
        ([near], "TRIP_INVALID_TRANSITION"),
        ([replace(left, radius_meters=500)], "TRIP_INVALID_TRANSITION"),
        ([left, near, replace(far, geofence_id=uuid4())], "NOT_FOUND"),
        ([left, left], "VALIDATION_ERROR"),
    ]:
        edit = edit_of(trip, notes="Lost", stops=wanted)
        assert await refusal(road.call(planning.update_trip, edit)) == code
    trip = await detail(road, trip)
    assert (trip.notes, [stop.name for stop in trip.stops]) == (None, ["km 3", "km 6"])

    trip = await road.call(planning.update_trip, edit_of(trip, notes="Kept", stops=[left, far]))
    wanted = [left, near, replace(far, stop_id=trip.stops[1].stop_id)]
    await road.call(planning.update_trip, edit_of(trip, stops=wanted))
    await road.push(drive("710:4000 1000:7000 1200:7000"))
    trip = await detail(road, trip)
    assert (trip.notes, [(stop.sequence, stop.name, stop.status) for stop in trip.stops]) == (
        "Kept",
        [(1, "km 3", "DEPARTED"), (2, "km 7", "ARRIVED"), (3, "km 9", "PENDING")],
    )


@on_sqlite
async def test_an_armed_trip_is_overtaken_reassigned_and_deleted(road):
    trip = await plan(road, "B")
    await road.push([fix(-60, 900), fix(-60, 900, device="bus")])
    assert (await detail(road, trip)).phase == "ARMED"
    earlier = await plan(road, "A")
    await road.push(track("0:0"))
    assert (await detail(road, trip)).phase == "SCHEDULED"
    active = await road.call(planning.active_trips, TripsQuery())
    assert [each.trip_id for each in active.items] == [earlier.trip_id]

    bus = await road.vehicle("bus")
    await road.call(
        planning.assign_trip, planning.AssignTrip(trip_id=trip.trip_id, transporter_id=bus.id)
    )
    first = stops.OfStop(trip_id=trip.trip_id, stop_id=trip.stops[0].stop_id)
    await road.call(stops.remove_stop, first)
    await road.push(track("10:900", device="bus"))
    [trip] = (await road.call(planning.list_trips, TripsQuery(transporter_id=bus.id))).items
    assert (trip.phase, [(it.sequence, it.name) for it in trip.stops]) == ("ARMED", [(1, "km 6")])
    await road.call(planning.delete_trip, trip.trip_id)  # arming is no history
    assert await refusal(detail(road, trip)) == "NOT_FOUND"


async def test_late_fixes_fill_and_correct_detected_times_but_no_manual_one(road):
    trip, fixes = await plan(road), drive(ROUND)
    held = [each for each in fixes if not 100 <= second(each.at) <= 700 and second(each.at) < 1700]
    await road.push([each for each in fixes if each not in held and second(each.at) < 1800])
    by_hand = StopEvent(trip_id=trip.trip_id, stop_id=trip.stops[1].stop_id, occurred_at=time(1444))
    await road.call(lifecycle.record_arrival, by_hand)
    assert times(await detail(road, trip)) == [(100, 620), (None, None), (1444, None)]
    await road.push(held)
    await road.settle()
    assert times(await detail(road, trip)) == [(0, 620), (900, 1220), (1444, None)]
    await road.push([each for each in fixes if second(each.at) > 1820])
    await road.push(fixes)
    await road.settle(minutes=1)
    trip = await detail(road, trip)
    assert (trip.status, second(trip.actual_end_at), trip.actual_distance_meters) == (
        "COMPLETED",
        1820,
        6200,
    )
    assert await road.alerts("TripSt") == ["TripStarted", "TripStopArrived", "TripStopDeparted"]


@on_sqlite
async def test_by_hand(road):
    trip = await plan(road, auto_lifecycle=False, stops=(3000, 6000, 9000))
    id, (a, b, c) = trip.trip_id, (stop.stop_id for stop in trip.stops)
    await road.push(track("-5:0"))
    wrong = "TRIP_INVALID_TRANSITION"
    assert await refusal(road.call(lifecycle.pause_trip, TripEvent(trip_id=id))) == wrong
    for _ in range(2):
        await road.call(
            lifecycle.start_trip, TripEvent(trip_id=id, client_event_id="1", by_driver=True)
        )
    await road.call(lifecycle.pause_trip, TripEvent(trip_id=id))
    await road.push(drive("0:0 300:3000 600:3000"))
    await road.call(lifecycle.resume_trip, TripEvent(trip_id=id))
    await road.call(lifecycle.skip_stop, SkipStop(trip_id=id, stop_id=a))
    frozen = edit_of(trip)
    for operation, argument, code in [
        (planning.update_trip, replace(frozen, origin=Place(latitude=1, longitude=1)), wrong),
        (planning.delete_trip, id, "TRIP_HAS_HISTORY"),
        (stops.remove_stop, stops.OfStop(trip_id=id, stop_id=a), wrong),
        (
            stops.reorder_stops,
            stops.ReorderTripStops(trip_id=id, stop_ids=[b, a, c]),
            "VALIDATION_ERROR",
        ),
        (lifecycle.record_departure, StopEvent(trip_id=id, stop_id=b), wrong),
        (lifecycle.complete_trip, CompleteTrip(trip_id=id), wrong),
    ]:
        assert await refusal(road.call(operation, argument)) == code, operation.name
    trip = await road.call(stops.reorder_stops, stops.ReorderTripStops(trip_id=id, stop_ids=[c, b]))
    assert [(stop.sequence, stop.stop_id) for stop in trip.stops] == [(1, a), (2, c), (3, b)]
    trip = await road.call(lifecycle.complete_trip, CompleteTrip(trip_id=id, force=True))
    assert (trip.status, trip.start_source, trip.actual_distance_meters) == (
        "COMPLETED",
        "DRIVER",
        0,
    )
    assert await timeline(road, trip) == [
        "Started 0",
        "Paused 0",
        "Resumed 600",
        *["StopSkipped 600"] * 3,
        "Completed 600",
    ]
    assert (
        await refusal(road.call(lifecycle.cancel_trip, EndTrip(trip_id=id, reason="No"))) == wrong
    )
    assert await refusal(plan(road)) == "CONFLICT"


@on_sqlite
async def test_each_episode_off_the_route_is_one_deviation(road):
    trip = await plan(road, stops=(9000,))
    failed = (await road.call(plan_route, PlanTripRoute(trip_id=trip.trip_id))).route
    assert (failed.status, failed.error_code) == ("FAILED", "ROUTING_NOT_CONFIGURED")
    route = (
        await road.call(plan_route, PlanTripRoute(trip_id=trip.trip_id, line=line(0, 9000)))
    ).route
    assert (route.status, route.distance_meters, route.corridor_meters) == ("READY", 9000, 500)
    astray = {100, 110, 120, 200, 270, 300, 310, 360, 370, 500, 540, 580}
    moments = sorted(astray | {0, 150, 280, 400})
    await road.push(
        [fix(each, each * 10, 510 if each in astray else 490 * bool(each)) for each in moments]
    )
    assert (await timeline(road, trip))[2:] == [
        "RouteDeviation 300",
        "RouteRejoined 400",
        "RouteDeviation 500",
    ]
    assert await road.alerts("TripRoute") == ["TripRouteDeviation"] * 2


@on_sqlite
async def test_etas_reminders_and_delays(road):
    window = replace(at(6000), planned_arrival_to=time(4300))
    trip = await plan(road, start=3700, stops=(window, 9000))
    assert await road.alerts("Trip") == []
    await road.settle(seconds=100)
    assert await road.alerts("Trip") == ["TripStartDue"]

    async def eta(**wait):
        await road.settle(**wait)
        stop = (await detail(road, trip)).stops[0]
        return second(stop.eta_at), stop.eta_source, stop.delayed

    await road.push(drive("3700:0 4000:1500"))
    assert await eta() == (4300, "PLANNED", False)
    await road.call(
        plan_route, PlanTripRoute(trip_id=trip.trip_id, line=line(0, 9000), duration_seconds=1800)
    )
    assert await eta() == await eta(minutes=4) == (4900, "ROUTED", False)
    assert await eta(seconds=61) == (5201, "ROUTED", True)
    assert await eta(minutes=10) == (4300, "PLANNED", True)
    assert await road.alerts("TripDel") == ["TripDelayed"]


@on_sqlite
async def test_an_osrm_server_gives_routes_and_etas(road):
    asked, answers = [], [(400, {"code": "NoRoute"})]

    async def route(request):
        asked.append((request.match_info["corners"], request.query["overview"]))
        found = {"distance": 6100.5, "duration": 480.2, "geometry": line(0, 6000), "legs": []}
        status, body = answers.pop() if answers else (200, {"code": "Ok", "routes": [found]})
        return web.json_response(body, status=status)

    app = web.Application()
    app.router.add_get("/osrm/route/v1/driving/{corners}", route)
    trip = await plan(road, stops=(6000,))
    async with Server(app) as server:
        road.hub.settings = replace(road.hub.settings, routing_url=str(server.make_url("/osrm/")))
        plans = [
            (await road.call(plan_route, PlanTripRoute(trip_id=trip.trip_id))).route for _ in "ab"
        ]
        await road.push(track("0:0"))
        await road.settle()
    assert [(it.error_code, it.distance_meters) for it in plans] == [
        ("ROUTING_UNAVAILABLE", None),
        (None, 6100.5),
    ]
    corners = "11.000000,48.000000;11.000000,48.053959"
    assert asked == [(corners, "full"), (corners, "full"), (corners, "false")]
    trip = await detail(road, trip)
    assert (trip.route_line, trip.stops[0].eta_at) == (
        line(0, 6000),
        time(0) + timedelta(seconds=480),
    )
    added = await road.call(
        stops.add_stop, stops.AddTripStop(trip_id=trip.trip_id, **asdict(at(9000)))
    )
    assert added.route.status == "OUTDATED"
    assert (
        await refusal(
            road.call(stops.remove_stop, stops.OfStop(trip_id=trip.trip_id, stop_id=uuid4()))
        )
        == "NOT_FOUND"
    )
