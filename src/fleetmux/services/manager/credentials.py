"""Operators' credentials, which are encrypted at rest."""

from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from msgspec import json
from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection
from yarl import URL

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Credential, NewSession, Operator, ProviderSession
from fleetmux.core.addresses import REFUSAL
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Forbidden, Invalid, NotFound, SetupError
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import AwareTime, Name
from fleetmux.providers.declaration import TUNING, Declaration
from fleetmux.providers.errors import BadConfiguration
from fleetmux.providers.registry import provider_for
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.alert_tables import rules
from fleetmux.services.manager.operators import (
    CreateOperator,
    PollSeconds,
    add_operator,
    free_name,
    links,
    note_change,
    own_operator,
    own_operators,
    require_past,
)
from fleetmux.services.manager.stepping import for_each
from fleetmux.services.manager.tables import accounts, operators, webhooks

Fields = dict[str, str]
LONGEST_FIELD = 4096
SEALED = webhooks.c.secret, rules.c.secrets
"""What else is encrypted."""


class SetCredential(Record):
    operator_id: UUID
    fields: Fields


class Connection(Record):
    protocol: str
    credentials: Fields
    name: Name | None = None
    poll_seconds: PollSeconds | None = None
    since: AwareTime | None = None


class CredentialMetadataVm(Record):
    url: str
    masked_username: str | None
    fields_set: list[str]
    has_password: bool
    has_token: bool
    token_expiration: datetime | None
    """Of the token that the hub got by signing in, where the provider's are long-lived."""
    expires_at: datetime | None
    """As given to `setCredentialExpiry`."""
    credential_version: int
    updated_at: datetime
    updated_by: str


@mutation("setCredential", needs="Credentials/Write", scope=Scope.IN_HANDLER)
async def set_credential(ctx: Context, given: SetCredential) -> UUID:
    """Fields that are left out stay, and "" removes one. A new address needs the secrets again."""
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        row = await own_operator(ctx, db, given.operator_id)
        kept = _kept(ctx, row)
        fields = _validated(ctx, row.protocol, kept | given.fields)
        declared = _declaration(ctx, row.protocol)
        if declared.addresses(fields) != declared.addresses(kept):
            secrets = {each.name for each in declared.fields if each.secret}
            public = {name: value for name, value in kept.items() if name not in secrets}
            fields = _validated(ctx, row.protocol, public | given.fields)
        await _store(ctx, db, row, fields)
    return given.operator_id


@mutation("deleteCredential", needs="Credentials/Delete", scope=Scope.IN_HANDLER)
async def delete_credential(ctx: Context, id: UUID) -> UUID:
    """Of the operator with this id."""
    blank = dict.fromkeys(("url", "credential", "credential_expires_at", "fingerprint", "session"))
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await _replace(ctx, db, await own_operator(ctx, db, id), **blank, url_trusted=False)
    return id


@mutation("connectOperator", needs="Operators/Write", scope=Scope.OWN)
async def connect_operator(ctx: Context, wanted: Connection) -> Operator:
    """Add an operator with its credential; or, given the name of one at that URL, renew that."""
    await ctx.require("Credentials/Write")
    require_past(ctx, "since", wanted.since)
    declared = _declaration(ctx, wanted.protocol)
    fields = _validated(ctx, declared.name, wanted.credentials)
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        name = wanted.name or await free_name(ctx, db, declared.display_name)
        if (row := (await db.execute(own_operators(ctx).filter_by(name=name))).first()) is None:
            id = await add_operator(ctx, db, CreateOperator(declared.id, name=name))
            row = await own_operator(ctx, db, id)
        elif row.protocol != declared.name or row.url not in (None, fields["url"]):
            raise Conflict(f"The name {name!r} is taken by a connection to another server")
        await _store(ctx, db, row, fields)
        pace = {"poll_seconds": wanted.poll_seconds or row.poll_seconds}
        await note_change(ctx, db, [row.id], **pace, since=wanted.since or row.since)
        return (await links(ctx, db, [await own_operator(ctx, db, row.id)]))[0]


@query("operatorCredentialMetadata", needs="Operators/Edit", scope=Scope.IN_HANDLER)
async def credential_metadata(ctx: Context, id: UUID) -> CredentialMetadataVm:
    """What can be said of an operator's credential without giving a secret away."""
    async with ctx.db.read() as db:
        row = await own_operator(ctx, db, id)
    fields, session = _fields(ctx, row), _session(ctx, row)
    return CredentialMetadataVm(
        row.url,
        f"{fields['username'][0]}***" if "username" in fields else None,
        sorted(fields),
        "password" in fields,
        "token" in fields,
        session.expires_at if session else None,
        row.credential_expires_at,
        row.credential_version,
        row.credential_updated_at,
        row.credential_updated_by,
    )


@implements(manager.credential)
async def credential(ctx: Context, operator_id: UUID) -> Credential:
    """An operator's decrypted secrets. A user's reading of them is audited."""
    async with ctx.db.read() as db:
        row = await own_operator(ctx, db, operator_id)
    return Credential(_fields(ctx, row), row.url_trusted, _session(ctx, row))


