import json
from datetime import timedelta

import pytest
from aiohttp import web

from fleetmux import (
    BadConfiguration,
    BadReply,
    CredentialsRefused,
    Device,
    Position,
    RateLimited,
    Unavailable,
)
from fleetmux.providers.geotab import Geotab, server_url
from tests.clock import NOON
from tests.providers.rig import collected

USER = {"database": "haulage", "username": "ops@example.com", "password": 'pass"word'}
LOGIN = {"credentials": {"database": "haulage", "userName": "ops", "sessionId": "s3ssion"}}
UNDER_WAY = {"started": NOON.isoformat(), "feed": "0a", "status": "0b"}


def before(seconds):
    return NOON - timedelta(seconds=seconds)


def record(age, **more):
    when = before(age).strftime("%Y-%m-%dT%H:%M:%S.000Z")
    return {"id": f"b{age}", "device": {"id": "b7C"}, "dateTime": when} | more


def fix(age, **more):
    return record(age, latitude=49.25, longitude=-123.1) | more


def reading(age, name, data):
    return record(age, diagnostic={"id": f"Diagnostic{name}Id"}, data=data)


def feed(*rows):
    return {"data": rows, "toVersion": "00000000000000ff"}


def failure(kind, message, **headers):
    error = {"message": message, "errors": [{"name": kind}]}
    return web.json_response({"jsonrpc": "2.0", "error": error}, headers=headers)


@pytest.fixture
def geotab(canned):
    """Results by `typeName`, or by method where a call has none; or functions of the params."""

    async def connect(**results):
        async def answer(request):
            call = await request.json()
            name = call["params"].get("typeName", call["method"])
            result = ({"Authenticate": LOGIN} | results)[name]
            result = result(call["params"]) if callable(result) else result
            return result if isinstance(result, bytes | web.Response) else {"result": result}

        return await canned("geotab", answer, **USER)

    return connect


async def test_feed_fixes_get_the_readings_that_precede_them(geotab):
    client = await geotab(
        LogRecord=feed(fix(10, speed=0), fix(50, speed=61.5, device="b7C"), fix(5, dateTime="?")),
        StatusData=feed(
            reading(20, "Ignition", 0),
            reading(60, "Ignition", 1),
            reading(50, "Odometer", 80_250),
            reading(10, "EngineHours", 5400),
            reading(55, "FuelLevel", 40),
        ),
    )
    [batch] = [each async for each in client.poll(UNDER_WAY)]
    place, counted = (49.25, -123.1), {"mileage": 80_250, "odometer_km": 80.25}
    assert batch.positions == [
        Position("b7C", before(50), *place, 61.5, ignition=True, **counted),
        Position("b7C", before(10), *place, 0, ignition=False, engine_hours=1.5, **counted),
    ]
    assert (len(batch.rejected), batch.cursor["feed"]) == (1, "00000000000000ff")

    restarted = await geotab(LogRecord=feed(fix(1), fix(30)), StatusData=feed())
    late, new = await collected(restarted.poll(UNDER_WAY | batch.cursor))
    assert (late.ignition, late.engine_hours, new.engine_hours) == (True, None, 1.5)
    assert new.ignition is False


@pytest.mark.parametrize("spelling", ['"NaN"', "NaN", "null", "-1"])
async def test_an_invalid_speed_is_unknown(geotab, spelling):
    body = json.dumps({"result": feed(fix(1, speed="?"))}).replace('"?"', spelling).encode()
    client = await geotab(LogRecord=body, StatusData=feed())
    assert await collected(client.poll(UNDER_WAY)) == [Position("b7C", before(1), 49.25, -123.1)]


async def test_a_status_is_shown_but_is_never_a_fix(geotab):
    status = fix(3, speed=12, bearing=-1, statusData=[reading(900, "Ignition", 1)])
    unheard = record(0, device="b7D", latitude=0, longitude=0)
    client = await geotab(DeviceStatusInfo=[status, unheard], LogRecord=feed(), StatusData=feed())
    _, shown, followed = [batch async for batch in client.poll({})]
    assert shown.snapshots == [Position("b7C", before(3), 49.25, -123.1, 12, ignition=True)]
    assert shown.positions + shown.rejected + followed.positions == []


async def test_history_drops_interpolated_points_but_starts_from_interpolated_readings(geotab):
    points = [fix(60, id=None), fix(30), fix(0, id=None)]
    ignition, odometer = [reading(60, "Ignition", 0.4)], [reading(60, "Odometer", 500)]
    client = await geotab(ExecuteMultiCall=[points, ignition, odometer, []])
    assert await collected(client.history("b7C", before(60), NOON)) == [
        Position("b7C", before(30), 49.25, -123.1, mileage=500, odometer_km=0.5)
    ]


