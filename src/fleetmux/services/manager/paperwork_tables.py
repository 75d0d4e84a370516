"""Drivers, documents and public links."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
)

from fleetmux.core.database import UtcTime, metadata
from fleetmux.services.manager.tables import in_account, part_of, transporters

drivers = Table(
    "manager_drivers",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    Column("name", Text, nullable=False),
    *(Column(name, Text) for name in ("phone", "employee_code", "license_number")),
    Column("license_expires_at", UtcTime),
    Column(
        "default_transporter_id", ForeignKey(transporters.c.id, ondelete="SET NULL"), index=True
    ),
    Column("active", Boolean, nullable=False),
    UniqueConstraint("account_id", "employee_code"),
)

driver_assignments = Table(
    "manager_driver_assignments",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    part_of("driver_id", drivers, index=True),
    part_of("transporter_id", transporters, index=True),
    Column("assignment_type", Text, nullable=False),
    Column("starts_at", UtcTime, nullable=False),
    Column("ends_at", UtcTime),
    Index(None, "account_id", "starts_at"),
)

documents = Table(
    "manager_documents",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    Column("owner_type", Text, nullable=False),
    Column("transporter_id", ForeignKey(transporters.c.id, ondelete="CASCADE"), index=True),
    Column("driver_id", ForeignKey(drivers.c.id, ondelete="CASCADE"), index=True),
    *(Column(name, Text, nullable=False) for name in ("category", "file_name", "content_type")),
    Column("size_bytes", Integer, nullable=False),
    Column("sha256_hash", Text, nullable=False),
    Column("expires_at", UtcTime),
    Column("created_at", UtcTime, nullable=False),
    Index(None, "account_id", "created_at"),
)

# In parts, so that a backup holds little in memory at a time.
document_parts = Table(
    "manager_document_parts",
    metadata,
    in_account(),
    part_of("document_id", documents, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

public_links = Table(
    "manager_public_links",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    Column("digest", Text, nullable=False, unique=True),
    Column("resource_type", Text, nullable=False),
    Column("resource_id", Uuid, nullable=False),
    Column("scopes", JSON, nullable=False),
    Column("purpose", Text),
    Column("created_at", UtcTime, nullable=False),
    Column("expires_at", UtcTime, nullable=False, index=True),
    Column("revoked_at", UtcTime),
    Column("access_count", BigInteger, nullable=False, default=0),
    Index(None, "account_id", "resource_id"),
)
