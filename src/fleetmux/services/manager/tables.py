"""Clients know a row by its UUID. Telemetry repeats its `key` in every fix, so that is small,
and is never given out twice."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
)
from sqlalchemy.schema import SchemaItem

from fleetmux.core.database import UtcTime, metadata


def _keyed(name: str, *items: SchemaItem) -> Table:
    return Table(
        name,
        metadata,
        Column("key", Integer, primary_key=True),
        Column("id", Uuid, nullable=False, unique=True),
        *items,
        sqlite_autoincrement=True,
    )


def _account(*, primary_key: bool = False) -> Column[Any]:
    return Column("account_id", ForeignKey(accounts.c.id), nullable=False, primary_key=primary_key)


accounts = _keyed(
    "manager_accounts",
    Column("name", Text, nullable=False),
    Column("suspended", Boolean, nullable=False),
)

features = Table(
    "manager_features",
    metadata,
    _account(primary_key=True),
    Column("feature", Text, primary_key=True),
)

operators = _keyed(
    "manager_operators",
    _account(),
    Column("name", Text, nullable=False),
    Column("protocol", Text, nullable=False),
    Column("poll_seconds", Double, nullable=False),
    Column("sync_interval_minutes", Integer, nullable=False),
    Column("since", UtcTime),
    Column("url", Text, nullable=False),
    Column("credential", LargeBinary, nullable=False),
    Column("credential_version", Integer, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("session", LargeBinary),
    UniqueConstraint("account_id", "name"),
    UniqueConstraint("account_id", "fingerprint"),
)

transporters = _keyed(
    "manager_transporters",
    _account(),
    Column("name", Text, nullable=False),
    Column("type", Text, nullable=False),
    Index(None, "account_id", "key"),
)

devices = Table(
    "manager_devices",
    metadata,
    Column("id", Uuid, primary_key=True),
    _account(),
    Column("operator_id", ForeignKey(operators.c.id, ondelete="CASCADE"), nullable=False),
    Column("external_id", Text, nullable=False),
    Column("name", Text),
    Column("serial", Text),
    Column("provider_status", Text),
    Column("removed", Boolean, nullable=False),
    Column("first_seen_at", UtcTime, nullable=False),
    UniqueConstraint("operator_id", "external_id"),
)

assignments = Table(
    "manager_assignments",
    metadata,
    Column("id", Uuid, primary_key=True),
    _account(),
    Column("device_id", ForeignKey(devices.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("transporter_id", ForeignKey(transporters.c.id), nullable=False, index=True),
)
