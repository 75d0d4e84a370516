"""What a vehicle's fixes mean for its planned trip. Nothing here reads or writes."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from datetime import datetime
from uuid import UUID

from fleetmux.contracts.plans import (
    RouteStatus,
    StopStatus,
    TimedPoint,
    TripStatus,
    TripStopVm,
)
from fleetmux.services.trips.journey import DETECTED, RUNNING, Journey, Shapes, Watch
from fleetmux.tracks.areas import Area, AreaIndex
from fleetmux.tracks.fixes import MINUTE, SECOND, Fix, moment
from fleetmux.tracks.rules import TripRules
from fleetmux.tracks.visits import Stay, Zone, has_stood

CORRIDOR = UUID(int=0)
GIVEN_UP = TripStatus.CANCELLED, TripStatus.ABORTED
ASTRAY_FIXES, ASTRAY_FOR = 3, MINUTE

Here = Mapping[UUID, bool]


class Course:
    """A trip's shapes, indexed."""

    def __init__(self, shapes: Shapes, corridor_m: float) -> None:
        self.zones = {
            id: Zone(Area(it.geometry, it.reach_m, it.margin_m), it.min_stay_seconds * SECOND)
            for id, it in shapes.areas.items()
        }
        corridor = {CORRIDOR: Area(shapes.line, corridor_m)} if shapes.line else {}
        self.index = AreaIndex({id: zone.area for id, zone in self.zones.items()} | corridor)


def follow(
    journey: Journey, fixes: Sequence[Fix], course: Course, rules: TripRules
) -> Sequence[Fix]:
    """Take an armed or running trip through these fixes. Return those after it has completed."""
    trip, watch = journey.trip, journey.watch
    located = course.index.locate([fix[1] for fix in fixes], [fix[2] for fix in fixes])
    for number, fix in enumerate(fixes):
        at, here, time = fix[0], located.get(number, {}), moment(fix[0])
        if trip.status is TripStatus.CREATED and here.get(trip.trip_id):
            journey.start(time)
        if not trip.actual_start_at or time < trip.actual_start_at:
            continue
        if (watch.last and at <= watch.last[0]) or any(a <= at < b for a, b in watch.pauses):
            continue
        stood = _travel(watch, fix, rules)
        trip.last_position = TimedPoint(time, fix[1], fix[2], fix[3])
        trip.actual_distance_meters = round(watch.metres, 1)
        _visit_stops(journey, fix, here, course, stood, _is_at_origin(journey, fix, here, course))
        _check_route(journey, at, here)
        journey.settle(time)
        if trip.status is TripStatus.COMPLETED:
            return fixes[number + 1 :]
    return []


def blank_copy(journey: Journey) -> Journey:
    """The trip as it was before anything was detected, to take through its whole track again."""
    trip, watch = deepcopy(journey.trip), journey.watch
    trip.status, trip.actual_end_at, trip.route = TripStatus.IN_PROGRESS, None, None
    trip.auto_lifecycle &= trip.end_source in DETECTED
    trip.origin_arrived_at = trip.origin_departed_at = None
    if trip.start_source in DETECTED:
        trip.status, trip.actual_start_at = TripStatus.CREATED, None
    for stop in trip.stops:
        by_hand = stop.arrival_source not in DETECTED and stop.departure_source not in DETECTED
        if not (by_hand or stop.status is StopStatus.SKIPPED):
            stop.status, stop.actual_arrival_at = StopStatus.PENDING, None
            stop.actual_departure_at = None
    return Journey(trip, Watch(watch.transporter_key, added_at=watch.added_at, pauses=watch.pauses))


def correct(journey: Journey, again: Journey) -> None:
    """Take the times that the whole track gives. What was entered by hand stays, as does an end."""
    trip, found, watch = journey.trip, again.trip, journey.watch
    if trip.status in GIVEN_UP or found.actual_start_at is None or again.watch.last is None:
        return
    if trip.status is TripStatus.CREATED:
        journey.start(found.actual_start_at)
    for name in ("actual_start_at", "origin_arrived_at", "origin_departed_at"):
        _correct_time(journey, trip, name, getattr(found, name))
    for stop, seen in zip(trip.stops, found.stops, strict=True):
        if stop.status is not StopStatus.SKIPPED:
            _correct_stop(journey, stop, seen)
    watch.last, watch.metres, watch.stays = again.watch.last, again.watch.metres, again.watch.stays
    watch.metres_in, watch.metres_out = again.watch.metres_in, again.watch.metres_out
    trip.last_position, trip.actual_distance_meters = found.last_position, round(watch.metres, 1)
    journey.settle(moment(watch.last[0]))
    if trip.status is TripStatus.COMPLETED:
        watch.freed_at = again.watch.freed_at or watch.freed_at


