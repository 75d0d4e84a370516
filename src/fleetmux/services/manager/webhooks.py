"""Webhooks: URLs that an account's changes are sent to. `deliveries.py` sends them."""

import secrets
from base64 import b64encode
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta, field
from msgspec.structs import asdict
from sqlalchemy import insert, or_, select, update

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import CHANGE_TYPES, LATEST, PAGE_LIMIT, ChangesRequest
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Record, Scope, mutation, query
from fleetmux.core.records import ListQuery, Name, Page, Text, one_of, page_of
from fleetmux.services.manager.accounts import lock_account, require_room
from fleetmux.services.manager.posting import check_url
from fleetmux.services.manager.resources import delete_own
from fleetmux.services.manager.tables import deliveries, webhooks

MOST_WEBHOOKS = 50


class WebhookSettings(Record, kw_only=True):
    url: Text
    description: Text | None = None
    types: list[Name] = field(default_factory=list)
    """An empty list means all."""
    with_backfill: bool = False
    batch_size: Annotated[int, Meta(ge=1, le=PAGE_LIMIT)] = 500
    enabled: bool = True


class UpdateWebhook(WebhookSettings):
    id: UUID


class WebhookVm(UpdateWebhook):
    cursor: str
    failures: int
    last_error: str | None


class WebhookSecret(Record):
    id: UUID
    secret: str


class ReplayWebhook(Record):
    id: UUID
    cursor: str | None = None


class DeliveriesQuery(ListQuery):
    webhook_id: UUID


class WebhookDeliveryVm(Record):
    id: UUID
    """The `webhook-id` header."""
    status: str
    from_cursor: str
    to_cursor: str
    changes: int
    attempts: int
    last_error: str | None
    created_at: datetime
    sent_at: datetime | None


@query("webhooks", needs="Webhooks/Read", scope=Scope.OWN)
async def list_webhooks(ctx: Context, asked: ListQuery) -> Page[WebhookVm]:
    own = select(webhooks).filter_by(account_id=ctx.account_id).order_by("url", "id")
    return await page_of(ctx, WebhookVm, own, asked, *webhooks.c["url", "description"])


@query("webhookDeliveries", needs="Webhooks/Read", scope=Scope.IN_HANDLER)
async def list_deliveries(ctx: Context, asked: DeliveriesQuery) -> Page[WebhookDeliveryVm]:
    """The newest first. A search is of the status and the error."""
    its = select(deliveries).filter_by(account_id=ctx.account_id, webhook_id=asked.webhook_id)
    its = its.order_by(deliveries.c.number.desc())
    return await page_of(ctx, WebhookDeliveryVm, its, asked, *deliveries.c["status", "last_error"])


@mutation("createWebhook", needs="Webhooks/Write", scope=Scope.OWN)
async def create_webhook(ctx: Context, wanted: WebhookSettings) -> WebhookSecret:
    """It gets every change from now on. The secret that signs them is shown once."""
    await _check(ctx, wanted)
    id, (secret, sealed) = uuid4(), _new_secret(ctx)
    now = await ctx.system.call(telemetry.changes, ChangesRequest(LATEST))
    row = {"id": id, "secret": sealed, "cursor": now.next_cursor, "due_at": ctx.now()}
    async with ctx.db.write() as db:
        await require_room(ctx, db, webhooks, MOST_WEBHOOKS, "webhooks")
        await db.execute(
            insert(webhooks).values(**row, **asdict(wanted), account_id=ctx.account_id)
        )
    return WebhookSecret(id, secret)


@mutation("updateWebhook", needs="Webhooks/Edit", scope=Scope.IN_HANDLER)
async def update_webhook(ctx: Context, changed: UpdateWebhook) -> WebhookVm:
    """It goes on from where it stopped, at once."""
    await _check(ctx, changed)
    return await _change(ctx, **asdict(changed))


@mutation("replayWebhook", needs="Webhooks/Edit", scope=Scope.IN_HANDLER)
async def replay_webhook(ctx: Context, replay: ReplayWebhook) -> WebhookVm:
    """Go on from a delivery's `fromCursor`, from `latest`, or else from the oldest change kept."""
    nothing = ChangesRequest(replay.cursor, until="0")
    start = await ctx.system.call(telemetry.changes, nothing)
    return await _change(ctx, replay.id, cursor=start.next_cursor)


@mutation("renewWebhookSecret", needs="Webhooks/Edit", scope=Scope.IN_HANDLER)
async def renew_secret(ctx: Context, id: UUID) -> WebhookSecret:
    """What the receiver refuses until it has the new secret is sent again."""
    secret, sealed = _new_secret(ctx)
    await _change(ctx, id, secret=sealed)
    return WebhookSecret(id, secret)


@mutation("deleteWebhook", needs="Webhooks/Delete", scope=Scope.IN_HANDLER)
async def delete_webhook(ctx: Context, id: UUID) -> UUID:
    return await delete_own(ctx, webhooks, id, "webhook")


async def _check(ctx: Context, wanted: WebhookSettings) -> None:
    await ctx.require("Positions/Read")
    if not set(wanted.types) <= set(CHANGE_TYPES):
        raise Invalid.field("types", f"must be among {', '.join(CHANGE_TYPES)}")
    check_url(ctx, "url", wanted.url)


def _new_secret(ctx: Context) -> tuple[str, bytes]:
    secret = f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"
    return secret, ctx.runtime.keys.encrypt(secret.encode())


async def _change(ctx: Context, id: UUID, **values: Any) -> WebhookVm:
    """A new epoch takes the webhook from whichever process is sending for it."""
    it = update(webhooks).filter_by(id=id, account_id=ctx.account_id)
    it = it.values(**values, epoch=webhooks.c.epoch + 1, due_at=ctx.now())
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        changed = await one_of(db, WebhookVm, it.returning(webhooks), "webhook")
        # A message that is being retried keeps its id only if its content stays the same.
        made_of = {"from_cursor": changed.cursor, "with_backfill": changed.with_backfill}
        pending = update(deliveries).filter_by(webhook_id=id, status="PENDING")
        differs = [deliveries.c[name] != value for name, value in made_of.items()]
        differs.append(deliveries.c.changes > changed.batch_size)
        await db.execute(pending.where(or_(*differs)).values(status="CANCELLED"))
    return changed
