"""Operators: an account's connections to providers."""

from collections.abc import Iterable
from datetime import datetime
from itertools import count
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Select, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager, router
from fleetmux.contracts.manager import INTEGRATION, PUSH, Operator
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlation_id
from fleetmux.core.errors import Invalid, OperatorNotFound, TooManyRequests
from fleetmux.core.operation import Record, Scope, implements, mutation
from fleetmux.core.records import AwareTime, Email, Name, Text, row_of, unless_taken
from fleetmux.providers.registry import provider_for
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.features import configuration, features_on
from fleetmux.services.manager.tables import operators

EARLIEST_YEAR = 2000
PUSH_TYPE_ID = 0
TAKEN = "Another operator has this name"

LINKED = operators.c[
    "id", "key", "account_id", "name", "protocol", "enabled", "poll_seconds", "since",
    "sync_interval_minutes", "credential", "credential_version", "version",
]  # fmt: skip
"""What `links` reads of a row."""
PollSeconds = Annotated[float, Meta(ge=1, le=86_400)]


class OperatorDetails(Record, kw_only=True):
    name: Name
    description: Text | None = None
    contact_name: Name | None = None
    email: Email | None = None
    phone: Name | None = None
    address: Text | None = None
    poll_seconds: PollSeconds | None = None
    """By default the account's `storingIntervalSeconds`. Never less than the provider allows."""
    sync_interval_minutes: Annotated[int, Meta(ge=1, le=525_600)] = 60
    since: AwareTime | None = None
    """Each of its devices is backfilled from this time."""


class CreateOperator(OperatorDetails):
    protocol_type_id: int


class UpdateOperator(OperatorDetails):
    id: UUID


class SetOperatorEnabled(Record):
    id: UUID
    enabled: bool


class TriggerOperatorDeviceSync(Record):
    operator_id: UUID
    reset_device_catalog: bool = False
    auto_assign_new_devices: bool | None = None


def own_operators(ctx: Context) -> Select[Any]:
    return select(operators).filter_by(account_id=ctx.account_id)


async def own_operator(ctx: Context, db: AsyncConnection, id: UUID) -> Any:
    return await row_of(db, own_operators(ctx).filter_by(id=id), "operator")


async def note_change(
    ctx: Context, db: AsyncConnection, ids: Iterable[UUID] | Select[Any], **values: Any
) -> None:
    """Change operators, or say that their assignments have changed, so that workers look again."""
    these = update(operators).where(operators.c.id.in_(ids)).filter_by(account_id=ctx.account_id)
    await db.execute(these.values(version=operators.c.version + 1, **values))


async def add_operator(ctx: Context, db: AsyncConnection, new: CreateOperator) -> UUID:
    require_past(ctx, "since", new.since)
    declared = provider_for(new.protocol_type_id, ctx.runtime.providers).declaration
    add = insert(operators).values(id=(id := uuid4()), account_id=ctx.account_id, **asdict(new))
    with unless_taken(TAKEN):
        await db.execute(add.values(protocol=declared.name))
    return id


def require_past(ctx: Context, field: str, time: datetime | None) -> None:
    if time and not (time.year >= EARLIEST_YEAR and time <= ctx.now()):
        raise Invalid.field(field, f"must lie between the year {EARLIEST_YEAR} and now")


@mutation("createOperator", needs="Operators/Write", scope=Scope.OWN)
async def create_operator(ctx: Context, new: CreateOperator) -> UUID:
    """It is polled once `setCredential` has given it a credential."""
    async with ctx.db.write() as db:
        return await add_operator(ctx, db, new)


@mutation("updateOperator", needs="Operators/Edit", scope=Scope.IN_HANDLER)
async def update_operator(ctx: Context, changed: UpdateOperator) -> UUID:
    require_past(ctx, "since", changed.since)
    with unless_taken(TAKEN):
        return await _change(ctx, **asdict(changed))


