"""Operators and their credentials, which are encrypted at rest and leave only to services."""

from datetime import datetime
from itertools import count
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta, json
from sqlalchemy import ColumnElement, Row, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.manager import (
    INTEGRATION,
    Credential,
    NewSession,
    Operator,
    ProviderSession,
)
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Invalid, NotFound
from fleetmux.core.operation import Record, Scope, implements, mutation
from fleetmux.providers.base import DEFAULT_POLL_SECONDS
from fleetmux.providers.declaration import TUNING
from fleetmux.providers.registry import provider_for
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.tables import accounts, features, operators

DEVICE_SYNC_MINUTES = 60
NAME_LIMIT = 200
EARLIEST_YEAR = 2000

ALL_OPERATORS = select(
    *(
        accounts.c.key if name == "account_key" else operators.c[name]
        for name in Operator.__struct_fields__
    )
).join_from(operators, accounts)


class Connection(Record):
    protocol: str
    credentials: dict[str, str]
    name: str | None = None
    poll_seconds: float | None = None
    since: Annotated[datetime, Meta(tz=True)] | None = None

    def check(self, now: datetime) -> None:
        name = self.name
        if name is not None and not (
            name.strip() and name.isprintable() and len(name) <= NAME_LIMIT
        ):
            raise Invalid.field("name", f"must be 1 to {NAME_LIMIT} printable characters")
        if self.poll_seconds is not None and not 1 <= self.poll_seconds <= 86_400:
            raise Invalid.field("pollSeconds", "the interval must be 1 to 86400 seconds")
        if self.since and not (self.since.year >= EARLIEST_YEAR and self.since <= now):
            raise Invalid.field("since", f"must lie between the year {EARLIEST_YEAR} and now")


@mutation("connectOperator", needs="Operators/Write", scope=Scope.OWN)
async def connect_operator(ctx: Context, wanted: Connection) -> Operator:
    """Add an operator; or, given the name of one at the same URL, renew its credentials."""
    wanted.check(ctx.now())
    declared = provider_for(wanted.protocol, ctx.runtime.providers).declaration
    fields = declared.validated(wanted.credentials)
    tuning = {field.name for field in TUNING}
    identity = declared.name, sorted(item for item in fields.items() if item[0] not in tuning)
    values: dict[str, Any] = {
        "credential": ctx.runtime.keys.encrypt(json.encode(fields)),
        "fingerprint": ctx.runtime.keys.fingerprint(json.encode(identity)),
        "session": None,
    }
    if wanted.poll_seconds:
        values["poll_seconds"] = max(wanted.poll_seconds, declared.min_poll_seconds)
    if wanted.since:
        values["since"] = wanted.since

    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        rows = await db.execute(select(operators).where(operators.c.account_id == ctx.account_id))
        existing = {row.name: row for row in rows}
        name = wanted.name or _free_name(declared.display_name, existing)
        for other in existing.values():
            # A second copy would store every vehicle and fix twice.
            if other.fingerprint == values["fingerprint"] and other.name != name:
                raise Conflict(f"These credentials are already connected, as {other.name!r}")
        if current := existing.get(name):
            if (current.protocol, current.url) != (declared.name, fields["url"]):
                raise Conflict(f"The name {name!r} is taken by a connection to another server")
            values["credential_version"] = current.credential_version + 1
            await db.execute(update(operators).where(operators.c.id == current.id).values(values))
        else:
            defaults = {
                "id": uuid4(),
                "account_id": ctx.account_id,
                "name": name,
                "protocol": declared.name,
                "url": fields["url"],
                "poll_seconds": max(DEFAULT_POLL_SECONDS, declared.min_poll_seconds),
                "sync_interval_minutes": DEVICE_SYNC_MINUTES,
                "credential_version": 1,
            }
            await db.execute(insert(operators).values(defaults | values))
        return await find_operator(ctx, db, operators.c.name == name)


def _free_name(base: str, taken: dict[str, Row[Any]]) -> str:
    candidates = (base if number == 1 else f"{base} {number}" for number in count(1))
    return next(name for name in candidates if name not in taken)


async def find_operator(ctx: Context, db: AsyncConnection, which: ColumnElement[bool]) -> Operator:
    mine = ALL_OPERATORS.where(operators.c.account_id == ctx.account_id, which)
    if row := (await db.execute(mine)).first():
        return Operator(*row)
    raise NotFound("No such operator")


@implements(manager.operators_to_sync)
async def operators_to_sync(ctx: Context, _: None) -> list[Operator]:
    integrated = exists().where(
        features.c.account_id == accounts.c.id, features.c.feature == INTEGRATION
    )
    async with ctx.db.read() as db:
        rows = await db.execute(ALL_OPERATORS.where(~accounts.c.suspended, integrated))
        return [Operator(*row) for row in rows]


@implements(manager.credential)
async def credential(ctx: Context, operator_id: UUID) -> Credential:
    secrets = select(operators.c.credential, operators.c.session).where(
        operators.c.id == operator_id, operators.c.account_id == ctx.account_id
    )
    async with ctx.db.read() as db:
        row = (await db.execute(secrets)).first()
    if row is None:
        raise NotFound("No such operator")
    decrypt = ctx.runtime.keys.decrypt
    return Credential(
        json.decode(decrypt(row.credential), type=dict[str, str]),
        json.decode(decrypt(row.session), type=ProviderSession) if row.session else None,
    )


@implements(manager.save_session)
async def save_session(ctx: Context, new: NewSession) -> bool:
    save = update(operators).where(
        operators.c.id == new.operator_id,
        operators.c.account_id == ctx.account_id,
        operators.c.credential_version == new.credential_version,
    )
    async with ctx.db.write() as db:
        sealed = ctx.runtime.keys.encrypt(json.encode(new.session))
        return (await db.execute(save.values(session=sealed))).rowcount > 0
