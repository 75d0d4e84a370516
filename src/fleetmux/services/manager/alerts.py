"""Alert events: things that someone should know of, each recorded once while it lasts."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta
from sqlalchemy import ColumnElement, Select, Table, or_, select, update

from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AlertResource, Severity
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import Conflict
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.operation import Record, Scope, mutation, query
from fleetmux.core.records import Name, Page, PeriodQuery, one_of, page_of, row_of
from fleetmux.services.manager.alert_tables import alerts, rules
from fleetmux.services.manager.event_types import QUOTING_PROVIDERS
from fleetmux.services.manager.visibility import sees, sees_device

KEPT = timedelta(days=180)


class AlertStatus(StrEnum):
    OPEN = "OPEN"
    ACKNOWLEDGED = "ACKNOWLEDGED"
    RESOLVED = "RESOLVED"


class AlertEventVm(Record):
    id: UUID
    event_type: str
    summary: str
    severity: Severity
    source_module: str
    resource_type: AlertResource
    resource_id: UUID
    deduplication_key: str
    payload_json: str
    status: AlertStatus
    first_seen_at: datetime
    last_seen_at: datetime


class AlertsQuery(PeriodQuery):
    status: AlertStatus | None = None
    severity: Severity | None = None
    event_types: Annotated[list[Name], Meta(max_length=100)] | None = None
    transporter_id: UUID | None = None


@query("alertEvents", needs="Alerts/Read", scope=Scope.IN_HANDLER)
async def alert_events(ctx: Context, asked: AlertsQuery) -> Page[AlertEventVm]:
    """The newest first. A User gets none about a transporter or device that they do not see."""
    wanted = {name: value for name in ("status", "severity") if (value := getattr(asked, name))}
    rows, at = known_alerts(ctx).filter_by(**wanted), alerts.c.first_seen_at
    if asked.event_types:
        rows = rows.where(alerts.c.event_type.in_(asked.event_types))
    if asked.transporter_id:
        rows = rows.filter_by(resource_id=asked.transporter_id)
    rows = rows.where(*asked.overlaps(at, at)).order_by(at.desc(), alerts.c.number.desc())
    searched = alerts.c["event_type", "summary", "payload_json"]
    return await page_of(ctx, AlertEventVm, rows, asked, *searched)


@mutation("acknowledgeAlertEvent", needs="Alerts/Edit", scope=Scope.IN_HANDLER)
async def acknowledge(ctx: Context, id: UUID) -> AlertEventVm:
    return await _change(ctx, id, {"status": AlertStatus.ACKNOWLEDGED})


@mutation("resolveAlertEvent", needs="Alerts/Edit", scope=Scope.IN_HANDLER)
async def resolve(ctx: Context, id: UUID) -> AlertEventVm:
    return await _change(ctx, id, resolved(ctx))


@every(86_400)
async def drop_old_alerts(ctx: Context) -> None:
    """Few alerts end by themselves, so one goes even if nobody has resolved it."""
    old, (seen, resolved_at) = ctx.now() - KEPT, alerts.c["last_seen_at", "resolved_at"]
    await delete_in_steps(ctx, alerts, seen < old, resolved_at.is_(None) | (resolved_at < old))


def known_alerts(ctx: Context) -> Select[Any]:
    return select(alerts).where(*may_know(ctx, alerts))


def may_know(ctx: Context, table: Table) -> list[ColumnElement[bool]]:
    """Of alerts, or of the notifications that tell of them."""
    own = table.c.account_id == ctx.account_id
    if ctx.caller.role is not Role.USER:
        return [own]
    kind, id = table.c["resource_type", "resource_id"]
    theirs = select(rules.c.id).filter_by(author_id=ctx.caller.user_id).correlate(None)
    return [
        own,
        table.c.event_type.not_in(QUOTING_PROVIDERS),
        kind != AlertResource.DRIVER,
        or_(kind != AlertResource.TRANSPORTER, sees(ctx, id)),
        or_(kind != AlertResource.DEVICE, sees_device(ctx, id)),
        or_(kind != AlertResource.NOTIFICATION_RULE, id.in_(theirs)),
    ]


def resolved(ctx: Context) -> dict[str, Any]:
    return {"status": AlertStatus.RESOLVED, "open_key": None, "resolved_at": ctx.now()}


async def _change(ctx: Context, id: UUID, values: dict[str, Any]) -> AlertEventVm:
    async with ctx.db.write() as db:
        if (
            await row_of(db, known_alerts(ctx).filter_by(id=id).with_for_update(), "alert")
        ).resolved_at:
            raise Conflict("The alert is resolved")
        change = update(alerts).filter_by(id=id).values(values).returning(alerts)
        return await one_of(db, AlertEventVm, change, "alert")
