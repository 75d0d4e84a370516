"""Bringing planned trips up to date with their vehicles' fixes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any
from uuid import UUID

import structlog
from cachetools import LRUCache
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import detection
from fleetmux.contracts.detection import Processed, Span, Spans
from fleetmux.contracts.plans import EventSource, TripStatus
from fleetmux.core.bulk import numbers
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict, HubError
from fleetmux.core.loops import described
from fleetmux.detecting.ledger import Entry
from fleetmux.services.trips import store
from fleetmux.services.trips.detected import LEDGER, Vehicle
from fleetmux.services.trips.following import Course, blank_copy, correct, follow
from fleetmux.services.trips.journey import ARMED_BEFORE, DETECTED, FINAL, RUNNING, Journey
from fleetmux.services.trips.tables import planned
from fleetmux.tracks.fixes import NEVER, Fix, microseconds, moment
from fleetmux.tracks.rules import USUAL_RULES, TripRules

log = structlog.get_logger()

IS_WAITING = (planned.c.status == TripStatus.CREATED) & planned.c.auto_lifecycle


class Courses(LRUCache[UUID, Course]):
    def __init__(self) -> None:
        super().__init__(20_000)


async def follow_trips(
    entry: Entry[Vehicle], fixes: Sequence[Fix], runs: dict[int, range], states: dict[int, Vehicle]
) -> Processed:
    ctx, db, changed = entry.ctx, entry.db, list[Journey]()
    newest = max(map(itemgetter(0), fixes), default=0)
    queues = {key: queue for key, queue in (await _queues(entry, newest)).items() if runs.get(key)}
    await _note_stragglers(entry, fixes, runs)
    left: dict[int, Sequence[Fix]] = {
        key: fixes[runs[key].start : runs[key].stop] for key in queues
    }
    freed_at = dict.fromkeys(queues, 0)
    # A round takes each vehicle's first trip. One that completes hands its last fixes to the next.
    while free := [key for key in left if queues[key]]:
        journeys = await store.load_each(ctx, db, [queues[key].pop(0).id for key in free])
        await _arm(entry, journeys, {key: [fix[0] for fix in left[key]] for key in free}, freed_at)
        given, left, courses = left, {}, await _courses(ctx, db, journeys)
        for journey, course in zip(journeys, courses, strict=True):
            key = journey.watch.transporter_key
            its = given[key]
            if journey.trip.status is TripStatus.CREATED:
                its = [fix for fix in its if fix[0] >= _arms_at(journey)]
            its = follow(journey, its, course, states[key].rules)
            if journey.trip.status in FINAL:
                left[key], freed_at[key] = its, journey.watch.freed_at or 0
        changed += journeys
    overtaken = [row.id for queue in queues.values() for row in queue if row.armed_at]
    for journey in await store.load_each(ctx, db, overtaken):
        journey.trip.armed_at = None
        changed.append(journey)
    await store.save(entry, changed)
    counts = Counter(event.type for journey in changed for event in journey.events)
    return Processed(
        entry.place,
        stops_arrived=counts["TripStopArrived"],
        stops_departed=counts["TripStopDeparted"],
        deviations_raised=counts["TripRouteDeviation"],
    )


async def complete_stalled(entry: Entry[Vehicle]) -> None:
    """For vehicles that fell silent at their last stop."""
    running = await store.load(entry.ctx, entry.db, planned.c.status == TripStatus.IN_PROGRESS)
    for journey in running:
        journey.source = EventSource.JOB
        journey.settle(entry.ctx.now())
    await store.save(entry, [journey for journey in running if journey.events])


async def correct_trips(ctx: Context, spans: list[Span], rules: Mapping[int, TripRules]) -> None:
    """Take each trip that these stretches touch through its whole track again."""
    if not (by_key := {span.transporter_key: span for span in spans}):
        return
    completed = planned.c.status == TripStatus.COMPLETED
    completed &= planned.c.freed_at >= min(span.start for span in spans)
    armed = IS_WAITING & planned.c.armed_at.is_not(None)
    touched = (
        planned.c.transporter_key.in_(by_key),
        completed | planned.c.status.in_(RUNNING) | armed,
    )
    async with ctx.db.read() as db:
        journeys = await store.load(ctx, db, *touched)
    for first in journeys:
        span, journey = by_key[key := first.watch.transporter_key], first
        try:
            while (journey.watch.freed_at or NEVER) >= span.start and (
                following := await _correct(ctx, journey, span, rules.get(key, USUAL_RULES))
            ):
                journey = following
        except Conflict:  # with part of its track purged, its times are best left
            pass
        except HubError:
            raise
        except Exception as error:
            log.error("A trip cannot be corrected", trip=journey.trip.code, **described(error))


async def _correct(ctx: Context, journey: Journey, span: Span, rules: TripRules) -> Journey | None:
    """Return what to correct next: the trip after it, or itself if it has changed meanwhile."""
    trip, watch, again = journey.trip, journey.watch, blank_copy(journey)
    by_hand = trip.actual_start_at if trip.start_source not in DETECTED else None
    start = microseconds(by_hand) if by_hand else _arms_at(journey)
    end = watch.freed_at or max(span.end, watch.last[0] if watch.last else 0)
    async with ctx.db.read() as db:
        [course] = await _courses(ctx, db, [journey])
    while start <= end and again.trip.status is not TripStatus.COMPLETED:
        stretch = Spans([Span(watch.transporter_key, start, end)])
        [track] = (await ctx.call(detection.stored_tracks, stretch)).tracks
        follow(again, track.fixes, course, rules)
        start = end + 1 if track.is_whole else track.fixes[-1][0] + 1

    async with LEDGER.open(ctx) as entry:
        current = await store.load(ctx, entry.db, planned.c.id == trip.trip_id)
        if current != [journey]:
            return next((it for it in current if it.trip.armed_at or it.trip.actual_start_at), None)
        key = watch.transporter_key
        queue = (await _queues(entry, span.end, planned.c.transporter_key == key))[key]
        others = [it for it in queue if it.id != trip.trip_id]
        if trip.status is TripStatus.CREATED and others and others[0].busy_key:
            return None
        was_over = trip.status in FINAL
        correct(journey, again)
        await store.save(entry, [journey], span.origin)
        if was_over or trip.status not in FINAL or not others:
            return None
        [following] = await store.load(ctx, entry.db, planned.c.id == others[0].id)
        await _arm(entry, [following], {key: [span.end]}, {key: 0})
        await store.save(entry, [following])
        return following if following.trip.armed_at else None


async def _note_stragglers(
    entry: Entry[Vehicle], fixes: Sequence[Fix], runs: dict[int, range]
) -> None:
    """Fixes may come in order, and yet after their trip was completed by hand or by the clock."""
    if firsts := {key: fixes[run.start][0] for key, run in runs.items() if run}:
        ended = select(*planned.c["transporter_key", "freed_at"]).filter_by(
            account_id=entry.ctx.account_id
        )
        rows = await entry.db.execute(ended.where(planned.c.freed_at >= min(firsts.values())))
        await entry.disturb(
            Span(key, firsts[key], 0) for key, at in rows if firsts.get(key, NEVER) <= at
        )


async def _queues(
    entry: Entry[Vehicle], newest: int, *only: ColumnElement[bool]
) -> dict[int, list[Any]]:
    """Each vehicle's running trip, and then those that a fix of this time could arm, in order."""
    due = IS_WAITING & (planned.c.planned_start_at <= moment(newest) + ARMED_BEFORE)
    rows = select(
        *planned.c["id", "transporter_key", "armed_at", "busy_key", "planned_start_at", "code"]
    )
    rows = rows.filter_by(account_id=entry.ctx.account_id).where(
        due | planned.c.status.in_(RUNNING), *only
    )
    queues = defaultdict[int, list[Any]](list)
    for row in sorted(await entry.db.execute(rows), key=lambda row: (not row.busy_key, *row[-2:])):
        queues[row.transporter_key].append(row)
    return queues


