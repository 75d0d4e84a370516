"""Cutting a track into trips and stops."""

from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise
from math import ceil, inf
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from fleetmux.tracks.distance import METRES_PER_DEGREE, distance_m
from fleetmux.tracks.fixes import HOUR, MINUTE, SECOND, Fix, fixes_of, microseconds, moment
from fleetmux.tracks.position import Position
from fleetmux.tracks.rules import USUAL_RULES, TripRules
from fleetmux.tracks.spikes import NOISE_M

STOP, TRIP = 1, 2
ODOMETER_TOLERANCE = 0.2
QUARTER = 15 * MINUTE
"""Every time zone's midnight falls on a quarter of an hour."""


class SegmentPoint(Struct, rename="camel", gc=False):
    latitude: float
    longitude: float
    address: str | None
    odometer_km: float | None
    engine_hours: float | None


class Segment(Struct, rename="camel", kw_only=True, gc=False):
    """A trip or a stop."""

    type: Annotated[int, Meta(title="Short")]
    """1 is a stop, and 2 a trip."""
    start: datetime = field(name="from")
    end: datetime = field(name="to")
    start_point: SegmentPoint
    end_point: SegmentPoint
    distance_km: float = field(name="totalDistance", default=0.0)
    distance_source: str = "GPS"
    """Or ODOMETER."""
    average_speed_kmh: float = field(name="averageSpeed", default=0.0)
    top_speed_kmh: float = field(name="topSpeed", default=0.0)
    estimated: bool = False
    """Whether it is one long silence, measured in a straight line."""
    open: bool = False
    """Whether it goes on after the last fix."""
    km_by_quarter_hour: list[float] = field(default_factory=list)
    """The distance so far at each quarter of an hour on the clock. Empty if estimated."""

    @property
    def is_trip(self) -> bool:
        return self.type == TRIP

    def km_until(self, time: datetime) -> float:
        """Exact at quarters of an hour, where a leg is shared by time. Between, in proportion."""
        at, start, end = microseconds(time), microseconds(self.start), microseconds(self.end)
        quarters = zip(_quarters(start, end), self.km_by_quarter_hour, strict=False)
        known = [(start, 0.0), *quarters, (end, self.distance_km)]
        for (before, km_before), (after, km_after) in pairwise(known):
            if at < after:
                return km_before + (km_after - km_before) * max(0, at - before) / (after - before)
        return self.distance_km


class Mark(Struct, array_like=True, omit_defaults=True, gc=False):
    """A fix, and how far the vehicle had come by then."""

    at: int
    lat: float
    lon: float
    metres: float
    speed_kmh: float
    odometer_km: float | None = None
    engine_hours: float | None = None
    address: str | None = None

    def point(self) -> SegmentPoint:
        return SegmentPoint(self.lat, self.lon, self.address, self.odometer_km, self.engine_hours)


