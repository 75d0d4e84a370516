"""A vehicle's trips and stops: stored ones, or those in its provider's track."""

from asyncio import to_thread
from bisect import bisect_left, bisect_right
from contextlib import suppress
from datetime import datetime
from operator import attrgetter
from uuid import UUID

from msgspec import field

from fleetmux.contracts import feeds, manager, trips
from fleetmux.contracts.feeds import Points
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.telemetry import LONGEST_PERIOD, Period, TransporterPosition
from fleetmux.contracts.trips import DetectedTripVm, Duration, segment_id, shown
from fleetmux.core.context import Context
from fleetmux.core.errors import FeatureDisabled, GeocoderUnavailable
from fleetmux.core.operation import Record, Scope, implements, query
from fleetmux.core.records import Short
from fleetmux.services.router.geocoders import Geocoder, geocoder_name, place_of
from fleetmux.services.router.reads import GetPositionsRecordQuery, PositionSourceType, read_track
from fleetmux.tracks.fixes import microseconds
from fleetmux.tracks.position import Position
from fleetmux.tracks.rules import USUAL_RULES
from fleetmux.tracks.segments import SegmentPoint, trips_and_stops


class GetPositionTripsQuery(GetPositionsRecordQuery):
    pass


class TripPointVm(Record, gc=False):
    latitude: float
    longitude: float
    speed: float
    device_date_time: datetime
    course: float | None
    event_id: int | None
    movement: bool


POINT_FIELDS = frozenset(TripPointVm.__struct_encode_fields__)


class TripVm(Record):
    trip_id: UUID
    type: Short
    start: datetime = field(name="from")
    end: datetime = field(name="to")
    duration: Duration
    total_distance: float
    average_speed: float
    open: bool
    points: list[TripPointVm]


@query("tripsAndStops", needs="Positions/Read", scope=Scope.IN_HANDLER)
async def stored_trips(ctx: Context, period: Period) -> list[DetectedTripVm]:
    """Each stored trip and stop that overlaps the period, whole, oldest first, with addresses."""
    found = await ctx.call(trips.detected_trips, period)
    await fill_addresses(ctx, [end for each in found for end in (each.start_point, each.end_point)])
    return found


@query("tripsByTransporter", needs="Positions/Read", scope=Scope.IN_HANDLER, per_minute=30)
async def trips_by_transporter(ctx: Context, asked: GetPositionTripsQuery) -> list[TripVm]:
    """Trips (type 2) with their points, and stops (type 1) with their first and last."""
    if asked.source is PositionSourceType.PROVIDER:
        track = await read_track(ctx, asked, asked.source)
        return await to_thread(_with_points, await _segmented(ctx, asked, track), track)
    found, track = await ctx.call(trips.detected_trips, asked), []
    if driven := [each for each in found if each.is_trip]:
        end = driven[-1].end
        start = max(driven[0].start, end - LONGEST_PERIOD)
        with suppress(FeatureDisabled):  # then a trip has only its ends
            driving = Period(asked.transporter_id, start, end)
            track = await read_track(ctx, driving, asked.source, POINT_FIELDS)
    return await to_thread(_with_points, found, track)


@implements(feeds.addresses)
async def addresses_feed(ctx: Context, blank: Points) -> Points:
    await fill_addresses(ctx, blank.points)
    return blank


async def fill_addresses(ctx: Context, points: list[SegmentPoint]) -> None:
    """An online geocoder is asked a few times a call. The next call gets further."""
    geocoder, name = ctx.state(Geocoder), geocoder_name(ctx.settings)
    blank = [(it, place_of(it.latitude, it.longitude)) for it in points if not it.address]
    if name == "offline":
        await geocoder.learn_towns({place for _, place in blank})
    lookups = ctx.settings.geocodes_per_run if name else 0
    with suppress(GeocoderUnavailable):  # an address is not worth a trip
        for point, place in blank:
            if place in geocoder.known or (lookups := lookups - 1) >= 0:
                point.address = (await geocoder.find(ctx, place)).address


async def _segmented(
    ctx: Context, period: Period, track: list[TransporterPosition]
) -> list[DetectedTripVm]:
    [vehicle] = await ctx.call(
        manager.visible_transporters, TransporterFilter(period.transporter_id)
    )
    unusual = (await ctx.system.call(manager.fleet_rules, None)).trips
    rules = next((its for its, keys in unusual if vehicle.key in keys), USUAL_RULES)
    fixes = (
        Position(
            each.external_id, each.device_date_time, each.latitude, each.longitude, each.speed,
            ignition=each.attributes and each.attributes.ignition,  # type: ignore[arg-type]
            odometer_km=each.attributes and each.attributes.odometer_km,  # type: ignore[arg-type]
        )
        for each in track
    )  # fmt: skip
    until = min(ctx.now(), period.end)
    segments = await to_thread(lambda: trips_and_stops(list(fixes), rules, until))
    return [
        shown(segment_id(vehicle.key, each.type, microseconds(each.start)), each)
        for each in segments
    ]


def _with_points(found: list[DetectedTripVm], track: list[TransporterPosition]) -> list[TripVm]:
    return [_trip(each, track) for each in found]


def _trip(found: DetectedTripVm, track: list[TransporterPosition]) -> TripVm:
    time = attrgetter("device_date_time")
    its = track[
        bisect_left(track, found.start, key=time) : bisect_right(track, found.end, key=time)
    ]
    points = [
        TripPointVm(p.latitude, p.longitude, p.speed or 0.0, time(p), p.course, p.event_id, True)
        for p in (its if found.is_trip else ())
    ] or [
        TripPointVm(end.latitude, end.longitude, 0.0, at, None, None, found.is_trip)
        for end, at in ((found.start_point, found.start), (found.end_point, found.end))
    ]
    times = found.start, found.end, found.duration
    figures = found.distance_km, found.average_speed_kmh
    return TripVm(found.trip_id, found.type, *times, *figures, found.open, points)
