from datetime import timedelta

import pytest
from aiohttp import web

from fleetmux import BadConfiguration, BadReply, CredentialsRefused, Position, RateLimited
from fleetmux.providers.rfms import scania_response
from fleetmux.providers.stretches import MINUTE
from tests.clock import NOON
from tests.providers.rig import collected, identities

USER = {"username": "fleet", "password": "hunter2"}
GNSS = {"Latitude": 57.82, "Longitude": 11.98, "PositionDateTime": "2026-03-02T12:00:00.000Z"}
POSITION = {"VIN": "V1", "GNSSPosition": GNSS, "ReceivedDateTime": "2026-03-02T12:00:00"}


def test_scanias_challenge():
    answer = scania_response("c2VjcmV0LWtleQ", "Y2hhbGxlbmdlLTE")
    assert answer == "hXN8E3B-CVkrZFBmR35MaNyWCKhuRWsx5iHzMIw5oUw"


async def test_latest_has_the_counters_of_the_last_status(canned):
    earlier = GNSS | {"PositionDateTime": "2026-03-02T11:20:00Z"}
    status = {"Vin": "V1", "HRTotalVehicleDistance": 123_456_789, "TotalEngineHours": 4100.5}
    position = POSITION | {"TriggerType": {"TriggerType": "IGNITION_OFF"}, "WheelBasedSpeed": 52.4}
    replies = {
        "/vehiclepositions": {"VehiclePosition": [position, {"VIN": "V2"}]},
        "/vehiclestatuses": {
            "VehicleStatus": [status | {"SnapshotData": {"GNSSPosition": earlier}}]
        },
    }
    latest = await (await canned("rfms", replies, dialect="2.1", **USER)).latest()
    counters = 123_456_789, 123_456.789, 4100.5
    assert latest == [
        Position("V1", NOON, 57.82, 11.98, 52.4, None, None, NOON, False, None, *counters)
    ]


async def test_a_page_that_ends_within_a_second_loses_nothing(canned):
    def row(taken, received):
        gnss = GNSS | {"PositionDateTime": f"2026-03-02T11:59:{taken}Z"}
        return POSITION | {
            "GNSSPosition": gnss,
            "ReceivedDateTime": f"2026-03-02T11:59:{received}Z",
        }

    rows = [row(10, 11), row(20, 31), row(30, 31)]

    async def answer(request):
        left = [each for each in rows if each["ReceivedDateTime"] >= request.query["starttime"]]
        return {"VehiclePosition": left[:2], "MoreDataAvailable": len(left) > 2}

    fleet = await canned("rfms", answer, **USER)
    fixes = await collected(fleet.history("V1", NOON - timedelta(minutes=1), NOON))
    assert [fix.at.second for fix in fixes] == [10, 20, 30]


async def test_following_goes_on_without_statuses_and_past_a_held_back_second(simulated):
    rig = await simulated("rfms", 2, interval=1)
    rig.api.has_statuses, rig.api.holds_back_second = False, True
    for seconds in (0, 30, 30):
        await rig.poll(seconds=seconds)
    assert {at for _, at in rig.missing()} == {rig.clock()}
    assert rig.api.requests["/vehiclestatuses"] == 2
    await rig.poll(seconds=3600)
    assert rig.api.requests["/vehiclestatuses"] == 4


async def test_a_reply_that_is_too_large_is_read_in_parts(simulated):
    rig = await simulated("rfms", 1, interval=300)
    rig.api.longest_window = 3600
    start = NOON - timedelta(hours=5)
    history = await collected(rig.provider.history(rig.api.device_id(0), start, NOON - MINUTE))
    assert identities(history) == identities(rig.api.produced(start, NOON - MINUTE))
    await rig.poll()
    await rig.poll(hours=5)
    assert rig.missing(until=rig.clock() - MINUTE) == set()
    assert any(fix.odometer_km for fix in rig.followed if fix.at > NOON)


async def test_a_cursor_from_before_the_makers_memory_becomes_a_gap(canned):
    async def answer(request):
        too_old = request.query["starttime"] < "2026-02-16T12"
        return web.Response(status=400) if too_old else {"moreDataAvailable": False}

    long_ago = NOON - timedelta(days=30)
    cursor = dict.fromkeys(("started", "vehiclepositions"), long_ago.isoformat())
    batches = [batch async for batch in (await canned("rfms", answer, **USER)).poll(cursor)]
    kept = NOON - timedelta(days=14, hours=-1)
    assert [batch.gap for batch in batches if batch.gap] == [(long_ago, kept)]


async def test_refusals_name_their_cause(canned, simulated):
    spent = web.Response(status=429, headers={"X-Rate-Limit-Reset": str(NOON.timestamp() + 420)})
    endless = {"Vehicle": [{"VIN": "V1"}], "MoreDataAvailable": True}
    fleet = await canned("rfms", {"/vehiclepositions": spent, "/vehicles": endless}, **USER)
    with pytest.raises(BadReply, match="no new VIN"):
        await fleet.devices()
    with pytest.raises(RateLimited) as refusal:
        await fleet.ping()
    assert refusal.value.retry_after == 420
    rig = await simulated("rfms")
    with pytest.raises(BadConfiguration, match=r"dialect 2\.1"):
        await rig.connect(dialect="2.1").ping()
    with pytest.raises(BadConfiguration, match="need the maker's token_url"):
        rig.connect(token_url="")
    with pytest.raises(BadConfiguration, match="The token_url must start with https"):
        rig.connect(token_url="auth.example")
    rig.api.dialect = "scania"
    with pytest.raises(CredentialsRefused):
        await rig.connect(client_secret="d3Jvbmc").ping()


@pytest.mark.parametrize(
    ("options", "header", "forms"),
    [
        ({}, "Basic aWQ6czNjcmV0", ["grant_type=client_credentials"] * 2),
        (
            {"client_auth": "form", "token_fields": "grant_type=partner&n=7"},
            None,
            ["grant_type=partner&client_id=id&client_secret=s3cret&n=7"] * 2,
        ),
        (
            {"refresh_token": "first"},
            "Basic aWQ6czNjcmV0",
            [f"grant_type=refresh_token&refresh_token={each}" for each in ("first", "second")],
        ),
    ],
)
async def test_oauth_grants(canned, options, header, forms):
    sent = []

    async def answer(request):
        if request.path != "/token":
            assert request.headers["Authorization"] == "Bearer t0ken"
            return {"moreDataAvailable": False}
        sent.append((request.headers.get("Authorization"), await request.text()))
        return {"access_token": "t0ken", "expires_in": "1200", "refresh_token": "second"}

    token_url = (await canned("rfms", answer, **USER)).url + "/token"
    client = {"client_id": "id", "client_secret": "s3cret", "token_url": token_url}
    fleet = await canned("rfms", answer, **client, **options)
    for _ in range(3):
        await fleet.ping()
        fleet.now.advance(minutes=10)
    assert sent == [(header, form) for form in forms]


@pytest.mark.parametrize("path", ["", "/rfms4"])
async def test_scanias_login_stays_on_the_urls_server(canned, path):
    client = {"client_id": "id", "client_secret": "c2VjcmV0"}
    fleet = await canned("rfms", {}, path=path, dialect="scania", **client)
    assert fleet.token_url == fleet.url.removesuffix(path) + "/auth"
