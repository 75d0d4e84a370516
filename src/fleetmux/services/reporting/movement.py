"""Reports of where vehicles went: trips, stops, totals and positions."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple

from fleetmux.contracts import feeds, telemetry
from fleetmux.contracts.feeds import DriverStint, FleetPeriods, Points, Sums, Window
from fleetmux.contracts.telemetry import LONGEST_PERIOD, HistoryRequest, PageRequest
from fleetmux.core.errors import FeatureDisabled, Forbidden
from fleetmux.providers.stretches import chunks
from fleetmux.services.reporting.declaring import (
    ESSENTIAL,
    USUAL,
    Batches,
    Run,
    count,
    day,
    degrees,
    duration,
    flag,
    hours,
    km,
    kmh,
    minutes,
    number,
    report,
    text,
    time,
)
from fleetmux.services.reporting.requests import Filter, local_days
from fleetmux.tracks.fixes import MICROSECOND
from fleetmux.tracks.segments import STOP, TRIP, Segment


class Leg(NamedTuple):
    vehicle: str
    it: Segment
    driver: str | None = None

    @property
    def end(self) -> datetime | None:
        return None if self.it.open else self.it.end

    @property
    def engine_hours(self) -> float | None:
        return _rise(self.it.start_point.engine_hours, self.it.end_point.engine_hours)

    @property
    def seconds(self) -> float:
        return (self.it.end - self.it.start).total_seconds()


@report(
    ESSENTIAL, "Trips", feeds.segments, USUAL,
    text("Vehicle", "vehicle"),
    time("Start", "it.start"),
    text("Start address", "it.start_point.address"),
    km("Start odometer", "it.start_point.odometer_km"),
    time("End", "end"),
    text("End address", lambda leg: leg.end and leg.it.end_point.address),
    km("End odometer", lambda leg: leg.end and leg.it.end_point.odometer_km),
    km("Distance", "it.distance_km"),
    duration("Duration", "seconds"),
    kmh("Average speed", "it.average_speed_kmh"),
    kmh("Top speed", "it.top_speed_kmh"),
    text("Driver", "driver"),
    text("Distance source", "it.distance_source", optional=True),
    flag("Estimated", "it.estimated", optional=True),
)  # fmt: skip
async def trips(run: Run) -> Batches:
    """Each trip that overlaps the period, whole."""
    stints = defaultdict[int, list[DriverStint]](list)
    with suppress(Forbidden, FeatureDisabled):  # then the caller is not to know of drivers
        for stint in (await run.ctx.call(feeds.driver_stints, run.window)).rows:
            stints[stint.transporter_key].append(stint)
    async for found in _of_type(run, TRIP, "start_point", "end_point"):
        yield [Leg(name, it, _driver(stints[key], it)) for key, name, it in found]


@report(
    ESSENTIAL, "Stops", feeds.segments, (*USUAL, Filter.LEAST_MINUTES),
    text("Vehicle", "vehicle"),
    time("Start", "it.start"),
    time("End", "end"),
    duration("Duration", "seconds"),
    degrees("Latitude", "it.start_point.latitude"),
    degrees("Longitude", "it.start_point.longitude"),
    text("Address", "it.start_point.address"),
    hours("Engine hours", "engine_hours"),
)  # fmt: skip
async def stops(run: Run) -> Batches:
    """Each stop that overlaps the period, whole, with how long the engine ran meanwhile."""
    async for found in _of_type(run, STOP, "start_point"):
        legs = (Leg(name, it) for _, name, it in found)
        yield [leg for leg in legs if leg.seconds >= 60 * (run.asked.least_minutes or 0)]


@dataclass
class Totals:
    vehicle: str
    window: Window
    day: date
    metres: int | None = None
    trips: int = 0
    driving: float = 0
    stopped: float = 0
    top_speed_kmh: float | None = None
    first: Segment | None = None
    last: Segment | None = None

    def add(self, it: Segment, *, counts: bool) -> None:
        start, end = max(it.start, self.window.start), min(it.end, self.window.end)
        self.first, self.last, self.metres = self.first or it, it, self.metres or 0
        if not it.is_trip:
            self.stopped += (end - start).total_seconds()
            return
        before = 0 if start == it.start else it.km_until(start)
        after = it.distance_km if end == it.end else it.km_until(end)
        self.metres += round(after * 1000) - round(before * 1000)
        self.driving += (end - start).total_seconds()
        self.trips += counts
        self.top_speed_kmh = max(self.top_speed_kmh or 0, it.top_speed_kmh)

    def add_sums(self, sums: Sums) -> None:
        self.metres, self.trips = (self.metres or 0) + sums.metres, self.trips + sums.trips
        self.driving = round(self.driving + sums.driving_seconds, 3)
        self.stopped = round(self.stopped + sums.stopped_seconds, 3)
        self.top_speed_kmh = max(self.top_speed_kmh or 0, sums.top_speed_kmh) or None

    def reading(self, name: str, *, at_end: bool) -> float | None:
        """Within a trip or a stop it is worked out from those at its two ends."""
        if (it := self.last if at_end else self.first) is None:
            return None
        at = self.window.end if at_end else self.window.start
        first, last = getattr(it.start_point, name), getattr(it.end_point, name)
        if not it.start < at < it.end:
            return first if at <= it.start else last  # type: ignore[no-any-return]
        share = (at - it.start) / (it.end - it.start)
        if it.is_trip and name == "odometer_km":
            share = it.km_until(at) / it.distance_km
        return None if (rise := _rise(first, last)) is None else round(first + share * rise, 3)


@report(
    ESSENTIAL, "Summary", feeds.totals, (*USUAL, Filter.DAILY),
    text("Vehicle", "vehicle"),
    day("Date", "day"),
    km("Distance", lambda it: None if it.metres is None else it.metres / 1000),
    count("Trips", lambda it: it.first and it.trips),
    duration("Driving", lambda it: it.first and it.driving),
    duration("Stopped", lambda it: it.first and it.stopped),
    kmh("Average speed", lambda it: round(it.metres * 3.6 / it.driving, 1) if it.driving else None),
    kmh("Top speed", "top_speed_kmh"),
    km("Start odometer", lambda it: it.reading("odometer_km", at_end=False)),
    km("End odometer", lambda it: it.reading("odometer_km", at_end=True)),
    hours("Start engine hours", lambda it: it.reading("engine_hours", at_end=False)),
    hours("End engine hours", lambda it: it.reading("engine_hours", at_end=True)),
)  # fmt: skip
async def summary(run: Run) -> Batches:
    """Each vehicle's totals, for the period or for each of its days."""
    windows = list(local_days(run.window, run.zone)) if run.asked.daily else [run.window]
    ends = [it.end for it in windows]
    days = [it.start.astimezone(run.zone).date() for it in windows]
    for vehicles, asked in run.vehicles():
        periods = FleetPeriods(asked.start, asked.end, asked.transporter_keys, ends[:-1])
        found = await run.ctx.call(feeds.totals, periods)
        rows = {
            v.key: [Totals(v.name, *it) for it in zip(windows, days, strict=True)] for v in vehicles
        }
        for key, edges in found.edges.items():
            for it in edges:
                first = index = bisect_right(ends, it.start)
                while index < len(windows) and windows[index].start < it.end:
                    rows[key][index].add(it, counts=index == first)
                    index += 1
        for sums in found.sums:
            rows[sums.transporter_key][sums.period].add_sums(sums)
        yield [row for its in rows.values() for row in its]


