"""A second company's first day, through the API, on a hub that is together and on one apart."""

import asyncio
import json
import re
from datetime import UTC, datetime, timedelta
from urllib.request import Request, urlopen

import pytest
from gql import Client, GraphQLRequest
from gql.transport.aiohttp import AIOHTTPTransport
from gql.transport.exceptions import TransportQueryError

from tests.cli.deployments import SERVICES, apart, together
from tests.hubs import PASSWORD
from tests.postgres import new_database
from tests.processes import eventually, fleetmux

POSITION = """{ transporterId deviceName transporterType latitude longitude speed altitude course
    deviceDateTime serverDateTime eventId address city state country externalId
    attributes { ignition satellites mileage hourmeter temperature extra odometerKm } }"""
DEVICE = """{ deviceId identifier serial name deviceTypeId transporterTypeId providerDisplayName
    providerMetadataHash providerStatus externalId }"""


@pytest.fixture(params=["together", "apart"])
async def hub(request, tmp_path):
    settings = {
        "FLEETMUX_LOG_LEVEL": "debug",
        "FLEETMUX_ALLOWED_NETWORKS": "127.0.0.1",
        "FLEETMUX_GEOCODER": "offline",
        "FLEETMUX_AUTHORIZATION_CACHE_SECONDS": "1",
    }
    if request.param == "together":
        deployment = together(tmp_path, **settings)
    else:
        database = await new_database(request.getfixturevalue("postgres"))
        deployment = apart(tmp_path, database, **settings)
    with deployment as hub:
        yield hub


class Person:
    """Someone with gql, who talks to the Router's process alone."""

    def __init__(self, hub, **proof):
        address = hub.addresses["router"]
        request = Request(f"{address}/api/v1/sign-in", json.dumps(proof).encode())
        with urlopen(request, context=hub.tls or None) as response:
            self.headers = {"Authorization": f"Bearer {json.load(response)['token']}"}
        transport = AIOHTTPTransport(f"{address}/graphql", self.headers, ssl=hub.tls)
        self._client = Client(
            transport=transport, fetch_schema_from_transport=True, execute_timeout=60
        )

    def ask(self, field, selection="", kind="query", **arguments):
        given = ", ".join(f"{name}: {literal(value)}" for name, value in arguments.items())
        wrapped = given and f"({'query' if kind == 'query' else 'command'}: {{{given}}})"
        request = GraphQLRequest(f"{kind} {{ {field}{wrapped} {selection} }}")
        return asyncio.run(self._client.execute_async(request))[field]

    def do(self, field, selection="", **arguments):
        return self.ask(field, selection, "mutation", **arguments)

    def refusal(self, *query, **arguments):
        with pytest.raises(TransportQueryError) as raised:
            self.ask(*query, **arguments)
        return raised.value.errors[0]["extensions"]


def literal(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {literal(each)}" for name, each in value.items()) + "}"
    return value if value in ("STORED", "SUSPENDED") else json.dumps(value)


def login(name):
    return {"username": name, "email": f"{name}@example.test", "password": PASSWORD}


async def test_a_second_company(hub, traccar):
    await asyncio.to_thread(first_day, hub, traccar)


def first_day(hub, traccar):
    owner = Person(hub, token=hub.processes["security"].printed(r"#sign-in=(\S+)\n"))
    account = owner.do("createAccount", "{ id }", name="Hauliers", administrator=login("boss"))[
        "id"
    ]
    boss = Person(hub, **login("boss"))
    operator = boss.do("createOperator", name="Depot", protocolTypeId=2, pollSeconds=1)
    fields = {"url": traccar[traccar.index("--url") + 1], "token": traccar[-1]}
    boss.do("setCredential", operatorId=operator, fields=fields)
    eventually(lambda: len(boss.ask("devicePositionsByUser", "{ speed }")) == 3)
    assert owner.ask("devicePositionsByUser", "{ speed }") == []

    mine, hidden, _ = [
        each["id"] for each in boss.ask("transportersByUser", "{items{id}}")["items"]
    ]
    user_id = boss.do("createUser", "{ id }", **login("driver"))["id"]
    group = boss.do("createGroup", "{ id }", name="North")["id"]
    boss.do("createUserGroup", groupId=group, userId=user_id)
    boss.do("createTransporterGroup", groupId=group, transporterId=mine)
    user = Person(hub, **login("driver"))

    uses_every_router_field(user, account, operator, mine)
    follows_a_zone_and_a_trip(user, mine)
    imports_and_reports(boss, hub)
    assert user.refusal("devicePositionByTransporter", "{ speed }", transporterId=hidden) == {
        "code": "FORBIDDEN"
    }
    assert user.refusal("auditTrail", "{ totalCount }") == {
        "code": "FORBIDDEN",
        "requiredResource": "Audit",
        "requiredAction": "Read",
    }
    assert boss.do("triggerOperatorDeviceSync", operatorId=operator) is True
    actions = {each["action"] for each in boss.ask("auditTrail", "{ items { action } }")["items"]}
    assert actions >= {"signIn", "setCredential", "createUser", "triggerOperatorSync"}
    eventually(lambda: "Near" in str(boss.ask("devicePositionsByUser", "{ address }")))

    user.headers["X-Correlation-Id"] = "one-map-request"
    user.ask("devicePositionsByUser", "{ speed }")
    for service in SERVICES[:4]:
        assert "correlation_id=one-map-request" in hub.processes[service].output

    assert re.search(
        r"Hauliers +Depot +traccar +healthy +3", fleetmux("status", **hub.settings).stdout
    )
    owner.do(
        "changeAccountStatus", "{ id }", accountId=account, status="SUSPENDED", reason="Unpaid"
    )
    eventually(lambda: is_suspended(user))
    for process in hub.processes.values():
        assert not re.search(
            rf"Traceback|fmx_(?!\S+\n)|{fields['token']}|{PASSWORD}", process.output
        )