class Motion(Struct, array_like=True, gc=False):
    """All that must be remembered of a track to go on with it."""

    stop: Mark
    """Where the last stop began. It is over only once the trip after it has proved long enough."""
    anchor: tuple[float, float]
    recent: list[Mark]
    """The last fix, and those before it at which a trip may yet prove to start or end."""
    trip: Mark | None = None
    top_speed_kmh: float = 0.0
    """Of the trip's fixes before the recent ones."""
    quarters: list[tuple[int, float]] = field(default_factory=list)

    @classmethod
    def at_rest(cls, first: Fix) -> "Motion":
        at, lat, lon, speed, _, *readings = first
        mark = Mark(at, lat, lon, 0.0, speed or 0.0, *readings)  # type: ignore[arg-type]
        return cls(mark, (lat, lon), [mark])

    def advance(self, fixes: Iterable[Fix], rules: TripRules) -> list[Segment]:
        """The segments that these later fixes complete."""
        done: list[Segment] = []
        near, long = rules.min_distance_m, ceil(rules.min_duration_seconds * SECOND)
        pace, standing, recent = rules.fast_pace, int(rules.standing_time), self.recent
        near_degrees, mark = near / METRES_PER_DEGREE, recent[-1]
        next_quarter = (mark.at // QUARTER + 1) * QUARTER
        for at, lat, lon, speed, ignition, odometer, hours, address in fixes:
            if (lasting := at - mark.at) <= 0:
                continue
            last, leg, window = mark, 0.0, at - long
            if lat != last.lat or lon != last.lon:
                leg = distance_m(last.lat, last.lon, lat, lon)
                if leg > NOISE_M and rules.is_jump(leg, lasting):
                    leg = 0.0
            fast = leg > pace * lasting
            speed = leg * 3.6e6 / lasting if speed is None else speed
            mark = Mark(at, lat, lon, last.metres + leg, speed, odometer, hours, address)

            if lasting >= standing and (not fast or lasting > rules.stop_gap_seconds * SECOND):
                done += self._after_silence(last, mark, rules, fast=fast)
            else:
                if at >= next_quarter:
                    next_quarter = self._note_quarters(last, mark)
                recent.append(mark)
                while recent[1].at <= window:
                    if (forgotten := recent.pop(0).speed_kmh) > self.top_speed_kmh:
                        self.top_speed_kmh = forgotten

            # Degrees settle most fixes, far more quickly than a distance would.
            if self.trip is None:
                there_lat, there_lon = self.anchor
                may_be_far = abs(lat - there_lat) + abs(lon - there_lon) >= near_degrees
                if may_be_far and distance_m(there_lat, there_lon, lat, lon) >= near:
                    self.trip, self.top_speed_kmh = recent[0], 0.0
                elif not fast:
                    del recent[:-1]
            elif (
                (first := recent[0]).at <= window
                and -near_degrees < lat - first.lat < near_degrees
                and distance_m(first.lat, first.lon, lat, lon) < near
            ):
                done += self._rest(mark, rules)
            if ignition is False and rules.use_ignition:
                done += self._halt(mark, mark, rules)
        # No place is near two fixes so far apart. Dropping the older one keeps the state small.
        far = 2 * near if self.trip else inf
        while mark.metres - (first := recent[0]).metres > far and _apart(first, mark) > far:
            self.top_speed_kmh = max(self.top_speed_kmh, recent.pop(0).speed_kmh)
        return done

    def pending(self, rules: TripRules, now: int = 0) -> list[Segment]:
        """The segments up to the last fix that `advance` has not given.

        If the vehicle has been silent for too long by `now`, its trip has ended.
        """
        last = self.recent[-1]
        segments = self._stop_and_trip(last, rules) or _stop(self.stop, last)
        if segments and not (segments[-1].is_trip and self.is_silent(rules, now)):
            segments[-1].open = True
        return segments

    def is_silent(self, rules: TripRules, now: int) -> bool:
        return now - self.recent[-1].at > rules.stop_gap_seconds * SECOND

    def trip_start(self, rules: TripRules) -> int | None:
        """Of the trip under way, once it is long enough to count."""
        trip = self.trip
        is_real = trip and self.recent[-1].metres - trip.metres >= rules.min_distance_m
        return trip.at if trip and is_real else None

    def _after_silence(
        self, last: Mark, mark: Mark, rules: TripRules, *, fast: bool
    ) -> list[Segment]:
        """It ends any trip. If the vehicle went far meanwhile, that is a trip of its own."""
        done = self._halt(last, last, rules)
        if fast:
            average = (mark.metres - last.metres) * 3.6e6 / (mark.at - last.at)
            self.trip, self.quarters = last, []
            self.recent[:] = [replace(mark, speed_kmh=average)]
            self.top_speed_kmh = 0.0
            done += self._halt(mark, mark, rules, estimated=True)
        self.recent[:] = [mark]
        return done

    def _rest(self, mark: Mark, rules: TripRules) -> list[Segment]:
        """End the trip at its first slow leg, if the recent fixes all keep to one place."""
        for each in self.recent:
            if _apart(each, mark) >= rules.min_distance_m:
                return []
        legs, pace = pairwise(self.recent), rules.fast_pace
        slow = (a for a, b in legs if b.metres - a.metres <= pace * (b.at - a.at))
        return self._halt(next(slow, mark), mark, rules)

    def _note_quarters(self, last: Mark, mark: Mark) -> int:
        """Return the time of the next."""
        if self.trip is None:
            self.quarters = [each for each in self.quarters if each[0] > self.recent[0].at]
        pace = (mark.metres - last.metres) / (mark.at - last.at)
        for at in _quarters(last.at, mark.at + 1):
            self.quarters.append((at, last.metres + pace * (at - last.at)))
        return (mark.at // QUARTER + 1) * QUARTER

    def _halt(
        self, end: Mark, anchor: Mark, rules: TripRules, *, estimated: bool = False
    ) -> list[Segment]:
        """End the trip, if there is one. One that is too short becomes part of the stop."""
        if self.trip is None:
            return []
        if segments := self._stop_and_trip(end, rules):
            self.stop, segments[-1].estimated = end, estimated
        self.anchor, self.recent[:] = (anchor.lat, anchor.lon), [anchor]
        self.trip, self.top_speed_kmh, self.quarters = None, 0.0, []
        return segments

    def _stop_and_trip(self, end: Mark, rules: TripRules) -> list[Segment]:
        start = self.trip
        if start is None or (metres := end.metres - start.metres) < rules.min_distance_m:
            return []
        km, source = metres / 1000, "GPS"
        if start.odometer_km is not None and end.odometer_km is not None:
            counted = end.odometer_km - start.odometer_km
            if abs(counted - km) <= ODOMETER_TOLERANCE * km:
                km, source = counted, "ODOMETER"
        speeds = (each.speed_kmh for each in self.recent if each.at <= end.at)
        trip = _segment(TRIP, start, end)
        trip.distance_km, trip.distance_source = round(km, 3), source
        trip.average_speed_kmh = round(km * HOUR / (end.at - start.at), 1)
        trip.top_speed_kmh = round(max(self.top_speed_kmh, *speeds), 1)
        trip.km_by_quarter_hour = [
            round((so_far - start.metres) / metres * km, 3)
            for at, so_far in self.quarters
            if start.at < at < end.at
        ]
        return [*_stop(self.stop, start), trip]


def trips_and_stops(
    positions: Iterable[Position], rules: TripRules = USUAL_RULES, now: datetime | None = None
) -> list[Segment]:
    """One vehicle's trips and stops, oldest first. Its positions may come in any order.

    The last is `open`, unless it is a trip that silence has ended by `now`.
    """
    fixes = fixes_of(positions)
    if not (first := next(fixes, None)):
        return []
    motion = Motion.at_rest(first)
    return motion.advance(fixes, rules) + motion.pending(rules, microseconds(now) if now else 0)


def _segment(type: int, start: Mark, end: Mark) -> Segment:
    points = {"start_point": start.point(), "end_point": end.point()}
    return Segment(type=type, start=moment(start.at), end=moment(end.at), **points)  # type: ignore[arg-type]


def _stop(start: Mark, end: Mark) -> list[Segment]:
    return [_segment(STOP, start, end)] if start.at < end.at else []


def _apart(a: Mark, b: Mark) -> float:
    return distance_m(a.lat, a.lon, b.lat, b.lon)


def _quarters(after: int, before: int) -> range:
    return range((after // QUARTER + 1) * QUARTER, before, QUARTER)