async def test_a_feed_that_is_too_large_is_asked_for_in_smaller_pages(geotab):
    def answer(params):
        too_many = params["resultsLimit"] > 20_000
        return failure("OverLimitException", "Too many results") if too_many else feed(fix(1))

    client = await geotab(LogRecord=answer, StatusData=feed())
    assert len(await collected(client.poll(UNDER_WAY))) == 1


async def test_a_version_that_is_refused_loses_nothing(simulated):
    rig = await simulated("geotab", 2)
    await rig.poll()
    rig.api.fleet.delay(every=3, seconds=300)
    await rig.poll(minutes=3)
    taken_until = rig.clock()
    rig.api.oldest_version = taken_until.timestamp() + 60
    await rig.poll(minutes=10)
    assert (rig.missing(until=taken_until), rig.invented()) == (set(), set())


@pytest.mark.parametrize(
    ("kind", "message", "error"),
    [
        ("DbUnavailableException", "UnknownDatabase 'haulage'", BadConfiguration),
        ("ServiceUnavailableException", 'Cannot check pass"word of s3ssion', Unavailable),
        ("InvalidUserException", "Session s3ssion has ended", CredentialsRefused),
    ],
)
async def test_an_error_is_typed_by_its_name_and_shows_no_secret(geotab, kind, message, error):
    client = await geotab(Device=lambda params: failure(kind, message))
    with pytest.raises(error) as raised:
        await client.ping()
    assert "s3ssion" not in str(raised.value)
    assert USER["password"] not in str(raised.value)


@pytest.mark.parametrize(
    ("configured", "path", "server"),
    [
        ("https://a.example/apiv1", "ThisServer", "https://a.example/apiv1"),
        ("https://a.example:8443/x/apiv1", "my12.example", "https://my12.example/apiv1"),
        ("http://127.0.0.1:81/x/apiv1", "b.example", "http://b.example:81/x/apiv1"),
    ],
)
def test_the_server_that_a_login_names(configured, path, server):
    assert server_url(configured, path) == server


@pytest.mark.parametrize(
    "path", ["", "http://b.example", "b.example/x", "b.example:81", "u@b.example", "b.example\n"]
)
def test_a_server_must_be_a_bare_host_name(path):
    with pytest.raises(BadReply, match="bare host name"):
        server_url("https://a.example/apiv1", path)


@pytest.mark.parametrize("path", ["", "/", "/apiv1", "/Haulage/#map"])
async def test_a_pasted_address_leads_to_the_api(http, path):
    assert Geotab(USER | {"url": f"http://127.0.0.1:9{path}"}, http).url.endswith(":9/apiv1")


async def test_captured_replies(geotab, samples):
    def sample(name):
        return (samples / "geotab" / f"{name}.json").read_bytes()

    client = await geotab(
        Authenticate=sample("authenticate"),
        Device=lambda params: [] if params["sort"]["offset"] else sample("get_device_page"),
        DeviceStatusInfo=[json.loads(sample("record_devicestatusinfo"))],
        LogRecord=sample("getfeed_logrecord"),
        StatusData=feed(json.loads(sample("record_statusdata")) | {"device": "b8E7"}),
    )
    client.now.advance(days=200)
    devices = await client.devices()
    assert (len(devices), devices.rejected) == (3, [])
    assert devices[0] == Device("b8E2", "synthetic-unit-001", None, "0000001", "4SYNTHV1N00000017")
    [status] = await client.latest()
    assert (status.device_id, status.speed_kmh, status.course) == ("b15", 88, 79)
    first, second = await collected(client.poll(UNDER_WAY))
    assert (first.lat, first.speed_kmh, second.odometer_km) == (40.1000001, 63, 99_620.7)

    idle = await geotab(LogRecord=sample("getfeed_empty"), StatusData=sample("getfeed_empty"))
    assert [batch.cursor["feed"] async for batch in idle.poll(UNDER_WAY)] == ["00000000034561f1"]
    busy = web.Response(body=sample("error_over_limit"), headers={"Retry-After": "56"})
    for results, error, message in [
        ({"Authenticate": sample("error_bad_credentials")}, CredentialsRefused, "Incorrect login"),
        ({"Device": sample("error_invalid_session")}, CredentialsRefused, "Invalid session"),
        ({"Device": busy}, RateLimited, "quota exceeded"),
    ]:
        with pytest.raises(error, match=message) as raised:
            await (await geotab(**results)).ping()
    assert raised.value.retry_after == 56