PLACE = degrees("Latitude", "latitude"), degrees("Longitude", "longitude")


@report(
    ESSENTIAL, "Positions", telemetry.position_history, USUAL,
    text("Vehicle", "device_name"),
    time("Device time", "device_date_time"),
    time("Server time", "server_date_time"),
    *PLACE,
    number("Altitude", "altitude", "m"),
    kmh("Speed", "speed"),
    number("Course", "course"),
    text("Address", "address"),
    flag("Ignition", "attributes.ignition"),
    km("Odometer", "attributes.odometer_km"),
    hours("Engine hours", "attributes.hourmeter"),
    text("Device", "external_id"),
    text("Vehicle ID", lambda it: str(it.transporter_id)),
    text("Exact time", lambda it: it.device_date_time.isoformat(), optional=True),
    count("Satellites", "attributes.satellites", optional=True),
    number("Temperature", "attributes.temperature", "°C", optional=True),
    text("Extra", "attributes.extra", optional=True),
)  # fmt: skip
async def positions(run: Run) -> Batches:
    """Every stored fix."""
    last, length = run.window.end - MICROSECOND, run.window.end - run.window.start
    for [vehicle], _ in run.vehicles(per_call=1):
        start, before = run.window.start, run.progress
        while start < last:
            request = HistoryRequest(vehicle.id, start, min(last, start + LONGEST_PERIOD))
            page = await run.ctx.call(telemetry.position_history, request)
            start = (
                page.items[-1].device_date_time if page.next_cursor else request.end
            ) + MICROSECOND
            run.progress = before + (start - run.window.start) / length / len(run.scope.vehicles)
            yield page.items
        run.progress = before


class Latest(NamedTuple):
    it: telemetry.TransporterPosition
    age_minutes: float


@report(
    ESSENTIAL, "Fleet now", telemetry.latest_positions, [Filter.VEHICLES],
    text("Vehicle", "it.device_name"),
    time("Time", "it.device_date_time"),
    minutes("Age", "age_minutes"),
    degrees("Latitude", "it.latitude"),
    degrees("Longitude", "it.longitude"),
    kmh("Speed", "it.speed"),
    text("Address", "it.address"),
)  # fmt: skip
async def fleet_now(run: Run) -> Batches:
    """The latest position of each vehicle that has one."""
    request, latest, now = PageRequest(), dict[Any, Any](), run.ctx.now()
    while True:
        page = await run.ctx.call(telemetry.latest_positions, request)
        latest |= {each.transporter_id: each for each in page.items}
        if not (request := PageRequest(page.next_cursor)).cursor:
            break
    found = filter(None, (latest.get(vehicle.id) for vehicle in run.scope.vehicles))
    yield [Latest(it, round((now - it.device_date_time).total_seconds() / 60, 1)) for it in found]


async def _of_type(
    run: Run, type: int, *ends: str
) -> AsyncIterator[list[tuple[int, str, Segment]]]:
    """With each one's vehicle, and with addresses at these ends."""
    for vehicles, asked in run.vehicles():
        by_key = (await run.ctx.call(feeds.segments, asked)).by_key
        found = [
            (v.key, v.name, it) for v in vehicles for it in by_key.get(v.key, ()) if it.type == type
        ]
        points = [getattr(it, end) for *_, it in found for end in ends if not run.is_counting]
        for blank in chunks([point for point in points if not point.address], 10_000):
            named = await run.ctx.call(feeds.addresses, Points(list(blank)))
            for point, its in zip(blank, named.points, strict=True):
                point.address = its.address
        yield found


def _driver(stints: list[DriverStint], trip: Segment) -> str | None:
    """Whoever had the vehicle when the trip began."""
    held = (
        it
        for it in stints
        if it.starts_at <= trip.start and not (it.ends_at and it.ends_at <= trip.start)
    )
    return next((it.name for it in held), None)


def _rise(first: float | None, last: float | None) -> float | None:
    """A counter that went backwards was reset."""
    return None if first is None or last is None or last < first else round(last - first, 3)
