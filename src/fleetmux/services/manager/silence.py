"""Noticing vehicles that have stopped reporting."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import select

from fleetmux.contracts import telemetry
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AlertResource, Severity, TransporterFilter
from fleetmux.contracts.telemetry import PageRequest, TransporterPosition
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import AccountSuspended
from fleetmux.services.manager.accounts import operating_accounts
from fleetmux.services.manager.addressing import as_member, members_of
from fleetmux.services.manager.alert_tables import rules
from fleetmux.services.manager.event_types import COMMUNICATION_LOSS, EVENT_TYPES
from fleetmux.services.manager.notification_rules import SILENT_MINUTES
from fleetmux.services.manager.raising import alert_about, keep_current
from fleetmux.services.manager.tables import operators, transporters
from fleetmux.services.manager.visibility import visible

MINUTE = timedelta(minutes=1)
FIELDS = frozenset(("transporterId", "deviceName", "deviceDateTime", "latitude", "longitude"))


@every(300)
async def find_silent_vehicles(ctx: Context) -> None:
    for account in await operating_accounts(ctx):
        with suppress(AccountSuspended):
            await _check(account)


async def _check(ctx: Context) -> None:
    """A silence has one alert. Each rule hears of it once, as its own threshold passes."""
    usual, shorter = await _thresholds(ctx)
    latest, now = await _latest(ctx), ctx.now()
    since = {fix.transporter_id: fix.device_date_time for fix in latest}
    silent = (
        alert_about(
            (AlertResource.TRANSPORTER, fix.transporter_id, fix.device_name),
            COMMUNICATION_LOSS,
            Severity.WARNING,
            f"{COMMUNICATION_LOSS}:{fix.transporter_id}:{fix.device_date_time.isoformat()}",
            EVENT_TYPES[COMMUNICATION_LOSS],
            {
                "lastSeenAt": fix.device_date_time,
                "latitude": fix.latitude,
                "longitude": fix.longitude,
            },
        )
        for fix in latest
        if now - fix.device_date_time >= shorter.get(fix.transporter_id, usual) * MINUTE
    )

    def is_due(rule: Any, alert: Any, before: datetime | None) -> bool:
        passes: datetime = since[alert.resource_id] + rule.threshold_minutes * MINUTE
        return passes <= alert.last_seen_at and (before is None or before < passes)

    async with ctx.db.write() as db:
        await keep_current(ctx, db, [COMMUNICATION_LOSS], silent, is_due)


async def _thresholds(ctx: Context) -> tuple[int, dict[UUID, int]]:
    """In minutes. A User's rule can only shorten the account's, and only for what they see."""
    on = select(rules).filter_by(account_id=ctx.account_id, trigger_event=COMMUNICATION_LOSS)
    async with ctx.db.read() as db:
        found = (await db.execute(on.where(rules.c.enabled))).all()
    members = await members_of(ctx) if found else {}
    whole = {None, *(id for id, each in members.items() if each.role is not Role.USER)}
    wide = (rule.threshold_minutes for rule in found if rule.author_id in whole)
    usual, shorter = min(wide, default=SILENT_MINUTES), dict[UUID, int]()
    async with ctx.db.read() as db:
        for rule in sorted(found, key=lambda rule: -rule.threshold_minutes):
            if rule.threshold_minutes < usual and rule.author_id in members:
                seen = visible(as_member(ctx, members[rule.author_id]), TransporterFilter())
                ids = await db.scalars(select(transporters.c.id).where(*seen))
                shorter |= dict.fromkeys(ids, rule.threshold_minutes)
    return usual, shorter


async def _latest(ctx: Context) -> list[TransporterPosition]:
    """Of the vehicles that should be reporting: those with a device on an enabled operator."""
    enabled = select(operators.c.id).filter_by(account_id=ctx.account_id, enabled=True)
    async with ctx.db.read() as db:
        request = PageRequest(operator_ids=list(await db.scalars(enabled)))
    fixes: list[TransporterPosition] = []
    while True:
        page = await ctx.call(telemetry.latest_positions, request, FIELDS)
        fixes += page.items
        if page.next_cursor is None:
            return fixes
        request.cursor = page.next_cursor
