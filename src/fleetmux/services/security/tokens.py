"""Sign-in links, browser sessions and API keys: random, shown once, and stored as digests."""

import hashlib
import secrets
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, insert, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import security
from fleetmux.contracts.security import Bearer, NewToken, TokenKind, User
from fleetmux.core.context import Context
from fleetmux.core.errors import NotFound, Unauthorized
from fleetmux.core.operation import implements
from fleetmux.services.security.tables import tokens, users

LIFETIMES = {TokenKind.SIGN_IN_LINK: timedelta(days=1), TokenKind.SESSION: timedelta(days=14)}


@implements(security.authenticate)
async def authenticate(ctx: Context, bearer: Bearer) -> User:
    holder = select(tokens.c.user_id, tokens.c.account_id).where(
        tokens.c.digest == _digest(bearer.token),
        tokens.c.kind != TokenKind.SIGN_IN_LINK,
        or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > ctx.now()),
    )
    async with ctx.db.read() as db:
        if row := (await db.execute(holder)).first():
            return User(*row)
    raise Unauthorized("The token is not valid")


@implements(security.issue_token)
async def issue_token(ctx: Context, wanted: NewToken) -> Bearer:
    user = select(users.c.id).where(
        users.c.id == wanted.user_id, users.c.account_id == ctx.account_id
    )
    async with ctx.db.write() as db:
        if not await db.scalar(user):
            raise NotFound("No such user")
        return await _issue(ctx, db, wanted.user_id, ctx.account_id, wanted.kind)


@implements(security.redeem_sign_in_link)
async def redeem_sign_in_link(ctx: Context, link: Bearer) -> Bearer:
    spend = delete(tokens).where(
        tokens.c.digest == _digest(link.token),
        tokens.c.kind == TokenKind.SIGN_IN_LINK,
        tokens.c.expires_at > ctx.now(),
    )
    async with ctx.db.write() as db:
        if row := (
            await db.execute(spend.returning(tokens.c.user_id, tokens.c.account_id))
        ).first():
            return await _issue(ctx, db, row.user_id, row.account_id, TokenKind.SESSION)
    raise Unauthorized("This sign-in link has been used or has expired")


@implements(security.end_session)
async def end_session(ctx: Context, session: Bearer) -> bool:
    end = delete(tokens).where(
        tokens.c.digest == _digest(session.token),
        tokens.c.kind == TokenKind.SESSION,
        tokens.c.account_id == ctx.account_id,
    )
    async with ctx.db.write() as db:
        return (await db.execute(end)).rowcount > 0


async def _issue(
    ctx: Context, db: AsyncConnection, user_id: UUID, account_id: UUID, kind: TokenKind
) -> Bearer:
    token, now = f"fmx_{secrets.token_urlsafe(32)}", ctx.now()
    await db.execute(delete(tokens).where(tokens.c.expires_at <= now))
    await db.execute(
        insert(tokens).values(
            digest=_digest(token),
            account_id=account_id,
            user_id=user_id,
            kind=kind,
            created_at=now,
            expires_at=now + LIFETIMES[kind] if kind in LIFETIMES else None,
        )
    )
    return Bearer(token)


def _digest(token: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