async def _arm(
    entry: Entry[Vehicle],
    journeys: Sequence[Journey],
    times: Mapping[int, list[int]],
    freed_at: Mapping[int, int],
) -> None:
    """Each at the first of its vehicle's times that is late enough.

    `freed_at` is of trips that have ended but are not yet saved.
    """
    waiting = {
        key: it
        for it in journeys
        if it.trip.status is TripStatus.CREATED
        and not it.trip.armed_at
        and times[key := it.watch.transporter_key]
    }
    if not waiting:
        return
    vehicle = planned.c.transporter_key
    latest = select(vehicle, func.max(planned.c.freed_at)).group_by(vehicle)
    for key, saved in await entry.db.execute(
        latest.where(vehicle.in_(select(numbers(entry.db, waiting))))
    ):
        journey, watch = waiting[key], waiting[key].watch
        watch.ignores_until = max(watch.ignores_until, freed_at[key], saved or 0)
        if at := next((at for at in times[key] if at >= _arms_at(journey)), None):
            journey.trip.armed_at = moment(at)
    await store.copy_areas(entry.ctx, entry.db, *(j for j in waiting.values() if j.trip.armed_at))


def _arms_at(journey: Journey) -> int:
    due = microseconds(journey.trip.planned_start_at - ARMED_BEFORE)
    return max(due, journey.watch.ignores_until + 1)


async def _courses(ctx: Context, db: AsyncConnection, journeys: Sequence[Journey]) -> list[Course]:
    kept = ctx.state(Courses)
    found = {id: kept[id] for it in journeys if (id := it.watch.shapes_id) in kept}
    new = [it for it in journeys if it.watch.shapes_id not in found]
    for journey, shapes in zip(new, await store.shapes_of(db, *new), strict=True):
        id, route = journey.watch.shapes_id, journey.trip.route
        found[id] = kept[id] = Course(shapes, route.corridor_meters if route else 0)
    return [found[it.watch.shapes_id] for it in journeys]
