import io
import json
from datetime import timedelta
from uuid import uuid4

import aiohttp
import pytest

from fleetmux import Position
from fleetmux.contracts.security import TokenKind
from tests.clock import NOON
from tests.hubs import served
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
    paths = [path.format(id=uuid4()) for path in described["paths"] if path != "/health"]
    assert len(paths) == 4
    headers = {"Authorization": authorization}
    for path in [*paths, "/api/v1/portal"]:
        status, problem = await answer(client.get(path, headers=headers))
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
    fixes = [Position("7", NOON + timedelta(seconds=n), 50, n) for n in (1, 2, 3)]
    async with client.get("/api/v1/stream") as response:
        assert response.content_type == "text/event-stream"
        assert await next_event(response) == {"id": "1"}
        await tenant.append(operator, fixes[:2])
        first, second = await next_event(response), await next_event(response)
    assert (first.get("id"), second["id"]) == (None, "2")
    [latest] = (await answer(client.get("/api/v1/positions")))[1]["items"]
    assert json.loads(second["data"]) == {"type": "position", "data": latest}

    await tenant.append(operator, fixes[2:])
    async with client.get("/api/v1/stream", headers={"Last-Event-ID": "2"}) as response:
        assert json.loads((await next_event(response))["data"])["data"]["longitude"] == 3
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
