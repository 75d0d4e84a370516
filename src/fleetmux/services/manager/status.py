"""Operators as clients see them, with how each is doing."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import Row, Select, func, select

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import Operator, TransporterFilter
from fleetmux.contracts.telemetry import Activity, Health, OperatorHealth
from fleetmux.core.context import Context
from fleetmux.core.errors import NotFound
from fleetmux.core.operation import Record, Scope, query
from fleetmux.core.records import ListQuery, Long, Page, as_record, row_of, rows_of_page
from fleetmux.services.manager.alert_tables import alerts
from fleetmux.services.manager.operators import links, own_operators
from fleetmux.services.manager.tables import accounts, devices, operators
from fleetmux.services.manager.visibility import sees_device

STALE_AFTER_POLLS = 3
LEAST_STALE_SECONDS = 15
STALE = "Behind: the hub is stopped, or the provider or its quota is slow"


class HealthFigures(Record, kw_only=True):
    """As in `OperatorHealth`."""

    checked_at: datetime | None = None
    backfill_pending: int = 0
    """How many devices the backfill has yet to finish."""
    backfill_percent: int | None = None
    quarantined: int = 0
    fixes_stored: Long = 0
    failed_runs: Long = 0


class OperatorVm(HealthFigures, kw_only=True):
    id: UUID
    name: str
    description: str | None
    contact_name: str | None
    email: str | None
    phone: str | None
    address: str | None
    protocol: str
    protocol_type_id: int
    enabled: bool
    has_credential: bool = False
    poll_seconds: float | None
    """Null for the account's usual interval."""
    sync_interval_minutes: int
    since: datetime | None
    last_device_sync_at: datetime | None
    last_manual_sync_at: datetime | None
    vehicles: int

    health: Health = Health.UNKNOWN
    error_code: str | None = None
    error_message: str | None = None
    lag_seconds: float | None = None
    """How far stored history is behind the provider. Null before the first poll."""
    last_success_at: datetime | None = None
    gaps: int
    """Unresolved alerts of periods whose fixes could not be read."""


@query("operatorStatuses", needs="Operators/Read", scope=Scope.OWN)
async def operator_statuses(ctx: Context, _: None) -> list[OperatorVm]:
    """All of them, unpaged."""
    async with ctx.db.read() as db:
        rows = (await db.execute(_listing(ctx))).all()
    return await _views(ctx, rows)


class AccountOperatorsVm(Record):
    id: UUID
    name: str
    polled: bool
    operators: list[OperatorVm]


@query(
    "operatorStatusesMaster",
    needs="OperatorsMaster/Read",
    scope=Scope.CROSS_ACCOUNT,
    reason="The Owner watches over the whole hub",
)
async def all_operator_statuses(ctx: Context, _: None) -> list[AccountOperatorsVm]:
    async with ctx.db.read() as db:
        named = (await db.execute(select(*accounts.c["id", "name"]).order_by("key"))).all()
    found = []
    for id, name in named:
        inside = ctx.as_service_in(id)
        views = await operator_statuses.handler(inside, None)
        found.append(AccountOperatorsVm(id, name, await _is_polled(inside), views))
    return found


@query("operatorsByUser", needs="Operators/Read", scope=Scope.OWN)
async def list_operators(ctx: Context, asked: ListQuery) -> Page[OperatorVm]:
    rows, total = await rows_of_page(ctx, _listing(ctx), asked, operators.c.name)
    return Page(await _views(ctx, rows), total)


@query("operator", needs="Operators/Read", scope=Scope.IN_HANDLER)
async def operator_view(ctx: Context, id: UUID) -> OperatorVm:
    async with ctx.db.read() as db:
        row = await row_of(db, _listing(ctx).where(operators.c.id == id), "operator")
    return (await _views(ctx, [row]))[0]


@query("operatorByTransporter", needs="Operators/Read", scope=Scope.IN_HANDLER)
async def operator_of_transporter(ctx: Context, id: UUID) -> OperatorVm:
    """That of the device which stands for the transporter."""
    if found := (await ctx.call(manager.transporter_sources, TransporterFilter(id))).sources:
        return await operator_view.handler(ctx, found[0].operator_id)
    raise NotFound("The transporter has no device")


async def _is_polled(ctx: Context) -> bool:
    account = await ctx.runtime.account(ctx.account_id)
    return manager.INTEGRATION in account.features and not account.suspended


def _listing(ctx: Context) -> Select[Any]:
    vehicles = select(func.count()).where(
        devices.c.operator_id == operators.c.id, ~devices.c.removed, sees_device(ctx, devices.c.id)
    )
    gaps = select(func.count()).where(
        alerts.c.resource_id == operators.c.id,
        alerts.c.event_type == manager.HISTORY_GAP,
        alerts.c.resolved_at.is_(None),
    )
    counted = own_operators(ctx).add_columns(vehicles.label("vehicles"), gaps.label("gaps"))
    return counted.order_by(operators.c.key)


async def _views(ctx: Context, rows: Sequence[Row[Any]]) -> list[OperatorVm]:
    async with ctx.db.read() as db:
        linked = await links(ctx, db, rows)
    healths = {h.operator_id: h for h in await ctx.system.call(telemetry.operator_healths, None)}
    polled = await _is_polled(ctx)
    views = [as_record(row, OperatorVm) for row in rows]
    for view, operator in zip(views, linked, strict=True):
        view.has_credential = operator.has_credential
        health = healths.get(view.id) or OperatorHealth(view.id)
        for name in HealthFigures.__struct_fields__:
            setattr(view, name, getattr(health, name))
        view.health, view.last_success_at = health.status, health.last_successful_sync_at
        if operator.enabled:
            _judge(ctx, view, health, operator if polled and operator.has_credential else None)
        else:
            view.health = Health.DISABLED
    return views


def _judge(ctx: Context, view: OperatorVm, health: OperatorHealth, polled: Operator | None) -> None:
    """Offline while its polls fail; degraded while anything else does, or while it lags."""
    problems = health.problems if polled or health.status is not Health.HEALTHY else []
    if problems:
        cause = next((p for p in problems if p.activity is Activity.POSITION_SYNC), problems[0])
        view.error_code, view.error_message = cause.error_code, cause.error_message
        polls_work = polled and health.complete_through and cause.activity != Activity.POSITION_SYNC
        view.health = Health.DEGRADED if polls_work else cause.health
    if polled and health.complete_through:
        view.lag_seconds = round((ctx.now() - health.complete_through).total_seconds(), 1)
        limit = max(STALE_AFTER_POLLS * polled.poll_seconds, LEAST_STALE_SECONDS)
        if adapter := ctx.runtime.providers.get(polled.protocol):
            limit += adapter.history_pause.total_seconds()
        if view.lag_seconds > limit and not problems:
            view.health, view.error_code = Health.DEGRADED, "STALE"
            view.error_message = STALE
