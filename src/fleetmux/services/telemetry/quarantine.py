"""Records that could not become positions. Each is kept, once, with its reason."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from hashlib import blake2b
from typing import Any
from uuid import UUID

from msgspec import json
from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.operation import Record, Scope, query
from fleetmux.core.records import Page, page_of
from fleetmux.services.telemetry.judging import Identity
from fleetmux.services.telemetry.runs import RunsQuery
from fleetmux.services.telemetry.tables import last_runs, quarantine
from fleetmux.tracks.position import Position, Rejected

SPIKE = "spike: too far from the fixes around it"


class QuarantinedRecordVm(Record):
    operator_id: UUID | None
    external_id: str | None
    reason: str
    raw: str
    seen_at: datetime


@query("quarantinedRecords", needs="Quarantine/Read", scope=Scope.IN_HANDLER)
async def list_quarantine(ctx: Context, asked: RunsQuery) -> Page[QuarantinedRecordVm]:
    """The newest first. A search is of the reason and the device's id."""
    its_run = select(last_runs.c.operator_id).where(
        last_runs.c.account_key == quarantine.c.account_key,
        last_runs.c.operator_key == quarantine.c.operator_key,
    )
    rows = select(quarantine).filter_by(account_key=await ctx.account_key())
    if asked.operator_id:
        operator = await ctx.system.call(manager.operator, asked.operator_id)
        rows = rows.filter_by(operator_key=operator.key)
    rows = rows.add_columns(
        its_run.limit(1).scalar_subquery().label("operator_id"),
        quarantine.c.device_id.label("external_id"),
    ).order_by(quarantine.c.seen_at.desc(), *quarantine.primary_key)
    return await page_of(
        ctx, QuarantinedRecordVm, rows, asked, *quarantine.c["reason", "device_id"]
    )


async def set_aside(
    ctx: Context,
    db: AsyncConnection,
    owner: dict[str, int],
    rejected: Iterable[Rejected],
    spikes: Mapping[Identity, Position],
) -> int:
    """How many were new. A spike is kept whole, since it may yet be cleared."""
    rows = [_row(bad, (bad.device_id, bad.raw), None, None) for bad in rejected]
    for identity, fix in spikes.items():
        spike = Rejected(SPIKE, json.encode(fix).decode(), fix.device_id)
        rows.append(_row(spike, identity, *identity))
    if not rows:
        return 0
    keep = ctx.db.upsert(quarantine).values(**owner, seen_at=ctx.now()).on_conflict_do_nothing()
    return len((await db.execute(keep.returning(quarantine.c.digest), rows)).all())


async def release(db: AsyncConnection, identities: Iterable[Identity]) -> None:
    it = delete(quarantine).filter_by(transporter_key=bindparam("key"), at=bindparam("time"))
    await db.execute(it, [{"key": key, "time": at} for key, at in identities])


def _row(bad: Rejected, identity: object, key: int | None, at: int | None) -> dict[str, Any]:
    return {
        "digest": blake2b(repr(identity).encode(), digest_size=16).hexdigest(),
        "device_id": storable(bad.device_id),
        "reason": storable(bad.reason),
        "raw": storable(bad.raw),
        "transporter_key": key,
        "at": at,
    }
