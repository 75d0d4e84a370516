from datetime import timedelta
from typing import Annotated, Any
from uuid import UUID, uuid5

from msgspec import Meta
from msgspec.structs import asdict

from fleetmux.contracts.detection import TRIP_MANAGEMENT
from fleetmux.contracts.telemetry import Period
from fleetmux.core.operation import Mutation, Query, Record, Scope
from fleetmux.core.records import Text
from fleetmux.tracks.segments import Segment

Duration = Annotated[str, Meta(title="Duration")]
SEGMENTS = UUID("6f0e4c0a-7d0b-4f65-9a52-3b1f6f2f8c11")


class DetectedTripVm(Segment, rename="camel", kw_only=True, gc=False):
    """A trip or a stop that was found in a vehicle's track."""

    trip_id: UUID
    duration: Duration
    duration_seconds: float


class PublicTripToken(Record):
    token: Text


def segment_id(transporter_key: int, type: int, start: int) -> UUID:
    """The same wherever the segment is found: stored, still open, or in a provider's track."""
    return uuid5(SEGMENTS, f"{transporter_key}/{type}/{start}")


def shown(id: UUID, segment: Segment) -> DetectedTripVm:
    lasting = segment.end - segment.start
    times = {"duration": _spelt(lasting), "duration_seconds": lasting.total_seconds()}
    return DetectedTripVm(**asdict(segment), **times, trip_id=id)  # type: ignore[arg-type]


def _spelt(lasting: timedelta) -> str:
    """ISO 8601, but never with days, as TrackHub's clients expect."""
    minutes, seconds = divmod(round(lasting.total_seconds()), 60)
    return f"PT{minutes // 60}H{minutes % 60}M{seconds}S"


detected_trips = Query[Period, list[DetectedTripVm]](
    "detectedTrips", needs="Positions/Read", feature=TRIP_MANAGEMENT, scope=Scope.IN_HANDLER
)
public_trip = Mutation[PublicTripToken, dict[str, Any]](
    "openPublicTrip",
    needs="PublicLinks/Execute",
    services_only=True,
    scope=Scope.CROSS_ACCOUNT,
    reason="Only the token says whose trip it is",
)
