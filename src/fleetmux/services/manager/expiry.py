"""Warning of documents and credentials before they expire."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import chain
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import Select, func, or_, select, update

from fleetmux.contracts.chores import every
from fleetmux.contracts.manager import AlertResource, NewAlert, Severity
from fleetmux.contracts.paperwork import DOCUMENTS, DocumentOwner
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, mutation
from fleetmux.core.records import AwareTime, row_of
from fleetmux.services.manager.accounts import operating_accounts
from fleetmux.services.manager.addressing import time_zone_of
from fleetmux.services.manager.documents import known_documents
from fleetmux.services.manager.paperwork_tables import documents
from fleetmux.services.manager.raising import alert_about, keep_current
from fleetmux.services.manager.tables import operators

DOCUMENT_DAYS = (0, 7, 15, 30)
CREDENTIAL_DAYS = 7
EXPIRING, EXPIRED, CREDENTIAL = TYPES = (
    "DocumentExpiring",
    "DocumentExpired",
    "GpsCredentialExpiring",
)


class CredentialExpiry(Record):
    operator_id: UUID
    expires_at: AwareTime | None = None


@mutation("setCredentialExpiry", needs="Credentials/Write", scope=Scope.IN_HANDLER)
async def set_credential_expiry(ctx: Context, given: CredentialExpiry) -> UUID:
    """When the provider will stop accepting the credential. Changing the credential clears it."""
    # The only expiry that a provider tells is of a session, which the hub renews by itself.
    it = update(operators).filter_by(id=given.operator_id, account_id=ctx.account_id)
    it = it.where(operators.c.credential.is_not(None)).values(
        credential_expires_at=given.expires_at
    )
    async with ctx.db.write() as db:
        await row_of(db, it.returning(operators.c.id), "operator with a credential")
    return given.operator_id


@every(3600)
async def warn_of_expiry(ctx: Context) -> None:
    soon = operators.c.credential_expires_at <= ctx.now() + timedelta(days=CREDENTIAL_DAYS)
    for account in await operating_accounts(ctx):
        has_documents = await account.has_feature(DOCUMENTS)
        own = select(operators).filter_by(account_id=account.account_id, enabled=True)
        async with ctx.db.read() as db:
            zone = await time_zone_of(account, db)
            found = [_of_credential(row, zone) for row in await db.execute(own.where(soon))]
            expiring = (await db.execute(_expiring(account))).all() if has_documents else []
        current = chain(found, _of_documents(ctx, expiring, zone))
        async with ctx.db.write() as db:
            await keep_current(account, db, TYPES if has_documents else [CREDENTIAL], current)


def _expiring(ctx: Context) -> Select[Any]:
    """Not one that is renewed: its owner has another of the category that lasts longer."""
    it, other = documents.c, documents.alias().c
    renewal = select(other.id).where(
        other.owner_type == it.owner_type,
        func.lower(other.category) == func.lower(it.category),
        or_(other.expires_at.is_(None), other.expires_at > it.expires_at),
    )
    soon = it.expires_at <= ctx.now() + timedelta(days=max(DOCUMENT_DAYS))
    # Apart, since PostgreSQL would compare every pair of documents to meet an OR.
    last = (~renewal.where(other[of] == it[of]).exists() for of in ("transporter_id", "driver_id"))
    return known_documents(ctx).where(soon, *last).order_by(it.expires_at, it.id)


def _of_documents(ctx: Context, rows: Sequence[Any], zone: ZoneInfo) -> Iterator[NewAlert]:
    for row in rows:
        days = min(each for each in DOCUMENT_DAYS if row.expires_at <= ctx.now() + timedelta(each))
        is_drivers = row.owner_type == DocumentOwner.DRIVER
        owner = AlertResource.DRIVER if is_drivers else AlertResource.TRANSPORTER
        kind, verb = (EXPIRING, "expires") if days else (EXPIRED, "expired")
        day = row.expires_at.astimezone(zone).date()
        yield alert_about(
            (owner, row.owner_id, row.owner_name),
            kind,
            Severity.WARNING if days else Severity.HIGH,
            f"{kind}:{row.id}:{row.expires_at.isoformat()}:{days}",
            f"has a document that {verb} on {day}: {row.category}",
            {"documentId": row.id, "category": row.category, "expiresAt": row.expires_at},
        )


def _of_credential(operator: Any, zone: ZoneInfo) -> NewAlert:
    at = operator.credential_expires_at
    return alert_about(
        (AlertResource.OPERATOR, operator.id, operator.name),
        CREDENTIAL,
        Severity.WARNING,
        f"{CREDENTIAL}:{operator.id}:{at.isoformat()}",
        f"has a credential that expires on {at.astimezone(zone).date()}",
        {"expiresAt": at},
    )
