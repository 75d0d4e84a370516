from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from aiohttp import web

from fleetmux import (
    AccessDenied,
    BadConfiguration,
    BadReply,
    CapabilityNotSupported,
    CredentialsRefused,
    Device,
    Position,
)
from fleetmux.providers.gpsgate import GpsGate
from tests.clock import NOON
from tests.providers.rig import collected, identities

APP = "/comGpsGate/api/v.1/applications/7/"
KEY = {"application_id": 7, "token": "v2:abc%2fdef"}
TAKEN = datetime(2026, 3, 2, 11, 46, 40, tzinfo=UTC)
HOUR = timedelta(hours=1)
POINT = {
    "uTC": "2026-03-02T11:46:40Z",
    "position": {"latitude": 59.3293, "longitude": 18.0686, "altitude": 28},
    "velocity": {"groundSpeed": 12.5, "heading": 45},
}
USERS = [
    {"id": 3, "username": "clerk", "trackPoint": None, "devices": []},
    {"id": 51, "username": "bus1", "name": "Bus 1", "devices": [{"id": 9, "imei": "0351"}]},
    {"id": 52, "username": "phone", "trackPoint": {"utc": "2026-03-01T10:00:00"}},
]


def variables(**values):
    return [{"name": name, "time": POINT["uTC"], "value": value} for name, value in values.items()]


async def test_users_who_only_sign_in_are_no_devices(canned):
    async def answer(request):
        assert (request.path, request.headers["Authorization"]) == (APP + "users", "v2:abc%2fdef")
        return USERS

    devices = await (await canned("gpsgate", answer, **KEY)).devices()
    assert devices == [Device("51", "Bus 1", "0351"), Device("52", "phone")]


async def test_a_status_in_our_units(canned):
    readings = variables(IGNITION="On", SatelliteCount="8", odometer="5", odometerAcc="1500.0")
    rows = [
        POINT | {"id": 51, "variables": readings + variables(FuelLevel="61")},
        POINT | {"id": 52, "velocity": None, "variables": {"Speed": 5, "ignition": False}},
        POINT | {"id": 53, "uTC": "0001-01-01T00:00:00"},
        POINT | {"id": 54, "position": {"latitude": 0, "longitude": 0}},
        POINT | {"id": 55, "position": "here"},
        {"id": 56},
    ]
    latest = await (await canned("gpsgate", {APP + "usersstatus": rows}, **KEY)).latest()
    assert latest == [
        Position(
            "51",
            TAKEN,
            59.3293,
            18.0686,
            speed_kmh=45,
            course=45,
            altitude_m=28,
            ignition=True,
            satellites=8,
            mileage=1500,
            odometer_km=1.5,
            extra={"odometer": "5", "FuelLevel": "61"},
        ),
        Position("52", TAKEN, 59.3293, 18.0686, speed_kmh=18, altitude_m=28, ignition=False),
    ]
    assert len(latest.rejected) == 1


async def test_variables_can_have_other_names(canned):
    rows = [POINT | {"id": 51, "variables": variables(Tandning="1", Ignition="0", Matare="2000")}]
    names = {"ignition_variable": "tandning", "odometer_variable": "Other, Matare"}
    [fix] = await (await canned("gpsgate", {APP + "usersstatus": rows}, **KEY, **names)).latest()
    assert (fix.ignition, fix.odometer_km, fix.extra) == (True, 2, {"Ignition": "0"})


async def test_tracks_are_asked_for_wide_enough_for_any_zone(canned):
    asked = []
    points = [
        POINT | {"uTC": "2026-03-02T11:46:40", "serverUtc": "2026-03-02T11:46:42Z", "valid": True},
        POINT | {"valid": False},
    ]

    async def answer(request):
        if request.path == APP + "users":
            return USERS
        asked.append([request.query[name] for name in ("Date", "From", "Until", "Filtered")])
        return {"1": web.Response(status=404), "2": points, "3": ""}[request.query["Date"][-1]]

    gpsgate = await canned("gpsgate", answer, **KEY)
    [batch] = [batch async for batch in gpsgate.history("51", NOON - HOUR, NOON)]
    assert [(fix.at, fix.received_at.second) for fix in batch.positions] == [(TAKEN, 42)]
    assert [bad.reason for bad in batch.rejected] == ["marked invalid by the device"]
    assert asked == [
        ["2026-03-01", "20:59:59", "23:59:59", "false"],
        ["2026-03-02", "00:00:00", "23:59:59", "false"],
        ["2026-03-03", "00:00:00", "02:00:01", "false"],
    ]


