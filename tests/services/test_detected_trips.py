import aiohttp
import pytest
from msgspec.structs import replace

from fleetmux.contracts.telemetry import Period
from fleetmux.services.manager.transporters import TripSettings, update_type
from fleetmux.services.router.reads import PositionSourceType
from fleetmux.services.router.trips import GetPositionTripsQuery, stored_trips, trips_by_transporter
from fleetmux.simulator import Fleet
from fleetmux.tracks.segments import STOP, TRIP
from tests.driving import drive, fix, spans, time, track
from tests.hubs import refusal

HOUR = 3600
on_sqlite = pytest.mark.parametrize("engine", [None])


async def told(road):
    return [(it.type, it.origin, it.data.get("totalDistance")) for it in await road.events("trip")]


async def test_any_window_gives_the_same_whole_trip(road):
    await road.push(drive("21600:0 23400:0 25800:24000 27000:24000", address="High Street"))
    [trip] = [each for each in await road.trips() if each.is_trip]
    assert (spans([trip]), trip.distance_km, trip.duration) == (
        [(TRIP, 23400, 25800)],
        24,
        "PT0H40M0S",
    )
    assert (trip.average_speed_kmh, trip.top_speed_kmh, trip.end_point.address) == (
        36,
        36,
        "High Street",
    )
    for window in ((-3 * 86_400, 4 * 86_400), (7 * HOUR, 86_400), (0, 7 * HOUR), (24000, 24001)):
        assert [each for each in await road.trips(*window) if each.is_trip] == [trip]
    assert spans(await road.trips(26000, 26001)) == [(STOP, 25800, 27000)]
    assert await road.trips(0, HOUR) == []


async def test_silence_ends_a_trip_without_a_fix(road):
    await road.push(drive("0:0 600:6000"))
    [open_trip] = await road.trips()
    await road.settle(minutes=59)
    assert await told(road) == [("trip.started", "LIVE", 6)]
    await road.settle(minutes=2)
    assert await road.trips() == [replace(open_trip, open=False)]
    assert await told(road) == [("trip.started", "LIVE", 6), ("trip.ended", "LIVE", 6)]
    await road.push(drive("33000:6050 33600:9050"))
    assert spans(await road.trips()) == [(TRIP, 0, 600), (STOP, 600, 33000), (TRIP, 33000, 33600)]
    assert (await told(road))[2:] == [("trip.started", "LIVE", 3)]


@on_sqlite
async def test_a_trip_that_the_timer_ended_goes_on_if_its_fixes_come(road):
    await road.push(drive("0:0 600:6000"))
    await road.settle(hours=2)
    await road.push(drive("610:6100 900:9000 1200:9000"))
    assert spans(await road.trips()) == [(TRIP, 0, 900), (STOP, 900, 1200)]
    assert (await told(road))[1:] == [("trip.ended", "LIVE", 6), ("trip.corrected", "LIVE", 9)]


async def test_late_fixes_correct_a_trip_and_it_keeps_its_id(road):
    fixes = drive("0:0 300:0 900:6000 1500:6000")
    await road.push(fixes[:20] + fixes[50:])
    [before] = [each for each in await road.trips() if each.is_trip]
    await road.push(fixes[20:50])
    assert (await told(road))[2:] == [("trip.corrected", "LATE", 6)]
    [after] = [each for each in await road.trips() if each.is_trip]
    assert (spans([before, after]), after.trip_id) == (
        [(TRIP, 190, 900), (TRIP, 300, 900)],
        before.trip_id,
    )


async def test_an_ignition_off_that_reuses_a_fixs_time_ends_the_trip(road):
    await road.push([fix(0, 0)])
    await road.call(update_type, TripSettings(transporter_type_id=2, acc_based=True))
    await road.push(track("60:500 120:1000", ignition=True))
    await road.push([fix(120, 1000, ignition=False)])
    await road.settle()
    await road.push([fix(150, 1000, ignition=False)])
    assert spans(await road.trips()) == [(TRIP, 0, 120), (STOP, 120, 150)]
    assert len([it for it in (await road.tenant.changes()).items if it.type == "position"]) == 4


@on_sqlite
async def test_a_spike_adds_no_trip(road):
    await road.push([fix(0, 0), fix(6, 900_000), fix(12, 0), fix(600, 0)])
    assert spans(await road.trips()) == [(STOP, 0, 600)]


@on_sqlite
async def test_the_provider_and_the_store_give_the_same_trips(road, platform):
    fixes = drive("0:0 300:0 900:6000 100000:6000", every=100)
    road.clock.time = fixes[0].at
    _, operator = await platform("flespi", Fleet.replayed(fixes, live=True, now=road.clock))
    await road.tenant.run(operator)
    road.clock.time = fixes[-1].at
    await road.tenant.run(operator)
    await road.settle()
    asked = (await road.vehicle()).id, time(0), time(100_000)
    stored, live = [
        await road.call(trips_by_transporter, GetPositionTripsQuery(*asked, source))
        for source in (PositionSourceType.STORED, PositionSourceType.PROVIDER)
    ]
    assert stored == live
    assert [(it.type, it.duration, len(it.points), it.points[0].movement) for it in stored] == [
        (STOP, "PT0H5M0S", 2, False),
        (TRIP, "PT0H10M0S", 7, True),
        (STOP, "PT27H31M40S", 2, False),
    ]
    user = await road.tenant.colleague()
    assert await refusal(user.user.call(stored_trips, Period(*asked))) == "FORBIDDEN"


@on_sqlite
async def test_zones_visits_and_trips_over_rest(road, address):
    headers = {"Authorization": f"Bearer {await road.tenant.token()}"}
    depot = {"type": "Point", "coordinates": [11, 48]}
    feature = {"type": "Feature", "geometry": depot, "properties": {"name": "Depot"}}
    async with aiohttp.ClientSession(f"{address}/api/v1/", headers=headers) as client:
        async with client.post("geofences", json=feature) as reply:
            problem = reply.status, (await reply.json())["detail"]
        assert problem == (400, "Feature 1: circleRadiusMeters: is missing: a point needs a radius")
        feature["properties"]["circleRadiusMeters"] = 100
        async with client.post("geofences", json=feature) as reply:
            assert (await reply.json())["created"] == 1
        await road.push(track("0:0 1:10 2:400 3:1200 4:1500 5:1510 6:1505 7:1510", unit=60))
        period = {"from": "2026-03-02T00:00:30Z", "to": "2026-03-02T00:02:00Z"}
        async with client.get("visits", params=period) as reply:
            page = await reply.json()
        assert ([it["dwellSeconds"] for it in page["items"]], page["nextCursor"]) == ([120], None)
        async with client.get(
            f"transporters/{(await road.vehicle()).id}/trips", params=period
        ) as reply:
            items = (await reply.json())["items"]
    assert [(it["type"], it["from"][14:], it["to"][14:], it["totalDistance"]) for it in items] == [
        (1, "00:00Z", "01:00Z", 0),
        (2, "01:00Z", "04:00Z", 1.49),
    ]
