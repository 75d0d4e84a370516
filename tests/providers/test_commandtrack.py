from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web

from fleetmux import AccessDenied, BadConfiguration, CredentialsRefused, Device, Position
from tests.clock import NOON
from tests.providers.rig import collected, identities

USER = {"username": "ops", "password": "hunter22", "client_key": "k3y-1"}
LOGIN, DATA = "/SecurityApi/Auth/authenticate", "/DataConnectAPI/api/"
TAKEN = datetime(2026, 3, 2, 11, 46, 40, tzinfo=UTC)
HOUR = timedelta(hours=1)
IDENTITY = {"id": 42, "serial": "0351", "plate": "WX/12 #3"}
ROW = IDENTITY | {
    "latitude": 6.2442,
    "longitude": -75.5812,
    "altitude": 1495.0,
    "deviceDateTime": "2026-03-02T11:46:40Z",
    "speed": 38.5,
    "course": 12.0,
    "address": "Carrera 43A",
    "distanceToAddress": 0.4,
    "city": "Medellin",
    "state": "Antioquia",
    "country": "Colombia",
    "ignition": True,
    "satellites": 10.0,
    "mileage": 160_500.0,
    "hobbsMeter": 77.25,
    "temperature": 4.5,
}
SIGNED_IN = {
    LOGIN: {"token": "t0ken", "expires": "2026-03-03T00:00:00Z"},
    DATA + "AllDevices": [IDENTITY],
}


@pytest.fixture
def latest(canned):
    async def latest(rows, **options):
        replies = SIGNED_IN | {DATA + "Devices": rows}
        return await (await canned("commandtrack", replies, **USER, **options)).latest()

    return latest


async def test_latest_in_our_units(latest):
    never = [ROW | {"latitude": None}, ROW | {"deviceDateTime": "0001-01-01T00:00:00"}]
    never += [ROW | {"deviceDateTime": ""}, ROW | {"latitude": 0, "longitude": 0}]
    fixes = await latest([ROW, *never, ROW | {"deviceDateTime": "yesterday"}])
    assert fixes == [
        Position(
            "42",
            TAKEN,
            6.2442,
            -75.5812,
            speed_kmh=38.5,
            course=12,
            altitude_m=1495,
            ignition=True,
            satellites=10,
            mileage=160_500.0,
            odometer_km=160.5,
            engine_hours=77.25,
            temperature_c=4.5,
            address="Carrera 43A",
            city="Medellin",
            state="Antioquia",
            country="Colombia",
            extra={"distanceToAddress": 0.4},
        )
    ]
    assert len(fixes.rejected) == 1
    assert await latest("null") == []


@pytest.mark.parametrize(
    ("time", "zone"),
    [
        ("2026-03-02T06:46:40-05:00", "Asia/Tokyo"),
        ("2026-03-02T11:46:40", None),
        ("2026-03-02T06:46:40", "America/Bogota"),
        (1_772_452_000, "America/Bogota"),
        ("1772452000", None),
    ],
)
async def test_every_spelling_of_a_time(latest, time, zone):
    [fix] = await latest([ROW | {"deviceDateTime": time}], time_zone=zone)
    assert fix.at == TAKEN


@pytest.mark.parametrize(("unit", "km"), [("km", 100), ("mi", 160.9344), ("m", 0.1)])
async def test_the_odometers_unit_is_a_setting(latest, unit, km):
    [fix] = await latest([ROW | {"mileage": 100}], mileage_unit=unit)
    assert (fix.mileage, fix.odometer_km) == (100, pytest.approx(km))


@pytest.mark.parametrize("option", [{"time_zone": "Mars/Olympus"}, {"mileage_unit": "furlong"}])
async def test_an_unknown_setting_is_refused(canned, option):
    with pytest.raises(BadConfiguration, match=r"Mars/Olympus|one of m, km, mi"):
        await canned("commandtrack", {}, **USER, **option)


