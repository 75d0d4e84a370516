"""Which worker polls which operator. Each takes an even share, and keeps it while it lives."""

from datetime import timedelta
from math import ceil
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.manager import INTEGRATION, Claim, Leases
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.manager.accounts import AccountStatus
from fleetmux.services.manager.features import features_on
from fleetmux.services.manager.operators import LINKED, links
from fleetmux.services.manager.tables import accounts, features, operators, workers

LEASE = timedelta(seconds=15)


def _is_polled(ctx: Context) -> ColumnElement[bool]:
    integrated = features_on(ctx).filter_by(feature_key=INTEGRATION)
    integrated = integrated.join(accounts).filter_by(status=AccountStatus.ACTIVE)
    of_account = operators.c.account_id.in_(integrated.with_only_columns(features.c.account_id))
    return of_account & operators.c.enabled & operators.c.credential.is_not(None)


def _unlocked(rows: Select[Any]) -> Select[Any]:
    return rows.with_for_update(skip_locked=True, key_share=True).correlate(None)


@implements(manager.claim_operators)
async def claim_operators(ctx: Context, claim: Claim) -> Leases:
    is_polled, is_held = _is_polled(ctx), operators.c.worker_id == claim.worker_id
    async with ctx.db.write() as db:
        if claim.leaving:
            await db.execute(delete(workers).filter_by(id=claim.worker_id))
            return Leases([], {}, None)
        alive = await _check_in(ctx, db, claim)
        # An operator is free only once its worker has stopped it, and so no longer names it.
        held = set((await db.scalars(select(operators.c.id).where(is_held))).all())
        if stopped := held - set(claim.running):
            these = update(operators).where(is_held, operators.c.id.in_(stopped))
            await db.execute(these.values(worker_id=None))
        count = select(func.count(), func.count().filter(is_held)).where(is_polled)
        total, own = (await db.execute(count.select_from(operators))).one()
        share = ceil(total / alive)
        if own < share:
            free = select(operators.c.id).where(is_polled, operators.c.worker_id.is_(None))
            ids = list(await db.scalars(_unlocked(free.order_by("key").limit(share - own))))
            take = update(operators).where(operators.c.id.in_(ids))
            await db.execute(take.values(worker_id=claim.worker_id, epoch=operators.c.epoch + 1))
        mine = select(*LINKED, operators.c.epoch).where(is_polled, is_held)
        rows = (await db.execute(mine.order_by("key").limit(share))).all()
        seconds = None if ctx.db.is_sqlite else LEASE.total_seconds()
        return Leases(await links(ctx, db, rows), {row.id: row.epoch for row in rows}, seconds)


async def _check_in(ctx: Context, db: AsyncConnection, claim: Claim) -> int:
    """Note that this worker lives, forget those that do not, and count the rest."""
    until = {"alive_until": ctx.now() + LEASE}
    here = ctx.db.upsert(workers).values(id=claim.worker_id, **until)
    await db.execute(here.on_conflict_do_update(workers.primary_key, set_=until))
    dead = select(workers.c.id).where(workers.c.id != claim.worker_id)
    if not ctx.db.is_sqlite:  # which has one hub: any other worker was of an earlier run
        dead = dead.where(workers.c.alive_until < ctx.now())
    await db.execute(delete(workers).where(workers.c.id.in_(_unlocked(dead))))
    return await db.scalar(select(func.count()).select_from(workers)) or 1


@implements(manager.lacks_worker)
async def lacks_worker(ctx: Context, _: None) -> bool:
    has_work, alive = exists().where(_is_polled(ctx)), workers.c.alive_until > ctx.now()
    async with ctx.db.read() as db:
        return bool(await db.scalar(select(has_work & ~exists().where(alive))))
