from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    PrimaryKeyConstraint,
    Table,
    Text,
    Uuid,
)

from fleetmux.core.database import SERIAL, UtcTime, metadata

SLICE_MICROSECONDS = 60_000_000
REWRITTEN = {"fillfactor": 45}
"""Each poll rewrites every row. With room on its page, that leaves the index alone."""


def _fix_columns() -> list[Column[Any]]:
    """`Position`'s fields, with times as microseconds since 1970 and `extra` as JSON."""
    return [
        Column("transporter_key", Integer, nullable=False, autoincrement=False),
        Column("at", BigInteger, nullable=False),
        Column("account_key", Integer, nullable=False),
        Column("operator_key", Integer, nullable=False),
        Column("device_id", Text, nullable=False),
        Column("lat", Double, nullable=False),
        Column("lon", Double, nullable=False),
        Column("speed_kmh", Double),
        Column("course", Double),
        Column("altitude_m", Double),
        Column("received_at", BigInteger),
        Column("ignition", Boolean),
        Column("satellites", Integer),
        Column("mileage", Double),
        Column("odometer_km", Double),
        Column("engine_hours", Double),
        Column("temperature_c", Double),
        Column("event_id", Integer),
        Column("address", Text),
        Column("city", Text),
        Column("state", Text),
        Column("country", Text),
        Column("extra", Text),
    ]


# The key leads with the fix's minute. A poll then writes to the newest few pages, however much
# is stored; led by the transporter, it would dirty one page for each vehicle.
history = Table(
    "telemetry_history",
    metadata,
    Column("slice", Integer, nullable=False),
    *_fix_columns(),
    PrimaryKeyConstraint("slice", "transporter_key", "at"),
    sqlite_with_rowid=False,
)

latest = Table(
    "telemetry_latest",
    metadata,
    *_fix_columns(),
    Column("is_snapshot", Boolean),
    PrimaryKeyConstraint("transporter_key"),
    postgresql_with=REWRITTEN,
)

cursors = Table(
    "telemetry_cursors",
    metadata,
    Column("account_key", Integer, primary_key=True),
    Column("operator_key", Integer, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
    sqlite_with_rowid=False,
    postgresql_with=REWRITTEN,
)

epochs = Table(
    "telemetry_epochs",
    metadata,
    Column("account_key", Integer, primary_key=True),
    Column("operator_key", Integer, primary_key=True),
    Column("epoch", Integer, nullable=False),
    sqlite_with_rowid=False,
)

quarantine = Table(
    "telemetry_quarantine",
    metadata,
    Column("account_key", Integer, primary_key=True),
    Column("operator_key", Integer, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("seen_at", UtcTime, nullable=False, index=True),
    Column("device_id", Text),
    Column("reason", Text, nullable=False),
    Column("raw", Text, nullable=False),
    Column("transporter_key", Integer),  # this and the time, only of a spike
    Column("at", BigInteger),
    Index(None, "transporter_key", "at"),
)

# Taking a number from an account's head locks it until the commit, which puts the log in commit
# order. A sequence would let a reader pass an entry that commits a moment later.
change_heads = Table(
    "telemetry_change_heads",
    metadata,
    Column("account_key", Integer, primary_key=True, autoincrement=False),
    Column("number", BigInteger, nullable=False),
    Column("bytes_written", BigInteger, nullable=False),
    Column("kept_from", BigInteger, nullable=False, default=0),  # older history may be purged
)

# The number of the last batch of events from each service, by which a repeat is known.
event_sources = Table(
    "telemetry_event_sources",
    metadata,
    Column("account_key", Integer, primary_key=True),
    Column("source", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
)

# All that is left of the entries dropped on one day: how far back a detector that missed them
# has to rebuild.
pruned_changes = Table(
    "telemetry_pruned_changes",
    metadata,
    Column("account_key", Integer, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("through", BigInteger, nullable=False),
    Column("earliest_at", BigInteger, nullable=False),
)

changes = Table(
    "telemetry_changes",
    metadata,
    Column("account_key", Integer, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("follows", BigInteger, nullable=False),
    Column("bytes_written", BigInteger, nullable=False),
    Column("written_at", UtcTime, nullable=False),
    Column("origin", Text, nullable=False),
    Column("earliest_at", BigInteger),  # of its fixes; null for events
    Column("payload", LargeBinary, nullable=False),
)

COUNTS = (
    *(f"devices_{count}" for count in ("seen", "added", "updated", "removed", "ignored")),
    *(f"positions_{count}" for count in ("read", "accepted", "rejected")),
    "runs",
)


def _outcome_columns() -> list[Column[Any]]:
    return [
        Column("operator_id", Uuid, nullable=False),
        Column("activity", Text, nullable=False),
        Column("account_key", Integer, nullable=False),
        Column("operator_key", Integer, nullable=False),
        Column("finished_at", UtcTime, nullable=False),
        Column("result", Text, nullable=False),
        Column("health", Text, nullable=False),
        Column("latency_ms", Integer, nullable=False),
        Column("error_code", Text),
        Column("error_message", Text),
        Column("complete_through", UtcTime),
        Column("devices_pending", Integer),
        Column("percent_done", Integer),
    ]


sync_runs = Table(
    "telemetry_sync_runs",
    metadata,
    Column("id", SERIAL, primary_key=True),
    *_outcome_columns(),
    Column("started_at", UtcTime, nullable=False),
    Column("trigger_type", Text, nullable=False),
    Column("correlation_id", Text),
    Column("rolled_up", Boolean, nullable=False, default=False),
    *(Column(name, Integer, nullable=False) for name in COUNTS),
    Index(None, "account_key", "started_at"),
    Index(None, "operator_id", "started_at"),
)

# The last run of each activity, so that health is read without a search through the runs.
# The `last_` columns are of the newest run that had anything to say of them.
last_runs = Table(
    "telemetry_last_runs",
    metadata,
    *_outcome_columns(),
    Column("last_successful_sync_at", UtcTime),
    Column("last_device_sync_at", UtcTime),
    Column("last_position_sync_at", UtcTime),
    Column("last_failed_sync_at", UtcTime),
    Column("last_failure_code", Text),
    Column("last_failure_message", Text),
    Column("fixes_stored", BigInteger, nullable=False),
    Column("failed_runs", BigInteger, nullable=False),
    PrimaryKeyConstraint("account_key", "operator_id", "activity"),
)
