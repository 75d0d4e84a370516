from datetime import UTC, datetime, timedelta

import pytest

from fleetmux import (
    AccessDenied,
    BadConfiguration,
    BadRequest,
    CredentialsRefused,
    Device,
    Position,
    RateLimited,
    Unavailable,
)
from tests.clock import NOON
from tests.providers.rig import collected

USER = {"username": "ops & co", "password": "secret"}
IMEI = "860000000000042"
TIME = 1_772_452_000
TAKEN = datetime(2026, 3, 2, 11, 46, 40, tzinfo=UTC)
HOUR = timedelta(hours=1)
SIGNED_IN = {
    "/api/authorization": {"code": 0, "record": {"access_token": "A17f00", "expires_in": 7200}},
    "/api/device/list": {
        "code": 0,
        "record": [{"imei": IMEI, "devicename": "", "platenumber": "KDA 120B", "onlinetime": 0}],
    },
}
ROW = {
    "imei": IMEI,
    "gpstime": TIME,
    "systemtime": TIME + 3,
    "hearttime": TIME + 200,
    "servertime": TIME + 800,
    "latitude": -4.0435,
    "longitude": 39.6682,
    "speed": 57,
    "course": 270,
    "accstatus": 1,
    "acctime": 912,
    "datastatus": 2,
    "battery": -1,
    "mileage": 88_120_500,
    "odometer": -1,
    "externalpower": "24.1",
    "fuel": "",
    "temperature": ["-1"],
}


async def test_the_signature_is_the_vendors(canned):
    queries = []

    async def answer(request):
        queries.append(dict(request.query))
        return SIGNED_IN[request.path]

    protrack = await canned("protrack", answer, **USER)
    protrack.now.time = datetime(2026, 1, 1, tzinfo=UTC)
    assert await protrack.devices() == [Device(IMEI, None, IMEI, "KDA 120B")]
    signature = "8f47e08d1c7a745dc6055a7128bec7b1"
    assert queries == [
        {"time": "1767225600", "account": "ops & co", "signature": signature},
        {"access_token": "A17f00"},
    ]
    assert protrack.sessions.current.expires_at == datetime(2026, 1, 1, 2, tzinfo=UTC)


async def test_latest_in_our_units(canned):
    bare = {"imei": "2", "gpstime": TIME, "latitude": 1, "longitude": 2, "accstatus": -1}
    never, nowhere = ROW | {"gpstime": 0}, ROW | {"latitude": 0, "longitude": 0}
    rows = [ROW, bare | {"mileage": -1, "temperature": []}, never, nowhere, ROW | {"latitude": "n"}]
    replies = SIGNED_IN | {"/api/track": {"code": 0, "record": rows}}
    latest = await (await canned("protrack", replies, **USER)).latest()
    assert latest == [
        Position(
            IMEI,
            TAKEN,
            -4.0435,
            39.6682,
            speed_kmh=57,
            course=270,
            received_at=TAKEN + timedelta(seconds=3),
            ignition=True,
            mileage=88_120_500,
            odometer_km=88_120.5,
            temperature_c=-1,
            extra={"datastatus": 2, "externalpower": "24.1"},
        ),
        Position("2", TAKEN, 1, 2),
    ]
    assert [bad.device_id for bad in latest.rejected] == [IMEI]


async def test_playback_has_longitude_first(canned):
    record = f"39.6682,-4.0435,{TIME},57,270;;39.67,oops;39.6679,-4.0435,{TIME + 10},0,0;"
    replies = SIGNED_IN | {"/api/playback": {"code": 0, "record": record}}
    protrack = await canned("protrack", replies, **USER)
    [batch] = [batch async for batch in protrack.history(IMEI, NOON - HOUR, NOON)]
    assert batch.positions == [
        Position(IMEI, TAKEN, -4.0435, 39.6682, 57, 270),
        Position(IMEI, TAKEN + timedelta(seconds=10), -4.0435, 39.6679, 0, 0),
    ]
    assert [bad.raw for bad in batch.rejected] == ['"39.67,oops"']


async def test_a_full_page_of_one_second_is_stepped_over(canned):
    async def answer(request):
        if request.path != "/api/playback":
            return SIGNED_IN[request.path]
        if int(request.query["begintime"]) <= TIME:
            return {"code": 0, "record": f"39.6,-4.0,{TIME},0,0;" * 1000}
        return {"code": 0, "record": f"39.7,-4.0,{TIME + 1},0,0"}

    protrack = await canned("protrack", answer, **USER)
    fixes = await collected(protrack.history(IMEI, NOON - HOUR, NOON))
    assert [fix.lon for fix in fixes] == [39.6, 39.7]


@pytest.mark.parametrize(
    ("code", "error"),
    [
        (10007, AccessDenied),
        (10014, BadConfiguration),
        (10016, CredentialsRefused),
        (10012, CredentialsRefused),
        (10005, BadRequest),
        (31337, Unavailable),
    ],
)
async def test_the_code_decides_and_the_token_stays_out_of_the_message(canned, code, error):
    replies = SIGNED_IN | {"/api/device/list": {"code": code, "message": "for A17f00"}}
    with pytest.raises(error, match=rf"code {code} for \*\*\*"):
        await (await canned("protrack", replies, **USER)).ping()


@pytest.mark.parametrize("fails_call", [True, False])
async def test_an_expired_device_costs_the_others_nothing(simulated, fails_call):
    rig = await simulated("protrack", 100)
    rig.api.expired, rig.api.refusal_fails_call = {0}, fails_call
    latest = await rig.provider.latest()
    assert (len(latest), len(latest.rejected)) == (99, int(fails_call))
    await rig.provider.ping()
    rig.api.requests.clear()
    assert len(await rig.provider.latest()) == 99
    assert rig.api.requests == {"/api/track": 1}


async def test_two_programs_on_one_account_do_not_evict_each_other_for_ever(simulated):
    rig = await simulated("protrack")
    for _ in range(5):
        await rig.provider.ping()
        await rig.connect().ping()
    with pytest.raises(RateLimited, match="another program") as refusal:
        await rig.provider.ping()
    rig.clock.advance(seconds=refusal.value.retry_after)
    assert len(await rig.provider.latest()) == 5


async def test_a_token_is_reused_until_a_minute_before_its_end(simulated):
    rig = await simulated("protrack")
    logins = []
    for seconds in (0, 7139, 1):
        rig.clock.advance(seconds=seconds)
        await rig.provider.ping()
        logins.append(rig.api.requests["/api/authorization"])
    assert logins == [1, 1, 2]


async def test_a_parked_vehicles_latest_is_kept_when_playback_omits_it(simulated):
    rig = await simulated("protrack", 12)
    rig.api.plays_back_stops = False
    await rig.poll()
    await rig.poll(seconds=10)
    assert any(fix.speed_kmh == 0 for fix in rig.followed if fix.at > rig.started)
    assert rig.missing() == set()
