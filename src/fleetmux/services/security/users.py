"""An account's users. Nobody grants a role above their own, or manages a user who holds more."""

from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import Select, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager, security
from fleetmux.contracts.security import FirstAdministrator, Member, NewUser, Password
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import Conflict, Forbidden, Invalid, Unauthorized
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import (
    Email,
    Handle,
    ListQuery,
    Name,
    Page,
    all_of,
    one_of,
    page_of,
    row_of,
    unless_taken,
)
from fleetmux.services.security.passwords import UNLOCKED, hashed, named, set_password, verified
from fleetmux.services.security.permissions import permissions_of
from fleetmux.services.security.tables import users

RANKS = {role: rank for rank, role in enumerate(Role)}
TAKEN = "The username or email address is taken"


class UserVm(Record):
    id: UUID
    account_id: UUID
    username: str
    email: str | None
    first_name: str | None
    last_name: str | None
    role: Role
    active: bool
    locked_until: datetime | None


class ProfileVm(Record):
    user: UserVm
    permissions: list[str]


class CreateUser(NewUser):
    role: Role = Role.USER


class UpdateProfile(Record, kw_only=True):
    username: Handle
    email: Email
    first_name: Name | None = None
    last_name: Name | None = None


class UpdateUser(UpdateProfile):
    id: UUID
    role: Role
    active: bool


class ChangePassword(Record):
    password: Password
    user_id: UUID | None = None
    current_password: Password | None = None


class ResetPassword(Record):
    password: Password
    username: str | None = None


def _users_of(ctx: Context) -> Select[Any]:
    return select(users).filter_by(account_id=ctx.account_id)


@query("usersByAccount", needs="Users/Read", scope=Scope.OWN)
async def list_users(ctx: Context, asked: ListQuery) -> Page[UserVm]:
    searched = users.c["username", "email", "first_name", "last_name"]
    return await page_of(ctx, UserVm, _users_of(ctx).order_by("username"), asked, *searched)


@query("user", needs="Users/Read", scope=Scope.IN_HANDLER)
async def user(ctx: Context, id: UUID) -> UserVm:
    async with ctx.db.read() as db:
        return await one_of(db, UserVm, _users_of(ctx).filter_by(id=id), "user")


@implements(security.is_member)
async def is_member(ctx: Context, id: UUID) -> bool:
    async with ctx.db.read() as db:
        return await db.scalar(_users_of(ctx).filter_by(id=id)) is not None


@implements(security.members)
async def members(ctx: Context, _: None) -> list[Member]:
    async with ctx.db.read() as db:
        return await all_of(db, Member, _users_of(ctx).where(users.c.active).order_by("username"))


@query("profile", needs="Profile/Read", scope=Scope.OWN)
async def profile(ctx: Context, _: None) -> ProfileVm:
    me = await user.handler(ctx, ctx.caller.user_id)
    return ProfileVm(me, permissions_of(me.role))


@mutation("createUser", needs="Users/Write", scope=Scope.OWN)
async def create_user(ctx: Context, new: CreateUser) -> UserVm:
    _require_grantable(ctx, new.role)
    return await _add(ctx, new, ctx.account_id, new.role)


@implements(security.create_administrator)
async def create_administrator(ctx: Context, new: FirstAdministrator) -> UUID:
    return (await _add(ctx, new, new.account_id, Role.ADMINISTRATOR)).id


@mutation("updateProfile", needs="Profile/Edit", scope=Scope.OWN)
async def update_profile(ctx: Context, changed: UpdateProfile) -> UserVm:
    async with ctx.db.write() as db:
        return await _change(db, ctx.caller.user_id, _names(changed))


