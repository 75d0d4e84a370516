"""Sensor readings that a vendor reports apart from its fixes, joined to them by time."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import json

from fleetmux.providers.records import Cursor
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import METRES_PER_KM

ENTRY = "readings:"
KEPT = 3
"""Readings of each sensor that stay in the cursor, for fixes that arrive a little after them."""

Sensor = Literal["ignition", "metres", "hours"]
Timelines = dict[Sensor, dict[datetime, float]]
State = tuple[bool | None, float | None, float | None, float | None]


class Readings:
    """Each device's readings, on top of those in a cursor."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._devices: dict[str, Timelines] = {}
        self._changed: set[str] = set()

    def add(self, device_id: str, sensor: Sensor, at: datetime, value: float) -> None:
        if at.tzinfo is None:
            raise ValueError("time has no zone")
        self._timelines(device_id).setdefault(sensor, {})[at] = value
        self._changed.add(device_id)

    def join(self, fixes: Iterable[Position]) -> None:
        """Give each fix the last reading of each sensor that is not after it."""
        courses: dict[str, tuple[list[datetime], list[State]]] = {}
        for fix in fixes:
            if (course := courses.get(fix.device_id)) is None:
                course = courses[fix.device_id] = _states(self._timelines(fix.device_id))
            state = course[1][bisect_right(course[0], fix.at)]
            fix.ignition, fix.mileage, fix.odometer_km, fix.engine_hours = state

    def entries(self) -> dict[str, str]:
        """The cursor entries that changed."""
        return {
            ENTRY + device: json.encode(
                {
                    sensor: dict(sorted(timeline.items())[-KEPT:])
                    for sensor, timeline in self._devices[device].items()
                }
            ).decode()
            for device in self._changed
        }

    def _timelines(self, device_id: str) -> Timelines:
        if (timelines := self._devices.get(device_id)) is None:
            saved = self._cursor.get(ENTRY + device_id)
            timelines = self._devices[device_id] = _decode(saved) if saved else {}
        return timelines


_decode = json.Decoder(Timelines).decode


def _states(timelines: Timelines) -> tuple[list[datetime], list[State]]:
    """When anything changed; and the state before that, then after each change."""
    ignitions, odometer, meter = (timelines.get(s, {}) for s in ("ignition", "metres", "hours"))
    times = sorted({*ignitions, *odometer, *meter})
    ignition = metres = hours = None
    states: list[State] = [(None, None, None, None)]
    for at in times:
        ignition = ignitions[at] == 1 if at in ignitions else ignition
        metres, hours = odometer.get(at, metres), meter.get(at, hours)
        states.append((ignition, metres, metres and metres / METRES_PER_KM, hours))
    return times, states
