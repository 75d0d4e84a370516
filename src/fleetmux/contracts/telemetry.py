from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from msgspec import Meta, field

from fleetmux.contracts.manager import POSITION_HISTORY, DeviceCounts
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Mutation, Packed, Query, Record, Scope
from fleetmux.tracks.position import Position, Rejected
from fleetmux.tracks.view import PositionView

PAGE_LIMIT = 10_000
LONGEST_PERIOD = timedelta(days=31)
INVALID_POSITION = "InvalidPosition"
"""The code of a run that reached its provider, but set records aside."""

AwareTime = Annotated[datetime, Meta(tz=True)]


class Origin(StrEnum):
    LIVE = "LIVE"
    LATE = "LATE"
    BACKFILL = "BACKFILL"


class PositionBatch(Packed):
    """Clean fixes of one operator, oldest first, each beside its transporter's key."""

    operator_key: int
    origin: Origin
    positions: list[Position]
    transporter_keys: list[int]
    rejected: list[Rejected] = field(default_factory=list)
    cursor: dict[str, str] = field(default_factory=dict)
    """The entries that changed; "" removes one."""


class Appended(Record):
    """What was new. A repeat counts as neither."""

    positions: int
    rejected: int


class TransporterPosition(PositionView, gc=False):
    transporter_id: UUID
    device_name: str
    transporter_type: str


class PositionPage(Record):
    items: list[TransporterPosition]
    next_cursor: str | None


class PageRequest(Record):
    cursor: str | None = None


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


class ChangesRequest(Record):
    cursor: str | None = None
    """Where the previous call ended. Without one, the log is read from now on."""


class PositionChanges(Record):
    items: list[TransporterPosition]
    next_cursor: str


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


class SyncRun(DeviceCounts, kw_only=True):
    """One attempt at one of the worker's activities."""

    operator_key: int
    activity: Activity
    started_at: datetime
    finished_at: datetime
    result: SyncResult = SyncResult.SUCCEEDED
    positions_read: int = 0
    positions_accepted: int = 0
    positions_rejected: int = 0
    error_code: str | None = None
    error_message: str | None = None
    complete_through: datetime | None = None
    """Every fix that the provider had by this time is stored."""
    devices_pending: int | None = None
    """How many devices a backfill has yet to finish."""


class Health(StrEnum):
    UNKNOWN = "UNKNOWN"
    HEALTHY = "HEALTHY"
    DEGRADED = "DEGRADED"
    OFFLINE = "OFFLINE"


class OperatorHealth(Record):
    operator_key: int
    status: Health = Health.UNKNOWN
    error_code: str | None = None
    error_message: str | None = None
    checked_at: datetime | None = None
    complete_through: datetime | None = None
    backfill_pending: int = 0
    quarantined: int = 0


append_positions = Mutation[PositionBatch, Appended](
    "appendPositionHistoryBatch", needs="PositionHistory/Write", services_only=True, scope=Scope.OWN
)
"""Commits history, latest, quarantine, cursor and a change-log entry together."""
save_snapshots = Mutation[PositionBatch, bool](
    "bulkTransporterPosition", needs="Positions/Write", services_only=True, scope=Scope.OWN
)
"""Writes latest alone."""
cursor = Query[int, dict[str, str]](
    "operatorCursor", needs="PositionHistory/Write", services_only=True, scope=Scope.IN_HANDLER
)
latest_positions = Query[PageRequest, PositionPage](
    "latestPositions", needs="Positions/Read", scope=Scope.OWN
)
position_history = Query[HistoryRequest, PositionPage](
    "positionHistoryRange",
    needs="PositionHistory/Read",
    feature=POSITION_HISTORY,
    scope=Scope.IN_HANDLER,
)
position_changes = Query[ChangesRequest, PositionChanges](
    "positionChanges", needs="Positions/Read", scope=Scope.OWN
)
"""New fixes in commit order, backfills left out. It waits up to a second for some."""
record_sync_run = Mutation[SyncRun, bool](
    "recordOperatorSyncRun", needs="OperatorSyncRuns/Write", services_only=True, scope=Scope.OWN
)
operator_healths = Query[None, list[OperatorHealth]](
    "operatorHealths", needs="OperatorHealth/Read", services_only=True, scope=Scope.OWN
)
