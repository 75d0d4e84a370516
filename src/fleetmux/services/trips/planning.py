"""Making, changing and listing planned trips."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta, field
from msgspec.structs import asdict
from sqlalchemy import Select, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import feeds, paperwork
from fleetmux.contracts.feeds import FleetWindow, PlannedTrips, visible_among
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.plans import (
    MOST_STOPS,
    PlannedTripVm,
    StopPlan,
    StopStatus,
    TripEventVm,
    TripPlan,
    TripStatus,
    TripStopVm,
)
from fleetmux.core.bulk import numbers
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import HubError, Invalid, NotFound
from fleetmux.core.operation import implements, mutation, query
from fleetmux.core.records import Page, PeriodQuery, all_of, rows_of_page, unless_taken
from fleetmux.detecting.ledger import Entry
from fleetmux.services.trips import store
from fleetmux.services.trips.detected import LEDGER, Vehicle
from fleetmux.services.trips.editing import (
    ON_A_TRIP,
    OfTrip,
    editing,
    find,
    locate,
    view,
    views,
    visible,
)
from fleetmux.services.trips.journey import RUNNING, InvalidTransition, Journey, Watch
from fleetmux.services.trips.stops import WantedStop, replace_stops
from fleetmux.services.trips.tables import planned, timeline
from fleetmux.tracks.fixes import MICROSECOND

TAKEN = "Another trip has this code or external reference"


class HasHistory(HubError):
    code, status = "TRIP_HAS_HISTORY", 409


class CreateTrip(TripPlan, kw_only=True):
    stops: Annotated[list[StopPlan], Meta(max_length=MOST_STOPS)] = field(default_factory=list)


class UpdateTrip(TripPlan, kw_only=True):
    trip_id: UUID
    stops: Annotated[list[WantedStop], Meta(max_length=MOST_STOPS)] | None = None
    """All of them, in order: one that is left out is removed. By default they stay as they are."""


class AssignTrip(OfTrip, kw_only=True):
    transporter_id: UUID | None = None
    """By default the one that it has."""
    driver_id: UUID | None = None


class TripsQuery(PeriodQuery):
    statuses: list[TripStatus] | None = None
    transporter_id: UUID | None = None
    driver_id: UUID | None = None


class TripDetailVm(PlannedTripVm, kw_only=True):
    route_line: dict[str, Any] | None = None


@query("trips", needs="Trips/Read", **ON_A_TRIP)
async def list_trips(ctx: Context, asked: TripsQuery) -> Page[PlannedTripVm]:
    """Those that overlap the period, by their actual times or else their planned; latest first."""
    rows = (await _matching(ctx, asked)).order_by(planned.c.planned_start_at.desc(), planned.c.code)
    searched = planned.c["code", "external_reference", "customer_name"]
    found, total = await rows_of_page(ctx, rows, asked, *searched)
    return Page(await views(ctx, [store.decode(row.document) for row in found]), total)


@query("activeTrips", needs="Trips/Read", **ON_A_TRIP)
async def active_trips(ctx: Context, asked: TripsQuery) -> Page[PlannedTripVm]:
    """Those that are in progress or paused."""
    asked.statuses = [status for status in RUNNING if status in (asked.statuses or RUNNING)]
    return await list_trips.handler(ctx, asked) if asked.statuses else Page([], 0)


@implements(feeds.planned_trips)
async def planned_trips_feed(ctx: Context, asked: FleetWindow) -> PlannedTrips:
    keys = numbers(ctx.db.engine, await visible_among(ctx, asked.transporter_keys))
    period = PeriodQuery(start=asked.start, end=asked.end - MICROSECOND)
    wanted = (
        planned.c.transporter_key.in_(select(keys)),
        *period.overlaps(planned.c.first_at, planned.c.last_at),
    )
    async with ctx.db.read() as db:
        found = await store.load(ctx, db, *wanted)
    found.sort(key=lambda it: (it.trip.planned_start_at, it.trip.code))
    return PlannedTrips(await views(ctx, found))


@query("tripDetail", needs="Trips/Read", **ON_A_TRIP)
async def trip_detail(ctx: Context, id: UUID) -> TripDetailVm:
    journey = await find(ctx, id)
    async with ctx.db.read() as db:
        line = await store.line_of(db, journey)
    return TripDetailVm(**asdict(await view(ctx, journey)), route_line=line)


@query("tripTimeline", needs="Trips/Read", **ON_A_TRIP)
async def trip_timeline(ctx: Context, id: UUID) -> list[TripEventVm]:
    await find(ctx, id)
    its = select(timeline).filter_by(trip_id=id).order_by(*timeline.c["occurred_at", "number"])
    async with ctx.db.read() as db:
        return await all_of(db, TripEventVm, its)


@mutation("createTrip", needs="Trips/Write", **ON_A_TRIP)
async def create_trip(ctx: Context, new: CreateTrip) -> PlannedTripVm:
    key = await _checked_vehicle(ctx, new.transporter_id, new.driver_id)
    with unless_taken(TAKEN):
        async with LEDGER.open(ctx) as entry:
            [journey] = await add_trips(entry, [new], {new.transporter_id: key})
    return await view(ctx, journey)


@mutation("updateTrip", needs="Trips/Edit", **ON_A_TRIP)
async def update_trip(ctx: Context, changed: UpdateTrip) -> PlannedTripVm:
    """All of it is saved, or nothing. Starting fixes its vehicle and origin."""
    had = (await find(ctx, changed.trip_id)).trip.driver_id
    new_driver = changed.driver_id if changed.driver_id != had else None
    key = await _checked_vehicle(ctx, changed.transporter_id, new_driver)
    with unless_taken(TAKEN):
        async with editing(ctx, changed.trip_id) as (db, journey):
            journey.require(TripStatus.CREATED, *RUNNING)
            await _replan(ctx, db, journey, changed, key)
            if changed.stops is not None:
                await replace_stops(ctx, db, journey, changed.stops)
    return await view(ctx, journey)


@mutation("assignTrip", needs="Trips/Edit", **ON_A_TRIP)
async def assign_trip(ctx: Context, wanted: AssignTrip) -> PlannedTripVm:
    """With no `driverId` it has no driver."""
    trip = (await find(ctx, wanted.trip_id)).trip
    changed = UpdateTrip(**_heading(trip), trip_id=trip.trip_id)
    changed.transporter_id, changed.driver_id = (
        wanted.transporter_id or trip.transporter_id,
        wanted.driver_id,
    )
    return await update_trip.handler(ctx, changed)


@mutation("deleteTrip", needs="Trips/Delete", **ON_A_TRIP)
async def delete_trip(ctx: Context, id: UUID) -> UUID:
    """Only one to which nothing has happened. Cancel any other."""
    async with editing(ctx, id) as (db, _):
        if await db.scalar(select(func.count()).where(timeline.c.trip_id == id)):
            raise HasHistory("The trip has a history: cancel it instead")
        await db.execute(delete(planned).filter_by(id=id))
    return id


async def add_trips(
    entry: Entry[Vehicle], trips: Sequence[CreateTrip], keys: Mapping[UUID, int]
) -> list[Journey]:
    """`keys` are those of their vehicles."""
    ctx, journeys = entry.ctx, []
    await locate(ctx, entry.db, [place for new in trips for place in (new.origin, *new.stops)])
    newest = await _newest_fixes(ctx, entry.db, [keys[new.transporter_id] for new in trips])
    for new in trips:
        stops = [TripStopVm(**asdict(stop), stop_id=uuid4()) for stop in new.stops]
        trip = PlannedTripVm(**_heading(new), stops=stops, trip_id=uuid4(), created_at=ctx.now())
        key = keys[new.transporter_id]
        journeys.append(Journey(trip, Watch(key, newest[key])))
        journeys[-1].places_changed()
    await store.add(entry, journeys)
    return journeys


async def _replan(
    ctx: Context, db: AsyncConnection, journey: Journey, changed: UpdateTrip, key: int
) -> None:
    trip, watch = journey.trip, journey.watch
    await locate(ctx, db, [changed.origin], [trip.origin])
    is_moved, is_reassigned = changed.origin.area != trip.origin.area, key != watch.transporter_key
    if trip.actual_start_at and (is_moved or is_reassigned):
        raise InvalidTransition("A trip that has started keeps its vehicle and its origin")
    is_rescheduled = changed.planned_start_at != trip.planned_start_at
    if not trip.actual_start_at and (is_reassigned or is_rescheduled or not changed.auto_lifecycle):
        trip.armed_at, watch.transporter_key, watch.reminded = None, key, False
    if not trip.actual_start_at and (is_moved or is_reassigned or is_rescheduled):
        watch.ignores_until = (await _newest_fixes(ctx, db, [key]))[key]
    for name, value in _heading(changed).items():
        setattr(trip, name, value)
    if is_moved:
        journey.places_changed()
    if trip.actual_start_at:
        ahead = [stop.stop_id for stop in trip.stops if stop.status is StopStatus.PENDING]
        await store.copy_areas(ctx, db, journey, only=ahead)
    elif trip.armed_at:
        await store.copy_areas(ctx, db, journey)


def _heading(plan: TripPlan) -> dict[str, Any]:
    values = {name: getattr(plan, name) for name in TripPlan.__struct_fields__}
    return values | {"code": plan.code.strip()}


async def _newest_fixes(ctx: Context, db: AsyncConnection, keys: list[int]) -> dict[int, int]:
    vehicles = await LEDGER.read(db, await ctx.account_key(), keys)
    return {key: vehicles[key].at if key in vehicles else 0 for key in keys}


async def _checked_vehicle(ctx: Context, transporter_id: UUID, driver_id: UUID | None) -> int:
    [key] = await visible(ctx, TransporterFilter(transporter_id))
    if driver_id:
        found = await ctx.system.call(paperwork.drivers, paperwork.DriverFilter([driver_id]))
        if not found:
            raise NotFound("No such driver")
        if not found[0].active:
            raise Invalid.field("driverId", "is of a driver who is not active")
    return key


async def _matching(ctx: Context, asked: TripsQuery) -> Select[Any]:
    rows = select(planned.c.document).filter_by(account_id=ctx.account_id)
    if asked.transporter_id or ctx.caller.role is Role.USER:
        keys = numbers(ctx.db.engine, await visible(ctx, TransporterFilter(asked.transporter_id)))
        rows = rows.where(planned.c.transporter_key.in_(select(keys)))
    if asked.statuses:
        rows = rows.where(planned.c.status.in_(set(asked.statuses)))
    if asked.driver_id:
        rows = rows.filter_by(driver_id=asked.driver_id)
    return rows.where(*asked.overlaps(planned.c.first_at, planned.c.last_at))
