from datetime import datetime, timedelta
from types import SimpleNamespace

import httpx
import pytest
from samsara import AsyncSamsara

FEED, HISTORY = "/stats/feed", "/stats/history"
VAN = "281474900000001"


@pytest.fixture
def api(sim):
    return sim["samsara"]


@pytest.fixture
def get(api, http):
    async def get(path="", token=api.credentials["token"], **query):
        headers = {"Authorization": f"Bearer {token}"}
        response = await http.get(f"/samsara/fleet/vehicles{path}", params=query, headers=headers)
        await response.read()
        return response

    return get


@pytest.fixture
def walk(get):
    async def walk(path, after="", **query):
        """The vehicle and time of every fix, and the last cursor."""
        fixes, more = [], True
        while more:
            page = await (await get(path, types="gps", after=after, **query)).json()
            fixes += [(row["id"], gps["time"]) for row in page["data"] for gps in row["gps"]]
            after, more = page["pagination"]["endCursor"], page["pagination"]["hasNextPage"]
        return [(vehicle, datetime.fromisoformat(time)) for vehicle, time in fixes], after

    return walk


@pytest.mark.parametrize(
    ("path", "query", "status", "message"),
    [
        ("", {"token": "wrong"}, 401, "invalid token"),
        ("", {"limit": 513}, 400, "limit must be between 1 and 512"),
        ("/stats", {}, 400, "Missing required parameter: types"),
        ("/stats", {"types": "gps,x"}, 400, "Invalid stat type(s): x"),
        (FEED, {}, 400, "Missing required parameter: types"),
        (
            FEED,
            {"types": "gps,engineStates,fuelPercents,obdEngineSeconds"},
            400,
            "At most 3 types may be requested",
        ),
        (FEED, {"types": "gps", "after": "c2"}, 400, "Invalid pagination cursor"),
        (HISTORY, {"types": "gps"}, 400, "startTime must be a time in RFC 3339 format"),
    ],
)
async def test_refusals(get, path, query, status, message):
    response = await get(path, **query)
    assert (response.status, (await response.json())["message"]) == (status, message)


async def test_the_snapshot_drops_milliseconds_and_renames_a_key(get):
    rows = (await (await get("/stats", types="gps,engineStates")).json())["data"]
    feed = await (await get(FEED, types="gps", decorations="engineStates,obdOdometerMeters")).json()
    assert rows[0]["engineState"] == {"time": "2026-03-02T09:59:54Z", "value": "Off"}
    assert rows[3] == {"id": "281474900000004", "name": "Leeds Van 04"}
    beside = {"engineStates": {"value": "Off"}, "obdOdometerMeters": {"value": 264322777}}
    assert feed["data"][0]["gps"] == [
        rows[0]["gps"] | {"time": "2026-03-02T09:59:54.120Z", "decorations": beside}
    ]


async def test_speed_is_in_miles_per_hour(api, get, clock):
    rows = (await (await get("/stats", types="gps")).json())["data"][:3]
    speeds = [fix.speed_kmh for fix in api.produced(clock() - timedelta(seconds=10))]
    assert any(speeds)
    assert [row["gps"]["speedMilesPerHour"] * 1.609344 for row in rows] == pytest.approx(speeds)


async def test_history_is_half_open_and_pages_by_vehicle(api, walk):
    api.fixes_per_page = 4
    period = {"startTime": "2026-03-02T09:58:54.120Z", "endTime": "2026-03-02T09:59:54.120Z"}
    start, end = map(datetime.fromisoformat, period.values())
    expected = [(fix.device_id, fix.at) for fix in api.produced(start, end) if fix.at < end]
    assert await walk(HISTORY, **period) == (expected, "")
    assert (expected[0], len(expected)) == ((VAN, start), 18)
    assert api.requests == {"/fleet/vehicles/stats/history": 5}


@pytest.mark.parametrize(("late", "count"), [(True, 18), (False, 15)])
async def test_the_feed_opens_with_last_fixes_then_gives_each_once(api, walk, clock, late, count):
    api.page_size, api.fixes_per_page, api.feed_delivers_late = 2, 4, late
    opening, cursor = await walk(FEED)
    assert opening == [(f.device_id, f.at) for f in api.produced(clock() - timedelta(seconds=10))]
    api.fleet.hold(0, seconds=30)
    clock.advance(seconds=60)
    fixes, cursor = await walk(FEED, cursor)
    assert len(fixes) == len(set(fixes)) == count
    assert set(fixes) <= {
        (f.device_id, f.at) for f in api.produced(clock() - timedelta(seconds=60))
    }
    assert (await walk(FEED, cursor))[0] == []


async def test_a_cursor_serves_one_query_for_thirty_days(api, get, walk, clock):
    _, cursor = await walk(FEED)
    assert (await get(FEED, types="engineStates", after=cursor)).status == 400
    clock.advance(days=30)
    assert (await get(FEED, types="gps", after=cursor)).status == 200
    clock.advance(seconds=1)
    assert (await get(FEED, types="gps", after=cursor)).status == 400
    _, cursor = await walk(FEED)
    api.expire_sessions()
    assert (await get(FEED, types="gps", after=cursor)).status == 400


async def test_rate_limit(api, get, monkeypatch):
    stopped = SimpleNamespace(time=lambda: 5.0)
    monkeypatch.setattr("fleetmux.simulator.vendor.get_running_loop", lambda: stopped)
    assert [(await get()).status for _ in range(26)] == [200] * 25 + [429]
    api.rate_limits = False
    api.faults.set(rate_limit=True, retry_after=0.40235, times=1)
    assert (await get()).headers["Retry-After"] == "0.40235"
    assert (await get()).status == 200


async def test_the_vendors_sdk_reads_it(api, clock):
    api.page_size = 3
    minute = {"start_time": "2026-03-02T09:59:00Z", "end_time": "2026-03-02T10:00:00Z"}
    async with httpx.AsyncClient(trust_env=False) as transport:
        sdk = AsyncSamsara(token=api.credentials["token"], base_url=api.url, httpx_client=transport)
        names = [vehicle.name async for vehicle in await sdk.vehicles.list()]
        snapshot = await sdk.vehicle_stats.get_vehicle_stats(types="gps,engineStates")
        feed = await sdk.vehicle_stats.get_vehicle_stats_feed(types="gps")
        history = await sdk.vehicle_stats.get_vehicle_stats_history(types="gps", **minute)
    assert names == [f"Leeds Van 0{number}" for number in (1, 2, 3, 4)]
    assert snapshot.data[0].gps.latitude == feed.data[0].gps[0].latitude == 53.85079
    assert [gps.longitude for row in history.data for gps in row.gps] == [
        fix.lon for fix in api.produced(clock() - timedelta(minutes=1))
    ]
