from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web

from fleetmux import BadReply, CredentialsRefused, Device
from tests.clock import NOON
from tests.providers.rig import collected


def page(*vehicles, number=1, total=None):
    pagination = {"per_page": 2, "page_no": number, "total": total or len(vehicles)}
    return {"vehicles": [{"vehicle": each} for each in vehicles], "pagination": pagination}


def location(second, **more):
    return {"located_at": f"2026-03-02T11:59:{second:02}Z", "lat": 41.5, "lon": -87.9} | more


async def test_latest_asks_for_miles_and_converts_them(canned):
    here = location(5, speed=50, bearing=90, odometer=1.0, true_odometer=1000, engine_hours=7.5)

    async def answer(request):
        assert request.headers["X-Metric-Units"] == "false"
        assert "X-Time-Zone" not in request.headers
        return page({"id": 1, "current_location": here}, {"id": 2, "current_location": None})

    [fix] = await (await canned("motive", answer, token="key")).latest()
    assert (fix.device_id, fix.speed_kmh, fix.course) == ("1", 80.4672, 90)
    assert (fix.mileage, fix.odometer_km, fix.engine_hours) == (1000, 1609.344, 7.5)


async def test_a_vehicle_that_shifts_to_the_next_page_is_listed_once(canned):
    truck = {"id": 2, "number": "T-2", "vin": "V", "eld_device": {"identifier": "S"}}

    async def answer(request):
        number = int(request.query["page_no"])
        return page(*[[{"id": 1}, truck], [truck]][number - 1], number=number, total=3)

    fleet = await canned("motive", answer, token="key")
    assert await fleet.devices() == [Device("1"), Device("2", "T-2", "S", vin="V")]


async def test_a_server_that_ignores_the_page_is_an_error(canned):
    fleet = await canned("motive", {"/v1/vehicles": page({"id": 1}, total=9)}, token="key")
    with pytest.raises(BadReply, match="page 1 when asked for page 2"):
        await fleet.devices()


async def test_ignition_holds_from_one_event_to_the_next(canned):
    kinds = "breadcrumb", "ignition_on", "vehicle_stopped", "engine_stop", "gps_moving"
    rows = [{"vehicle_location": location(n, type=kind)} for n, kind in enumerate(kinds)]
    replies = {"/v3/vehicle_locations/1": {"vehicle_locations": rows[::-1]}}
    fleet = await canned("motive", replies, token="key")
    fixes = await collected(fleet.history("1", NOON - timedelta(minutes=1), NOON))
    assert [fix.ignition for fix in fixes] == [None, True, True, False, False]


async def test_a_moving_vehicles_day_is_read_every_five_minutes_and_the_map_at_once(simulated):
    rig = await simulated("motive", 1)
    del rig.provider.history_pause
    await rig.poll()
    for _ in range(10):
        shown = [fix for it in await rig.poll(minutes=1) for fix in it.snapshots + it.positions]
        assert shown[-1].at > rig.clock() - timedelta(seconds=11)
    assert rig.api.requests.total() == 11 + 2
    assert rig.missing() == set()


async def test_the_samples(canned, samples):
    at = datetime(2026, 6, 1, 12, tzinfo=UTC)
    replies = {
        "/v3/vehicle_locations/7": (samples / "motive/history_v3.json").read_bytes(),
        "/v2/vehicle_locations": web.Response(
            status=401, body=(samples / "motive/error_401.json").read_bytes()
        ),
    }
    fleet = await canned("motive", replies, token="s3cret")
    fleet.now.time = at
    [fix] = await collected(fleet.history("7", at, at))
    assert (fix.at, fix.lat, fix.lon, fix.speed_kmh, fix.course) == (at, 41.85, -87.65, None, 12.99)
    assert (round(fix.odometer_km, 3), fix.engine_hours) == (198_684.443, 9876.54321)
    with pytest.raises(CredentialsRefused, match="invalid API key"):
        await fleet.ping()
