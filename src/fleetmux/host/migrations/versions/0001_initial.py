"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "manager_accounts",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("suspended", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
        sa.UniqueConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "security_users",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("username", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("username"),
    )
    op.create_table(
        "telemetry_change_heads",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("bytes_written", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("account_key"),
    )
    op.create_table(
        "telemetry_changes",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("bytes_written", sa.BigInteger(), nullable=False),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("payload", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "number"),
    )
    op.create_table(
        "telemetry_cursors",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "operator_key", "name"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "telemetry_history",
        sa.Column("slice", sa.Integer(), nullable=False),
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("device_id", sa.Text(), nullable=False),
        sa.Column("lat", sa.Double(), nullable=False),
        sa.Column("lon", sa.Double(), nullable=False),
        sa.Column("speed_kmh", sa.Double()),
        sa.Column("course", sa.Double()),
        sa.Column("altitude_m", sa.Double()),
        sa.Column("received_at", sa.BigInteger()),
        sa.Column("ignition", sa.Boolean()),
        sa.Column("satellites", sa.Integer()),
        sa.Column("mileage", sa.Double()),
        sa.Column("odometer_km", sa.Double()),
        sa.Column("engine_hours", sa.Double()),
        sa.Column("temperature_c", sa.Double()),
        sa.Column("event_id", sa.Integer()),
        sa.Column("address", sa.Text()),
        sa.Column("city", sa.Text()),
        sa.Column("state", sa.Text()),
        sa.Column("country", sa.Text()),
        sa.Column("extra", sa.Text()),
        sa.PrimaryKeyConstraint("slice", "transporter_key", "at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "telemetry_last_runs",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("activity", sa.Text(), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("error_code", sa.Text()),
        sa.Column("error_message", sa.Text()),
        sa.Column("complete_through", sa.DateTime(timezone=True)),
        sa.Column("devices_pending", sa.Integer()),
        sa.PrimaryKeyConstraint("account_key", "operator_key", "activity"),
    )
    op.create_table(
        "telemetry_latest",
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("device_id", sa.Text(), nullable=False),
        sa.Column("lat", sa.Double(), nullable=False),
        sa.Column("lon", sa.Double(), nullable=False),
        sa.Column("speed_kmh", sa.Double()),
        sa.Column("course", sa.Double()),
        sa.Column("altitude_m", sa.Double()),
        sa.Column("received_at", sa.BigInteger()),
        sa.Column("ignition", sa.Boolean()),
        sa.Column("satellites", sa.Integer()),
        sa.Column("mileage", sa.Double()),
        sa.Column("odometer_km", sa.Double()),
        sa.Column("engine_hours", sa.Double()),
        sa.Column("temperature_c", sa.Double()),
        sa.Column("event_id", sa.Integer()),
        sa.Column("address", sa.Text()),
        sa.Column("city", sa.Text()),
        sa.Column("state", sa.Text()),
        sa.Column("country", sa.Text()),
        sa.Column("extra", sa.Text()),
        sa.PrimaryKeyConstraint("transporter_key"),
    )
    op.create_table(
        "telemetry_quarantine",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("device_id", sa.Text()),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("raw", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "operator_key", "digest"),
    )
    op.create_index("ix_telemetry_quarantine_seen_at", "telemetry_quarantine", ["seen_at"])
    op.create_table(
        "telemetry_sync_runs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("activity", sa.Text(), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("devices_seen", sa.Integer(), nullable=False),
        sa.Column("devices_added", sa.Integer(), nullable=False),
        sa.Column("devices_updated", sa.Integer(), nullable=False),
        sa.Column("devices_removed", sa.Integer(), nullable=False),
        sa.Column("positions_read", sa.Integer(), nullable=False),
        sa.Column("positions_accepted", sa.Integer(), nullable=False),
        sa.Column("positions_rejected", sa.Integer(), nullable=False),
        sa.Column("error_code", sa.Text()),
        sa.Column("error_message", sa.Text()),
        sa.Column("complete_through", sa.DateTime(timezone=True)),
        sa.Column("devices_pending", sa.Integer()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "ix_telemetry_sync_runs_account_key_started_at",
        "telemetry_sync_runs",
        ["account_key", "started_at"],
    )
    op.create_table(
        "manager_features",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("feature", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["manager_accounts.id"]),
        sa.PrimaryKeyConstraint("account_id", "feature"),
    )
    op.create_table(
        "manager_operators",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("protocol", sa.Text(), nullable=False),
        sa.Column("poll_seconds", sa.Double(), nullable=False),
        sa.Column("sync_interval_minutes", sa.Integer(), nullable=False),
        sa.Column("since", sa.DateTime(timezone=True)),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("credential", sa.LargeBinary(), nullable=False),
        sa.Column("credential_version", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("session", sa.LargeBinary()),
        sa.ForeignKeyConstraint(["account_id"], ["manager_accounts.id"]),
        sa.PrimaryKeyConstraint("key"),
        sa.UniqueConstraint("account_id", "fingerprint"),
        sa.UniqueConstraint("account_id", "name"),
        sa.UniqueConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "manager_transporters",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["manager_accounts.id"]),
        sa.PrimaryKeyConstraint("key"),
        sa.UniqueConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_manager_transporters_account_id_key", "manager_transporters", ["account_id", "key"]
    )
    op.create_table(
        "security_tokens",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True)),
        sa.ForeignKeyConstraint(["user_id"], ["security_users.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("digest"),
    )
    op.create_table(
        "manager_devices",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("operator_id", sa.Uuid(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("serial", sa.Text()),
        sa.Column("provider_status", sa.Text()),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("first_seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["manager_accounts.id"]),
        sa.ForeignKeyConstraint(["operator_id"], ["manager_operators.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("operator_id", "external_id"),
    )
    op.create_table(
        "manager_assignments",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("device_id", sa.Uuid(), nullable=False),
        sa.Column("transporter_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["manager_accounts.id"]),
        sa.ForeignKeyConstraint(["device_id"], ["manager_devices.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["transporter_id"], ["manager_transporters.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_manager_assignments_device_id", "manager_assignments", ["device_id"])
    op.create_index(
        "ix_manager_assignments_transporter_id", "manager_assignments", ["transporter_id"]
    )
