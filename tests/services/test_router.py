from datetime import timedelta

import pytest
from msgspec.structs import replace

from fleetmux import CredentialsRefused, Device, Position, ProtocolNotSupported, Unavailable
from fleetmux.contracts.telemetry import Activity, Health, SyncResult
from fleetmux.core.errors import SetupError, TooManyRequests
from fleetmux.host.opening import open_hub
from fleetmux.providers.records import Records
from fleetmux.providers.traccar import Traccar
from fleetmux.services.router.backfill import backfill
from fleetmux.services.router.capabilities import provider_capabilities
from fleetmux.services.router.links import Links
from fleetmux.services.router.reads import (
    GetPositionsRecordQuery,
    PositionSourceType,
    live_map,
    track,
)
from fleetmux.services.router.sync import ping
from fleetmux.services.telemetry.runs import RunsQuery, operator_sync_runs
from fleetmux.simulator import VENDORS, Fleet
from tests.clock import NOON
from tests.hubs import Tenant, stored, taken

HOUR = timedelta(hours=1)


def restart(hub):
    del hub.states[Links]


@pytest.mark.parametrize("name", sorted(VENDORS.keys() - {"entur", "webfleet"}))
async def test_history_equals_what_the_provider_produced(tenant, platform, clock, hub, name):
    fleet = Fleet.generated(3, history=1.5 * HOUR, now=clock)
    api, operator = await platform(name, fleet, since=NOON - HOUR)
    await tenant.run(operator)
    assert len(await tenant.latest()) == 3
    assert (await tenant.run(operator, Activity.BACKFILL, backfill)).devices_pending == 0
    for seconds in (10, 45, 260):  # in all, as long as Motive's history may wait
        clock.advance(seconds=seconds)
        await tenant.run(operator)
        restart(hub)
    assert stored(await tenant.history()) == taken(api.produced(NOON - HOUR))


@pytest.mark.parametrize("engine", [None])
async def test_a_server_without_history_still_gets_a_stored_one(tenant, platform, clock):
    api, operator = await platform("gpsgate")
    api.has_tracks = False
    for _ in range(4):
        clock.advance(seconds=10)  # as often as the vehicles report
        await tenant.run(operator)
    assert stored(await tenant.history()) == taken(api.produced(NOON + HOUR / 3600))


async def test_a_failed_write_fails_the_run_and_leaves_the_cursor(tenant, platform, clock, hub):
    _, operator = await platform("samsara")
    await tenant.run(operator)
    clock.advance(minutes=1)
    async with hub.db.write() as db:
        await db.exec_driver_sql("ALTER TABLE telemetry_history RENAME TO elsewhere")
    with pytest.raises(Exception, match="telemetry_history"):
        await tenant.run(operator)
    assert (await tenant.status()).error_message == "The hub failed: see its log"
    async with hub.db.write() as db:
        await db.exec_driver_sql("ALTER TABLE elsewhere RENAME TO telemetry_history")
    assert (await tenant.run(operator)).positions_accepted == 18


async def test_a_device_that_reports_before_it_is_listed_loses_nothing(
    tenant, platform, monkeypatch
):
    async def two_of_three(self):
        devices = Records()
        devices += [Device("1", "First"), Device("2", "Second")]
        return devices

    monkeypatch.setattr(Traccar, "devices", two_of_three)
    _, operator = await platform()
    assert (await tenant.run(operator)).devices_added == 3
    assert [each.device_name for each in await tenant.latest()] == ["First", "Second", "Device 3"]


async def test_a_backfill_resumes_where_it_stopped(tenant, platform, clock, hub, monkeypatch):
    monkeypatch.setattr("fleetmux.services.router.backfill.FIXES_PER_COMMIT", 100)
    since = NOON - 40 * HOUR
    fleet = Fleet.generated(3, interval=600, history=48 * HOUR, now=clock)
    api, operator = await platform(fleet=fleet, since=since)
    await tenant.run(operator)
    api.faults.set(status=502, skip=1)
    with pytest.raises(Unavailable):
        await tenant.run(operator, Activity.BACKFILL, backfill)
    assert (status := await tenant.status()).health is Health.DEGRADED
    assert status.backfill_pending == 3
    api.faults.clear()
    restart(hub)
    run = await tenant.run(operator, Activity.BACKFILL, backfill)
    assert run.positions_read == len(api.produced(since + 16 * HOUR))
    assert stored(await tenant.history()) == taken(api.produced(since))
    assert (await tenant.run(operator, Activity.BACKFILL, backfill)).positions_read == 0


