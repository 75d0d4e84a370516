"""Planned trips whose fixes come after the dispatcher, or the clock, has acted."""

import pytest

from fleetmux.services.trips import lifecycle
from fleetmux.services.trips.editing import TripEvent
from fleetmux.services.trips.lifecycle import CompleteTrip, StopEvent
from tests.dispatch import ROUND, detail, plan, times
from tests.driving import drive, second, time, track
from tests.hubs import refusal

pytestmark = pytest.mark.parametrize("engine", [None])
WHOLE = [(0, 620), (900, 1220), (1500, 1820)]
THERE_AND_BACK = "0:0 300:3000 600:3000 900:0 1200:0 1500:3000 1800:3000 1900:4000"


def between(start, end, text=ROUND):
    return [each for each in drive(text) if start <= second(each.at) < end]


async def test_the_fixes_of_a_trip_that_was_completed_by_hand_do_not_drive_the_next(road):
    first, then = await plan(road, "A"), await plan(road, "B", start=1800)
    await road.call(lifecycle.start_trip, TripEvent(trip_id=first.trip_id))
    road.clock.time = time(2000)
    await road.call(lifecycle.complete_trip, CompleteTrip(trip_id=first.trip_id, force=True))
    await road.push(drive(ROUND))
    await road.settle(minutes=1)
    assert (await detail(road, then)).phase == "SCHEDULED"
    assert (await detail(road, first)).actual_distance_meters == 7000


async def test_a_late_fix_does_not_give_a_new_trip_the_vehicles_past(road):
    await road.push(drive(ROUND))
    trip = await plan(road, start=2000)
    await road.push(track("1950:7000"))
    await road.push(track("5:0"))
    await road.settle()
    assert (await detail(road, trip)).phase == "ARMED"


async def test_late_fixes_that_complete_a_trip_start_the_next(road):
    trips = [await plan(road, code, stops=(3000,)) for code in "AB"]
    await road.push(between(0, 200, THERE_AND_BACK) + between(700, 1300, THERE_AND_BACK))
    await road.push(between(200, 700, THERE_AND_BACK))
    await road.settle()
    await road.push(between(1300, 2000, THERE_AND_BACK))
    assert [times(await detail(road, it)) for it in trips] == [
        [(0, 20), (290, 620)],
        [(890, 1220), (1490, 1820)],
    ]


async def test_an_armed_trip_does_not_start_while_its_vehicle_is_on_another(road):
    armed, other = await plan(road, "A"), await plan(road, "B", stops=(9000,))
    await road.push(track("0:900 100:900"))
    await road.call(lifecycle.start_trip, TripEvent(trip_id=other.trip_id))
    await road.push(track("50:0"))
    await road.settle(minutes=1)
    assert [(await detail(road, it)).status for it in (armed, other)] == ["CREATED", "IN_PROGRESS"]


async def test_fixes_from_before_a_pause_count_when_they_come_in_it(road):
    trip = await plan(road)
    await road.push(between(0, 700))
    road.clock.time = time(1300)
    for act, fixes in (
        (lifecycle.pause_trip, between(700, 1300)),
        (lifecycle.resume_trip, between(1300, 2000)),
    ):
        await road.call(act, TripEvent(trip_id=trip.trip_id))
        await road.push(fixes)
    assert times(await detail(road, trip)) == WHOLE


async def test_a_start_that_is_entered_afterwards_takes_in_the_track_since(road):
    trip = await plan(road, auto_lifecycle=False)
    await road.push(between(0, 1300))
    await road.call(lifecycle.start_trip, TripEvent(trip_id=trip.trip_id, occurred_at=time(0)))
    await road.settle()
    assert times(await detail(road, trip)) == [*WHOLE[:2], (None, None)]
    early = StopEvent(trip_id=trip.trip_id, stop_id=trip.stops[1].stop_id, occurred_at=time(-1))
    assert await refusal(road.call(lifecycle.record_arrival, early)) == "VALIDATION_ERROR"


async def test_an_arrival_that_is_entered_ahead_of_its_fixes(road):
    trip = await plan(road)
    await road.push(between(0, 500))
    road.clock.time = time(1230)
    await road.call(
        lifecycle.record_arrival, StopEvent(trip_id=trip.trip_id, stop_id=trip.stops[0].stop_id)
    )
    await road.push(between(500, 2000))
    trip = await detail(road, trip)
    assert (trip.status, times(trip)) == ("COMPLETED", [(0, 620), (1230, 1230), (1500, 1820)])


async def test_late_fixes_withdraw_an_arrival_that_was_two_passes(road):
    trip = await plan(road)
    await road.push(track("0:0 300:3000 500:3000 600:4000"))
    await road.push(track("330:3400 470:3400 530:3400"))
    await road.settle()
    assert times(await detail(road, trip))[1] == (None, None)


async def test_the_timers_end_gives_way_to_the_departure_that_an_outage_hid(road):
    trip = await plan(road)
    await road.push(between(0, 1700))
    await road.settle(minutes=40)
    assert second((await detail(road, trip)).actual_end_at) == 1500
    await road.push(between(1700, 2000))
    await road.settle(minutes=1)
    assert second((await detail(road, trip)).actual_end_at) == 1820


async def test_a_vehicle_that_falls_silent_just_outside_its_last_stop(road):
    trip = await plan(road)
    await road.push(between(0, 1821))
    await road.settle(minutes=31)
    trip = await detail(road, trip)
    assert (trip.status, times(trip)) == ("COMPLETED", WHOLE)
