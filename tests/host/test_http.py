import io
import json
from datetime import timedelta
from uuid import uuid4

import aiohttp
import pytest
from msgspec.structs import replace

from fleetmux import Position
from fleetmux.contracts.security import TokenKind
from fleetmux.services.security.users import CreateUser, create_user
from tests.clock import NOON
from tests.hubs import new_user, served
from tests.tracks.test_writing import FULL, FULL_JSON

MAP_QUERY = {"query": "{ devicePositionsByUser { externalId } }"}


@pytest.fixture
def engine():
    """Routes are thin; the operations behind them are tested on both engines."""


@pytest.fixture
async def operator(tenant):
    operator = await tenant.connect()
    await tenant.list_devices(operator, "7")
    await tenant.append(operator, [FULL])
    return operator


@pytest.fixture
async def client(hub, tenant, operator):
    headers = {"Authorization": f"Bearer {await tenant.token()}"}
    async with served(hub) as address, aiohttp.ClientSession(address, headers=headers) as client:
        yield client


async def answer(request):
    async with request as response:
        return response.status, await response.json(content_type=None)


async def next_event(response):
    lines = (await response.content.readuntil(b"\n\n")).decode().splitlines()
    return dict(line.split(": ", 1) for line in lines if line)


@pytest.mark.parametrize("authorization", ["", "Bearer fmx_unknown", "Basic YTpi"])
async def test_no_data_without_a_token(client, authorization):
    _, described = await answer(client.get("/api/openapi.json"))
    del described["paths"]["/health"]
    routes = [(method, path) for path, methods in described["paths"].items() for method in methods]
    assert len(routes) == 19
    headers = {"Authorization": authorization}
    for method, path in routes:
        request = client.request(method, path.format(id=uuid4(), code="trips"), headers=headers)
        status, problem = await answer(request)
        assert (status, problem["code"]) == (401, "UNAUTHORIZED")
    status, body = await answer(client.post("/graphql", json=MAP_QUERY, headers=headers))
    assert (status, body["errors"][0]["extensions"]) == (401, {"code": "UNAUTHORIZED"})
    assert await answer(client.get("/health", headers=headers)) == (200, {"status": "ok"})


async def test_latest_and_history(client):
    status, page = await answer(client.get("/api/v1/positions"))
    [position] = page["items"]
    assert (status, position | FULL_JSON, page["nextCursor"]) == (200, position, None)
    path = f"/api/v1/transporters/{position['transporterId']}/positions"
    assert await answer(client.get(path)) == (200, page)
    period = {"from": "2026-03-02T13:00:00+01:00", "to": "2026-03-03T00:00:00Z"}
    assert await answer(client.get(path, params=period)) == (200, page)
    assert await answer(client.get(f"{path}?to=2026-03-02T13:00:00+01:00")) == (200, page)
    period["from"] = "2026-03-02T12:00:01Z"
    assert await answer(client.get(path, params=period)) == (200, {"items": [], "nextCursor": None})


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("from=yesterday", "from"),
        ("from=2026-03-02T10:00:00", "from"),
        ("to=2026-03-02T10:00:00", "to"),
        ("from=2020-01-01T00:00:00Z", "to"),
        ("to=0001-01-01T00:00:00Z", "to"),
        ("cursor=²", "cursor"),
        (f"cursor={10**19}", "cursor"),
    ],
)
async def test_bad_input_names_its_field(client, tenant, query, field):
    [van] = await tenant.transporters()
    status, problem = await answer(client.get(f"/api/v1/transporters/{van.id}/positions?{query}"))
    assert (status, problem["code"], list(problem["errors"])) == (400, "VALIDATION_ERROR", [field])


async def test_the_stream_gives_new_fixes_and_resumes(client, tenant, operator):
    fixes = [Position("7", NOON + timedelta(seconds=n), FULL.lat, FULL.lon, n) for n in (1, 2, 3)]
    async with client.get("/api/v1/stream") as response:
        assert response.content_type == "text/event-stream"
        assert await next_event(response) == {"id": "1"}
        await tenant.append(operator, fixes[:2])
        first, second = await next_event(response), await next_event(response)
    assert (first.get("id"), second["id"]) == (None, "2")
    [latest] = (await answer(client.get("/api/v1/positions")))[1]["items"]
    assert json.loads(second["data"]) == {"type": "position", "data": latest, "origin": "LIVE"}

    await tenant.append(operator, fixes[2:])
    async with client.get("/api/v1/stream", headers={"Last-Event-ID": "2"}) as response:
        assert json.loads((await next_event(response))["data"])["data"]["speed"] == 3
    status, problem = await answer(client.get("/api/v1/stream?cursor=99"))
    assert (status, problem["code"]) == (410, "CURSOR_EXPIRED")


async def test_signing_out_ends_the_session_and_its_stream(client, tenant):
    link = {"token": await tenant.token(TokenKind.SIGN_IN_LINK)}
    _, session = await answer(client.post("/api/v1/sign-in", json=link))
    assert (await answer(client.post("/api/v1/sign-in", json=link)))[0] == 401
    headers = {"Authorization": f"Bearer {session['token']}"}
    async with client.get("/api/v1/stream", headers=headers) as response:
        assert await answer(client.post("/api/v1/sign-out", headers=headers)) == (204, None)
        assert await response.read() == b"id: 1\n\n"
    assert (await answer(client.get("/api/v1/positions", headers=headers)))[0] == 401


