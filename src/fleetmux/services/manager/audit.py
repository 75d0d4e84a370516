"""The audit trail, in which nothing is ever changed."""

from datetime import datetime, timedelta

from msgspec.structs import asdict
from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AuditEvent
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlation_id
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.operation import Scope, implements, query
from fleetmux.core.records import ListQuery, Long, Page, page_of
from fleetmux.services.manager.tables import audit_events

KEPT = timedelta(days=731)


class AuditEventVm(AuditEvent):
    id: Long
    correlation_id: str
    occurred_at: datetime


@implements(manager.record_audit)
async def record_audit(ctx: Context, event: AuditEvent) -> bool:
    async with ctx.db.write() as db:
        await append_audit(ctx, db, event)
    return True


async def append_audit(ctx: Context, db: AsyncConnection, event: AuditEvent) -> None:
    when = {"correlation_id": correlation_id(), "occurred_at": ctx.now()}
    await db.execute(
        insert(audit_events).values(account_id=ctx.account_id, **asdict(event), **when)
    )


@query("auditTrail", needs="Audit/Read", scope=Scope.OWN)
async def audit_trail(ctx: Context, asked: ListQuery) -> Page[AuditEventVm]:
    """The newest first. A search is of the action, actor, resource and correlation id."""
    rows = select(audit_events).filter_by(account_id=ctx.account_id)
    searched = audit_events.c["action", "actor_id", "resource_id", "correlation_id"]
    return await page_of(
        ctx, AuditEventVm, rows.order_by(audit_events.c.id.desc()), asked, *searched
    )


@every(86_400)
async def drop_old_audit_events(ctx: Context) -> None:
    await delete_in_steps(ctx, audit_events, audit_events.c.occurred_at < ctx.now() - KEPT)
