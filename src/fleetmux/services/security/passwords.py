"""Checking and setting passwords. Hashing takes a while, so it runs off the event loop."""

from asyncio import to_thread
from contextlib import suppress
from datetime import timedelta
from functools import cache
from typing import Any
from uuid import UUID

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import ColumnElement, Row, case, delete, func, literal, or_, update

from fleetmux.contracts import manager, security
from fleetmux.contracts.security import Bearer, Login, TokenKind
from fleetmux.core.context import Context
from fleetmux.core.database import UtcTime, storable
from fleetmux.core.errors import Invalid, Unauthorized
from fleetmux.core.limits import RecentCalls
from fleetmux.core.operation import implements
from fleetmux.services.security.tables import tokens, users
from fleetmux.services.security.tokens import issue, new_secret

HASHER = PasswordHasher()
SHORTEST = 8
FAILURES_TO_LOCK = 5
LOCK = timedelta(minutes=15)
ATTEMPTS_PER_MINUTE = 20
"""From one network address, whichever users they name."""
UNLOCKED = {"failed_logins": 0, "locked_until": None}


async def hashed(password: str) -> str:
    kinds = str.isupper, str.islower, str.isdigit
    if len(password) < SHORTEST or not all(any(map(kind, password)) for kind in kinds):
        rule = f"needs {SHORTEST} characters or more, with upper case, lower case and a digit"
        raise Invalid.field("password", rule)
    return await to_thread(HASHER.hash, password)


async def set_password(ctx: Context, user_id: UUID, password: str) -> None:
    """This unlocks the user, and signs them out everywhere."""
    change = update(users).values(**UNLOCKED, password_hash=await hashed(password))
    async with ctx.db.write() as db:
        await db.execute(change.filter_by(id=user_id))
        end = delete(tokens).filter_by(user_id=user_id)
        # A password that a colleague resets may have been in the wrong hands, which made keys.
        if ctx.caller.at_console or ctx.caller.id == str(user_id):
            end = end.where(tokens.c.kind != TokenKind.API_KEY)
        await db.execute(end)


def named(name: str) -> ColumnElement[bool]:
    lowered = storable(name.strip().lower())
    return or_(users.c.username == lowered, users.c.email == lowered)


def may_sign_in(ctx: Context) -> ColumnElement[bool]:
    return users.c.active & (func.coalesce(users.c.locked_until, ctx.now()) <= ctx.now())


async def verified(ctx: Context, who: ColumnElement[bool], password: str) -> Row[Any]:
    """The user, if this is their password. The refusal tells nobody which users exist."""
    # The attempt counts as failed until it succeeds, so that many at once gain no more guesses.
    is_last = users.c.failed_logins + 1 >= FAILURES_TO_LOCK
    attempt = update(users).values(
        failed_logins=case((is_last, 0), else_=users.c.failed_logins + 1),
        locked_until=case((is_last, literal(ctx.now() + LOCK, UtcTime))),
    )
    async with ctx.db.write() as db:
        user = (await db.execute(attempt.where(who, may_sign_in(ctx)).returning(users))).first()
    matches = await to_thread(_matches, user and user.password_hash, password)
    if user and (matches or user.locked_until):
        event = manager.AuditEvent(
            actor_type="User",
            actor_id=str(user.id),
            action="signIn" if matches else "lockUser",
            resource_type="Users",
            resource_id=str(user.id),
        )
        await ctx.as_service_in(user.account_id).call(manager.record_audit, event)
    if not (user and matches):
        raise Unauthorized("Wrong name or password. Five in a row lock a user for 15 minutes.")
    async with ctx.db.write() as db:
        await db.execute(update(users).filter_by(id=user.id).values(UNLOCKED))
    return user


async def logged_in(ctx: Context, login: Login) -> Row[Any]:
    ctx.state(RecentCalls).count(login.address, "signIn", ATTEMPTS_PER_MINUTE, ctx.now())
    return await verified(ctx, named(login.username), login.password)


@implements(security.sign_in)
async def sign_in(ctx: Context, login: Login) -> Bearer:
    user = await logged_in(ctx, login)
    async with ctx.db.write() as db:
        return Bearer((await issue(ctx, db, user.id, user.account_id, TokenKind.SESSION))[1])


def _matches(password_hash: str | None, password: str) -> bool:
    with suppress(VerifyMismatchError):
        return HASHER.verify(password_hash or _nobodys_hash(), password)
    return False


@cache
def _nobodys_hash() -> str:
    """So that an unknown name takes as long to refuse as a wrong password."""
    return HASHER.hash(new_secret())
