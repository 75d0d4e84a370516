import asyncio

import pytest
from msgspec.structs import replace

from fleetmux import CredentialsRefused, Position, RateLimited, Unavailable
from fleetmux.contracts.telemetry import Activity, Health
from fleetmux.host.opening import open_hub
from fleetmux.providers.transport import SLOT
from fleetmux.services.manager.status import operator_statuses
from fleetmux.services.router.catalog import catalog_of, sync_devices
from fleetmux.services.router.links import link_to
from fleetmux.services.worker.backoff import Backoff
from fleetmux.services.worker.gate import Gate
from fleetmux.simulator import Fleet, Simulator
from tests.clock import NOON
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
        await tenant.connect("traccar", simulator["traccar"].credentials, poll_seconds=1)
        await tenant.connect("wialon", simulator["wialon"].credentials | {"token": "0" * 72})
        await until(health_is((Health.OFFLINE, 0), (Health.OFFLINE, 0)))
        # New credentials end the minute's pause after refused ones.
        await tenant.connect("wialon", simulator["wialon"].credentials, name="Wialon")
        async with asyncio.timeout(45):
            await until(health_is((Health.OFFLINE, 0), (Health.HEALTHY, 2)))
        simulator["traccar"].faults.clear()
        # The failed ping and device sync would otherwise keep it degraded for a minute.
        await until(health_is((Health.HEALTHY, 2), (Health.HEALTHY, 2)))
        assert len(await tenant.latest()) == 4


@pytest.mark.parametrize("engine", [None])
async def test_a_poll_of_nothing_but_bad_records_fails(tenant, platform, clock):
    fleet = Fleet.replayed([Position("a", NOON, 0, 0)], now=clock)
    _, operator = await platform("samsara", fleet, poll_seconds=1)
    assert operator.poll_seconds == 5  # the most often that its vendor allows
    run = await tenant.run(operator)
    assert (run.result, run.error_code, run.positions_rejected) == ("FAILED", "InvalidPosition", 1)
    [alert] = await tenant.alerts("GpsOperator")
    assert (alert.event_type, alert.severity) == ("GpsOperatorPositionSyncFailed", "WARNING")


@pytest.mark.parametrize("engine", [None])
@pytest.mark.parametrize(("seconds", "is_kept"), [(60, True), (0, False)])
async def test_the_catalog_is_kept_until_a_device_sync(hub, tenant, platform, seconds, is_kept):
    hub.settings = replace(hub.settings, device_catalog_cache_seconds=seconds)
    _, operator = await platform()
    link = await link_to(tenant.worker, operator)
    first = await catalog_of(tenant.worker, link)
    assert (first.always, await catalog_of(tenant.worker, link) is first) == ({}, is_kept)
    await tenant.run(operator, Activity.DEVICE_SYNC, sync_devices)
    assert sorted((await catalog_of(tenant.worker, link)).always) == ["1", "2", "3"]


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


async def test_a_poll_that_waits_for_a_device_sync_gives_up_its_slot(tenant, platform, monkeypatch):
    monkeypatch.setattr("fleetmux.services.worker.gate.TURN_SECONDS", 3600)
    (_, operator), gate, has_slot = await platform(), Gate(1), asyncio.Event()

    async def poll():
        with gate.slot(urgent=True):
            await SLOT.get().take()
            has_slot.set()
            return await tenant.run(operator)

    async with asyncio.timeout(20), tenant.hub.db.locks.hold(operator.id):  # as a device sync does
        polling = asyncio.create_task(poll())
        await has_slot.wait()
        with gate.slot(urgent=True):
            await SLOT.get().take()
    assert (await polling).positions_accepted == 3
