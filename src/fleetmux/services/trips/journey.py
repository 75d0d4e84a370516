"""What may happen to a planned trip, and what follows from it. Nothing here reads or writes."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any
from uuid import UUID, uuid4

from msgspec import Struct, field

from fleetmux.contracts.plans import (
    EventSource,
    Place,
    PlannedTripVm,
    RouteStatus,
    StopStatus,
    TripEventVm,
    TripPhase,
    TripStatus,
    TripStopVm,
)
from fleetmux.core.errors import HubError, Invalid, NotFound
from fleetmux.tracks.fixes import NEVER, microseconds, moment
from fleetmux.tracks.visits import Stay

ARMED_BEFORE = timedelta(minutes=60)
OVERDUE_AFTER = timedelta(minutes=120)
FINAL_STAY = timedelta(minutes=30)

CORRECTED = "time corrected"

RUNNING = TripStatus.IN_PROGRESS, TripStatus.PAUSED
FINAL = TripStatus.COMPLETED, TripStatus.CANCELLED, TripStatus.ABORTED
COMES_FROM = {
    TripStatus.PAUSED: (TripStatus.IN_PROGRESS,),
    TripStatus.COMPLETED: RUNNING,
    TripStatus.CANCELLED: (TripStatus.CREATED, *RUNNING),
    TripStatus.ABORTED: RUNNING,
}
DETECTED = None, EventSource.DETECTION, EventSource.JOB
"""The sources of a time that detection may set or change."""


class InvalidTransition(HubError):
    code, status = "TRIP_INVALID_TRANSITION", 409


def said(status: StrEnum) -> str:
    return status.replace("_", " ").lower()


class Watch(Struct):
    """What detection remembers of a trip. The origin goes by the trip's id, a stop by its own."""

    transporter_key: int
    ignores_until: int = 0
    """Fixes up to this time were known before it was planned, or belong to an earlier trip."""
    freed_at: int | None = None
    """When its vehicle became free for the next."""
    shapes_id: UUID = field(default_factory=uuid4)
    """It changes with the trip's shapes, so that an index of them can be kept."""
    last: tuple[int, float, float] | None = None
    metres: float = 0.0
    stays: dict[UUID, Stay] = field(default_factory=dict)
    metres_in: dict[UUID, float] = field(default_factory=dict)
    metres_out: dict[UUID, float] = field(default_factory=dict)
    added_at: dict[UUID, int] = field(default_factory=dict)
    """Of the stops that were added or moved on the way."""
    pauses: list[tuple[int, int]] = field(default_factory=list)
    astray: tuple[int, int] | None = None
    """Since when, and for how many fixes, the vehicle has been outside the corridor."""
    check_at: datetime | None = None
    """When its ETA is due."""
    reminded: bool = False


class Outline(Struct):
    geometry: dict[str, Any]
    reach_m: float
    margin_m: float
    min_stay_seconds: int


class Shapes(Struct):
    areas: dict[UUID, Outline] = field(default_factory=dict)
    line: dict[str, Any] | None = None


