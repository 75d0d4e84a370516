"""Sign-in links, browser sessions and API keys: random, shown once, and stored as digests."""

import hashlib
import secrets
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from sqlalchemy import ColumnElement, bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import security
from fleetmux.contracts.chores import every
from fleetmux.contracts.security import Bearer, Identity, NewToken, TokenKind
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import Forbidden, Unauthorized
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.keys import is_signed
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import ListQuery, Name, Page, page_of, row_of
from fleetmux.services.security.tables import tokens, users

LIFETIMES = {TokenKind.SIGN_IN_LINK: timedelta(days=1), TokenKind.SESSION: timedelta(days=14)}


def new_secret() -> str:
    return f"fmx_{secrets.token_urlsafe(32)}"


def digest(secret: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _bearer(ctx: Context, token: str) -> dict[str, object]:
    """The parameters of `_is_bearer`."""
    if is_signed(token):  # an OAuth access token; those of the hub's own services have no row
        sign_in = ctx.runtime.keys.verify(token, ctx.now()).get("sid")
        return {"sign_in": sign_in and UUID(sign_in), "presented": None}
    return {"sign_in": None, "presented": digest(token)}


def _is_bearer(sign_in: object = None, presented: object = None) -> ColumnElement[bool]:
    by_digest = tokens.c.digest == bindparam("presented", presented)
    is_of_kind = (tokens.c.kind == TokenKind.SESSION) | (tokens.c.kind == TokenKind.API_KEY)
    return (tokens.c.id == bindparam("sign_in", sign_in)) | (by_digest & is_of_kind)


def row_of_bearer(ctx: Context, token: str) -> ColumnElement[bool]:
    return _is_bearer(**_bearer(ctx, token))


# Every request runs this, and building it takes longer than running it.
HOLDER = (
    select(*tokens.c["user_id", "client_id", "account_id"], users.c.role)
    .outerjoin_from(tokens, users)
    .where(_is_bearer(), users.c.active.is_not(False))
    .where(tokens.c.expires_at.is_(None) | (tokens.c.expires_at > bindparam("now")))
)


@implements(security.authenticate)
async def authenticate(ctx: Context, bearer: Bearer) -> Identity:
    """Read afresh each time, so that revoking a token or changing a role acts at once."""
    given = _bearer(ctx, bearer.token) | {"now": ctx.now()}
    async with ctx.db.read() as db:
        if row := (await db.execute(HOLDER, given)).first():
            role = row.role and Role(row.role)
            return Identity(str(row.user_id or row.client_id), row.account_id, role)
    raise Unauthorized("The token is not valid")


async def issue(
    ctx: Context,
    db: AsyncConnection,
    user_id: UUID,
    account_id: UUID,
    kind: TokenKind,
    name: str | None = None,
) -> tuple[UUID, str]:
    id, token, now = uuid4(), new_secret(), ctx.now()
    row = {"id": id, "digest": digest(token), "kind": kind, "name": name, "created_at": now}
    expires_at = now + LIFETIMES[kind] if kind in LIFETIMES else None
    await db.execute(
        insert(tokens).values(**row, account_id=account_id, user_id=user_id, expires_at=expires_at)
    )
    return id, token


@implements(security.issue_token)
async def issue_token(ctx: Context, wanted: NewToken) -> Bearer:
    user = select(users.c.id).filter_by(id=wanted.user_id, account_id=ctx.account_id)
    async with ctx.db.write() as db:
        await row_of(db, user, "user")
        _, token = await issue(ctx, db, wanted.user_id, ctx.account_id, wanted.kind, "Command line")
    return Bearer(token)


@implements(security.redeem_sign_in_link)
async def redeem_sign_in_link(ctx: Context, link: Bearer) -> Bearer:
    spend = (
        delete(tokens)
        .filter_by(digest=digest(link.token), kind=TokenKind.SIGN_IN_LINK)
        .where(tokens.c.expires_at > ctx.now())
        .returning(tokens.c.user_id, tokens.c.account_id)
    )
    async with ctx.db.write() as db:
        if row := (await db.execute(spend)).first():
            return Bearer((await issue(ctx, db, row.user_id, row.account_id, TokenKind.SESSION))[1])
    raise Unauthorized("This sign-in link has been used or has expired")


@implements(security.end_session)
async def end_session(ctx: Context, session: Bearer) -> bool:
    """Signing out ends no API key: only `revokeApiKey` does."""
    end = delete(tokens).where(
        row_of_bearer(ctx, session.token), tokens.c.kind != TokenKind.API_KEY
    )
    async with ctx.db.write() as db:
        return (await db.execute(end)).rowcount > 0


@every(3600)
async def drop_expired_tokens(ctx: Context) -> None:
    await delete_in_steps(ctx, tokens, tokens.c.expires_at <= ctx.now())


class NewApiKey(Record):
    name: Name


class ApiKeyVm(Record):
    id: UUID
    name: str
    created_at: datetime


class IssuedApiKey(Record):
    id: UUID
    key: str


@mutation("createApiKey", needs="Profile/Edit", scope=Scope.OWN)
async def create_api_key(ctx: Context, wanted: NewApiKey) -> IssuedApiKey:
    """A bearer token with the caller's rights, good until it is revoked. It is shown once."""
    if is_signed(ctx.caller.token or ""):  # the key would outlast the app's sign-in
        raise Forbidden("An OAuth app cannot make API keys")
    async with ctx.db.write() as db:
        user_id, kind = ctx.caller.user_id, TokenKind.API_KEY
        return IssuedApiKey(*await issue(ctx, db, user_id, ctx.account_id, kind, wanted.name))


@query("apiKeys", needs="Profile/Read", scope=Scope.OWN)
async def api_keys(ctx: Context, asked: ListQuery) -> Page[ApiKeyVm]:
    mine = select(tokens).filter_by(user_id=ctx.caller.user_id, kind=TokenKind.API_KEY)
    return await page_of(ctx, ApiKeyVm, mine.order_by("created_at", "id"), asked, tokens.c.name)


@mutation("revokeApiKey", needs="Profile/Edit", scope=Scope.IN_HANDLER)
async def revoke_api_key(ctx: Context, id: UUID) -> UUID:
    mine = delete(tokens).filter_by(id=id, user_id=ctx.caller.user_id, kind=TokenKind.API_KEY)
    async with ctx.db.write() as db:
        await row_of(db, mine.returning(tokens.c.id), "API key")
    return id
