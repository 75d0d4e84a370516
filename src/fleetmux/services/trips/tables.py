from typing import Any

from sqlalchemy import (
    BigInteger,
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

from fleetmux.core.database import SERIAL, UtcTime, metadata
from fleetmux.detecting.tables import key_column, number_column


def _point_columns(end: str) -> list[Column[Any]]:
    return [
        Column(f"{end}_latitude", Double, nullable=False),
        Column(f"{end}_longitude", Double, nullable=False),
        Column(f"{end}_address", Text),
        Column(f"{end}_odometer_km", Double),
        Column(f"{end}_engine_hours", Double),
    ]


# Detected trips and stops that are over. The others are in their vehicle's state.
segments = Table(
    "trips_segments",
    metadata,
    key_column("account_key"),
    key_column("transporter_key"),
    key_column("end_at", BigInteger),
    number_column("start_at"),
    Column("id", Uuid, nullable=False),
    Column("type", Integer, nullable=False),
    Column("distance_km", Double, nullable=False),
    Column("distance_source", Text, nullable=False),
    Column("average_speed_kmh", Double, nullable=False),
    Column("top_speed_kmh", Double, nullable=False),
    Column("estimated", Boolean, nullable=False),
    Column("km_by_quarter_hour", Text, nullable=False),
    *_point_columns("start"),
    *_point_columns("end"),
    sqlite_with_rowid=False,
)

# A planned trip is one JSON document, stops and all. The other columns repeat what is searched.
planned = Table(
    "trips_planned",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("account_id", Uuid, nullable=False),
    Column("code", Text, nullable=False),
    Column("external_reference", Text),
    Column("customer_name", Text),
    Column("transporter_key", Integer, nullable=False),
    Column("driver_id", Uuid),
    Column("status", Text, nullable=False),
    Column("auto_lifecycle", Boolean, nullable=False),
    Column("planned_start_at", UtcTime, nullable=False),
    Column("armed_at", UtcTime),
    Column("first_at", UtcTime, nullable=False),
    Column("last_at", UtcTime),  # null while it runs
    Column("busy_key", Integer, unique=True),  # the transporter's, while it runs or is paused
    Column("freed_at", BigInteger),
    Column("check_at", UtcTime, index=True),  # when its ETA, or its reminder, is due
    Column("document", LargeBinary, nullable=False),
    Column("shapes", LargeBinary, nullable=False),  # its route's line and its copies of areas
    UniqueConstraint("account_id", "code"),
    UniqueConstraint("account_id", "external_reference"),
    Index(None, "account_id", "status", "planned_start_at"),
    Index(None, "transporter_key", "freed_at"),
    Index(None, "account_id", "freed_at"),
)

timeline = Table(
    "trips_timeline",
    metadata,
    Column("number", SERIAL, primary_key=True),
    Column("account_id", Uuid, nullable=False),
    Column("trip_id", ForeignKey(planned.c.id, ondelete="CASCADE"), nullable=False),
    Column("type", Text, nullable=False),
    Column("occurred_at", UtcTime, nullable=False),
    Column("source", Text, nullable=False),
    Column("stop_id", Uuid),
    Column("details", Text),
    Column("client_event_id", Text),
    UniqueConstraint("trip_id", "client_event_id"),
)
