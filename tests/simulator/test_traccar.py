from datetime import timedelta
from itertools import pairwise

import pytest
from pytraccar import ApiClient, TraccarAuthenticationException

from fleetmux.tracks.distance import distance_m

PLACE = "latitude", "longitude"
MINUTE = "from=2026-03-02T09:58:55Z&to=2026-03-02T09:59:55Z"


@pytest.fixture
def api(sim):
    return sim["traccar"]


@pytest.fixture
def get(api, http):
    async def get(path, token=api.credentials["token"]):
        response = await http.get(
            f"/traccar/api{path}", headers={"Authorization": f"Bearer {token}"}
        )
        return await response.json() if response.ok else (response.status, await response.text())

    return get


@pytest.mark.parametrize(("token", "status"), [("wrong", 401), ("not base64!", 400)])
async def test_only_the_server_page_is_public(get, token, status):
    assert (await get("/devices?id=0", token))[0] == status
    assert (await get("/server", token))["id"] == 1


@pytest.mark.parametrize(
    ("path", "status", "text"),
    [
        ("/positions?deviceId=99", 400, "Device access denied"),
        ("/positions?id=1", 400, "NullPointerException"),
        ("/reports/route?deviceId=1", 400, "NullPointerException"),
        ("/positions?deviceId=1&from=2026-03-02T09:00:00&to=2026-03-02T10:00:00", 404, "Not Found"),
        ("/devices?id=van", 404, "Not Found"),
    ],
)
async def test_errors_are_exception_text(get, path, status, text):
    answer = await get(path)
    assert answer[0] == status
    assert text in answer[1]


async def test_devices(get):
    assert await get("/devices?id=0") == []
    rows = await get("/devices?id=4&id=99&uniqueId=350000000000001")
    assert [(row["name"], row["status"], row["lastUpdate"]) for row in rows] == [
        ("Leeds Van 01", "online", "2026-03-02T09:59:55.000+00:00"),
        ("Leeds Van 04", "offline", None),
    ]
    assert [row["id"] for row in await get("/devices?offset=1&limit=2")] == [2, 3]


async def test_latest_is_in_traccars_units(api, get, clock):
    rows, fixes = await get("/positions"), api.produced(clock() - timedelta(seconds=9))
    assert len(rows) == 3
    assert any(fix.speed_kmh for fix in fixes)
    for row, fix in zip(rows, fixes, strict=True):
        assert row["speed"] * 1.852 == pytest.approx(fix.speed_kmh)
        assert row["attributes"]["odometer"] == round(fix.odometer_km * 1000)
        assert row["attributes"]["hours"] == round(fix.engine_hours * 3_600_000)
        assert await get(f"/positions?id={row['id']}") == [row]


async def test_the_server_adds_distances_of_its_own(get):
    rows = await get(f"/reports/route?{MINUTE}")
    for before, row in pairwise(rows):
        if before["deviceId"] == row["deviceId"]:
            step = distance_m(*(each[key] for each in (before, row) for key in PLACE))
            assert row["attributes"]["distance"] == step
            assert 0 < row["attributes"]["totalDistance"] < row["attributes"]["odometer"]
    assert any(row["attributes"]["distance"] for row in rows)


async def test_history_includes_both_ends_and_is_cut_silently(api, get):
    rows = await get(f"/positions?deviceId=1&{MINUTE}")
    assert [row["fixTime"][14:19] for row in rows[::3]] == ["58:55", "59:25", "59:55"]
    assert await get(f"/reports/route?deviceId=1&deviceId=99&{MINUTE}") == rows
    api.max_positions = 2
    rows = await get(f"/reports/route?{MINUTE}")
    assert [row["deviceId"] for row in rows] == [1, 1, 2, 2, 3, 3]


async def test_reports_can_be_limited_or_forbidden(api, get):
    api.period_limit = 59
    assert "Time period exceeds the limit" in (await get(f"/reports/route?{MINUTE}"))[1]
    api.reports_allowed = False
    assert "Operation restricted" in (await get(f"/positions?deviceId=1&{MINUTE}"))[1]


async def test_a_late_fix_has_a_high_id_and_is_never_the_latest(get, fleet, clock):
    fleet.hold(0, seconds=10)
    clock.advance(seconds=16)
    late, live = await get("/positions?deviceId=1&from=2026-03-02T10:00:00Z&to=2026-03-03T00:00Z")
    assert (late["fixTime"][17:19], late["serverTime"][17:19]) == ("05", "16")
    assert late["id"] > live["id"]
    assert await get("/positions?deviceId=1") == [live]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pytraccar's use of aiohttp
async def test_pytraccar_reads_it(sim, api, http, get):
    def client(password):
        return ApiClient("127.0.0.1", api.username, password, http, port=sim.port)

    assert (await client(api.password).get_server())["version"] == "6.14.5"
    assert [device["id"] for device in await client(api.password).get_devices()] == [1, 2, 3, 4]
    assert await client(api.password).get_positions() == await get("/positions")
    with pytest.raises(TraccarAuthenticationException):
        await client("wrong").get_devices()
