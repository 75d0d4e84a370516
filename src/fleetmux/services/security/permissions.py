"""Whether a user or a service holds a permission."""

from uuid import UUID

from sqlalchemy import select

from fleetmux.contracts import security
from fleetmux.contracts.grants import SYSTEM_CALLS
from fleetmux.contracts.security import Permission
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.services.security.tables import users

ADMINISTRATOR = "Administrator"
"""Holds every permission within its own account."""


@implements(security.authorize_user)
async def authorize_user(ctx: Context, asked: Permission) -> bool:
    async with ctx.db.read() as db:
        role = await db.scalar(select(users.c.role).where(users.c.id == UUID(asked.holder)))
    return bool(role == ADMINISTRATOR)


@implements(security.authorize_service)
async def authorize_service(ctx: Context, asked: Permission) -> bool:
    return any(operation.needs == asked.needs for operation in SYSTEM_CALLS.get(asked.holder, ()))
