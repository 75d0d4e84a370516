"""The projection of Geofencing's zones that Trips may read, to copy a stop's area."""

from sqlalchemy import JSON, Boolean, Double, Integer, Text, Uuid, column, table

zone_projection = table(
    "geofencing_zones",
    column("geofence_id", Uuid),
    column("account_id", Uuid),
    column("name", Text),
    column("deleted", Boolean),
    column("geometry", JSON),
    column("reach_m", Double),
    column("min_stay_seconds", Integer),
    column("exit_margin_meters", Double),
)