def follows_a_zone_and_a_trip(user, van):
    here = user.ask("devicePositionByTransporter", "{ latitude longitude }", transporterId=van)
    circle = {"circleCenter": here, "circleRadiusMeters": 5000, "minStaySeconds": 0}
    origin = user.do("createGeofence", "{ geofenceId }", name="Town", alertOnEntry=True, **circle)
    now = datetime.now(UTC)
    plan = {"code": "T-1", "transporterId": van, "plannedStartAt": now.isoformat()}
    user.do("createTrip", "{ tripId }", origin=origin, **plan)

    def summaries():
        return {
            each["summary"].split(maxsplit=3)[-1]
            for each in user.ask("alertEvents", "{ items { summary } }")["items"]
        }

    eventually(lambda: summaries() >= {"entered Town", "started trip T-1"})
    period = {"from": (now - timedelta(hours=1)).isoformat(), "to": now.isoformat()}
    found = user.ask(
        "tripsByTransporter", "{ duration }", transporterId=van, source="STORED", **period
    )
    assert found[-1]["duration"].startswith("PT0H")


def imports_and_reports(boss, hub):
    def ask(path, body=None):
        request = Request(f"{hub.addresses['reporting']}/api/v1/{path}", body, boss.headers)
        with urlopen(request, context=hub.tls or None) as response:
            return response.read().decode("utf-8-sig")

    # Over a mebibyte once it is on its way to the Router.
    rows = "".join(f"Old van,{1772409600 + 10 * n},{48 + n / 1000:.3f},11\n" for n in range(5000))
    assert json.loads(ask("imports", f"vehicle,time,lat,lon\n{rows}".encode()))["stored"] == 5000
    assert "Old van,555.864,1," in ask("reports/summary?from=2026-03-02&to=2026-03-03")
    for report in boss.ask("reportCatalog", "{ code }"):
        assert boss.ask("reportPreview", "{ totalIsExact }", **report) == {"totalIsExact": True}


def is_suspended(user):
    try:
        return not user.ask("providerCapabilities", "{ protocol }")
    except TransportQueryError as error:
        expected = {"code": "ACCOUNT_SUSPENDED", "accountStatus": "Suspended"}
        return error.errors[0]["extensions"] == expected


def uses_every_router_field(user, account, operator, van):
    [shown] = user.ask("devicePositionsByUser", POSITION)
    assert (shown["transporterId"], shown["transporterType"]) == (van, "ASSET")
    start = datetime.fromisoformat(shown["deviceDateTime"])
    end = start + timedelta(seconds=2)

    def latest():
        return user.ask("devicePositionByTransporter", POSITION, transporterId=van)

    eventually(lambda: datetime.fromisoformat(latest()["deviceDateTime"]) > end)
    period = {
        "transporterId": van,
        "from": start.isoformat(),
        "to": end.astimezone(UTC).isoformat(),
    }
    tracks = [
        user.ask("positionsByTransporter", "{ deviceDateTime latitude speed }", **period, **source)
        for source in ({}, {"source": "STORED"})
    ]
    assert (len(tracks[0]), tracks[0]) == (3, tracks[1])

    [device] = user.ask("devices", DEVICE)
    assert (device["deviceId"], device["name"]) == (van, shown["deviceName"])
    assert device["identifier"] == int(shown["externalId"])
    [listed] = user.ask("providerDevicesByOperator", DEVICE, operatorId=operator)
    assert listed == device | {"deviceId": None, "transporterTypeId": 23}
    assert user.ask("pingOperator", operatorId=operator) is True
    assert user.do("triggerOperatorSync", accountId=account, operatorId=operator) is True
    oslo = user.ask(
        "reverseGeocode", "{ address city state country }", latitude=59.91, longitude=10.75
    )
    assert (oslo["city"], oslo["country"]) == ("Oslo", "Norway")
    abilities = "realTimePositions positionHistory deviceCatalog connectivityPing"
    protocols = user.ask(
        "providerCapabilities", f"{{ protocolTypeId protocol displayName {abilities} }}"
    )
    assert [2, "Traccar", "Traccar", *[True] * 4] in [list(each.values()) for each in protocols]
