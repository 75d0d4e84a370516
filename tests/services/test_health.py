from contextlib import suppress
from datetime import timedelta

from fleetmux import ProviderError
from fleetmux.contracts.telemetry import Activity, Health
from fleetmux.services.router.sync import ping
from fleetmux.services.telemetry.health import (
    HealthSummaryQuery,
    health_history,
    health_summary,
    operator_health,
)
from fleetmux.services.telemetry.retention import prune_runs
from fleetmux.services.telemetry.runs import RunsQuery, operator_sync_runs
from tests.clock import NOON

MINUTE = timedelta(minutes=1)


async def play(tenant, api, operator, clock, script, *activity):
    """A run each minute: `+` where the provider answers, `-` where it does not."""
    for sign in script:
        api.faults.clear() if sign == "+" else api.faults.set(status=502)
        with suppress(ProviderError):
            await tenant.run(operator, *activity)
        clock.advance(minutes=1)


async def test_health_is_derived_from_the_runs(tenant, platform, clock):
    api, operator = await platform()
    assert (await tenant.user.call(operator_health, operator.id)).status == "UNKNOWN"
    summary = await tenant.user.call(health_summary, HealthSummaryQuery(operator.id))
    assert (summary.checks, summary.uptime_percent, summary.average_latency_ms) == (0, 0, None)

    await play(tenant, api, operator, clock, "+-")
    await play(tenant, api, operator, clock, "+", Activity.PING, ping)
    health = await tenant.user.call(operator_health, operator.id)
    assert (health.status, health.checked_at) == ("HEALTHY", NOON + 2 * MINUTE)
    assert health.last_failure_code == "PROVIDER_UNAVAILABLE"
    assert health.last_failed_sync_at == NOON + MINUTE
    assert health.last_successful_sync_at == NOON
    assert health.last_device_sync_at == health.last_position_sync_at == NOON
    summary = await tenant.user.call(health_summary, HealthSummaryQuery(operator.id))
    assert (summary.healthy, summary.offline, summary.uptime_percent) == (2, 1, 66.67)
    checks = (await tenant.user.call(health_history, RunsQuery(operator.id))).items
    assert [(each.check_type, each.status) for each in checks] == [
        ("PING", "HEALTHY"),
        ("POSITION_SYNC", "OFFLINE"),
        ("POSITION_SYNC", "HEALTHY"),
    ]


async def test_failed_polls_raise_one_alert_an_hour(tenant, platform, clock):
    api, operator = await platform()
    clock.advance(minutes=57)
    await play(tenant, api, operator, clock, "-----")
    alerts = await tenant.alerts("GpsOperatorPositionSyncFailed")
    assert [(each.first_seen_at.minute, each.last_seen_at.minute) for each in alerts] == [
        (57, 59),
        (0, 1),
    ]


async def test_each_outage_has_one_alert_and_one_recovery(tenant, platform, clock):
    api, operator = await platform()
    await play(tenant, api, operator, clock, "+--++-", Activity.PING, ping)
    assert [(a.event_type, a.severity, a.status) for a in await tenant.alerts("GpsOperator")] == [
        ("GpsOperatorOffline", "CRITICAL", "RESOLVED"),
        ("GpsOperatorRecovered", "INFO", "OPEN"),
        ("GpsOperatorOffline", "CRITICAL", "OPEN"),
    ]


async def test_old_successful_runs_are_rolled_up_by_the_hour(tenant, platform, clock, hub):
    async def runs():
        page = await tenant.user.call(operator_sync_runs, RunsQuery())
        return [(each.result, each.runs, each.positions_accepted) for each in page.items]

    api, operator = await platform()
    clock.advance(minutes=56)
    await play(tenant, api, operator, clock, "++-+++")
    await prune_runs(hub.context())
    assert len(await runs()) == 6
    clock.advance(hours=26)
    for _ in range(2):
        await prune_runs(hub.context())
    assert await runs() == [("SUCCEEDED", 2, 36), ("FAILED", 1, 0), ("SUCCEEDED", 3, 57)]
    summary = await tenant.user.call(health_summary, HealthSummaryQuery(operator.id, hours=48))
    assert (summary.checks, summary.uptime_percent) == (6, 83.33)
    clock.advance(days=30)
    await prune_runs(hub.context())
    assert await runs() == []


async def test_a_pause_between_reads_of_history_is_no_fault(tenant, platform, clock):
    _, operator = await platform("motive")
    for _ in range(6):
        await tenant.run(operator)
        clock.advance(seconds=30)
    status = await tenant.status()
    assert (status.lag_seconds > 90, status.health) == (True, Health.HEALTHY)
    clock.advance(minutes=5)
    status = await tenant.status()
    assert (status.health, status.error_code) == (Health.DEGRADED, "STALE")