class Journey(Struct, dict=True):
    trip: PlannedTripVm
    watch: Watch

    def __post_init__(self) -> None:
        self.source = EventSource.DETECTION
        """Of whatever is done to it now."""
        self.client_event_id: str | None = None
        self.events: list[TripEventVm] = []
        self.shapes: Shapes | None = None
        """Only if they are to be saved."""

    def note(
        self, type: str, at: datetime, stop: TripStopVm | None = None, details: str | None = None
    ) -> None:
        its_id, self.client_event_id = self.client_event_id, None
        self.events.append(
            TripEventVm(type, at, self.source, stop.stop_id if stop else None, details, its_id)
        )

    def stop(self, id: UUID) -> TripStopVm:
        for stop in self.trip.stops:
            if stop.stop_id == id:
                return stop
        raise NotFound("No such stop")

    def require(self, *statuses: TripStatus) -> None:
        if self.trip.status not in statuses:
            raise InvalidTransition(
                f"That cannot be done to a trip that is {said(self.trip.status)}"
            )

    def require_stop(self, stop: TripStopVm, *statuses: StopStatus) -> None:
        if stop.status not in statuses:
            raise InvalidTransition(f"That cannot be done to a stop that is {said(stop.status)}")

    def phase(self, now: datetime) -> TripPhase:
        trip = self.trip
        match trip.status:
            case TripStatus.CREATED if now - trip.planned_start_at > OVERDUE_AFTER:
                return TripPhase.OVERDUE
            case TripStatus.CREATED:
                return TripPhase.ARMED if trip.armed_at else TripPhase.SCHEDULED
            case TripStatus.IN_PROGRESS if self._having(StopStatus.ARRIVED):
                return TripPhase.AT_STOP
            case TripStatus.IN_PROGRESS:
                at_origin = trip.trip_id in self.watch.stays
                return TripPhase.AT_ORIGIN if at_origin else TripPhase.IN_TRANSIT
        return TripPhase(trip.status)

    @property
    def places(self) -> dict[UUID, Place]:
        return {self.trip.trip_id: self.trip.origin} | {it.stop_id: it for it in self.trip.stops}

    @property
    def next_stop(self) -> TripStopVm | None:
        return next(iter(self._having(StopStatus.PENDING)), None)

    def start(self, at: datetime) -> None:
        self.require(TripStatus.CREATED)
        trip = self.trip
        trip.status, trip.actual_start_at, trip.start_source = (
            TripStatus.IN_PROGRESS,
            at,
            self.source,
        )
        trip.actual_distance_meters, self.watch.check_at = 0.0, at
        self.note("TripStarted", at)

    def pause(self, at: datetime) -> None:
        self._become(TripStatus.PAUSED, at)
        self._require_after(at, *(moment(end) for _, end in self.watch.pauses))
        self.watch.pauses.append((microseconds(at), NEVER))

    def resume(self, at: datetime) -> None:
        self.require(TripStatus.PAUSED)
        self._require_after(at, moment(paused_at := self.watch.pauses[-1][0]))
        self.trip.status, self.watch.check_at = TripStatus.IN_PROGRESS, at
        self.watch.pauses[-1] = paused_at, microseconds(at)
        self.note("TripResumed", at)

    def end(self, status: TripStatus, at: datetime, reason: str | None = None) -> None:
        trip = self.trip
        self._become(status, at, reason)
        self._require_after(
            at, *(it.actual_departure_at or it.actual_arrival_at for it in trip.stops)
        )
        trip.actual_end_at, trip.end_source, trip.end_reason = at, self.source, reason
        trip.off_route_since, self.watch.freed_at = None, microseconds(at)
        self._clear_etas()

    def arrive(self, stop: TripStopVm, at: datetime) -> None:
        """A stop that has been reached already has its time corrected."""
        self.require_stop(stop, StopStatus.PENDING, StopStatus.ARRIVED, StopStatus.DEPARTED)
        self._require_after(at)
        details = CORRECTED if stop.actual_arrival_at else None
        if stop.status is StopStatus.PENDING:
            stop.status = StopStatus.ARRIVED
        stop.actual_arrival_at, stop.arrival_source = at, self.source
        self._changed_stop("TripStopArrived", at, stop, details)

    def depart(self, stop: TripStopVm, at: datetime) -> None:
        self.require_stop(stop, StopStatus.ARRIVED, StopStatus.DEPARTED)
        details = CORRECTED if stop.actual_departure_at else None
        stop.status, stop.actual_departure_at = StopStatus.DEPARTED, at
        stop.departure_source = self.source
        self._changed_stop("TripStopDeparted", at, stop, details)

    def skip(self, stop: TripStopVm, at: datetime, reason: str | None) -> None:
        self.require_stop(stop, StopStatus.PENDING)
        stop.status = StopStatus.SKIPPED
        self._changed_stop("TripStopSkipped", at, stop, reason)

    def settle(self, now: datetime) -> None:
        """Complete the trip if its stops say so; or bring such a completion's time up to date."""
        trip, watch = self.trip, self.watch
        was_detected = trip.status is TripStatus.COMPLETED and trip.end_source in DETECTED
        if not (trip.auto_lifecycle and (was_detected or trip.status is TripStatus.IN_PROGRESS)):
            return
        visited = [stop for stop in trip.stops if stop.status is not StopStatus.SKIPPED]
        left_open = [stop for stop in visited if stop.is_open]
        if not trip.stops or left_open[:1] not in ([], visited[-1:]):
            return
        if left_open and not (was_detected or self._has_stayed(left_open[0], now)):
            return
        end, metres = trip.actual_end_at or now, watch.metres
        if last := max(visited, key=lambda it: (it.is_open, it.actual_departure_at), default=None):
            end = last.actual_departure_at or last.actual_arrival_at or end
            metres = (watch.metres_in if last.is_open else watch.metres_out).get(
                last.stop_id, metres
            )
        end, trip.actual_distance_meters = max(end, trip.actual_start_at or end), round(metres, 1)
        if was_detected:
            trip.actual_end_at = end
        else:
            self.source = self.source if self.source in DETECTED else EventSource.DETECTION
            self.end(TripStatus.COMPLETED, end)
            watch.freed_at = microseconds(max(now, end))

    def _has_stayed(self, stop: TripStopVm, now: datetime) -> bool:
        """One that has been silent for as long, just outside, has left."""
        if (stay := self.watch.stays.get(stop.stop_id)) and stay.leaving:
            if now - (left_at := moment(stay.leaving)) < FINAL_STAY or not stop.actual_arrival_at:
                return False
            self.depart(stop, max(left_at, stop.actual_arrival_at))
            return True
        return now - (stop.actual_arrival_at or now) >= FINAL_STAY

    def _require_after(self, at: datetime, *earlier: datetime | None) -> None:
        """Of a time that is entered by hand."""
        least = max(filter(None, (self.trip.actual_start_at, *earlier)), default=at)
        if at < least and self.source not in DETECTED:
            raise Invalid.field(
                "occurredAt", f"must not be before {least.isoformat()}, given what has happened"
            )

    def places_changed(self) -> None:
        for sequence, stop in enumerate(self.trip.stops, 1):
            stop.sequence = sequence
        self._clear_etas()
        if (route := self.trip.route) and route.status is RouteStatus.READY:
            route.status, self.trip.off_route_since = RouteStatus.OUTDATED, None

    def _become(self, status: TripStatus, at: datetime, reason: str | None = None) -> None:
        self.require(*COMES_FROM[status])
        self.trip.status = status
        self.note(f"Trip{status.title()}", at, details=reason)

    def _changed_stop(
        self, type: str, at: datetime, stop: TripStopVm, why: str | None = None
    ) -> None:
        self.note(type, at, stop, why)
        self._clear_etas()
        if not stop.is_open:
            self.watch.stays.pop(stop.stop_id, None)

    def _clear_etas(self) -> None:
        for stop in self.trip.stops:
            stop.eta_at = stop.eta_source = None
        self.watch.check_at = self.trip.actual_start_at

    def _having(self, status: StopStatus) -> list[TripStopVm]:
        return [stop for stop in self.trip.stops if stop.status is status]
