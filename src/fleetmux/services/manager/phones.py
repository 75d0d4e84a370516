"""The secret URL that an operator's phones report to. Only the secret's SHA-256 is kept."""

import secrets
from hashlib import sha256
from uuid import UUID

from sqlalchemy import select

from fleetmux.contracts import manager
from fleetmux.contracts.manager import PHONE_PATH, Operator, PhoneSecret
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict
from fleetmux.core.operation import Record, Scope, implements, mutation
from fleetmux.core.records import Name, row_of
from fleetmux.providers.osmand import TEMPLATES, OsmAnd
from fleetmux.providers.registry import provider_for
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.operators import (
    CreateOperator,
    add_operator,
    free_name,
    links,
    note_change,
    own_operator,
    own_operators,
)
from fleetmux.services.manager.tables import operators


class IssuePhoneUrl(Record):
    name: Name | None = None


class PhoneAppVm(Record):
    app: str
    path: str
    """What to enter in the app, after the hub's address. NAME stands for the phone's name."""


class PhoneUrlVm(Record):
    operator_id: UUID
    name: str
    apps: list[PhoneAppVm]


@mutation("issuePhoneUrl", needs="Operators/Write", scope=Scope.OWN)
async def issue_phone_url(ctx: Context, wanted: IssuePhoneUrl) -> PhoneUrlVm:
    """Add an operator for phones; or, given the name of one, replace its URL. It is shown once."""
    await ctx.require("Credentials/Write")
    declared = provider_for(OsmAnd.declaration.name, ctx.runtime.providers).declaration
    secret = secrets.token_hex(16)  # some people will type it on a phone
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        name = wanted.name or await free_name(ctx, db, declared.display_name)
        row = (await db.execute(own_operators(ctx).filter_by(name=name))).first()
        if row and row.protocol != declared.name:
            raise Conflict(f"The name {name!r} is taken by a connection to another provider")
        id = row.id if row else await add_operator(ctx, db, CreateOperator(declared.id, name=name))
        await note_change(ctx, db, [id], phone_digest=_digest(secret))
    apps = [PhoneAppVm(app, PHONE_PATH + secret + query) for app, query in TEMPLATES.items()]
    return PhoneUrlVm(id, name, apps)


@mutation("revokePhoneUrl", needs="Credentials/Delete", scope=Scope.IN_HANDLER)
async def revoke_phone_url(ctx: Context, id: UUID) -> UUID:
    """Of the operator with this id. Its phones and their history stay."""
    async with ctx.db.write() as db:
        await own_operator(ctx, db, id)
        await note_change(ctx, db, [id], phone_digest=None)
    return id


@implements(manager.phone_operator)
async def phone_operator(ctx: Context, given: PhoneSecret) -> Operator:
    it = select(operators).filter_by(phone_digest=_digest(given.secret))
    async with ctx.db.read() as db:
        row = await row_of(db, it, "URL: it is mistyped, or has been replaced or revoked")
        return (await links(ctx.as_service_in(row.account_id), db, [row]))[0]


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
