"""From the alerts that rules have matched, to a notification for each channel and recipient.

It happens after the alert's transaction, because only Security knows each user's role today.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from msgspec import json
from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import security
from fleetmux.contracts.security import Member
from fleetmux.core.context import Caller, Context, Role
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.alert_tables import alerts, matches, notifications, rules
from fleetmux.services.manager.alerts import may_know
from fleetmux.services.manager.event_types import one_line
from fleetmux.services.manager.notification_rules import NOTIFICATIONS, Channel
from fleetmux.services.manager.tables import accounts

MATCHES_PER_STEP = 200
Members = dict[UUID, Member]


class NotificationStatus(StrEnum):
    PENDING = "PENDING"
    SENT = "SENT"
    FAILED = "FAILED"
    THROTTLED = "THROTTLED"


async def may_notify(ctx: Context) -> bool:
    account = await ctx.runtime.account(ctx.account_id)
    return NOTIFICATIONS in account.features and not account.suspended


async def members_of(ctx: Context) -> Members:
    return {each.id: each for each in await ctx.system.call(security.members, None)}


def as_member(ctx: Context, member: Member) -> Context:
    """For asking what they see."""
    return replace(ctx, caller=Caller(str(member.id), ctx.account_id, role=member.role))


async def time_zone_of(ctx: Context, db: AsyncConnection) -> ZoneInfo:
    return ZoneInfo(
        await db.scalar(select(accounts.c.time_zone).filter_by(id=ctx.account_id)) or ""
    )


async def address_matches(ctx: Context) -> bool:
    """The account's oldest few. Whether there may be more."""
    members = await members_of(ctx) if await may_notify(ctx) else None
    oldest = select(matches.c.number).filter_by(account_id=ctx.account_id).order_by("number")
    take = delete(matches).where(
        matches.c.number.in_(oldest.limit(MATCHES_PER_STEP).correlate(None))
    )
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)  # so that processes count a rule's messages in turn
        taken = sorted(await db.execute(take.returning(matches)))
        if taken and members is not None and (rows := await _addressed(ctx, db, taken, members)):
            await db.execute(insert(notifications), rows)
    return len(taken) == MATCHES_PER_STEP


async def _addressed(
    ctx: Context, db: AsyncConnection, taken: list[Any], members: Members
) -> list[dict[str, Any]]:
    on = select(rules).where(rules.c.id.in_({each.rule_id for each in taken}), rules.c.enabled)
    rule_of = {
        row.id: row for row in await db.execute(on.with_for_update(read=True, key_share=True))
    }
    raised = select(alerts).where(alerts.c.id.in_({each.alert_id for each in taken}))
    alert_of = {row.id: row for row in await db.execute(raised)}
    people = {id: recipients(rule, members) for id, rule in rule_of.items()}
    concerned = {rule.author_id for rule in rule_of.values()}
    concerned |= {each.id for named in people.values() for each in named}

    # A rule with no author is a client's, which sees all. An inactive author sees nothing.
    known = dict.fromkeys([None, *members], frozenset(alert_of))
    for member in members.values():
        if member.role is Role.USER and member.id in concerned:
            theirs = raised.where(*may_know(as_member(ctx, member), alerts))
            known[member.id] = frozenset(await db.scalars(theirs.with_only_columns(alerts.c.id)))

    limited = [id for id, rule in rule_of.items() if rule.max_per_hour]
    last_told, in_hour = await _told(ctx, db, limited, list(alert_of))
    zone, rows = await time_zone_of(ctx, db), []
    for match in taken:
        rule, pair = rule_of.get(match.rule_id), (match.rule_id, match.alert_id)
        if not rule or match.alert_id not in known.get(rule.author_id, ()):
            continue
        window = timedelta(minutes=rule.dedupe_window_minutes)
        if window and pair in last_told and ctx.now() - last_told[pair] < window:
            continue
        told = [each for each in people[rule.id] if match.alert_id in known[each.id]]
        throttled = bool(rule.max_per_hour and in_hour[rule.id] >= rule.max_per_hour)
        content = _content(alert_of[match.alert_id], zone)
        if new := notifications_of(ctx, rule, content, told, throttled=throttled):
            rows += new
            last_told[pair] = ctx.now()
            in_hour[rule.id] += 1
    return rows


