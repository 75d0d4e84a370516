"""Sending notifications, and trying again.

A process takes one by moving its `due_at` ahead; if that process dies, it falls due again. Each
rule's channel has a task of its own, so a receiver that is slow holds up no other.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

import structlog
from msgspec import Raw, json
from sqlalchemy import select, update

from fleetmux.contracts.manager import AlertResource, Severity
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlated
from fleetmux.core.errors import said
from fleetmux.core.loops import described, forever
from fleetmux.core.operation import background
from fleetmux.services.manager.addressing import NotificationStatus, address_matches, may_notify
from fleetmux.services.manager.alert_tables import matches, notifications, rules
from fleetmux.services.manager.event_types import DELIVERY_FAILED, EVENT_TYPES
from fleetmux.services.manager.messengers import THREADS, send_email, send_message
from fleetmux.services.manager.notification_rules import Channel, secrets_of
from fleetmux.services.manager.posting import signed_post
from fleetmux.services.manager.raising import alert_about, raise_alerts

log = structlog.get_logger()

RETRY_MINUTES = (1, 5, 15, 60)
HOLD = timedelta(minutes=5)
LOOK_SECONDS = 1
PAUSE_SECONDS = 10

Step = Callable[[], Coroutine[Any, Any, bool]]
"""It does a little, and says whether there may be more."""


class Threads(asyncio.Semaphore):
    """A notification is taken once a thread is free, or its hold could run out in the queue."""

    def __init__(self) -> None:
        super().__init__(THREADS)


@background
async def keep_notifying(ctx: Context) -> None:
    busy: set[object] = set()

    async def finish(key: object, step: Step) -> None:
        try:
            with correlated():
                while await step():
                    pass
        except Exception as error:
            log.warning("Notifications are held up", **described(error))
            await asyncio.sleep(PAUSE_SECONDS)
        finally:
            busy.remove(key)

    async def start_waiting() -> None:
        for key, step in (await waiting_work(ctx)).items():
            if key not in busy:
                busy.add(key)
                tasks.create_task(finish(key, step))

    async with asyncio.TaskGroup() as tasks:
        await forever("Reading the notifications", start_waiting, LOOK_SECONDS)


async def waiting_work(ctx: Context) -> dict[object, Step]:
    due = select(*notifications.c["account_id", "rule_id", "channel"]).distinct()
    work: dict[object, Step] = {}
    async with ctx.db.read() as db:
        for id in await db.scalars(select(matches.c.account_id).distinct()):
            work[id] = partial(address_matches, ctx.as_service_in(id))
        for id, rule_id, channel in await db.execute(
            due.where(notifications.c.due_at <= ctx.now())
        ):
            work[rule_id, channel] = partial(_send_next, ctx.as_service_in(id), rule_id, channel)
    return work


async def _send_next(ctx: Context, rule_id: UUID, channel: str) -> bool:
    async with nullcontext() if channel == Channel.WEBHOOK else ctx.state(Threads):
        allowed = await may_notify(ctx)
        due = select(notifications.c.id).filter_by(rule_id=rule_id, channel=channel)
        due = due.where(notifications.c.due_at <= ctx.now()).order_by("due_at", "number").limit(1)
        free = due.with_for_update(skip_locked=True).correlate(None).scalar_subquery()
        take = update(notifications).where(notifications.c.id == free)
        take = take.values(due_at=ctx.now() + HOLD, attempts=notifications.c.attempts + 1)
        async with ctx.db.write() as db:
            if (it := (await db.execute(take.returning(notifications))).first()) is None:
                return False
            rule = (await db.execute(select(rules).filter_by(id=rule_id))).one()
        withdrawn = None
        if not allowed:
            withdrawn = "The account is suspended, or lacks the feature"
        elif channel not in rule.channels or (it.alert_id and not rule.enabled):
            withdrawn = "The rule, or this channel of it, was turned off"
        try:
            error = withdrawn or await _send(ctx, rule, it)
        except Exception as raised:
            error = said(raised)
    await _record(ctx, rule, it, error, retries=bool(it.alert_id and not withdrawn))
    return True


async def _send(ctx: Context, rule: Any, it: Any) -> str | None:
    """Why it failed, if it did."""
    if it.channel == Channel.EMAIL:
        return await send_email(ctx.settings.mail_url, it.recipient, it.subject, it.message)
    secrets = secrets_of(ctx, rule)
    if it.channel == Channel.APPRISE:
        url = secrets.apprise.get(it.recipient)
        return await send_message(url, it.message) if url else "The rule no longer has this URL"
    body = {
        "deliveryId": it.id,
        "accountId": it.account_id,
        "alertId": it.alert_id,
        "eventType": it.event_type,
        "severity": it.severity,
        "subject": it.subject,
        "message": it.message,
        "payload": Raw(it.payload_json),
        "sentAt": ctx.now(),
    }
    reply = await signed_post(
        ctx, rule.webhook_url, secrets.webhook or "", it.id, json.encode(body)
    )
    return None if 200 <= reply.status < 300 else reply.text or f"HTTP {reply.status}"


async def _record(ctx: Context, rule: Any, it: Any, error: str | None, *, retries: bool) -> None:
    state: dict[str, Any] = {
        "status": NotificationStatus.FAILED,
        "due_at": None,
        "last_error": error,
    }
    gives_up = error and retries and it.attempts > len(RETRY_MINUTES)
    if not error:
        state |= {"status": NotificationStatus.SENT, "sent_at": ctx.now()}
    elif retries and not gives_up:
        pause = timedelta(minutes=RETRY_MINUTES[it.attempts - 1])
        state |= {"status": NotificationStatus.PENDING, "due_at": ctx.now() + pause}
    # A further attempt means that another process has taken it over.
    ours = update(notifications).filter_by(id=it.id, attempts=it.attempts).values(state)
    async with ctx.db.write() as db:
        # Failing to tell of a failure raises nothing, or there would be no end.
        if (await db.execute(ours)).rowcount and gives_up and it.event_type != DELIVERY_FAILED:
            alert = alert_about(
                (AlertResource.NOTIFICATION_RULE, rule.id, rule.name),
                DELIVERY_FAILED,
                Severity.HIGH,
                f"{DELIVERY_FAILED}:{rule.id}:{it.channel}",
                EVENT_TYPES[DELIVERY_FAILED],
                {"deliveryId": it.id, "channel": it.channel, "errorMessage": error},
            )
            await raise_alerts(ctx, db, [alert])
