"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "geofencing_checkpoints",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("after_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("next_at", sa.BigInteger(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint(
            "account_key", "transporter_key", "after_at", name=op.f("pk_geofencing_checkpoints")
        ),
    )
    op.create_table(
        "geofencing_heads",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("place", sa.BigInteger(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("messages", sa.BigInteger(), nullable=False),
        sa.Column("timers_due_at", sa.BigInteger(), nullable=False),
        sa.Column("purged_until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", name=op.f("pk_geofencing_heads")),
    )
    op.create_table(
        "geofencing_outbox",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("number", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "number", name=op.f("pk_geofencing_outbox")),
    )
    op.create_table(
        "geofencing_rebuilds",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("start_at", sa.BigInteger(), nullable=False),
        sa.Column("end_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("not_before", sa.BigInteger(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("is_asked_for", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint(
            "account_key", "transporter_key", name=op.f("pk_geofencing_rebuilds")
        ),
    )
    op.create_index(
        op.f("ix_geofencing_rebuilds_due_at"), "geofencing_rebuilds", ["due_at"], unique=False
    )
    op.create_table(
        "geofencing_states",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("shard", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "shard", name=op.f("pk_geofencing_states")),
    )
    op.create_table(
        "geofencing_visits",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("decided_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("zone_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("entered_at", sa.BigInteger(), nullable=False),
        sa.Column("left_at", sa.BigInteger(), nullable=False),
        sa.Column("latitude", sa.Double(), nullable=False),
        sa.Column("longitude", sa.Double(), nullable=False),
        sa.Column("close_reason", sa.Text(), nullable=True),
        sa.Column("shape_number", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint(
            "account_key",
            "transporter_key",
            "decided_at",
            "zone_key",
            name=op.f("pk_geofencing_visits"),
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_geofencing_visits_account_key_left_at"),
        "geofencing_visits",
        ["account_key", "left_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_geofencing_visits_account_key_transporter_key_left_at"),
        "geofencing_visits",
        ["account_key", "transporter_key", "left_at"],
        unique=False,
    )
    op.create_table(
        "geofencing_zones",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("geofence_id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.Column("color", sa.Text(), nullable=True),
        sa.Column("type", sa.Integer(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("alert_on_entry", sa.Boolean(), nullable=False),
        sa.Column("alert_on_exit", sa.Boolean(), nullable=False),
        sa.Column("dwell_threshold_minutes", sa.Integer(), nullable=True),
        sa.Column("min_stay_seconds", sa.Integer(), nullable=False),
        sa.Column("exit_margin_meters", sa.Double(), nullable=False),
        sa.Column("speed_limit", sa.Double(), nullable=True),
        sa.Column("geometry", sa.JSON(), nullable=False),
        sa.Column("reach_m", sa.Double(), nullable=False),
        sa.Column("shape_number", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_geofencing_zones")),
        sa.UniqueConstraint("geofence_id", name=op.f("uq_geofencing_zones_geofence_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_geofencing_zones_account_id_version"),
        "geofencing_zones",
        ["account_id", "version"],
        unique=False,
    )
    op.create_table(
        "manager_accounts",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("status_reason", sa.Text(), nullable=True),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("units", sa.Text(), nullable=False),
        sa.Column("offline_after_minutes", sa.Integer(), nullable=False),
        sa.Column("required_categories", sa.JSON(), nullable=True),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_manager_accounts")),
        sa.UniqueConstraint("id", name=op.f("uq_manager_accounts_id")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "manager_job_runs",
        sa.Column("job_key", sa.Text(), nullable=False),
        sa.Column("idempotency_key", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("job_key", "idempotency_key", name=op.f("pk_manager_job_runs")),
    )
    op.create_table(
        "manager_workers",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("alive_until", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_workers")),
    )
    op.create_table(
        "security_clients",
        sa.Column("client_id", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("secret_digest", sa.Text(), nullable=True),
        sa.Column("grants", sa.JSON(), nullable=False),
        sa.Column("redirect_uris", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("client_id", name=op.f("pk_security_clients")),
    )
    op.create_table(
        "security_users",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("username", sa.Text(), nullable=False),
        sa.Column("email", sa.Text(), nullable=True),
        sa.Column("first_name", sa.Text(), nullable=True),
        sa.Column("last_name", sa.Text(), nullable=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("is_owner", sa.Boolean(), nullable=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.Column("failed_logins", sa.Integer(), nullable=False),
        sa.Column("locked_until", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_security_users")),
        sa.UniqueConstraint("email", name=op.f("uq_security_users_email")),
        sa.UniqueConstraint("is_owner", name=op.f("uq_security_users_is_owner")),
        sa.UniqueConstraint("username", name=op.f("uq_security_users_username")),
    )
    op.create_index(
        op.f("ix_security_users_account_id"), "security_users", ["account_id"], unique=False
    )
    op.create_table(
        "telemetry_change_heads",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("bytes_written", sa.BigInteger(), nullable=False),
        sa.Column("kept_from", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", name=op.f("pk_telemetry_change_heads")),
    )
    op.create_table(
        "telemetry_changes",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("follows", sa.BigInteger(), nullable=False),
        sa.Column("bytes_written", sa.BigInteger(), nullable=False),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("earliest_at", sa.BigInteger(), nullable=True),
        sa.Column("payload", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "number", name=op.f("pk_telemetry_changes")),
    )
    op.create_table(
        "telemetry_cursors",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint(
            "account_key", "operator_key", "name", name=op.f("pk_telemetry_cursors")
        ),
        postgresql_with={"fillfactor": 45},
        sqlite_with_rowid=False,
    )
    op.create_table(
        "telemetry_epochs",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "operator_key", name=op.f("pk_telemetry_epochs")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "telemetry_event_sources",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "source", name=op.f("pk_telemetry_event_sources")),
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
        sa.Column("speed_kmh", sa.Double(), nullable=True),
        sa.Column("course", sa.Double(), nullable=True),
        sa.Column("altitude_m", sa.Double(), nullable=True),
        sa.Column("received_at", sa.BigInteger(), nullable=True),
        sa.Column("ignition", sa.Boolean(), nullable=True),
        sa.Column("satellites", sa.Integer(), nullable=True),
        sa.Column("mileage", sa.Double(), nullable=True),
        sa.Column("odometer_km", sa.Double(), nullable=True),
        sa.Column("engine_hours", sa.Double(), nullable=True),
        sa.Column("temperature_c", sa.Double(), nullable=True),
        sa.Column("event_id", sa.Integer(), nullable=True),
        sa.Column("address", sa.Text(), nullable=True),
        sa.Column("city", sa.Text(), nullable=True),
        sa.Column("state", sa.Text(), nullable=True),
        sa.Column("country", sa.Text(), nullable=True),
        sa.Column("extra", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint(
            "slice", "transporter_key", "at", name=op.f("pk_telemetry_history")
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "telemetry_last_runs",
        sa.Column("operator_id", sa.Uuid(), nullable=False),
        sa.Column("activity", sa.Text(), nullable=False),
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("health", sa.Text(), nullable=False),
        sa.Column("latency_ms", sa.Integer(), nullable=False),
        sa.Column("error_code", sa.Text(), nullable=True),
        sa.Column("error_message", sa.Text(), nullable=True),
        sa.Column("complete_through", sa.DateTime(timezone=True), nullable=True),
        sa.Column("devices_pending", sa.Integer(), nullable=True),
        sa.Column("percent_done", sa.Integer(), nullable=True),
        sa.Column("last_successful_sync_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("last_device_sync_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("last_position_sync_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("last_failed_sync_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("last_failure_code", sa.Text(), nullable=True),
        sa.Column("last_failure_message", sa.Text(), nullable=True),
        sa.Column("fixes_stored", sa.BigInteger(), nullable=False),
        sa.Column("failed_runs", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint(
            "account_key", "operator_id", "activity", name=op.f("pk_telemetry_last_runs")
        ),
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
        sa.Column("speed_kmh", sa.Double(), nullable=True),
        sa.Column("course", sa.Double(), nullable=True),
        sa.Column("altitude_m", sa.Double(), nullable=True),
        sa.Column("received_at", sa.BigInteger(), nullable=True),
        sa.Column("ignition", sa.Boolean(), nullable=True),
        sa.Column("satellites", sa.Integer(), nullable=True),
        sa.Column("mileage", sa.Double(), nullable=True),
        sa.Column("odometer_km", sa.Double(), nullable=True),
        sa.Column("engine_hours", sa.Double(), nullable=True),
        sa.Column("temperature_c", sa.Double(), nullable=True),
        sa.Column("event_id", sa.Integer(), nullable=True),
        sa.Column("address", sa.Text(), nullable=True),
        sa.Column("city", sa.Text(), nullable=True),
        sa.Column("state", sa.Text(), nullable=True),
        sa.Column("country", sa.Text(), nullable=True),
        sa.Column("extra", sa.Text(), nullable=True),
        sa.Column("is_snapshot", sa.Boolean(), nullable=True),
        sa.PrimaryKeyConstraint("transporter_key", name=op.f("pk_telemetry_latest")),
        postgresql_with={"fillfactor": 45},
    )
    op.create_table(
        "telemetry_pruned_changes",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("through", sa.BigInteger(), nullable=False),
        sa.Column("earliest_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "day", name=op.f("pk_telemetry_pruned_changes")),
    )
    op.create_table(
        "telemetry_quarantine",
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("device_id", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("raw", sa.Text(), nullable=False),
        sa.Column("transporter_key", sa.Integer(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint(
            "account_key", "operator_key", "digest", name=op.f("pk_telemetry_quarantine")
        ),
    )
    op.create_index(
        op.f("ix_telemetry_quarantine_seen_at"), "telemetry_quarantine", ["seen_at"], unique=False
    )
    op.create_index(
        op.f("ix_telemetry_quarantine_transporter_key_at"),
        "telemetry_quarantine",
        ["transporter_key", "at"],
        unique=False,
    )
    op.create_table(
        "telemetry_sync_runs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("operator_id", sa.Uuid(), nullable=False),
        sa.Column("activity", sa.Text(), nullable=False),
        sa.Column("account_key", sa.Integer(), nullable=False),
        sa.Column("operator_key", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("health", sa.Text(), nullable=False),
        sa.Column("latency_ms", sa.Integer(), nullable=False),
        sa.Column("error_code", sa.Text(), nullable=True),
        sa.Column("error_message", sa.Text(), nullable=True),
        sa.Column("complete_through", sa.DateTime(timezone=True), nullable=True),
        sa.Column("devices_pending", sa.Integer(), nullable=True),
        sa.Column("percent_done", sa.Integer(), nullable=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("trigger_type", sa.Text(), nullable=False),
        sa.Column("correlation_id", sa.Text(), nullable=True),
        sa.Column("rolled_up", sa.Boolean(), nullable=False),
        sa.Column("devices_seen", sa.Integer(), nullable=False),
        sa.Column("devices_added", sa.Integer(), nullable=False),
        sa.Column("devices_updated", sa.Integer(), nullable=False),
        sa.Column("devices_removed", sa.Integer(), nullable=False),
        sa.Column("devices_ignored", sa.Integer(), nullable=False),
        sa.Column("positions_read", sa.Integer(), nullable=False),
        sa.Column("positions_accepted", sa.Integer(), nullable=False),
        sa.Column("positions_rejected", sa.Integer(), nullable=False),
        sa.Column("runs", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_telemetry_sync_runs")),
    )
    op.create_index(
        op.f("ix_telemetry_sync_runs_account_key_started_at"),
        "telemetry_sync_runs",
        ["account_key", "started_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_telemetry_sync_runs_operator_id_started_at"),
        "telemetry_sync_runs",
        ["operator_id", "started_at"],
        unique=False,
    )
    op.create_table(
        "trips_checkpoints",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("after_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("next_at", sa.BigInteger(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint(
            "account_key", "transporter_key", "after_at", name=op.f("pk_trips_checkpoints")
        ),
    )
    op.create_table(
        "trips_heads",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("place", sa.BigInteger(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("messages", sa.BigInteger(), nullable=False),
        sa.Column("timers_due_at", sa.BigInteger(), nullable=False),
        sa.Column("purged_until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", name=op.f("pk_trips_heads")),
    )
    op.create_table(
        "trips_outbox",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("number", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "number", name=op.f("pk_trips_outbox")),
    )
    op.create_table(
        "trips_planned",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("external_reference", sa.Text(), nullable=True),
        sa.Column("customer_name", sa.Text(), nullable=True),
        sa.Column("transporter_key", sa.Integer(), nullable=False),
        sa.Column("driver_id", sa.Uuid(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("auto_lifecycle", sa.Boolean(), nullable=False),
        sa.Column("planned_start_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("armed_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("first_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("last_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("busy_key", sa.Integer(), nullable=True),
        sa.Column("freed_at", sa.BigInteger(), nullable=True),
        sa.Column("check_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("document", sa.LargeBinary(), nullable=False),
        sa.Column("shapes", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_trips_planned")),
        sa.UniqueConstraint("account_id", "code", name=op.f("uq_trips_planned_account_id_code")),
        sa.UniqueConstraint(
            "account_id",
            "external_reference",
            name=op.f("uq_trips_planned_account_id_external_reference"),
        ),
        sa.UniqueConstraint("busy_key", name=op.f("uq_trips_planned_busy_key")),
    )
    op.create_index(
        op.f("ix_trips_planned_account_id_freed_at"),
        "trips_planned",
        ["account_id", "freed_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_trips_planned_account_id_status_planned_start_at"),
        "trips_planned",
        ["account_id", "status", "planned_start_at"],
        unique=False,
    )
    op.create_index(op.f("ix_trips_planned_check_at"), "trips_planned", ["check_at"], unique=False)
    op.create_index(
        op.f("ix_trips_planned_transporter_key_freed_at"),
        "trips_planned",
        ["transporter_key", "freed_at"],
        unique=False,
    )
    op.create_table(
        "trips_rebuilds",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("start_at", sa.BigInteger(), nullable=False),
        sa.Column("end_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("not_before", sa.BigInteger(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("is_asked_for", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "transporter_key", name=op.f("pk_trips_rebuilds")),
    )
    op.create_index(op.f("ix_trips_rebuilds_due_at"), "trips_rebuilds", ["due_at"], unique=False)
    op.create_table(
        "trips_segments",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("transporter_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("end_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("start_at", sa.BigInteger(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("type", sa.Integer(), nullable=False),
        sa.Column("distance_km", sa.Double(), nullable=False),
        sa.Column("distance_source", sa.Text(), nullable=False),
        sa.Column("average_speed_kmh", sa.Double(), nullable=False),
        sa.Column("top_speed_kmh", sa.Double(), nullable=False),
        sa.Column("estimated", sa.Boolean(), nullable=False),
        sa.Column("km_by_quarter_hour", sa.Text(), nullable=False),
        sa.Column("start_latitude", sa.Double(), nullable=False),
        sa.Column("start_longitude", sa.Double(), nullable=False),
        sa.Column("start_address", sa.Text(), nullable=True),
        sa.Column("start_odometer_km", sa.Double(), nullable=True),
        sa.Column("start_engine_hours", sa.Double(), nullable=True),
        sa.Column("end_latitude", sa.Double(), nullable=False),
        sa.Column("end_longitude", sa.Double(), nullable=False),
        sa.Column("end_address", sa.Text(), nullable=True),
        sa.Column("end_odometer_km", sa.Double(), nullable=True),
        sa.Column("end_engine_hours", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint(
            "account_key", "transporter_key", "end_at", name=op.f("pk_trips_segments")
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "trips_states",
        sa.Column("account_key", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("shard", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("account_key", "shard", name=op.f("pk_trips_states")),
    )
    op.create_table(
        "manager_alerts",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("event_type", sa.Text(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("severity", sa.Text(), nullable=False),
        sa.Column("source_module", sa.Text(), nullable=False),
        sa.Column("resource_type", sa.Text(), nullable=False),
        sa.Column("resource_id", sa.Uuid(), nullable=False),
        sa.Column("deduplication_key", sa.Text(), nullable=False),
        sa.Column("open_key", sa.Text(), nullable=True),
        sa.Column("once_key", sa.Text(), nullable=True),
        sa.Column("payload_json", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("first_seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("last_seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("resolved_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_alerts_account_id")
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_manager_alerts")),
        sa.UniqueConstraint(
            "account_id", "once_key", name=op.f("uq_manager_alerts_account_id_once_key")
        ),
        sa.UniqueConstraint(
            "account_id", "open_key", name=op.f("uq_manager_alerts_account_id_open_key")
        ),
        sa.UniqueConstraint("id", name=op.f("uq_manager_alerts_id")),
    )
    op.create_index(
        op.f("ix_manager_alerts_account_id_event_type_resolved_at"),
        "manager_alerts",
        ["account_id", "event_type", "resolved_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_alerts_account_id_first_seen_at_number"),
        "manager_alerts",
        ["account_id", "first_seen_at", "number"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_alerts_last_seen_at"), "manager_alerts", ["last_seen_at"], unique=False
    )
    op.create_index(
        op.f("ix_manager_alerts_resource_id"), "manager_alerts", ["resource_id"], unique=False
    )
    op.create_table(
        "manager_audit_events",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("actor_type", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("resource_type", sa.Text(), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("resource_id", sa.Text(), nullable=True),
        sa.Column("details_json", sa.Text(), nullable=False),
        sa.Column("correlation_id", sa.Text(), nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_audit_events_account_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_audit_events")),
    )
    op.create_index(
        op.f("ix_manager_audit_events_account_id_id"),
        "manager_audit_events",
        ["account_id", "id"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_audit_events_occurred_at"),
        "manager_audit_events",
        ["occurred_at"],
        unique=False,
    )
    op.create_table(
        "manager_features",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("feature_key", sa.Text(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("effective_from", sa.DateTime(timezone=True), nullable=True),
        sa.Column("effective_to", sa.DateTime(timezone=True), nullable=True),
        sa.Column("configuration_json", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_features_account_id")
        ),
        sa.PrimaryKeyConstraint("account_id", "feature_key", name=op.f("pk_manager_features")),
    )
    op.create_table(
        "manager_groups",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_groups_account_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_groups")),
        sa.UniqueConstraint("account_id", "name", name=op.f("uq_manager_groups_account_id_name")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "manager_notification_rules",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("author_id", sa.Uuid(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("trigger_event", sa.Text(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("channels", sa.JSON(), nullable=False),
        sa.Column("user_ids", sa.JSON(), nullable=False),
        sa.Column("roles", sa.JSON(), nullable=False),
        sa.Column("addresses", sa.JSON(), nullable=False),
        sa.Column("webhook_url", sa.Text(), nullable=True),
        sa.Column("has_webhook_secret", sa.Boolean(), nullable=False),
        sa.Column("apprise_services", sa.JSON(), nullable=False),
        sa.Column("secrets", sa.LargeBinary(), nullable=True),
        sa.Column("dedupe_window_minutes", sa.Integer(), nullable=False),
        sa.Column("max_per_hour", sa.Integer(), nullable=True),
        sa.Column("threshold_minutes", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_notification_rules_account_id"),
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_notification_rules")),
    )
    op.create_index(
        op.f("ix_manager_notification_rules_account_id_trigger_event"),
        "manager_notification_rules",
        ["account_id", "trigger_event"],
        unique=False,
    )
    op.create_table(
        "manager_operators",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.Column("contact_name", sa.Text(), nullable=True),
        sa.Column("email", sa.Text(), nullable=True),
        sa.Column("phone", sa.Text(), nullable=True),
        sa.Column("address", sa.Text(), nullable=True),
        sa.Column("protocol", sa.Text(), nullable=False),
        sa.Column("protocol_type_id", sa.Integer(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("poll_seconds", sa.Double(), nullable=True),
        sa.Column("sync_interval_minutes", sa.Integer(), nullable=False),
        sa.Column("since", sa.DateTime(timezone=True), nullable=True),
        sa.Column("last_device_sync_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("last_manual_sync_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("url", sa.Text(), nullable=True),
        sa.Column("url_trusted", sa.Boolean(), nullable=False),
        sa.Column("credential", sa.LargeBinary(), nullable=True),
        sa.Column("credential_version", sa.Integer(), nullable=False),
        sa.Column("credential_updated_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("credential_updated_by", sa.Text(), nullable=True),
        sa.Column("credential_expires_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("fingerprint", sa.Text(), nullable=True),
        sa.Column("session", sa.LargeBinary(), nullable=True),
        sa.Column("phone_digest", sa.Text(), nullable=True),
        sa.Column("worker_id", sa.Uuid(), nullable=True),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_operators_account_id")
        ),
        sa.ForeignKeyConstraint(
            ["worker_id"],
            ["manager_workers.id"],
            name=op.f("fk_manager_operators_worker_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_manager_operators")),
        sa.UniqueConstraint(
            "account_id", "name", name=op.f("uq_manager_operators_account_id_name")
        ),
        sa.UniqueConstraint("id", name=op.f("uq_manager_operators_id")),
        sa.UniqueConstraint("phone_digest", name=op.f("uq_manager_operators_phone_digest")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "manager_preferences",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=True),
        sa.Column("units", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_preferences_account_id")
        ),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_manager_preferences")),
    )
    op.create_table(
        "manager_public_links",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("resource_type", sa.Text(), nullable=False),
        sa.Column("resource_id", sa.Uuid(), nullable=False),
        sa.Column("scopes", sa.JSON(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("revoked_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("access_count", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_public_links_account_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_public_links")),
        sa.UniqueConstraint("digest", name=op.f("uq_manager_public_links_digest")),
    )
    op.create_index(
        op.f("ix_manager_public_links_account_id_resource_id"),
        "manager_public_links",
        ["account_id", "resource_id"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_public_links_expires_at"),
        "manager_public_links",
        ["expires_at"],
        unique=False,
    )
    op.create_table(
        "manager_rule_matches",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("rule_id", sa.Uuid(), nullable=False),
        sa.Column("alert_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_rule_matches_account_id")
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_manager_rule_matches")),
    )
    op.create_table(
        "manager_transporter_types",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("transporter_type_id", sa.Integer(), nullable=False),
        sa.Column("acc_based", sa.Boolean(), nullable=False),
        sa.Column("min_distance_m", sa.Double(), nullable=False),
        sa.Column("min_duration_seconds", sa.Double(), nullable=False),
        sa.Column("stop_gap_seconds", sa.Double(), nullable=False),
        sa.Column("top_speed_kmh", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_transporter_types_account_id"),
        ),
        sa.PrimaryKeyConstraint(
            "account_id", "transporter_type_id", name=op.f("pk_manager_transporter_types")
        ),
    )
    op.create_table(
        "manager_transporters",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("speed_limit", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_transporters_account_id")
        ),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_manager_transporters")),
        sa.UniqueConstraint("id", name=op.f("uq_manager_transporters_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_manager_transporters_account_id_key"),
        "manager_transporters",
        ["account_id", "key"],
        unique=False,
    )
    op.create_table(
        "manager_webhooks",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.Column("types", sa.JSON(), nullable=False),
        sa.Column("with_backfill", sa.Boolean(), nullable=False),
        sa.Column("batch_size", sa.Integer(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("secret", sa.LargeBinary(), nullable=False),
        sa.Column("cursor", sa.Text(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("last_error", sa.Text(), nullable=True),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_webhooks_account_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_webhooks")),
    )
    op.create_table(
        "security_tokens",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=True),
        sa.Column("family", sa.Text(), nullable=True),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=True),
        sa.Column("client_id", sa.Text(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("scope", sa.Text(), nullable=True),
        sa.Column("redirect_uri", sa.Text(), nullable=True),
        sa.Column("code_challenge", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["client_id"],
            ["security_clients.client_id"],
            name=op.f("fk_security_tokens_client_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["user_id"],
            ["security_users.id"],
            name=op.f("fk_security_tokens_user_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_security_tokens")),
        sa.UniqueConstraint("digest", name=op.f("uq_security_tokens_digest")),
    )
    op.create_index(
        op.f("ix_security_tokens_expires_at"), "security_tokens", ["expires_at"], unique=False
    )
    op.create_index(op.f("ix_security_tokens_family"), "security_tokens", ["family"], unique=False)
    op.create_index(
        op.f("ix_security_tokens_user_id"), "security_tokens", ["user_id"], unique=False
    )
    op.create_table(
        "trips_timeline",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("trip_id", sa.Uuid(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("stop_id", sa.Uuid(), nullable=True),
        sa.Column("details", sa.Text(), nullable=True),
        sa.Column("client_event_id", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["trip_id"],
            ["trips_planned.id"],
            name=op.f("fk_trips_timeline_trip_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_trips_timeline")),
        sa.UniqueConstraint(
            "trip_id", "client_event_id", name=op.f("uq_trips_timeline_trip_id_client_event_id")
        ),
    )
    op.create_table(
        "manager_deliveries",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("webhook_id", sa.Uuid(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("from_cursor", sa.Text(), nullable=False),
        sa.Column("to_cursor", sa.Text(), nullable=False),
        sa.Column("with_backfill", sa.Boolean(), nullable=False),
        sa.Column("changes", sa.Integer(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("last_error", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("sent_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_deliveries_account_id")
        ),
        sa.ForeignKeyConstraint(
            ["webhook_id"],
            ["manager_webhooks.id"],
            name=op.f("fk_manager_deliveries_webhook_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_manager_deliveries")),
        sa.UniqueConstraint("id", name=op.f("uq_manager_deliveries_id")),
    )
    op.create_index(
        op.f("ix_manager_deliveries_created_at"), "manager_deliveries", ["created_at"], unique=False
    )
    op.create_index(
        op.f("ix_manager_deliveries_webhook_id_status"),
        "manager_deliveries",
        ["webhook_id", "status"],
        unique=False,
    )
    op.create_table(
        "manager_device_numbers",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("operator_id", sa.Uuid(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_device_numbers_account_id"),
        ),
        sa.ForeignKeyConstraint(
            ["operator_id"],
            ["manager_operators.id"],
            name=op.f("fk_manager_device_numbers_operator_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "operator_id", "external_id", name=op.f("pk_manager_device_numbers")
        ),
    )
    op.create_table(
        "manager_devices",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("operator_id", sa.Uuid(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("serial", sa.Text(), nullable=True),
        sa.Column("device_type_id", sa.Integer(), nullable=False),
        sa.Column("provider_display_name", sa.Text(), nullable=True),
        sa.Column("provider_status", sa.Text(), nullable=True),
        sa.Column("provider_metadata_hash", sa.Text(), nullable=True),
        sa.Column("ignored", sa.Boolean(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("first_seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("last_seen_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("free_since", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_devices_account_id")
        ),
        sa.ForeignKeyConstraint(
            ["operator_id"],
            ["manager_operators.id"],
            name=op.f("fk_manager_devices_operator_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_devices")),
        sa.UniqueConstraint(
            "operator_id", "external_id", name=op.f("uq_manager_devices_operator_id_external_id")
        ),
    )
    op.create_index(
        op.f("ix_manager_devices_account_id_serial"),
        "manager_devices",
        ["account_id", "serial"],
        unique=False,
    )
    op.create_table(
        "manager_drivers",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("phone", sa.Text(), nullable=True),
        sa.Column("employee_code", sa.Text(), nullable=True),
        sa.Column("license_number", sa.Text(), nullable=True),
        sa.Column("license_expires_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("default_transporter_id", sa.Uuid(), nullable=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_drivers_account_id")
        ),
        sa.ForeignKeyConstraint(
            ["default_transporter_id"],
            ["manager_transporters.id"],
            name=op.f("fk_manager_drivers_default_transporter_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_drivers")),
        sa.UniqueConstraint(
            "account_id", "employee_code", name=op.f("uq_manager_drivers_account_id_employee_code")
        ),
    )
    op.create_index(
        op.f("ix_manager_drivers_default_transporter_id"),
        "manager_drivers",
        ["default_transporter_id"],
        unique=False,
    )
    op.create_table(
        "manager_group_transporters",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("group_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("transporter_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_group_transporters_account_id"),
        ),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["manager_groups.id"],
            name=op.f("fk_manager_group_transporters_group_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["transporter_id"],
            ["manager_transporters.id"],
            name=op.f("fk_manager_group_transporters_transporter_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "group_id", "transporter_id", name=op.f("pk_manager_group_transporters")
        ),
    )
    op.create_index(
        op.f("ix_manager_group_transporters_transporter_id"),
        "manager_group_transporters",
        ["transporter_id"],
        unique=False,
    )
    op.create_table(
        "manager_group_users",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("group_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_group_users_account_id")
        ),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["manager_groups.id"],
            name=op.f("fk_manager_group_users_group_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("user_id", "group_id", name=op.f("pk_manager_group_users")),
    )
    op.create_index(
        op.f("ix_manager_group_users_group_id"), "manager_group_users", ["group_id"], unique=False
    )
    op.create_table(
        "manager_notifications",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("rule_id", sa.Uuid(), nullable=False),
        sa.Column("message_id", sa.Uuid(), nullable=False),
        sa.Column("alert_id", sa.Uuid(), nullable=True),
        sa.Column("resource_id", sa.Uuid(), nullable=False),
        sa.Column("event_type", sa.Text(), nullable=False),
        sa.Column("severity", sa.Text(), nullable=False),
        sa.Column("resource_type", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("payload_json", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("recipient", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("last_error", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("sent_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("read_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_notifications_account_id"),
        ),
        sa.ForeignKeyConstraint(
            ["rule_id"],
            ["manager_notification_rules.id"],
            name=op.f("fk_manager_notifications_rule_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_manager_notifications")),
        sa.UniqueConstraint("id", name=op.f("uq_manager_notifications_id")),
    )
    op.create_index(
        op.f("ix_manager_notifications_account_id_number"),
        "manager_notifications",
        ["account_id", "number"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_notifications_alert_id"),
        "manager_notifications",
        ["alert_id"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_notifications_created_at"),
        "manager_notifications",
        ["created_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_notifications_due_at"), "manager_notifications", ["due_at"], unique=False
    )
    op.create_index(
        op.f("ix_manager_notifications_rule_id_created_at"),
        "manager_notifications",
        ["rule_id", "created_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_notifications_user_id_read_at"),
        "manager_notifications",
        ["user_id", "read_at"],
        unique=False,
    )
    op.create_table(
        "manager_wiped_devices",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("operator_id", sa.Uuid(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("ignored", sa.Boolean(), nullable=False),
        sa.Column("free_since", sa.DateTime(timezone=True), nullable=True),
        sa.Column("transporter_id", sa.Uuid(), nullable=True),
        sa.Column("effective_from", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_wiped_devices_account_id"),
        ),
        sa.ForeignKeyConstraint(
            ["operator_id"],
            ["manager_operators.id"],
            name=op.f("fk_manager_wiped_devices_operator_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["transporter_id"],
            ["manager_transporters.id"],
            name=op.f("fk_manager_wiped_devices_transporter_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint(
            "operator_id", "external_id", name=op.f("pk_manager_wiped_devices")
        ),
    )
    op.create_index(
        op.f("ix_manager_wiped_devices_transporter_id"),
        "manager_wiped_devices",
        ["transporter_id"],
        unique=False,
    )
    op.create_table(
        "manager_assignments",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("device_id", sa.Uuid(), nullable=False),
        sa.Column("transporter_id", sa.Uuid(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("is_primary", sa.Boolean(), nullable=False),
        sa.Column("priority", sa.Integer(), nullable=False),
        sa.Column("effective_from", sa.DateTime(timezone=True), nullable=True),
        sa.Column("effective_to", sa.DateTime(timezone=True), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_assignments_account_id")
        ),
        sa.ForeignKeyConstraint(
            ["device_id"],
            ["manager_devices.id"],
            name=op.f("fk_manager_assignments_device_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["transporter_id"],
            ["manager_transporters.id"],
            name=op.f("fk_manager_assignments_transporter_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_assignments")),
    )
    op.create_index(
        op.f("ix_manager_assignments_device_id"), "manager_assignments", ["device_id"], unique=False
    )
    op.create_index(
        op.f("ix_manager_assignments_transporter_id"),
        "manager_assignments",
        ["transporter_id"],
        unique=False,
    )
    op.create_table(
        "manager_documents",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("owner_type", sa.Text(), nullable=False),
        sa.Column("transporter_id", sa.Uuid(), nullable=True),
        sa.Column("driver_id", sa.Uuid(), nullable=True),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("file_name", sa.Text(), nullable=False),
        sa.Column("content_type", sa.Text(), nullable=False),
        sa.Column("size_bytes", sa.Integer(), nullable=False),
        sa.Column("sha256_hash", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"], ["manager_accounts.id"], name=op.f("fk_manager_documents_account_id")
        ),
        sa.ForeignKeyConstraint(
            ["driver_id"],
            ["manager_drivers.id"],
            name=op.f("fk_manager_documents_driver_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["transporter_id"],
            ["manager_transporters.id"],
            name=op.f("fk_manager_documents_transporter_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_documents")),
    )
    op.create_index(
        op.f("ix_manager_documents_account_id_created_at"),
        "manager_documents",
        ["account_id", "created_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_documents_driver_id"), "manager_documents", ["driver_id"], unique=False
    )
    op.create_index(
        op.f("ix_manager_documents_transporter_id"),
        "manager_documents",
        ["transporter_id"],
        unique=False,
    )
    op.create_table(
        "manager_driver_assignments",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("driver_id", sa.Uuid(), nullable=False),
        sa.Column("transporter_id", sa.Uuid(), nullable=False),
        sa.Column("assignment_type", sa.Text(), nullable=False),
        sa.Column("starts_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_driver_assignments_account_id"),
        ),
        sa.ForeignKeyConstraint(
            ["driver_id"],
            ["manager_drivers.id"],
            name=op.f("fk_manager_driver_assignments_driver_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["transporter_id"],
            ["manager_transporters.id"],
            name=op.f("fk_manager_driver_assignments_transporter_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_manager_driver_assignments")),
    )
    op.create_index(
        op.f("ix_manager_driver_assignments_account_id_starts_at"),
        "manager_driver_assignments",
        ["account_id", "starts_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_driver_assignments_driver_id"),
        "manager_driver_assignments",
        ["driver_id"],
        unique=False,
    )
    op.create_index(
        op.f("ix_manager_driver_assignments_transporter_id"),
        "manager_driver_assignments",
        ["transporter_id"],
        unique=False,
    )
    op.create_table(
        "manager_document_parts",
        sa.Column("account_id", sa.Uuid(), nullable=False),
        sa.Column("document_id", sa.Uuid(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["account_id"],
            ["manager_accounts.id"],
            name=op.f("fk_manager_document_parts_account_id"),
        ),
        sa.ForeignKeyConstraint(
            ["document_id"],
            ["manager_documents.id"],
            name=op.f("fk_manager_document_parts_document_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("document_id", "number", name=op.f("pk_manager_document_parts")),
    )
    if op.get_context().dialect.name == "postgresql":
        # These are large, short-lived and mostly floats: compressing them would only take time.
        op.execute("ALTER TABLE telemetry_changes ALTER payload SET STORAGE EXTERNAL")
        op.execute("ALTER TABLE geofencing_states ALTER content SET STORAGE EXTERNAL")
        op.execute("ALTER TABLE trips_states ALTER content SET STORAGE EXTERNAL")
