"""The first run."""

from uuid import uuid4

from sqlalchemy import exists, select

from fleetmux.contracts import manager, security
from fleetmux.contracts.security import Identity, Installation, TokenKind
from fleetmux.core.context import Context, Role
from fleetmux.core.operation import implements
from fleetmux.services.security.tables import tokens, users

FIRST_USER = {"username": "admin", "role": Role.OWNER, "is_owner": True}


@implements(security.install)
async def install(ctx: Context, _: None) -> Installation:
    """Make the Owner and their account. Each step is safe to repeat, or to race."""
    add = ctx.db.upsert(users).values(id=uuid4(), account_id=uuid4(), **FIRST_USER)
    has_session = exists().where(
        tokens.c.user_id == users.c.id,
        tokens.c.kind == TokenKind.SESSION,
        tokens.c.expires_at > ctx.now(),
    )
    owner = select(users.c.id, users.c.account_id, has_session | users.c.password_hash.is_not(None))
    async with ctx.db.write() as db:
        await db.execute(add.on_conflict_do_nothing())
        user_id, account_id, can_sign_in = (await db.execute(owner.where(users.c.is_owner))).one()
    await ctx.system.call(manager.ensure_account, manager.FirstAccount(account_id, "My fleet"))
    return Installation(Identity(str(user_id), account_id, Role.OWNER), can_sign_in)
