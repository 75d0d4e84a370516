"""What the clock means for planned trips: reminders, ETAs and delays."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from sqlalchemy import select, update

from fleetmux.contracts.detection import TRIP_MANAGEMENT
from fleetmux.contracts.plans import (
    EtaSource,
    EventSource,
    RouteStatus,
    TripStatus,
    TripStopVm,
)
from fleetmux.core.context import Context
from fleetmux.core.errors import HubError
from fleetmux.core.loops import Troubles, forever
from fleetmux.core.operation import background
from fleetmux.services.trips import store
from fleetmux.services.trips.detected import LEDGER
from fleetmux.services.trips.journey import OVERDUE_AFTER, Journey
from fleetmux.services.trips.routing import (
    Osrm,
    RoutingNotConfigured,
    RoutingUnavailable,
    share_left,
)
from fleetmux.services.trips.tables import planned

EVERY = timedelta(minutes=5)
FRESH = timedelta(minutes=15)
GRACE = timedelta(minutes=15)
LONGEST_SECONDS = 10**8
LOOK_SECONDS = 5
TRIPS_AT_ONCE = 100


@background
async def keep_estimating(ctx: Context) -> None:
    await forever("Checking planned trips", partial(check_due, ctx), LOOK_SECONDS)


async def check_due(ctx: Context) -> None:
    while True:
        due = select(planned.c.id).where(planned.c.check_at <= ctx.now()).limit(TRIPS_AT_ONCE)
        async with ctx.db.read() as db:
            if await db.scalar(due) is None:
                return
        free = due.with_for_update(skip_locked=True, key_share=True).correlate(None)
        take = update(planned).where(planned.c.id.in_(free)).values(check_at=ctx.now() + EVERY)
        async with ctx.db.write() as db:
            taken = (await db.execute(take.returning(*planned.c["account_id", "id"]))).all()
        if not taken:  # another process has them
            return
        by_account = defaultdict[UUID, list[UUID]](list)
        for account_id, id in taken:
            by_account[account_id].append(id)
        await asyncio.gather(*(_check(ctx.as_service_in(of), by_account[of]) for of in by_account))


async def _check(ctx: Context, ids: list[UUID]) -> None:
    with ctx.state(Troubles).noted("Estimating", account=str(ctx.account_id)):
        try:
            await _check_together(ctx, ids)
        except Exception as error:
            if len(ids) == 1 or isinstance(error, HubError):
                raise
            for id in ids:  # one trip's fault must not cost the others their turn
                await _check(ctx, [id])


async def _check_together(ctx: Context, ids: list[UUID]) -> None:
    account = await ctx.runtime.account(ctx.account_id)
    if account.suspended or TRIP_MANAGEMENT not in account.features:
        return
    async with ctx.db.read() as db:
        found = await store.load_each(ctx, db, ids)
        shapes = await store.shapes_of(db, *found)
    # Routing is slow, so it comes before the lock. A stop reached meanwhile is due anew.
    bound = [
        (it, stop, its.line)
        for it, its in zip(found, shapes, strict=True)
        if (stop := it.next_stop)
    ]
    drives = await asyncio.gather(*(_driving_seconds(ctx, *each) for each in bound))
    seconds = {stop.stop_id: drive for (_, stop, _), drive in zip(bound, drives, strict=True)}
    async with LEDGER.open(ctx) as entry:
        journeys, now = await store.load_each(ctx, entry.db, ids), ctx.now()
        for journey in journeys:
            journey.source, stop = EventSource.JOB, journey.next_stop
            if journey.trip.status is TripStatus.CREATED:
                _remind(journey, now)
            elif stop is None or stop.stop_id in seconds:
                journey.watch.check_at = now + EVERY
                if stop and journey.trip.status is TripStatus.IN_PROGRESS:
                    _estimate(journey, stop, seconds[stop.stop_id], now)
        await store.save(entry, journeys)


def _remind(journey: Journey, now: datetime) -> None:
    journey.watch.reminded = True
    if now - journey.trip.planned_start_at < OVERDUE_AFTER:
        journey.note("TripStartDue", now)


def _estimate(journey: Journey, stop: TripStopVm, seconds: float | None, now: datetime) -> None:
    window_end = stop.planned_arrival_to
    if seconds is not None:
        stop.eta_at, stop.eta_source = (
            (now + timedelta(seconds=round(min(seconds, LONGEST_SECONDS)))).replace(microsecond=0),
            EtaSource.ROUTED,
        )
    else:
        stop.eta_at = window_end
        stop.eta_source = EtaSource.PLANNED if window_end else EtaSource.UNAVAILABLE
    # With no routing, lateness shows only once it has happened.
    if window_end and not stop.delayed and max(now, stop.eta_at or now) - window_end > GRACE:
        stop.delayed = True
        journey.note("TripDelayed", now, stop)


async def _driving_seconds(
    ctx: Context, journey: Journey, stop: TripStopVm, line: dict[str, Any] | None
) -> float | None:
    trip = journey.trip
    if not (here := trip.last_position) or ctx.now() - here.at >= FRESH:
        return None
    with suppress(RoutingNotConfigured, RoutingUnavailable):
        return (await ctx.state(Osrm).route(ctx, [here, stop], with_line=False)).duration
    if (route := trip.route) and route.status is RouteStatus.READY and route.duration_seconds:
        # One trip's failure must not cost the others their ETAs.
        with ctx.state(Troubles).noted("Measuring a route", trip=str(trip.trip_id)):
            if line:
                return share_left(line, trip.stops[: stop.sequence], here) * route.duration_seconds
    return None