@pytest.mark.parametrize("zone", ["UTC", "Asia/Kathmandu", "America/Los_Angeles"])
async def test_once_the_zone_is_learnt_a_round_is_one_small_request_a_vehicle(simulated, zone):
    rig = await simulated("gpsgate", 3)
    rig.api.zone = ZoneInfo(zone)
    await rig.poll()
    await rig.poll(seconds=10)
    rig.clock.advance(seconds=10)
    await rig.provider.latest()
    rig.api.requests.clear()
    fixes = await rig.provider.read_history(
        ["101"], rig.clock() - timedelta(seconds=9), rig.clock()
    )
    assert rig.api.requests.total() == 1
    assert len(fixes) in (1, 2)


@pytest.mark.parametrize("change", ["2026-03-29T01:00:00Z", "2026-10-25T01:00:00Z"])
async def test_a_change_of_clocks_loses_nothing(simulated, change):
    rig = await simulated("gpsgate", 1, interval=120)
    rig.api.zone = ZoneInfo("Europe/Stockholm")
    rig.clock.time = rig.started = datetime.fromisoformat(change) - 2 * HOUR
    await rig.poll()
    for _ in range(24):
        await rig.poll(minutes=10)
        assert rig.missing() == set()


async def test_a_server_without_tracks_says_so_and_is_followed_by_its_latest(simulated):
    rig = await simulated("gpsgate")
    rig.api.has_tracks = False
    with pytest.raises(CapabilityNotSupported, match="GpsGate does not offer PositionHistory"):
        await collected(rig.provider.history("101", NOON - HOUR, NOON))
    await rig.poll()
    for _ in range(5):
        await rig.poll(seconds=10)
    assert rig.missing() == set()
    assert identities(rig.followed) >= identities(await rig.provider.latest())


async def test_history_of_an_unknown_user_is_an_error(simulated):
    with pytest.raises(AccessDenied, match="lists no device 9"):
        await collected((await simulated("gpsgate")).provider.history("9", NOON - HOUR, NOON))


async def test_a_missing_privilege_is_named_even_inside_http_200(simulated):
    rig = await simulated("gpsgate")
    rig.api.api_read = False
    for provider in (rig.provider, rig.connect(token=rig.api.token)):
        with pytest.raises(AccessDenied, match="_APIRead"):
            await provider.ping()


async def test_a_pasted_token_is_sent_as_it_is_and_a_wrong_one_once(simulated):
    rig = await simulated("gpsgate")
    await rig.connect(token=rig.api.token).ping()
    with pytest.raises(CredentialsRefused):
        await rig.connect(token="v2:wrong").ping()
    assert rig.api.requests == {"/users": 2}


async def test_paging_refuses_to_loop(canned):
    replies = {APP + "users": [{"id": id} for id in range(1000)]}
    with pytest.raises(BadReply, match="same page"):
        await (await canned("gpsgate", replies, **KEY)).devices()


@pytest.mark.parametrize(
    ("path", "root"),
    [
        ("", "/comGpsGate/api/v.1"),
        ("/GpsGateServer/Index.aspx", "/comGpsGate/api/v.1"),
        ("/lt/api/v.1/test", "/lt/api/v.1"),
    ],
)
async def test_the_api_is_found_from_a_pasted_address(http, path, root):
    origin = "http://127.0.0.1:9"
    assert GpsGate({"url": origin + path} | KEY, http).url == f"{origin}{root}/applications/7/"
    with pytest.raises(BadConfiguration, match="application_id"):
        GpsGate({"url": origin} | KEY | {"application_id": "../8"}, http)
