import asyncio
from collections import Counter
from functools import partial
from random import Random
from uuid import uuid4

import pytest

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Claim
from fleetmux.core.errors import LeaseLost
from fleetmux.host.opening import open_hub
from fleetmux.services.router.sync import sync_positions
from tests.clock import NOON
from tests.hubs import UNUSED, Tenant, stored, taken


@pytest.fixture
def engine(postgres):
    return postgres


class Worker:
    """It stops what it is not given only after its next claim, as a slow real one might."""

    def __init__(self, tenant):
        self._call = partial(tenant.worker.call, manager.claim_operators)
        self.id, self.leased, self.stopping = uuid4(), set(), set()

    async def claim(self):
        leases = await self._call(Claim(self.id, list(self.leased | self.stopping)))
        self.leased, self.stopping = leases.epochs.keys(), self.leased - leases.epochs.keys()

    async def leave(self):
        await self._call(Claim(self.id, [], leaving=True))


async def test_operators_spread_and_move_and_never_have_two_workers(tenant, clock):
    for number in range(12):
        await tenant.connect(credentials=UNUSED | {"token": str(number)})
    workers, random = [Worker(tenant)], Random(1)

    async def shares_after(seconds):
        for _ in range(seconds):
            clock.advance(seconds=1)
            await asyncio.gather(*(each.claim() for each in random.sample(workers, len(workers))))
            held = Counter(id for each in workers for id in each.leased | each.stopping)
            assert set(held.values()) == {1}
        return [len(each.leased) for each in workers]

    assert await shares_after(1) == [12]
    workers += [Worker(tenant), Worker(tenant)]
    assert await shares_after(6) == [4, 4, 4]
    kept = workers[0].leased
    await workers.pop().leave()
    assert await shares_after(1) == [6, 6]
    workers.pop()  # it dies
    assert await shares_after(15) == [6]
    assert await shares_after(1) == [12]
    assert kept <= workers[0].leased


async def test_a_worker_that_lost_its_lease_does_no_harm(tenant, platform, settings, clock):
    def poll(worker, epoch):
        clock.advance(seconds=30)
        return worker.run(operator, work=partial(sync_positions, epoch=epoch))

    api, operator = await platform("samsara")
    async with open_hub(settings, now=clock) as other_hub:
        other = Tenant(other_hub, await other_hub.owner())
        await poll(tenant, 1)
        await poll(other, 2)
        with pytest.raises(LeaseLost):
            await poll(tenant, 1)
        assert (await tenant.status()).failed_runs == 0
        run = await poll(tenant, 3)
    assert run.positions_read == run.positions_accepted == 18
    history = [each for each in await tenant.history() if each.device_date_time > NOON]
    assert stored(history) == taken(api.produced(min(each.device_date_time for each in history)))


async def test_news_in_one_process_wakes_a_reader_in_another(
    tenant, platform, settings, monkeypatch
):
    monkeypatch.setattr(
        asyncio, "wait_for", lambda signal, _: signal
    )  # so only the signal wakes it
    _, operator = await platform()
    async with open_hub(settings) as other_hub:
        reader = Tenant(other_hub, await other_hub.owner())
        waiting = asyncio.create_task(reader.changes("0", wait_seconds=1))
        await asyncio.sleep(0.3)
        await tenant.run(operator)
        async with asyncio.timeout(30):
            assert len((await waiting).items) == 3
