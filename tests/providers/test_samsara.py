from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web

from fleetmux import BadReply, CredentialsRefused, Device, Position
from tests.clock import NOON
from tests.providers.rig import collected

VEHICLE = "281474977000123"
GPS = {"time": "2026-03-02T11:59:30.250Z", "latitude": 39.1, "longitude": -94.6}
TAKEN = datetime(2026, 3, 2, 11, 59, 30, 250_000, tzinfo=UTC)


def page(*data, cursor="", more=False):
    return {"data": data, "pagination": {"endCursor": cursor, "hasNextPage": more}}


async def test_a_feed_fix_in_our_units(canned):
    gps = GPS | {
        "speedMilesPerHour": 60,
        "headingDegrees": 12.5,
        "reverseGeo": {"formattedLocation": "9 Dock Rd, Kansas City, MO"},
        "address": {"id": "4", "name": "Yard"},
        "decorations": {"engineStates": {"value": "Idle"}, "obdOdometerMeters": {"value": 1500}},
    }
    rows = {"id": VEHICLE, "gps": [gps, GPS | {"time": "soon"}]}, {"id": "2", "gps": None}
    feed = {"/fleet/vehicles/stats/feed": page(*rows, cursor="c+1/=")}
    samsara = await canned("samsara", feed, token="t0ken")
    _, batch = [batch async for batch in samsara.poll({})]
    assert batch.positions == [
        Position(
            VEHICLE,
            TAKEN,
            39.1,
            -94.6,
            speed_kmh=pytest.approx(96.56064),
            course=12.5,
            ignition=True,
            mileage=1500,
            odometer_km=1.5,
            address="9 Dock Rd, Kansas City, MO",
        )
    ]
    assert (len(batch.rejected), batch.cursor["feed"]) == (1, "c+1/=")


async def test_a_snapshot_leaves_the_unknown_unknown(canned):
    engine = {"time": "2026-03-02T08:00:00Z", "value": "Off"}
    rows = {"id": VEHICLE, "gps": GPS, "engineState": engine}, {"id": "2", "name": "No GPS"}
    samsara = await canned("samsara", {"/fleet/vehicles/stats": page(*rows)}, token="t0ken")
    assert await samsara.latest() == [Position(VEHICLE, TAKEN, 39.1, -94.6, ignition=False)]


async def test_an_empty_cursor_never_replaces_the_feeds(canned):
    samsara = await canned("samsara", {"/fleet/vehicles/stats/feed": page()}, token="t0ken")
    [batch] = [each async for each in samsara.poll({"started": NOON.isoformat(), "feed": "c1"})]
    assert "feed" not in batch.cursor


async def test_paging_goes_past_an_empty_page_and_refuses_to_loop(canned):
    pages = {"": page(cursor="a", more=True), "a": page({"id": VEHICLE})}

    async def answer(request):
        return pages[request.query.get("after", "")]

    samsara = await canned("samsara", answer, token="t0ken")
    assert await samsara.devices() == [Device(VEHICLE)]
    pages["a"] = pages[""]
    with pytest.raises(BadReply, match="no cursor"):
        await samsara.devices()


async def test_a_fractional_retry_after_is_waited_out(simulated):
    rig = await simulated("samsara")
    rig.api.faults.set(rate_limit=True, retry_after=0.05, times=2)
    assert len(await rig.provider.latest()) == 5
    assert rig.api.requests.total() == 3


async def test_the_default_pace_stays_within_the_vendors_limit(simulated):
    rig = await simulated("samsara", 8)
    rig.api.rate_limits, rig.api.page_size = True, 1
    assert len(await rig.connect(requests_per_second=None).latest()) == 8
    assert rig.api.requests.total() == 8


async def test_captured_replies(canned, samples):
    def sample(name):
        return (samples / "samsara" / f"{name}.json").read_bytes()

    async def answer(request):
        if request.path.endswith("stats"):
            return web.Response(status=401, body=sample("error_401"))
        if request.path.endswith("history"):
            return page() if "after" in request.query else sample("history_engine_states")
        return sample("vehicles_last_page" if "after" in request.query else "vehicles_page")

    samsara = await canned("samsara", answer, token="t0ken")
    devices = await samsara.devices()
    assert devices.rejected == []
    assert devices[-1] == Device(
        "281000000000002", "U-103 (Service Unit )", "GSYNAAA003", "SYNPL03", "4SYNTHV1N00000020"
    )
    assert (
        await collected(samsara.history("281474980000001", NOON - timedelta(hours=1), NOON)) == []
    )
    with pytest.raises(CredentialsRefused, match="invalid token"):
        await samsara.latest()
