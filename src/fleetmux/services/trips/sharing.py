"""A trip for others: its public link, and its replay."""

from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, field, structs, to_builtins

from fleetmux.contracts import paperwork, telemetry, trips
from fleetmux.contracts.detection import TRIP_MANAGEMENT
from fleetmux.contracts.paperwork import IssuedLink, LinkToken, NewLink, PublicLinkGrantVm, Resource
from fleetmux.contracts.plans import PlannedTripVm, TimedPoint, TripStatus
from fleetmux.contracts.telemetry import LONGEST_PERIOD, HistoryRequest
from fleetmux.contracts.trips import PublicTripToken
from fleetmux.core.context import Context
from fleetmux.core.errors import NotFound
from fleetmux.core.operation import Record, implements, mutation, query
from fleetmux.core.records import AwareTime, Text
from fleetmux.services.trips import store
from fleetmux.services.trips.editing import ON_A_TRIP, OfTrip, find, view
from fleetmux.tracks.fixes import MICROSECOND

TRIP = "Trip"
STOP_DETAIL = (
    "sequence", "city", "status", "planned_arrival_from", "planned_arrival_to", "eta_at",
    "eta_source", "actual_arrival_at", "actual_departure_at",
)  # fmt: skip
"""Not its name, which is another customer's, and often an address."""


class ShareFlags(Record):
    include_stop_detail: bool = False
    include_route: bool = False
    include_live_position: bool = False
    include_vehicle: bool = False
    include_driver_name: bool = False
    include_pod_summary: bool = False


class ShareTrip(OfTrip, kw_only=True):
    expires_at: AwareTime
    purpose: Text | None = None
    field_flags: ShareFlags | None = None


class RevokeTripShare(OfTrip, kw_only=True):
    share_id: UUID


class TripRouteReplayQuery(OfTrip, kw_only=True):
    max_points: Annotated[int, Meta(ge=2, le=10_000)] = 2000


class TripRouteReplayVm(Record):
    points: list[TimedPoint] = field(default_factory=list)
    truncated: bool = False


@mutation("shareTrip", needs="Trips/Custom", **ON_A_TRIP)
async def share_trip(ctx: Context, asked: ShareTrip) -> IssuedLink:
    """The token is shown once. `GET /public-trips?token=` shows what the flags allow."""
    await find(ctx, asked.trip_id)
    scopes = [name for name, is_on in to_builtins(asked.field_flags or {}).items() if is_on]
    link = NewLink(TRIP, asked.trip_id, ["status", *scopes], asked.expires_at, asked.purpose)
    return await ctx.system.call(paperwork.create_link, link)


@query("tripShares", needs="Trips/Read", **ON_A_TRIP)
async def trip_shares(ctx: Context, id: UUID) -> list[PublicLinkGrantVm]:
    await find(ctx, id)
    return await ctx.system.call(paperwork.links_to, Resource(TRIP, id))


@mutation("revokeTripShare", needs="Trips/Custom", **ON_A_TRIP)
async def revoke_share(ctx: Context, it: RevokeTripShare) -> PublicLinkGrantVm:
    if not any(link.id == it.share_id for link in await trip_shares.handler(ctx, it.trip_id)):
        raise NotFound("No such share")
    return await ctx.system.call(paperwork.revoke_link, it.share_id)


@implements(trips.public_trip)
async def public_trip(ctx: Context, given: PublicTripToken) -> dict[str, Any]:
    """It is built up from nothing, so that a field which is added to trips stays private."""
    link = await ctx.system.call(paperwork.open_link, LinkToken(given.token, TRIP))
    ctx = ctx.system.as_service_in(link.account_id)
    if not await ctx.has_feature(TRIP_MANAGEMENT):
        raise NotFound("No such link")
    trip = await view(ctx, journey := await find(ctx, link.resource_id))
    flags = ShareFlags(*(each.encode_name in link.scopes for each in structs.fields(ShareFlags)))
    shown = _picked(trip, "code", "status", "planned_start_at")
    if flags.include_stop_detail:
        shown["stops"] = [_picked(stop, *STOP_DETAIL) for stop in trip.stops]
    if flags.include_route:
        async with ctx.db.read() as db:
            shown["route"] = await store.line_of(db, journey)
    if flags.include_live_position and trip.status is TripStatus.IN_PROGRESS:
        shown["position"] = trip.last_position and _picked(
            trip.last_position, "at", "latitude", "longitude"
        )
    if flags.include_vehicle:
        shown["vehicle"] = trip.transporter_name
    if flags.include_driver_name:
        shown["driverName"] = _first_name(trip)
    if flags.include_pod_summary:
        proofs = ((stop, proof) for stop in trip.stops for proof in stop.proofs)
        shown["proofs"] = [
            {"stop": stop.sequence, "capturedAt": it.captured_at} for stop, it in proofs
        ]
    plain: dict[str, Any] = to_builtins(shown)
    return plain


@query("tripRouteReplay", needs="Trips/Read", **ON_A_TRIP)
async def replay(ctx: Context, asked: TripRouteReplayQuery) -> TripRouteReplayVm:
    """The track from its start to its end, or until now, thinned evenly if it is too long."""
    trip, points = (await find(ctx, asked.trip_id)).trip, list[TimedPoint]()
    start, end = trip.actual_start_at, trip.actual_end_at or ctx.now()
    while start and start < end:
        request = HistoryRequest(trip.transporter_id, start, min(end, start + LONGEST_PERIOD))
        page = await ctx.call(telemetry.position_history, request)
        points += [
            TimedPoint(p.device_date_time, p.latitude, p.longitude, p.speed) for p in page.items
        ]
        start = (points[-1].at if page.next_cursor else request.end) + MICROSECOND
    if (most := asked.max_points) >= len(points):
        return TripRouteReplayVm(points)
    return TripRouteReplayVm(
        [points[n * (len(points) - 1) // (most - 1)] for n in range(most)], True
    )


def _picked(record: Record, *names: str) -> dict[str, Any]:
    return {
        f.encode_name: getattr(record, f.name) for f in structs.fields(record) if f.name in names
    }


def _first_name(trip: PlannedTripVm) -> str | None:
    """Also of "Surname, Name"."""
    return next(iter((trip.driver_name or "").split(",")[-1].split()), None)
