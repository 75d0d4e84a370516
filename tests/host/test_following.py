"""The change log as its readers get it: by pages, by events and by subscription."""

import asyncio
from datetime import timedelta

import aiohttp
import pytest
from gql import Client, GraphQLRequest
from gql.transport.aiohttp_websockets import AIOHTTPWebsocketsTransport
from gql.transport.exceptions import TransportError, TransportQueryError
from prometheus_client.parser import text_string_to_metric_families

from fleetmux import Position
from fleetmux.contracts import security, telemetry
from fleetmux.contracts.security import Bearer, TokenKind
from fleetmux.services.manager.groups import (
    CreateGroup,
    TransporterGroup,
    UserGroup,
    add_transporter,
    add_user,
    create_group,
)
from tests.clock import NOON
from tests.tracks.test_writing import FULL_JSON

CHANGES = "subscription ($after: String) { changes(cursor: $after) { nextCursor items { data } } }"


@pytest.fixture
def engine():
    """The log behind these routes is tested on both engines."""


@pytest.fixture
async def client(tenant, address):
    headers = {"Authorization": f"Bearer {await tenant.token()}"}
    async with aiohttp.ClientSession(address, headers=headers) as client:
        yield client


@pytest.fixture
async def store(tenant):
    await tenant.list_devices(operator := await tenant.connect(), "7", "8")

    def store(*speeds, devices="78", **more):
        times = [(NOON - timedelta(seconds=9000 - n % 9000, days=n // 9000), n) for n in speeds]
        fixes = [Position(id, at, 50, 4, n, **more) for at, n in times for id in devices]
        return tenant.append(operator, fixes)

    return store


async def answer(request):
    async with request as response:
        return response.status, await response.json(content_type=None)


def socket(address, token):
    given = {"Authorization": f"Bearer {token}"}
    url = address.replace("http", "ws") + "/graphql"
    return Client(transport=AIOHTTPWebsocketsTransport(url, init_payload=given))


async def test_what_is_pushed_comes_back_as_it_was_given(client):
    body = [FULL_JSON, FULL_JSON | {"latitude": float("nan")}]
    status, pushed = await answer(client.post("/api/v1/positions", json=body))
    assert (status, pushed["stored"], len(pushed["rejected"])) == (200, 1, 1)
    _, page = await answer(client.get("/api/v1/changes"))
    [change] = page["items"]
    assert (change["type"], change["data"] | FULL_JSON) == ("position", change["data"])
    end = {"items": [], "nextCursor": page["nextCursor"], "hasMore": False}
    assert await answer(client.get(f"/api/v1/changes?cursor={page['nextCursor']}")) == (200, end)
    _, kept = await answer(client.get("/api/v1/quarantine"))
    assert [each["raw"] for each in kept["items"]] == [pushed["rejected"][0]["raw"]]

    async with client.get("/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    values = {each.name: each.value for family in families for each in family.samples}
    assert (values["fleetmux_fixes_stored_total"], values["fleetmux_quarantined"]) == (1, 1)


@pytest.mark.parametrize(
    "body", ["{}", "[1", "[" * 5000, "[" + "1," * 10_000 + "1]"], ids=lambda b: b[:9]
)
async def test_a_push_that_is_wrong_as_a_whole(client, body):
    status, problem = await answer(client.post("/api/v1/positions", data=body))
    assert (status, problem["code"]) == (400, "VALIDATION_ERROR")


async def test_a_subscription_resumes_keeps_to_groups_and_ends_with_its_token(
    hub, tenant, address, store
):
    user, [van, _] = await tenant.colleague(), await tenant.transporters()
    group = await tenant.user.call(create_group, CreateGroup(name="North"))
    await tenant.user.call(add_user, UserGroup(group.id, user.user.caller.user_id))
    await tenant.user.call(add_transporter, TransporterGroup(group.id, van.id))
    token = await user.token(TokenKind.SESSION)

    async def next_fixes(pages):
        page = (await anext(pages))["changes"]
        return [(each["data"]["externalId"], each["data"]["speed"]) for each in page["items"]], page

    await store(1)
    async with socket(address, token) as session:
        pages = session.subscribe(GraphQLRequest(CHANGES))
        assert (await next_fixes(pages))[0] == []
        await store(2)
        fixes, page = await next_fixes(pages)
        assert fixes == [("7", 2)]
        await pages.aclose()
        await store(3)
        pages = session.subscribe(
            GraphQLRequest(CHANGES, variable_values={"after": page["nextCursor"]})
        )
        assert (await next_fixes(pages))[0] == [("7", 3)]

        for query, code in (
            ('subscription { changes(cursor: "99") { hasMore } }', "CURSOR_EXPIRED"),
            ("{ auditTrail { totalCount } }", "FORBIDDEN"),
            ("{" + "__typename " * 501 + "}", "VALIDATION_ERROR"),
        ):
            with pytest.raises(TransportQueryError, match=code):
                await session.execute(GraphQLRequest(query))
        await hub.context().call(security.end_session, Bearer(token))
        with pytest.raises(TransportQueryError, match="UNAUTHORIZED"):
            await anext(pages)
    with pytest.raises(TransportError):
        async with socket(address, token):
            pass


@pytest.mark.parametrize("way", ["events", "subscription"])
async def test_nothing_is_read_ahead_for_a_reader_that_stalls(client, store, monkeypatch, way):
    reads, handler = [], telemetry.changes.handler

    async def counted(ctx, request):
        reads.append(request.take)
        return await handler(ctx, request)

    for first in range(0, 30_000, 5000):
        await store(
            *range(first, first + 5000), devices="7", address="".join(map(chr, range(256, 756)))
        )
    monkeypatch.setattr(telemetry.changes, "handler", counted)
    if way == "events":
        connection = await client.get("/api/v1/stream?cursor=0")
    else:
        connection = await client.ws_connect("/graphql", protocols=["graphql-transport-ws"])
        await connection.send_json({"type": "connection_init"})
        await connection.receive_json()
        payload = {"query": CHANGES, "variables": {"after": "0"}}
        await connection.send_json({"type": "subscribe", "id": "1", "payload": payload})
    async with connection:
        count = -1
        while count < (count := len(reads)) or not count:  # noqa: ASYNC110
            await asyncio.sleep(0.7)
        assert sum(reads) <= 15_000  # of 30,000; the rest would fill the system's socket buffers
