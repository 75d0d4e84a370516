"""What reports are made of. Each is read as the caller, for many vehicles or rows at a time."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, field

from fleetmux.contracts.detection import GEOFENCING, TRIP_MANAGEMENT
from fleetmux.contracts.manager import (
    Severity,
    Transporter,
    TransporterFilter,
    visible_transporters,
)
from fleetmux.contracts.plans import PlannedTripVm
from fleetmux.contracts.telemetry import Health, SyncRun
from fleetmux.core.context import Context
from fleetmux.core.operation import Packed, Query, Record, Scope
from fleetmux.core.records import AwareTime, Long, Name
from fleetmux.tracks.segments import Segment, SegmentPoint

ROWS_PER_CALL = 5000
Key = Annotated[int, Meta(ge=0, lt=2**31)]
Some = Meta(max_length=10_000)


class Units(StrEnum):
    METRIC = "METRIC"
    IMPERIAL = "IMPERIAL"


class VehicleFilter(Packed):
    """Those that are named, or in one of the groups. With neither, all."""

    transporter_ids: Annotated[list[UUID], Some] = field(default_factory=list)
    group_ids: Annotated[list[Long], Some] = field(default_factory=list)
    driver_id: UUID | None = None
    event_types: Annotated[list[Name], Some] = field(default_factory=list)
    """These two are only checked."""


class ReportScope(Packed):
    vehicles: list[Transporter]
    """By name."""
    operators: dict[UUID, str]
    time_zone: str
    units: Units
    """These two are the user's, or else the account's."""


class Window(Packed):
    """Its end is not part of it."""

    start: AwareTime
    end: AwareTime


class FleetWindow(Window):
    transporter_keys: Annotated[list[Key], Some]
    """Any that the caller may not see give nothing."""


class Stretch(Window):
    """Up to `ROWS_PER_CALL` rows, by time and then number."""

    after: Annotated[int, Meta(ge=0, le=2**62)] = 0
    """The number of the last one that was read at `start`."""
    about: Annotated[list[UUID], Some] = field(default_factory=list)
    """Only rows about these vehicles or operators."""


class FleetSegments(Packed):
    by_key: dict[int, list[Segment]]


class FleetPeriods(FleetWindow):
    breaks: Annotated[list[AwareTime], Some]
    """Where one period ends and the next begins."""


class Sums(Record, gc=False):
    transporter_key: int
    period: int
    metres: int
    trips: int
    driving_seconds: float
    stopped_seconds: float
    top_speed_kmh: float

    def leave_out(self, segment: Segment) -> None:
        seconds = (segment.end - segment.start).total_seconds()
        self.metres -= round(segment.distance_km * 1000)
        self.trips -= segment.is_trip
        self.driving_seconds -= seconds * segment.is_trip
        self.stopped_seconds -= seconds * (not segment.is_trip)


class FleetTotals(Packed):
    edges: dict[int, list[Segment]]
    """By vehicle and in order, those at the ends of each period, and some beyond."""
    sums: list[Sums]
    """Of all the others."""


class Points(Packed):
    points: Annotated[list[SegmentPoint], Meta(max_length=50_000)]


class VisitRow(Record, gc=False):
    transporter_key: int
    geofence_id: UUID
    geofence_name: str
    datetime_in: datetime
    datetime_out: datetime | None
    latitude: float
    longitude: float


class Visits(Packed):
    rows: list[VisitRow]


class PlannedTrips(Packed):
    rows: list[PlannedTripVm]


class AlertRow(Record, gc=False):
    number: int
    first_seen_at: datetime
    event_type: str
    severity: Severity
    summary: str
    resource_id: UUID
    payload_json: str


class Alerts(Packed):
    rows: list[AlertRow]


class DriverStint(Record):
    transporter_key: int
    name: str
    starts_at: datetime
    ends_at: datetime | None


class DriverStints(Packed):
    rows: list[DriverStint]
    """Where two overlap, the one that counts comes first."""


class DeviceRow(Record):
    operator_id: UUID
    identifier: str
    name: str | None
    serial: str | None
    detected_status: str
    first_seen_at: datetime
    last_seen_at: datetime | None
    transporter_id: UUID | None


class Devices(Packed):
    rows: list[DeviceRow]


class HealthTotals(Record):
    operator_id: UUID
    checks: int
    healthy: int
    mean_latency_ms: float
    last_status: Health
    last_check_at: datetime
    last_error: str | None


class NumberedRun(SyncRun, kw_only=True):
    id: int


class SyncRuns(Packed):
    rows: list[NumberedRun]


class ComplianceVm(Record):
    transporter_id: UUID
    transporter_name: str
    active_categories: list[str]
    missing_categories: list[str]
    compliant: bool


class AccountFeatureVm(Record):
    account_id: UUID
    feature_key: str
    enabled: bool
    effective_from: datetime | None
    effective_to: datetime | None
    configuration_json: str | None
    account_name: str | None = None
    """Only in the list of every account's."""


_OWN: dict[str, Any] = {"scope": Scope.OWN}
_BY_KEY: dict[str, Any] = {"scope": Scope.IN_HANDLER}

scope = Query[VehicleFilter, ReportScope]("reportScope", needs="Reports/Read", **_BY_KEY)
segments = Query[FleetWindow, FleetSegments](
    "segmentsFeed", needs="Positions/Read", feature=TRIP_MANAGEMENT, **_BY_KEY
)
totals = Query[FleetPeriods, FleetTotals](
    "totalsFeed", needs="Positions/Read", feature=TRIP_MANAGEMENT, **_BY_KEY
)
addresses = Query[Points, Points]("addressesFeed", needs="Positions/Read", **_OWN)
visits = Query[FleetWindow, Visits](
    "visitsFeed", needs="Geofencing/Read", feature=GEOFENCING, **_BY_KEY
)
planned_trips = Query[FleetWindow, PlannedTrips](
    "plannedTripsFeed", needs="Trips/Read", feature=TRIP_MANAGEMENT, **_BY_KEY
)
alerts = Query[Stretch, Alerts]("alertsFeed", needs="Alerts/Read", **_BY_KEY)
driver_stints = Query[Window, DriverStints](
    "driversFeed", needs="Drivers/Read", feature="workforce", **_OWN
)
devices = Query[None, Devices]("devicesFeed", needs="Devices/Read", **_OWN)
health = Query[Window, list[HealthTotals]]("healthFeed", needs="OperatorHealth/Read", **_OWN)
sync_runs = Query[Stretch, SyncRuns]("syncRunsFeed", needs="OperatorSyncRuns/Read", **_BY_KEY)
compliance = Query[None, list[ComplianceVm]](
    "transporterDocumentCompliance", needs="Documents/Read", feature="documents", **_OWN
)
all_features = Query[None, list[AccountFeatureVm]](
    "allAccountFeaturesMaster",
    needs="AccountFeaturesMaster/Read",
    scope=Scope.CROSS_ACCOUNT,
    reason="The Owner sets every account's features",
)


async def visible_among(ctx: Context, keys: list[int]) -> dict[int, Transporter]:
    return {it.key: it for it in await ctx.call(visible_transporters, TransporterFilter(keys=keys))}
