"""Rules: who is told of which alerts, and how. A User has their own, and sees no other."""

import re
from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta, Struct, field, json, to_builtins
from sqlalchemy import Select, delete, func, insert, select, update

from fleetmux.contracts import security
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import Conflict, Invalid, NotFound
from fleetmux.core.operation import Record, Rules, Scope, mutation, query
from fleetmux.core.records import Email, ListQuery, Name, Page, Text, one_of, page_of, row_of
from fleetmux.services.manager.accounts import require_room
from fleetmux.services.manager.alert_tables import rules
from fleetmux.services.manager.event_types import COMMUNICATION_LOSS, EVENT_TYPES
from fleetmux.services.manager.messengers import SERVICES, check_urls
from fleetmux.services.manager.posting import check_url

NOTIFICATIONS = "notifications"
FEATURE: Rules = {"feature": NOTIFICATIONS}
MOST_RULES, MOST_OF_A_USER = 500, 20
SILENT_MINUTES = 60
WEBHOOK_SECRET = re.compile(r"whsec_([A-Za-z0-9+/]{4}){8,21}([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?")


class Channel(StrEnum):
    IN_APP = "IN_APP"
    EMAIL = "EMAIL"
    WEBHOOK = "WEBHOOK"
    APPRISE = "APPRISE"


class RuleSettings(Record, kw_only=True):
    name: Name
    trigger_event: Name
    enabled: bool = True
    channels: Annotated[list[Channel], Meta(min_length=1, max_length=len(Channel))]
    user_ids: Annotated[list[UUID], Meta(max_length=100)] = field(default_factory=list)
    roles: Annotated[list[Role], Meta(max_length=len(Role))] = field(default_factory=list)
    addresses: Annotated[list[Email], Meta(max_length=20)] = field(default_factory=list)
    webhook_url: Text | None = None
    dedupe_window_minutes: Annotated[int, Meta(ge=0, le=43_200)] = 60
    max_per_hour: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    threshold_minutes: Annotated[int, Meta(ge=5, le=43_200)] | None = None


class CreateNotificationRule(RuleSettings, kw_only=True):
    webhook_secret: Text | None = None
    apprise_urls: Annotated[list[Text], Meta(max_length=5)] | None = None


class UpdateNotificationRule(CreateNotificationRule):
    id: UUID


class NotificationRuleVm(RuleSettings):
    id: UUID
    author_id: UUID | None
    has_webhook_secret: bool
    apprise_services: list[str]
    """One for each URL, as "slack 1"."""


class NotificationChannelsVm(Record):
    channels: list[Channel]
    apprise_services: list[str]


class Secrets(Struct):
    webhook: str | None = None
    apprise: dict[str, str] = field(default_factory=dict)


def known_rules(ctx: Context) -> Select[Any]:
    own = select(rules).filter_by(account_id=ctx.account_id)
    return own.filter_by(author_id=ctx.caller.user_id) if ctx.caller.role is Role.USER else own


def secrets_of(ctx: Context, rule: Any) -> Secrets:
    return json.decode(
        ctx.runtime.keys.decrypt(rule.secrets) if rule.secrets else "{}", type=Secrets
    )


@query("notificationRules", needs="Notifications/Read", scope=Scope.OWN, **FEATURE)
async def list_rules(ctx: Context, asked: ListQuery) -> Page[NotificationRuleVm]:
    rows, searched = known_rules(ctx).order_by("name", "id"), rules.c["name", "trigger_event"]
    return await page_of(ctx, NotificationRuleVm, rows, asked, *searched)


@query("notificationChannels", needs="Notifications/Read", scope=Scope.OWN, **FEATURE)
async def list_channels(ctx: Context, _: None) -> NotificationChannelsVm:
    """Those that this hub can use."""
    usable = [each for each in Channel if each is not Channel.EMAIL or ctx.settings.mail_url]
    return NotificationChannelsVm(usable, list(SERVICES))


@mutation("createNotificationRule", needs="Notifications/Write", scope=Scope.IN_HANDLER, **FEATURE)
async def create_rule(ctx: Context, new: CreateNotificationRule) -> NotificationRuleVm:
    """It tells only of what its author may see, and tells each user only of what they may see."""
    await _check(ctx, new)
    author_id = ctx.caller.user_id if ctx.caller.role else None
    add = insert(rules).values(id=uuid4(), account_id=ctx.account_id, author_id=author_id)
    add = add.values(_columns(ctx, new, Secrets()))
    async with ctx.db.write() as db:
        await require_room(ctx, db, rules, MOST_RULES, "notification rules")
        theirs = await db.scalar(select(func.count()).select_from(known_rules(ctx).subquery()))
        if ctx.caller.role is Role.USER and (theirs or 0) >= MOST_OF_A_USER:
            raise Conflict(f"A User may have {MOST_OF_A_USER} notification rules")
        return await one_of(db, NotificationRuleVm, add.returning(rules), "rule")


