from datetime import UTC, datetime, timedelta

import pytest

from fleetmux import (
    AccessDenied,
    CredentialsRefused,
    Device,
    Position,
    RateLimited,
    Unavailable,
)
from fleetmux.providers.stretches import Span, read_spans
from tests.clock import NOON
from tests.providers.rig import collected

TIME = 1_772_452_000
POINT = {"y": 50.06, "x": 19.94, "z": 212, "s": 61, "c": 45, "sc": 12}
UNIT = {
    "id": 4_400_000_001,
    "nm": "Tipper 4",
    "uid": "350004",
    "psw": "device-password",
    "mu": 0,
    "cfl": 768,
    "cnm": 1000,
    "cneh": 77.25,
    "sens": {"1": {"t": "engine operation", "p": "in2", "tbl": []}},
    "pos": POINT | {"t": TIME},
    "lmsg": {"t": TIME, "tp": "ud", "rt": TIME + 4, "i": 2, "pos": POINT, "p": {"pwr_ext": 27.1}},
}


async def wialon_with(canned, search, login=None):
    async def answer(request):
        if (await request.post())["svc"] == "token/login":
            return login or {"eid": "a-session-id", "user": {"nm": "ops", "id": 1}}
        return search

    return await canned("wialon", answer, token="t" * 72)


async def test_a_unit_in_our_units(canned):
    wialon = await wialon_with(canned, {"items": [UNIT, {"id": 2, "nm": "New", "pos": None}]})
    assert await wialon.devices() == [
        Device("4400000001", "Tipper 4", "350004"),
        Device("2", "New"),
    ]
    assert await wialon.latest() == [
        Position(
            "4400000001",
            datetime(2026, 3, 2, 11, 46, 40, tzinfo=UTC),
            50.06,
            19.94,
            speed_kmh=61,
            course=45,
            altitude_m=212,
            received_at=datetime(2026, 3, 2, 11, 46, 44, tzinfo=UTC),
            ignition=True,
            satellites=12,
            mileage=1000,
            odometer_km=1000,
            engine_hours=77.25,
            extra={"pwr_ext": 27.1},
        )
    ]


@pytest.mark.parametrize(
    ("change", "reading", "value"),
    [
        ({"mu": 1}, "odometer_km", pytest.approx(1609.344)),
        ({"mu": 2, "cnm_km": 1609}, "odometer_km", 1609),
        ({"mu": 3}, "odometer_km", 1000),
        ({"cfl": 512}, "odometer_km", None),
        ({"cfl": 256}, "engine_hours", None),
        ({"pos": POINT | {"t": TIME, "sc": 255}}, "satellites", None),
        ({"lmsg": {"t": TIME + 60, "i": 2}}, "ignition", None),
        ({"lmsg": None}, "extra", None),
        ({"sens": {"1": {"t": "engine operation", "p": "in1"}}}, "ignition", False),
        ({"sens": {"1": {"t": "engine operation", "p": "pwr_ext>13"}}}, "ignition", None),
        ({"sens": {"1": {"t": "engine operation", "p": "in2", "tbl": [{}]}}}, "ignition", None),
    ],
)
async def test_what_varies_between_units(canned, change, reading, value):
    [fix] = await (await wialon_with(canned, {"items": [UNIT | change]})).latest()
    assert getattr(fix, reading) == value


@pytest.mark.parametrize(
    ("code", "error"),
    [(1, CredentialsRefused), (7, AccessDenied), (1004, RateLimited), (5, Unavailable)],
)
async def test_an_error_inside_http_200(canned, code, error):
    wialon = await wialon_with(canned, {"error": code, "reason": "for a-session-id"})
    with pytest.raises(error, match=rf"error {code} for \*\*\*"):
        await wialon.latest()


@pytest.mark.parametrize("code", [4, 7, 8])
async def test_a_refused_login(canned, code):
    with pytest.raises(CredentialsRefused):
        await (await wialon_with(canned, {}, login={"error": code})).ping()


async def test_a_session_is_kept_while_used_and_replaced_before_it_idles_out(simulated):
    rig = await simulated("wialon")
    for minutes in (0, 3, 3, 3, 4):
        rig.clock.advance(minutes=minutes)
        await rig.provider.ping()
    assert rig.api.requests == {"token/login": 2, "core/search_items": 5}


async def test_a_steady_round_needs_no_history(simulated):
    rig = await simulated("wialon", 120, interval=5)
    for _ in range(2):
        await rig.poll(seconds=5)
    rig.api.requests.clear()
    await rig.poll(seconds=5)
    assert rig.api.requests == {"core/search_items": 1, "/avl_evts": 1}


async def test_a_unit_off_limits_is_reported_and_spares_the_others(simulated):
    rig = await simulated("wialon", 2)
    start = NOON - timedelta(minutes=1)
    spans = [Span(device, start, NOON) for device in ("20000001", "77", "20000002")]
    [(batch, _)] = [each async for each in read_spans(rig.provider, spans)]
    assert len(batch.positions) == len(rig.api.produced(start))
    assert [bad.device_id for bad in batch.rejected] == ["77"]
    with pytest.raises(AccessDenied):
        await collected(rig.provider.history("77", start, NOON))


async def test_a_fix_between_the_first_latest_and_the_subscription_is_followed(simulated):
    rig = await simulated("wialon", 1, interval=1)
    serve = rig.api.call_name

    async def slow_to_subscribe(request, path):
        if (name := await serve(request, path)) == "core/update_data_flags":
            rig.clock.advance(seconds=1)
        return name

    rig.api.call_name = slow_to_subscribe
    await rig.poll()
    await rig.poll(seconds=5)
    assert rig.missing() == set()
