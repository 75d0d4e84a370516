"""What has been sent: each user's inbox, and the log of deliveries."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, func, insert, select, update

from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AlertResource, Severity
from fleetmux.core.context import Context
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.operation import Record, Scope, mutation, query
from fleetmux.core.records import ListQuery, Page, all_of, one_of, page_of, row_of
from fleetmux.services.manager.addressing import (
    NotificationStatus,
    members_of,
    notifications_of,
    recipients,
)
from fleetmux.services.manager.alert_tables import notifications, rules
from fleetmux.services.manager.alerts import may_know
from fleetmux.services.manager.notification_rules import NOTIFICATIONS, Channel, known_rules

KEPT = timedelta(days=90)
NEWEST_FIRST = notifications.c.number.desc()
UNREAD = notifications.c.read_at.is_(None)


class Message(Record):
    id: UUID
    alert_id: UUID | None
    event_type: str
    subject: str
    created_at: datetime


class NotificationVm(Message):
    severity: Severity
    resource_type: AlertResource
    resource_id: UUID
    message: str
    payload_json: str
    read_at: datetime | None


class NotificationDeliveryVm(Message):
    rule_id: UUID
    rule_name: str
    channel: Channel
    recipient: str
    status: NotificationStatus
    attempts: int
    last_error: str | None
    due_at: datetime | None
    sent_at: datetime | None


class InboxQuery(ListQuery):
    unread_only: bool = False


class NotificationDeliveriesQuery(ListQuery):
    rule_id: UUID | None = None
    status: NotificationStatus | None = None


LOG = select(notifications, rules.c.name.label("rule_name")).join(rules)


@query("myNotifications", needs="Notifications/Read", scope=Scope.OWN, feature=NOTIFICATIONS)
async def inbox(ctx: Context, asked: InboxQuery) -> Page[NotificationVm]:
    """The newest first."""
    rows = select(notifications).where(*_mine(ctx)).order_by(NEWEST_FIRST)
    rows = rows.where(UNREAD) if asked.unread_only else rows
    return await page_of(ctx, NotificationVm, rows, asked, notifications.c.subject)


@query(
    "unreadNotificationCount", needs="Notifications/Read", scope=Scope.OWN, feature=NOTIFICATIONS
)
async def unread_count(ctx: Context, _: None) -> int:
    async with ctx.db.read() as db:
        return await db.scalar(select(func.count()).where(*_mine(ctx), UNREAD)) or 0


@mutation(
    "markNotificationRead",
    needs="Notifications/Edit",
    scope=Scope.IN_HANDLER,
    audited=False,
    feature=NOTIFICATIONS,
)
async def mark_read(ctx: Context, id: UUID) -> NotificationVm:
    it = update(notifications).filter_by(id=id).where(*_mine(ctx))
    it = it.values(read_at=func.coalesce(notifications.c.read_at, ctx.now()))
    async with ctx.db.write() as db:
        return await one_of(db, NotificationVm, it.returning(notifications), "notification")


@mutation(
    "markAllNotificationsRead",
    needs="Notifications/Edit",
    scope=Scope.OWN,
    audited=False,
    feature=NOTIFICATIONS,
)
async def mark_all_read(ctx: Context, _: None) -> int:
    """How many were unread."""
    unread = update(notifications).where(*_mine(ctx), UNREAD)
    async with ctx.db.write() as db:
        return (await db.execute(unread.values(read_at=ctx.now()))).rowcount


@query(
    "notificationDeliveries",
    needs="Notifications/Read",
    scope=Scope.IN_HANDLER,
    feature=NOTIFICATIONS,
)
async def delivery_log(
    ctx: Context, asked: NotificationDeliveriesQuery
) -> Page[NotificationDeliveryVm]:
    """The newest first. A User gets those of their own rules."""
    known = known_rules(ctx).with_only_columns(rules.c.id).correlate(None)
    rows = LOG.where(notifications.c.rule_id.in_(known), *may_know(ctx, notifications))
    for name in ("rule_id", "status"):
        if value := getattr(asked, name):
            rows = rows.where(notifications.c[name] == value)
    searched = notifications.c["subject", "recipient", "last_error"]
    return await page_of(ctx, NotificationDeliveryVm, rows.order_by(NEWEST_FIRST), asked, *searched)


@mutation(
    "testNotificationRule",
    needs="Notifications/Edit",
    scope=Scope.IN_HANDLER,
    per_minute=6,
    feature=NOTIFICATIONS,
)
async def send_test(ctx: Context, id: UUID) -> list[NotificationDeliveryVm]:
    """To every recipient, even if the rule is off, and tried once. The log shows how it went."""
    ctx.count_call()
    members = await members_of(ctx)
    content = {
        "event_type": "Test",
        "severity": Severity.INFO,
        "resource_type": AlertResource.ACCOUNT,
        "resource_id": ctx.account_id,
        "subject": "A test from fleetmux",
        "message": "This is a test of a notification rule. There is nothing to do.",
        "payload_json": "{}",
    }
    async with ctx.db.write() as db:
        rule = await row_of(db, known_rules(ctx).filter_by(id=id), "rule")
        if rows := notifications_of(ctx, rule, content, recipients(rule, members)):
            await db.execute(insert(notifications), rows)
        made = LOG.where(notifications.c.id.in_([row["id"] for row in rows]))
        return await all_of(db, NotificationDeliveryVm, made.order_by(notifications.c.number))


@every(86_400)
async def drop_old_notifications(ctx: Context) -> None:
    await delete_in_steps(ctx, notifications, notifications.c.created_at < ctx.now() - KEPT)


def _mine(ctx: Context) -> list[ColumnElement[bool]]:
    return [notifications.c.user_id == ctx.caller.user_id, *may_know(ctx, notifications)]
