"""What each role and client may do."""

from uuid import UUID

from sqlalchemy import select

from fleetmux.contracts import security
from fleetmux.contracts.calls import AS_SERVICE, SERVICES_BY_CLIENT
from fleetmux.contracts.security import Permission
from fleetmux.core.context import Context, Role
from fleetmux.core.operation import OPERATIONS, Record, Scope, implements, query
from fleetmux.services.security.tables import clients, users

ACTIONS = {"R": "Read", "W": "Write", "E": "Edit", "D": "Delete", "X": "Execute", "C": "Custom"}

# What a Manager and a User may do. An Administrator may do all that stays within its account.
RIGHTS = {
    "Accounts": ("RE", "R"),
    "AccountFeatures": ("R", ""),
    "Alerts": ("RE", "R"),
    "Audit": ("R", ""),
    "BackgroundJobs": ("R", ""),
    "Credentials": ("WED", ""),
    "Devices": ("RD", "R"),
    "Documents": ("RWED", "R"),
    "Drivers": ("RWED", ""),
    "Geofences": ("RWED", "RWED"),
    "Geofencing": ("R", "R"),
    "Groups": ("RWED", "R"),
    "Notifications": ("RWEDC", "RWED"),
    "OperatorHealth": ("R", ""),
    "OperatorSyncRuns": ("R", ""),
    "Operators": ("RWEDC", "RC"),
    "Permissions": ("R", ""),
    "PositionHistory": ("R", "R"),
    "Positions": ("RW", "R"),
    "Profile": ("RE", "RE"),
    "PublicLinks": ("RWD", ""),
    "Quarantine": ("R", ""),
    "Reports": ("R", "R"),
    "SynchronizedDevices": ("RWEX", ""),
    "TransporterType": ("R", "R"),
    "Transporters": ("RWED", "R"),
    "Trips": ("RWEDC", "RWEC"),
    "Users": ("RWEDC", "C"),
    "Webhooks": ("RWED", ""),
}
UPLOAD = "Documents/Write"
"""Its route asks for it, and then stores the file as a service."""


def role_grants(role: Role, needs: str) -> bool:
    resource, _, action = needs.partition("/")
    if role is Role.OWNER:
        return True
    if role is Role.ADMINISTRATOR:
        return not resource.endswith("Master") and resource != "ServiceClients"
    of_manager, of_user = RIGHTS.get(resource, ("", ""))
    return action in map(ACTIONS.get, of_manager if role is Role.MANAGER else of_user)


def permissions_of(role: Role) -> list[str]:
    """Those that some operation or route asks of users."""
    needed = {each.needs for each in OPERATIONS.values() if each.needs and not each.services_only}
    needed.add(UPLOAD)
    return sorted(needs for needs in needed if role_grants(role, needs))


@implements(security.authorize_user)
async def authorize_user(ctx: Context, asked: Permission) -> bool:
    its_role = select(users.c.role).where(users.c.id == UUID(asked.holder), users.c.active)
    async with ctx.db.read() as db:
        role = await db.scalar(its_role)
    return role is not None and role_grants(Role(role), asked.needs)


@implements(security.authorize_client)
async def authorize_client(ctx: Context, asked: Permission) -> bool:
    if service := SERVICES_BY_CLIENT.get(asked.holder):
        return any(operation.needs == asked.needs for operation in AS_SERVICE[service])
    async with ctx.db.read() as db:
        grants = await db.scalar(select(clients.c.grants).filter_by(client_id=asked.holder))
    return asked.needs in (grants or ())


class RoleVm(Record):
    role: Role
    permissions: list[str]


@query("roles", needs="Permissions/Read", scope=Scope.OWN)
async def roles(ctx: Context, _: None) -> list[RoleVm]:
    return [RoleVm(role, permissions_of(role)) for role in Role]