def _correct_stop(journey: Journey, stop: TripStopVm, seen: TripStopVm) -> None:
    arrival, departure = seen.actual_arrival_at, seen.actual_departure_at
    detects_in, detects_out = stop.arrival_source in DETECTED, stop.departure_source in DETECTED
    if journey.trip.status in RUNNING and detects_in and detects_out:
        if stop.actual_departure_at and not departure:
            journey.note("TripDepartureWithdrawn", stop.actual_departure_at, stop)
            stop.status, stop.actual_departure_at, stop.departure_source = (
                StopStatus.ARRIVED,
                None,
                None,
            )
        if stop.actual_arrival_at and not (arrival or stop.proofs):
            journey.note("TripArrivalWithdrawn", stop.actual_arrival_at, stop)
            stop.status, stop.actual_arrival_at, stop.arrival_source = (
                StopStatus.PENDING,
                None,
                None,
            )
    if arrival and stop.status is StopStatus.PENDING:
        journey.arrive(stop, arrival)
    if arrival and detects_in:
        by_hand = None if detects_out else stop.actual_departure_at
        _correct_time(journey, stop, "actual_arrival_at", min(arrival, by_hand or arrival))
    if departure and detects_out:
        departure = max(departure, stop.actual_arrival_at or departure)
        if stop.status is StopStatus.ARRIVED:
            journey.depart(stop, departure)
        _correct_time(journey, stop, "actual_departure_at", departure)


def _correct_time(journey: Journey, it: object, name: str, time: datetime | None) -> None:
    if time and time != getattr(it, name):
        setattr(it, name, time)
        stop = it if isinstance(it, TripStopVm) else None
        journey.note("TripTimeCorrected", time, stop, name.removesuffix("_at").replace("_", " "))


def _travel(watch: Watch, fix: Fix, rules: TripRules) -> bool:
    """Add the leg to this fix, unless it is a parked vehicle's jitter. Return whether it stood."""
    last, watch.last = watch.last, fix[:3]
    if last is None or any(last[0] < start <= fix[0] for start, _ in watch.pauses):
        return False
    leg = rules.leg_m(last[1], last[2], fix[1], fix[2], lasting := fix[0] - last[0])
    if leg >= rules.min_distance_m or leg > rules.fast_pace * lasting:
        watch.metres += leg
    return has_stood(last, fix, rules)


def _is_at_origin(journey: Journey, fix: Fix, here: Here, course: Course) -> bool:
    trip, stays, id = journey.trip, journey.watch.stays, journey.trip.trip_id
    if here.get(id) and not trip.origin_arrived_at:
        time, arrivals = moment(fix[0]), (stop.actual_arrival_at for stop in trip.stops)
        if all(each is None or time < each for each in arrivals):  # or this is its return
            stays[id], trip.origin_arrived_at = Stay(*fix[:3], confirmed=True), time
    if (stay := stays.get(id)) and stay.ends(course.zones[id], fix, is_out=id not in here):
        del stays[id]
        trip.origin_departed_at = moment(stay.leaving or fix[0])
        journey.note("TripOriginDeparted", trip.origin_departed_at)
    return id in stays and id in here


def _visit_stops(
    journey: Journey, fix: Fix, here: Here, course: Course, stood: bool, taken: bool
) -> None:
    """`taken` is whether the origin or an earlier stop holds the vehicle, where areas overlap."""
    watch, at = journey.watch, fix[0]
    for stop in journey.trip.stops if here or watch.stays else ():
        id, is_pending = stop.stop_id, stop.status is StopStatus.PENDING
        if not stop.is_open or (taken and is_pending):
            watch.stays.pop(id, None)
            continue
        if here.get(id) and id not in watch.stays and at >= watch.added_at.get(id, 0):
            is_known_here = (stop.actual_arrival_at or moment(at + 1)) <= moment(at)
            watch.stays[id], watch.metres_in[id] = Stay(*fix[:3], is_known_here), watch.metres
        if (stay := watch.stays.get(id)) is None:
            continue
        zone, is_out = course.zones[id], id not in here
        if stay.arrives(zone, at, is_out=is_out, stood=stood) and is_pending:
            _leave_origin(journey)
            journey.arrive(stop, moment(stay.since))
        if is_out and not stay.leaving:
            watch.metres_out[id] = watch.metres
        if stay.ends(zone, fix, is_out=is_out):
            del watch.stays[id]
            if stay.leaving and stop.actual_arrival_at:
                journey.depart(stop, max(moment(stay.leaving), stop.actual_arrival_at))
        taken |= id in watch.stays and not is_out


def _leave_origin(journey: Journey) -> None:
    """Arriving next door settles an exit that was still pending."""
    if (stay := journey.watch.stays.pop(journey.trip.trip_id, None)) and stay.leaving:
        journey.trip.origin_departed_at = moment(stay.leaving)
        journey.note("TripOriginDeparted", journey.trip.origin_departed_at)


def _check_route(journey: Journey, at: int, here: Here) -> None:
    """The origin's and the stops' own areas are on the route, however large."""
    trip, watch = journey.trip, journey.watch
    if here or not (trip.route and trip.route.status is RouteStatus.READY):
        if trip.off_route_since:
            journey.note("TripRouteRejoined", moment(at))
        trip.off_route_since = watch.astray = None
        return
    since, count = watch.astray or (at, 0)
    watch.astray = since, count + 1
    if count + 1 >= ASTRAY_FIXES and at - since >= ASTRAY_FOR and not trip.off_route_since:
        trip.off_route_since = moment(since)
        journey.note("TripRouteDeviation", trip.off_route_since)
