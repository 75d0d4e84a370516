"""Background work that is done once in each period, however many processes could do it."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps

from msgspec.structs import replace

from fleetmux.contracts import manager
from fleetmux.contracts.manager import JobRun, JobStatus
from fleetmux.core.context import Context
from fleetmux.core.loops import Troubles
from fleetmux.core.operation import Job, background

FIRST_WAIT_SECONDS = 30
"""A hub that has just started has vehicles to show first."""
LOOK_SECONDS = 300


def every(seconds: int) -> Callable[[Job], Job]:
    """A failure is logged, and the chore is tried again."""

    def schedule(chore: Job) -> Job:
        @background
        @wraps(chore)
        async def repeat(ctx: Context) -> None:
            troubles = Troubles()
            await asyncio.sleep(FIRST_WAIT_SECONDS)
            while True:
                with troubles.noted("A chore", chore=chore.__name__):
                    await once_a_period(ctx, chore, seconds)
                await asyncio.sleep(LOOK_SECONDS)

        return chore

    return schedule


async def once_a_period(ctx: Context, chore: Job, seconds: int) -> None:
    period = datetime.fromtimestamp(ctx.now().timestamp() // seconds * seconds, UTC)
    run = JobRun(
        job_key=chore.__name__, idempotency_key=period.isoformat(), status=JobStatus.RUNNING
    )
    if not await ctx.call(manager.record_job_run, run):
        return
    try:
        await chore(ctx)
    except Exception as error:
        failed = replace(run, status=JobStatus.FAILED, error=type(error).__name__)
        await ctx.call(manager.record_job_run, failed)
        raise
    await ctx.call(manager.record_job_run, replace(run, status=JobStatus.SUCCEEDED))
