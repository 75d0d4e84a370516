"""A database that is full or down acknowledges nothing, and nothing is lost once it is back."""

from asyncio import to_thread
from contextlib import asynccontextmanager

import aiohttp
import pytest
from sqlalchemy import event

from fleetmux.core.errors import StorageUnavailable
from fleetmux.services.worker.roster import Pulse
from tests.clock import NOON
from tests.hubs import announced, stored, taken
from tests.postgres import cluster, postgres_programs
from tests.services.test_dirty_data import record


@pytest.fixture
def postgres():
    """Its own, to crash."""
    if not postgres_programs():
        pytest.skip("PostgreSQL's server is not installed")
    with cluster(durable=False) as url:
        yield url


@asynccontextmanager
async def failing(hub, engine):
    def fill(connection, *_):
        connection.cursor().execute("PRAGMA max_page_count = 1")  # that is, no more than it has

    if engine:
        await to_thread(engine.crash)
        yield "it cannot be reached"
        await to_thread(engine.start)
    else:
        event.listen(hub.db.engine.sync_engine, "checkout", fill)
        yield "its disk is full"
        event.remove(hub.db.engine.sync_engine, "checkout", fill)
        await hub.db.engine.dispose()


async def test_polls_and_pushes_fail_and_then_catch_up(
    hub, engine, tenant, platform, clock, address
):
    api, operator = await platform("samsara")
    await tenant.run(operator)
    clock.advance(minutes=30)
    pushed = [record(second, device="pushed") for second in range(1, 300)]
    headers = {"Authorization": f"Bearer {await tenant.token()}"}
    async with aiohttp.ClientSession(address, headers=headers) as client:
        async with failing(hub, engine) as cause:
            with pytest.raises(StorageUnavailable, match=cause):
                await tenant.run(operator)
            async with client.post("/api/v1/positions", json=pushed) as refused:
                assert (refused.status, (await refused.json())["code"]) == (
                    503,
                    "STORAGE_UNAVAILABLE",
                )
            async with client.get("/health") as health:
                assert health.status == 503
        async with client.post("/api/v1/positions", json=pushed) as accepted:
            assert (await accepted.json())["stored"] == 299
    await tenant.run(operator)
    history = await tenant.history()
    polled = [
        each for each in history if each.external_id != "pushed" and each.device_date_time >= NOON
    ]
    assert stored(polled) == taken(api.produced(NOON))
    assert announced(await tenant.changes()) == stored(history)


@pytest.mark.parametrize("engine", [None])
async def test_health_goes_red_without_a_working_worker(hub, tenant, address, clock):
    async def health():
        async with aiohttp.request("GET", f"{address}/health") as response:
            return response.status, (await response.json())["status"]

    assert await health() == (200, "ok")
    hub.context().state(Pulse).at -= 31
    assert await health() == (503, "The worker is stuck")
    hub.hosted -= {"worker"}
    assert await health() == (200, "ok")
    await tenant.connect()
    await tenant.polled()
    assert await health() == (200, "ok")
    clock.advance(seconds=16)
    assert await health() == (503, "No worker is running")
