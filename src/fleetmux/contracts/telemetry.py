from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, field

from fleetmux.contracts.manager import POSITION_HISTORY, DeviceCounts
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import FOR_SERVICES, Mutation, Packed, Query, Record, Scope
from fleetmux.core.records import AwareTime, Long
from fleetmux.tracks.position import Position, Rejected
from fleetmux.tracks.view import PositionView

PAGE_LIMIT = 10_000
LONGEST_WAIT_SECONDS = 10
LATEST = "latest"
POSITION = "position"
CHANGE_TYPES = (
    POSITION,
    *(f"geofence.{what}" for what in ("entered", "dwelled", "exited", "corrected", "removed")),
    *(f"trip.{what}" for what in ("started", "ended", "corrected", "removed")),
    "overspeed",
    "plannedTrip.changed",
)
LONGEST_PERIOD = timedelta(days=31)
INVALID_POSITION = "InvalidPosition"
"""The code of a run that reached its provider, but set records aside."""


class Origin(StrEnum):
    LIVE = "LIVE"
    LATE = "LATE"
    BACKFILL = "BACKFILL"
    IMPORT = "IMPORT"


class PositionBatch(Packed):
    """Clean fixes of one operator, oldest first, each beside its transporter's key."""

    operator_key: int
    origin: Origin
    positions: list[Position]
    transporter_keys: list[int]
    rejected: list[Rejected] = field(default_factory=list)
    cursor: dict[str, str] = field(default_factory=dict)
    """The entries that changed; "" removes one."""
    epoch: int = 0
    """Of the worker's lease. The batch is refused if a later one has taken the cursor."""
    top_speeds: dict[int, int] = field(default_factory=dict)
    """In km/h, by transporter key, where it is not the usual one."""


class CursorClaim(Record):
    operator_key: int
    epoch: int = 0


class Appended(Record):
    """What was new. A repeat counts as neither."""

    positions: int
    rejected: int
    spikes: int = 0
    """Of this batch, new or not."""


class TransporterPosition(PositionView, gc=False):
    transporter_id: UUID
    device_name: str
    transporter_type: str


class PositionPage(Record):
    items: list[TransporterPosition]
    next_cursor: str | None


class PageRequest(Record):
    cursor: str | None = None
    transporter_id: UUID | None = None
    operator_ids: list[UUID] | None = None
    """Only transporters with an active device on one of these."""


class ChangesRequest(Record):
    cursor: str | None = None
    """By default the oldest change that is kept. `LATEST` is where the log ends now."""
    take: Annotated[int, Meta(ge=1, le=PAGE_LIMIT)] = PAGE_LIMIT
    with_backfill: bool = True
    wait_seconds: Annotated[int, Meta(ge=0, le=LONGEST_WAIT_SECONDS)] = 0
    """How long to wait for news, if there is none."""
    until: str | None = None


class Change(Record, gc=False):
    type: str
    data: Any
    origin: Origin


class ChangePage(Record):
    items: list[Change]
    next_cursor: str
    has_more: bool


class AddressVm(Record):
    address: str | None = None
    city: str | None = None
    state: str | None = None
    country: str | None = None


class ResolvedAddress(Record):
    transporter_key: int
    lat: float
    lon: float
    found: AddressVm
    at: datetime | None = None
    """The fix's time; by default that of the transporter's latest."""


class ResolvedAddresses(Packed):
    addresses: list[ResolvedAddress]


class Period(Record):
    transporter_id: UUID
    start: AwareTime = field(name="from")
    end: AwareTime = field(name="to")

    def check(self) -> None:
        if self.start >= self.end:
            raise Invalid.field("from", "must be before `to`")
        if self.end - self.start > LONGEST_PERIOD:
            raise Invalid.field("to", f"must be at most {LONGEST_PERIOD.days} days after `from`")
        if not 1970 < self.start.year < 9999:
            raise Invalid.field("from", "must lie between the years 1971 and 9998")


class HistoryRequest(Period):
    cursor: str | None = None


class Activity(StrEnum):
    PING = "PING"
    DEVICE_SYNC = "DEVICE_SYNC"
    POSITION_SYNC = "POSITION_SYNC"
    BACKFILL = "BACKFILL"


