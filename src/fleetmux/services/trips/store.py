"""Loading and saving planned trips, and telling of what happened to them."""

from collections.abc import Container, Iterable, Sequence
from typing import Any
from uuid import UUID, uuid4

from msgspec import json, to_builtins
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts.detection import Event
from fleetmux.contracts.geofencing import zone_projection
from fleetmux.contracts.manager import Severity, VehicleAlert
from fleetmux.contracts.plans import Place, TripEventVm, TripStatus
from fleetmux.contracts.telemetry import Origin
from fleetmux.core.context import Context
from fleetmux.detecting.ledger import Entry
from fleetmux.providers.stretches import chunks
from fleetmux.services.trips.detected import Vehicle
from fleetmux.services.trips.journey import ARMED_BEFORE, FINAL, RUNNING, Journey, Outline, Shapes
from fleetmux.services.trips.tables import planned, timeline
from fleetmux.tracks.fixes import microseconds
from fleetmux.tracks.visits import EXIT_MARGIN_M, MIN_STAY_SECONDS

ALERTS = {
    "TripStartDue": (Severity.INFO, "is due to start trip {code} within the hour"),
    "TripStarted": (Severity.INFO, "started trip {code}"),
    "TripStopArrived": (Severity.INFO, "arrived at {stop} on trip {code}"),
    "TripStopDeparted": (Severity.INFO, "left {stop} on trip {code}"),
    "TripCompleted": (Severity.INFO, "completed trip {code}"),
    "TripDelayed": (Severity.WARNING, "is late for {stop} on trip {code}"),
    "TripRouteDeviation": (Severity.WARNING, "left the route of trip {code}"),
}
SEARCHED = (
    "code", "external_reference", "customer_name", "driver_id", "status", "auto_lifecycle",
    "planned_start_at", "armed_at",
)  # fmt: skip
IDS_AT_ONCE = 1000
decode = json.Decoder(Journey).decode


async def load(
    ctx: Context, db: AsyncConnection, *conditions: ColumnElement[bool]
) -> list[Journey]:
    found = select(planned.c.document).where(planned.c.account_id == ctx.account_id, *conditions)
    return list(map(decode, await db.scalars(found)))


async def load_each(ctx: Context, db: AsyncConnection, ids: Iterable[UUID]) -> list[Journey]:
    """In no order. One that has been deleted is left out."""
    some = chunks(list(ids), IDS_AT_ONCE)
    return [it for each in some for it in await load(ctx, db, planned.c.id.in_(each))]


async def shapes_of(db: AsyncConnection, *journeys: Journey) -> list[Shapes]:
    stored = dict[UUID, bytes]()
    for some in chunks([it.trip.trip_id for it in journeys if not it.shapes], IDS_AT_ONCE):
        rows = await db.execute(select(*planned.c["id", "shapes"]).where(planned.c.id.in_(some)))
        stored |= {row.id: row.shapes for row in rows}
    return [
        it.shapes or json.decode(stored.get(it.trip.trip_id, b"{}"), type=Shapes) for it in journeys
    ]


async def reshaping(db: AsyncConnection, *journeys: Journey) -> list[Shapes]:
    """Their shapes, to be changed and saved with them."""
    found = await shapes_of(db, *journeys)
    for journey, shapes in zip(journeys, found, strict=True):
        journey.shapes, journey.watch.shapes_id = shapes, uuid4()
    return found


async def copy_areas(
    ctx: Context, db: AsyncConnection, *journeys: Journey, only: Container[UUID] | None = None
) -> None:
    """Of these places, or of all. A later change of a zone then moves none of them."""
    zones = await zones_of(ctx, db, (place for it in journeys for place in it.places.values()))
    for journey, shapes in zip(journeys, await reshaping(db, *journeys), strict=True):
        places = journey.places
        shapes.areas = {id: area for id, area in shapes.areas.items() if id in places} | {
            id: _outline(place, zones.get(place.geofence_id))
            for id, place in places.items()
            if only is None or id in only
        }


def _outline(place: Place, zone: Any) -> Outline:
    if zone:
        return Outline(zone.geometry, zone.reach_m, zone.exit_margin_meters, zone.min_stay_seconds)
    point = {"type": "Point", "coordinates": [place.longitude, place.latitude]}
    return Outline(point, place.radius_meters, EXIT_MARGIN_M, MIN_STAY_SECONDS)


