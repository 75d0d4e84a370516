import json
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web

from fleetmux import AccessDenied, BadReply, Device, Position, RateLimited
from tests.clock import NOON
from tests.providers.rig import collected, identities

TIME = 1_772_452_000
TAKEN = datetime(2026, 3, 2, 11, 46, 40, tzinfo=UTC)
HOUR = timedelta(hours=1)
DEVICES = {
    "result": [{"id": 31, "name": "Tanker", "configuration": {"ident": "0351"}, "connected": True}]
}
MESSAGE = {
    "device.id": 31,
    "ident": "0351",
    "timestamp": TIME + 0.000125,
    "server.timestamp": TIME + 2.5,
    "position.latitude": 54.69,
    "position.longitude": 25.28,
    "position.speed": 63,
    "position.direction": 181.5,
    "position.altitude": 112,
    "position.satellites": 11,
    "position.hdop": 0.8,
    "engine.ignition.status": True,
    "can.vehicle.mileage": 90210.5,
    "engine.motorhours": 1204.25,
    "fuel.level": 40,
}


def hour_of(flespi):
    return flespi.history("31", NOON - HOUR, NOON)


async def test_a_message_in_our_units(canned):
    no_fix = {"device.id": 31, "timestamp": TIME + 1, "battery.level": 80}
    invalid = MESSAGE | {"timestamp": TIME + 2, "position.valid": False}
    garbled = MESSAGE | {"timestamp": "soon"}
    replies = {"/gw/devices/31/messages": {"result": [MESSAGE, no_fix, invalid, garbled, 7]}}
    [batch] = [batch async for batch in hour_of(await canned("flespi", replies, token="k3y"))]
    assert batch.positions == [
        Position(
            "31",
            TAKEN + timedelta(microseconds=125),
            54.69,
            25.28,
            speed_kmh=63,
            course=181.5,
            altitude_m=112,
            received_at=TAKEN + timedelta(seconds=2.5),
            ignition=True,
            satellites=11,
            mileage=90210.5,
            odometer_km=90210.5,
            engine_hours=1204.25,
            extra={"position.hdop": 0.8, "fuel.level": 40},
        )
    ]
    assert [bad.reason for bad in batch.rejected] == [
        "Expected `object`, got `int`",
        "marked invalid by the device",
        "the time or a coordinate is missing",
    ]


@pytest.mark.parametrize("status", [200, 404])
async def test_telemetry_drops_stale_readings_and_survives_a_missing_device(canned, status):
    telemetry = {
        "position": {"ts": TIME, "value": {"latitude": 54.69, "longitude": 25.28}},
        "position.speed": {"ts": TIME - 60, "value": 80},
        "server.timestamp": {"ts": TIME + 90, "value": TIME + 91},
        "engine.ignition.status": {"ts": TIME + 90, "value": False},
        "vehicle.mileage": {"ts": TIME - 9_000_000, "value": 12},
    }
    body = {
        "result": [{"id": 31, "telemetry": telemetry}, {"id": 32, "telemetry": None}],
        "errors": [{"code": 3, "id": 33, "reason": "not found"}],
    }
    replies = {
        "/gw/devices/all": DEVICES,
        "/gw/devices/31/telemetry/all": web.json_response(body, status=status),
    }
    flespi = await canned("flespi", replies, token="k3y")
    assert await flespi.devices() == [Device("31", "Tanker", "0351", status="connected")]
    latest = await flespi.latest()
    assert latest == [Position("31", TAKEN, 54.69, 25.28, ignition=False)]
    assert [bad.reason for bad in latest.rejected] == ["flespi refused device 33: not found"]


@pytest.mark.parametrize("path", ["", "/gw", "/gw/devices/all", "/#/panel/devices"])
async def test_a_pasted_address_and_header_are_trimmed(simulated, path):
    rig = await simulated("flespi")
    token = "FlespiToken " + rig.api.secrets["token"]
    assert len(await rig.connect(url=rig.api.url + path, token=token).devices()) == 5


async def test_history_of_an_unknown_device_is_an_error(simulated):
    with pytest.raises(AccessDenied, match="refused device 31"):
        await collected(hour_of((await simulated("flespi")).provider))


async def test_too_many_calls_mean_a_minutes_pause(simulated):
    rig = await simulated("flespi")
    rig.api.faults.set(rate_limit=True)
    with pytest.raises(RateLimited) as refusal:
        await rig.provider.ping()
    assert refusal.value.retry_after == 60


async def test_paging_refuses_to_loop(canned):
    flespi = await canned(
        "flespi", {"/gw/devices/31/messages": {"result": [MESSAGE] * 500}}, token="k3y"
    )
    with pytest.raises(BadReply, match="same page"):
        await collected(hour_of(flespi))


async def test_a_round_is_one_request_and_repeats_nothing(simulated):
    rig = await simulated("flespi", 30)
    await rig.poll()
    rig.followed.clear()
    rig.api.requests.clear()
    for _ in range(3):
        await rig.poll(seconds=10)
    assert (rig.api.requests.total(), len(rig.followed), rig.missing()) == (3, 90, set())


async def test_a_long_backlog_shows_its_lag_and_where_vehicles_are_now(simulated):
    rig = await simulated("flespi")
    await rig.poll()
    _, batch = await rig.poll(budget=0, hours=1)
    assert NOON < batch.behind_since <= NOON + timedelta(minutes=2)
    assert identities(batch.snapshots) == identities(await rig.provider.latest())


async def test_captured_messages(canned, samples):
    messages = json.loads((samples / "flespi/stream-messages.json").read_bytes())
    flespi = await canned("flespi", {"/gw/devices/31/messages": {"result": messages}}, token="k3y")
    fixes = await flespi.read_history(["31"], NOON, NOON)
    assert [(fix.at.timestamp(), fix.lat, fix.satellites, fix.odometer_km) for fix in fixes] == [
        (1506956075, 4.65573, 10, None),
        (1506695785, 4.655569, 8, 160),
    ]
