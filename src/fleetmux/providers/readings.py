"""Sensor readings that a vendor reports apart from its fixes, joined to them by time."""

from datetime import datetime
from operator import attrgetter
from typing import Literal

from msgspec import Struct, json

from fleetmux.providers.records import Cursor
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import METRES_PER_KM

ENTRY = "readings:"
KEPT = 3
"""Readings of each sensor that stay in the cursor, for fixes that arrive a little after them."""

Sensor = Literal["ignition", "metres", "hours"]


class Reading(Struct, array_like=True, gc=False):
    at: datetime
    sensor: Sensor
    value: float


class Replay(Struct, gc=False):
    """One device's sensors, as of some time."""

    to_come: list[Reading]
    """The next is last."""
    ignition: bool | None = None
    metres: float | None = None
    km: float | None = None
    hours: float | None = None

    def advance(self, to: datetime) -> None:
        while self.to_come and self.to_come[-1].at <= to:
            reading = self.to_come.pop()
            if reading.sensor == "metres":
                self.metres, self.km = reading.value, reading.value / METRES_PER_KM
            elif reading.sensor == "hours":
                self.hours = reading.value
            else:
                self.ignition = reading.value == 1


class Readings:
    """Each device's readings, on top of those in a cursor."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._devices: dict[str, list[Reading]] = {}
        self._changed: set[str] = set()

    def add(self, device_id: str, sensor: Sensor, at: datetime, value: float) -> None:
        if at.tzinfo is None:
            raise ValueError("time has no zone")
        self._timeline(device_id).append(Reading(at, sensor, value))
        self._changed.add(device_id)

    def join(self, fixes: list[Position]) -> None:
        """Sort the fixes by time, and give each the readings that were in force then."""
        replays: dict[str, Replay] = {}
        fixes.sort(key=_time)
        for fix in fixes:
            if (now := replays.get(fix.device_id)) is None:
                timeline = sorted(self._timeline(fix.device_id), key=_time)
                now = replays[fix.device_id] = Replay(timeline[::-1])
            if now.to_come and now.to_come[-1].at <= fix.at:
                now.advance(fix.at)
            fix.ignition, fix.engine_hours = now.ignition, now.hours
            fix.mileage, fix.odometer_km = now.metres, now.km

    def entries(self) -> dict[str, str]:
        """The cursor entries that changed."""
        return {
            ENTRY + id: json.encode(_last_few(self._devices[id])).decode() for id in self._changed
        }

    def _timeline(self, device_id: str) -> list[Reading]:
        if (timeline := self._devices.get(device_id)) is None:
            saved = self._cursor.get(ENTRY + device_id)
            timeline = self._devices[device_id] = _decode(saved) if saved else []
        return timeline


_decode = json.Decoder(list[Reading]).decode
_time = attrgetter("at")


def _last_few(timeline: list[Reading]) -> list[Reading]:
    by_sensor: dict[Sensor, list[Reading]] = {"ignition": [], "metres": [], "hours": []}
    for reading in sorted(timeline, key=_time):
        if not (its := by_sensor[reading.sensor]) or its[-1] != reading:
            its.append(reading)
    return [reading for its in by_sensor.values() for reading in its[-KEPT:]]
