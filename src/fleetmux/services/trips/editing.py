"""What every operation on a planned trip begins and ends with."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager, paperwork
from fleetmux.contracts.detection import TRIP_MANAGEMENT, Span
from fleetmux.contracts.manager import Transporter, TransporterFilter
from fleetmux.contracts.plans import EventSource, Place, PlannedTripVm
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import Invalid, NotFound
from fleetmux.core.operation import Record, Scope
from fleetmux.core.records import AwareTime, Name
from fleetmux.services.trips import store
from fleetmux.services.trips.detected import LEDGER
from fleetmux.services.trips.journey import Journey
from fleetmux.services.trips.tables import planned, timeline
from fleetmux.tracks.areas import Area
from fleetmux.tracks.cleaning import CLOCK_TOLERANCE
from fleetmux.tracks.fixes import microseconds

ON_A_TRIP: dict[str, Any] = {"scope": Scope.IN_HANDLER, "feature": TRIP_MANAGEMENT}
SWITCHES = "TripStarted", "TripPaused", "TripResumed"
"""Each changes what the fixes since then mean, should it be entered after them."""


class OfTrip(Record, kw_only=True):
    trip_id: UUID


class TripEvent(OfTrip, kw_only=True):
    occurred_at: AwareTime | None = None
    """By default now."""
    client_event_id: Name | None = None
    """A second call with the same one has no effect."""
    by_driver: bool = False

    def time(self, ctx: Context, journey: Journey) -> datetime:
        if self.occurred_at and self.occurred_at > ctx.now() + CLOCK_TOLERANCE:
            raise Invalid.field("occurredAt", "must not be in the future")
        # A tracker's clock may run a little ahead of ours.
        last = journey.trip.last_position
        return self.occurred_at or max(ctx.now(), last.at if last else ctx.now())


async def find(ctx: Context, id: UUID) -> Journey:
    """It is visible to those who see its vehicle. A deleted vehicle's is, to all but Users."""
    async with ctx.db.read() as db:
        found = await store.load(ctx, db, planned.c.id == id)
    for journey in found:
        key = journey.watch.transporter_key
        if ctx.caller.role is not Role.USER or await visible(
            ctx, TransporterFilter(first_key=key, last_key=key)
        ):
            return journey
    raise NotFound("No such trip")


@asynccontextmanager
async def editing(ctx: Context, id: UUID) -> AsyncIterator[tuple[AsyncConnection, Journey]]:
    await find(ctx, id)
    async with LEDGER.open(ctx) as entry:
        if not (found := await store.load(ctx, entry.db, planned.c.id == id)):
            raise NotFound("No such trip")
        found[0].source = EventSource.PORTAL if ctx.caller.role else EventSource.SERVICE_CLIENT
        yield entry.db, found[0]
        await store.save(entry, found)
        key = found[0].watch.transporter_key
        switched = (it.occurred_at for it in found[0].events if it.type in SWITCHES)
        await entry.disturb(Span(key, microseconds(at), 0) for at in switched)


async def is_new(db: AsyncConnection, journey: Journey, event: TripEvent) -> bool:
    """If so, what is noted next has the event's id and source."""
    if event.by_driver:
        journey.source = EventSource.DRIVER
    journey.client_event_id = event.client_event_id
    seen = select(timeline.c.number).filter_by(
        trip_id=event.trip_id, client_event_id=event.client_event_id
    )
    return event.client_event_id is None or await db.scalar(seen) is None


async def views(ctx: Context, journeys: Sequence[Journey]) -> list[PlannedTripVm]:
    if not (keys := [journey.watch.transporter_key for journey in journeys]):
        return []
    vehicles = await visible(ctx, TransporterFilter(keys=keys))
    theirs = paperwork.DriverFilter(list({id for it in journeys if (id := it.trip.driver_id)}))
    drivers = await ctx.system.call(paperwork.drivers, theirs) if theirs.ids else []
    names: dict[UUID | None, str] = {each.id: each.name for each in drivers}
    for key, journey in zip(keys, journeys, strict=True):
        trip = journey.trip
        trip.phase, trip.driver_name = journey.phase(ctx.now()), names.get(trip.driver_id)
        trip.transporter_name = vehicles[key].name if key in vehicles else ""
    return [journey.trip for journey in journeys]


async def view(ctx: Context, journey: Journey) -> PlannedTripVm:
    return (await views(ctx, [journey]))[0]


async def visible(ctx: Context, only: TransporterFilter) -> dict[int, Transporter]:
    return {each.key: each for each in await ctx.call(manager.visible_transporters, only)}


async def locate(
    ctx: Context, db: AsyncConnection, places: Iterable[Place], had: Iterable[Place] = ()
) -> None:
    """Give each place a name, and a point to show it at and route to.

    A zone that has been deleted serves only in place of one that the trip `had` there.
    """
    places, kept = list(places), {place.geofence_id for place in had}
    zones = await store.zones_of(ctx, db, places)
    for place in places:
        has_point = place.latitude is not None and place.longitude is not None
        zone = zones.get(place.geofence_id)
        if zone and (not zone.deleted or zone.geofence_id in kept):
            place.name = place.name or zone.name
            if not has_point:
                place.latitude, place.longitude = Area(zone.geometry).middle()
        elif place.geofence_id:
            raise NotFound("No such geofence")
        elif not has_point:
            raise Invalid.field("geofenceId", "is missing: give it, or a latitude and a longitude")
        place.name = place.name or f"{place.latitude:.4f}, {place.longitude:.4f}"
