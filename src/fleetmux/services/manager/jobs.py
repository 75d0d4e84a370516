"""The record of background jobs, by which each piece of work is done once."""

from datetime import datetime, timedelta

from msgspec.structs import asdict
from sqlalchemy import false, or_, select

from fleetmux.contracts import manager
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import JobRun, JobStatus
from fleetmux.core.context import Context, Role
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.operation import Scope, implements, query
from fleetmux.core.records import ListQuery, Page, page_of
from fleetmux.services.manager.tables import job_runs

KEPT = timedelta(days=90)
LONGEST_RUN = timedelta(hours=1)


class JobRunVm(JobRun):
    attempts: int
    started_at: datetime
    finished_at: datetime | None


@implements(manager.record_job_run)
async def record_job_run(ctx: Context, run: JobRun) -> bool:
    begins = run.status is JobStatus.RUNNING
    news = asdict(run) | {"finished_at": None if begins else ctx.now()}
    put = ctx.db.upsert(job_runs).values(**news, attempts=1, started_at=ctx.now())
    undone = job_runs.c.status != JobStatus.SUCCEEDED
    if begins:
        news |= {"attempts": job_runs.c.attempts + 1, "started_at": ctx.now()}
        abandoned = job_runs.c.started_at < ctx.now() - LONGEST_RUN
        undone &= abandoned | (job_runs.c.status == JobStatus.FAILED)
    put = put.on_conflict_do_update(job_runs.primary_key, set_=news, where=undone)
    async with ctx.db.write() as db:
        return await db.scalar(put.returning(job_runs.c.job_key)) is not None


@query("backgroundJobRuns", needs="BackgroundJobs/Read", scope=Scope.OWN)
async def list_job_runs(ctx: Context, asked: ListQuery) -> Page[JobRunVm]:
    """The newest first. The Owner also gets those of the whole hub."""
    whole_hub = job_runs.c.account_id.is_(None) if ctx.caller.role is Role.OWNER else false()
    rows = select(job_runs).where(or_(job_runs.c.account_id == ctx.account_id, whole_hub))
    rows = rows.order_by(job_runs.c.started_at.desc(), *job_runs.primary_key)
    return await page_of(ctx, JobRunVm, rows, asked, job_runs.c.job_key)


@every(86_400)
async def drop_old_job_runs(ctx: Context) -> None:
    await delete_in_steps(ctx, job_runs, job_runs.c.started_at < ctx.now() - KEPT)
