"""Groups, which hold users and transporters, and so decide what a User sees."""

from typing import Any
from uuid import UUID

from msgspec.structs import asdict
from sqlalchemy import Select, Table, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager, security
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import NotFound
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import (
    ListQuery,
    Long,
    Name,
    Page,
    Text,
    one_of,
    page_of,
    row_of,
    unless_taken,
)
from fleetmux.services.manager.alert_tables import rules
from fleetmux.services.manager.tables import (
    group_transporters,
    group_users,
    groups,
    preferences,
    transporters,
)
from fleetmux.services.manager.visibility import groups_of

DEFAULT_GROUP = "General"
TAKEN = "Another group has this name"


class CreateGroup(Record, kw_only=True):
    name: Name
    description: Text | None = None
    active: bool = True


class UpdateGroup(CreateGroup):
    id: Long


class GroupVm(UpdateGroup):
    pass


class UserGroup(Record):
    group_id: Long
    user_id: UUID


class TransporterGroup(Record):
    group_id: Long
    transporter_id: UUID


def known_groups(ctx: Context) -> Select[Any]:
    own = select(groups).filter_by(account_id=ctx.account_id)
    if ctx.caller.role is Role.USER:
        return own.where(groups.c.id.in_(groups_of(ctx).correlate(None)))
    return own


@query("groupsByAccount", needs="Groups/Read", scope=Scope.OWN)
async def list_groups(ctx: Context, asked: ListQuery) -> Page[GroupVm]:
    """A User gets their own."""
    return await page_of(ctx, GroupVm, known_groups(ctx).order_by("name"), asked, groups.c.name)


@query("usersByGroup", needs="Groups/Read", scope=Scope.IN_HANDLER)
async def group_members(ctx: Context, id: Long) -> list[UUID]:
    members = select(group_users.c.user_id).filter_by(group_id=id).order_by("user_id")
    async with ctx.db.read() as db:
        await row_of(db, known_groups(ctx).filter_by(id=id), "group")
        return list(await db.scalars(members))


@mutation("createGroup", needs="Groups/Write", scope=Scope.OWN)
async def create_group(ctx: Context, new: CreateGroup) -> GroupVm:
    return await _write(ctx, insert(groups).values(account_id=ctx.account_id, **asdict(new)))


@mutation("updateGroup", needs="Groups/Edit", scope=Scope.IN_HANDLER)
async def update_group(ctx: Context, changed: UpdateGroup) -> GroupVm:
    it = update(groups).filter_by(id=changed.id, account_id=ctx.account_id)
    return await _write(ctx, it.values(asdict(changed)))


@mutation("deleteGroup", needs="Groups/Delete", scope=Scope.IN_HANDLER)
async def delete_group(ctx: Context, id: Long) -> Long:
    return (await _write(ctx, delete(groups).filter_by(id=id, account_id=ctx.account_id))).id


@mutation("createUserGroup", needs="Groups/Write", scope=Scope.IN_HANDLER)
async def add_user(ctx: Context, pair: UserGroup) -> UUID:
    if not await ctx.system.call(security.is_member, pair.user_id):
        raise NotFound("No such user")
    async with ctx.db.write() as db:
        await _join(ctx, db, group_users, pair)
    return pair.user_id


@mutation("createTransporterGroup", needs="Groups/Write", scope=Scope.IN_HANDLER)
async def add_transporter(ctx: Context, pair: TransporterGroup) -> UUID:
    it = select(transporters).filter_by(id=pair.transporter_id, account_id=ctx.account_id)
    async with ctx.db.write() as db:
        await row_of(db, it, "transporter")
        await _join(ctx, db, group_transporters, pair)
    return pair.transporter_id


@mutation("deleteUserGroup", needs="Groups/Delete", scope=Scope.IN_HANDLER)
async def remove_user(ctx: Context, pair: UserGroup) -> UUID:
    await _leave(ctx, group_users, pair)
    return pair.user_id


@mutation("deleteTransporterGroup", needs="Groups/Delete", scope=Scope.IN_HANDLER)
async def remove_transporter(ctx: Context, pair: TransporterGroup) -> UUID:
    await _leave(ctx, group_transporters, pair)
    return pair.transporter_id


@implements(manager.forget_user)
async def forget_user(ctx: Context, user_id: UUID) -> bool:
    leave = delete(group_users).filter_by(account_id=ctx.account_id, user_id=user_id)
    async with ctx.db.write() as db:
        await db.execute(delete(rules).filter_by(account_id=ctx.account_id, author_id=user_id))
        await db.execute(delete(preferences).filter_by(account_id=ctx.account_id, user_id=user_id))
        return (await db.execute(leave)).rowcount > 0


async def default_group(ctx: Context, db: AsyncConnection) -> int:
    """Where transporters that the hub makes go. It is made on demand."""
    it = {"account_id": ctx.account_id, "name": DEFAULT_GROUP}
    await db.execute(ctx.db.upsert(groups).values(**it, active=True).on_conflict_do_nothing())
    return int((await row_of(db, select(groups).filter_by(**it), "group")).id)


async def _write(ctx: Context, statement: Any) -> GroupVm:
    with unless_taken(TAKEN):
        async with ctx.db.write() as db:
            return await one_of(db, GroupVm, statement.returning(groups), "group")


async def _join(
    ctx: Context, db: AsyncConnection, table: Table, pair: UserGroup | TransporterGroup
) -> None:
    await row_of(db, known_groups(ctx).filter_by(id=pair.group_id), "group")
    add = ctx.db.upsert(table).values(account_id=ctx.account_id, **asdict(pair))
    await db.execute(add.on_conflict_do_nothing())


async def _leave(ctx: Context, table: Table, pair: UserGroup | TransporterGroup) -> None:
    remove = delete(table).filter_by(account_id=ctx.account_id, **asdict(pair))
    async with ctx.db.write() as db:
        await row_of(db, remove.returning(table.c.group_id), "member of the group")
