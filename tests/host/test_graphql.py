from pathlib import Path

import msgspec
from graphql import build_schema, find_breaking_changes, print_type

from fleetmux import Position
from fleetmux.contracts.kinds import DEVICE_TYPES, TRANSPORTER_TYPES
from fleetmux.host.bridge import schema
from fleetmux.host.wire import document
from fleetmux.services.router.reads import live_map
from tests.clock import NOON
from tests.tracks.test_writing import FULL

QUERIES = [
    document(live_map),
    "{ devicePositionsByUser { a: speed b: speed __typename attributes { __typename x: extra } } }",
    """query ($no: Boolean! = false) { devicePositionsByUser {
         ...Place  ... on PositionVm { attributes { ignition } }  attributes { satellites }
         speed @include(if: $no)  course @skip(if: $no) } }
       fragment Place on PositionVm { latitude longitude }""",
    "{ devicePositionsByUser { speed @skip(if: true) } }",
    "{ transporterPositionsByOperators { nextCursor items { speed deviceDateTime } } }",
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

    # Unselected columns are not read, which must never blank a selected one.
    whole = (await answer(QUERIES[0])).data["devicePositionsByUser"][0]
    for name in whole.keys() - {"attributes"}:
        alone = await answer(
            f"{{ devicePositionsByUser {{ ... on PositionVm {{ it: {name} }} }} }}"
        )
        assert alone.data["devicePositionsByUser"][0] == {"it": whole[name]}
    for name, value in whole["attributes"].items():
        query = "{ devicePositionsByUser { attributes { ...One } } } fragment One on AttributesVm"
        alone = await answer(f"{query} {{ {name} }}")
        assert alone.data["devicePositionsByUser"][0] == {"attributes": {name: value}}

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


def test_the_kinds_have_trackhubs_numbers():
    some = [TRANSPORTER_TYPES[number] for number in (1, 9, 13, 23, 24)]
    assert some == ["AIRCRAFT", "DELIVERY_VAN", "HEAVY_EQUIPMENT", "TRUCK", "TRACTOR"]
    assert [DEVICE_TYPES[n] for n in (1, 4, 12, 15)] == [
        "AVIATION",
        "CELLULAR",
        "PHONE",
        "WEARABLE",
    ]


def test_the_schema_holds_trackhubs_exactly():
    theirs = build_schema((Path(__file__).parent / "trackhub.graphql").read_text())
    ours = build_schema(schema().as_str().replace(" = null", ""))
    lines = {name: set(print_type(kind).splitlines()) for name, kind in ours.type_map.items()}
    for name, kind in theirs.type_map.items():
        assert set(print_type(kind).splitlines()) <= lines[name]
    assert find_breaking_changes(theirs, ours) == []