async def test_what_goes_over_the_wire(canned):
    sent = []
    history = {"positionId": 9, "serverDateTime": "2026-03-02T11:46:44Z", "eventId": 7}

    async def answer(request):
        headers = [request.headers.get(name) for name in ("Authorization", "Client-ID")]
        sent.append((request.raw_path, *headers, await request.text()))
        return SIGNED_IN.get(request.path, [ROW | history])

    provider = await canned("commandtrack", answer, **USER)
    [fix] = await collected(provider.history("42", NOON - HOUR, NOON))
    assert (fix.received_at, fix.event_id) == (TAKEN + timedelta(seconds=4), 7)
    assert await provider.roster.device("42") == Device("42", "WX/12 #3", "0351", "WX/12 #3")
    period = "2026-03-02T10:59:59Z/2026-03-02T12:01:01Z"
    assert sent == [
        (LOGIN, None, None, '{"Username": "ops", "Password": "hunter22", "UniqueId": "k3y-1"}'),
        (DATA + "AllDevices", "Bearer t0ken", "k3y-1", ""),
        (f"{DATA}Position/WX%2F12%20%233/{period}", "Bearer t0ken", "k3y-1", ""),
    ]


@pytest.mark.parametrize(("status", "body"), [(200, '{"token": null}'), (204, ""), (400, "no")])
async def test_a_login_without_a_token_is_a_refusal(canned, status, body):
    provider = await canned("commandtrack", {LOGIN: web.Response(status=status, text=body)}, **USER)
    with pytest.raises(CredentialsRefused):
        await provider.ping()


@pytest.mark.parametrize(
    ("expires", "kept_until"),
    [("2026-03-03T00:00:00", NOON + 12 * HOUR), ("2026-03-02T08:00:00Z", None), ("soon", None)],
)
async def test_only_a_credible_end_is_kept_with_the_token(canned, expires, kept_until):
    replies = SIGNED_IN | {LOGIN: {"Token": "t0ken", "Expires": expires}}
    await (provider := await canned("commandtrack", replies, **USER)).ping()
    assert provider.sessions.current.expires_at == kept_until


async def test_two_vehicles_with_one_plate_keep_their_own_history(simulated):
    rig = await simulated("commandtrack", 3)
    rig.api.plates |= {0: "SAME", 1: "SAME", 2: ""}
    fixes = await rig.provider.read_history(["11", "12"], NOON - HOUR, NOON)
    produced = rig.api.produced(NOON - HOUR - timedelta(seconds=1))
    assert identities(fixes) == identities(fix for fix in produced if fix.device_id != "13")
    with pytest.raises(AccessDenied, match="device 13 has none"):
        await rig.provider.read_history(["13"], NOON - HOUR, NOON)


async def test_a_renamed_vehicle_loses_no_fix(simulated):
    rig = await simulated("commandtrack", interval=2)
    await rig.poll()
    rig.api.plates[0] = "NEW 001"
    await rig.poll(seconds=10)
    assert rig.missing() == set()


@pytest.mark.parametrize(("has_positions", "requests"), [(False, 3), (True, 1)])
async def test_latest_is_one_request_where_the_catalogue_allows(simulated, has_positions, requests):
    rig = await simulated("commandtrack", 250)
    rig.api.catalogue_has_positions = has_positions
    await rig.provider.devices()
    rig.api.requests.clear()
    assert (len(await rig.provider.latest()), rig.api.requests.total()) == (250, requests)


async def test_the_hour_that_comes_twice_is_kept_apart(simulated):
    rig = await simulated("commandtrack", 1, interval=600)
    rig.api.times, rig.api.zone = "local", "Europe/Madrid"
    rig.clock.time = end = datetime(2026, 10, 25, 3, tzinfo=UTC)
    fixes = await collected(rig.connect().history("11", end - 4 * HOUR, end))
    assert identities(fixes) == identities(rig.api.produced(end - 4 * HOUR, end))
