import json
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web

from fleetmux import AccessDenied, CredentialsRefused, Device, Position
from tests.clock import NOON
from tests.providers.rig import collected, identities

ROW = {
    "id": 501,
    "deviceId": 5_000_000_001,
    "serverTime": "2026-03-02T11:00:03.250+00:00",
    "deviceTime": "2026-03-02T11:00:02.000+00:00",
    "fixTime": "2026-03-02T13:00:00.000+02:00",
    "valid": True,
    "latitude": 52.52,
    "longitude": 13.4,
    "altitude": 34.0,
    "speed": 50.0,
    "course": 181.0,
    "address": None,
    "accuracy": 0.0,
    "attributes": {},
}


async def latest(canned, *rows):
    return await (await canned("traccar", {"/api/positions": rows}, token="t0ken")).latest()


async def test_a_position_in_our_units(canned):
    signals = {"ignition": True, "sat": 11, "odometer": 1_609_344, "hours": 5_400_000}
    signals |= {"temp1": -18.5, "totalDistance": 12.5, "motion": True}
    assert await latest(canned, ROW | {"attributes": signals, "accuracy": 4.0}) == [
        Position(
            "5000000001",
            datetime(2026, 3, 2, 11, tzinfo=UTC),
            52.52,
            13.4,
            speed_kmh=pytest.approx(92.6),
            course=181,
            altitude_m=34,
            received_at=datetime(2026, 3, 2, 11, 0, 3, 250_000, tzinfo=UTC),
            ignition=True,
            satellites=11,
            mileage=1_609_344,
            odometer_km=1609.344,
            engine_hours=1.5,
            temperature_c=-18.5,
            extra={"totalDistance": 12.5, "motion": True, "accuracy": 4.0},
        )
    ]


@pytest.mark.parametrize(
    ("signals", "reading", "value"),
    [
        ({"ignition": "false"}, "ignition", False),
        ({"ignition": 1}, "ignition", True),
        ({"ignition": "perhaps"}, "ignition", None),
        ({"sat": "7"}, "satellites", 7),
        ({"sat": 10**12}, "satellites", None),
        ({"obdOdometer": "2500"}, "odometer_km", 2.5),
        ({"odometer": 0}, "odometer_km", 0),
        ({"hours": [1]}, "engine_hours", None),
        (None, "extra", None),
    ],
)
async def test_attributes_are_coerced(canned, signals, reading, value):
    [fix] = await latest(canned, ROW | {"attributes": signals})
    assert getattr(fix, reading) == value


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"valid": False}, "marked invalid by the device"),
        ({"latitude": 0.0, "longitude": 0.0}, "no fix: coordinates are 0, 0"),
        ({"latitude": 91.0}, "coordinates out of range"),
        ({"latitude": None}, "Expected `float`, got `null` - at `$.latitude`"),
        ({"fixTime": "yesterday"}, "Invalid RFC3339 encoded datetime - at `$.fixTime`"),
        ({"fixTime": "2026-03-02T12:10:01Z"}, "time is in the future"),
    ],
)
async def test_a_bad_record_is_set_aside_with_its_raw_form(canned, change, reason):
    fixes = await latest(canned, ROW | {"deviceId": 1}, ROW | change, ROW | {"deviceId": 2})
    assert [fix.device_id for fix in fixes] == ["1", "2"]
    assert [(bad.reason, json.loads(bad.raw)) for bad in fixes.rejected] == [(reason, ROW | change)]


async def test_rows_that_share_a_fix_time_merge_in_order_of_arrival(canned):
    later = {"serverTime": "2026-03-02T11:30:00Z", "attributes": {"ignition": False}}
    rows = [ROW | later, ROW | {"attributes": {"ignition": True, "sat": 9}}]
    traccar = await canned("traccar", {"/api/positions": rows}, token="t0ken")
    [fix] = await collected(traccar.history("5000000001", NOON - timedelta(hours=2), NOON))
    assert (fix.ignition, fix.satellites) == (False, 9)


@pytest.mark.parametrize("path", ["/gps", "/gps/", "/gps/api", "/gps/api/"])
async def test_devices_below_a_proxy_path(canned, path):
    rows = [{"id": 7, "name": "Van 7", "uniqueId": "860007", "status": "unknown", "positionId": 0}]
    traccar = await canned("traccar", {"/gps/api/devices": rows}, token="t0ken", path=path)
    assert await traccar.devices() == [Device("7", "Van 7", "860007", status="unknown")]


async def test_signs_in_with_a_password(simulated):
    rig = await simulated("traccar")
    await rig.connect(token=None, username=rig.api.username, password=rig.api.password).ping()
    with pytest.raises(CredentialsRefused):
        await rig.connect(token=None, username=rig.api.username, password="wrong").ping()


async def test_a_garbled_token_is_a_credentials_problem(canned):
    failure = web.Response(status=400, text="Illegal base64 character - IllegalArgumentException")
    traccar = await canned("traccar", {"/api/devices": failure}, token="t0ken")
    with pytest.raises(CredentialsRefused):
        await traccar.ping()


async def test_history_of_an_unknown_device_is_an_error(simulated):
    rig = await simulated("traccar")
    with pytest.raises(AccessDenied, match="no such device"):
        await collected(rig.provider.history("99", NOON - timedelta(hours=1), NOON))


async def test_a_user_without_reports_fails_loudly(simulated):
    rig = await simulated("traccar")
    await rig.poll()
    rig.api.reports_allowed = False
    with pytest.raises(AccessDenied, match="Operation restricted"):
        await rig.poll(minutes=1)


async def test_history_is_whole_past_the_silent_row_cap(simulated):
    rig = await simulated("traccar", 1, interval=1)
    start = NOON - timedelta(hours=15)
    fixes = await collected(rig.provider.history("1", start, NOON))
    assert identities(fixes) == identities(rig.api.produced(start))
    assert len(fixes) == 54_001


async def test_history_fits_the_servers_period_limit(simulated):
    rig = await simulated("traccar")
    rig.api.period_limit = 3600
    await rig.poll()
    await rig.poll(hours=5)
    assert rig.missing() == set()


@pytest.mark.parametrize("piece", [7, 333, 5000])
async def test_a_reply_that_comes_in_pieces_is_read_as_a_whole_one(canned, piece):
    towers = {"network": {"cellTowers": [{"id": 1}, {"id": 2}]}, "address": 'a},{"id":b'}
    rows = [ROW | towers | {"deviceId": n, "latitude": [52.5, 91, "x"][n % 3]} for n in range(30)]
    body = json.dumps(rows, separators=(",", ":")).encode()

    async def trickle(request):
        await (reply := web.StreamResponse()).prepare(request)
        for at in range(0, len(body), piece):
            await reply.write(body[at : at + piece])
        return reply

    fixes = await (await canned("traccar", trickle, token="t0ken")).latest()
    assert [fix.device_id for fix in fixes] == [str(n) for n in range(0, 30, 3)]
    assert sorted(json.loads(bad.raw)["deviceId"] for bad in fixes.rejected) == [
        n for n in range(30) if n % 3
    ]
