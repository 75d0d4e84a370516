"""Job 6: `devicePositionsByUser` for 10,000 vehicles over HTTP, beside the stock executor."""

from functools import partial
from unittest.mock import patch

import aiohttp

from benchmarks.recording import recording
from benchmarks.results import Result, race
from benchmarks.stores import empty_hub
from benchmarks.syncing import VEHICLES, begin
from fleetmux.host.bridge import schema
from fleetmux.host.wire import document
from fleetmux.services.router.reads import live_map
from tests.hubs import served

QUERIES = {
    "every field": document(live_map),
    "12 fields": """{ devicePositionsByUser { transporterId deviceName transporterType latitude
        longitude altitude speed course deviceDateTime address city country } }""",
}


async def run(options):
    vehicles, rounds = (500, 1) if options.quick else (VEHICLES, 7)
    with recording("traccar", vehicles) as tape:
        for engine, cluster in options.engines.items():
            async with empty_hub(cluster, tape.now) as tenant:
                await begin(tenant, tape, "traccar")
                async for fields, seconds in timings(tenant, vehicles, rounds):
                    ours, stock = (vehicles / each for each in seconds)
                    yield Result(6, f"{fields}, {engine}", "stock Strawberry", ours, stock, 8)


async def timings(tenant, vehicles, rounds):
    headers = {"Authorization": f"Bearer {await tenant.token()}"}
    async with served(tenant.hub) as url, aiohttp.ClientSession(url, headers=headers) as client:

        async def ask(query, projecting):
            with patch(
                "fleetmux.host.graphql_route.schema", partial(schema, projecting=projecting)
            ):
                async with client.post("/graphql", json={"query": query}) as response:
                    return await response.read()

        for fields, query in QUERIES.items():
            contestants = partial(ask, query, True), partial(ask, query, False)
            seconds, (ours, stock) = await race(*contestants, rounds=rounds)
            assert ours == stock
            assert ours.count(b'"transporterId"') == vehicles
            yield fields, seconds
