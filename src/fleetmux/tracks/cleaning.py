"""What can be judged of fixes without knowing the stored track."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from operator import attrgetter

from msgspec.structs import asdict, replace

from fleetmux.tracks.position import Position

CLOCK_TOLERANCE = timedelta(minutes=10)
"""How far ahead of ours a device's clock may run."""
ROLLOVER = timedelta(weeks=1024)
"""GPS counts weeks in ten bits, and old receivers fall this far back when the count wraps."""
SURELY_RECENT = datetime(2020, 1, 1, tzinfo=UTC)
EARLIEST, LAST = datetime(1990, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC)


class BadFix(ValueError):
    """The record describes no usable position."""

    def __init__(self, reason: str, device_id: str) -> None:
        super().__init__(reason)
        self.device_id = device_id


def clean(fix: Position, not_after: datetime) -> None:
    """Raise `BadFix` for an impossible fix; in any other, blank the impossible readings."""
    # The bounds are floats because Python compares like with like several times as fast.
    lat, lon, at, received = fix.lat, fix.lon, fix.at, fix.received_at
    if not (lat >= -90.0 and lat <= 90.0 and lon >= -180.0 and lon <= 180.0):
        raise BadFix("coordinates out of range", fix.device_id)
    if lat == 0.0 and lon == 0.0:
        raise BadFix("no fix: coordinates are 0, 0", fix.device_id)
    if at.tzinfo is not UTC:
        if at.tzinfo is None:
            raise BadFix("time has no zone", fix.device_id)
        fix.at = at.astimezone(UTC)
    if received is not None:
        if (zone := received.tzinfo) is None or not (received >= EARLIEST and received <= LAST):
            fix.received_at = None
        elif zone is not UTC:
            fix.received_at = received.astimezone(UTC)
    if at < SURELY_RECENT:
        at = _mend_old_time(fix, fix.received_at or not_after - CLOCK_TOLERANCE)
    if at > not_after:
        raise BadFix("time is in the future", fix.device_id)
    if (speed := fix.speed_kmh) is not None and not (speed >= 0.0 and speed < 10_000.0):
        fix.speed_kmh = None
    if (course := fix.course) is not None and not (course >= 0.0 and course <= 360.0):
        fix.course = None
    if fix.satellites is not None and not 0 <= fix.satellites < 255:
        fix.satellites = None
    if fix.event_id is not None and not -(2**31) <= fix.event_id < 2**31:
        fix.event_id = None


def _mend_old_time(fix: Position, received: datetime) -> datetime:
    wraps = round((received - fix.at) / ROLLOVER)
    if wraps > 0 and abs(received - fix.at - wraps * ROLLOVER) <= timedelta(days=1):
        fix.extra = {**(fix.extra or {}), "timeBeforeWeekRollover": fix.at.isoformat()}
        fix.at += wraps * ROLLOVER
    if fix.at < EARLIEST:
        raise BadFix("time is before 1990: the clock was not set", fix.device_id)
    return fix.at


def in_order_once(fixes: Iterable[Position]) -> list[Position]:
    """Sort by time, and merge the fixes of one device and instant into one.

    Repeats differ in practice: an ignition-off message often reuses the last fix's time.
    """
    ordered = sorted(fixes, key=attrgetter("at"))
    if len(set(map(attrgetter("device_id"), ordered))) == len(ordered):
        return ordered
    unique: dict[tuple[str, datetime], Position] = {}
    for fix in ordered:
        key = fix.device_id, fix.at
        if (known := unique.setdefault(key, fix)) is not fix and known != fix:
            unique[key] = _merged(known, fix)
    return list(unique.values())


def _merged(first: Position, second: Position) -> Position:
    if first.received_at and second.received_at and second.received_at < first.received_at:
        first, second = second, first
    known = {name: value for name, value in asdict(second).items() if value is not None}
    return replace(first, **known)
