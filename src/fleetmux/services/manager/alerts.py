"""Alert events: things that someone should know of, each recorded once while it lasts."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any
from uuid import UUID, uuid4

from msgspec.structs import asdict
from sqlalchemy import Select, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AlertResource, NewAlert, Severity
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, NotFound
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import ListQuery, Page, one_of, page_of, row_of
from fleetmux.services.manager.tables import alerts, devices, operators, transporters, webhooks
from fleetmux.services.manager.visibility import sees, sees_device

RESOLVED_KEPT = timedelta(days=180)
RESOURCES = {
    AlertResource.OPERATOR: operators,
    AlertResource.DEVICE: devices,
    AlertResource.TRANSPORTER: transporters,
    AlertResource.WEBHOOK: webhooks,
}


class AlertStatus(StrEnum):
    OPEN = "OPEN"
    ACKNOWLEDGED = "ACKNOWLEDGED"
    RESOLVED = "RESOLVED"


class AlertEventVm(Record):
    id: UUID
    event_type: str
    severity: Severity
    source_module: str
    resource_type: AlertResource
    resource_id: UUID
    deduplication_key: str
    payload_json: str
    status: AlertStatus
    first_seen_at: datetime
    last_seen_at: datetime


class AlertsQuery(ListQuery):
    status: AlertStatus | None = None
    severity: Severity | None = None


@implements(manager.record_alert)
async def record_alert(ctx: Context, alert: NewAlert) -> bool:
    """Whether it is new. While one with its key is unresolved, that is only seen again."""
    still_open = select(alerts.c.id).filter_by(account_id=ctx.account_id)
    async with ctx.db.write() as db:
        if (table := RESOURCES.get(alert.resource_type)) is not None:
            it = select(table.c.id).filter_by(id=alert.resource_id, account_id=ctx.account_id)
            await row_of(db, it, alert.resource_type.lower())
        elif alert.resource_id != ctx.account_id:
            raise NotFound("No such account")
        if alert.resolves:
            if not (ended := await db.scalar(still_open.filter_by(open_key=alert.resolves))):
                return False
            await db.execute(update(alerts).filter_by(id=ended).values(_resolved(ctx)))
        is_new = not await db.scalar(still_open.filter_by(open_key=alert.deduplication_key))
        await raise_alerts(ctx, db, [alert])
    return is_new


async def raise_alerts(ctx: Context, db: AsyncConnection, raised: list[NewAlert]) -> None:
    if not raised:
        return
    seen = {"first_seen_at": ctx.now(), "last_seen_at": ctx.now()}
    add = ctx.db.upsert(alerts).values(account_id=ctx.account_id, status=AlertStatus.OPEN, **seen)
    again = {"last_seen_at": ctx.now(), "payload_json": add.excluded.payload_json}
    rows = [asdict(each) | {"id": uuid4(), "open_key": each.deduplication_key} for each in raised]
    for row in rows:
        del row["resolves"]
    key = alerts.c["account_id", "open_key"]
    await db.execute(add.on_conflict_do_update(index_elements=key, set_=again), rows)


@query("alertEvents", needs="Alerts/Read", scope=Scope.OWN)
async def alert_events(ctx: Context, asked: AlertsQuery) -> Page[AlertEventVm]:
    """The newest first. A User gets none about a transporter or device that they do not see."""
    wanted = {name: value for name in ("status", "severity") if (value := getattr(asked, name))}
    rows = _known(ctx).filter_by(**wanted).order_by(alerts.c.first_seen_at.desc(), alerts.c.id)
    return await page_of(ctx, AlertEventVm, rows, asked, *alerts.c["event_type", "payload_json"])


@mutation("acknowledgeAlertEvent", needs="Alerts/Edit", scope=Scope.IN_HANDLER)
async def acknowledge(ctx: Context, id: UUID) -> AlertEventVm:
    return await _change(ctx, id, {"status": AlertStatus.ACKNOWLEDGED})


@mutation("resolveAlertEvent", needs="Alerts/Edit", scope=Scope.IN_HANDLER)
async def resolve(ctx: Context, id: UUID) -> AlertEventVm:
    return await _change(ctx, id, _resolved(ctx))


@every(86_400)
async def drop_old_alerts(ctx: Context) -> None:
    await delete_in_steps(ctx, alerts, alerts.c.resolved_at < ctx.now() - RESOLVED_KEPT)


def _known(ctx: Context) -> Select[Any]:
    kind, id = alerts.c["resource_type", "resource_id"]
    return select(alerts).where(
        alerts.c.account_id == ctx.account_id,
        or_(kind != AlertResource.TRANSPORTER, sees(ctx, id)),
        or_(kind != AlertResource.DEVICE, sees_device(ctx, id)),
    )


def _resolved(ctx: Context) -> dict[str, Any]:
    return {"status": AlertStatus.RESOLVED, "open_key": None, "resolved_at": ctx.now()}


async def _change(ctx: Context, id: UUID, values: dict[str, Any]) -> AlertEventVm:
    async with ctx.db.write() as db:
        if (await row_of(db, _known(ctx).filter_by(id=id).with_for_update(), "alert")).resolved_at:
            raise Conflict("The alert is resolved")
        change = update(alerts).filter_by(id=id).values(values).returning(alerts)
        return await one_of(db, AlertEventVm, change, "alert")
