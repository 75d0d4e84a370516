from uuid import UUID

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.manager import FEATURES, AccountContext, NewAccount
from fleetmux.core.context import Context
from fleetmux.core.errors import NotFound
from fleetmux.core.operation import implements
from fleetmux.services.manager.tables import accounts, features


@implements(manager.create_account)
async def create_account(ctx: Context, account: NewAccount) -> UUID:
    create = (
        ctx.db.upsert(accounts)
        .values(id=account.id, name=account.name, suspended=False)
        .on_conflict_do_nothing()
        .returning(accounts.c.id)
    )
    async with ctx.db.write() as db:
        if await db.scalar(create):
            rows = [{"account_id": account.id, "feature": name} for name in FEATURES]
            await db.execute(insert(features), rows)
    return account.id


@implements(manager.account_context)
async def account_context(ctx: Context, _: None) -> AccountContext:
    async with ctx.db.read() as db:
        account = (
            await db.execute(select(accounts).where(accounts.c.id == ctx.account_id))
        ).first()
        if account is None:
            raise NotFound("No such account")
        enabled = await db.scalars(
            select(features.c.feature).where(features.c.account_id == ctx.account_id)
        )
        return AccountContext(account.key, account.suspended, sorted(enabled))


async def lock_account(db: AsyncConnection, account_id: UUID) -> None:
    """Make changes that read before they write take turns within the account."""
    await db.execute(
        select(accounts.c.id).where(accounts.c.id == account_id).with_for_update(key_share=True)
    )
