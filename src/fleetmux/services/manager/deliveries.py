"""Sending each webhook its changes: in order, one message at a time, until each is accepted.

The change log is the queue, and a webhook's cursor its place in it. One process at a time holds a
webhook, by moving its `due_at` ahead; if that process dies, the webhook falls due again.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from uuid import UUID, uuid4

import structlog
from msgspec import json
from sqlalchemy import Update, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import telemetry
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AlertResource, NewAlert, Severity
from fleetmux.contracts.telemetry import LONGEST_WAIT_SECONDS, PAGE_LIMIT, Change, ChangesRequest
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlated
from fleetmux.core.errors import (
    AccountSuspended,
    CursorExpired,
    LeaseLost,
    ServiceUnavailable,
    StorageUnavailable,
    said,
)
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.loops import described, forever
from fleetmux.core.operation import background
from fleetmux.providers.transport import Reply
from fleetmux.services.manager.posting import signed_post
from fleetmux.services.manager.raising import raise_alerts
from fleetmux.services.manager.tables import deliveries, webhooks

log = structlog.get_logger()

HOLD = timedelta(seconds=25)
LOOK_SECONDS = 1
LONGEST_PAUSE_SECONDS = 300
FAILURES_TO_ALERT = 5
KEPT = timedelta(days=90)


@background
async def keep_delivering(ctx: Context) -> None:
    async def start_due() -> None:
        for sender in await claim_due(ctx):
            tasks.create_task(sender.run())

    async with asyncio.TaskGroup() as tasks:
        await forever("Reading the webhooks", start_due, LOOK_SECONDS)


async def claim_due(ctx: Context) -> list["Sender"]:
    due = select(webhooks.c.id).where(webhooks.c.enabled, webhooks.c.due_at <= ctx.now())
    async with ctx.db.read() as db:
        if await db.scalar(due) is None:
            return []
    free = due.with_for_update(skip_locked=True, key_share=True).correlate(None)
    take = update(webhooks).where(webhooks.c.id.in_(free))
    take = take.values(epoch=webhooks.c.epoch + 1, due_at=ctx.now() + HOLD)
    async with ctx.db.write() as db:
        rows = await db.execute(take.returning(webhooks))
        return [Sender(ctx.as_service_in(row.account_id), row) for row in rows]


@every(86_400)
async def drop_old_deliveries(ctx: Context) -> None:
    await delete_in_steps(ctx, deliveries, deliveries.c.created_at < ctx.now() - KEPT)


class Sender:
    def __init__(self, ctx: Context, webhook: Any) -> None:
        self._ctx = ctx
        self._webhook = webhook

    async def run(self) -> None:
        """Until a message fails or the webhook changes. Whoever finds it due then goes on."""
        try:
            while await self.step():
                pass
        except asyncio.CancelledError:
            with suppress(Exception):
                async with asyncio.timeout(LOOK_SECONDS), self._holding(due_at=self._ctx.now()):
                    pass
            raise
        except (LeaseLost, AccountSuspended, StorageUnavailable, ServiceUnavailable):
            pass  # none is the webhook's fault, and it falls due again
        except Exception as error:
            log.error("A webhook cannot be sent", webhook=str(self._webhook.id), **described(error))
            with suppress(Exception):
                await self._failed(Reply("", 0, {}, said(error).encode()))

    async def step(self) -> bool:
        with correlated():
            try:
                id, end, changes = await self._next_message()
            except CursorExpired:
                await self._skip_gap()
                return True
            if id:
                return await self._deliver(id, end, changes)
            if end != self._webhook.cursor or self._webhook.due_at - self._ctx.now() < HOLD / 2:
                async with self._holding(cursor=end):
                    pass
            return True

    async def _next_message(self) -> tuple[UUID | None, str, list[Change]]:
        """It is recorded before it is sent, so that a retry has the same id and the same body."""
        ctx, webhook = self._ctx, self._webhook
        its = {"account_id": ctx.account_id, "webhook_id": webhook.id}
        async with ctx.db.read() as db:
            retry = (
                await db.execute(select(deliveries).filter_by(**its, status="PENDING"))
            ).first()
        request = ChangesRequest(
            webhook.cursor,
            webhook.batch_size,
            webhook.with_backfill,
            wait_seconds=LONGEST_WAIT_SECONDS,
        )
        if retry:
            request.take, request.until = PAGE_LIMIT, retry.to_cursor
        page = await ctx.call(telemetry.changes, request)
        changes = [each for each in page.items if not webhook.types or each.type in webhook.types]
        if not (retry or changes):
            return None, page.next_cursor, []
        async with self._holding() as db:
            if retry:
                return retry.id, page.next_cursor, changes
            span = {"from_cursor": webhook.cursor, "to_cursor": page.next_cursor}
            what = {"changes": len(changes), "with_backfill": webhook.with_backfill}
            new = insert(deliveries).values(**its, **span, **what, status="PENDING")
            await db.execute(new.values(id=(id := uuid4()), created_at=ctx.now()))
        return id, page.next_cursor, changes

    async def _deliver(self, id: UUID, end: str, changes: list[Change]) -> bool:
        secret = self._ctx.runtime.keys.decrypt(self._webhook.secret).decode()
        body = json.encode({"items": changes, "nextCursor": end})
        reply = await signed_post(self._ctx, self._webhook.url, secret, id, body)
        if not 200 <= reply.status < 300:
            await self._failed(reply)
            return False
        async with self._holding(cursor=end, failures=0, last_error=None) as db:
            await db.execute(self._attempted(status="SENT", sent_at=self._ctx.now()))
        return True

    async def _failed(self, reply: Reply) -> None:
        failures = self._webhook.failures + 1
        error, gone = reply.text or f"HTTP {reply.status}", reply.status == HTTPStatus.GONE
        pause = min(LONGEST_PAUSE_SECONDS, max(2 ** min(failures - 1, 10), reply.retry_after(0)))
        due_at = self._ctx.now() + timedelta(seconds=pause)
        state = {"failures": failures, "last_error": error, "due_at": due_at, "enabled": not gone}
        async with self._holding(**state) as db:
            await db.execute(self._attempted(last_error=error))
            if gone or failures >= FAILURES_TO_ALERT:
                await self._alert(db, "WebhookDisabled" if gone else "WebhookFailing", error)

    def _attempted(self, **values: Any) -> Update:
        pending = update(deliveries).filter_by(webhook_id=self._webhook.id, status="PENDING")
        return pending.values(attempts=deliveries.c.attempts + 1, **values)

    async def _skip_gap(self) -> None:
        ctx, webhook = self._ctx, self._webhook
        oldest = (await ctx.call(telemetry.changes, ChangesRequest(until="0"))).next_cursor
        cause = "The change log dropped changes before they were delivered: read them from history"
        its = {"account_id": ctx.account_id, "webhook_id": webhook.id}
        gap = {"from_cursor": webhook.cursor, "to_cursor": oldest, "last_error": cause}
        lost = insert(deliveries).values(**its, **gap, id=uuid4(), created_at=ctx.now())
        async with self._holding(cursor=oldest) as db:
            pending = update(deliveries).filter_by(**its, status="PENDING")
            await db.execute(pending.values(status="CANCELLED"))
            await db.execute(lost.values(status="LOST", changes=0, with_backfill=False))
            await self._alert(db, "WebhookGap", cause)

    async def _alert(self, db: AsyncConnection, kind: str, cause: str) -> None:
        id, payload = self._webhook.id, json.encode({"errorMessage": cause}).decode()
        alert = NewAlert(
            kind, Severity.HIGH, "Manager", AlertResource.WEBHOOK, id, f"{kind}:{id}", payload
        )
        await raise_alerts(self._ctx, db, [alert])

    @asynccontextmanager
    async def _holding(self, **values: Any) -> AsyncIterator[AsyncConnection]:
        """A transaction that renews the hold on the webhook, or fails if that has passed on."""
        it = update(webhooks).filter_by(id=self._webhook.id, epoch=self._webhook.epoch)
        it = it.values({"due_at": self._ctx.now() + HOLD} | values).returning(webhooks)
        async with self._ctx.db.write() as db:
            if (row := (await db.execute(it)).first()) is None:
                raise LeaseLost("The webhook has changed")
            yield db
        self._webhook = row
