"""A vehicle's fixes, numbered in time order. Times are Unix seconds."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import timedelta
from typing import Protocol

from msgspec import Struct

from fleetmux.tracks.position import Position


class Fix(Struct, gc=False):
    vehicle: int
    """The vehicle's index in its fleet."""
    number: int
    at: float
    arrival: float
    lat: float
    lon: float
    speed_kmh: float | None
    course: float | None
    altitude_m: float | None
    ignition: bool | None
    satellites: int | None
    odometer_km: float | None
    engine_hours: float | None


class Track(Protocol):
    def numbers(self, start: float, end: float) -> range:
        """The fixes taken from `start` to `end`, both included."""

    def time(self, number: int) -> float: ...

    def fix(self, vehicle: int, number: int, arrival: float) -> Fix: ...


class Recording:
    """A track that was given, moved in time by `shift` seconds."""

    def __init__(self, positions: Iterable[Position] = (), shift: int = 0) -> None:
        self._positions = sorted(positions, key=lambda position: position.at)
        self._times = [
            (given.at + timedelta(seconds=shift)).timestamp() for given in self._positions
        ]

    def numbers(self, start: float, end: float) -> range:
        return range(bisect_left(self._times, start), bisect_right(self._times, end))

    def time(self, number: int) -> float:
        return self._times[number]

    def fix(self, vehicle: int, number: int, arrival: float) -> Fix:
        given = self._positions[number]
        return Fix(
            vehicle,
            number,
            self._times[number],
            arrival,
            given.lat,
            given.lon,
            given.speed_kmh,
            given.course,
            given.altitude_m,
            given.ignition,
            given.satellites,
            given.odometer_km,
            given.engine_hours,
        )