async def _told(
    ctx: Context, db: AsyncConnection, rule_ids: list[UUID], alert_ids: list[UUID]
) -> tuple[dict[tuple[UUID, UUID], datetime], Counter[UUID]]:
    """When any rule last told of each alert, and how many messages these let out in an hour."""
    rule, alert, at = notifications.c["rule_id", "alert_id", "created_at"]
    last = select(rule, alert, func.max(at)).where(alert.in_(alert_ids)).group_by(rule, alert)
    recent = select(rule, func.count(notifications.c.message_id.distinct())).where(
        rule.in_(rule_ids),
        at > ctx.now() - timedelta(hours=1),
        alert.is_not(None),
        notifications.c.status != NotificationStatus.THROTTLED,
    )
    return (
        {(row[0], row[1]): row[2] for row in await db.execute(last)},
        Counter({row[0]: row[1] for row in await db.execute(recent.group_by(rule))}),
    )


def _content(alert: Any, zone: ZoneInfo) -> dict[str, Any]:
    when = alert.first_seen_at.astimezone(zone)
    lines = [alert.summary, f"{alert.severity.title()}, {when:%Y-%m-%d %H:%M %Z}"]
    if cause := json.decode(alert.payload_json).get("errorMessage"):
        lines.append(one_line(str(cause)))
    copied = "event_type", "severity", "resource_type", "resource_id", "payload_json"
    said = {"alert_id": alert.id, "subject": alert.summary, "message": "\n".join(lines)}
    return {name: getattr(alert, name) for name in copied} | said


def recipients(rule: Any, members: Members) -> list[Member]:
    # The Owner is also their account's Administrator.
    roles = [*rule.roles, Role.OWNER] if Role.ADMINISTRATOR in rule.roles else rule.roles
    return [
        each for each in members.values() if each.role in roles or str(each.id) in rule.user_ids
    ]


def notifications_of(
    ctx: Context, rule: Any, content: dict[str, Any], told: list[Member], *, throttled: bool = False
) -> list[dict[str, Any]]:
    """The rows of one message. One in the app is sent by being stored."""
    shared = content | {"account_id": ctx.account_id, "rule_id": rule.id, "message_id": uuid4()}
    shared |= {"created_at": ctx.now(), "user_id": None, "due_at": None, "sent_at": None}
    rows = []
    for channel, recipient, user_id in _destinations(rule, told):
        state: dict[str, Any] = {"status": NotificationStatus.PENDING, "due_at": ctx.now()}
        if throttled:
            state = {"status": NotificationStatus.THROTTLED}
        elif channel is Channel.IN_APP:
            state = {"status": NotificationStatus.SENT, "sent_at": ctx.now(), "user_id": user_id}
        rows.append(shared | state | {"id": uuid4(), "channel": channel, "recipient": recipient})
    return rows


def _destinations(rule: Any, told: list[Member]) -> Iterator[tuple[Channel, str, UUID | None]]:
    if Channel.IN_APP in rule.channels:
        yield from ((Channel.IN_APP, each.username, each.id) for each in told)
    if Channel.EMAIL in rule.channels:
        addresses = {each.email for each in told if each.email} | set(
            map(str.lower, rule.addresses)
        )
        yield from ((Channel.EMAIL, address, None) for address in sorted(addresses))
    if Channel.WEBHOOK in rule.channels:
        yield Channel.WEBHOOK, rule.webhook_url, None
    if Channel.APPRISE in rule.channels:
        yield from ((Channel.APPRISE, service, None) for service in rule.apprise_services)
