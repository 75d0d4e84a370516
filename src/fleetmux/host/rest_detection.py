"""/api/v1: zones, visits and detected trips."""

from typing import Annotated, Any
from uuid import UUID

from litestar import get, post
from litestar.params import PathParameter, QueryParameter
from msgspec import Struct

from fleetmux.contracts.telemetry import Period
from fleetmux.contracts.trips import DetectedTripVm
from fleetmux.host.importing import LARGEST_WHOLE
from fleetmux.host.web import (
    AnyRequest,
    Cursor,
    From,
    To,
    bytes_of,
    period_of,
    signed_in,
    time_of,
    with_body,
)
from fleetmux.services.geofencing.exchange import (
    ImportedZones,
    ZoneFile,
    export_geofences,
    import_geofences,
)
from fleetmux.services.geofencing.visits import GeofenceEventsQuery, GeofenceEventVm, list_visits
from fleetmux.services.router.trips import stored_trips


class TripPage(Struct, rename="camel"):
    items: list[DetectedTripVm]
    next_cursor: str | None = None


class VisitPage(Struct, rename="camel"):
    items: list[GeofenceEventVm]
    next_cursor: str | None


ZONE_FILE = with_body(
    {
        "application/json": {"type": "object", "required": ["type"]},
        "application/vnd.google-earth.kml+xml": None,
    }
)


@get("/transporters/{id:uuid}/trips", summary="Trips and stops")
async def trips(
    request: AnyRequest,
    id: Annotated[UUID, PathParameter(description="A position's `transporterId`.")],
    start: From = None,
    end: To = None,
) -> TripPage:
    """Each trip (`type` 2) and stop (`type` 1) that overlaps the period, whole, oldest first."""
    ctx = signed_in(request)
    return TripPage(await ctx.call(stored_trips, Period(id, *period_of(ctx, start, end))))


@get("/visits", summary="Visits to zones")
async def visits(
    request: AnyRequest,
    start: Annotated[str | None, QueryParameter(name="from")] = None,
    end: Annotated[str | None, QueryParameter(name="to")] = None,
    transporter_id: Annotated[UUID | None, QueryParameter(name="transporterId")] = None,
    geofence_id: Annotated[UUID | None, QueryParameter(name="geofenceId")] = None,
    open_only: Annotated[bool, QueryParameter(name="openOnly")] = False,
    cursor: Cursor = None,
) -> VisitPage:
    """Each visit that overlaps the period, the newest first, 500 a page."""
    asked = GeofenceEventsQuery(transporter_id, geofence_id, open_only=open_only, take=500)
    asked.start = time_of("from", start) if start else None
    asked.end = time_of("to", end) if end else None
    asked.after = cursor
    page = await signed_in(request).call(list_visits, asked)
    return VisitPage(page.items, page.next_cursor)


@post("/geofences", summary="Add zones", status_code=200, operation_class=ZONE_FILE)
async def add_geofences(request: AnyRequest) -> ImportedZones:
    """A GeoJSON Feature or FeatureCollection, or a KML file. Its properties are a zone's fields.

    A circle is a Point with `circleRadiusMeters`; a corridor, a LineString with `halfWidthMeters`.
    Bad features are listed, and the rest are saved. Sending a zone again makes no second one.
    """
    ctx = signed_in(request)
    await ctx.require("Geofences/Write")
    return await ctx.call(import_geofences, ZoneFile(await bytes_of(request, LARGEST_WHOLE)))


@get("/geofences", summary="Zones")
async def geofences(request: AnyRequest) -> dict[str, Any]:
    """Every zone, as a GeoJSON FeatureCollection that can be sent back as it is."""
    return await signed_in(request).call(export_geofences, None)


detection_routes = trips, visits, add_geofences, geofences