class SyncResult(StrEnum):
    SUCCEEDED = "SUCCEEDED"
    PARTIALLY_SUCCEEDED = "PARTIALLY_SUCCEEDED"
    FAILED = "FAILED"
    THROTTLED = "THROTTLED"


class Trigger(StrEnum):
    AUTOMATIC = "AUTOMATIC"
    MANUAL = "MANUAL"


class Health(StrEnum):
    UNKNOWN = "UNKNOWN"
    HEALTHY = "HEALTHY"
    DEGRADED = "DEGRADED"
    OFFLINE = "OFFLINE"
    DISABLED = "DISABLED"


class SyncRun(DeviceCounts, kw_only=True):
    """One attempt to reach a provider. It is also that moment's check of its health."""

    operator_id: UUID
    operator_key: int
    activity: Activity
    trigger_type: Trigger = Trigger.AUTOMATIC
    correlation_id: str | None = None
    started_at: datetime
    finished_at: datetime
    result: SyncResult = SyncResult.SUCCEEDED
    health: Health = Health.HEALTHY
    latency_ms: int = 0
    positions_read: int = 0
    positions_accepted: int = 0
    positions_rejected: int = 0
    error_code: str | None = None
    error_message: str | None = None
    complete_through: datetime | None = None
    """Every fix that the provider had by this time is stored."""
    devices_pending: int | None = None
    """How many devices a backfill has yet to finish."""
    percent_done: int | None = None
    """Of the time that it has to read."""
    runs: int = 1
    """After a day, an hour's successful runs are one record, with their sums and mean latency."""


class Problem(Record):
    """The last run of an activity, which failed."""

    activity: Activity
    health: Health
    error_code: str | None
    error_message: str | None


class OperatorHealth(Record):
    operator_id: UUID
    status: Health = Health.UNKNOWN
    """That of the newest check, as are the latency and time. A backfill is no check."""
    latency_ms: int | None = None
    checked_at: datetime | None = None
    last_failure_code: str | None = None
    last_failure_message: str | None = None
    last_successful_sync_at: datetime | None = None
    last_failed_sync_at: datetime | None = None
    last_device_sync_at: datetime | None = None
    last_position_sync_at: datetime | None = None
    problems: list[Problem] = field(default_factory=list)
    """The newest first."""
    complete_through: datetime | None = None
    backfill_pending: int = 0
    backfill_percent: int | None = None
    quarantined: int = 0
    fixes_stored: Long = 0
    failed_runs: Long = 0


append_positions = Mutation[PositionBatch, Appended](
    "appendPositionHistoryBatch", needs="PositionHistory/Write", **FOR_SERVICES
)
"""Commits history, latest, quarantine, cursor and a change-log entry together."""
save_snapshots = Mutation[PositionBatch, bool](
    "bulkTransporterPosition", needs="Positions/Write", **FOR_SERVICES
)
"""Writes latest alone."""
save_addresses = Mutation[ResolvedAddresses, int](
    "persistResolvedAddress", needs="Positions/Write", **FOR_SERVICES
)
"""Fills blank addresses of fixes at those places, and returns how many."""
take_cursor = Mutation[CursorClaim, dict[str, str]](
    "takeOperatorCursor", needs="PositionHistory/Write", **FOR_SERVICES
)
changes = Query[ChangesRequest, ChangePage]("changes", needs="Positions/Read", scope=Scope.OWN)
latest_positions = Query[PageRequest, PositionPage](
    "transporterPositionsByOperators", needs="Positions/Read", scope=Scope.IN_HANDLER
)
position_history = Query[HistoryRequest, PositionPage](
    "positionHistoryRange",
    needs="PositionHistory/Read",
    feature=POSITION_HISTORY,
    scope=Scope.IN_HANDLER,
)
record_sync_run = Mutation[SyncRun, bool](
    "recordOperatorSyncRun", needs="OperatorSyncRuns/Write", **FOR_SERVICES
)
operator_healths = Query[None, list[OperatorHealth]](
    "operatorHealths",
    needs="OperatorHealth/Read",
    services_only=True,
    while_suspended=True,
    scope=Scope.OWN,
)
