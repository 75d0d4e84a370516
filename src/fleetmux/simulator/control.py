"""Routes that let another process steer a running simulator."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

from aiohttp import web
from msgspec import MsgspecError, Struct, json

from fleetmux.simulator.vendor import VendorApi, parse_time, reply
from fleetmux.tracks.view import view_of


class Delay(Struct, forbid_unknown_fields=True):
    every: int
    seconds: float


class Hold(Struct, forbid_unknown_fields=True):
    device: str | int
    seconds: float
    lag: float = 1


def faults(api: VendorApi, request: web.Request, body: bytes) -> object:
    api.faults.set(**json.decode(body, type=dict[str, Any]))
    return api.faults


def delay(api: VendorApi, request: web.Request, body: bytes) -> object:
    wanted = json.decode(body, type=Delay)
    api.fleet.delay(wanted.every, wanted.seconds)
    return wanted


def hold(api: VendorApi, request: web.Request, body: bytes) -> object:
    wanted = json.decode(body, type=Hold)
    if not (vehicle := api.vehicle(wanted.device)):
        raise ValueError(f"There is no device {wanted.device}")
    api.fleet.hold(vehicle.index, wanted.seconds, wanted.lag)
    return wanted


def produced(api: VendorApi, request: web.Request, body: bytes) -> object:
    start, end = (
        datetime.fromtimestamp(parse_time(text), UTC) if text else None
        for text in map(request.query.get, ("from", "to"))
    )
    return [view_of(fix) for fix in api.produced(start, end)]


def requests(api: VendorApi, request: web.Request, body: bytes) -> object:
    return dict(api.requests)


def control_routes(apis: Mapping[str, VendorApi]) -> list[web.RouteDef]:
    def route(
        method: str, action: Callable[[VendorApi, web.Request, bytes], object]
    ) -> web.RouteDef:
        async def handle(request: web.Request) -> web.Response:
            if not (api := apis.get(request.match_info["vendor"])):
                return reply({"error": f"This simulator serves {', '.join(apis)}"}, 404)
            try:
                return reply(action(api, request, await request.read()))
            except (ValueError, MsgspecError) as error:
                return reply({"error": str(error)}, 400)

        return web.route(method, f"/_control/{{vendor}}/{action.__name__}", handle)

    return [
        *(route("POST", action) for action in (faults, delay, hold)),
        *(route("GET", action) for action in (produced, requests)),
    ]