@mutation("updateNotificationRule", needs="Notifications/Edit", scope=Scope.IN_HANDLER, **FEATURE)
async def update_rule(ctx: Context, changed: UpdateNotificationRule) -> NotificationRuleVm:
    """`webhookSecret` and `appriseUrls` stay if they are left out. The author never changes."""
    it = known_rules(ctx).filter_by(id=changed.id)
    async with ctx.db.read() as db:
        named = (await row_of(db, it, "rule")).user_ids
    await _check(ctx, changed, {UUID(each) for each in named})
    async with ctx.db.write() as db:
        kept = secrets_of(ctx, await row_of(db, it.with_for_update(key_share=True), "rule"))
        change = update(rules).filter_by(id=changed.id).values(_columns(ctx, changed, kept))
        return await one_of(db, NotificationRuleVm, change.returning(rules), "rule")


@mutation("deleteNotificationRule", needs="Notifications/Delete", scope=Scope.IN_HANDLER, **FEATURE)
async def delete_rule(ctx: Context, id: UUID) -> UUID:
    """Its notifications go with it."""
    async with ctx.db.write() as db:
        await row_of(db, known_rules(ctx).filter_by(id=id), "rule")
        await db.execute(delete(rules).filter_by(id=id))
    return id


async def _check(
    ctx: Context, rule: CreateNotificationRule, named: set[UUID] | None = None
) -> None:
    """Users that the rule has `named` before may stay, even if they have left."""
    await ctx.require("Alerts/Read")
    if added := set(rule.user_ids) - (named or set()):
        if {str(each) for each in added} != {ctx.caller.id}:
            await ctx.require("Notifications/Custom")
        if added - {each.id for each in await ctx.system.call(security.members, None)}:
            raise NotFound("No such active user")
    if rule.roles:
        await ctx.require("Notifications/Custom")
    if rule.trigger_event not in EVENT_TYPES:
        raise Invalid.field("triggerEvent", f"must be one of {', '.join(EVENT_TYPES)}")
    if rule.threshold_minutes and rule.trigger_event != COMMUNICATION_LOSS:
        raise Invalid.field("thresholdMinutes", f"is only for {COMMUNICATION_LOSS}")
    if Channel.EMAIL in rule.channels and not ctx.settings.mail_url:
        raise Invalid.field("channels", "EMAIL needs the hub's owner to set FLEETMUX_MAIL_URL")
    if rule.webhook_url is not None:
        check_url(ctx, "webhookUrl", rule.webhook_url)
    if rule.webhook_secret is not None and not WEBHOOK_SECRET.fullmatch(rule.webhook_secret):
        raise Invalid.field("webhookSecret", "must be whsec_ and 24 to 64 random bytes in base64")
    await check_urls(rule.apprise_urls or [])


def _columns(ctx: Context, rule: CreateNotificationRule, secrets: Secrets) -> dict[str, Any]:
    secrets.webhook = rule.webhook_secret or secrets.webhook
    if rule.apprise_urls is not None:
        numbered = enumerate(rule.apprise_urls, 1)
        secrets.apprise = {f"{url.partition(':')[0]} {place}": url for place, url in numbered}
    people = rule.user_ids or rule.roles
    for channel, given, needed in (
        (Channel.IN_APP, people, "userIds or roles"),
        (Channel.EMAIL, people or rule.addresses, "userIds, roles or addresses"),
        (Channel.WEBHOOK, rule.webhook_url and secrets.webhook, "webhookUrl and webhookSecret"),
        (Channel.APPRISE, secrets.apprise, "appriseUrls"),
    ):
        if channel in rule.channels and not given:
            raise Invalid.field("channels", f"{channel} needs {needed}")
    columns = {name: to_builtins(getattr(rule, name)) for name in RuleSettings.__struct_fields__}
    if rule.trigger_event == COMMUNICATION_LOSS:
        columns["threshold_minutes"] = rule.threshold_minutes or SILENT_MINUTES
    return columns | {
        "has_webhook_secret": bool(secrets.webhook),
        "apprise_services": list(secrets.apprise),
        "secrets": None if secrets == Secrets() else ctx.runtime.keys.encrypt(json.encode(secrets)),
    }
