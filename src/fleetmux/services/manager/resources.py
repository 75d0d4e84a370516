"""The things of Manager's that an alert or a public link can be about."""

from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Table, delete, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.core.context import Context
from fleetmux.core.records import row_of
from fleetmux.services.manager.alert_tables import rules
from fleetmux.services.manager.paperwork_tables import documents, drivers
from fleetmux.services.manager.tables import accounts, devices, operators, transporters, webhooks

A_WEBHOOK = "A webhook"
"""Its URL may hold a secret, and Users see its alerts."""
RESOURCES: dict[str, tuple[Any, ColumnElement[str]]] = {
    "ACCOUNT": (accounts, accounts.c.name),
    "OPERATOR": (operators, operators.c.name),
    "DEVICE": (devices, func.coalesce(devices.c.name, devices.c.external_id)),
    "TRANSPORTER": (transporters, transporters.c.name),
    "WEBHOOK": (webhooks, literal(A_WEBHOOK)),
    "DRIVER": (drivers, drivers.c.name),
    "DOCUMENT": (documents, documents.c.file_name),
    "NOTIFICATION_RULE": (rules, rules.c.name),
}


async def name_of(ctx: Context, db: AsyncConnection, kind: str, id: UUID) -> str:
    """It is not found unless it is the account's."""
    table, name = RESOURCES[kind]
    own = table.c.get("account_id", table.c.id) == ctx.account_id
    it = select(name).where(table.c.id == id, own)
    return str((await row_of(db, it, kind.lower().replace("_", " ")))[0])


async def delete_own(ctx: Context, table: Table, id: UUID, what: str) -> UUID:
    it = delete(table).filter_by(id=id, account_id=ctx.account_id)
    async with ctx.db.write() as db:
        await row_of(db, it.returning(table.c.id), what)
    return id
