"""A trip's route: from the owner's OSRM server, or as it is given."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from shapely import LineString
from shapely.ops import substring

from fleetmux.contracts.plans import (
    Place,
    PlannedTripVm,
    RoutePlanVm,
    RouteStatus,
    TimedPoint,
    TripStatus,
)
from fleetmux.core.context import Context
from fleetmux.core.errors import HubError, Invalid
from fleetmux.core.operation import mutation
from fleetmux.providers.declaration import Quota
from fleetmux.providers.errors import ProviderError
from fleetmux.providers.records import decode
from fleetmux.providers.transport import Reply, Transport
from fleetmux.services.trips import store
from fleetmux.services.trips.editing import ON_A_TRIP, OfTrip, editing, find, view
from fleetmux.services.trips.journey import RUNNING
from fleetmux.tracks.areas import Area, BadShape, checked
from fleetmux.tracks.distance import distance_m

REQUESTS_PER_SECOND = 20
Located = Place | TimedPoint


class RoutingNotConfigured(HubError):
    code, status = "ROUTING_NOT_CONFIGURED", 501


class RoutingUnavailable(HubError):
    code, status = "ROUTING_UNAVAILABLE", 503


class PlanTripRoute(OfTrip, kw_only=True):
    corridor_meters: Annotated[float, Meta(ge=100, le=5000)] = 500
    line: dict[str, Any] | None = None
    """A GeoJSON LineString, to use instead of asking the routing server."""
    duration_seconds: Annotated[float, Meta(gt=0, le=10**7)] | None = None
    """How long that line takes to drive, which gives an ETA."""


class Route(Struct):
    distance: float
    duration: float | None
    geometry: dict[str, Any] | None = None


class OsrmAnswer(Struct):
    code: str
    routes: list[Route] = field(default_factory=list)


class Osrm:
    def __init__(self) -> None:
        self._transport: Transport | None = None

    async def route(self, ctx: Context, places: Sequence[Located], *, with_line: bool) -> Route:
        if not (url := ctx.settings.routing_url):
            raise RoutingNotConfigured(
                "No routing server is set up: give a line, or see FLEETMUX_ROUTING_URL"
            )
        self._transport = self._transport or Transport(
            "The routing server", ctx.runtime.http, Quota(REQUESTS_PER_SECOND), []
        )
        corners = ";".join(f"{each.longitude:f},{each.latitude:f}" for each in places)
        options = {"overview": "full" if with_line else "false", "geometries": "geojson"}
        try:
            body = await self._transport.request(
                "GET", f"{url.rstrip('/')}/route/v1/driving/{corners}", _check, params=options
            )
            answer = decode(body, OsrmAnswer)
            if answer.code != "Ok" or not answer.routes:
                raise RoutingUnavailable(f"The routing server found no route: {answer.code[:40]}")
            route = answer.routes[0]
            route.geometry = _line(route.geometry) if with_line else None
        except ProviderError as error:
            raise RoutingUnavailable(str(error)) from None
        except BadShape as error:
            raise RoutingUnavailable(f"The routing server's line {error}") from None
        return route


@mutation("planTripRoute", needs="Trips/Edit", **ON_A_TRIP, per_minute=60)
async def plan_route(ctx: Context, asked: PlanTripRoute) -> PlannedTripVm:
    """If routing fails, the trip's `route` says why, and the trip can be driven all the same."""
    plan, trip = (
        RoutePlanVm(status=RouteStatus.READY, corridor_meters=asked.corridor_meters),
        (await find(ctx, asked.trip_id)).trip,
    )
    places, line = [trip.origin, *trip.stops], None
    try:
        if asked.line:
            route = _supplied(asked.line, asked.duration_seconds)
        elif trip.stops:
            ctx.count_call()
            route = await ctx.state(Osrm).route(ctx, places, with_line=True)
        else:
            raise Invalid.field("line", "is needed for a trip that has no stops")
        plan.distance_meters, plan.duration_seconds, line = (
            route.distance,
            route.duration,
            route.geometry,
        )
    except (RoutingNotConfigured, RoutingUnavailable) as error:
        plan.status, plan.error_code, plan.error_message = (
            RouteStatus.FAILED,
            error.code,
            str(error),
        )
    async with editing(ctx, asked.trip_id) as (db, journey):
        journey.require(TripStatus.CREATED, *RUNNING)
        [shapes] = await store.reshaping(db, journey)
        shapes.line = line
        journey.trip.route, journey.watch.check_at = plan, ctx.now()
    return await view(ctx, journey)


def share_left(line: dict[str, Any], stops: Sequence[Located], here: Located) -> float:
    """How much of the line lies between here and the last of these stops, taken in their order."""
    [part] = Area(line).parts
    whole = part.shape
    assert isinstance(whole, LineString)
    start = end = 0.0
    for stop in stops:
        start, rest = end, substring(whole, end, whole.length)
        end += (
            rest.project(part.point(stop.latitude or 0, stop.longitude or 0)) if rest.length else 0
        )
    leg, point = substring(whole, start, end), part.point(here.latitude or 0, here.longitude or 0)
    return float(
        (leg.length - leg.project(point) + leg.distance(point) if leg.length else 0) / whole.length
    )


def _supplied(given: dict[str, Any], seconds: float | None) -> Route:
    try:
        line = _line(given)
    except BadShape as error:
        raise Invalid.field("line", str(error)) from None
    legs = pairwise(line["coordinates"])
    if (metres := sum(distance_m(a[1], a[0], b[1], b[0]) for a, b in legs)) < 1:
        raise Invalid.field("line", "has no length")
    return Route(round(metres, 1), seconds, line)


def _line(given: object) -> dict[str, Any]:
    if (line := checked(given))["type"] != "LineString":
        raise BadShape("must be a GeoJSON LineString")
    return line


def _check(reply: Reply) -> None:
    if reply.status != 400:  # whose body says why there is no route
        reply.raise_for_status()
