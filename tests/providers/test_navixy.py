from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web

from fleetmux import (
    AccessDenied,
    BadReply,
    BadRequest,
    CredentialsRefused,
    Device,
    Position,
    RateLimited,
    Unavailable,
)
from tests.clock import NOON
from tests.providers.rig import collected, identities

KEY = "ab12" * 8
RAW = "/dwh/v1/tracker/raw_data/read"
TAKEN = datetime(2026, 3, 2, 11, 46, 40, tzinfo=UTC)
HOUR = timedelta(hours=1)
STATE = {
    "source_id": 700,
    "ignition": False,
    "last_update": "2026-03-02T14:50:00+03:00",
    "battery_level": 80,
    "gps": {
        "updated": "2026-03-02T14:46:40+03:00",
        "signal_level": 100,
        "location": {"lat": 41.0082, "lng": 28.9784},
        "heading": 360,
        "speed": 17,
        "alt": 39,
    },
}
HEADER = '"msg_time","lat","lng","speed","alt","heading","satellites","gps_fix_type","server_time"'


def good(**fields):
    return {"success": True} | fields


def refusal(code, status=400):
    body = {"success": False, "status": {"code": code, "description": f"about {KEY}"}}
    return web.json_response(body, status=status)


def raw_row(second, middle):
    return f'"2026-03-02T14:59:{second}+0300",{middle},"2026-03-02T14:59:59+0300"'


@pytest.fixture
def replies():
    counters = [{"type": "odometer", "value": 5120.4}, {"type": "engine_hours", "value": 88.5}]
    tracker = {"id": 70, "label": "Minibus", "source": {"id": 700, "device_id": 351}}
    return {
        "/user/settings/read": good(settings={"time_zone": "Europe/Istanbul"}),
        "/tracker/list": good(list=[tracker]),
        "/tracker/get_states": good(states={"70": STATE}),
        "/tracker/readings/batch_list": good(result={"70": {"counters": counters}}),
    }


@pytest.fixture
async def navixy(canned, replies):
    return await canned("navixy", replies, token=KEY)


async def first_round(navixy):
    return [batch async for batch in navixy.poll({})]


async def test_a_state_in_our_units(navixy, replies):
    replies["/tracker/get_states"]["states"] |= {"71": {"gps": {}}, "72": {"gps": 5}, "73": {}}
    assert await navixy.devices() == [Device("70", "Minibus", "351")]
    latest = await navixy.latest()
    assert latest == [
        Position(
            "70",
            TAKEN,
            41.0082,
            28.9784,
            speed_kmh=17,
            course=360,
            altitude_m=39,
            ignition=False,
            mileage=5120.4,
            odometer_km=5120.4,
            engine_hours=88.5,
            extra={"battery_level": 80},
        )
    ]
    assert [bad.raw for bad in latest.rejected] == ['["72",{"gps": 5}]']


async def test_a_plan_without_counters_still_gives_positions(navixy, replies):
    replies["/tracker/readings/batch_list"] = refusal(236, 402)
    assert [(fix.at, fix.odometer_km) for fix in await navixy.latest()] == [(TAKEN, None)]


async def test_a_track_is_asked_for_whole(canned):
    point = {"get_time": "2026-03-02T11:46:40Z", "lat": 41.0, "lng": 29.0, "satellites": 7}

    async def answer(request):
        assert request.headers["Authorization"] == f"NVX {KEY}"
        assert request.headers["NVX-ISO-DateTime"] == "true"
        assert await request.json() == {
            "tracker_id": 70,
            "from": "2026-03-02T10:59:59Z",
            "to": "2026-03-02T12:00:01Z",
            "simplify": False,
            "filter": False,
        }
        return good(limit_exceeded=True, list=[point | {"address": "", "mileage": 3.5}])

    navixy = await canned("navixy", answer, token=KEY)
    [batch] = [batch async for batch in navixy.history("70", NOON - HOUR, NOON)]
    assert batch.positions == [Position("70", TAKEN, 41, 29, satellites=7)]
    assert [bad.reason for bad in batch.rejected] == ["Navixy's plan keeps no history so old"]


@pytest.mark.parametrize("end", ["\n", ""])
async def test_raw_data_in_our_units(navixy, replies, end):
    rows = [
        raw_row(10, r'41.01,28.98,17.5,\N,,-1,"HAS_FIX"'),
        raw_row(20, '41.01,28.98,0,0,0,0,"LAST_KNOWN_POSITION"'),
        raw_row(30, r'\N,\N,\N,\N,\N,\N,"NO_FIX"'),
        raw_row(40, '141.01,28.98,0,0,0,9,"HAS_FIX"'),
    ]
    replies[RAW] = "\n".join([HEADER, *rows]) + end
    _, batch = await first_round(navixy)
    taken, arrived = NOON - timedelta(seconds=50), NOON - timedelta(seconds=1)
    assert batch.positions[1:] == [Position("70", taken, 41.01, 28.98, 17.5, received_at=arrived)]
    assert [bad.reason for bad in batch.rejected] == ["coordinates out of range"]


@pytest.mark.parametrize(
    "body", [HEADER[:16], HEADER + '\n"2026-03-02T14:59:10+0300",41.0', "{}\n"]
)
async def test_raw_data_that_is_cut_off_is_an_error(navixy, replies, body):
    replies[RAW] = body
    with pytest.raises(BadReply, match="cut off"):
        await first_round(navixy)


