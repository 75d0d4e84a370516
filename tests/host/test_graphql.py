from datetime import timedelta

import msgspec
import pytest
from graphql import parse, validate

from fleetmux import Position
from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import HistoryRequest
from fleetmux.core.errors import Invalid, ServiceUnavailable
from fleetmux.core.operation import OPERATIONS
from fleetmux.host.bridge import schema
from fleetmux.host.hub import open_hub
from fleetmux.host.wire import document
from fleetmux.services.router.reads import live_map
from fleetmux.simulator import Fleet, Simulator
from tests.clock import NOON
from tests.hubs import Tenant, served
from tests.tracks.test_writing import FULL


@pytest.mark.parametrize("name", OPERATIONS)
def test_each_operations_document_fits_the_schema(name):
    assert validate(schema()._schema, parse(document(OPERATIONS[name]))) == []


def test_trackhubs_names():
    types = schema()._schema.type_map

    def fields(name):
        return {field: str(each.type) for field, each in types[name].fields.items()}

    optional = {
        "altitude": "Float",
        "course": "Float",
        "serverDateTime": "DateTime",
        "eventId": "Int",
    }
    assert fields("PositionVm") == {
        "transporterId": "UUID!",
        "deviceDateTime": "DateTime!",
        "attributes": "AttributesVm",
        **dict.fromkeys(["deviceName", "transporterType", "externalId"], "String!"),
        **dict.fromkeys(["latitude", "longitude", "speed"], "Float!"),
        **dict.fromkeys(["address", "city", "state", "country"], "String"),
        **optional,
    }
    assert fields("GetPositionsRecordQueryInput") == {
        "transporterId": "UUID!",
        "from": "DateTime!",
        "to": "DateTime!",
        "source": "PositionSourceType!",
    }


QUERIES = [
    document(live_map),
    "{ devicePositionsByUser { a: speed b: speed __typename attributes { __typename x: extra } } }",
    """query ($no: Boolean! = false) { devicePositionsByUser {
         ...Place  ... on PositionVm { attributes { ignition } }  attributes { satellites }
         speed @include(if: $no)  course @skip(if: $no) } }
       fragment Place on PositionVm { latitude longitude }""",
    "{ devicePositionsByUser { speed @skip(if: true) } }",
    "{ latestPositions(query: {}) { nextCursor items { speed deviceDateTime transporterId } } }",
    "{ operatorStatuses { id health lagSeconds } }",
]


async def test_projection_answers_as_the_stock_executor_does(tenant, monkeypatch):
    operator = await tenant.connect()
    await tenant.list_devices(operator, "7", "8")
    await tenant.append(operator, [FULL, Position("8", NOON, 1.5, 2.5)])

    async def answer(query):
        fast, stock = [
            await schema(projecting=projecting).execute(query, context_value=tenant.user)
            for projecting in (True, False)
        ]
        assert msgspec.json.encode(fast.data) == msgspec.json.encode(stock.data)
        assert repr(fast.errors) == repr(stock.errors)
        return stock

    for query in QUERIES:
        assert (await answer(query)).errors is None

    positions = await tenant.user.call(live_map, None)

    async def these(ctx, _):
        return positions

    monkeypatch.setattr(live_map, "handler", these)
    positions[0].attributes = None
    assert (await answer(QUERIES[0])).data["devicePositionsByUser"][0]["attributes"] is None
    positions[1].latitude = None
    assert [e.path for e in (await answer(QUERIES[0])).errors] == [
        ["devicePositionsByUser", 1, "latitude"]
    ]


async def test_services_in_another_process_answer_as_local_ones_do(hub, tenant, settings, clock):
    async with (
        Simulator({"traccar": Fleet.generated(3, now=clock)}) as simulator,
        served(hub) as address,
        open_hub(
            settings, now=clock, remote=dict.fromkeys(["security", "manager", "telemetry"], address)
        ) as router,
    ):
        api = simulator["traccar"]
        caller = await router.checks.caller(f"Bearer {await tenant.token()}")
        afar = Tenant(router, router.context(caller))
        operator = await afar.connect("traccar", api.credentials)
        await afar.run(operator)
        clock.advance(minutes=1)
        assert (await afar.run(operator)).positions_accepted == 18
        assert await afar.history() == await tenant.history()
        assert await afar.user.call(live_map, None) == await tenant.user.call(live_map, None)
        assert await afar.status() == await tenant.status()

        backwards = HistoryRequest(operator.id, NOON, NOON - timedelta(days=1))
        with pytest.raises(Invalid) as refusal:
            await afar.user.call(telemetry.position_history, backwards)
        assert refusal.value.extensions == {"errors": {"from": ["must be before `to`"]}}


async def test_a_service_that_is_down_is_an_error(hub, settings):
    async with served(hub) as address:
        pass
    async with open_hub(settings, remote={"security": address}) as alone:
        with pytest.raises(ServiceUnavailable, match="The security service did not answer"):
            await alone.administrator()
