"""Fixes as detection takes them: plain tuples, with times in microseconds since 1970."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from math import floor
from operator import itemgetter

from fleetmux.tracks.position import Position

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
SECOND, MINUTE, HOUR = 1_000_000, 60_000_000, 3_600_000_000
NEVER = 2**62
"""The end of what has not ended."""

Fix = tuple[int, float, float, float | None, bool | None, float | None, float | None, str | None]
FIX_FIELDS = "at", "lat", "lon", "speed_kmh", "ignition", "odometer_km", "engine_hours", "address"


def microseconds(time: datetime) -> int:
    return (time - EPOCH) // MICROSECOND


def moment(at: int) -> datetime:
    return datetime.fromtimestamp(at / SECOND, UTC)


def fixes_of(positions: Iterable[Position]) -> Iterator[Fix]:
    """Oldest first."""
    given = list(positions)
    seconds = [each.at.timestamp() for each in given]
    timed: Iterable[tuple[float, Position]] = zip(seconds, given, strict=True)
    return (
        (
            floor(at * 1e6 + 0.5), it.lat, it.lon, it.speed_kmh, it.ignition,
            it.odometer_km, it.engine_hours, it.address,
        )
        for at, it in (timed if seconds == sorted(seconds) else sorted(timed, key=itemgetter(0)))
    )  # fmt: skip
