"""Links that show one thing to whoever holds them. Only a token's SHA-256 is kept."""

import secrets
from datetime import timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID, uuid4

from msgspec.structs import asdict
from sqlalchemy import Select, func, insert, select, update

from fleetmux.contracts import paperwork
from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AuditEvent
from fleetmux.contracts.paperwork import (
    PUBLIC_LINKS,
    IssuedLink,
    LinkToken,
    LinkVisit,
    NewLink,
    PublicLinkGrantVm,
    Resource,
)
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid, LinkExpired, NotFound
from fleetmux.core.housekeeping import delete_in_steps
from fleetmux.core.operation import Scope, implements, query
from fleetmux.core.records import ListQuery, Page, all_of, one_of, page_of
from fleetmux.services.manager.accounts import account_state, require_room
from fleetmux.services.manager.audit import append_audit
from fleetmux.services.manager.paperwork_tables import public_links as links
from fleetmux.services.manager.resources import RESOURCES, name_of

LONGEST = timedelta(days=366)
KEPT = timedelta(days=90)
MOST_LINKS = 200_000
LINK = "link"


@query("publicLinkGrants", needs="PublicLinks/Read", scope=Scope.OWN)
async def list_links(ctx: Context, asked: ListQuery) -> Page[PublicLinkGrantVm]:
    """The newest first."""
    searched = links.c["resource_type", "purpose"]
    return await page_of(ctx, PublicLinkGrantVm, _own(ctx), asked, *searched)


@implements(paperwork.links_to)
async def links_to(ctx: Context, resource: Resource) -> list[PublicLinkGrantVm]:
    async with ctx.db.read() as db:
        return await all_of(db, PublicLinkGrantVm, _own(ctx).filter_by(**asdict(resource)))


@implements(paperwork.create_link)
async def create_link(ctx: Context, new: NewLink) -> IssuedLink:
    """The token is shown once."""
    if not ctx.now() < new.expires_at <= ctx.now() + LONGEST:
        raise Invalid.field("expiresAt", f"must be in the next {LONGEST.days} days")
    token = secrets.token_urlsafe(32)
    add = insert(links).values(id=uuid4(), account_id=ctx.account_id, created_at=ctx.now())
    add = add.values(**asdict(new), digest=_digest(token))
    async with ctx.db.write() as db:
        await require_room(ctx, db, links, MOST_LINKS, "public links")
        # Another service's resource is for that service to look up, in the link's account.
        if (kind := new.resource_type.upper()) in RESOURCES:
            await name_of(ctx, db, kind, new.resource_id)
        made = await one_of(db, PublicLinkGrantVm, add.returning(links), LINK)
    return IssuedLink(**asdict(made), token=token)


@implements(paperwork.revoke_link)
async def revoke_link(ctx: Context, id: UUID) -> PublicLinkGrantVm:
    it = update(links).filter_by(id=id, account_id=ctx.account_id)
    it = it.values(revoked_at=func.coalesce(links.c.revoked_at, ctx.now()))
    async with ctx.db.write() as db:
        return await one_of(db, PublicLinkGrantVm, it.returning(links), LINK)


@implements(paperwork.open_link)
async def open_link(ctx: Context, given: LinkToken) -> PublicLinkGrantVm:
    return await _visit(ctx, given.token, None, resource_type=given.resource_type)


@implements(paperwork.resolve_link)
async def resolve_link(ctx: Context, visit: LinkVisit) -> PublicLinkGrantVm:
    return await _visit(ctx, **asdict(visit))


@every(86_400)
async def drop_old_links(ctx: Context) -> None:
    await delete_in_steps(ctx, links, links.c.expires_at < ctx.now() - KEPT)


async def _visit(ctx: Context, token: str, scope: str | None, **claims: Any) -> PublicLinkGrantVm:
    it = select(links).filter_by(digest=_digest(token), revoked_at=None, **claims)
    async with ctx.db.read() as db:
        link = await one_of(db, PublicLinkGrantVm, it, LINK)
    ctx = ctx.as_service_in(link.account_id)
    account = await account_state(ctx, None)
    if (
        account.suspended
        or PUBLIC_LINKS not in account.features
        or scope not in (None, *link.scopes)
    ):
        raise NotFound(f"No such {LINK}")
    if link.expires_at <= ctx.now():
        raise LinkExpired("The link has expired")
    count = update(links).filter_by(id=link.id, revoked_at=None)
    count = count.values(access_count=links.c.access_count + 1).returning(links)
    visit = AuditEvent(
        actor_type="PublicLink",
        actor_id=str(link.id),
        action=paperwork.open_link.name,
        resource_type=link.resource_type,
        resource_id=str(link.resource_id),
    )
    async with ctx.db.write() as db:
        await append_audit(ctx, db, visit)
        return await one_of(db, PublicLinkGrantVm, count, LINK)


def _own(ctx: Context) -> Select[Any]:
    own = select(links).filter_by(account_id=ctx.account_id)
    return own.order_by(links.c.created_at.desc(), links.c.id)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
