"""The first run."""

from uuid import uuid4

from sqlalchemy import exists, select

from fleetmux.contracts import manager, security
from fleetmux.contracts.security import Installation, TokenKind, User
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.security.permissions import ADMINISTRATOR
from fleetmux.services.security.tables import tokens, users

FIRST_USER = "admin"


@implements(security.install)
async def install(ctx: Context, _: None) -> Installation:
    """Make the administrator and their account. Each step is safe to repeat, or to race."""
    async with ctx.db.write() as db:
        await db.execute(
            ctx.db.upsert(users)
            .values(id=uuid4(), account_id=uuid4(), username=FIRST_USER, role=ADMINISTRATOR)
            .on_conflict_do_nothing()
        )
        has_session = exists().where(
            tokens.c.user_id == users.c.id,
            tokens.c.kind == TokenKind.SESSION,
            tokens.c.expires_at > ctx.now(),
        )
        first = select(users.c.id, users.c.account_id, has_session)
        user_id, account_id, signed_in = (
            await db.execute(first.where(users.c.username == FIRST_USER))
        ).one()
    await ctx.system.call(manager.create_account, manager.NewAccount(account_id, "My fleet"))
    return Installation(User(user_id, account_id), signed_in)