@pytest.mark.parametrize("status", [400, 401, 403, 404])
async def test_refused_raw_data_gives_way_to_tracks(navixy, replies, status):
    point = {"get_time": "2026-03-02T12:00:05Z", "lat": 41.0, "lng": 29.0}
    problem = {"type": "errors/default/other", "title": "No", "status": status}
    replies[RAW] = web.json_response(problem, status=status)
    replies["/track/read"] = good(list=[point])
    replies["/tracker/get_states"]["states"] = {
        "70": {"gps": STATE["gps"] | {"updated": "2026-03-02T12:00:09Z"}}
    }
    assert [fix.at.second for fix in await collected(navixy.poll({}))] == [5, 9]


@pytest.mark.parametrize(
    ("code", "status", "error"),
    [
        (4, 400, CredentialsRefused),
        (4, 200, CredentialsRefused),
        (275, 403, CredentialsRefused),
        (104, 400, RateLimited),
        (208, 403, AccessDenied),
        (7, 400, BadRequest),
        (14, 503, Unavailable),
    ],
)
async def test_the_code_decides_whatever_the_status(navixy, replies, code, status, error):
    replies["/user/settings/read"] = refusal(code, status)
    with pytest.raises(error, match=rf"code {code} about \*\*\*"):
        await navixy.ping()


async def test_a_second_factor_is_a_problem_of_credentials(canned):
    replies = {"/user/auth": good(type="second_factor_required", hash="f" * 32)}
    with pytest.raises(CredentialsRefused, match="use an API key"):
        await (await canned("navixy", replies, username="ops", password="hunter22")).ping()


async def test_an_api_key_needs_no_login(simulated):
    rig = await simulated("navixy")
    await rig.connect(token=rig.api.api_key).ping()
    assert rig.api.requests == {"/v2/user/settings/read": 1}


@pytest.mark.parametrize(
    ("url", "root"),
    [
        ("https://api.us.navixy.com", "https://api.us.navixy.com/v2"),
        ("https://api.us.navixy.com/v2", "https://api.us.navixy.com/v2"),
        ("https://api.fleet.example", "https://api.fleet.example"),
    ],
)
def test_only_a_bare_cloud_host_gets_a_version(navixy, url, root):
    assert navixy.api_root(url) == root


@pytest.mark.parametrize("has_raw_data", [True, False])
async def test_a_blocked_tracker_costs_the_others_nothing(simulated, has_raw_data):
    rig = await simulated("navixy", 3)
    rig.api.blocked, rig.api.has_raw_data = {1}, has_raw_data
    await rig.poll()
    await rig.poll(minutes=1)
    assert {device for device, _ in rig.missing()} == {"3000002"}
    with pytest.raises(AccessDenied, match="code 208"):
        await collected(rig.provider.history("3000002", NOON - HOUR, NOON))


async def test_only_trackers_that_were_heard_from_are_read(simulated):
    rig = await simulated("navixy", 40, interval=40, silent=5)
    await rig.poll()
    rig.followed.clear()
    rig.api.requests.clear()
    await rig.poll(seconds=10)
    assert 0 < rig.api.requests.pop(RAW) == len(rig.followed) < 35
    assert rig.api.requests == {"/v2/tracker/get_states": 1, "/v2/tracker/readings/batch_list": 1}
    assert all(fix.odometer_km and fix.satellites for fix in rig.followed)


async def test_raw_data_that_lags_keeps_fixes_in_order_and_the_map_fresh(simulated):
    rig = await simulated("navixy", 1)
    await rig.poll()
    rig.api.raw_lag = 30
    [batch] = await rig.poll(minutes=1)
    assert batch.snapshots == await rig.provider.latest()
    assert max(fix.at for fix in batch.positions) <= rig.clock() - timedelta(seconds=30)
    rig.api.fleet.hold(0, seconds=3600)
    await rig.poll(seconds=10)
    await rig.poll(minutes=1)
    assert rig.missing() == set()


async def test_without_quota_latest_stays_fresh_and_the_lag_shows(simulated):
    rig = await simulated("navixy", 20)
    await rig.poll()
    [batch] = await rig.poll(budget=0, seconds=20)
    assert (len(batch.positions), len(batch.snapshots), batch.behind_since) == (16, 12, NOON)
    for _ in range(2):
        [batch] = await rig.poll(budget=0)
    assert (rig.missing(), batch.behind_since) == (set(), None)


async def test_days_of_outage_are_caught_up_in_one_round(simulated):
    rig = await simulated("navixy", 2, interval=600)
    await rig.poll()
    await rig.poll(days=4)
    assert rig.missing() == set()


async def test_the_vendors_examples(navixy, replies, samples):
    files = {
        "/tracker/list": "tracker_list.json",
        "/tracker/get_states": "get_states.json",
        "/track/read": "track_read.json",
        RAW: "raw_data_read.csv",
    }
    replies |= {path: (samples / "navixy" / name).read_bytes() for path, name in files.items()}
    devices = await navixy.devices()
    assert len(devices) == 4
    assert devices[1] == Device("10191087", "Peterbilt 579", "000000000000002")

    [fix] = await navixy.latest()
    assert identities([fix]) == {("1234567", datetime(2024, 8, 1, 10, 45, 18, tzinfo=UTC))}
    assert (fix.lat, fix.speed_kmh, fix.course, fix.ignition) == (45.0888968, 64, 304, True)

    taken = datetime(2011, 6, 18, 0, 39, 44, tzinfo=UTC)
    [fix] = await collected(navixy.history("1234567", taken, taken))
    assert (fix.lon, fix.extra) == (-2.276432, {"precision": 100, "gsm_lbs": True})

    _, batch = await first_round(navixy)
    assert [(f"{fix.at:%T}", f"{fix.received_at:%T}") for fix in batch.positions[1::3]] == [
        ("01:13:14", "04:41:20"),
        ("01:13:46", "04:41:24"),
    ]
