"""Sensor readings that a vendor reports apart from its fixes, joined to them by time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import datetime
from operator import itemgetter

from msgspec import json

from fleetmux.providers.records import Cursor
from fleetmux.tracks.position import Position

ENTRY = "readings:"
KEPT = 3
"""Readings of each sensor that stay in the cursor, for fixes that arrive a little after them."""

Timelines = dict[str, list[tuple[datetime, float]]]
time_of = itemgetter(0)


class Readings:
    """Each device's readings, under the names of `Position` fields, on top of a cursor's."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._devices: dict[str, Timelines] = {}
        self._changed: set[str] = set()

    def add(self, device_id: str, field: str, at: datetime, value: float) -> None:
        if at.tzinfo is None:
            raise ValueError("time has no zone")
        timeline = self._timelines(device_id).setdefault(field, [])
        place = bisect_left(timeline, at, key=time_of)
        timeline[place : bisect_right(timeline, at, place, key=time_of)] = [(at, value)]
        self._changed.add(device_id)

    def join(self, fixes: Iterable[Position]) -> None:
        """Give each fix the last reading of each sensor that is not after it."""
        for fix in fixes:
            if (timelines := self._devices.get(fix.device_id)) is None:
                timelines = self._timelines(fix.device_id)
            if not timelines:
                continue
            for field, timeline in timelines.items():
                at, value = timeline[-1]
                if at <= fix.at:
                    setattr(fix, field, value)
                elif place := bisect_right(timeline, fix.at, key=time_of):
                    setattr(fix, field, timeline[place - 1][1])

    def entries(self) -> dict[str, str]:
        """The cursor entries that changed."""
        return {
            ENTRY + device: json.encode(
                {field: timeline[-KEPT:] for field, timeline in self._devices[device].items()}
            ).decode()
            for device in self._changed
        }

    def _timelines(self, device_id: str) -> Timelines:
        if device_id not in self._devices:
            saved = self._cursor.get(ENTRY + device_id)
            self._devices[device_id] = _decode(saved) if saved else {}
        return self._devices[device_id]


_decode = json.Decoder(dict[str, list[tuple[datetime, bool | float]]]).decode