async def test_status_follows_an_outage(tenant, platform, clock):
    async def status():
        status = await tenant.status()
        return status.health, status.error_code, status.lag_seconds

    api, operator = await platform()
    assert await status() == (Health.UNKNOWN, None, None)
    await tenant.run(operator)
    clock.advance(seconds=4)
    assert await status() == (Health.HEALTHY, None, 4)
    clock.advance(seconds=56)
    assert await status() == (Health.DEGRADED, "STALE", 60)
    api.faults.set(status=401, times=1)
    with pytest.raises(CredentialsRefused):
        await tenant.run(operator)
    clock.advance(seconds=1)
    await tenant.run(operator, Activity.PING, ping)
    assert await status() == (Health.OFFLINE, "PROVIDER_CREDENTIALS_REFUSED", 61)
    clock.advance(seconds=1)
    await tenant.run(operator)
    assert await status() == (Health.HEALTHY, None, 0)
    runs = await tenant.user.call(operator_sync_runs, RunsQuery(take=3))
    assert [run.result for run in runs.items] == ["SUCCEEDED", "FAILED", "SUCCEEDED"]


async def test_bad_records_are_counted_and_the_rest_stored(tenant, platform, clock):
    track = [Position("a", NOON - n * HOUR / 60, 0 if n == 2 else 50, 0) for n in range(5)]
    _, operator = await platform(fleet=Fleet.replayed(track, now=clock), since=NOON - HOUR)
    await tenant.run(operator)
    run = await tenant.run(operator, Activity.BACKFILL, backfill)
    assert (run.result, run.positions_rejected) == (SyncResult.PARTIALLY_SUCCEEDED, 1)
    assert len(await tenant.history()) == 4
    assert ((status := await tenant.status()).health, status.quarantined) == (Health.HEALTHY, 1)


async def test_new_credentials_end_the_cached_session(tenant, platform):
    api, operator = await platform("wialon")
    await tenant.run(operator, Activity.PING, ping)
    await tenant.run(operator, Activity.PING, ping)
    assert api.requests["token/login"] == 1
    changed = await tenant.connect("wialon", api.credentials | {"token": "0" * 72}, name="Wialon")
    with pytest.raises(CredentialsRefused):
        await tenant.run(changed, Activity.PING, ping)


async def test_only_trackhubs_shape_reads_an_unknown_speed_as_zero(tenant, platform, clock):
    fleet = Fleet.replayed([Position("a", NOON, 50, 4)], now=clock)
    _, operator = await platform("samsara", fleet)
    await tenant.run(operator)
    assert [each.speed for each in await tenant.user.call(live_map, None)] == [0]
    assert [each.speed for each in await tenant.latest()] == [None]


async def test_a_track_from_the_provider_is_limited_and_a_stored_one_free(tenant, platform, clock):
    _, operator = await platform(since=NOON - HOUR)
    await tenant.run(operator)
    await tenant.run(operator, Activity.BACKFILL, backfill)
    van = (await tenant.transporters())[0]
    asked = GetPositionsRecordQuery(van.id, NOON - HOUR / 60, NOON)
    for _ in range(30):
        from_provider = await tenant.user.call(track, asked)
    clock.advance(seconds=15)
    with pytest.raises(TooManyRequests) as refusal:
        await tenant.user.call(track, asked)
    assert refusal.value.extensions == {"retryAfterSeconds": 45}
    kept = GetPositionsRecordQuery(van.id, asked.start, asked.end, PositionSourceType.STORED)
    assert await tenant.user.call(track, kept) == from_provider != []
    clock.advance(seconds=45)
    assert await tenant.user.call(track, asked) == from_provider


async def test_only_the_listed_protocols_are_offered(settings, clock, tenant):
    operator = await tenant.connect("wialon")
    async with open_hub(replace(settings, protocols="SAMSARA, traccar"), now=clock) as hub:
        narrowed = Tenant(hub, await hub.owner())
        listed = await narrowed.user.call(provider_capabilities, None)
        assert [
            (each.protocol_type_id, each.protocol, each.position_history) for each in listed
        ] == [
            (2, "Traccar", True),
            (7, "Samsara", True),
        ]
        assert listed[0].sign_in == [["token"], ["username", "password"]]
        with pytest.raises(ProtocolNotSupported):
            await narrowed.run(operator)
        assert (await narrowed.status()).error_code == "PROTOCOL_NOT_SUPPORTED"
    with pytest.raises(SetupError, match="FLEETMUX_PROTOCOLS: No provider 'Nowhere'"):
        async with open_hub(replace(settings, protocols="traccar,Nowhere")):
            pass
