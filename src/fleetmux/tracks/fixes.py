"""Fixes as detection takes them: plain tuples, with times in microseconds since 1970."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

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


def fixes_of(positions: Iterable[Position]) -> list[Fix]:
    return [
        (
            round(it.at.timestamp() * 1e6), it.lat, it.lon, it.speed_kmh, it.ignition,
            it.odometer_km, it.engine_hours, it.address,
        )
        for it in positions
    ]  # fmt: skip