@mutation("updateUser", needs="Users/Edit", scope=Scope.IN_HANDLER)
async def update_user(ctx: Context, changed: UpdateUser) -> UserVm:
    async with ctx.db.write() as db:
        current = await _manageable(ctx, db, changed.id)
        if changed.id != ctx.caller.user_id:
            _require_grantable(ctx, changed.role)
        elif (changed.role, changed.active) != (current.role, True):
            raise Forbidden("You cannot change your own role, or deactivate yourself")
        access = {"role": changed.role, "active": changed.active}
        return await _change(db, changed.id, _names(changed) | access)


@mutation("unlockUser", needs="Users/Edit", scope=Scope.IN_HANDLER)
async def unlock_user(ctx: Context, id: UUID) -> UserVm:
    async with ctx.db.write() as db:
        await _manageable(ctx, db, id)
        return await _change(db, id, UNLOCKED)


@mutation("deleteUser", needs="Users/Delete", scope=Scope.IN_HANDLER)
async def delete_user(ctx: Context, id: UUID) -> UUID:
    if id == ctx.caller.user_id:
        raise Conflict("You cannot delete yourself")
    async with ctx.db.write() as db:
        await _manageable(ctx, db, id)
        await db.execute(delete(users).filter_by(id=id))
    await ctx.system.call(manager.forget_user, id)
    return id


@mutation("changePassword", needs="Users/Custom", scope=Scope.IN_HANDLER)
async def change_password(ctx: Context, change: ChangePassword) -> UUID:
    """Your own, given the current one; or that of a user whom you manage. It signs them out."""
    id = change.user_id or ctx.caller.user_id
    if id != ctx.caller.user_id:
        await ctx.require("Users/Edit")
    async with ctx.db.read() as db:
        current = await _manageable(ctx, db, id)
    if id == ctx.caller.user_id and current.password_hash:
        try:
            await verified(ctx, users.c.id == id, change.current_password or "")
        except Unauthorized:
            raise Invalid.field("currentPassword", "is wrong, or you are locked") from None
    await set_password(ctx, id, change.password)
    return id


@mutation(
    "resetPassword",
    needs="UsersMaster/Custom",
    scope=Scope.CROSS_ACCOUNT,
    reason="The machine's owner lets in whoever is locked out",
)
async def reset_password(ctx: Context, reset: ResetPassword) -> UserVm:
    """For `fleetmux reset-password` alone."""
    if not ctx.caller.at_console:
        raise Forbidden("Run `fleetmux reset-password` on the hub's machine")
    who = named(reset.username) if reset.username else users.c.is_owner
    async with ctx.db.read() as db:
        found = await one_of(db, UserVm, select(users).where(who), "user")
    await set_password(ctx, found.id, reset.password)
    return found


def _require_grantable(ctx: Context, role: Role) -> None:
    if role is Role.OWNER or not ctx.caller.role or RANKS[role] > RANKS[ctx.caller.role]:
        raise Forbidden(f"You may not make anyone {role.title()}")


async def _manageable(ctx: Context, db: AsyncConnection, id: UUID) -> Any:
    row = await row_of(db, _users_of(ctx).filter_by(id=id).with_for_update(), "user")
    if not ctx.caller.role or RANKS[row.role] > RANKS[ctx.caller.role]:
        raise Forbidden("This user holds more rights than you")
    return row


def _names(given: NewUser | UpdateProfile) -> dict[str, Any]:
    return {
        "username": given.username.lower(),
        "email": given.email.lower(),
        "first_name": given.first_name,
        "last_name": given.last_name,
    }


async def _add(ctx: Context, new: NewUser, account_id: UUID, role: Role) -> UserVm:
    add = insert(users).values(_names(new) | {"password_hash": await hashed(new.password)})
    add = add.values(id=uuid4(), account_id=account_id, role=role)
    with unless_taken(TAKEN):
        async with ctx.db.write() as db:
            return await one_of(db, UserVm, add.returning(users), "user")


async def _change(db: AsyncConnection, id: UUID, values: dict[str, Any]) -> UserVm:
    with unless_taken(TAKEN):
        change = update(users).filter_by(id=id).values(values)
        return await one_of(db, UserVm, change.returning(users), "user")