async def zones_of(
    ctx: Context, db: AsyncConnection, places: Iterable[Place]
) -> dict[UUID | None, Any]:
    ids = list({place.geofence_id for place in places} - {None})
    own = select(zone_projection).filter_by(account_id=ctx.account_id)
    return {
        zone.geofence_id: zone
        for some in chunks(ids, IDS_AT_ONCE)
        for zone in await db.execute(own.where(zone_projection.c.geofence_id.in_(some)))
    }


async def line_of(db: AsyncConnection, journey: Journey) -> dict[str, Any] | None:
    return (await shapes_of(db, journey))[0].line


async def add(entry: Entry[Vehicle], journeys: Sequence[Journey]) -> None:
    own = insert(planned).values(account_id=entry.ctx.account_id, shapes=json.encode(Shapes()))
    if journeys:
        await entry.db.execute(own, [_row(each) | {"id": each.trip.trip_id} for each in journeys])


async def save(
    entry: Entry[Vehicle], journeys: Sequence[Journey], origin: Origin = Origin.LIVE
) -> None:
    """A trip that has ended must come before the next of its vehicle."""
    if not journeys:
        return
    it, db = update(planned).filter_by(id=bindparam("its_id")), entry.db
    await db.execute(it, [_row(each) | {"its_id": each.trip.trip_id} for each in journeys])
    if reshaped := [each for each in journeys if each.shapes]:
        rows = [{"its_id": j.trip.trip_id, "shapes": json.encode(j.shapes)} for j in reshaped]
        await db.execute(it, rows)
    events = []
    for journey in journeys:
        id = journey.trip.trip_id
        for event in journey.events:
            _tell(entry, journey, event, origin)
            events += [asdict(event) | {"trip_id": id}] * (event.type != "TripStartDue")
    if events:
        await db.execute(insert(timeline).values(account_id=entry.ctx.account_id), events)


def _row(journey: Journey) -> dict[str, Any]:
    trip, watch = journey.trip, journey.watch
    ended = trip.actual_end_at if trip.status in FINAL else None
    check_at = watch.check_at if trip.status is TripStatus.IN_PROGRESS else None
    if trip.status is TripStatus.CREATED:
        ended = trip.planned_end_at or trip.planned_start_at
        check_at = None if watch.reminded else trip.planned_start_at - ARMED_BEFORE
    return {name: getattr(trip, name) for name in SEARCHED} | {
        "transporter_key": watch.transporter_key,
        "busy_key": watch.transporter_key if trip.status in RUNNING else None,
        "first_at": trip.actual_start_at or trip.planned_start_at,
        "last_at": ended and max(ended, trip.actual_start_at or trip.planned_start_at),
        "freed_at": watch.freed_at if trip.actual_start_at else None,
        "check_at": check_at,
        "document": json.encode(journey),
    }


def _tell(entry: Entry[Vehicle], journey: Journey, event: TripEventVm, origin: Origin) -> None:
    trip, key = journey.trip, journey.watch.transporter_key
    stop = next((each for each in trip.stops if each.stop_id == event.stop_id), None)
    facts = to_builtins({
        "tripId": trip.trip_id, "code": trip.code, "externalReference": trip.external_reference,
        "status": trip.status, "event": event.type, "occurredAt": event.occurred_at,
        "source": event.source, "stopId": event.stop_id, "stopName": stop and stop.name,
    })  # fmt: skip
    at = microseconds(event.occurred_at)
    told_as = Origin.LIVE if origin is Origin.LIVE else Origin.LATE
    entry.outbox.events[told_as].append(Event("plannedTrip.changed", key, at, facts))
    # Late fixes raise no alert for what is over, but for the completion that they bring.
    is_over = event.type != "TripCompleted" and (
        trip.status in FINAL or (stop and not stop.is_open)
    )
    if event.type in ALERTS and (origin is Origin.LIVE or (origin is Origin.LATE and not is_over)):
        severity, words = ALERTS[event.type]
        anew = {
            "TripRouteDeviation": at,
            "TripStartDue": f"{key}:{microseconds(trip.planned_start_at)}",
        }
        about = anew.get(event.type, event.stop_id or "")
        summary = words.format(code=trip.code, stop=stop and stop.name)
        once = f"{event.type}:{trip.trip_id}:{about}"
        entry.outbox.alerts.append(VehicleAlert(event.type, severity, key, once, summary, facts))
