"""How the Router feeds a detector. Times are microseconds since 1970.

A detector keeps its *place* in the account's change log. It steps through fixes that come in time
order, and notes the stretch of track that any other disturbs, which is then rebuilt from history.
"""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, field

from fleetmux.contracts.manager import FleetRules
from fleetmux.contracts.telemetry import PAGE_LIMIT, Origin
from fleetmux.core.operation import FOR_SERVICES, Mutation, Packed, Query, Record, Scope
from fleetmux.core.records import Long
from fleetmux.tracks.fixes import Fix

GEOFENCING, TRIP_MANAGEMENT = "geofencing", "trip-management"

Fixes = Annotated[list[Fix], Meta(max_length=PAGE_LIMIT)]


class LogHead(Record):
    account_key: int
    number: Long
    kept_from: Long
    """History before this time may have been purged."""


class LogPlace(Packed):
    after: int


class Span(Record, gc=False):
    """A stretch of one vehicle's track, both ends included."""

    transporter_key: int
    start: int
    end: int
    origin: Origin = Origin.LATE
    is_asked_for: bool = False
    """Whether a user wants it judged again."""


class LoggedFixes(Packed):
    after: int
    through: int
    transporter_keys: list[int] = field(default_factory=list)
    fixes: Fixes = field(default_factory=list)
    """By transporter, and then by time."""
    disturbed: list[Span] = field(default_factory=list)
    """What was backfilled or revised, or has left the log unread."""
    is_last: bool = True


class Spans(Packed):
    spans: list[Span]


class Track(Record):
    span: Span
    fixes: Fixes
    is_whole: bool
    """Whether these reach the span's end."""


class Tracks(Packed):
    tracks: list[Track]


class Event(Record, gc=False):
    type: str
    transporter_key: int
    at: int
    data: Any


class Events(Packed):
    source: str
    number: int
    """It rises with each batch of the source's, so that a repeat is known."""
    origin: Origin
    events: list[Event]


class Feed(Packed):
    logged: LoggedFixes
    rules: FleetRules


class Processed(Record):
    place: Long
    """If that was not where the fixes began, they were left alone."""
    processed_count: int = 0
    events_created: int = 0
    events_updated: int = 0
    stops_arrived: int = 0
    stops_departed: int = 0
    deviations_raised: int = 0


class Backlog(Record):
    account_key: int
    place: Long
    has_work: bool
    """Whether a timer or a rebuild is due."""


class Upkeep(Packed):
    kept_from: int
    rules: FleetRules
    at_once: bool = False


class Replay(Packed):
    tracks: list[Track]
    rules: FleetRules
    place: int
    """The detector's, when the tracks were read."""
    carried: bytes = b""
    """What the last call returned, if the first track goes on from that call's last."""


class Carried(Packed):
    carried: bytes


_OWN: dict[str, Any] = {"services_only": True, "scope": Scope.OWN}
_FOR_ALL: dict[str, Any] = {
    "services_only": True,
    "scope": Scope.CROSS_ACCOUNT,
    "reason": "Detection serves every account",
}

log_heads = Query[None, list[LogHead]]("changeLogHeads", needs="PositionHistory/Read", **_FOR_ALL)
logged_fixes = Query[LogPlace, LoggedFixes]("loggedFixes", needs="PositionHistory/Read", **_OWN)
stored_tracks = Query[Spans, Tracks]("storedTracks", needs="PositionHistory/Read", **FOR_SERVICES)
"""Of the first spans, in order, up to 10,000 fixes. One that may have been purged is a conflict."""
log_events = Mutation[Events, bool]("logEvents", needs="Changes/Write", **FOR_SERVICES)


@dataclass(frozen=True)
class DetectorCalls:
    feature: str
    backlog: Query[None, list[Backlog]]
    process: Mutation[Feed, Processed]
    upkeep: Mutation[Upkeep, Spans]
    """For a detector that is up to date: it runs its timers, and gives what is to be rebuilt."""
    rebuild: Mutation[Replay, Carried]

    @classmethod
    def declare(cls, feature: str, needs: str, process: str, prefix: str) -> "DetectorCalls":
        rules: dict[str, Any] = {"needs": needs, "feature": feature}
        return cls(
            feature,
            Query[None, list[Backlog]](f"{prefix}Backlog", needs=needs, **_FOR_ALL),
            Mutation[Feed, Processed](process, **rules, **FOR_SERVICES),
            Mutation[Upkeep, Spans](f"{prefix}Upkeep", **rules, **_OWN),
            Mutation[Replay, Carried](f"{prefix}Rebuild", **rules, **FOR_SERVICES),
        )

    @property
    def operations(self) -> list[Any]:
        return [self.backlog, self.process, self.upkeep, self.rebuild]


geofencing = DetectorCalls.declare(
    GEOFENCING, "Geofencing/Custom", "processPositions", "geofencing"
)
trips = DetectorCalls.declare(
    TRIP_MANAGEMENT, "TripTracking/Custom", "processTripPositions", "tripTracking"
)
