"""A zone as clients give and get it, and as it is stored."""

from hashlib import sha256
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, json
from msgspec.structs import replace

from fleetmux.core.database import storable
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Record
from fleetmux.core.records import Latitude, Longitude, Name, Text, as_record
from fleetmux.tracks.areas import BadShape, checked
from fleetmux.tracks.visits import EXIT_MARGIN_M, MIN_STAY_SECONDS, SURELY_GONE_M

ZONE_TYPES = dict(enumerate("""
    ClientLocation ConstructionSite DangerZone FuelStation Garage Hospital Hotel Office Park
    ParkingLot RestrictedArea RetailStore School Warehouse""".split(), 1))  # noqa: SIM905  # fmt: skip
HALF_WIDTH_M = 25

ZoneType = Annotated[int, Meta(title="Short", ge=1, le=len(ZONE_TYPES))]


class Coordinate(Record):
    latitude: Latitude
    longitude: Longitude


class GeofenceSettings(Record, kw_only=True):
    name: Name
    description: Text | None = None
    color: Name | None = None
    type: ZoneType = 1
    active: bool = True
    alert_on_entry: bool = False
    alert_on_exit: bool = False
    dwell_threshold_minutes: Annotated[int, Meta(ge=1, le=10_080)] | None = None
    min_stay_seconds: Annotated[int, Meta(ge=0, le=86_400)] = MIN_STAY_SECONDS
    exit_margin_meters: Annotated[float, Meta(ge=0, le=SURELY_GONE_M)] = EXIT_MARGIN_M
    speed_limit: Annotated[float, Meta(gt=0, le=2000)] | None = None


class CreateGeofence(GeofenceSettings, kw_only=True):
    """Its shape is a circle, a GeoJSON polygon or multipolygon, or a GeoJSON line: a corridor."""

    geometry: dict[str, Any] | None = None
    circle_center: Coordinate | None = None
    circle_radius_meters: Annotated[float, Meta(ge=10, le=100_000)] | None = None
    half_width_meters: Annotated[float, Meta(ge=1, le=100_000)] | None = None


class UpdateGeofence(CreateGeofence):
    geofence_id: UUID


class GeofenceVm(UpdateGeofence):
    """A circle's `geometry` is its centre, as a point."""

    account_id: UUID


def stored(given: CreateGeofence) -> dict[str, Any]:
    geometry, reach_m = _shape(given)
    values = {name: getattr(given, name) for name in GeofenceSettings.__struct_fields__}
    values |= {"name": storable(given.name.strip()), "geometry": geometry, "reach_m": reach_m}
    digest = sha256(json.encode([values["name"], geometry, reach_m])).hexdigest()
    return values | {"fingerprint": digest[:32], "deleted": False}


def shown(row: Any) -> GeofenceVm:
    zone, kind = as_record(row, GeofenceVm), row.geometry["type"]
    if kind == "Point":
        centre = Coordinate(*reversed(row.geometry["coordinates"]))
        return replace(zone, circle_center=centre, circle_radius_meters=row.reach_m)
    return replace(zone, half_width_meters=row.reach_m or None)


def _shape(given: CreateGeofence) -> tuple[dict[str, Any], float]:
    centre = given.circle_center
    point = centre and {"type": "Point", "coordinates": [centre.longitude, centre.latitude]}
    if not (given.geometry or point):
        raise Invalid.field("geometry", "is missing: give it, or a circle's centre and radius")
    try:
        geometry = checked(given.geometry or point)
    except BadShape as error:
        raise Invalid.field("geometry", str(error)) from None
    kind = geometry["type"]
    if (point and point != geometry) or (given.circle_radius_meters and kind != "Point"):
        raise Invalid.field("geometry", "must be left out of a circle: a zone has one shape")
    if kind.endswith("LineString"):
        return geometry, float(given.half_width_meters or HALF_WIDTH_M)
    if given.half_width_meters:
        raise Invalid.field("halfWidthMeters", "is only for a line")
    if kind == "Point" and not given.circle_radius_meters:
        raise Invalid.field("circleRadiusMeters", "is missing: a point needs a radius")
    return geometry, float(given.circle_radius_meters or 0)
