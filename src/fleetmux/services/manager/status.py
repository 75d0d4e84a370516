"""How each of an account's operators is doing."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import func, select

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import Health, OperatorHealth
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, query
from fleetmux.services.manager.tables import devices, operators

STALE_AFTER_POLLS = 3
STALE_GRACE_SECONDS = 10


class OperatorStatus(Record):
    id: UUID
    name: str
    protocol: str
    health: Health
    error_code: str | None
    error_message: str | None
    vehicles: int
    lag_seconds: float | None
    """How far stored history is behind the provider. Null before the first poll."""
    checked_at: datetime | None
    backfill_pending: int
    """How many devices the backfill has yet to finish."""
    quarantined: int


@query("operatorStatuses", needs="Operators/Read", scope=Scope.OWN)
async def operator_statuses(ctx: Context, _: None) -> list[OperatorStatus]:
    vehicles = select(func.count()).where(
        devices.c.operator_id == operators.c.id, ~devices.c.removed
    )
    listing = select(
        *operators.c["id", "key", "name", "protocol", "poll_seconds"],
        vehicles.scalar_subquery().label("vehicles"),
    )
    async with ctx.db.read() as db:
        rows = await db.execute(
            listing.where(operators.c.account_id == ctx.account_id).order_by(operators.c.key)
        )
    healths = await ctx.system.call(telemetry.operator_healths, None)
    by_key = {health.operator_key: health for health in healths}
    statuses = []
    for row in rows:
        health = by_key.get(row.key, OperatorHealth(row.key))
        through = health.complete_through
        lag = round((ctx.now() - through).total_seconds(), 1) if through else None
        stale = lag and lag > STALE_AFTER_POLLS * row.poll_seconds + STALE_GRACE_SECONDS
        # A hanging provider, or a stopped hub, reports no failure: only the lag shows it.
        if stale and health.status is Health.HEALTHY:
            health.status, health.error_code = Health.DEGRADED, "STALE"
            health.error_message = (
                "Behind: the hub is stopped, or the provider or its quota is slow"
            )
        statuses.append(
            OperatorStatus(
                row.id,
                row.name,
                row.protocol,
                health.status,
                health.error_code,
                health.error_message,
                row.vehicles,
                lag,
                health.checked_at,
                health.backfill_pending,
                health.quarantined,
            )
        )
    return statuses
