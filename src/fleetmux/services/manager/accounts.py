"""Accounts: the companies that share a hub. Only the Owner acts across them."""

from enum import StrEnum
from functools import cache
from typing import Annotated
from uuid import UUID, uuid4
from zoneinfo import available_timezones

from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Table, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager, security
from fleetmux.contracts.feeds import Units
from fleetmux.contracts.manager import AccountState, AccountToSync, FirstAccount
from fleetmux.contracts.security import FirstAdministrator, NewUser
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Invalid
from fleetmux.core.operation import Record, Rules, Scope, implements, mutation, query
from fleetmux.core.records import ListQuery, Name, Page, Text, one_of, page_of, row_of
from fleetmux.services.manager.features import FEATURES, configuration, features_on
from fleetmux.services.manager.tables import accounts, features

FOR_THE_OWNER: Rules = {"reason": "The Owner manages every account"}
time_zones = cache(available_timezones)


class AccountStatus(StrEnum):
    ACTIVE = "ACTIVE"
    SUSPENDED = "SUSPENDED"


class AccountSettings(Record, kw_only=True):
    """For display. The API is always in UTC and metric units."""

    time_zone: str = "UTC"
    units: Units = Units.METRIC
    offline_after_minutes: Annotated[int, Meta(ge=1, le=525_600)] = 60


class AccountVm(AccountSettings):
    id: UUID
    name: str
    description: str | None
    status: AccountStatus
    status_reason: str | None


class AccountContextVm(Record):
    id: UUID
    status: AccountStatus
    status_reason: str | None
    features: list[str]


class AccountDetails(Record, kw_only=True):
    name: Name
    description: Text | None = None


class CreateAccount(AccountDetails):
    administrator: NewUser


class ChangeAccountStatus(Record):
    account_id: UUID
    status: AccountStatus
    reason: Name | None = None


@implements(manager.ensure_account)
async def ensure_account(ctx: Context, account: FirstAccount) -> UUID:
    await _add(ctx, account.id, AccountDetails(name=account.name))
    return account.id


@mutation("createAccount", needs="AccountsMaster/Write", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER)
async def create_account(ctx: Context, new: CreateAccount) -> AccountVm:
    """With its first Administrator, and every feature on."""
    # The user comes first because only that step can be refused.
    first = FirstAdministrator(account_id=uuid4(), **asdict(new.administrator))
    await ctx.system.call(security.create_administrator, first)
    await _add(ctx, first.account_id, new)
    return await _account(ctx, first.account_id)


@query("accountsMaster", needs="AccountsMaster/Read", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER)
async def list_accounts(ctx: Context, asked: ListQuery) -> Page[AccountVm]:
    return await page_of(ctx, AccountVm, select(accounts).order_by("key"), asked, accounts.c.name)


@mutation(
    "changeAccountStatus", needs="AccountsMaster/Edit", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER
)
async def change_status(ctx: Context, change: ChangeAccountStatus) -> AccountVm:
    """A suspended account is not polled, and its users can read only `accountContext`."""
    if change.status is AccountStatus.SUSPENDED and not change.reason:
        raise Invalid.field("reason", "is needed to suspend an account")
    return await _change(ctx, change.account_id, status=change.status, status_reason=change.reason)


@query("accountByUser", needs="Accounts/Read", scope=Scope.OWN)
async def own_account(ctx: Context, _: None) -> AccountVm:
    return await _account(ctx, ctx.account_id)


@query("accountContext", needs="Accounts/Read", scope=Scope.OWN, while_suspended=True)
async def account_context(ctx: Context, _: None) -> AccountContextVm:
    account, state = await _account(ctx, ctx.account_id), await account_state(ctx, None)
    return AccountContextVm(account.id, account.status, account.status_reason, state.features)


@mutation("updateAccount", needs="Accounts/Edit", scope=Scope.OWN)
async def update_account(ctx: Context, details: AccountDetails) -> AccountVm:
    return await _change(ctx, ctx.account_id, **asdict(details))


@mutation("updateAccountSettings", needs="Accounts/Edit", scope=Scope.OWN)
async def update_settings(ctx: Context, settings: AccountSettings) -> AccountVm:
    require_time_zone(settings.time_zone)
    return await _change(ctx, ctx.account_id, **asdict(settings))


@implements(manager.account_state)
async def account_state(ctx: Context, _: None) -> AccountState:
    async with ctx.db.read() as db:
        account = await row_of(db, select(accounts).filter_by(id=ctx.account_id), "account")
        on = await db.execute(features_on(ctx).filter_by(account_id=ctx.account_id))
    suspended = account.status == AccountStatus.SUSPENDED
    return AccountState(account.key, suspended, sorted(row.feature_key for row in on))


@implements(manager.accounts_to_sync)
async def accounts_to_sync(ctx: Context, _: None) -> list[AccountToSync]:
    async with ctx.db.read() as db:
        rows = (await db.execute(select(*accounts.c["id", "key", "status"]))).all()
        on: dict[UUID, dict[str, str | None]] = {row.id: {} for row in rows}
        for feature in await db.execute(features_on(ctx)):
            on.get(feature.account_id, {})[feature.feature_key] = feature.configuration_json
    return [
        AccountToSync(
            key,
            status == AccountStatus.SUSPENDED,
            sorted(on[id]),
            id,
            configuration(on[id].get(manager.INTEGRATION)).storing_interval_seconds,
            configuration(on[id].get(manager.POSITION_HISTORY)).retention_days,
        )
        for id, key, status in rows
    ]


async def operating_accounts(ctx: Context) -> list[Context]:
    """The service, in each account that is not suspended."""
    async with ctx.db.read() as db:
        ids = await db.scalars(select(accounts.c.id).filter_by(status=AccountStatus.ACTIVE))
        return [ctx.as_service_in(id) for id in ids]


async def lock_account(db: AsyncConnection, account_id: UUID) -> None:
    """Make changes that read before they write take turns within the account."""
    await db.execute(select(accounts.c.id).filter_by(id=account_id).with_for_update(key_share=True))


async def require_room(
    ctx: Context, db: AsyncConnection, table: Table, most: int, what: str
) -> None:
    """For one more row. It locks the account, so that two cannot take the last place."""
    await lock_account(db, ctx.account_id)
    if (
        await db.scalar(select(func.count()).where(table.c.account_id == ctx.account_id)) or 0
    ) >= most:
        raise Conflict(f"An account may have {most:,} {what}")


async def _add(ctx: Context, id: UUID, details: AccountDetails) -> None:
    row = {"id": id, "name": details.name, "description": details.description}
    add = ctx.db.upsert(accounts).values(
        **row, **asdict(AccountSettings()), status=AccountStatus.ACTIVE
    )
    async with ctx.db.write() as db:
        if await db.scalar(add.on_conflict_do_nothing().returning(accounts.c.id)):
            all_on = [{"account_id": id, "feature_key": key, "enabled": True} for key in FEATURES]
            await db.execute(insert(features), all_on)


async def _account(ctx: Context, id: UUID) -> AccountVm:
    async with ctx.db.read() as db:
        return await one_of(db, AccountVm, select(accounts).filter_by(id=id), "account")


async def _change(ctx: Context, id: UUID, **values: object) -> AccountVm:
    change = update(accounts).filter_by(id=id).values(values).returning(accounts)
    async with ctx.db.write() as db:
        return await one_of(db, AccountVm, change, "account")


def require_time_zone(name: str) -> None:
    if name not in time_zones():
        raise Invalid.field("timeZone", "must be an IANA name, such as Europe/London")
