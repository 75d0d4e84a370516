"""A trip's stops, their deliveries, and proofs of delivery."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta, field
from msgspec.structs import asdict
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import paperwork
from fleetmux.contracts.plans import (
    MOST_STOPS,
    DeliveryStatus,
    DeliveryVm,
    PlannedTripVm,
    ProofDetails,
    ProofOfDeliveryVm,
    StopPlan,
    StopStatus,
    TripStatus,
    TripStopVm,
)
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, Invalid, NotFound
from fleetmux.core.operation import mutation
from fleetmux.core.records import Name, Text
from fleetmux.services.trips import store
from fleetmux.services.trips.editing import ON_A_TRIP, OfTrip, TripEvent, editing, locate, view
from fleetmux.services.trips.journey import RUNNING, Journey, said
from fleetmux.services.trips.lifecycle import StopEvent, act
from fleetmux.tracks.fixes import microseconds

NOT_FINAL = TripStatus.CREATED, *RUNNING
MOST_PER_STOP = 200
"""Deliveries, and proofs."""


class WantedStop(StopPlan, kw_only=True):
    stop_id: UUID | None = None
    """None for a new one."""


class AddTripStop(StopPlan, kw_only=True):
    trip_id: UUID


class UpdateTripStop(AddTripStop, kw_only=True):
    stop_id: UUID


class OfStop(OfTrip, kw_only=True):
    stop_id: UUID


class ReorderTripStops(OfTrip, kw_only=True):
    stop_ids: list[UUID]
    """Every stop, or every pending one, in the new order."""


class CreateDelivery(OfStop, kw_only=True):
    reference: Name
    description: Text | None = None


class UpdateDeliveryOutcome(StopEvent, kw_only=True):
    delivery_id: UUID
    status: DeliveryStatus
    notes: Text | None = None


class RecordProofOfDelivery(ProofDetails, kw_only=True):
    trip_id: UUID
    stop_id: UUID
    client_event_id: Name
    by_driver: bool = False
    document_ids: Annotated[list[UUID], Meta(max_length=20)] = field(default_factory=list)


@mutation("addTripStop", needs="Trips/Write", **ON_A_TRIP)
async def add_stop(ctx: Context, new: AddTripStop) -> PlannedTripVm:
    """It comes last."""
    async with editing(ctx, new.trip_id) as (db, journey):
        journey.require(*NOT_FINAL)
        await _put(ctx, db, journey, [WantedStop(**_plan(new))])
    return await view(ctx, journey)


@mutation("updateTripStop", needs="Trips/Edit", **ON_A_TRIP)
async def update_stop(ctx: Context, changed: UpdateTripStop) -> PlannedTripVm:
    """Only a pending stop can be moved."""
    async with editing(ctx, changed.trip_id) as (db, journey):
        journey.require(*NOT_FINAL)
        await _put(ctx, db, journey, [WantedStop(**_plan(changed), stop_id=changed.stop_id)])
    return await view(ctx, journey)


@mutation("removeTripStop", needs="Trips/Edit", **ON_A_TRIP)
async def remove_stop(ctx: Context, it: OfStop) -> PlannedTripVm:
    async with editing(ctx, it.trip_id) as (_, journey):
        stop = journey.stop(it.stop_id)
        journey.require(*NOT_FINAL)
        _remove(journey, stop)
        journey.settle(ctx.now())
    return await view(ctx, journey)


@mutation("reorderTripStops", needs="Trips/Edit", **ON_A_TRIP)
async def reorder_stops(ctx: Context, wanted: ReorderTripStops) -> PlannedTripVm:
    """Only pending stops change places."""
    async with editing(ctx, wanted.trip_id) as (_, journey):
        given, stops = list(map(journey.stop, wanted.stop_ids)), journey.trip.stops
        journey.require(*NOT_FINAL)
        _reorder(journey, given, "stopIds")
        if len(given) == len(stops) and given != journey.trip.stops:
            raise Invalid.field("stopIds", "may move only pending stops")
    return await view(ctx, journey)


@mutation("createDelivery", needs="Trips/Write", **ON_A_TRIP)
async def create_delivery(ctx: Context, new: CreateDelivery) -> PlannedTripVm:
    async with editing(ctx, new.trip_id) as (_, journey):
        deliveries = journey.stop(new.stop_id).deliveries
        journey.require(*NOT_FINAL)
        if len(deliveries) >= MOST_PER_STOP:
            raise Conflict(f"A stop may have {MOST_PER_STOP} deliveries")
        what = {"reference": new.reference, "description": new.description}
        deliveries.append(DeliveryVm(delivery_id=uuid4(), **what))  # type: ignore[arg-type]
    return await view(ctx, journey)


@mutation("updateDeliveryOutcome", needs="Trips/Edit", **ON_A_TRIP)
async def update_outcome(ctx: Context, event: UpdateDeliveryOutcome) -> PlannedTripVm:
    def decide(journey: Journey, at: datetime) -> None:
        delivery = _delivery(stop := journey.stop(event.stop_id), event.delivery_id)
        journey.require(*NOT_FINAL, TripStatus.COMPLETED)
        delivery.status, delivery.notes = event.status, event.notes
        journey.note("DeliveryOutcome", at, stop, f"{delivery.reference}: {said(event.status)}")

    return await act(ctx, event, decide)


@mutation("recordProofOfDelivery", needs="Trips/Edit", **ON_A_TRIP)
async def record_proof(ctx: Context, given: RecordProofOfDelivery) -> PlannedTripVm:
    """That delivery, or else each of the stop's, becomes delivered if it was pending."""
    ids = paperwork.Ids(given.document_ids)
    attachments = await ctx.call(paperwork.attachments, ids) if given.document_ids else []

    def prove(journey: Journey, at: datetime) -> None:
        stop = journey.stop(given.stop_id)
        proved = [_delivery(stop, given.delivery_id)] if given.delivery_id else stop.deliveries
        journey.require(*NOT_FINAL)
        if len(stop.proofs) >= MOST_PER_STOP:
            raise Conflict(f"A stop may have {MOST_PER_STOP} proofs")
        for delivery in proved:
            if delivery.status is DeliveryStatus.PENDING:
                delivery.status = DeliveryStatus.DELIVERED
        details = {name: getattr(given, name) for name in ProofDetails.__struct_fields__}
        stop.proofs.append(ProofOfDeliveryVm(**details, proof_id=uuid4(), attachments=attachments))
        journey.note("ProofOfDelivery", at, stop, given.receiver_name)

    event = TripEvent(
        trip_id=given.trip_id,
        occurred_at=given.captured_at,
        client_event_id=given.client_event_id,
        by_driver=given.by_driver,
    )
    return await act(ctx, event, prove)