@implements(manager.save_session)
async def save_session(ctx: Context, new: NewSession) -> bool:
    save = update(operators).filter_by(
        id=new.operator_id, account_id=ctx.account_id, credential_version=new.credential_version
    )
    async with ctx.db.write() as db:
        sealed = ctx.runtime.keys.encrypt(json.encode(new.session))
        return (await db.execute(save.values(session=sealed))).rowcount > 0


@mutation(
    "resealCredentials",
    needs="CredentialsMaster/Edit",
    scope=Scope.CROSS_ACCOUNT,
    reason="One key seals every account's credentials",
)
async def reseal_credentials(ctx: Context, _: None) -> int:
    """For `fleetmux rotate-key` alone: encrypts each stored secret anew, all or none."""
    if not ctx.caller.at_console:
        raise Forbidden("Run `fleetmux rotate-key` on the hub's machine")
    async with ctx.db.write() as db:
        await db.execute(select(accounts.c.id).with_for_update(key_share=True))
        rows = (await db.execute(select(operators).where(operators.c.url.is_not(None)))).all()
        each = update(operators).filter_by(id=bindparam("of"))
        await for_each(db, each, (_resealed(ctx, row) | {"of": row.id} for row in rows))
        for column in SEALED:
            keys, id = ctx.runtime.keys, column.table.c.id
            held = await db.execute(select(id, column).where(column.is_not(None)))
            anew = ({"of": of, column.name: keys.encrypt(keys.decrypt(it))} for of, it in held)
            await for_each(db, update(column.table).where(id == bindparam("of")), anew)
    return len(rows)


def _declaration(ctx: Context, protocol: str) -> Declaration:
    declared = provider_for(protocol, ctx.runtime.providers).declaration
    if declared.receives:
        raise Invalid(f"{declared.protocol} takes no credential: call issuePhoneUrl")
    return declared


def _validated(ctx: Context, protocol: str, given: Fields) -> Fields:
    if any(len(value) > LONGEST_FIELD for value in given.values()):
        raise Invalid.field("fields", f"may each have at most {LONGEST_FIELD} characters")
    try:
        return _declaration(ctx, protocol).validated(given)
    except BadConfiguration as error:
        raise Invalid(str(error), errors={"fields": [str(error)]}) from None


async def _store(ctx: Context, db: AsyncConnection, row: Any, fields: Fields) -> None:
    url, sealed = fields["url"], _sealed(ctx, row, fields)
    addresses = _declaration(ctx, row.protocol).addresses
    before = {"url": row.url} | _kept(ctx, row)
    trusted = ctx.caller.at_console or (row.url_trusted and addresses(fields) == addresses(before))
    for name, address in addresses(fields).items():
        if not (trusted or ctx.runtime.guard.may_allow(URL(address).host or "")):
            raise Invalid.field(name, REFUSAL)
    # A second copy would store every vehicle and fix twice.
    others = own_operators(ctx).where(operators.c.id != row.id)
    if twin := (await db.execute(others.filter_by(fingerprint=sealed["fingerprint"]))).first():
        raise Conflict(f"These credentials are already connected, as {twin.name!r}")
    if sealed["fingerprint"] != row.fingerprint:
        sealed["credential_expires_at"] = None
    await _replace(ctx, db, row, **sealed, url=url, url_trusted=trusted, session=None)


async def _replace(ctx: Context, db: AsyncConnection, row: Any, **values: Any) -> None:
    by = {"credential_updated_at": ctx.now(), "credential_updated_by": ctx.caller.id}
    await note_change(
        ctx, db, [row.id], credential_version=row.credential_version + 1, **by, **values
    )


def _sealed(ctx: Context, row: Any, fields: Fields) -> dict[str, Any]:
    tuning = {field.name for field in TUNING}
    identity = row.protocol, sorted(item for item in fields.items() if item[0] not in tuning)
    return {
        "credential": ctx.runtime.keys.encrypt(json.encode(fields)),
        "fingerprint": ctx.runtime.keys.fingerprint(json.encode(identity)),
    }


def _resealed(ctx: Context, row: Any) -> dict[str, Any]:
    session = _session(ctx, row)
    sealed = session and ctx.runtime.keys.encrypt(json.encode(session))
    return _sealed(ctx, row, _fields(ctx, row)) | {"session": sealed}


def _fields(ctx: Context, row: Any) -> Fields:
    if row.credential is None:
        raise NotFound("The operator has no credential")
    return json.decode(ctx.runtime.keys.decrypt(row.credential), type=Fields)


def _kept(ctx: Context, row: Any) -> Fields:
    with suppress(NotFound, SetupError):  # there is none, or its key is lost
        return _fields(ctx, row)
    return {}


def _session(ctx: Context, row: Any) -> ProviderSession | None:
    if row.session:
        with suppress(SetupError):  # saved as the key changed; signing in again replaces it
            return json.decode(ctx.runtime.keys.decrypt(row.session), type=ProviderSession)
    return None
