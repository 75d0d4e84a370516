"""Every attempt to reach a provider ends as a sync run, whatever became of it."""

from collections.abc import Awaitable, Callable, Mapping
from time import perf_counter

import structlog
from msgspec import json

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import AlertResource, NewAlert, Operator, Severity
from fleetmux.contracts.telemetry import Activity, Health, SyncResult, SyncRun, Trigger
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlation_id
from fleetmux.core.database import storable
from fleetmux.core.errors import HubError, LeaseLost
from fleetmux.providers.errors import ProviderError, RateLimited
from fleetmux.providers.transport import SLOT
from fleetmux.services.router.links import Link, link_to

Work = Callable[[Context, Link, SyncRun], Awaitable[None]]

OFFLINE = "GpsOperatorOffline"


async def attempt(
    ctx: Context,
    operator: Operator,
    activity: Activity,
    work: Work,
    trigger: Trigger = Trigger.AUTOMATIC,
) -> SyncRun:
    """Do the work, which fills in the run's counts, and record it. A failure is raised again."""
    run = SyncRun(
        operator_id=operator.id,
        operator_key=operator.key,
        activity=activity,
        trigger_type=trigger,
        correlation_id=correlation_id(),
        started_at=ctx.now(),
        finished_at=ctx.now(),
    )
    link, began = None, perf_counter()
    try:
        await work(ctx, link := await link_to(ctx, operator), run)
    except LeaseLost:  # the run is another worker's now
        raise
    except Exception as error:
        _note_failure(run, error)
        await _record(ctx, operator, link, run, began)
        raise
    if run.positions_rejected:
        run.result = SyncResult.PARTIALLY_SUCCEEDED
        run.error_code = telemetry.INVALID_POSITION
        run.error_message = f"Records set aside: {run.positions_rejected}"
        if not run.positions_read:
            run.result, run.health = SyncResult.FAILED, Health.DEGRADED
    await _record(ctx, operator, link, run, began)
    return run


def _note_failure(run: SyncRun, error: Exception) -> None:
    throttled = isinstance(error, RateLimited)
    run.result = SyncResult.THROTTLED if throttled else SyncResult.FAILED
    is_the_providers = isinstance(error, ProviderError) and not throttled
    run.health = Health.OFFLINE if is_the_providers else Health.DEGRADED
    run.complete_through = None
    if isinstance(error, ProviderError | HubError):
        run.error_code, run.error_message = error.code, storable(str(error))
    else:
        run.error_code, run.error_message = HubError.code, "The hub failed: see its log"


async def _record(
    ctx: Context, operator: Operator, link: Link | None, run: SyncRun, began: float
) -> None:
    run.finished_at, run.latency_ms = ctx.now(), round((perf_counter() - began) * 1000)
    SLOT.get().release()  # so that many runs can wait for one commit
    try:
        await ctx.call(telemetry.record_sync_run, run)
        if run.activity is Activity.PING:
            await _report_reach(ctx, operator, link, run)
        elif run.result is SyncResult.FAILED:
            what = "Device" if run.activity is Activity.DEVICE_SYNC else "Position"
            kind, hour = f"GpsOperator{what}SyncFailed", f":{run.started_at:%Y-%m-%dT%H}"
            await ctx.call(
                manager.record_alert, _alert(kind, Severity.WARNING, operator, run, hour)
            )
    except Exception as error:  # it must not hide how the run itself went
        structlog.get_logger().warning("A sync run was not recorded", cause=type(error).__name__)


async def _report_reach(ctx: Context, operator: Operator, link: Link | None, run: SyncRun) -> None:
    if run.trigger_type is Trigger.MANUAL:
        return
    if run.health is Health.OFFLINE:
        await ctx.call(manager.record_alert, _alert(OFFLINE, Severity.CRITICAL, operator, run))
    elif link and link.may_be_offline and run.health is Health.HEALTHY:
        moment = f":{run.started_at:%Y-%m-%dT%H:%M:%S}"
        back = _alert("GpsOperatorRecovered", Severity.INFO, operator, run, moment)
        back.resolves = f"{OFFLINE}:{operator.id}"
        await ctx.call(manager.record_alert, back)
    if link:
        link.may_be_offline = run.health is not Health.HEALTHY


def _alert(
    kind: str, severity: Severity, operator: Operator, run: SyncRun, when: str = ""
) -> NewAlert:
    cause = {"errorCode": run.error_code, "errorMessage": run.error_message}
    return operator_alert(kind, severity, operator, when, cause)


def operator_alert(
    kind: str, severity: Severity, operator: Operator, when: str, details: Mapping[str, object]
) -> NewAlert:
    """`when` ends its key, and so tells it from others of its kind."""
    key, payload = f"{kind}:{operator.id}{when}", json.encode({"name": operator.name, **details})
    return NewAlert(
        kind, severity, "Router", AlertResource.OPERATOR, operator.id, key, payload.decode()
    )
