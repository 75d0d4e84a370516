from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, Uuid

from fleetmux.contracts.geofencing import zone_projection
from fleetmux.core.database import metadata
from fleetmux.detecting.tables import key_column, number_column

zones = Table(
    zone_projection.name,
    metadata,
    Column("key", Integer, primary_key=True),
    Column("geofence_id", Uuid, nullable=False, unique=True),
    Column("account_id", Uuid, nullable=False),
    number_column("version"),  # the ledger's, when the zone last changed
    Column("name", Text, nullable=False),
    Column("description", Text),
    Column("color", Text),
    Column("type", Integer, nullable=False),
    *(
        Column(name, Boolean, nullable=False)
        for name in ("active", "deleted", "alert_on_entry", "alert_on_exit")
    ),
    Column("dwell_threshold_minutes", Integer),
    Column("min_stay_seconds", Integer, nullable=False),
    Column("exit_margin_meters", Double, nullable=False),
    Column("speed_limit", Double),
    Column("geometry", JSON, nullable=False),
    Column("reach_m", Double, nullable=False),  # a circle's radius, or a corridor's half-width
    Column("shape_number", Integer, nullable=False, default=1),
    Column("fingerprint", Text, nullable=False),  # of its name and shape
    Index(None, "account_id", "version"),
    sqlite_autoincrement=True,
)

# Times are microseconds since 1970. `decided_at` is that of the fix which closed the visit. While
# it is open, that and `left_at` are `NEVER`, so the key allows one open visit a vehicle and zone.
visits = Table(
    "geofencing_visits",
    metadata,
    key_column("account_key"),
    key_column("transporter_key"),
    key_column("decided_at", BigInteger),
    key_column("zone_key"),
    Column("id", Uuid, nullable=False),
    *map(number_column, ("entered_at", "left_at")),
    Column("latitude", Double, nullable=False),
    Column("longitude", Double, nullable=False),
    Column("close_reason", Text),
    Column("shape_number", Integer),  # the zone's, when it was closed
    Index(None, "account_key", "left_at"),
    Index(None, "account_key", "transporter_key", "left_at"),
    sqlite_with_rowid=False,
)
