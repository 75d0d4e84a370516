"""Doing by hand what detection would: starting, arriving, departing and ending."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from sqlalchemy import select

from fleetmux.contracts.plans import PlannedTripVm, StopStatus, TripStatus
from fleetmux.core.context import Context
from fleetmux.core.errors import HubError, Invalid
from fleetmux.core.operation import mutation
from fleetmux.core.records import Name, Text
from fleetmux.services.trips import store
from fleetmux.services.trips.editing import ON_A_TRIP, TripEvent, editing, is_new, view
from fleetmux.services.trips.journey import RUNNING, InvalidTransition, Journey
from fleetmux.services.trips.tables import planned


class TransporterBusy(HubError):
    code, status = "TRIP_TRANSPORTER_BUSY", 409


class CompleteTrip(TripEvent, kw_only=True):
    force: bool = False
    """Whether to skip the stops that are pending."""


class EndTrip(TripEvent, kw_only=True):
    reason: Name


class StopEvent(TripEvent, kw_only=True):
    stop_id: UUID


class SkipStop(StopEvent, kw_only=True):
    reason: Text | None = None


@mutation("startTrip", needs="Trips/Edit", **ON_A_TRIP)
async def start_trip(ctx: Context, event: TripEvent) -> PlannedTripVm:
    async with editing(ctx, event.trip_id) as (db, journey):
        if await is_new(db, journey, event):
            journey.start(event.time(ctx, journey))
            other = select(planned.c.code).filter_by(busy_key=journey.watch.transporter_key)
            if code := await db.scalar(other):
                raise TransporterBusy(f"The vehicle is on trip {code}")
            await store.copy_areas(ctx, db, journey)
    return await view(ctx, journey)


@mutation("pauseTrip", needs="Trips/Edit", **ON_A_TRIP)
async def pause_trip(ctx: Context, event: TripEvent) -> PlannedTripVm:
    """Its vehicle's fixes mean nothing to it until it is resumed."""
    return await act(ctx, event, Journey.pause)


@mutation("resumeTrip", needs="Trips/Edit", **ON_A_TRIP)
async def resume_trip(ctx: Context, event: TripEvent) -> PlannedTripVm:
    return await act(ctx, event, Journey.resume)


@mutation("completeTrip", needs="Trips/Edit", **ON_A_TRIP)
async def complete_trip(ctx: Context, event: CompleteTrip) -> PlannedTripVm:
    def complete(journey: Journey, at: datetime) -> None:
        journey.require(*RUNNING)
        if not event.force and any(stop.is_open for stop in journey.trip.stops):
            raise InvalidTransition("The trip has open stops: close them, or set `force`")
        while stop := journey.next_stop:
            journey.skip(stop, at, "The trip was completed")
        journey.end(TripStatus.COMPLETED, at)

    return await act(ctx, event, complete)


@mutation("cancelTrip", needs="Trips/Edit", **ON_A_TRIP)
async def cancel_trip(ctx: Context, event: EndTrip) -> PlannedTripVm:
    return await act(ctx, event, lambda it, at: it.end(TripStatus.CANCELLED, at, event.reason))


@mutation("abortTrip", needs="Trips/Edit", **ON_A_TRIP)
async def abort_trip(ctx: Context, event: EndTrip) -> PlannedTripVm:
    return await act(ctx, event, lambda it, at: it.end(TripStatus.ABORTED, at, event.reason))


@mutation("recordStopArrival", needs="Trips/Edit", **ON_A_TRIP)
async def record_arrival(ctx: Context, event: StopEvent) -> PlannedTripVm:
    """It also corrects a detected time, even on a completed trip. Detection never changes it."""

    def arrive(journey: Journey, at: datetime) -> None:
        stop = journey.stop(event.stop_id)
        journey.require(*RUNNING, *[TripStatus.COMPLETED] * (stop.status is not StopStatus.PENDING))
        if stop.actual_departure_at and at > stop.actual_departure_at:
            raise Invalid.field("occurredAt", "must not be after the departure")
        journey.arrive(stop, at)

    return await act(ctx, event, arrive)


@mutation("recordStopDeparture", needs="Trips/Edit", **ON_A_TRIP)
async def record_departure(ctx: Context, event: StopEvent) -> PlannedTripVm:
    def depart(journey: Journey, at: datetime) -> None:
        stop = journey.stop(event.stop_id)
        journey.require(*RUNNING, TripStatus.COMPLETED)
        if stop.actual_arrival_at and at < stop.actual_arrival_at:
            raise Invalid.field("occurredAt", "must not be before the arrival")
        journey.depart(stop, at)

    return await act(ctx, event, depart)


@mutation("skipStop", needs="Trips/Edit", **ON_A_TRIP)
async def skip_stop(ctx: Context, event: SkipStop) -> PlannedTripVm:
    def skip(journey: Journey, at: datetime) -> None:
        stop = journey.stop(event.stop_id)
        journey.require(*RUNNING)
        journey.skip(stop, at, event.reason)

    return await act(ctx, event, skip)


async def act(
    ctx: Context, event: TripEvent, do: Callable[[Journey, datetime], None]
) -> PlannedTripVm:
    async with editing(ctx, event.trip_id) as (db, journey):
        if await is_new(db, journey, event):
            do(journey, at := event.time(ctx, journey))
            journey.settle(at)
    return await view(ctx, journey)
