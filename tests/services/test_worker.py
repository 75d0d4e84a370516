import asyncio

import pytest

from fleetmux import CredentialsRefused, RateLimited, Unavailable
from fleetmux.contracts.telemetry import Activity, Health
from fleetmux.host.opening import open_hub
from fleetmux.providers.transport import SLOT
from fleetmux.services.manager.status import operator_statuses
from fleetmux.services.worker.backoff import Backoff
from fleetmux.services.worker.gate import Gate
from fleetmux.simulator import Fleet, Simulator
from tests.hubs import Tenant, until, working


@pytest.mark.parametrize(
    ("error", "activity", "seconds"),
    [
        (Unavailable(), Activity.POSITION_SYNC, [10] * 7),
        (RateLimited("", 45), Activity.POSITION_SYNC, [45] * 7),
        (RateLimited("", 1), Activity.POSITION_SYNC, [10] * 7),
        (CredentialsRefused(), Activity.POSITION_SYNC, [60, 120, 240, 480, 960, 1800, 1800]),
        (Unavailable(), Activity.DEVICE_SYNC, [60, 120, 240, 480, 960, 1800, 1800]),
    ],
)
async def test_the_pause_after_each_failure_in_a_row(error, activity, seconds):
    backoff = Backoff()
    assert backoff.extend(Unavailable(), Activity.POSITION_SYNC, poll_seconds=10) == 10
    assert [backoff.extend(error, activity, poll_seconds=10) for _ in range(7)] == seconds


async def test_the_worker_picks_up_operators_and_rides_out_an_outage(settings):
    fleets = {name: Fleet.generated(2, interval=1) for name in ("traccar", "wialon")}
    async with Simulator(fleets) as simulator, open_hub(settings) as hub, working(hub):
        tenant = Tenant(hub, await hub.owner())

        def health_is(*expected):
            async def holds():
                statuses = await tenant.user.call(operator_statuses, None)
                return [(each.health, each.vehicles) for each in statuses] == list(expected)

            return holds

        simulator["traccar"].faults.set(status=502)
        for name in fleets:
            await tenant.connect(name, simulator[name].credentials, poll_seconds=1)
        await until(health_is((Health.OFFLINE, 0), (Health.HEALTHY, 2)))
        simulator["traccar"].faults.clear()
        # The failed ping and device sync would otherwise keep it degraded for a minute.
        await until(health_is((Health.HEALTHY, 2), (Health.HEALTHY, 2)))
        assert len(await tenant.latest()) == 4


async def test_the_gate_caps_syncs_and_keeps_half_for_the_urgent():
    gate, inside, done = Gate(4), [], asyncio.Event()

    async def sync(name, urgent):
        with gate.slot(urgent=urgent):
            await SLOT.get().take()
            inside.append(name)
            if name == "waits for its quota":
                SLOT.get().release()
            await done.wait()

    names = ["failing"] * 3 + ["waits for its quota"] + ["healthy"] * 3
    syncs = asyncio.gather(*(sync(name, name != "failing") for name in names))
    await asyncio.sleep(0.01)
    assert inside == ["failing", "failing", "waits for its quota", "healthy", "healthy"]
    done.set()
    await syncs
    assert len(inside) == 7