async def test_graphql(client, tenant):
    [van] = await tenant.transporters()
    query = """query ($id: UUID!, $from: DateTime!) { positionsByTransporter(query: {
        transporterId: $id, from: $from, to: "2026-03-03T00:00:00Z", source: STORED}) { speed } }"""

    async def ask(**variables):
        variables = {"id": str(van.id), "from": "2026-03-02T00:00:00Z"} | variables
        return (
            await answer(client.post("/graphql", json={"query": query, "variables": variables}))
        )[1]

    assert await ask() == {"data": {"positionsByTransporter": [{"speed": 42.5}]}}
    for variables, code in [
        ({"id": str(uuid4())}, "FORBIDDEN"),
        ({"id": "7"}, "VALIDATION_ERROR"),
        ({"from": "2026-03-02T00:00:00"}, "VALIDATION_ERROR"),
    ]:
        assert (await ask(**variables))["errors"][0]["extensions"]["code"] == code


@pytest.mark.parametrize(
    "body",
    [
        "[1",
        "{}",
        '{"query": ""}',
        '{"query": "{ nothing }"}',
        '{"query": "subscription { a }"}',
        '{"query": "{ operatorStatuses { id } }", "operationName": "other"}',
        json.dumps({"query": "{ a " * 5000 + "}" * 5000}),
    ],
    ids=lambda body: body[:30],
)
async def test_a_bad_graphql_request_is_the_callers_error(client, body):
    _, reply = await answer(client.post("/graphql", data=body))
    assert reply["errors"][0]["extensions"]["code"] == "VALIDATION_ERROR"


async def test_an_unexpected_error_reveals_nothing(client, hub):
    async with hub.db.write() as db:
        await db.exec_driver_sql("DROP TABLE telemetry_latest")
    status, problem = await answer(client.get("/api/v1/positions"))
    assert (status, problem["detail"]) == (500, "The hub failed: see its log")
    [error] = (await answer(client.post("/graphql", json=MAP_QUERY)))[1]["errors"]
    assert (error["message"], error["extensions"]) == (
        problem["detail"],
        {"code": "INTERNAL_ERROR"},
    )


async def test_a_body_over_the_limit_is_refused(client):
    status, _ = await answer(client.post("/api/v1/sign-in", data=io.BytesIO(b" " * (2**20 + 1))))
    assert status == 413

    async def in_chunks():
        for _ in range(20):
            yield b" " * 2**16

    status, reply = await answer(client.post("/graphql", data=in_chunks()))
    assert (status, reply["errors"][0]["extensions"]) == (413, {"code": "PAYLOAD_TOO_LARGE"})


DOUBLING = " ".join(f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }}" for n in range(60))


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("{ a " * 16 + "}" * 16, "nested more than 15 deep"),
        ("{ a " * 3000 + "}" * 3000, "nested too deeply"),
        ("{" + " ".join(f"a{n}: __typename" for n in range(51)) + "}", "more than 50 aliases"),
        ("{" + "__typename " * 501 + "}", "more than 500 fields"),
        ("{ ...F0 }" + DOUBLING, "more than 500 fields"),
        ("{ __typename }" + DOUBLING, "more than 500 fields"),
        ("{ ...A } fragment A on Query { ...A }", "more than 500 fields"),
        ("{ a(b: [" + "1 " * 10_000 + "]) }", "more than 10000 tokens"),
        ("#" * 100_001, "longer than 100000"),
    ],
    ids=lambda text: text[:20],
)
async def test_a_costly_query_is_refused(client, query, problem):
    status, reply = await answer(client.post("/graphql", json={"query": query}))
    assert (status, problem in reply["errors"][0]["message"]) == (400, True)


async def test_trackhubs_routes_ignore_case_and_share_graphqls_limits(client, tenant, hub):
    status, [position] = await answer(client.get("/API/devicepositions/"))
    assert (status, position | FULL_JSON) == (200, position)
    period = {"from": "2026-03-02T00:00:00Z", "TO": "2026-03-03T00:00:00+01:00", "sOurce": "stored"}
    asked = {"transporterid": position["transporterId"], **period}
    assert await answer(client.get("/api/positionRecord", params=asked)) == (200, [position])
    status, problem = await answer(client.get("/api/PositionRecord", params=period))
    assert (status, problem["code"]) == (400, "VALIDATION_ERROR")

    status, problem = await answer(client.get("/api/Devices"))
    assert (status, problem["code"]) == (502, "PROVIDER_UNAVAILABLE")
    for _ in range(2):
        await answer(client.post("/graphql", json={"query": "{ devices { name } }"}))
    async with client.get("/api/devices") as response:
        assert (response.status, response.headers["Retry-After"]) == (429, "60")


async def test_a_correlation_id_is_kept_if_it_is_fit_for_a_log(client):
    for given, kept in (("trace-1", True), ("a b", False), ("x" * 129, False)):
        async with client.get("/health", headers={"X-Correlation-Id": given}) as response:
            assert (response.headers["X-Correlation-Id"] == given) is kept


async def test_signing_in_with_a_password(client, tenant):
    login = new_user()
    await tenant.user.call(create_user, CreateUser(**login))
    _, session = await answer(client.post("/api/v1/sign-in", json=login))
    headers = {"Authorization": f"Bearer {session['token']}"}
    page = await answer(client.get("/api/v1/positions", headers=headers))
    assert page == (200, {"items": [], "nextCursor": None})
    assert (await answer(client.post("/api/v1/sign-in", json={"username": "admin"})))[0] == 401


async def test_other_sites_may_call_only_if_they_are_listed(hub):
    hub.settings = replace(hub.settings, cors_origins="https://app.example.test")
    async with served(hub) as address, aiohttp.ClientSession(address) as client:
        for origin, allowed in (("https://app.example.test", True), ("https://a.test", False)):
            headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
            async with client.options("/graphql", headers=headers) as response:
                assert ("Access-Control-Allow-Origin" in response.headers) is allowed