async def replace_stops(
    ctx: Context, db: AsyncConnection, journey: Journey, wanted: list[WantedStop]
) -> None:
    kept = {each.stop_id for each in wanted}
    if None in kept:
        await ctx.require("Trips/Write")
    gone = [stop for stop in journey.trip.stops if stop.stop_id not in kept]
    for stop in gone:
        _remove(journey, stop)
    _reorder(journey, await _put(ctx, db, journey, wanted), "stops")
    if gone:  # only now, or replacing the last stop would complete the trip
        journey.settle(ctx.now())


async def _put(
    ctx: Context, db: AsyncConnection, journey: Journey, wanted: list[WantedStop]
) -> list[TripStopVm]:
    """Change the stops that have an id, and add the others."""
    trip, watch = journey.trip, journey.watch
    stops = [
        journey.stop(it.stop_id) if it.stop_id else TripStopVm(stop_id=uuid4()) for it in wanted
    ]
    await locate(ctx, db, wanted, stops)
    trip.stops += [stop for stop, it in zip(stops, wanted, strict=True) if not it.stop_id]
    if len(trip.stops) > MOST_STOPS:
        raise Conflict(f"A trip may have {MOST_STOPS} stops")
    moved = [stop for stop, it in zip(stops, wanted, strict=True) if it.area != stop.area]
    for stop in moved:
        journey.require_stop(stop, StopStatus.PENDING)
        watch.stays.pop(stop.stop_id, None)
        if watch.last:
            watch.added_at[stop.stop_id] = min(watch.last[0], microseconds(ctx.now()))
    if moved:
        journey.places_changed()
    for stop, it in zip(stops, wanted, strict=True):
        stop.delayed &= it.planned_arrival_to == stop.planned_arrival_to
        for name, value in _plan(it).items():
            setattr(stop, name, value)
    if trip.armed_at or trip.actual_start_at:
        pending = {stop.stop_id for stop in stops if stop.status is StopStatus.PENDING}
        await store.copy_areas(ctx, db, journey, only=pending)
    return stops


def _remove(journey: Journey, stop: TripStopVm) -> None:
    journey.require_stop(stop, StopStatus.PENDING)
    if stop.proofs:
        raise Conflict("The stop has a proof of delivery")
    journey.trip.stops.remove(stop)
    journey.watch.stays.pop(stop.stop_id, None)
    journey.places_changed()


def _reorder(journey: Journey, given: list[TripStopVm], field_name: str) -> None:
    """The pending stops take each other's places."""
    stops = journey.trip.stops
    moved = iter(stop for stop in given if stop.status is StopStatus.PENDING)
    order = [next(moved, None) if stop.status is StopStatus.PENDING else stop for stop in stops]
    if len({stop.stop_id for stop in given}) != len(given) or None in order:
        raise Invalid.field(field_name, "must name each pending stop once")
    if order != stops:
        journey.trip.stops = list(filter(None, order))
        journey.places_changed()


def _plan(given: StopPlan) -> dict[str, Any]:
    return {
        name: value for name, value in asdict(given).items() if name in StopPlan.__struct_fields__
    }


def _delivery(stop: TripStopVm, id: UUID) -> DeliveryVm:
    for delivery in stop.deliveries:
        if delivery.delivery_id == id:
            return delivery
    raise NotFound("No such delivery")
