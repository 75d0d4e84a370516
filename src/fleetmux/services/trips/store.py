"""Loading and saving planned trips, and telling of what happened to them."""

from collections.abc import Iterable, Sequence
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
decode = json.Decoder(Journey).decode


async def load(
    ctx: Context, db: AsyncConnection, *conditions: ColumnElement[bool]
) -> list[Journey]:
    found = select(planned.c.document).where(planned.c.account_id == ctx.account_id, *conditions)
    return list(map(decode, await db.scalars(found)))


async def shapes_of(db: AsyncConnection, journey: Journey) -> Shapes:
    its = select(planned.c.shapes).filter_by(id=journey.trip.trip_id)
    return journey.shapes or json.decode(await db.scalar(its) or b"{}", type=Shapes)


async def reshaping(db: AsyncConnection, journey: Journey) -> Shapes:
    """Its shapes, to be changed and saved with it."""
    journey.shapes, journey.watch.shapes_id = await shapes_of(db, journey), uuid4()
    return journey.shapes


async def copy_areas(
    ctx: Context, db: AsyncConnection, journey: Journey, ids: Iterable[UUID] | None = None
) -> None:
    """Of these places, or of all. A later change of a zone then moves none of them."""
    trip, shapes = journey.trip, await reshaping(db, journey)
    places: dict[UUID, Place] = {trip.trip_id: trip.origin} | {s.stop_id: s for s in trip.stops}
    renewed = {id: places[id] for id in (places if ids is None else ids)}
    zones = await zones_of(ctx, db, renewed.values())
    shapes.areas = {id: area for id, area in shapes.areas.items() if id in places}
    for id, place in renewed.items():
        if zone := zones.get(place.geofence_id):
            its = zone.geometry, zone.reach_m, zone.exit_margin_meters, zone.min_stay_seconds
        else:
            point = {"type": "Point", "coordinates": [place.longitude, place.latitude]}
            its = point, place.radius_meters, EXIT_MARGIN_M, MIN_STAY_SECONDS
        shapes.areas[id] = Outline(*its)


async def zones_of(
    ctx: Context, db: AsyncConnection, places: Iterable[Place]
) -> dict[UUID | None, Any]:
    if not (ids := {place.geofence_id for place in places} - {None}):
        return {}
    found = select(zone_projection).filter_by(account_id=ctx.account_id)
    return {
        zone.geofence_id: zone
        for zone in await db.execute(found.where(zone_projection.c.geofence_id.in_(ids)))
    }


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
    events = []
    for journey in journeys:
        id = journey.trip.trip_id
        if journey.shapes:
            await db.execute(it, {"its_id": id, "shapes": json.encode(journey.shapes)})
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