@mutation("setOperatorEnabled", needs="Operators/Edit", scope=Scope.IN_HANDLER)
async def set_enabled(ctx: Context, wanted: SetOperatorEnabled) -> UUID:
    """Enabled again, it goes on from where it stopped."""
    return await _change(ctx, **asdict(wanted))


@mutation("deleteOperator", needs="Operators/Delete", scope=Scope.IN_HANDLER)
async def delete_operator(ctx: Context, id: UUID) -> UUID:
    """With its credential and devices. Transporters and their history stay."""
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await own_operator(ctx, db, id)
        await db.execute(delete(operators).filter_by(id=id))
    return id


@mutation("triggerOperatorDeviceSync", needs="SynchronizedDevices/Execute", scope=Scope.IN_HANDLER)
async def trigger_device_sync(ctx: Context, asked: TriggerOperatorDeviceSync) -> bool:
    """`triggerOperatorSync`, at most once a minute for each operator."""
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        row = (await db.execute(own_operators(ctx).filter_by(id=asked.operator_id))).first()
        if row is None:
            raise OperatorNotFound("No such operator")
        if row.last_manual_sync_at:
            waited = (ctx.now() - row.last_manual_sync_at).total_seconds()
            if (left := ctx.settings.manual_sync_seconds - waited) > 0:
                raise TooManyRequests.for_seconds(left)
        await db.execute(
            update(operators).filter_by(id=row.id).values(last_manual_sync_at=ctx.now())
        )
    command = router.TriggerOperatorSyncCommand(
        ctx.account_id, correlation_id=correlation_id(), **asdict(asked)
    )
    return await ctx.call(router.trigger_sync, command)


@implements(manager.operator)
async def operator(ctx: Context, id: UUID) -> Operator:
    async with ctx.db.read() as db:
        [found] = await links(ctx, db, [await own_operator(ctx, db, id)])
    return found


@implements(manager.push_operator)
async def push_operator(ctx: Context, _: None) -> Operator:
    """It is made when it is first needed."""
    it = own_operators(ctx).filter_by(protocol=PUSH)
    async with ctx.db.read() as db:
        if rows := (await db.execute(it)).all():
            return (await links(ctx, db, rows))[0]
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        if await db.scalar(it) is None:
            details = OperatorDetails(name=await free_name(ctx, db, "Pushed positions"))
            add = insert(operators).values(id=uuid4(), account_id=ctx.account_id, **asdict(details))
            await db.execute(add.values(protocol=PUSH, protocol_type_id=PUSH_TYPE_ID))
        return (await links(ctx, db, (await db.execute(it)).all()))[0]


async def free_name(ctx: Context, db: AsyncConnection, name: str) -> str:
    taken = set(await db.scalars(own_operators(ctx).with_only_columns(operators.c.name)))
    return next(each for n in count(1) if (each := f"{name} {n}" if n > 1 else name) not in taken)


async def links(ctx: Context, db: AsyncConnection, rows: Iterable[Any]) -> list[Operator]:
    """Operators as the Router needs them, with the interval that each is really polled at."""
    integrations = features_on(ctx).filter_by(feature_key=INTEGRATION)
    if ctx.caller.account_id:
        integrations = integrations.filter_by(account_id=ctx.account_id)
    configured = {row.account_id: row.configuration_json for row in await db.execute(integrations)}

    def link(row: Any) -> Operator:
        usual = configuration(configured.get(row.account_id)).storing_interval_seconds
        adapter = ctx.runtime.providers.get(row.protocol)
        seconds = max(
            row.poll_seconds or usual, adapter.declaration.min_poll_seconds if adapter else 0
        )
        return Operator(
            row.id, row.key, row.account_id, row.name, row.protocol, row.enabled, seconds,
            row.sync_interval_minutes, row.since, row.credential is not None,
            row.credential_version, row.version,
        )  # fmt: skip

    return list(map(link, rows))


async def _change(ctx: Context, id: UUID, **values: Any) -> UUID:
    async with ctx.db.write() as db:
        await own_operator(ctx, db, id)
        await note_change(ctx, db, [id], **values)
    return id
