"""A planned trip, as clients give and get it."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from msgspec import Meta, field

from fleetmux.contracts.paperwork import Attachment
from fleetmux.core.operation import Record
from fleetmux.core.records import AwareTime, Latitude, Longitude, Name, Text

MOST_STOPS = 500


class TripStatus(StrEnum):
    CREATED = "CREATED"
    IN_PROGRESS = "IN_PROGRESS"
    PAUSED = "PAUSED"
    COMPLETED = "COMPLETED"
    CANCELLED = "CANCELLED"
    ABORTED = "ABORTED"


class TripPhase(StrEnum):
    SCHEDULED = "SCHEDULED"
    ARMED = "ARMED"
    OVERDUE = "OVERDUE"
    AT_ORIGIN = "AT_ORIGIN"
    IN_TRANSIT = "IN_TRANSIT"
    AT_STOP = "AT_STOP"
    PAUSED = "PAUSED"
    COMPLETED = "COMPLETED"
    CANCELLED = "CANCELLED"
    ABORTED = "ABORTED"


class StopStatus(StrEnum):
    PENDING = "PENDING"
    ARRIVED = "ARRIVED"
    DEPARTED = "DEPARTED"
    SKIPPED = "SKIPPED"


class StopActivity(StrEnum):
    LOAD = "LOAD"
    UNLOAD = "UNLOAD"
    OTHER = "OTHER"


class EventSource(StrEnum):
    PORTAL = "PORTAL"
    DRIVER = "DRIVER"
    DETECTION = "DETECTION"
    JOB = "JOB"
    SERVICE_CLIENT = "SERVICE_CLIENT"


class EtaSource(StrEnum):
    ROUTED = "ROUTED"
    PLANNED = "PLANNED"
    UNAVAILABLE = "UNAVAILABLE"


class DeliveryStatus(StrEnum):
    PENDING = "PENDING"
    DELIVERED = "DELIVERED"
    PARTIALLY_DELIVERED = "PARTIALLY_DELIVERED"
    REJECTED = "REJECTED"


class RouteStatus(StrEnum):
    READY = "READY"
    FAILED = "FAILED"
    OUTDATED = "OUTDATED"
    """The trip's places have changed since, so leaving this route is no deviation."""


class Place(Record, kw_only=True):
    """A geofence, or a point and a radius."""

    name: Name | None = None
    address: Text | None = None
    city: Name | None = None
    geofence_id: UUID | None = None
    latitude: Latitude | None = None
    longitude: Longitude | None = None
    radius_meters: Annotated[float, Meta(ge=50, le=5000)] = 150

    @property
    def area(self) -> tuple[object, ...]:
        point = self.latitude, self.longitude, self.radius_meters
        return (self.geofence_id,) if self.geofence_id else point


class StopPlan(Place, kw_only=True):
    activity: StopActivity = StopActivity.OTHER
    planned_arrival_from: AwareTime | None = None
    planned_arrival_to: AwareTime | None = None
    requires_pod: bool = False

    def __post_init__(self) -> None:
        start, end = self.planned_arrival_from, self.planned_arrival_to
        if start and end and end < start:
            raise ValueError("plannedArrivalTo must not be before plannedArrivalFrom")


class DeliveryVm(Record, kw_only=True):
    delivery_id: UUID
    reference: str
    description: str | None = None
    status: DeliveryStatus = DeliveryStatus.PENDING
    notes: str | None = None


class ProofDetails(Record, kw_only=True):
    receiver_name: Name
    captured_at: AwareTime
    delivery_id: UUID | None = None
    receiver_document: Name | None = None
    latitude: Latitude | None = None
    longitude: Longitude | None = None
    notes: Text | None = None


class ProofOfDeliveryVm(ProofDetails, kw_only=True):
    proof_id: UUID
    attachments: list[Attachment]


class TripStopVm(StopPlan, kw_only=True):
    stop_id: UUID
    sequence: int = 0
    status: StopStatus = StopStatus.PENDING
    actual_arrival_at: datetime | None = None
    actual_departure_at: datetime | None = None
    arrival_source: EventSource | None = None
    departure_source: EventSource | None = None
    eta_at: datetime | None = None
    eta_source: EtaSource | None = None
    delayed: bool = False
    deliveries: list[DeliveryVm] = field(default_factory=list)
    proofs: list[ProofOfDeliveryVm] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.status in (StopStatus.PENDING, StopStatus.ARRIVED)


class RoutePlanVm(Record, kw_only=True):
    status: RouteStatus
    corridor_meters: float
    distance_meters: float | None = None
    duration_seconds: float | None = None
    error_code: str | None = None
    error_message: str | None = None


class TimedPoint(Record, gc=False):
    at: datetime
    latitude: float
    longitude: float
    speed: float | None = None


class TripPlan(Record, kw_only=True):
    code: Name
    external_reference: Name | None = None
    transporter_id: UUID
    driver_id: UUID | None = None
    customer_name: Name | None = None
    origin: Place
    planned_start_at: AwareTime
    planned_end_at: AwareTime | None = None
    notes: Text | None = None
    auto_lifecycle: bool = True
    """Whether it arms, starts and completes by itself."""

    def __post_init__(self) -> None:
        if self.planned_end_at and self.planned_end_at < self.planned_start_at:
            raise ValueError("plannedEndAt must not be before plannedStartAt")
        if not 1970 < self.planned_start_at.year < 9000:
            raise ValueError("plannedStartAt must lie between the years 1971 and 8999")


class PlannedTripVm(TripPlan, kw_only=True):
    trip_id: UUID
    created_at: datetime
    stops: list[TripStopVm]
    status: TripStatus = TripStatus.CREATED
    phase: TripPhase = TripPhase.SCHEDULED
    transporter_name: str = ""
    driver_name: str | None = None
    armed_at: datetime | None = None
    actual_start_at: datetime | None = None
    actual_end_at: datetime | None = None
    origin_arrived_at: datetime | None = None
    origin_departed_at: datetime | None = None
    actual_distance_meters: float | None = None
    start_source: EventSource | None = None
    end_source: EventSource | None = None
    end_reason: str | None = None
    route: RoutePlanVm | None = None
    off_route_since: datetime | None = None
    last_position: TimedPoint | None = None


class TripEventVm(Record):
    type: str
    occurred_at: datetime
    source: EventSource
    stop_id: UUID | None = None
    details: str | None = None
    client_event_id: str | None = None
