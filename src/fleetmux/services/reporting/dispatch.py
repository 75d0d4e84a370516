"""Reports of planned trips, against what happened."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterable
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from fleetmux.contracts import feeds
from fleetmux.contracts.plans import DeliveryStatus, PlannedTripVm, ProofOfDeliveryVm, TripStopVm
from fleetmux.services.reporting.declaring import (
    DISPATCH,
    USUAL,
    Batches,
    Run,
    count,
    degrees,
    flag,
    km,
    minutes,
    percent,
    report,
    text,
    time,
    words,
)
from fleetmux.services.reporting.requests import Filter

WITH_DRIVER = *USUAL, Filter.DRIVER


class Call(NamedTuple):
    trip: PlannedTripVm
    stop: TripStopVm
    proof: ProofOfDeliveryVm | None = None

    def delivered(self, status: DeliveryStatus) -> int:
        return Counter(each.status for each in self.stop.deliveries)[status]


class Group(NamedTuple):
    names: tuple[str | None, ...]
    minutes: list[float]

    @property
    def on_time(self) -> int:
        return self.minutes.count(0)


def between(start: datetime | None, end: datetime | None) -> float | None:
    return (end - start).total_seconds() / 60 if start and end else None


def dwell(stop: TripStopVm) -> float | None:
    return between(stop.actual_arrival_at, stop.actual_departure_at)


def delay(stop: TripStopVm) -> float | None:
    """An early arrival has none. A stop that lacks either time is not judged."""
    late = between(stop.planned_arrival_to, stop.actual_arrival_at)
    return late and max(0.0, late)


def loading(trip: PlannedTripVm) -> float | None:
    return between(trip.origin_arrived_at, trip.origin_departed_at)


def transit(trip: PlannedTripVm) -> float | None:
    """What is left once the time at the origin and at the stops is taken away."""
    total = between(trip.actual_start_at, trip.actual_end_at)
    return total and max(0.0, total - sum(filter(None, (loading(trip), *map(dwell, trip.stops)))))


def tenths(value: float | None) -> float | None:
    return value and round(value, 1)


def _km(metres: float | None) -> float | None:
    return metres and round(metres / 1000, 3)


@report(
    DISPATCH, "Planned trips", feeds.planned_trips, WITH_DRIVER,
    text("Trip", "code"),
    text("Vehicle", "transporter_name"),
    text("Driver", "driver_name"),
    text("Status", lambda trip: words(trip.status)),
    time("Planned start", "planned_start_at"),
    time("Actual start", "actual_start_at"),
    time("Planned end", "planned_end_at"),
    time("Actual end", "actual_end_at"),
    km("Planned distance", lambda trip: trip.route and _km(trip.route.distance_meters)),
    km("Actual distance", lambda trip: _km(trip.actual_distance_meters)),
    minutes("Loading", lambda trip: tenths(loading(trip))),
    minutes("Transit", lambda trip: tenths(transit(trip))),
    minutes("Total", lambda trip: tenths(between(trip.actual_start_at, trip.actual_end_at))),
    count("Stops", lambda trip: len(trip.stops)),
    count("On time", lambda trip: list(map(delay, trip.stops)).count(0)),
    text("Customer", "customer_name", optional=True),
)  # fmt: skip
async def trip_summary(run: Run) -> AsyncIterator[list[PlannedTripVm]]:
    """Each planned trip that overlaps the period."""
    for vehicles, asked in run.vehicles():
        ranks = {each.id: rank for rank, each in enumerate(vehicles)}
        found = (await run.ctx.call(feeds.planned_trips, asked)).rows
        wanted = (trip for trip in found if run.asked.driver_id in (None, trip.driver_id))
        yield sorted(wanted, key=lambda trip: ranks[trip.transporter_id])


OF_CALL = (
    text("Trip", "trip.code"),
    text("Vehicle", "trip.transporter_name"),
    count("Number", "stop.sequence"),
    text("Stop", "stop.name"),
)


@report(
    DISPATCH, "Planned stops", feeds.planned_trips, WITH_DRIVER,
    *OF_CALL,
    text("Activity", lambda call: words(call.stop.activity)),
    time("Window from", "stop.planned_arrival_from"),
    time("Window to", "stop.planned_arrival_to"),
    time("Arrival", "stop.actual_arrival_at"),
    time("Departure", "stop.actual_departure_at"),
    minutes("Dwell", lambda call: tenths(dwell(call.stop))),
    text("Status", lambda call: words(call.stop.status)),
    *(count(words(it), lambda call, it=it: call.delivered(it)) for it in DeliveryStatus),
    flag("Proof missing", lambda it: it.stop.requires_pod and not it.stop.proofs, optional=True),
)  # fmt: skip
async def trip_detail(run: Run) -> AsyncIterator[list[Call]]:
    """Each stop of those trips, with its deliveries by outcome."""
    async for trips in trip_summary(run):
        yield [Call(trip, stop) for trip in trips for stop in trip.stops]


@report(
    DISPATCH, "On-time performance", feeds.planned_trips, WITH_DRIVER,
    text("Vehicle", lambda it: it.names[0]),
    text("Driver", lambda it: it.names[1]),
    text("Customer", lambda it: it.names[2]),
    count("Stops judged", lambda it: len(it.minutes)),
    count("On time", "on_time"),
    count("Late", lambda it: len(it.minutes) - it.on_time),
    percent("On time share", lambda it: tenths(100 * it.on_time / len(it.minutes))),
    minutes("Mean delay", lambda it: tenths(fmean(it.minutes))),
    minutes("Worst delay", lambda it: tenths(max(it.minutes))),
)  # fmt: skip
async def trip_on_time_performance(run: Run) -> Batches:
    """How many stops were reached by the end of their windows."""
    yield await _grouped(
        run, delay, lambda trip, _: (trip.transporter_name, trip.driver_name, trip.customer_name)
    )


@report(
    DISPATCH, "Proofs of delivery", feeds.planned_trips, WITH_DRIVER,
    *OF_CALL,
    text("Receiver", "proof.receiver_name"),
    time("Time", "proof.captured_at"),
    degrees("Latitude", "proof.latitude"),
    degrees("Longitude", "proof.longitude"),
    count("Files", lambda call: len(call.proof.attachments)),
)  # fmt: skip
async def trip_pod_export(run: Run) -> Batches:
    """Each proof of delivery of the trips that overlap the period."""
    async for calls in trip_detail(run):
        yield [call._replace(proof=proof) for call in calls for proof in call.stop.proofs]


@report(
    DISPATCH, "Time at stops", feeds.planned_trips, USUAL,
    text("Stop", lambda it: it.names[0]),
    text("Activity", lambda it: it.names[1]),
    text("Customer", lambda it: it.names[2]),
    count("Visits", lambda it: len(it.minutes)),
    minutes("Mean", lambda it: tenths(fmean(it.minutes))),
    minutes("Least", lambda it: tenths(min(it.minutes))),
    minutes("Most", lambda it: tenths(max(it.minutes))),
    minutes("Total", lambda it: tenths(sum(it.minutes))),
)  # fmt: skip
async def trip_stop_dwell(run: Run) -> Batches:
    """How long vehicles stayed at each planned stop."""
    yield await _grouped(
        run, dwell, lambda trip, stop: (stop.name, words(stop.activity), trip.customer_name)
    )


async def _grouped(
    run: Run,
    measure: Callable[[TripStopVm], float | None],
    names: Callable[[PlannedTripVm, TripStopVm], Iterable[str | None]],
) -> list[Group]:
    groups = defaultdict[tuple[str | None, ...], list[float]](list)
    async for calls in trip_detail(run):
        for trip, stop, _ in calls:
            if (value := measure(stop)) is not None:
                groups[tuple(names(trip, stop))].append(value)
    ordered = sorted(groups, key=lambda key: [(name or "").casefold() for name in key])
    return [Group(key, groups[key]) for key in ordered]
