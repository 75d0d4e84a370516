"""Every attempt to reach a provider ends as a sync run, whatever became of it."""

from collections.abc import Awaitable, Callable

import structlog

from fleetmux.contracts import telemetry
from fleetmux.contracts.manager import Operator
from fleetmux.contracts.telemetry import Activity, SyncResult, SyncRun
from fleetmux.core.context import Context
from fleetmux.core.errors import HubError
from fleetmux.providers.errors import ProviderError, RateLimited
from fleetmux.services.router.links import Link, link_to

Work = Callable[[Context, Link, SyncRun], Awaitable[None]]


async def attempt(ctx: Context, operator: Operator, activity: Activity, work: Work) -> SyncRun:
    """Do the work, which fills in the run's counts, and record it. A failure is raised again."""
    now = ctx.now()
    run = SyncRun(operator_key=operator.key, activity=activity, started_at=now, finished_at=now)
    try:
        await work(ctx, await link_to(ctx, operator), run)
    except Exception as error:
        run.result = SyncResult.THROTTLED if isinstance(error, RateLimited) else SyncResult.FAILED
        run.complete_through = None
        if isinstance(error, ProviderError | HubError):
            run.error_code, run.error_message = error.code, str(error)
        else:
            run.error_code, run.error_message = HubError.code, "The hub failed: see its log"
        await _record(ctx, run)
        raise
    if run.positions_rejected:
        run.result = SyncResult.PARTIALLY_SUCCEEDED if run.positions_read else SyncResult.FAILED
        run.error_code = telemetry.INVALID_POSITION
        run.error_message = f"{run.positions_rejected} records were set aside"
    await _record(ctx, run)
    return run


async def _record(ctx: Context, run: SyncRun) -> None:
    run.finished_at = ctx.now()
    try:
        await ctx.call(telemetry.record_sync_run, run)
    except Exception as error:  # it must not hide how the run itself went
        structlog.get_logger().warning("A sync run was not recorded", cause=type(error).__name__)
