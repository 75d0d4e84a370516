"""Clients know a row by its UUID. Telemetry repeats its `key` in every fix, so that is small,
and is never given out twice."""

from typing import Any

from sqlalchemy import (
    JSON,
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

from fleetmux.core.database import SERIAL, UtcTime, metadata


def _keyed(name: str, *items: SchemaItem) -> Table:
    return Table(
        name,
        metadata,
        Column("key", Integer, primary_key=True),
        Column("id", Uuid, nullable=False, unique=True),
        *items,
        sqlite_autoincrement=True,
    )


def in_account(*, primary_key: bool = False) -> Column[Any]:
    return Column("account_id", ForeignKey(accounts.c.id), nullable=False, primary_key=primary_key)


def part_of(name: str, whole: Table, **options: Any) -> Column[Any]:
    return Column(name, ForeignKey(whole.c.id, ondelete="CASCADE"), nullable=False, **options)


accounts = _keyed(
    "manager_accounts",
    Column("name", Text, nullable=False),
    Column("description", Text),
    Column("status", Text, nullable=False),
    Column("status_reason", Text),
    Column("time_zone", Text, nullable=False),
    Column("units", Text, nullable=False),
    Column("offline_after_minutes", Integer, nullable=False),
    Column("required_categories", JSON),
)

features = Table(
    "manager_features",
    metadata,
    in_account(primary_key=True),
    Column("feature_key", Text, primary_key=True),
    Column("enabled", Boolean, nullable=False),
    Column("effective_from", UtcTime),
    Column("effective_to", UtcTime),
    Column("configuration_json", Text),
)

preferences = Table(
    "manager_preferences",
    metadata,
    in_account(),
    Column("user_id", Uuid, primary_key=True),
    Column("time_zone", Text),
    Column("units", Text),
)

workers = Table(
    "manager_workers",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("alive_until", UtcTime, nullable=False),
)

operators = _keyed(
    "manager_operators",
    in_account(),
    Column("name", Text, nullable=False),
    *(Column(name, Text) for name in ("description", "contact_name", "email", "phone", "address")),
    Column("protocol", Text, nullable=False),
    Column("protocol_type_id", Integer, nullable=False),
    Column("enabled", Boolean, nullable=False, default=True),
    Column("poll_seconds", Double),
    Column("sync_interval_minutes", Integer, nullable=False),
    Column("since", UtcTime),
    Column("last_device_sync_at", UtcTime),
    Column("last_manual_sync_at", UtcTime),
    Column("version", Integer, nullable=False, default=1),
    Column("url", Text),
    Column("url_trusted", Boolean, nullable=False, default=False),
    Column("credential", LargeBinary),
    Column("credential_version", Integer, nullable=False, default=0),
    Column("credential_updated_at", UtcTime),
    Column("credential_updated_by", Text),
    Column("credential_expires_at", UtcTime),
    Column("fingerprint", Text),
    Column("session", LargeBinary),
    Column("phone_digest", Text, unique=True),
    Column("worker_id", ForeignKey(workers.c.id, ondelete="SET NULL")),
    Column("epoch", Integer, nullable=False, default=0),
    UniqueConstraint("account_id", "name"),
)

transporters = _keyed(
    "manager_transporters",
    in_account(),
    Column("name", Text, nullable=False),
    Column("type", Text, nullable=False),
    Column("speed_limit", Double),
    Index(None, "account_id", "key"),
)

# Only the types whose settings an account has changed.
transporter_types = Table(
    "manager_transporter_types",
    metadata,
    in_account(primary_key=True),
    Column("transporter_type_id", Integer, primary_key=True),
    Column("acc_based", Boolean, nullable=False),
    Column("min_distance_m", Double, nullable=False),
    Column("min_duration_seconds", Double, nullable=False),
    Column("stop_gap_seconds", Double, nullable=False),
    Column("top_speed_kmh", Integer),
)

devices = Table(
    "manager_devices",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    part_of("operator_id", operators),
    Column("external_id", Text, nullable=False),
    Column("name", Text),
    Column("serial", Text),
    Column("device_type_id", Integer, nullable=False),
    Column("provider_display_name", Text),
    Column("provider_status", Text),
    Column("provider_metadata_hash", Text),
    Column("ignored", Boolean, nullable=False, default=False),
    Column("removed", Boolean, nullable=False, default=False),
    Column("first_seen_at", UtcTime, nullable=False),
    Column("last_seen_at", UtcTime),
    Column("free_since", UtcTime),  # its earlier fixes belong to assignments that are deleted
    UniqueConstraint("operator_id", "external_id"),
    Index(None, "account_id", "serial"),
)

# What wiped devices get back when they are listed again. Else a reset would show a restricted
# vehicle to every User, under a new transporter, and would follow an ignored one.
wiped_devices = Table(
    "manager_wiped_devices",
    metadata,
    in_account(),
    part_of("operator_id", operators, primary_key=True),
    Column("external_id", Text, primary_key=True),
    Column("ignored", Boolean, nullable=False),
    Column("free_since", UtcTime),
    Column("transporter_id", ForeignKey(transporters.c.id, ondelete="SET NULL"), index=True),
    Column("effective_from", UtcTime),
)

# For ids that TrackHub's 32-bit `identifier` cannot hold. They outlast a reset of the devices.
device_numbers = Table(
    "manager_device_numbers",
    metadata,
    in_account(),
    part_of("operator_id", operators, primary_key=True),
    Column("external_id", Text, primary_key=True),
    Column("number", Integer, nullable=False),
)

assignments = Table(
    "manager_assignments",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    part_of("device_id", devices, index=True),
    part_of("transporter_id", transporters, index=True),
    Column("status", Text, nullable=False),
    Column("is_primary", Boolean, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("effective_from", UtcTime),
    Column("effective_to", UtcTime),
    Column("created_at", UtcTime, nullable=False),
)

groups = Table(
    "manager_groups",
    metadata,
    Column("id", SERIAL, primary_key=True),
    in_account(),
    Column("name", Text, nullable=False),
    Column("description", Text),
    Column("active", Boolean, nullable=False),
    UniqueConstraint("account_id", "name"),
    sqlite_autoincrement=True,
)

group_users = Table(
    "manager_group_users",
    metadata,
    in_account(),
    Column("user_id", Uuid, primary_key=True),
    part_of("group_id", groups, primary_key=True, index=True),
)

group_transporters = Table(
    "manager_group_transporters",
    metadata,
    in_account(),
    part_of("group_id", groups, primary_key=True),
    part_of("transporter_id", transporters, primary_key=True, index=True),
)

audit_events = Table(
    "manager_audit_events",
    metadata,
    Column("id", SERIAL, primary_key=True),
    in_account(),
    *(
        Column(name, Text, nullable=False)
        for name in ("actor_type", "actor_id", "action", "resource_type", "result")
    ),
    Column("resource_id", Text),
    Column("details_json", Text, nullable=False),
    Column("correlation_id", Text, nullable=False),
    Column("occurred_at", UtcTime, nullable=False, index=True),
    Index(None, "account_id", "id"),
)

webhooks = Table(
    "manager_webhooks",
    metadata,
    Column("id", Uuid, primary_key=True),
    in_account(),
    Column("url", Text, nullable=False),
    Column("description", Text),
    Column("types", JSON, nullable=False),
    Column("with_backfill", Boolean, nullable=False),
    Column("batch_size", Integer, nullable=False),
    Column("enabled", Boolean, nullable=False),
    Column("secret", LargeBinary, nullable=False),
    Column("cursor", Text, nullable=False),
    Column("failures", Integer, nullable=False, default=0),
    Column("last_error", Text),
    Column("due_at", UtcTime, nullable=False),
    Column("epoch", Integer, nullable=False, default=0),
)

deliveries = Table(
    "manager_deliveries",
    metadata,
    Column("number", SERIAL, primary_key=True),
    Column("id", Uuid, nullable=False, unique=True),
    in_account(),
    part_of("webhook_id", webhooks),
    *(Column(name, Text, nullable=False) for name in ("status", "from_cursor", "to_cursor")),
    Column("with_backfill", Boolean, nullable=False),
    Column("changes", Integer, nullable=False),
    Column("attempts", Integer, nullable=False, default=0),
    Column("last_error", Text),
    Column("created_at", UtcTime, nullable=False, index=True),
    Column("sent_at", UtcTime),
    Index(None, "webhook_id", "status"),
)

job_runs = Table(
    "manager_job_runs",
    metadata,
    Column("job_key", Text, primary_key=True),
    Column("idempotency_key", Text, primary_key=True),
    Column("account_id", Uuid),
    Column("status", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("started_at", UtcTime, nullable=False),
    Column("finished_at", UtcTime),
    Column("error", Text),
)
